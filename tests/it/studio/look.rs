use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};

use super::client::{NOTHING, Studio, edit, upload};
use crate::support::{Sandbox, repository};

const RULES: &str = r#"language = "en"
scores.traits = { label = "Traits", default = 1, items = { brawn = "Brawn", wits = "Wits" } }
tracks.harm = { label = "Harm", boxes = 4 }
fields.past = { label = "Past", secret = true }
derived.guard = { label = "Guard", formula = "8 + traits.wits" }
derived.bonus = { label = "Bonus", each = "traits", formula = "1" }
derived.step = { label = "Step", formula = "1", hidden = true }
catalogs.gear = { label = "Gear", fields = { origin = "Origin", note = "Note" } }
slots.gear = { label = "Gear", catalog = "gear" }
"#;
const PAGE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><path d="M9 9h90v9z"/></svg>"#;

fn small_game() -> Studio {
    let sandbox = Sandbox::new();
    sandbox.write("data/brumes/game.toml", RULES);
    let entry =
        |at: usize| format!("[[gear]]\nname = 'Thing {at}'\norigin = '{}'\nnote = '{at}'\n", ["Sea", "Hill"][at % 2]);
    sandbox.write("data/brumes/gear.toml", (0..4).map(entry).collect::<String>());
    Studio::in_folder(sandbox)
}

fn rules() -> Json {
    json!({ "rules_of": "brumes" })
}

fn outline(studio: &Studio) -> Json {
    studio.gets("read", json!({ "what": "sheet", "game": "brumes", "kind": "character" }))
}

fn each(list: &Json, key: &str) -> Vec<Json> {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn preview(studio: &Studio, mut sample: Json) -> Json {
    sample["kind"] = "sample".into();
    studio.ask("paper", json!({ "game": "brumes", "document": sample, "picture": { "page": 0, "width": 200 } }))
}

#[test]
fn a_picture_is_named_from_the_file_that_takes_its_rule() {
    let studio = small_game();
    studio.sandbox.write("data/brumes/parts/book.toml", "[book]\ndrop_caps = true\n");
    for (path, name) in
        [(json!(["book", "front", "picture"]), "../images/page.svg"), (json!(["theme", "logo"]), "images/page-2.svg")]
    {
        let request = json!({ "what": "picture", "target": rules(), "file": upload("Page.svg", PAGE), "path": path });
        assert_eq!(studio.gets("write", request), name);
        studio.gets("write", edit(&rules(), path, NOTHING, name.into()));
    }
    let covers = preview(&studio, json!({ "of": "covers" }));
    assert_eq!((&covers["result"]["pages"], &covers["diagnostics"]), (&json!(1), &json!([])));
}

#[test]
fn a_back_goes_to_the_decks_of_its_size_with_a_path_that_holds_in_their_file() {
    let studio = small_game();
    let decks = "decks.gear.back = 'page.svg#top'\ndecks.coins = { label = 'Coins', size = 25 }\n";
    studio.sandbox.write("data/brumes/game.toml", format!("{RULES}{decks}")).write("data/brumes/page.svg", PAGE);
    studio.sandbox.write("data/brumes/parts/omens.toml", "[decks.omens]\nlabel = 'Omens'\n");
    studio.gets("write", json!({ "what": "artwork", "game": "brumes", "deck": "gear", "back": true }));
    assert!(studio.sandbox.read("data/brumes/parts/omens.toml").contains("\"../page.svg#top\""));
    assert_eq!(studio.sandbox.read("data/brumes/game.toml"), format!("{RULES}{decks}"));
}

#[test]
fn a_font_is_kept_once_and_leaves_with_its_uses_and_a_broken_one_refuses_its_drop() {
    let studio = small_game();
    let font = std::fs::read(repository("fonts/Bangers-Regular.ttf")).unwrap();
    // The same font under another family's name, in UTF-16.
    let [old, new] =
        ["Bangers", "Dangers"].map(|name| name.bytes().flat_map(|letter| [0, letter]).collect::<Vec<u8>>());
    let mut own = font.clone();
    (0..font.len())
        .filter(|at| font[*at..].starts_with(&old))
        .for_each(|at| own[at..at + new.len()].copy_from_slice(&new));
    let dropped = |files: Json| json!({ "what": "fonts", "files": files });

    studio.refuses("write", dropped(json!([upload("a.ttf", &own), upload("b.ttf", &font[..9000])])), "font-truncated");
    assert!(!studio.sandbox.path("fonts").exists());
    assert_eq!(
        studio.gets("write", dropped(json!([upload("a.ttf", &own), upload("b.ttf", &own)]))),
        json!(["Dangers"])
    );
    assert_eq!(std::fs::read_dir(studio.sandbox.path("fonts")).unwrap().count(), 1);

    let fonts = studio.gets("read", json!({ "what": "fonts", "known": [] }));
    let family = |name: &str| fonts.as_array().unwrap().iter().find(|family| family["name"] == name).cloned();
    let data = BASE64_STANDARD.encode(&own);
    assert_eq!(
        family("Dangers"),
        Some(json!({ "name": "Dangers", "own": true, "bold": false, "italic": false, "data": data }))
    );
    assert_eq!(
        family("Alegreya"),
        Some(json!({ "name": "Alegreya", "own": false, "bold": true, "italic": true, "data": null }))
    );
    assert_eq!(family("Noto Emoji"), None);

    let campaign = "extends = 'brumes'\ntheme.fonts = { hand = 'dangers', label = 'Alegreya' }\n";
    studio.sandbox.write("data/nord/game.toml", campaign);
    studio.gets("write", edit(&rules(), json!(["theme", "fonts", "display"]), NOTHING, "Dangers".into()));
    studio.gets("write", json!({ "what": "fontremoval", "name": "Dangers" }));
    let themes = ["brumes", "nord"].map(|game| studio.sandbox.read(&format!("data/{game}/game.toml"))).concat();
    assert!(!themes.contains("angers") && themes.contains("Alegreya"), "{themes}");
    assert!(!studio.sandbox.path("fonts/a.ttf").exists());
    studio.refuses("write", json!({ "what": "fontremoval", "name": "Alegreya" }), "studio-gone");
}

#[test]
fn a_deck_offers_the_values_that_sort_its_cards_and_shows_one_card() {
    let studio = small_game();
    let deck = &studio.gets("read", json!({ "what": "decks", "game": "brumes" }))[0];
    assert_eq!((&deck["size"], each(&deck["cases"], "key")), (&json!([63.5, 88.9]), vec![json!("origin")]));
    assert_eq!(each(&deck["cases"][0]["values"], "value"), ["Hill", "Sea"]);
    let [hill, sea] = ["Hill", "Sea"]
        .map(|value| preview(&studio, json!({ "of": "card", "deck": "gear", "case": ["origin", value] })));
    assert_eq!(hill["result"]["pages"], 2);
    assert_ne!(hill["result"]["data"], sea["result"]["data"]);
}

#[test]
fn the_rows_that_no_layout_places_can_be_written_and_leave_nothing_over() {
    let studio = small_game();
    let rows = outline(&studio)["unplaced"].take();
    assert!(
        ["\"traits\"", "\"harm\"", "\"guard\"", "\"gear\""].iter().all(|name| rows.to_string().contains(name)),
        "{rows}"
    );
    studio.gets("write", edit(&rules(), json!(["sheet", "pages"]), NOTHING, json!([{ "rows": rows }])));
    let written = outline(&studio);
    assert_eq!((&written["pages"][0]["rows"], &written["unplaced"]), (&rows, &json!([])));
    assert_eq!(preview(&studio, json!({ "of": "sheet", "blank": "character" }))["result"]["pages"], 1);
}

#[test]
fn all_that_is_offered_can_have_a_box_and_a_misplaced_one_spares_the_preview() {
    let studio = small_game();
    let things = outline(&studio)["things"].take();
    let mut names = each(&things, "name");
    names.sort_by_key(Json::to_string);
    let traits = ["traits", "traits.brawn", "traits.wits"];
    let others = ["bonus", "bonus.brawn", "bonus.wits", "gear", "gear.note", "gear.origin", "guard", "harm"];
    assert_eq!(names, [&others[..], &traits].concat());

    let placed = |thing: &Json| match thing["count"].is_null() {
        true => json!({ "show": thing["name"], "at": [10, 10, 20, 6] }),
        false => json!({ "show": thing["name"], "at": [10, 10, 20, 6], "step": [0, 7], "count": thing["count"] }),
    };
    let mut boxes: Vec<Json> = things.as_array().unwrap().iter().map(placed).collect();
    boxes.push(json!({ "show": "name", "at": [200, 10, 20, 6] }));
    studio.sandbox.write("data/brumes/page.svg", PAGE);
    studio
        .gets("write", edit(&rules(), json!(["own_sheet"]), NOTHING, json!({ "pages": ["page.svg"], "boxes": boxes })));
    assert_eq!(outline(&studio)["own"][0]["size"], json!([210.0, 297.0]));
    let shown = preview(&studio, json!({ "of": "sheet", "blank": "character", "own": true }));
    assert!(shown["result"]["data"].is_string());
    assert_eq!(each(&shown["diagnostics"], "code"), ["own-off-page"]);
}
