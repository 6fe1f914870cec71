//! Pages as a PDF, with their images as small as print allows.

use std::borrow::Cow;
use std::collections::HashMap;

use massicot_engine::diag::{Diagnostic, error};
use rayon::prelude::*;
use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem, GroupItem, Point, Size};
use typst::model::Document;
use typst::utils::hash128;
use typst::visualize::Image;
use typst_layout::{Page, PagedDocument};
use typst_pdf::PdfOptions;

use super::image_usage::{Part, Usage, WHOLE, usages};
use super::{Photos, pictures, shared_drawings};

/// A PDF with no date in it, so that the same input gives the same bytes. `is_tagged` adds the structure that screen readers follow.
pub fn to_pdf(document: &PagedDocument, photos: &Photos, is_tagged: bool) -> Result<Vec<u8>, Diagnostic> {
    let options =
        PdfOptions { creator: Smart::Custom(Some("Massicot".into())), tagged: is_tagged, ..PdfOptions::default() };
    typst_pdf::pdf(&*with_smaller_images(document, photos)?, &options).map_err(|errors| {
        error!(
            "template-failed",
            detail = errors.iter().map(|found| found.message.as_str()).collect::<Vec<_>>().join("; ")
        )
    })
}

/// The document, with each picture reduced to what shows of it, and each repeated drawing stored once.
fn with_smaller_images<'a>(document: &'a PagedDocument, photos: &Photos) -> Result<Cow<'a, PagedDocument>, Diagnostic> {
    let mut used: Vec<(Image, Usage)> = usages(document.pages()).into_iter().collect();
    let mut smaller = photos.reduced(&used)?;
    used.retain(|(image, _)| !smaller.contains_key(&hash128(image)));
    let reduce = |(image, usage): &(Image, Usage)| Some((hash128(image), pictures::for_pdf(image, usage)?));
    smaller.par_extend(used.par_iter().filter_map(reduce));
    smaller
        .extend(shared_drawings::of(&used).into_iter().map(|(drawing, shared)| (hash128(&drawing), (shared, WHOLE))));
    if smaller.is_empty() {
        return Ok(Cow::Borrowed(document));
    }
    let mut pages: Vec<Page> = document.pages().into();
    pages.par_iter_mut().for_each(|page| replace(&mut page.frame, &smaller));
    Ok(Cow::Owned(PagedDocument::new(pages.into(), document.info().clone())))
}

/// Puts in place of each image whose hash is a key of `smaller` the image that shows a part of it.
pub(super) fn replace(frame: &mut Frame, smaller: &HashMap<u128, (Image, Part)>) {
    frame.retain(|item| {
        match item {
            // Changing a frame copies it, so groups with no image are left alone.
            FrameItem::Group(group) if has_image(&group.frame) => replace(&mut group.frame, smaller),
            FrameItem::Image(image, size, span) => match smaller.get(&hash128(image)) {
                Some((smaller, part)) if *part == WHOLE => *image = smaller.clone(),
                Some((smaller, [left, top, right, bottom])) => {
                    let mut part = Frame::soft(*size);
                    let kept = Size::new(size.x * (right - left), size.y * (bottom - top));
                    part.push(
                        Point::new(size.x * *left, size.y * *top),
                        FrameItem::Image(smaller.clone(), kept, *span),
                    );
                    *item = FrameItem::Group(GroupItem::new(part));
                }
                None => {}
            },
            _ => {}
        }
        true
    });
}

fn has_image(frame: &Frame) -> bool {
    frame.items().any(|(_, item)| match item {
        FrameItem::Group(group) => has_image(&group.frame),
        other => matches!(other, FrameItem::Image(..)),
    })
}
