//! The child's end: takes orders until its input is closed.

use std::io::{self, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use massicot_documents::prepare::Prepared;
use massicot_engine::diag::{Lang, Report, Severity, message};
use massicot_engine::text::without_controls;
use massicot_render::{forget_old_layouts, hash128, page_picture};
use serde_json::{Value as Json, json};

use super::{Order, Paper};
use crate::studio::answer;
use crate::studio::watch::{Current, Revision};
use crate::{Built, Project, disk, watchdog};

/// How many PDFs are kept, so that turning a page lays nothing out.
const KEPT_DOCUMENTS: usize = 16;
/// For how many orders Typst keeps work that none of them used.
const CACHE_AGE: usize = 6;

/// The latest PDFs, with their warnings, by all that decides their bytes.
type Shelf = IndexMap<u128, (Arc<Vec<u8>>, Report)>;

pub fn work() {
    let Ok(files) = disk::project_files(".".as_ref()) else { return };
    watchdog::watch();
    let (mut current, mut shelf) = (Current::new(&files), Shelf::new());
    for line in io::stdin().lines() {
        let Some((order, lang)) = line.ok().and_then(|line| serde_json::from_str(&line).ok()) else { return };
        let reply = match (current.project(), order) {
            (Ok((project, revision)), Order::Paper(paper)) => print(project, revision, &paper, &mut shelf, lang),
            (Err(faults), Order::Paper(_)) => answer(None, &faults, lang),
            (Ok((project, _)), Order::Build { games, output }) => {
                let games = if games.is_empty() { project.games() } else { games };
                let mut report = Report::default();
                let done = project.build(&games, &output.unwrap_or_else(|| project.output()), &mut report);
                built(&done, &report, lang)
            }
            (Err(faults), Order::Build { .. }) => built(&Built::default(), &faults, lang),
        };
        if io::stdout().write_all((reply.to_string() + "\n").as_bytes()).is_err() {
            return;
        }
        forget_old_layouts(CACHE_AGE);
    }
}

/// The files that were written, and the messages as a terminal shows them.
fn built(done: &Built, report: &Report, lang: Lang) -> Json {
    let written: Vec<_> = done.written.iter().map(|path| path.to_string_lossy()).collect();
    let removed = done.removed.iter().map(|path| message!("build-removed", path = disk::name(path)));
    let faults = report.diagnostics().into_iter().map(|found| found.render_in_color(lang));
    json!([written, removed.map(|said| without_controls(said.in_lang(lang))).chain(faults).collect::<Vec<_>>()])
}

fn print(project: &Project, revision: Revision, paper: &Paper, shelf: &mut Shelf, lang: Lang) -> Json {
    let (mut report, mut laid_out) = (Report::default(), Report::default());
    let mut finish = |prepared: Prepared, report: &mut Report| {
        let key = hash128(&(
            json!(paper.document).to_string(),
            prepared.inputs.to_string(),
            revision.templates,
            revision.fonts,
        ));
        let wanted = paper.picture.as_ref().map(|picture| (picture.page, picture.width));
        let fingerprint = format!("{:x}", hash128(&(key, wanted, lang == Lang::Fr)));
        if paper.picture.as_ref().is_some_and(|picture| picture.known == fingerprint) {
            return Some(json!({ "unchanged": true }));
        }
        let pdf = match shelf.shift_remove(&key) {
            Some((pdf, warnings)) => {
                laid_out = warnings;
                pdf
            }
            None => Arc::new(project.renderer.render(prepared, &mut laid_out)?.into_file()?),
        };
        shelf.insert(key, (pdf.clone(), laid_out.clone()));
        shelf.drain(..shelf.len().saturating_sub(KEPT_DOCUMENTS));
        let Some((page, width)) = wanted else { return Some(json!({ "data": BASE64_STANDARD.encode(&*pdf) })) };
        let (png, pages) = report.take(page_picture(pdf, page, width))?;
        Some(json!({ "data": BASE64_STANDARD.encode(png), "pages": pages, "fingerprint": fingerprint }))
    };
    let result = paper.document.prepare(&project.data, &paper.game, paper.picture.is_some(), &mut report);
    let result = result.and_then(|prepared| finish(prepared, &mut report));
    if result.is_none() {
        // What is wrong in the game may be why there is no page.
        project.data.game(&paper.game, &mut report);
    }
    report.append(laid_out);
    match result {
        // What is wrong elsewhere in the game is no fault of a page that could be made.
        Some(_) => {
            let mut warnings = Report::default();
            let found = report.diagnostics().into_iter().filter(|found| found.severity() == Severity::Warning);
            found.for_each(|found| warnings.push(found.clone()));
            answer(result, &warnings, lang)
        }
        None if report.has_errors() => answer(None, &report, lang),
        None => answer(Some(json!({ "pages": 0 })), &report, lang),
    }
}
