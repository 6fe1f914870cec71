//! The corners of the file formats that the shipped games leave out, on small games of a user's own.

use serde_json::{Value as Json, json};

use crate::support::Sandbox;

/// The game `essai`, and beside it `alix.toml`.
fn essai(rules: &str, character: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/essai/game.toml", rules)
        .write("alix.toml", format!("jeu = 'essai'\nnom = 'Alix'\n{character}"));
    sandbox
}

fn values(sandbox: &Sandbox) -> Json {
    sandbox.run("show alix.toml --json").succeeds().json()["values"].take()
}

#[test]
fn a_number_finds_the_highest_threshold_that_it_reaches() {
    let rules = "tables.bonus.rows = { '1+' = 2, '5+' = 3, '9+' = 4, '10-12' = 5, 11 = 6 }\n\
                 derived.bonus = 'list(tables.bonus[niveau] for niveau in [1, 4, 5, 9, 10, 11, 13])'";
    assert_eq!(values(&essai(rules, ""))["bonus"], json!([2, 2, 3, 4, 5, 6, 4]));
}
