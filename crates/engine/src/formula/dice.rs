//! Dice as values: what would be thrown, not what came up.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use crate::diag::{Diagnostic, error};
use crate::locale::Locale;
use crate::number::Number;

/// Far above any game's roll, and low enough that no count overflows.
const MOST_DICE: i64 = 10_000;
const MOST_FACES: i64 = 10_000;
const MOST_PARTS: usize = 1_000;
const MOST_EXPLOSIONS: i64 = 20;
const MOST_WORTH: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Die {
    /// Faces from 1 to this number.
    Faces(u32),
    /// Faces −1, 0 and +1.
    Fudge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Best(u32),
    Worst(u32),
}

/// Dice thrown together. All count, unless `keep` chooses among them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pool {
    /// How many of each die; `None` is one die written `d6` rather than `1d6`.
    pub dice: Vec<(Option<u32>, Die)>,
    /// The faces that count for nothing.
    pub blanks: Vec<i64>,
    /// How many times a die that shows its highest face is thrown again, and added.
    pub explosions: u32,
    pub keep: Option<Keep>,
    /// If its faces are counted rather than added: what each counts for, unless that is nothing.
    pub counted: Option<BTreeMap<i64, i64>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dice {
    Pool(Pool),
    Fixed(Number),
    /// Holds no other sum, and at most one fixed term, which is last.
    Sum(Vec<Dice>),
    Times(Number, Box<Dice>),
    Floor(Box<Dice>),
}

impl Die {
    pub fn with_faces(faces: Number) -> Result<Self, Diagnostic> {
        let faces = faces.as_integer().filter(|faces| (1..=MOST_FACES).contains(faces));
        faces.map(|faces| Self::Faces(faces as u32)).ok_or_else(|| error!("dice-faces", max = MOST_FACES.to_string()))
    }

    pub fn faces(self) -> RangeInclusive<i64> {
        match self {
            Self::Faces(faces) => 1..=faces.into(),
            Self::Fudge => -1..=1,
        }
    }
}

impl Pool {
    /// What a face counts for.
    pub fn worth(&self, face: i64) -> i64 {
        match &self.counted {
            _ if self.blanks.contains(&face) => 0,
            Some(worths) => worths.get(&face).copied().unwrap_or(0),
            None => face,
        }
    }

    /// The same dice, with each face counting for what `worth` says. Nothing if it doesn't know.
    pub(super) fn counting(
        self,
        mut worth: impl FnMut(Number) -> Result<Option<Number>, Diagnostic>,
    ) -> Result<Option<Self>, Diagnostic> {
        let mut counted = BTreeMap::new();
        let (least, most) = (self.dice.iter().map(|(_, die)| die.faces().into_inner()))
            .fold((1, 0), |(least, most), (low, high)| (least.min(low), most.max(high)));
        for face in least..=most {
            let Some(worth) = worth(face.try_into()?)? else { return Ok(None) };
            let whole = worth.as_integer().filter(|whole| whole.abs() <= MOST_WORTH);
            let whole = whole.ok_or_else(|| error!("face-worth", value = worth, max = MOST_WORTH.to_string()))?;
            counted.extend((whole != 0).then_some((face, whole)));
        }
        Ok(Some(Self { counted: Some(counted), ..self }))
    }

    /// The faces that are counted, and for what if not for one: `1 → −1, 8–10`.
    pub fn counted_faces(&self) -> Option<String> {
        let faces: Vec<_> = self.counted.as_ref()?.iter().collect();
        let run = |run: &[(&i64, &i64)]| {
            let ((first, worth), (last, _)) = (run[0], run[run.len() - 1]);
            let faces = if first == last { first.to_string() } else { format!("{first}–{last}") };
            if *worth == 1 { faces } else { format!("{faces} → {worth}") }
        };
        let runs = faces.chunk_by(|one, next| *one.0 + 1 == *next.0 && one.1 == next.1);
        Some(runs.map(run).collect::<Vec<_>>().join(", ").replace('-', "−"))
    }

    fn text(&self, locale: &Locale) -> String {
        let written =
            |(count, die): &(Option<u32>, Die)| format!("{}{die}", count.map(|n| n.to_string()).unwrap_or_default());
        let dice = self.dice.iter().map(written).collect::<Vec<_>>().join(" + ");
        if let Some(faces) = self.counted_faces() {
            return if self.dice.len() > 1 { format!("({dice}) [{faces}]") } else { format!("{dice} [{faces}]") };
        }
        let (name, kept) = match self.keep {
            None => return dice,
            Some(Keep::Best(kept)) => (if kept == 1 { "value-best-die" } else { "value-best-dice" }, kept),
            Some(Keep::Worst(kept)) => (if kept == 1 { "value-worst-die" } else { "value-worst-dice" }, kept),
        };
        locale.fill(name, &[("count", &kept.to_string()), ("dice", &dice)])
    }

    pub(super) fn exploding(self, times: Option<Number>) -> Result<Self, Diagnostic> {
        let times = times.and_then(Number::as_integer).filter(|times| (0..=MOST_EXPLOSIONS).contains(times));
        let times = times.ok_or_else(|| error!("dice-explosions", max = MOST_EXPLOSIONS.to_string()))?;
        Ok(Self { explosions: times as u32, ..self })
    }
}

/// A number as a count of dice.
pub(super) fn count(number: Number) -> Result<u32, Diagnostic> {
    let count = number.as_integer().filter(|count| (0..=MOST_DICE).contains(count));
    count.map(|count| count as u32).ok_or_else(|| error!("dice-count", value = number, max = MOST_DICE.to_string()))
}

impl Dice {
    pub fn new(count: Option<u32>, die: Die) -> Self {
        Self::Pool(Pool { dice: vec![(count, die)], ..Pool::default() })
    }

    pub fn plus(self, other: Self) -> Result<Self, Diagnostic> {
        let mut fixed = Number::ZERO;
        let mut terms = Vec::new();
        for term in self.into_terms().into_iter().chain(other.into_terms()) {
            match term {
                Self::Fixed(number) => fixed = fixed.plus(number)?,
                thrown => terms.push(thrown),
            }
        }
        if fixed != Number::ZERO || terms.is_empty() {
            terms.push(Self::Fixed(fixed));
        }
        if terms.len() == 1 { terms.remove(0) } else { Self::Sum(terms) }.bounded()
    }

    pub fn times(self, factor: Number) -> Result<Self, Diagnostic> {
        match self {
            same if factor == Number::ONE => Ok(same),
            Self::Fixed(number) => Ok(Self::Fixed(number.times(factor)?)),
            Self::Times(first, inner) => inner.times(first.times(factor)?),
            thrown => Self::Times(factor, Box::new(thrown)).bounded(),
        }
    }

    pub fn floor(self) -> Self {
        if self.is_whole() { self } else { Self::Floor(Box::new(self)) }
    }

    /// All its dice as one pool, if it is a plain sum of dice that have the same blank faces and explode alike.
    pub fn into_pool(self) -> Option<Pool> {
        let mut pools = self.into_terms().into_iter().map(|term| match term {
            Self::Pool(pool) if pool.keep.is_none() && pool.counted.is_none() => Some(pool),
            _ => None,
        });
        let first = pools.next()??;
        pools.try_fold(first, |mut joined, pool| {
            let is_alike = |pool: &Pool| pool.blanks == joined.blanks && pool.explosions == joined.explosions;
            let dice = pool.filter(is_alike)?.dice;
            joined.dice.extend(dice);
            Some(joined)
        })
    }

    pub(super) fn bounded(self) -> Result<Self, Diagnostic> {
        if self.parts() > MOST_PARTS { Err(error!("value-too-large")) } else { Ok(self) }
    }

    fn parts(&self) -> usize {
        match self {
            Self::Pool(pool) => pool.dice.len() + pool.blanks.len(),
            Self::Fixed(_) => 1,
            Self::Sum(terms) => terms.iter().map(Self::parts).sum(),
            Self::Times(_, inner) | Self::Floor(inner) => 1 + inner.parts(),
        }
    }

    fn is_whole(&self) -> bool {
        match self {
            Self::Pool(_) | Self::Floor(_) => true,
            Self::Fixed(number) => number.as_integer().is_some(),
            Self::Sum(terms) => terms.iter().all(Self::is_whole),
            Self::Times(factor, inner) => factor.as_integer().is_some() && inner.is_whole(),
        }
    }

    fn into_terms(self) -> Vec<Self> {
        match self {
            Self::Sum(terms) => terms,
            term => vec![term],
        }
    }

    /// Its opposite, if it prints with a minus.
    fn subtracted(&self) -> Option<Self> {
        let is_negative = matches!(self, Self::Fixed(number) | Self::Times(number, _) if *number < Number::ZERO);
        self.clone().times(-Number::ONE).ok().filter(|_| is_negative)
    }

    /// `1d4 + 3`, `2.5 × (1d8 − 1)`. Blank faces, explosions and rounding are not printed.
    pub fn text(&self, locale: &Locale) -> String {
        match self {
            Self::Pool(pool) => pool.text(locale),
            Self::Fixed(number) => number.text(locale),
            Self::Floor(inner) => inner.text(locale),
            Self::Times(factor, inner) if *factor == -Number::ONE => format!("−{}", inner.as_factor(locale)),
            Self::Times(factor, inner) => format!("{} × {}", factor.text(locale), inner.as_factor(locale)),
            Self::Sum(terms) => {
                terms.iter().enumerate().fold(String::new(), |sum, (at, term)| match term.subtracted() {
                    _ if at == 0 => term.text(locale),
                    Some(opposite) => sum + " − " + &opposite.as_factor(locale),
                    None => sum + " + " + &term.text(locale),
                })
            }
        }
    }

    fn as_factor(&self, locale: &Locale) -> String {
        match self {
            Self::Floor(inner) => inner.as_factor(locale),
            Self::Sum(_) => format!("({})", self.text(locale)),
            Self::Pool(pool) if pool.dice.len() > 1 && pool.keep.is_none() && pool.counted.is_none() => {
                format!("({})", self.text(locale))
            }
            _ => self.text(locale),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Faces(faces) => write!(f, "d{faces}"),
            Self::Fudge => write!(f, "dF"),
        }
    }
}
