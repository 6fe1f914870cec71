//! Bytes into text, however the file was saved.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Decodes UTF-8, UTF-16 with its mark or Windows-1252, composes accents and ends lines with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_nfc(&text) { text } else { text.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_ordinary_encoding_reads_alike() {
        let utf16: Vec<u8> = "\u{feff}cœur é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["\u{feff}cœur é\r\n".as_bytes(), "cœur e\u{301}\r".as_bytes(), b"c\x9cur \xe9\n", &utf16] {
            assert_eq!(decode(bytes), "cœur é\n");
        }
    }
}
