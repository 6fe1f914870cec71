//! The lines of one sheet of cards as an SVG, for the cutting machines whose software reads no PDF.

use massicot_engine::model::millimetres;

use crate::print::{Imposition, Rect};

/// A sheet of `count` cards, in millimetres. Its groups have the names and the colours of the PDF's layers.
pub(super) fn cutting_svg(imposition: &Imposition, count: usize) -> String {
    let [width, height] = [imposition.page.width, imposition.page.height].map(millimetres);
    let outline = if imposition.shape.is_round { ellipse } else { rectangle };
    let groups = [
        ("Cut", "#f00", imposition.cuts(count).into_iter().map(outline).collect::<String>()),
        ("Fold", "#00f", imposition.fold().into_iter().map(line).collect()),
        ("Registration", "#000", imposition.crop_marks(count).into_iter().map(line).collect()),
    ];
    let group = |(name, color, shapes): (&str, &str, String)| {
        format!("<g id=\"{name}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"0.1\">\n{shapes}</g>\n")
    };
    let groups: String = groups.into_iter().filter(|(.., shapes)| !shapes.is_empty()).map(group).collect();
    let size = format!("width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\"");
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{groups}</svg>\n")
}

fn rectangle(Rect { x, y, size }: Rect) -> String {
    let [x, y, width, height] = [x, y, size.width, size.height].map(millimetres);
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>\n")
}

fn ellipse(Rect { x, y, size }: Rect) -> String {
    let (across, down) = (size.width / 2, size.height / 2);
    let [x, y, across, down] = [x + across, y + down, across, down].map(millimetres);
    format!("<ellipse cx=\"{x}\" cy=\"{y}\" rx=\"{across}\" ry=\"{down}\"/>\n")
}

fn line(line: Rect) -> String {
    let [left, top, right, bottom] = [line.x, line.y, line.right(), line.bottom()].map(millimetres);
    format!("<line x1=\"{left}\" y1=\"{top}\" x2=\"{right}\" y2=\"{bottom}\"/>\n")
}
