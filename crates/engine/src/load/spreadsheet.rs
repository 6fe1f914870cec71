//! Finds a catalog's entries in a spreadsheet: which worksheets, which row is the header, what each column is.

use super::cell::read_cell;
use super::entry::{Meaning, meaning};
use crate::diag::{Diagnostic, Location, Report, Severity, Span, error, message, warning};
use crate::model::{Catalog, Entry, Game};
use crate::spreadsheet::{self, Cell, Worksheet};
use crate::text::{fold, same};
use crate::tree::{Key, Kind, Node};

/// The header is looked for among this many rows.
const TALLEST_TITLE: usize = 30;
/// Starts the heading of a column of notes.
const IGNORED: char = '#';
/// What the last row is called when it adds up the others.
const TOTALS: [&str; 6] = ["total", "totaux", "totals", "somme", "sum", "grand total"];

/// The entries of one worksheet, each as the table that a TOML file would give.
pub struct Rows {
    /// The keys of its columns, of which a table lacks those whose cell is empty.
    pub keys: Vec<String>,
    pub tables: Vec<Node>,
    /// `None` for an entry of a JSON, YAML or Markdown file, which has keys of its own.
    header: Option<Span>,
}

impl Rows {
    pub(super) fn of_one(table: Node) -> Self {
        Self {
            keys: table.pairs().iter().map(|(key, _)| key.value.clone()).collect(),
            tables: vec![table],
            header: None,
        }
    }

    /// Its tables, unless a required column is missing: one error then, rather than one a row.
    pub fn whole(self, catalog: &Catalog, report: &mut Report) -> Vec<Node> {
        let Some(header) = &self.header else { return self.tables };
        let missing =
            catalog.fields.iter().filter(|(key, field)| field.is_required() && !self.keys.iter().any(|own| own == key));
        let faults = missing.map(|(_, field)| error!("missing-column", name = &field.look.label.value).at(header));
        let tables = report.if_clean(|report| {
            report.push_all(faults);
            Some(self.tables)
        });
        tables.unwrap_or_default()
    }
}

pub fn spreadsheet(game: &Game, catalog: usize, file: &Location, bytes: &[u8], report: &mut Report) -> Vec<Rows> {
    let own = &game.catalogs[catalog];
    let read = spreadsheet::read(file, bytes, &|heading| key_of(own, heading).is_some(), report);
    let Some(mut worksheets) = report.take(read) else { return Vec::new() };
    worksheets.retain(|sheet| !sheet.rows.is_empty());
    let is_of_another = |sheet: &Worksheet| {
        let is_named =
            |(key, other): (&str, &Catalog)| sheet.name.iter().any(|name| same(name, key) || same(name, &other.label));
        worksheets.len() > 1 && game.catalogs.iter().position(is_named).is_some_and(|named| named != catalog)
    };
    let headers: Vec<_> = worksheets.iter().map(|sheet| header(own, sheet).filter(|_| !is_of_another(sheet))).collect();
    let Some(best) = headers.iter().flatten().map(|(_, known)| *known).max() else {
        let fault =
            error!("no-header", path = file.to_string(), headings = headings(game, own).collect::<Vec<_>>().join(", "));
        report.push(fault.at(&worksheets.first().map(|sheet| sheet.rows[0][0].span.clone()).unwrap_or_default()));
        return Vec::new();
    };
    let mut all = Vec::new();
    for (sheet, header) in worksheets.iter().zip(headers) {
        match header.filter(|(_, known)| *known > 1 || best == 1) {
            Some((row, _)) => {
                report.push_all(hidden(sheet, &sheet.rows[row..]));
                all.push(rows(game, own, &sheet.rows[row], &sheet.rows[row + 1..], report));
            }
            None => {
                let skipped =
                    warning!("worksheet-skipped", name = sheet.name.clone().unwrap_or_default(), catalog = &own.label);
                report.push(skipped.at(&sheet.rows[0][0].span));
            }
        }
    }
    all
}

/// The warning for what its author doesn't see and is read all the same. `table` starts with its header.
fn hidden(sheet: &Worksheet, table: &[Vec<Cell>]) -> Option<Diagnostic> {
    const MOST_LISTED: usize = 20;
    if sheet.is_hidden {
        return Some(warning!("hidden-worksheet", name = sheet.name.clone().unwrap_or_default()).at(&table[0][0].span));
    }
    let number = |row: &Vec<Cell>| row[0].span.cell().map_or(0, |at| at.row);
    let hidden: Vec<_> = table[1..].iter().filter(|row| sheet.hidden_rows.contains(&number(row))).collect();
    let listed = hidden.iter().take(MOST_LISTED).map(|row| format!("{} ({})", number(row) + 1, row[0].content.text()));
    let rows = listed.chain((hidden.len() > MOST_LISTED).then(|| "…".into())).collect::<Vec<_>>().join(", ");
    Some(warning!("hidden-rows", count = hidden.len(), rows = rows).at(&hidden.first()?[0].span))
}

/// The first row that has a column of names and the most known headings, and how many those are.
fn header(catalog: &Catalog, sheet: &Worksheet) -> Option<(usize, usize)> {
    let known = |(at, row): (usize, &Vec<Cell>)| {
        let mut keys: Vec<&str> = row.iter().filter_map(|cell| key_of(catalog, &cell.content.text())).collect();
        keys.sort_unstable();
        keys.dedup();
        keys.contains(&"name").then_some((at, keys.len()))
    };
    sheet.rows.iter().enumerate().take(TALLEST_TITLE).rev().filter_map(known).max_by_key(|(_, known)| *known)
}

/// The key that a heading stands for.
fn key_of<'a>(catalog: &'a Catalog, heading: &str) -> Option<&'a str> {
    let heading = heading.trim().trim_end_matches([':', '*']);
    let by_short = || catalog.fields.iter().find(|(_, field)| same(field.look.short(), heading)).map(|(key, _)| key);
    match meaning(&catalog.fields, heading) {
        // "Titre" may be what an entry is called, or a field's short label.
        Some(Meaning::Own("title")) if catalog.singular.as_ref().is_some_and(|singular| same(singular, heading)) => {
            Some("name")
        }
        Some(Meaning::Own("title")) => by_short().or(Some("title")),
        Some(Meaning::Field(key, _)) => Some(key),
        Some(Meaning::Own(own)) => Some(own),
        None if catalog.singular.as_ref().is_some_and(|singular| names(&fold(heading), &fold(singular))) => {
            Some("name")
        }
        None => by_short(),
    }
}

/// Whether a heading is what an entry is called, alone or as in "Nom de la carte".
fn names(heading: &str, singular: &str) -> bool {
    heading.strip_suffix(singular).is_some_and(|before| before.is_empty() || before.starts_with("nom "))
}

fn headings<'a>(game: &'a Game, catalog: &'a Catalog) -> impl Iterator<Item = &'a str> {
    [game.locale.key("Name", "Nom")].into_iter().chain(catalog.fields.values().map(|field| field.look.label.as_str()))
}

fn rows(game: &Game, catalog: &Catalog, header: &[Cell], body: &[Vec<Cell>], report: &mut Report) -> Rows {
    let mut columns: Vec<(&Cell, Option<&str>)> = Vec::new();
    for cell in header {
        let mut key = key_of(catalog, &cell.content.text());
        if let Some((first, _)) = columns.iter().find(|(_, other)| key.is_some() && *other == key) {
            let twice = error!("duplicate-column", name = cell.content.text()).at(&cell.span);
            report.push(twice.with_related(&first.span, message!("first-here")));
            key = None;
        } else if key.is_none() && !cell.content.text().starts_with(IGNORED) {
            report.push(unknown_column(game, catalog, cell, body));
        }
        columns.push((cell, key));
    }
    let is_header =
        |row: &[Cell]| row.iter().map(|cell| cell.content.text()).eq(header.iter().map(|cell| cell.content.text()));
    let mut headless = Vec::new();
    let mut tables = Vec::new();
    for row in body.iter().filter(|row| !is_header(row)) {
        let mut pairs = Vec::new();
        for cell in row {
            match columns.binary_search_by_key(&cell.column, |(heading, _)| heading.column).map(|at| columns[at].1) {
                Ok(Some(key)) => {
                    let node = report.take(read_cell(game, meaning(&catalog.fields, key), cell));
                    // The cell already has its error: keep its text, so that it is not reported as missing too.
                    let node = node.unwrap_or_else(|| Node::new(Kind::Text(cell.content.text()), &cell.span));
                    pairs.push((Key::new(key.into(), &cell.span), node));
                }
                Err(_) if !headless.contains(&cell.column) => {
                    headless.push(cell.column);
                    report.push(error!("headless-cell", value = cell.content.text()).at(&cell.span));
                }
                _ => {}
            }
        }
        tables.extend((!pairs.is_empty()).then(|| Node::new(Kind::Table(pairs), &row[0].span)));
    }
    let last_name = tables.last().and_then(|table| table.get("name")).filter(|_| tables.len() > 1);
    if let Some(name) = last_name
        .filter(|name| name.text().is_ok_and(|name| TOTALS.contains(&fold(&name).trim_end_matches([' ', ':']))))
    {
        report.push(warning!("total-row").at(&name.span));
    }
    if tables.is_empty() {
        report.push(warning!("no-rows").at(&header[0].span));
    }
    let mut keys: Vec<String> = columns.iter().filter_map(|(_, key)| key.map(String::from)).collect();
    keys.sort_by_key(|key| {
        (catalog.fields.position(key).unwrap_or(usize::MAX), Entry::KEYS.iter().position(|own| own[0] == key))
    });
    Rows { keys, tables, header: Some(header[0].span.clone()) }
}

/// A warning, or an error when the heading looks like a misspelt field and its column has values.
fn unknown_column(game: &Game, catalog: &Catalog, heading: &Cell, body: &[Vec<Cell>]) -> Diagnostic {
    let name = heading.content.text();
    if catalog.derived.iter().any(|(key, derived)| same(key, &name) || same(&derived.look.label, &name)) {
        return warning!("computed-column", name = name).at(&heading.span);
    }
    let is_used = body.iter().any(|row| row.binary_search_by_key(&heading.column, |cell| cell.column).is_ok());
    let own = Entry::KEYS.iter().skip(1).filter_map(|spellings| Some(game.locale.key(spellings[0], spellings.last()?)));
    let near = crate::text::closest(&name, headings(game, catalog).chain(catalog.fields.keys()).chain(own));
    error!("unknown-heading", name = &name)
        .with_severity(if is_used && near.is_some() { Severity::Error } else { Severity::Warning })
        .at(&heading.span)
        .suggest(&name, near.into_iter().chain(headings(game, catalog).filter(|_| near.is_none())))
        .with_note(&message!("column-of-notes", name = &name))
}
