//! `massicot rename`

use massicot_edit::{GameEdit, follow_characters};
use massicot_engine::files::Transaction;
use massicot_engine::load;

use super::Console;
use crate::Project;

/// Rename a character or an entry, along with all that names it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot rename GAME Alix Alice\n  \
                        massicot rename GAME \"Old name\" \"New name\" --catalog CATALOG")]
pub(super) struct Rename {
    /// A game or a campaign of the project
    game: String,
    /// What it is called now
    old: String,
    /// Its new name
    new: String,
    /// For an entry: its catalog
    #[arg(long)]
    catalog: Option<String>,
}

impl Rename {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (project, report, mut transaction) = (&project.data, &mut console.report, Transaction::default());
        match &self.catalog {
            Some(catalog) => {
                let (game, at) = project.catalog(&self.game, catalog, report)?;
                let position = game.catalogs[at].entries.position(&self.old);
                let position =
                    report.take(position.ok_or_else(|| load::unknown_entry(&game.catalogs[at], &self.old)))?;
                GameEdit::new(project, &game, &mut transaction, report)?.rename_entry(at, position, self.new.trim())?;
            }
            None => {
                let game = project.game(&self.game, report)?;
                let file = report.take(project.member_called(&game, &self.old))?;
                GameEdit::new(project, &game, &mut transaction, report)?.rename_character(file, self.new.trim())?;
                follow_characters(project, &mut transaction, report)?;
            }
        }
        console.commit(&transaction)
    }
}
