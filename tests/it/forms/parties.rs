//! Seeded characters, written on a blank sheet in each reader. Its results must be the engine's, and the file that it
//! saves must give the character back.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Dictionary, Document, Stream, dictionary};
use serde_json::{Value as Json, json};

use crate::support::{Sandbox, Widget, drive, sample_size};

/// At each click on `BUTTON`, rubs the last character out and writes the next through the reader's own fields.
const NEXT_PLAYER: &str = r#"
var doc = this;
function write(name, text) {
  var field = doc.getField(name);
  if (field.type === "checkbox") field.checkThisBox(0, text === "Yes");
  else field.value = text;
}
doc.calculate = false;
(doc.written || []).reverse().forEach(function (edit) { write(edit[0], ""); });
doc.played = doc.played || 0;
doc.written = players[doc.played++];
doc.written.forEach(function (edit) { write(edit[0], edit[1]); });
doc.calculate = true;
doc.calculateNow();
app.alert("Written");
"#;
const BUTTON: &str = "massicot.reminder";
const LIVE_BUTTON: i64 = 1 << 16;

type Typing = Vec<(String, String)>;
type Saver = fn(&Sandbox, &[Typing], &[String]);

const READERS: [(&str, Saver); 2] = [("pdfjs", save_in_pdfjs), ("pdfium", save_in_pdfium)];

fn has(widgets: &[Widget], name: &str) -> bool {
    widgets.iter().any(|widget| widget.name == name)
}

fn is_calculated(widget: &Widget) -> bool {
    let scripts = widget.entries.get(b"AA").and_then(|scripts| scripts.as_dict());
    // A field that the player types in has a script that validates it.
    scripts.is_ok_and(|scripts| scripts.has(b"C") && !scripts.has(b"V"))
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

/// A key as the names of fields spell it.
fn spelt(key: &str) -> &str {
    if key == "name" { "nom" } else { key }
}

/// What a player would type to put a character's file on a sheet.
fn typing(sandbox: &Sandbox, file: &str, widgets: &[Widget]) -> Typing {
    fn walk(name: &str, value: &Json, widgets: &[Widget], edits: &mut Typing) {
        let mut inner = |key: &str, value: &Json| walk(&format!("{name}.{}", spelt(key)), value, widgets, edits);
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
    let mut ticks = Vec::new();
    for (key, value) in file.iter().filter(|(key, _)| !["jeu", "game", "image"].contains(&key.as_str())) {
        // A `marks` slot ticks the rows of another.
        let Some(listing) = widgets
            .iter()
            .find_map(|widget| widget.name.strip_suffix(&format!(".0.{key}")).filter(|_| value.is_array()))
        else {
            walk(spelt(key), value, widgets, &mut edits);
            continue;
        };
        let rows = file[listing].as_array().unwrap().iter().enumerate();
        let marked = rows.filter(|(_, name)| value.as_array().unwrap().contains(name));
        ticks.extend(marked.map(|(row, _)| (format!("{listing}.{row}.{key}"), "Yes".into())));
    }
    [edits, ticks].concat()
}

pub fn shown(sandbox: &Sandbox, file: &str) -> Json {
    sandbox.run(&format!("show {file} --json")).succeeds().json()
}

/// The engine's values, by the names of the fields that show them.
pub fn computed(shown: &Json, widgets: &[Widget]) -> BTreeMap<String, String> {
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
            // A granted entry shows its title: in `fifth`, its name less its class.
            if is_granted && shown["game"] == "fifth" {
                values
                    .entry(format!("{slot}.{row}.nom"))
                    .and_modify(|name| name.truncate(name.find(" (").unwrap_or(name.len())));
            }
            // Totem's threshold is tagged `with:sauvegarde`: the engine knows it, and a sheet leaves it empty with no save.
            if entry.get("sauvegarde").is_none() {
                values.entry(format!("{slot}.{row}.seuil")).and_modify(String::clear);
            }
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

/// Types each character in a fresh copy of blank.pdf, box by box.
fn save_in_pdfjs(sandbox: &Sandbox, players: &[Typing], saved: &[String]) {
    players.iter().zip(saved).for_each(|(edits, saved)| _ = sandbox.fill_and_save("blank.pdf", edits, saved));
}

/// Has a script write each character, since the keyboard is too slow for a party.
fn save_in_pdfium(sandbox: &Sandbox, players: &[Typing], saved: &[String]) {
    let script = format!("var players = {};{NEXT_PLAYER}", json!(players));
    let script = [0xfeff].into_iter().chain(script.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let mut pdf = Document::load(sandbox.path("blank.pdf")).unwrap();
    let script = pdf.add_object(Stream::new(Dictionary::new(), script));
    let button = sandbox.widgets("blank.pdf").into_iter().find(|widget| widget.name == BUTTON).unwrap();
    for found in pdf.objects.values_mut().filter_map(|object| object.as_dict_mut().ok()) {
        if found.get(b"Rect").ok() == button.entries.get(b"Rect").ok() {
            found.set("A", dictionary! { "S" => "JavaScript", "JS" => script });
        }
        if found.get(b"Ff").ok() == button.entries.get(b"Ff").ok() {
            found.set("Ff", LIVE_BUTTON);
        }
    }
    pdf.save(sandbox.path("played.pdf")).unwrap();
    let [name, button] = sandbox.places("blank.pdf", ["nom", BUTTON]);
    // Typing waits until the viewer takes clicks.
    let steps = [json!({ "at": name, "text": "" })].into_iter();
    let steps =
        steps.chain(saved.iter().map(|saved| json!({ "at": button, "alerts": true, "save": sandbox.path(saved) })));
    drive("pdfium.js", &json!({ "pdf": sandbox.path("played.pdf"), "steps": steps.collect::<Json>() }));
}

/// Writes each of `files` on blank.pdf in pdf.js and in PDFium, and compares what they save with the file.
pub fn in_both_readers(sandbox: &Sandbox, files: &[String]) {
    let widgets = sandbox.widgets("blank.pdf");
    let players: Vec<Typing> = files.iter().map(|file| typing(sandbox, file, &widgets)).collect();
    let characters: Vec<Json> = files.iter().map(|file| shown(sandbox, file)).collect();
    for (reader, save) in READERS {
        let saved: Vec<String> = files.iter().map(|file| format!("{file}.{reader}.pdf")).collect();
        save(sandbox, &players, &saved);
        for ((file, saved), character) in files.iter().zip(&saved).zip(&characters) {
            let (found, expected) = (sandbox.widgets(saved), computed(character, &widgets));
            assert!(!expected.is_empty());
            for (name, value) in expected {
                let found = found.iter().find(|widget| widget.name == name).unwrap().text("V");
                assert!(agree(&found, &value), "{saved}: {name} is {found:?}, not {value:?}:\n{}", sandbox.read(file));
            }
            sandbox.qpdf(&["--check", saved]);
            let back = format!("{saved}.toml");
            sandbox.run(&format!("import {saved} -o {back}")).succeeds();
            assert_eq!(shown(sandbox, &back), *character, "{saved}:\n{}", sandbox.read(&back));
        }
    }
}

/// `written` stands for all but one of the usual sample, if the game's generator leaves something untried.
fn play(game: &str, written: Option<&str>, defaults: &[&str]) {
    let (sandbox, count) = (Sandbox::new(), sample_size(if written.is_some() { 1 } else { 3 }, 75));
    sandbox.run(&format!("sheet --blank {game} -o blank.pdf")).succeeds();
    sandbox.run(&format!("generate {game} character --count {count} --seed 4 -o party/")).succeeds();
    let files = std::fs::read_dir(sandbox.path("party")).unwrap();
    let mut files: Vec<String> = files.map(|file| format!("party/{}", file.unwrap().file_name().display())).collect();
    files.sort();
    assert_eq!(files.len(), count);
    if let Some(character) = written {
        sandbox.write("written.toml", character);
        files.push("written.toml".into());
    }
    in_both_readers(&sandbox, &files);

    // `show` gives no value that formulas don't read, such as a concept. An import only leaves out defaults.
    let widgets = sandbox.widgets("blank.pdf");
    let typed = |file: &str| typing(&sandbox, file, &widgets).into_iter().collect::<BTreeSet<_>>();
    for (file, (reader, _)) in files.iter().flat_map(|file| READERS.map(|reader| (file, reader))) {
        let (sent, back) = (typed(file), typed(&format!("{file}.{reader}.pdf.toml")));
        let is_default = |edit: &&(String, String)| sent.contains(*edit) && defaults.contains(&edit.1.as_str());
        let differences: Vec<_> = sent.symmetric_difference(&back).filter(|edit| !is_default(edit)).collect();
        assert!(differences.is_empty(), "{file} in {reader}: {differences:?}");
    }
}

#[test]
fn aubaine() {
    play("aubaine", None, &["0"]);
}

#[test]
fn cortex() {
    play("cortex", None, &["d6"]);
}

#[test]
fn fifth() {
    const WIZARD: &str = r#"
        game = "fifth"
        name = "Tam"
        species = "High elf"
        background = "Acolyte"
        classes = ["Wizard"]
        cantrips = ["Fire Bolt", "Light", "Mage Hand", "Ray of Frost"]
        spells = ["Burning Hands", "Detect Magic", "Mage Armor", "Magic Missile", "Shield", "Sleep"]
        prepared = ["Mage Armor", "Shield", "Sleep"]
        abilities = { dex = 14, con = 14, int = 15, wis = 12 }
        training = { arcana = 1, investigation = 1 }
    "#;
    play("fifth", Some(WIZARD), &["0", "8"]);
}

#[test]
fn frudge() {
    play("frudge", None, &["0", "Moyen"]);
}

#[test]
fn totem() {
    play("totem", None, &["0"]);
}
