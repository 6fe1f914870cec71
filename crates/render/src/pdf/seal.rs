//! A digest that a sheet carries of itself, by which any later change shows, wherever the file has been.

use sha2::{Digest, Sha256};

use super::sheet_record::{open_bounded, read_record};

const MARK: &[u8] = b"%Massicot ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seal {
    Intact,
    /// A sheet of Massicot's that something else has saved since.
    Broken,
    Absent,
}

/// Adds the digest as a comment before the file's last lines, where it moves no object.
pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    let comment = comment(&bytes);
    let at = rfind(&bytes, b"startxref").unwrap_or(bytes.len());
    bytes.splice(at..at, comment);
    bytes
}

pub fn seal_of(bytes: &[u8]) -> Seal {
    let Some(at) = rfind(bytes, MARK) else {
        let is_sheet = massicot_edit::is_pdf(bytes)
            && matches!(open_bounded(bytes).and_then(|pdf| read_record(&pdf)), Ok(Some(_)));
        return if is_sheet { Seal::Broken } else { Seal::Absent };
    };
    let end = (at + comment(&[]).len()).min(bytes.len());
    if comment(&[&bytes[..at], &bytes[end..]].concat()) == bytes[at..end] { Seal::Intact } else { Seal::Broken }
}

fn comment(bytes: &[u8]) -> Vec<u8> {
    let digits: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    [MARK, digits.as_bytes(), b"\n"].concat()
}

fn rfind(bytes: &[u8], word: &[u8]) -> Option<usize> {
    bytes.windows(word.len()).rposition(|found| found == word)
}
