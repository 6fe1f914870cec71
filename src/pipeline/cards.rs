//! What the `cards` command does: choose cards, lay them out, keep those that are due, write them.

use std::path::PathBuf;

use indexmap::IndexSet;

use super::deal::{Deal, Dealt};
use super::ledger::Ledger;
use super::order::Lot;
use super::selection::selected;
use super::{Batch, Format, Order, Project};
use crate::diag::{Diagnostic, Message, Report, Severity, error, message};
use crate::model::Game;
use crate::view::{Audience, Viewer};

/// A note names no more cards than this.
const MOST_NAMES: usize = 20;

/// What a run of `cards` did.
#[derive(Default)]
pub struct Delivery {
    pub written: Vec<PathBuf>,
    /// Which cards had changed, or that none had.
    pub notes: Vec<Message>,
    pub report: Report,
}

/// A run under way.
struct Run<'a> {
    project: &'a Project,
    game: &'a Game,
    order: &'a Order,
    /// Turns a document's usual path into the one to use, given whether it is the only one.
    destination: &'a dyn Fn(PathBuf, bool) -> PathBuf,
    is_alone: bool,
    delivery: &'a mut Delivery,
}

impl Project {
    /// Makes the documents of `order`. One that fails doesn't stop the others.
    pub(crate) fn cards(&self, order: &Order, destination: &dyn Fn(PathBuf, bool) -> PathBuf) -> Delivery {
        let mut delivery = Delivery::default();
        if let Some((game, lots)) = self.lots(order, &mut delivery.report) {
            let is_alone = lots.len() == 1;
            let mut run = Run { project: self, game: &game, order, destination, is_alone, delivery: &mut delivery };
            lots.iter().for_each(|lot| _ = run.make(lot));
            if delivery.written.is_empty() && delivery.notes.is_empty() && !delivery.report.has_errors() {
                delivery.report.push(error!("no-cards"));
            }
        }
        delivery
    }
}

impl Run<'_> {
    fn make(&mut self, lot: &Lot) -> Option<()> {
        let (project, order, report) = (self.project, self.order, &mut self.delivery.report);
        let viewer = Viewer::new(self.game, &project.files, order.audience);
        let cards = viewer.take(selected(self.game, lot.cards(&viewer), &order.selection)).unwrap_or_default();
        let (deal, mut inputs) = Deal::new(&viewer, &lot.title, cards, order.options);
        let origins = project.vetted(viewer, report).filter(|_| !deal.cards.is_empty())?;
        let typesetter = project.typesetter(report);
        let mut dealt = report.if_clean(|report| deal.lay_out(typesetter, &inputs, &origins, report))?;
        // The export of a large deck needs their memory.
        drop(inputs["cards"].take());

        let ledger_path = self.ledger_path();
        let mut ledger = Ledger::read(&ledger_path, &mut self.delivery.report);
        ledger.deal(self.game, &lot.stem, order.batch, &mut dealt);
        self.delivery.notes.extend(note(lot, order.batch, &dealt));
        if dealt.is_empty() {
            return Some(());
        }

        let (path, report) = ((self.destination)(self.usual_path(lot), self.is_alone), &mut self.delivery.report);
        let mut pages = || report.if_clean(|report| deal.impose(typesetter, &inputs, &dealt, report));
        let alone = |bytes| vec![(path.clone(), bytes)];
        let inside =
            |files: Vec<(String, Vec<u8>)>| files.into_iter().map(|(name, bytes)| (path.join(name), bytes)).collect();
        let files = match order.format {
            Format::Pdf => deal.to_pdf(pages()?).map(alone),
            Format::Flat => deal.to_flat_pdf(&pages()?).map(alone),
            Format::Cut => deal.to_cutting_template(&dealt).map(alone),
            Format::Png => deal.to_pictures(&dealt).map(inside),
            Format::Tts => deal.to_textures(&dealt).map(inside),
        };
        for (path, bytes) in report.take(files)? {
            report.take(project.save(&path, &bytes))?;
            self.delivery.written.push(path);
        }
        if order.format == Format::Cut {
            return Some(());
        }
        let unrecorded =
            |fault: Diagnostic| fault.with_severity(Severity::Warning).with_hint(message!("ledger-unwritten"));
        report.take(project.save(&ledger_path, &ledger.to_bytes()).map_err(unrecorded))
    }

    fn folder(&self) -> PathBuf {
        self.project.output().join(&self.game.key).join("cards")
    }

    /// Exporting pictures is no printing, and the GM's cards are not the players'.
    fn ledger_path(&self) -> PathBuf {
        let medium = if self.order.format.is_folder() { ".exported" } else { ".printed" };
        self.folder().join(format!("{medium}{}.json", self.audience_suffix()))
    }

    /// A part of a deck, or the GM's version, never takes the place of the whole that players get.
    fn usual_path(&self, lot: &Lot) -> PathBuf {
        let part = match self.order.batch {
            Batch::Changed => "-changed",
            Batch::Again => "-again",
            Batch::All if !self.order.selection.is_empty() || self.order.from.is_some() => "-selection",
            Batch::All => "",
        };
        let ending = match self.order.format {
            Format::Pdf => ".pdf",
            Format::Flat => "-flat.pdf",
            Format::Cut => "-cut.pdf",
            Format::Png => "-png",
            Format::Tts => "-tts",
        };
        self.folder().join(format!("{}{}{part}{ending}", lot.stem, self.audience_suffix()))
    }

    fn audience_suffix(&self) -> &'static str {
        if self.order.audience == Audience::Gm { "-gm" } else { "" }
    }
}

fn note(lot: &Lot, batch: Batch, dealt: &[Dealt]) -> Option<Message> {
    let names = || {
        let names: IndexSet<&str> = dealt.iter().map(|dealt| dealt.card.names[0].as_str()).collect();
        let more = (names.len() > MOST_NAMES).then_some("…");
        names.into_iter().take(MOST_NAMES).chain(more).collect::<Vec<_>>().join(", ")
    };
    match batch {
        Batch::All => None,
        Batch::Changed => Some(message!("cards-changed", deck = &lot.title, count = dealt.len(), names = names())),
        Batch::Again => Some(message!("cards-again", deck = &lot.title, count = dealt.len(), names = names())),
    }
}
