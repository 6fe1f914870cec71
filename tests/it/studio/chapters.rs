use serde_json::{Value as Json, json};

use super::client::{Studio, edit, found, upload};
use crate::support::{Pdf, Sandbox};

const GAME: &str = r#"name = "Essai"
language = "en"
options.reach = { label = "Reach", value = 3 }
derived.guard = { label = "Guard", formula = "10 + options.reach" }
tables.weather = { label = "Weather", columns.cold = { label = "Cold", type = "integer" }, rows.snow = { cold = 4 } }
catalogs.items = { label = "Items", fields.weight = { label = "Weight", type = "integer" } }
catalogs.foes = { label = "Foes" }
blocks.road = { title = "The road", text = "Dusty." }
blocks.plot = { title = "The plot", text = "The abbot did it.", secret = true }
screen.panels.one = { blocks = ["road", "plot"] }
screen.panels.two = { blocks = ["missing"] }
screen.players.three = { blocks = ["plot"] }
"#;
const WORLD: &str = "# World\n\nSee [blows](#blows) and [her](#ada).\n\n> [!GM]\n> It is flat.\n";
const COMBAT: &str = "# Combat {#combat icon=d12}\n\nStrike.\n\n\\page\n\n## Blows\n\n{{ character: ada }}\n";
const OWN_COMBAT: &str = "data/brumes/book/02-combat.md";

fn studio() -> Studio {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", GAME).write("data/brumes/game.toml", "extends = 'essai'\n");
    sandbox.write(
        "data/essai/items.toml",
        "[[items]]\nname = 'Rope'\nweight = 1\n[[items]]\nname = 'Grail'\ngm_only = true\n",
    );
    sandbox.write("data/essai/foes.toml", "[[foes]]\nname = 'Abbot'\ngm_only = true\n");
    sandbox.write("data/brumes/characters/ada.toml", "game = 'brumes'\nname = 'Ada'\n");
    sandbox.write("data/essai/book/01-world.md", WORLD).write("data/essai/book/02-combat.md", COMBAT);
    Studio::in_folder(sandbox)
}

fn change(change: Json) -> Json {
    json!({ "what": "chapters", "game": "brumes", "change": change })
}

fn write(chapter: &str, was: &str, text: &str) -> Json {
    edit(&json!({ "game": "brumes", "chapter": chapter }), json!(["text"]), was.into(), text.into())
}

fn paper(document: Json) -> Json {
    json!({ "game": "brumes", "document": document, "picture": { "page": 0, "width": 50 } })
}

/// Each chapter's title and origin, with a star for the GM's.
fn contents(studio: &Studio) -> Vec<String> {
    let all = studio.gets("read", json!({ "what": "chapters", "game": "brumes" }));
    let line = |it: &Json| {
        format!(
            "{} {}{}",
            it["title"].as_str().unwrap(),
            it["origin"].as_str().unwrap(),
            if it["gm"] == true { "*" } else { "" }
        )
    };
    all.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn an_inherited_chapter_is_edited_removed_and_put_back() {
    let studio = studio();
    studio.gets("write", write("book/02-combat", COMBAT, "# Duels\n"));
    assert_eq!(contents(&studio), ["World inherited", "Duels edited"]);
    studio.refuses("write", write("book/02-combat", COMBAT, "# Lost\n"), "file-changed");
    studio.gets("write", write("book/02-combat", "# Duels\n", COMBAT));
    assert!(!studio.sandbox.path(OWN_COMBAT).exists());

    studio.sandbox.write(OWN_COMBAT, "# Duels\r\n");
    studio.gets("write", write("book/02-combat", "# Duels\n", "# Duels\n\nAt dawn.\n"));
    studio.gets("write", change(json!({ "kind": "remove", "chapter": "book/02-combat" })));
    assert_eq!(contents(&studio), ["World inherited", "Combat removed"]);
    assert_eq!(studio.sandbox.read("data/brumes/archives/02-combat.md"), "# Duels\r\n\r\nAt dawn.\r\n");
    studio.gets("write", change(json!({ "kind": "restore", "chapter": "book/02-combat" })));
    assert_eq!(contents(&studio), ["World inherited", "Combat inherited"]);
    assert_eq!(studio.sandbox.read("data/essai/book/02-combat.md"), COMBAT);
}

#[test]
fn chapters_are_ordered_with_no_file_copied_or_renamed() {
    let studio = studio();
    let swap = change(json!({ "kind": "swap", "chapter": "book/01-world", "with": "book/02-combat" }));
    studio.gets("write", swap.clone());
    assert!(!studio.sandbox.path("data/brumes/book").exists());
    let added = studio.gets("write", change(json!({ "kind": "add", "title": "The #1 plot", "gm": true })));
    assert_eq!(added["chapter"], "book/03-the-1-plot.gm");
    assert_eq!(contents(&studio), ["Combat inherited", "World inherited", "The #1 plot own*"]);
    let book = Pdf::new(studio.pdf(json!({ "kind": "built", "path": "book.pdf" }))).text();
    assert!(book.find("Strike").unwrap() < book.find("See blows").unwrap() && !book.contains("#1"), "{book}");
    studio.gets("write", swap);
    assert!(!studio.sandbox.read("data/brumes/game.toml").contains("order"));

    studio.sandbox.write("data/brumes/game.toml", "extends = 'essai'\nbook.order = ['02-combta']\n");
    let answer = studio.ask("paper", paper(json!({ "kind": "chapter", "chapter": "book/02-combat", "gm": false })));
    assert!(found(&answer, "unknown-chapter")["hint"].as_str().unwrap().contains("02-combat"));
}

#[test]
fn a_chapter_goes_to_the_other_book_and_comes_back_as_it_was() {
    let studio = studio();
    let give = |chapter: &str, gm: bool| {
        studio.gets("write", change(json!({ "kind": "readers", "chapter": chapter, "gm": gm })));
        contents(&studio)
    };
    assert_eq!(give("book/01-world", true), ["World own*", "Combat inherited"]);
    assert_eq!(studio.sandbox.read("data/brumes/book/01-world.gm.md"), WORLD);
    assert_eq!(give("book/01-world.gm", false), ["World inherited", "Combat inherited"]);
    assert!(!studio.sandbox.path("data/brumes/book/01-world.md").exists());
    assert_eq!(studio.sandbox.read("data/brumes/game.toml"), "extends = 'essai'\n");

    studio.sandbox.write("data/essai/gm-book/00-tactics.md", "# Tactics\n");
    assert_eq!(give("gm-book/00-tactics", false), ["World inherited", "Combat inherited", "Tactics own"]);
    assert_eq!(give("book/00-tactics", true), ["World inherited", "Combat inherited", "Tactics inherited*"]);
    studio.sandbox.write("data/brumes/gm-book/02-combat.md", "# Foes\n");
    assert_eq!(give("gm-book/02-combat", false)[1..3], ["Combat inherited", "Foes own"]);
    assert_eq!(studio.sandbox.read("data/brumes/book/02-combat-2.md"), "# Foes\n");

    studio.sandbox.write("data/brumes/book/03-plot.md", "---\nsecret: true\n---\n# Plot\n\nThe abbot.\n");
    Pdf::new(studio.pdf(json!({ "kind": "chapter", "chapter": "book/03-plot", "gm": true }))).shows(&["The abbot."]);
    assert!(give("book/03-plot", false).contains(&"Plot own".into()));
    assert_eq!(studio.sandbox.read("data/brumes/book/03-plot.md").trim(), "# Plot\n\nThe abbot.");
}

#[test]
fn a_dropped_folder_ends_the_book_and_replaces_nothing_unasked() {
    let studio = studio();
    let drop = |files: Json, gm: bool, replace: bool| {
        change(json!({ "kind": "drop", "files": files, "gm": gm, "replace": replace }))
    };
    let map = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><rect width="4" height="2"/></svg>"#;
    let folder = json!([
        upload("0 Inn/10.md", "# Cellar\n![](art/map.svg)"),
        upload("0 Inn/2.md", "# Hall"),
        upload("0 Inn/art/map.svg", map)
    ]);
    assert_eq!(studio.gets("write", drop(folder, true, false))["count"], 2);
    assert_eq!(contents(&studio), ["World inherited", "Combat inherited", "Hall own*", "Cellar own*"]);
    let cellar =
        |gm: bool| studio.ask("paper", paper(json!({ "kind": "chapter", "chapter": "book/0 Inn/10.gm", "gm": gm })));
    assert_eq!((&cellar(true)["result"]["pages"], &cellar(true)["diagnostics"]), (&json!(1), &json!([])));
    assert_eq!(cellar(false)["result"]["pages"], 0);

    let namesake = json!([upload("book/02-Combat.markdown", "# Brawls")]);
    assert_eq!(studio.gets("write", drop(namesake.clone(), false, false))["replaced"], json!(["book/02-combat"]));
    assert!(!studio.sandbox.path(OWN_COMBAT).exists());
    studio.gets("write", drop(namesake, false, true));
    assert_eq!(studio.sandbox.read(OWN_COMBAT), "# Brawls");
    studio.refuses("write", drop(json!([upload("notes.docx", "")]), false, false), "no-chapter-given");
    studio.refuses("write", drop(json!([upload("../up.md", "# Up")]), false, false), "outside-project");

    studio.sandbox.write("data/essai/gm-book/01-run.md", "# Running");
    assert_eq!(
        studio.gets("write", change(json!({ "kind": "add", "title": "Foes", "gm": true })))["chapter"],
        "gm-book/02-foes"
    );
}

#[test]
fn a_chapter_or_a_panel_is_set_alone_whatever_is_wrong_in_the_others() {
    let studio = studio();
    studio.sandbox.write("data/brumes/book/00-broken.md", "Text.\n\n# Broken\n\n{{ table: missing }}\n");
    let chapter = |name: &str, gm: bool| json!({ "kind": "chapter", "chapter": format!("book/{name}"), "gm": gm });
    assert_eq!(studio.refuses("paper", paper(chapter("00-broken", true)), "unknown-name")["line"], 5);
    assert_eq!(studio.ask("paper", paper(chapter("01-world", false)))["diagnostics"], json!([]));
    let [of_players, of_gm] = [false, true].map(|gm| Pdf::new(studio.pdf(chapter("01-world", gm))).text());
    assert!(
        of_players.contains("See blows") && !of_players.contains("Strike") && !of_players.contains("flat"),
        "{of_players}"
    );
    assert!(of_gm.contains("It is flat"), "{of_gm}");
    let combat = studio.gets("paper", paper(chapter("02-combat", false)));
    assert_eq!(combat["headings"].as_array().unwrap()[..2], [json!(["Combat", 0]), json!(["Blows", 1])]);
    let text = Pdf::new(studio.pdf(chapter("02-combat", false))).text().to_lowercase();
    assert!(text.contains("chapter 4"), "{text}");

    let panel = |key: &str, gm: bool| json!({ "kind": "panel", "key": key, "gm": gm });
    Pdf::new(studio.pdf(panel("one", true))).shows(&["Dusty.", "The abbot did it."]);
    studio.refuses("paper", paper(panel("two", true)), "unknown-block");
    studio.refuses("paper", paper(panel("three", false)), "secret-block");
}

#[test]
fn all_that_the_menus_offer_prints_and_secrets_are_marked() {
    let studio = studio();
    let menus = studio.gets("read", json!({ "what": "insertions", "game": "brumes" }));
    let groups = menus.as_object().unwrap().values().flat_map(|menu| menu.as_array().unwrap());
    let items: Vec<&Json> = groups.flat_map(|group| group["items"].as_array().unwrap()).collect();
    let texts = |is_secret: bool| -> Vec<&str> {
        items
            .iter()
            .filter(|item| (item["secret"] == true) == is_secret)
            .map(|item| item["text"].as_str().unwrap())
            .collect()
    };
    let secrets =
        ["block: plot", "catalog: foes", "catalog: foes columns=name", "entry: foes Abbot", "entry: items Grail"];
    let mut marked = texts(true);
    marked.sort_by_key(|text| text.trim_end_matches(['}', ' ']));
    assert_eq!(marked, secrets.map(|it| format!("{{{{ {it} }}}}")));
    for (text, shown) in
        [("{{ options.reach }}", "3"), ("{{ tables.weather.snow.cold }}", "4"), ("{{ value: ada guard }}", "13")]
    {
        assert_eq!(items.iter().find(|item| item["text"] == text).unwrap()["shown"], shown);
    }
    studio.sandbox.write("data/brumes/book/03-all.md", format!("# All\n\n{}", texts(false).join("\n\n")));
    let answer = studio.ask("paper", paper(json!({ "kind": "chapter", "chapter": "book/03-all", "gm": false })));
    assert_eq!(answer["diagnostics"], json!([]));
}
