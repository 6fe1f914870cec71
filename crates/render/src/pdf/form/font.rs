//! The fonts in which a reader writes what is typed: the template's own, cut down to the Latin alphabets.

use std::ops::RangeInclusive;

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, RawFace, Tag};
use typst::text::Font;
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;

use crate::typeset::FieldStyle;

const LATIN: [RangeInclusive<char>; 9] = [
    ' '..='~',
    '\u{a0}'..='\u{17f}',
    '\u{1a0}'..='\u{1b0}',
    '\u{218}'..='\u{21b}',
    '\u{1e9e}'..='\u{1ef9}',
    '\u{2010}'..='\u{203a}',
    '€'..='€',
    '−'..='−',
    '♠'..='♦',
];
/// Readers centre a line between its ascent and its descent: this much above the capitals and below the baseline, in thousandths.
const MARGIN: i64 = 270;
/// The most pairs in one block of a CMap.
const BLOCK: usize = 100;

#[derive(Default)]
pub(super) struct Fonts {
    pub resources: Dictionary,
    embedded: Vec<Font>,
}

impl Fonts {
    /// The name of a field's font among the form's resources, where it is added if it is new.
    pub fn name_of(&mut self, pdf: &mut Document, style: &FieldStyle) -> lopdf::Result<String> {
        let known = self.embedded.iter().position(|font| *font == style.font);
        let name = format!("F{}", known.unwrap_or(self.embedded.len()));
        if known.is_none() {
            let font = embed(pdf, style).ok_or_else(|| std::io::Error::other(style.font.info().family.clone()))?;
            self.resources.set(name.clone(), font);
            self.embedded.push(style.font.clone());
        }
        Ok(name)
    }
}

/// Each character with its glyph, and no glyph twice: readers find a glyph by reading this backwards.
fn repertoire(face: &Face, digits: &[u16]) -> (Vec<(char, u16)>, GlyphRemapper) {
    let mut remapper = GlyphRemapper::new();
    let mut glyphs = Vec::new();
    for letter in LATIN.into_iter().flatten() {
        let lining = letter.to_digit(10).filter(|_| digits.len() == 10).map(|digit| digits[digit as usize]);
        let glyph = lining.or_else(|| Some(face.glyph_index(letter)?.0));
        if let Some(glyph) = glyph.filter(|glyph| remapper.get(*glyph).is_none()) {
            remapper.remap(glyph);
            glyphs.push((letter, glyph));
        }
    }
    (glyphs, remapper)
}

/// Adds what the subsetter drops and Acrobat needs to type in a font: the glyph of each character, and the embedding rights.
fn typable(subset: &[u8], face: &Face, glyphs: &[(char, u16)]) -> Option<Vec<u8>> {
    let cmap =
        Cmap::from_mappings(glyphs.iter().zip(1_u16..).map(|((letter, _), glyph)| (*letter, glyph.into()))).ok()?;
    let (subset, mut font) = (RawFace::parse(subset, 0).ok()?, FontBuilder::new());
    let kept = subset.table_records.into_iter().map(|record| (record.tag, &subset));
    for (tag, source) in kept.chain([(Tag::from_bytes(b"OS/2"), face.raw_face())]) {
        if let Some(table) = source.table(tag) {
            font.add_raw(write_fonts::types::Tag::from_u32(tag.0), table);
        }
    }
    Some(font.add_table(&cmap).ok()?.build())
}

fn embed(pdf: &mut Document, style: &FieldStyle) -> Option<ObjectId> {
    let face = Face::parse(style.font.data(), style.font.index()).ok()?;
    let (glyphs, remapper) = repertoire(&face, &style.digits);
    let program = typable(&subsetter::subset(style.font.data(), style.font.index(), &remapper).ok()?, &face, &glyphs)?;
    let scaled = |units: i32| i64::from(units) * 1000 / i64::from(face.units_per_em());
    // Named as a font of its own: a subset's `ABCDEF+` tells a reader that it holds only the letters already drawn.
    let name = format!("{}-Latin", style.font.post_script_name().unwrap_or_default());
    let capitals = scaled(face.capital_height().unwrap_or(face.ascender()).into());
    let bounds = face.global_bounding_box();
    let (subtype, file_key, file) = match face.tables().glyf {
        Some(_) => ("CIDFontType2", "FontFile2", dictionary! { "Length1" => program.len() as i64 }),
        None => ("CIDFontType0", "FontFile3", dictionary! { "Subtype" => "OpenType" }),
    };
    let descriptor = dictionary! {
        "Type" => "FontDescriptor",
        "FontName" => name.as_str(),
        "Flags" => 4,
        "FontBBox" => [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|side| Object::from(scaled(side.into()))).to_vec(),
        "ItalicAngle" => face.italic_angle(),
        "Ascent" => capitals + MARGIN,
        "Descent" => -MARGIN,
        "CapHeight" => capitals,
        "StemV" => 80,
        file_key => pdf.add_object(Stream::new(file, program)),
    };
    let width =
        |(_, glyph): &(char, u16)| scaled(face.glyph_hor_advance(GlyphId(*glyph)).unwrap_or_default().into()).into();
    let (registry, ordering) = (Object::string_literal("Adobe"), Object::string_literal("Identity"));
    let mut descendant = dictionary! {
        "Type" => "Font",
        "Subtype" => subtype,
        "BaseFont" => name.as_str(),
        "CIDSystemInfo" => dictionary! { "Registry" => registry, "Ordering" => ordering, "Supplement" => 0 },
        "FontDescriptor" => pdf.add_object(descriptor),
        "W" => vec![1.into(), glyphs.iter().map(width).collect::<Vec<Object>>().into()],
    };
    if face.tables().glyf.is_some() {
        descendant.set("CIDToGIDMap", "Identity");
    }
    let font = dictionary! {
        "Type" => "Font",
        "Subtype" => "Type0",
        "BaseFont" => name,
        "Encoding" => "Identity-H",
        "DescendantFonts" => vec![pdf.add_object(descendant).into()],
        "ToUnicode" => pdf.add_object(Stream::new(Dictionary::new(), to_unicode(&glyphs).into())),
    };
    Some(pdf.add_object(font))
}

fn to_unicode(glyphs: &[(char, u16)]) -> String {
    let pair = |(at, (letter, _)): (usize, &(char, u16))| format!("<{:04X}> <{:04X}>\n", at + 1, u32::from(*letter));
    let pairs: Vec<String> = glyphs.iter().enumerate().map(pair).collect();
    let blocks: String = pairs
        .chunks(BLOCK)
        .map(|block| format!("{} beginbfchar\n{}endbfchar\n", block.len(), block.concat()))
        .collect();
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
         /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n\
         1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n{blocks}\
         endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    )
}
