//! Typst as a library: views in, pages out, with what Typst keeps quiet about reported.
//!
//! Data reaches a template as the values of `/view.json`, never as markup.

mod export;
mod faces;
mod faults;
mod fonts;
mod impose;
mod lift;
mod marks;
mod pictures;
mod raster;
mod spreads;
mod stamps;
mod typesetter;
mod usage;
mod world;

pub use export::to_pdf;
pub use faces::{Faces, fingerprint, without_tags};
pub use impose::{Leaf, Sheets, single};
pub use lift::{Lifted, Pen};
pub use marks::{Layout, Mark};
pub use pictures::PRINT_DPI;
pub use raster::{CARDS_PER_TEXTURE, for_print, texture, to_png};
pub use spreads::side_by_side;
pub use typesetter::Typesetter;
pub use world::Job;
