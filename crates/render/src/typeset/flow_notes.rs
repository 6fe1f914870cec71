//! Keeps footnotes on the page of their calls, where a page has columns.
//!
//! Typst sets a note only in the room under its call. One called at the foot of the first column would hold back all
//! those of the second, so each call is marked as far down the page as it is in the order of reading.

use typst::foundations::{Content, NativeElement};
use typst::introspection::Tag;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Size};
use typst::model::{FootnoteElem, FootnoteEntry};

/// A note's call in a frame.
pub(super) struct Call {
    /// How far down the frame its line is.
    pub y: Abs,
    /// The height of the note.
    pub note: Abs,
}

/// Each note that a frame calls, and how far down.
pub(super) fn notes_in(frame: &Frame) -> Vec<(Abs, Content)> {
    let mut notes = Vec::new();
    for (position, item) in frame.items() {
        match item {
            FrameItem::Group(group) => {
                notes.extend(notes_in(&group.frame).into_iter().map(|(y, note)| (position.y + y, note)));
            }
            FrameItem::Tag(Tag::Start(element, _)) => {
                let note = element.to_packed::<FootnoteElem>().filter(|call| !call.is_ref());
                notes.extend(note.map(|note| (position.y, FootnoteEntry::new(note.clone()).pack())));
            }
            _ => {}
        }
    }
    notes
}

/// Moves the mark of each call in a frame, which is `top` down its page, to the height that `moved` gives for its own.
pub(super) fn move_calls(frame: &mut Frame, top: Abs, moved: &dyn Fn(Abs) -> Abs) {
    if !has_call(frame) {
        return;
    }
    let heights: Vec<Abs> = frame.items().map(|(position, _)| top + position.y).collect();
    let mut heights = heights.into_iter();
    frame.retain(|item| {
        let height = heights.next().unwrap_or_default();
        match item {
            FrameItem::Group(group) => move_calls(&mut group.frame, height, moved),
            FrameItem::Tag(tag) if is_call(tag) => {
                let mut shifted = Frame::soft(Size::zero());
                shifted.push(Point::with_y(moved(height) - height), FrameItem::Tag(tag.clone()));
                *item = FrameItem::Group(GroupItem::new(shifted));
            }
            _ => {}
        }
        true
    });
}

fn is_call(tag: &Tag) -> bool {
    matches!(tag, Tag::Start(element, _) if element.is::<FootnoteElem>())
}

fn has_call(frame: &Frame) -> bool {
    frame.items().any(|(_, item)| match item {
        FrameItem::Group(group) => has_call(&group.frame),
        FrameItem::Tag(tag) => is_call(tag),
        _ => false,
    })
}
