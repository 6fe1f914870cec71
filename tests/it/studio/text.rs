use serde_json::{Value as Json, json};

use super::client::{Studio, edit, found};
use crate::support::Sandbox;

const RULES: &str = "data/essai/game.toml";

fn text(file: &str) -> Json {
    json!({ "game": "essai", "file": file })
}

fn retype(file: &str, was: &str, now: &str) -> Json {
    edit(&text(file), json!(["text"]), was.into(), now.into())
}

#[test]
fn a_game_is_broken_and_mended_as_text_in_the_encoding_of_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write(RULES, b"# \xe9t\xe9 \xe0 la for\xeat\r\nname = \"Essai\"\r\n");
    let studio = Studio::in_folder(sandbox);
    let [sound, broken] = ["# été à la forêt\nname = \"Essai\"\n", "# été à la forêt\nname = Été\n"];
    let saved = studio.ask("write", retype(RULES, sound, broken));
    let fault = found(&saved, "toml-syntax");
    assert_eq!([&fault["line"], &fault["path"]], [&json!(2), &json!(["text"])]);
    assert!(fault["hint"].to_string().contains("name = "), "{fault}");
    assert_eq!(fault["plain"]["hint"], "open its text to see where, and to mend it");
    assert_eq!(
        std::fs::read(studio.sandbox.path(RULES)).unwrap(),
        b"# \xe9t\xe9 \xe0 la for\xeat\r\nname = \xc9t\xe9\r\n"
    );

    assert!(studio.gets("read", json!({ "what": "project" }))["game"].is_null());
    assert_eq!(studio.gets("read", json!({ "what": "files", "game": "essai" })), json!([RULES]));
    studio.refuses("write", retype(RULES, sound, ""), "file-changed");
    studio.gets("write", retype(RULES, broken, sound));
    assert_eq!(studio.gets("read", json!({ "what": "project" }))["game"]["name"], "Essai");
}

#[test]
fn a_chapter_has_the_errors_of_its_directives() {
    const CHAPTER: &str = "data/essai/book/un.md";
    let sandbox = Sandbox::new();
    sandbox.write(RULES, "name = 'Essai'");
    let studio = Studio::in_folder(sandbox);
    studio.gets("write", json!({ "what": "file", "path": CHAPTER }));
    studio.refuses("write", json!({ "what": "file", "path": CHAPTER }), "file-exists");
    let saved = studio.ask("write", retype(CHAPTER, "", "# Un\n\n{{ table: absente }}\n"));
    assert_eq!(saved["diagnostics"][0]["line"], 3, "{saved:#}");
    studio.gets("write", json!({ "what": "deletion", "path": CHAPTER }));
    studio.refuses("read", json!({ "what": "form", "target": text(CHAPTER) }), "file-not-found");
}

#[test]
fn only_texts_of_the_project_are_written_and_its_settings_stay_sound() {
    let sandbox = Sandbox::new();
    sandbox.write(RULES, "extends = 'totem'").write("massicot.toml", "paper = 'a4'\n");
    let studio = Studio::in_folder(sandbox);
    for (path, code) in [("../a.md", "outside-project"), (".git/a.md", "outside-project"), ("a.png", "not-a-text-file")]
    {
        studio.refuses("write", json!({ "what": "file", "path": path }), code);
    }
    studio.refuses("write", retype("massicot.toml", "paper = 'a4'\n", "paper = 'a'\n"), "unknown-value");
    assert_eq!(studio.sandbox.read("massicot.toml"), "paper = 'a4'\n");

    let shipped = "<massicot>/data/totem/game.toml";
    assert!(
        studio.gets("read", json!({ "what": "files", "game": "essai" })).as_array().unwrap().contains(&shipped.into())
    );
    let form = studio.gets("read", json!({ "what": "form", "target": text(shipped) }));
    assert_eq!(form["is_shipped"], true);
    studio.refuses("write", retype(shipped, form["values"]["text"].as_str().unwrap(), ""), "studio-gone");
}

#[test]
fn settings_that_an_editor_broke_stop_all_but_their_own_mending() {
    const SETTINGS: &str = "massicot.toml";
    let sandbox = Sandbox::new();
    sandbox.write(RULES, "name = 'Essai'").write(SETTINGS, "\npaper = 'a'\n");
    let studio = Studio::in_folder(sandbox);
    let project = studio.ask("read", json!({ "what": "project" }));
    assert_eq!([&project["result"]["key"], &project["result"]["game"]], [&json!("essai"), &Json::Null]);
    found(&project, "unknown-value");
    let form = studio.ask("read", json!({ "what": "form", "target": text(SETTINGS) }));
    let fault = found(&form, "unknown-value");
    assert_eq!([&fault["line"], &fault["path"]], [&json!(2), &json!(["text"])]);
    studio.refuses("write", json!({ "what": "character", "game": "essai", "name": "Ada" }), "unknown-value");
    studio.refuses("write", retype(RULES, "name = 'Essai'", ""), "unknown-value");
    studio.refuses("paper", json!({ "game": "essai", "document": { "kind": "sheet" } }), "unknown-value");
    studio.gets("write", retype(SETTINGS, "\npaper = 'a'\n", "paper = 'a5'\n"));
    assert_eq!(studio.gets("read", json!({ "what": "project" }))["game"]["paper"], "a5");
}

#[test]
fn a_long_catalog_is_checked_on_a_computer_with_one_core() {
    let (sandbox, file) = (Sandbox::new(), "data/essai/objets.toml");
    let entries: String = (0..100).map(|nth| format!("[[objets]]\nnom = 'Objet {nth}'\n")).collect();
    sandbox.write(RULES, "name = 'Essai'\n[catalogs.objets]\nlabel = 'Objets'\n").write(file, &entries);
    let mut command = sandbox.command();
    command.env("RAYON_NUM_THREADS", "1");
    let studio = Studio::started_by(command, sandbox);
    let saved = studio.ask("write", retype(file, &entries, &format!("{entries}image = 'absente.png'\n")));
    assert!(saved["diagnostics"].to_string().contains("absente.png"), "{saved:#}");
}
