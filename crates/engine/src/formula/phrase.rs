//! Text with `{{ formulas }}` in it.

use std::borrow::Cow;
use std::ops::Range;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};

use super::Formula;
use crate::diag::{Diagnostic, Spanned};

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// Each formula with the text that comes before it.
    pub parts: Vec<(String, Formula)>,
    pub ending: String,
}

/// The bytes of each `{{ … }}` in `text`, braces included.
pub fn placeholders(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find("{{")?;
        from = start + text[start..].find("}}")? + 2;
        Some(start..from)
    })
}

/// The bytes of a placeholder without its braces.
pub fn between_braces(placeholder: &Range<usize>) -> Range<usize> {
    placeholder.start + 2..placeholder.end - 2
}

/// Writes `words` wherever `text` says `{{ name }}`.
pub fn replace_placeholder(text: &mut String, name: &str, words: &str) {
    let found: Vec<_> = placeholders(text).filter(|at| text[between_braces(at)].trim() == name).collect();
    found.into_iter().rev().for_each(|at| text.replace_range(at, words));
}

impl Phrase {
    pub fn parse(text: &Spanned<String>) -> Self {
        let mut parts = Vec::new();
        let mut from = 0;
        for found in placeholders(text) {
            let inside = between_braces(&found);
            let formula = Formula::parse(&text[inside.clone()], &text.span.narrow(text, inside));
            parts.push((text[from..found.start].to_owned(), formula));
            from = found.end;
        }
        Self { parts, ending: text[from..].into() }
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.parts.iter().map(|(_, formula)| formula)
    }

    /// The text, with each formula replaced by what `show` makes of it.
    pub fn fill(&self, show: impl Fn(&Formula) -> Result<String, Diagnostic>) -> Result<String, Diagnostic> {
        let filled: Result<String, _> =
            self.parts.iter().map(|(before, formula)| Ok(before.clone() + &show(formula)?)).collect();
        Ok(filled? + &self.ending)
    }
}

impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Spanned::<String>::deserialize(deserializer).map(|text| Self::parse(&text))
    }
}

impl JsonSchema for Phrase {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Phrase".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Spanned::<String>::json_schema(generator)
    }
}
