//! Alphabetical order, and where a term stands in an index.

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale_core::LanguageIdentifier;

use super::Locale;
use crate::text::fold;

/// It compares letters, whatever their case and the accents that make no other letter in this language.
pub(super) fn collator(language: &LanguageIdentifier) -> Option<CollatorBorrowed<'static>> {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Primary);
    Collator::try_new(language.into(), options).ok()
}

impl Locale {
    /// A key that sorts as `text` does in this language. It is itself text, for templates to sort by.
    pub fn sort_key(&self, text: &str) -> String {
        let mut key = Vec::new();
        if let Some(collator) = &self.0.collator {
            let Ok(()) = collator.write_sort_key_to(&text.trim().replace('’', "'").replace('\u{a0}', " "), &mut key);
        }
        key.iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// The letter under which an index lists a term: E for "Épée", but in Swedish, Ö for "Öl".
    pub fn initial(&self, term: &str) -> String {
        let first: String = term.chars().take(1).collect();
        let letter = if self.sort_key(&fold(&first)) == self.sort_key(&first) { fold(&first) } else { first };
        letter.chars().take(1).flat_map(char::to_uppercase).collect()
    }

    /// A term as an index lists it, with its article last: "Artificier (l’)".
    pub fn filed(&self, term: &str) -> String {
        let term = term.trim();
        let (article, rest) =
            term.split_inclusive([' ', '\'', '’']).next().map_or(("", ""), |first| term.split_at(first.len()));
        let folded = fold(article);
        let is_article = self.word("articles").split_whitespace().any(|known| fold(known) == folded);
        let mut letters = rest.trim_start().chars();
        match letters.next().filter(|initial| is_article && initial.is_alphabetic()) {
            Some(initial) => {
                format!("{}{} ({})", initial.to_uppercase(), letters.as_str(), article.trim_end().to_lowercase())
            }
            None => term.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Locale;

    #[test]
    fn accents_and_ligatures_sort_with_their_letters() {
        let mut names = ["Ogre", "Œil", "esprit", "Odeur", "Épée", "Elfe"];
        names.sort_by_key(|name| Locale::french().sort_key(name));
        assert_eq!(names, ["Elfe", "Épée", "esprit", "Odeur", "Œil", "Ogre"]);
        assert_eq!(names.map(|name| Locale::french().initial(name)).concat(), "EEEOOO");
    }

    #[test]
    fn only_an_article_of_the_language_goes_last() {
        let (french, english) = (Locale::french(), Locale::english());
        assert_eq!(french.filed("L’artificier"), "Artificier (l’)");
        assert_eq!(french.filed("Les épées"), "Épées (les)");
        for term in ["Lance", "Le", "L'", "Lame de fond", "D'abord", "Le 7", "The Fool", ""] {
            assert_eq!(french.filed(term), term);
        }
        assert_eq!([english.filed("The Fool"), english.filed("La Mancha")], ["Fool (the)", "La Mancha"]);
    }
}
