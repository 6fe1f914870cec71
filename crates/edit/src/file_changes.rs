//! One value changed in a file that stands alone, as a pack or the project's settings do.

use massicot_engine::diag::Report;
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::load;
use massicot_engine::tree::Node;

use crate::Step;
use crate::rule_changes::changed;
use crate::toml_document::Document;
use crate::toml_rewrite::{Reading, rewrite};

/// The bytes of `file` once it has `value` at `path`, or nothing there. `conform` spells its keys as `path` does.
pub fn with_value(
    file: &FileContents,
    conform: impl Fn(&Node) -> Node,
    (path, value): (&[Step], Option<Node>),
    report: &mut Report,
) -> Option<Vec<u8>> {
    let mut document = Document::open(&file.location, &file.bytes, report)?;
    let written = load::document(&report.take(as_source(file.location.clone(), &file.bytes))?, report)?;
    let conformed = conform(&written);
    let new = changed(Some(&conformed), path, value).unwrap_or_default();
    rewrite(&mut document.toml.as_table_mut().into(), Reading { written: &written, conformed: &conformed }, &new, true);
    Some(document.bytes())
}
