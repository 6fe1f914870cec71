//! Cards from their views to their pages: faces first, then sheets.

use std::hash::Hash;

use indexmap::IndexMap;
use serde_json::{Value as Json, json};
use typst::layout::Frame;
use typst_layout::Page;

use crate::diag::{Diagnostic, Report, error, warning};
use crate::model::{Game, Printer, Settings, Size, millimetres};
use crate::print::{Arrangement, Imposition, Press, Shape};
use crate::typeset::{Faces, Job, Leaf, Sheets, Typesetter, without_tags};
use crate::view::{Audience, Card, MOST_CARDS, Origin, Viewer};

/// How cards are printed.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardOptions {
    pub press: Press,
    pub printer: Printer,
    /// In place of each deck's own.
    pub size: Option<Size>,
    pub saves_ink: bool,
    /// Backs are wanted even where the arrangement has no place for them.
    pub wants_backs: bool,
}

/// Some cards to print together. Their views are apart, in the inputs that [`Deal::new`] gives.
pub struct Deal<'a> {
    pub game: &'a Game,
    pub cards: Vec<Card>,
    pub options: CardOptions,
    /// What the sheets and the file call them.
    pub title: String,
}

/// A card that is laid out.
pub struct Dealt<'a> {
    pub card: &'a Card,
    pub shape: Shape,
    /// Its face, and those that continue it.
    pub fronts: Vec<Frame>,
    pub back: Option<Frame>,
    pub copies: usize,
}

impl CardOptions {
    /// The project's paper and printer, and a grid of fronts.
    pub fn of(settings: &Settings) -> Self {
        let press = Press { paper: settings.paper, flip: settings.printer.flip, ..Press::default() };
        Self { press, printer: settings.printer, ..Self::default() }
    }
}

impl Dealt<'_> {
    pub fn leaves(&self) -> impl Iterator<Item = Leaf> {
        let copy = self.fronts.iter().map(|front| Leaf { front: front.clone(), back: self.back.clone() });
        std::iter::repeat_n(copy, self.copies).flatten()
    }
}

impl<'a> Deal<'a> {
    /// A deal of the cards that `viewer` made, and the inputs that decide its pages.
    pub fn new(viewer: &Viewer<'a>, title: &str, mut cards: Vec<Card>, options: CardOptions) -> (Self, Json) {
        cards.retain(|card| *card.copies > 0);
        let suffix = if viewer.audience == Audience::Gm { ", version du MJ" } else { "" };
        let mut deal = Self { game: viewer.game, cards: Vec::new(), options, title: format!("{title}{suffix}") };
        let mut views = Vec::new();
        for card in &mut cards {
            let (Shape { size, is_round }, mut view) = (deal.shape(card), card.view.take());
            (view["width"], view["height"]) = (millimetres(size.width).into(), millimetres(size.height).into());
            (view["round"], view["copies"]) = (is_round.into(), card.copies.value.into());
            views.push(view);
        }
        deal.cards = cards;
        viewer.take(deal.verify());
        let mut inputs = json!({
            "shared": { "game": viewer.about_game(), "bleed": millimetres(options.press.bleed), "saves_ink": options.saves_ink },
            "title": deal.title,
            "options": format!("{options:?}"),
        });
        inputs["cards"] = views.into();
        (deal, inputs)
    }

    fn verify(&self) -> Result<(), Diagnostic> {
        let count = self.cards.iter().fold(0_usize, |count, card| count.saturating_add(*card.copies));
        if let Some(most) = self.cards.iter().max_by_key(|card| *card.copies).filter(|_| count > MOST_CARDS) {
            return Err(error!("too-many-cards", count = count.to_string(), max = MOST_CARDS).at(&most.copies.span));
        }
        self.cards
            .chunk_by(|left, right| left.deck == right.deck)
            .try_for_each(|run| self.imposition(&run[0]).map(drop))
    }

    fn shape(&self, card: &Card) -> Shape {
        let deck = &self.game.decks[card.deck];
        Shape { size: self.options.size.unwrap_or(deck.size), is_round: deck.round }
    }

    pub fn imposition(&self, card: &Card) -> Result<Imposition, Diagnostic> {
        let (shape, press) = (self.shape(card), self.options.press);
        Imposition::new(shape, press).ok_or_else(|| {
            let deck = &self.game.decks[card.deck];
            let (size, paper) = (shape.size.grown(press.bleed).to_string(), press.paper.size().to_string());
            let fault = error!("card-too-large", deck = &deck.label.value, size = size, paper = paper);
            deck.written_size
                .iter()
                .filter(|_| self.options.size.is_none())
                .fold(fault, |fault, size| fault.at(&size.span))
        })
    }

    /// Every card's faces, with a warning for each that needs several.
    pub fn lay_out(
        &self,
        typesetter: &Typesetter,
        inputs: &Json,
        origins: &[Origin],
        report: &mut Report,
    ) -> Option<Vec<Dealt<'_>>> {
        let faces = Faces { typesetter, lineage: &self.game.lineage, view: &inputs["shared"], origins };
        let views: Vec<&Json> = inputs["cards"].as_array()?.iter().collect();
        let fronts = faces.fronts(&views, report)?;
        let backs = self.backs(&faces, &views, report)?;
        let dealt = self.cards.iter().zip(fronts).zip(backs).map(|((card, fronts), back)| {
            if fronts.len() > 1 {
                report.push(warning!("card-continued", name = &card.names[0], count = fronts.len()).at(&card.span));
            }
            Dealt { card, shape: self.shape(card), fronts, back, copies: *card.copies }
        });
        Some(dealt.collect())
    }

    /// One player's cards of one deck share their back, which is laid out once.
    fn backs(&self, faces: &Faces, views: &[&Json], report: &mut Report) -> Option<Vec<Option<Frame>>> {
        let has_place = matches!(self.options.press.arrangement, Arrangement::Duplex | Arrangement::Fold);
        if !has_place && !self.options.wants_backs {
            return Some(vec![None; views.len()]);
        }
        let runs = || views.chunk_by(|left, right| left["deck"] == right["deck"] && left["holder"] == right["holder"]);
        let backs = faces.backs(&runs().map(|run| run[0]).collect::<Vec<_>>(), report)?;
        Some(runs().zip(backs).flat_map(|(run, back)| vec![Some(back); run.len()]).collect())
    }

    /// The sheets of some of its cards. Cards of one size share sheets.
    pub fn impose(
        &self,
        typesetter: &Typesetter,
        inputs: &Json,
        dealt: &[Dealt],
        report: &mut Report,
    ) -> Option<Vec<Page>> {
        let mut pages = Vec::new();
        for stack in grouped(dealt, |dealt| dealt.shape) {
            let imposition = report.take(self.imposition(stack[0].card))?;
            let notes = self.notes(typesetter, inputs, &imposition, report)?;
            let leaves: Vec<Leaf> = stack.iter().flat_map(|dealt| dealt.leaves()).collect();
            let sheets = Sheets { imposition: &imposition, notes: &notes, offset: self.offset(&imposition, report) };
            pages.extend(sheets.pages(&leaves));
        }
        Some(pages)
    }

    /// From the inputs to the sheets, for a document that has other pages too.
    pub fn pages(
        &self,
        typesetter: &Typesetter,
        inputs: &Json,
        origins: &[Origin],
        report: &mut Report,
    ) -> Option<Vec<Page>> {
        self.impose(typesetter, inputs, &self.lay_out(typesetter, inputs, origins, report)?, report)
    }

    fn offset(&self, imposition: &Imposition, report: &mut Report) -> (i64, i64) {
        let Printer { offset, landscape_offset, .. } = self.options.printer;
        let own = if imposition.is_landscape() { landscape_offset } else { offset };
        if imposition.press.arrangement == Arrangement::Duplex && own.is_none() && offset.is_some() {
            report.push(warning!("landscape-offset"));
        }
        own.unwrap_or_default().micrometres()
    }

    fn notes(
        &self,
        typesetter: &Typesetter,
        inputs: &Json,
        imposition: &Imposition,
        report: &mut Report,
    ) -> Option<Vec<Frame>> {
        let Press { arrangement, flip, .. } = imposition.press;
        if arrangement == Arrangement::Single {
            return Some(Vec::new());
        }
        let Size { width, height } = imposition.strips()[0].size;
        let view = json!({
            "game": inputs["shared"]["game"],
            "title": self.title,
            "size": imposition.shape.size.to_string(),
            "flip": (arrangement == Arrangement::Duplex).then_some(flip.key()),
            "folded": arrangement == Arrangement::Fold,
            "strip": { "length": millimetres(width.max(height)), "thickness": millimetres(width.min(height)) },
        });
        let job = Job { template: "/documents/cards-notes.typ", lineage: &self.game.lineage, view: &view };
        let layout = typesetter.compile(&job, report)?;
        layout.verify(&[], report);
        Some(layout.document.pages().iter().map(|page| without_tags(&page.frame)).collect())
    }
}

/// The items that have the same key, in the order in which each key first comes.
pub fn grouped<T, K: Eq + Hash>(items: &[T], key: impl Fn(&T) -> K) -> Vec<Vec<&T>> {
    let mut groups: IndexMap<K, Vec<&T>> = IndexMap::new();
    items.iter().for_each(|item| groups.entry(key(item)).or_default().push(item));
    groups.into_values().collect()
}
