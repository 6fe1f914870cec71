//! Users' pictures: verified, measured, and named by their content.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};
use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::Picture;
use sha2::{Digest, Sha256};

const MOST_MEGAPIXELS: u64 = 120;
/// How a compressed SVG starts, whose size nothing tells.
const GZIP: &[u8] = &[0x1f, 0x8b];

/// The picture in the file that data calls `name`.
pub(crate) fn read(bytes: Vec<u8>, name: &str) -> Result<Picture, Diagnostic> {
    verify_size(&bytes, name)?;
    let of_pixels = upright(&bytes).map(|pixels| f64::from(pixels.width()) / f64::from(pixels.height()));
    let of_drawing = || {
        let size = usvg::Tree::from_data(&bytes, &usvg::Options::default()).ok()?.size();
        Some(f64::from(size.width()) / f64::from(size.height()))
    };
    let ratio = of_pixels.or_else(of_drawing).filter(|ratio| ratio.is_normal());
    let ratio = ratio.ok_or_else(|| error!("picture-unreadable", name = name))?;
    Ok(Picture { path: template_path(&bytes), bytes: bytes.into(), ratio })
}

/// Fails unless `file`, with no other beside it, can be printed.
pub fn verify(file: &[u8], name: &str) -> Result<(), Diagnostic> {
    read(file.into(), name).map(drop)
}

/// What templates call a picture. It changes with the content, so that a document's view changes with its pictures.
pub fn template_path(bytes: &[u8]) -> String {
    format!("/pictures/{}", Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

/// The pixels of a picture, turned as its metadata says. Nothing for a drawing.
pub(crate) fn upright(bytes: &[u8]) -> Option<DynamicImage> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().ok();
    let mut pixels = DynamicImage::from_decoder(decoder).ok()?;
    orientation.into_iter().for_each(|orientation| pixels.apply_orientation(orientation));
    Some(pixels)
}

fn decoder(bytes: &[u8]) -> Option<impl ImageDecoder> {
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.no_limits();
    reader.with_guessed_format().ok()?.into_decoder().ok()
}

/// From the header alone: a small file can unpack into a huge picture.
fn verify_size(bytes: &[u8], name: &str) -> Result<(), Diagnostic> {
    if bytes.starts_with(GZIP) {
        return Err(error!("picture-unreadable", name = name));
    }
    let (width, height) = decoder(bytes).map(|decoder| decoder.dimensions()).unwrap_or_default();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(error!("picture-too-large", name = name, max = MOST_MEGAPIXELS.to_string()));
    }
    Ok(())
}
