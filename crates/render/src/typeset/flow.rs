//! Sets a chapter in columns, as Typst cannot: even above a block that spans them and at the end, and with no hole
//! left by a picture that doesn't fit.
//!
//! `templates/lib/book/flow.typ` hands over the pieces as `metadata`. Typst lays each one out, and this module only
//! decides in which room.

use typst::Library;
use typst::diag::{At, HintedStrResult, SourceResult};
use typst::engine::Engine;
use typst::foundations::{Content, Dict, FromValue, NativeElement, Packed, Resolve, StyleChain, Target, Value};
use typst::introspection::{Location, Locator, MetadataElem, Tag, TagElem, TagFlags};
use typst::layout::{
    Abs, Angle, Axes, BlockElem, Fragment, Frame, FrameItem, FrameParent, Inherit, Length, PlaceElem, Point, Region,
    Regions, Size, Transform,
};
use typst_layout::{layout_fragment, layout_frame};

use super::flow_notes::{Call, notes_in};
use super::flow_room::{Band, SetPage, Sheet};

/// The key of the marker's dictionary.
const FLOW: &str = "massicot-flow";
/// The least share of its height to which a picture shrinks, rather than wait for the next column.
const LEAST_SHARE: f64 = 0.7;
/// The same for one that cannot wait, since it is all that its heading has.
const LEAST_SHARE_IN_PLACE: f64 = 0.5;
/// A hole of this share of a page, which nothing could close, gets the flow's `filler`.
const LARGEST_HOLE: f64 = 0.245;
/// To stay whole, a block may leave this share of a column more than it `keeps`, if the spaces above can take it up.
const MOST_STRETCH: f64 = 0.1;
/// How many columns a piece is first told of. Typst keeps its layout as long as those don't change.
const HORIZON: usize = 3;
/// A table or a box that is broken leaves at least so many lines to the next column, its padding included.
const LEAST_LINES: f64 = 4.0;
/// A block is short up to this many times what it `keeps`. It is then not broken only to even two columns.
const LONGEST_SHORT: f64 = 1.6;
/// Typst's cache takes more memory than the pages do. Among more pieces than this, it keeps only its latest batches.
const MOST_REMEMBERED: usize = 1500;
const BATCH: usize = 200;
const FILL_WIDTH: Axes<bool> = Axes { x: true, y: false };

/// Makes `library` set the flows that templates mark.
pub(super) fn register(library: &mut Library) {
    library.rules.replace::<MetadataElem>(Target::Paged, |marker, _, _| {
        Ok(match &marker.value {
            Value::Dict(value) if value.contains(FLOW) => BlockElem::multi_layouter(marker.clone(), lay_out).pack(),
            _ => Content::empty(),
        })
    });
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Runs on from column to column.
    Text,
    /// Stays whole.
    Figure,
    /// Stays whole, and fits itself to the height that it is given.
    Picture,
    /// Runs along the page's height, on pages of its own.
    Turned,
}

struct Piece<'a> {
    kind: Kind,
    body: Content,
    /// The headings that stand above a figure if it fits, and else above the text that follows it.
    lead: Content,
    /// What takes the room that a text leaves when it starts in the next column.
    filler: Option<Content>,
    /// The space above it, unless it opens a column.
    above: Abs,
    /// With less than this left of a column, it starts in the next one rather than break or wait.
    keeps: Abs,
    /// It is a heading across the columns, and must not end a page.
    is_heading: bool,
    is_wide: bool,
    opens_page: bool,
    /// If it doesn't fit, the text that follows may pass it.
    waits: bool,
    locator: Locator<'a>,
    /// Where a figure that waits stands in the order of reading.
    anchor: Location,
}

struct Flow<'a, 'e, 'w> {
    engine: &'e mut Engine<'w>,
    styles: StyleChain<'a>,
    /// By how much a column grows at each try to balance a page.
    line: Abs,
    /// That of the page's text, and so of its notes.
    width: Abs,
}

fn lay_out(
    marker: &Packed<MetadataElem>,
    engine: &mut Engine,
    locator: Locator,
    styles: StyleChain,
    regions: Regions,
) -> SourceResult<Fragment> {
    let span = marker.span();
    let asked: Dict = marker.value.clone().cast().and_then(|marker| read(&marker, FLOW)).at(span)?;
    let length = |of: &Dict, key| read::<Length>(of, key).map(|length| length.resolve(styles)).at(span);
    let (count, gutter) = (read::<usize>(&asked, "columns").at(span)?.max(1), length(&asked, "gutter")?);
    let mut locator = locator.split();
    let mut pieces = Vec::new();
    for piece in read::<Vec<Dict>>(&asked, "pieces").at(span)? {
        let kind = match read::<String>(&piece, "kind").at(span)?.as_str() {
            "figure" => Kind::Figure,
            "picture" => Kind::Picture,
            "turned" => Kind::Turned,
            _ => Kind::Text,
        };
        pieces.push(Piece {
            kind,
            body: read(&piece, "body").at(span)?,
            lead: read(&piece, "lead").at(span)?,
            filler: read(&piece, "filler").at(span)?,
            above: length(&piece, "above")?,
            keeps: length(&piece, "keeps")?,
            is_heading: read(&piece, "is-heading").at(span)?,
            is_wide: count > 1 && read(&piece, "wide").at(span)?,
            opens_page: read(&piece, "opens-page").at(span)?,
            waits: read(&piece, "waits").at(span)?,
            locator: locator.next(&()),
            anchor: locator.next_location(engine, 0, span),
        });
    }
    let mut flow = Flow { line: length(&asked, "line")?, width: regions.size.x, engine, styles };
    let sheet = flow.set(&pieces, Sheet::new(regions, length(&asked, "text-spacing")?), count, gutter)?;
    let (filler, mut frames) = (read::<Content>(&asked, "filler").at(span)?, Vec::new());
    for SetPage { mut frame, hole } in sheet.into_pages() {
        let locator = locator.next(&());
        if hole > (frame.height() + hole) * LARGEST_HOLE {
            let room = Size::new(flow.width, hole - flow.line * 2.0);
            frame.size_mut().y += hole;
            frame.push_frame(Point::with_y(frame.height() - room.y), flow.whole(&filler, &locator, room)?);
        }
        frames.push(frame);
    }
    Ok(Fragment::frames(frames))
}

fn read<T: FromValue>(dictionary: &Dict, key: &str) -> HintedStrResult<T> {
    dictionary.get(key)?.clone().cast()
}

/// A piece, after the headings that a waiting figure has left to it.
#[derive(Clone)]
struct Queued<'p, 'a> {
    piece: &'p Piece<'a>,
    lead: Content,
    above: Abs,
}

impl Flow<'_, '_, '_> {
    /// Sets the pieces band by band. A band of columns ends at a wide piece, or at one that opens a page.
    fn set<'r>(
        &mut self,
        pieces: &[Piece],
        mut sheet: Sheet<'r>,
        count: usize,
        gutter: Abs,
    ) -> SourceResult<Sheet<'r>> {
        let mut narrow: Vec<Queued> = Vec::new();
        let mut left: Option<Queued> = None;
        for (at, piece) in pieces.iter().enumerate() {
            let queued = Queued::after(piece, left.take());
            if !piece.is_wide && !piece.opens_page {
                narrow.push(queued);
                continue;
            }
            let mut ended = self.balanced(&narrow, &sheet, count, gutter)?;
            if piece.opens_page {
                ended.end_page();
            }
            if !piece.is_wide {
                (sheet, narrow) = (ended, vec![queued]);
                continue;
            }
            if let Some(next) = pieces.get(at + 1).filter(|_| piece.is_heading)
                && self.would_strand(&queued, next, &ended, count, gutter)?
            {
                ended.turn_page();
            }
            let mut band = Band::new(&ended, 1, gutter);
            match self.put(&queued, &mut band)? {
                None => (sheet, narrow) = (band.close(), Vec::new()),
                // The columns above go on, under the room that the figure takes at the top of a later page.
                Some(frames) => {
                    frames.into_iter().for_each(|frame| sheet.hang(frame, ended.page() + 1, piece.above));
                    left = Some(queued.left_behind());
                }
            }
        }
        let mut band = Band::new(&self.balanced(&narrow, &sheet, count, gutter)?, 1, gutter);
        self.set_left(left, &mut band)?;
        Ok(band.close())
    }

    /// Whether a wide heading has less room than it `keeps`, or nothing of `next` under it on its page.
    fn would_strand(
        &mut self,
        heading: &Queued,
        next: &Piece,
        sheet: &Sheet,
        count: usize,
        gutter: Abs,
    ) -> SourceResult<bool> {
        let mut across = Band::new(sheet, 1, gutter);
        if across.room(heading.above) < heading.piece.keeps {
            return Ok(true);
        }
        self.put(heading, &mut across)?;
        let sheet = across.close();
        let mut under = Band::new(&sheet, if next.is_wide { 1 } else { count }, gutter);
        self.put(&Queued::after(next, None), &mut under)?;
        Ok(!next.opens_page && under.tallest(sheet.page()) == Abs::zero())
    }

    /// The sheet with these pieces in columns, which are as even as can be on their last page.
    fn balanced<'r>(
        &mut self,
        pieces: &[Queued],
        sheet: &Sheet<'r>,
        count: usize,
        gutter: Abs,
    ) -> SourceResult<Sheet<'r>> {
        let mut band = Band::new(sheet, count, gutter);
        // Only the pieces that reach the last page are set again: from the `first`, with all as it stood `before` it.
        let (mut left, mut first, mut before) = (None, 0, (band.clone(), None));
        for (at, queued) in pieces.iter().enumerate() {
            let step = (band.clone(), left.clone());
            left = self.advance(queued, left, &mut band)?;
            if step.0.last_page() < band.last_page() {
                (first, before) = (at, step);
            }
            if pieces.len() > MOST_REMEMBERED && (at + 1).is_multiple_of(BATCH) {
                comemo::evict(1);
            }
        }
        let page = band.last_page();
        let (mut limit, mut step) = (band.mean_height(page) + self.line / 2.0, self.line);
        while count > 1 && limit < band.tallest(page) {
            let (mut tried, mut waiting) = before.clone();
            tried.limit(page, limit);
            for queued in &pieces[first..] {
                if tried.last_page() <= page {
                    waiting = self.advance(queued, waiting, &mut tried)?;
                }
            }
            if tried.last_page() <= page && tried.fills_first_column(page) {
                (band, left) = (tried, waiting);
                break;
            }
            (limit, step) = (limit + step, step * 1.3);
        }
        self.set_left(left, &mut band)?;
        Ok(band.close())
    }

    /// Sets what a waiting figure has left, when no piece follows to take it.
    fn set_left(&mut self, left: Option<Queued>, band: &mut Band) -> SourceResult<()> {
        left.map_or(Ok(()), |left| self.run_on(&left.lead, &left, band))
    }

    /// Sets one piece of a band. If it has to wait, this gives what it leaves to the next.
    fn advance<'p, 'a>(
        &mut self,
        queued: &Queued<'p, 'a>,
        left: Option<Queued>,
        band: &mut Band,
    ) -> SourceResult<Option<Queued<'p, 'a>>> {
        let queued = queued.clone().under(left);
        Ok(self.put(&queued, band)?.map(|frames| {
            frames.into_iter().for_each(|frame| band.hang(frame, queued.piece.above));
            queued.left_behind()
        }))
    }

    /// Sets a piece where the band has got to, or else gives the frames of a figure that waits.
    fn put(&mut self, queued: &Queued, band: &mut Band) -> SourceResult<Option<Vec<Frame>>> {
        let Queued { piece, lead, above } = queued;
        if piece.kind == Kind::Text {
            return self.run_on(&(lead.clone() + piece.body.clone()), queued, band).map(|()| None);
        }
        let (page, room) = (Size::new(band.width(), band.full_height()), band.room(*above));
        let mut locators = piece.locator.relayout().split();
        let (of_lead, of_body) = (locators.next(&()), locators.next(&()));
        if piece.kind == Kind::Turned && piece.waits && !room.fits(page.y) {
            let mut frames = self.turned(&piece.body, of_body, page)?;
            frames.iter_mut().for_each(|frame| frame.set_parent(FrameParent::new(piece.anchor, Inherit::Yes)));
            return Ok(Some(frames));
        }
        if piece.kind == Kind::Turned {
            let frames = self.turned(&(lead.clone() + piece.body.clone()), of_body, page)?;
            frames.into_iter().for_each(|frame| band.place(frame, *above));
            return Ok(None);
        }
        let head = self.whole(lead, &of_lead, page)?;
        let taken = if head.height() > Abs::zero() { head.height() + self.line / 2.0 } else { Abs::zero() };
        let mut figure = self.whole(&piece.body, &of_body, page)?;
        let is_here = !band.has_waiting() && (room - taken).fits(figure.height());
        let leaves_hole = room + *above - Self::stretch(band, band.column()) >= piece.keeps;
        let least = if piece.waits || !leaves_hole { LEAST_SHARE } else { LEAST_SHARE_IN_PLACE };
        let shrinks = piece.kind == Kind::Picture && !band.has_waiting() && room - taken > figure.height() * least;
        if !is_here && !shrinks && piece.waits && (leaves_hole || piece.keeps == Abs::zero() || band.has_waiting()) {
            figure.set_parent(FrameParent::new(piece.anchor, Inherit::Yes));
            return Ok(Some(vec![figure]));
        }
        let height = if shrinks { room } else { page.y } - taken;
        if figure.height() > height {
            figure = self.whole(&piece.body, &of_body, Size::new(page.x, height))?;
        }
        let mut both = Frame::soft(Size::new(page.x, taken + figure.height()));
        both.push_frame(Point::zero(), head);
        both.push_frame(Point::with_y(taken), figure);
        band.place(both, *above);
        Ok(None)
    }

    /// How much of a hole at the foot of a column its spaces can be counted on to take up.
    fn stretch(band: &Band, column: usize) -> Abs {
        band.stretch(column).min(band.full_height() * MOST_STRETCH)
    }

    fn calls(&mut self, frame: &Frame, locator: &Locator) -> SourceResult<Vec<Call>> {
        let measured = |(y, note): (Abs, Content)| {
            let height = self.whole(&note, locator, Size::new(self.width, Abs::inf()))?.height();
            Ok(Call { y, note: height + self.line / 2.0 })
        };
        notes_in(frame).into_iter().map(measured).collect()
    }

    fn whole(&mut self, body: &Content, locator: &Locator, size: Size) -> SourceResult<Frame> {
        layout_frame(self.engine, body, locator.relayout(), self.styles, Region::new(size, FILL_WIDTH))
    }

    fn turned(&mut self, body: &Content, locator: Locator, page: Size) -> SourceResult<Vec<Frame>> {
        let regions = Regions::repeat(Size::new(page.y, page.x), FILL_WIDTH);
        let turn = |mut frame: Frame| {
            let mut upright = Frame::soft(page);
            let corner = Point::new((page.x - frame.height()) / 2.0, page.y);
            frame.transform(Transform::rotate(Angle::deg(-90.0)));
            upright.push_frame(corner, frame);
            upright
        };
        Ok(layout_fragment(self.engine, body, locator, self.styles, regions)?.into_iter().map(turn).collect())
    }

    fn run_on(&mut self, body: &Content, queued: &Queued, band: &mut Band) -> SourceResult<()> {
        let (piece, above, mut horizon, mut spared) = (queued.piece, queued.above, HORIZON, Abs::zero());
        // The room of a column that it has left empty: it must not then break in one with no more.
        let mut refused = Abs::zero();
        loop {
            let (columns, last) = band.open_columns(above);
            let mut heights: Vec<Abs> = columns.iter().map(|(_, height)| *height).collect();
            while heights.len() > 1 && heights.last() == Some(&last) {
                heights.pop();
            }
            let told = &heights[1..heights.len().min(horizon)];
            let size = Size::new(band.width(), heights[0] - spared);
            let regions = Regions { size, expand: FILL_WIDTH, full: last, backlog: told, last: Some(last) };
            let frames =
                layout_fragment(self.engine, body, piece.locator.relayout(), self.styles, regions)?.into_frames();
            let is_short = frames.iter().map(Frame::height).sum::<Abs>() < piece.keeps * LONGEST_SHORT;
            let stretch = if is_short { Self::stretch(band, columns[0].0) } else { Abs::zero() };
            let moves_on = heights[0] - spared.min(self.line) + above - stretch < piece.keeps;
            let moves_on =
                (moves_on || refused.fits(heights[0])) && band.is_begun(columns[0].0) && piece.keeps > Abs::zero();
            if frames.len() > 1 && (moves_on || (is_short && band.is_shortened(columns[0].0))) {
                if let Some(filler) = piece.filler.as_ref().filter(|_| moves_on) {
                    let locator = piece.locator.relayout().split().next(filler);
                    band.run(vec![self.whole(filler, &locator, size)?], &[], &columns, above);
                }
                band.skip(columns[0].0);
                (spared, refused) = (Abs::zero(), if moves_on { heights[0] } else { refused });
                continue;
            }
            let has_widow = matches!(&frames[..], [_, end] if end.height() < self.line * LEAST_LINES);
            if has_widow && piece.keeps > Abs::zero() && spared < self.line * LEAST_LINES && size.y > self.line * 2.0 {
                spared += self.line;
                continue;
            }
            if frames.len() > horizon && heights.len() > horizon {
                horizon = usize::MAX;
                continue;
            }
            // Typst cuts an unbreakable block to the height of a short column, where it should move it on.
            let is_cut = |(frame, (_, height)): &(&Frame, &(usize, Abs))| {
                *height < last && frame.height().fits(*height) && ink_bottom(frame) > *height + self.line / 2.0
            };
            if let Some((_, (column, _))) = frames.iter().zip(&columns).find(is_cut) {
                band.skip(*column);
                continue;
            }
            let calls: Vec<_> =
                frames.iter().map(|frame| self.calls(frame, &piece.locator)).collect::<SourceResult<_>>()?;
            if !band.cut_above_call(&calls, &columns, above, self.line) {
                band.run(frames, &calls, &columns, above);
                return Ok(());
            }
        }
    }
}

impl<'p, 'a> Queued<'p, 'a> {
    fn after(piece: &'p Piece<'a>, left: Option<Queued>) -> Self {
        Self { piece, lead: piece.lead.clone(), above: piece.above }.under(left)
    }

    fn under(mut self, left: Option<Queued>) -> Self {
        if let Some(left) = left {
            (self.lead, self.above) = (left.lead + self.lead, left.above.max(self.above));
        }
        self
    }

    /// What stays in the text of a figure that waits: its headings, and its place in the order of reading.
    fn left_behind(mut self) -> Self {
        let tags = anchor_tags(self.piece.anchor).map(TagElem::packed);
        self.lead += Content::sequence(tags);
        self
    }
}

/// The tags of an empty float, which a tagged PDF takes for the parent of a figure that is drawn further on.
fn anchor_tags(location: Location) -> [Tag; 2] {
    let mut float = PlaceElem::new(Content::empty()).with_float(true).pack();
    float.set_location(location);
    let flags = TagFlags { introspectable: true, tagged: true };
    [Tag::Start(float, flags), Tag::End(location, 0, flags)]
}

/// How far down the lowest baseline or picture of a frame is.
fn ink_bottom(frame: &Frame) -> Abs {
    let bottom = |(position, item): &(Point, FrameItem)| match item {
        FrameItem::Group(group) if group.transform.is_identity() && group.clip.is_none() => {
            position.y + ink_bottom(&group.frame)
        }
        FrameItem::Text(_) => position.y,
        FrameItem::Image(_, size, _) => position.y + size.y,
        _ => Abs::zero(),
    };
    frame.items().map(bottom).max().unwrap_or_default()
}
