//! Lays documents out in a child process, which can be lost to a runaway template and keeps Typst's cache.

mod child;
mod documents;
mod worker;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use self::child::work;
use self::documents::Document;
pub use self::worker::Worker;

/// What a worker is asked, on one line of JSON. It answers on another.
#[derive(Serialize, Deserialize)]
pub enum Order {
    Paper(Paper),
    /// With no games or no folder, those of the project as it now is.
    Build {
        games: Vec<String>,
        output: Option<PathBuf>,
    },
}

/// A document's PDF, or the picture of one of its pages.
#[derive(Serialize, Deserialize)]
pub struct Paper {
    game: String,
    document: Document,
    picture: Option<Picture>,
}

#[derive(Serialize, Deserialize)]
struct Picture {
    /// From 0; the last page if there are fewer.
    page: usize,
    /// In pixels.
    width: u16,
    /// The fingerprint of the picture that the page shows, which need not be made again.
    #[serde(default)]
    known: String,
}

impl Paper {
    pub fn is_quick(&self) -> bool {
        matches!(self.document, Document::Sheet { .. } | Document::Card { .. } | Document::Generated { .. })
    }
}
