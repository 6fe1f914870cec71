//! The author's pages, and where on them a box stands.

use massicot_engine::diag::{Diagnostic, Spanned, error};
use massicot_engine::model::{OwnBox, OwnSheet};
use serde_json::{Value as Json, json};

use crate::picture::{PdfField, PdfPage, pdf_pages};
use crate::view::Viewer;

const MOST_PAGES: usize = 24;
/// In millimetres: A4's sides, how far a box may pass the page's edge, and its least side.
const PORTRAIT_WIDTH: f64 = 210.0;
const LANDSCAPE_WIDTH: f64 = 297.0;
const TOLERANCE: f64 = 0.5;
const SMALLEST_SIDE: f64 = 1.0;

pub(super) struct Pages(Vec<Page>);

struct Page {
    /// What templates call its file, and its number there.
    path: String,
    number: usize,
    size: [f64; 2],
    fields: Vec<PdfField>,
}

pub(super) struct Place {
    /// From 0.
    pub page: usize,
    /// Its left, top, width and height, in millimetres.
    pub at: [f64; 4],
    /// Whether the PDF has a box to tick there, and where it sets its text.
    pub is_tick: bool,
    pub side: Option<&'static str>,
}

impl Place {
    /// Whether its middle is in this rectangle.
    pub fn is_under(&self, [left, top, width, height]: [f64; 4]) -> bool {
        let (x, y) = (self.at[0] + self.at[2] / 2.0, self.at[1] + self.at[3] / 2.0);
        (left..=left + width).contains(&x) && (top..=top + height).contains(&y)
    }
}

impl Pages {
    pub fn read(viewer: &Viewer, own: &OwnSheet) -> Option<Self> {
        let mut pages = Vec::new();
        for name in &own.pages {
            let picture = viewer.take(viewer.picture(name))?;
            let (path, ratio) = (picture["path"].as_str()?, picture["ratio"].as_f64()?);
            let width = if ratio > 1.0 { LANDSCAPE_WIDTH } else { PORTRAIT_WIDTH };
            let found = pdf_pages(&viewer.files.picture_at(path)?)
                .unwrap_or_else(|| vec![PdfPage { size: [width, width / ratio], fields: Vec::new() }]);
            for (PdfPage { size, mut fields }, number) in found.into_iter().zip(1..) {
                let scale = own.width.map_or(1.0, |width| width / size[0]);
                fields.iter_mut().for_each(|field| field.at = field.at.map(|length| length * scale));
                pages.push(Page { path: path.into(), number, size: size.map(|length| length * scale), fields });
            }
            if pages.len() > MOST_PAGES {
                return viewer.take(Err(error!("own-too-many-pages", max = MOST_PAGES).at(&name.span)));
            }
        }
        Some(Self(pages))
    }

    pub fn view(&self) -> Json {
        let field = |field: &PdfField| json!({ "name": field.name, "at": field.at, "border": field.border });
        let page = |page: &Page| {
            let fields: Json = page.fields.iter().map(field).collect();
            json!({ "path": page.path, "number": page.number, "size": page.size, "fields": fields })
        };
        self.0.iter().map(page).collect()
    }

    /// For each of a series, where it stands: a PDF may show one field twice. `length` is that of the series, if it has one.
    pub fn places(&self, own: &OwnBox, length: Option<usize>) -> Result<Vec<Vec<Place>>, Diagnostic> {
        let is_measured = own.step.is_some() || own.count.is_some() || own.page.is_some();
        match &own.at {
            Some(at) if own.field.is_empty() => self.measured(own, at, length),
            None if !own.field.is_empty() && !is_measured => own.field.iter().map(|name| self.of_field(name)).collect(),
            _ => Err(error!("own-place", name = &own.show.value).at(&own.show.span)),
        }
    }

    fn measured(&self, own: &OwnBox, at: &[f64], length: Option<usize>) -> Result<Vec<Vec<Place>>, Diagnostic> {
        let sides = <[f64; 4]>::try_from(at).ok().filter(|sides| sides[2].min(sides[3]) >= SMALLEST_SIDE);
        let [left, top, width, height] = sides.ok_or_else(|| error!("own-at").at(&own.show.span))?;
        let page = own.page.map_or(0, |page| page as usize - 1);
        if page >= self.0.len() {
            return Err(error!("own-no-page", page = page + 1, count = self.0.len()).at(&own.show.span));
        }
        let left_over = length.map(|length| length.saturating_sub(own.first.map_or(0, |first| first as usize - 1)));
        let (step, count) = match (own.step.as_deref(), own.count) {
            (None, None | Some(1)) => ([0.0; 2], 1),
            (Some(&[right, down]), count) if let Some(count) = count.map(|count| count as usize).or(left_over) => {
                ([right, down], count)
            }
            _ => return Err(error!("own-step").at(&own.show.span)),
        };
        let place = |index: usize| {
            let sides = [left + step[0] * index as f64, top + step[1] * index as f64, width, height];
            Ok(vec![self.on_page(Place { page, at: sides, is_tick: false, side: None }, &own.show)?])
        };
        (0..count).map(place).collect()
    }

    /// The PDF's form fields, by their names.
    pub fn fields(&self) -> impl Iterator<Item = (&str, Place)> {
        self.0.iter().enumerate().flat_map(|(page, Page { fields, .. })| {
            fields.iter().map(move |PdfField { name, at, is_tick, side, .. }| {
                (name.as_str(), Place { page, at: *at, is_tick: *is_tick, side: *side })
            })
        })
    }

    fn of_field(&self, name: &Spanned<String>) -> Result<Vec<Place>, Diagnostic> {
        let names = || self.fields().map(|(name, _)| name);
        // Names often end on a space that no one sees.
        let found = names().find(|own| *own == name.value).or_else(|| names().find(|own| own.trim() == name.trim()));
        let found = found.ok_or_else(|| match names().next() {
            None => error!("own-no-fields").at(&name.span),
            Some(_) => error!("own-unknown-field", name = &name.value).at(&name.span).suggest(name, names()),
        })?;
        self.fields().filter(|(own, _)| *own == found).map(|(_, place)| self.on_page(place, name)).collect()
    }

    fn on_page(&self, place: Place, name: &Spanned<String>) -> Result<Place, Diagnostic> {
        let ([left, top, width, height], size) = (place.at, self.0[place.page].size);
        if left.min(top).min(size[0] - left - width).min(size[1] - top - height) >= -TOLERANCE {
            return Ok(place);
        }
        let [width, height] = size.map(|side| side.round().to_string());
        Err(error!("own-off-page", name = &name.value, width = width, height = height).at(&name.span))
    }
}
