//! What Typst cannot write in a PDF, and what comes back in one.

mod stamp;

pub use stamp::{Stamp, TICKED, UNTICKED};
