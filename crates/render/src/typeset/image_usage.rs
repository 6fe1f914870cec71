//! How a document uses its images: how often, how large, and how much of each.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use typst::layout::{Frame, FrameItem, Point, Size, Transform};
use typst::visualize::Image;
use typst_layout::Page;

/// A part of an image, in fractions of its width and height: left, top, right, bottom.
pub(super) type Part = [f64; 4];

pub(super) const WHOLE: Part = [0.0, 0.0, 1.0, 1.0];

/// How a document uses one image.
#[derive(Clone, Copy, Debug)]
pub(super) struct Usage {
    pub count: usize,
    /// The smallest part that covers what is visible in each use.
    pub shown: Part,
    /// The greatest size at which the whole of it would be printed.
    pub size: Size,
}

impl Hash for Usage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shown.map(f64::to_bits), self.size).hash(state);
    }
}

/// Each image, in the order of its first use.
pub(super) fn usages(pages: &[Page]) -> IndexMap<Image, Usage> {
    let mut usages = IndexMap::new();
    pages.iter().for_each(|page| survey(&page.frame, Transform::identity(), None, &mut usages));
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
