//! The cells of one worksheet. They are also written out as text, so that a diagnostic can point at one.

use std::ops::Range;

use crate::diag::{CellAddress, Diagnostic, Location, Source, Span, error};
use crate::number::Number;
use crate::text::tidy;

pub(super) const MOST_CELLS: u64 = 2_000_000;
pub(super) const MOST_MEGABYTES: u64 = 200;

/// What spreadsheets show for a formula that failed, in English and in French.
const FAILURES: [&str; 12] = [
    "#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#VALEUR!", "#NAME?", "#NOM?", "#NUM!", "#NOMBRE!", "#NULL!", "#NUL!",
    "#SPILL!",
];

pub struct Worksheet {
    pub name: Option<String>,
    /// Without the empty rows and the empty cells.
    pub rows: Vec<Vec<Cell>>,
}

pub struct Cell {
    pub column: u32,
    pub content: Content,
    pub span: Span,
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

    /// To the fifteen digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
    pub(super) fn float(value: f64) -> Self {
        let digits = format!("{value:.14e}").parse().unwrap_or(value).to_string();
        Number::parse(&digits).map_or(Self::Text(digits), Self::Number)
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

fn is_failure(text: &str) -> bool {
    let is_code = |code: &str| code.len() == 3 && code.bytes().all(|digit| digit.is_ascii_digit());
    FAILURES.contains(&text)
        || text.strip_prefix("Err").is_some_and(|rest| is_code(rest.trim_start_matches([' ', ':'])))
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
pub(super) struct WorksheetBuilder(Vec<(CellAddress, Content)>);

impl WorksheetBuilder {
    pub fn add(&mut self, at: CellAddress, content: Content, limit: &mut SizeLimit) -> Result<(), Diagnostic> {
        let length = content.text().len();
        if length > 0 {
            limit.spend(1, length as u64)?;
            self.0.push((at, content));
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
        self.0.sort_by_key(|(at, _)| *at);
        limit.spend(0, self.0.last().map_or(0, |(at, _)| at.row.into()))?;
        let (mut text, mut previous) = (String::new(), None::<CellAddress>);
        let mut ranges: Vec<Range<usize>> = Vec::with_capacity(self.0.len());
        for (at, content) in &self.0 {
            match previous.replace(*at).map(|previous| previous.row) {
                Some(row) if row == at.row => text.push_str(" | "),
                row => text.push_str(&"\n".repeat((at.row - row.unwrap_or(0)) as usize)),
            }
            let start = text.len();
            text.push_str(&content.text().replace('\n', "↵"));
            ranges.push(start..text.len());
        }
        let starts = ranges.iter().zip(&self.0).map(|(range, (at, _))| (range.start, *at)).collect();
        let source = Source::of_cells(file.clone(), text, name, starts);
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        let mut row = None;
        for ((at, content), range) in self.0.into_iter().zip(ranges) {
            let cell = Cell { column: at.column, content, span: Span::new(&source, range) };
            match rows.last_mut().filter(|_| row == Some(at.row)) {
                Some(cells) => cells.push(cell),
                None => rows.push(vec![cell]),
            }
            row = Some(at.row);
        }
        Ok(Worksheet { name: name.map(String::from), rows })
    }
}
