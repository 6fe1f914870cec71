//! `odds` and `roll`.

use serde_json::{Value as Json, json};

use crate::support::{Sandbox, repository};

/// A sandbox with the game `g`, whose roll `r` has this formula.
fn with_roll(formula: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/g/game.toml", format!("[rolls.r]\nformula = \"{formula}\"\n"));
    sandbox
}

#[test]
fn the_shipped_rolls_have_the_reference_odds() {
    let cases: Vec<Json> =
        serde_json::from_slice(&std::fs::read(repository("tests/fixtures/odds.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 20);
    for case in cases {
        let arguments = case["args"].as_object().unwrap().iter().map(|(key, value)| format!(" {key}={value}"));
        let line = format!("odds {} {} --json{}", case["game"], case["roll"], arguments.collect::<String>());
        let odds = Sandbox::new().run(&line.replace('"', "")).succeeds().json();
        assert_eq!(odds, json!({ "mean": case["mean"], "pmf": case["pmf"] }), "{line}");
    }
}

#[test]
fn the_chart_gives_each_total_its_bar_and_the_chance_follows_house_rules() {
    let sandbox = Sandbox::new();
    let chart = sandbox.run("odds cortex jet target=7 --lang fr").succeeds().stdout;
    assert!(chart.contains(&format!("      6     13,89 %     66,67 %  {}\n", "█".repeat(40))), "{chart}");
    assert!(chart.ends_with("Moyenne : 6,67\nRéussite contre 7 : 41,67 %\n"), "{chart}");
    sandbox.write("data/maison/game.toml", "extends = \"cortex\"\n[options]\negalite_reussit = true\n");
    assert_eq!(sandbox.run("odds maison jet target=tables.difficultes.facile.cible --json").json()["chance"], "19/36");
}

#[test]
fn wrong_arguments_are_explained() {
    let sandbox = Sandbox::new();
    sandbox.run("odds aubaine jett").fails_with("jet");
    sandbox.run("odds aubaine jet avantage=1").fails_with("avantages");
    sandbox.run("odds aubaine jet bonus=deux").fails_with("value of \"bonus\"");
    sandbox.run("odds aubaine jet bonus=1 bonus=2").fails_with("bonus");
    sandbox.run("roll totem valeur_brute avantages=-1").fails_with("minimum");
    assert_eq!(sandbox.run("odds aubaine jet 3").status, 2);
}

#[test]
fn a_throw_shows_its_dice_and_repeats_with_its_seed() {
    let sandbox = Sandbox::new();
    let line = "roll aubaine jet bonus=5 avantages=2 target=20";
    assert_eq!(
        sandbox.run(&format!("{line} --seed 7")).stdout,
        "Jet: les 2 meilleurs de (4d12) + 5\nKept: d12 [9], d12 [9]\nDropped: d12 [2], d12 [3]\nTotal: 23\nSuccess against 20\nSeed: 7\n"
    );
    let free = sandbox.run(line).succeeds().stdout;
    let seed = free.trim().rsplit(' ').next().unwrap();
    assert_eq!(sandbox.run(&format!("{line} --seed {seed}")).stdout, free);
}

#[test]
fn check_computes_the_tables_of_odds() {
    let sandbox = with_roll("d6");
    let table = "[odds.t]\nlabel = \"T\"\nroll = \"r\"\nrows = { arg = \"target\", values = [1] }\ncolumns = { arg = \"bonus\", values = [1] }";
    sandbox.write("data/g/parts/odds.toml", table).run("check g").fails_with("takes no \"bonus\"");
}
