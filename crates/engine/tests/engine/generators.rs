//! Random entries and characters.

use std::collections::HashSet;

use massicot_engine::diag::{Report, Span, Spanned};
use massicot_engine::formula::Value;
use massicot_engine::generate::{Generated, GeneratorCall};
use massicot_engine::model::{Character, Game};
use massicot_engine::number::Number;
use massicot_engine::rules::{Engine, verify_character};
use serde_json::Value as Json;

use crate::support::{Folder, Said};

/// Nothing in it guides a generator.
const UNGUIDED: &str = r#"
[scores.stats]
min = 1
max = 6
items = { a = "A", b = "B", c = "C", d = "D" }
[scores.luck]
min = 2
max = 9
[fields.clan]
values = ["Nord", "Sud"]
required = true
[fields.motto]
required = true
[catalogs.powers.fields]
price = { type = "integer", default = 2 }
[catalogs.ties]
[slots.powers]
catalog = "powers"
min = 1
[slots.ties]
catalog = "ties"
free = true
min = 2
[budgets.points]
total = 19
costs.all = "sum(s for s in stats) + sum(p.price for p in powers)"
[checks.gap]
rule = "stats.a >= stats.b + 3"
message = "A must lead."
[checks.south]
rule = "clan != 'Sud' or luck == 9"
message = "Southerners are lucky."
"#;

const WEIGHTED: &str = r#"
[catalogs.finds.fields]
kind = {}
size = { type = "integer" }
[tables.kinds.rows]
stone = { weight = 7 }
coin = { weight = 2 }
gem = {}
[generators.find]
catalog = "finds"
[generators.find.steps]
nom = "Find"
kind = { from = "tables.kinds" }
size = { value = "2d6" }
"#;

fn generate(game: &mut Game, what: &str, count: usize) -> Result<Generated, Said> {
    let (what, mut report) = (&Spanned::new(what.into(), &Span::default()), Report::default());
    GeneratorCall { what, count, seed: 5, fixed: &[] }.run(game, &mut report).ok_or(Said(report))
}

/// The value of `key` in each of so many finds.
fn finds(folder: &Folder, game: &str, key: &str, count: usize) -> Result<Vec<Json>, Said> {
    let mut game = Game::clone(&folder.game(game));
    generate(&mut game, "find", count)?;
    Ok(game.catalogs[0].entries.values().map(|find| find.values.get(key).unwrap().to_json(&game.locale)).collect())
}

/// So many characters, of whom the rules have nothing to say.
fn characters(game: &mut Game, count: usize) -> Vec<Character> {
    let Ok(Generated::Characters(characters)) = generate(game, "character", count) else { panic!("no character") };
    let mut report = Report::default();
    characters.iter().for_each(|character| verify_character(&Engine::new(game, Some(character)), &mut report));
    Said(report).is_silent();
    characters
}

#[test]
fn frequencies_match_the_weights_which_a_campaign_extends() {
    let folder = Folder::with_game(WEIGHTED);
    folder.write("data/suite/game.toml", "extends = 'essai'\n[tables.kinds.rows]\nstone.weight = 0\nbone.weight = 7");
    for (game, weights) in [("essai", [7.0, 2.0, 1.0, 0.0]), ("suite", [0.0, 2.0, 1.0, 7.0])] {
        let kinds = finds(&folder, game, "kind", 2000).ok().unwrap();
        for (kind, weight) in ["stone", "coin", "gem", "bone"].into_iter().zip(weights) {
            let (seen, expected) = (kinds.iter().filter(|found| *found == kind).count() as f64, 200.0_f64 * weight);
            assert!((seen - expected).abs() <= 3.0 * expected.sqrt(), "{kind}: {seen} for {expected}");
        }
    }
}

#[test]
fn constraints_are_met_or_are_an_error() {
    let folder =
        Folder::with_game(&WEIGHTED.replace("catalog = \"finds\"", "catalog = 'finds'\nrequires = 'size > 10'"));
    let sizes = finds(&folder, "essai", "size", 50).ok().unwrap();
    assert!(sizes.len() == 50 && sizes.iter().all(|size| size.as_i64() > Some(10)));
    folder.edit("data/essai/game.toml", "> 10", "> 12");
    finds(&folder, "essai", "size", 1).unwrap_err().fails_with("no valid result").says("size > 12");
}

#[test]
fn a_misspelt_step_is_an_error_at_its_line() {
    let folder = Folder::with_game(&WEIGHTED.replace("size = { value", "sise = { value"));
    folder.check_game("essai").fails_with("fills no key").says("size").says("game.toml:14:");
}

#[test]
fn a_game_with_no_hints_gets_valid_and_varied_characters() {
    let folder = Folder::with_game(UNGUIDED);
    folder.write(
        "data/essai/powers.toml",
        "powers = [{ nom = 'Vol', requiert = 'stats.c >= 3' }, { nom = 'Feu', price = 3 }]",
    );
    let stats = |character: &Character| {
        ["a", "b", "c", "d"]
            .map(|key| character.values.get(&format!("stats.{key}")).and_then(|stat| Value::as_number(stat)))
    };
    let party = characters(&mut Game::clone(&folder.game("essai")), 30);
    assert!(party.iter().map(stats).collect::<HashSet<_>>().len() >= 10);
}

#[test]
fn a_campaigns_budget_is_spent() {
    let folder = Folder::with_watch();
    folder.write("data/riche/game.toml", "extends = 'guet'\noptions.points = 6");
    let mut game = Game::clone(&folder.game("riche"));
    let party = characters(&mut game, 1);
    assert_eq!(Engine::new(&game, Some(&party[0])).account(0).unwrap().spent, Some(Number::from(6)));
}
