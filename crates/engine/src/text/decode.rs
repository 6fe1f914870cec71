//! Bytes into text, and back into the encoding and the line ends of the file that they came from.

use std::collections::{HashMap, VecDeque};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::{UnicodeNormalization, is_nfc};

pub struct Decoded {
    /// With composed accents, and `\n` at the end of its lines.
    pub text: String,
    pub encoding: &'static Encoding,
    /// Some bytes mean nothing in that encoding, and became U+FFFD.
    pub has_errors: bool,
}

/// `declared` is the project's `encoding` setting, which overrules the guess for what is not UTF-8.
pub fn decode(bytes: &[u8], declared: Option<&'static Encoding>) -> Decoded {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A few accents fit many encodings: the hint makes Western Europe's win a tie.
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    };
    let is_utf8 = str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0'));
    let (text, encoding, has_errors) = if is_utf8 { UTF_8 } else { declared.unwrap_or_else(guess) }.decode(bytes);
    Decoded { text: tidy(&text), encoding, has_errors }
}

/// Composes accents and ends lines with `\n`.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_nfc(&text) { text } else { text.nfc().collect() }
}

/// Saves `text` as `model` was saved in `encoding`, and each line that they share as its very bytes.
///
/// Text that an old encoding cannot hold turns the file into UTF-8.
pub fn encode_like(text: &str, model: &[u8], encoding: &'static Encoding) -> Vec<u8> {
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
