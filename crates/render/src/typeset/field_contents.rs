//! Moves the content of a sheet's field boxes off its pages: each form field then draws its own.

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

/// The content of a marked box: each item, with the transform that places it on the page.
#[derive(Clone, Default)]
pub struct FieldContent {
    items: Vec<(Transform, FrameItem)>,
    pub style: Option<FieldStyle>,
}

/// The font and the colour in which a PDF reader must write a field.
#[derive(Clone)]
pub struct FieldStyle {
    pub font: Font,
    /// The glyphs of 0 to 9, which need not be the font's usual ones.
    pub digits: Vec<u16>,
    /// Red, green and blue, from 0 to 255.
    pub color: [u8; 3],
}

struct Extraction {
    /// Each mark's content, in the order in which they open; `None` for a mark that is no field.
    content: Vec<Option<FieldContent>>,
    opened: usize,
    open: Vec<usize>,
    /// Whether the nearest hard frame is a marked box, whose mark ends with it.
    is_in_box: bool,
}

impl Layout {
    /// The pages without the content of the chosen marks; and that content, for each mark.
    pub fn extract_fields(&self, is_chosen: impl Fn(&Mark) -> bool) -> (PagedDocument, Vec<Option<FieldContent>>) {
        let content = self.found.marks.iter().map(|mark| is_chosen(mark).then(FieldContent::default)).collect();
        let mut extraction = Extraction { content, opened: 0, open: Vec::new(), is_in_box: false };
        let bare = |page: &Page| Page { frame: extraction.frame(&page.frame, Transform::identity()), ..page.clone() };
        let pages = self.document.pages().iter().map(bare).collect();
        (PagedDocument::new(pages, typst::model::Document::info(&self.document).clone()), extraction.content)
    }

    /// A document with one page for each of `parts`, cut to its left, top, right and bottom.
    pub fn field_drawings<'a>(&self, parts: impl Iterator<Item = (&'a FieldContent, [f64; 4])>) -> PagedDocument {
        let page = |(content, bounds): (&FieldContent, [f64; 4])| {
            let [left, top, right, bottom] = bounds.map(Abs::pt);
            let mut frame = Frame::hard(Size::new(right - left, bottom - top));
            for (transform, item) in &content.items {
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

impl FieldContent {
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
                self.style = Some(FieldStyle { font: text.font.font().clone(), digits, color: [red, green, blue] });
            }
            _ => self.items.push((here, item.clone())),
        }
    }
}

impl Extraction {
    fn frame(&mut self, frame: &Frame, outward: Transform) -> Frame {
        let mut kept = Frame::new(frame.size(), frame.kind());
        let outer = frame.kind().is_hard().then(|| std::mem::take(&mut self.is_in_box));
        for (position, item) in frame.items() {
            let here = outward.pre_concat(Transform::translate(position.x, position.y));
            let holder = self.open.iter().rev().copied().find(|at| self.content[*at].is_some());
            match (item, holder.and_then(|at| self.content[at].as_mut())) {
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
                (_, Some(content)) => content.take(here, item),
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
