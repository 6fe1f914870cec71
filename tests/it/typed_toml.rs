//! TOML as people type it: what TOML forbids gets the corrected line.

use crate::support::Sandbox;

/// The first error of a character whose file ends with `lines`.
fn fault(lines: &str, lang: &str) -> serde_json::Value {
    let sandbox = Sandbox::new();
    let report = sandbox
        .write("a.toml", format!("jeu = \"cortex\"\n{lines}\n"))
        .run(&format!("check a.toml --json --lang {lang}"))
        .json();
    report["diagnostics"].as_array().unwrap().iter().find(|found| found["severity"] == "error").unwrap().clone()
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
        let found = fault(typed, "en");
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
        let found = fault(typed, "fr");
        assert!(found["message"].as_str().unwrap().contains(detail), "{typed}\n{found:#}");
    }
}
