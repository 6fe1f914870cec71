//! A document as a file to download, or one of its pages as a picture.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use massicot_documents::prepare::{Prepared, PreparedKind};
use massicot_documents::request;
use massicot_engine::diag::{Lang, Report, Severity, error, warning};
use massicot_engine::project::Project;
use massicot_render::{
    LaidOutCard, PrintRun, Rendered, bookmarks, calibration_sheet, forget_old_layouts, hash128, page_picture,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::document::{Document, Plan, Wanted};
use super::options::{Options, as_previewed, extension};
use super::printed::Printed;
use crate::zip_file::{self, Zipped};
use crate::{CACHE_AGE, Host, body};

/// How many PDFs are kept, so that turning a page lays nothing out.
const CACHED_PDFS: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct PdfRequest {
    game: String,
    document: Wanted,
    picture: Option<PagePicture>,
    /// Of a zip's documents, the one to make now and keep for it. So the page can count them, and stop between two.
    step: Option<usize>,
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

/// Documents that were made, with their warnings, by a hash of their inputs.
#[derive(Default)]
pub struct PdfCache {
    latest: IndexMap<u128, (SharedPdf, Report)>,
    /// Those of the zip that is under way.
    steps: HashMap<u128, (Option<Made<Rendered>>, Report)>,
}

type SharedPdf = Made<Arc<Vec<u8>>>;

#[derive(Clone)]
struct Made<T> {
    file: T,
    /// For cards, what their download adds to the record.
    printed: Option<Printed>,
    /// For a batch that leaves cards out, the name and the copies of each that it keeps.
    batch: Option<Vec<(String, usize)>>,
}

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
        let mut of_game = Report::default();
        let is_loaded = host.project.game(&self.game, &mut of_game).is_some();
        // A batch is empty when all is printed, whatever is wrong in other cards.
        if !is_loaded || !self.document.options.contains_key("batch") {
            report.append(of_game);
        }
        body((!report.has_errors()).then(|| json!({ "pages": 0 })), &report, lang)
    }

    fn result(&self, host: &mut Host, lang: Lang, report: &mut Report) -> Option<Json> {
        let Wanted { document: wanted, options } = &self.document;
        let enlarged = report.take(wanted.enlarged(host.project, &self.game))?;
        let project = enlarged.as_ref().unwrap_or(host.project);
        let mut options = Options::new(options, &project.settings);
        if matches!(wanted, Document::Calibration) {
            let (paper, flip, is_landscape) = options.calibration();
            options.verify(report)?;
            let sheet = report.take(calibration_sheet(&project.files, paper, flip, is_landscape, lang.locale()))?;
            return self.served(hash128(&sheet), host, lang, report, |_, _| {
                Some(Made { file: sheet, printed: None, batch: None })
            });
        }
        let plan = wanted.plan(project, &self.game, self.picture.is_some(), &mut options, report)?;
        options.verify(report)?;
        let document = &plan.files.first()?.1;
        let printing = match document {
            request::Document::Cards(cards) if wanted.has_options() && !wanted.is_several() => {
                Some(PrintRun::new(project, &plan.material, cards, options.batch, report))
            }
            _ => None,
        };
        let job = Job { wanted, project, plan: &plan, printing };
        if let Some(step) = self.step.filter(|_| wanted.is_several()) {
            return job.step(host, step);
        }
        if wanted.is_several() || (self.picture.is_none() && extension(document) == "zip") {
            let Made { file, printed, .. } = job.zip(host, report)?;
            return Some(json!({ "data": BASE64_STANDARD.encode(file), "extension": "zip", "printed": printed }));
        }
        let document = if self.picture.is_some() { as_previewed(document.clone()) } else { document.clone() };
        let (prepared, key) = job.prepare(host, &document, report)?;
        let render = |host: &Host, said: &mut Report| {
            let Made { file, printed, batch } = job.render(host, prepared, said)?;
            Some(Made { file: file.into_file()?, printed, batch })
        };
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
        render: impl FnOnce(&Host, &mut Report) -> Option<Made<Vec<u8>>>,
    ) -> Option<Json> {
        let wanted = self.picture.as_ref().map(|picture| (picture.page, picture.width));
        let fingerprint = format!("{:x}", hash128(&(key, wanted, lang == Lang::Fr)));
        if self.picture.as_ref().is_some_and(|picture| picture.known == fingerprint) {
            return Some(json!({ "unchanged": true }));
        }
        let cached = host.pdfs.latest.shift_remove(&key).map(|(made, said)| (Some(made), said));
        let (made, said) = cached.unwrap_or_else(|| {
            let mut said = Report::default();
            (
                render(host, &mut said).map(|Made { file, printed, batch }| Made {
                    file: Arc::new(file),
                    printed,
                    batch,
                }),
                said,
            )
        });
        report.append(said.clone());
        let (made, cached) = (made?, &mut host.pdfs.latest);
        cached.insert(key, (made.clone(), said));
        cached.drain(..cached.len().saturating_sub(CACHED_PDFS));
        let Some((page, width)) = wanted else {
            return Some(json!({ "data": BASE64_STANDARD.encode(&*made.file), "printed": made.printed }));
        };
        // By these, the pages of a chapter follow its text's cursor.
        let is_chapter = matches!(self.document.document, Document::Chapter { .. });
        let headings = is_chapter.then(|| bookmarks(&made.file));
        let (png, pages) = report.take(page_picture(made.file, page, width))?;
        Some(
            json!({ "data": BASE64_STANDARD.encode(png), "pages": pages, "headings": headings, "batch": made.batch, "fingerprint": fingerprint }),
        )
    }
}

/// The documents of one request.
struct Job<'a> {
    wanted: &'a Document,
    project: &'a Project,
    plan: &'a Plan,
    printing: Option<PrintRun>,
}

impl Job<'_> {
    /// With a hash of all that its file depends on.
    fn prepare(&self, host: &Host, document: &request::Document, report: &mut Report) -> Option<(Prepared, u128)> {
        let prepared = self.wanted.prepare_file(self.project, self.plan, document, report)?;
        let asked = json!([self.wanted, document]).to_string();
        let key = hash128(&(asked, inputs_of(&prepared), host.templates_revision, &self.printing));
        Some((prepared, key))
    }

    fn render(&self, host: &Host, prepared: Prepared, report: &mut Report) -> Option<Made<Rendered>> {
        let (mut printed, mut batch) = (None, None);
        let set_copies = |cards: &mut [LaidOutCard]| {
            let Some(printing) = &self.printing else { return };
            let added = printing.keep_batch(&self.plan.material.game, cards);
            printed = printing.is_recorded.then_some(Printed { kind: printing.kind, added });
            let kept = cards.iter().filter(|it| it.copies > 0).map(|it| (it.card.names[0].to_string(), it.copies));
            batch = printing.batch.name().map(|_| kept.collect());
        };
        let file = host.renderer.render_copies(prepared, set_copies, report)?;
        Some(Made { file, printed, batch })
    }

    /// Makes one document ahead of its zip, which reports what is wrong in it. Gives the paths of them all.
    fn step(&self, host: &mut Host, step: usize) -> Option<Json> {
        if step == 0 {
            host.pdfs.steps.clear();
        }
        let document = self.plan.files.get(step).map(|(_, document)| document);
        if let Some((prepared, key)) = document.and_then(|it| self.prepare(host, it, &mut Report::default())) {
            let mut said = Report::default();
            let made = self.render(host, prepared, &mut said);
            host.pdfs.steps.insert(key, (made, said));
        }
        Some(json!({ "files": self.plan.files.iter().map(|(path, _)| slashed(path)).collect::<Json>() }))
    }

    /// As with the commands, a document that fails is left out of all the documents, and stops a pack.
    fn zip(&self, host: &mut Host, report: &mut Report) -> Option<Made<Vec<u8>>> {
        let (wanted, plan, mut zipped, mut printed) = (self.wanted, self.plan, Zipped::new(), None);
        for (path, document) in &plan.files {
            let mut said = Report::default();
            let made = self.prepare(host, document, &mut said).and_then(|(prepared, key)| {
                let Some((made, earlier)) = host.pdfs.steps.remove(&key) else {
                    let made = self.render(host, prepared, &mut said);
                    forget_old_layouts(CACHE_AGE);
                    return made;
                };
                said.append(earlier);
                made
            });
            let has_failed = made.is_none() && said.fatal_count() > 0;
            report.append(said);
            if has_failed {
                matches!(wanted, Document::All).then_some(())?;
                report.push(warning!("studio-left-out", name = slashed(path)));
            }
            // Alone in its zip, a document needs no folders above it.
            let path = if wanted.is_several() { path } else { Path::new(path.file_name()?) };
            if let Some(made) = made {
                zipped.extend(files_of(&slashed(path), made.file));
                printed = made.printed;
            }
        }
        if matches!(wanted, Document::All) {
            let stems = plan.material.left_out.iter().chain(&plan.material.npcs_left_out);
            stems.for_each(|stem| report.push(warning!("studio-left-out", name = stem)));
        }
        if zipped.is_empty() && matches!(wanted, Document::Pack { .. }) {
            report.push(error!("empty-pack"));
        }
        let file = report.take(zip_file::write(&zipped)).filter(|_| !zipped.is_empty())?;
        Some(Made { file, printed, batch: None })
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
