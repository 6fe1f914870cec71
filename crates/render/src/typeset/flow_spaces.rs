//! Widens the spaces between the blocks of a page that ends too high.

use typst::layout::{Abs, Frame, Point};

/// Spaces grow until no more than this share of the page is empty.
const EMPTY_SHARE: f64 = 0.14;
/// In how many steps they reach their widest.
const STEPS: u8 = 10;

/// A frame on its page.
#[derive(Clone)]
pub(super) struct Block {
    pub corner: Point,
    pub frame: Frame,
    /// The width of its column, or of the page if it spans them.
    pub width: Abs,
    /// By how much the space above it may grow.
    pub stretch: Abs,
}

impl Block {
    fn is_in_line_with(&self, other: &Self) -> bool {
        self.corner.x < other.corner.x + other.width && other.corner.x < self.corner.x + self.width
    }
}

/// How far down the page some blocks reach.
pub(super) fn foot<'b>(blocks: impl IntoIterator<Item = &'b Block>) -> Abs {
    blocks.into_iter().map(|block| block.corner.y + block.frame.height()).max().unwrap_or_default()
}

/// Moves a page's blocks down: all together, then those of each of its last columns.
pub(super) fn spread(blocks: &mut [Block], width: Abs, height: Abs) {
    let least = height * (1.0 - EMPTY_SHARE);
    lower(blocks.iter_mut().collect(), least, height);
    let top = foot(blocks.iter().filter(|block| block.width.fits(width)));
    let in_columns = blocks.iter_mut().filter(|block| !block.width.fits(width) && block.corner.y >= top);
    let (left, right): (Vec<_>, Vec<_>) = in_columns.partition(|block| block.corner.x == Abs::zero());
    for mut column in [left, right] {
        // The tops of columns stay level.
        let first = column.iter().map(|block| block.corner.y).min();
        column.retain(|block| Some(block.corner.y) != first);
        lower(column, least, height);
    }
}

/// Widens the spaces above `blocks`, all in the same ratio, until they end between `least` and `most`.
fn lower(mut blocks: Vec<&mut Block>, least: Abs, most: Abs) {
    blocks.sort_by_key(|block| block.corner.y);
    let mut shifts: Vec<Abs> = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        let above = blocks[..at].iter().zip(&shifts).filter(|(other, _)| other.is_in_line_with(block));
        shifts.push(above.map(|(_, shift)| *shift).max().unwrap_or_default() + block.stretch);
    }
    let end = |ratio: f64| {
        let feet = blocks.iter().zip(&shifts).map(|(block, shift)| foot([&**block]) + *shift * ratio);
        feet.max().unwrap_or_default()
    };
    let mut ratios = (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
    let ratio = ratios.find(|ratio| end(*ratio) >= least).unwrap_or(1.0);
    if end(ratio) <= most {
        for (block, shift) in blocks.into_iter().zip(shifts) {
            block.corner.y += shift * ratio;
            block.stretch *= 1.0 - ratio;
        }
    }
}
