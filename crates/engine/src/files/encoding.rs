//! A file's bytes as a source, and what to tell the user when they are not plain Unicode.

use std::sync::Arc;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::diag::{Decoding, Diagnostic, Location, Severity, Source, Span, error, warning};
use crate::text::{Decoded, decode, tidy};

pub(super) fn decoded(location: Location, bytes: &[u8]) -> Arc<Source> {
    let Decoded { text, encoding, has_errors } = decode(bytes, location.declared_encoding);
    let foreign_at = if has_errors {
        text.find(char::REPLACEMENT_CHARACTER)
    } else if encoding.is_single_byte() && is_mostly_utf8(bytes) {
        bytes.utf8_chunks().next().map(|chunk| tidy(&encoding.decode(chunk.valid().as_bytes()).0).len())
    } else {
        None
    };
    Source::decoded(location, text, Decoding { encoding, foreign_at })
}

/// Whether at least half of its accents are valid UTF-8. This only decides a warning, never how the file is read.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let accents = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|letter| !letter.is_ascii());
    accents.count() >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

/// A warning for a file that mixes encodings or may be UTF-16, or else a note for one that is not Unicode.
pub fn encoding_remark(source: &Arc<Source>) -> Option<Diagnostic> {
    let Decoding { encoding, foreign_at } = source.decoding?;
    let (path, name) = (source.location.to_string(), encoding.name());
    let letter_at = |at: usize| Span::new(source, at..at + 1);
    if let Some(at) = foreign_at {
        return Some(warning!("mixed-encodings", path = path, encoding = name).at(&letter_at(at)));
    }
    if let Some(at) = source.text.find('\0') {
        return Some(warning!("null-character", path = path).at(&letter_at(at)));
    }
    let note = match source.location.declared_encoding {
        _ if [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) => return None,
        Some(_) => error!("encoding-declared", path = path, encoding = name),
        None => error!("encoding-guessed", path = path, encoding = name),
    };
    let first_accent = source.text.find(|letter: char| !letter.is_ascii()).unwrap_or_default();
    Some(note.with_severity(Severity::Note).at(&letter_at(first_accent)))
}
