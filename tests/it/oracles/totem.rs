use rand::RngExt;
use serde_json::json;

use super::{agrees, table};

const SCORES: [&str; 4] = ["force", "agilite", "esprit", "social"];

#[test]
fn random_characters_agree_with_the_oracle() {
    agrees(|rng| {
        let mut scores: [i32; 4] = std::array::from_fn(|_| rng.random_range(1..=30));
        scores[2] = scores[2].max(2);
        let (used, cost, reduction) = (rng.random_range(0..4), rng.random_range(1..=25), rng.random_range(0..=3));
        let modifier = |score: i32| (f64::from(score - 10) / 2.0).floor() as i32;
        let file = [
            format!(
                "jeu = 'totem'\nnom = 'T'\ntotem = {{ nom = 'Loup', effet = 'Hurle.', reduction = {reduction} }}\n"
            ),
            table("caracteristiques", &SCORES, scores),
            format!(
                "[[capacites]]\nnom = 'Gel'\ncouleur = 'pique'\ncaracteristique = '{}'\ncout = {cost}\n",
                SCORES[used]
            ),
            "base = 'brute'\nmultiplicateur = 2\n".into(),
        ];
        let mut expected = json!({
            "/values/capacites_connues": scores[2] / 2,
            "/values/main": 2,
            "/entries/capacites/0/cout_reduit": (cost - (scores[used] - 10) - reduction).max(1),
            "/entries/capacites/0/seuil": scores[used],
            "/entries/capacites/0/des": format!("2 × {}d6", modifier(scores[used]).max(1)),
        });
        for (name, score) in SCORES.iter().zip(scores) {
            expected[format!("/values/mod_{name}")] = modifier(score).into();
            expected[format!("/values/tokens_{name}")] = modifier(score).max(0).into();
        }
        (file.concat(), expected)
    });
}
