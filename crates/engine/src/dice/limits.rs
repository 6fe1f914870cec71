//! Limits on the size of a roll, and on the work of computing its odds.

use num_bigint::BigUint;

use crate::diag::{Diagnostic, error};
use crate::formula::Dice;

const MOST_DICE: usize = 300;
const MOST_TOTALS: usize = 20_000;
const MOST_STEPS: usize = 5_000_000;
/// Multiplying numbers of this many bits takes about as long again as the rest of a step.
const BITS_A_STEP: u64 = 512;

/// Counts the work on one distribution before it is done.
#[derive(Default)]
pub(super) struct WorkCounter {
    steps: usize,
}

impl WorkCounter {
    /// Counts `products` multiplications by numbers as large as `weight`.
    pub fn spend(&mut self, products: usize, weight: &BigUint) -> Result<(), Diagnostic> {
        let each = 1 + (weight.bits() / BITS_A_STEP) as usize;
        self.steps = self.steps.saturating_add(products.saturating_mul(each));
        if self.steps > MOST_STEPS { Err(error!("odds-too-slow", max = MOST_STEPS)) } else { Ok(()) }
    }
}

pub(super) fn verify_totals(totals: usize) -> Result<(), Diagnostic> {
    if totals > MOST_TOTALS { Err(error!("too-many-totals", max = MOST_TOTALS)) } else { Ok(()) }
}

pub(super) fn verify_size(dice: &Dice) -> Result<(), Diagnostic> {
    fn count(dice: &Dice) -> usize {
        match dice {
            Dice::Pool(pool) => pool.dice.iter().map(|(count, _)| count.unwrap_or(1) as usize).sum(),
            Dice::Fixed(_) => 0,
            Dice::Sum(terms) => terms.iter().map(count).sum(),
            Dice::Times(_, inner) | Dice::Floor(inner) => count(inner),
        }
    }
    let count = count(dice);
    if count > MOST_DICE { Err(error!("too-many-dice", count = count, max = MOST_DICE)) } else { Ok(()) }
}
