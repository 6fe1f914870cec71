//! What Typst cannot write in a PDF, and what comes back in one.

mod binder;
mod drawn;
mod form;
mod presets;
mod read;
mod seal;
mod stamp;

pub use binder::{Insert, bind};
pub use drawn::{CalibrationTexts, calibration, cutting_template, flattened};
pub use form::fillable;
pub use presets::Presets;
pub use read::{FilledForm, is_pdf, read_form};
pub use seal::{Seal, seal, seal_of};
pub use stamp::Stamp;
