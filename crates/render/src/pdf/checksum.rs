//! A checksum inside each sheet's PDF. It tells a sheet that a player has saved, which must never be overwritten.

use sha2::{Digest, Sha256};

use super::sheet_record::{open_bounded, read_record};

const MARK: &[u8] = b"%Massicot ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checksum {
    Intact,
    /// A sheet of Massicot's that something else has saved since.
    Broken,
    Absent,
}

/// Adds the digest as a comment before the file's last lines, where it moves no object.
pub fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    let comment = comment(&bytes);
    let at = rfind(&bytes, b"startxref").unwrap_or(bytes.len());
    bytes.splice(at..at, comment);
    bytes
}

pub fn checksum_of(bytes: &[u8]) -> Checksum {
    let Some(at) = rfind(bytes, MARK) else {
        let is_sheet = massicot_edit::is_pdf(bytes)
            && matches!(open_bounded(bytes).and_then(|pdf| read_record(&pdf)), Ok(Some(_)));
        return if is_sheet { Checksum::Broken } else { Checksum::Absent };
    };
    let end = (at + comment(&[]).len()).min(bytes.len());
    if comment(&[&bytes[..at], &bytes[end..]].concat()) == bytes[at..end] { Checksum::Intact } else { Checksum::Broken }
}

fn comment(bytes: &[u8]) -> Vec<u8> {
    let digits: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    [MARK, digits.as_bytes(), b"\n"].concat()
}

fn rfind(bytes: &[u8], word: &[u8]) -> Option<usize> {
    bytes.windows(word.len()).rposition(|found| found == word)
}
