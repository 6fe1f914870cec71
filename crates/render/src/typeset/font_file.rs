//! Reads the faces of one font file: a damaged file is refused, and a wrong cap height corrected.

use massicot_engine::diag::{Diagnostic, Location, error};
use ttf_parser::{Face, RawFace, Tag};
use typst::foundations::Bytes;
use typst::text::Font;

/// Capitals with flat tops. Display fonts let one of them soar, so the median counts.
const FLAT_CAPITALS: [char; 3] = ['H', 'E', 'T'];
/// By how much a declared cap height may differ from the measured one, which serifs exceed a little.
const TOLERANCE: f64 = 0.05;
/// In ems, for a font of symbols: lines that hold one keep the spacing of their neighbours.
const WITHOUT_CAPITALS: f64 = 0.64;

/// Where Typst reads a cap height, as a table and an offset in it: `sCapHeight`, or in older fonts an ascender.
const CAP_HEIGHT: (&[u8; 4], usize) = (b"OS/2", 88);
const TYPOGRAPHIC_ASCENDER: (&[u8; 4], usize) = (b"OS/2", 68);
const ASCENDER: (&[u8; 4], usize) = (b"hhea", 4);

pub(super) fn faces(file: &Location, mut bytes: Vec<u8>) -> Result<Vec<Font>, Diagnostic> {
    let path = file.to_string();
    if bytes.starts_with(b"wOF") {
        return Err(error!("font-woff", path = path));
    }
    let count = ttf_parser::fonts_in_collection(&bytes).unwrap_or(1);
    for index in 0..count {
        let Ok(raw) = RawFace::parse(&bytes, index) else { return Err(error!("font-unreadable", path = path)) };
        if is_truncated(&raw) {
            return Err(error!("font-truncated", path = path));
        }
        if let Some((at, height)) = Face::parse(&bytes, index).ok().and_then(|face| cap_height_correction(&face)) {
            bytes[at..at + 2].copy_from_slice(&height.to_be_bytes());
        }
    }
    let faces: Vec<Font> = Font::iter(Bytes::new(bytes)).collect();
    if faces.is_empty() { Err(error!("font-unreadable", path = path)) } else { Ok(faces) }
}

/// A table that the file ends in is ignored when it is read, even that of the outlines. A signature draws nothing.
fn is_truncated(raw: &RawFace) -> bool {
    let mut tables = raw.table_records.into_iter().filter(|table| table.tag != Tag::from_bytes(b"DSIG"));
    tables.any(|table| u64::from(table.offset) + u64::from(table.length) > raw.data.len() as u64)
}

/// Where in the file to write the real cap height, if it declares another. Templates space their lines by it.
fn cap_height_correction(face: &Face) -> Option<(usize, i16)> {
    let top = |letter| Some(face.glyph_bounding_box(face.glyph_index(letter)?)?.y_max);
    let mut tops: Vec<i16> = FLAT_CAPITALS.into_iter().filter_map(top).filter(|top| *top > 0).collect();
    tops.sort_unstable();
    let real = tops.get(tops.len() / 2).copied().unwrap_or((f64::from(face.units_per_em()) * WITHOUT_CAPITALS) as i16);
    let (declared, (tag, offset)) = match (face.capital_height(), face.typographic_ascender()) {
        (Some(height), _) => (height, CAP_HEIGHT),
        (None, Some(height)) => (height, TYPOGRAPHIC_ASCENDER),
        (None, None) => (face.ascender(), ASCENDER),
    };
    let table = face.raw_face().table_records.into_iter().find(|table| table.tag == Tag::from_bytes(tag))?;
    let is_wrong = f64::from(declared.abs_diff(real)) > f64::from(real) * TOLERANCE;
    (is_wrong && offset + 2 <= table.length as usize).then_some((table.offset as usize + offset, real))
}
