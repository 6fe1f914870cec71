//! Reads laid-out pages: the boxes that templates mark, and the text that falls in them.
//!
//! `templates/lib/mark.typ` puts a marker first in a box, or else one at each of two corners of a page's body.
//! Comparing positions here costs nothing, where `measure` lays out twice.

use std::sync::Arc;

use serde_json::Value as Json;
use typst::ecow::EcoString;
use typst::foundations::Value;
use typst::introspection::{MetadataElem, Tag};
use typst::layout::{Abs, Frame, FrameItem, Point, Transform};
use typst::text::TextItem;
use typst_layout::PagedDocument;

use super::text_search::TextSearch;

/// The keys of the markers' dictionaries.
const BOX: &str = "massicot-box";
const OPEN: &str = "massicot-open";
const CLOSE: &str = "massicot-close";

/// A box that a template marked.
#[derive(Clone, Debug)]
pub struct Mark {
    /// The dictionary that the template gave to `mark`.
    pub data: Json,
    pub page: usize,
    /// Its left, top, right and bottom, in points from the page's top left corner.
    pub bounds: [f64; 4],
    /// How far its text runs out of it, in points.
    pub excess: f64,
    /// The words that run out the furthest.
    pub outside: EcoString,
}

/// Pages, and what was found on them.
pub struct Layout {
    pub document: PagedDocument,
    pub found: Findings,
    pub(super) search: Arc<TextSearch>,
}

/// What a walk through the pages finds.
#[derive(Default)]
pub struct Findings {
    /// In the order in which they open.
    pub marks: Vec<Mark>,
    /// Each character that no font has, with the text around it.
    pub missing: Vec<(char, String)>,
    /// Each text that runs off the paper, as if the page were its box.
    pub off_page: Vec<Mark>,
}

/// A mark whose end the walk has not reached yet.
struct Open {
    position: usize,
    corner: Point,
    /// From the page into the box's own frame, which may be turned.
    inward: Transform,
    /// Where its text starts among the walk's runs.
    first_run: usize,
}

/// A piece of a line of text, with its corners on the page.
struct Run {
    corners: [Point; 4],
    text: EcoString,
}

#[derive(Default)]
struct Walk {
    found: Findings,
    open: Vec<Open>,
    /// The text of the open marks.
    runs: Vec<Run>,
    /// The latest text. A character that its font lacks is often a text of its own.
    previous: EcoString,
    /// The bottom right corner of the page.
    paper: Point,
    page: usize,
}

pub(super) enum Marker<'a> {
    /// Marks the nearest hard frame around it: Typst makes one for a `block`.
    Box(&'a Value),
    Open(&'a Value),
    Close,
}

pub(super) fn marker(tag: &Tag) -> Option<Marker<'_>> {
    let Tag::Start(content, _) = tag else { return None };
    let Value::Dict(marker) = &content.to_packed::<MetadataElem>()?.value else { return None };
    // `get` formats an error message for a missing key, which is slow: ask `contains` first.
    let value = |key| marker.contains(key).then(|| marker.get(key).ok()).flatten();
    value(BOX).map(Marker::Box).or_else(|| value(OPEN).map(Marker::Open)).or(value(CLOSE).map(|_| Marker::Close))
}

pub(super) fn read(document: &PagedDocument) -> Findings {
    let mut walk = Walk::default();
    for (number, page) in document.pages().iter().enumerate() {
        (walk.page, walk.paper) = (number, page.frame.size().to_point());
        walk.frame(&page.frame, Transform::identity(), Transform::identity());
    }
    walk.found
}

impl Walk {
    /// `outward` transforms this frame to the page, and `hard` does the same for the nearest hard frame around it.
    /// Returns whether this frame holds a marker for that hard frame.
    fn frame(&mut self, frame: &Frame, outward: Transform, hard: Transform) -> bool {
        let hard = if frame.kind().is_hard() { outward } else { hard };
        let mut is_marked = false;
        for (position, item) in frame.items() {
            let here = outward.pre_concat(Transform::translate(position.x, position.y));
            match item {
                FrameItem::Group(group) => {
                    is_marked |= self.frame(&group.frame, here.pre_concat(group.transform), hard)
                }
                FrameItem::Text(text) => self.text(text, here),
                FrameItem::Tag(tag) => match marker(tag) {
                    Some(Marker::Box(data)) => {
                        self.open(data, hard);
                        is_marked = true;
                    }
                    Some(Marker::Open(data)) => self.open(data, here),
                    Some(Marker::Close) => self.close(here),
                    None => {}
                },
                _ => {}
            }
        }
        if is_marked && frame.kind().is_hard() {
            self.close(outward.pre_concat(Transform::translate(frame.width(), frame.height())));
        }
        is_marked && frame.kind().is_soft()
    }

    fn open(&mut self, data: &Value, here: Transform) {
        let (corner, inward) = (Point::zero().transform(here), here.invert().unwrap_or_default());
        self.open.push(Open { position: self.found.marks.len(), corner, inward, first_run: self.runs.len() });
        let data = serde_json::to_value(data).unwrap_or_default();
        self.found.marks.push(Mark { data, page: self.page, bounds: [0.0; 4], excess: 0.0, outside: EcoString::new() });
    }

    fn close(&mut self, here: Transform) {
        let Some(open) = self.open.pop() else { return };
        let corner = Point::zero().transform(here);
        let (least, most, size) = (corner.min(open.corner), corner.max(open.corner), corner.transform(open.inward));
        let mark = &mut self.found.marks[open.position];
        mark.bounds = [least.x, least.y, most.x, most.y].map(Abs::to_pt);
        let beyond = if mark.data["round"] == true { beyond_ellipse } else { beyond_rectangle };
        for run in &self.runs[open.first_run..] {
            let excess =
                run.corners.iter().map(|corner| beyond(corner.transform(open.inward), size)).fold(0.0, f64::max);
            if excess > mark.excess {
                (mark.excess, mark.outside) = (excess, run.text.clone());
            }
        }
        if self.open.is_empty() {
            self.runs.clear();
        }
    }

    fn text(&mut self, text: &TextItem, here: Transform) {
        for glyph in text.glyphs.iter().filter(|glyph| glyph.id == 0) {
            let character = text.text.get(glyph.range()).and_then(|cluster| cluster.chars().next());
            self.found
                .missing
                .extend(character.map(|character| (character, format!("{} {}", self.previous.trim_end(), text.text))));
        }
        self.previous = text.text.clone();
        if text.text.trim().is_empty() {
            return;
        }
        // From the baseline to the height of a small letter: accents and tails may stand out of a tight box.
        let top = -(text.size / 2.0).min(text.font.metrics().cap_height.at(text.size));
        let corners = [Point::with_y(top), Point::new(text.width(), top), Point::zero(), Point::with_x(text.width())];
        let run = Run { corners: corners.map(|corner| corner.transform(here)), text: text.text.clone() };
        let excess = run.corners.iter().map(|corner| beyond_rectangle(*corner, self.paper)).fold(0.0, f64::max);
        if excess > 0.0 {
            let (data, outside) = (Json::Null, run.text.clone());
            self.found.off_page.push(Mark { data, page: self.page, bounds: [0.0; 4], excess, outside });
        }
        if !self.open.is_empty() {
            self.runs.push(run);
        }
    }
}

/// How far a point is outside a box of `size`, in points.
fn beyond_rectangle(point: Point, size: Point) -> f64 {
    [-point.x, -point.y, point.x - size.x, point.y - size.y].into_iter().fold(Abs::zero(), Abs::max).to_pt()
}

/// About how far a point is outside the ellipse that fills a box of `size`, in points.
fn beyond_ellipse(point: Point, size: Point) -> f64 {
    let radii = (2.0 * (point.x / size.x) - 1.0).hypot(2.0 * (point.y / size.y) - 1.0);
    (radii - 1.0) * size.x.min(size.y).to_pt() / 2.0
}
