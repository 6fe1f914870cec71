//! A game's own backgrounds, backs, logo, icons and motifs.

use image::RgbImage;

use crate::support::Sandbox;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];

const GAME: &str = r##"
language = "en"
theme.colors.primary = "#0000FF"
[catalogs.spells.fields]
school = { label = "School", values = ["fire", "water"] }
cursed = { label = "Cursed", type = "boolean", secret = true }
text = { label = "Text", type = "prose" }
"##;

fn drawing(view: &str, shapes: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}'>{shapes}</svg>")
}

/// A game with `more` at its end, the spells Ember and Wave, and a plain picture of a poker card in three colours.
fn with_game(more: &str, ember: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for color in ["red", "lime", "blue"] {
        let plain = drawing("0 0 635 889", &format!("<rect width='635' height='889' fill='{color}'/>"));
        sandbox.write(&format!("data/fen/{color}.svg"), plain);
    }
    let wave = "[[spells]]\nname = 'Wave'\nschool = 'water'\ntext = 'Splash'\n";
    sandbox.write("data/fen/spells.toml", format!("{wave}[[spells]]\nname = 'Ember'\nschool = 'fire'\n{ember}"));
    sandbox.write("data/fen/game.toml", format!("{GAME}{more}"));
    sandbox
}

#[track_caller]
fn export(sandbox: &Sandbox, folder: &str, flags: &str) {
    sandbox.run(&format!("cards fen spells --format png -o {folder} {flags}")).succeeds();
}

fn face(sandbox: &Sandbox, name: &str) -> RgbImage {
    image::load_from_memory(&sandbox.bytes(&format!("{name}.png"))).unwrap().into_rgb8()
}

/// The colour at some millimetres from the top left corner of an exported face.
fn color_at(sandbox: &Sandbox, name: &str, x: f64, y: f64) -> [u8; 3] {
    let [x, y] = [x, y].map(|length| (length / 25.4 * 300.0) as u32);
    face(sandbox, name).get_pixel(x, y).0
}

fn count(sandbox: &Sandbox, name: &str, color: [u8; 3]) -> usize {
    face(sandbox, name).pixels().filter(|pixel| pixel.0 == color).count()
}

#[test]
fn an_entry_comes_before_a_value_and_a_value_before_the_deck() {
    let decks = "[decks.spells]\nbackground = 'blue.svg'\nback = 'blue.svg'\nbackgrounds.school.fire = 'red.svg'";
    let sandbox = with_game(decks, "card_back = 'lime.svg'");
    export(&sandbox, "a", "");
    let corners = ["a/wave", "a/ember", "a/back", "a/back-2"].map(|name| color_at(&sandbox, name, 1.0, 1.0));
    assert_eq!(corners, [BLUE, RED, BLUE, GREEN]);

    sandbox.edit("data/fen/spells.toml", "card_back", "card_background");
    export(&sandbox, "b", "--select Ember");
    assert_eq!(color_at(&sandbox, "b/ember", 1.0, 1.0), GREEN);
    export(&sandbox, "c", "--select Ember --save-ink");
    assert_eq!(["c/ember", "c/back"].map(|name| color_at(&sandbox, name, 1.0, 1.0)), [WHITE; 2]);
}

#[test]
fn a_row_picks_the_background_of_its_card() {
    let decks = "[tables.suits.rows]\nsun = {}\nmoon = {}\n[decks.tiles]\neach = 'suits'\n\
        background = { picture = 'blue.svg', text = 'none' }\nbackgrounds.suits.moon = 'red.svg'";
    let sandbox = with_game(decks, "");
    sandbox.run("cards fen tiles --format png -o a").succeeds();
    assert_eq!(color_at(&sandbox, "a/sun", 30.0, 9.0), BLUE);
    assert!(count(&sandbox, "a/moon", RED) > 745 * 1045, "it has no text");
}

#[test]
fn a_secret_field_picks_a_background_for_the_gm_alone() {
    let sandbox =
        with_game("[decks.spells]\nbackground = 'blue.svg'\nbackgrounds.cursed.true = 'red.svg'", "cursed = true");
    export(&sandbox, "players", "--select Ember");
    export(&sandbox, "gm", "--select Ember --gm");
    assert_eq!(["players/ember", "gm/ember"].map(|name| color_at(&sandbox, name, 1.0, 1.0)), [BLUE, RED]);
}

#[test]
fn a_long_text_keeps_to_its_rectangle_on_every_face() {
    let decks = "[decks.spells]\nbackground = { frame = 'red.svg', text = [12, 30, 42, 45] }";
    let sandbox = with_game(decks, &format!("text = '{}Last'", "Flames dance. ".repeat(70)));
    sandbox.run("cards fen spells --select Ember --layout single -o deck.pdf").succeeds();
    let pdf = sandbox.pdf("deck.pdf");
    assert!(pdf.shows(&["Last"]).pages.len() > 1);
    for word in pdf.pages.iter().flat_map(|page| &page.words) {
        assert!((11.9..54.0).contains(&word.x) && (30.0..75.1).contains(&word.y), "{word:?}");
    }
}

#[test]
fn bleed_comes_from_the_picture_and_is_mirrored_past_it() {
    let sandbox = with_game("[decks.spells]\nbackground = 'own.svg'", "");
    let card = "<rect width='63.5' height='88.9' fill='blue'/>";
    let bleed = "<rect x='-3' y='-3' width='69.5' height='94.9' fill='red'/>";
    sandbox.write("data/fen/own.svg", drawing("-3 -3 69.5 94.9", &format!("{bleed}{card}")));
    export(&sandbox, "a", "--select Wave --bleed 3");
    assert_eq!([0.2, 2.8, 3.2].map(|x| color_at(&sandbox, "a/wave", x, 70.0)), [RED, RED, BLUE]);

    sandbox.write(
        "data/fen/own.svg",
        drawing("0 0 63.5 88.9", &format!("{card}<rect width='1' height='88.9' fill='lime'/>")),
    );
    export(&sandbox, "b", "--select Wave --bleed 3");
    assert_eq!([0.2, 2.5, 3.5, 4.5].map(|x| color_at(&sandbox, "b/wave", x, 1.0)), [BLUE, GREEN, GREEN, BLUE]);
}

#[test]
fn a_tall_picture_is_whole_unless_it_has_a_focus() {
    let sandbox = with_game("", "image = 'tall #1.svg'");
    let bands = "<rect width='10' height='40' fill='lime'/><rect width='10' height='4' fill='red'/>";
    sandbox.write("data/fen/tall #1.svg", drawing("0 0 10 40", bands));
    let share_of_head = |folder: &str| {
        export(&sandbox, folder, "--select Ember");
        let [head, body] = [RED, GREEN].map(|color| count(&sandbox, &format!("{folder}/ember"), color) as f64);
        head / (head + body)
    };
    assert!((0.08..0.11).contains(&share_of_head("whole")));
    sandbox.edit("data/fen/spells.toml", ".svg", ".svg#top");
    assert!(share_of_head("top") > 0.3);
    sandbox.edit("data/fen/spells.toml", "#top", "#50,80");
    assert_eq!(share_of_head("low"), 0.0);
    sandbox.edit("data/fen/spells.toml", "#50,80", "#tpo");
    sandbox.run("check").fails_with("“#tpo” is neither a fit nor a focus").says("spells.toml:8");
}

#[test]
fn a_games_icon_takes_the_colour_of_its_place_and_its_logo_keeps_its_own() {
    let sandbox = with_game("", "image = 'mana'");
    sandbox.edit("data/fen/game.toml", "theme.colors", "theme.logo = 'red.svg'\ntheme.colors");
    sandbox.write(
        "data/fen/icons/Mana.svg",
        drawing("0 0 2 2", "<rect width='2' height='2'/><rect width='1' height='1' fill='lime'/>"),
    );
    sandbox.write("data/fen/icons/unused.svg", "no picture");
    export(&sandbox, "a", "--select Ember");
    let [green, blue] = [GREEN, BLUE].map(|color| count(&sandbox, "a/ember", color));
    assert!(green > 3000 && blue > 3 * green, "{green}, {blue}");
    assert_eq!(color_at(&sandbox, "a/back", 31.7, 44.4), RED);
    sandbox.edit("data/fen/game.toml", "logo = 'red.svg'", "logo = 'none'");
    export(&sandbox, "b", "--select Ember");
    assert_ne!(color_at(&sandbox, "b/back", 31.7, 44.4), RED);
    sandbox.edit("data/fen/spells.toml", "'mana'", "'unused'").run("check").fails_with("is not a readable picture");
    sandbox.edit("data/fen/spells.toml", "'unused'", "'manna'").run("check").fails_with("unknown icon").says("“mana”");
}

#[test]
fn a_deck_that_its_game_draws_keeps_its_words_on_a_background_and_a_new_one_takes_the_theme() {
    let sandbox = Sandbox::new();
    let decks = "decks.reference.background = 'plain.svg'\ndecks.presages = { label = 'Présages', text = 'Relancez.' }";
    sandbox.write("data/nord/game.toml", format!("extends = 'totem'\n{decks}"));
    sandbox.write("data/nord/plain.svg", drawing("0 0 63.5 88.9", "<rect width='9' height='9'/>"));
    for (deck, words) in [("reference", "AGILITÉ"), ("presages", "Relancez.")] {
        sandbox.run(&format!("cards nord {deck} -o deck.pdf")).succeeds();
        sandbox.pdf("deck.pdf").shows(&[words]);
    }
}

#[test]
fn a_theme_names_its_corners() {
    let sandbox = with_game("", "");
    sandbox.edit("data/fen/game.toml", "theme.colors", "theme.corners = 'none'\ntheme.badge = 'none'\ntheme.colors");
    export(&sandbox, "square", "--select Wave");
    sandbox.edit("data/fen/game.toml", "corners = 'none'", "corners = 'cut'");
    export(&sandbox, "cut", "--select Wave");
    let seen = |name| [3.0, 4.1].map(|along| color_at(&sandbox, name, along, along));
    assert_eq!([seen("square/wave"), seen("cut/wave")], [[BLUE, WHITE], [WHITE, BLUE]]);
    sandbox.edit("data/fen/game.toml", "'cut'", "'cute'").run("check").fails_with("“cute”").says("game.toml:3");
}

#[test]
fn a_fault_in_a_decks_artwork_is_one_error_at_its_line() {
    for (written, message) in [
        ("background = { picture = 'red.svg', text = [9, 30, 60, 40] }", "this rectangle leaves the card"),
        ("background = { picture = 'red.svg', image = [9, 30, 40] }", "this is not a rectangle"),
        ("background = { picture = 'red.svg', bleed = -1 }", "this is not the width of a bleed"),
        ("back = { picture = 'red.svg', ink = '#FFFFFF' }", "a back has no text"),
        ("backgrounds.shcool.fire = 'red.svg'", "“school”"),
        ("backs.school.fier = 'red.svg'", "“fire”"),
        ("background = 'absent.svg'", "absent.svg"),
    ] {
        let failed = with_game(&format!("[decks.spells]\n{written}"), "").run("cards fen spells");
        assert_eq!(failed.fails_with(message).says("game.toml:9").stderr.matches("-->").count(), 1, "{written}");
    }
    let sandbox = with_game("[decks.spells]\nbackground = 'wide.svg'", "");
    sandbox.write("data/fen/wide.svg", drawing("0 0 10 7", ""));
    sandbox.run("check").succeeds().says("50 % of it is cut off");
    sandbox.edit("data/fen/game.toml", "wide.svg", "wide.svg#left").run("check --strict").succeeds();
}

#[test]
fn an_entrys_artwork_goes_through_a_spreadsheet() {
    let sandbox =
        with_game("", "card_background = { picture = 'red.svg', text = [9, 50, 45, 30] }\ncard_back = 'lime.svg'");
    sandbox.run("export fen spells -o data/fen/spells.csv").succeeds();
    std::fs::remove_file(sandbox.path("data/fen/spells.toml")).unwrap();
    export(&sandbox, "a", "--select Ember");
    assert_eq!(["a/ember", "a/back"].map(|name| color_at(&sandbox, name, 1.0, 1.0)), [RED, GREEN]);
    assert!(count(&sandbox, "a/ember", RED) > 700 * 1000 && color_at(&sandbox, "a/ember", 30.0, 20.0) == RED);
}

#[test]
fn sheets_and_screens_lose_their_tints_to_a_flag_or_a_setting() {
    let rules =
        "[scores.all.items]\nmight = 'Might'\n[sheet]\nstyle = 'ruled'\n[blocks]\nhow = '''> [!EXAMPLE]\n> Roll.'''";
    let sandbox = with_game(rules, "");
    sandbox.edit("data/fen/game.toml", "theme.colors", "theme.colors.tint = '#00FF00'\ntheme.colors");
    let is_tinted = |command: &str| {
        sandbox.run(&format!("{command} -o out.pdf")).succeeds();
        let pdf = super::objects(&sandbox, "out.pdf");
        let drawn = pdf.page_iter().filter_map(|page| pdf.get_and_decode_page_content(page).ok());
        let mut fills =
            drawn.flat_map(|content| content.operations).filter(|step| ["scn", "rg"].contains(&&*step.operator));
        fills.any(|fill| fill.operands.iter().filter_map(|part| part.as_float().ok()).eq([0.0, 1.0, 0.0]))
    };
    for command in ["sheet --blank fen --flat", "screen fen"] {
        assert_eq!([is_tinted(command), is_tinted(&format!("{command} --save-ink"))], [true, false], "{command}");
    }
    sandbox.run("book fen --look classic --save-ink -o asked.pdf").succeeds();
    sandbox.write("massicot.toml", "save_ink = true");
    assert!(!is_tinted("screen fen"));
    sandbox.run("book fen --look classic -o set.pdf").succeeds();
    assert!(sandbox.bytes("set.pdf") == sandbox.bytes("asked.pdf"), "the setting does to a book what the flag does");
}

#[test]
fn text_that_is_lost_in_its_background_is_reported_once() {
    let warnings = |background: &str| {
        let sandbox = with_game(&format!("[decks.spells]\nbackground = {{ {background} }}"), "");
        let night =
            "<rect width='635' height='889' fill='white'/><rect y='260' width='635' height='889' fill='#202830'/>";
        sandbox.write("data/fen/night.svg", drawing("0 0 635 889", night));
        let said = sandbox.run("cards fen spells -o deck.pdf").succeeds().stderr;
        said.lines().filter(|line| line.contains("hard to read")).map(String::from).collect::<Vec<_>>()
    };
    let lost = warnings("picture = 'night.svg', text = [6, 30, 50, 50]");
    assert!(lost.len() == 1 && lost[0].contains("“Wave”"), "{lost:?}");
    assert!(warnings("picture = 'night.svg', text = [6, 30, 50, 50], ink = '#FFFFFF'").is_empty());
    assert!(warnings("picture = 'night.svg', text = [6, 30, 50, 50], panel = true").is_empty());
    assert_eq!(warnings("picture = 'night.svg', ink = '#FFFFFF'").len(), 1);
}
