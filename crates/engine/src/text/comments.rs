//! Finds the comments of some Markdown: HTML's `<!-- … -->`, Obsidian's `%% … %%` and the line `[//]: # (…)`.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

/// What opens a comment, and what closes it.
const DELIMITERS: [(&str, &str); 2] = [("<!--", "-->"), ("%%", "%%")];

pub struct Comment {
    /// Its bytes, with its delimiters.
    pub range: Range<usize>,
    /// The delimiter that it lacks. It then runs to the end of the text.
    pub missing: Option<&'static str>,
}

/// In their order. What stands between backticks or in a fenced block is no comment.
pub fn comments(markdown: &str) -> Vec<Comment> {
    if !["<!--", "%%", "]:"].iter().any(|sign| markdown.contains(sign)) {
        return Vec::new();
    }
    let (code, mut found) = (code_ranges(markdown), Vec::<Comment>::new());
    for (at, _) in markdown.match_indices(['<', '%', '[']) {
        let from = found.last().map_or(0, |last| last.range.end);
        // A backtick inside a comment opens no code.
        if at >= from && range_at(&code, at).is_none_or(|code| code.start < from) {
            found.extend(delimited(markdown, at).or_else(|| as_link_definition(markdown, at)));
        }
    }
    found
}

/// Each comment leaves as many spaces on the next blank line, so that the paragraphs after it keep their place.
///
/// Spaces in the comment's own place would cut its paragraph, or indent it into a block of code. A comment that is left
/// open stays: it is an error wherever players could read it.
pub fn without_comments(markdown: &str) -> String {
    let (mut kept, mut from) = (String::with_capacity(markdown.len()), 0);
    let keep = |kept: &mut String, part: Range<usize>| {
        let mut at = part.start;
        for line in markdown[part].split_inclusive('\n') {
            if line.trim().is_empty() && line.ends_with('\n') && kept.ends_with('\n') {
                kept.push_str(&" ".repeat(at - kept.len()));
            }
            kept.push_str(line);
            at += line.len();
        }
    };
    for Comment { range, .. } in comments(markdown).into_iter().filter(|comment| comment.missing.is_none()) {
        keep(&mut kept, from..range.start);
        let (before, after) =
            (kept.trim_end_matches([' ', '\t']), markdown[range.end..].trim_start_matches([' ', '\t', '\r']));
        let opens_line = before.is_empty() || before.ends_with('\n');
        from = range.end;
        if opens_line && !after.starts_with('\n') {
            from = markdown.len() - after.len();
        } else if opens_line {
            kept.truncate(before.len());
            from = markdown.len() - after.len() + 1;
        } else if markdown[from..].starts_with(|next: char| next.is_whitespace() || ['.', ','].contains(&next)) {
            kept.truncate(before.len());
        }
    }
    keep(&mut kept, from..markdown.len());
    kept.push_str(&" ".repeat(markdown.len() - kept.len()));
    kept
}

/// The bytes that print as typed because their author asked for it: between backticks, or in a fenced block.
pub fn code_ranges(markdown: &str) -> Vec<Range<usize>> {
    if !markdown.contains(['`', '~']) {
        return Vec::new();
    }
    let is_code =
        |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))));
    Parser::new(markdown).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, range)| range).collect()
}

/// The one of `ranges`, which are in order, that holds the byte `at`.
pub fn range_at(ranges: &[Range<usize>], at: usize) -> Option<&Range<usize>> {
    ranges.get(ranges.partition_point(|range| range.end <= at)).filter(|range| range.contains(&at))
}

fn delimited(markdown: &str, at: usize) -> Option<Comment> {
    let (before, rest) = markdown.split_at(at);
    let (opening, closing) = DELIMITERS.into_iter().find(|(opening, _)| rest.starts_with(opening))?;
    let is_die = before.strip_suffix(['d', 'D']).is_some_and(|count| !count.ends_with(char::is_alphabetic));
    if before.ends_with('\\') || (opening == "%%" && is_die) {
        return None;
    }
    match rest[opening.len()..].find(closing) {
        Some(length) => Some(Comment { range: at..at + opening.len() + length + closing.len(), missing: None }),
        // "100%%" is a slip of the finger.
        None if opening == "%%" && before.ends_with(|last: char| last.is_ascii_digit()) => None,
        None => Some(Comment { range: at..markdown.len(), missing: Some(closing) }),
    }
}

/// A link defined as `#` or `<>` leads nowhere: its title is a comment, to the end of its line or to its closing sign.
fn as_link_definition(markdown: &str, at: usize) -> Option<Comment> {
    let (before, rest) = markdown.split_at(at);
    let indentation = before.trim_end_matches([' ', '\t', '>']);
    if !rest.starts_with('[') || !(indentation.is_empty() || indentation.ends_with('\n')) {
        return None;
    }
    let target = rest.lines().next()?.split_once("]:")?.1.trim_start();
    let title = target.strip_prefix("# ").or(target.strip_prefix("<>"))?.trim_start();
    let (start, closing) = (rest.lines().next()?.len() - title.len(), if title.starts_with('(') { ")" } else { "" });
    let mut end = at + start;
    for line in rest[start..].split_inclusive('\n') {
        if line.trim_end().ends_with(closing) {
            return Some(Comment { range: at..end + line.trim_end().len(), missing: None });
        }
        end += line.len();
    }
    Some(Comment { range: at..markdown.len(), missing: Some(closing) })
}
