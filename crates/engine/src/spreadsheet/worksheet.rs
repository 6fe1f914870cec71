//! The cells of one worksheet. They are also written out as text, so that a diagnostic can point at one.

use std::collections::BTreeSet;
use std::ops::Range;

use super::failure::is_failure;
use super::number_format::Format;
use crate::diag::{CellAddress, Diagnostic, Location, Source, Span, error};
use crate::locale::Locale;
use crate::number::Number;
use crate::text::tidy;

pub(super) const MOST_CELLS: u64 = 2_000_000;
pub(super) const MOST_MEGABYTES: u64 = 200;

pub struct Worksheet {
    pub name: Option<String>,
    /// Without the empty rows and the empty cells.
    pub rows: Vec<Vec<Cell>>,
    pub is_hidden: bool,
    /// Counted from 0. They are among `rows` all the same.
    pub hidden_rows: BTreeSet<u32>,
}

pub struct Cell {
    pub column: u32,
    pub content: Content,
    pub span: Span,
    format: Option<Format>,
}

impl Cell {
    /// What the spreadsheet shows: a number in its format, such as `+2` or `9 m`.
    pub fn shown(&self, locale: &Locale) -> String {
        match (&self.format, &self.content) {
            (Some(format), _) => format.text(locale),
            (None, Content::Number(number)) => number.to_ascii().replace('.', locale.word("decimal-separator")),
            (None, Content::Bool(truth)) => locale.word(if *truth { "value-yes" } else { "value-no" }).into(),
            (None, content) => content.text(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Content {
    Text(String),
    Number(Number),
    Bool(bool),
    /// A value that the spreadsheet turned into a date, losing what was typed.
    Date(String),
    /// A formula's error, such as `#REF!`.
    Failure(String),
    /// A formula whose result the file doesn't hold.
    Formula(String),
}

impl Content {
    /// Text as a cell holds it, less the apostrophe that keeps a spreadsheet from computing it.
    pub(super) fn typed(text: &str) -> Self {
        let text = tidy(text);
        let text = text.trim();
        match text.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)) {
            Some(rest) => Self::Text(rest.into()),
            None if is_failure(text) => Self::Failure(text.into()),
            None => Self::Text(text.into()),
        }
    }

    pub(super) fn float(value: f64) -> Self {
        Number::from_float(value).map_or_else(|| Self::Text(value.to_string()), Self::Number)
    }

    pub(super) fn percentage(share: f64) -> Self {
        Self::Text(format!("{} %", Self::float(share * 100.0).text()))
    }

    pub fn text(&self) -> String {
        match self {
            Self::Text(text) | Self::Date(text) | Self::Failure(text) | Self::Formula(text) => text.clone(),
            Self::Number(number) => number.to_ascii().replace('.', ","),
            Self::Bool(truth) => if *truth { "oui" } else { "non" }.into(),
        }
    }
}

/// Whether a spreadsheet would take it for a formula, or we would for a failed one.
pub(super) fn needs_apostrophe(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.starts_with(['=', '+', '-', '@', '\t']) || is_failure(bare)
}

/// Counts the cells and bytes read from a file, and fails past the limits.
pub(super) struct SizeLimit<'a> {
    file: &'a Location,
    cells: u64,
    bytes: u64,
}

impl<'a> SizeLimit<'a> {
    pub fn new(file: &'a Location) -> Self {
        Self { file, cells: 0, bytes: 0 }
    }

    /// Fails at once if so many more cells would be too many.
    pub fn verify_room(&self, cells: u64) -> Result<(), Diagnostic> {
        Self { ..*self }.spend(cells, 0)
    }

    pub fn spend(&mut self, cells: u64, bytes: u64) -> Result<(), Diagnostic> {
        (self.cells, self.bytes) = (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        if self.cells > MOST_CELLS {
            return Err(error!(
                "too-many-cells",
                path = self.file.to_string(),
                max = Number::from(MOST_CELLS as usize)
            ));
        }
        if self.bytes > MOST_MEGABYTES << 20 {
            return Err(error!("workbook-too-large", path = self.file.to_string(), max = MOST_MEGABYTES.to_string()));
        }
        Ok(())
    }
}

/// Gathers the cells of a worksheet, in any order.
#[derive(Default)]
pub(super) struct WorksheetBuilder {
    cells: Vec<(CellAddress, Content, Option<Format>)>,
    pub is_hidden: bool,
    pub hidden_rows: BTreeSet<u32>,
}

impl WorksheetBuilder {
    pub fn add(
        &mut self,
        at: CellAddress,
        content: Content,
        format: Option<Format>,
        limit: &mut SizeLimit,
    ) -> Result<(), Diagnostic> {
        let length = content.text().len();
        if length > 0 {
            let shown = if let Some(Format::Shown(text)) = &format { text.len() } else { 0 };
            limit.spend(1, length.max(shown) as u64)?;
            self.cells.push((at, content, format));
        }
        Ok(())
    }

    /// Builds the worksheet. In its text, row N is on line N.
    pub fn finish(
        mut self,
        file: &Location,
        name: Option<&str>,
        limit: &mut SizeLimit,
    ) -> Result<Worksheet, Diagnostic> {
        self.cells.sort_by_key(|(at, ..)| *at);
        limit.spend(0, self.cells.last().map_or(0, |(at, ..)| at.row.into()))?;
        let (mut text, mut previous) = (String::new(), None::<CellAddress>);
        let mut ranges: Vec<Range<usize>> = Vec::with_capacity(self.cells.len());
        for (at, content, _) in &self.cells {
            match previous.replace(*at).map(|previous| previous.row) {
                Some(row) if row == at.row => text.push_str(" | "),
                row => text.push_str(&"\n".repeat((at.row - row.unwrap_or(0)) as usize)),
            }
            let start = text.len();
            text.push_str(&content.text().replace('\n', "↵"));
            ranges.push(start..text.len());
        }
        let starts = ranges.iter().zip(&self.cells).map(|(range, (at, ..))| (range.start, *at)).collect();
        let source = Source::of_cells(file.clone(), text, name, starts);
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        let mut row = None;
        for ((at, content, format), range) in self.cells.into_iter().zip(ranges) {
            let cell = Cell { column: at.column, content, format, span: Span::new(&source, range) };
            match rows.last_mut().filter(|_| row == Some(at.row)) {
                Some(cells) => cells.push(cell),
                None => rows.push(vec![cell]),
            }
            row = Some(at.row);
        }
        Ok(Worksheet { name: name.map(String::from), rows, is_hidden: self.is_hidden, hidden_rows: self.hidden_rows })
    }
}
