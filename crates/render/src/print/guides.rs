//! What a sheet carries around its cards: crop marks, the fold, and two strips of notes.

use std::collections::BTreeSet;

use massicot_engine::model::Size;

use super::imposition::{Axis, BAND, MARGIN};
use super::{Arrangement, Imposition, Rect};

const MARK_GAP: i64 = 500;
const MARK_LENGTH: i64 = 4_000;
const SHORTEST_MARK: i64 = 1_000;
/// The heights of one line of notes, and of two.
const THINNEST_STRIP: i64 = 2_800;
const THICKEST_STRIP: i64 = 5_400;

/// A line, as a rectangle with no width or no height.
pub type Line = Rect;

impl Imposition {
    /// The strips for notes: above and below the cards, or standing on either side where those have no room.
    pub fn strips(&self) -> [Rect; 2] {
        let is_standing = self.block.y < MARGIN + BAND;
        let (page, room) = if is_standing { (self.page.turned(), self.block.x) } else { (self.page, self.block.y) };
        let thickness = (room - MARGIN - BAND).clamp(THINNEST_STRIP, THICKEST_STRIP);
        let (x, size) = (MARGIN + BAND, Size { width: page.width - 2 * (MARGIN + BAND), height: thickness });
        [MARGIN, page.height - MARGIN - thickness]
            .map(|y| Rect { x, y, size })
            .map(|strip| if is_standing { transposed(strip) } else { strip })
    }

    /// What is cut out of a sheet of `count` cards: their fronts, and their backs if those are on the same side.
    pub fn cuts(&self, count: usize) -> Vec<Rect> {
        let backs = (0..count).filter(|_| self.setup.arrangement == Arrangement::Fold).map(|nth| self.back(nth));
        (0..count).map(|nth| self.front(nth)).chain(backs).map(|place| place.trim).collect()
    }

    /// The marks that line up with those cuts. None touches a card or a note.
    pub fn crop_marks(&self, count: usize) -> Vec<Line> {
        if self.setup.arrangement == Arrangement::Single {
            return Vec::new();
        }
        let cards = self.cuts(count);
        let turned: Vec<Rect> = cards.iter().copied().map(transposed).collect();
        let upright = self.upright_marks(&cards, self.strips(), self.page.height);
        let level = self.upright_marks(&turned, self.strips().map(transposed), self.page.width);
        upright.into_iter().chain(level.into_iter().map(transposed)).collect()
    }

    /// The marks above and below `cards`. One that meets a strip goes on beyond it.
    fn upright_marks(&self, cards: &[Rect], strips: [Rect; 2], height: i64) -> Vec<Line> {
        let mut cuts: BTreeSet<i64> = cards.iter().flat_map(|card| [card.x, card.right()]).collect();
        if self.shape.is_round {
            cuts = cuts.first().into_iter().chain(cuts.last()).copied().collect();
        }
        let above = cards.iter().map(|card| card.y).min().unwrap_or_default();
        let below = height - cards.iter().map(|card| card.bottom()).max().unwrap_or_default();
        let strip = Some(strips[0]).filter(|strip| strip.size.width > strip.size.height);
        // As distances from the nearest edge of the paper, where the two strips are alike.
        let reach = |room: i64| {
            let inner = room - self.padding - MARK_GAP;
            match strip {
                Some(strip) if inner - strip.bottom() < SHORTEST_MARK => (strip.y - MARK_LENGTH, strip.y),
                Some(strip) => ((inner - MARK_LENGTH).max(strip.bottom()), inner),
                None => (inner - MARK_LENGTH, inner),
            }
        };
        let (top, bottom) = (reach(above), reach(below));
        let spans = [top, (height - bottom.1, height - bottom.0)];
        let marks = |x| spans.map(|(from, to)| Line { x, y: from, size: Size { width: 0, height: to - from } });
        cuts.into_iter().flat_map(marks).collect()
    }

    /// Where a sheet is folded, if it is.
    pub fn fold(&self) -> Option<Line> {
        let Rect { x, y, size } = self.block;
        (self.setup.arrangement == Arrangement::Fold).then_some(match self.axis {
            Axis::Vertical => Line { x: self.page.width / 2, y, size: Size { width: 0, ..size } },
            Axis::Horizontal => Line { x, y: self.page.height / 2, size: Size { height: 0, ..size } },
        })
    }
}

fn transposed(rect: Rect) -> Rect {
    Rect { x: rect.y, y: rect.x, size: rect.size.turned() }
}
