use rand::RngExt;
use serde_json::json;

use super::{agrees, table, with_bonus};

#[test]
fn random_characters_agree_with_the_oracle() {
    agrees(|rng| {
        let scores: [i32; 6] = std::array::from_fn(|_| rng.random_range(-1..=6));
        let aptitudes: [i32; 4] = std::array::from_fn(|_| rng.random_range(-1..=6));
        let voies: [i32; 3] = std::array::from_fn(|_| rng.random_range(0..=10));
        let [force, dexterite, constitution, intelligence, esprit, _] = scores;
        let armours = [
            ("Cape de voyage", 12 + dexterite),
            ("Armure de cuir", 13 + dexterite),
            ("Brigandine", 14 + dexterite),
            ("Cuirasse", 15 + dexterite.min(force)),
            ("Cotte de mailles", 18),
        ];
        let (armour, base) = armours[rng.random_range(0..if force >= 3 { 5 } else { 4 })];
        let (shield, bonus) = [("Lanterne sourde", 0), ("Targe", 1), ("Pavois", 2)][rng.random_range(0..3)];
        let (espece, vitesse) = [("Humain", 9), ("Rocaillon", 6)][rng.random_range(0..2)];
        let cost = |score: i32, step: fn(i32) -> i32| if score < 0 { -1 } else { (1..=score).map(step).sum() };
        let pm = scores.iter().map(|score| cost(*score, |level| level)).sum::<i32>()
            + aptitudes.iter().map(|score| cost(*score, |level| (level + 1) / 2)).sum::<i32>();
        let file = [
            format!("jeu = 'aubaine'\nnom = 'A'\nen_jeu = true\nespece = '{espece}'\n"),
            format!("equipement = ['Épée', '{armour}', '{shield}']\n"),
            table(
                "caracteristiques",
                &["force", "dexterite", "constitution", "intelligence", "esprit", "charisme"],
                scores,
            ),
            table("aptitudes", &["melee", "loi", "survie", "specialite"], aptitudes),
            table("voies", &["vitalite", "memoire", "energie"], voies),
            table("gains", &["pm", "pp"], [200, 30]),
        ];
        let expected = json!({
            "/values/pdv": 20 + 2 * constitution + 5 * voies[0],
            "/values/memoire": 4 + intelligence + voies[1],
            "/values/energie": 8 + esprit + voies[2],
            "/values/ca": base + bonus,
            "/values/vitesse": vitesse,
            "/values/initiative": with_bonus("1d4", dexterite),
            "/entries/equipement/0/attaque": with_bonus("2d12", force + aptitudes[0]),
            "/entries/equipement/0/degats": with_bonus("1d8", force),
            "/budgets/pm": { "spent": pm, "total": 222 },
            "/budgets/pp": { "spent": voies.iter().sum::<i32>(), "total": 33 },
        });
        (file.concat(), expected)
    });
}
