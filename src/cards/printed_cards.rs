//! What the `cards` command has already made of a game, for `--changed` and `--again`.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use massicot_engine::diag::{Report, warning};
use massicot_engine::files::Files;
use massicot_engine::model::Game;
use massicot_engine::text::fold;
use massicot_render::LaidOutCard;
use serde::{Deserialize, Serialize};

use crate::disk;

/// Which of the cards asked for are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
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

#[derive(Default, Deserialize, Serialize)]
pub(super) struct PrintedCards {
    cards: BTreeMap<String, PrintedCard>,
    /// For each document, the copies of each card in its last batch.
    batches: BTreeMap<String, BTreeMap<String, usize>>,
}

#[derive(Clone, Deserialize, Serialize)]
struct PrintedCard {
    faces: String,
    copies: usize,
}

impl PrintedCards {
    /// An empty one if there is none; if it is damaged, with a warning, since all the cards then count as new.
    pub fn read(files: &Files, path: &Path, report: &mut Report) -> Self {
        let read = files.read_given(path).ok().and_then(|file| serde_json::from_slice(&file.bytes).ok());
        if read.is_none() && path.exists() {
            report.push(warning!("ledger-damaged", path = disk::name(path)));
        }
        read.unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// Leaves each card the copies that are in `batch`, and records them as the last of `document`.
    pub fn keep_batch(&mut self, game: &Game, document: &str, batch: Batch, cards: &mut [LaidOutCard]) {
        let last = self.batches.get(document).cloned().unwrap_or_default();
        let (mut kept, mut seen) = (BTreeMap::new(), HashMap::new());
        for laid_out in cards {
            let card = laid_out.card;
            let name = [game.decks.key(card.deck), card.holder.as_deref().unwrap_or_default(), &card.names[0]]
                .map(fold)
                .join("/");
            // A player may hold the same entry twice.
            let id = format!("{name}/{}", seen.entry(name.clone()).and_modify(|nth| *nth += 1).or_insert(1));
            let now = PrintedCard { faces: laid_out.fingerprint(), copies: laid_out.copies };
            let owned =
                self.cards.get(&id).filter(|before| before.faces == now.faces).map_or(0, |before| before.copies);
            laid_out.copies = match batch {
                Batch::All => now.copies,
                Batch::Changed => now.copies.saturating_sub(owned),
                Batch::Again => last.get(&id).copied().unwrap_or_default(),
            };
            if laid_out.copies > 0 {
                kept.insert(id.clone(), laid_out.copies);
                if batch != Batch::Again {
                    self.cards.insert(id, now);
                }
            }
        }
        if !kept.is_empty() && batch != Batch::Again {
            self.batches.insert(document.into(), kept);
        }
    }
}
