//! Seeded characters, written on a blank sheet in each reader: its results must be the engine's.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Stream, dictionary};
use serde_json::{Value as Json, json};

use crate::support::{Sandbox, Widget, drive};

const PARTY: usize = 75;

/// Writes each character through the reader's own fields, has it calculate, and reports the results.
const PLAYERS: &str = r#"
var doc = this;
if (!doc.hasPlayed) players.forEach(function (player) {
  doc.hasPlayed = true;
  function write(name, text) {
    var field = doc.getField(name);
    doc.calculate = false;
    if (field.type === "combobox") field.insertItemAt(text, text, -1);
    if (field.type === "checkbox") field.checkThisBox(0, text === "Yes");
    else field.value = text;
  }
  player.edits.forEach(function (edit) { write(edit[0], edit[1]); });
  doc.calculate = true;
  doc.calculateNow();
  var results = JSON.stringify(player.results.map(function (name) { return doc.getField(name).valueAsString; }));
  // pdf.js allows one alert a gesture, and Chromium has no console.
  if (app.viewerType === "PDF.js") console.println(results);
  else app.alert(results);
  player.edits.reverse().forEach(function (edit) { write(edit[0], ""); });
});
"#;

fn has(widgets: &[Widget], name: &str) -> bool {
    widgets.iter().any(|widget| widget.name == name)
}

fn is_calculated(widget: &Widget) -> bool {
    widget.entries.get(b"AA").and_then(|scripts| scripts.as_dict()).is_ok_and(|scripts| scripts.has(b"C"))
}

fn text(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::Bool(truth) => if *truth { "oui" } else { "non" }.into(),
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

/// What a player would type to put a character's file on a sheet.
fn typing(sandbox: &Sandbox, file: &str, widgets: &[Widget]) -> Vec<(String, String)> {
    fn walk(name: &str, value: &Json, widgets: &[Widget], edits: &mut Vec<(String, String)>) {
        let mut inner = |key: &str, value: &Json| walk(&format!("{name}.{key}"), value, widgets, edits);
        match value {
            Json::Object(pairs) => pairs.iter().for_each(|(key, value)| inner(key, value)),
            Json::Bool(true) => edits.push((name.into(), "Yes".into())),
            _ if has(widgets, name) => edits.push((name.into(), text(value))),
            Json::Array(rows) => rows.iter().enumerate().for_each(|(row, value)| inner(&row.to_string(), value)),
            _ if has(widgets, &format!("{name}.nom")) => inner("nom", value),
            _ => panic!("the sheet has no box for {name}"),
        }
    }
    let mut edits = Vec::new();
    let file: serde_json::Map<String, Json> = toml::from_str(&sandbox.read(file)).unwrap();
    file.iter()
        .filter(|(key, _)| !["jeu", "image"].contains(&key.as_str()))
        .for_each(|(key, value)| walk(key, value, widgets, &mut edits));
    edits
}

/// The engine's values, by the names of the fields that show them.
pub fn computed(sandbox: &Sandbox, file: &str, widgets: &[Widget]) -> BTreeMap<String, String> {
    let shown = sandbox.run(&format!("show {file} --json")).succeeds().json();
    let pairs = |value: &Json| value.as_object().cloned().unwrap_or_default();
    let mut values: BTreeMap<_, _> =
        pairs(&shown["values"]).iter().map(|(key, value)| (format!("values.{key}"), text(value))).collect();
    for (key, budget) in pairs(&shown["budgets"]) {
        let left = budget["total"].as_f64().zip(budget["spent"].as_f64()).map(|(total, spent)| total - spent);
        values.insert(format!("budgets.{key}"), text(&left.into()));
        values.insert(format!("budgets.{key}_spent"), text(&budget["spent"]));
    }
    for (slot, rows) in pairs(&shown["entries"]) {
        for (row, entry) in rows.as_array().into_iter().flatten().enumerate() {
            // A granted entry's choices show their labels, where the engine gives their keys.
            let is_listed = |key: &str| widgets.iter().any(|one| one.text("FT") == "Ch" && one.name.ends_with(key));
            let is_granted = widgets.iter().any(|one| one.name == format!("{slot}.0.nom") && is_calculated(one));
            let kept = pairs(entry).into_iter().filter(|(key, _)| key == "nom" || !is_granted || !is_listed(key));
            values.extend(kept.map(|(key, value)| (format!("{slot}.{row}.{key}"), text(&value))));
        }
    }
    values.retain(|name, _| widgets.iter().any(|widget| widget.name == *name && is_calculated(widget)));
    values
}

fn agree(reader: &str, engine: &str) -> bool {
    let decimal = |text: &str| text.replace(',', ".").parse::<f64>().ok();
    let number = |text: &str| {
        text.split_once('/').map_or(decimal(text), |(above, below)| Some(decimal(above)? / decimal(below)?))
    };
    reader == engine || number(reader).zip(number(engine)).is_some_and(|(left, right)| (left - right).abs() < 1e-9)
}

/// Compares each of `files` with what blank.pdf makes of it, in pdf.js and in PDFium.
pub fn in_both_readers(sandbox: &Sandbox, files: &[String]) {
    let widgets = sandbox.widgets("blank.pdf");
    let expected: Vec<_> = files.iter().map(|file| computed(sandbox, file, &widgets)).collect();
    let player = |(file, values): (&String, &BTreeMap<String, String>)| json!({ "edits": typing(sandbox, file, &widgets), "results": values.keys().collect::<Vec<_>>() });
    let script = format!("var players = {};{PLAYERS}", files.iter().zip(&expected).map(player).collect::<Json>());
    let script = [0xfeff].into_iter().chain(script.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let mut pdf = Document::load(sandbox.path("blank.pdf")).unwrap();
    let script = pdf.add_object(Stream::new(Dictionary::new(), script));
    pdf.catalog_mut().unwrap().set("OpenAction", dictionary! { "S" => "JavaScript", "JS" => script });
    pdf.save(sandbox.path("played.pdf")).unwrap();
    for reader in ["pdfjs.js", "pdfium.js"] {
        let reports =
            drive(reader, &json!({ "pdf": sandbox.path("played.pdf"), "alerts": files.len() }))["alerts"].take();
        assert_eq!(reports.as_array().unwrap().len(), files.len(), "{reader}");
        for ((file, values), report) in files.iter().zip(&expected).zip(reports.as_array().unwrap()) {
            let found: Vec<String> = serde_json::from_str(report.as_str().unwrap()).unwrap();
            assert!(!found.is_empty() && found.len() == values.len());
            for ((name, value), found) in values.iter().zip(found) {
                assert!(
                    agree(&found, value),
                    "{reader}: {name} is {found:?}, not {value:?}, for:\n{}",
                    sandbox.read(file)
                );
            }
        }
    }
}

fn play(game: &str) {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("sheet --blank {game} -o blank.pdf")).succeeds();
    sandbox.run(&format!("generate {game} character --count {PARTY} --seed 4 -o party/")).succeeds();
    let files = std::fs::read_dir(sandbox.path("party")).unwrap();
    let mut files: Vec<String> = files.map(|file| format!("party/{}", file.unwrap().file_name().display())).collect();
    files.sort();
    assert_eq!(files.len(), PARTY);
    in_both_readers(&sandbox, &files);

    sandbox.fill_and_save("blank.pdf", &typing(&sandbox, &files[0], &sandbox.widgets("blank.pdf")), "saved.pdf");
    sandbox.qpdf(&["--check", "saved.pdf"]);
    sandbox.run("import saved.pdf -o back.toml").succeeds();
    let shown = |file: &str| sandbox.run(&format!("show {file} --json")).succeeds().json();
    assert_eq!(shown("back.toml"), shown(&files[0]));
}

#[test]
fn aubaine() {
    play("aubaine");
}

#[test]
fn cortex() {
    play("cortex");
}

#[test]
fn frudge() {
    play("frudge");
}

#[test]
fn totem() {
    play("totem");
}
