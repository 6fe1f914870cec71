//! Seeds for the draws and throws that the user gives none for.

use massicot_engine::diag::{Diagnostic, error};
use rand::TryRng;
use rand::rngs::SysRng;

/// A seed that Massicot chooses is short enough to be copied from paper.
const SEEDS: u64 = 1_000_000;

/// The user's seed, or else one from the system.
pub fn seed_or_fresh(asked: Option<u64>) -> Result<u64, Diagnostic> {
    let fresh = || SysRng.try_next_u64().map(|seed| seed % SEEDS);
    asked.map_or_else(fresh, Ok).map_err(|cause| error!("no-randomness", detail = cause.to_string()))
}
