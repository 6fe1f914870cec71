use rand::RngExt;
use serde_json::json;

use super::{agrees, table};

const RARITIES: [&str; 5] = ["commun", "rare", "exceptionnel", "légendaire", "mythique"];
const STUNTS: [&str; 4] = ["'Mur de fer'", "'Contresort'", "'Un vieil ami'", "'Pluie de flèches'"];

fn die(step: i32) -> String {
    format!("d{}", 2 + 2 * step)
}

#[test]
fn random_characters_agree_with_the_oracle() {
    agrees(|rng| {
        let attributes: [i32; 6] = std::array::from_fn(|_| rng.random_range(1..=5));
        let skills: [i32; 5] = std::array::from_fn(|_| rng.random_range(1..=5));
        let (rarity, flaw, stunts) = (rng.random_range(1..=5), rng.random_range(1..=5), rng.random_range(0..=4));
        let steps = rng.random_range(0..=5 - rarity);
        let (purchase, price) = [("", 0), ("'Défaut atténué'", 3), ("'Défaut racheté'", 5)][rng.random_range(0..3)];
        let quoted = |step: i32| format!("'{}'", die(step));
        let file = [
            format!("jeu = 'cortex'\nnom = 'C'\nen_jeu = true\ndepenses = [{purchase}]\n"),
            format!("stunts = [{}]\n", STUNTS[..stunts].join(", ")),
            format!("defauts = [{{ nom = 'Bavard', de = {} }}]\n", quoted(flaw)),
            format!(
                "objets = [{{ nom = 'Sceptre', rarete = '{}', crans = {steps} }}]\n",
                RARITIES[rarity as usize - 1]
            ),
            table(
                "attributs",
                &["force", "dexterite", "constitution", "intelligence", "sagesse", "charisme"],
                attributes.map(quoted),
            ),
            table("competences", &["arcanes", "larcin", "melee", "survie", "tir"], skills.map(quoted)),
            table("gains", &["jalons"], [100]),
        ];
        let jalons = 2 * (attributes.iter().sum::<i32>() - 6 * 2 - 3).max(0)
            + (skills.iter().sum::<i32>() - 5 - 9).max(0)
            + 2 * (stunts as i32 - 2).max(0)
            + 3 * steps
            + price;
        let expected = json!({
            "/values/objets_actifs": 2 + attributes[0],
            "/entries/objets/0/de": die(rarity + steps),
            "/entries/defauts/0/destin": flaw,
            "/budgets/jalons": { "spent": jalons, "total": 100 },
        });
        (file.concat(), expected)
    });
}
