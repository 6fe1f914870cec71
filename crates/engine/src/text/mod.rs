//! Text as people type it and as French prints it. Knows nothing of games.

mod boxes;
mod decode;
mod filing;
mod fold;
mod keyed;
mod list;
mod names;
mod terminal;
mod typography;

pub use boxes::{Opening, STYLES, boxes, for_players, gm_passages, marker, remove_gm_passages, stray_marker};
pub use decode::{decode, encode_like, tidy};
pub use filing::filed;
pub use fold::{closest, fold, same, slug};
pub use keyed::Keyed;
pub use list::split_list;
pub use names::Names;
pub use terminal::without_controls;
pub use typography::{french_spacing, french_spacing_after, unbroken};
