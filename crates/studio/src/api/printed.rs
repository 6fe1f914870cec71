//! The record of printed cards, which the page adds to once it has a download. The `cards` command keeps the same one.

use massicot_engine::diag::Report;
use massicot_render::{PrintedCards, RecordKind};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Api;

/// What a download adds to one of a game's records.
#[derive(Clone, Serialize, Deserialize)]
pub struct Printed {
    pub kind: RecordKind,
    pub added: PrintedCards,
}

impl Api<'_> {
    pub(super) fn record_printed(&mut self, game: &str, Printed { kind, added }: Printed) -> Option<Json> {
        let place = kind.file(self.project, &*self.game(game)?);
        let file = self.read_file(place)?;
        let before = PrintedCards::read(&self.project.files, &file.location, &mut Report::default());
        self.save(&file, &before.bytes_with(added));
        Some(true.into())
    }
}
