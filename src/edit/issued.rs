//! The comment in which a file that a web sheet saved records the file that the sheet was issued with.

use std::sync::Arc;

use crate::diag::{Diagnostic, Source, Span, error};

/// Starts its line, which ends with the issued file as one JSON string.
pub const ISSUED_MARK: &str = "# massicot-issued ";

/// A saved file without that line, and the file that the line records.
pub fn split_issued(saved: &Arc<Source>) -> Result<Option<(String, String)>, Diagnostic> {
    let text = &saved.text;
    let Some(start) = text.rfind(&format!("\n{ISSUED_MARK}")).map(|at| at + 1) else { return Ok(None) };
    let rest = &text[start + ISSUED_MARK.len()..];
    let (record, below) = rest.split_once('\n').unwrap_or((rest, ""));
    let damaged = |_| error!("issued-record-damaged").at(&Span::new(saved, start..start + ISSUED_MARK.len() - 1));
    Ok(Some((format!("{}\n{below}", text[..start].trim_end()), serde_json::from_str(record).map_err(damaged)?)))
}
