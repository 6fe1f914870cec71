//! Keeps the signs of arithmetic in an entry's text, where Markdown would take them for styles and drop them.

use std::borrow::Cow;
use std::collections::BTreeSet;

use massicot_engine::text::MARKDOWN;
use pulldown_cmark::{Event, Parser, Tag};

/// The Markdown with a backslash before the signs of `2*level + 3*might`, `> 10`, `# of dice`, `+ 2` and a lone `- 2`.
pub(super) fn escaped(markdown: &str) -> Cow<'_, str> {
    if !markdown.contains('*') && !markdown.lines().any(|line| line.trim_start().starts_with(['>', '#', '+', '-'])) {
        return markdown.into();
    }
    let mut signs = BTreeSet::new();
    for (event, range) in Parser::new_ext(markdown, MARKDOWN).into_offset_iter() {
        let Event::Start(tag) = event else { continue };
        let text = markdown[range.clone()].trim_start();
        let start = range.end - text.len();
        let opens_on = |sign: char, is_next: fn(char) -> bool| {
            text.strip_prefix(sign).is_some_and(|rest| rest.trim_start_matches(' ').starts_with(is_next))
        };
        let is_digit: fn(char) -> bool = |next| next.is_ascii_digit();
        match tag {
            Tag::Emphasis if text.starts_with('*') && is_product(&markdown[..start], &text[1..]) => {
                signs.extend([start, range.end - 1]);
            }
            Tag::BlockQuote(_)
                if opens_on('>', |next| next.is_ascii_digit() || next == '=') && !text.contains("[!") =>
            {
                signs.insert(start);
                signs.extend(text.match_indices("\n>").map(|(at, _)| start + at + 1));
            }
            Tag::Heading { .. } if opens_on('#', |next| next.is_ascii_digit() || next.is_lowercase()) => {
                _ = signs.insert(start)
            }
            Tag::Item if opens_on('+', is_digit) => _ = signs.insert(start),
            Tag::List(None) if opens_on('-', is_digit) && !text.trim_end().contains('\n') => _ = signs.insert(start),
            _ => {}
        }
    }
    let escape = |(at, letter)| signs.contains(&at).then_some('\\').into_iter().chain([letter]);
    markdown.char_indices().flat_map(escape).collect()
}

/// Whether a star between these two texts multiplies: it touches a term on each side.
fn is_product(before: &str, after: &str) -> bool {
    before.ends_with(|last: char| last.is_alphanumeric() || last == ')')
        && after.starts_with(|first: char| first.is_alphanumeric() || first == '(')
}

#[cfg(test)]
mod tests {
    use super::escaped;

    #[test]
    fn only_the_signs_of_arithmetic_are_escaped() {
        assert_eq!(escaped("2*niveau + 3*force"), r"2\*niveau + 3\*force");
        assert_eq!(
            escaped("d20\n> 10 : oui\n>= 5 : non\n# de dés\n+ 2 ici"),
            "d20\n\\> 10 : oui\n\\>= 5 : non\n\\# de dés\n\\+ 2 ici"
        );
        assert_eq!(escaped("- 2 aux jets"), r"\- 2 aux jets");
        for styled in
            ["l'*épée* et **2** *dés*", "> Il dit.", "# Titre", "- 2 potions\n- 1 corde", "> [!MJ]\n> 10 pièces"]
        {
            assert_eq!(escaped(styled), styled);
        }
    }
}
