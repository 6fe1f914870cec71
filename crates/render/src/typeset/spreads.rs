//! Sets laid-out pages two to a sheet.

use typst::layout::{Frame, Point, Size};
use typst::model::Document;
use typst_layout::{Page, PagedDocument};

use super::without_tags;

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
