//! Takes what some marks hold off their pages, so that form fields can show it in its place.

use typst::foundations::Smart;
use typst::introspection::Tag;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Size, Transform};
use typst::text::{Font, TextItem};
use typst::visualize::Paint;
use typst_layout::{Page, PagedDocument};

use super::marks::{Marker, marker};
use super::{Layout, Mark};

/// Whether it is the tiny sample of digits by which `templates/lib/field.typ` shows a field's font.
fn is_sample(text: &TextItem) -> bool {
    text.size < Abs::pt(0.5)
}

/// What a mark held, each item with its way onto the page.
#[derive(Clone, Default)]
pub struct Lifted {
    items: Vec<(Transform, FrameItem)>,
    pub pen: Option<Pen>,
}

/// What a field is written with.
#[derive(Clone)]
pub struct Pen {
    pub font: Font,
    /// The glyphs of 0 to 9, which need not be the font's usual ones.
    pub digits: Vec<u16>,
    /// Red, green and blue, from 0 to 255.
    pub color: [u8; 3],
}

struct Lifting {
    /// For each mark, in the order in which they open; nothing for one that stays on its page.
    lifted: Vec<Option<Lifted>>,
    opened: usize,
    open: Vec<usize>,
    /// Whether the nearest hard frame is a marked box, whose mark ends with it.
    is_in_box: bool,
}

impl Layout {
    /// The pages without what the chosen marks hold; and, for each mark, what was taken from it.
    pub fn lift(&self, is_chosen: impl Fn(&Mark) -> bool) -> (PagedDocument, Vec<Option<Lifted>>) {
        let lifted = self.found.marks.iter().map(|mark| is_chosen(mark).then(Lifted::default)).collect();
        let mut lifting = Lifting { lifted, opened: 0, open: Vec::new(), is_in_box: false };
        let bare = |page: &Page| Page { frame: lifting.frame(&page.frame, Transform::identity()), ..page.clone() };
        let pages = self.document.pages().iter().map(bare).collect();
        (PagedDocument::new(pages, typst::model::Document::info(&self.document).clone()), lifting.lifted)
    }

    /// A document with one page for each of `parts`, cut to its left, top, right and bottom.
    pub fn cut_out<'a>(&self, parts: impl Iterator<Item = (&'a Lifted, [f64; 4])>) -> PagedDocument {
        let page = |(lifted, bounds): (&Lifted, [f64; 4])| {
            let [left, top, right, bottom] = bounds.map(Abs::pt);
            let mut frame = Frame::hard(Size::new(right - left, bottom - top));
            for (transform, item) in &lifted.items {
                let mut group = GroupItem::new(Frame::soft(Size::zero()));
                group.frame.push(Point::zero(), item.clone());
                group.transform = *transform;
                frame.push(Point::new(-left, -top), FrameItem::Group(group));
            }
            Some(Page { frame, fill: Smart::Custom(None), numbering: None, ..self.document.pages().first()?.clone() })
        };
        PagedDocument::new(parts.filter_map(page).collect(), Default::default())
    }
}

impl Lifted {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    fn take(&mut self, here: Transform, item: &FrameItem) {
        match item {
            FrameItem::Text(text) if is_sample(text) => {
                let [red, green, blue, _] = match &text.fill {
                    Paint::Solid(color) => color.to_rgb().into_format::<u8, u8>().into_components().into(),
                    _ => [0; 4],
                };
                let digits = text.glyphs.iter().map(|glyph| glyph.id).collect();
                self.pen = Some(Pen { font: text.font.font().clone(), digits, color: [red, green, blue] });
            }
            _ => self.items.push((here, item.clone())),
        }
    }
}

impl Lifting {
    fn frame(&mut self, frame: &Frame, outward: Transform) -> Frame {
        let mut kept = Frame::new(frame.size(), frame.kind());
        let outer = frame.kind().is_hard().then(|| std::mem::take(&mut self.is_in_box));
        for (position, item) in frame.items() {
            let here = outward.pre_concat(Transform::translate(position.x, position.y));
            let holder = self.open.iter().rev().copied().find(|at| self.lifted[*at].is_some());
            match (item, holder.and_then(|at| self.lifted[at].as_mut())) {
                (FrameItem::Group(group), _) => {
                    let frame = self.frame(&group.frame, here.pre_concat(group.transform));
                    kept.push(*position, FrameItem::Group(GroupItem { frame, ..group.clone() }));
                }
                (FrameItem::Tag(tag), _) => {
                    self.follow(tag);
                    kept.push(*position, item.clone());
                }
                (FrameItem::Text(text), None) if is_sample(text) => {}
                (FrameItem::Link(..), _) | (_, None) => kept.push(*position, item.clone()),
                (_, Some(lifted)) => lifted.take(here, item),
            }
        }
        if outer.is_some_and(|outer| std::mem::replace(&mut self.is_in_box, outer)) {
            self.open.pop();
        }
        kept
    }

    fn follow(&mut self, tag: &Tag) {
        match marker(tag) {
            Some(start @ (Marker::Box(_) | Marker::Open(_))) => {
                self.is_in_box |= matches!(start, Marker::Box(_));
                self.open.push(self.opened);
                self.opened += 1;
            }
            Some(Marker::Close) => _ = self.open.pop(),
            None => {}
        }
    }
}
