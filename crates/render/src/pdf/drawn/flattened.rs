//! A PDF in which each page is one picture: no font and no transparency for a shop to get wrong.

use image::RgbImage;
use lopdf::{Dictionary, Stream};
use massicot_engine::diag::Diagnostic;
use printpdf::{DictItem, ExternalStream, ExternalXObject, Mm, Op, PdfDocument, PdfPage, Px, XObjectTransform};
use rayon::prelude::*;
use typst_layout::Page;

use super::canvas::saved;
use crate::typeset::{PRINT_DPI, Photos, rasterize};

pub fn flattened(title: &str, pages: &[Page], photos: &Photos) -> Result<Vec<u8>, Diagnostic> {
    let mut document = PdfDocument::new(title);
    let pictures = pages.par_iter().map(|page| rasterize(page, photos).map(picture)).collect::<Result<Vec<_>, _>>()?;
    let page = |(page, picture): (&Page, ExternalXObject)| {
        let size = page.frame.size() + page.bleed.sum_by_axis();
        // A side is seldom a whole number of pixels: the picture is stretched by less than one.
        let stretch = |side: typst::layout::Abs, pixels: Option<Px>| {
            pixels.map(|pixels| (side.to_inches() * PRINT_DPI / pixels.0 as f64) as f32)
        };
        let transform = XObjectTransform {
            dpi: Some(PRINT_DPI as f32),
            scale_x: stretch(size.x, picture.width),
            scale_y: stretch(size.y, picture.height),
            ..XObjectTransform::default()
        };
        let ops = vec![Op::UseXobject { id: document.add_xobject(&picture), transform }];
        PdfPage::new(Mm(size.x.to_mm() as f32), Mm(size.y.to_mm() as f32), ops)
    };
    let pages = pages.iter().zip(pictures).map(page).collect();
    Ok(saved(document, pages))
}

/// Compressed at once, where printpdf's own images would keep 26 MB for each A4 page until the end.
fn picture(pixels: RgbImage) -> ExternalXObject {
    let (width, height) = pixels.dimensions();
    let mut stream = Stream::new(Dictionary::new(), pixels.into_raw());
    let is_compressed = stream.compress().is_ok() && stream.dict.has(b"Filter");
    let names = [("Type", "XObject"), ("Subtype", "Image"), ("ColorSpace", "DeviceRGB")];
    let names = names.into_iter().chain(is_compressed.then_some(("Filter", "FlateDecode")));
    let numbers = [("Width", width), ("Height", height), ("BitsPerComponent", 8)];
    let dict = (names.map(|(key, name)| (key.into(), DictItem::Name(name.into()))))
        .chain(numbers.map(|(key, number)| (key.into(), DictItem::Int(number.into()))))
        .collect();
    ExternalXObject {
        stream: ExternalStream { dict, content: stream.content, compress: false },
        width: Some(Px(width as usize)),
        height: Some(Px(height as usize)),
        dpi: None,
    }
}
