//! Makes laid-out pages ready to bind: padded with blank ones, or two to a sheet.

use typst::layout::{Frame, Point, Size};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

use super::without_tags;

/// The document with blank pages, up to a `multiple` of them. They go before the last `kept` pages.
pub fn padded(document: &PagedDocument, multiple: usize, kept: usize) -> PagedDocument {
    let mut pages = document.pages().to_vec();
    let (missing, at) = (pages.len().next_multiple_of(multiple) - pages.len(), pages.len().saturating_sub(kept));
    let blank =
        pages.last().map(|last| Page { frame: Frame::hard(last.frame.size()), numbering: None, ..last.clone() });
    pages.splice(at..at, blank.into_iter().cycle().take(missing));
    (1..).zip(&mut pages).skip(at).for_each(|(number, page)| page.number = number);
    PagedDocument::new(pages.into(), document.info().clone())
}

/// A sheet for each pair of pages, which are all of one size. `None` leaves a half blank.
pub fn side_by_side(document: &PagedDocument, pairs: &[[Option<usize>; 2]]) -> PagedDocument {
    let pages = document.pages();
    let sheet = |(number, pair): (u64, &[Option<usize>; 2])| {
        let model = pages.first()?;
        let mut frame = Frame::hard(Size::new(model.frame.width() * 2.0, model.frame.height()));
        for (half, page) in [0.0, 1.0].into_iter().zip(pair) {
            if let Some(page) = page.and_then(|page| pages.get(page)) {
                frame.push_frame(Point::with_x(model.frame.width() * half), without_tags(&page.frame));
            }
        }
        Some(Page { frame, numbering: None, number, ..model.clone() })
    };
    PagedDocument::new((1..).zip(pairs).filter_map(sheet).collect(), document.info().clone())
}
