//! PDFs as pictures. Typst places what a page draws, and none of its fields, links, scripts or actions.

use hayro_syntax::object::{Array, Dict, Name, Rect, String as PdfString};
use hayro_syntax::page::Page;
use hayro_syntax::{LoadPdfError, Pdf, PdfVersion};
use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::Picture;

use super::template_path;

const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;
const DEEPEST_NAME: usize = 32;
/// Flags of a field, then of an annotation.
const PUSH_BUTTON: i64 = 1 << 16;
const HIDDEN: i64 = 1 << 1;
const PRINTS: i64 = 1 << 2;

/// A page as a reader shows it, cropped and turned. Its lengths are in millimetres.
pub(crate) struct PdfPage {
    pub size: [f64; 2],
    pub fields: Vec<PdfField>,
}

/// One box of a form's field.
pub(crate) struct PdfField {
    /// With those of its parents, joined by dots.
    pub name: String,
    /// Its left, top, width and height.
    pub at: [f64; 4],
    pub is_tick: bool,
    /// Where it sets its text, if not on the left.
    pub side: Option<&'static str>,
    /// The components of its border's colour, if it prints one: the page itself may draw no box there.
    pub border: Option<Vec<f64>>,
}

/// Nothing if `file` is no PDF. As a picture, a PDF is its first page.
pub(super) fn read(file: &[u8], name: &str) -> Option<Result<Picture, Diagnostic>> {
    let version = file[..file.len().min(1024)].windows(8).position(|start| start.starts_with(b"%PDF-"))? + 5;
    let mut bytes = file.to_vec();
    // Typst refuses a version later than the one that it writes, though pages are drawn alike in both.
    if bytes[version] == b'2' {
        bytes[version..version + 3].copy_from_slice(b"1.7");
    }
    Some(picture(bytes, name))
}

fn picture(bytes: Vec<u8>, name: &str) -> Result<Picture, Diagnostic> {
    if !bytes.windows(5).rev().take(4096).any(|mark| mark == b"%%EOF") {
        return Err(error!("picture-truncated", name = name));
    }
    let pdf = Pdf::new(bytes.clone()).map_err(|fault| match fault {
        LoadPdfError::Decryption(_) => error!("pdf-picture-locked", name = name),
        LoadPdfError::Invalid => error!("pdf-picture-damaged", name = name),
    })?;
    if pdf.version() > PdfVersion::Pdf17 {
        return Err(error!("pdf-picture-version", name = name));
    }
    let [width, height] = pdf.pages().first().map(size).ok_or_else(|| error!("pdf-picture-damaged", name = name))?;
    let path = template_path(&bytes);
    Ok(Picture {
        path,
        bytes: bytes.into(),
        photo_size: None,
        ratio: width / height,
        text: String::new(),
        warnings: Vec::new(),
    })
}

/// The pages of a picture that was read. Nothing if it is no PDF.
pub(crate) fn pdf_pages(picture: &[u8]) -> Option<Vec<PdfPage>> {
    let pdf = Pdf::new(Some(picture).filter(|bytes| massicot_edit::is_pdf(bytes))?.to_vec()).ok()?;
    let page = |page: &Page| {
        let annotations = page.raw().get::<Array>("Annots").unwrap_or_default();
        PdfPage { size: size(page), fields: annotations.iter::<Dict>().filter_map(|one| field(page, one)).collect() }
    };
    Some(pdf.pages().iter().map(page).collect())
}

fn size(page: &Page) -> [f64; 2] {
    <[f32; 2]>::from(page.render_dimensions()).map(|points| f64::from(points) * MILLIMETRES_PER_POINT)
}

fn field(page: &Page, widget: Dict) -> Option<PdfField> {
    let lineage = std::iter::successors(Some(widget.clone()), |child| child.get::<Dict>("Parent"));
    let lineage: Vec<Dict> = lineage.take(DEEPEST_NAME).collect();
    let number = |key: &str| lineage.iter().find_map(|field| field.get::<i64>(key));
    let is_tick = lineage.iter().find_map(|field| field.get::<Name>("FT"))?.as_str() == "Btn";
    if widget.get::<Name>("Subtype")?.as_str() != "Widget" || (is_tick && number("Ff").unwrap_or(0) & PUSH_BUTTON != 0)
    {
        return None;
    }
    let parts = lineage.iter().rev().filter_map(|field| field.get::<PdfString>("T"));
    let (rect, [a, b, c, d, e, f]) = (widget.get::<Rect>("Rect")?, page.initial_transform(true).as_coeffs());
    let [[x0, y0], [x1, y1]] = [[rect.x0, rect.y0], [rect.x1, rect.y1]]
        .map(|[x, y]| [a * x + c * y + e, b * x + d * y + f].map(|points| points * MILLIMETRES_PER_POINT));
    let is_drawn = widget.get::<i64>("F").unwrap_or(PRINTS) & (HIDDEN | PRINTS) == PRINTS
        && widget.get::<Dict>("BS").and_then(|style| style.get::<f64>("W")) != Some(0.0);
    let border = widget.get::<Dict>("MK").and_then(|look| Some(look.get::<Array>("BC")?.iter::<f64>().collect()));
    Some(PdfField {
        name: parts.map(|part| decoded(part.as_bytes())).collect::<Vec<_>>().join("."),
        at: [x0.min(x1), y0.min(y1), (x1 - x0).abs(), (y1 - y0).abs()],
        is_tick,
        side: [(1, "center"), (2, "right")]
            .into_iter()
            .find_map(|(code, side)| (number("Q") == Some(code)).then_some(side)),
        border: border.filter(|parts: &Vec<f64>| is_drawn && [1, 3, 4].contains(&parts.len())),
    })
}

/// UTF-16 or UTF-8 after their mark, or else PDFDocEncoding, whose letters are nearly all Latin-1's.
fn decoded(bytes: &[u8]) -> String {
    match bytes {
        [0xfe, 0xff, text @ ..] => String::from_utf16_lossy(
            &text.as_chunks::<2>().0.iter().map(|unit| u16::from_be_bytes(*unit)).collect::<Vec<_>>(),
        ),
        [0xef, 0xbb, 0xbf, text @ ..] => String::from_utf8_lossy(text).into(),
        _ => bytes.iter().copied().map(char::from).collect(),
    }
}
