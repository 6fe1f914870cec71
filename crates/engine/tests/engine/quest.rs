//! The game of the folder `quest`: effects, families over tables, formulas in texts, ticks, tracks, sizes and kinds.

use massicot_engine::diag::{Report, Span, Spanned};
use massicot_engine::formula::Formula;
use massicot_engine::generate::{Generated, GeneratorCall};
use massicot_engine::model::{Character, Game};
use massicot_engine::rules::{Engine, verify_character};

use crate::support::{Folder, Said};

const GAME: &str = "data/quest/game.toml";
const GEAR: &str = "data/quest/gear.toml";
const WREN: &str = "data/quest/characters/wren.toml";
const CROWS: &str = "data/quest/characters/crows.toml";

fn quest() -> Folder {
    let folder = Folder::default();
    folder.write(GAME, include_str!("quest/game.toml")).write(GEAR, include_str!("quest/gear.toml"));
    folder.write("data/quest/origins.toml", include_str!("quest/origins.toml"));
    folder.write("data/quest/moves.toml", include_str!("quest/moves.toml"));
    folder.write(WREN, include_str!("quest/wren.toml")).write(CROWS, include_str!("quest/crows.toml"));
    folder
}

/// What each formula gives for a character.
#[track_caller]
fn values<const N: usize>(folder: &Folder, file: &str, formulas: [&str; N]) -> [String; N] {
    let loaded = folder.character(file);
    formulas.map(|text| {
        loaded
            .engine()
            .evaluate(&Formula::parse(text, &Span::default()), &Vec::new())
            .unwrap()
            .text(&loaded.game.locale)
    })
}

fn generated(folder: &Folder, what: &str) -> (Game, Vec<Character>) {
    let (mut game, mut report) = (Game::clone(&folder.game("quest")), Report::default());
    let call = GeneratorCall { what: &Spanned::new(what.into(), &Span::default()), count: 40, seed: 3, fixed: &[] };
    let Some(Generated::Characters(characters)) = call.run(&mut game, &mut report) else {
        panic!("{}", Said(report).text())
    };
    characters.iter().for_each(|character| verify_character(&Engine::new(&game, Some(character)), &mut report));
    Said(report).is_silent();
    (game, characters)
}

fn held_names(game: &Game, character: &Character, slot: &str) -> Vec<String> {
    character.held(game.slots.position(slot).unwrap()).iter().map(|held| held.entry.name.value.clone()).collect()
}

#[test]
fn effects_reach_scores_groups_families_and_held_entries() {
    let folder = quest();
    folder.check_game("quest").is_silent();
    let read = ["join(abilities)", "join(save)", "join(skill)", "join(item.attack for item in gear)"];
    assert_eq!(values(&folder, WREN, read), ["19, 14, 14", "5, 3, 3", "4, 4", "5, 4"]);
    folder.edit(WREN, "Human", "Dwarf").edit(WREN, r#"["Archery", "Calm"]"#, "'Stone Skin'");
    assert_eq!(values(&folder, WREN, read), ["19, 13, 13", "7, 2, 4", "4, 1", "5, 1"]);
}

#[test]
fn a_floor_comes_last_and_the_sums_say_so() {
    let folder = quest();
    let loaded = folder.character(WREN);
    let sums = loaded.engine().effect_list().unwrap();
    assert!(sums.contains("16 + Human 1, sans descendre sous Gauntlets 19 = 19"), "{sums}");
    assert!(sums.contains("Attack (Bow)\u{a0}: 2 + Archery 2 = 4"), "{sums}");
    assert_eq!(folder.show(WREN)["traces"]["save_dex"], "Dexterity mod 2 + Cloak 1 = 3");
    folder.edit(GEAR, "effects.save = 1", "effects.abilities.str = { add = 5, cap = 21 }");
    assert_eq!(values(&folder, WREN, ["abilities.str"]), ["21"]);
    folder.edit(GEAR, "cap = 21", "cap = 12");
    assert_eq!(values(&folder, WREN, ["abilities.str"]), ["19"]);
}

#[test]
fn budgets_and_bounds_keep_to_the_score_as_it_is_written() {
    let folder = quest();
    assert_eq!(values(&folder, WREN, ["budgets.points.spent"]), ["12"]);
    folder.edit(WREN, "str = 16", "str = 17").check_character(WREN).fails_with("17").says("16");
}

#[test]
fn the_best_base_counts_only_where_the_value_says_so() {
    let folder = quest();
    assert_eq!(folder.show(WREN)["traces"]["ac"], "Ward 13 + Dexterity mod 2 = 15");
    folder.edit(GEAR, "13 + mod.dex", "9");
    assert_eq!(values(&folder, WREN, ["ac"]), ["14"]);
    folder.edit(WREN, ", \"Calm\"", "");
    assert_eq!(values(&folder, WREN, ["ac"]), ["9"], "its own formula is no candidate");
    let folder = quest();
    folder.edit(GAME, "bases = \"best\"", "").check_character(WREN).fails_with("both replace the formula of Armour");
}

#[test]
fn a_wrong_effect_is_an_error_at_its_line() {
    for (effect, message) in [
        ("effects.str = 1", "abilities.str"),
        ("effects.abilities.stt = 1", "abilities.str"),
        ("effects.gear = 1", "no effect can act on “gear”"),
        ("effects.luck = 1", "no effect can act on “luck”"),
        ("effects.gear.size = 1", "catalogs.gear.fields.size"),
        ("effects.ac = 'target.size'", "unknown name “target”"),
        ("effects.save = { flor = 1 }", "flor"),
    ] {
        let folder = quest();
        folder.edit(GEAR, "effects.save = 1", effect).check_game("quest").fails_with(message).says("gear.toml:3:");
    }
    let folder = quest();
    folder.edit(GEAR, "effects.save = 1", "effects.abilities.dex = 'mod.dex'");
    folder.check_game("quest").fails_with("depends on its own result").says("abilities.dex");
}

#[test]
fn what_a_slot_grants_may_read_a_value_that_its_entries_leave_alone() {
    let folder = quest();
    folder.edit(GAME, "if level > 0", "if share > 0 and abilities.str > 0").edit(GAME, "active = false", "");
    folder.edit(GAME, "active = true", "");
    assert_eq!(values(&folder, WREN, ["ac", "join(item.attack for item in gear)"]), ["15", "5, 4"]);
}

#[test]
fn a_row_that_a_campaign_adds_gets_its_score_and_its_value() {
    let folder = quest();
    folder.write(
        "data/more/game.toml",
        "extends = 'quest'\ntables.skills.rows.hide = { name = 'Hiding', ability = 'dex' }",
    );
    folder.write("ash.toml", "game = 'more'\nname = 'Ash'\norigin = 'Dwarf'\nabilities.dex = 16\ntraining.hiding = 2");
    assert_eq!(folder.show("ash.toml")["traces"]["skill_hide"], "Dexterity mod 3 + 2 × Hiding 2 = 7");
}

#[test]
fn formulas_in_a_text_print_the_holders_numbers_or_else_words() {
    let folder = quest();
    let loaded = folder.character(WREN);
    let (game, moves) = (&loaded.game, loaded.game.catalogs.position("moves").unwrap());
    let text = |engine: &Engine| {
        engine
            .filled_field_of(&engine.listed(moves, 1), "text", &game.catalogs[moves].fields[0])
            .unwrap()
            .text(&game.locale)
    };
    assert_eq!(text(&loaded.engine()), "Regain 1d10 + 3 points.");
    assert_eq!(text(&Engine::new(game, None)), "Regain 1d10 + Level points.");
    folder.edit(GEAR, "mod.wis", "mod.wiz").check_game("quest").fails_with("unknown name “wiz”").says("gear.toml:7:");
    folder.edit(GAME, "formulas = true", "formulas = false").edit(GAME, "formulas = true", "formulas = false");
    folder.check_game("quest").is_silent();
}

#[test]
fn a_fraction_prints_as_one() {
    let loaded = quest().character(WREN);
    let at = loaded.game.derived.position("share").unwrap();
    assert_eq!(loaded.game.show(&loaded.game.derived[at].look, &loaded.engine().derived(at).unwrap()), "3/4");
}

#[test]
fn only_what_is_granted_can_be_ticked_and_generators_choose_among_it() {
    let folder = quest();
    folder
        .edit(WREN, "\"Calm\"", "\"Stone Skin\"")
        .check_character(WREN)
        .fails_with("doesn't offer it")
        .says("wren.toml:5:");
    folder.edit(GAME, "active = true", "active = true\nmin = 1");
    let (game, characters) = generated(&folder, "character");
    let mut ticked: Vec<_> = characters.iter().map(|character| held_names(&game, character, "moves")).collect();
    ticked.sort();
    ticked.dedup();
    assert_eq!(ticked, [["Archery"], ["Calm"], ["Second Wind"], ["Stone Skin"]]);
}

#[test]
fn an_entrys_track_has_the_boxes_that_the_entry_gives() {
    let folder = quest();
    assert_eq!(values(&folder, CROWS, ["join(project.progress for project in projects)"]), ["2, 1"]);
    folder.edit(CROWS, "progress = 2", "progress = 6").check_character(CROWS).is_silent();
    folder.edit(CROWS, "progress = 1", "progress = 5").check_character(CROWS).fails_with("Progress (Bribe the watch)");
}

#[test]
fn entries_fill_as_many_places_as_their_size() {
    let folder = quest();
    let loaded = folder.character(WREN);
    let places = loaded.engine().place_numbers(loaded.game.slots.position("gear").unwrap()).unwrap();
    assert_eq!(places, ["1", "2", "3", "4–5", "–", "6"]);
    folder.edit(GEAR, "size = 2", "size = 3").check_character(WREN).is_silent();
    folder.edit(GEAR, "size = 3", "size = 4").check_character(WREN).fails_with("fill 8 places, where the most is 7");
}

#[test]
fn each_kind_has_its_own_values_and_rules() {
    let folder = quest();
    assert_eq!(values(&folder, CROWS, ["wages", "ac", "level", "kind"]), ["6", "?", "?", "crew"]);
    assert_eq!(values(&folder, WREN, ["wages", "tier", "kind"]), ["?", "?", "character"]);
    let (game, crews) = generated(&folder, "crew");
    assert!(crews.iter().all(|crew| game.kind_of(crew) == "crew" && crew.values.contains_key("tier")));
    assert!(
        crews
            .iter()
            .all(|crew| held_names(&game, crew, "gear").is_empty() && !crew.values.contains_key("abilities.str"))
    );
    folder
        .edit(WREN, "level = 3", "tier = 3")
        .check_character(WREN)
        .fails_with("another kind of character: crew")
        .says("wren.toml:3:");
    folder.edit(GAME, "3 * tier", "3 * level").check_game("quest").fails_with("“level” belongs to another kind");
    folder.edit(GAME, "kinds = [\"crew\"]", "kinds = [\"crow\"]").check_game("quest").fails_with("unknown name “crow”");
}

#[test]
fn a_generator_fills_a_slot_from_several_tables() {
    let folder = quest();
    let steps = r#"
        tables.arms.rows = { "1-3" = "Bow", "4-6" = "Keen Sword" }
        tables.finds = { dice = "2d6", rows = { 2 = { name = "Wand" }, "3-12" = { name = "Cloak" }, "13+" = { name = "Gauntlets" } } }
        [generators.character.steps]
        arm = { from = "tables.arms" }
        find = { from = "tables.finds" }
        gear = { value = "['Ward', arm, find, 'Ward']" }
    "#;
    folder.write("data/quest/parts/generators.toml", steps);
    let (game, characters) = generated(&folder, "character");
    let kits: Vec<_> = characters.iter().map(|character| held_names(&game, character, "gear").join(", ")).collect();
    let count = |kit: &str| kits.iter().filter(|found| *found == kit).count();
    let usual = [count("Ward, Bow, Cloak"), count("Ward, Keen Sword, Cloak")];
    assert!(usual.iter().all(|count| *count >= 10), "{kits:?}");
    assert_eq!(usual[0] + usual[1] + count("Ward, Bow, Wand") + count("Ward, Keen Sword, Wand"), 40);
}

#[test]
fn an_unknown_name_that_exists_elsewhere_says_where() {
    for (formula, place) in [
        ("skills", "tables.skills"),
        ("capacity", "catalogs.gear.fields.capacity"),
        ("origin.charges", "slots.gear.fields.charges"),
        ("abilities.level", "scores.level"),
        ("Cloak", "catalogs.gear['Cloak']"),
    ] {
        let folder = quest();
        folder
            .edit(GAME, "level / 4", formula)
            .check_game("quest")
            .fails_with(&format!("exists, but not here: see {place}"));
    }
}
