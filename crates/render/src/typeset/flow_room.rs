//! What is taken and what is left of a chapter's pages, and of their columns.

use std::collections::BTreeMap;
use std::iter::successors;
use std::rc::Rc;

use typst::layout::{Abs, Frame, Point, Regions, Size};

use super::flow_notes::{Call, move_calls};
use super::flow_spaces::{Block, foot, spread};

/// A column with less than this share of the page's height takes no text from the one before.
const LEAST_SHARE: f64 = 0.04;
/// A note may break after so many lines. The rule above a page's notes takes so many more, with the space around it.
const NOTE_LINES: f64 = 5.0;
const RULE_LINES: f64 = 2.0;
/// The share of a page that its columns may lose at their feet, when notes shorten them and their text breaks anew.
const COLUMNS_SLACK: f64 = 0.05;

/// The pages of a flow. It is cheap to copy, so that a setting can be tried and dropped.
#[derive(Clone)]
pub(super) struct Sheet<'r> {
    regions: Regions<'r>,
    /// The page that the text has reached.
    page: usize,
    /// How much of each page is taken from its top, across its width.
    taken: BTreeMap<usize, Abs>,
    /// The space under a figure that hangs at the top of a page.
    clearance: BTreeMap<usize, Abs>,
    /// The pages that the author has ended.
    ended: Vec<usize>,
    /// No space between paragraphs is wider than this. Any that is may double, on a page that ends too high.
    text_spacing: Abs,
    latest: Option<Rc<Placed>>,
}

/// A page as it is set, and what is empty at its foot though the text goes on.
pub(super) struct SetPage {
    pub frame: Frame,
    pub hole: Abs,
}

struct Placed {
    page: usize,
    block: Block,
    /// The height of the notes that it calls.
    notes: Abs,
    before: Option<Rc<Placed>>,
}

/// Columns that start where a sheet has got to. They are numbered from 0, page after page.
#[derive(Clone)]
pub(super) struct Band<'r> {
    sheet: Sheet<'r>,
    count: usize,
    gutter: Abs,
    column: usize,
    /// The space between what the sheet holds and the columns of their first page, which the first piece decides.
    opening: Option<Abs>,
    /// How much of each column is taken, from the column before the current one on.
    used: BTreeMap<usize, Abs>,
    skipped: Vec<usize>,
    /// The columns that end early, above a call whose note they have no room for, and their heights.
    cut: BTreeMap<usize, Abs>,
    /// A page whose columns are shorter than it, and their height.
    limit: Option<(usize, Abs)>,
}

impl<'r> Sheet<'r> {
    pub fn new(regions: Regions<'r>, text_spacing: Abs) -> Self {
        let (taken, clearance) = (BTreeMap::new(), BTreeMap::new());
        Self { regions, page: 0, taken, clearance, ended: Vec::new(), text_spacing, latest: None }
    }

    pub fn page(&self) -> usize {
        self.page
    }

    /// Goes on to the next page, unless this one is blank.
    pub fn turn_page(&mut self) {
        self.page += usize::from(self.taken(self.page) > Abs::zero());
    }

    /// The same where the author asks for it, so that the page may stay as empty as it is.
    pub fn end_page(&mut self) {
        self.ended.push(self.page);
        self.turn_page();
    }

    /// Sets a figure across the top of the first page from `first` on that has room for it.
    pub fn hang(&mut self, frame: Frame, first: usize, space: Abs) {
        let mut page = first.max(self.taken.keys().copied().max().unwrap_or_default());
        let top = |page| if self.taken(page) > Abs::zero() { self.taken(page) + space } else { Abs::zero() };
        while top(page) > Abs::zero() && !(self.height(page) - top(page)).fits(frame.height()) {
            page += 1;
        }
        let top = top(page);
        self.taken.insert(page, top + frame.height());
        self.clearance.insert(page, space);
        let stretch = if top > Abs::zero() { self.stretch(space) } else { Abs::zero() };
        self.push(page, Block { corner: Point::with_y(top), frame, width: self.regions.size.x, stretch }, Abs::zero());
    }

    pub fn into_pages(mut self) -> Vec<SetPage> {
        let mut placed = Vec::new();
        // Taken apart in a loop, since dropping a long chain would recurse.
        while let Some(latest) = self.latest.take() {
            placed.push((latest.page, latest.block.clone()));
            self.latest = latest.before.clone();
        }
        let count = placed.iter().map(|(page, ..)| page + 1).max().unwrap_or(1);
        let mut pages = vec![Vec::new(); count];
        placed.into_iter().rev().for_each(|(page, block)| pages[page].push(block));
        let set = |(page, mut blocks): (usize, Vec<Block>)| {
            let (width, height) = (self.regions.size.x, self.height(page));
            let goes_on = page + 1 < count && !self.ended.contains(&page);
            if goes_on {
                spread(&mut blocks, width, height);
            }
            let end = if goes_on { foot(&blocks) } else { self.taken(page) }.min(height);
            let mut frame = Frame::soft(Size::new(width, end));
            blocks.into_iter().for_each(|block| frame.push_frame(block.corner, block.frame));
            SetPage { frame, hole: if goes_on { height - end } else { Abs::zero() } }
        };
        pages.into_iter().enumerate().map(set).collect()
    }

    fn push(&mut self, page: usize, block: Block, notes: Abs) {
        self.latest = Some(Rc::new(Placed { page, block, notes, before: self.latest.take() }));
    }

    fn stretch(&self, space: Abs) -> Abs {
        if self.text_spacing.fits(space) { Abs::zero() } else { space }
    }

    /// What was lately set on a page that the text has not left.
    fn on(&self, page: usize) -> impl Iterator<Item = &Placed> {
        let latest = successors(self.latest.as_deref(), |placed| placed.before.as_deref());
        latest.take_while(move |placed| placed.page >= page).filter(move |placed| placed.page == page)
    }

    fn taken(&self, page: usize) -> Abs {
        self.taken.get(&page).copied().unwrap_or_default()
    }

    fn height(&self, page: usize) -> Abs {
        let Regions { size, backlog, .. } = self.regions;
        page.checked_sub(1).map_or(size.y, |later| backlog.get(later).copied().unwrap_or(self.full_height()))
    }

    fn full_height(&self) -> Abs {
        self.regions.last.unwrap_or(self.regions.full)
    }
}

impl<'r> Band<'r> {
    pub fn new(sheet: &Sheet<'r>, count: usize, gutter: Abs) -> Self {
        let (sheet, used, skipped) = (sheet.clone(), BTreeMap::new(), Vec::new());
        Self { sheet, count, gutter, column: 0, opening: None, used, skipped, cut: BTreeMap::new(), limit: None }
    }

    pub fn width(&self) -> Abs {
        (self.sheet.regions.size.x + self.gutter) / self.count as f64 - self.gutter
    }

    pub fn full_height(&self) -> Abs {
        self.sheet.full_height()
    }

    /// The column that the text has reached.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The last page on which it has something.
    pub fn last_page(&self) -> usize {
        self.page_of(self.used.keys().next_back().copied().unwrap_or_default())
    }

    pub fn mean_height(&self, page: usize) -> Abs {
        self.heights_on(page).sum::<Abs>() / self.count as f64
    }

    pub fn tallest(&self, page: usize) -> Abs {
        self.heights_on(page).max().unwrap_or_default()
    }

    pub fn fills_first_column(&self, page: usize) -> bool {
        self.used.get(&((page - self.sheet.page) * self.count)).is_some_and(|used| *used > Abs::zero())
    }

    pub fn limit(&mut self, page: usize, height: Abs) {
        self.limit = Some((page, height));
    }

    pub fn is_shortened(&self, column: usize) -> bool {
        self.limit.is_some_and(|(page, _)| page == self.page_of(column))
    }

    pub fn skip(&mut self, column: usize) {
        self.skipped.push(column);
    }

    /// By how much the spaces in a column may grow.
    pub fn stretch(&self, column: usize) -> Abs {
        let blocks = self.sheet.on(self.page_of(column)).map(|placed| &placed.block);
        blocks.filter(|block| block.corner.x.approx_eq(self.left(column))).map(|block| block.stretch).sum()
    }

    /// Ends a column above the first call whose note would not fit on its page, and tells whether there was one.
    /// `calls` are those of a text's frames, and `line` is the height of its lines.
    pub fn cut_above_call(&mut self, calls: &[Vec<Call>], columns: &[(usize, Abs)], above: Abs, line: Abs) -> bool {
        // Each line of a note takes one from every column.
        let (mut notes, first_lines) = (BTreeMap::new(), line * NOTE_LINES / self.count as f64);
        for (calls, column) in calls.iter().zip(self.numbers(columns)).filter(|(calls, _)| !calls.is_empty()) {
            let (page, start) = (self.page_of(column), self.start(column, above));
            let taken: &mut Abs = notes.entry(page).or_insert_with(|| self.sheet.on(page).map(|it| it.notes).sum());
            for call in calls {
                let (y, needs) = (start + call.y, *taken + call.note.min(first_lines) + line * RULE_LINES);
                // Once Typst has made room for this note, the call must stay with it.
                let is_set = self.full_height() - self.sheet.height(page) > *taken + line * (RULE_LINES + 0.5);
                let is_low = !is_set && self.in_reading_order(column, self.top(page) + y) + needs > self.full_height();
                if is_low && y > first_lines && !self.cut.contains_key(&column) {
                    self.cut.insert(column, y - line * 0.6);
                    return true;
                }
                *taken += call.note;
            }
        }
        false
    }

    /// Whether something stands above the next piece in this column. One that is shortened to be even doesn't count
    /// what spans it.
    pub fn is_begun(&self, column: usize) -> bool {
        let page = self.page_of(column);
        self.used.get(&column).is_some_and(|used| *used > Abs::zero())
            || (self.top(page) > Abs::zero() && !self.is_shortened(column))
    }

    /// Whether a figure waits further on, which another must not pass.
    pub fn has_waiting(&self) -> bool {
        self.used.range(self.column + 1..).next().is_some()
            || self.sheet.taken.range(self.page_of(self.column) + 1..).next().is_some()
    }

    /// What is left of the current column for a piece with this space `above` it.
    pub fn room(&mut self, above: Abs) -> Abs {
        self.opening.get_or_insert(above);
        self.room_in(self.column, above)
    }

    /// The columns that text may run into, with the room in each, up to where all are as tall as the second result.
    pub fn open_columns(&mut self, above: Abs) -> (Vec<(usize, Abs)>, Abs) {
        self.opening.get_or_insert(above);
        let pages = [
            self.last_page(),
            self.sheet.regions.backlog.len(),
            self.sheet.taken.keys().next_back().copied().unwrap_or_default(),
            self.limit.map_or(0, |(page, _)| page),
            self.page_of(self.skipped.iter().chain(self.cut.keys()).copied().max().unwrap_or_default()),
        ];
        let end = (pages.into_iter().max().unwrap_or_default() + 2 - self.sheet.page) * self.count;
        let is_open = |(column, room): &(usize, Abs)| {
            let least = if self.is_shortened(*column) || *column == self.column { 0.0 } else { LEAST_SHARE };
            *room > self.full_height() * least && !self.skipped.contains(column)
        };
        let columns = (self.column..end).map(|column| (column, self.room_in(column, above)));
        (columns.filter(is_open).collect(), self.full_height())
    }

    /// Adds the frames of a text that was laid out in these `open_columns`, and then in those that follow them.
    pub fn run(&mut self, frames: Vec<Frame>, calls: &[Vec<Call>], columns: &[(usize, Abs)], above: Abs) {
        // Marks that take no room must not open a page.
        let here = [(self.column, Abs::zero())];
        let columns = if matches!(&frames[..], [only] if only.height() <= Abs::zero()) { &here[..] } else { columns };
        for (at, (frame, column)) in frames.into_iter().zip(self.numbers(columns)).enumerate() {
            self.column = column;
            self.add(column, frame, above, calls.get(at).into_iter().flatten().map(|call| call.note).sum());
        }
    }

    /// Adds a frame in the first column that has room for it, and goes on from there.
    pub fn place(&mut self, frame: Frame, above: Abs) {
        let last = self.used.keys().next_back().copied().unwrap_or_default();
        self.column = self.first_with_room(self.column.max(last), frame.height(), above);
        self.add(self.column, frame, above, Abs::zero());
    }

    /// Adds a frame at the top of a later column. The text goes on where it was.
    pub fn hang(&mut self, frame: Frame, above: Abs) {
        let last = self.used.keys().next_back().copied().unwrap_or_default();
        self.add(self.first_with_room(last.max(self.column + 1), frame.height(), above), frame, above, Abs::zero());
    }

    /// The sheet, taken down to the foot of the tallest column of each page.
    pub fn close(self) -> Sheet<'r> {
        let mut sheet = self.sheet.clone();
        for (column, used) in self.used.iter().filter(|(_, used)| **used > Abs::zero()) {
            let page = self.page_of(*column);
            let foot = sheet.taken(page).max(self.top(page) + *used);
            sheet.taken.insert(page, foot);
            sheet.clearance.remove(&page);
        }
        sheet.page = self.last_page();
        sheet
    }

    fn first_with_room(&self, mut column: usize, height: Abs, above: Abs) -> usize {
        while !self.room_in(column, above).fits(height.min(self.full_height())) {
            column += 1;
        }
        column
    }

    /// The numbers of some `open_columns`, then of all that follow them.
    fn numbers<'c>(&self, columns: &'c [(usize, Abs)]) -> impl Iterator<Item = usize> + use<'c> {
        let next = columns.last().map_or(self.column, |(column, _)| column + 1);
        columns.iter().map(|(column, _)| *column).chain(next..)
    }

    /// How far down its page a place in a column would be, if all that is read before it were set across the page.
    fn in_reading_order(&self, column: usize, y: Abs) -> Abs {
        let page = self.page_of(column);
        let top = self.top(page);
        let slack = if self.count > 1 { self.full_height() * COLUMNS_SLACK } else { Abs::zero() };
        top + slack + (self.column_height(page) * (column % self.count) as f64 + y - top) / self.count as f64
    }

    fn add(&mut self, column: usize, mut frame: Frame, above: Abs, notes: Abs) {
        let (page, start) = (self.page_of(column), self.start(column, above));
        let corner = Point::new(self.left(column), self.top(page) + start);
        if self.count > 1 {
            move_calls(&mut frame, corner.y, &|y| self.in_reading_order(column, y));
        }
        let space = if start > Abs::zero() { above } else { self.top(page) - self.sheet.taken(page) };
        let stretch = if frame.height() > Abs::zero() { self.sheet.stretch(space) } else { Abs::zero() };
        let used = self.used.entry(column).or_default();
        if frame.height() > Abs::zero() {
            *used = start + frame.height();
        }
        self.sheet.push(page, Block { corner, frame, width: self.width(), stretch }, notes);
    }

    fn left(&self, column: usize) -> Abs {
        (self.width() + self.gutter) * (column % self.count) as f64
    }

    fn page_of(&self, column: usize) -> usize {
        self.sheet.page + column / self.count
    }

    fn heights_on(&self, page: usize) -> impl Iterator<Item = Abs> {
        let first = (page - self.sheet.page) * self.count;
        self.used.range(first..first + self.count).map(|(_, used)| *used)
    }

    fn top(&self, page: usize) -> Abs {
        let taken = self.sheet.taken(page);
        let space = self.sheet.clearance.get(&page).copied().or(self.opening).unwrap_or_default();
        if taken > Abs::zero() { taken + space } else { taken }
    }

    /// Where, in a column, the next piece starts.
    fn start(&self, column: usize, above: Abs) -> Abs {
        self.used.get(&column).filter(|used| **used > Abs::zero()).map_or(Abs::zero(), |used| *used + above)
    }

    fn room_in(&self, column: usize, above: Abs) -> Abs {
        let cut = self.cut.get(&column).copied().unwrap_or(Abs::inf());
        self.column_height(self.page_of(column)).min(cut) - self.start(column, above)
    }

    fn column_height(&self, page: usize) -> Abs {
        let limit = self.limit.filter(|(limited, _)| *limited == page).map_or(Abs::inf(), |(_, height)| height);
        (self.sheet.height(page) - self.top(page)).min(limit)
    }
}
