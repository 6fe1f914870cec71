//! Each rule of each game, on a file that keeps it and on one that breaks it.

use std::collections::BTreeMap;
use std::fs;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::support::{Sandbox, repository};

#[derive(Deserialize)]
struct Case(String, String, String, String);

#[derive(Deserialize)]
struct Cases {
    cases: Vec<Case>,
    #[serde(default)]
    catalogs: BTreeMap<String, Vec<Case>>,
}

/// The text with one side of each `<<passes|fails>>`.
fn side(text: &str, fails: bool) -> String {
    let chosen = |part: &str| match part.split_once(">>") {
        Some((sides, rest)) => sides.split('|').nth(fails.into()).unwrap().to_owned() + rest,
        None => part.to_owned(),
    };
    text.split("<<").map(chosen).collect()
}

fn diagnostics(sandbox: &Sandbox, target: &str) -> Vec<Json> {
    sandbox.run(&format!("check {target} --json")).json()["diagnostics"].as_array().unwrap().clone()
}

fn judge(Case(code, severity, text, message): &Case, passing: &[&Json], failing: &[&Json]) {
    assert!(
        passing.iter().all(|found| found["severity"] != "error" && found["message"] != **message),
        "{text}\n{passing:#?}"
    );
    let found =
        failing.iter().find(|found| found["message"] == **message).unwrap_or_else(|| panic!("{text}\n{failing:#?}"));
    assert_eq!([&found["code"], &found["severity"]], [code.as_str(), severity.as_str()]);
    assert!(found["line"].is_u64() && found["hint"].is_string(), "{found}");
}

fn run_cases(game: &str) {
    let Cases { cases, catalogs } =
        toml::from_str(&fs::read_to_string(repository(&format!("tests/fixtures/rules/{game}.toml"))).unwrap()).unwrap();
    let sandbox = Sandbox::new();
    for (number, case) in cases.iter().enumerate() {
        for fails in [false, true] {
            sandbox.write(
                &format!("{number}-{fails}.toml"),
                format!("jeu = '{game}'\nnom = 'Essai'\n{}", side(&case.2, fails)),
            );
        }
    }
    let found = diagnostics(&sandbox, ".");
    for (number, case) in cases.iter().enumerate() {
        let of = |fails: bool| {
            found.iter().filter(|found| found["file"] == format!("{number}-{fails}.toml")).collect::<Vec<_>>()
        };
        judge(case, &of(false), &of(true));
    }
    for (catalog, cases) in &catalogs {
        let [passing, failing] = [false, true].map(|fails| {
            let entries: String =
                cases.iter().map(|case| format!("[[{catalog}]]\n{}\n", side(&case.2, fails))).collect();
            diagnostics(sandbox.write(&format!("data/{game}/{catalog}.toml"), entries), game)
        });
        cases.iter().for_each(|case| judge(case, &Vec::from_iter(&passing), &Vec::from_iter(&failing)));
    }
    for check in declared_checks(game) {
        let code = format!("check.{check}");
        assert!(cases.iter().chain(catalogs.values().flatten()).any(|case| case.0 == code), "{code} has no case");
    }
}

fn declared_checks(game: &str) -> Vec<String> {
    let parts = fs::read_dir(repository(&format!("data/{game}/parts"))).unwrap().map(|part| part.unwrap().path());
    let mut checks = Vec::new();
    for file in parts.chain([repository(&format!("data/{game}/game.toml"))]) {
        let rules: toml::Value = toml::from_str(&fs::read_to_string(file).unwrap()).unwrap();
        let catalogs =
            rules.get("catalogs").and_then(toml::Value::as_table).into_iter().flat_map(|catalogs| catalogs.values());
        let tables = catalogs.chain([&rules]).filter_map(|owner| owner.get("checks")?.as_table());
        checks.extend(tables.flat_map(|table| table.keys().cloned()));
    }
    checks
}

#[test]
fn aubaine() {
    run_cases("aubaine");
}

#[test]
fn cortex() {
    run_cases("cortex");
}

#[test]
fn totem() {
    run_cases("totem");
}

#[test]
fn frudge() {
    run_cases("frudge");
}

#[test]
fn the_shipped_games_and_their_four_characters_pass_strictly() {
    Sandbox::new().run("check --strict").succeeds().says("no errors, no warnings");
    for game in ["aubaine", "cortex", "totem", "frudge"] {
        assert_eq!(fs::read_dir(repository(&format!("data/{game}/characters"))).unwrap().count(), 4);
    }
}

/// Asserts each value at its JSON pointer.
#[track_caller]
fn assert_values(shown: &Json, expected: Json) {
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(shown.pointer(pointer), Some(value), "{pointer}");
    }
}

#[test]
fn the_four_cases_give_the_values_of_their_game_pages() {
    let sandbox = Sandbox::with_cases();
    let show = |file: &str| sandbox.run(&format!("show {file}.toml --json")).succeeds().json();
    assert_values(
        &show("selene"),
        json!({
            "/game": "aubaine", "/name": "Sélène",
            "/values/pdv": 29, "/values/memoire": 6, "/values/energie": 11, "/values/ca": 15, "/values/vitesse": 9,
            "/values/initiative": "1d4 + 3",
            "/budgets": { "pm": { "spent": 22, "total": 22 }, "pp": { "spent": 3, "total": 3 }, "px": { "spent": 0, "total": 25 } },
        }),
    );
    assert_values(
        &show("brannoc"),
        json!({
            "/values/objets_actifs": 5, "/entries/objets/0/de": "d6", "/entries/objets/1/de": "d8",
            "/entries/defauts/0/destin": 2, "/budgets/jalons": { "spent": 0, "total": 0 },
        }),
    );
    assert_values(
        &show("ysolde"),
        json!({
            "/values/mod_force": -1, "/values/mod_agilite": 1, "/values/mod_esprit": 3, "/values/mod_social": 0,
            "/values/tokens_force": 0, "/values/tokens_agilite": 1, "/values/tokens_esprit": 3, "/values/tokens_social": 0,
            "/values/capacites_connues": 8, "/values/main": 2, "/traces/capacites_connues": "Esprit 16 ÷ 2 = 8",
            "/entries/capacites/0/nom": "Boule de feu", "/entries/capacites/0/cout": 12,
            "/entries/capacites/0/cout_reduit": 6, "/entries/capacites/1/cout_reduit": 11, "/entries/capacites/2/cout_reduit": 1,
            "/entries/capacites/0/seuil": 16, "/entries/capacites/1/seuil": 8, "/entries/capacites/2/seuil": 16,
        }),
    );
    assert_values(
        &show("max"),
        json!({
            "/values/total_combat": 4, "/values/total_mouvement": 1, "/values/total_communication": 1, "/values/total_intellect": 0,
            "/values/degats": 0, "/values/protection": 1,
            "/budgets/niveaux": { "spent": 4, "total": 4 }, "/budgets/px": { "spent": 0, "total": 0 },
        }),
    );
}

#[test]
fn show_answers_term_by_term_and_itemises_budgets() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("selene.toml", "[ame]", "equipement = ['Brigandine', 'Targe']\n[ame]");
    let shown = sandbox.run("show selene.toml").succeeds().stdout;
    for line in [
        "Brigandine 14 + Dextérité 3 + Targe 1 = 18",
        "Force −1 + Dextérité 6 + Constitution 3 + Intelligence 1 + Esprit 3",
    ] {
        assert!(shown.contains(line), "{shown}");
    }
}
