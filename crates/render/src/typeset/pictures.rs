//! Users' pictures at their printed size: too many pixels are dropped, too few are reported, and all are in sRGB.

use image::DynamicImage;
use massicot_documents::picture::{converted_to_srgb, template_path};
use massicot_documents::view::Origin;
use massicot_engine::diag::{Report, warning};
use typst::foundations::Bytes;
use typst::visualize::{Image, ImageKind, RasterImage};

use super::Layout;
use super::image_usage::{Part, Usage, usages};
use super::photos::photo_behind;
use super::reduction::{Reduction, in_place_of, pixels};

const COARSE_DPI: f64 = 150.0;

impl Layout {
    pub(super) fn verify_pictures(&self, origins: &[Origin], report: &mut Report) {
        for (image, Usage { size, .. }) in usages(self.document.pages()) {
            let dpi = (image.width() / size.x.to_inches()).round();
            if dpi >= COARSE_DPI {
                continue;
            }
            let path = match (image.kind(), photo_behind(&image)) {
                (ImageKind::Raster(raster), _) => template_path(raster.data()),
                (_, Some(path)) => path.into(),
                _ => continue,
            };
            let [width, height] = [size.x, size.y].map(|side| pixels(side).to_string());
            if let Some(origin) = origins.iter().find(|origin| origin.text == path) {
                let coarse = warning!(
                    "picture-coarse",
                    name = &origin.owner,
                    dpi = dpi.to_string(),
                    width = width,
                    height = height
                );
                report.push(coarse.at(&origin.span));
            }
        }
    }
}

/// What a PDF stores of a picture, unless that is its file as it is.
pub(super) fn for_pdf(image: &Image, usage: &Usage) -> Option<(Image, Part)> {
    let ImageKind::Raster(raster) = image.kind() else { return None };
    in_srgb(image, usage).or_else(|| reduced(image, raster, None, usage))
}

/// The same, for a picture with a colour profile other than sRGB. Typst would ignore that profile in pixels.
#[comemo::memoize]
pub(super) fn in_srgb(image: &Image, usage: &Usage) -> Option<(Image, Part)> {
    let ImageKind::Raster(raster) = image.kind() else { return None };
    reduced(image, raster, Some(&raster.icc().and_then(|_| converted_to_srgb(raster.data()))?), usage)
}

/// The part of a picture that shows, at no more pixels than print needs; nothing if that changes none of them.
fn reduced(
    image: &Image,
    raster: &RasterImage,
    converted: Option<&DynamicImage>,
    usage: &Usage,
) -> Option<(Image, Part)> {
    let reduction = Reduction::new([raster.width(), raster.height()], usage);
    if converted.is_none() && reduction.keeps_all() {
        return None;
    }
    let file = reduction.apply(converted.unwrap_or(raster.dynamic()), raster.data())?;
    Some((in_place_of(image, Bytes::new(file))?, reduction.part()))
}
