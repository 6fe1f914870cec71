//! Runs the checks that a game declares, and words their messages.

use super::Engine;
use crate::diag::{Diagnostic, Lang, Message, Span, Translations};
use crate::formula::{Evaluator, Value, Variables};
use crate::model::{Check, Wording};

impl Engine<'_> {
    /// Each way in which `check` is broken. `place` is where to point when nothing is more precise.
    pub(super) fn breaches(
        &self,
        key: &str,
        check: &Check,
        variables: &Variables,
        place: &Span,
    ) -> Result<Vec<Diagnostic>, Diagnostic> {
        let Some(each) = &check.each else {
            return Ok(self.breach(key, check, variables)?.map(|breach| breach.at(place)).into_iter().collect());
        };
        let mut breaches = Vec::new();
        for item in Evaluator::new(self, each).items(&each.expr, variables)?.unwrap_or_default() {
            let held = if let Value::Object(object) = &item.value { self.subject(object.handle) } else { None };
            let group = check.at.as_ref().map_or(each.text.trim(), |at| at.as_str());
            let given = self
                .character
                .and_then(|character| character.values.get(&format!("{group}.{}", item.key.text(&self.game.locale))));
            let precise =
                held.filter(|held| held.holding.is_some()).map(|held| held.span()).or(given.map(|given| &given.span));
            let variables = item.among(variables);
            breaches.extend(self.breach(key, check, &variables)?.map(|breach| breach.at(precise.unwrap_or(place))));
        }
        Ok(breaches)
    }

    /// In how many ways one of the game's checks is broken, with nothing worded.
    pub fn count_breaches(&self, check: &Check) -> Result<usize, Diagnostic> {
        let none = Variables::new();
        let Some(each) = &check.each else { return self.is_broken(check, &none).map(usize::from) };
        let items = Evaluator::new(self, each).items(&each.expr, &none)?.unwrap_or_default();
        items.iter().map(|item| self.is_broken(check, &item.among(&none)).map(usize::from)).sum()
    }

    fn is_broken(&self, check: &Check, variables: &Variables) -> Result<bool, Diagnostic> {
        Ok(self.holds(check.when.as_ref(), variables)? == Some(true)
            && self.holds(Some(&check.rule), variables)? == Some(false))
    }

    fn breach(&self, key: &str, check: &Check, variables: &Variables) -> Result<Option<Diagnostic>, Diagnostic> {
        if !self.is_broken(check, variables)? {
            return Ok(None);
        }
        let breach = Diagnostic::new(&format!("check.{key}"), self.word(&check.message, variables)?)
            .with_severity(check.severity);
        Ok(Some(match &check.hint {
            Some(hint) => breach.with_hint(self.word(hint, variables)?),
            None => breach,
        }))
    }

    fn word(&self, wording: &Wording, variables: &Variables) -> Result<Message, Diagnostic> {
        let fill = |lang: Lang| match wording.in_lang(lang) {
            Some(phrase) => phrase.fill(|formula| Ok(self.evaluate(formula, variables)?.text(lang.locale()))),
            None => Ok(String::new()),
        };
        Ok(Translations { fr: fill(Lang::Fr)?, en: fill(Lang::En)? }.into())
    }
}
