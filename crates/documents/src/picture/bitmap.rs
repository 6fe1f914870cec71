//! Pictures made of pixels: PNG, JPEG, WebP and GIF.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};
use massicot_engine::diag::{Diagnostic, error, warning};
use massicot_engine::files::Picture;

use super::color::Colors;
use super::{jpeg, template_path};

const MOST_MEGAPIXELS: u64 = 120;

/// Nothing if `file` is no readable bitmap. Its pixels are decoded to verify them, and not kept.
pub(super) fn read(file: &[u8], name: &str) -> Option<Result<Picture, Diagnostic>> {
    let mut header = header(file)?;
    let (width, height) = header.dimensions();
    // A small file can unpack into a huge picture.
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Some(Err(error!("picture-too-large", name = name, max = MOST_MEGAPIXELS.to_string())));
    }
    if jpeg::is_truncated(file) {
        return Some(Err(error!("picture-truncated", name = name)));
    }
    image::load_from_memory(file).ok()?;
    let is_turned = matches!(
        header.orientation(),
        Ok(Orientation::Rotate90 | Orientation::Rotate270 | Orientation::Rotate90FlipH | Orientation::Rotate270FlipH)
    );
    let ratio = if is_turned { f64::from(height) / f64::from(width) } else { f64::from(width) / f64::from(height) };
    let is_unknown = matches!(Colors::of(file, header.icc_profile().ok().flatten().as_deref()), Colors::Unknown);
    let warnings = Vec::from_iter(is_unknown.then(|| warning!("picture-colors", name = name)));
    let picture = Picture { path: template_path(file), bytes: file.into(), ratio, text: String::new(), warnings };
    ratio.is_normal().then_some(Ok(picture))
}

/// The pixels of a picture, turned as its metadata says and in sRGB. Nothing for a drawing.
pub(crate) fn upright(file: &[u8]) -> Option<DynamicImage> {
    super::converted_to_srgb(file).or_else(|| {
        let mut pixels = image::load_from_memory(file).ok()?;
        pixels.apply_orientation(header(file)?.orientation().unwrap_or(Orientation::NoTransforms));
        Some(pixels)
    })
}

pub(super) fn header(file: &[u8]) -> Option<impl ImageDecoder> {
    let mut reader = ImageReader::new(Cursor::new(file));
    reader.no_limits();
    reader.with_guessed_format().ok()?.into_decoder().ok()
}
