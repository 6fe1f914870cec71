//! Exact distributions, and seeded throws, of the same dice expressions.
//!
//! Probabilities are fractions of any size, rounded only to be printed. Throws are enumerated only where
//! their faces matter, and the work is counted, so that an absurd pool is refused rather than waited for.

mod distribution;
mod faces;
mod limits;
mod pool;
mod random;
mod throw;

pub use distribution::{Distribution, percent, rounded};
pub use faces::chances_by_faces;
pub use random::Random;
pub use throw::{Throw, Thrown};
