//! The comment in which a file that a web sheet saved records what the sheet was issued with.

use std::collections::BTreeMap;
use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Source, Span, error};
use serde::Deserialize;

/// Starts its line, which ends with the record as JSON.
pub const ISSUED_MARK: &str = "# massicot-issued ";

#[derive(Deserialize)]
pub struct WebRecord {
    /// The character's file.
    pub file: String,
    /// What the journal had awarded, by path: the sheet's boxes counted it, and the files don't.
    pub awards: Option<BTreeMap<String, String>>,
    pub identity: Option<crate::SheetIdentity>,
}

/// A saved file without that line, and its record, which may also be the issued file alone.
pub fn split_web_record(saved: &Arc<Source>) -> Result<Option<(String, WebRecord)>, Diagnostic> {
    let text = &saved.text;
    let Some(start) = text.rfind(&format!("\n{ISSUED_MARK}")).map(|at| at + 1) else { return Ok(None) };
    let rest = &text[start + ISSUED_MARK.len()..];
    let (record, below) = rest.split_once('\n').unwrap_or((rest, ""));
    let damaged = |_| error!("issued-record-damaged").at(&Span::new(saved, start..start + ISSUED_MARK.len() - 1));
    let file_alone = |_| serde_json::from_str(record).map(|file| WebRecord { file, awards: None, identity: None });
    let issued = serde_json::from_str(record).or_else(file_alone).map_err(damaged)?;
    Ok(Some((format!("{}\n{below}", text[..start].trim_end()), issued)))
}
