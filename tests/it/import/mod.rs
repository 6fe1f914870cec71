//! The way back: a sheet filled in pdf.js, saved, and imported.

mod entries;
mod files;
mod merging;
mod ticks;

use serde_json::json;

use crate::support::{Sandbox, drive};

/// A sandbox with the four cases, and the sheet of one of them as `issued.pdf`.
fn issued(character: &str) -> Sandbox {
    let sandbox = Sandbox::with_cases();
    sandbox.run(&format!("sheet {character}.toml -o issued.pdf")).succeeds();
    sandbox
}

fn fill(sandbox: &Sandbox, edits: &[(&str, &str)]) {
    sandbox.fill_and_save("issued.pdf", edits, "filled.pdf");
}

/// Makes `edits` on c.toml's PDF and on its web sheet, which are saved as filled.pdf and sent.toml.
/// Gives what both then show in the field `watched`.
#[track_caller]
fn on_both_sheets(sandbox: &Sandbox, edits: &[(&str, &str)], watched: &str) -> String {
    sandbox.run("sheet c.toml -o issued.pdf").succeeds();
    sandbox.run("sheet c.toml --html -o issued.html").succeeds();
    let seen = drive("phone.js", &json!({ "page": sandbox.path("issued.html"), "edits": edits }));
    sandbox.write("sent.toml", seen["file"].as_str().unwrap());
    let shown = sandbox.fill_and_save("issued.pdf", edits, "filled.pdf").value(watched).to_owned();
    assert_eq!(seen["fields"][watched], shown);
    shown
}

/// Fills a game's blank sheet, whose import must be `expected`, whatever its layout.
#[track_caller]
fn assert_blank_gives(game: &str, edits: &[(&str, &str)], expected: &str) {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("sheet --blank {game} -o issued.pdf")).succeeds();
    fill(&sandbox, edits);
    let imported = sandbox.run("import filled.pdf").succeeds().stdout;
    assert_eq!(imported.parse::<toml::Table>(), expected.parse(), "{imported}");
}

#[test]
fn a_blank_sheet_of_aubaine_comes_back() {
    let edits = [
        ("nom", "Łucja d’Œuvre"),
        ("espece", "Humain"),
        ("caracteristiques.force", "−1"),
        ("caracteristiques.dexterite", "+2"),
        ("ame.phobie", "Le \"vide\" \\ #panic()"),
        ("karma.manie.0", "Yes"),
        ("equipement.1.nom", "brigandine"),
        ("sac.0.nom", "Corde de soie"),
        ("notes", "Une ligne\rUne autre"),
    ];
    let expected = r#"
        jeu = "aubaine"
        nom = "Łucja d’Œuvre"
        espece = "Humain"
        equipement = ["Brigandine"]
        sac = ["Corde de soie"]
        notes = "Une ligne\nUne autre"
        caracteristiques = { force = -1, dexterite = 2 }
        ame.phobie = 'Le "vide" \ #panic()'
        karma.manie = 1"#;
    assert_blank_gives("aubaine", &edits, expected);
}

#[test]
fn a_blank_sheet_of_cortex_comes_back() {
    let edits = [
        ("nom", "Ilse"),
        ("attributs.force", "D8"),
        ("distinctions.0.nom", "Fille du passeur"),
        ("stress.mental.0", "Yes"),
        ("stress.mental.2", "Yes"),
        ("defauts.0.nom", "Vertige"),
        ("defauts.0.de", "d8"),
    ];
    let expected = r#"
        jeu = "cortex"
        nom = "Ilse"
        distinctions = ["Fille du passeur"]
        defauts = [{ nom = "Vertige", de = "d8" }]
        attributs.force = "d8"
        stress.mental = 2"#;
    assert_blank_gives("cortex", &edits, expected);
}

#[test]
fn a_blank_sheet_of_totem_comes_back() {
    let edits = [
        ("nom", "Oda"),
        ("caracteristiques.esprit", "14"),
        ("capacites.0.nom", "Boule de feu"),
        ("capacites.0.cout", "11"),
        ("capacites.1.nom", "Pirouette"),
        ("capacites.1.couleur", "Cœur"),
        ("capacites.1.caracteristique", "Agilité"),
        ("capacites.1.cout", "5"),
    ];
    let expected = r#"
        jeu = "totem"
        nom = "Oda"
        caracteristiques.esprit = 14
        capacites = [
          { nom = "Boule de feu", cout = 11 },
          { nom = "Pirouette", couleur = "cœur", caracteristique = "agilite", cout = 5 },
        ]"#;
    assert_blank_gives("totem", &edits, expected);
}

#[test]
fn a_blank_sheet_of_frudge_comes_back() {
    let edits = [
        ("nom", "Rex"),
        ("en_jeu", "Yes"),
        ("competences.combat", "Bon"),
        ("dons.0.nom", "Combattant exceptionnel"),
        ("dons.0.niveau", "2"),
        ("accessoires", "Cigare, Lunettes noires"),
    ];
    let expected = r#"
        jeu = "frudge"
        nom = "Rex"
        en_jeu = true
        dons = [{ nom = "Combattant exceptionnel", niveau = 2 }]
        accessoires = ["Cigare", "Lunettes noires"]
        competences.combat = "Bon""#;
    assert_blank_gives("frudge", &edits, expected);
}

#[test]
fn an_untouched_sheet_changes_no_byte_and_gives_the_same_character() {
    for character in ["selene", "brannoc", "ysolde", "max"] {
        let (sandbox, file) = (issued(character), format!("{character}.toml"));
        let before = sandbox.bytes(&file);
        sandbox.run(&format!("import issued.pdf --into {file}")).succeeds().says("nothing to change");
        assert_eq!(sandbox.bytes(&file), before);
        sandbox.run("import issued.pdf -o back.toml").succeeds();
        let shown = |file: &str| sandbox.run(&format!("show {file} --json")).succeeds().json();
        assert_eq!(shown("back.toml"), shown(&file));
    }
}

#[test]
fn a_sheet_carries_no_secret_and_a_merge_keeps_them() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("ysolde.toml", "nom = \"Ysolde\"", "nom = \"Ysolde\"\nsecret = \"Traitresse\" # Chut");
    sandbox.edit("ysolde.toml", "cout = 9,", "cout = 9, secret = \"Maudit\",");
    sandbox.run("sheet ysolde.toml -o issued.pdf").succeeds();
    let unpacked = String::from_utf8_lossy(&sandbox.qpdf(&["--qdf", "issued.pdf", "-"])).into_owned();
    assert!(
        unpacked.contains("Coup de boutoir")
            && !["Traitresse", "Maudit", "Chut"].iter().any(|word| unpacked.contains(word))
    );
    fill(&sandbox, &[("capacites.1.cout", "7")]);
    let expected = sandbox.read("ysolde.toml").replace("cout = 9", "cout = 7");
    sandbox.run("import filled.pdf --into ysolde.toml").succeeds();
    assert_eq!(sandbox.read("ysolde.toml"), expected);
}
