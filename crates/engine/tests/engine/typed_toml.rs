//! TOML as people type it: what TOML forbids gets the corrected line.

use massicot_engine::diag::{Lang, Severity};

use crate::support::{ALIX, Folder};

const GAME: &str = r#"
    scales.des.steps = ["d4", "d6", "d8"]
    scores.attributs = { scale = "des", default = "d6", items = { force = "Force", dexterite = "Dextérité" } }
    fields.destin.type = "integer"
    catalogs.traits.fields.de.scale = "des"
    slots = { stunts = { catalog = "traits", free = true }, defauts.catalog = "traits" }
"#;

/// The first error of a character whose file ends with `lines`.
fn fault(lines: &str, lang: Lang) -> serde_json::Value {
    let said = Folder::with_game(GAME).write("a.toml", format!("jeu = \"essai\"\n{lines}\n")).check_character("a.toml");
    said.0.diagnostics().into_iter().find(|found| found.severity() == Severity::Error).unwrap().to_json(lang)
}

#[test]
fn an_ordinary_slip_is_answered_with_the_corrected_line() {
    let slips = [
        ("nom = “Brannoc”", r#"nom = "Brannoc""#),
        ("nom = «\u{a0}Brannoc, l’ours\u{a0}»", r#"nom = "Brannoc, l’ours""#),
        ("nom = 'L'ours'", r#"nom = "L'ours""#),
        ("nom = \"Brannoc", r#"nom = "Brannoc""#),
        (r#"nom = "Dit "l'ours" ici""#, r#"nom = "Dit \"l'ours\" ici""#),
        ("nom : \"Brannoc\"", r#"nom = "Brannoc""#),
        ("nom\u{a0}= \"Brannoc\"", r#"nom = "Brannoc""#),
        (r#"image = "art\ours.png""#, r#"image = "art\\ours.png""#),
        ("destin = 2,5", "destin = 2.5"),
        ("destin = −1 # dette", "destin = -1 # dette"),
        ("en jeu = True", "en_jeu = true"),
        ("[attributs]\nforce = d8", r#"force = "d8""#),
        ("[attributs]\ndextérité = 2d6 + 1", r#"dextérité = "2d6 + 1""#),
        ("[attributs", "[attributs]"),
        ("stunts = [Mur de fer, “Élan”]", r#"stunts = ["Mur de fer", "Élan"]"#),
        (r#"stunts = "Mur", "Élan""#, r#"stunts = ["Mur", "Élan"]"#),
        (r#"stunts = ["Mur" "Élan"]"#, r#"stunts = ["Mur", "Élan"]"#),
        ("stunts = [\n  \"Contresort\"\n  \"Élan\",\n]", r#""Contresort","#),
        ("defauts = [\n  { nom = “Dette”, de = d6 },\n]", r#"{ nom = "Dette", de = "d6" },"#),
        ("destin = 1\ndestin = 2", "destin = 2"),
        ("destin = 1\nDESTIN = 2", "DESTIN = 2"),
    ];
    for (typed, corrected) in slips {
        let found = fault(typed, Lang::En);
        assert!(found["hint"].as_str().unwrap().ends_with(&format!(": {corrected}")), "{typed}\n{found:#}");
    }
}

#[test]
fn the_parsers_own_words_are_french_in_french() {
    let details = [
        ("nom = Brannoc", "un texte se met entre guillemets droits"),
        ("nom = \"Brannoc", "un texte n'est pas refermé"),
        ("stunts = [\"a\" \"b\"]", "il manque une virgule"),
        ("nom\u{a0}= \"a\"", "espace insécable"),
        ("[attributs", "un crochet ou une accolade"),
        ("nom = \"a\"\nnom.de = 1", "cette clé a déjà une valeur"),
    ];
    for (typed, detail) in details {
        let found = fault(typed, Lang::Fr);
        assert!(found["message"].as_str().unwrap().contains(detail), "{typed}\n{found:#}");
    }
}

#[test]
fn all_of_a_files_errors_come_in_one_run() {
    let folder = Folder::with_watch();
    folder.write(ALIX, "jeu = 'guet'\ndevsie = 'Vite'\npeur = = 1\n[traits]\nforce = 'deux'\nruse = -4");
    let lines: Vec<_> = folder.check_character(ALIX).json().iter().map(|found| found["line"].clone()).collect();
    assert_eq!(lines, [2, 3, 5, 6]);
}

#[test]
fn a_key_that_fell_into_the_last_table_is_sent_back_up() {
    let folder = Folder::with_watch();
    folder.write(ALIX, folder.read(ALIX) + "en_jeu = true\n");
    folder.check_character(ALIX).fails_with("“en_jeu” stands inside [traits]").says("move this line to the top");
}
