//! Source files, and places in them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::Encoding;

/// Where a file or a folder lies: on the disk, or inside the binary.
#[derive(Clone, Debug, Default)]
pub struct Location {
    pub path: PathBuf,
    pub embedded: bool,
    /// The folder that messages leave out of its path. It has no part in comparisons.
    shown_from: Option<Arc<Path>>,
    /// The `encoding` setting of the project that reads it. It has no part in comparisons either.
    pub declared_encoding: Option<&'static Encoding>,
}

impl Location {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    pub fn embedded(path: impl Into<PathBuf>) -> Self {
        Self { embedded: true, ..Self::on_disk(path) }
    }

    pub fn shown_from(self, folder: Arc<Path>) -> Self {
        Self { shown_from: Some(folder), ..self }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.with_path(self.path.join(name))
    }

    /// Names to try for a new file in this folder: `stem.extension`, then `stem-2.extension` and so on.
    pub fn numbered(&self, stem: &str, extension: &str) -> impl Iterator<Item = Self> {
        let numbers = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
        numbers.map(move |number| self.join(format!("{stem}{number}.{extension}")))
    }

    /// The folder that holds it.
    pub fn parent(&self) -> Self {
        self.with_path(self.path.parent().unwrap_or(Path::new("")).into())
    }

    fn with_path(&self, path: PathBuf) -> Self {
        Self { path, shown_from: self.shown_from.clone(), ..*self }
    }

    fn identity(&self) -> (&Path, bool) {
        (&self.path, self.embedded)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The file's name without its extension.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Location {}

impl Hash for Location {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The name that messages give: short where the file is under the working folder.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.embedded {
            return write!(f, "<massicot>/{}", self.path.display());
        }
        let short = self.shown_from.as_ref().and_then(|folder| self.path.strip_prefix(folder).ok());
        write!(f, "{}", short.unwrap_or(&self.path).display())
    }
}

/// A decoded text file.
#[derive(Debug, Default)]
pub struct Source {
    pub location: Location,
    pub text: String,
    /// Where each line starts, found when a message first needs it.
    line_starts: OnceLock<Vec<usize>>,
    /// For a spreadsheet, where each cell starts in the text that stands for it.
    cells: Vec<(usize, CellAddress)>,
    pub worksheet: Option<String>,
    /// `None` for a text that was not read from bytes.
    pub decoding: Option<Decoding>,
}

/// How a file's bytes became its text.
#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    pub encoding: &'static Encoding,
    /// Where, in the text, the first bytes stand that are in another encoding than the rest.
    pub foreign_at: Option<usize>,
}

/// A cell of a spreadsheet, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CellAddress {
    pub row: u32,
    pub column: u32,
}

/// `E3`
impl fmt::Display for CellAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = std::iter::successors(Some(self.column), |column| (column / 26).checked_sub(1));
        let letters: Vec<char> = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect();
        write!(f, "{}{}", letters.iter().rev().collect::<String>(), u64::from(self.row) + 1)
    }
}

impl Source {
    pub fn new(location: Location, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { location, text: text.into(), ..Self::default() })
    }

    pub fn decoded(location: Location, text: String, decoding: Decoding) -> Arc<Self> {
        Arc::new(Self { location, text, decoding: Some(decoding), ..Self::default() })
    }

    pub fn of_cells(
        location: Location,
        text: String,
        worksheet: Option<&str>,
        cells: Vec<(usize, CellAddress)>,
    ) -> Arc<Self> {
        Arc::new(Self { location, text, cells, worksheet: worksheet.map(String::from), ..Self::default() })
    }
}

/// A run of bytes in a source. The default one points nowhere.
#[derive(Clone, Default)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        let text = &source.text;
        let start = text.floor_char_boundary(range.start);
        Self { source: source.clone(), range: start..text.ceil_char_boundary(range.end).max(start) }
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    pub fn is_nowhere(&self) -> bool {
        self.source.location.path.as_os_str().is_empty()
    }

    /// The cell in which it starts, if its source is a spreadsheet.
    pub fn cell(&self) -> Option<CellAddress> {
        let cells = &self.source.cells;
        cells[..cells.partition_point(|(start, _)| *start <= self.range.start)].last().map(|(_, cell)| *cell)
    }

    /// The line and the column of its first character, both from 1.
    pub fn line_and_column(&self) -> (usize, usize) {
        let text = &self.source.text;
        let starts = self
            .source
            .line_starts
            .get_or_init(|| [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect());
        let line = starts.partition_point(|start| *start <= self.range.start);
        (line, text[starts[line - 1]..self.range.start].chars().count() + 1)
    }

    /// The place of `range` in `value`, the string that this span quotes. Where escapes make the
    /// two differ, the nearest that can be told.
    pub fn narrow(&self, value: &str, range: Range<usize>) -> Self {
        let part = value.get(range.clone()).unwrap_or_default();
        let verbatim = self.text().find(value).map(|at| at + range.start);
        match verbatim.or_else(|| self.text().find(part)) {
            Some(at) => Self::new(&self.source, self.range.start + at..self.range.start + at + part.len()),
            None => self.clone(),
        }
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range && self.source.location == other.source.location
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{:?}", self.source.location, self.range)
    }
}

/// A value, with the place where it was written.
#[derive(Clone, Debug, Default)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Spanned<T> {
    pub fn new(value: T, span: &Span) -> Self {
        Self { value, span: span.clone() }
    }

    /// A value that no file holds, such as an argument of a command.
    pub fn unplaced(value: T) -> Self {
        Self { value, span: Span::default() }
    }
}

impl Spanned<String> {
    /// All the text of a file.
    pub fn whole(source: &Arc<Source>) -> Self {
        Self { value: source.text.clone(), span: Span::new(source, 0..source.text.len()) }
    }
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
