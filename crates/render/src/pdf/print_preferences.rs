//! Tells a PDF reader how to print a document, and a print shop where to cut it.

use lopdf::{Document, Object, dictionary};
use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::model::{Flip, millimetres};

/// How a document is meant to be printed. It is never scaled.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintPreferences {
    /// On both sides, turned on this edge.
    pub duplex: Option<Flip>,
    /// Each page is one card, with this many micrometres past its cut.
    pub bleed: Option<i64>,
}

impl PrintPreferences {
    pub fn apply(self, pdf: &[u8]) -> Result<Vec<u8>, Diagnostic> {
        self.written(pdf).map_err(|cause| error!("export-failed", detail = cause.to_string()))
    }

    fn written(self, pdf: &[u8]) -> lopdf::Result<Vec<u8>> {
        let mut document = Document::load_mem(pdf)?;
        let duplex = match self.duplex {
            None => "Simplex",
            Some(Flip::Long) => "DuplexFlipLongEdge",
            Some(Flip::Short) => "DuplexFlipShortEdge",
        };
        let preferences = dictionary! { "PrintScaling" => "None", "Duplex" => duplex, "DisplayDocTitle" => true };
        document.catalog_mut()?.set("ViewerPreferences", preferences);
        document.version = "1.7".into();
        // printpdf leaves an empty claim to PDF/X, and the dates of 1970.
        if let Ok(info) = document.trailer.get(b"Info").and_then(Object::as_reference) {
            let info = document.get_dictionary_mut(info)?;
            ["GTS_PDFXVersion", "CreationDate", "ModDate"].iter().for_each(|key| _ = info.remove(key.as_bytes()));
        }
        if let Some(bleed) = self.bleed {
            let inset = (millimetres(bleed) * 72.0 / 25.4) as f32;
            for page in document.get_pages().into_values() {
                let page = document.get_dictionary_mut(page)?;
                let media = page.get(b"MediaBox")?.as_array()?.clone();
                let inward = |(edge, sign): (&Object, f32)| Ok(Object::Real(edge.as_float()? + sign * inset));
                let trim: lopdf::Result<Vec<Object>> = media.iter().zip([1.0, 1.0, -1.0, -1.0]).map(inward).collect();
                page.set("TrimBox", trim?);
                page.set("BleedBox", media);
            }
        }
        let mut bytes = Vec::new();
        document.save_to(&mut bytes)?;
        Ok(bytes)
    }
}
