//! Pages and bytes: a [`Renderer`] turns a prepared document into its file. Only this crate uses Typst, lopdf and printpdf.
//!
//! This is an inner crate of Massicot: any item may change in any release. The `massicot` crate is the stable library.

mod bundle;
mod calibration;
mod cards;
mod monitor;
mod page_picture;
mod pages;
mod parallel;
mod pdf;
mod print;
mod renderer;
mod sheet;
mod typeset;

pub use calibration::calibration_sheet;
pub use cards::{Batch, LaidOutCard, PrintRun, PrintedCards, RecordKind};
pub use monitor::{Monitor, time_allowed, too_greedy, too_slow};
pub use page_picture::page_picture;
pub use parallel::one_a_thread;
pub use pdf::bookmarks;
pub use pdf::{Checksum, checksum_of, read_form};
pub use renderer::{Rendered, Renderer, forget_old_layouts};
pub use typeset::{FONT_EXTENSIONS, Family, Photos, families_in, font_families};

/// The hash by which Typst tells its inputs apart, which is the same on every machine.
pub use typst::utils::hash128;
