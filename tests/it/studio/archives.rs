use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::client::{SELENE, Studio, upload};
use crate::support::Sandbox;

const RULES: &str = "extends = 'totem'\n";

fn downloaded(studio: &Studio, game: Option<&str>) -> Vec<u8> {
    let zip = studio.gets("read", json!({ "what": "archive", "game": game }));
    BASE64_STANDARD.decode(zip.as_str().unwrap()).unwrap()
}

fn names(zip: &[u8]) -> Vec<String> {
    let mut zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    (0..zip.len()).map(|at| zip.by_index(at).unwrap().name().unwrap().to_string()).collect()
}

fn zipped(paths: &[&str]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for path in paths {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(RULES.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unpack(zip: &[u8], replace: bool) -> Json {
    json!({ "what": "unpack", "file": upload("Nord.zip", zip), "replace": replace })
}

#[test]
fn a_project_or_one_game_goes_through_a_zip() {
    let studio = Studio::of_campaign("aubaine");
    let sandbox = &studio.sandbox;
    sandbox.write("data/cap/game.toml", "extends = 'brumes'").write("data/nord/game.toml", RULES);
    sandbox.write("output/old.pdf", "made").write(".git/config", "hidden");
    let all = names(&downloaded(&studio, None));
    assert!(all.contains(&"data/nord/game.toml".into()) && all.contains(&"selene.toml".into()), "{all:?}");
    assert!(!all.iter().any(|name| name.starts_with("output") || name.starts_with('.')), "{all:?}");
    let one = downloaded(&studio, Some("cap"));
    assert_eq!(names(&one), [SELENE, "data/brumes/game.toml", "data/cap/game.toml"]);

    let other = Studio::in_folder(Sandbox::new());
    assert_eq!(other.gets("write", unpack(&one, false)), json!({ "games": ["brumes", "cap"], "replaced": [] }));
    assert_eq!(other.sandbox.read(SELENE), sandbox.read(SELENE));
    other.sandbox.run("check").succeeds();
}

#[test]
fn a_zip_is_read_however_its_folders_were_packed() {
    for rules in [
        "data/nord/game.toml",
        "Mon projet/data/nord/game.toml",
        "nord/game.toml",
        "game.toml",
        "data\\nord\\game.toml",
    ] {
        let studio = Studio::in_folder(Sandbox::new());
        studio.gets("write", unpack(&zipped(&[rules, "__MACOSX/._game.toml", ".DS_Store"]), false));
        assert_eq!(names(&downloaded(&studio, None)), ["data/nord/game.toml"], "{rules}");
    }
}

#[test]
fn a_game_is_replaced_whole_and_only_once_that_is_agreed() {
    let studio = Studio::of_campaign("aubaine");
    let (zip, selene) = (zipped(&["data/brumes/game.toml"]), studio.sandbox.read(SELENE));
    assert_eq!(studio.gets("write", unpack(&zip, false))["replaced"], json!(["brumes"]));
    assert!(studio.sandbox.read("data/brumes/game.toml").contains("aubaine"));
    let replaced = studio.ask("write", unpack(&zip, true));
    assert!(studio.sandbox.read("data/brumes/game.toml") == RULES && !studio.sandbox.path(SELENE).exists());
    studio.gets("write", json!({ "what": "patches", "patches": replaced["undo"] }));
    assert_eq!(studio.sandbox.read(SELENE), selene);
}

#[test]
fn a_zip_that_is_none_or_leads_out_or_is_too_large_writes_nothing() {
    let studio = Studio::in_folder(Sandbox::new());
    let mut huge = zipped(&["game.toml"]);
    // The size of the unpacked file, in the zip's directory.
    let entry = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[entry + 24..entry + 28].copy_from_slice(&(600_u32 << 20).to_le_bytes());
    for (zip, code) in [
        (b"%PDF".to_vec(), "not-a-zip"),
        (zipped(&["notes.txt"]), "zip-has-no-game"),
        (zipped(&["game.toml", "../a"]), "zip-leads-out"),
        (zipped(&["game.toml", "/a"]), "zip-leads-out"),
        (huge, "zip-too-large"),
        (zipped(&["data/nord/game.toml", "massicot.toml"]), "unknown-key"),
    ] {
        studio.refuses("write", unpack(&zip, true), code);
    }
    assert!(!studio.sandbox.path("data").exists());
}
