//! What every data file has in common: its syntax and its format version.

use std::sync::Arc;

use crate::diag::{Diagnostic, Report, Source, error, message};
use crate::files::Files;
use crate::model::{FORMAT, Settings};
use crate::text::same;
use crate::tree::{Grammar, Key, Node, parse_toml};

/// The tree of a TOML file, unless a later Massicot wrote it.
pub fn document(source: &Arc<Source>, report: &mut Report) -> Option<Node> {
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
        Grammar::new().read(&document(&source, report)?, report)
    })
}

/// The first spelling of the reserved key that `key` spells, among `keys`.
pub fn reserved(keys: &[&[&'static str]], key: &str) -> Option<&'static str> {
    keys.iter().find(|spellings| spellings.iter().any(|spelling| same(spelling, key))).map(|spellings| spellings[0])
}

/// Finds the keys that stand twice in a table, under two spellings.
#[derive(Default)]
pub(super) struct Seen<'a>(Vec<(&'a str, &'a Key)>);

impl<'a> Seen<'a> {
    pub fn once(&mut self, meaning: &'a str, key: &'a Key) -> Result<(), Diagnostic> {
        if let Some((_, first)) = self.0.iter().find(|(seen, _)| *seen == meaning) {
            let twice = error!("duplicate-key", key = &key.value).at(&key.span);
            return Err(twice.with_related(&first.span, message!("first-here")));
        }
        self.0.push((meaning, key));
        Ok(())
    }
}
