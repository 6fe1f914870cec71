//! Users' pictures at their printed size: too many pixels are dropped, too few are reported, and all are in sRGB.

use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use massicot_documents::picture::{converted_to_srgb, template_path};
use massicot_documents::view::Origin;
use massicot_engine::diag::{Report, warning};
use typst::foundations::Bytes;
use typst::layout::Abs;
use typst::visualize::{ExchangeFormat, Image, ImageKind, PixelEncoding, PixelFormat, RasterFormat, RasterImage};

use super::Layout;
use super::image_usage::{Part, Usage, usages};

pub const PRINT_DPI: f64 = 300.0;
const COARSE_DPI: f64 = 150.0;
const JPEG_QUALITY: u8 = 90;

impl Layout {
    pub(super) fn verify_pictures(&self, origins: &[Origin], report: &mut Report) {
        for (image, Usage { size, .. }) in usages(self.document.pages()) {
            let ImageKind::Raster(raster) = image.kind() else { continue };
            let dpi = (f64::from(raster.width()) / size.x.to_inches()).round();
            if dpi >= COARSE_DPI {
                continue;
            }
            let (path, [width, height]) =
                (template_path(raster.data()), [size.x, size.y].map(|side| pixels(side).to_string()));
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
    let (width, height) = (f64::from(raster.width()), f64::from(raster.height()));
    let [left, top, right, bottom] = usage.shown;
    let (x, y) = ((left * width).floor().min(width - 1.0), (top * height).floor().min(height - 1.0));
    let (across, down) = (((right * width).ceil() - x).max(1.0), ((bottom * height).ceil() - y).max(1.0));
    let scale = (pixels(usage.size.x) / width).max(pixels(usage.size.y) / height).min(1.0);
    if converted.is_none() && scale == 1.0 && across == width && down == height {
        return None;
    }
    let mut kept = converted.unwrap_or(raster.dynamic()).crop_imm(x as u32, y as u32, across as u32, down as u32);
    if scale < 1.0 {
        kept = kept.resize_exact((across * scale).ceil() as u32, (down * scale).ceil() as u32, FilterType::CatmullRom);
    }
    let raw = |encoding| RasterFormat::Pixel(PixelFormat { encoding, width: kept.width(), height: kept.height() });
    let (data, format) = if kept.color().has_alpha() {
        (kept.to_rgba8().into_raw(), raw(PixelEncoding::Rgba8))
    } else if raster.format() == ExchangeFormat::Png.into() {
        (kept.to_rgb8().into_raw(), raw(PixelEncoding::Rgb8))
    } else {
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&kept.to_rgb8()).ok()?;
        (jpeg, ExchangeFormat::Jpg.into())
    };
    let kept = RasterImage::plain(Bytes::new(data), format).ok()?;
    let part = [x / width, y / height, (x + across) / width, (y + down) / height];
    Some((Image::new(kept, image.alt().map(Into::into), image.scaling()), part))
}

fn pixels(length: Abs) -> f64 {
    (length.to_inches() * PRINT_DPI).ceil()
}
