//! A duplex test sheet: a cross on the front, and on the back two scales to read it on against the light.

use massicot_engine::model::Size;
use printpdf::{FontId, ParsedFont, PdfDocument};

use super::canvas::{Canvas, saved};

const MILLIMETRE: i64 = 1_000;
const MARGIN: i64 = 12 * MILLIMETRE;
/// How far the scales lie from the middle, and how far the cross reaches.
const DISTANCE: i64 = 16 * MILLIMETRE;
const ARM: i64 = 26 * MILLIMETRE;
/// In half millimetres, on either side of zero.
const STEPS: i64 = 20;
const BLACK: [f32; 3] = [0.0; 3];

/// What the sheet says. Each side has a heading, then lines.
pub struct CalibrationTexts<'a> {
    pub front: &'a str,
    pub back: &'a str,
}

/// Nothing if `font` is no font.
pub fn calibration(page: Size, texts: &CalibrationTexts, font: &[u8]) -> Option<Vec<u8>> {
    let mut document = PdfDocument::new(texts.front.lines().next().unwrap_or_default());
    let font = document.add_font(&ParsedFont::from_bytes(font, 0, &mut Vec::new())?);
    let (x, y) = (page.width / 2, page.height / 2);

    let mut front = side(page, texts.front, &font);
    front.set_stroke(BLACK, 0.7);
    front.line((x - ARM, y), (x + ARM, y));
    front.line((x, y - ARM), (x, y + ARM));
    ruler(&mut front, (MARGIN, page.height - MARGIN), &font);

    let mut back = side(page, texts.back, &font);
    back.set_stroke(BLACK, 0.25);
    for step in -STEPS..=STEPS {
        let along = step * MILLIMETRE / 2;
        let tick = MILLIMETRE * if step % 10 == 0 { 5 } else { 3 - step.rem_euclid(2) };
        back.line((x + along, y + DISTANCE), (x + along, y + DISTANCE + tick));
        back.line((x + DISTANCE, y + along), (x + DISTANCE + tick, y + along));
        if step % 10 == 0 {
            let label = (step / 2).to_string();
            back.text((x + along - 650 * label.len() as i64, y + DISTANCE + 8 * MILLIMETRE), &font, 8.0, &label);
            back.text((x + DISTANCE + 6 * MILLIMETRE, y + along + MILLIMETRE), &font, 8.0, &label);
        }
    }
    back.text((x - DISTANCE, y + DISTANCE + 3 * MILLIMETRE), &font, 14.0, "x");
    back.text((x + DISTANCE + MILLIMETRE, y - DISTANCE + 3 * MILLIMETRE), &font, 14.0, "y");
    Some(saved(document, vec![front.into_page(), back.into_page()]))
}

fn side(page: Size, text: &str, font: &FontId) -> Canvas {
    let mut canvas = Canvas::new(page);
    for (line, row) in text.lines().zip(0..) {
        let (size, below_heading) = if row == 0 { (16.0, 0) } else { (9.5, 2 * MILLIMETRE) };
        canvas.text((MARGIN, MARGIN + 4 * MILLIMETRE + row * 4_500 + below_heading), font, size, line);
    }
    canvas
}

fn ruler(canvas: &mut Canvas, (x, y): (i64, i64), font: &FontId) {
    canvas.set_stroke(BLACK, 0.35);
    canvas.line((x, y), (x + 50 * MILLIMETRE, y));
    for step in 0..=5 {
        canvas.line((x + step * 10 * MILLIMETRE, y), (x + step * 10 * MILLIMETRE, y - 2 * MILLIMETRE));
    }
    canvas.text((x + 52 * MILLIMETRE, y), font, 9.5, "50 mm");
}
