//! Keeps a sheet's record inside its PDF.

use lopdf::{Document, Stream, dictionary};
use massicot_edit::SheetRecord;

/// The key of the record in the document's catalog.
const KEY: &str = "Massicot";
pub(super) const LARGEST_STREAM: usize = 50 << 20;

/// Opens a PDF from elsewhere, none of whose streams may unpack into more than [`LARGEST_STREAM`].
pub(super) fn open_bounded(bytes: &[u8]) -> lopdf::Result<Document> {
    Document::load_mem_with_options(bytes, lopdf::LoadOptions::with_max_decompressed_size(LARGEST_STREAM))
}

/// Left uncompressed, so that reading it back inflates nothing unless a reader packed it.
pub(super) fn write_record(record: &SheetRecord, document: &mut Document) -> lopdf::Result<()> {
    let json = serde_json::to_vec(record).unwrap_or_default();
    let record = document.add_object(Stream::new(dictionary! {}, json).with_compression(false));
    document.catalog_mut()?.set(KEY, record);
    Ok(())
}

/// The record of a sheet that Massicot issued; nothing for any other PDF.
pub(super) fn read_record(document: &Document) -> lopdf::Result<Option<SheetRecord>> {
    let record = document.catalog().and_then(|catalog| catalog.get_deref(KEY.as_bytes(), document)?.as_stream());
    let Ok(record) = record else { return Ok(None) };
    Ok(serde_json::from_slice(&record.get_plain_content_with_limit(LARGEST_STREAM)?).ok())
}
