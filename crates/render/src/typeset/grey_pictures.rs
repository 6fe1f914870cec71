//! Pictures in shades of grey, for a book in black and white.

use std::collections::HashMap;

use image::{DynamicImage, RgbaImage};
use massicot_engine::diag::Diagnostic;
use rayon::prelude::*;
use typst::foundations::{Bytes, Smart};
use typst::layout::{Frame, FrameItem, Point, Size};
use typst::model::Document;
use typst::syntax::Span;
use typst::utils::{Scalar, hash128};
use typst::visualize::{Image, ImageKind, PixelEncoding, PixelFormat, RasterFormat, RasterImage};
use typst_layout::{Page, PagedDocument};
use typst_render::RenderOptions;

use super::image_usage::{Usage, WHOLE, usages};
use super::pdf_export::replace;
use super::pictures::in_srgb;
use super::{PRINT_DPI, Photos, single_card_page};

/// A pixel whose channels differ by no more than this has no colour to speak of.
const NEUTRAL: u8 = 12;
/// In pixels. A drawing of which a page shows a small part can be of any size.
const LONGEST_SIDE: f64 = 5000.0;

/// The document with no colour left in its pictures. A coloured SVG or PDF becomes pixels; a grey one stays as it is.
pub fn with_grey_pictures(document: &PagedDocument, photos: &Photos) -> Result<PagedDocument, Diagnostic> {
    let whole = |(image, usage): (Image, Usage)| (image, Usage { count: 1, shown: WHOLE, size: usage.size });
    let used: Vec<(Image, Usage)> = usages(document.pages()).into_iter().map(whole).collect();
    let photos = photos.reduced(&used)?;
    let convert = |(image, usage): &(Image, Usage)| {
        let key = hash128(image);
        Some((key, (grey(photos.get(&key).map_or(image, |(photo, _)| photo), usage)?, WHOLE)))
    };
    let greyed: HashMap<_, _> = used.par_iter().filter_map(convert).collect();
    let mut pages: Vec<Page> = document.pages().into();
    pages.iter_mut().for_each(|page| replace(&mut page.frame, &greyed));
    Ok(PagedDocument::new(pages.into(), document.info().clone()))
}

#[comemo::memoize]
fn grey(image: &Image, usage: &Usage) -> Option<Image> {
    let converted = in_srgb(image, usage).map(|(converted, _)| converted);
    let pixels = match converted.as_ref().unwrap_or(image).kind() {
        ImageKind::Raster(raster) => raster.dynamic().to_rgba8(),
        _ => drawn(image, usage.size)?,
    };
    let is_neutral = |[red, green, blue, _]: [u8; 4]| red.max(green).max(blue) - red.min(green).min(blue) <= NEUTRAL;
    if pixels.pixels().all(|pixel| is_neutral(pixel.0)) {
        return None;
    }
    let ((width, height), is_opaque) = (pixels.dimensions(), pixels.pixels().all(|pixel| pixel[3] == u8::MAX));
    let (data, encoding) = match is_opaque {
        true => (DynamicImage::from(pixels).into_luma8().into_raw(), PixelEncoding::Luma8),
        false => (DynamicImage::from(pixels).into_luma_alpha8().into_raw(), PixelEncoding::Lumaa8),
    };
    let raster = RasterImage::plain(Bytes::new(data), RasterFormat::Pixel(PixelFormat { encoding, width, height }));
    Some(Image::new(raster.ok()?, image.alt().map(Into::into), image.scaling()))
}

/// A drawing's pixels when it is printed at `size`, on no background.
fn drawn(drawing: &Image, size: Size) -> Option<RgbaImage> {
    let mut frame = Frame::hard(size);
    frame.push(Point::zero(), FrameItem::Image(drawing.clone(), size, Span::detached()));
    let page = Page { fill: Smart::Custom(None), ..single_card_page(&frame, 0) };
    let scale = (PRINT_DPI / 72.0).min(LONGEST_SIDE / size.x.max(size.y).to_pt());
    let canvas = typst_render::render(&page, &RenderOptions { pixel_per_pt: Scalar::new(scale), render_bleed: false });
    let colors = canvas.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]);
    RgbaImage::from_raw(canvas.width(), canvas.height(), bytes.collect())
}
