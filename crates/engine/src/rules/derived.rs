//! A character's derived values, with the effects of the entries that it holds.

use super::{Engine, Style, Subject};
use crate::diag::{Diagnostic, error, message};
use crate::formula::{Formula, Value};
use crate::model::{Computed, Effect};

/// A formula that an entry brings to a derived value.
pub struct Term<'a> {
    pub source: Subject<'a>,
    pub formula: &'a Formula,
}

/// The effects that apply to one derived value. The total and its explanation are both made from them.
#[derive(Default)]
pub struct Terms<'a> {
    pub base: Option<Term<'a>>,
    pub added: Vec<Term<'a>>,
    pub caps: Vec<Term<'a>>,
}

impl<'a> Engine<'a> {
    pub fn derived(&self, at: usize) -> Result<Value, Diagnostic> {
        self.once(Computed::Derived(at), None, self.game.derived.key(at), || {
            let terms = self.terms(at)?;
            if self.needs_secret(at, &terms) {
                return self.derived_with_secrets(at);
            }
            let mut value = self.uncapped(at, &terms)?;
            for cap in &terms.caps {
                let number = value.number().map_err(|fault| fault.at(&cap.formula.span))?;
                let most = self.number(Some(cap.formula), &cap.source.variables())?;
                value = number.zip(most).map(|(number, most)| number.min(most)).into();
            }
            Ok(value)
        })
    }

    pub fn terms(&self, at: usize) -> Result<Terms<'a>, Diagnostic> {
        let (key, mut terms) = (self.game.derived.key(at), Terms::default());
        for (_, source) in self.active()? {
            let Some(Effect { base, add, cap, when }) = source.entry.effects.get(key) else { continue };
            if self.holds(when.as_ref(), &source.variables())? != Some(true) {
                continue;
            }
            let term = |formula: &'a Formula| Term { source, formula };
            if let (Some(first), Some(_)) = (&terms.base, base) {
                let label = &self.game.derived[at].look.label.value;
                let clash = error!(
                    "two-bases",
                    first = &first.source.entry.name.value,
                    second = &source.entry.name.value,
                    value = label
                );
                return Err(clash.at(source.span()).with_related(first.source.span(), message!("first-here")));
            }
            terms.base = terms.base.or(base.as_ref().map(term));
            terms.added.extend(add.as_ref().map(term));
            terms.caps.extend(cap.as_ref().map(term));
        }
        Ok(terms)
    }

    /// Whether, in the players' version of a game, the value has a result and no working.
    fn needs_secret(&self, at: usize, terms: &Terms) -> bool {
        let base = terms.base.as_ref().map_or(&self.game.derived[at].formula, |term| term.formula);
        base.is_withheld() || terms.added.iter().any(|term| term.formula.is_withheld())
    }

    fn uncapped(&self, at: usize, terms: &Terms) -> Result<Value, Diagnostic> {
        let base = match &terms.base {
            Some(term) => self.value_of(term)?,
            None => self.evaluate(&self.game.derived[at].formula, &Vec::new())?,
        };
        terms.added.iter().try_fold(base, |sum, term| {
            sum.plus(self.value_of(term)?, &self.game.locale).map_err(|fault| fault.at(&term.formula.span))
        })
    }

    fn value_of(&self, term: &Term) -> Result<Value, Diagnostic> {
        self.evaluate(term.formula, &term.source.variables())
    }

    /// How this character's value is made: "14 + Adr + 1", or with its terms' names and values.
    pub fn explain_derived(&self, at: usize, style: Style) -> Result<String, Diagnostic> {
        let (terms, locale) = (self.terms(at)?, &self.game.locale);
        if self.needs_secret(at, &terms) {
            return Ok(String::new());
        }
        let name = |term: &Term| {
            if style == Style::Short { String::new() } else { format!("{} ", term.source.entry.name.value) }
        };
        let mut text = match &terms.base {
            Some(term) => name(term) + &self.explain_term(term.formula, &term.source.variables(), style),
            None if terms.added.is_empty() => self.explain(&self.game.derived[at].formula, &Vec::new(), style),
            None => self.explain_term(&self.game.derived[at].formula, &Vec::new(), style),
        };
        for term in &terms.added {
            let amount = self.value_of(term)?.text(locale);
            let (sign, amount) = amount.strip_prefix('−').map_or(("+", amount.as_str()), |opposite| ("−", opposite));
            text = match (text.as_str(), sign) {
                ("0", "+") => format!("{}{amount}", name(term)),
                _ => format!("{text} {sign} {}{amount}", name(term)),
            };
        }
        for cap in &terms.caps {
            let limit = name(cap) + &self.value_of(cap)?.text(locale);
            text = locale.fill("value-at-most", &[("value", &text), ("limit", &limit)]);
        }
        Ok(text)
    }

    /// Each term by name, then the result: "Armure 14 + Adresse 3 + Bouclier 1 = 18".
    pub fn trace(&self, at: usize) -> Result<String, Diagnostic> {
        Ok(self.with_result(self.explain_derived(at, Style::Values)?, &self.game.derived[at].look, &self.derived(at)?))
    }
}
