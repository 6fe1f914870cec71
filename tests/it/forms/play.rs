//! The web sheet's play view: counters, rolls, and the order of the layout.

use massicot_documents::form::Form;
use massicot_engine::diag::Span;
use massicot_engine::dice::Distribution;
use massicot_engine::formula::{Formula, Value};
use massicot_engine::model::{Derived, Game};
use massicot_engine::rules::Engine;
use serde_json::{Value as Json, json};

use super::in_memory::Folder;
use crate::support::{Sandbox, drive, repository, texts_under};

const GAME: &str = r#"language = "en"
scores.traits = { label = "Traits", default = 1, items = { brawn = "Brawn", wits = "Wits" } }
scores.skills = { label = "Skills", default = 0, min = 0, items = { climb = "Climb", lore = "Lore" } }
scores.luck = { label = "Luck", default = 77, secret = true }
fields.life_left = { label = "Life left", type = "integer", min = 0 }
fields.notes = { label = "Notes", type = "prose" }
tracks.spells = { label = "Spells cast", boxes = "traits.wits" }
derived.life = { label = "Life", formula = "10 + traits.brawn", current = "life_left" }
catalogs.weapons.fields.die = { label = "Die", type = "dice" }
slots.weapons = { label = "Weapons", catalog = "weapons", free = true, derived.damage = { label = "Damage", formula = "explode(entry.die, 1) + traits.brawn" } }

[rolls.test]
label = "Test"
formula = "best(2, (2 + edge)d6) + bonus"
args.bonus = { label = "Bonus", type = "integer", default = 0 }
args.edge = { label = "Edge", type = "integer", default = 0, min = 0 }
picks = { trait = ["traits", "luck"], skill = "skills" }
given.bonus = "trait + skill"
outcomes = { hit = { label = "Clean hit", when = "total >= 10" }, miss = "Miss" }

[sheet]
hide = ["notes"]
pages = [
  { rows = ["name", "skills", "traits", { title = "Health", rows = ["life", "spells"] }, "weapons"] },
]
"#;
const HERO: &str =
    "game = 'harbor'\nname = 'Oda'\nweapons = [{ name = 'Hook', die = 'd8' }]\ntraits.wits = 2\nskills.lore = 3\n";

/// What the page shows when it opens and after each step, and the file that it saves once it is reloaded.
fn play(game: &str, steps: Json) -> (Vec<Json>, toml::Table) {
    let sandbox = Sandbox::new();
    sandbox.write("data/harbor/game.toml", game).write("oda.toml", HERO);
    sandbox.run("sheet oda.toml --html -o sheet.html").succeeds();
    assert!(!sandbox.read("sheet.html").contains("Luck"));
    let outcome = drive("play.js", &json!({ "page": sandbox.path("sheet.html"), "steps": steps }));
    assert_eq!(outcome["faults"], json!([]));
    let seen = outcome["seen"].as_array().unwrap().clone();
    assert!(seen.iter().all(|step| step["width"] == 360), "{seen:?}");
    (seen, outcome["file"].as_str().unwrap().parse().unwrap())
}

#[track_caller]
fn assert_in_order(text: &Json, words: &[&str]) {
    let places: Vec<_> = words.iter().map(|word| text.as_str().unwrap().find(word)).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{words:?} in {text}");
}

#[test]
fn it_opens_on_play_counts_what_she_spends_and_edits_in_a_second_view() {
    let (seen, file) = play(
        GAME,
        json!([
            { "tap": "Life left: one less" },
            { "tap": "Life left: one less" },
            { "tap": "Spells cast 2" },
            { "tap": "Edit" },
            { "tap": "[name='traits.wits']", "text": "3" },
            { "tap": "Play" },
            { "tap": "Spells cast 3" },
        ]),
    );
    assert_eq!(seen[0]["edit"], Json::Null);
    assert_in_order(&seen[0]["play"], &["/ 11", "Lore 3", "Wits 2", "Hook", "Damage d8 + 1"]);
    assert_in_order(&seen[4]["edit"], &["Skills", "Traits", "Health", "Weapons", "Notes"]);
    assert_eq!(json!([seen[5]["play"], seen[5]["keyboard"], seen[5]["value"]]), json!([null, "numeric", "3"]));
    assert_eq!(json!([file["life_left"], file["spells"], file["traits"]]), json!([9, 3, { "wits": 3 }]));
}

#[test]
fn what_a_turn_needs_comes_first_from_any_page_and_a_track_keeps_its_note() {
    let game = GAME
        .replace(", \"weapons\"] },", "] },\n  { rows = [{ show = 'weapons', in_turn = true }] },")
        .replace("\"spells\"]", "{ show = [{ show = 'spells', note = 'Until dawn' }] }]");
    let (seen, _) = play(&game, json!([]));
    assert_in_order(&seen[0]["play"], &["Hook", "Damage d8 + 1", "/ 11", "Until dawn", "Lore 3"]);
}

#[test]
fn of_two_parts_that_show_one_slot_she_gets_the_one_whose_condition_holds() {
    let either = "{ show = 'weapons', when = 'traits.wits < 2' }, { show = 'weapons', when = 'traits.wits >= 2' }] },";
    let (seen, _) = play(&GAME.replace("\"weapons\"] },", either), json!([]));
    assert_eq!(seen[0]["play"].as_str().unwrap().matches("Damage d8 + 1").count(), 1);
}

#[test]
fn her_rolls_are_a_tap_away() {
    let (seen, _) = play(
        GAME,
        json!([
            { "tap": "Damage d8 + 1", "chances": [0.99, 0.3] },
            { "tap": "Lore 3" },
            { "tap": "[role=group] > button:last-child", "chances": [0.0, 0.4] },
            { "tap": "Edge: one more" },
            { "tap": "Roll", "chances": [0.99, 0.0, 0.5] },
        ]),
    );
    assert_in_order(&seen[1]["tray"], &["Hook: Damage", " 12 8+3 d8"]);
    assert_in_order(&seen[2]["tray"], &["Brawn 1 Wits 2", "Lore 3"]);
    assert_in_order(&seen[3]["tray"], &[" 9 Miss", "2d6 + 5"]);
    assert!(!seen[4]["tray"].as_str().unwrap().contains("Miss"));
    assert_in_order(&seen[5]["tray"], &[" 15 Clean hit"]);
}

/// The page's files share one scope, in which a second function of a name replaces the first without a word.
#[test]
fn the_pages_script_declares_each_name_once() {
    let files = ["form", "web"].map(|folder| texts_under(&repository(&format!("crates/documents/src/{folder}")), "js"));
    let declared = files
        .iter()
        .flat_map(|code| code.lines())
        .filter_map(|line| line.strip_prefix("function ").or(line.strip_prefix("var ")));
    let mut names: Vec<&str> = declared.filter_map(|rest| rest.split(['(', ' ']).next()).collect();
    names.sort_unstable();
    let twice: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).collect();
    assert!(names.contains(&"calculate") && twice.is_empty(), "{twice:?}");
}

#[test]
fn a_wrong_pick_is_an_error_at_its_line() {
    for (right, wrong, message) in [
        ("skill = \"skills\"", "skill = \"skils\"", "did you mean “skills”?"),
        ("given.bonus", "given.bonsu", "did you mean “bonus”?"),
        ("trait + skill", "trait", "takes no \"skill\""),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("data/harbor/game.toml", GAME.replace(right, wrong));
        sandbox.run("check harbor").fails_with(message).says("game.toml:1");
    }
}

/// Throws the first derived value in each way that three dice of up to twelve faces can fall, and counts each total.
const EVERY_THROW: &str = "(function () {
    var dice = derivedValue({ game: sheet.game, character: sheet.character, known: {} }, 0), counts = {};
    for (var way = 0; way < 1728; way++) {
        var left = way * 12;
        var total = thrown(dice, function () { left = Math.floor(left / 12); return (left % 12 + 0.5) / 12; }).total;
        counts[total.n / total.d] = (counts[total.n / total.d] || 0) + 1;
    }
    return counts;
})()";

#[test]
fn the_page_throws_dice_with_the_engines_odds() {
    let loaded =
        Folder::with_game("scores.x.default = 3").write("c.toml", "jeu = 'essai'\nnom = 'Oda'").character("c.toml");
    for text in [
        "best(2, blank(d4 + 2d6, 1)) + x",
        "worst(1, 2d12) - 1dF",
        "floor(1.5 * explode(d4, 2))",
        "sum(if d == 1 then -1 else 1 for d in 3d6 if d == 1 or d >= 5)",
    ] {
        let mut game = Game::clone(&loaded.game);
        game.derived
            .insert("thrown", Derived { formula: Formula::parse(text, &Span::default()), ..Derived::default() });
        let Ok(Value::Dice(dice)) = Engine::new(&game, Some(&loaded.character)).derived(0) else { panic!("{text}") };
        let exact = Distribution::of(&dice).unwrap();
        let ways = |chance: String| {
            let (above, below) = chance.split_once('/').unwrap();
            1728 * above.parse::<u64>().unwrap() / below.parse::<u64>().unwrap()
        };
        let expected: Json =
            exact.chances().map(|(total, chance)| (total.to_json().to_string(), ways(chance.to_string()))).collect();
        let throwing = [include_str!("../../../crates/documents/src/web/throw.js")];
        let script = Form::new(&game, &loaded.character).script(&[], &throwing, Json::Null, EVERY_THROW);
        assert_eq!(drive("script.js", &json!({ "script": script })), expected, "{text}");
    }
}
