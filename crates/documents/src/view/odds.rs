//! Odds, rounded for print.

use massicot_engine::diag::{Diagnostic, Spanned, error};
use massicot_engine::dice::{percent, rounded};
use massicot_engine::formula::Value;
use massicot_engine::locale::Locale;
use massicot_engine::model::{Axis, Measure, Roll};
use massicot_engine::rules::{Attempt, Heading};
use massicot_engine::tree::{Kind, Node};
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use serde_json::{Value as Json, json};

use super::Viewer;
use super::markdown::with_symbols;

/// How many shades the cells of a table have. An impossible result stays white.
const SHADES: f64 = 4.0;

impl Viewer<'_> {
    /// The table `[odds.KEY]`.
    pub fn odds(&self, key: &Spanned<String>) -> Result<Json, Diagnostic> {
        let unknown = || error!("unknown-odds", name = &key.value).at(&key.span).suggest(key, self.game.odds.keys());
        let (key, odds) = self.game.odds.find(key).ok_or_else(unknown)?;
        let grid = self.rules.grid(odds)?;
        let sizes = || grid.cells.iter().flatten().filter_map(ToPrimitive::to_f64);
        let (least, most) = match odds.show {
            Measure::Chance => (0.0, 1.0),
            Measure::Mean => (sizes().fold(f64::MAX, f64::min), sizes().fold(f64::MIN, f64::max)),
        };
        let row = |(heading, cells): (&Heading, &Vec<BigRational>)| {
            let mut row = self.odds_heading(grid.roll, heading, &grid.rows);
            row["cells"] = cells.iter().map(|size| cell(odds.show, size, (least, most), self.locale)).collect();
            row
        };
        let column = |heading| self.odds_heading(grid.roll, heading, &grid.columns);
        Ok(json!({
            "key": key,
            "label": self.line(Some(&odds.label)),
            "note": self.line(odds.note.as_ref()),
            "show": if odds.show == Measure::Chance { "chance" } else { "mean" },
            "row_label": self.axis_label(grid.roll, &odds.rows),
            "column_label": self.axis_label(grid.roll, &odds.columns),
            "columns": grid.columns.iter().map(column).collect::<Vec<_>>(),
            "rows": grid.rows.iter().zip(&grid.cells).map(row).collect::<Vec<_>>(),
            "origin": self.origin(&odds.label, key, &odds.label, &odds.label.span),
        }))
    }

    /// "46 %", for a call such as `attack bonus=5 target=20`.
    pub fn chance(&self, call: &Spanned<String>) -> Result<String, Diagnostic> {
        let attempt = self.attempt(call)?;
        Ok(percent(&attempt.chance(&attempt.distribution()?)?, 0, self.locale) + self.locale.word("percent-sign"))
    }

    /// "2d12 + 5", for a call such as `attack bonus=5`.
    pub fn dice(&self, call: &Spanned<String>) -> Result<String, Diagnostic> {
        Ok(self.attempt(call)?.dice.text(self.locale))
    }

    fn attempt(&self, call: &Spanned<String>) -> Result<Attempt<'_>, Diagnostic> {
        let placed = |part: &str| {
            let start = part.as_ptr().addr() - call.as_ptr().addr();
            Spanned::new(part.to_owned(), &call.span.narrow(call, start..start + part.len()))
        };
        let mut words = call.split_whitespace();
        let roll = placed(words.next().unwrap_or(call));
        let argument = |word: &str| {
            let malformed = || error!("malformed-argument", text = word).at(&placed(word).span);
            let (key, value) = word.split_once('=').ok_or_else(malformed)?;
            Ok((placed(key), Node::new(Kind::Text(value.into()), &placed(value).span)))
        };
        self.rules.attempt_at(&roll, &words.map(argument).collect::<Result<Vec<_>, Diagnostic>>()?)
    }

    fn axis_label(&self, roll: &Roll, axis: &Axis) -> Json {
        let of_argument = || roll.args.get(axis.arg.as_ref()?).map(|field| &field.look.label);
        self.line(axis.label.as_ref().or_else(of_argument))
    }

    fn odds_heading(&self, roll: &Roll, heading: &Heading, axis: &[Heading]) -> Json {
        let numbers = axis.iter().flat_map(|heading| &heading.arguments).filter_map(|(_, value)| value.as_number());
        let has_negative = numbers.min().is_some_and(|least| least < Default::default());
        let text = |(key, value): &(String, Value)| match (roll.args.get(key), value) {
            (Some(field), _) => self.locale.punctuate(&self.game.show_field(field, value)),
            (None, Value::Text(outcome)) => {
                self.locale.punctuate(self.rules.outcomes(roll).get(outcome).unwrap_or(outcome))
            }
            (None, Value::Number(target)) if has_negative => target.signed(self.locale),
            (None, target) => target.text(self.locale),
        };
        let more = if heading.is_open_ended { "+" } else { "" };
        let parts: Vec<String> = heading.arguments.iter().map(|argument| text(argument) + more).collect();
        let are_dice = heading.arguments.iter().all(|(_, value)| matches!(value, Value::Dice(_)));
        let text = parts.join(if are_dice { " + " } else { ", " });
        json!({
            "rich": with_symbols(&text),
            "text": text,
            "parts": parts.iter().map(|part| with_symbols(part)).collect::<Vec<_>>(),
            "name": heading.name.as_deref().map(|text| self.locale.punctuate(text)),
        })
    }
}

fn cell(measure: Measure, size: &BigRational, (least, most): (f64, f64), locale: &Locale) -> Json {
    let value = size.to_f64().unwrap_or_default();
    let (number, unit, share) = match measure {
        Measure::Chance if size.is_zero() => ("—".into(), "", None),
        // Shaded as it is rounded, so that two cells that read 50 look alike.
        Measure::Chance => {
            (percent(size, 0, locale), locale.word("percent-sign"), Some((value * 100.0).round() / 100.0))
        }
        Measure::Mean => (rounded(size, 1, locale), "", Some((value - least) / (most - least).max(f64::EPSILON))),
    };
    let heat = share.map_or(0.0, |share| (share * SHADES + 1.0).floor().min(SHADES));
    json!({ "text": format!("{number}{unit}"), "number": number, "unit": unit, "value": value, "heat": heat as u8 })
}
