//! A page of a finished PDF as a picture: any document has a preview, whatever made it.

use std::sync::Arc;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use massicot_engine::diag::{Diagnostic, error};

const LARGEST_SIDE: f32 = 3000.0;

/// A PNG of `page`, or else of the last one, and how many pages there are.
pub fn page_picture(pdf: Arc<Vec<u8>>, page: usize, width: u16) -> Result<(Vec<u8>, usize), Diagnostic> {
    let failed = |detail: String| error!("studio-failed", detail = detail);
    let pdf = Pdf::new(pdf).map_err(|cause| failed(format!("{cause:?}")))?;
    let pages = pdf.pages();
    let page = pages.get(page).or(pages.last()).ok_or_else(|| failed("0 pages".into()))?;
    let (across, down) = page.render_dimensions();
    let scale = (f32::from(width.max(16)) / across).min(LARGEST_SIDE / across.max(down));
    let settings = RenderSettings { x_scale: scale, y_scale: scale, bg_color: WHITE, ..RenderSettings::default() };
    let pixels = hayro::render(page, &RenderCache::new(), &InterpreterSettings::default(), &settings);

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, pixels.width().into(), pixels.height().into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    // Trying every filter on each row takes longer than drawing the page.
    encoder.set_filter(png::Filter::Up);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels.data_as_u8_slice()));
    written.map_err(|cause| failed(cause.to_string()))?;
    Ok((png, pages.len()))
}
