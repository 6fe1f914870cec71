//! The diagnostics of a run.

use std::collections::HashSet;

use super::{Diagnostic, Severity};

/// The code of the errors after which nothing else on their line can be trusted.
const SYNTAX: &str = "toml-syntax";

/// Errors and warnings, in the order in which they were found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    found: Vec<Diagnostic>,
    errors: usize,
}

impl Report {
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        self.errors += usize::from(diagnostic.severity() == Severity::Error);
        self.found.push(diagnostic);
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.errors += other.errors;
        self.found.extend(other.found);
    }

    /// The value of `result`; its error joins the report.
    pub(crate) fn take<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.push(diagnostic)).ok()
    }

    /// Runs `step`, and keeps its result only if it reported no error.
    pub(crate) fn if_clean<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.errors;
        step(self).filter(|_| self.errors == before)
    }

    pub(crate) fn without_warnings(mut self) -> Self {
        self.found.retain(|found| found.severity() == Severity::Error);
        self
    }

    /// Whether the input is wrong.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// What there is to say: each thing once, by file and line.
    pub fn diagnostics(&self) -> Vec<&Diagnostic> {
        let line = |found: &Diagnostic| {
            found.0.span.as_ref().map(|span| (span.source.location.clone(), span.line_and_column().0))
        };
        let garbled: HashSet<_> = self.found.iter().filter(|found| found.code() == SYNTAX).filter_map(line).collect();
        let is_echo = |found: &Diagnostic| {
            !garbled.is_empty() && found.code() != SYNTAX && line(found).is_some_and(|at| garbled.contains(&at))
        };
        let place =
            |found: &Diagnostic| found.0.span.as_ref().map(|span| (span.source.location.clone(), span.range.start));
        let mut said = HashSet::new();
        let mut kept: Vec<_> = self
            .found
            .iter()
            .filter(|found| !is_echo(found) && said.insert((place(found), &found.0.message.en)))
            .collect();
        kept.sort_by_cached_key(|found| place(found));
        kept
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut report = Self::default();
        report.push(diagnostic);
        report
    }
}
