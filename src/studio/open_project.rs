//! The project that a server or a worker keeps open between requests.

use massicot_engine::diag::{Lang, Report};
use massicot_engine::files::Files;
use massicot_studio::{Host, PdfCache, Request, Response, refusal, respond, respond_unopened};
use serde_json::Value as Json;

use super::watch::Revision;
use crate::{Project, disk};

/// A project that is opened again whenever its files have changed.
pub struct OpenProject {
    files: Files,
    opened: Option<(Revision, Project)>,
    pdfs: PdfCache,
}

impl OpenProject {
    pub fn new(files: &Files) -> Self {
        Self { files: files.clone(), opened: None, pdfs: PdfCache::default() }
    }

    pub fn project(&mut self) -> Result<&Project, Report> {
        let opened = self.take_current()?;
        Ok(&self.opened.insert(opened).1)
    }

    /// The body of the response, once its transaction is committed.
    pub fn answer(&mut self, request: Request, lang: Lang) -> Json {
        self.try_answer(request, lang).unwrap_or_else(|faults| refusal(&faults, lang))
    }

    fn try_answer(&mut self, request: Request, lang: Lang) -> Result<Json, Report> {
        let response = self.respond(request, lang);
        disk::commit(&response.transaction)?;
        for removed in response.transaction.changes.iter().filter(|change| change.after.is_none()) {
            // An empty folder would keep the name of a removed campaign taken.
            let folders = removed.location.path.ancestors().skip(1).take_while(|folder| *folder != self.files.root());
            _ = folders.into_iter().try_for_each(std::fs::remove_dir);
        }
        Ok(response.body)
    }

    fn respond(&mut self, request: Request, lang: Lang) -> Response {
        let (revision, project) = match self.take_current() {
            Ok(opened) => opened,
            Err(faults) => return respond_unopened(&self.files, &faults, request, lang),
        };
        let host = Host {
            project: &project.data,
            renderer: &project.renderer,
            pdfs: &mut self.pdfs,
            templates_revision: revision.of_templates_and_fonts(),
        };
        let response = respond(host, request, lang);
        // After a write the project is always opened again: a coarse clock could leave the revision as it was.
        self.opened = response.transaction.changes.is_empty().then_some((revision, project));
        response
    }

    fn take_current(&mut self) -> Result<(Revision, Project), Report> {
        let now = Revision::of(&self.files);
        let project = match self.opened.take() {
            Some((then, project)) if then == now => project,
            Some((then, project)) if then.fonts == now.fonts => project.reopen()?,
            _ => Project::open(self.files.root())?,
        };
        Ok((now, project))
    }
}
