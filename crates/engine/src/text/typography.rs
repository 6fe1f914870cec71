//! French spacing and apostrophes, applied on the author's behalf.

const NO_BREAK: char = '\u{a0}';
const NARROW_NO_BREAK: char = '\u{202f}';

/// Sets the no-break spaces of French punctuation, curls apostrophes and makes minus signs true.
pub fn french_spacing(text: &str) -> String {
    french_spacing_after(None, text)
}

/// As [`french_spacing`], for a text that runs on from the letter `last`, such as the end of a word in bold.
pub fn french_spacing_after(last: Option<char>, text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut spaced = String::with_capacity(text.len());
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).map(|previous| letters[previous]).or(last);
        let after = letters.get(at + 1).copied();
        // `12:30` and `https://` are no punctuation: a mark ends a word.
        let ends_word = after.is_none_or(|next| next.is_whitespace() || "!?»).,".contains(next));
        // Alone, a `?` stands for a figure; but a colon always follows a label.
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
            '%' if spaced.trim_end().chars().last().or(last).is_some_and(|c| c.is_ascii_digit()) => {
                attach(&mut spaced, NO_BREAK, letter);
            }
            '»' => attach(&mut spaced, NO_BREAK, letter),
            '«' => spaced.extend(['«', NO_BREAK]),
            ' ' | NO_BREAK | NARROW_NO_BREAK if before == Some('«') => {}
            _ => spaced.push(letter),
        }
    }
    spaced
}

/// A sum in which no line starts with a number or a `=`: each stays with what comes before it.
pub fn unbroken(sum: &str) -> String {
    let is_number = |word: &str| word.trim_start_matches(['−', '+']).starts_with(|first: char| first.is_ascii_digit());
    let mut words = sum.split(' ');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| text + if is_number(word) || word == "=" { "\u{a0}" } else { " " } + word)
}

fn attach(text: &mut String, space: char, mark: char) {
    text.truncate(text.trim_end_matches([' ', NO_BREAK, NARROW_NO_BREAK]).len());
    text.extend([space, mark]);
}

#[cfg(test)]
mod tests {
    use super::{french_spacing, french_spacing_after, unbroken};

    #[test]
    fn punctuation_gets_its_spaces_once() {
        let spaced = french_spacing("L'or: «vite !» à 50% et -2?!");
        assert_eq!(spaced, "L’or\u{a0}: «\u{a0}vite\u{202f}!\u{a0}» à 50\u{a0}% et −2\u{202f}?!");
        assert_eq!(french_spacing(&spaced), spaced);
    }

    #[test]
    fn a_text_runs_on_from_the_one_before() {
        assert_eq!(french_spacing_after(Some('e'), "! Oui"), "\u{202f}! Oui");
        assert_eq!(french_spacing_after(Some('5'), "%"), "\u{a0}%");
        assert_eq!(french_spacing_after(Some('l'), "'or"), "’or");
        for (last, text) in [(Some('?'), "!"), (Some('1'), "-2"), (None, "?")] {
            assert_eq!(french_spacing_after(last, text), text);
        }
    }

    #[test]
    fn a_sum_breaks_before_a_sign_or_a_name() {
        assert_eq!(unbroken("2d12 + Force −1 = 5").replace('\u{a0}', "~"), "2d12 + Force~−1~=~5");
    }

    #[test]
    fn times_addresses_and_ranges_are_left_alone() {
        let text = "12:30 https://a.example/?b 1-2";
        assert_eq!(french_spacing(text), text);
    }
}
