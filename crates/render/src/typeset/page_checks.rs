//! Reports what Typst would print without a word: text out of its box, and characters that no font has.

use std::collections::HashMap;

use massicot_documents::view::Origin;
use massicot_engine::diag::{Diagnostic, Message, Report, error, message};

use super::marks::Mark;
use super::{Layout, Typesetter};

/// The overflow that is ignored, in points: justified lines hang their punctuation outside their box.
const TOLERANCE: f64 = 1.5;
const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;

impl Mark {
    pub fn overflows(&self) -> bool {
        self.excess > TOLERANCE
    }

    /// Where the box's text comes from, if the template says.
    pub fn origin<'a>(&self, origins: &'a [Origin]) -> Option<&'a Origin> {
        origins.get(usize::try_from(self.data["origin"].as_u64()?).ok()?)
    }

    /// The error for its overflow, by entry and field.
    pub fn overflow(&self, origins: &[Origin]) -> Diagnostic {
        let origin = self.origin(origins);
        let named = || message!("quoted", text = self.data["name"].as_str().unwrap_or_default());
        let excess = (self.excess / POINTS_PER_MILLIMETRE).ceil().to_string();
        let overflow = error!("text-overflow", subject = origin.map_or_else(named, Origin::subject), excess = excess);
        origin.into_iter().fold(overflow, |overflow, origin| overflow.at(&origin.span))
    }
}

impl Layout {
    /// Reports every overflow and every missing glyph.
    pub fn verify(&self, origins: &[Origin], report: &mut Report) {
        self.found.marks.iter().filter(|mark| mark.overflows()).for_each(|mark| report.push(mark.overflow(origins)));
        self.verify_content(origins, report);
    }

    /// Reports the faults that a smaller type would not mend: missing characters and coarse pictures.
    pub fn verify_content(&self, origins: &[Origin], report: &mut Report) {
        self.verify_glyphs(origins, report);
        self.verify_pictures(origins, report);
    }

    pub fn verify_glyphs(&self, origins: &[Origin], report: &mut Report) {
        for (character, around) in &self.found.missing {
            let mut holders = origins.iter().filter(|origin| origin.text.contains(*character)).peekable();
            if holders.peek().is_none() {
                report.push(missing_glyph(*character, message!("quoted", text = around)));
            }
            holders.for_each(|origin| report.push(missing_glyph_in(*character, origin)));
        }
    }
}

impl Typesetter {
    /// Reports the characters that no font has. It needs no layout, so `check` calls it too.
    pub fn verify_coverage(&self, origins: &[Origin], report: &mut Report) {
        let mut covered = HashMap::new();
        for origin in origins {
            for character in origin.text.chars().filter(|letter| !letter.is_ascii() && !is_invisible(*letter)) {
                if !*covered.entry(character).or_insert_with(|| self.fonts.cover(character)) {
                    report.push(missing_glyph_in(character, origin));
                }
            }
        }
    }
}

/// Spaces, joiners and variation selectors, which shaping handles with no glyph of their own.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn missing_glyph_in(character: char, origin: &Origin) -> Diagnostic {
    let text = character.to_string();
    missing_glyph(character, origin.subject()).at(&origin.span.narrow(&text, 0..text.len()))
}

fn missing_glyph(character: char, subject: Message) -> Diagnostic {
    error!(
        "missing-glyph",
        subject = subject,
        character = character.to_string(),
        code = format!("U+{:04X}", u32::from(character))
    )
}
