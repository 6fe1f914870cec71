//! The boxes that tick entries, in a game where listing none means all.

use super::*;

const ALL: &str = r#"competences = ["Interposition", "Défi"]"#;

const GAME: &str = r#"
    derived.connues = { label = "Connues", formula = "count(competences)" }
    catalogs.competences.label = "Compétences"
    slots.competences = { label = "Compétences", catalog = "competences" }
    slots.memorisees = { label = "Mémorisées", catalog = "competences", marks = "competences", all_if_none = true }
"#;
const CATALOG: &str = r#"competences = [{ nom = "Interposition" }, { nom = "Défi" }, { nom = "Main de l'âtre" }]"#;

fn gaubert(lines: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", GAME).write("data/essai/competences.toml", CATALOG);
    sandbox.write("c.toml", format!("jeu = \"essai\"\nnom = \"Gaubert\"\n{lines}\n"));
    sandbox
}

fn memorised(sandbox: &Sandbox, sent: &str) -> Option<toml::Value> {
    sandbox.write("merged.toml", sandbox.read("c.toml")).run(&format!("import {sent} --into merged.toml")).succeeds();
    sandbox.read("merged.toml").parse::<toml::Table>().unwrap().remove("memorisees")
}

#[test]
fn unticking_one_entry_lists_the_others_and_those_that_the_gm_has_added() {
    let sandbox = gaubert(ALL);
    assert_eq!(on_both_sheets(&sandbox, &[("competences.1.memorisees", "Off")], "values.connues"), "2");
    sandbox.edit("c.toml", "\"Défi\"", "\"Défi\", \"Main de l'âtre\"");
    for sent in ["filled.pdf", "sent.toml"] {
        assert_eq!(memorised(&sandbox, sent), Some(vec!["Interposition", "Main de l'âtre"].into()), "{sent}");
    }
}

#[test]
fn a_new_entry_is_listed_as_its_box_says() {
    let (name, tick) = (("competences.2.nom", "Main de l'âtre"), ("competences.2.memorisees", "Yes"));
    for (edits, expected) in [(&[name][..], Some(vec!["Interposition", "Défi"].into())), (&[name, tick], None)] {
        let sandbox = gaubert(ALL);
        on_both_sheets(&sandbox, edits, "values.connues");
        assert_eq!(["filled.pdf", "sent.toml"].map(|sent| memorised(&sandbox, sent)), [expected.clone(), expected]);
    }
}

#[test]
fn unticking_the_last_one_is_said_to_mean_all() {
    let sandbox = gaubert(&format!("{ALL}\nmemorisees = [\"Défi\"]"));
    sandbox.run("sheet c.toml -o issued.pdf").succeeds();
    let filled = sandbox.fill_and_save("issued.pdf", &[("competences.1.memorisees", "Off")], "filled.pdf");
    assert!(filled.value("massicot.alerts").contains("sans case cochée, toutes comptent"));
    sandbox.run("import filled.pdf --into c.toml").succeeds().says("which for this game means all of them");
}
