//! Prints a deck, or only those of its cards that changed, and records what was printed.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use massicot_documents::prepare::{PreparedKind, prepare};
use massicot_documents::request::{CardFormat, CardRequest, Document, Material};
use massicot_engine::diag::{Diagnostic, Message, Report, Severity, message, warning};
use massicot_render::{Batch, LaidOutCard, PrintRun, PrintedCards};

use crate::output::numbered;
use crate::{Project, disk};

/// A note names no more cards than this.
const MOST_NAMES: usize = 20;

/// What a run of `cards` did.
#[derive(Default)]
pub struct CardRun {
    pub written: Vec<PathBuf>,
    /// Which cards had changed, or that none had.
    pub notes: Vec<Message>,
    pub report: Report,
}

impl Project {
    /// Writes at `path` the cards of `request` that are in `batch`.
    pub(crate) fn print_cards(
        &self,
        material: &Material,
        request: CardRequest,
        batch: Batch,
        path: &Path,
        run: &mut CardRun,
    ) -> Option<()> {
        let (format, report) = (request.options.format, &mut run.report);
        let printing = PrintRun::new(&self.data, material, &request, batch, report);
        let prepared = prepare(&self.data, material, &Document::Cards(request), report)?;
        let PreparedKind::Cards(deck) = &prepared.kind else { return None };
        let is_usual = path.starts_with(self.output());
        if prepared.is_empty() && is_usual && path.exists() {
            report.push(warning!("stale-output", path = disk::name(path)));
        }
        let (name, mut added) = (deck.name.clone(), PrintedCards::default());
        let set_copies = |cards: &mut [LaidOutCard]| {
            added = printing.keep_batch(&material.game, cards);
            run.notes.extend(note(&name, batch, cards));
        };
        let rendered = self.renderer.render_copies(prepared, set_copies, report)?;
        run.written.extend(report.take(self.save_rendered(path, rendered))?);
        if format.is_folder() && is_usual {
            self.warn_of_stale(path, "png", &run.written, report);
        }
        if format == CardFormat::Svg {
            let further = (2..).map(|number| numbered(path, number)).take_while(|path| path.is_file());
            let stale = further.filter(|path| !run.written.contains(path));
            stale
                .for_each(|path| report.push(warning!("stale-output", path = self.data.files.given(path).to_string())));
        }
        if !printing.is_recorded {
            return Some(());
        }
        let unrecorded =
            |fault: Diagnostic| fault.with_severity(Severity::Warning).with_hint(message!("ledger-unwritten"));
        let record = printing.kind.file(&self.data, &material.game);
        let bytes = PrintedCards::read(&self.data.files, &record, &mut Report::default()).bytes_with(added);
        report.take(self.save(&record.path, &bytes).map_err(unrecorded))
    }
}

fn note(deck: &str, batch: Batch, cards: &[LaidOutCard]) -> Option<Message> {
    let kept = || cards.iter().filter(|laid_out| laid_out.copies > 0);
    let names = || {
        let names: IndexSet<&str> = kept().map(|laid_out| laid_out.card.names[0].as_str()).collect();
        let more = (names.len() > MOST_NAMES).then_some("…");
        names.into_iter().take(MOST_NAMES).chain(more).collect::<Vec<_>>().join(", ")
    };
    match batch {
        Batch::All => None,
        Batch::Changed => Some(message!("cards-changed", deck = deck, count = kept().count(), names = names())),
        Batch::Again => Some(message!("cards-again", deck = deck, count = kept().count(), names = names())),
    }
}
