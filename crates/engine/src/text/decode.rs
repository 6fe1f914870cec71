//! Bytes into text, however the file was saved, and back.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The commonest accents of French in each of the old encodings. The other reads them as letters that French hardly uses.
const WINDOWS_ACCENTS: &[u8] = b"\xe9\xe8\xea\xe0\xe7";
const MAC_ACCENTS: &[u8] = b"\x8e\x8f\x90\x88\x8d";

/// Decodes UTF-8, UTF-16, Windows-1252 or Mac Roman, composes accents and ends lines with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = encoding_of(bytes);
    if !encoding.is_single_byte() {
        return tidy(&encoding.decode_with_bom_removal(bytes).0);
    }
    // A line added by another program must not garble all the others.
    let line = |line| as_unicode(line).map_or_else(|| encoding.decode_without_bom_handling(line).0, Cow::from);
    tidy(&lines(bytes).map(line).collect::<String>())
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| b"\r\n".contains(byte))
}

/// A line of UTF-8. An old encoding's `É»` is valid too, but spells none of the letters and signs that French has.
fn as_unicode(line: &[u8]) -> Option<&str> {
    let is_usual = |letter| matches!(letter, '\u{a0}'..='ſ' | '\u{2000}'..='\u{27ff}');
    str::from_utf8(line).ok().filter(|line| line.contains(is_usual))
}

/// Composes accents and ends lines with `\n`.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_nfc(&text) { text } else { text.nfc().collect() }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=255, 0, _, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, 0, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let old = || lines(bytes).filter(|line| as_unicode(line).is_none()).flatten();
            let count = |accents: &[u8]| old().filter(|byte| accents.contains(byte)).count();
            if count(MAC_ACCENTS) > count(WINDOWS_ACCENTS) { MACINTOSH } else { WINDOWS_1252 }
        }
    }
}

/// Saves `text` as `model` was saved, and each line that they share as its very bytes.
///
/// Text that an old encoding cannot hold turns the file into UTF-8.
pub fn encode_like(text: &str, model: &[u8]) -> Vec<u8> {
    let encoding = encoding_of(model);
    let raw = encoding.decode_with_bom_removal(model).0;
    let ending = ["\r\n", "\r"].into_iter().find(|ending| raw.contains(ending)).unwrap_or("\n");
    let mut kept: HashMap<String, VecDeque<&str>> = HashMap::new();
    for line in raw.split_inclusive(if ending == "\r" { '\r' } else { '\n' }) {
        kept.entry(tidy(line)).or_default().push_back(line);
    }
    let mut whole = String::from(if Encoding::for_bom(model).is_some() { "\u{feff}" } else { "" });
    for line in text.split_inclusive('\n') {
        match kept.get_mut(line).and_then(VecDeque::pop_front) {
            Some(same) => whole.push_str(same),
            None => whole.push_str(&line.replace('\n', ending)),
        }
    }
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return whole.encode_utf16().flat_map(order).collect();
    }
    match encoding.encode(&whole) {
        (bytes, _, false) => bytes.into_owned(),
        _ => whole.into_bytes(),
    }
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

    #[test]
    fn a_mac_export_and_a_line_added_in_another_encoding_keep_their_accents() {
        assert_eq!(decode(b"\x83p\x8ee \x88 c\xcfur\r"), "Épée à cœur\n");
        assert_eq!(
            decode(&["Épée\n".as_bytes(), b"Fl\xe8che\nAGILIT\xc9\xa0!\n"].concat()),
            "Épée\nFlèche\nAGILITÉ\u{a0}!\n"
        );
    }
}
