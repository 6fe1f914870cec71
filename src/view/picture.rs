//! Users' pictures: read once, verified, and named by their content.

use std::io::Cursor;
use std::path::Path;

use image::ImageReader;
use serde_json::{Value as Json, json};
use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterImage, SvgImage, VectorFormat};

use super::Viewer;
use crate::diag::{Diagnostic, Location, Spanned, error};
use crate::files::Picture;

const MOST_MEGAPIXELS: u64 = 120;
/// How a compressed SVG starts, whose size nothing tells.
const GZIP: &[u8] = &[0x1f, 0x8b];

impl Viewer<'_> {
    /// The picture at a path from the file that names it: its `path` for templates, and its `ratio` of width to height.
    pub(super) fn picture(&self, name: &Spanned<String>) -> Result<Json, Diagnostic> {
        let naming = &name.span.source.location;
        let folder = Location { path: naming.path.parent().unwrap_or(Path::new("")).into(), ..naming.clone() };
        let file = folder.join(name.trim().replace('\\', "/"));
        let picture = self.files.picture(&file, &folder, |bytes| decoded(bytes, name));
        let picture = picture.map_err(|fault| fault.at(&name.span))?;
        let origin = self.origin(name, "image", &picture.path, &name.span);
        Ok(json!({ "path": picture.path, "ratio": picture.ratio, "origin": origin }))
    }
}

fn decoded(bytes: Vec<u8>, name: &str) -> Result<Picture, Diagnostic> {
    verify_size(&bytes, name)?;
    let bytes = Bytes::new(bytes);
    let ratio = match ImageFormat::detect(&bytes) {
        Some(ImageFormat::Raster(format)) => RasterImage::plain(bytes.clone(), format)
            .ok()
            .map(|image| f64::from(image.width()) / f64::from(image.height())),
        Some(ImageFormat::Vector(VectorFormat::Svg)) => {
            SvgImage::new(bytes.clone()).ok().map(|image| image.width() / image.height())
        }
        _ => None,
    };
    let ratio = ratio.filter(|ratio| ratio.is_normal()).ok_or_else(|| error!("picture-unreadable", name = name))?;
    Ok(Picture { path: Picture::path_of(&bytes), bytes, ratio })
}

/// From the header alone: a small file can unpack into a huge picture.
fn verify_size(bytes: &[u8], name: &str) -> Result<(), Diagnostic> {
    if bytes.starts_with(GZIP) {
        return Err(error!("picture-unreadable", name = name));
    }
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.no_limits();
    let (width, height) =
        reader.with_guessed_format().ok().and_then(|reader| reader.into_dimensions().ok()).unwrap_or_default();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(error!("picture-too-large", name = name, max = MOST_MEGAPIXELS.to_string()));
    }
    Ok(())
}
