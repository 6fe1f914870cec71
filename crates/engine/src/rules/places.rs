//! The places that entries fill in a slot: one each, unless the slot gives them a size.

use super::Engine;
use crate::diag::{Diagnostic, error};
use crate::number::Number;

impl Engine<'_> {
    /// For each entry of a slot, how many places it and those before it fill. Nothing if a size is unknown.
    pub fn place_ends(&self, slot: usize) -> Result<Option<Vec<Number>>, Diagnostic> {
        let (mut ends, mut filled) = (Vec::new(), Number::ZERO);
        for subject in self.held(slot)? {
            let size = match &self.game.slots[slot].size {
                Some(formula) => match self.number(Some(formula), &subject.variables())? {
                    Some(size) if size < Number::ZERO => {
                        return Err(error!("negative-size", name = &subject.entry.name.value).at(&formula.span));
                    }
                    Some(size) => size,
                    None => return Ok(None),
                },
                None => Number::ONE,
            };
            filled = filled.plus(size)?;
            ends.push(filled);
        }
        Ok(Some(ends))
    }

    pub fn places_filled(&self, slot: usize) -> Result<Option<Number>, Diagnostic> {
        Ok(self.place_ends(slot)?.map(|ends| ends.last().copied().unwrap_or_default()))
    }

    /// The numbers of the places that each entry fills: `1`, `2–3`, or a dash for none. `placeText` in the sheets'
    /// script is its twin.
    pub fn place_numbers(&self, slot: usize) -> Result<Vec<String>, Diagnostic> {
        let ends = self.place_ends(slot)?.unwrap_or_default();
        let numbers = |(start, end): (&Number, &Number)| {
            let (first, last) = (start.floor().plus(Number::ONE)?, end.ceil());
            Ok(match () {
                _ if start == end => "–".into(),
                _ if first == last => first.to_ascii(),
                _ => format!("{}–{}", first.to_ascii(), last.to_ascii()),
            })
        };
        [&Number::ZERO].into_iter().chain(&ends).zip(&ends).map(numbers).collect()
    }
}
