//! Puts finished faces on pages, where `print` says that they go.

use massicot_engine::model::{Size, millimetres};
use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Angle, Frame, FrameItem, GroupItem, Point, Ratio, Sides, Transform};
use typst::syntax::Span;
use typst::visualize::{Color, Curve, DashPattern, FixedStroke, Geometry};
use typst_layout::Page;

use crate::print::{Arrangement, Imposition, Line, Place, Rect};

/// One physical card: a copy of a face, with its back.
#[derive(Clone)]
pub struct CutCard {
    pub front: Frame,
    pub back: Option<Frame>,
}

/// How the cards of one size are laid on paper.
pub struct CardSheets<'a> {
    pub imposition: &'a Imposition,
    /// The two strips of notes in the margins: printing advice and credits.
    pub notes: &'a [Frame],
    /// How far to the right and down the backs of a duplex sheet are moved.
    pub offset: (i64, i64),
}

impl CardSheets<'_> {
    pub fn pages(&self, cut_cards: &[CutCard]) -> Vec<Page> {
        let imposition = self.imposition;
        let mut pages = Vec::new();
        for cut_cards in cut_cards.chunks(imposition.capacity()) {
            match imposition.setup.arrangement {
                Arrangement::Single => {
                    let faces =
                        cut_cards.iter().flat_map(|cut_card| [&cut_card.front].into_iter().chain(&cut_card.back));
                    pages.extend(faces.map(|face| single_card_page(face, imposition.setup.bleed)));
                }
                Arrangement::Grid => pages.push(page(self.fronts(cut_cards))),
                Arrangement::Fold => pages.push(page(self.with_backs(self.fronts(cut_cards), cut_cards, (0, 0)))),
                Arrangement::Duplex => {
                    pages.extend(
                        [self.fronts(cut_cards), self.with_backs(self.blank(), cut_cards, self.offset)].map(page),
                    );
                }
            }
        }
        pages
    }

    fn blank(&self) -> Frame {
        let mut sheet = Frame::hard(extent(self.imposition.page));
        for (strip, note) in self.imposition.strips().into_iter().zip(self.notes) {
            let mut group = GroupItem::new(note.clone());
            let is_standing = strip.size.height > strip.size.width;
            if is_standing {
                group.transform = Transform::rotate(Angle::deg(-90.0));
            }
            sheet.push(point(strip.x, if is_standing { strip.bottom() } else { strip.y }), FrameItem::Group(group));
        }
        sheet
    }

    fn fronts(&self, cut_cards: &[CutCard]) -> Frame {
        let (imposition, mut sheet) = (self.imposition, self.blank());
        for (nth, cut_card) in cut_cards.iter().enumerate() {
            self.put(&mut sheet, &cut_card.front, imposition.front(nth));
        }
        imposition.crop_marks(cut_cards.len()).into_iter().for_each(|mark| rule(&mut sheet, mark, None));
        let dashes = DashPattern { array: vec![Abs::mm(2.0), Abs::mm(1.0)], phase: Abs::zero() };
        imposition.fold().into_iter().for_each(|fold| rule(&mut sheet, fold, Some(dashes.clone())));
        sheet
    }

    fn with_backs(&self, mut sheet: Frame, cut_cards: &[CutCard], (right, down): (i64, i64)) -> Frame {
        for (nth, back) in
            cut_cards.iter().enumerate().filter_map(|(nth, cut_card)| Some((nth, cut_card.back.as_ref()?)))
        {
            let place = self.imposition.back(nth);
            let trim = Rect { x: place.trim.x + right, y: place.trim.y + down, ..place.trim };
            self.put(&mut sheet, back, Place { trim, ..place });
        }
        sheet
    }

    /// What a face draws past its bleed would fall on its neighbour, and is clipped.
    fn put(&self, sheet: &mut Frame, face: &Frame, place: Place) {
        let bleed = self.imposition.setup.bleed;
        let area = place.trim.grown(bleed);
        let mut group = GroupItem::new(Frame::hard(extent(area.size)));
        group.frame.push(point(bleed, bleed), FrameItem::Group(GroupItem::new(face.clone())));
        group.clip = Some(Curve::rect(extent(area.size)));
        if place.is_upside_down {
            group.transform = Transform::scale(-Ratio::one(), -Ratio::one());
        }
        let corner = if place.is_upside_down { point(area.right(), area.bottom()) } else { point(area.x, area.y) };
        sheet.push(corner, FrameItem::Group(group));
    }
}

/// One face on a page of its own, which has a trim box if it has a bleed.
pub fn single_card_page(face: &Frame, bleed: i64) -> Page {
    Page { bleed: Sides::splat(length(bleed)), ..page(face.clone()) }
}

/// A face after a quarter turn.
pub fn turned(face: &Frame, is_clockwise: bool) -> Frame {
    let mut frame = Frame::hard(typst::layout::Size::new(face.height(), face.width()));
    let mut group = GroupItem::new(face.clone());
    group.transform = Transform::rotate(Angle::deg(if is_clockwise { 90.0 } else { -90.0 }));
    frame.push(
        if is_clockwise { Point::with_x(face.height()) } else { Point::with_y(face.width()) },
        FrameItem::Group(group),
    );
    frame
}

fn page(frame: Frame) -> Page {
    Page { frame, bleed: Sides::default(), fill: Smart::Auto, numbering: None, supplement: Content::empty(), number: 1 }
}

fn rule(sheet: &mut Frame, line: Line, dash: Option<DashPattern<Abs, Abs>>) {
    let stroke = FixedStroke { dash, ..FixedStroke::from_pair(Color::BLACK, Abs::pt(0.35)) };
    let shape = Geometry::Line(extent(line.size).to_point()).stroked(stroke);
    sheet.push(point(line.x, line.y), FrameItem::Shape(shape, Span::detached()));
}

fn length(micrometres: i64) -> Abs {
    Abs::mm(millimetres(micrometres))
}

fn point(x: i64, y: i64) -> Point {
    Point::new(length(x), length(y))
}

fn extent(size: Size) -> typst::layout::Size {
    point(size.width, size.height).to_size()
}
