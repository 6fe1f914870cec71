//! What the `cards` command has already made of a game, for `--changed` and `--again`.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::deal::Dealt;
use crate::diag::{Location, Report, warning};
use crate::files::read_given;
use crate::model::Game;
use crate::text::fold;
use crate::typeset::fingerprint;

/// Which of the cards asked for are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    All,
    /// Those that look different from the last time, and the copies added since.
    Changed,
    /// Those of the last run that made any.
    Again,
}

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Ledger {
    cards: BTreeMap<String, Made>,
    /// For each document, the copies of each card in its last batch.
    batches: BTreeMap<String, BTreeMap<String, usize>>,
}

#[derive(Clone, Deserialize, Serialize)]
struct Made {
    faces: String,
    copies: usize,
}

impl Ledger {
    /// An empty one if there is none; if it is damaged, with a warning, since all the cards then count as new.
    pub fn read(path: &Path, report: &mut Report) -> Self {
        let read = read_given(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        if read.is_none() && path.exists() {
            report.push(warning!("ledger-damaged", path = Location::on_disk(path).to_string()));
        }
        read.unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// Keeps in `dealt` the cards of `batch`, and records them as the last of `document`.
    pub fn deal(&mut self, game: &Game, document: &str, batch: Batch, dealt: &mut Vec<Dealt>) {
        let last = self.batches.get(document).cloned().unwrap_or_default();
        let (mut kept, mut seen) = (BTreeMap::new(), HashMap::new());
        dealt.retain_mut(|dealt| {
            let card = dealt.card;
            let name = [game.decks.key(card.deck), card.holder.as_deref().unwrap_or_default(), &card.names[0]]
                .map(fold)
                .join("/");
            // A player may hold the same entry twice.
            let id = format!("{name}/{}", seen.entry(name.clone()).and_modify(|nth| *nth += 1).or_insert(1));
            let faces = dealt.fronts.iter().map(|face| format!("{:x}", fingerprint(face))).collect();
            let now = Made { faces, copies: dealt.copies };
            let owned =
                self.cards.get(&id).filter(|before| before.faces == now.faces).map_or(0, |before| before.copies);
            dealt.copies = match batch {
                Batch::All => now.copies,
                Batch::Changed => now.copies.saturating_sub(owned),
                Batch::Again => last.get(&id).copied().unwrap_or_default(),
            };
            if dealt.copies > 0 {
                kept.insert(id.clone(), dealt.copies);
                if batch != Batch::Again {
                    self.cards.insert(id, now);
                }
            }
            dealt.copies > 0
        });
        if !kept.is_empty() && batch != Batch::Again {
            self.batches.insert(document.into(), kept);
        }
    }
}
