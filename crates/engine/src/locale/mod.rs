//! A language's words and conventions: numbers, punctuation and the order of names.
//!
//! Each comes from one Fluent file. Whatever words, spaces, sorts or formats is given a [`Locale`],
//! usually the game's own; templates and scripts get the same words as data.

mod numbers;
mod punctuation;
mod sorting;
mod words;

use std::fmt;
use std::sync::{Arc, LazyLock};

use icu_collator::CollatorBorrowed;
use icu_locale_core::{LanguageIdentifier, langid};
use serde_json::{Value as Json, json};

use self::punctuation::Punctuation;
use self::words::Words;

static FRENCH: LazyLock<Locale> = LazyLock::new(|| Locale::built_in(langid!("fr"), include_str!("fr.ftl")));
static ENGLISH: LazyLock<Locale> = LazyLock::new(|| Locale::built_in(langid!("en"), include_str!("en.ftl")));

/// How one language is written. Copies share their data.
#[derive(Clone)]
pub struct Locale(Arc<Data>);

struct Data {
    language: LanguageIdentifier,
    words: Words,
    punctuation: Punctuation,
    collator: Option<CollatorBorrowed<'static>>,
}

impl Locale {
    pub fn french() -> &'static Self {
        &FRENCH
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    fn built_in(language: LanguageIdentifier, fluent: &str) -> Self {
        Self::new(language, words::read(fluent))
    }

    fn new(language: LanguageIdentifier, words: Words) -> Self {
        let (punctuation, collator) = (Punctuation::of(&words), sorting::collator(&language));
        Self(Arc::new(Data { language, words, punctuation, collator }))
    }

    /// The language as a PDF or a web page declares it: `fr`, `en-GB`.
    pub fn tag(&self) -> String {
        self.0.language.to_string()
    }

    pub fn is_french(&self) -> bool {
        self.0.language.language == FRENCH.0.language.language
    }

    /// The words of this name in the Fluent file.
    pub fn word<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.words.get(name).map_or(name, String::as_str)
    }

    /// The words of this name, with each of `values` in its place.
    pub fn fill(&self, name: &str, values: &[(&str, &str)]) -> String {
        words::fill(self.word(name), values)
    }

    /// "Label: value"
    pub fn labelled(&self, label: &str, value: &str) -> String {
        self.fill("value-labelled", &[("label", label), ("value", value)])
    }

    /// What a template or a script gets: the language, and the words whose name `is_wanted`.
    pub fn to_json(&self, is_wanted: impl Fn(&str) -> bool) -> Json {
        let words = self.0.words.iter().filter(|(name, _)| is_wanted(name));
        // Typst takes only a country as a region, not `419` for Latin America.
        let region = self.0.language.region.filter(|region| region.is_alphabetic());
        json!({
            "language": self.0.language.language.as_str(),
            "region": region.map(|region| region.to_string()),
            "words": words.map(|(name, text)| (name.as_str(), text.as_str())).collect::<Json>(),
        })
    }
}

/// The language of a game that names none.
impl Default for Locale {
    fn default() -> Self {
        FRENCH.clone()
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.tag())
    }
}
