//! What Typst cannot write in a PDF, and what comes back in one.

mod drawn;
mod presets;
mod stamp;

pub use drawn::{CalibrationTexts, calibration, cutting_template, flattened};
pub use presets::Presets;
pub use stamp::{Stamp, TICKED, UNTICKED};
