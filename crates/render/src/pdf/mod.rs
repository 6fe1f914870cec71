//! What Typst cannot write in a PDF, and what comes back in one.

mod binder;
mod drawn;
mod form;
mod presets;
mod read;
mod seal;
mod sheet_record;

pub use binder::{Insert, bind};
pub use drawn::{CalibrationTexts, calibration, cutting_template, flattened};
pub use form::fillable;
pub use presets::Presets;
pub use read::read_form;
pub use seal::{Seal, seal, seal_of};
