//! Reads a PDF's words and lines back, with their places, in a reader that didn't write it.
//!
//! Places are in millimetres from the page's top left corner. Form fields are read as they are drawn.

use hayro_interpret::font::Glyph;
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache, InterpreterSettings, Paint,
    PathDrawMode, SoftMask, hayro_syntax, interpret_page,
};
use kurbo::{Affine, BezPath, Point, Rect, Shape};

const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;

pub struct Pdf {
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    /// In the order in which they are drawn.
    pub words: Vec<Word>,
    /// The bounds of each stroked or filled path.
    pub shapes: Vec<Rect>,
    /// Where the next glyph would be, if the last word went on.
    pen: Option<Point>,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// The start of its baseline.
    pub x: f64,
    pub y: f64,
    /// In points.
    pub size: f64,
}

impl Pdf {
    pub fn new(bytes: Vec<u8>) -> Self {
        let pdf = hayro_syntax::Pdf::new(bytes).expect("a readable PDF");
        let cache = InterpreterCache::new();
        let read = |page: &_| {
            let (width, height) = hayro_syntax::page::Page::render_dimensions(page);
            let (width, height) = (f64::from(width) * MILLIMETRES_PER_POINT, f64::from(height) * MILLIMETRES_PER_POINT);
            let to_page = Affine::translate((0.0, height))
                * Affine::scale_non_uniform(MILLIMETRES_PER_POINT, -MILLIMETRES_PER_POINT);
            let bounds = Rect::new(0.0, 0.0, width, height);
            let mut read = Page { width, height, ..Page::default() };
            interpret_page(
                page,
                &mut Context::new(to_page, bounds, &cache, pdf.xref(), InterpreterSettings::default()),
                &mut read,
            );
            read
        };
        Self { pages: pdf.pages().iter().map(read).collect() }
    }

    /// All its words, with one plain space between them.
    pub fn text(&self) -> String {
        self.pages.iter().map(Page::text).collect::<Vec<_>>().join(" ")
    }

    /// Asserts that it holds each of `texts`, whatever their case and apostrophes.
    #[track_caller]
    pub fn shows(&self, texts: &[&str]) -> &Self {
        let plain = |text: &str| text.to_lowercase().replace('’', "'");
        let whole = plain(&self.text());
        for text in texts {
            assert!(whole.contains(&plain(text)), "expected {text:?} in:\n{whole}");
        }
        self
    }
}

impl Page {
    pub fn text(&self) -> String {
        self.words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// The first word that is `text`.
    #[track_caller]
    pub fn word(&self, text: &str) -> &Word {
        self.words.iter().find(|word| word.text == text).unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.text()))
    }
}

impl Device<'_> for Page {
    fn draw_glyph(&mut self, glyph: &Glyph<'_>, transform: Affine, own: Affine, _: &Paint<'_>, _: &GlyphDrawMode) {
        let text = match glyph.as_unicode() {
            Some(BfString::Char(letter)) => letter.to_string(),
            Some(BfString::String(letters)) => letters,
            None => String::new(),
        };
        let advance = match glyph {
            Glyph::Outline(outline) => outline.advance_width().unwrap_or_default(),
            Glyph::Type3(_) => 0.0,
        };
        // Glyphs are drawn on an em of a thousand units.
        let to_page = transform * own;
        let start = to_page * Point::ZERO;
        let em = start.distance(to_page * Point::new(0.0, 1000.0));
        if text.starts_with(char::is_whitespace) {
            self.pen = None;
            return;
        }
        match self.words.last_mut().filter(|_| self.pen.is_some_and(|pen| pen.distance(start) < em / 5.0)) {
            Some(word) => word.text += &text,
            None => self.words.push(Word { text, x: start.x, y: start.y, size: em / MILLIMETRES_PER_POINT }),
        }
        self.pen = Some(to_page * Point::new(advance.into(), 0.0));
    }

    fn draw_path(&mut self, path: &BezPath, transform: Affine, _: &Paint<'_>, _: &PathDrawMode) {
        self.shapes.push(transform.transform_rect_bbox(path.bounding_box()));
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'_>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip_path(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
    fn draw_image(&mut self, _: Image<'_, '_>, _: Affine) {}
}
