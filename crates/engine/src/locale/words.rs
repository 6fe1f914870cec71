//! Reads a Fluent file into plain texts, which Rust, Typst and the sheets' scripts all fill in the same way.

use std::collections::BTreeMap;

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;

/// Each text by its name, with `{$name}` where a value goes.
pub(super) type Words = BTreeMap<String, String>;

pub(super) fn read(fluent: &str) -> Words {
    let resource = FluentResource::try_new(fluent.into()).unwrap_or_else(|(readable, _)| readable);
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(&resource);
    let text = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let pattern = bundle.get_message(message.id.name)?.value()?;
        // Given no values, Fluent writes each variable as `{$name}`.
        Some((message.id.name.to_owned(), bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned()))
    };
    resource.entries().filter_map(text).collect()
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
    use std::collections::BTreeSet;

    use crate::locale::Locale;

    #[test]
    fn french_and_english_have_the_same_words_with_the_same_variables() {
        let shape = |locale: &'static Locale| -> Vec<_> {
            locale
                .0
                .words
                .iter()
                .map(|(name, text)| {
                    (name, text.split("{$").skip(1).map(|rest| rest.split('}').next()).collect::<BTreeSet<_>>())
                })
                .collect()
        };
        assert_eq!(shape(Locale::french()), shape(Locale::english()));
    }

    #[test]
    fn a_value_is_never_read_as_a_variable() {
        assert_eq!(Locale::english().labelled("{$value}", "{$label}"), "{$value}: {$label}");
    }
}
