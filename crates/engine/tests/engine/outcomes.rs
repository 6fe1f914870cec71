//! Counted faces, named outcomes and rolls on tables, against a walk through every throw.

use std::collections::BTreeMap;

use massicot_engine::diag::{Diagnostic, Report, Span, Spanned};
use massicot_engine::dice::{Random, Throw};
use massicot_engine::locale::Locale;
use massicot_engine::rules::{Attempt, Engine, Style, verify_rolls};
use num_rational::Ratio;

use crate::support::{Folder, Said};

const ACTION: &str = r#"
[rolls.r]
formula = "if pool == 0 then worst(1, 2d6) else best(1, (pool)d6)"
args.pool = { label = "Dice", type = "integer", default = 1, min = 0 }
[rolls.r.outcomes]
critical = { when = "pool > 0 and count(f for f in faces if f == 6) >= 2" }
success = { when = "total == 6" }
partial = { when = "total >= 4" }
failure = "Failure"
[odds.all]
label = "Odds"
roll = "r"
rows = { arg = "pool", values = [0, 1, 2, 3, 4, 5] }
columns = { arg = "outcome" }
"#;

fn with_attempt<T>(rules: &str, key: &str, read: impl FnOnce(&Attempt) -> T) -> Result<T, Diagnostic> {
    let game = Folder::with_game(rules).game("essai");
    let engine = Engine::new(&game, None);
    Ok(read(&engine.attempt_at(&Spanned::new(key.into(), &Span::default()), &[])?))
}

fn outcome_chances(rules: &str, key: &str) -> Result<Vec<String>, Diagnostic> {
    let chances = with_attempt(rules, key, |attempt| attempt.outcome_chances(&attempt.distribution()?))??;
    Ok(chances.iter().map(ToString::to_string).collect())
}

/// Every ordered throw of dice that have these numbers of sides.
fn throws(sides: &[i64]) -> Vec<Vec<i64>> {
    let with_die = |throws: Vec<Vec<i64>>, sides: &i64| {
        throws.iter().flat_map(|throw| (1..=*sides).map(move |face| [&throw[..], &[face]].concat())).collect()
    };
    sides.iter().fold(vec![Vec::new()], with_die)
}

/// The share of all throws that `judge` gives each result.
fn shares(sides: &[i64], judge: impl Fn(&[i64]) -> i64) -> BTreeMap<i64, String> {
    let (all, mut counts) = (throws(sides), BTreeMap::<i64, usize>::new());
    all.iter().for_each(|throw| *counts.entry(judge(throw)).or_default() += 1);
    counts.into_iter().map(|(result, count)| (result, Ratio::new(count, all.len()).to_string())).collect()
}

fn count(faces: &[i64], least: i64) -> i64 {
    faces.iter().filter(|face| **face >= least).count() as i64
}

/// The faces that show when each pair of throws is one die, thrown again on its highest face.
fn exploded(pairs: &[i64], top: i64) -> Vec<i64> {
    pairs.chunks(2).flat_map(|pair| pair[..1 + usize::from(pair[0] == top)].to_vec()).collect()
}

#[test]
fn counted_faces_have_the_odds_of_every_throw() {
    type Judge = fn(&[i64]) -> i64;
    let cases: [(&str, &str, &[i64], Judge); 5] = [
        ("count(d for d in 3d6 if d == 6)", "3d6 [6]", &[6; 3], |faces| count(faces, 6)),
        ("count(d for d in d8 + 2d4 if d >= 4) + 1", "(d8 + 2d4) [4–8] + 1", &[8, 4, 4], |faces| count(faces, 4) + 1),
        (
            "sum(if d == 1 then -1 else 1 for d in 4d10 if d == 1 or d >= 8)",
            "4d10 [1 → −1, 8–10]",
            &[10; 4],
            |faces| count(faces, 8) - (4 - count(faces, 2)),
        ),
        ("count(d for d in explode(3d4, 1) if d >= 3)", "3d4 [3–4]", &[4; 6], |faces| count(&exploded(faces, 4), 3)),
        (
            "count(d for d in 2d6 if d > 4) - count(d for d in 2d6 if d > 3)",
            "2d6 [5–6] − 2d6 [4–6]",
            &[6; 4],
            |faces| count(&faces[..2], 5) - count(&faces[2..], 4),
        ),
    ];
    for (formula, printed, sides, judge) in cases {
        let check = |attempt: &Attempt| {
            let distribution = attempt.distribution().unwrap();
            let chances =
                distribution.chances().map(|(total, chance)| (total.as_integer().unwrap(), chance.to_string()));
            assert_eq!(chances.collect::<BTreeMap<_, _>>(), shares(sides, judge), "{formula}");
            assert_eq!(attempt.dice.text(Locale::french()), printed);
        };
        with_attempt(&format!("rolls.r.formula = '{formula}'"), "r", check).unwrap();
    }
}

#[test]
fn a_table_of_outcomes_has_the_odds_of_every_throw() {
    let game = Folder::with_game(ACTION).game("essai");
    let engine = Engine::new(&game, None);
    for (pool, row) in engine.grid(&game.odds[0]).unwrap().cells.iter().enumerate() {
        let judge = |faces: &[i64]| match if pool == 0 { faces.iter().min() } else { faces.iter().max() } {
            Some(6) if pool > 0 && count(faces, 6) >= 2 => 0,
            Some(6) => 1,
            Some(4 | 5) => 2,
            _ => 3,
        };
        let found = (0..).zip(row.iter().map(ToString::to_string)).filter(|(_, chance)| chance != "0");
        assert_eq!(
            found.collect::<BTreeMap<_, _>>(),
            shares(&vec![6; if pool == 0 { 2 } else { pool }], judge),
            "{pool}"
        );
    }
}

#[test]
fn outcomes_read_the_faces_of_mixed_and_exploding_dice() {
    let rules = "rolls.r.formula = 'best(1, explode(2d4, 1)) - d3 + d4'
        rolls.r.outcomes = { ones.when = 'count(f for f in faces if f == 1) >= 2', high.when = 'total + first(faces) > 8', low = 'Low' }";
    let judge = |throw: &[i64]| {
        let best = throw[..4].chunks(2).map(|pair| exploded(pair, 4).iter().sum::<i64>()).max().unwrap();
        let faces = [exploded(&throw[..4], 4), throw[4..].to_vec()].concat();
        match faces.iter().filter(|face| **face == 1).count() {
            2.. => 0,
            _ if best - throw[4] + throw[5] + faces.iter().max().unwrap() > 8 => 1,
            _ => 2,
        }
    };
    assert_eq!(outcome_chances(rules, "r").unwrap(), Vec::from_iter(shares(&[4, 4, 4, 4, 3, 4], judge).into_values()));
    let large = outcome_chances(&rules.replace("2d4", "40d20"), "r");
    assert_eq!(large.unwrap_err().code(), "too-many-throws");
}

#[test]
fn a_throw_has_the_outcome_of_its_faces() {
    let check = |attempt: &Attempt| {
        for seed in 0..200 {
            let throw = Throw::new(&attempt.dice, &mut Random::new(seed)).unwrap();
            let expected = match throw.faces()[..] {
                [6, 6, _] => 0,
                [6, ..] => 1,
                [4 | 5, ..] => 2,
                _ => 3,
            };
            assert_eq!(attempt.outcome_of(&throw).unwrap(), expected);
        }
    };
    with_attempt(&ACTION.replace("default = 1", "default = 3"), "r", check).unwrap();
}

#[test]
fn any_table_of_ranges_can_be_rolled_on() {
    let rules = r#"
        tables.weather.rows = { "1-3" = "Fair", 4 = "Rain", "5-6" = "Fog" }
        tables.reactions = { dice = "2d6", rows = { 2 = "Hostile", "3-8" = "Wary", "9+" = "Kind" } }
        tables.vague.rows = { "2-7" = "Low", "8-12" = "High" }
        rolls.parley = { formula = "2d6 + 1", table = "reactions" }
    "#;
    assert_eq!(outcome_chances(rules, "weather").unwrap(), ["1/2", "1/6", "1/3"]);
    assert_eq!(outcome_chances(rules, "reactions").unwrap(), ["1/36", "25/36", "5/18"]);
    assert_eq!(outcome_chances(rules, "parley").unwrap(), ["0", "7/12", "5/12"]);
    assert_eq!(outcome_chances(rules, "vague").unwrap_err().code(), "table-without-dice");
}

#[test]
fn a_roll_that_cannot_be_thrown_is_found_beforehand() {
    for (rules, message) in [
        ("rolls.r.formula = 'max(d for d in 3d6)'", "yet to be thrown"),
        (
            "rolls.r = { formula = 'count(d for d in best(2, (n)d6 + 2d6) if d > 4)', args.n.type = 'integer' }",
            "the formula needs",
        ),
        ("rolls.r = { formula = 'd6', outcomes.high.when = 'total > 3' }", "no outcome of the roll"),
        ("tables.t = { dice = '2d6', rows = { '2-6' = 'Low', '8-12' = 'High' } }", "has no row 7"),
    ] {
        let mut report = Report::default();
        verify_rolls(&Folder::with_game(rules).game("essai"), &mut report);
        Said(report).says(message).says("game.toml:1:");
    }
}

#[test]
fn a_named_count_of_dice_is_printed_in_brackets() {
    let game = Folder::with_game("scores.pool.label = 'Dice'\nderived.action = '(pool)d6 + 2d8'").game("essai");
    assert_eq!(Engine::new(&game, None).explain(&game.derived[0].formula, &Vec::new(), Style::Names), "(Dice)d6 + 2d8");
}
