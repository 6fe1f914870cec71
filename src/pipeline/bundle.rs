//! Several documents, laid out in parallel and bound into PDFs.

use std::path::PathBuf;

use super::Project;
use super::draft::Draft;
use super::parallel::one_a_thread;
use crate::diag::Report;
use crate::model::Flip;
use crate::pdf::{Insert, Presets, bind};
use crate::progress;

/// PDFs to make from drafts, any of which may serve in several places.
#[derive(Default)]
pub struct Bundle<'a> {
    drafts: Vec<Draft<'a>>,
    pub volumes: Vec<Volume>,
}

/// One PDF.
pub struct Volume {
    pub path: PathBuf,
    title: String,
    /// Each draft's position, after its section and its title.
    contents: Vec<(Option<String>, String, usize)>,
}

impl Volume {
    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }
}

impl<'a> Bundle<'a> {
    /// Starts the PDF that later calls add to.
    pub fn open(&mut self, path: impl Into<PathBuf>, title: String) {
        self.volumes.push(Volume { path: path.into(), title, contents: Vec::new() });
    }

    /// Keeps a draft for [`Bundle::place`].
    pub fn keep(&mut self, draft: Draft<'a>) -> usize {
        self.drafts.push(draft);
        self.drafts.len() - 1
    }

    pub fn place(&mut self, section: Option<&str>, title: &str, kept: usize) {
        if let Some(volume) = self.volumes.last_mut() {
            volume.contents.push((section.map(String::from), title.into(), kept));
        }
    }

    /// Adds a draft, if there is one.
    pub fn add(&mut self, section: Option<&str>, title: &str, draft: Option<Draft<'a>>) {
        if let Some(kept) = draft.map(|draft| self.keep(draft)) {
            self.place(section, title, kept);
        }
    }
}

impl Project {
    /// The path and the bytes of each volume that holds something, unless any part has a fault.
    pub(crate) fn bind(
        &self,
        bundle: Bundle,
        duplex: Option<Flip>,
        report: &mut Report,
    ) -> Option<Vec<(PathBuf, Vec<u8>)>> {
        let finish = |draft| {
            let mut said = Report::default();
            let pdf = self.finish(draft, &mut said);
            progress::advance();
            (pdf, said)
        };
        progress::expect(bundle.drafts.len());
        let (pdfs, reports): (Vec<_>, Vec<_>) = one_a_thread(bundle.drafts, finish).into_iter().unzip();
        reports.into_iter().for_each(|said| report.append(said));
        let pdfs: Vec<Vec<u8>> = pdfs.into_iter().collect::<Option<_>>()?;
        let bound = |volume: &Volume| {
            let inserts = volume.contents.iter().map(|(section, title, at)| Insert {
                section: section.as_deref(),
                title,
                pdf: &pdfs[*at],
            });
            let pdf = bind(&volume.title, &inserts.collect::<Vec<_>>(), duplex.is_some())?;
            Ok((volume.path.clone(), Presets { duplex, ..Presets::default() }.apply(&pdf)?))
        };
        report.take(bundle.volumes.iter().filter(|volume| !volume.is_empty()).map(bound).collect())
    }
}
