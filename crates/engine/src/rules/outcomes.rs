//! The named outcomes of a roll: which one a throw has, and how likely each is.

use num_rational::BigRational;

use super::roll::{TARGET, unknown_dice};
use super::{Attempt, Engine};
use crate::diag::{Diagnostic, error};
use crate::dice::{Distribution, Throw, chances_by_faces};
use crate::formula::Value;
use crate::model::{Roll, Table};
use crate::number::Number;
use crate::text::{Keyed, same};

impl<'a> Engine<'a> {
    /// The label of each outcome of a roll, by its key or by that label.
    pub fn outcomes(&self, roll: &Roll) -> Keyed<String> {
        let mut outcomes: Keyed<String> = match self.table_of(roll) {
            Some(table) => table.rows.iter().map(|(key, row)| (key, row.name.clone())).collect(),
            None => roll.outcomes.iter().map(|(key, outcome)| (key, outcome.label.clone())).collect(),
        };
        (0..outcomes.len()).for_each(|at| outcomes.alias(&outcomes[at].clone(), at));
        outcomes
    }

    /// All that there is to say of an outcome: its label, and for a row what its cells hold.
    pub fn describe_outcome(&self, roll: &Roll, at: usize) -> String {
        let Some(table) = self.table_of(roll) else { return roll.outcomes[at].label.clone() };
        let (key, row) = (table.rows.key(at), &table.rows[at]);
        let cells = table.columns.iter().filter(|(column, _)| !same(column, Table::WEIGHT_COLUMN));
        let cells = cells.filter_map(|(key, column)| {
            let text = self.game.show_field(column, row.cells.get(key)?);
            Some(if row.cells.len() == 1 { text } else { format!("{} {text}", column.look.label.value) })
        });
        let parts: Vec<String> = (row.name != key).then(|| row.name.clone()).into_iter().chain(cells).collect();
        if parts.is_empty() { key.into() } else { parts.join(" · ") }
    }

    fn table_of(&self, roll: &Roll) -> Option<&'a Table> {
        self.game.tables.get(roll.table.as_ref()?)
    }
}

impl Attempt<'_> {
    /// Whether the roll has outcomes, and all that they need.
    pub fn has_outcomes(&self) -> bool {
        self.roll.table.is_some() || (!self.roll.outcomes.is_empty() && (self.target.is_some() || !self.reads(TARGET)))
    }

    /// The position of a throw's outcome.
    pub fn outcome_of(&self, throw: &Throw) -> Result<usize, Diagnostic> {
        self.outcome_for(throw.total, &throw.faces())
    }

    /// The chance of each outcome, given the distribution of its dice.
    pub fn outcome_chances(&self, distribution: &Distribution) -> Result<Vec<BigRational>, Diagnostic> {
        let count = self.engine.outcomes(self.roll).len();
        if self.reads("faces") {
            return chances_by_faces(&self.dice, count, |throw| self.outcome_of(throw))
                .map_err(|fault| fault.at(&self.span));
        }
        let mut chances = vec![BigRational::default(); count];
        for (total, chance) in distribution.chances() {
            chances[self.outcome_for(total, &[])?] += chance;
        }
        Ok(chances)
    }

    fn reads(&self, name: &str) -> bool {
        let mut conditions = self.roll.outcomes.values().filter_map(|outcome| outcome.when.as_ref());
        conditions.any(|when| when.expr.names().iter().any(|read| same(read, name)))
    }

    fn outcome_for(&self, total: Number, faces: &[i64]) -> Result<usize, Diagnostic> {
        let (roll, place) = (self.roll, &self.roll.formula.span);
        if let Some(table) = self.engine.table_of(roll) {
            let missing = || error!("no-such-row", table = &table.label, key = total).at(place);
            return table.position(&total.into(), &self.engine.game.locale).ok_or_else(missing);
        }
        let faces = faces.iter().map(|face| Number::try_from(*face).map(Value::from)).collect::<Result<_, _>>()?;
        let own = [("faces", Value::List(faces)), ("total", total.into()), (TARGET, self.target.into())];
        let variables: Vec<_> =
            own.map(|(name, value)| (name.into(), value)).into_iter().chain(self.variables.clone()).collect();
        for (at, outcome) in roll.outcomes.values().enumerate() {
            let holds = self.engine.holds(outcome.when.as_ref(), &variables)?;
            if holds.ok_or_else(|| unknown_dice(roll, &variables, &self.span))? {
                return Ok(at);
            }
        }
        Err(error!("no-outcome", roll = &roll.label, total = total).at(place))
    }
}
