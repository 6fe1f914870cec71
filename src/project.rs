//! The library's way in: a project on the disk, and the renderer of its documents.

use std::any::Any;
use std::path::{Path, PathBuf};

use massicot_documents::summary::Summary;
use massicot_engine::diag::Report;
use massicot_render::{Monitor, Renderer};

use crate::watchdog::Allowance;
use crate::{disk, progress};

/// A folder of games and characters, over the games that Massicot ships.
pub struct Project {
    pub(crate) data: massicot_engine::project::Project,
    pub(crate) renderer: Renderer,
}

/// The progress bar and the watchdog of this process.
struct Process;

impl Project {
    /// Opens the project of `folder`: the nearest parent that has `massicot.toml`, or else the folder itself.
    ///
    /// Files are read as they are first needed, and once: open the project again to see later edits.
    pub fn open(folder: &Path) -> Result<Self, Report> {
        let data = massicot_engine::project::Project::open(disk::project_files(folder)?)?;
        Ok(Self { renderer: Renderer::new(&data.files, &Process), data })
    }

    /// The project as its files now are, with the fonts that it has loaded and the templates that are unchanged.
    pub(crate) fn reopen(self) -> Result<Self, Report> {
        let data = massicot_engine::project::Project::open(self.data.files.reopened())?;
        Ok(Self { renderer: self.renderer.renewed(&data.files), data })
    }

    /// The keys of the project's games; of the embedded ones where it has none.
    pub fn games(&self) -> Vec<String> {
        self.data.games()
    }

    /// The folder that documents are written to.
    pub fn output(&self) -> PathBuf {
        self.data.output()
    }

    /// The computed values of the character in a file, as `show --json` gives them, unless it has an error.
    pub fn values(&self, character: &Path) -> Result<serde_json::Value, Report> {
        let mut report = Report::default();
        let loaded = self.data.character(character, &mut report).ok_or(report)?;
        Ok(Summary::new(&loaded).to_json()?)
    }
}

impl Monitor for Process {
    fn expect(&self, steps: usize) {
        progress::expect(steps);
    }

    fn advance(&self) {
        progress::advance();
    }

    fn compilation(&self, bytes: usize) -> Box<dyn Any> {
        Box::new(Allowance::for_input(bytes))
    }
}
