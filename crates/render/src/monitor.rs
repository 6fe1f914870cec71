//! How the program follows rendering, which has no clock and no screen of its own.

use std::any::Any;
use std::time::Duration;

use massicot_engine::diag::{Diagnostic, error};

/// A compilation has this long, and a second more for each [`BYTES_PER_SECOND`] of its view.
const SECONDS: u64 = 10;
const BYTES_PER_SECOND: usize = 20_000;

/// Shows progress, and bounds the time of templates.
pub trait Monitor: Send + Sync {
    /// Announces more steps.
    fn expect(&self, steps: usize);

    fn advance(&self);

    /// A template starts to run on so many bytes of input. What this gives is dropped when it ends.
    fn compilation(&self, bytes: usize) -> Box<dyn Any>;
}

/// How long a template may run on so many bytes of input.
pub fn time_allowed(bytes: usize) -> Duration {
    Duration::from_secs(SECONDS + (bytes / BYTES_PER_SECOND) as u64)
}

pub fn too_slow() -> Diagnostic {
    error!("template-too-slow", seconds = SECONDS.to_string())
}

pub fn too_greedy(gigabytes: u64) -> Diagnostic {
    error!("template-too-greedy", gigabytes = gigabytes.to_string())
}
