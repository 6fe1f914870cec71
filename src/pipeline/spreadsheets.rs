//! A catalog from a spreadsheet, and into one. Writes nothing.

use std::sync::Arc;

use super::{Given, Imported, Project};
use crate::diag::{Lang, Location, Report, Spanned, error, warning};
use crate::edit::{self, CatalogFile, EntryForm};
use crate::grid;
use crate::load;
use crate::model::{Catalog, Game};
use crate::rules::verify_catalogs;
use crate::text::same;
use crate::tree::Node;

impl Project {
    /// A game and one of its catalogs, as a command names them.
    pub(crate) fn catalog(&self, game: &str, catalog: &str, report: &mut Report) -> Option<(Arc<Game>, usize)> {
        let game = self.game(game, report)?;
        let catalog =
            report.take(load::known(&game.catalogs, &Spanned { value: catalog.into(), ..Spanned::default() }))?;
        Some((game, catalog))
    }

    /// The entries of a spreadsheet, alone or merged by name `into` a file, unless one has an error.
    pub(crate) fn import_entries(
        &self,
        spreadsheet: &Given,
        game: &Game,
        catalog: usize,
        into: Option<&Given>,
        report: &mut Report,
    ) -> Option<Imported> {
        let mut file = match into {
            Some(file) => CatalogFile::open(game, catalog, &file.location, &file.bytes, report)?,
            None => CatalogFile::new(game, catalog),
        };
        let form = EntryForm::in_catalog(game, catalog);
        report.if_clean(|report| {
            let mut entries = Vec::new();
            for rows in load::spreadsheet(game, catalog, &spreadsheet.location, &spreadsheet.bytes, report) {
                let keys = rows.keys.clone();
                for row in if into.is_some() { rows.tables } else { rows.whole(&game.catalogs[catalog], report) } {
                    let name = row.get("name").and_then(|name| name.text().ok()).unwrap_or_default();
                    let kept = file.get(&name);
                    if into.is_some() && kept.is_none() {
                        warn_of_losses(&game.catalogs[catalog], &name, &row, &keys, report);
                    }
                    let kept = kept.unwrap_or_default();
                    entries.push(form.completed(&row, &keys, &kept));
                    // An entry found by another spelling, or by an alias, keeps its own name.
                    let cells = keys
                        .iter()
                        .filter(|key| *key != "name")
                        .map(|key| (key, row.get(key).cloned().unwrap_or_else(|| "".into())));
                    file.set(&name, &Node::table_of(cells));
                }
            }
            let mut trial = game.clone();
            load::add_entries(&mut trial, catalog, &entries, report);
            verify_catalogs(&mut trial, report);
            Some(())
        })?;
        Some(Imported { bytes: file.bytes(), text: file.text(), changes: file.changes })
    }

    /// A catalog in the format that `file`'s extension names. A French spreadsheet expects semicolons.
    pub(crate) fn export(
        &self,
        game: &Game,
        catalog: usize,
        file: &Location,
        lang: Lang,
        report: &mut Report,
    ) -> Option<Vec<u8>> {
        report.take(game.catalogs[catalog].require_sound())?;
        let columns = edit::columns(game, catalog);
        let bytes = match (file.has_extension("xlsx"), file.has_extension("tsv"), lang) {
            (true, ..) => grid::to_xlsx(&columns).map_err(|cause| cause.to_string()),
            (_, is_tabbed, lang) => {
                let delimiter = if is_tabbed {
                    b'\t'
                } else if lang == Lang::Fr {
                    b';'
                } else {
                    b','
                };
                grid::to_delimited(&columns, delimiter).map_err(|cause| cause.to_string())
            }
        };
        report.take(bytes.map_err(|detail| error!("spreadsheet-failed", path = file.to_string(), detail = detail)))
    }
}

/// A row that adds an entry to a file takes the place of any that the game has elsewhere under that name, whole.
fn warn_of_losses(catalog: &Catalog, name: &str, row: &Node, columns: &[String], report: &mut Report) {
    let Some(listed) = catalog.entries.get(name) else { return };
    let own = [
        ("image", listed.image.is_some()),
        ("effects", !listed.effects.is_empty()),
        ("secret", listed.secret.is_some()),
    ];
    let given = listed.values.keys().chain(own.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)));
    let lost: Vec<&str> = given.filter(|key| !columns.iter().any(|column| same(column, key))).collect();
    if !lost.is_empty() {
        report.push(warning!("row-replaces-entry", name = name, lost = lost.join(", ")).at(&row.span));
    }
}
