//! Which pixels of a picture a document needs, and the file that has only those.

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use typst::foundations::Bytes;
use typst::layout::Abs;
use typst::visualize::{Image, ImageFormat as Format, RasterImage};

use super::image_usage::{Part, Usage};

pub const PRINT_DPI: f64 = 300.0;
const JPEG_QUALITY: u8 = 90;

/// The part of a picture that shows, at no more pixels than print needs. Each pair is across, then down.
#[derive(Hash)]
pub(super) struct Reduction {
    whole: [u32; 2],
    corner: [u32; 2],
    shown: [u32; 2],
    pub kept: [u32; 2],
}

impl Reduction {
    pub fn new(whole: [u32; 2], usage: &Usage) -> Self {
        let ([width, height], [left, top, right, bottom]) = (whole.map(f64::from), usage.shown);
        let (x, y) = ((left * width).floor().min(width - 1.0), (top * height).floor().min(height - 1.0));
        let shown = [((right * width).ceil() - x).max(1.0), ((bottom * height).ceil() - y).max(1.0)];
        let scale = (pixels(usage.size.x) / width).max(pixels(usage.size.y) / height).min(1.0);
        let kept = shown.map(|side| (side * scale).ceil() as u32);
        Self { whole, corner: [x as u32, y as u32], shown: shown.map(|side| side as u32), kept }
    }

    pub fn keeps_all(&self) -> bool {
        self.kept == self.whole
    }

    pub fn part(&self) -> Part {
        let ([width, height], [x, y], [across, down]) =
            (self.whole.map(f64::from), self.corner.map(f64::from), self.shown.map(f64::from));
        [x / width, y / height, (x + across) / width, (y + down) / height]
    }

    /// A PNG file if `original`, the file of these pixels, is one or they are transparent; else a JPEG file.
    pub fn apply(&self, whole: &DynamicImage, original: &[u8]) -> Option<Vec<u8>> {
        let mut kept = Cow::Borrowed(whole);
        if self.shown != self.whole {
            kept = Cow::Owned(kept.crop_imm(self.corner[0], self.corner[1], self.shown[0], self.shown[1]));
        }
        if self.kept != self.shown {
            kept = Cow::Owned(kept.resize_exact(self.kept[0], self.kept[1], FilterType::CatmullRom));
        }
        let has_alpha = kept.color().has_alpha();
        let kept: DynamicImage = if has_alpha { kept.to_rgba8().into() } else { kept.to_rgb8().into() };
        let mut file = Cursor::new(Vec::new());
        if has_alpha || image::guess_format(original).is_ok_and(|format| format == ImageFormat::Png) {
            kept.write_to(&mut file, ImageFormat::Png).ok()?;
        } else {
            kept.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)).ok()?;
        }
        Some(file.into_inner())
    }
}

/// The bitmap in `file`, to show in place of `image`.
pub(super) fn in_place_of(image: &Image, file: Bytes) -> Option<Image> {
    let Format::Raster(format) = Format::detect(&file)? else { return None };
    Some(Image::new(RasterImage::plain(file, format).ok()?, image.alt().map(Into::into), image.scaling()))
}

pub(super) fn pixels(length: Abs) -> f64 {
    (length.to_inches() * PRINT_DPI).ceil()
}
