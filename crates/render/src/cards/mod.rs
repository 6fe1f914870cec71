//! Cards from their views to their pages: faces first, then sheets.

mod cutting_svg;
mod formats;
mod printed;

use std::hash::Hash;

use indexmap::IndexMap;
use massicot_documents::prepare::PreparedCards;
use massicot_documents::request::CardFormat;
use massicot_documents::view::{Card, Origin};
use massicot_engine::diag::{Diagnostic, Message, Report, error, warning};
use massicot_engine::model::{Game, Printer, Size, millimetres};
use serde_json::{Value as Json, json};
use typst::layout::Frame;
use typst_layout::Page;

pub use self::printed::{Batch, PrintRun, PrintedCards, RecordKind};
use crate::Rendered;
use crate::print::{Arrangement, Imposition, PaperSetup, Shape};
use crate::typeset::{
    CardFaces, CardSheets, CardView, CutCard, Fronts, Job, Photos, Typesetter, illegible_text, turned, without_tags,
};

/// Some cards to print together.
pub struct CardJob<'a> {
    pub game: &'a Game,
    pub deck: &'a PreparedCards,
    pub photos: &'a Photos,
}

pub struct LaidOutCard<'a> {
    pub card: &'a Card,
    pub copies: usize,
    shape: Shape,
    /// Its face, and those that continue it.
    fronts: Vec<Frame>,
    /// Its deck's back, for each of its cards that has no text there.
    back: Option<Frame>,
    /// Every second face is the back of the one before it.
    has_text_on_backs: bool,
}

impl LaidOutCard<'_> {
    /// The back turns the other way, so that both sides keep the same top edge once they are printed back to back.
    fn turn_to_portrait(&mut self) {
        if self.shape.size.width > self.shape.size.height {
            for (nth, face) in self.fronts.iter_mut().enumerate() {
                *face = turned(face, !self.has_text_on_backs || nth % 2 == 0);
            }
            self.back = self.back.as_ref().map(|back| turned(back, false));
        }
    }

    /// The faces of each of the cards that one copy takes.
    fn sides(&self) -> std::slice::Chunks<'_, Frame> {
        self.fronts.chunks(if self.has_text_on_backs { 2 } else { 1 })
    }

    fn cut_cards(&self) -> impl Iterator<Item = CutCard> {
        let cut =
            |sides: &[Frame]| CutCard { front: sides[0].clone(), back: sides.get(1).or(self.back.as_ref()).cloned() };
        let copy = self.sides().map(cut);
        std::iter::repeat_n(copy, self.copies).flatten()
    }
}

impl CardJob<'_> {
    /// A card that has a fault is left out. Nothing if they all have one, or if `set_copies` leaves none to print.
    pub fn render(
        &self,
        typesetter: &Typesetter,
        mut inputs: Json,
        origins: &[Origin],
        set_copies: impl FnOnce(&mut [LaidOutCard]),
        report: &mut Report,
    ) -> Option<Rendered> {
        let mut cards = report.if_clean(|report| self.lay_out(typesetter, &inputs, origins, report))?;
        // The export of a large deck needs the memory of the cards' views.
        drop(inputs["cards"].take());
        set_copies(&mut cards);
        cards.retain(|card| card.copies > 0);
        if cards.is_empty() {
            return None;
        }
        if self.deck.options.is_portrait {
            cards.iter_mut().for_each(LaidOutCard::turn_to_portrait);
        }
        let mut pages = || report.if_clean(|report| self.impose(typesetter, &inputs, &cards, report));
        let rendered = match self.deck.options.format {
            CardFormat::Pdf => self.to_pdf(pages()?).map(Rendered::File),
            CardFormat::Flat => self.to_flat_pdf(&pages()?).map(Rendered::File),
            CardFormat::Cut => self.to_cutting_template(&cards).map(Rendered::File),
            CardFormat::Svg => self.to_cutting_svgs(&cards).map(Rendered::Pages),
            CardFormat::Png => self.to_pictures(&cards).map(Rendered::Folder),
            CardFormat::Tts => self.to_textures(&cards).map(Rendered::Folder),
        };
        report.take(rendered)
    }

    /// Fails if a card doesn't fit on the paper.
    pub fn verify_sizes(&self) -> Result<(), Diagnostic> {
        let mut firsts = self.deck.cards.chunk_by(|left, right| left.deck == right.deck).map(|run| &run[0]);
        firsts.try_for_each(|card| {
            [false, true].into_iter().try_for_each(|is_long| self.imposition(card, self.shape(card, is_long)).map(drop))
        })
    }

    fn shape(&self, card: &Card, is_long: bool) -> Shape {
        let long_size = self.deck.options.long_size_of(self.game, card).filter(|_| is_long);
        let size = long_size.unwrap_or_else(|| self.deck.options.size_of(self.game, card));
        Shape { size, is_round: self.game.decks[card.deck].round }
    }

    fn imposition(&self, card: &Card, shape: Shape) -> Result<Imposition, Diagnostic> {
        let setup = self.deck.options.setup;
        Imposition::new(shape, setup).ok_or_else(|| {
            let deck = &self.game.decks[card.deck];
            let quoted = |size: Size| Message::localized(|locale| size.text(locale));
            let (size, paper) = (quoted(shape.size.grown(setup.bleed)), quoted(setup.paper.size()));
            let fault = error!("card-too-large", deck = &deck.label.value, size = size, paper = paper);
            let written = if shape.size == deck.size { &deck.written_size } else { &deck.written_long_size };
            written.iter().filter(|_| self.deck.options.size.is_none()).fold(fault, |fault, size| fault.at(&size.span))
        })
    }

    /// Every card's faces, with a warning for each that needs several cards.
    fn lay_out(
        &self,
        typesetter: &Typesetter,
        inputs: &Json,
        origins: &[Origin],
        report: &mut Report,
    ) -> Option<Vec<LaidOutCard<'_>>> {
        let faces = CardFaces { typesetter, lineage: &self.game.lineage, view: &inputs["shared"] };
        let views = inputs["cards"].as_array()?.iter().zip(&self.deck.cards);
        let views: Vec<CardView> =
            views.map(|(card, about)| CardView { card, origins: &origins[about.first_origin..] }).collect();
        let fronts = faces.fronts(&views, report)?;
        let enlarged = fronts.iter().map(|fronts| fronts.as_ref()?.enlarged.as_ref());
        let views: Vec<CardView> = enlarged
            .zip(views)
            .map(|(enlarged, view)| CardView { card: enlarged.unwrap_or(view.card), ..view })
            .collect();
        self.verify_backgrounds(&views, &fronts, report);
        let backs = self.backs(&faces, &views, report)?;
        let has_text_on_backs = self.deck.options.has_text_on_backs();
        let laid_out = self.deck.cards.iter().zip(fronts).zip(backs).filter_map(|((card, fronts), back)| {
            let Some(Fronts { faces: fronts, enlarged }) = fronts else {
                report.push(warning!("entry-left-out", name = &card.names[0]).at(&card.span));
                return None;
            };
            let shape = self.shape(card, enlarged.is_some());
            let laid_out = LaidOutCard { card, shape, fronts, back, has_text_on_backs, copies: *card.copies };
            let count = laid_out.sides().len();
            if count > 1 {
                let remedies = self.remedies(card, shape.size);
                let continued = warning!("card-continued", name = &card.names[0], count = count, remedies = remedies);
                report.push(continued.at(&card.span));
            }
            Some(laid_out)
        });
        Some(laid_out.collect()).filter(|cards: &Vec<_>| !cards.is_empty())
    }

    /// Warns of each of the user's own backgrounds on which its first card is hard to read.
    fn verify_backgrounds(&self, views: &[CardView], fronts: &[Option<Fronts>], report: &mut Report) {
        let mut firsts = IndexMap::new();
        for ((view, fronts), card) in views.iter().zip(fronts).zip(&self.deck.cards) {
            let art = &view.card["background"];
            if let Some(face) = fronts.as_ref().and_then(|fronts| fronts.faces.first()).filter(|_| !art.is_null()) {
                let look = ["picture", "frame", "text", "panel", "color", "ink"].map(|key| &art[key]);
                firsts.entry(look).or_insert((card, face));
            }
        }
        // One at a time, since each may decode a photo.
        for (card, face) in firsts.into_values() {
            if let Some(text) = illegible_text(face, self.photos) {
                report.push(warning!("text-illegible", name = &card.names[0], text = text).at(&card.span));
            }
        }
    }

    /// What a hint may still suggest for a text that overflows a card of this size, beside shortening it.
    fn remedies(&self, card: &Card, size: Size) -> &'static str {
        let has_size = self.deck.options.size.is_some() || self.game.decks[card.deck].long_size.is_some();
        let can_grow = !has_size && size.width < Size::TAROT.width && size.height < Size::TAROT.height;
        match (self.deck.options.has_text_on_backs(), can_grow) {
            (false, true) => "both",
            (false, false) => "backs",
            (true, true) => "size",
            (true, false) => "none",
        }
    }

    /// One player's cards of one deck share their back, which is laid out once, unless some have their own.
    fn backs(&self, faces: &CardFaces, views: &[CardView], report: &mut Report) -> Option<Vec<Option<Frame>>> {
        if !self.deck.options.has_backs() {
            return Some(vec![None; views.len()]);
        }
        let keys = ["deck", "holder", "width", "height", "back"];
        let runs = || views.chunk_by(|left, right| keys.iter().all(|key| left.card[key] == right.card[key]));
        let backs = faces.backs(&runs().map(|run| run[0]).collect::<Vec<_>>(), report)?;
        Some(runs().zip(backs).flat_map(|(run, back)| vec![Some(back); run.len()]).collect())
    }

    /// The sheets of some of its cards. Cards of one size share sheets.
    fn impose(
        &self,
        typesetter: &Typesetter,
        inputs: &Json,
        laid_out: &[LaidOutCard],
        report: &mut Report,
    ) -> Option<Vec<Page>> {
        let mut pages = Vec::new();
        for stack in grouped(laid_out, |laid_out| laid_out.shape) {
            let imposition = report.take(self.imposition(stack[0].card, stack[0].shape))?;
            let notes = self.notes(typesetter, inputs, &imposition, report)?;
            let cut_cards: Vec<CutCard> = stack.iter().flat_map(|laid_out| laid_out.cut_cards()).collect();
            let sheets =
                CardSheets { imposition: &imposition, notes: &notes, offset: self.offset(&imposition, report) };
            pages.extend(sheets.pages(&cut_cards));
        }
        Some(pages)
    }

    fn offset(&self, imposition: &Imposition, report: &mut Report) -> (i64, i64) {
        let Printer { offset, landscape_offset, .. } = self.deck.options.printer;
        let own = if imposition.is_landscape() { landscape_offset } else { offset };
        if imposition.setup.arrangement == Arrangement::Duplex && own.is_none() && offset.is_some() {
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
        let PaperSetup { arrangement, flip, .. } = imposition.setup;
        if arrangement == Arrangement::Single {
            return Some(Vec::new());
        }
        let Size { width, height } = imposition.strips()[0].size;
        let view = json!({
            "game": inputs["shared"]["game"],
            "title": self.deck.title,
            "size": imposition.shape.size.text(&self.game.locale),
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
fn grouped<T, K: Eq + Hash>(items: &[T], key: impl Fn(&T) -> K) -> Vec<Vec<&T>> {
    let mut groups: IndexMap<K, Vec<&T>> = IndexMap::new();
    items.iter().for_each(|item| groups.entry(key(item)).or_default().push(item));
    groups.into_values().collect()
}
