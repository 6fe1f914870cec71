//! Budgets: what there is to spend, and what it went on.

use super::Engine;
use crate::diag::Diagnostic;
use crate::formula::{Evaluator, ExprKind, Formula, Function, Item, Value};
use crate::locale::Locale;
use crate::model::{Computed, Cost};
use crate::number::Number;

/// The state of one budget. What depends on a choice not yet made is unknown.
pub struct Account {
    pub total: Option<Number>,
    pub spent: Option<Number>,
    pub lines: Vec<CostLine>,
}

/// One of a budget's costs.
pub struct CostLine {
    pub label: String,
    pub amount: Option<Number>,
    /// The items that cost something; empty if its formula is not a sum.
    pub items: Vec<Item>,
}

impl Account {
    pub fn left(&self) -> Option<Number> {
        self.total?.plus(-self.spent?).ok()
    }

    /// The sum, by costs if several are paid, or else by the items of the only one.
    pub fn trace(&self, locale: &Locale) -> String {
        let paid: Vec<&CostLine> = self.lines.iter().filter(|line| line.amount != Some(Number::ZERO)).collect();
        let terms = match paid[..] {
            [] => return "0".into(),
            [only] if !only.items.is_empty() => only.itemised(locale),
            _ => sum_of(paid.iter().map(|line| (line.label.as_str(), Value::from(line.amount))), locale),
        };
        format!("{terms} = {}", Value::from(self.spent).text(locale))
    }
}

impl CostLine {
    pub fn itemised(&self, locale: &Locale) -> String {
        sum_of(self.items.iter().map(|item| (item.label.as_str(), item.value.clone())), locale)
    }
}

/// "Adresse 6 − Vigueur 1"
pub(super) fn sum_of<'a>(terms: impl Iterator<Item = (&'a str, Value)>, locale: &Locale) -> String {
    let mut text = String::new();
    for (label, value) in terms {
        let gives_back = value.as_number().filter(|amount| *amount < Number::ZERO);
        text += &match gives_back {
            _ if text.is_empty() => format!("{label} {}", value.text(locale)),
            Some(amount) => format!(" − {label} {}", (-amount).text(locale)),
            None => format!(" + {label} {}", value.text(locale)),
        };
    }
    text
}

impl Engine<'_> {
    pub fn account(&self, at: usize) -> Result<Account, Diagnostic> {
        let line = |engine: &Engine, cost: &Cost| {
            Ok(CostLine {
                label: cost.label.clone(),
                amount: engine.number(Some(&cost.formula), &Vec::new())?,
                items: engine.itemise(&cost.formula)?,
            })
        };
        let (total, spent) = (self.total(at)?.as_number(), self.spent(at)?.as_number());
        let costs = self.game.budgets[at].costs.values();
        let lines: Result<_, Diagnostic> =
            self.with_written_scores(|engine| costs.map(|cost| line(engine, cost)).collect());
        Ok(Account { total, spent, lines: lines? })
    }

    /// What is left of a budget, for less work than its whole account.
    pub fn left(&self, at: usize) -> Result<Option<Number>, Diagnostic> {
        Ok(Account { total: self.total(at)?.as_number(), spent: self.spent(at)?.as_number(), lines: Vec::new() }.left())
    }

    pub(super) fn total(&self, at: usize) -> Result<Value, Diagnostic> {
        let budget = Some(&self.game.budgets[at]).filter(|budget| self.is_concerned(&budget.kinds));
        let total = || Ok(self.number(budget.map(|budget| &budget.total), &Vec::new())?.into());
        self.once(Computed::Total(at), None, self.game.budgets.key(at), total)
    }

    pub(super) fn spent(&self, at: usize) -> Result<Value, Diagnostic> {
        self.once(Computed::Spent(at), None, self.game.budgets.key(at), || {
            self.with_written_scores(|engine| {
                self.game.budgets[at].costs.values().try_fold(Value::from(Number::ZERO), |sum, cost| {
                    sum.plus(engine.number(Some(&cost.formula), &Vec::new())?.into(), &self.game.locale)
                        .map_err(|fault| fault.at(&cost.formula.span))
                })
            })
        })
    }

    fn itemise(&self, cost: &Formula) -> Result<Vec<Item>, Diagnostic> {
        let ExprKind::Call { function: Function::Sum, arguments } = &cost.expr.kind else { return Ok(Vec::new()) };
        let items = Evaluator::new(self, cost).items(&arguments[0], &Vec::new())?.unwrap_or_default();
        Ok(items.into_iter().filter(|item| item.value != Number::ZERO.into()).collect())
    }
}
