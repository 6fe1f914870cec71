//! Typst as a library: views in, pages out, with what Typst keeps quiet about reported.
//!
//! Data reaches a template as the value `sys.inputs.view`, never as markup.

mod faults;
mod fonts;
mod marks;
mod typesetter;
mod values;
pub mod watchdog;
mod world;

pub use typesetter::{Job, Layout, Typesetter, to_pdf};
