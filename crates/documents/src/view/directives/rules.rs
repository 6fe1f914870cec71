//! The rules themselves, in words: formulas, budgets, rolls and rulings.

use massicot_engine::diag::{Diagnostic, Spanned};
use massicot_engine::formula::Formula;
use massicot_engine::load::known;
use massicot_engine::model::{Budget, Field, Roll};
use massicot_engine::rules::{Engine, Style};
use serde_json::{Value as Json, json};

use super::Arguments;
use crate::view::Viewer;

impl Viewer<'_> {
    pub(super) fn asked_formulas(&self, arguments: Arguments) -> Result<Json, Diagnostic> {
        let (game, names) = (self.game, arguments.names());
        let mut values = if names.is_empty() { self.printed_values() } else { Vec::new() };
        for name in &names {
            match game.families.get(name) {
                Some(family) => values.extend(family.values()),
                None if game.families.withholds(name) || game.derived.withholds(name) => {}
                None => values.push(known(&game.derived, name)?),
            }
        }
        Ok(self.formulas(&values))
    }

    /// The positions of the derived values that a sheet prints.
    pub fn printed_values(&self) -> Vec<usize> {
        let derived = &self.game.derived;
        (0..derived.len()).filter(|at| !derived[*at].hidden).collect()
    }

    pub fn formulas(&self, values: &[usize]) -> Json {
        let mut grid = self.worded_grid("table-formulas", ["table-value", "table-formula"]);
        for derived in values.iter().map(|at| &self.game.derived[*at]) {
            grid.row([self.words(derived.look.label.as_str()), self.words(in_words(&self.rules, &derived.formula))]);
        }
        grid.node()
    }

    pub fn budgets(&self, budgets: &[usize]) -> Json {
        let mut grid = self.worded_grid("table-budgets", ["table-budget", "table-total", "table-spent-on"]);
        for budget in budgets.iter().map(|at| &self.game.budgets[*at]) {
            let costs: Vec<&str> = budget.costs.values().map(|cost| cost.label.as_str()).collect();
            grid.row(
                [budget_name(budget), &in_words(&self.rules, &budget.total), &costs.join(", ")]
                    .map(|text| self.words(text)),
            );
        }
        grid.node()
    }

    pub fn rolls(&self, rolls: &[usize]) -> Json {
        let mut grid = self.worded_grid("table-rolls", ["table-roll", "table-thrown"]);
        for roll in rolls.iter().map(|at| &self.game.rolls[*at]) {
            grid.row([self.words(&roll.label), self.words(roll_in_words(&self.rules, roll))]);
        }
        grid.node()
    }

    /// An official one is a paragraph like any other.
    pub(super) fn asked_ruling(&self, at: usize) -> Vec<Json> {
        let node = self.ruling(at);
        let Some(text) = node["ruling"].as_array().filter(|_| self.game.rulings[at].official) else {
            return vec![node];
        };
        let standalone = |part: &Json| {
            let mut part =
                if part.is_object() { part.clone() } else { json!({ "kind": "paragraph", "children": [part] }) };
            part["standalone"] = true.into();
            part
        };
        text.iter().map(standalone).collect()
    }

    /// The small sign that a sentence rests on a ruling. An official one has none.
    pub(super) fn ruling_mark(&self, name: &Spanned<String>) -> Result<Vec<Json>, Diagnostic> {
        let (rulings, at) = (&self.game.rulings, known(&self.game.rulings, name)?);
        Ok(Vec::from_iter((!rulings[at].official).then(|| json!({ "kind": "ruling-mark", "key": rulings.key(at) }))))
    }

    pub fn ruling(&self, at: usize) -> Json {
        let (key, ruling) = (self.game.rulings.key(at), &self.game.rulings[at]);
        for (field, text) in [("title", &ruling.title), ("question", &ruling.question), ("ruling", &ruling.ruling)] {
            self.origin(key, field, text, &text.span);
        }
        let options = ruling.options.iter().filter_map(|key| self.game.options.find(key)).map(|(key, option)| {
            json!({ "key": key, "label": self.locale.punctuate(&option.label), "text": self.locale.punctuate(&option.value.text(self.locale)) })
        });
        json!({
            "kind": "ruling",
            "standalone": true,
            "key": key,
            "title": self.line(Some(&ruling.title)),
            "question": self.prose(&ruling.question),
            "ruling": self.prose(&ruling.ruling),
            "options": options.collect::<Vec<_>>(),
        })
    }
}

pub(in crate::view) fn in_words(engine: &Engine, formula: &Formula) -> String {
    engine.explain(formula, &Vec::new(), Style::Names)
}

pub(in crate::view) fn budget_name(budget: &Budget) -> &str {
    budget.title.as_ref().unwrap_or(&budget.label)
}

/// What is thrown, and when it succeeds if that is not by reaching the target.
pub(in crate::view) fn roll_in_words(engine: &Engine, roll: &Roll) -> String {
    let thrown = engine.explain_with(&roll.formula, &roll.args);
    let mut arguments = roll.args.clone();
    for (key, label) in
        [("total", "formula-roll-total"), ("target", "formula-roll-target"), ("faces", "formula-roll-faces")]
    {
        let mut field = Field::default();
        field.look.label.value = engine.game.locale.word(label).into();
        arguments.insert(key, field);
    }
    let locale = &engine.game.locale;
    let condition = |when| engine.explain_with(when, &arguments);
    let thrown = match &roll.success {
        Some(success) => locale.fill("formula-success", &[("roll", &thrown), ("condition", &condition(success))]),
        None => thrown,
    };
    let outcomes = roll.outcomes.values().map(|outcome| match &outcome.when {
        Some(when) => locale.fill("formula-outcome", &[("outcome", &outcome.label), ("condition", &condition(when))]),
        None => locale.fill("formula-last-outcome", &[("outcome", &outcome.label)]),
    });
    let table = roll.table.iter().filter_map(|table| engine.game.tables.get(table)).map(|table| table.label.clone());
    [thrown].into_iter().chain(outcomes).chain(table).collect::<Vec<_>>().join(locale.word("semicolon"))
}
