//! Exact odds and seeded throws.

use std::collections::BTreeMap;

use massicot_engine::diag::{Diagnostic, Span, Spanned};
use massicot_engine::dice::{Distribution, Random, Throw};
use massicot_engine::formula::Dice;
use massicot_engine::rules::Engine;
use num_rational::Ratio;
use num_traits::ToPrimitive;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value as Json, json};

use crate::support::{Folder, Said};

/// The dice of a game's roll that has this formula.
fn dice(formula: &str) -> Result<Dice, Diagnostic> {
    let game = Folder::with_game(&format!("rolls.r.formula = \"{formula}\"")).game("essai");
    let engine = Engine::new(&game, None);
    Ok(engine.attempt_at(&Spanned::new("r".into(), &Span::default()), &[])?.dice)
}

fn odds(formula: &str) -> Json {
    let distribution = Distribution::of(&dice(formula).unwrap()).unwrap();
    let pmf: Json = distribution.chances().map(|(total, chance)| (total.to_ascii(), chance.to_string())).collect();
    json!({ "mean": distribution.mean().to_string(), "pmf": pmf })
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
        prop_assert_eq!(odds(&formula), json!({ "mean": mean, "pmf": pmf }), "{}", formula);
    }
}

#[test]
fn a_pool_too_large_to_enumerate_has_exact_odds() {
    let odds = odds("best(10, 30d6)");
    assert_eq!(odds["pmf"]["10"], format!("1/{}", 6_u128.pow(30)));
    assert_eq!(odds["pmf"].as_object().unwrap().len(), 51);
}

#[test]
fn an_absurd_pool_is_refused_with_its_limit() {
    for (formula, limit) in [
        ("5000d6", "limit of 300 dice"),
        ("50d1000", "limit of 20000 possible totals"),
        ("2d9000", "limit of 5000000 steps"),
    ] {
        Said(Distribution::of(&dice(formula).unwrap()).err().unwrap().into()).fails_with(limit);
    }
    let thrown = Throw::new(&dice("5000d6").unwrap(), &mut Random::new(1));
    Said(thrown.err().unwrap().into()).fails_with("limit of 300 dice");
    Said(dice("explode(d6, 1000)").unwrap_err().into()).fails_with("from 0 to 20 times");
}

#[test]
fn throws_come_up_as_often_as_the_odds_say() {
    let (dice, mut random) = (dice("best(2, explode(blank(d4 + d4 + d6, 1), 1)) - dF").unwrap(), Random::new(1));
    let totals: Vec<_> = (0..2000).map(|_| Throw::new(&dice, &mut random).unwrap().total).collect();
    for (total, chance) in Distribution::of(&dice).unwrap().chances() {
        let expected = 2000.0 * chance.to_f64().unwrap();
        let seen = totals.iter().filter(|thrown| **thrown == total).count() as f64;
        assert!((seen - expected).abs() <= 4.0 * expected.sqrt() + 1.0, "{total:?}: {seen} for {expected}");
    }
}

#[test]
fn a_faulty_table_of_odds_is_an_error_at_its_line() {
    let folder = Folder::with_game("rolls.r.formula = 'd6'");
    let table = "[odds.t]\nlabel = 'T'\nroll = 'r'\nrows = { arg = 'target', values = [1] }\ncolumns = { arg = 'bonus', values = [1] }";
    folder.write("data/essai/parts/odds.toml", table);
    folder.check_game("essai").fails_with("takes no \"bonus\"").says("odds.toml:5:");
}
