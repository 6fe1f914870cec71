//! A printpdf page, drawn on in the units of `print`: micrometres from the top left corner.

use massicot_engine::model::{Size, millimetres};
use printpdf::{
    Color, FontId, Line, LinePoint, Mm, Op, PdfDocument, PdfFontHandle, PdfPage, PdfSaveOptions, Point, Pt, Rgb,
};

use crate::print::Rect;

/// How far the handles of a Bézier curve reach, for a quarter of a circle of radius 1.
const KAPPA: f64 = 0.552_284_75;

pub(super) struct Canvas {
    size: Size,
    pub ops: Vec<Op>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, ops: Vec::new() }
    }

    /// The colour of what follows, and its thickness in points.
    pub fn set_stroke(&mut self, [red, green, blue]: [f32; 3], thickness: f32) {
        let col = Color::Rgb(Rgb::new(red, green, blue, None));
        self.ops.extend([Op::SetOutlineColor { col }, Op::SetOutlineThickness { pt: Pt(thickness) }]);
    }

    pub fn line(&mut self, from: (i64, i64), to: (i64, i64)) {
        self.path([(from, false), (to, false)], false);
    }

    pub fn rectangle(&mut self, rect: Rect) {
        let corners =
            [(rect.x, rect.y), (rect.right(), rect.y), (rect.right(), rect.bottom()), (rect.x, rect.bottom())];
        self.path(corners.map(|corner| (corner, false)), true);
    }

    pub fn ellipse(&mut self, rect: Rect) {
        let along = |start: i64, length: i64, unit: f64| start + ((1.0 + unit) * length as f64 / 2.0).round() as i64;
        let at = |x: f64, y: f64| (along(rect.x, rect.size.width, x), along(rect.y, rect.size.height, y));
        let quarter = |(x, y): (f64, f64)| {
            [(at(x - KAPPA * y, y + KAPPA * x), true), (at(KAPPA * x - y, KAPPA * y + x), true), (at(-y, x), false)]
        };
        let arcs = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].into_iter().flat_map(quarter);
        self.path([(at(1.0, 0.0), false)].into_iter().chain(arcs), true);
    }

    /// One line of text, from the start of its baseline.
    pub fn text(&mut self, start: (i64, i64), font: &FontId, size: f32, text: &str) {
        self.ops.extend([
            Op::StartTextSection,
            Op::SetFont { font: PdfFontHandle::External(font.clone()), size: Pt(size) },
            Op::SetTextCursor { pos: self.point(start) },
            Op::ShowText { items: vec![text.to_owned().into()] },
            Op::EndTextSection,
        ]);
    }

    pub fn into_page(self) -> PdfPage {
        PdfPage::new(length(self.size.width), length(self.size.height), self.ops)
    }

    /// Each point comes with whether it is the handle of a curve.
    fn path(&mut self, points: impl IntoIterator<Item = ((i64, i64), bool)>, is_closed: bool) {
        let points = points.into_iter().map(|(point, bezier)| LinePoint { p: self.point(point), bezier }).collect();
        self.ops.push(Op::DrawLine { line: Line { points, is_closed } });
    }

    fn point(&self, (x, y): (i64, i64)) -> Point {
        Point::new(length(x), length(self.size.height - y))
    }
}

pub(super) fn saved(mut document: PdfDocument, pages: Vec<PdfPage>) -> Vec<u8> {
    document.metadata.info.creator = "Massicot".into();
    document.with_pages(pages).save(&PdfSaveOptions::default(), &mut Vec::new())
}

fn length(micrometres: i64) -> Mm {
    Mm(millimetres(micrometres) as f32)
}
