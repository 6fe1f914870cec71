//! How likely each total of some dice is.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::limits::{WorkCounter, verify_size, verify_totals};
use super::pool;
use crate::diag::Diagnostic;
use crate::formula::Dice;
use crate::locale::Locale;
use crate::number::Number;

/// Adding and sorting exact totals takes this many times the work of whole ones.
const STEPS_A_PAIR: usize = 8;

/// Each possible total, with the number of equally likely throws that give it.
#[derive(Clone, Debug)]
pub struct Distribution {
    ways: BTreeMap<Number, BigUint>,
    throws: BigUint,
}

impl Distribution {
    pub fn of(dice: &Dice) -> Result<Self, Diagnostic> {
        verify_size(dice)?;
        Self::computed(dice, &mut WorkCounter::default())
    }

    fn computed(dice: &Dice, work: &mut WorkCounter) -> Result<Self, Diagnostic> {
        let mut mapped = |inner, change: &dyn Fn(Number) -> Result<Number, Diagnostic>| {
            Self::gathered(Self::computed(inner, work)?.ways.into_iter().map(|(total, ways)| (change(total), ways)))
        };
        match dice {
            Dice::Fixed(number) => Self::gathered([(Ok(*number), BigUint::one())]),
            Dice::Times(factor, inner) => mapped(inner, &|total| total.times(*factor)),
            Dice::Floor(inner) => mapped(inner, &|total| Ok(total.floor())),
            Dice::Pool(pool) => {
                Self::gathered(pool::totals(pool, work)?.into_iter().map(|(total, ways)| (total.try_into(), ways)))
            }
            Dice::Sum(terms) => {
                let nothing = Self::computed(&Dice::Fixed(Number::ZERO), work)?;
                terms.iter().try_fold(nothing, |sum, term| sum.plus(&Self::computed(term, work)?, work))
            }
        }
    }

    fn plus(&self, other: &Self, work: &mut WorkCounter) -> Result<Self, Diagnostic> {
        work.spend(STEPS_A_PAIR * self.ways.len() * other.ways.len(), &self.throws)?;
        Self::gathered(
            self.ways.iter().flat_map(|(left, ways)| {
                other.ways.iter().map(move |(right, weight)| (left.plus(*right), ways * weight))
            }),
        )
    }

    fn gathered(totals: impl IntoIterator<Item = (Result<Number, Diagnostic>, BigUint)>) -> Result<Self, Diagnostic> {
        let mut ways: BTreeMap<Number, BigUint> = BTreeMap::new();
        for (total, more) in totals {
            *ways.entry(total?).or_default() += more;
            verify_totals(ways.len())?;
        }
        Ok(Self { throws: ways.values().sum(), ways })
    }

    /// How many equally likely throws there are.
    pub fn throws(&self) -> &BigUint {
        &self.throws
    }

    /// Each total from the least, with its probability.
    pub fn chances(&self) -> impl Iterator<Item = (Number, BigRational)> {
        self.ways.iter().map(|(total, ways)| (*total, self.share(ways.clone())))
    }

    /// For each total from the least, the probability of that much or more.
    pub fn chances_to_reach(&self) -> impl Iterator<Item = BigRational> {
        self.ways.values().scan(self.throws.clone(), |left, ways| {
            let chance = self.share(left.clone());
            *left -= ways;
            Some(chance)
        })
    }

    /// The probability of a total that `succeeds`.
    pub fn chance(&self, succeeds: impl Fn(Number) -> Result<bool, Diagnostic>) -> Result<BigRational, Diagnostic> {
        let mut successes = BigUint::zero();
        for (total, ways) in &self.ways {
            if succeeds(*total)? {
                successes += ways;
            }
        }
        Ok(self.share(successes))
    }

    pub fn mean(&self) -> BigRational {
        let weighted = self.ways.iter().map(|(total, ways)| {
            let (above, below) = total.as_fraction();
            BigRational::new_raw(BigInt::from(ways.clone()) * above, below.into())
        });
        weighted.sum::<BigRational>() / BigInt::from(self.throws.clone())
    }

    fn share(&self, ways: BigUint) -> BigRational {
        BigRational::new(ways.into(), self.throws.clone().into())
    }
}

/// As it is printed, with so many decimals. Halves go away from zero.
pub fn rounded(number: &BigRational, decimals: usize, locale: &Locale) -> String {
    let scaled = (number * BigInt::from(10).pow(decimals as u32)).round().to_integer();
    let mut digits = format!("{:0>width$}", scaled.abs(), width = decimals + 1);
    if decimals > 0 {
        digits.insert_str(digits.len() - decimals, locale.word("decimal-separator"));
    }
    if scaled.is_negative() { format!("−{digits}") } else { digits }
}

/// A chance out of a hundred. Only the impossible is 0, and only the certain is 100.
pub fn percent(chance: &BigRational, decimals: usize, locale: &Locale) -> String {
    let hundredfold = |chance: &BigRational| rounded(&(chance * BigInt::from(100)), decimals, locale);
    let step = BigRational::new(BigInt::one(), BigInt::from(100) * BigInt::from(10).pow(decimals as u32));
    let (printed, never, always) = (hundredfold(chance), BigRational::zero(), BigRational::one());
    if *chance != never && printed == hundredfold(&never) {
        format!("<\u{202f}{}", hundredfold(&step))
    } else if *chance != always && printed == hundredfold(&always) {
        format!(">\u{202f}{}", hundredfold(&(always - step)))
    } else {
        printed
    }
}
