//! The corners of the file formats that the shipped games leave out, on small games of a user's own.

use serde_json::{Value as Json, json};

use crate::support::Sandbox;

/// The game `essai`, and beside it `alix.toml`.
fn essai(rules: &str, character: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/essai/game.toml", rules)
        .write("alix.toml", format!("jeu = 'essai'\nnom = 'Alix'\n{character}"));
    sandbox
}

fn values(sandbox: &Sandbox) -> Json {
    sandbox.run("show alix.toml --json").succeeds().json()["values"].take()
}

const ARMES: &str = "catalogs.armes.label = 'Armes'\nslots.armes.catalog = 'armes'\n";

#[test]
fn a_slip_in_one_entrys_effect_stops_no_character_who_lacks_it() {
    let sandbox = essai(&format!("{ARMES}derived.attaque = 1"), "armes = 'Dague'");
    let entries = "armes = [{ nom = 'Dague', effets.attaque = 2 }, { nom = 'Arc', effets.attaque = 'forse' }]";
    sandbox
        .write("data/essai/armes.toml", entries)
        .run("sheet alix.toml --flat -o alix.pdf")
        .fails_with("unknown name “forse”");
    sandbox.pdf("alix.pdf").shows(&["Dague"]);
}

#[test]
fn a_slot_that_ticks_entries_takes_only_those_that_it_accepts() {
    let rules = format!(
        "{ARMES}slots.armes.min = 2\nslots.en_main = {{ catalog = 'armes', marks = 'armes', min = 1, accepts = 'not entry.example' }}"
    );
    let sandbox = essai(&rules, "armes = ['Arc', 'Dague']\nen_main = ['Arc']");
    sandbox.write("data/essai/armes.toml", "armes = [{ nom = 'Arc', exemple = true }, { nom = 'Dague' }]");
    assert_eq!(sandbox.run("check alix.toml --json").json()["diagnostics"][0]["code"], "not-accepted");
    assert!(sandbox.run("generate essai character --seed 1").succeeds().stdout.contains("en_main = [\"Dague\"]"));
}

#[test]
fn a_character_is_checked_in_any_folder_of_its_game() {
    for folder in ["data/essai/personnages", "data/essai/characters/pnj"] {
        let sandbox = essai("", "");
        sandbox.write(&format!("{folder}/bob.toml"), "jeu = 'essai'\nnom = 'Bob'\nforse = 1");
        for target in [&format!("{folder}/bob.toml"), folder] {
            sandbox.run(&format!("check {target}")).fails_with("unknown key “forse”");
        }
    }
}

#[test]
fn merging_a_spreadsheet_loses_no_entry_however_it_was_written() {
    let (sandbox, import) = (essai(ARMES, ""), "import neuves.csv essai armes --into armes.toml");
    sandbox.write("neuves.csv", "Nom\nArc").write("armes.toml", "armes = { nom = 'Dague' }").run(import).succeeds();
    let merged: Json = toml::from_str(&sandbox.read("armes.toml")).unwrap();
    assert_eq!(merged, json!({ "armes": [{ "nom": "Dague" }, { "nom": "Arc" }] }));
    let faulty = "armes = [{ nom = 'Dague' }, 'Hache']";
    sandbox.write("armes.toml", faulty).run(import).fails_with("would be lost");
    assert_eq!(sandbox.read("armes.toml"), faulty);
}

#[test]
fn a_holders_number_replaces_its_whole_label_and_turns_the_sign_before_it() {
    let rules = "catalogs.armes.fields.effet.personal = ['force', 'mentale']\n\
                 derived = { force = { label = 'Force', formula = -1 }, mentale = { label = 'Force mentale', formula = 3 } }";
    let sandbox = essai(&format!("{ARMES}{rules}"), "armes = ['Arc']");
    sandbox.write(
        "data/essai/armes.toml",
        "armes = [{ nom = 'Arc', effet = 'Forcez 7+Force, 9 − Force, 5 + Force mentale' }]",
    );
    sandbox.run("cards essai --for alix.toml -o alix.pdf").succeeds();
    sandbox.pdf("alix.pdf").shows(&["Forcez 7−1, 9 + 1, 5 + 3"]);
}

#[test]
fn a_mistyped_box_in_an_entry_prints_no_secret() {
    let sandbox = essai(&format!("{ARMES}catalogs.armes.fields.texte.type = 'prose'"), "");
    let cards = |text: &str| {
        sandbox.write("data/essai/armes.toml", format!("armes = [{{ nom = 'Arc', texte = \"{text}\" }}]"));
        sandbox.run("cards essai armes -o armes.pdf")
    };
    for slip in ["Solide. [!MJ] Maudit.", "Solide.\\n\\n> [!MDJ]\\n> Maudit."] {
        cards(slip).fails_with("opens no box here").says("armes.toml:1:");
        assert!(!sandbox.path("armes.pdf").exists());
    }
    cards("Solide [!].\\n\\n> [!MJ]\\n> Maudit.\\n\\n> [!NOTE]\\n> Lourd.").succeeds();
    sandbox.pdf("armes.pdf").shows(&["Solide", "Lourd"]);
}

#[test]
fn a_ticked_entry_has_what_the_character_says_of_it() {
    let rules = "slots.armes.fields.niveau = { type = 'integer', default = 1 }\n\
                 slots.en_main = { catalog = 'armes', marks = 'armes' }\nderived.total = 'sum(a.niveau for a in en_main)'";
    let sandbox = essai(&format!("{ARMES}{rules}"), "armes = [{ nom = 'Arc', niveau = 3 }]\nen_main = ['Arc']");
    assert_eq!(values(sandbox.write("data/essai/armes.toml", "armes = [{ nom = 'Arc' }]"))["total"], 3);
    sandbox.run("sheet alix.toml -o sheet.pdf").succeeds();
    sandbox.fill("sheet.pdf", &[("armes.0.niveau", "4")]).holds(&[("values.total", "4")]);
}

#[test]
fn the_library_opens_the_folder_that_two_dots_lead_to() {
    let sandbox = essai("", "");
    let project = massicot::Project::open(&sandbox.write("inner/massicot.toml", "").path("inner/..")).unwrap();
    assert_eq!(project.games(), ["essai"]);
}
