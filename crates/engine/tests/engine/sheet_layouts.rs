//! What `[sheet]` places, in which order, and what it refuses.

use massicot_engine::model::{Game, Shown};

use crate::support::Folder;

const RULES: &str = r#"
language = "en"
fields.trade = "Trade"
fields.notes = { label = "Notes", type = "prose" }
fields.left = { label = "Left", type = "integer" }
scores.stats = { label = "Stats", default = 10, items = { might = "Might", wits = "Wits" } }
tracks.stress = { label = "Stress", boxes = 3 }
derived.bonus = { each = "stats", label = "{{ label }} bonus", formula = "stats[key] - 10" }
derived.base = { label = "Base", formula = "5 + bonus.might" }
derived.life = { label = "Life", formula = "2 * base", current = "left" }
derived.step = { formula = "1", hidden = true }
budgets.points = { label = "Points", total = "20", costs.stats = "sum(stats)" }
catalogs.arms = { label = "Arms", fields = { reach = "Reach", weight = "Weight" } }
slots.arms = { label = "Arms", catalog = "arms" }
"#;

const LAYOUT: &str = r#"
sheet.hide = ["portrait", "effects", "waivers", "budgets", "in_play", "bonus", "base"]
sheet.pages = [{ rows = [["name", "trade"], "body", { show = "arms", columns = "reach" }] }, { rows = ["stats", "notes"] }]
sheet.sections.body = { title = "Body", rows = [["life", "stress"]] }
"#;

/// The keys of what a sheet shows, in order, with a bar between pages.
fn order(game: &Game, kind: &str) -> String {
    let (mut words, mut page) = (Vec::new(), 0);
    for section in game.sheet_layout(kind).sections() {
        words.extend((std::mem::replace(&mut page, section.page) != section.page).then(|| "|".to_owned()));
        words.extend(section.shown.into_iter().map(|shown| match shown {
            Shown::Input(key) | Shown::Value(key) | Shown::Slot(key) | Shown::Budget(key) => key,
            other => format!("{other:?}"),
        }));
    }
    words.join(" ")
}

fn campaign(house_rules: &str) -> Folder {
    let folder = Folder::with_game(&format!("{RULES}{LAYOUT}"));
    folder.write("data/house/game.toml", format!("extends = 'essai'\n{house_rules}"));
    folder
}

#[test]
fn with_no_layout_final_values_come_first_and_a_family_stands_by_its_scores() {
    let expected = "Portrait Name trade life left base stats.might bonus_might stats.wits bonus_wits stress arms points Effects Waivers notes";
    assert_eq!(order(&Folder::with_game(RULES).game("essai"), "character"), expected);
}

#[test]
fn a_layout_gives_the_order_and_hides_only_what_it_names() {
    let folder = campaign("fields.motto = { label = 'Motto' }");
    let expected = "Name trade life left stress arms | stats.might stats.wits notes";
    assert_eq!(order(&folder.game("essai"), "character"), expected);
    assert_eq!(order(&folder.game("house"), "character"), format!("{expected} motto"));
}

#[test]
fn a_campaign_moves_or_adds_one_section() {
    for (house_rules, expected) in [
        ("sheet.sections.body.after = 'stats'", "Name trade arms | stats.might stats.wits life left stress notes"),
        ("sheet.sections.stats.before = 'body'", "Name trade stats.might stats.wits life left stress arms | notes"),
        (
            "sheet.sections.calm = { show = 'stress', beside = 'notes' }",
            "Name trade life left arms | stats.might stats.wits notes stress",
        ),
        (
            "tracks.dread = { label = 'Dread', boxes = 2 }\nsheet.sections.dread.after = 'name'",
            "Name trade dread life left stress arms | stats.might stats.wits notes",
        ),
    ] {
        assert_eq!(order(&campaign(house_rules).game("house"), "character"), expected, "{house_rules}");
    }
}

#[test]
fn a_field_that_a_campaign_adds_joins_the_chosen_columns() {
    let game = campaign("catalogs.arms.fields.edge = { label = 'Edge' }").game("house");
    let layout = game.sheet_layout("character");
    let keys: Vec<&str> = layout.pages[0].rows[2][0].columns.iter().map(|column| column.key.as_str()).collect();
    assert_eq!(keys, ["reach", "edge"]);
}

#[test]
fn an_inherited_layout_does_not_stop_a_campaign_that_changes_what_it_shows() {
    let folder = campaign("catalogs.tools = { label = 'Tools' }\nslots.arms.catalog = 'tools'\nsheet.paper = 'a5'");
    assert!(order(&folder.game("house"), "character").contains("arms"));
}

#[test]
fn each_kind_has_its_own_pages_or_the_automatic_ones() {
    let crew = "kinds.crew = 'Crew'\nscores.tier = { label = 'Tier', kinds = ['crew'] }\n";
    let folder = Folder::with_game(&format!("{RULES}{LAYOUT}{crew}"));
    assert_eq!(order(&folder.game("essai"), "crew"), "Name tier");
}

#[test]
fn a_fault_is_an_error_at_its_line() {
    let deep = format!("{}'life'{}", "{ rows = [".repeat(8), "] }".repeat(8));
    for (row, message) in [
        ("'lif'", "did you mean “life”"),
        ("'stats.mihgt'", "did you mean “stats.might”"),
        ("{ show = 'life', colour = 'red' }", "unknown key “colour”"),
        ("{ show = 'arms', columns = ['raech'] }", "did you mean “reach”"),
        ("{ show = 'life', columns = ['reach'] }", "“columns” does nothing"),
        ("{ show = 'arms', as = 'tiles' }", "cannot be drawn as “tiles”"),
        ("{ show = ['life', 'arms'] }", "cannot be drawn as one part"),
        ("{ show = 'life', text = 'Hello' }", "exactly one of show, rows and text"),
        ("{ show = 'stats', with = 'life' }", "no key in common"),
        ("{ show = 'life', when = 'lief > 0' }", "unknown name “lief”"),
        ("{ show = 'life', width = 'wide' }", "this is not a width"),
        ("[{ show = 'life', width = '100mm' }, { show = 'base', width = '100mm' }]", "it needs 204 mm, and has 190"),
        ("{ show = 'arms', columns = 'reach', width = '20mm' }", "it needs 32 mm, and has 20"),
        ("['round', 'round']", "placed twice"),
        ("{ show = 'round', title = 'Again' }", "only its width"),
        (&deep, "more than 6 deep"),
    ] {
        let rules = format!("{RULES}sheet.sections.round.show = 'stress'\n[[sheet.pages]]\nrows = [\n{row},\n]");
        Folder::with_game(&rules).check_game("essai").fails_with(message).says("game.toml:18:");
    }
}
