//! A catalog from another format into TOML. Writes nothing.

use massicot_engine::diag::{Report, warning};
use massicot_engine::files::FileContents;
use massicot_engine::load;
use massicot_engine::model::{Catalog, Game};
use massicot_engine::rules::verify_catalogs;
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use crate::{CatalogFile, EntryForm, Imported};

/// The entries of a spreadsheet, of a JSON, YAML or Markdown file or of a folder, alone or merged by name `into` a file, unless one has an error.
pub fn import_entries(
    given: &load::EntryFiles,
    game: &Game,
    catalog: usize,
    into: Option<&FileContents>,
    report: &mut Report,
) -> Option<Imported> {
    let mut file = match into {
        Some(file) => CatalogFile::open(game, catalog, &file.location, &file.bytes, report)?,
        None => CatalogFile::new(game, catalog),
    };
    let form = EntryForm::in_catalog(game, catalog);
    report.if_clean(|report| {
        let mut entries = Vec::new();
        for rows in load::given_rows(game, catalog, given, into.is_some(), report) {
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
    Some(Imported { bytes: file.bytes(), text: file.text(), changes: file.changes, ..Imported::default() })
}

/// A row that adds an entry to a file takes the place of any that the game has elsewhere under that name, whole.
fn warn_of_losses(catalog: &Catalog, name: &str, row: &Node, columns: &[String], report: &mut Report) {
    let Some(listed) = catalog.entries.get(name) else { return };
    let own = [
        ("image", listed.image.is_some()),
        ("card_background", listed.card_background.is_some()),
        ("card_back", listed.card_back.is_some()),
        ("effects", !listed.effects.is_empty()),
        ("secret", listed.secret.is_some()),
    ];
    let given = listed.values.keys().chain(own.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)));
    let lost: Vec<&str> = given.filter(|key| !columns.iter().any(|column| same(column, key))).collect();
    if !lost.is_empty() {
        report.push(warning!("row-replaces-entry", name = name, lost = lost.join(", ")).at(&row.span));
    }
}
