//! What the PDF standard and Acrobat's JavaScript reference ask of a form. Acrobat itself cannot be run in the tests.

use lopdf::{Dictionary, Document, Object};
use serde_json::{Value as Json, json};

use super::with_armours;
use crate::support::{Sandbox, drive};

/// A document as the reference describes it: writing any property of a field makes it `dirty`. It reads `values`.
const READER: &str = r#"
var app = { viewerType: "Reader" }, doc = this, fields = {};
this.dirty = false;
this.getField = function (name) {
  var field = { name: name, type: "text", valueAsString: values[name], insertItemAt: Object, checkThisBox: Object };
  return fields[name] ??= new Proxy(field, { set(field, key, value) { doc.dirty = true; return Reflect.set(field, key, value); } });
};
this.calculateNow = function () {
  Massicot.recalculate();
  for (var name of ["values.garde", "values.charge"]) {
    var event = { target: doc.getField(name) };
    Massicot.compute(event);
    event.target.valueAsString = event.value;
  }
};
"#;

fn issued() -> (Sandbox, Document) {
    let sandbox = with_armours();
    sandbox.run("sheet oda.toml -o sheet.pdf").succeeds();
    let pdf = Document::load(sandbox.path("sheet.pdf")).unwrap();
    (sandbox, pdf)
}

/// What a path of keys leads to from `start`, through any reference.
#[track_caller]
fn at<'a>(pdf: &'a Document, start: &'a Dictionary, path: &str) -> &'a Object {
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    let found = start.get_deref(first.as_bytes(), pdf).expect(path);
    if rest.is_empty() { found } else { at(pdf, found.as_dict().unwrap(), rest) }
}

fn dictionary<'a>(pdf: &'a Document, object: &'a Object) -> &'a Dictionary {
    pdf.dereference(object).unwrap().1.as_dict().unwrap()
}

#[test]
fn objects_are_numbered_with_no_gap_and_each_calculated_field_has_its_action() {
    let (_, pdf) = issued();
    assert!(pdf.objects.keys().zip(1..).all(|(id, number)| *id == (number, 0)));
    let order = at(&pdf, pdf.catalog().unwrap(), "AcroForm/CO").as_array().unwrap();
    assert!(order.len() > 3);
    for field in order.iter().map(|field| dictionary(&pdf, field)) {
        let scripts = at(&pdf, field, "AA").as_dict().unwrap();
        assert!(scripts.has(b"C") && (scripts.has(b"F") || !scripts.has(b"V")), "{field:?}");
    }
}

#[test]
fn each_font_of_the_form_gives_the_glyph_of_a_typed_letter() {
    let (_, pdf) = issued();
    let fonts = at(&pdf, pdf.catalog().unwrap(), "AcroForm/DR/Font").as_dict().unwrap();
    assert!(fonts.len() > 1);
    for font in fonts.iter().map(|(_, font)| dictionary(&pdf, font)) {
        let content = |object: &Object| object.as_stream().unwrap().get_plain_content().unwrap();
        let descendant = dictionary(&pdf, &at(&pdf, font, "DescendantFonts").as_array().unwrap()[0]);
        let program = content(at(&pdf, descendant, "FontDescriptor/FontFile2"));
        let (face, letters) = (ttf_parser::Face::parse(&program, 0).unwrap(), content(at(&pdf, font, "ToUnicode")));
        assert!(face.permissions().is_some());
        for letter in "A7éœŁ’".chars() {
            let glyph = face.glyph_index(letter).unwrap();
            let pair = format!("<{:04X}> <{:04X}>", glyph.0, u32::from(letter));
            assert!(
                face.glyph_bounding_box(glyph).is_some() && str::from_utf8(&letters).unwrap().contains(&pair),
                "{letter}"
            );
        }
    }
}

#[test]
fn opening_or_saving_leaves_nothing_to_save_unless_a_result_was_out_of_date() {
    let (sandbox, pdf) = issued();
    let catalog = pdf.catalog().unwrap();
    let script = dictionary(&pdf, &at(&pdf, catalog, "Names/JavaScript/Names").as_array().unwrap()[1]);
    let script = String::from_utf8(at(&pdf, script, "JS").as_stream().unwrap().get_plain_content().unwrap()).unwrap();
    let [will_save, did_save] =
        ["AA/WS/JS", "AA/DS/JS"].map(|path| lopdf::decode_text_string(at(&pdf, catalog, path)).unwrap());
    let widgets = sandbox.widgets("sheet.pdf");
    let dirt = |changed: &[(&str, &str)]| {
        let mut values: Json = widgets.iter().map(|widget| (widget.name.clone(), widget.text("V"))).collect();
        changed.iter().for_each(|(name, text)| values[name] = (*text).into());
        let saving = format!("var opened = this.dirty; {will_save} this.dirty = false; {did_save}");
        let seen = "[opened, this.dirty, this.getField('values.garde').readonly]";
        drive("script.js", &json!({ "script": format!("var values = {values}; {READER} {script} {saving} {seen}") }))
    };
    assert_eq!(dirt(&[]), json!([false, false, true]));
    assert_eq!(dirt(&[("nom", "Odile")]), json!([false, false, true]));
    assert_eq!(dirt(&[("pieces.1.poids", "6")]), json!([true, false, true]));
}
