//! A character's portrait, written into the page.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageFormat, imageops::FilterType};
use serde_json::Value as Json;

use crate::picture::LEAST_KEPT;

/// The portrait's longer side in pixels: enough for a phone's dense screen.
const SIDE: u32 = 384;

/// From the bytes of a picture that is known to be readable. Nothing for a PDF, which no browser shows as a picture.
/// `view` is its view, which says how it is to be cropped.
pub(super) fn element(picture: &[u8], view: &Json, alt: &str) -> Option<String> {
    if massicot_edit::is_pdf(picture) {
        return None;
    }
    let (kind, bytes) = reduced(picture).unwrap_or_else(|| ("image/svg+xml", picture.into()));
    let (data, style) = (BASE64_STANDARD.encode(bytes), framing(view));
    Some(format!("<img src=\"data:{kind};base64,{data}\" alt=\"{alt}\" style=\"{style}\">"))
}

/// The CSS that fits a picture in a square, as templates/lib/art.typ does on paper.
fn framing(view: &Json) -> String {
    let ratio = view["ratio"].as_f64().unwrap_or(1.0);
    let kept = ratio.min(1.0 / ratio);
    if view["fit"].as_str().map_or(kept < LEAST_KEPT, |fit| fit == "whole") {
        return "object-fit:contain".into();
    }
    let (axis, usual) = if ratio > 1.0 { (0, 0.5) } else { (1, 0.3) };
    let centred = |focus: f64| ((focus - kept / 2.0) / (1.0 - kept).max(f64::EPSILON)).clamp(0.0, 1.0);
    let percent = 100.0 * view["focus"][axis].as_f64().map_or(usual, centred);
    format!("object-position:{percent:.0}% {percent:.0}%")
}

/// A picture, upright and small enough to mail. `None` for an SVG.
fn reduced(picture: &[u8]) -> Option<(&'static str, Vec<u8>)> {
    let raster = crate::picture::upright(picture)?;
    let side = SIDE.min(raster.width().max(raster.height()));
    let small = raster.resize(side, side, FilterType::CatmullRom);
    let (format, small): (_, DynamicImage) = match small.color().has_alpha() {
        true => (ImageFormat::Png, small.into_rgba8().into()),
        false => (ImageFormat::Jpeg, small.into_rgb8().into()),
    };
    let mut encoded = Cursor::new(Vec::new());
    small.write_to(&mut encoded, format).ok()?;
    Some((format.to_mime_type(), encoded.into_inner()))
}
