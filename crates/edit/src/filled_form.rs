//! What comes back in a PDF sheet that a player filled in.

use indexmap::IndexMap;
use massicot_engine::diag::{Diagnostic, Location};
use serde::{Deserialize, Serialize};

use crate::{CatalogFingerprints, SheetIdentity};

/// Reads a PDF's form, which this crate has no library for.
pub type ReadForm = fn(&Location, &[u8]) -> Result<FilledForm, Diagnostic>;

/// What a fillable sheet remembers of its making, so that only the player's changes come back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetRecord {
    /// The key of its game.
    pub game: String,
    /// The version of the file formats.
    pub format: i64,
    /// The character's file, less its secrets: the sheet has no box for some of what it says.
    pub character: String,
    /// Each field's value when the sheet was issued, by its full name, in tab order.
    pub fields: IndexMap<String, String>,
    #[serde(default)]
    pub listing: CatalogFingerprints,
    #[serde(default)]
    pub identity: Option<SheetIdentity>,
}

pub struct FilledForm {
    pub record: SheetRecord,
    /// What each field holds now, by its full name.
    pub fields: IndexMap<String, String>,
    /// What was written or drawn over the pages with a reader's tools: a page's number, and the text if there is one.
    pub remarks: Vec<(usize, String)>,
}

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(1024)].windows(5).any(|start| start == b"%PDF-")
}
