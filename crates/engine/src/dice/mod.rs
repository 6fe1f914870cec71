//! Exact distributions, and seeded throws, of the same dice expressions.
//!
//! Probabilities are fractions of any size, rounded only to be printed. No throw is enumerated,
//! and the work is counted, so that an absurd pool is refused rather than waited for.

mod distribution;
mod limits;
mod pool;
mod random;
mod throw;

pub use distribution::{Distribution, percent, rounded};
pub use random::Random;
pub use throw::{Throw, Thrown};
