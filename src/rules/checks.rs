//! Runs the checks that a game declares, and words their messages.

use super::Engine;
use crate::diag::{Diagnostic, Message, Span};
use crate::formula::{Evaluator, Phrase, Value, Variables};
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
            let given = self.character.and_then(|character| character.values.get(&format!("{group}.{}", item.key)));
            let precise =
                held.filter(|held| held.holding.is_some()).map(|held| held.span()).or(given.map(|given| &given.span));
            let own = [("entry", item.value), ("key", item.key), ("label", Value::Text(item.label))];
            let variables = variables.iter().cloned().chain(own.map(|(name, value)| (name.into(), value))).collect();
            breaches.extend(self.breach(key, check, &variables)?.map(|breach| breach.at(precise.unwrap_or(place))));
        }
        Ok(breaches)
    }

    fn breach(&self, key: &str, check: &Check, variables: &Variables) -> Result<Option<Diagnostic>, Diagnostic> {
        if self.holds(check.when.as_ref(), variables)? != Some(true)
            || self.holds(Some(&check.rule), variables)? != Some(false)
        {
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
        let fill = |own: &Option<Phrase>, other: &Option<Phrase>| match own.as_ref().or(other.as_ref()) {
            Some(phrase) => phrase.fill(|formula| Ok(self.evaluate(formula, variables)?.to_string())),
            None => Ok(String::new()),
        };
        Ok(Message { fr: fill(&wording.fr, &wording.en)?, en: fill(&wording.en, &wording.fr)? })
    }
}
