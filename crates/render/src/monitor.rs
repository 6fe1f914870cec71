//! How the program follows rendering, which has no clock and no screen of its own.

use std::any::Any;

/// Shows progress, and bounds the time of templates.
pub trait Monitor: Send + Sync {
    /// Announces more steps.
    fn expect(&self, steps: usize);

    fn advance(&self);

    /// A template starts to run on so many bytes of input. What this gives is dropped when it ends.
    fn compilation(&self, bytes: usize) -> Box<dyn Any>;
}
