//! Computes a game's tables of odds.

use num_rational::BigRational;

use super::Engine;
use super::roll::{Argument, OUTCOME};
use crate::diag::{Diagnostic, Span, Spanned, error};
use crate::dice::Distribution;
use crate::formula::{Dice, Variables};
use crate::load::known;
use crate::model::{Axis, Measure, Odds, Roll};
use crate::tree::Key;

/// More would not fit a page.
const MOST_CELLS: usize = 600;

/// A row or a column.
pub struct Heading {
    pub arguments: Vec<Argument>,
    /// What a table or a scale calls it.
    pub name: Option<String>,
    /// Whether it stands for its number or more.
    pub is_open_ended: bool,
}

pub struct OddsTable<'a> {
    pub roll: &'a Roll,
    pub rows: Vec<Heading>,
    pub columns: Vec<Heading>,
    /// By row, then by column.
    pub cells: Vec<Vec<BigRational>>,
}

impl<'a> Engine<'a> {
    pub fn grid(&'a self, odds: &Odds) -> Result<OddsTable<'a>, Diagnostic> {
        let (roll, span) = (self.roll(&odds.roll)?, &odds.roll.span);
        let fixed = odds.args.iter().map(|(key, node)| self.argument(roll, &Key::new(key.into(), &node.span), node));
        let fixed = fixed.collect::<Result<Vec<_>, _>>()?;
        let (rows, columns) = (self.headings(roll, &odds.rows, span)?, self.headings(roll, &odds.columns, span)?);
        if rows.len() * columns.len() > MOST_CELLS {
            return Err(error!("too-many-odds", max = MOST_CELLS).at(span));
        }
        // Where only the target varies, cells share their dice.
        let mut known: Vec<(Dice, Distribution)> = Vec::new();
        // Where only the outcome varies, they share all their chances.
        let mut sorted: Vec<(Variables, Vec<BigRational>)> = Vec::new();
        let mut cell = |row: &Heading, column: &Heading| {
            let attempt = self.attempt(roll, [&fixed[..], &row.arguments, &column.arguments].concat(), span)?;
            let at = known.iter().position(|(dice, _)| *dice == attempt.dice).unwrap_or(known.len());
            if at == known.len() {
                known.push((attempt.dice.clone(), attempt.distribution()?));
            }
            match odds.show {
                Measure::Chance if let Some(outcome) = attempt.outcome => {
                    let alike =
                        sorted.iter().position(|(given, _)| *given == attempt.variables).unwrap_or(sorted.len());
                    if alike == sorted.len() {
                        sorted.push((attempt.variables.clone(), attempt.outcome_chances(&known[at].1)?));
                    }
                    Ok(sorted[alike].1[outcome].clone())
                }
                Measure::Chance => attempt.chance(&known[at].1),
                Measure::Mean => Ok(known[at].1.mean()),
            }
        };
        let cells = rows.iter().map(|row| columns.iter().map(|column| cell(row, column)).collect());
        Ok(OddsTable { roll, cells: cells.collect::<Result<_, _>>()?, rows, columns })
    }

    fn headings(&self, roll: &Roll, axis: &Axis, span: &Span) -> Result<Vec<Heading>, Diagnostic> {
        let scale = axis.scale.as_ref().map(|scale| known(&self.game.scales, scale)).transpose()?;
        let heading = |arguments: Vec<Argument>| {
            let step = || self.game.scales[scale?].name_of(arguments.first()?.1.as_number()?);
            Heading { name: step().map(String::from), arguments, is_open_ended: false }
        };
        match (&axis.arg, &axis.table, &axis.column, &axis.values[..]) {
            (Some(arg), None, None, []) if self.is_outcome_argument(roll, arg) => {
                Ok(self.outcomes(roll).keys().map(|key| heading(vec![(OUTCOME.into(), key.into())])).collect())
            }
            (Some(arg), Some(table), Some(column), []) => self.headings_from(roll, arg, table, column),
            (Some(arg), None, None, values @ [_, ..]) => {
                values.iter().map(|node| Ok(heading(vec![self.argument(roll, arg, node)?]))).collect()
            }
            (None, None, None, values @ [_, ..]) => (values.iter())
                .map(|node| node.table()?.iter().map(|(key, node)| self.argument(roll, key, node)).collect())
                .map(|arguments: Result<_, _>| arguments.map(heading))
                .collect(),
            _ => Err(error!("bad-axis").at(axis.arg.as_ref().map_or(span, |arg| &arg.span))),
        }
    }

    fn headings_from(
        &self,
        roll: &Roll,
        arg: &Key,
        table: &Spanned<String>,
        column: &Spanned<String>,
    ) -> Result<Vec<Heading>, Diagnostic> {
        let table = &self.game.tables[known(&self.game.tables, table)?];
        known(&table.columns, column)?;
        let heading = |at: usize| {
            let (row, value) = (&table.rows[at], self.cell(table, at, column).unwrap_or_default());
            let argument = self.read_argument(roll, arg, |field| self.as_field(field, value, &row.span))?;
            Ok(Heading {
                arguments: vec![argument],
                name: Some(row.name.clone()),
                is_open_ended: self.is_open_ended(table, at, column),
            })
        };
        (0..table.rows.len()).map(heading).collect()
    }
}
