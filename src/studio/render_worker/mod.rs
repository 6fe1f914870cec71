//! Renders documents in a child process, which keeps Typst's cache and is all that a runaway template can end.

mod child;
mod parent;

use std::path::PathBuf;

use massicot_studio::PdfRequest;
use serde::{Deserialize, Serialize};

pub use self::child::work;
pub use self::parent::RenderWorker;

/// What a worker is asked, on one line of JSON. It answers on another.
#[derive(Serialize, Deserialize)]
pub enum WorkerJob {
    Pdf(PdfRequest),
    /// With no games or no folder, those of the project as it now is.
    Build {
        games: Vec<String>,
        output: Option<PathBuf>,
    },
}
