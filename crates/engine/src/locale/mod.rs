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
pub use self::words::{Word, WordFile, placeholders};

/// The folder of a project's own languages, each a Fluent file named after its code.
pub const LANGUAGES: &str = "languages";
const FRENCH_FILE: &str = include_str!("fr.ftl");
const ENGLISH_FILE: &str = include_str!("en.ftl");

static FRENCH: LazyLock<Locale> = LazyLock::new(|| Locale::built_in(langid!("fr"), FRENCH_FILE));
static ENGLISH: LazyLock<Locale> = LazyLock::new(|| Locale::built_in(langid!("en"), ENGLISH_FILE));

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
        Self::new(language, WordFile::read(fluent).words.into_iter().map(|word| (word.name, word.text)).collect())
    }

    /// The language of a code such as `de` or `en-GB`, with the words of French if it is French, and else of English.
    pub fn of_code(code: &str) -> Option<Self> {
        let language: LanguageIdentifier = code.trim().replace('_', "-").parse().ok()?;
        let model = if language.language == FRENCH.0.language.language { &FRENCH } else { &ENGLISH };
        (!language.language.is_unknown()).then(|| Self::new(language, model.0.words.clone()))
    }

    /// The same language, with `words` in place of their namesakes.
    pub fn with_words(&self, words: impl IntoIterator<Item = Word>) -> Self {
        let words = self.0.words.clone().into_iter().chain(words.into_iter().map(|word| (word.name, word.text)));
        Self::new(self.0.language.clone(), words.collect())
    }

    fn new(language: LanguageIdentifier, words: Words) -> Self {
        let (punctuation, collator) = (Punctuation::of(&words), sorting::collator(&language));
        Self(Arc::new(Data { language, words, punctuation, collator }))
    }

    /// The language as a PDF or a web page declares it: `fr`, `en-GB`.
    pub fn tag(&self) -> String {
        self.0.language.to_string()
    }

    /// The code of its language, without a region.
    pub fn language(&self) -> &str {
        self.0.language.language.as_str()
    }

    /// The code of its country. Typst takes no wider region, such as `419` for Latin America.
    pub fn region(&self) -> Option<&str> {
        self.0.language.region.as_ref().filter(|region| region.is_alphabetic()).map(|region| region.as_str())
    }

    /// Whether Massicot has its words.
    pub fn is_built_in(&self) -> bool {
        self.is_french() || self.language() == ENGLISH.language()
    }

    /// The Fluent file from which a project's own starts.
    pub fn model_file(&self) -> &'static str {
        if self.is_french() { FRENCH_FILE } else { ENGLISH_FILE }
    }

    /// Which spelling of one of Massicot's own keys new files get. Both are read in every language.
    pub fn key<'a>(&self, english: &'a str, french: &'a str) -> &'a str {
        if self.is_french() { french } else { english }
    }

    /// The name of each of its words.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.words.keys().map(String::as_str)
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

    /// "A, B or C"
    pub fn alternatives(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { format!("{} {} {last}", items.join(", "), self.word("formula-or")) }
    }

    /// What a template or a script gets: the language, and the words whose name `is_wanted`.
    pub fn to_json(&self, is_wanted: impl Fn(&str) -> bool) -> Json {
        let words = self.0.words.iter().filter(|(name, _)| is_wanted(name));
        json!({
            "language": self.language(),
            "region": self.region(),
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
