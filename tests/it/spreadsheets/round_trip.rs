//! Export, then import: nothing is lost, and text stays text.

use std::fs;

use calamine::{Data, Reader};

use super::*;
use crate::support::repository;

const GAME: &str = r#"
name = "Essai"
[derived.garde]
formula = "10"
[catalogs.objets.fields]
poids = { label = "Poids", type = "number" }
maudit = { label = "Maudit ?", type = "boolean" }
des = { label = "Dés", type = "dice" }
mots = { label = "Mots", list = true }
pieces = { label = "Pièces", type = "entry", of = "objets", list = true }
texte = { label = "Nom", type = "prose" }
prix = { label = "Prix", type = "integer", secret = true }
"#;

const ENTRIES: &str = r##"[[objets]]
nom = "=1+1"
poids = 1.125
maudit = false
des = "2d6 - 1"
mots = ["un, deux", "[trois]", "a;b"]
pieces = ["Sel, poivre", "-2"]
texte = """
@SUM(A1)

- « Deux » lignes ; "citées", _x000D_ 龍"""
prix = -3
id = "007"
alias = ["+33", "1/2"]
exemple = true
exemplaires = 0
image = "crown"
secret = "#REF!"
requiert = "garde >= 3 and 'a' != 'b'"
effets.garde.base = -1
effets.garde.add = "2 * 3"
effets.garde.when = "not in_play"

[[objets]]
nom = "Sel, poivre"
poids = "1/3"
maudit = true
mots = ["12", "oui"]
texte = "'=déjà gardé"

[[objets]]
nom = "-2"
texte = "1,50"
"##;

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", GAME).write("data/essai/objets.toml", ENTRIES);
    sandbox
}

#[test]
fn every_kind_of_value_comes_back() {
    let sandbox = project();
    for file in ["objets.xlsx", "objets.tsv", "virgules.csv", "points-virgules.csv --lang fr"] {
        sandbox.run(&format!("export essai objets -o {file}")).succeeds();
        let back = sandbox.run(&format!("import {file} essai objets")).succeeds().stdout;
        assert_eq!(back.parse::<toml::Table>(), ENTRIES.parse(), "{file}:\n{back}");
    }
}

#[test]
fn an_exported_cell_is_never_a_formula() {
    let sandbox = project();
    sandbox.run("export essai objets -o objets.csv").succeeds();
    let bytes = sandbox.bytes("objets.csv");
    let rows: Vec<_> = csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap).collect();
    assert_eq!(&rows[0][0], "'=1+1");
    let is_computed = |cell: &&str| cell.starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
    assert_eq!(rows.iter().flatten().find(is_computed), None);

    sandbox.run("export essai objets").succeeds();
    let mut workbook = calamine::open_workbook_auto(sandbox.path("output/essai/objets.xlsx")).unwrap();
    let name = workbook.sheet_names()[0].clone();
    assert_eq!(workbook.worksheet_range(&name).unwrap().get((1, 0)), Some(&Data::String("=1+1".into())));
    assert!(workbook.worksheet_formula(&name).unwrap().is_empty());
}

#[test]
fn each_shipped_catalog_comes_back_without_a_change() {
    let sandbox = Sandbox::new();
    let games = fs::read_dir(repository("data")).unwrap().flatten().filter(|game| game.path().is_dir());
    let files = games.flat_map(|game| fs::read_dir(game.path()).unwrap().flatten().map(|file| file.path()));
    let catalogs: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|kind| kind == "toml") && !file.ends_with("game.toml"))
        .collect();
    assert!(catalogs.len() > 10);
    for (file, format) in catalogs.iter().zip(["csv", "xlsx"].iter().cycle()) {
        let (game, catalog) =
            (file.parent().unwrap().file_name().unwrap().display(), file.file_stem().unwrap().display());
        let spreadsheet = format!("{game}-{catalog}.{format}");
        sandbox
            .write("kept.toml", fs::read(file).unwrap())
            .run(&format!("export {game} {catalog} -o {spreadsheet}"))
            .succeeds();
        sandbox
            .run(&format!("import {spreadsheet} {game} {catalog} --into kept.toml"))
            .succeeds()
            .says("nothing to change");
        assert_eq!(sandbox.bytes("kept.toml"), fs::read(file).unwrap());
    }
}
