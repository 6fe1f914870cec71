//! Finds the settings that open a Markdown file: YAML between two lines of `---`, or TOML between two of `+++`.

use std::ops::Range;

/// The lines between two fences that open a text, whatever they say.
pub struct Fenced {
    pub is_toml: bool,
    /// From the opening fence to the end of the closing one.
    pub whole: Range<usize>,
    pub inside: Range<usize>,
}

/// `None` if the text opens on no fence. The error is the place of a fence that is never closed.
pub fn fenced(markdown: &str) -> Option<Result<Fenced, Range<usize>>> {
    let start = markdown.len() - markdown.trim_start().len();
    let mut end = start;
    let mut lines = markdown[start..].split_inclusive('\n').map(|line| {
        end += line.len();
        (line.trim_end(), end - line.len()..end)
    });
    let (fence, opening) = lines.next().filter(|(line, _)| ["---", "+++"].contains(line))?;
    let is_toml = fence == "+++";
    let closing = lines.find(|(line, _)| *line == fence || (!is_toml && *line == "..."));
    let found = closing.map(|(_, closing)| Fenced {
        is_toml,
        whole: start..closing.start + fence.len(),
        inside: opening.end..closing.start,
    });
    Some(found.ok_or(start..start + fence.len()))
}

/// A chapter's front matter. A chapter may also open on some text between two rules, which starts with no key.
pub fn front_matter(markdown: &str) -> Option<Fenced> {
    let found = fenced(markdown)?.ok()?;
    let first_line = markdown[found.inside.clone()].lines().find(|line| !line.starts_with('#'))?;
    let key = first_line.split_once(if found.is_toml { '=' } else { ':' })?.0;
    (key.split_whitespace().count() <= 3).then_some(found)
}

/// Replaces some bytes by spaces, so that all else keeps its line and its place.
pub fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String = text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}
