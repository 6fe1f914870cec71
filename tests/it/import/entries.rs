//! Entries that the player moves, renames, replaces or removes, on a PDF and on the web sheet.

use super::*;

const GAME: &str = r#"
    name = "Forge"
    derived.garde = { label = "Garde", formula = "10" }
    [catalogs.objets.fields]
    portee = { label = "Portée", type = "number", unit = "m" }
    beni = { label = "Béni", type = "boolean" }
    description = { label = "Description", type = "prose" }
    [slots]
    portes = { label = "Portés", catalog = "objets", repeat = true, free = true }
    sac = { label = "Sac", catalog = "objets", repeat = true, active = false }
"#;
const CATALOG: &str = "objets = [{ nom = 'Arc', portee = 20, description = 'En if.' }]";
const RING: &str =
    r#"{ nom = "Anneau", portee = 1, description = "Terne.", effets = { garde = 2 }, secret = "Maudit" }"#;

fn forge(lists: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/forge/game.toml", GAME).write("data/forge/objets.toml", CATALOG);
    sandbox.write("c.toml", format!("jeu = \"forge\"\nnom = \"Oda\"\n{lists}\n"));
    sandbox
}

/// Makes `edits` on both sheets of a character who holds `lists`; then the GM does `meanwhile`, and imports each.
/// Both must leave `expected`, and say each of `words`. Gives the Garde that both sheets showed.
#[track_caller]
fn merged(lists: &str, edits: &[(&str, &str)], meanwhile: fn(&Sandbox), expected: &str, words: &[&str]) -> String {
    let sandbox = forge(lists);
    let shown = on_both_sheets(&sandbox, edits, "values.garde");
    meanwhile(&sandbox);
    let kept = sandbox.read("c.toml");
    for sent in ["filled.pdf", "sent.toml"] {
        let run = sandbox.write("c.toml", &kept).run(&format!("import {sent} --into c.toml")).succeeds();
        assert_eq!(sandbox.read("c.toml"), forge(expected).read("c.toml"), "{sent}");
        let said = run.stdout + &run.stderr;
        assert!(words.iter().all(|words| said.contains(words)), "{sent}: {said}");
        sandbox.run(&format!("import {sent} --into c.toml")).succeeds().says("nothing to change");
    }
    shown
}

#[test]
fn an_entry_moved_to_another_slot_keeps_all_that_it_had() {
    let (lists, edits) = (format!("portes = []\nsac = [{RING}]"), [("sac.0.nom", ""), ("portes.0.nom", "anneau")]);
    assert_eq!(merged(&lists, &edits, |_| (), &format!("portes = [{RING}]\nsac = []"), &[]), "12");
}

#[test]
fn the_entry_that_moves_is_the_one_that_left_its_row() {
    let blessed = r#"{ nom = "Arc", description = "Elfique.", effets = { garde = 3 } }"#;
    let (lists, edits) =
        (format!("portes = []\nsac = [\"Arc\", {blessed}]"), [("sac.1.nom", ""), ("portes.0.nom", "Arc")]);
    assert_eq!(merged(&lists, &edits, |_| (), &format!("portes = [{blessed}]\nsac = [\"Arc\"]"), &[]), "13");
    let (lists, edits) = (format!("portes = []\nsac = [{RING}]"), [("portes.0.nom", "Anneau"), ("sac.0.nom", "")]);
    assert_eq!(merged(&lists, &edits, |_| (), &format!("portes = [{RING}]\nsac = []"), &[]), "12");
}

#[test]
fn a_typed_value_counts_even_if_the_rows_last_entry_had_it() {
    let sandbox = issued("ysolde");
    fill(&sandbox, &[("capacites.1.nom", "Chant inspirant"), ("capacites.1.cout", "9")]);
    sandbox.run("import filled.pdf --into ysolde.toml").succeeds();
    assert!(sandbox.read("ysolde.toml").contains(r#"{ nom = "Chant inspirant", cout = 9 }"#));
}

#[test]
fn a_field_that_the_file_clears_stays_cleared_without_the_file() {
    let sandbox = forge(r#"portes = [{ nom = "Arc", description = "" }]"#);
    sandbox.run("sheet c.toml -o issued.pdf").succeeds();
    assert_eq!(
        sandbox.run("import issued.pdf").succeeds().stdout.parse::<toml::Table>(),
        sandbox.read("c.toml").parse()
    );
}

#[test]
fn a_renamed_entry_keeps_its_comments_and_what_the_sheet_does_not_show() {
    let lists = format!("portes = [\n  # Du roi\n  {RING}, # À voir\n  \"Cor\", # Fêlé\n]");
    let edits = [("portes.0.nom", "Anneau gris"), ("portes.1.nom", "Cor de chasse")];
    let expected = lists.replace("Anneau", "Anneau gris").replace("Cor", "Cor de chasse");
    let words = ["“Cor” → “Cor de chasse”", "keeps what the sheet doesn’t show: effets, secret"];
    assert_eq!(merged(&lists, &edits, |_| (), &expected, &words), "12");
}

#[test]
fn another_entry_in_the_same_row_inherits_nothing() {
    let lists = format!("portes = [{}]", RING.replace(", secret = \"Maudit\"", ""));
    let edits = [("portes.0.nom", "Corde"), ("portes.0.description", "De chanvre.")];
    let expected = r#"portes = [{ nom = "Corde", portee = 1, description = "De chanvre." }]"#;
    assert_eq!(merged(&lists, &edits, |_| (), expected, &["effets = garde 2)” → nothing"]), "10");
}

#[test]
fn of_two_entries_with_one_name_the_right_one_goes() {
    let green = r#"{ nom = "Fiole", description = "Verte", secret = "Poison" }"#;
    let lists = format!(r#"sac = [{{ nom = "Fiole", description = "Rouge" }}, {green}]"#);
    merged(
        &lists,
        &[("sac.0.nom", "")],
        |_| (),
        &format!("sac = [{green}]"),
        &["“Fiole (description = Rouge)” → nothing"],
    );
}

#[test]
fn an_old_sheet_does_not_undo_a_correction_of_the_catalog() {
    let correct = |sandbox: &Sandbox| {
        _ = sandbox.write("data/forge/objets.toml", CATALOG.replace("20", "30").replace("if", "orme"))
    };
    let edits = [("portes.0.nom", "Arc"), ("portes.1.nom", "Arc"), ("portes.1.portee", "1,5 m")];
    merged(
        "portes = []",
        &edits,
        correct,
        r#"portes = ["Arc", { nom = "Arc", portee = 1.5 }]"#,
        &["“Arc (portee = 1,5)”"],
    );
}

#[test]
fn a_name_that_the_import_would_refuse_shows_on_the_sheet() {
    let sandbox = forge("");
    sandbox.run("sheet c.toml -o issued.pdf").succeeds();
    let alerts = |edits: &[(&str, &str)]| sandbox.fill("issued.pdf", edits).value("massicot.alerts").to_owned();
    assert_eq!(alerts(&[("sac.0.nom", "Ark")]), "Sac\u{a0}: «\u{a0}Ark\u{a0}» n’est pas au catalogue");
    assert_eq!(alerts(&[("sac.0.nom", "Ark"), ("sac.0.portee", "2"), ("portes.0.nom", "Cor")]), "");
}
