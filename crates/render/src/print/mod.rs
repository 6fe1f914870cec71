//! Geometry alone: grids, duplex, folds and crop marks. Card faces know nothing of it.

pub mod booklet;
mod guides;
mod imposition;
#[cfg(test)]
mod properties;

pub use massicot_documents::request::{Arrangement, PaperSetup};

pub use guides::Line;
pub use imposition::{Imposition, Place, Rect, Shape};
