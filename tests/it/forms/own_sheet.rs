//! A sheet on its author's own pages.

use lopdf::{Document, Object, Stream, dictionary};

use crate::support::Sandbox;

const GAME: &str = r#"language = "en"
scores.traits = { label = "Traits", default = 1, max = 4, items = { brawn = "Brawn", wits = "Wits" } }
scores.doom = { label = "Doom", default = 66, secret = true }
fields.motto = "Motto"
tracks.harm = { label = "Harm", boxes = 2 }
derived.guard = { label = "Guard", formula = "8 + traits.wits" }
catalogs.gear.label = "Gear"
slots.gear = { label = "Gear", catalog = "gear", free = true }
"#;
const HERO: &str = "game = 'harbor'\nname = 'Oda'\nharm = 1\ngear = ['Rope', 'Lamp']\ntraits.wits = 3\n";
const PAGE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><path d="M10 24h90" stroke="black"/></svg>"#;
const MEASURED: &str = r#"[own_sheet]
pages = "page.svg"
hide = ["motto"]
boxes = [
  { show = "name", at = [10, 15, 90, 9] },
  { show = "traits", at = [10, 40, 14, 12], step = [20, 0] },
  { show = "guard", at = [100, 40, 18, 14] },
  { show = "doom", at = [130, 40, 18, 14] },
  { show = "harm", at = [100, 70, 4, 4], step = [6, 0] },
  { show = "gear", at = [10, 70, 40, 7], step = [0, 8], count = 3 },
]"#;
const MAPPED: &str = r#"[own_sheet]
pages = "form.pdf"
hide = ["motto", "gear", "traits.brawn"]
boxes = [
  { show = "name", field = "Hero" },
  { show = "traits.wits", field = "WIT" },
  { show = "guard", field = "DEF" },
  { show = "harm", field = ["Box 1", "Box 2"] },
]"#;
/// In each script, link and value of her PDF.
const HERS: &str = "LEFT-BEHIND";

fn harbor(own_sheet: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/harbor/game.toml", format!("{GAME}{own_sheet}")).write("oda.toml", HERO);
    sandbox.write("data/harbor/page.svg", PAGE).write("data/harbor/form.pdf", her_form());
    sandbox
}

/// A Letter page that says "Logbook", with form fields 72 points apart, and a script wherever one can stand.
fn her_form() -> Vec<u8> {
    let mut pdf = Document::with_version("1.7");
    let script = || dictionary! { "S" => "JavaScript", "JS" => Object::string_literal(format!("app.alert('{HERS}')")) };
    let fields = [("Hero", "Tx"), ("WIT ", "Tx"), ("DEF", "Tx"), ("Box 1", "Btn"), ("Box 2", "Btn"), ("Allies", "Tx")];
    let widget = |(at, (name, kind)): (usize, (&str, &str))| {
        let (bottom, width) = (700 - 72 * at as i64, if kind == "Btn" { 18 } else { 144 });
        Object::from(pdf.add_object(dictionary! {
            "Type" => "Annot", "Subtype" => "Widget", "FT" => kind, "T" => Object::string_literal(name),
            "Rect" => [72, bottom, 72 + width, bottom + 18].map(Object::from).to_vec(),
            "V" => Object::string_literal(HERS), "A" => script(), "AA" => dictionary! { "C" => script() },
        }))
    };
    let widgets: Vec<Object> = fields.into_iter().enumerate().map(widget).collect();
    let content = pdf.add_object(Stream::new(dictionary! {}, b"BT /F 20 Tf 72 750 Td (Logbook) Tj ET".into()));
    let font = pdf.add_object(dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica" });
    let pages = pdf.new_object_id();
    let page = pdf.add_object(dictionary! {
        "Type" => "Page", "Parent" => pages, "MediaBox" => [0, 0, 612, 792].map(Object::from).to_vec(),
        "Contents" => content, "Resources" => dictionary! { "Font" => dictionary! { "F" => font } },
        "Annots" => widgets.clone(), "AA" => dictionary! { "O" => script() },
    });
    pdf.set_object(pages, dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1 });
    let catalog = pdf.add_object(dictionary! {
        "Type" => "Catalog", "Pages" => pages, "OpenAction" => script(), "AcroForm" => dictionary! { "Fields" => widgets },
        "Names" => dictionary! { "JavaScript" => dictionary! { "Names" => vec![Object::string_literal("a"), script().into()] } },
    });
    pdf.trailer.set("Root", catalog);
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

/// The middle of a field, in whole millimetres from the top left corner.
fn middle(sandbox: &Sandbox, name: &str) -> [f64; 2] {
    let rect = sandbox.widgets("sheet.pdf").into_iter().find(|widget| widget.name == name).unwrap().rect();
    let [x, y] = [rect[0] + rect[2], rect[1] + rect[3]].map(|twice| f64::from(twice) / 2.0 * 25.4 / 72.0);
    [x, sandbox.pdf("sheet.pdf").pages[0].height - y].map(f64::round)
}

#[test]
fn boxes_placed_in_millimetres_calculate_check_and_import() {
    let sandbox = harbor(MEASURED);
    sandbox.run("sheet oda.toml -o sheet.pdf").succeeds();
    assert_eq!(sandbox.pdf("sheet.pdf").pages.len(), 1);
    let places = ["traits.wits", "values.guard", "harm.1"].map(|name| middle(&sandbox, name));
    assert_eq!(places, [[37.0, 46.0], [109.0, 47.0], [108.0, 72.0]]);
    assert!(sandbox.widgets("sheet.pdf").iter().all(|widget| widget.name != "doom"));
    let edits = [("traits.wits", "5"), ("harm.1", "Yes"), ("gear.2.nom", "Chalk")];
    let filled = sandbox.fill_and_save("sheet.pdf", &edits, "saved.pdf");
    filled.holds(&[("values.guard", "13"), ("massicot.alerts", "Wits: 5 is above the maximum of 4")]);
    sandbox.run("import saved.pdf --into oda.toml").fails_with("3 changes");
    let merged = sandbox.read("oda.toml");
    assert!(["harm = 2", "wits = 5", "Chalk"].iter().all(|said| merged.contains(said)), "{merged}");
}

#[test]
fn what_her_pages_have_no_room_for_follows_them() {
    let sandbox = harbor(&MEASURED.replace("hide = [\"motto\"]", ""));
    let long = "A lantern of green glass that once hung at the stern of a smuggler";
    sandbox.edit("oda.toml", "'Lamp']", &format!("'{long}', 'Chalk', 'Anchor']\nmotto = 'Never twice'"));
    sandbox.run("sheet oda.toml --flat -o sheet.pdf").succeeds();
    let [hers, rest] = &sandbox.pdf("sheet.pdf").pages[..] else { panic!("not two pages") };
    assert!(["Oda", "11", "Rope", "Chalk", "p. 2"].iter().all(|said| hers.text().contains(said)), "{}", hers.text());
    assert!([long, "Anchor", "Never twice"].iter().all(|said| rest.text().contains(said)), "{}", rest.text());
    assert!(!hers.text().contains("66") && !rest.text().contains("Doom") && !rest.text().contains("Rope"));
}

#[test]
fn her_form_gives_its_places_and_its_drawing_and_nothing_else() {
    let sandbox = harbor(MAPPED);
    sandbox.run("sheet oda.toml -o sheet.pdf").succeeds();
    let pages = sandbox.pdf("sheet.pdf").pages;
    assert_eq!((pages.len(), pages[0].width.round()), (1, 216.0));
    assert_eq!(middle(&sandbox, "traits.wits"), [51.0, 55.0]);
    let bare = sandbox.qpdf(&["--qdf", "--object-streams=disable", "sheet.pdf", "-"]);
    let bare = String::from_utf8_lossy(&bare);
    assert!(bare.contains("(Logbook)") && !bare.contains(HERS));
    let edits = [("traits.wits", "4"), ("massicot.free.Allies (6)", "The ferryman")];
    sandbox.fill_and_save("sheet.pdf", &edits, "saved.pdf").holds(&[("values.guard", "12"), ("harm.0", "Yes")]);
    sandbox.run("import saved.pdf --into oda.toml").succeeds().says("“The ferryman” is not imported");
    assert_eq!(sandbox.read("oda.toml"), HERO.replace("wits = 3", "wits = 4"));
}

#[test]
fn a_proof_names_her_fields_and_the_boxes_even_if_one_is_wrong() {
    let sandbox = harbor(&MAPPED.replace("\"DEF\"", "\"DEFF\""));
    sandbox.run("sheet --blank harbor --proof").succeeds().says("did you mean “DEF”?");
    sandbox.pdf("output/harbor/sheets/blank.proof.pdf").shows(&["Allies", "DEF", "traits.wits", "harm.1", "200"]);
    sandbox.run("sheet --blank fifth --proof").fails_with("has no pages of its own");
}

#[test]
fn a_wrong_box_is_an_error_at_its_line() {
    let guard = r#"{ show = "guard", at = [100, 40, 18, 14] }"#;
    for (wrong, message) in [
        (r#"{ show = "gaurd", at = [1, 1, 9, 9] }"#, "did you mean “guard”?"),
        (r#"{ show = "guard" }"#, "needs one place"),
        (r#"{ show = "guard", at = [1, 1, 9] }"#, "at takes four numbers"),
        (r#"{ show = "guard", at = [205, 1, 9, 9] }"#, "off its page, which is 210 × 297 mm"),
        (r#"{ show = "guard", at = [1, 1, 9, 9], page = 2 }"#, "there is no page 2"),
        (r#"{ show = "guard", field = "DEF" }"#, "these pages have no form field"),
        (r#"{ show = "gear", at = [1, 1, 9, 9], step = [0, 9] }"#, "needs a step and a count"),
        (r#"{ show = "traits", at = [1, 1, 9, 9], step = [0, 9], count = 3 }"#, "3 boxes are too many"),
    ] {
        harbor(&MEASURED.replace(guard, wrong)).run("check harbor").fails_with(message).says("game.toml:15:");
    }
    harbor(&MAPPED.replace("\"DEF\"", "\"Box 1\"")).run("check harbor").fails_with("cannot stand in a box to tick");
    let cut = harbor(MAPPED);
    cut.write("data/harbor/form.pdf", &her_form()[..400]).run("check harbor").fails_with("“form.pdf” is incomplete");
}
