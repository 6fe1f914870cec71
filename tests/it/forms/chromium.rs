//! A sheet in Chromium's viewer, with the mouse and the keyboard.

use lopdf::Document;
use serde_json::{Value as Json, json};

use super::sheet_of;
use crate::support::{HIDDEN, Sandbox, drive};

/// Takes these steps in `pdf`, then saves it as `saved`.
fn play(sandbox: &Sandbox, pdf: &str, mut steps: Vec<Json>, saved: &str) {
    steps.last_mut().unwrap()["save"] = json!(sandbox.path(saved));
    drive("pdfium.js", &json!({ "pdf": sandbox.path(pdf), "steps": steps }));
}

/// What a field draws. PDFium replaces it once a letter has gone in, even if the value then comes back.
fn drawing(sandbox: &Sandbox, pdf: &str, name: &str) -> Vec<u8> {
    let widget = sandbox.widgets(pdf).into_iter().find(|widget| widget.name == name).unwrap();
    let pdf = Document::load(sandbox.path(pdf)).unwrap();
    let drawn = pdf.get_dict_in_dict(&widget.entries, b"AP").and_then(|looks| looks.get_deref(b"N", &pdf)).unwrap();
    drawn.as_stream().unwrap().get_plain_content().unwrap()
}

#[test]
fn what_is_typed_is_calculated_saved_and_imported() {
    let sandbox = Sandbox::with_cases();
    // The viewer is driven on its first page only.
    sandbox.write("data/aubaine/game.toml", "extends = 'aubaine'\nsheet.sections.equipement.before = 'aptitudes'");
    sandbox.run("sheet selene.toml -o sheet.pdf").succeeds();
    let [name, score, armour, karma] =
        sandbox.places("sheet.pdf", ["nom", "caracteristiques.constitution", "equipement.0.nom", "karma.manie.0"]);
    let typed = [(name, "Łucja"), (score, "1"), (armour, "Brigandine")];
    let steps = typed.map(|(at, text)| json!({ "at": at, "text": text }));
    play(&sandbox, "sheet.pdf", [&steps[..], &[json!({ "at": karma })]].concat(), "saved.pdf");
    let saved = sandbox.widgets("saved.pdf");
    let value = |name: &str| saved.iter().find(|widget| widget.name == name).unwrap().text("V");
    assert_eq!(["values.pdv", "values.ca", "equipement.0.emplacement"].map(value), ["27", "17", "Torse"]);
    sandbox.run("import saved.pdf --into selene.toml").succeeds();
    let file = sandbox.read("selene.toml");
    for line in ["nom = \"Łucja\"", "constitution = 1", "equipement = [\"Brigandine\"]", "manie = 1"] {
        assert!(file.contains(line), "{line} in:\n{file}");
    }
}

#[test]
fn a_thousand_typed_in_english_is_still_a_thousand_in_the_next_reader() {
    let sandbox = Sandbox::new();
    let rules = "language = 'en'\nfields.gold = { label = 'Gold', type = 'number' }\nderived.double = 'gold * 2'";
    sandbox.write("data/trial/game.toml", rules).run("sheet --blank trial -o sheet.pdf").succeeds();
    let [gold] = sandbox.places("sheet.pdf", ["gold"]);
    play(&sandbox, "sheet.pdf", vec![json!({ "at": gold, "text": "1,000" })], "saved.pdf");
    sandbox.fill("saved.pdf", &[("nom", "Ada")]).holds(&[("values.double", "2000")]);
}

#[test]
fn results_take_no_typing_yet_are_saved_editable() {
    let sandbox = sheet_of("selene");
    let [before_pdv, armour, memory] = sandbox.places("sheet.pdf", ["pdv_actuels", "values.ca", "values.memoire"]);
    let steps = vec![
        json!({ "at": before_pdv, "text": "7" }),
        json!({ "at": before_pdv, "tabs": 1, "text": "99" }),
        json!({ "at": armour, "text": "99" }),
        json!({ "at": memory, "text": "99", "stays": true }),
    ];
    play(&sandbox, "sheet.pdf", steps, "saved.pdf");
    let is_untouched = |name| drawing(&sandbox, "sheet.pdf", name) == drawing(&sandbox, "saved.pdf", name);
    let names = ["pdv_actuels", "values.pdv", "values.ca", "values.memoire"];
    assert_eq!(names.map(is_untouched), [false, true, true, true]);
    let locks = |pdf| sandbox.widgets(pdf).iter().map(|widget| widget.flags("Ff")).collect::<Vec<_>>();
    assert_eq!(locks("saved.pdf"), locks("sheet.pdf"));
}

#[test]
fn the_notice_is_hidden_and_a_reminder_stays_for_the_next_reader() {
    let sandbox = sheet_of("selene");
    let [name] = sandbox.places("sheet.pdf", ["nom"]);
    play(&sandbox, "sheet.pdf", vec![json!({ "at": name, "text": "Oda" })], "saved.pdf");
    let (saved, pages) = (sandbox.widgets("saved.pdf"), sandbox.pdf("sheet.pdf").pages.len());
    let flags = |name| saved.iter().filter(move |widget| widget.name == name).map(|widget| widget.flags("F"));
    assert_eq!(flags("massicot.notice").filter(|flags| flags & HIDDEN != 0).count(), pages);
    assert_eq!(flags("massicot.reminder").collect::<Vec<_>>(), vec![0; pages]);
    let reopened = sandbox.fill("saved.pdf", &[]);
    assert_eq!(["massicot.notice", "massicot.reminder"].map(|name| &reopened.0[name]["display"]), [1, 1]);
}

#[test]
fn what_the_script_writes_is_drawn_in_the_sheets_own_font() {
    let sandbox = sheet_of("selene");
    let [score] = sandbox.places("sheet.pdf", ["caracteristiques.force"]);
    play(&sandbox, "sheet.pdf", vec![json!({ "at": score, "text": "trois" })], "saved.pdf");
    let alerts = sandbox.widgets("saved.pdf").into_iter().find(|widget| widget.name == "massicot.alerts").unwrap();
    assert!(alerts.text("V").contains("n'est pas compris"), "{}", alerts.text("V"));
    assert_eq!(String::from_utf8_lossy(&drawing(&sandbox, "saved.pdf", &alerts.name)).matches(" Tf").count(), 1);
}
