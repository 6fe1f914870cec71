//! A field's place on a page, and its look.

use lopdf::{Document, Object, ObjectId, dictionary};
use massicot_documents::form::{Form, FormField};
use massicot_engine::model::{FieldName, TICKED, UNTICKED};

use super::appearance::Drawing;
use super::font::Fonts;
use super::sizing::{FieldBox, Sizing};
use crate::typeset::{FieldContent, Mark};

/// Flags of an annotation.
const HIDDEN: i64 = 1 << 1;
const PRINTS: i64 = 1 << 2;

pub(super) struct Widget<'a> {
    pub field: FormField,
    pub page: usize,
    /// Its left, top, right and bottom, from the page's top left corner.
    pub bounds: [f64; 4],
    pub content: FieldContent,
    mark: &'a Mark,
    /// Nothing where the reader chooses it.
    size: Option<f64>,
}

impl<'a> Widget<'a> {
    pub fn new(form: &Form, mark: &'a Mark, content: FieldContent) -> Self {
        let data = &mark.data;
        let shown = data["text"].as_str().unwrap_or_default();
        let mut field = form.field(data["field"].as_str().unwrap_or_default(), shown);
        field.tick = data["ticked"].as_bool();
        field.has_lines = data["widget"] == "lines";
        if shown.is_empty() {
            field.text.clear();
        }
        let [left, top, right, bottom] = mark.bounds;
        let size = data["size"].as_f64().unwrap_or_default();
        let setting =
            FieldBox { shown, size, width: right - left, height: bottom - top, is_figure: data["style"] == "number" };
        let (size, spare) = match setting.sizing(&field) {
            Sizing::Fixed(size) => (Some(size), 0.0),
            Sizing::Chosen { height } => (None, (bottom - top - height).max(0.0)),
        };
        let bounds = [left, top + spare / 2.0, right, bottom - spare / 2.0];
        Self { field, page: mark.page, bounds, content, mark, size }
    }

    /// Whether it is no widget of its own, but how the next box to tick looks when it is not ticked.
    pub fn is_unticked_look(&self) -> bool {
        self.mark.data["widget"] == "unticked"
    }

    /// Adds its annotation after the page's others, which is the order that the tab key follows.
    pub fn add_to(
        &self,
        pdf: &mut Document,
        page: ObjectId,
        [drawing, unticked]: [Option<Drawing>; 2],
        fonts: &mut Fonts,
    ) -> lopdf::Result<ObjectId> {
        let paper = pdf.get_dictionary(page)?.get(b"MediaBox")?.as_array()?;
        let height = f64::from(paper.last().map_or(Ok(0.0), Object::as_float)?);
        let [left, top, right, bottom] = self.bounds;
        let flags = match self.field.meaning {
            Some(FieldName::Notice) => 0,
            Some(FieldName::Reminder) => HIDDEN,
            _ if self.mark.data["hidden"] == true => HIDDEN | PRINTS,
            _ => PRINTS,
        };
        let size = [right - left, bottom - top];
        let shown = drawing.unwrap_or_default().add_to(pdf, size, self.field.tick.is_none() && !self.field.is_banner());
        let mut annotation = dictionary! {
            "Type" => "Annot",
            "Subtype" => "Widget",
            "P" => page,
            "Rect" => [left, height - bottom, right, height - top].map(Object::from).to_vec(),
            "F" => flags,
            "BS" => dictionary! { "W" => 0 },
            "AP" => dictionary! { "N" => shown },
        };
        if self.field.tick.is_some() {
            let blank = unticked.unwrap_or_default().add_to(pdf, size, false);
            let states = dictionary! { TICKED => shown, UNTICKED => blank };
            annotation.set("AP", dictionary! { "N" => states });
            annotation.set("AS", self.field.value());
        }
        // On screen, pdf.js draws a box to tick from its border alone.
        if let Some(color) = self.mark.data["outline"].as_array() {
            let color: Vec<Object> = color.iter().map(|part| part.as_f64().unwrap_or_default().into()).collect();
            annotation.set("BS", dictionary! { "W" => 0.7 });
            annotation.set("MK", dictionary! { "BC" => color });
        }
        if let Some(style) = &self.content.style {
            let [red, green, blue] = style.color.map(|part| f64::from(part) / 255.0);
            let (font, size) = (fonts.name_of(pdf, style)?, self.size.unwrap_or_default());
            annotation
                .set("DA", Object::string_literal(format!("/{font} {size:.1} Tf {red:.3} {green:.3} {blue:.3} rg")));
            annotation.set(
                "Q",
                ["center", "right"]
                    .iter()
                    .position(|side| self.mark.data["side"] == *side)
                    .map_or(0, |at| at as i64 + 1),
            );
        }
        let id = pdf.add_object(annotation);
        let mut all =
            pdf.get_dictionary(page)?.get_deref(b"Annots", pdf).and_then(Object::as_array).cloned().unwrap_or_default();
        all.push(id.into());
        let page = pdf.get_dictionary_mut(page)?;
        page.set("Annots", all);
        page.remove(b"Tabs");
        Ok(id)
    }
}
