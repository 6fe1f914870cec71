//! Where cards and their backs lie on sheets of paper. Lengths are micrometres from a page's top left corner.

use std::cmp::Reverse;

use massicot_documents::request::{Arrangement, PaperSetup};
use massicot_engine::model::{Flip, Size};

/// What home printers cannot print, on every edge.
pub(super) const MARGIN: i64 = 6_350;
/// The least room for a line of notes, between the margin and the cards.
pub(super) const BAND: i64 = 3_500;
/// Between a card and the fold, so that cutting takes the crease away.
const GUTTER: i64 = 3_000;
/// Around a disc, for the scissors or the punch.
const CLEARANCE: i64 = 1_500;

/// The outline of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub size: Size,
    pub is_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub size: Size,
}

/// Where one face goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The card, once it is cut.
    pub trim: Rect,
    pub is_upside_down: bool,
}

/// The line through the middle of a page about which backs mirror their fronts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Vertical,
    Horizontal,
}

/// One sheet's grid, centred on its page.
#[derive(Clone, Copy, Debug)]
pub struct Imposition {
    pub page: Size,
    pub shape: Shape,
    pub setup: PaperSetup,
    pub(super) axis: Axis,
    pub(super) columns: i64,
    rows: i64,
    /// All the cells: the fronts', and on a sheet to fold the backs' too.
    pub(super) block: Rect,
    /// What a cell adds around its card.
    pub(super) padding: i64,
}

impl Rect {
    pub fn right(self) -> i64 {
        self.x + self.size.width
    }

    pub fn bottom(self) -> i64 {
        self.y + self.size.height
    }

    pub fn grown(self, margin: i64) -> Self {
        Self { x: self.x - margin, y: self.y - margin, size: self.size.grown(margin) }
    }
}

impl Imposition {
    /// The way up of the paper that holds the most cards, if it holds one.
    pub fn new(shape: Shape, setup: PaperSetup) -> Option<Self> {
        if setup.arrangement == Arrangement::Single {
            let page = shape.size.grown(setup.bleed);
            let (block, axis) = (Rect { x: 0, y: 0, size: page }, Axis::Vertical);
            return Some(Self { page, shape, setup, axis, columns: 1, rows: 1, block, padding: setup.bleed });
        }
        let portrait = setup.paper.size();
        let ways = match (setup.arrangement, setup.flip) {
            (Arrangement::Fold, _) => [portrait, portrait.turned()]
                .into_iter()
                .flat_map(|page| [(page, Axis::Horizontal), (page, Axis::Vertical)])
                .collect(),
            (_, Flip::Long) => vec![(portrait, Axis::Vertical), (portrait.turned(), Axis::Horizontal)],
            (_, Flip::Short) => vec![(portrait, Axis::Horizontal), (portrait.turned(), Axis::Vertical)],
        };
        // The notes need a band along two opposite edges, whichever.
        let rooms = |page: Size| {
            let room = page.grown(-MARGIN);
            [Size { height: room.height - 2 * BAND, ..room }, Size { width: room.width - 2 * BAND, ..room }]
        };
        let filled = |(page, axis)| rooms(page).map(|room| Self::filling(room, page, axis, shape, setup));
        ways.into_iter().flat_map(filled).filter(|way| way.capacity() > 0).min_by_key(|way| Reverse(way.capacity()))
    }

    fn filling(room: Size, page: Size, axis: Axis, shape: Shape, setup: PaperSetup) -> Self {
        let padding = setup.bleed.max(if shape.is_round { CLEARANCE } else { 0 });
        let cell = shape.size.grown(padding);
        let gutter = (GUTTER - padding).max(0);
        let along = |room: i64, cell: i64, crossing: Axis| {
            let is_folded = setup.arrangement == Arrangement::Fold && axis == crossing;
            let count = if is_folded { (room / 2 - gutter) / cell } else { room / cell };
            (count, if is_folded { 2 * (count * cell + gutter) } else { count * cell })
        };
        let (columns, width) = along(room.width, cell.width, Axis::Vertical);
        let (rows, height) = along(room.height, cell.height, Axis::Horizontal);
        let block = Rect { x: (page.width - width) / 2, y: (page.height - height) / 2, size: Size { width, height } };
        Self { page, shape, setup, axis, columns, rows, block, padding }
    }

    /// How many cards a sheet holds.
    pub fn capacity(&self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn is_landscape(&self) -> bool {
        self.page.width > self.page.height
    }

    /// The place of a sheet's `nth` card, from 0, in reading order.
    pub fn front(&self, nth: usize) -> Place {
        let (nth, cell) = (nth as i64, self.shape.size.grown(self.padding));
        let x = self.block.x + nth % self.columns * cell.width + self.padding;
        let y = self.block.y + nth / self.columns * cell.height + self.padding;
        Place { trim: Rect { x, y, size: self.shape.size }, is_upside_down: false }
    }

    /// The place of its back: on the sheet's other side, or across the fold.
    pub fn back(&self, nth: usize) -> Place {
        let front = self.front(nth).trim;
        match self.axis {
            Axis::Vertical => {
                Place { trim: Rect { x: self.page.width - front.right(), ..front }, is_upside_down: false }
            }
            Axis::Horizontal => {
                Place { trim: Rect { y: self.page.height - front.bottom(), ..front }, is_upside_down: true }
            }
        }
    }
}
