//! Fillable sheets and web sheets, in the readers that players use.

mod calculation;
mod fields;
mod language;
mod parties;
mod web;

use crate::support::Sandbox;

/// Each game with the stem of its character among the cases.
const CASES: [(&str, &str); 4] = [("aubaine", "selene"), ("cortex", "brannoc"), ("totem", "ysolde"), ("frudge", "max")];

/// The cases, with `stem`'s sheet as sheet.pdf.
fn sheet_of(stem: &str) -> Sandbox {
    let sandbox = Sandbox::with_cases();
    sandbox.run(&format!("sheet {stem}.toml -o sheet.pdf")).succeeds();
    sandbox
}

/// A character of a game whose every kind of secret holds the word « traître ».
fn with_secrets() -> Sandbox {
    const GAME: &str = r#"
        name = "Ombres"
        scores.ruse = { label = "Ruse", default = 1 }
        scores.prime = { label = "Prime", secret = true }
        fields.dette = { label = "Dette", secret = true, default = "traître 1" }
        fields.devise = { label = "Devise" }
        derived.rang = { label = "Rang", formula = "ruse + prime" }
        derived.garde = { label = "Garde", formula = "ruse * 2" }
        derived.aveu = { label = "Aveu", formula = "'traître 2'", secret = true }
        catalogs.objets.fields = { poids = { label = "Poids", type = "integer" }, revers = { label = "Revers", secret = true } }
        slots.objets = { catalog = "objets", fields.origine = { label = "Origine", secret = true } }
    "#;
    const HERO: &str = r#"# Pour la table du jeudi.
jeu = "ombres"
nom = "Iris"
id = "iris-1"
# traître 5
secret = "traître 6"
dette = "traître 7"
devise = "Rien # ne presse" # la sienne
prime = 4

[[objets]]
nom = "Dague"
origine = "traître 8"

# Volée au marché.
[[objets]]
nom = "Cape"
poids = 2
revers = "traître 9"
effets = { garde = 3 }
"#;
    let sandbox = Sandbox::new();
    sandbox.write("data/ombres/game.toml", GAME).write("iris.toml", HERO);
    sandbox.write("data/ombres/objets.toml", "[[objets]]\nnom = 'Dague'\nrevers = 'traître 3'\nsecret = 'traître 4'");
    sandbox
}
