//! Stores repeated drawings once. Typst writes an SVG out again wherever it stands, but refers to the page of a PDF.

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration, dict};
use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::model::DocumentInfo;
use typst::syntax::{FileId, Source, Span};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::visualize::{Image, ImageKind};
use typst::{Library, LibraryExt, World};
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;

use super::image_usage::{Usage, usages};
use super::single_card_page;

/// With fewer uses, sharing a drawing adds more bytes than it saves.
const FEWEST_USES: usize = 4;
/// The size of a shared drawing, in points. PDF forbids very small pages.
const SHORTER_SIDE: f64 = 100.0;
/// Only a compilation can turn a PDF into images: Typst keeps their constructor to itself.
const IMPORT: &str = "#for page in range(sys.inputs.count) { place(image(sys.inputs.pdf, page: page + 1)) }";

/// The world of that compilation.
struct Import {
    library: LazyHash<Library>,
    book: LazyHash<FontBook>,
    source: Source,
}

/// Each SVG that is used often, with the PDF page that replaces it.
pub(super) fn of(used: &[(Image, Usage)]) -> Vec<(Image, Image)> {
    let repeated = used.iter().filter(|(_, usage)| usage.count >= FEWEST_USES).map(|(image, _)| image.clone());
    let drawings: Vec<Image> =
        repeated.filter(|image| matches!(image.kind(), ImageKind::Svg(_)) && image.alt().is_none()).collect();
    let pages = if drawings.is_empty() { None } else { as_pdf_pages(&drawings) };
    drawings.into_iter().zip(pages.unwrap_or_default()).collect()
}

/// Errors are dropped here: exporting the document meets them again, and reports them.
fn as_pdf_pages(drawings: &[Image]) -> Option<Vec<Image>> {
    let page = |drawing: &Image| {
        let scale = SHORTER_SIDE / drawing.width().min(drawing.height());
        let mut frame = Frame::hard(Size::new(Abs::pt(drawing.width() * scale), Abs::pt(drawing.height() * scale)));
        frame.push(Point::zero(), FrameItem::Image(drawing.clone(), frame.size(), Span::detached()));
        single_card_page(&frame, 0)
    };
    let document = PagedDocument::new(drawings.iter().map(page).collect(), DocumentInfo::default());
    let pdf = typst_pdf::pdf(&document, &PdfOptions { tagged: false, ..PdfOptions::default() }).ok()?;
    let library = Library::builder().with_inputs(dict! { "pdf" => Bytes::new(pdf), "count" => drawings.len() }).build();
    let import =
        Import { library: LazyHash::new(library), book: LazyHash::default(), source: Source::detached(IMPORT) };
    Some(usages(typst::compile::<PagedDocument>(&import).output.ok()?.pages()).into_keys().collect())
}

impl World for Import {
    fn library(&self) -> &LazyHash<Library> {
        &self.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.source.id()
    }

    fn source(&self, _: FileId) -> FileResult<Source> {
        Ok(self.source.clone())
    }

    fn file(&self, _: FileId) -> FileResult<Bytes> {
        Err(FileError::AccessDenied)
    }

    fn font(&self, _: usize) -> Option<Font> {
        None
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
