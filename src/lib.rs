//! Massicot turns a tabletop role-playing game, written once as TOML, into all that gets printed for it.
//!
//! ```
//! use massicot::{Lang, Project};
//!
//! let project = Project::open(".".as_ref()).expect("massicot.toml is valid");
//! let report = project.check("no-such-game");
//! assert!(report.has_errors());
//! for diagnostic in report.diagnostics() {
//!     eprintln!("{}", diagnostic.render(Lang::En));
//! }
//! ```

#![warn(missing_docs)]

mod cli;
mod diag;
mod dice;
mod edit;
mod files;
mod form;
mod formula;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
mod generate;
mod grid;
mod load;
mod model;
mod number;
mod pdf;
mod pipeline;
mod print;
mod progress;
mod rules;
mod studio;
mod text;
mod tree;
mod typeset;
mod view;
mod web;

pub use cli::run;
pub use diag::{Diagnostic, Lang, Report, Severity};
pub use pipeline::{Built, Project};
