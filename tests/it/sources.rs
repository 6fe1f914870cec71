//! Cards, books and sheets from catalogs in JSON, YAML and Markdown.

use serde_json::json;

use crate::manual::blocks;
use crate::support::Sandbox;

/// With the files of the manual's page that lie under `folder`.
fn from_manual(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for (info, code) in blocks("docs/sources.md") {
        info.split_once(" file=")
            .filter(|(_, path)| path.starts_with(folder))
            .map(|(_, path)| sandbox.write(path, code));
    }
    sandbox
}

#[test]
fn a_card_and_a_book_print_a_group_as_a_row_and_passages_under_their_label() {
    let sandbox = from_manual("data/woods");
    sandbox.write(
        "data/woods/beasts.toml",
        "[[beasts]]\nname = 'Marsh Elk'\ntitle = 'Wader'\ntext = 'Hits for 2*rank + 3*might.'",
    );
    for command in ["cards woods beasts", "book woods"] {
        sandbox.run(&format!("{command} -o out.pdf")).succeeds();
        let pdf = sandbox.pdf("out.pdf");
        pdf.shows(&["Wader", "2*rank + 3*might", "Actions", "Bellow (2/day).", "All who hear it flee."]);
        let page = pdf.pages.iter().find(|page| page.text().contains("Bellow")).unwrap();
        let [might, wits, sixteen] = ["MIGHT", "WITS", "16"].map(|word| page.word(word));
        assert!((might.y - wits.y).abs() < 0.1 && (sixteen.x - might.x).abs() < (wits.x - might.x) / 2.0, "{command}");
    }
}

#[test]
fn a_folder_of_markdown_is_printed_and_imported() {
    let sandbox = from_manual("data/woods");
    sandbox.write(
        "vault/Owl.md",
        "---\nhome: Barn\nlayout: page\n---\nHunts [[Mice|mice]].\n\n> [!GM]\n> A witch in disguise.",
    );
    sandbox.run("cards woods beasts --from vault -o out.pdf").succeeds().says("passed over: layout");
    assert!(!sandbox.pdf("out.pdf").shows(&["Owl", "Barn", "Hunts mice."]).text().contains("witch"));
    sandbox.run("import vault woods beasts --into data/woods/beasts.toml").succeeds();
    assert!(sandbox.read("data/woods/beasts.toml").contains("home = \"Barn\""));
    sandbox.run("import vault").says("which game and catalog");
}

#[test]
fn a_note_is_in_the_json_and_fails_no_strict_check() {
    let sandbox = from_manual("data/woods");
    sandbox.write("data/woods/beasts.csv", b"Name;Home\nH\xe9ron;Fen\n");
    let said = sandbox.run("check --strict --json").succeeds().json();
    assert_eq!([&said["diagnostics"][0]["severity"], &said["diagnostics"][0]["code"]], ["note", "encoding-guessed"]);
}

#[test]
fn an_edit_changes_an_item_inside_its_group_and_refuses_a_file_of_two_encodings() {
    let sandbox = from_manual("data/woods");
    let own = "# Élan\n[[beasts]]\nname = 'Elk'\nstats = { might = 1, wits = 2 } # rough\n";
    sandbox.write("own.toml", own).write("new.yaml", "name: Elk\nstats: {wits: 9}");
    sandbox.run("import new.yaml woods beasts --into own.toml").succeeds();
    assert_eq!(sandbox.read("own.toml"), own.replace('2', "9"));
    let mixed = [own.as_bytes(), b"# fl\xe8che\n"].concat();
    sandbox
        .write("own.toml", &mixed)
        .run("import new.yaml woods beasts --into own.toml")
        .fails_with("mixes two encodings");
    assert_eq!(sandbox.bytes("own.toml"), mixed);
}

#[test]
fn the_recipe_brings_in_aubaines_competences() {
    let sandbox = from_manual("data/table");
    let skills = [
        json!({ "id": "BRAISE-001", "title": "Braise", "type": "active", "tier": 2, "activation": "1 Action", "range": "9 m", "energy": 1,
            "description": "La cible est [[Aveuglé|aveuglée]].\n\n[[[Aveuglé]]]",
            "upgrades": [{ "level": 2, "tier": 3, "title": "Tison", "description": "Deux cibles." }] }),
        json!({ "id": "FOURNA-001", "title": "Fournaise", "type": "passive", "tier": 4, "xpOverride": 60, "description": "Votre {{Braise}} dure." }),
        json!({ "id": "OFFERT-001", "title": "Offerte", "type": "active", "tier": 1, "description": "Un objet la donne." }),
    ];
    for skill in skills {
        sandbox.write(&format!("data/table/skills/{}.json", skill["id"].as_str().unwrap()), skill.to_string());
    }
    let placements =
        json!([{ "skill": "BRAISE-001", "linked": ["CORE"] }, { "skill": "FOURNA-001", "linked": ["BRAISE-001"] }]);
    sandbox.write(
        "data/table/skill-trees/forge.json",
        json!({ "id": "forge", "name": "Forge", "treeType": "domain", "placements": placements }).to_string(),
    );
    sandbox.write("data/table/skills/BRAISE-001.en.json", r#"{ "title": "Ember" }"#);
    sandbox.run("cards table competences --layout single -o out.pdf").succeeds();
    let pdf = sandbox.pdf("out.pdf");
    pdf.shows(&[
        "Forge",
        "10 PX",
        "1 Action",
        "9 m",
        "est aveuglée.",
        "Niveau 2, Tison (15 PX).",
        "60 PX",
        "Votre Braise dure.",
    ]);
    assert!(
        pdf.pages.len() == 3 && !pdf.text().contains(['[', '{']) && !pdf.text().contains("Repos"),
        "{}",
        pdf.text()
    );
    sandbox.write("ada.toml", "jeu = 'table'\nnom = 'Ada'\narbres = ['Forge']\ncompetences = ['Fournaise']");
    sandbox.run("check ada.toml").fails_with("Braise");
}
