//! A filled sheet into a character's file: the player's changes, and nothing else.

use serde_json::json;

use crate::sheets::{FILE, fill, forge, import};

const ODA: &str = r#"jeu = "essai"
nom = "Oda"
signe = "Ours"
portes = ["Arc", { nom = "Fronde", portee = 9 }]

[traits]
force = 8
esprit = 10
"#;

const KEPT: &str = "# Oda, à Camille
game = 'essai'
Nom = 'Oda'
portés = [ # les siens
  # son préféré
  'arc', # trop fort ?
  'Épieu', # prêté
  {nom='Fronde', portée=4, image='crown'}
]
notes = 'À revoir' # avant jeudi

[Traits]
force = 8
agilité   = \"+13\"  # après l'entraînement
";

#[test]
fn a_merge_keeps_comments_spellings_and_encoding() {
    let folder = forge(KEPT);
    let typed = [
        ("traits.agilite", "12"),
        ("talents.arcanes", "1"),
        ("notes", ""),
        ("portes.0.portee", "11"),
        ("portes.1.nom", ""),
        ("portes.2.portee", "5"),
        ("portes.4.nom", "Œil de verre"),
    ];
    fill(&folder, &typed);
    let merged = "# Oda, à Camille
game = 'essai'
Nom = 'Oda'
portés = [ # les siens
  # son préféré
  { nom = \"Arc\", portee = 11 }, # trop fort ?
  {nom='Fronde', portée=5, image='crown'},
  \"Œil de verre\"
  # prêté
]
# avant jeudi

[Traits]
force = 8
agilité   = 12  # après l'entraînement

[talents]
arcanes = 1
";
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| {
            format!("\u{feff}{}", text.replace('\n', "\r\n").replace('à', "a\u{300}").replace('À', "A\u{300}")).into()
        },
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savings {
        let (changes, said) = import(folder.write(FILE, save(KEPT)), "filled.pdf");
        said.succeeds();
        let change = changes.iter().find(|change| change.path == "traits.agilite").unwrap();
        assert_eq!([&change.label, &change.before, &change.after], ["Traits · Agilité", "13", "12"]);
        assert_eq!(String::from_utf8_lossy(&folder.bytes(FILE)), String::from_utf8_lossy(&save(merged)));
        assert_eq!(folder.bytes(FILE), save(merged));
        let (changes, said) = import(&folder, "filled.pdf");
        assert!(changes.is_empty() && !said.text().contains("conflict"), "{}", said.text());
    }
}

#[test]
fn an_old_sheet_undoes_none_of_the_gms_edits_and_a_conflict_is_left_alone() {
    let folder = forge(ODA);
    let typed = [
        ("concept", "Forgeronne"),
        ("traits.esprit", "11"),
        ("portes.0.portee", "2"),
        ("portes.1.nom", ""),
        ("signe", "Loup"),
    ];
    fill(&folder, &typed);
    folder.edit(FILE, "force = 8", "force = 7").edit(FILE, "esprit = 10", "esprit = 9");
    folder.edit(FILE, "Arc", "Épieu").edit(FILE, "portee = 9", "portee = 8").edit(FILE, "Ours", "Cerf");
    let expected = folder.read(FILE).replace("}]\n", "}]\nconcept = \"Forgeronne\"\n");
    (import(&folder, "filled.pdf").1.succeeds())
        .says("the sheet says 11, the file says 9, and the sheet was issued with 10")
        .says("“Arc”: the player changed it")
        .says("“Fronde”: the player removed it")
        .says("conflict on Signe");
    assert_eq!(folder.read(FILE), expected);
}

#[test]
fn a_character_who_breaks_a_rule_is_imported_with_her_errors() {
    let folder = forge(ODA);
    fill(&folder, &[("traits.agilite", "30")]);
    import(&folder, "filled.pdf").1.fails_with("Points: 48 spent out of 40");
    assert!(folder.read(FILE).contains("agilite = 30"));
    fill(
        folder.write(FILE, ODA),
        &[("traits.agilite", "sept"), ("portes.2.nom", "Enclyme"), ("sac.0.description", "Un caillou")],
    );
    import(&folder, "filled.pdf").1.fails_with("“sept”").says("Enclume");
    let merged = folder.read(FILE);
    assert!(["agilite = \"sept\"", "Enclyme", "Un caillou"].iter().all(|typed| merged.contains(typed)), "{merged}");
}

#[test]
fn a_score_that_cannot_be_read_breaks_no_rule_besides() {
    let folder = forge(ODA);
    fill(&folder, &[("traits.force", "trois"), ("portes.2.nom", "Enclume")]);
    let said = import(&folder, "filled.pdf").1.fails_with("“trois”").text();
    assert_eq!(said.matches("error:").count(), 1, "{said}");
}

#[test]
fn the_journals_awards_are_not_counted_twice() {
    let folder = forge(ODA);
    folder.write("data/essai/journal.toml", "[[seance]]\ndate = 2026-11-06\ngains = { points = 10 }\n");
    fill(&folder, &[("gains.points", "15")]);
    import(&folder, "filled.pdf").1.succeeds();
    assert_eq!(folder.read(FILE), format!("{ODA}\n[gains]\npoints = 5\n"));
}

#[test]
fn entries_written_as_tables_stay_tables() {
    let kept = "jeu = \"essai\"\nsac = [\"Arc\"]\n\n# Le meilleur\n[[portes]]\nnom = \"Arc\"\nportee = 30 # au plus\n\n\
                # Depuis l'hiver\n[[portes]]\nnom = \"Enclume\"\n\n[traits]\nforce = 3\n";
    let folder = forge(kept);
    fill(&folder, &[("portes.0.portee", "20"), ("portes.1.nom", "Œil de verre")]);
    assert_eq!(import(&folder, "filled.pdf").0.len(), 3);
    assert_eq!(folder.read(FILE), kept.replace("portee = 30 ", "").replace("Enclume", "Œil de verre"));
}

#[test]
fn a_web_sheets_record_may_be_the_issued_file_alone() {
    let issued = "jeu = 'essai'\nnom = 'Oda'\n";
    let folder = forge(&format!("{issued}concept = 'Mage'\n"));
    folder.write("sent.toml", format!("{issued}notes = 'Vu'\n# massicot-issued {}\n", json!(issued)));
    import(&folder, "sent.toml").1.succeeds();
    assert_eq!(folder.read(FILE), format!("{issued}concept = 'Mage'\nnotes = \"Vu\"\n"));
}

#[test]
fn a_players_own_file_is_merged_but_for_the_gms_secrets() {
    let folder = forge(&ODA.replace("signe", "secret = \"Traîtresse\" # chut\nconcept = \"Mage\"\nsigne"));
    folder
        .write("sent.toml", ODA.replace("signe", "concept = \"Privée\"\nsigne").replace("force = 8", "force = \"+8\""));
    let expected = folder.read(FILE).replace("Mage", "Privée");
    assert_eq!(import(&folder, "sent.toml").0.len(), 1);
    assert_eq!(folder.read(FILE), expected);
    import(folder.edit("sent.toml", "concept", "consept"), "sent.toml").1.fails_with("consept");
    folder.write("data/autre/game.toml", "").write("sent.toml", "jeu = 'autre'\nnom = 'Oda'");
    import(&folder, "sent.toml").1.fails_with("is a character of “essai”");
    assert_eq!(folder.read(FILE), expected);
}
