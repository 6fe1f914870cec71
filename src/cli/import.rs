//! `massicot import`

use massicot_engine::load::{EntryFiles, is_published};
use std::path::PathBuf;

use massicot_edit::{Imported, import_entries, import_sheet, quoted};
use massicot_engine::diag::{Location, error, message};
use massicot_engine::files::FileContents;
use massicot_engine::spreadsheet::is_spreadsheet;
use massicot_render::read_form;

use super::Console;
use crate::{Project, disk};

/// Turn a filled sheet or a file of entries into TOML, or merge it into a file
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot import filled.pdf --into alix.toml\n  massicot import cards.xlsx GAME CATALOG"
)]
pub(super) struct Import {
    /// A filled sheet, a character's file, or entries: .csv, .tsv, .xlsx, .ods, .json, .yaml, .md or a folder
    file: PathBuf,
    /// For entries: their game
    #[arg(requires = "catalog")]
    game: Option<String>,
    /// For entries: their catalog
    catalog: Option<String>,
    /// Merge into this TOML file, keeping its comments
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
}

impl Import {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let file = Location::on_disk(&self.file);
        if self.game.is_none()
            && (is_spreadsheet(&file)
                || is_published(&file)
                || project.data.files.is_folder(&project.data.files.given(&self.file)))
        {
            return console.refuse(error!("import-needs-catalog", path = file.to_string()));
        }
        if self.game.is_some() && (file.has_extension("pdf") || file.has_extension("toml")) {
            return console.refuse(error!("import-takes-no-catalog", path = file.to_string()));
        }
        if let Some(into) = self.into.as_ref().map(Location::on_disk).filter(|into| !into.has_extension("toml")) {
            return console.refuse(error!("into-not-toml", path = into.to_string()));
        }
        let report = &mut console.report;
        let into = match &self.into {
            Some(path) if path.exists() => Some(report.take(project.data.files.read_given(path))?),
            path => {
                path.as_ref().map(|path| FileContents { location: project.data.files.given(path), bytes: Vec::new() })
            }
        };
        let is_sheet = self.game.is_none();
        let imported = match self.game.zip(self.catalog) {
            Some((game, catalog)) => {
                let (game, catalog) = project.data.catalog(&game, &catalog, report)?;
                let given = report.take(EntryFiles::given(&project.data.files, &self.file))?;
                import_entries(&given, &game, catalog, into.as_ref(), report)?
            }
            None => {
                let given = report.take(project.data.files.read_given(&self.file))?;
                import_sheet(&project.data, &given, into.as_ref(), read_form, report)?
            }
        };
        match into {
            Some(kept) => {
                merge(project, &kept, &imported, console)?;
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

fn merge(project: &Project, kept: &FileContents, imported: &Imported, console: &mut Console) -> Option<()> {
    let mut transaction = imported.transaction(kept);
    massicot_edit::follow_characters(&project.data, &mut transaction, &mut console.report)?;
    console.report.take(disk::commit(&transaction))?;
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
