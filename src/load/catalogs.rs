//! Reads the catalogs of each level, over the entries that it inherits.

use std::path::Path;
use std::sync::Arc;

use super::document;
use super::entry::{amend, require_fields, unknown_entry, verify_references};
use super::fields::known;
use super::journal::JOURNAL;
use super::layers::{Level, RULES};
use crate::diag::{Diagnostic, Location, Report, Source, Span, error, message};
use crate::files::{Files, source_given};
use crate::model::{Catalog, Entry, Game};
use crate::text::{Keyed, same};
use crate::tree::{Key, Node};

/// An entry, and whether it was read without an error.
type Read = (Arc<Entry>, bool);

pub(super) fn read(files: &Files, game: &mut Game, levels: &[Level], report: &mut Report) {
    for level in levels.iter().rev() {
        let mut exclusions: Vec<_> = level.rules.get("exclude").map_or(&[][..], Node::pairs).iter().collect();
        // Names first, so that one may be an example too.
        exclusions.sort_by_key(|(key, _)| game.catalogs.get(key).is_none());
        for (key, node) in exclusions {
            exclude(game, key, node, report);
        }
        for file in files.list_with(&level.layer.folder, "toml") {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            if !same(&name, RULES) && !same(&name, JOURNAL) {
                read_file(files, game, &file, report);
            }
        }
    }
    for catalog in 0..game.catalogs.len() {
        verify(game, catalog, report);
    }
}

/// Adds the entries of a file that the user named to a catalog, and gives their positions there.
pub fn given_entries(game: &mut Game, catalog: usize, path: &Path, report: &mut Report) -> Option<Vec<usize>> {
    report.if_clean(|report| {
        let source = report.take(source_given(path))?;
        let entries = entries_of(game, catalog, &source, report);
        add(&mut game.catalogs[catalog], entries.clone());
        entries.iter().for_each(|(entry, _)| verify_references(game, catalog, entry, report));
        entries.iter().map(|(entry, _)| game.catalogs[catalog].entries.position(&entry.name)).collect()
    })
}

fn read_file(files: &Files, game: &mut Game, file: &Location, report: &mut Report) {
    let source = report.take(files.source(file));
    let start = source.as_ref().map(|source| Span::new(source, 0..0)).unwrap_or_default();
    let Some(catalog) = game.catalogs.position(&file.stem()) else {
        let stray = error!("unknown-catalog-file", name = file.stem()).at(&start);
        return report.push(stray.suggest(&file.stem(), game.catalogs.keys()));
    };
    let mut faults = Report::default();
    let entries = source.as_ref().map(|source| entries_of(game, catalog, source, &mut faults)).unwrap_or_default();
    game.catalogs[catalog].has_errors |= faults.has_errors() || source.is_none();
    report.append(faults);
    add(&mut game.catalogs[catalog], entries);
}

fn entries_of(game: &Game, catalog: usize, source: &Arc<Source>, report: &mut Report) -> Vec<Read> {
    let own_key = game.catalogs.key(catalog);
    let Some(root) = document(source, report) else { return Vec::new() };
    let is_legible = !report.has_errors();
    let mut tables: &[Node] = &[];
    for (key, node) in root.pairs().iter().filter(|(key, _)| !same(key, "format")) {
        if same(key, own_key) {
            tables = node.items();
        } else {
            report.push(error!("catalog-key", key = &key.value, catalog = own_key).at(&key.span));
        }
    }
    let mut entries = entries(game, catalog, tables, report);
    entries.iter_mut().for_each(|(_, is_sound)| *is_sound &= is_legible);
    entries
}

/// The entries of one file. Two under one name are an error.
fn entries(game: &Game, catalog: usize, tables: &[Node], report: &mut Report) -> Vec<Read> {
    let mut names: Keyed<Span> = Keyed::default();
    let mut entries = Vec::new();
    for table in tables {
        let Some(pairs) = report.take(table.table()) else { continue };
        let mut entry = Entry { span: table.span.clone(), ..Entry::default() };
        let read = report.if_clean(|report| {
            amend(game, catalog, &mut entry, pairs, &Keyed::default(), report);
            report.take(claim_names(&entry, &mut names))?;
            require_fields(&game.catalogs[catalog], &entry, table, report);
            Some(())
        });
        if !entry.name.is_empty() {
            entries.push((Arc::new(entry), read.is_some()));
        }
    }
    entries
}

fn claim_names(entry: &Entry, names: &mut Keyed<Span>) -> Result<(), Diagnostic> {
    if entry.name.is_empty() {
        return Err(error!("nameless-entry").at(&entry.span));
    }
    let own = || [&entry.name.value].into_iter().chain(&entry.id).chain(&entry.aliases);
    if let Some((name, (other, first))) = own().find_map(|name| Some((name, names.find(name)?))) {
        let twice = error!("duplicate-entry", name = name, other = other).at(&entry.name.span);
        return Err(twice.with_related(first, message!("first-here")));
    }
    own().for_each(|name| _ = names.insert(name, entry.name.span.clone()));
    Ok(())
}

/// Adds entries, each in place of any that its name already finds.
fn add(catalog: &mut Catalog, entries: Vec<Read>) {
    for (entry, is_sound) in entries {
        let position = catalog.entries.insert(entry.name.as_str(), entry.clone());
        entry.id.iter().chain(&entry.aliases).for_each(|alias| catalog.entries.alias(alias, position));
        if is_sound {
            catalog.faulty.remove(&position)
        } else {
            catalog.faulty.insert(position)
        };
    }
}

fn exclude(game: &mut Game, key: &Key, node: &Node, report: &mut Report) {
    if same(key, "examples") || same(key, "exemples") {
        if report.take(node.boolean()) == Some(true) {
            game.catalogs.iter_mut().for_each(|(_, catalog)| retain(catalog, |_, entry| !entry.is_example));
        }
        return;
    }
    let Some(at) = report.take(known(&game.catalogs, key)) else { return };
    let catalog = &mut game.catalogs[at];
    let position = |node: &Node| {
        let name = node.text()?;
        catalog.entries.position(&name).ok_or_else(|| unknown_entry(catalog, &name).at(&node.span))
    };
    let found: Vec<Option<usize>> = node.items().iter().map(|name| report.take(position(name))).collect();
    catalog.has_errors |= found.contains(&None);
    retain(catalog, |position, _| !found.contains(&Some(position)));
}

fn retain(catalog: &mut Catalog, keep: impl Fn(usize, &Entry) -> bool) {
    let (entries, faulty) = (std::mem::take(&mut catalog.entries), std::mem::take(&mut catalog.faulty));
    let kept = entries.into_iter().enumerate().filter(|(position, (_, entry))| keep(*position, entry));
    add(catalog, kept.map(|(position, (_, entry))| (entry, !faulty.contains(&position))).collect());
}

fn verify(game: &mut Game, catalog: usize, report: &mut Report) {
    let mut faulty = Vec::new();
    for (position, entry) in game.catalogs[catalog].entries.values().enumerate() {
        let verified = report.if_clean(|report| {
            verify_references(game, catalog, entry, report);
            Some(())
        });
        faulty.extend(verified.is_none().then_some(position));
    }
    game.catalogs[catalog].mark_faulty(faulty);
}
