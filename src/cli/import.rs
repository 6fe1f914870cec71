//! `massicot import`

use std::path::{Path, PathBuf};

use super::Console;
use crate::diag::{Location, error, message};
use crate::edit::quoted;
use crate::files::rewrite;
use crate::grid::is_spreadsheet;
use crate::pipeline::{Given, Imported, Project};

/// Turn a filled sheet or a spreadsheet into TOML, or merge it into a file
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot import filled.pdf --into alix.toml\n  massicot import cards.xlsx GAME CATALOG"
)]
pub(super) struct Import {
    /// A filled sheet, a character's file, or a .csv, .tsv, .xlsx or .ods file
    file: PathBuf,
    /// For a spreadsheet: its game
    #[arg(requires = "catalog")]
    game: Option<String>,
    /// For a spreadsheet: its catalog
    catalog: Option<String>,
    /// Merge into this TOML file, keeping its comments
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
}

impl Import {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let file = Location::on_disk(&self.file);
        if self.game.is_none() && is_spreadsheet(&file) {
            return console.refuse(error!("import-needs-catalog", path = file.to_string()));
        }
        if self.game.is_some() && (file.has_extension("pdf") || file.has_extension("toml")) {
            return console.refuse(error!("import-takes-no-catalog", path = file.to_string()));
        }
        if let Some(into) = self.into.as_ref().map(Location::on_disk).filter(|into| !into.has_extension("toml")) {
            return console.refuse(error!("into-not-toml", path = into.to_string()));
        }
        let report = &mut console.report;
        let given = report.take(Given::read(&self.file))?;
        let into = match &self.into {
            Some(path) if path.exists() => Some(report.take(Given::read(path))?),
            path => path.as_ref().map(|path| Given { location: Location::on_disk(path), bytes: Vec::new() }),
        };
        let is_sheet = self.game.is_none();
        let imported = match self.game.zip(self.catalog) {
            Some((game, catalog)) => {
                let (game, catalog) = project.catalog(&game, &catalog, report)?;
                project.import_entries(&given, &game, catalog, into.as_ref(), report)?
            }
            None => project.import_sheet(&given, into.as_ref(), report)?,
        };
        match self.into.zip(into) {
            Some((path, kept)) => {
                merge(&path, &kept, &imported, console)?;
                if is_sheet && imported.bytes != kept.bytes {
                    console.say(&message!("import-reissue", path = kept.location.to_string()));
                }
                Some(())
            }
            None => {
                console.result(&imported.text);
                Some(())
            }
        }
    }
}

fn merge(path: &Path, kept: &Given, imported: &Imported, console: &mut Console) -> Option<()> {
    if imported.bytes != kept.bytes {
        console.report.take(rewrite(path, &imported.bytes))?;
    }
    let lines = imported.changes.iter().map(|change| {
        let (before, after) = (quoted(&change.before), quoted(&change.after));
        let line =
            message!("import-change", label = &change.label, path = &change.path, before = before, after = after);
        format!("{}\n", line.in_lang(console.lang))
    });
    console.result(&lines.collect::<String>());
    let path = kept.location.to_string();
    console.say(&match kept.bytes.is_empty() && !imported.bytes.is_empty() {
        true => message!("import-created", path = path),
        false => message!("import-tally", count = imported.changes.len(), path = path),
    });
    Some(())
}
