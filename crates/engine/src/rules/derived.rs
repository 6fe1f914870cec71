//! A character's scores and derived values, and those of its entries, with the effects on them.

use super::effects::{Term, Terms};
use super::{Engine, Style, Subject};
use crate::diag::{Diagnostic, Span};
use crate::formula::{Formula, Value, Variables};
use crate::model::{Computed, Derived, Field};
use crate::number::Number;
use crate::text::fold;

type Outcome = Result<Value, Diagnostic>;

impl<'a> Engine<'a> {
    pub fn derived(&self, at: usize) -> Outcome {
        if !self.is_concerned(&self.game.derived[at].kinds) {
            return Ok(Value::None);
        }
        self.once(Computed::Derived(at), None, self.game.derived.key(at), || {
            let (own, terms) = (&self.game.derived[at].formula, self.terms(at)?);
            if terms.need_secret(own) { self.derived_with_secrets(at) } else { self.total_of(own, &Vec::new(), &terms) }
        })
    }

    /// The score or field at `path` as formulas read it, with the effects on it.
    pub fn score(&self, path: &str, field: &Field) -> Outcome {
        if !self.may_change_score(path, field) {
            return self.input(path, field);
        }
        self.once(Computed::Score(path.into()), None, path, || {
            let (own, terms) = (self.written(path, field)?, self.terms_of_score(path, field)?);
            if terms.need_secret(&own) {
                self.score_with_secrets(path)
            } else {
                self.total_of(&own, &Vec::new(), &terms)
            }
        })
    }

    pub fn derived_of(&self, subject: &Subject<'a>, key: &str, derived: &Derived) -> Outcome {
        let what = Computed::OfEntry { catalog: subject.source, key: fold(key) };
        self.once(what, Some(subject.handle), key, || {
            let terms = self.terms_of_entry(subject, key, derived)?;
            match terms.need_secret(&derived.formula) {
                true => self.member_with_secrets(subject, key),
                false => self.total_of(&derived.formula, &subject.variables(), &terms),
            }
        })
    }

    /// How this character's value is made: "14 + Adr + 1", or with its terms' names and values.
    pub fn explain_derived(&self, at: usize, style: Style) -> Result<String, Diagnostic> {
        self.explain_total(&self.game.derived[at].formula, &Vec::new(), &self.terms(at)?, style)
    }

    /// As [`Engine::explain_derived`], for a value of an entry.
    pub fn explain_derived_of(
        &self,
        subject: &Subject<'a>,
        (key, derived): (&str, &Derived),
        style: Style,
    ) -> Result<String, Diagnostic> {
        self.explain_total(&derived.formula, &subject.variables(), &self.terms_of_entry(subject, key, derived)?, style)
    }

    /// Each term by name, then the result: "Armure 14 + Adresse 3 + Bouclier 1 = 18".
    pub fn trace(&self, at: usize) -> Result<String, Diagnostic> {
        Ok(self.with_result(self.explain_derived(at, Style::Values)?, &self.game.derived[at].look, &self.derived(at)?))
    }

    /// As [`Engine::trace`], for a score; nothing if no effect applies to it.
    pub fn trace_score(&self, path: &str, field: &Field) -> Result<Option<String>, Diagnostic> {
        let terms = self.terms_of_score(path, field)?;
        if terms.is_empty() {
            return Ok(None);
        }
        let explanation = self.explain_total(&self.written(path, field)?, &Vec::new(), &terms, Style::Values)?;
        Ok(Some(self.with_result(explanation, &field.look, &self.score(path, field)?)))
    }

    fn written(&self, path: &str, field: &Field) -> Result<Formula, Diagnostic> {
        Ok(Formula::constant(self.input(path, field)?, &Span::default()))
    }

    /// What a value's `own` formula comes to: the base, plus what is added, under the caps, and then over the floors.
    fn total_of(&self, own: &Formula, variables: &Variables, terms: &Terms) -> Outcome {
        let mut value =
            terms.base.as_ref().map_or_else(|| self.evaluate(own, variables), |base| self.value_of(base))?;
        for term in &terms.added {
            value =
                value.plus(self.value_of(term)?, &self.game.locale).map_err(|fault| fault.at(&term.formula.span))?;
        }
        let caps = terms.caps.iter().map(|cap| (cap, Number::min as fn(Number, Number) -> Number));
        for (term, bound) in caps.chain(terms.floors.iter().map(|floor| (floor, Number::max as _))) {
            let number = value.number().map_err(|fault| fault.at(&term.formula.span))?;
            let limit = self.number(Some(term.formula), &term.variables)?;
            value = number.zip(limit).map(|(number, limit)| bound(number, limit)).into();
        }
        Ok(value)
    }

    pub(super) fn value_of(&self, term: &Term) -> Outcome {
        self.evaluate(term.formula, &term.variables)
    }

    fn explain_total(
        &self,
        own: &Formula,
        variables: &Variables,
        terms: &Terms,
        style: Style,
    ) -> Result<String, Diagnostic> {
        if terms.need_secret(own) {
            return Ok(String::new());
        }
        let is_named = !matches!(style, Style::Short | Style::Unknowns);
        let start = match &terms.base {
            Some(term) => self.explain_term(term.formula, &term.variables, style),
            None if terms.added.is_empty() => self.explain(own, variables, style),
            None => self.explain_term(own, variables, style),
        };
        self.explain_effects(&start, terms, is_named)
    }

    /// `start`, which stands for the base, then each effect with its amount.
    pub(super) fn explain_effects(&self, start: &str, terms: &Terms, is_named: bool) -> Result<String, Diagnostic> {
        let name = |term: &Term| if is_named { format!("{} ", term.source.entry.name.value) } else { String::new() };
        let mut text = terms.base.as_ref().map(name).unwrap_or_default() + start;
        let locale = &self.game.locale;
        for term in &terms.added {
            let amount = self.value_of(term)?.text(locale);
            let (sign, amount) = amount.strip_prefix('−').map_or(("+", amount.as_str()), |opposite| ("−", opposite));
            text = match (text.as_str(), sign) {
                ("0", "+") => format!("{}{amount}", name(term)),
                _ => format!("{text} {sign} {}{amount}", name(term)),
            };
        }
        for (word, bounds) in [("value-at-most", &terms.caps), ("value-at-least", &terms.floors)] {
            for bound in bounds {
                let limit = name(bound) + &self.value_of(bound)?.text(locale);
                text = locale.fill(word, &[("value", &text), ("limit", &limit)]);
            }
        }
        Ok(text)
    }
}
