//! A document as a PDF to download, or one of its pages as a picture.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use massicot_documents::prepare::Prepared;
use massicot_engine::diag::{Lang, Report, Severity};
use massicot_render::{bookmarks, hash128, page_picture};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::document::Document;
use crate::{Host, body};

/// How many PDFs are kept, so that turning a page lays nothing out.
const CACHED_PDFS: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct PdfRequest {
    game: String,
    document: Document,
    picture: Option<PagePicture>,
}

#[derive(Serialize, Deserialize)]
struct PagePicture {
    /// From 0; the last page if there are fewer.
    page: usize,
    /// In pixels.
    width: u16,
    /// The fingerprint of the picture that the page shows, which need not be made again.
    #[serde(default)]
    known: String,
}

/// The latest PDFs, with their warnings, by a hash of their inputs.
#[derive(Default)]
pub struct PdfCache(IndexMap<u128, (Arc<Vec<u8>>, Report)>);

impl PdfRequest {
    /// Whether it is a page or two, which a host should not queue behind a book.
    pub fn is_quick(&self) -> bool {
        matches!(
            self.document,
            Document::Sheet { .. }
                | Document::Card { .. }
                | Document::Sample(_)
                | Document::Generated { .. }
                | Document::Chapter { .. }
                | Document::Panel { .. }
        )
    }

    pub(crate) fn answer(&self, mut host: Host, lang: Lang) -> Json {
        let mut report = Report::default();
        let prepared = self.document.prepare(host.project, &self.game, self.picture.is_some(), &mut report);
        if let Some(result) = prepared.and_then(|prepared| self.render(&mut host, prepared, lang, &mut report)) {
            // The errors of a document that could be made are those of the cards that it leaves out.
            let mut warnings = Report::default();
            report
                .diagnostics()
                .into_iter()
                .for_each(|found| warnings.push(found.clone().with_severity(Severity::Warning)));
            return body(Some(result), &warnings, lang);
        }
        // An error in the game may be why there is no page. With none, the document is empty.
        host.project.game(&self.game, &mut report);
        body((!report.has_errors()).then(|| json!({ "pages": 0 })), &report, lang)
    }

    fn render(&self, host: &mut Host, prepared: Prepared, lang: Lang, report: &mut Report) -> Option<Json> {
        let key = hash128(&(json!(self.document).to_string(), prepared.inputs.to_string(), host.templates_revision));
        let wanted = self.picture.as_ref().map(|picture| (picture.page, picture.width));
        let fingerprint = format!("{:x}", hash128(&(key, wanted, lang == Lang::Fr)));
        if self.picture.as_ref().is_some_and(|picture| picture.known == fingerprint) {
            return Some(json!({ "unchanged": true }));
        }
        let cached = &mut host.pdfs.0;
        let (pdf, said) = cached.shift_remove(&key).map(|(pdf, said)| (Some(pdf), said)).unwrap_or_else(|| {
            let mut said = Report::default();
            (host.renderer.render(prepared, &mut said).and_then(|rendered| rendered.into_file()).map(Arc::new), said)
        });
        report.append(said.clone());
        cached.insert(key, (pdf.clone()?, said));
        cached.drain(..cached.len().saturating_sub(CACHED_PDFS));
        let Some((page, width)) = wanted else { return Some(json!({ "data": BASE64_STANDARD.encode(&*pdf?) })) };
        // By these, the pages of a chapter follow its text's cursor.
        let headings =
            matches!(self.document, Document::Chapter { .. }).then(|| pdf.as_deref().map(|pdf| bookmarks(pdf)));
        let (png, pages) = report.take(page_picture(pdf?, page, width))?;
        Some(
            json!({ "data": BASE64_STANDARD.encode(png), "pages": pages, "headings": headings, "fingerprint": fingerprint }),
        )
    }
}
