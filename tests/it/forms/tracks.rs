//! A track whose number of boxes follows the character.

use serde_json::json;

use crate::support::{HIDDEN, Sandbox, drive};

const GAME: &str = r#"
    scores.niveau = { label = "Niveau", default = 1 }
    tracks.sorts = { label = "Sorts", boxes = "niveau / 2", most_boxes = 4 }
    tracks.peur = { label = "Peur", boxes = 2 }
"#;

/// A character of level 4, who has two boxes, with her sheet as sheet.pdf.
fn mage() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", GAME).write("c.toml", "jeu = 'essai'\nnom = 'Oda'\nniveau = 4\nsorts = 1");
    sandbox.run("sheet c.toml -o sheet.pdf").succeeds();
    sandbox
}

/// The boxes that a file stores as hidden.
fn hidden(sandbox: &Sandbox, pdf: &str) -> Vec<String> {
    let widgets = sandbox.widgets(pdf).into_iter().filter(|widget| widget.flags("F") & HIDDEN != 0);
    widgets.map(|widget| widget.name).filter(|name| !name.starts_with("massicot.")).collect()
}

#[test]
fn a_sheet_is_issued_with_her_boxes_and_a_blank_one_with_all() {
    let sandbox = mage();
    assert_eq!(hidden(&sandbox, "sheet.pdf"), ["sorts.2", "sorts.3"]);
    let spare = sandbox.widgets("sheet.pdf").into_iter().find(|widget| widget.name == "sorts.3").unwrap().rect();
    let page = &sandbox.pdf("sheet.pdf").pages[0];
    let [x, y] = [spare[0] + spare[2], spare[1] + spare[3]].map(|twice| f64::from(twice) / 2.0 * 25.4 / 72.0);
    assert!(
        !page.shapes.iter().any(|shape| shape.width() < 9.0 && shape.contains((x, page.height - y))),
        "it is on the page"
    );
    sandbox.run("sheet --blank essai -o blank.pdf").succeeds();
    assert_eq!(hidden(&sandbox, "blank.pdf"), [""; 0]);
}

#[test]
fn the_boxes_follow_her_score_in_pdfjs_and_on_the_web_sheet() {
    let sandbox = mage();
    sandbox.run("sheet c.toml --html -o sheet.html").succeeds();
    assert_eq!(
        sandbox
            .read("sheet.html")
            .split('<')
            .filter(|tag| tag.starts_with("input") && tag.contains("\" hidden>"))
            .count(),
        2
    );
    let outgrown = "Sorts\u{a0}: 5 cases, et la fiche n’en montre que 4";
    // At level 0, the first box stays because it is ticked.
    for (level, shown, alert) in [("7", 3, ""), ("0", 1, "dépasse le maximum"), ("10", 4, outgrown)] {
        let (edits, expected) = ([("niveau", level)], Vec::from_iter((shown..4).map(|index| format!("sorts.{index}"))));
        let filled = sandbox.fill("sheet.pdf", &edits);
        let is_hidden =
            |name: &String| filled.0[name]["display"].as_i64().map_or(**name >= *"sorts.2", |display| display == 1);
        assert_eq!(Vec::from_iter((0..4).map(|index| format!("sorts.{index}")).filter(is_hidden)), expected, "{level}");
        let page = drive("phone.js", &json!({ "page": sandbox.path("sheet.html"), "edits": edits }));
        assert_eq!(page["hidden"], json!(expected), "{level}");
        // The page gains the boxes that paper has no room for.
        assert_eq!(page["fields"].get("sorts.4").is_some(), alert == outgrown, "{level}");
        let on_page = if alert == outgrown { "" } else { alert };
        for (said, alert) in [(filled.value("massicot.alerts"), alert), (page["alerts"].as_str().unwrap(), on_page)] {
            assert!(said.contains(alert) && said.is_empty() == alert.is_empty(), "{level}: {said}");
        }
    }
}

#[test]
fn in_pdfium_a_box_that_she_gains_can_be_ticked_saved_and_imported() {
    let sandbox = mage();
    let [level, gained] = sandbox.places("sheet.pdf", ["niveau", "sorts.2"]);
    let steps = json!([{ "at": level, "text": "6" }, { "at": gained, "save": sandbox.path("saved.pdf") }]);
    drive("pdfium.js", &json!({ "pdf": sandbox.path("sheet.pdf"), "steps": steps }));
    assert_eq!(hidden(&sandbox, "saved.pdf"), ["sorts.3"]);
    sandbox.run("import saved.pdf --into c.toml").succeeds();
    assert!(sandbox.read("c.toml").contains("niveau = 6\nsorts = 2"), "{}", sandbox.read("c.toml"));
}
