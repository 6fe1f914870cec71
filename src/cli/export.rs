//! `massicot export`

use massicot_engine::diag::error;

use super::Console;
use crate::{Project, disk};

/// Write a catalog as a spreadsheet, in the .xlsx, .csv or .tsv file that -o names
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot export GAME CATALOG -o cards.xlsx")]
pub(super) struct Export {
    /// A game or a campaign
    game: String,
    /// One of its catalogs
    catalog: String,
}

impl Export {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (game, catalog) = project.data.catalog(&self.game, &self.catalog, &mut console.report)?;
        let usual = project.output().join(&game.key).join(format!("{}.xlsx", game.catalogs.key(catalog)));
        // Here the extension chooses the format.
        let named = console.output.as_ref().and_then(|path| path.extension()).filter(|_| !console.names_folder());
        let file =
            disk::location(&console.destination(named.map_or(usual.clone(), |named| usual.with_extension(named))));
        if !["xlsx", "csv", "tsv"].iter().any(|extension| file.has_extension(extension)) {
            return console.refuse(error!("export-format", path = file.to_string()));
        }
        let bytes = massicot_edit::export_catalog(&game, catalog, &file, console.lang, &mut console.report)?;
        console.report.take(project.save(&file.path, &bytes)).map(|()| console.wrote(&file.path))
    }
}
