//! Reads a Fluent file into plain texts, which Rust, Typst and the sheets' scripts all fill in the same way.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::ParserError;

/// Each text by its name, with `{$name}` where a value goes.
pub(super) type Words = BTreeMap<String, String>;

/// A Fluent file, as far as it can be read.
pub struct WordFile {
    pub words: Vec<Word>,
    /// Where each syntax error starts.
    pub faults: Vec<usize>,
}

pub struct Word {
    pub name: String,
    pub text: String,
    /// The bytes of its name in the file.
    pub place: Range<usize>,
}

impl WordFile {
    pub fn read(fluent: &str) -> Self {
        let (resource, faults) =
            FluentResource::try_new(fluent.into()).map_or_else(|read| read, |whole| (whole, Vec::new()));
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(&resource);
        let word = |entry: &Entry<&str>| {
            let Entry::Message(message) = entry else { return None };
            let name = message.id.name;
            let start = name.as_ptr().addr() - resource.source().as_ptr().addr();
            // Given no values, Fluent writes each variable as `{$name}`.
            let text = bundle.format_pattern(bundle.get_message(name)?.value()?, None, &mut Vec::new());
            // A long text may be wrapped in the file. Only the calibration sheet is set line by line.
            let text = text.replace('\n', if name.starts_with("calibration-") { "\n" } else { " " });
            Some(Word { name: name.into(), text, place: start..start + name.len() })
        };
        let start = |fault: &ParserError| fault.slice.as_ref().unwrap_or(&fault.pos).start;
        Self { words: resource.entries().filter_map(word).collect(), faults: faults.iter().map(start).collect() }
    }
}

/// What stands between braces in a text: its variables, and any reference that Fluent could not follow.
pub fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

/// In one pass, so that a value that looks like a variable stays as it is.
pub(super) fn fill(text: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = text.split("{$");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.filter_map(|piece| piece.split_once('}')).fold(start, |filled, (variable, rest)| {
        filled + values.iter().find(|(name, _)| *name == variable).map_or(variable, |(_, value)| value) + rest
    })
}

#[cfg(test)]
mod tests {
    use crate::locale::Locale;

    #[test]
    fn french_and_english_have_the_same_words_with_the_same_variables() {
        let shape = |locale: &'static Locale| -> Vec<_> {
            locale.0.words.iter().map(|(name, text)| (name, super::placeholders(text))).collect()
        };
        assert_eq!(shape(Locale::french()), shape(Locale::english()));
    }

    #[test]
    fn a_value_is_never_read_as_a_variable() {
        assert_eq!(Locale::english().labelled("{$value}", "{$label}"), "{$value}: {$label}");
    }
}
