//! Pictures made of pixels: PNG, JPEG, WebP and GIF.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};
use massicot_engine::diag::{Diagnostic, error, warning};
use massicot_engine::files::Picture;

use super::color::Colors;
use super::{jpeg, template_path};

const MOST_MEGAPIXELS: u64 = 120;
/// From this size on, a bitmap is a photo.
const LEAST_PHOTO_MEGAPIXELS: u64 = 3;

/// Nothing if `file` is no readable bitmap. Its pixels are decoded to verify them, and not kept.
pub(super) fn read(file: &[u8], name: &str, is_trusted: impl Fn(&str) -> bool) -> Option<Result<Picture, Diagnostic>> {
    let mut header = header(file)?;
    let (width, height) = header.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    // A small file can unpack into a huge picture.
    if pixels > MOST_MEGAPIXELS * 1_000_000 {
        return Some(Err(error!("picture-too-large", name = name, max = MOST_MEGAPIXELS.to_string())));
    }
    if jpeg::is_truncated(file) {
        return Some(Err(error!("picture-truncated", name = name)));
    }
    let path = template_path(file);
    if !is_trusted(&path) {
        image::load_from_memory(file).ok()?;
    }
    let is_turned = matches!(
        header.orientation(),
        Ok(Orientation::Rotate90 | Orientation::Rotate270 | Orientation::Rotate90FlipH | Orientation::Rotate270FlipH)
    );
    let size = if is_turned { [height, width] } else { [width, height] };
    let ratio = f64::from(size[0]) / f64::from(size[1]);
    let photo_size = (pixels >= LEAST_PHOTO_MEGAPIXELS * 1_000_000).then_some(size);
    let is_unknown = matches!(Colors::of(file, header.icc_profile().ok().flatten().as_deref()), Colors::Unknown);
    let warnings = Vec::from_iter(is_unknown.then(|| warning!("picture-colors", name = name)));
    let picture = Picture { path, bytes: file.into(), photo_size, ratio, text: String::new(), warnings };
    ratio.is_normal().then_some(Ok(picture))
}

/// The pixels of a picture, turned as its metadata says and in sRGB. Nothing for a drawing.
pub(crate) fn upright(file: &[u8]) -> Option<DynamicImage> {
    super::converted_to_srgb(file).or_else(|| as_stored(file))
}

/// The upright pixels of a picture, whatever its colour profile.
pub fn as_stored(file: &[u8]) -> Option<DynamicImage> {
    let mut pixels = image::load_from_memory(file).ok()?;
    pixels.apply_orientation(header(file)?.orientation().unwrap_or(Orientation::NoTransforms));
    Some(pixels)
}

pub(super) fn header(file: &[u8]) -> Option<impl ImageDecoder> {
    let mut reader = ImageReader::new(Cursor::new(file));
    reader.no_limits();
    reader.with_guessed_format().ok()?.into_decoder().ok()
}
