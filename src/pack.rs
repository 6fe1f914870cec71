//! Makes the files of a game night's pack.

use std::path::{Path, PathBuf};

use massicot_documents::prepare::{Prepared, prepare};
use massicot_documents::request::{Material, Subject, pack_files};
use massicot_engine::diag::{Report, error, warning};
use massicot_render::one_a_thread;

use crate::seed::seed_or_fresh;
use crate::{Project, disk};

impl Project {
    /// Each file of the pack that `path` describes, by its path in the pack's folder, unless one has an error.
    pub(crate) fn prepare_pack(&self, path: &Path, report: &mut Report) -> Option<Vec<(PathBuf, Prepared)>> {
        let subject = Subject::Pack { path: path.into(), fresh_seed: report.take(seed_or_fresh(None))? };
        let material = Material::load(&self.data, &subject, report)?;
        let files: Vec<(PathBuf, Prepared)> = report.if_clean(|report| {
            let files = pack_files(&self.data.settings, &material).into_iter().filter_map(|(path, document)| {
                let prepared = prepare(&self.data, &material, &document, report)?;
                self.renderer.verify(&prepared, report).map(|()| (path, prepared))
            });
            Some(files.collect())
        })?;
        if files.iter().all(|(_, file)| file.is_empty()) {
            return report.take(Err(error!("empty-pack").at(&material.pack?.game.span)));
        }
        Some(files)
    }

    /// Writes a pack's files, and gives their paths. A fault in any part writes none, but a card's only leaves it out.
    pub(crate) fn pack(&self, path: &Path, folder: Option<&Path>, report: &mut Report) -> Option<Vec<PathBuf>> {
        let files = self.prepare_pack(path, report)?;
        let name = self.data.pack_source(path, &mut Report::default())?.location.stem();
        let usual = self.output().join(&files.first()?.1.game.key).join("packs").join(name);
        let folder = folder.unwrap_or(&usual);
        let (empty, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|(_, file)| file.is_empty());
        let render = |(path, file): (PathBuf, Prepared)| {
            let mut said = Report::default();
            (self.renderer.render(file, &mut said).map(|file| (folder.join(path), file)), said)
        };
        let (rendered, reports): (Vec<_>, Vec<_>) = one_a_thread(files, render).into_iter().unzip();
        let rendered: Vec<_> = report.if_clean(|report| {
            reports.into_iter().for_each(|said| report.append(said));
            Some(rendered.into_iter().flatten().collect())
        })?;
        for stale in empty.iter().map(|(path, _)| folder.join(path)).filter(|path| path.exists()) {
            report.push(warning!("stale-pack-file", path = disk::name(&stale)));
        }
        let written = rendered.into_iter().map(|(path, file)| self.save_rendered(&path, file));
        let written = report.take(written.collect::<Result<Vec<_>, _>>())?.concat();
        self.warn_of_stale(&folder.join("players"), "pdf", &written, report);
        Some(written)
    }
}
