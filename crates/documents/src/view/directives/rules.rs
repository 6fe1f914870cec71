//! The rules themselves, in words: formulas, budgets, rolls and rulings.

use massicot_engine::diag::Diagnostic;
use massicot_engine::formula::Formula;
use massicot_engine::load::known;
use massicot_engine::model::{Budget, Field, Roll};
use massicot_engine::rules::{Engine, Style};
use massicot_engine::text::french_spacing;
use serde_json::{Value as Json, json};

use super::Arguments;
use super::grid::{Grid, words};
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
        let mut grid = Grid::new("Valeurs calculées", ["Valeur", "Formule"]);
        for derived in values.iter().map(|at| &self.game.derived[*at]) {
            grid.row([words(derived.look.label.as_str()), words(in_words(&self.rules, &derived.formula))]);
        }
        grid.node()
    }

    pub fn budgets(&self, budgets: &[usize]) -> Json {
        let mut grid = Grid::new("Points à répartir", ["Budget", "Total", "Pour"]);
        for budget in budgets.iter().map(|at| &self.game.budgets[*at]) {
            let costs: Vec<&str> = budget.costs.values().map(|cost| cost.label.as_str()).collect();
            grid.row([budget_name(budget), &in_words(&self.rules, &budget.total), &costs.join(", ")].map(words));
        }
        grid.node()
    }

    pub fn rolls(&self, rolls: &[usize]) -> Json {
        let mut grid = Grid::new("Jets de dés", ["Jet", "On lance"]);
        for roll in rolls.iter().map(|at| &self.game.rolls[*at]) {
            grid.row([words(&roll.label), words(roll_in_words(&self.rules, roll))]);
        }
        grid.node()
    }

    pub fn ruling(&self, at: usize) -> Json {
        let (key, ruling) = (self.game.rulings.key(at), &self.game.rulings[at]);
        for (field, text) in [("title", &ruling.title), ("question", &ruling.question), ("ruling", &ruling.ruling)] {
            self.origin(key, field, text, &text.span);
        }
        let options = ruling.options.iter().filter_map(|key| self.game.options.find(key)).map(|(key, option)| {
            json!({ "key": key, "label": french_spacing(&option.label), "text": french_spacing(&option.value.to_string()) })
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
    let Some(success) = &roll.success else { return thrown };
    let mut arguments = roll.args.clone();
    for (key, label) in [("total", "total"), ("target", "cible")] {
        let mut field = Field::default();
        field.look.label.value = label.into();
        arguments.insert(key, field);
    }
    format!("{thrown} ; réussite si {}", engine.explain_with(success, &arguments))
}
