//! Reads the catalogs of each level, over the entries that it inherits.

use std::collections::HashSet;
use std::sync::Arc;

use super::entry::{amend, require_fields, verify_references};
use super::journal::JOURNAL;
use super::lineage::{Level, RULES};
use super::lookup::{known, unknown_entry};
use super::published::{self, EntryFiles, Published};
use super::spreadsheet::Rows;
use super::{document, spreadsheet};
use crate::diag::{Diagnostic, Location, Report, Source, Span, error, message};
use crate::files::{Files, as_source};
use crate::model::{Catalog, Entry, Game};
use crate::spreadsheet::is_spreadsheet;
use crate::text::{Keyed, closest, same};
use crate::tree::{Key, Kind, Node};

/// An entry, and whether it was read without an error.
type ReadEntry = (Arc<Entry>, bool);

pub(super) fn read(files: &Files, game: &mut Game, levels: &[Level], report: &mut Report) {
    published::read_joins(files, game, levels, report);
    for (depth, level) in levels.iter().enumerate().rev() {
        let (mut published, named) = read_sources(files, game, &levels[depth..], report);
        let mut exclusions: Vec<_> = level.rules.get("exclude").map_or(&[][..], Node::pairs).iter().collect();
        // Exclude by name before `examples = true`, so that a named example is still found.
        exclusions.sort_by_key(|(key, _)| game.catalogs.get(key).is_none());
        for (key, node) in exclusions {
            exclude(game, key, node, &mut published, report);
        }
        let mut names = vec![Keyed::default(); game.catalogs.len()];
        let own =
            files.list(&level.layer.folder).into_iter().filter(|file| holds_entries(file) && !named.contains(file));
        let is_replaced = |file: &Location| level.replaced.iter().any(|key| same(key, &file.stem()));
        for file in own.filter(|file| files.is_meant_as_file(file) && !is_replaced(file)) {
            read_file(files, game, &file, &mut names, &mut published, report);
        }
        for (catalog, published) in published.into_iter().enumerate() {
            let before = report.error_count();
            let entries = amending(game, catalog, &published.into_tables(), &mut names[catalog], report);
            game.catalogs[catalog].has_errors |= report.error_count() > before;
            add(&mut game.catalogs[catalog], entries);
        }
    }
    for catalog in 0..game.catalogs.len() {
        verify(game, catalog, report);
    }
}

/// For each catalog, the entries of its sources in the first of `levels`; and the files that those are.
fn read_sources(
    files: &Files,
    game: &mut Game,
    levels: &[Level],
    report: &mut Report,
) -> (Vec<Published>, Vec<Location>) {
    let (mut all, mut named) = (Vec::new(), Vec::new());
    for catalog in 0..game.catalogs.len() {
        let (before, mut entries) = (report.error_count(), Published::default());
        let sources = published::sources(files, game.catalogs.key(catalog), levels, report);
        game.catalogs[catalog].is_unreadable |= report.error_count() > before;
        for source in sources {
            let before = report.error_count();
            let tables = published::tables(game, catalog, &source, false, report);
            game.catalogs[catalog].is_unreadable |= tables.is_empty() && report.error_count() > before;
            entries.extend(&game.catalogs[catalog], tables);
            named.push(source.location);
        }
        game.catalogs[catalog].has_errors |= report.error_count() > before;
        all.push(entries);
    }
    (all, named)
}

fn holds_entries(file: &Location) -> bool {
    let name = file.name();
    is_spreadsheet(file) || (file.has_extension("toml") && !same(&name, RULES) && !same(&name, JOURNAL))
}

/// Adds the entries of a file or a folder that the user named to a catalog, and gives their positions there.
pub fn given_entries(game: &mut Game, catalog: usize, given: &EntryFiles, report: &mut Report) -> Option<Vec<usize>> {
    if let Some(file) = given.own_format() {
        let tables = report.if_clean(|report| Some(tables_of(game, catalog, &file.location, &file.bytes, report)))?;
        return add_entries(game, catalog, &tables, report);
    }
    let tables = published::tables(game, catalog, given, false, report);
    let entries = amending(game, catalog, &tables, &mut Keyed::default(), report);
    add_verified(game, catalog, entries, report)
}

/// What a file or a folder gives to `import`. With `is_partial`, it may lack required fields.
pub fn given_rows(game: &Game, catalog: usize, given: &EntryFiles, is_partial: bool, report: &mut Report) -> Vec<Rows> {
    match given.own_format() {
        Some(file) => spreadsheet(game, catalog, &file.location, &file.bytes, report),
        None => {
            let tables = published::tables(game, catalog, given, is_partial, report).into_iter();
            tables.map(|(table, _)| Rows::of_one(table)).collect()
        }
    }
}

/// Adds the entries that `tables` define to a catalog, and gives their positions there.
pub fn add_entries(game: &mut Game, catalog: usize, tables: &[Node], report: &mut Report) -> Option<Vec<usize>> {
    let entries = entries(game, catalog, tables, &mut Keyed::default(), report);
    add_verified(game, catalog, entries, report)
}

fn add_verified(game: &mut Game, catalog: usize, entries: Vec<ReadEntry>, report: &mut Report) -> Option<Vec<usize>> {
    add(&mut game.catalogs[catalog], entries.clone());
    for (entry, _) in &entries {
        let before = report.error_count();
        verify_references(game, catalog, entry, report);
        let faulty = game.catalogs[catalog].entries.position(&entry.name).filter(|_| report.error_count() > before);
        game.catalogs[catalog].mark_faulty(Vec::from_iter(faulty));
    }
    entries.iter().map(|(entry, _)| game.catalogs[catalog].entries.position(&entry.name)).collect()
}

/// `names` are those that the other files of its folder have given, by catalog.
fn read_file(
    files: &Files,
    game: &mut Game,
    file: &Location,
    names: &mut [Keyed<Span>],
    published: &mut [Published],
    report: &mut Report,
) {
    let Some(catalog) = game.catalogs.position(&file.stem()) else {
        let source = files.source(file).ok().filter(|_| !is_spreadsheet(file));
        let start = Span::new(&source.unwrap_or_else(|| Source::new(file.clone(), "")), 0..0);
        let stray = error!("unknown-catalog-file", name = file.stem()).at(&start);
        let rename = message!("name-after-catalog", catalogs = game.catalogs.keys().collect::<Vec<_>>().join(", "));
        let near = closest(&file.stem(), game.catalogs.keys());
        return report.push(stray.with_note(&rename).suggest(&file.stem(), near));
    };
    let mut faults = Report::default();
    let bytes = faults.take(files.read(file));
    let mut tables = bytes.map(|bytes| tables_of(game, catalog, file, &bytes, &mut faults)).unwrap_or_default();
    let is_legible = !faults.has_errors();
    tables.retain(|table| !published[catalog].absorb(&game.catalogs[catalog], table, is_legible));
    let mut entries = entries(game, catalog, &tables, &mut names[catalog], &mut faults);
    entries.iter_mut().for_each(|(_, is_sound)| *is_sound &= is_legible);
    game.catalogs[catalog].has_errors |= faults.has_errors();
    game.catalogs[catalog].is_unreadable |= !is_legible;
    report.append(faults);
    add(&mut game.catalogs[catalog], entries);
}

/// The table of each entry, in a TOML file or a spreadsheet.
fn tables_of(game: &Game, catalog: usize, file: &Location, bytes: &[u8], report: &mut Report) -> Vec<Node> {
    if is_spreadsheet(file) {
        let worksheets = spreadsheet(game, catalog, file, bytes, report).into_iter();
        return worksheets.flat_map(|rows| rows.whole(&game.catalogs[catalog], report)).collect();
    }
    let own_key = game.catalogs.key(catalog);
    let root = report.take(as_source(file.clone(), bytes)).and_then(|source| document(&source, report));
    let Some(Node { kind: Kind::Table(pairs), .. }) = root else { return Vec::new() };
    let mut tables = Vec::new();
    for (key, node) in pairs.into_iter().filter(|(key, _)| !same(key, "format")) {
        match node.kind {
            _ if !same(&key, own_key) => {
                report.push(error!("catalog-key", key = &key.value, catalog = own_key).at(&key.span))
            }
            Kind::List(items) => tables = items,
            _ => tables = vec![node],
        }
    }
    tables
}

/// Two entries under one name are an error.
fn entries(
    game: &Game,
    catalog: usize,
    tables: &[Node],
    names: &mut Keyed<Span>,
    report: &mut Report,
) -> Vec<ReadEntry> {
    tables.iter().filter_map(|table| read_entry(game, catalog, table, None, names, report)).collect()
}

/// As [`entries`], for published ones, each over the entry that the catalog already has for it.
fn amending(
    game: &Game,
    catalog: usize,
    tables: &[(Node, bool)],
    names: &mut Keyed<Span>,
    report: &mut Report,
) -> Vec<ReadEntry> {
    let read = |(table, is_whole): &(Node, bool)| {
        let former = published::amended(&game.catalogs[catalog], table);
        read_entry(game, catalog, table, former, names, report).map(|(entry, is_sound)| (entry, is_sound && *is_whole))
    };
    tables.iter().filter_map(read).collect()
}

/// An entry that amends a `former` one keeps its name and its identifier, which characters may have used.
fn read_entry(
    game: &Game,
    catalog: usize,
    table: &Node,
    former: Option<&Entry>,
    names: &mut Keyed<Span>,
    report: &mut Report,
) -> Option<ReadEntry> {
    let pairs = report.take(table.table())?;
    let mut entry = Entry { span: table.span.clone(), is_example: false, ..former.cloned().unwrap_or_default() };
    let read = report.if_clean(|report| {
        amend(game, catalog, &mut entry, pairs, &Keyed::default(), report);
        former.into_iter().for_each(|former| entry.keep_names_of(former));
        report.take(claim_names(&entry, names))?;
        require_fields(&game.catalogs[catalog], &entry, table, report);
        Some(())
    });
    (!entry.name.is_empty()).then(|| (Arc::new(entry), read.is_some()))
}

/// One entry that stands in no file, unless it has an error.
pub fn entry(game: &Game, catalog: usize, table: &Node, report: &mut Report) -> Option<Entry> {
    report.if_clean(|report| {
        let (entry, _) = entries(game, catalog, std::slice::from_ref(table), &mut Keyed::default(), report).pop()?;
        verify_references(game, catalog, &entry, report);
        Some(Arc::unwrap_or_clone(entry))
    })
}

fn claim_names(entry: &Entry, names: &mut Keyed<Span>) -> Result<(), Diagnostic> {
    if entry.name.is_empty() {
        return Err(error!("nameless-entry").at(&entry.span));
    }
    let own = || [&entry.name.value].into_iter().chain(entry.other_names());
    if let Some((name, (other, first))) = own().find_map(|name| Some((name, names.find(name)?))) {
        let twice = error!("duplicate-entry", name = name, other = other).at(&entry.name.span);
        return Err(twice.with_related(first, message!("first-here")));
    }
    own().for_each(|name| _ = names.insert(name, entry.name.span.clone()));
    Ok(())
}

/// Adds entries, each in place of any that its name already finds.
fn add(catalog: &mut Catalog, entries: Vec<ReadEntry>) {
    for (entry, is_sound) in entries {
        let position = catalog.add(&entry);
        if is_sound {
            catalog.faulty.remove(&position)
        } else {
            catalog.faulty.insert(position)
        };
    }
}

/// It applies to what the folder inherits, and to the `published` entries of its own sources.
fn exclude(game: &mut Game, key: &Key, node: &Node, published: &mut [Published], report: &mut Report) {
    if same(key, "examples") || same(key, "exemples") {
        if report.take(node.boolean()) == Some(true) {
            game.catalogs.iter_mut().for_each(|(_, catalog)| retain(catalog, |_, entry| !entry.is_example));
        }
        return;
    }
    let Some(at) = report.take(known(&game.catalogs, key)) else { return };
    let catalog = &mut game.catalogs[at];
    let mut position = |node: &Node| {
        let name = node.text()?;
        match (catalog.entries.position(&name), published[at].exclude(&name)) {
            (None, false) => Err(unknown_entry(catalog, &name).at(&node.span)),
            (inherited, _) => Ok(inherited),
        }
    };
    let found: HashSet<_> = node.items().iter().map(|name| report.take(position(name))).collect();
    catalog.has_errors |= found.contains(&None);
    catalog.is_unreadable |= found.contains(&None);
    retain(catalog, |position, _| !found.contains(&Some(Some(position))));
}

fn retain(catalog: &mut Catalog, keep: impl Fn(usize, &Entry) -> bool) {
    let (entries, faulty) = (std::mem::take(&mut catalog.entries), std::mem::take(&mut catalog.faulty));
    let (kept, dropped): (Vec<_>, Vec<_>) =
        entries.into_iter().enumerate().partition(|(position, (_, entry))| keep(*position, entry));
    catalog.effect_paths.clear();
    catalog.excluded.extend(dropped.into_iter().map(|(_, (_, entry))| entry));
    add(catalog, kept.into_iter().map(|(position, (_, entry))| (entry, !faulty.contains(&position))).collect());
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
