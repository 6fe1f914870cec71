//! Geometry alone: grids, duplex, folds and crop marks. Card faces know nothing of it.

pub mod booklet;
mod guides;
mod imposition;
#[cfg(test)]
mod properties;

pub use guides::Line;
pub use imposition::{Arrangement, Imposition, Place, Press, Rect, Shape};
