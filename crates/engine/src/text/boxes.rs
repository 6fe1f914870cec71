//! Finds the boxes of some Markdown: quotations that open on `[!EXEMPLE]` and the like.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::comments::{comments, without_comments};
use super::gm_slips::may_mean_secret;
use super::{blank, names_the_gm, same};

/// The parser's extensions. What finds the GM's boxes must read a text as what prints it does.
pub const MARKDOWN: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_WIKILINKS);

const SECRET: &str = "secret";
/// Each style of box, with the names that open it.
pub const STYLES: [(&str, &[&str]); 4] = [
    ("example", &["EXEMPLE", "EXAMPLE"]),
    ("note", &["NOTE"]),
    ("quote", &["CITATION", "QUOTE", "CITE"]),
    (SECRET, &["MJ", "GM", "SECRET"]),
];
/// GitHub's and Obsidian's other callouts are notes: the word that titles each, and its names.
const CALLOUTS: [(&str, &[&str]); 12] = [
    ("box-tip", &["TIP", "HINT", "ASTUCE", "CONSEIL"]),
    ("box-important", &["IMPORTANT"]),
    ("box-warning", &["WARNING", "ATTENTION"]),
    ("box-caution", &["CAUTION"]),
    ("box-danger", &["DANGER"]),
    ("box-info", &["INFO"]),
    ("box-summary", &["SUMMARY", "ABSTRACT", "TLDR"]),
    ("box-todo", &["TODO"]),
    ("box-question", &["QUESTION", "HELP", "FAQ"]),
    ("box-success", &["SUCCESS", "CHECK", "DONE"]),
    ("box-failure", &["FAILURE", "FAIL", "MISSING"]),
    ("box-error", &["ERROR", "BUG"]),
];

/// The first line of a box.
pub struct Opening {
    /// Its bytes, with those that end it.
    pub line: Range<usize>,
    /// The bytes of `[!NAME]`, with the `-` or the `+` that folds it on a screen.
    pub marker: Range<usize>,
    pub style: &'static str,
    /// The word that titles it, if that is not its style's.
    pub word: Option<&'static str>,
    /// Its name, if that is the author's own. Such a box is a note.
    pub own_name: Option<String>,
}

impl Opening {
    /// The opening of the quotation at `quotation`, if that is a box. An unknown name that may mean "secret" opens none.
    pub fn of(markdown: &str, quotation: &Range<usize>) -> Option<Self> {
        let line = markdown[quotation.clone()].split_inclusive('\n').next()?;
        let rest = line.trim_start().strip_prefix('>')?.trim_start();
        let typed = marker(rest)?;
        // Obsidian's themes read settings after a bar.
        let (name, settings) = typed.split_once('|').unwrap_or((typed, ""));
        let among = |known: &[(&'static str, &[&str])]| {
            known.iter().find(|(_, names)| names.iter().any(|known| same(known, name))).map(|(key, _)| *key)
        };
        let word = among(&CALLOUTS);
        let known = among(&STYLES).or(word.map(|_| "note"));
        let is_name = name.chars().all(|sign| sign.is_alphanumeric() || "-_ ".contains(sign));
        let is_own = known.is_none() && is_name && !may_mean_secret(name) && !names_the_gm(rest);
        let style = known.or(is_own.then_some("note")).filter(|style| *style == SECRET || !names_the_gm(settings))?;
        let own_name = is_own.then(|| name.trim().to_owned());
        let (end, length) = (quotation.start + line.len(), typed.len() + "[!]".len());
        let (start, fold) = (end - rest.len(), usize::from(rest[length..].starts_with(['-', '+'])));
        Some(Self { line: quotation.start..end, marker: start..start + length + fold, style, word, own_name })
    }
}

/// The name in the `[!NAME]` that starts `text`.
pub fn marker(text: &str) -> Option<&str> {
    Some(text.trim_start().strip_prefix("[!")?.split_once(']')?.0)
}

/// Each box: its bytes, and its opening.
pub(super) fn boxes(markdown: &str) -> Vec<(Range<usize>, Opening)> {
    if !markdown.contains("[!") {
        return Vec::new();
    }
    let events = Parser::new_ext(markdown, MARKDOWN).into_offset_iter();
    let quotations = events.filter(|(event, _)| matches!(event, Event::Start(Tag::BlockQuote(_))));
    quotations.filter_map(|(_, range)| Some((range.clone(), Opening::of(markdown, &range)?))).collect()
}

/// The bytes of each box that is the GM's alone, and in no other such box.
pub fn gm_passages(markdown: &str) -> Vec<Range<usize>> {
    let secret = boxes(markdown).into_iter().filter(|(_, opening)| opening.style == SECRET);
    let mut ranges: Vec<_> = secret.map(|(range, _)| range).collect();
    ranges.dedup_by(|inner, outer| inner.start < outer.end);
    ranges
}

/// Whether it has a comment or a box that players may not read.
pub fn has_gm_text(markdown: &str) -> bool {
    comments(markdown).iter().any(|comment| comment.missing.is_none()) || !gm_passages(markdown).is_empty()
}

/// The Markdown that players may read. What is dropped leaves spaces, so that all else keeps its place.
pub fn for_players(markdown: &str) -> String {
    let mut kept = without_comments(markdown);
    for range in gm_passages(&kept) {
        blank(&mut kept, range);
    }
    kept
}

/// As [`for_players`], for a value, in which places don't matter.
pub fn remove_gm_passages(text: &mut String) {
    if has_gm_text(text) {
        *text = for_players(text).trim_end().into();
    }
}
