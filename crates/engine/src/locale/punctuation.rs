//! Spaces, quotes, apostrophes and minus signs, set on the author's behalf.

use super::Locale;
use super::words::Words;

const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

/// A language's conventions, looked up once since every text comes here. Where one is `None`, the author's signs stay.
pub(super) struct Punctuation {
    before_colon: Option<char>,
    before_percent: Option<char>,
    before_marks: Option<char>,
    inside_guillemets: Option<char>,
    /// The words that no line may start with after a figure.
    units: Vec<String>,
    /// Double opening and closing, then single.
    quotes: Option<[char; 4]>,
}

impl Punctuation {
    pub fn of(words: &Words) -> Self {
        let signs = |name: &str| words.get(name).into_iter().flat_map(|text| text.chars());
        Self {
            before_colon: signs("space-before-colon").next(),
            before_percent: signs("space-before-percent").next(),
            before_marks: signs("space-before-marks").next(),
            inside_guillemets: signs("space-inside-guillemets").next(),
            units: String::from_iter(signs("tied-units")).split_whitespace().map(String::from).collect(),
            quotes: Vec::from_iter(signs("quotes")).try_into().ok(),
        }
    }

    fn starts_with_unit(&self, text: &[char]) -> bool {
        let word = text.iter().copied().take_while(|letter| letter.is_alphanumeric() || "'’".contains(*letter));
        self.units.iter().any(|unit| unit.chars().eq(word.clone()))
    }
}

impl Locale {
    /// Sets this language's no-break spaces and quotes, curls apostrophes and makes minus signs true.
    pub fn punctuate(&self, text: &str) -> String {
        self.punctuate_after(None, text)
    }

    /// As [`Locale::punctuate`], for a text that runs on from the letter `last`, such as the end of a word in bold.
    pub fn punctuate_after(&self, last: Option<char>, text: &str) -> String {
        let rules = &self.0.punctuation;
        let letters: Vec<char> = text.chars().collect();
        let mut set = String::with_capacity(text.len());
        let mut quotes = Quotes { signs: rules.quotes, is_open: [false; 2] };
        for (at, &letter) in letters.iter().enumerate() {
            let before = at.checked_sub(1).map(|previous| letters[previous]).or(last);
            let after = letters.get(at + 1).copied();
            // `12:30` and `https://` are no punctuation: a mark ends a word.
            let ends_word = after.is_none_or(|next| next.is_whitespace() || "!?»).,".contains(next));
            // Alone, a `?` stands for a figure; but a colon always follows a label.
            let follows_word = before.map_or(":;".contains(letter), |previous| !"!?([".contains(previous));
            match letter {
                '\'' | '"' => set.push(quotes.curl(before, letter, after)),
                '-' if before.is_none_or(|c| c.is_whitespace() || c == '(')
                    && after.is_some_and(|c| c.is_ascii_digit()) =>
                {
                    set.push('−');
                }
                ';' | '!' | '?' if ends_word && follows_word => attach(&mut set, rules.before_marks, letter),
                ':' if ends_word && follows_word => attach(&mut set, rules.before_colon, letter),
                '%' if set.trim_end().chars().last().or(last).is_some_and(|c| c.is_ascii_digit()) => {
                    attach(&mut set, rules.before_percent, letter);
                }
                ' ' if before.is_some_and(|c| c.is_ascii_digit()) && rules.starts_with_unit(&letters[at + 1..]) => {
                    set.push('\u{a0}');
                }
                '»' => attach(&mut set, rules.inside_guillemets, letter),
                '«' => set.extend([letter].into_iter().chain(rules.inside_guillemets)),
                _ if before == Some('«') && rules.inside_guillemets.is_some() && SPACES.contains(&letter) => {}
                _ => set.push(letter),
            }
        }
        set
    }
}

/// The quotations of one text.
struct Quotes {
    signs: Option<[char; 4]>,
    /// Whether a double one, and a single one, is under way.
    is_open: [bool; 2],
}

impl Quotes {
    fn curl(&mut self, before: Option<char>, straight: char, after: Option<char>) -> char {
        let kind = usize::from(straight == '\'');
        let may_close = self.is_open[kind] && !after.is_some_and(char::is_alphanumeric);
        if straight == '\'' && before.is_some_and(char::is_alphabetic) && !may_close {
            return '’';
        }
        // After a figure, they are feet and inches.
        let is_unit = before.is_some_and(|sign| sign.is_ascii_digit()) && !may_close;
        let Some(signs) = self.signs.filter(|_| !is_unit) else { return straight };
        let starts_word = before.is_none_or(|sign| sign.is_whitespace() || "([—–/".contains(sign))
            || (self.is_open[1 - kind] && before.is_some_and(|sign| "\"'".contains(sign)) && !may_close);
        self.is_open[kind] = starts_word;
        signs[2 * kind + usize::from(!starts_word)]
    }
}

fn attach(text: &mut String, space: Option<char>, mark: char) {
    if let Some(space) = space {
        text.truncate(text.trim_end_matches(SPACES).len());
        text.push(space);
    }
    text.push(mark);
}

#[cfg(test)]
mod tests {
    use super::Locale;

    #[test]
    fn french_punctuation_gets_its_spaces_once() {
        let spaced = Locale::french().punctuate("L'or: «vite !» à 50% et -2?!");
        assert_eq!(spaced, "L’or\u{a0}: «\u{a0}vite\u{202f}!\u{a0}» à 50\u{a0}% et −2\u{202f}?!");
        assert_eq!(Locale::french().punctuate(&spaced), spaced);
    }

    #[test]
    fn a_french_figure_keeps_its_unit() {
        let set = Locale::french().punctuate("À 10 mètres, ou 3 m. 2 mages, et le 6 m'attend");
        assert_eq!(set, "À 10\u{a0}mètres, ou 3\u{a0}m. 2 mages, et le 6 m’attend");
    }

    #[test]
    fn english_keeps_its_spacing_and_curls_its_quotes() {
        let set = |text| Locale::english().punctuate(text);
        assert_eq!(set("Hit: 12; 50%! Why? -2"), "Hit: 12; 50%! Why? −2");
        assert_eq!(set(r#""It's the dogs' 'den'," she said."#), "“It’s the dogs’ ‘den’,” she said.");
        assert_eq!(set(r#"5' 6" tall, "room 12", "'No.'""#), r#"5' 6" tall, “room 12”, “‘No.’”"#);
    }

    #[test]
    fn a_text_runs_on_from_the_one_before() {
        let french = |last, text| Locale::french().punctuate_after(last, text);
        assert_eq!(french(Some('e'), "! Oui"), "\u{202f}! Oui");
        assert_eq!(french(Some('5'), "%"), "\u{a0}%");
        assert_eq!(french(Some('l'), "'or"), "’or");
        for (last, text) in [(Some('?'), "!"), (Some('1'), "-2"), (None, "?")] {
            assert_eq!(french(last, text), text);
        }
        assert_eq!(Locale::english().punctuate_after(Some('e'), "\" he said"), "” he said");
    }

    #[test]
    fn times_addresses_and_ranges_are_left_alone() {
        let text = "12:30 https://a.example/?b 1-2";
        assert_eq!(Locale::french().punctuate(text), text);
    }
}
