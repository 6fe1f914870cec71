//! One bad entry stops only itself: its card or its passage is left out, with a message, and the others print.

use std::ops::Range;

use massicot_engine::diag::{Report, Span, warning};
use massicot_engine::formula::Handle;
use massicot_engine::rules::Subject;

use super::Viewer;

/// What came of viewing one part of a document on its own.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    report: Report,
    /// Its entry has an error, which loading the game reported.
    is_faulty: bool,
    /// The numbers of the origins of its texts.
    pub origins: Range<usize>,
}

impl Viewer<'_> {
    /// Runs `view` for an entry, and keeps its faults apart from the document's.
    pub(super) fn view_apart<T>(&self, subject: &Subject, view: impl FnOnce() -> T) -> (T, Findings) {
        let (of_document, first) = (self.report.take(), self.origins.borrow().len());
        let viewed = view();
        let is_faulty =
            matches!(subject.handle, Handle::Entry { entry, .. } if subject.catalog.faulty.contains(&entry));
        (
            viewed,
            Findings {
                report: self.report.replace(of_document),
                is_faulty,
                origins: first..self.origins.borrow().len(),
            },
        )
    }

    /// Reports what was found in a part that the document wants, and tells whether it can be printed.
    pub fn admit(&self, name: &str, span: &Span, findings: &Findings) -> bool {
        let is_printed = !findings.is_faulty && !findings.report.has_errors();
        if !findings.is_faulty {
            self.report.borrow_mut().append_non_fatal(findings.report.clone());
        }
        if !is_printed {
            self.say(warning!("entry-left-out", name = name).at(span));
            self.forget(findings.origins.clone());
        }
        is_printed
    }

    /// The view of an entry that a text prints, unless it has a fault.
    pub(super) fn unless_faulty<T>(&self, subject: &Subject, view: impl FnOnce() -> T) -> Option<T> {
        let (viewed, findings) = self.view_apart(subject, view);
        self.admit(&subject.entry.name, subject.span(), &findings).then_some(viewed)
    }

    /// Empties the texts of a part that is not printed, so that none is searched for characters that the fonts lack.
    pub fn forget(&self, origins: Range<usize>) {
        self.origins.borrow_mut()[origins].iter_mut().for_each(|origin| origin.text.clear());
    }
}
