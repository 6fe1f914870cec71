//! `fifth` takes published JSON files as they are, beside its own entries.

use serde_json::json;

use crate::support::{Sandbox, repository};

#[test]
fn published_files_complete_the_catalogs_and_leave_the_sheet_its_summaries() {
    let spell = |name: &str, text: &str| {
        json!({ "index": name.to_lowercase(), "name": name, "level": 3, "desc": [text, "Its second paragraph."], "range": "150 feet",
            "school": { "index": "evocation", "name": "Evocation" }, "classes": [{ "name": "Wizard" }], "url": "/spells/x" })
    };
    let feature = json!({ "index": "arcane-recovery", "name": "Arcane Recovery", "class": { "name": "Wizard" }, "level": 1,
        "desc": ["A nap with a book does wonders."] });
    let monster = json!({ "index": "moth", "name": "Giant moth", "size": "Large", "type": "beast", "hit_points": 9, "strength": 14,
        "armor_class": [{ "type": "dex", "value": 12 }], "challenge_rating": 0.25, "speed": { "fly": "40 ft." },
        "actions": [{ "name": "Dust", "desc": "Everyone sneezes." }] });
    let sandbox = Sandbox::new();
    sandbox
        .write(
            "data/fifth/5e-SRD-Spells.json",
            json!([spell("Fireball", "It is very warm."), spell("Hailstorm", "It rattles.")]).to_string(),
        )
        .write("data/fifth/5e-SRD-Features.json", json!([feature]).to_string())
        .write("data/fifth/5e-SRD-Monsters.json", json!([monster]).to_string())
        .write("ilsa.toml", std::fs::read(repository("data/fifth/characters/ilsa.toml")).unwrap());
    sandbox.run("cards fifth spells --select Fireball,Hailstorm -o spells.pdf").succeeds();
    sandbox.pdf("spells.pdf").shows(&["It is very warm.", "It rattles.", "Its second paragraph."]);
    sandbox.run_args(&["cards", "fifth", "monsters", "--gm", "--select", "Giant moth", "-o", "moth.pdf"]).succeeds();
    sandbox.pdf("moth.pdf").shows(&["1/4", "Everyone sneezes."]);
    sandbox.run("sheet ilsa.toml --flat -o ilsa.pdf").succeeds();
    sandbox.pdf("ilsa.pdf").shows(&["8d6 fire", "a short rest gives back"]);
}
