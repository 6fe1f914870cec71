//! The `{{ formulas }}` in an entry's text.

use super::{Engine, Style, Subject};
use crate::diag::{Diagnostic, Span, Spanned};
use crate::formula::{Formula, Phrase, Value};
use crate::model::{Field, Root};

impl Field {
    /// A value of this field as a text with formulas, if it has any.
    pub fn phrase(&self, value: &Value, span: &Span) -> Option<Phrase> {
        match value {
            Value::Text(text) if self.formulas && text.contains("{{") => {
                Some(Phrase::parse(&Spanned::new(text.clone(), span)))
            }
            _ => None,
        }
    }
}

impl Engine<'_> {
    /// A value of an entry with its formulas in words, which stay true whoever holds it: "1d10 + Level".
    pub fn in_words(&self, catalog: usize, field: &Field, value: Value) -> Value {
        let Some(phrase) = field.phrase(&value, &Span::default()) else { return value };
        phrase.fill(|formula| Ok(self.formula_in_words(catalog, formula))).map_or(value, Value::Text)
    }

    pub fn formula_in_words(&self, catalog: usize, formula: &Formula) -> String {
        let worded = |formula: &Formula| self.for_anyone().explain_for_catalog(formula, catalog, Style::Unknowns);
        let filled = self.fill_quoted_cell(formula, worded(formula), |inner| Ok(worded(inner)));
        filled.unwrap_or_else(|_| worded(formula))
    }

    /// The `text` that a formula gave, with the formulas in it filled too if it is a table's cell.
    fn fill_quoted_cell(
        &self,
        formula: &Formula,
        text: String,
        show: impl Fn(&Formula) -> Result<String, Diagnostic>,
    ) -> Result<String, Diagnostic> {
        let is_table = |name: &&str| self.game.roots.get(name) == Some(&Root::Tables);
        match text.contains("{{") && formula.expr.free_names().first().is_some_and(is_table) {
            true => Phrase::parse(&Spanned::new(text, &formula.span)).fill(show),
            false => Ok(text),
        }
    }

    fn for_anyone(&self) -> Self {
        let mut engine = Self::new(self.game, None);
        engine.is_for_anyone = true;
        engine
    }

    /// As [`Engine::field_of`], with the holder's numbers in place of its formulas: "1d10 + 3".
    pub fn filled_field_of(&self, subject: &Subject, key: &str, field: &Field) -> Result<Value, Diagnostic> {
        let Some(phrase) = subject.given(key).and_then(|(value, span)| field.phrase(value, span)) else {
            return Ok(self.field_of(subject, key, field));
        };
        let (variables, anyone) = (subject.variables(), self.for_anyone());
        let engine = if self.character.is_some() { self } else { &anyone };
        let shown = |formula: &Formula| {
            Ok(match engine.evaluate(formula, &variables)? {
                Value::None if self.character.is_none() => engine.explain(formula, &variables, Style::Unknowns),
                Value::None => self.formula_in_words(subject.source, formula),
                known => known.text(&self.game.locale),
            })
        };
        phrase.fill(|formula| self.fill_quoted_cell(formula, shown(formula)?, shown)).map(Value::Text)
    }
}
