//! Fillable sheets and web sheets, in the readers that players use.

mod acrobat;
mod calculation;
mod chromium;
mod engines;
mod fields;
#[path = "../../../crates/engine/tests/engine/generated_formulas.rs"]
mod generated_formulas;
#[path = "../../../crates/engine/tests/engine/support.rs"]
mod in_memory;
mod language;
mod own_sheet;
mod parties;
mod play;
mod quest;
mod tracks;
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

/// Oda, in a game whose entries have a required field, effects, a requirement and a text in Markdown.
fn with_armours() -> Sandbox {
    const GAME: &str = r#"
        name = "Forge"
        scores.force = { label = "Force", default = 1 }
        fields.notes = { label = "Notes", type = "prose" }
        derived.garde = { label = "Garde", formula = "10" }
        derived.charge = { label = "Charge", formula = "sum(piece.poids for piece in pieces)" }
        catalogs.pieces.fields.poids = { label = "Poids", type = "integer", required = true }
        catalogs.pieces.fields.description = { label = "Description", type = "prose" }
        slots.pieces = { label = "Pièces", catalog = "pieces" }
    "#;
    const CATALOG: &str = r#"pieces = [
        { nom = "Écu", poids = 3, effets = { garde = 2 } },
        { nom = "Gantelet", poids = 1, effets = { garde = 1 } },
        { nom = "Heaume", poids = 2, effets = { garde = 4 }, requiert = "force >= 2", description = "**Lourd** et *chaud*, 2 * 3 * 4.\n\n> [!MJ]\n> Maudit." },
    ]"#;
    const HERO: &str = r#"jeu = "forge"
nom = "Oda"
pieces = [
  "Écu",
  { nom = "Gantelet", poids = 5 },
  { nom = "Amulette", poids = 1, effets = { garde = 20 } },
]
"#;
    let sandbox = Sandbox::new();
    sandbox.write("data/forge/game.toml", GAME).write("data/forge/pieces.toml", CATALOG).write("oda.toml", HERO);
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
