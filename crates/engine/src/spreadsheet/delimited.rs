//! CSV and TSV.
//!
//! The `csv` crate skips empty rows and forgives a stray quote, which then swallows the rows that
//! follow. We need empty rows for cell addresses and an error for a stray quote, hence this reader.

use std::borrow::Cow;

use super::worksheet::{Content, SizeLimit, Worksheet, WorksheetBuilder};
use crate::diag::{CellAddress, Diagnostic, Location, error};

const DELIMITERS: [char; 3] = [';', '\t', ','];
/// The header is among the first cells, under a title at most.
const SNIFFED: usize = 2_000;

pub(super) fn read(
    file: &Location,
    text: &str,
    is_heading: &dyn Fn(&str) -> bool,
    limit: &mut SizeLimit,
) -> Result<Worksheet, Diagnostic> {
    // A table copied from a chat ends on a code fence. The one that opens it is passed over as a title.
    let text = text.trim_end().strip_suffix("\n```").unwrap_or(text);
    let (delimiter, text) = declared(text).unwrap_or_else(|| (sniffed(text, is_heading), text));
    let mut cells = WorksheetBuilder::default();
    for (at, field) in Fields::new(text, delimiter) {
        match field {
            Ok(field) => cells.add(at, Content::typed(&field), None, limit)?,
            Err(start) => {
                cells.add(at, Content::Text(start.into()), None, limit)?;
                let read = cells.finish(file, None, limit)?;
                let span = read.rows.last().and_then(|row| row.last()).map(|cell| cell.span.clone());
                return Err(error!("stray-quote").at(&span.unwrap_or_default()));
            }
        }
    }
    cells.finish(file, None, limit)
}

/// Excel's `sep=;` line, which it counts as no row, and the text after it.
fn declared(text: &str) -> Option<(char, &str)> {
    let (line, rest) = text.split_once('\n')?;
    let (word, delimiter) = line.trim_start_matches('"').split_once('=')?;
    word.eq_ignore_ascii_case("sep").then_some((delimiter.chars().next()?, rest))
}

/// The delimiter that gives a row the most headings, or else the first row the most cells.
fn sniffed(text: &str, is_heading: &dyn Fn(&str) -> bool) -> char {
    let merit = |delimiter: &char| {
        let fields = Fields::new(text, *delimiter).take(SNIFFED).map_while(|(at, field)| Some((at, field.ok()?)));
        let fields: Vec<_> = fields.collect();
        let rows = fields.chunk_by(|(left, _), (right, _)| left.row == right.row);
        rows.map(|row| (row.iter().filter(|(_, field)| is_heading(field)).count(), row.len()))
            .find(|(found, _)| *found > 1)
    };
    let has_lone_heading = |delimiter: &char| {
        let mut fields = Fields::new(text, *delimiter).take(SNIFFED).map_while(|(_, field)| field.ok());
        fields.any(|field| is_heading(&field))
    };
    let best = DELIMITERS.into_iter().rev().filter_map(|delimiter| Some((merit(&delimiter)?, delimiter)));
    let best = best.max_by_key(|(merit, _)| *merit).map(|(_, delimiter)| delimiter);
    best.or_else(|| DELIMITERS.into_iter().find(has_lone_heading)).unwrap_or(DELIMITERS[0])
}

/// Each field with its address. The last may be an error: the first line of a field that is badly quoted.
struct Fields<'a> {
    rest: &'a str,
    delimiter: char,
    at: CellAddress,
}

impl<'a> Fields<'a> {
    fn new(text: &'a str, delimiter: char) -> Self {
        Self { rest: text, delimiter, at: CellAddress::default() }
    }

    /// The content of a field whose opening quote is past, and what follows the field.
    fn quoted(&self, text: &'a str) -> Option<(Cow<'a, str>, &'a str)> {
        let mut end = text.find('"')?;
        while text[end + 1..].starts_with('"') {
            end += 2 + text[end + 2..].find('"')?;
        }
        let rest = text[end + 1..].trim_start_matches(' ');
        (rest.is_empty() || rest.starts_with([self.delimiter, '\n']))
            .then(|| (text[..end].replace("\"\"", "\"").into(), rest))
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = (CellAddress, Result<Cow<'a, str>, &'a str>);

    fn next(&mut self) -> Option<Self::Item> {
        let (text, at) = (std::mem::take(&mut self.rest).trim_start_matches(' '), self.at);
        if text.is_empty() {
            return None;
        }
        let (plain, after) = text.split_at(text.find([self.delimiter, '\n']).unwrap_or(text.len()));
        let read = text.strip_prefix('"').map_or(Some((plain.into(), after)), |inside| self.quoted(inside));
        let Some((field, rest)) = read else { return Some((at, Err(plain))) };
        let mut rest = rest.chars();
        self.at = match rest.next() {
            Some('\n') => CellAddress { row: at.row + 1, column: 0 },
            _ => CellAddress { column: at.column + 1, ..at },
        };
        self.rest = rest.as_str();
        Some((at, Ok(field)))
    }
}
