//! The three tables of a worked example: what its character chose, what that cost, and what comes of it.

use std::cmp::Reverse;

use massicot_engine::diag::Diagnostic;
use massicot_engine::formula::Value;
use massicot_engine::model::{Character, Role};
use massicot_engine::number::Number;
use massicot_engine::rules::{Engine, Style};
use massicot_engine::text::unbroken;
use serde_json::{Value as Json, json};

use super::grid::Grid;
use super::party::held_in_words;
use super::rules::budget_name;
use crate::view::Viewer;
use crate::view::markdown::plain;

/// The fields of a group share a line if they have no more letters than this.
const ONE_LINE: usize = 60;

/// A derived value, and how it is made.
struct Working<'a> {
    label: &'a str,
    sum: String,
    result: String,
    number: Option<Number>,
}

impl Viewer<'_> {
    pub(super) fn choices(&self, engine: &Engine, character: &Character) -> Result<Grid, Diagnostic> {
        let (game, mut grid) = (engine.game, self.grid(self.locale.word("example-choices"), ["", ""]));
        for (key, input) in game.inputs.iter().filter(|(_, input)| input.role != Role::Track) {
            let mut chosen = Vec::new();
            for (path, field) in input.leaves(key) {
                let value = engine.input(&path, field)?;
                if character.values.contains_key(&path) && !value.is_empty() {
                    let (label, text) = (&field.look.label.value, game.show_field(field, &value));
                    chosen.push(match input.role {
                        _ if !input.is_group() => self.words(text),
                        Role::Score => self.words(format!("{label}\u{a0}{text}")),
                        _ => self.labelled(label, &text),
                    });
                }
            }
            let letters: usize = chosen.iter().filter_map(Json::as_array).map(|said| plain(said).chars().count()).sum();
            let between = match input.role {
                _ if chosen.is_empty() => continue,
                Role::Score => ", ".into(),
                _ if letters <= ONE_LINE => "\u{a0}· ".into(),
                _ => line_break(),
            };
            grid.row([self.words(input.look.label.as_str()), joined(&chosen, between)]);
        }
        for (at, slot) in game.slots.values().enumerate() {
            let held = held_in_words(engine, at)?;
            if !held.is_empty() {
                grid.row([self.words(&slot.label), self.words(held)]);
            }
        }
        Ok(grid)
    }

    /// Of a family of values, the greatest is worked out, and the others follow it on one row.
    pub(super) fn results(&self, engine: &Engine) -> Result<Grid, Diagnostic> {
        let (game, mut grid) = (engine.game, self.grid(self.locale.word("example-values"), ["", "", ""]));
        let family = |at: &usize| game.families.values().position(|family| family.values().any(|member| member == at));
        for alike in self.printed_values().chunk_by(|one, next| family(one).is_some() && family(one) == family(next)) {
            let mut workings = Vec::new();
            for at in alike {
                workings.extend(working(engine, *at)?);
            }
            let rank = |at: &usize| (Reverse(workings[*at].number), workings[*at].sum.len());
            let Some(shown) = (0..workings.len()).min_by_key(rank) else { continue };
            let Working { label, sum, result, .. } = workings.remove(shown);
            grid.row([label, if sum == unbroken(&result) { "" } else { &sum }, &result].map(|text| self.words(text)));
            let others: Vec<_> =
                workings.iter().map(|other| format!("{}\u{a0}{}", other.label, other.result)).collect();
            if !others.is_empty() {
                grid.row(
                    ["", &self.locale.fill("example-likewise", &[("values", &others.join(", "))]), ""]
                        .map(|text| self.words(text)),
                );
            }
        }
        Ok(grid)
    }

    /// A row for each budget, with a line for each cost that is paid.
    pub(super) fn spending(&self, engine: &Engine) -> Result<Grid, Diagnostic> {
        let mut grid = self.grid(self.locale.word("example-spending"), ["", "", ""]);
        let amount = |amount: Option<Number>| Value::from(amount).text(self.locale);
        for (at, budget) in
            engine.game.budgets.values().enumerate().filter(|(_, budget)| engine.is_concerned(&budget.kinds))
        {
            let account = engine.account(at)?;
            let paid: Vec<_> = account.lines.iter().filter(|line| line.amount != Some(Number::ZERO)).collect();
            let costs: Vec<Json> = paid
                .iter()
                .map(|line| match line.items.len() {
                    0 => self.labelled(&line.label, &amount(line.amount)),
                    _ if paid.len() == 1 => self.words(unbroken(&line.itemised(self.locale))),
                    1 => self.labelled(&line.label, &unbroken(&line.itemised(self.locale))),
                    _ => self.labelled(
                        &line.label,
                        &unbroken(&format!("{} = {}", line.itemised(self.locale), amount(line.amount))),
                    ),
                })
                .collect();
            if !costs.is_empty() {
                let tally = self
                    .locale
                    .fill("example-tally", &[("spent", &amount(account.spent)), ("total", &amount(account.total))]);
                grid.row([self.words(budget_name(budget)), joined(&costs, line_break()), self.words(tally)]);
            }
        }
        Ok(grid)
    }

    fn labelled(&self, label: &str, text: &str) -> Json {
        let label =
            json!([{ "kind": "emph", "children": self.words(self.locale.fill("label-colon", &[("label", label)])) }]);
        joined(&[label, self.words(text)], " ".into())
    }
}

fn working<'a>(engine: &Engine<'a>, at: usize) -> Result<Option<Working<'a>>, Diagnostic> {
    let (look, value) = (&engine.game.derived[at].look, engine.derived(at)?);
    if value == Value::None {
        return Ok(None);
    }
    let (sum, result) = (unbroken(&engine.explain_derived(at, Style::Brief)?), engine.game.show(look, &value));
    Ok(Some(Working { label: look.label.as_str(), sum, result, number: value.as_number() }))
}

/// Several rich texts as one.
fn joined(texts: &[Json], between: Json) -> Json {
    texts.iter().filter_map(|text| text.as_array().cloned()).collect::<Vec<_>>().join(&between).into()
}

fn line_break() -> Json {
    json!({ "kind": "break" })
}
