//! `--into`: the player's changes, and nothing else.

use lopdf::dictionary;

use super::*;

const KEPT: &str = "# Ysolde, à Camille
game = 'totem'
Nom = 'Ysolde'
capacités = [ # les siennes
  # sa préférée
  'boule de feu', # trop forte ?
  'Chant inspirant', # prêtée
  {nom='Bond', couleur='♣', caractéristique='Force', coût=4, image='crown'}
]
notes = 'À revoir' # avant jeudi

[Caractéristiques]
force = 8
agilité   = \"+13\"  # après l'entraînement
esprit = 16
social = 10
";

#[test]
fn a_merge_keeps_comments_spellings_and_encoding() {
    let sandbox = Sandbox::new();
    sandbox.write("y.toml", KEPT).run("sheet y.toml -o issued.pdf").succeeds();
    let edits = [
        ("caracteristiques.agilite", "12"),
        ("competences.arcanes", "1"),
        ("notes", ""),
        ("capacites.0.cout", "11"),
        ("capacites.1.nom", ""),
        ("capacites.2.cout", "5"),
        ("capacites.4.nom", "Œil du corbeau"),
    ];
    fill(&sandbox, &edits);
    let merged = "# Ysolde, à Camille
game = 'totem'
Nom = 'Ysolde'
capacités = [ # les siennes
  # sa préférée
  { nom = \"Boule de feu\", cout = 11 }, # trop forte ?
  {nom='Bond', couleur='♣', caractéristique='Force', coût=5, image='crown'},
  \"Œil du corbeau\"
  # prêtée
]
# avant jeudi

[Caractéristiques]
force = 8
agilité   = 12  # après l'entraînement
esprit = 16
social = 10

[competences]
arcanes = 1
";
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| {
            format!("\u{feff}{}", text.replace('\n', "\r\n").replace('à', "a\u{300}").replace('À', "A\u{300}")).into()
        },
        |text| encoding_rs::WINDOWS_1252.encode(&text.replace('♣', "trèfle")).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savings {
        let changes = sandbox.write("y.toml", save(KEPT)).run("import filled.pdf --into y.toml").succeeds().stdout;
        assert!(changes.contains("Agilité (caracteristiques.agilite): 13 → 12"), "{changes}");
        assert_eq!(String::from_utf8_lossy(&sandbox.bytes("y.toml")), String::from_utf8_lossy(&save(merged)));
        assert_eq!(sandbox.bytes("y.toml"), save(merged));
        let again = sandbox.run("import filled.pdf --into y.toml").succeeds().says("nothing to change");
        assert!(!again.stderr.contains("conflict"), "{}", again.stderr);
    }
}

#[test]
fn an_old_sheet_undoes_none_of_the_gms_edits_and_a_conflict_is_left_alone() {
    let sandbox = issued("ysolde");
    let edits = [
        ("concept", "Pyromane"),
        ("caracteristiques.social", "11"),
        ("capacites.0.cout", "2"),
        ("capacites.1.nom", ""),
        ("totem", "Totem d'attaque réflexive"),
    ];
    fill(&sandbox, &edits);
    sandbox.edit("ysolde.toml", "force = 8", "force = 7").edit("ysolde.toml", "social = 10", "social = 9");
    sandbox.edit("ysolde.toml", "\"Boule de feu\"", "\"Chant inspirant\"").edit("ysolde.toml", "cout = 9", "cout = 8");
    sandbox.edit("ysolde.toml", "des réactions multiples", "des dégâts amplifiés");
    let expected = sandbox.read("ysolde.toml").replace("},\n]\n", "},\n]\nconcept = \"Pyromane\"\n");
    (sandbox.run("import filled.pdf --into ysolde.toml").succeeds())
        .says("the sheet says 11, the file says 9, and the sheet was issued with 10")
        .says("“Boule de feu”: the player changed it")
        .says("“Coup de boutoir”: the player removed it")
        .says("conflict on Totem");
    assert_eq!(sandbox.read("ysolde.toml"), expected);
}

#[test]
fn a_character_who_breaks_a_rule_is_imported_with_her_errors() {
    let sandbox = issued("selene");
    fill(&sandbox, &[("caracteristiques.charisme", "3")]);
    assert!(sandbox.run("import filled.pdf").fails_with("PM").stdout.contains("charisme = 3"));
    fill(
        &sandbox,
        &[
            ("caracteristiques.charisme", "sept"),
            ("equipement.0.nom", "Brigandyne"),
            ("sac.0.description", "Un caillou"),
        ],
    );
    sandbox.run("import filled.pdf --into selene.toml").fails_with("“sept”").says("Brigandine");
    let merged = sandbox.read("selene.toml");
    assert!(["charisme = \"sept\"", "Brigandyne", "Un caillou"].iter().all(|typed| merged.contains(typed)), "{merged}");
}

#[test]
fn a_score_that_cannot_be_read_breaks_no_rule_besides() {
    let sandbox = issued("selene");
    fill(&sandbox, &[("caracteristiques.force", "trois"), ("equipement.0.nom", "Cotte de mailles")]);
    let errors = sandbox.run("import filled.pdf").fails_with("“trois”").stderr;
    assert_eq!(errors.matches("error:").count(), 1, "{errors}");
}

#[test]
fn the_journals_awards_are_not_counted_twice() {
    let sandbox = Sandbox::with_cases();
    sandbox.write("data/aubaine/journal.toml", "[[seance]]\ndate = 2026-11-06\ngains = { px = 10 }\n");
    sandbox.run("sheet selene.toml -o issued.pdf").succeeds();
    fill(&sandbox, &[("gains.px", "15")]);
    let expected = sandbox.read("selene.toml") + "\n[gains]\npx = 5\n";
    sandbox.run("import filled.pdf --into selene.toml").succeeds();
    assert_eq!(sandbox.read("selene.toml"), expected);
}

#[test]
fn an_award_that_both_the_player_and_the_journal_have_added_counts_once() {
    let (sandbox, night) = (Sandbox::with_cases(), "[[seance]]\ndate = 2026-11-06\ngains = { px = 10 }\n");
    sandbox.write("data/aubaine/journal.toml", night).write("c.toml", sandbox.read("selene.toml"));
    on_both_sheets(&sandbox, &[("gains.px", "20")], "budgets.px");
    sandbox.write("data/aubaine/journal.toml", night.to_owned() + &night.replace("06", "13"));
    for sent in ["filled.pdf", "sent.toml"] {
        sandbox.run(&format!("import {sent} --into c.toml")).succeeds().says("nothing to change");
    }
}

#[test]
fn entries_written_as_tables_stay_tables() {
    let sandbox = Sandbox::new();
    let kept = "jeu = \"frudge\"\ndefauts = [\"Ennemi puissant\"]\n\n# Le meilleur\n[[dons]]\nnom = \"Combattant exceptionnel\"\nniveau = 2 # au plus\n\n\
                # Depuis le film 2\n[[dons]]\nnom = \"Dur à cuire\"\n\n[competences]\ncombat = 1\n";
    sandbox.write("m.toml", kept).run("sheet m.toml -o issued.pdf").succeeds();
    fill(&sandbox, &[("dons.0.niveau", "1"), ("dons.1.nom", "Pied léger")]);
    sandbox.run("import filled.pdf --into m.toml").succeeds().says("3 changes");
    assert_eq!(sandbox.read("m.toml"), kept.replace("niveau = 2 ", "").replace("Dur à cuire", "Pied léger"));
}

#[test]
fn a_value_whose_field_is_gone_is_reported_and_the_rest_is_merged() {
    let sandbox = Sandbox::new();
    sandbox.write("data/brumes/game.toml", "extends = \"totem\"\n[fields.devise]\nlabel = \"Devise\"\n");
    sandbox.write("c.toml", "jeu = \"brumes\"\n");
    on_both_sheets(&sandbox, &[("nom", "Oda"), ("devise", "Toujours droit")], "nom");
    sandbox.write("data/brumes/game.toml", "extends = \"totem\"\n").write("sent.txt", sandbox.read("sent.toml"));
    for (sent, into) in [("filled.pdf", "oda.toml"), ("sent.txt", "c.toml")] {
        sandbox.run(&format!("import {sent} --into {into}")).succeeds().says("“devise”: its value, “Toujours droit”");
        assert_eq!(sandbox.read(into), "jeu = \"brumes\"\nnom = \"Oda\"\n");
    }
}

#[test]
fn a_web_sheets_record_may_be_the_issued_file_alone() {
    let sandbox = Sandbox::new();
    let issued = "jeu = 'totem'\nnom = 'Oda'\n";
    sandbox.write("sent.toml", format!("{issued}notes = 'Vu'\n# massicot-issued {}\n", json!(issued)));
    sandbox.write("c.toml", format!("{issued}concept = 'Mage'\n")).run("import sent.toml --into c.toml").succeeds();
    assert_eq!(sandbox.read("c.toml"), format!("{issued}concept = 'Mage'\nnotes = \"Vu\"\n"));
}

#[test]
fn what_is_written_over_the_page_is_reported() {
    let sandbox = issued("max");
    let mut pdf = lopdf::Document::load(sandbox.path("issued.pdf")).unwrap();
    let remarks = [("FreeText", "Combat : Très bon"), ("Ink", "")].map(|(kind, text)| {
        pdf.add_object(dictionary! { "Subtype" => kind, "Contents" => lopdf::text_string(text) }).into()
    });
    let page = pdf.page_iter().next().unwrap();
    pdf.get_dictionary_mut(page).unwrap().get_mut(b"Annots").unwrap().as_array_mut().unwrap().extend(remarks);
    pdf.save(sandbox.path("filled.pdf")).unwrap();
    let run = sandbox.run("import filled.pdf --into max.toml").succeeds();
    run.says("in no field, and was not imported: “Combat : Très bon”").says("page 1 has a drawing");
}

#[test]
fn a_players_own_file_is_merged_but_for_the_gms_secrets() {
    let sandbox = Sandbox::with_cases();
    sandbox.write("sent.toml", sandbox.read("max.toml").replace("Flic suspendu", "Privé").replace("\"Bon\"", "1"));
    sandbox.edit("max.toml", "occupation", "secret = \"Ripou\" # chut\noccupation");
    let expected = sandbox.read("max.toml").replace("Flic suspendu", "Privé");
    sandbox.run("import sent.toml --into max.toml").succeeds().says("1 change");
    assert_eq!(sandbox.read("max.toml"), expected);
    sandbox
        .edit("sent.toml", "occupation", "ocupation")
        .run("import sent.toml --into max.toml")
        .fails_with("ocupation");
    sandbox.run("import selene.toml --into max.toml").fails_with("is a character of “frudge”");
    assert_eq!(sandbox.read("max.toml"), expected);
}
