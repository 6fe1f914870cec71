//! Turns the boxes that a sheet's template marks into the fields of a form that calculates.

mod appearance;
mod field;
mod font;
mod sizing;
mod widget;

use indexmap::IndexMap;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use massicot_documents::form::{Form, FormField};
use massicot_edit::SheetRecord;
use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::model::{FORMAT, FieldName, Game};
use rayon::prelude::*;
use serde_json::Value as Json;

use super::sheet_record::write_record;
use crate::typeset::{Layout, Mark, Photos, to_pdf};
use font::Fonts;
use widget::Widget;

/// Compressing no more bytes than this saves none, and a form has hundreds of such streams.
const SHORT_STREAM: usize = 64;

/// The PDF of a sheet, with a field for each marked box.
pub fn fillable(layout: &Layout, photos: &Photos, form: &Form, character: &str) -> Result<Vec<u8>, Diagnostic> {
    let is_field = |mark: &Mark| match mark.data["field"].as_str().map(|name| FieldName::parse(form.game, name)) {
        Some(Some(FieldName::Formula(at))) => form.has_effects_on(at),
        name => name.is_some(),
    };
    let (pages, content) = layout.extract_fields(is_field);
    let marks = layout.found.marks.iter().zip(content);
    let widgets: Vec<Widget> = marks.filter_map(|(mark, content)| Some(Widget::new(form, mark, content?))).collect();
    let drawn = widgets.iter().filter(|widget| !widget.content.is_empty());
    let drawings = layout.field_drawings(drawn.map(|widget| (&widget.content, widget.bounds)));
    let drawings = || (!drawings.pages().is_empty()).then(|| to_pdf(&drawings, photos, false)).transpose();
    let (pages, drawings) = rayon::join(|| to_pdf(&pages, photos, true), drawings);
    let of_fields = widgets.iter().filter(|widget| !widget.is_unticked_look());
    let by_name = of_fields.fold(IndexMap::<&str, Vec<&Widget>>::new(), |mut by_name, widget| {
        by_name.entry(&widget.field.name).or_default().push(widget);
        by_name
    });
    let mut parents = by_name.keys().flat_map(|name| name.match_indices('.').map(|(dot, _)| &name[..dot]));
    if let Some(parent) = parents.find(|parent| by_name.contains_key(parent)) {
        return Err(error!("field-is-parent", name = parent));
    }
    let fields: Vec<FormField> = by_name.values().map(|widgets| widgets[0].field.clone()).collect();
    assemble(&pages?, drawings?.as_deref(), form, &widgets, &fields, character)
        .map_err(|fault| error!("template-failed", detail = fault.to_string()))
}

fn assemble(
    pages: &[u8],
    drawings: Option<&[u8]>,
    form: &Form,
    widgets: &[Widget],
    fields: &[FormField],
    character: &str,
) -> lopdf::Result<Vec<u8>> {
    let mut pdf = Document::load_mem(pages)?;
    let mut drawings =
        drawings.map(|bytes| appearance::import_pages(&mut pdf, bytes)).transpose()?.unwrap_or_default().into_iter();
    let (pages, mut fonts) = (pdf.page_iter().collect::<Vec<_>>(), Fonts::default());
    let mut annotations = IndexMap::<&str, Vec<ObjectId>>::new();
    let mut unticked = None;
    for widget in widgets {
        let drawing = if widget.content.is_empty() { None } else { drawings.next() };
        if widget.is_unticked_look() {
            unticked = drawing;
            continue;
        }
        let id = widget.add_to(&mut pdf, pages[widget.page], [drawing, unticked.take()], &mut fonts)?;
        annotations.entry(&widget.field.name).or_default().push(id);
    }
    let order = calculation_order(form.game, fields);
    let mut tree = field::Tree::default();
    let mut ids = IndexMap::new();
    for (field, annotations) in fields.iter().zip(annotations.values()) {
        let is_first = order.first().is_some_and(|first| first.name == field.name);
        ids.insert(field.name.as_str(), tree.add(&mut pdf, field, annotations, is_first)?);
    }
    let acro_form = dictionary! {
        "Fields" => tree.roots,
        "CO" => order.iter().map(|field| ids[field.name.as_str()].into()).collect::<Vec<Object>>(),
        "DR" => dictionary! { "Font" => fonts.resources },
        "DA" => Object::string_literal("/F0 0 Tf 0 g"),
    };
    let acro_form = pdf.add_object(acro_form);
    let script = form.script(fields, &[include_str!("reader.js")], Json::Null, "attachToPdf(sheet, this, app)");
    let script =
        pdf.add_object(Stream::new(Dictionary::new(), format!("var Massicot = {script};\nMassicot.start();\n").into()));
    let scripts = vec![Object::string_literal("Massicot"), dictionary! { "S" => "JavaScript", "JS" => script }.into()];
    let catalog = pdf.catalog_mut()?;
    let mut names = catalog.get(b"Names").and_then(Object::as_dict).cloned().unwrap_or_default();
    names.set("JavaScript", dictionary! { "Names" => scripts });
    catalog.set("Names", names);
    catalog.set("AcroForm", acro_form);
    // The saved file may be opened next in a reader that runs no script.
    let around_saving =
        dictionary! { "WS" => action("Massicot.setLive(false);"), "DS" => action("Massicot.setLive(true);") };
    catalog.set("AA", around_saving);
    let issued = fields.iter().map(|field| (field.name.clone(), field.value().into())).collect();
    let record = SheetRecord {
        game: form.game.key.clone(),
        format: FORMAT,
        character: character.into(),
        fields: issued,
        listing: form.listing(),
        identity: Some(massicot_edit::SheetIdentity::of(form.game, form.character)),
    };
    write_record(&record, &mut pdf)?;
    pdf.prune_objects();
    // A first cross-reference table may have no gap (ISO 32000-1, 7.5.4).
    pdf.renumber_objects();
    let streams = pdf.objects.par_iter_mut().filter_map(|(_, object)| object.as_stream_mut().ok());
    streams
        .filter(|stream| stream.allows_compression && stream.content.len() > SHORT_STREAM)
        .try_for_each(Stream::compress)?;
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes)?;
    Ok(bytes)
}

/// The fields that scripts fill, each after those that it depends on; then those to format anew.
fn calculation_order<'f>(game: &Game, fields: &'f [FormField]) -> Vec<&'f FormField> {
    let mut order: Vec<&FormField> = fields.iter().filter(|field| field::is_calculated(field)).collect();
    order.sort_by_key(|field| match field.meaning {
        Some(FieldName::Value(at)) => (0, game.order.iter().position(|found| *found == at)),
        Some(FieldName::Row { .. }) => (1, None),
        Some(FieldName::Budget(..)) => (2, None),
        _ => (3, None),
    });
    order.into_iter().chain(fields.iter().filter(|field| field::is_reformatted(field))).collect()
}

fn action(script: &str) -> Dictionary {
    dictionary! { "S" => "JavaScript", "JS" => Object::string_literal(script) }
}
