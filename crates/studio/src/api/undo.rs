//! Takes back the last edit of a file. The page holds both versions of it, so the server keeps nothing.

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_engine::diag::error;
use massicot_engine::files::Transaction;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Api, FormTarget, character_file, listed};

/// A file on each side of an edit, in base 64.
#[derive(Serialize, Deserialize)]
pub struct Undo {
    before: String,
    after: String,
}

impl Undo {
    /// Nothing unless the edit rewrites one file.
    pub(super) fn of(transaction: &Transaction) -> Option<Self> {
        let [change] = &transaction.changes[..] else { return None };
        let [before, after] =
            [&change.before, &change.after].map(|bytes| Some(BASE64_STANDARD.encode(bytes.as_ref()?)));
        Some(Self { before: before?, after: after? })
    }
}

impl Api<'_> {
    /// Restores the file of `target`, unless it has changed again.
    pub(super) fn undo(&mut self, target: &FormTarget, undo: &Undo) -> Option<Json> {
        let file = match target {
            FormTarget::Character { game, character } => {
                let game = self.game(game)?;
                let location = self.report.take(character_file(self.project, &game, character))?;
                self.read_file(location)?
            }
            FormTarget::Entry(name) => {
                let game = self.game(&name.game)?;
                let catalog = self.report.take(listed(&game.catalogs, &name.catalog))?;
                self.catalog_file(&game, catalog)?
            }
        };
        let is_as_left = BASE64_STANDARD.encode(&file.bytes) == undo.after;
        let before = BASE64_STANDARD.decode(&undo.before).ok().filter(|_| is_as_left);
        let before =
            self.report.take(before.ok_or_else(|| error!("file-changed", path = file.location.to_string())))?;
        self.save(&file, &before);
        Some(true.into())
    }
}
