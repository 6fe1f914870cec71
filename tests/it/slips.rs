//! Files that a newcomer misnames, misplaces or leaves empty.

use crate::support::Sandbox;

const HERO: &str = "jeu = 'totem'\nnom = 'Aline'";

#[test]
fn what_would_not_be_read_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("data/totem/characters/aline.toml.txt", HERO).write("data/totem/Personnages/aline.toml", HERO);
    sandbox.write("data/totem/idees.txt", "Des ours").write("data/totem/morts/aline.toml", HERO);
    sandbox.run("check").succeeds().says("rename it aline.toml;").says("rename it characters").says("2 warnings");
}

#[test]
fn two_sheets_never_share_a_file_even_where_capitals_do_not_count() {
    let sandbox = Sandbox::new();
    sandbox.write("data/totem/characters/Blank.toml", HERO).run("check").fails_with("sheets/blank.pdf");
    // One letter, as macOS and as Windows store it. A disk that takes them for one name has one file.
    sandbox.write("data/totem/characters/zoé.toml", HERO).write("data/totem/characters/ZOE\u{301}.toml", HERO);
    let files = sandbox.path("data/totem/characters").read_dir().unwrap().count();
    assert_eq!(sandbox.run("check").stderr.matches("same file name").count(), files - 1);
}

#[test]
fn a_pack_and_a_character_are_told_apart() {
    let sandbox = Sandbox::with_cases();
    sandbox.run("new pack totem").succeeds();
    sandbox.run("sheet soiree.toml").fails_with("describes a game night");
    sandbox.run("pack ysolde.toml").fails_with("its catalogs: capacites, totems");
}

#[test]
fn an_empty_file_is_said_to_be_so() {
    let sandbox = Sandbox::new();
    sandbox
        .write("lettre.md", "\n")
        .write("soir.toml", "jeu = 'totem'\ndocuments = ['lettre.md']\nnotes = 'Ours'\nsans = 'écran'");
    assert!(!sandbox.run("pack soir.toml").succeeds().says("lettre.md is empty").stdout.contains("handouts"));
}

#[test]
fn a_misnamed_file_gets_the_name_that_it_needs() {
    let sandbox = Sandbox::new();
    sandbox.write("Mes cartes.csv", "Nom;Couleur;Caractéristique;Coût\nCri;;social;3\n");
    sandbox.run_args(&["cards", "totem", "capacites", "--from", "Mes cartes"]).fails_with("mean “Mes cartes.csv”?");
    sandbox
        .run_args(&["import", "Mes cartes.csv", "totem", "capacites"])
        .fails_with("fill its cell in the column “Couleur”");
    sandbox.write("data/totem/idees.csv", "").run("check").fails_with("named after its catalog: capacites, totems");
    sandbox.run("pack data").fails_with("data is a folder");
}
