//! Finds what was meant to hide a passage from players, and doesn't.

use std::ops::Range;

use super::boxes::{boxes, for_players, gm_passages};
use super::comments::{code_ranges, comments, range_at, without_comments};
use super::{closest, fold};

/// What people call the GM's box. The first three mean nothing else in capitals between brackets.
const NAMES: [&str; 7] = ["MJ", "GM", "MDJ", "DM", "MD", "SECRET", "SECRETS"];
/// Parts of the words by which people name the GM, or what players must not read.
const SECRET_STEMS: &str = "secre spoil hid cach masqu priv confiden only seul reserv master maitr meneu keeper gardien \
    referee arbitre warden judge conteu narrator narrateur storyteller";
/// How far a marker's closing bracket is looked for, in bytes.
const LONGEST_MARKER: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub enum GmSlip {
    /// Something like `[!MJ]` that opens no box.
    Marker(String),
    /// The GM's box has nothing in it: its text stands after it.
    EmptyBox,
    /// A comment lacks this closing delimiter.
    OpenComment(&'static str),
}

/// Each slip, with its bytes.
pub fn gm_slips(markdown: &str) -> Vec<(Range<usize>, GmSlip)> {
    let open = comments(markdown).into_iter().filter_map(|comment| {
        Some((comment.range.start..comment.range.start + 2, GmSlip::OpenComment(comment.missing?)))
    });
    let mut slips: Vec<_> = open.collect();
    if !markdown.contains(['[', ']', '!']) {
        return slips;
    }
    let written = without_comments(markdown);
    for range in gm_passages(&written) {
        let content = written[range.clone()].split_once(']').map_or("", |(_, content)| content);
        let is_empty = content.trim_start_matches(['-', '+']).chars().all(|sign| sign == '>' || sign.is_whitespace());
        if is_empty && !written[range.end..].trim().is_empty() {
            slips.push((range.start..range.end - content.len(), GmSlip::EmptyBox));
        }
    }
    let public = for_players(markdown);
    let (code, openings) = (code_ranges(&public), boxes(&public));
    let mut start = 0;
    for line in public.split_inclusive('\n') {
        let opening = openings.binary_search_by_key(&(start + line.len()), |(_, opening)| opening.line.end);
        for marker in markers(line, opening.is_ok()).filter(|marker| range_at(&code, start + marker.start).is_none()) {
            slips.push((start + marker.start..start + marker.end, GmSlip::Marker(line[marker].trim().into())));
        }
        start += line.len();
    }
    slips
}

/// Whether a title has one of the names of the GM's box among its words.
pub fn names_the_gm(title: &str) -> bool {
    title.split(|sign: char| !sign.is_alphabetic()).any(|word| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// Whether a box's unknown name could be meant to hide it: a mistyped `GM` or `SECRET`, `gm-note`, `spoiler`.
pub(super) fn may_mean_secret(name: &str) -> bool {
    let letters: String = fold(name).chars().filter(|sign| sign.is_alphabetic()).collect();
    let is_affix = |initials: &&str| letters.starts_with(initials) || letters.ends_with(initials);
    letters.chars().count() <= 2
        || ["mj", "gm", "mdj", "dm"].iter().any(is_affix)
        || SECRET_STEMS.split(' ').any(|stem| letters.contains(stem))
        || closest(&letters, ["secret"]).is_some()
}

/// The bytes of each attempt at a marker in a line. Its first word is a box's name if it `opens_box`.
fn markers(line: &str, opens_box: bool) -> impl Iterator<Item = Range<usize>> {
    let (mut end, mut is_first) = (0, true);
    let words = line.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    words.filter_map(move |word| {
        let (gap, start) = (end, word.as_ptr().addr() - line.as_ptr().addr());
        end = start + word.len();
        let found =
            Word { signs: &line[gap..start], word, rest: &line[end..], is_first: std::mem::take(&mut is_first) };
        let from = gap
            + found
                .signs
                .rfind("![")
                .or(found.signs.rfind('['))
                .or(found.signs.rfind('!'))
                .unwrap_or(found.signs.len());
        (!(opens_box && found.is_first) && found.is_marker())
            .then(|| from..end + found.closing().map_or(0, |at| at + 1))
    })
}

struct Word<'a> {
    /// What stands between it and the word before, or the start of its line.
    signs: &'a str,
    word: &'a str,
    /// The rest of its line.
    rest: &'a str,
    is_first: bool,
}

impl Word<'_> {
    fn is_marker(&self) -> bool {
        let name = NAMES.iter().position(|name| name.eq_ignore_ascii_case(self.word));
        let opens_quotation = self.is_first && self.signs.trim_start().starts_with('>');
        let is_closed = self.closing().is_some_and(|at| !self.rest[..at].contains(char::is_alphanumeric));
        let Some((outside, inside)) = self.signs.rsplit_once('[').filter(|(_, inside)| !inside.contains(']')) else {
            let follows_bang = self.signs.trim_end_matches(['*', '_']).ends_with('!');
            return name.is_some()
                && ((follows_bang && is_closed) || (opens_quotation && (self.signs.contains('!') || is_closed)));
        };
        if inside.contains('!') {
            return name.is_some() || opens_quotation;
        }
        let is_link = self.closing().is_some_and(|at| self.rest[at + 1..].starts_with(['(', '[']));
        // `scores[MJ]` in a formula, or Obsidian's link `[[MJ]]`.
        let is_attached = !self.is_first && (outside.is_empty() || outside.ends_with([']', '[']));
        let is_unmistakable = name.is_some_and(|at| at < 3 && NAMES[at] == self.word) && !is_attached;
        name.is_some()
            && !is_link
            && (opens_quotation || (is_closed && (self.is_first || outside.ends_with('!') || is_unmistakable)))
    }

    /// Where the next `]` is in the rest of the line, if it is near.
    fn closing(&self) -> Option<usize> {
        self.rest.bytes().take(LONGEST_MARKER).position(|sign| sign == b']')
    }
}
