//! What the parser is given: a whole text, or the Markdown that stands between two tags of an HTML block.

use std::ops::Range;

use massicot_engine::load::is_linkable;

/// Put before a line, it keeps the parser from taking it for HTML or a list. The reader drops it.
pub(super) const LINE_GUARD: &str = "&#032;";
/// Stands for a space in a link's destination, where CommonMark allows none.
const SPACE_MASK: &str = "\u{7f}";
/// Stands for the colon of an `:icon:` that starts a line, where the parser would see a definition.
pub(super) const COLON_MASK: &str = "\u{1}";

#[derive(Default)]
pub(super) struct Excerpt {
    pub text: String,
    /// Where each of its pieces starts: in `text`, and in the whole Markdown.
    starts: Vec<(usize, usize)>,
}

impl Excerpt {
    /// A whole text, in which `![a](old map.png)` is a picture, as it is for most editors.
    pub fn whole(markdown: &str) -> Self {
        let mut text = markdown.to_owned();
        for (at, _) in markdown.match_indices("](") {
            let inside = destination(&markdown[at + 2..]).unwrap_or_default();
            let path = inside.split(" \"").next().unwrap_or_default().trim_end();
            let file = path.split(['#', '?', '|', '=']).next().unwrap_or_default().trim_end();
            if path.contains(' ') && !path.starts_with([' ', '<']) && is_linkable(file) {
                text.replace_range(at + 2..at + 2 + path.len(), &path.replace(' ', SPACE_MASK));
            }
        }
        for (at, _) in markdown.match_indices(':') {
            let starts_line = markdown[..at].trim_end_matches([' ', '\t', '>']).ends_with('\n');
            if starts_line && !markdown[at + 1..].starts_with([' ', '\t', '-']) {
                text.replace_range(at..at + 1, COLON_MASK);
            }
        }
        Self { text, starts: Vec::new() }
    }

    pub fn push(&mut self, piece: &str, start: usize) {
        self.starts.push((self.text.len(), start));
        self.text += piece;
    }

    /// Some of its bytes, as Markdown of their own: without HTML's indentation, and with no HTML block in them.
    pub fn part(&self, range: Range<usize>) -> Self {
        let (mut part, mut at) = (Self::default(), range.start);
        let text = &self.text[range];
        let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let margin = text.lines().skip(1).find(|line| !line.trim().is_empty()).map_or(0, indentation);
        for (number, line) in text.split_inclusive('\n').enumerate() {
            let is_guarded = (number == 0 && !line.trim().is_empty()) || line.trim_start().starts_with('<');
            let cut = if is_guarded { indentation(line) } else { indentation(line).min(margin) };
            let start = self.position(at + cut);
            if is_guarded {
                part.push(LINE_GUARD, start.saturating_sub(LINE_GUARD.len()));
            }
            part.push(&line[cut..], start);
            at += line.len();
        }
        part
    }

    /// Where some of its bytes lie in the whole Markdown.
    pub fn place(&self, range: &Range<usize>) -> Range<usize> {
        let start = self.position(range.start);
        start..if range.is_empty() { start } else { (self.position(range.end - 1) + 1).max(start) }
    }

    fn position(&self, at: usize) -> usize {
        let piece = self.starts[..self.starts.partition_point(|(start, _)| *start <= at)].last();
        piece.map_or(at, |(start, original)| original + at - start)
    }
}

/// With its spaces and colons back.
pub(super) fn unmasked(text: &str) -> String {
    text.replace(SPACE_MASK, " ").replace(COLON_MASK, ":")
}

/// What stands before the bracket that closes a destination, if that is near and on the same line.
fn destination(rest: &str) -> Option<&str> {
    const LONGEST: usize = 400;
    let mut depth = 0;
    for (at, sign) in rest.bytes().enumerate().take(LONGEST) {
        match sign {
            b'\n' | b']' => return None,
            b')' if depth == 0 => return Some(&rest[..at]),
            b')' => depth -= 1,
            b'(' => depth += 1,
            _ => {}
        }
    }
    None
}
