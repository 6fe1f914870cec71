//! The diagnostics of a run.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Diagnostic, Lang, Severity};

/// Whether nothing else on its line, or in its cell, can be trusted after it.
fn garbles(found: &Diagnostic) -> bool {
    found.code() == "toml-syntax" || found.code().starts_with("cell-")
}

/// Errors and warnings, in the order in which they were found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    found: Vec<Diagnostic>,
    errors: usize,
    /// How many of the errors only left out a part of the work.
    non_fatal: usize,
}

// The `massicot` crate exports this type, and these are no part of its stable interface.
#[doc(hidden)]
impl Report {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.errors += usize::from(diagnostic.severity() == Severity::Error);
        self.found.push(diagnostic);
    }

    pub fn push_all(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        diagnostics.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }

    pub fn append(&mut self, other: Self) {
        self.errors += other.errors;
        self.non_fatal += other.non_fatal;
        self.found.extend(other.found);
    }

    /// Adds the faults of a part that was left out, such as one card. They fail the run, and stop no other work.
    pub fn append_non_fatal(&mut self, other: Self) {
        self.append(Self { non_fatal: other.errors, ..other });
    }

    pub fn fatal_count(&self) -> usize {
        self.errors - self.non_fatal
    }

    /// The value of `result`; its error joins the report.
    pub fn take<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.push(diagnostic)).ok()
    }

    /// Runs `step`, and keeps its result only if it reported no fatal error.
    pub fn if_clean<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.fatal_count();
        step(self).filter(|_| self.fatal_count() == before)
    }

    pub fn without_warnings(mut self) -> Self {
        self.found.retain(|found| found.severity() == Severity::Error);
        self
    }

    pub fn error_count(&self) -> usize {
        self.errors
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }
}

impl Report {
    /// Whether the input is wrong.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// What there is to say: each thing once, by file and line.
    pub fn diagnostics(&self) -> Vec<&Diagnostic> {
        let place = |found: &Diagnostic| {
            let span = found.0.span.as_ref()?;
            let file = &span.source.location;
            Some((file.path.clone(), file.embedded, span.source.worksheet.clone(), span.range.start))
        };
        let extent = |found: &Diagnostic| {
            let span = found.0.span.as_ref()?;
            Some((span.source.location.clone(), span.source.worksheet.clone(), span.line_and_column().0, span.cell()))
        };
        let mut shared = HashSet::new();
        let mut kept: Vec<_> = self.found.iter().filter(|found| shared.insert(Arc::as_ptr(&found.0))).collect();
        let garbled: HashSet<_> = kept.iter().copied().filter(|found| garbles(found)).filter_map(extent).collect();
        let is_echo = |found: &Diagnostic| {
            !garbled.is_empty() && !garbles(found) && extent(found).is_some_and(|at| garbled.contains(&at))
        };
        let mut said = HashSet::new();
        kept.retain(|&found| !is_echo(found) && said.insert((place(found), found.message(Lang::En))));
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
