//! The documents that are only geometry or pixels, which printpdf draws.

mod calibration;
mod canvas;
mod cutting;
mod flattened;

pub use calibration::{CalibrationTexts, calibration};
pub use cutting::cutting_template;
pub use flattened::flattened;
