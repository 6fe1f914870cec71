//! Text as people type it. Knows nothing of games, nor of any language.

mod boxes;
mod case;
mod comments;
mod decode;
mod fold;
mod front_matter;
mod gm_slips;
mod keyed;
mod list;
mod names;
mod passages;
mod sums;
mod terminal;

pub use boxes::{MARKDOWN, Opening, STYLES, for_players, gm_passages, has_gm_text, marker, remove_gm_passages};
pub use case::capitalized;
pub use comments::{code_ranges, comments, range_at, without_comments};
pub use decode::{Decoded, decode, encode_like, tidy};
pub use fold::{closest, fold, same, slug};
pub use front_matter::{Fenced, blank, fenced, front_matter};
pub use gm_slips::{GmSlip, gm_slips, names_the_gm};
pub use keyed::Keyed;
pub use list::split_list;
pub use names::Names;
pub use passages::{join_paragraphs, named_passage, passage_names};
pub use sums::unbroken;
pub use terminal::without_controls;
