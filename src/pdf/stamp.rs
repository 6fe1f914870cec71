//! What a fillable sheet remembers of its making, so that only the player's changes come back.

use indexmap::IndexMap;
use lopdf::{Document, Stream, dictionary};
use serde::{Deserialize, Serialize};

use crate::edit::Listing;

/// The key of the record in the document's catalog.
const KEY: &str = "Massicot";
pub(super) const LARGEST_STREAM: usize = 50 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// The key of its game.
    pub game: String,
    /// The version of the file formats.
    pub format: i64,
    /// The character's file, less its secrets: the sheet has no box for some of what it says.
    pub character: String,
    /// Each field's value when the sheet was issued, by its full name, in tab order.
    pub fields: IndexMap<String, String>,
    #[serde(default)]
    pub listing: Listing,
}

/// Opens a PDF from elsewhere, none of whose streams may unpack into more than [`LARGEST_STREAM`].
pub(super) fn open_bounded(bytes: &[u8]) -> lopdf::Result<Document> {
    Document::load_mem_with_options(bytes, lopdf::LoadOptions::with_max_decompressed_size(LARGEST_STREAM))
}

impl Stamp {
    /// Left uncompressed, so that reading it back inflates nothing unless a reader packed it.
    pub(super) fn write(&self, document: &mut Document) -> lopdf::Result<()> {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let record = document.add_object(Stream::new(dictionary! {}, json).with_compression(false));
        document.catalog_mut()?.set(KEY, record);
        Ok(())
    }

    /// The record of a sheet that Massicot issued; nothing for any other PDF.
    pub fn read(document: &Document) -> lopdf::Result<Option<Self>> {
        let record = document.catalog().and_then(|catalog| catalog.get_deref(KEY.as_bytes(), document)?.as_stream());
        let Ok(record) = record else { return Ok(None) };
        Ok(serde_json::from_slice(&record.get_plain_content_with_limit(LARGEST_STREAM)?).ok())
    }
}
