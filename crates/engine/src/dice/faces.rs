//! The odds of what depends on the faces of a throw, and not on its total alone.
//!
//! Like dice that show the same faces in another order make one throw, which counts for all those orders.

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::Throw;
use super::limits::verify_size;
use crate::diag::{Diagnostic, error};
use crate::formula::{Dice, Die, Value};

/// How many dice all the throws may have between them: enough for 10d10 or 20d6.
const MOST_DICE_READ: usize = 1_100_000;

/// Dice of one kind that are thrown together.
struct Handful {
    count: usize,
    die: Die,
    explosions: u32,
}

struct Walk<'a, F> {
    dice: &'a Dice,
    /// Each die, with its rank from 1 in its handful.
    order: Vec<(&'a Handful, usize)>,
    /// What the dice so far show.
    faces: Vec<i64>,
    sort: F,
    ways: Vec<BigUint>,
}

/// The chance of each of `count` outcomes, among which `sort` puts each throw.
pub fn chances_by_faces(
    dice: &Dice,
    count: usize,
    sort: impl FnMut(&Throw) -> Result<usize, Diagnostic>,
) -> Result<Vec<BigRational>, Diagnostic> {
    verify_size(dice)?;
    let handfuls = handfuls(dice);
    let order: Vec<_> =
        handfuls.iter().flat_map(|handful| (1..=handful.count).map(move |rank| (handful, rank))).collect();
    let throws =
        order.iter().fold(BigUint::one(), |throws, (handful, rank)| throws * (handful.results() + rank - 1) / *rank);
    if throws * order.len() > MOST_DICE_READ.into() {
        return Err(error!("too-many-throws", dice = &Value::Dice(dice.clone())));
    }
    let mut walk = Walk { dice, order, faces: Vec::new(), sort, ways: vec![BigUint::zero(); count] };
    walk.from(0, (0, 0), &BigUint::one())?;
    let all: BigUint = walk.ways.iter().sum();
    Ok(walk.ways.into_iter().map(|ways| BigRational::new(ways.into(), all.clone().into())).collect())
}

/// In the order in which [`Throw`] throws them.
fn handfuls(dice: &Dice) -> Vec<Handful> {
    match dice {
        Dice::Fixed(_) => Vec::new(),
        Dice::Sum(terms) => terms.iter().flat_map(handfuls).collect(),
        Dice::Times(_, inner) | Dice::Floor(inner) => handfuls(inner),
        Dice::Pool(pool) => (pool.dice.iter())
            .map(|(count, die)| Handful { count: count.unwrap_or(1) as usize, die: *die, explosions: pool.explosions })
            .collect(),
    }
}

impl Handful {
    fn sides(&self) -> usize {
        (self.die.faces().end() - self.die.faces().start() + 1) as usize
    }

    /// In how many ways one die can end.
    fn results(&self) -> usize {
        (self.sides() - 1) * (self.explosions as usize + 1) + 1
    }

    /// Adds the faces of one of those results, and gives its weight: a die that stops early stands for its other throws.
    fn show(&self, result: usize, faces: &mut Vec<i64>) -> BigUint {
        let (lower, most) = (self.sides() - 1, self.explosions as usize);
        let explosions = result.checked_div(lower).map_or(most, |explosions| explosions.min(most));
        faces.extend(std::iter::repeat_n(*self.die.faces().end(), explosions));
        faces.push(self.die.faces().start() + (result - explosions * lower) as i64);
        BigUint::from(self.sides()).pow((most - explosions) as u32)
    }
}

impl<F: FnMut(&Throw) -> Result<usize, Diagnostic>> Walk<'_, F> {
    /// Goes on from the die `at`. The `run` of dice before it have the result `last`, and it has no lower one.
    fn from(&mut self, at: usize, (last, run): (usize, usize), ways: &BigUint) -> Result<(), Diagnostic> {
        let Some(&(handful, rank)) = self.order.get(at) else {
            let mut faces = self.faces.iter().copied();
            let throw = Throw::showing(self.dice, &mut |_| faces.next().unwrap_or_default())?;
            let outcome = (self.sort)(&throw)?;
            self.ways[outcome] += ways;
            return Ok(());
        };
        let (least, before) = (if rank == 1 { 0 } else { last }, self.faces.len());
        for result in least..handful.results() {
            let run = if rank > 1 && result == last { run + 1 } else { 1 };
            let weight = handful.show(result, &mut self.faces);
            self.from(at + 1, (result, run), &(ways * rank / run * weight))?;
            self.faces.truncate(before);
        }
        Ok(())
    }
}
