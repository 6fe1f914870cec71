//! Makes a document's images as light as they can be before it is exported.

use std::borrow::Cow;
use std::collections::HashMap;

use indexmap::IndexMap;
use rayon::prelude::*;
use typst::layout::{Frame, FrameItem, GroupItem, Point, Size, Transform};
use typst::model::Document;
use typst::utils::hash128;
use typst::visualize::{Image, ImageKind};
use typst_layout::{Page, PagedDocument};

use super::{pictures, stamps};

/// A part of an image, in fractions of its width and height: left, top, right, bottom.
pub(super) type Part = [f64; 4];

pub(super) const WHOLE: Part = [0.0, 0.0, 1.0, 1.0];

/// How a document uses one image.
#[derive(Clone, Copy, Debug)]
pub(super) struct Usage {
    pub count: usize,
    /// All that shows of it, somewhere.
    pub shown: Part,
    /// The greatest size at which the whole of it would be printed.
    pub size: Size,
}

/// The document, with each picture reduced to what shows of it, and each repeated drawing stored once.
pub(super) fn lightened(document: &PagedDocument) -> Cow<'_, PagedDocument> {
    let used: Vec<(Image, Usage)> = usages(document).into_iter().collect();
    let reduce = |(image, usage): &(Image, Usage)| match image.kind() {
        ImageKind::Raster(raster) => Some((hash128(image), pictures::reduced(image, raster, usage)?)),
        _ => None,
    };
    let mut lighter: HashMap<u128, (Image, Part)> = used.par_iter().filter_map(reduce).collect();
    lighter.extend(stamps::of(&used).into_iter().map(|(drawing, stamp)| (hash128(&drawing), (stamp, WHOLE))));
    if lighter.is_empty() {
        return Cow::Borrowed(document);
    }
    let mut pages: Vec<Page> = document.pages().into();
    pages.par_iter_mut().for_each(|page| replace(&mut page.frame, &lighter));
    Cow::Owned(PagedDocument::new(pages.into(), document.info().clone()))
}

/// Each image, in the order of its first use.
pub(super) fn usages(document: &PagedDocument) -> IndexMap<Image, Usage> {
    let mut usages = IndexMap::new();
    document.pages().iter().for_each(|page| survey(&page.frame, Transform::identity(), None, &mut usages));
    usages
}

/// `window` is the innermost box that clips the frame: its place on the page, and its size.
fn survey(frame: &Frame, outward: Transform, window: Option<(Transform, Size)>, usages: &mut IndexMap<Image, Usage>) {
    for (position, item) in frame.items() {
        let here = || outward.pre_concat(Transform::translate(position.x, position.y));
        match item {
            FrameItem::Group(group) => {
                let inner = here().pre_concat(group.transform);
                survey(
                    &group.frame,
                    inner,
                    group.clip.as_ref().map(|_| (inner, group.frame.size())).or(window),
                    usages,
                );
            }
            FrameItem::Image(image, size, _) => {
                let here = here();
                let (across, down) = (here.sx.get().hypot(here.ky.get()), here.kx.get().hypot(here.sy.get()));
                let shown = window.and_then(|window| seen_through(window, here, *size)).unwrap_or(WHOLE);
                let size = Size::new(size.x * across, size.y * down);
                let usage = usages.entry(image.clone()).or_insert(Usage { count: 0, shown, size });
                *usage = Usage { count: usage.count + 1, shown: union(usage.shown, shown), size: usage.size.max(size) };
            }
            _ => {}
        }
    }
}

fn seen_through((window, extent): (Transform, Size), place: Transform, size: Size) -> Option<Part> {
    let inward = place.invert()?.pre_concat(window);
    let corners = [Point::zero(), Point::with_x(extent.x), Point::with_y(extent.y), extent.to_point()];
    let dot = |corner: Point| [corner.x / size.x, corner.y / size.y].map(|fraction| fraction.clamp(0.0, 1.0));
    corners.into_iter().map(|corner| dot(corner.transform(inward))).map(|[x, y]| [x, y, x, y]).reduce(union)
}

fn union(one: Part, other: Part) -> Part {
    [one[0].min(other[0]), one[1].min(other[1]), one[2].max(other[2]), one[3].max(other[3])]
}

fn replace(frame: &mut Frame, lighter: &HashMap<u128, (Image, Part)>) {
    frame.retain(|item| {
        match item {
            // What has no image stays shared with the document.
            FrameItem::Group(group) if has_image(&group.frame) => replace(&mut group.frame, lighter),
            FrameItem::Image(image, size, span) => match lighter.get(&hash128(image)) {
                Some((lighter, part)) if *part == WHOLE => *image = lighter.clone(),
                Some((lighter, [left, top, right, bottom])) => {
                    let mut part = Frame::soft(*size);
                    let kept = Size::new(size.x * (right - left), size.y * (bottom - top));
                    part.push(
                        Point::new(size.x * *left, size.y * *top),
                        FrameItem::Image(lighter.clone(), kept, *span),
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
