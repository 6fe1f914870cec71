//! What the commands do, from a project's files to its documents. Prints nothing.

mod build;
mod check;
mod draft;
mod project;
mod scaffold;
mod schemas;
mod sheets;
mod starter;
mod summary;

pub use project::{Hero, Project, Standing};
pub use sheets::SheetOptions;
pub use summary::Summary;
