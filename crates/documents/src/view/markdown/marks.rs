//! The marks inside a line that the parser has no extension for: `==highlight==`, `:icon:`, `^[a note]` and `^block-id`.

use std::ops::Range;

use massicot_engine::diag::warning;
use pulldown_cmark::{LinkType, Tag};
use serde_json::json;

use super::Dialect;
use super::excerpt::{COLON_MASK, Excerpt};
use super::nodes::is_kind;
use super::reader::{Reader, What};

/// How far the end of an icon's name or a note's label is looked for, in bytes.
const LONGEST_NAME: usize = 60;

enum Mark<'a> {
    Open(&'static str),
    Close,
    Icon(&'a str),
    Anchor(&'a str),
    /// The parser only knows the calls of the notes that its own excerpt defines.
    NoteCall(&'a str),
    /// The end of italics that nothing opened.
    Stray,
}

impl<D: Dialect> Reader<'_, D> {
    /// Adds some bytes of `excerpt` that read as they are typed.
    pub fn marked_text(&mut self, excerpt: &Excerpt, run: Range<usize>) {
        let is_address = matches!(self.top().what, What::Markdown(Tag::Link { link_type: LinkType::Autolink, .. }));
        let (text, mut from) = (excerpt.text.as_str(), run.start);
        let mut brackets = 0_usize;
        for (at, sign) in text[run.clone()].match_indices(['=', ':', '\u{1}', '^', '[', ']', '_']) {
            let at = run.start + at;
            if at < from || is_address || text[..at].ends_with('\\') {
                continue;
            }
            let found = self.mark(&text[..at], &text[at..]).filter(|(_, length)| at + length <= run.end);
            let Some((mark, length)) = found.filter(|_| sign != "]" || brackets == 0) else {
                brackets = (brackets + usize::from(sign == "[")).saturating_sub(usize::from(sign == "]"));
                continue;
            };
            if from < at {
                self.words(&text[from..at], excerpt.place(&(from..at)));
            }
            from = at + length;
            let place = excerpt.place(&(at..from));
            match mark {
                Mark::Open(sign) => self.start(What::Mark(sign), place),
                Mark::Close => self.close(true),
                Mark::Icon(name) => self.add([super::pictures::icon(name)]),
                Mark::Anchor(id) => self.add([json!({ "kind": "anchor", "id": id })]),
                Mark::Stray => self.dialect.say(warning!("stray-underscore"), place),
                Mark::NoteCall(label) => self.call_note(label, place),
            }
        }
        if from < run.end {
            self.words(&text[from..run.end], excerpt.place(&(from..run.end)));
        }
    }

    /// The mark that starts `rest`, and its length.
    fn mark<'t>(&self, before: &str, rest: &'t str) -> Option<(Mark<'t>, usize)> {
        let is_in = |sign: &str| matches!(self.top().what, What::Mark(open) if open == sign);
        let follows_word = before.ends_with(char::is_alphanumeric);
        if let Some(after) = rest.strip_prefix("==") {
            if before.ends_with('=') || after.starts_with('=') {
                return None;
            }
            if is_in("==") && !before.ends_with(char::is_whitespace) {
                return Some((Mark::Close, 2));
            }
            let opens = !follows_word && after.starts_with(|next: char| !next.is_whitespace());
            return (opens && !self.is_too_deep()).then_some((Mark::Open("=="), 2));
        }
        if rest.starts_with("^[") {
            return (!self.is_too_deep()).then_some((Mark::Open("^["), 2));
        }
        if let Some(after) = rest.strip_prefix("[^") {
            let label = name(after);
            let is_call = !label.is_empty() && after[label.len()..].starts_with(']');
            return is_call.then_some((Mark::NoteCall(label), label.len() + 3));
        }
        let (sign, word) = (&rest[..1], name(&rest[1..]));
        let after = &rest[1 + word.len()..];
        match sign {
            "_" if self.is_stray(before, &rest[1..]) => Some((Mark::Stray, 1)),
            "]" if is_in("^[") => Some((Mark::Close, 1)),
            ":" | COLON_MASK
                if after.starts_with(':') && !before.ends_with(char::is_alphabetic) && self.is_icon(word) =>
            {
                Some((Mark::Icon(word), word.len() + 2))
            }
            "^" if word.len() > 2
                && word.contains(char::is_alphabetic)
                && before.ends_with([' ', '\n'])
                && after.trim_start_matches(' ').chars().next().is_none_or(char::is_control) =>
            {
                Some((Mark::Anchor(word), word.len() + 1))
            }
            _ => None,
        }
    }

    /// Whether an underscore between these texts is a slip in a row of italics: `_one_, two_`.
    fn is_stray(&self, before: &str, after: &str) -> bool {
        let follows_italics = self.top().children.last().is_some_and(|last| is_kind(last, "emph"));
        let ends_word = before.ends_with(char::is_alphabetic)
            && !after.starts_with(|next: char| next.is_alphanumeric() || next == '_');
        follows_italics && ends_word && self.dialect.kind().is_page()
    }

    fn is_icon(&self, name: &str) -> bool {
        name.starts_with(|first: char| first.is_ascii_lowercase()) && self.dialect.viewer().has_icon(name)
    }
}

/// The letters, digits and dashes that start a text.
fn name(text: &str) -> &str {
    let mut letters = text.char_indices().take_while(|(at, _)| *at < LONGEST_NAME);
    let end = letters.find(|(_, letter)| !letter.is_alphanumeric() && !"-_".contains(*letter));
    end.map_or(if text.len() < LONGEST_NAME { text } else { "" }, |(at, _)| &text[..at])
}
