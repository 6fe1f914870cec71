//! Typst as a library: views in, pages out. Overflows and missing characters, which Typst ignores, are reported.
//!
//! Data reaches a template as the values of `/view.json`, never as markup.

mod calls;
mod card_faces;
mod card_sheets;
mod contrast;
mod families;
mod field_contents;
mod flow;
mod flow_notes;
mod flow_room;
mod flow_spaces;
mod font_file;
mod fonts;
mod functions;
mod grey_pictures;
mod image_usage;
mod long_cards;
mod marks;
mod page_checks;
mod pdf_export;
mod photos;
mod pictures;
mod raster;
mod reduction;
mod shared_drawings;
mod spreads;
mod text_search;
mod typesetter;
mod world;

pub use card_faces::{CardFaces, CardView, Fronts, fingerprint, without_tags};
pub use card_sheets::{CardSheets, CutCard, single_card_page, turned};
pub use contrast::illegible_text;
pub use families::{Family, families_in, font_families};
pub use field_contents::{FieldContent, FieldStyle};
pub use fonts::EXTENSIONS as FONT_EXTENSIONS;
pub use grey_pictures::with_grey_pictures;
pub use marks::{Layout, Mark};
pub use pdf_export::to_pdf;
pub use photos::Photos;
pub use raster::{CARDS_PER_TEXTURE, rasterize, texture, to_png};
pub use reduction::PRINT_DPI;
pub use spreads::{padded, side_by_side};
pub use typesetter::Typesetter;
pub use world::Job;
