//! A character's portrait, written into the page.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageFormat, imageops::FilterType};

/// The portrait's side in pixels: enough for a phone's dense screen.
const SIDE: u32 = 384;

/// From the bytes of a picture that is known to be readable. Nothing for a PDF, which no browser shows as a picture.
pub(super) fn element(picture: &[u8], alt: &str) -> Option<String> {
    if massicot_edit::is_pdf(picture) {
        return None;
    }
    let (kind, bytes) = reduced(picture).unwrap_or_else(|| ("image/svg+xml", picture.into()));
    Some(format!("<img src=\"data:{kind};base64,{}\" alt=\"{alt}\">", BASE64_STANDARD.encode(bytes)))
}

/// The middle square of a picture, upright and small enough to mail. `None` for an SVG.
fn reduced(picture: &[u8]) -> Option<(&'static str, Vec<u8>)> {
    let raster = crate::picture::upright(picture)?;
    let side = SIDE.min(raster.width()).min(raster.height());
    let square = raster.resize_to_fill(side, side, FilterType::CatmullRom);
    let (format, square): (_, DynamicImage) = match square.color().has_alpha() {
        true => (ImageFormat::Png, square.into_rgba8().into()),
        false => (ImageFormat::Jpeg, square.into_rgb8().into()),
    };
    let mut encoded = Cursor::new(Vec::new());
    square.write_to(&mut encoded, format).ok()?;
    Some((format.to_mime_type(), encoded.into_inner()))
}
