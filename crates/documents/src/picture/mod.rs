//! Users' pictures: verified, measured, and named by their content.

mod bitmap;
mod color;
mod framing;
mod jpeg;
mod pdf;
mod svg;

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::Picture;
use sha2::{Digest, Sha256};

pub use self::bitmap::as_stored;
pub(crate) use self::bitmap::upright;
pub use self::color::converted_to_srgb;
pub(crate) use self::framing::{Framing, LEAST_KEPT};
pub(crate) use self::pdf::{PdfField, PdfPage, pdf_pages};

/// The picture in the file that data calls `name`. `linked` reads the files that an SVG links, by their path from it.
///
/// `is_trusted` is given its path for templates, and says whether a bitmap is known to decode.
pub(crate) fn read(
    file: &[u8],
    name: &str,
    linked: svg::LinkedFiles,
    is_trusted: impl Fn(&str) -> bool,
) -> Result<Picture, Diagnostic> {
    let picture = bitmap::read(file, name, is_trusted)
        .or_else(|| pdf::read(file, name))
        .or_else(|| svg::read(file, name, linked));
    picture.unwrap_or_else(|| Err(error!("picture-unreadable", name = name)))
}

/// Fails unless `file`, with no other beside it, can be printed.
pub fn verify(file: &[u8], name: &str) -> Result<(), Diagnostic> {
    read(file, name, &|link| Err(error!("file-not-found", path = link)), |_| false).map(drop)
}

/// Whether a picture that was read is an SVG.
pub(crate) fn is_drawing(picture: &[u8]) -> bool {
    image::guess_format(picture).is_err() && !picture.starts_with(b"%PDF")
}

/// What templates call a picture. It changes with the content, so that a document's view changes with its pictures.
pub fn template_path(bytes: &[u8]) -> String {
    format!("/pictures/{}", Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}
