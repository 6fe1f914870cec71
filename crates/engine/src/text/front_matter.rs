//! Finds the settings that open a Markdown file: YAML between two lines of `---`, or TOML between two of `+++`.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

/// The bytes of a file's front matter, with its two fences.
pub fn front_matter(markdown: &str) -> Option<Range<usize>> {
    let start = markdown.len() - markdown.trim_start().len();
    let sign = match markdown[start..].get(..3)? {
        "---" => ':',
        "+++" => '=',
        _ => return None,
    };
    // Only here: further down, the parser would take any text between two rules for settings.
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let (event, range) = Parser::new_ext(&markdown[start..], options).into_offset_iter().next()?;
    let range = start + range.start..start + range.end;
    let first_line = markdown[range.clone()].lines().skip(1).find(|line| !line.starts_with('#'))?;
    let key = first_line.split_once(sign)?.0;
    (matches!(event, Event::Start(Tag::MetadataBlock(_))) && key.split_whitespace().count() <= 3).then_some(range)
}

/// Replaces some bytes by spaces, so that all else keeps its line and its place.
pub fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String = text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}
