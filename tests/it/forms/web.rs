//! The web sheet, offline, at a phone's size.

use serde_json::{Value as Json, json};

use super::{CASES, with_secrets};
use crate::support::{Sandbox, drive};

/// Fills and reloads the page of `what`, and saves its character as back.toml.
fn on_a_phone(sandbox: &Sandbox, what: &str, edits: &[(&str, &str)]) -> Json {
    sandbox.run(&format!("sheet {what} --html -o sheet.html")).succeeds();
    let seen = drive("phone.js", &json!({ "page": sandbox.path("sheet.html"), "edits": edits }));
    assert_eq!(json!([seen["faults"], seen["width"], seen["isNoticeShown"]]), json!([[], 360, false]), "{what}");
    sandbox.write("back.toml", seen["file"].as_str().unwrap());
    seen
}

fn data(sandbox: &Sandbox, file: &str) -> toml::Table {
    sandbox.read(file).parse().unwrap()
}

#[test]
fn an_untouched_page_saves_the_same_character() {
    let sandbox = Sandbox::with_cases();
    for (_, stem) in CASES {
        let file = format!("{stem}.toml");
        assert_eq!(on_a_phone(&sandbox, &file, &[])["alerts"], "");
        assert_eq!(data(&sandbox, "back.toml"), data(&sandbox, &file));
    }
}

#[test]
fn it_calculates_keeps_what_was_typed_and_saves_it() {
    let (sandbox, name) = (Sandbox::new(), "Zoé \"</script>\" \\");
    let edits = [
        ("nom", name),
        ("caracteristiques.constitution", "+2"),
        ("espece", "humain"),
        ("equipement.0.nom", "Brigandine"),
        ("equipement.1.nom", "Arbalète"),
        ("equipement.1.portee", "1,5"),
        ("karma.manie.0", "Yes"),
    ];
    let seen = on_a_phone(&sandbox, "--blank aubaine", &edits);
    let shown = ["nom", "values.pdv", "values.ca", "budgets.pm", "equipement.2.nom"].map(|name| &seen["fields"][name]);
    assert_eq!(shown, [name, "24", "14", "19", ""]);
    let mut expected = toml::toml! {
        jeu = "aubaine"
        espece = "Humain"
        equipement = ["Brigandine", { nom = "Arbalète", portee = 1.5 }]
        caracteristiques = { constitution = 2 }
        karma = { manie = 1 }
    };
    expected.insert("nom".into(), name.into());
    assert_eq!(data(&sandbox, "back.toml"), expected);
    assert_eq!(sandbox.run("show back.toml --json").succeeds().json()["values"]["pdv"], 24);
}

#[test]
fn it_says_what_is_wrong_and_saves_it_all_the_same() {
    let sandbox = Sandbox::with_cases();
    let seen = on_a_phone(&sandbox, "selene.toml", &[("voies.vitalite", "2"), ("caracteristiques.esprit", "deux")]);
    assert_eq!(seen["fields"]["values.energie"], "?");
    assert!(seen["alerts"].as_str().unwrap().contains("budget dépassé de 1"), "{}", seen["alerts"]);
    assert!(sandbox.read("back.toml").contains("esprit = \"deux\""));
}

#[test]
fn the_saved_file_loses_nothing_but_secrets() {
    let sandbox = with_secrets();
    on_a_phone(&sandbox, "iris.toml", &[("objets.1.poids", "5")]);
    let (page, file) = (sandbox.read("sheet.html"), sandbox.read("back.toml"));
    assert!(!page.contains("traître") && !page.contains("tra\\u00eetre") && !file.contains("prime"));
    let cape = "# Volée au marché.\n  { nom = \"Cape\", poids = 5, effets = { garde = 3 } }";
    for kept in ["# Pour la table du jeudi.\njeu", "id = \"iris-1\"", "\"Rien # ne presse\" # la sienne", cape] {
        assert!(file.contains(kept), "{kept} in:\n{file}");
    }
    sandbox.run("import back.toml --into iris.toml").succeeds();
    assert_eq!(sandbox.read("iris.toml").matches("traître").count(), 5);
}
