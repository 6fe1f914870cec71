//! Pages as pixels.

use image::{DynamicImage, RgbImage, RgbaImage};
use massicot_engine::diag::{Diagnostic, error};
use typst::layout::Frame;
use typst::utils::{Scalar, hash128};
use typst_layout::Page;
use typst_render::RenderOptions;

use super::image_usage::usages;
use super::pdf_export::replace;
use super::pictures::in_srgb;
use super::{PRINT_DPI, Photos, single_card_page};

/// Tabletop Simulator's greatest grid, and the side of texture that it advises.
const COLUMNS: u32 = 10;
const ROWS: u32 = 7;
const TEXTURE: u32 = 4096;

/// The last cell of its sheets is the face of a hidden card.
pub const CARDS_PER_TEXTURE: usize = (COLUMNS * ROWS - 1) as usize;

/// A page and its bleed, at 300 dpi.
pub fn rasterize(page: &Page, photos: &Photos) -> Result<RgbImage, Diagnostic> {
    rendered(page, photos, PRINT_DPI / 72.0)
}

/// Faces of one size side by side, and how many columns and rows they make.
pub fn texture(faces: &[Frame], hidden: &Frame, photos: &Photos) -> Result<(RgbImage, u32, u32), Diagnostic> {
    let (columns, rows) = (COLUMNS, (faces.len() as u32 + 1).div_ceil(COLUMNS).max(2));
    let fitting = |cells: u32, side: f64| f64::from(TEXTURE / cells) / side;
    let scale = fitting(COLUMNS, hidden.width().to_pt()).min(fitting(ROWS, hidden.height().to_pt()));
    let last = rendered(&single_card_page(hidden, 0), photos, scale)?;
    let mut sheet = RgbImage::new(last.width() * columns, last.height() * rows);
    let (stride, line) = (sheet.width() as usize * 3, last.width() as usize * 3);
    let bytes: &mut [u8] = &mut sheet;
    bytes.fill(u8::MAX);
    let cells = faces
        .iter()
        .map(|face| rendered(&single_card_page(face, 0), photos, scale))
        .zip(0..)
        .chain([(Ok(last), columns * rows - 1)]);
    for (cell, nth) in cells {
        let cell = cell?;
        let corner = (nth / columns * cell.height()) as usize * stride + (nth % columns) as usize * line;
        for (row, pixels) in cell.as_raw().chunks(line).enumerate() {
            bytes[corner + row * stride..][..line].copy_from_slice(pixels);
        }
    }
    Ok((sheet, columns, rows))
}

/// A PNG file that states 300 dpi, and its credits.
pub fn to_png(pixels: &RgbImage, credits: &str) -> Result<Vec<u8>, Diagnostic> {
    let per_metre = (PRINT_DPI / 0.0254).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    let written = encoder.add_itxt_chunk("Copyright".into(), credits.into()).and_then(|()| {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels)?;
        writer.finish()
    });
    written.map(|()| bytes).map_err(|cause| error!("export-failed", detail = cause.to_string()))
}

pub(super) fn rendered(page: &Page, photos: &Photos, pixels_per_point: f64) -> Result<RgbImage, Diagnostic> {
    let options = RenderOptions { pixel_per_pt: Scalar::new(pixels_per_point), render_bleed: true };
    let mut page = page.clone();
    let used = Vec::from_iter(usages(std::slice::from_ref(&page)));
    let mut converted = photos.reduced(&used)?;
    converted.extend(used.iter().filter_map(|(image, usage)| Some((hash128(image), in_srgb(image, usage)?))));
    if !converted.is_empty() {
        replace(&mut page.frame, &converted);
    }
    let canvas = typst_render::render(&page, &options);
    // The page is opaque, so that its premultiplied colours are the true ones.
    let pixels = RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take()).unwrap_or_default();
    Ok(DynamicImage::from(pixels).into_rgb8())
}
