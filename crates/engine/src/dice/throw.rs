//! One throw of some dice.

use std::cmp::Reverse;

use super::Random;
use super::limits::verify_size;
use crate::diag::Diagnostic;
use crate::formula::{Dice, Die, Keep, Pool};
use crate::number::Number;

pub struct Throw {
    pub total: Number,
    pub dice: Vec<Thrown>,
}

/// One die on the table.
pub struct Thrown {
    pub die: Die,
    /// What it showed: several faces if it exploded.
    pub faces: Vec<i64>,
    /// What it counts for.
    pub worth: i64,
    pub is_kept: bool,
    /// It is taken off the total, as an opponent's is.
    pub is_subtracted: bool,
}

impl Throw {
    pub fn new(dice: &Dice, random: &mut Random) -> Result<Self, Diagnostic> {
        verify_size(dice)?;
        Self::showing(dice, &mut |die| random.within(die.faces()))
    }

    /// The throw in which each die in turn shows the next `face`.
    pub(super) fn showing(dice: &Dice, face: &mut dyn FnMut(Die) -> i64) -> Result<Self, Diagnostic> {
        let mut thrown = Vec::new();
        Ok(Self { total: total(dice, face, &mut thrown)?, dice: thrown })
    }

    /// All that its dice showed, kept or not, from the highest.
    pub fn faces(&self) -> Vec<i64> {
        let mut faces: Vec<i64> = self.dice.iter().flat_map(|die| die.faces.iter().copied()).collect();
        faces.sort_by_key(|face| Reverse(*face));
        faces
    }
}

fn total(dice: &Dice, face: &mut dyn FnMut(Die) -> i64, thrown: &mut Vec<Thrown>) -> Result<Number, Diagnostic> {
    let first = thrown.len();
    match dice {
        Dice::Fixed(number) => Ok(*number),
        Dice::Sum(terms) => terms.iter().try_fold(Number::ZERO, |sum, term| sum.plus(total(term, face, thrown)?)),
        Dice::Floor(inner) => total(inner, face, thrown).map(Number::floor),
        Dice::Times(factor, inner) => {
            let total = total(inner, face, thrown)?;
            thrown[first..].iter_mut().for_each(|die| die.is_subtracted ^= *factor < Number::ZERO);
            total.times(*factor)
        }
        Dice::Pool(pool) => {
            thrown.extend(handful(pool, face));
            thrown[first..].iter().filter(|die| die.is_kept).map(|die| die.worth).sum::<i64>().try_into()
        }
    }
}

fn handful(pool: &Pool, face: &mut dyn FnMut(Die) -> i64) -> Vec<Thrown> {
    let dice = pool.dice.iter().flat_map(|(count, die)| std::iter::repeat_n(*die, count.unwrap_or(1) as usize));
    let throw = |die: Die| {
        let mut faces = vec![face(die)];
        while faces.len() <= pool.explosions as usize && faces.last() == Some(die.faces().end()) {
            faces.push(face(die));
        }
        let worth = faces.iter().map(|face| pool.worth(*face)).sum();
        Thrown { die, faces, worth, is_kept: true, is_subtracted: false }
    };
    let mut thrown: Vec<Thrown> = dice.map(throw).collect();
    if let Some(keep @ (Keep::Best(kept) | Keep::Worst(kept))) = pool.keep {
        let mut ranked: Vec<&mut Thrown> = thrown.iter_mut().collect();
        match keep {
            Keep::Best(_) => ranked.sort_by_key(|die| Reverse(die.worth)),
            Keep::Worst(_) => ranked.sort_by_key(|die| die.worth),
        }
        ranked.into_iter().skip(kept as usize).for_each(|die| die.is_kept = false);
    }
    thrown
}
