//! A template for cutting machines: the lines of a deck's sheets, each kind on its own layer.

use printpdf::{Layer, LayerInternalId, Op, PdfDocument};

use super::canvas::{Canvas, saved};
use crate::print::{Imposition, Line};

const HAIRLINE: f32 = 0.25;
/// The colours that cutters' software commonly maps to cutting and to scoring.
const RED: [f32; 3] = [1.0, 0.0, 0.0];
const BLUE: [f32; 3] = [0.0, 0.0, 1.0];
const BLACK: [f32; 3] = [0.0; 3];

/// A page for each sheet, given as its grid and how many cards it holds.
pub fn cutting_template(title: &str, sheets: &[(Imposition, usize)]) -> Vec<u8> {
    let mut document = PdfDocument::new(title);
    let [cut, fold, registration] = ["Cut", "Fold", "Registration"]
        .map(|name| document.add_layer(&Layer { creator: "Massicot".into(), ..Layer::new(name) }));
    let page = |(imposition, count): &(Imposition, usize)| {
        let mut canvas = Canvas::new(imposition.page);
        let outline = if imposition.shape.is_round { Canvas::ellipse } else { Canvas::rectangle };
        on_layer(&mut canvas, &cut, RED, imposition.cuts(*count), outline);
        on_layer(&mut canvas, &fold, BLUE, imposition.fold(), line);
        on_layer(&mut canvas, &registration, BLACK, imposition.crop_marks(*count), line);
        canvas.into_page()
    };
    saved(document, sheets.iter().map(page).collect())
}

fn on_layer<T>(
    canvas: &mut Canvas,
    layer: &LayerInternalId,
    color: [f32; 3],
    things: impl IntoIterator<Item = T>,
    draw: fn(&mut Canvas, T),
) {
    canvas.ops.push(Op::BeginLayer { layer_id: layer.clone() });
    canvas.set_stroke(color, HAIRLINE);
    things.into_iter().for_each(|thing| draw(canvas, thing));
    canvas.ops.push(Op::EndLayer);
}

fn line(canvas: &mut Canvas, line: Line) {
    canvas.line((line.x, line.y), (line.right(), line.bottom()));
}
