//! An entry's layout, on its card and on a page.

use crate::support::{Pdf, Sandbox};

const GAME: &str = r#"
name = "Marsh"
language = "en"
[catalogs.beasts.fields]
lore = { label = "Lore", type = "prose" }
kind = "Kind"
armor = { label = "Armor", type = "integer" }
health = { label = "Health", type = "integer" }
pace = "Pace"
scores = { label = "Scores", type = "integer", items = { might = "Might", wits = "Wits" } }
price = "Price"
weakness = { label = "Weakness", secret = true }
[blocks]
wolf = "{{ entry: beasts Wolf }}"
[screen.panels.one]
blocks = ["wolf"]
"#;

const BEASTS: &str = r#"
[[beasts]]
name = "Wolf"
lore = "Howls."
kind = "hunter"
armor = 13
health = 27
pace = "run 40 yards, swim 15 yards"
scores = { might = 16, wits = 8 }
price = "2 :two-coins: each"
weakness = "silver"
[[beasts]]
name = "Very old toad of the lower marshes"
lore = "Croaks."
health = 31
scores = { might = 4, wits = 19 }
"#;

const LAYOUT: &str = r#"
[catalogs.beasts.layout]
subtitle = ["A {{ entry.kind }} of {{ entry.health }} winters", "Fears {{ entry.weakness }}"]
hide = ["price"]
parts = [
  { as = "badges", show = ["armor", { show = "health", note = "weakness" }, "pace"] },
  "scores",
  { text = "Weakling", when = "has(entry.weakness)" },
  { text = "Shuffle", only = "cards" },
  "lore",
]
"#;

fn with_layout(layout: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/marsh/game.toml", format!("{GAME}{layout}")).write("data/marsh/beasts.toml", BEASTS);
    sandbox
}

fn cards(sandbox: &Sandbox, flags: &str) -> Pdf {
    sandbox.run(&format!("cards marsh beasts --layout single -o deck.pdf {flags}")).succeeds();
    sandbox.pdf("deck.pdf")
}

#[track_caller]
fn assert_same_place(pdf: &Pdf, first: &str, second: &str) {
    let (first, second) = (pdf.pages[0].word(first), pdf.pages[1].word(second));
    assert!((first.x - second.x).abs() < 0.1 && (first.y - second.y).abs() < 0.1, "{first:?} and {second:?}");
}

#[test]
fn with_no_layout_numbers_come_first_and_keep_their_place() {
    let pdf = cards(&with_layout(""), "");
    let wolf = &pdf.pages[0];
    assert!(wolf.word("27").y < wolf.word("16").y && wolf.word("16").y < wolf.word("Howls.").y);
    assert!((wolf.word("13").y - wolf.word("27").y).abs() < 0.1, "short facts share a line");
    assert_same_place(&pdf, "27", "31");
    assert_same_place(&pdf, "WITS", "WITS");
}

#[test]
fn an_icon_stands_inside_a_fact() {
    let text = cards(&with_layout(""), "").shows(&["each"]).text();
    assert!(!text.contains("two-coins"), "{text}");
}

#[test]
fn a_layout_places_hides_and_loses_nothing() {
    let pdf = cards(&with_layout(LAYOUT), "");
    pdf.shows(&["A hunter of 27 winters", "Pace run 40 yards, swim 15 yards", "Shuffle"]);
    assert_same_place(&pdf, "WITS", "WITS");
    assert!(!pdf.text().contains("each") && !pdf.pages[1].text().contains("winters"));
}

#[test]
fn a_layout_tells_players_no_secret() {
    let sandbox = with_layout(LAYOUT);
    let text = cards(&sandbox, "").text().to_lowercase();
    assert!(["silver", "fears", "weak"].iter().all(|secret| !text.contains(secret)), "{text}");
    cards(&sandbox, "--gm").shows(&["Fears silver", "Weakling"]);
}

#[test]
fn a_screen_sets_an_entry_by_the_same_layout() {
    let sandbox = with_layout(LAYOUT);
    sandbox.run("screen marsh -o screen.pdf").succeeds();
    let pdf = sandbox.pdf("screen.pdf");
    let page = &pdf.shows(&["A hunter of 27 winters", "Howls."]).pages[0];
    assert!(page.word("13").y < page.word("16").y && (page.word("16").y - page.word("8").y).abs() < 0.1);
    assert!(!pdf.text().contains("Shuffle") && !pdf.text().contains("each"));
}

#[test]
fn a_line_crosses_a_level_beside_its_boxes() {
    let sandbox = Sandbox::new();
    let knack = |name: &str, after: &str| format!("[[knacks]]\nname = '{name}'\npath = 'Ember'\nafter = [{after}]\n");
    let knacks = [knack("Spark", ""), knack("Smoke", ""), knack("Blaze", "'Spark'"), knack("Pyre", "'Blaze', 'Smoke'")];
    sandbox
        .write(
            "data/paths/game.toml",
            "[catalogs.paths.layout]\nparts = [{ tree = { of = 'knacks', through = 'path', by = 'after' } }]\n\
             [catalogs.knacks.fields]\npath = { type = 'entry', of = 'paths' }\n\
             after = { type = 'entry', of = 'knacks', list = true }",
        )
        .write("data/paths/paths.toml", "[[paths]]\nname = 'Ember'")
        .write("data/paths/knacks.toml", knacks.concat());
    sandbox.run("cards paths paths --layout single -o deck.pdf").succeeds();
    let pdf = sandbox.pdf("deck.pdf");
    assert_eq!(pdf.text().matches("Smoke").count(), 1, "a line leads from it, so no box names it");
    assert!((pdf.pages[0].word("Blaze").x - pdf.pages[0].word("Spark").x).abs() < 2.0);
}

#[test]
fn a_tree_leaves_out_the_gms_entries() {
    let sandbox = Sandbox::new();
    let knack = |name: &str, more: &str| format!("[[knacks]]\nname = '{name}'\npath = 'Ember'\n{more}\n");
    sandbox
        .write(
            "data/paths/game.toml",
            "[catalogs.paths.layout]\nparts = [{ tree = { of = 'knacks', through = 'path', by = 'after' } }]\n\
             [catalogs.knacks.fields]\npath = { type = 'entry', of = 'paths' }\nafter = { type = 'entry', of = 'knacks' }",
        )
        .write("data/paths/paths.toml", "[[paths]]\nname = 'Ember'\n[[paths]]\nname = 'Frost'")
        .write("data/paths/knacks.toml", knack("Blaze", "after = 'Spark'") + &knack("Spark", "") + &knack("Doom", "gm_only = true"));
    sandbox.run("cards paths paths --layout single -o deck.pdf").succeeds();
    let pdf = sandbox.pdf("deck.pdf");
    assert!(pdf.pages[0].word("Spark").y < pdf.pages[0].word("Blaze").y);
    assert!(!pdf.text().contains("Doom") && !pdf.pages[1].text().contains("Spark"));
}
