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

mod build;
mod cards;
mod check;
mod cli;
mod disk;
mod embedded;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod generator_tests;
mod output;
mod pack;
mod progress;
mod project;
mod seed;
mod studio;
mod watchdog;

pub use massicot_engine::diag::{Diagnostic, Lang, Report, Severity};

pub use build::Built;
pub use cli::run;
pub use project::Project;
