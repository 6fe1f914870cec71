//! What every data file has in common: its syntax and its format version.

use std::sync::Arc;

use encoding_rs::Encoding;

use crate::diag::{Diagnostic, Location, Report, Source, error};
use crate::files::{Files, encoding_remark};
use crate::model::{FORMAT, Settings};
use crate::tree::{Grammar, Node, parse_toml};

/// As [`document`], for a file whose faults are reported elsewhere.
pub fn document_if_readable(files: &Files, file: &Location) -> Option<Node> {
    document(&files.source(file).ok()?, &mut Report::default())
}

/// The tree of a TOML file, unless a later Massicot wrote it.
pub fn document(source: &Arc<Source>, report: &mut Report) -> Option<Node> {
    report.push_all(encoding_remark(source));
    let node = parse_toml(source, report);
    let Some(written) = node.get("format") else { return Some(node) };
    let version = report.take(written.integer())?;
    if !(1..=FORMAT).contains(&version) {
        report.push(
            error!("unknown-format", version = version.to_string(), latest = FORMAT.to_string()).at(&written.span),
        );
        return None;
    }
    Some(node)
}

/// The project's `massicot.toml`, which is optional.
pub fn settings(files: &Files, report: &mut Report) -> Option<Settings> {
    let file = files.in_project(Files::SETTINGS);
    if !files.is_file(&file) {
        return Some(Settings::default());
    }
    report.if_clean(|report| {
        let source = report.take(files.source(&file))?;
        Grammar::default().read(&document(&source, report)?, report)
    })
}

/// The encoding that the settings name, if they name one.
pub fn declared_encoding(settings: &Settings) -> Result<Option<&'static Encoding>, Diagnostic> {
    let Some(name) = &settings.encoding else { return Ok(None) };
    let label = if name.to_lowercase().replace([' ', '-', '_'], "") == "macroman" { "macintosh" } else { name };
    let unknown = || error!("unknown-encoding", name = &name.value).at(&name.span);
    Encoding::for_label_no_replacement(label.as_bytes()).map(Some).ok_or_else(unknown)
}
