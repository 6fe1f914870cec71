use rand::RngExt;
use serde_json::json;

use super::{agrees, table};

const SKILLS: [&str; 4] = ["combat", "mouvement", "communication", "intellect"];
const GIFTS: [&str; 4] = ["Combattant exceptionnel", "Brute épaisse", "Dur à cuire", "Athlète accompli"];
/// What reaching each level costs, from −2.
const PRICES: [i32; 7] = [1, 1, 1, 2, 4, 8, 16];

#[test]
fn random_characters_agree_with_the_oracle() {
    agrees(|rng| {
        let mut draws = std::iter::repeat_with(|| std::array::from_fn::<i32, 4, _>(|_| rng.random_range(-2..=3)));
        let levels = draws.find(|levels| levels.iter().sum::<i32>() <= 4).unwrap();
        let bought = levels.map(|level| rng.random_range(0..=4 - level));
        let gifts: [i32; 4] = std::array::from_fn(|_| rng.random_range(1..=3));
        let flaws = rng.random_range(0..=2);
        let held: Vec<String> =
            GIFTS.iter().zip(gifts).map(|(name, level)| format!("{{ nom = '{name}', niveau = {level} }}")).collect();
        let file = [
            format!("jeu = 'frudge'\nnom = 'F'\nen_jeu = true\ndons = [{}]\n", held.join(", ")),
            format!("defauts = [{}]\n", ["'Endetté'", "'Phobie'"][..flaws].join(", ")),
            table("competences", &SKILLS, levels),
            table("progression", &SKILLS, bought),
            table("gains", &["px"], [300]),
        ];
        let reached = levels.iter().zip(bought).flat_map(|(level, bought)| level + 1..=level + bought);
        let px = reached.map(|level| PRICES[(level + 2) as usize]).sum::<i32>()
            + 5 * (gifts.iter().sum::<i32>() - 2 - flaws as i32).max(0);
        let expected = json!({
            "/values/total_combat": levels[0] + bought[0] + gifts[0],
            "/values/total_mouvement": levels[1] + bought[1],
            "/values/total_communication": levels[2] + bought[2],
            "/values/total_intellect": levels[3] + bought[3],
            "/values/degats": gifts[1],
            "/values/protection": gifts[2],
            "/entries/dons/3/total": levels[1] + bought[1] + gifts[3],
            "/budgets/niveaux": { "spent": levels.iter().sum::<i32>(), "total": 4 },
            "/budgets/px": { "spent": px, "total": 300 },
        });
        (file.concat(), expected)
    });
}
