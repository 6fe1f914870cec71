//! What has already been printed of a game's cards, so that only those that changed need be.

use std::collections::{BTreeMap, HashMap};

use massicot_documents::request::{CardFormat, CardRequest, Material};
use massicot_engine::diag::{Location, Report, warning};
use massicot_engine::files::Files;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::fold;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::LaidOutCard;
use crate::typeset::fingerprint;

/// Which of the cards asked for are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Batch {
    #[default]
    All,
    /// Those that look different from the last time, and the copies added since.
    Changed,
    /// Those of the last run that made any.
    Again,
}

impl Batch {
    /// What a file's name says of it.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::All => None,
            Self::Changed => Some("changed"),
            Self::Again => Some("again"),
        }
    }
}

/// Which of a game's records a deck goes to: exporting pictures is no printing, and the GM's cards are not the players'.
#[derive(Clone, Copy, Hash, Deserialize, Serialize)]
pub struct RecordKind {
    is_exported: bool,
    is_gm: bool,
}

impl RecordKind {
    pub fn of(request: &CardRequest) -> Self {
        Self { is_exported: request.options.format.is_folder(), is_gm: !request.audience_suffix().is_empty() }
    }

    pub fn file(self, project: &Project, game: &Game) -> Location {
        let (medium, audience) =
            (if self.is_exported { "exported" } else { "printed" }, if self.is_gm { "-gm" } else { "" });
        project
            .files
            .in_project(project.output().join(&game.key).join("cards").join(format!(".{medium}{audience}.json")))
    }
}

/// A record of printed cards, or what one run adds to it.
#[derive(Clone, Default, Hash, Deserialize, Serialize)]
pub struct PrintedCards {
    cards: BTreeMap<String, PrintedCard>,
    /// For each document, the copies of each card in its last batch.
    batches: BTreeMap<String, BTreeMap<String, usize>>,
}

#[derive(Clone, Hash, Deserialize, Serialize)]
struct PrintedCard {
    faces: String,
    /// Empty if it was printed with none. Older records don't say.
    back: Option<String>,
    copies: usize,
}

/// One printing of a deck.
#[derive(Hash)]
pub struct PrintRun {
    pub kind: RecordKind,
    pub batch: Batch,
    /// Cutting lines put no card on paper.
    pub is_recorded: bool,
    document: String,
    /// Empty for a batch that doesn't depend on it.
    before: PrintedCards,
}

impl PrintedCard {
    fn of(laid_out: &LaidOutCard) -> Self {
        let back = laid_out.back.iter().filter(|_| laid_out.sides().any(|sides| sides.len() == 1));
        let faces = laid_out.fronts.iter().map(|face| format!("{:x}", fingerprint(face))).collect();
        let back = back.map(|back| format!("{:x}", fingerprint(back))).collect();
        Self { faces, back: Some(back), copies: laid_out.copies }
    }

    /// A card that has a back also serves where none is asked for.
    fn serves_as(&self, wanted: &Self) -> bool {
        let has_back = self.back.is_none() || wanted.back.as_deref() == Some("") || self.back == wanted.back;
        self.faces == wanted.faces && has_back
    }
}

impl PrintedCards {
    /// An empty one if there is none; if it is damaged, with a warning, since all the cards then count as new.
    pub fn read(files: &Files, file: &Location, report: &mut Report) -> Self {
        if !files.exists(file) || files.verify_inside(&file.path).is_err() {
            return Self::default();
        }
        let read = files.read(file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        if read.is_none() {
            report.push(warning!("ledger-damaged", path = file.to_string()));
        }
        read.unwrap_or_default()
    }

    /// The record's file, once a run has `added` to it.
    pub fn bytes_with(mut self, added: Self) -> Vec<u8> {
        self.cards.extend(added.cards);
        self.batches.extend(added.batches);
        serde_json::to_vec(&self).unwrap_or_default()
    }
}

impl PrintRun {
    pub fn new(
        project: &Project,
        material: &Material,
        request: &CardRequest,
        batch: Batch,
        report: &mut Report,
    ) -> Self {
        let kind = RecordKind::of(request);
        let before = PrintedCards::read(&project.files, &kind.file(project, &material.game), report);
        Self {
            kind,
            batch,
            is_recorded: !matches!(request.options.format, CardFormat::Cut | CardFormat::Svg),
            document: request.stem(material),
            before: if batch == Batch::All { PrintedCards::default() } else { before },
        }
    }

    /// Leaves each card the copies that are in the batch, and gives what printing them adds to the record.
    pub fn keep_batch(&self, game: &Game, cards: &mut [LaidOutCard]) -> PrintedCards {
        let last = self.before.batches.get(&self.document);
        let (mut added, mut seen) = (PrintedCards::default(), HashMap::new());
        let printed: Vec<PrintedCard> = cards.par_iter().map(PrintedCard::of).collect();
        for (laid_out, now) in cards.iter_mut().zip(printed) {
            let card = laid_out.card;
            let name = [game.decks.key(card.deck), card.holder.as_deref().unwrap_or_default(), &card.names[0]]
                .map(fold)
                .join("/");
            // A player may hold the same entry twice.
            let id = format!("{name}/{}", seen.entry(name.clone()).and_modify(|nth| *nth += 1).or_insert(1));
            let owned = self.before.cards.get(&id).filter(|before| before.serves_as(&now));
            laid_out.copies = match self.batch {
                Batch::All => now.copies,
                Batch::Changed => now.copies.saturating_sub(owned.map_or(0, |before| before.copies)),
                Batch::Again => last.and_then(|last| last.get(&id)).copied().unwrap_or_default(),
            };
            if laid_out.copies > 0 && self.batch != Batch::Again {
                added.batches.entry(self.document.clone()).or_default().insert(id.clone(), laid_out.copies);
                added.cards.insert(id, now);
            }
        }
        added
    }
}
