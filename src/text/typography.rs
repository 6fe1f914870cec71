//! French spacing and apostrophes, applied on the author's behalf.

const NO_BREAK: char = '\u{a0}';
const NARROW_NO_BREAK: char = '\u{202f}';

/// Sets the no-break spaces of French punctuation, curls apostrophes and makes minus signs true.
pub fn french_spacing(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut spaced = String::with_capacity(text.len());
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).map(|previous| letters[previous]);
        let after = letters.get(at + 1).copied();
        // `12:30` and `https://` are no punctuation: a mark ends a word.
        let ends_word = after.is_none_or(|next| next.is_whitespace() || "!?»).,".contains(next));
        // No text starts with a colon: this one follows a word in bold or in italics.
        let follows_word = before.map_or(":;".contains(letter), |previous| !"!?([".contains(previous));
        match letter {
            '\'' if before.is_some_and(char::is_alphabetic) => spaced.push('’'),
            '-' if before.is_none_or(|c| c.is_whitespace() || c == '(')
                && after.is_some_and(|c| c.is_ascii_digit()) =>
            {
                spaced.push('−');
            }
            ';' | '!' | '?' if ends_word && follows_word => attach(&mut spaced, NARROW_NO_BREAK, letter),
            ':' if ends_word && follows_word => attach(&mut spaced, NO_BREAK, letter),
            '%' if spaced.trim_end().ends_with(|c: char| c.is_ascii_digit()) => attach(&mut spaced, NO_BREAK, letter),
            '»' => attach(&mut spaced, NO_BREAK, letter),
            '«' => spaced.extend(['«', NO_BREAK]),
            ' ' | NO_BREAK | NARROW_NO_BREAK if before == Some('«') => {}
            _ => spaced.push(letter),
        }
    }
    spaced
}

fn attach(text: &mut String, space: char, mark: char) {
    text.truncate(text.trim_end_matches([' ', NO_BREAK, NARROW_NO_BREAK]).len());
    text.extend([space, mark]);
}

#[cfg(test)]
mod tests {
    use super::french_spacing;

    #[test]
    fn punctuation_gets_its_spaces_once() {
        let spaced = french_spacing("L'or: «vite !» à 50% et -2?!");
        assert_eq!(spaced, "L’or\u{a0}: «\u{a0}vite\u{202f}!\u{a0}» à 50\u{a0}% et −2\u{202f}?!");
        assert_eq!(french_spacing(&spaced), spaced);
    }

    #[test]
    fn times_addresses_and_ranges_are_left_alone() {
        let text = "12:30 https://a.example/?b 1-2";
        assert_eq!(french_spacing(text), text);
    }
}
