//! Bounds, budgets, slots, effects and checks, on a file that keeps each and on one that breaks it.

use massicot_engine::rules::Engine;
use serde_json::json;

use crate::support::{ALIX, Folder};

/// A folder whose c.toml is a character of the small game, with these lines.
fn character(lines: &str) -> Folder {
    let folder = Folder::with_watch();
    folder.write("c.toml", format!("jeu = 'guet'\nnom = 'Oda'\n{lines}"));
    folder
}

/// `{}` in `lines` stands for a value that keeps the rule, then for one that breaks it.
#[track_caller]
fn assert_rule(lines: &str, [keeps, breaks]: [&str; 2], severity: &str, code: &str, message: &str) {
    let said = |value| character(&lines.replace("{}", value)).check_character("c.toml");
    assert!(said(keeps).succeeds().json().iter().all(|found| found["message"] != message), "{lines}");
    let all = said(breaks).json();
    let found = all.iter().find(|found| found["message"] == message).unwrap_or_else(|| panic!("{lines}\n{all:#?}"));
    assert_eq!([&found["severity"], &found["code"]], [severity, code]);
    assert!(found["line"].is_u64() && found["hint"].is_string(), "{found}");
}

#[test]
fn a_value_keeps_to_its_bounds_some_of_which_play_lifts() {
    for (lines, values, code, message) in [
        ("traits.force = {}", ["-1", "-2"], "below-minimum", "Force: −2 is under the minimum of −1"),
        (
            "en_jeu = {}\ntraits.force = 4",
            ["true", "false"],
            "above-creation-cap",
            "Force: +4 is over the maximum of +3 at creation",
        ),
        (
            "en_jeu = true\ngains.points = 9\ntraits.force = {}",
            ["5", "6"],
            "above-maximum",
            "Force: +6 is over the maximum of +5",
        ),
        ("peur = {}", ["2", "3"], "above-maximum", "Peur: 3 is over the maximum of 2"),
        (
            "sac = [{ nom = 'Dague', prix = {} }]",
            ["9", "10"],
            "above-maximum",
            "Prix (Dague): 10 is over the maximum of 9",
        ),
    ] {
        assert_rule(lines, values, "error", code, message);
    }
}

#[test]
fn overspending_is_an_error_that_shows_its_sum_and_points_left_a_warning_until_play() {
    let overspent = "Points: 5 spent out of 4 (Force 3 + Ruse 2 = 5)";
    assert_rule("traits = { force = 3, ruse = {} }", ["1", "2"], "error", "overspent", overspent);
    assert_rule(
        "en_jeu = {}\ntraits.force = 3",
        ["true", "false"],
        "warning",
        "unspent",
        "Points: 3 spent out of 4, 1 left",
    );
    character("gains.gloire = 9\ntraits = { force = 3, ruse = 1 }").check_character("c.toml").is_silent();
}

#[test]
fn a_slot_takes_what_it_declares() {
    for (lines, values, code, message) in [
        (
            "objets = ['Dague', 'Écu', 'Cuir'{}]",
            ["", ", { nom = 'Cor', prix = 0 }"],
            "too-many-entries",
            "Objets: 4, where the most is 3",
        ),
        ("{} = ['Dague', 'Dague']", ["sac", "objets"], "held-twice", "“Dague” stands twice in “Objets”"),
        ("fetiche = ['Dague'{}]", ["", ", 'Écu'"], "one-entry-only", "“Fétiche” takes one entry only"),
        ("fetiche = '{}'", ["Dague", "Cuir"], "not-accepted", "“Cuir” doesn’t belong in “Fétiche”"),
        ("objets = ['Dague']\nen_main = ['{}']", ["Dague", "Écu"], "not-held", "“Écu” is not among “Objets”"),
        ("{} = ['Plates']", ["sac", "objets"], "unmet-requirement", "“Plates” requires Force ≥ 3"),
    ] {
        assert_rule(lines, values, "error", code, message);
    }
}

#[test]
fn a_games_own_check_gives_its_own_message() {
    let message = "Oda a 3 en Force, et ne réfléchit pas.";
    assert_rule("traits = { force = 3, ruse = {} }", ["0", "-1"], "error", "check.prudence", message);
}

#[test]
fn effects_replace_then_add_and_explain_themselves_but_not_from_a_bag() {
    let shown = |lines: &str| character(&format!("traits.ruse = 2\n{lines}")).show("c.toml");
    let worn = shown("objets = ['Écu', 'Cuir']");
    assert_eq!(json!([worn["values"]["garde"], worn["traces"]["garde"]]), json!([15, "Cuir 12 + Ruse 2 + Écu 1 = 15"]));
    assert_eq!(shown("sac = ['Écu', 'Cuir']")["values"]["garde"], 12);
    let message = "“Cuir” and “Plates” both replace the formula of Garde";
    assert_rule("traits.force = 3\nobjets = ['Cuir'{}]", ["", ", 'Plates'"], "error", "two-bases", message);
}

#[test]
fn a_waiver_needs_a_reason_and_a_broken_rule() {
    let folder = Folder::with_watch();
    let check = |old: &str, new: &str| folder.edit(ALIX, old, new).check_character(ALIX);
    check("ruse = 1", "ruse = 2").fails_with("under [waivers], \"points\" = \"the reason\"");
    check("[traits]", "[derogations]\npoints = ''\n[traits]").fails_with("the waiver “points” gives no reason");
    check("points = ''", "points = 'Élevée par les loups'").is_silent();
    check("ruse = 2", "ruse = 1").succeeds().says("the waiver “points” is not needed");
}

#[test]
fn a_chain_of_values_has_one_limit_in_any_order() {
    for (length, is_reversed) in [(50, false), (50, true), (51, false), (51, true)] {
        let mut lines: Vec<String> = (1..length).map(|at| format!("derived.v{at} = 'v{} + 1'", at - 1)).collect();
        lines.insert(0, "derived.v0 = '1'".into());
        if is_reversed {
            lines.reverse();
        }
        let folder = Folder::with_game(&lines.join("\n"));
        let said = folder.write("al.toml", "jeu = 'essai'\nnom = 'Al'").check_character("al.toml");
        match length {
            50 => assert_eq!(folder.show("al.toml")["values"]["v49"], 50),
            _ => _ = said.fails_with("more than 50 values depend on one another").says("game.toml:"),
        }
    }
}

#[test]
fn a_chain_made_of_a_characters_own_effects_has_the_same_limit_in_any_order() {
    for (length, is_reversed) in [(50, false), (50, true), (51, false), (51, true)] {
        let mut values: Vec<String> = (0..length).map(|at| format!("derived.v{at} = '1'\n")).collect();
        if is_reversed {
            values.reverse();
        }
        let rules =
            values.concat() + "catalogs.gifts.label = 'Gifts'\nslots.gifts = { catalog = 'gifts', free = true }";
        let effects: String = (1..length).map(|at| format!("effects.v{at} = 'v{}'\n", at - 1)).collect();
        let folder = Folder::with_game(&rules);
        folder.write("c.toml", format!("game = 'essai'\nname = 'Oda'\n[[gifts]]\nname = 'Chain'\n{effects}"));
        if length == 50 {
            assert_eq!(folder.show("c.toml")["values"]["v49"], 50);
        } else {
            folder.check_character("c.toml").fails_with("more than 50 values depend on one another");
        }
    }
}

#[test]
fn a_text_with_no_holder_gives_no_number_that_depends_on_one() {
    let folder = Folder::with_game(
        "language = 'en'
        scores.level = { label = 'Level', default = 1 }
        derived.ranks = { label = 'Ranks', formula = 'count(n for n in [1, 5, 9] if n <= level)' }
        catalogs.gifts.fields.text = { type = 'prose', formulas = true }
        slots.gifts = { label = 'Gifts', catalog = 'gifts' }",
    );
    let text = "{{ ranks }}; {{ if 'Luck' in gifts then 2 else 1 }}; {{ count(n for n in [1, 5] if n > 2) }}";
    folder.write("data/essai/gifts.toml", format!("[[gifts]]\nname = 'Luck'\ntext = \"{text}\""));
    let game = folder.game("essai");
    let engine = Engine::new(&game, None);
    let printed = engine.filled_field_of(&engine.listed(0, 0), "text", &game.catalogs[0].fields[0]).unwrap();
    assert_eq!(printed.text(&game.locale), "Ranks; 2 if Luck in Gifts, otherwise 1; 1");
}

#[test]
fn the_lowest_and_the_highest_are_explained_in_words() {
    for (formula, trace) in [
        ("15 + min(force, ruse)", "15 + (le plus bas entre Force 3 et Ruse 2) = 17"),
        ("max(force, ruse, force - ruse)", "le plus haut entre Force 3, Ruse 2 et Force 3 − Ruse 2 = 3"),
    ] {
        let scores = "scores = { force = 'Force', ruse = 'Ruse' }";
        let game = format!("name = 'Guet'\n{scores}\nderived.garde = {{ label = 'Garde', formula = '{formula}' }}");
        let folder = Folder::default();
        folder.write("data/guet/game.toml", game).write("c.toml", "jeu = 'guet'\nnom = 'Oda'\nforce = 3\nruse = 2");
        assert_eq!(folder.show("c.toml")["traces"]["garde"], trace);
    }
}

#[test]
fn a_cell_that_a_text_quotes_has_its_own_formulas_filled() {
    let folder = Folder::with_game(
        "options.turns = { label = 'Turns', value = 3 }
        tables.briefs.rows.dying = 'Dead in {{ options.turns }} turns.'
        catalogs.states.fields.text = { type = 'prose', formulas = true }",
    );
    folder.write("data/essai/states.toml", "[[states]]\nname = 'Dying'\ntext = '{{ tables.briefs.dying }}'");
    let game = folder.game("essai");
    let (engine, field) = (Engine::new(&game, None), &game.catalogs[0].fields[0]);
    let state = engine.listed(0, 0);
    let worded = engine.in_words(0, field, engine.field_of(&state, "text", field));
    for printed in [engine.filled_field_of(&state, "text", field).unwrap(), worded] {
        assert_eq!(printed.text(&game.locale), "Dead in 3 turns.");
    }
}
