//! Reports what Typst would print without a word: text out of its box, and characters that no font has.

use std::collections::HashMap;

use massicot_documents::view::Origin;
use massicot_engine::diag::{Diagnostic, Message, Report, error, message};

use super::marks::Mark;
use super::{Layout, Typesetter};

/// The overflow that is ignored, in points: justified lines hang their punctuation outside their box.
const TOLERANCE: f64 = 1.5;
const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
/// The most characters of a text that a message quotes.
const EXCERPT: usize = 60;

impl Mark {
    pub fn overflows(&self) -> bool {
        self.excess > TOLERANCE
    }

    /// Where the box's text comes from, if the template says.
    pub fn origin<'a>(&self, origins: &'a [Origin]) -> Option<&'a Origin> {
        origins.get(usize::try_from(self.data["origin"].as_u64()?).ok()?)
    }
}

impl Layout {
    /// Reports every overflow and every missing glyph.
    pub fn verify(&self, origins: &[Origin], report: &mut Report) {
        self.found
            .marks
            .iter()
            .filter(|mark| mark.overflows())
            .for_each(|mark| report.push(self.overflow(mark, origins)));
        self.verify_content(origins, report);
    }

    /// Reports the text that the paper's edge would cut, unless a box has reported its own.
    pub fn verify_edges(&self, origins: &[Origin], report: &mut Report) {
        if !report.has_errors() {
            self.found
                .off_page
                .iter()
                .filter(|mark| mark.overflows())
                .for_each(|mark| report.push(self.overflow(mark, origins)));
        }
    }

    /// Reports the faults that a smaller type would not mend: missing characters and coarse pictures.
    pub fn verify_content(&self, origins: &[Origin], report: &mut Report) {
        self.verify_glyphs(origins, report);
        self.verify_pictures(origins, report);
    }

    fn overflow(&self, mark: &Mark, origins: &[Origin]) -> Diagnostic {
        let (origin, text) = (mark.origin(origins), excerpt(&mark.outside, 0));
        let name = mark.data["name"].as_str().filter(|name| !name.is_empty());
        let excess = (mark.excess / POINTS_PER_MILLIMETRE).ceil().to_string();
        let subject = origin.map(Origin::subject).or(name.map(|name| message!("quoted", text = name)));
        let overflow = match subject {
            Some(subject) => error!("text-overflow", subject = subject, excess = excess, at = in_text(&text)),
            None => error!("text-overflow", subject = message!("quoted", text = text), excess = excess, at = ""),
        };
        // The origin of a whole block has no text of its own.
        let own = origin.filter(|origin| !origin.text.is_empty()).map(|origin| origin.span.clone());
        let found = || self.search.words(&mark.outside).or_else(|| self.search.words(name?));
        overflow.at(&own.or_else(found).or(origin.map(|origin| origin.span.clone())).unwrap_or_default())
    }

    fn verify_glyphs(&self, origins: &[Origin], report: &mut Report) {
        for (character, around) in &self.found.missing {
            let mut holders = origins.iter().filter(|origin| origin.text.contains(*character)).peekable();
            if holders.peek().is_none() {
                let place = self.search.character(*character, around);
                let subject = message!("quoted", text = excerpt(around, around.find(*character).unwrap_or_default()));
                report.push(missing_glyph(*character, subject, "".into()).at(&place.unwrap_or_default()));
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
            let letters = origin.text.chars().filter(|letter| !letter.is_ascii() && !is_invisible(*letter));
            let missing =
                letters.filter(|letter| !*covered.entry(*letter).or_insert_with(|| self.fonts.cover(*letter)));
            let missing: indexmap::IndexSet<char> = missing.collect();
            missing.into_iter().for_each(|character| report.push(missing_glyph_in(character, origin)));
        }
    }
}

/// Spaces, joiners, marks of direction and variation selectors, which shaping handles with no glyph of their own.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}

/// The part of a line of `text` that is around the byte `at`.
fn excerpt(text: &str, at: usize) -> String {
    let (before, after) = text.split_at(at);
    let before: Vec<char> = before.chars().rev().take_while(|letter| *letter != '\n').take(EXCERPT / 2).collect();
    let mut letters = before.into_iter().rev().chain(after.chars().take_while(|letter| *letter != '\n'));
    let shown: String = letters.by_ref().take(EXCERPT).collect();
    format!("{}{}", shown.trim(), if letters.next().is_some() { "…" } else { "" })
}

fn missing_glyph_in(character: char, origin: &Origin) -> Diagnostic {
    let (text, around) =
        (character.to_string(), excerpt(&origin.text, origin.text.find(character).unwrap_or_default()));
    missing_glyph(character, origin.subject(), in_text(&around)).at(&origin.span.narrow(&text, 0..text.len()))
}

fn missing_glyph(character: char, subject: Message, at: Message) -> Diagnostic {
    let code = format!("U+{:04X}", u32::from(character));
    error!("missing-glyph", subject = subject, character = character.to_string(), code = code, at = at)
}

fn in_text(text: &str) -> Message {
    message!("in-text", text = text)
}
