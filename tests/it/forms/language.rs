//! Every part of the formula language gives the same result in a reader as in the engine.

use super::parties::{computed, in_both_readers, shown};
use crate::support::Sandbox;

const GAME: &str = r#"
name = "Essai"
options = { taux = 1.15, mot = "Cœur" }
scales.des.steps = ["d4", "d6", "d8"]
scales.rang = { first = -1, steps = ["Bas", "Moyen", "Élevé"] }
tables.paliers.rows = { "-9-0" = 1, "1-2" = 5, "3+" = 9 }
tables.armes = { columns = { prix = "Prix" }, rows = { "Épée" = { prix = 3 }, arc = { prix = 4 } } }
fields.x = { label = "X", type = "number" }
fields.y = { label = "Y", type = "number" }
fields.mot = { label = "Mot" }
fields.jet = { label = "Jet", type = "dice" }
scores.traits = { label = "Traits", default = 1, items = { a = "A", b = "B" } }
scores.grade = { label = "Grade", scale = "rang", default = 0 }
catalogs.objets.fields.poids = { label = "Poids", type = "number", default = 1 }
slots.objets = { catalog = "objets", rows = 2, derived.charge = "entry.poids * x" }
derived.double = { each = "traits", label = "{{ label }}", formula = "traits[key] * 2" }
derived.garde = "10 + x"
budgets.points = { total = 10, costs.traits = "sum(t for t in traits)" }
"#;

const ENTRIES: &str = r#"
[[objets]]
nom = "\"); app.alert(1); (\" </script>"
poids = 2.5
effets = { garde = { base = "20 - y", cap = 19 } }

[[objets]]
nom = "constructor"
effets = { garde = { add = "entry.poids", when = "x > 0" } }
"#;

const FORMULAS: [&str; 38] = [
    "x + y",
    "x - y * 1000",
    "x / 3 + y / 7",
    "-x",
    "floor(x * options.taux)",
    "ceil(x / 2)",
    "round(x)",
    "abs(y)",
    "min(x, y, 2)",
    "max([x, y])",
    "signed(x) + ' pas'",
    "x < y or mot == options.mot",
    "not (x >= y) and has(mot)",
    "if x != y then 'autre' else 'même'",
    "x ?? 7",
    "tables.paliers[floor(y)]",
    "sum(a.prix for a in tables.armes if a.prix > x)",
    "mot in ['coeur', 'pique']",
    "'epee' in tables.armes",
    "count(objets)",
    "sum(sum(o.taille) + o.taille.haut + o.marge['large'] for o in objets)",
    "join(o.usages for o in objets) + count(catalogs.objets.constructor.usages)",
    "any(o.poids > 2 for o in objets)",
    "all(t > 0 for t in traits)",
    "first(o.nom for o in objets)",
    "join(list(x, [y, mot]))",
    "sum(d for d in double)",
    "budgets.points.left",
    "scales.des[2] + x",
    "scales.rang[grade]",
    "catalogs.objets.constructor.poids",
    "2 * (jet - 1) - d4",
    "floor(jet / 2)",
    "best(2, dice(3, 6) + d8)",
    "worst(1, blank(explode(2d6, 1), 1))",
    "(traits.a)dF + y",
    "count(d for d in 3d6 + d8 if d >= y) + 1",
    "2 * sum(if d < 0 then -2 else 1 for d in 4dF + d4 if d != 3)",
];

const GROUPS: &str = r#"
[catalogs.objets]
fields.taille = { type = "integer", default = 2, items = { haut = { default = 5 }, large = {} } }
fields.usages = { type = "passages", default = [{ name = "Couper", text = "Net." }, { name = "Et après ?" }] }
derived.marge = { each = "taille", formula = "entry.taille[key] + 1" }
"#;

#[test]
fn each_operator_and_function_agrees_with_the_engine() {
    let sandbox = Sandbox::new();
    let derived = FORMULAS.iter().enumerate().map(|(at, formula)| format!("derived.f{at} = \"{formula}\"\n"));
    sandbox.write("data/essai/game.toml", GAME.to_owned() + &derived.collect::<String>());
    sandbox.write("data/essai/parts/groups.toml", GROUPS);
    sandbox.write("data/essai/objets.toml", ENTRIES);
    let heroes = [
        "",
        "x = 100\ny = '−1'\nmot = 'COEUR'\njet = '2d6 + 1'\ngrade = 'eleve'\nobjets = ['constructor']\n[traits]\na = 4",
        "x = '-2,5'\ny = '+3'\nmot = 'é'\njet = 'D8'\nobjets = ['\"); app.alert(1); (\" </script>', 'Constructor']\n[traits]\nb = -2",
        "x = '1/3'\ny = '0.125'\nobjets = ['\"); app.alert(1); (\" </script>']",
    ];
    let files: Vec<String> = (0..heroes.len()).map(|at| format!("party/{at}.toml")).collect();
    for (file, hero) in files.iter().zip(heroes) {
        sandbox.write(file, format!("jeu = 'essai'\nnom = 'Essai'\n{hero}"));
    }
    sandbox.run("sheet --blank essai -o blank.pdf").succeeds();
    assert!(computed(&shown(&sandbox, &files[1]), &sandbox.widgets("blank.pdf")).len() > FORMULAS.len());
    in_both_readers(&sandbox, &files);
}
