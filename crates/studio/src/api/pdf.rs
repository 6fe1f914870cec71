//! A document as a file to download, or one of its pages as a picture.

use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use massicot_documents::prepare::{Prepared, PreparedKind};
use massicot_engine::diag::{Lang, Report, Severity, error, warning};
use massicot_render::{Rendered, bookmarks, calibration_sheet, forget_old_layouts, hash128, page_picture};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::document::{Document, Plan, Wanted};
use super::options::{Options, as_previewed, extension};
use crate::zip_file::{self, Zipped};
use crate::{CACHE_AGE, Host, body};

/// How many PDFs are kept, so that turning a page lays nothing out.
const CACHED_PDFS: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct PdfRequest {
    game: String,
    document: Wanted,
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
            self.document.document,
            Document::Sheet { .. }
                | Document::Card { .. }
                | Document::Sample(_)
                | Document::Generated { .. }
                | Document::Chapter { .. }
                | Document::Panel { .. }
                | Document::Calibration
        )
    }

    pub(crate) fn answer(&self, mut host: Host, lang: Lang) -> Json {
        let mut report = Report::default();
        if let Some(result) = self.result(&mut host, lang, &mut report) {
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

    fn result(&self, host: &mut Host, lang: Lang, report: &mut Report) -> Option<Json> {
        let (project, Wanted { document: wanted, options }) = (host.project, &self.document);
        let mut options = Options::new(options, &project.settings);
        if matches!(wanted, Document::Calibration) {
            let (paper, flip, is_landscape) = options.calibration();
            options.verify(report)?;
            let sheet = report.take(calibration_sheet(&project.files, paper, flip, is_landscape, lang.locale()))?;
            return self.served(hash128(&sheet), host, lang, report, |_, _| Some(sheet));
        }
        let plan = wanted.plan(project, &self.game, self.picture.is_some(), &mut options, report)?;
        options.verify(report)?;
        let document = &plan.files.first()?.1;
        if wanted.is_several() || (self.picture.is_none() && extension(document) == "zip") {
            let zip = self.zip(host, &plan, report)?;
            return Some(json!({ "data": BASE64_STANDARD.encode(zip), "extension": "zip" }));
        }
        let document = if self.picture.is_some() { as_previewed(document.clone()) } else { document.clone() };
        let prepared = wanted.prepare_file(project, &plan, &document, report)?;
        let key =
            hash128(&(json!([json!(wanted), document]).to_string(), inputs_of(&prepared), host.templates_revision));
        let render = |host: &Host, said: &mut Report| host.renderer.render(prepared, said)?.into_file();
        let mut result = self.served(key, host, lang, report, render)?;
        result["extension"] = extension(&document).into();
        Some(result)
    }

    /// The file that `render` makes, or has made under this `key`; or a picture of it.
    fn served(
        &self,
        key: u128,
        host: &mut Host,
        lang: Lang,
        report: &mut Report,
        render: impl FnOnce(&Host, &mut Report) -> Option<Vec<u8>>,
    ) -> Option<Json> {
        let wanted = self.picture.as_ref().map(|picture| (picture.page, picture.width));
        let fingerprint = format!("{:x}", hash128(&(key, wanted, lang == Lang::Fr)));
        if self.picture.as_ref().is_some_and(|picture| picture.known == fingerprint) {
            return Some(json!({ "unchanged": true }));
        }
        let (pdf, said) = host.pdfs.0.shift_remove(&key).map(|(pdf, said)| (Some(pdf), said)).unwrap_or_else(|| {
            let mut said = Report::default();
            (render(host, &mut said).map(Arc::new), said)
        });
        report.append(said.clone());
        let cached = &mut host.pdfs.0;
        cached.insert(key, (pdf.clone()?, said));
        cached.drain(..cached.len().saturating_sub(CACHED_PDFS));
        let Some((page, width)) = wanted else { return Some(json!({ "data": BASE64_STANDARD.encode(&*pdf?) })) };
        // By these, the pages of a chapter follow its text's cursor.
        let is_chapter = matches!(self.document.document, Document::Chapter { .. });
        let headings = is_chapter.then(|| pdf.as_deref().map(|pdf| bookmarks(pdf)));
        let (png, pages) = report.take(page_picture(pdf?, page, width))?;
        Some(
            json!({ "data": BASE64_STANDARD.encode(png), "pages": pages, "headings": headings, "fingerprint": fingerprint }),
        )
    }

    /// As with the commands, a document that fails is left out of all the documents, and stops a pack.
    fn zip(&self, host: &Host, plan: &Plan, report: &mut Report) -> Option<Vec<u8>> {
        let (wanted, mut zipped) = (&self.document.document, Zipped::new());
        for (path, document) in &plan.files {
            let mut said = Report::default();
            let prepared = wanted.prepare_file(host.project, plan, document, &mut said);
            let rendered = prepared.and_then(|prepared| host.renderer.render(prepared, &mut said));
            let has_failed = rendered.is_none() && said.fatal_count() > 0;
            report.append(said);
            if has_failed {
                matches!(wanted, Document::All).then_some(())?;
                report.push(warning!("studio-left-out", name = slashed(path)));
            }
            // Alone in its zip, a document needs no folders above it.
            let path = if wanted.is_several() { path } else { Path::new(path.file_name()?) };
            zipped.extend(rendered.into_iter().flat_map(|rendered| files_of(&slashed(path), rendered)));
            forget_old_layouts(CACHE_AGE);
        }
        if matches!(wanted, Document::All) {
            let stems = plan.material.left_out.iter().chain(&plan.material.npcs_left_out);
            stems.for_each(|stem| report.push(warning!("studio-left-out", name = stem)));
        }
        if zipped.is_empty() && matches!(wanted, Document::Pack { .. }) {
            report.push(error!("empty-pack"));
        }
        report.take(zip_file::write(&zipped)).filter(|_| !zipped.is_empty())
    }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// By the names that the commands give them.
fn files_of(path: &str, rendered: Rendered) -> Vec<(String, Vec<u8>)> {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    let numbered = [path.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
    match rendered {
        Rendered::File(bytes) => vec![(path.into(), bytes)],
        Rendered::Folder(files) => files.into_iter().map(|(name, bytes)| (format!("{path}/{name}"), bytes)).collect(),
        Rendered::Pages(pages) => numbered.zip(pages).collect(),
    }
}

fn inputs_of(prepared: &Prepared) -> String {
    match &prepared.kind {
        PreparedKind::Bundle(bundle) => bundle.documents.iter().map(inputs_of).collect(),
        _ => prepared.inputs.to_string(),
    }
}
