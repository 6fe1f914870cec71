//! What a game is, and what its rules give. It reaches files only through [`files::FileSystem`].
//!
//! This is an inner crate of Massicot: any item may change in any release. The `massicot` crate is the stable library.

pub mod diag;
pub mod dice;
pub mod files;
pub mod formula;
pub mod generate;
pub mod load;
pub mod locale;
pub mod model;
pub mod number;
pub mod players;
pub mod project;
pub mod rules;
pub mod spreadsheet;
pub mod text;
pub mod tree;
pub mod withheld;
