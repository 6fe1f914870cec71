//! The words of a directive: `verb: name key=value … where formula`.

use massicot_engine::diag::{Diagnostic, Spanned, error};
use massicot_engine::formula::Formula;
use massicot_engine::load::known_all;
use massicot_engine::text::{Keyed, same};
use massicot_engine::tree::{Kind, Node};

type Word = Spanned<String>;

/// What is left to read of a directive.
pub(super) struct Arguments<'a> {
    directive: &'a Word,
    from: usize,
}

/// The `key=value` of a directive, and its `where`.
#[derive(Default)]
pub(super) struct Settings {
    pairs: Vec<(Word, Word)>,
    pub filter: Option<Formula>,
}

impl<'a> Arguments<'a> {
    /// The verb of a directive, unless it is a bare formula, and all that follows.
    pub fn of(directive: &'a Word) -> (Option<Word>, Self) {
        let whole = Self { directive, from: 0 };
        match directive.split_once(':').filter(|(verb, _)| verb.trim().chars().all(char::is_alphabetic)) {
            Some((verb, _)) => (Some(whole.part(0, verb.len())), Self { directive, from: verb.len() + 1 }),
            None => (None, whole),
        }
    }

    /// The next word, which must be there.
    pub fn name(&mut self) -> Result<Word, Diagnostic> {
        self.word().ok_or_else(|| error!("directive-without-name"))
    }

    /// All that is left, as one name.
    pub fn name_in_words(self) -> Result<Word, Diagnostic> {
        let mut name = self.rest();
        name.value = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() { Err(error!("directive-without-name")) } else { Ok(name) }
    }

    pub fn rest(self) -> Word {
        self.part(self.from, self.directive.len())
    }

    /// The names that are left, with or without commas between them.
    pub fn names(mut self) -> Vec<Word> {
        std::iter::from_fn(|| self.word()).flat_map(|word| listed(&word)).collect()
    }

    /// What is left, cut at each `sign`.
    pub fn separated(self, sign: char) -> Vec<Word> {
        separated(&self.rest(), sign)
    }

    /// The positions of the things that it names; of all of them if it names none.
    pub fn keys_of<T>(self, things: &Keyed<T>) -> Result<Vec<usize>, Diagnostic> {
        let names = self.names();
        if names.is_empty() { Ok((0..things.len()).collect()) } else { known_all(things, &names) }
    }

    /// What is left, as settings. A key that is not `allowed` is an error; `where` may be one of them.
    pub fn settings(mut self, allowed: &[&str]) -> Result<Settings, Diagnostic> {
        let mut settings = Settings::default();
        while let Some(word) = self.word() {
            if word.as_str() == "where" && allowed.contains(&"where") {
                let filter = self.rest();
                settings.filter = Some(Formula::parse(&filter, &filter.span));
                break;
            }
            let malformed = || error!("malformed-setting", word = &word.value).at(&word.span);
            let equals = word.find('=').filter(|at| *at > 0 && at + 1 < word.len()).ok_or_else(malformed)?;
            let (key, value) = (slice(&word, 0, equals), slice(&word, equals + 1, word.len()));
            if !allowed.iter().any(|known| same(known, &key)) {
                return Err(error!("unknown-key", key = &key.value)
                    .at(&key.span)
                    .suggest(&key, allowed.iter().copied()));
            }
            settings.pairs.push((key, value));
        }
        Ok(settings)
    }

    /// A space after a comma doesn't end a word.
    fn word(&mut self) -> Option<Word> {
        let text = self.directive.as_str();
        let start = self.from + text[self.from..].find(|letter: char| !letter.is_whitespace())?;
        let ends = |(at, _): &(usize, &str)| !text[start..start + at].trim_end().ends_with(',');
        self.from =
            text[start..].match_indices(char::is_whitespace).find(ends).map_or(text.len(), |(at, _)| start + at);
        Some(self.part(start, self.from))
    }

    fn part(&self, start: usize, end: usize) -> Word {
        slice(self.directive, start, end)
    }
}

impl Settings {
    pub fn get(&self, key: &str) -> Option<&Word> {
        self.pairs.iter().rev().find(|(found, _)| same(found, key)).map(|(_, value)| value)
    }

    pub fn list(&self, key: &str) -> Option<Vec<Word>> {
        self.get(key).map(listed)
    }

    pub fn truth(&self, key: &str) -> Result<Option<bool>, Diagnostic> {
        self.get(key).map(|word| Node::new(Kind::Text(word.value.clone()), &word.span).boolean()).transpose()
    }

    /// The one of `words` that `key` is set to.
    pub fn choice(&self, key: &str, words: &[&'static str]) -> Result<Option<&'static str>, Diagnostic> {
        let chosen = |word: &Word| {
            let unknown = || error!("unknown-value", value = &word.value).at(&word.span);
            let found = words.iter().copied().find(|known| same(known, word));
            found.ok_or_else(|| unknown().suggest(word, words.iter().copied()))
        };
        self.get(key).map(chosen).transpose()
    }
}

fn listed(word: &Word) -> Vec<Word> {
    separated(word, ',')
}

fn separated(word: &Word, sign: char) -> Vec<Word> {
    let ends = word.match_indices(sign).map(|(at, _)| at).chain([word.len()]);
    let items = ends.scan(0, |start, end| Some(slice(word, std::mem::replace(start, end + 1), end)));
    items.filter(|item| !item.is_empty()).collect()
}

/// Some bytes of a word, without the spaces around them.
pub(super) fn slice(word: &Word, start: usize, end: usize) -> Word {
    let part = word[start..end].trim_start();
    let (start, part) = (end - part.len(), part.trim_end());
    Spanned::new(part.into(), &word.span.narrow(word, start..start + part.len()))
}
