//! `odds` and `roll`.

use std::collections::BTreeMap;

use num_rational::Ratio;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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

/// Every sequence of throws of one die, by what it is worth. One that stops early is listed as often as it could have gone on.
fn throws(faces: &[i64], blank: i64, explosions: u32) -> Vec<i64> {
    let rest = if explosions == 0 { vec![0] } else { throws(faces, blank, explosions - 1) };
    let worth = |face: i64, more: &i64| {
        (if face == blank { 0 } else { face }) + if Some(&face) == faces.last() { *more } else { 0 }
    };
    faces.iter().flat_map(|face| rest.iter().map(move |more| worth(*face, more))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn odds_equal_a_walk_through_every_throw(
        sizes in prop::collection::vec(0..=6_i64, 1..=5),
        (kept, is_best) in (0..=5_usize, any::<bool>()),
        (blank, explodes) in (0..=4_i64, any::<bool>()),
        (halves, bonus) in (-3..=5_i64, -2..=2_i64),
    ) {
        let explosions = u32::from(explodes && sizes.len() <= 3);
        let mut hands = vec![Vec::new()];
        for size in &sizes {
            let faces: Vec<i64> = if *size == 0 { vec![-1, 0, 1] } else { (1..=*size).collect() };
            let worths = throws(&faces, blank, explosions);
            hands = hands.iter().flat_map(|hand| worths.iter().map(move |worth| [&hand[..], &[*worth]].concat())).collect();
        }
        let mut ways: BTreeMap<i64, i64> = BTreeMap::new();
        for hand in &mut hands {
            hand.sort_by_key(|worth| if is_best { -worth } else { *worth });
            for other in 1..=3 {
                *ways.entry((halves * hand.iter().take(kept).sum::<i64>()).div_euclid(2) + bonus - other).or_default() += 1;
            }
        }
        let all = 3 * hands.len() as i64;
        let pmf: BTreeMap<_, _> = ways.iter().map(|(total, ways)| (total.to_string(), Ratio::new(*ways, all).to_string())).collect();
        let mean = Ratio::new(ways.iter().map(|(total, ways)| total * ways).sum(), all).to_string();

        let pool: Vec<String> = sizes.iter().map(|size| if *size == 0 { "dF".into() } else { format!("d{size}") }).collect();
        let pool = format!("explode(blank({}, {blank}), {explosions})", pool.join(" + "));
        let formula = format!("floor({}({kept}, {pool}) * {halves} / 2) + {bonus} - d3", if is_best { "best" } else { "worst" });
        prop_assert_eq!(with_roll(&formula).run("odds g r --json").succeeds().json(), json!({ "mean": mean, "pmf": pmf }), "{}", formula);
    }
}

#[test]
fn a_pool_too_large_to_enumerate_has_exact_odds() {
    let odds = with_roll("best(10, 30d6)").run("odds g r --json").succeeds().json();
    assert_eq!(odds["pmf"]["10"], format!("1/{}", 6_u128.pow(30)));
    assert_eq!(odds["pmf"].as_object().unwrap().len(), 51);
}

#[test]
fn an_absurd_pool_is_refused_with_its_limit() {
    with_roll("5000d6").run("odds g r").fails_with("limit of 300 dice");
    with_roll("5000d6").run("roll g r").fails_with("limit of 300 dice");
    with_roll("50d1000").run("odds g r").fails_with("limit of 20000 possible totals");
    with_roll("2d9000").run("odds g r").fails_with("limit of 5000000 steps");
    with_roll("explode(d6, 1000)").run("odds g r").fails_with("from 0 to 20 times");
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
fn throws_come_up_as_often_as_the_odds_say() {
    let formula = "best(2, explode(blank(d4 + d4 + d6, 1), 1)) - dF";
    let sandbox = with_roll(formula);
    let odds = sandbox.run("odds g r --json").json();
    let generator = format!(
        "[catalogs.c.fields.n]\ntype = \"integer\"\n[generators.t]\ncatalog = \"c\"\nsteps = {{ nom = \"x\", n.value = \"{formula}\" }}"
    );
    let thrown =
        sandbox.write("data/g/parts/t.toml", generator).run("generate g t --count 2000 --seed 1").succeeds().stdout;
    for (total, chance) in odds["pmf"].as_object().unwrap() {
        let chance: Ratio<i64> = chance.as_str().unwrap().parse().unwrap();
        let expected = 2000.0 * *chance.numer() as f64 / *chance.denom() as f64;
        let seen = thrown.matches(&format!("n = {total}\n")).count() as f64;
        assert!((seen - expected).abs() <= 4.0 * expected.sqrt() + 1.0, "{total}: {seen} for {expected}");
    }
}

#[test]
fn a_faulty_table_of_odds_is_an_error_at_its_line() {
    let sandbox = with_roll("d6");
    let table = "[odds.t]\nlabel = \"T\"\nroll = \"r\"\nrows = { arg = \"target\", values = [1] }\ncolumns = { arg = \"bonus\", values = [1] }";
    sandbox.write("data/g/parts/odds.toml", table).run("check g").fails_with("takes no \"bonus\"").says("odds.toml:5:");
}
