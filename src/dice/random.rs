//! Chance that repeats: a seed gives the same draws on every machine.

use std::ops::RangeInclusive;

use rand::rngs::{ChaCha8Rng, SysRng};
use rand::{RngExt, SeedableRng, TryRng};

use crate::diag::{Diagnostic, error};

/// A seed that Massicot chooses is short enough to be copied from paper.
const SEEDS: u64 = 1_000_000;

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The user's seed, or else one from the system.
    pub fn seed(asked: Option<u64>) -> Result<u64, Diagnostic> {
        let fresh = || SysRng.try_next_u64().map(|seed| seed % SEEDS);
        asked.map_or_else(fresh, Ok).map_err(|cause| error!("no-randomness", detail = cause.to_string()))
    }

    /// The range must not be empty.
    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0.random_range(range)
    }
}
