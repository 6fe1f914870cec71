//! Compiles a template with a view.

use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Report, Source, Span, error, warning};
use massicot_engine::files::Files;
use typst::diag::{Severity, SourceDiagnostic, Warned};
use typst::foundations::Bytes;
use typst::{World, WorldExt};
use typst_layout::PagedDocument;

use super::fonts::Fonts;
use super::marks::{self, Layout};
use super::text_search::TextSearch;
use super::world::{Compilation, Job, Sources, Templates};
use crate::Monitor;

/// What documents share: the fonts and the parsed templates of one project.
pub struct Typesetter {
    files: Files,
    pub fonts: Fonts,
    sources: Sources,
    pub(super) monitor: &'static dyn Monitor,
}

/// A job to compile once for each of many items, each of which is some files that its template reads.
pub(super) struct RepeatedJob<'a> {
    templates: Templates<'a>,
    search: Arc<TextSearch>,
    monitor: &'a dyn Monitor,
}

impl Typesetter {
    pub fn new(files: &Files, monitor: &'static dyn Monitor, report: &mut Report) -> Self {
        // Otherwise Massicot's own would be used in their place, in silence.
        for folder in ["templates", "fonts"] {
            report.take(files.verify_all_listable(&files.in_project(folder)));
        }
        Self { files: files.clone(), fonts: Fonts::load(files, report), sources: Sources::default(), monitor }
    }

    /// For the same project, opened again.
    pub fn renewed(mut self, files: &Files) -> Self {
        self.sources.refresh(files);
        Self { files: files.clone(), ..self }
    }

    pub fn compile(&self, job: &Job, report: &mut Report) -> Option<Layout> {
        self.repeated_job(job, report)?.compile(&[], report)
    }

    pub(super) fn repeated_job<'a>(&'a self, job: &'a Job, report: &mut Report) -> Option<RepeatedJob<'a>> {
        let templates = Templates::new(&self.files, &self.fonts, &self.sources, job);
        let templates = report.take(templates.ok_or_else(|| error!("file-not-found", path = job.template)))?;
        Some(RepeatedJob { templates, search: TextSearch::new(&self.files, job.lineage).into(), monitor: self.monitor })
    }
}

impl RepeatedJob<'_> {
    pub fn compile(&self, item: &[(&str, Bytes)], report: &mut Report) -> Option<Layout> {
        let size: usize = item.iter().map(|(_, bytes)| bytes.len()).sum();
        let _running = self.monitor.compilation(self.templates.view.len() + size);
        let world = Compilation { templates: &self.templates, item };
        let Warned { output, warnings } = typst::compile::<PagedDocument>(&world);
        let errors = output.as_ref().err().into_iter().flatten();
        warnings.iter().chain(errors).for_each(|found| report.push(translated(&world, found)));
        output.ok().map(|document| Layout { found: marks::read(&document), document, search: self.search.clone() })
    }
}

fn translated(world: &Compilation, found: &SourceDiagnostic) -> Diagnostic {
    let place = |span: typst::syntax::DiagSpan| {
        let id = span.id()?;
        let source = Source::new(world.templates.locate(id).ok()?, world.source(id).ok()?.text());
        Some(Span::new(&source, world.range(span)?))
    };
    let mut diagnostic = match found.severity {
        Severity::Error => error!("template-failed", detail = found.message.as_str()),
        Severity::Warning => warning!("template-warning", detail = found.message.as_str()),
    };
    if let Some(hint) = found.hints.first() {
        diagnostic = diagnostic.with_hint(hint.v.as_str().into());
    }
    if let Some((caller, step)) = found.trace.last().and_then(|step| Some((place(step.span.into())?, step))) {
        diagnostic = diagnostic.with_related(&caller, step.v.to_string().as_str().into());
    }
    diagnostic.at(&place(found.span).unwrap_or_default())
}
