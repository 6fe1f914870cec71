//! Sums up what is left to choose for a character, so that it doesn't scroll a command's result away.

use std::path::Path;

use indexmap::IndexMap;
use massicot_engine::diag::{Diagnostic, Report, Severity, message, warning};

const CODES: [&str; 3] = ["unmade-choice", "too-few-entries", "unspent"];
/// Fewer are shown in full.
const FEWEST: usize = 3;

/// The report, with one warning for each file that has several of this kind.
pub(super) fn summed_up(report: &Report) -> Report {
    let file_of = |found: &Diagnostic| {
        let is_choice = found.severity() == Severity::Warning && CODES.contains(&found.code());
        found.details().span.as_ref().filter(|_| is_choice).map(|span| span.source.location.to_string())
    };
    let (mut summed, mut by_file) = (Report::default(), IndexMap::<String, Vec<Diagnostic>>::new());
    for found in report.diagnostics() {
        match file_of(found) {
            Some(file) => by_file.entry(file).or_default().push(found.clone()),
            None => summed.push(found.clone()),
        }
    }
    for (path, choices) in by_file {
        if choices.len() < FEWEST {
            choices.into_iter().for_each(|choice| summed.push(choice));
            continue;
        }
        let lines = choices.iter().map(|choice| &choice.details().message);
        let listed = lines.fold(warning!("unfinished", path = &path), Diagnostic::with_note);
        // A character that was only printed has no file to check.
        let details = Path::new(&path).is_file().then(|| message!("unfinished-details", path = &path));
        summed.push(details.iter().fold(listed, Diagnostic::with_note));
    }
    summed
}
