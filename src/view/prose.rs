//! The game's own prose, in which `{{ … }}` pulls from its data.

use serde_json::Value as Json;

use super::Viewer;
use super::markdown::{LineBreaks, rich};
use crate::diag::{Spanned, error};
use crate::formula::Phrase;
use crate::rules::Style;
use crate::text::french_spacing;

impl Viewer<'_> {
    /// Prose as rich text.
    pub fn prose(&self, text: &Spanned<String>) -> Json {
        rich(&self.filled(text), LineBreaks::Join).into()
    }

    /// A line of the game's, such as a description, as a plain string; `none` if there is none.
    pub fn line(&self, text: Option<&Spanned<String>>) -> Json {
        text.map(|text| french_spacing(&self.filled(text))).into()
    }

    fn filled(&self, text: &Spanned<String>) -> String {
        let filled = Phrase::parse(text).fill(|formula| match formula.text.trim().strip_prefix("formula:") {
            Some(key) => {
                let unknown = || error!("unknown-name", name = key.trim()).at(&formula.span);
                let derived = self.game.derived.get(key).ok_or_else(unknown)?;
                Ok(self.rules.explain(&derived.formula, &Vec::new(), Style::Names))
            }
            None => Ok(self.rules.evaluate(formula, &Vec::new())?.to_string()),
        });
        self.take(filled).unwrap_or_default()
    }
}
