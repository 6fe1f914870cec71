//! Notices that a project's files have changed.
//!
//! The system's notifications only say when to look: what changed is told from the files' sizes
//! and dates, so that a lost, doubled or irrelevant event does no harm.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use massicot_engine::diag::Location;
use massicot_engine::files::Files;
use massicot_engine::locale::LANGUAGES;
use notify::{Event, RecursiveMode, Watcher};

const FOLDERS: [&str; 3] = ["data", "templates", "fonts"];
/// An editor saves in several steps, which end within this much silence.
const SETTLING: Duration = Duration::from_millis(12);
/// Network drives send no notifications.
const POLLING: Duration = Duration::from_secs(1);

/// The state of a project's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Revision {
    data: u64,
    templates: u64,
    pub fonts: u64,
}

impl Revision {
    pub fn of(files: &Files) -> Self {
        let [data, templates, fonts] = FOLDERS.map(|folder| {
            let settings = (folder == "data").then(|| files.in_project(Files::SETTINGS));
            let others = if folder == "data" { beside_data(files) } else { Vec::new() };
            let mut hasher = DefaultHasher::new();
            for file in files.descendants(&files.in_project(folder)).into_iter().chain(settings).chain(others) {
                let state =
                    file.path.metadata().map(|found| (found.len(), found.modified().ok(), found.created().ok()));
                (file.path, state.ok()).hash(&mut hasher);
            }
            hasher.finish()
        });
        Self { data, templates, fonts }
    }

    pub fn of_templates_and_fonts(&self) -> u64 {
        self.templates.rotate_left(1) ^ self.fonts
    }

    pub fn name(&self) -> String {
        format!("{:x}-{:x}-{:x}", self.data, self.templates, self.fonts)
    }
}

/// The languages, and what may be a pack or one of its texts: at the project's top, or in one of its folders.
fn beside_data(files: &Files) -> Vec<Location> {
    let top = files.list(&files.in_project(""));
    let inner: Vec<_> = top.iter().flat_map(|child| files.list(child)).collect();
    let texts = top.into_iter().chain(inner).filter(|file| file.has_extension("toml") || file.has_extension("md"));
    texts.chain(files.list(&files.in_project(LANGUAGES))).collect()
}

/// Calls `changed` now, then after each change to the files, for ever.
pub fn follow(files: &Files, mut changed: impl FnMut(Revision)) -> ! {
    let (sender, events) = mpsc::channel();
    let notifier = sender.clone();
    let wake = move |event: notify::Result<Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = notifier.send(());
        }
    };
    // Where the system refuses to watch, polling still sees every change.
    let mut watcher = notify::recommended_watcher(wake).ok();
    let mut watch = |path: &Path, mode| watcher.as_mut().is_some_and(|watcher| watcher.watch(path, mode).is_ok());
    watch(files.root(), RecursiveMode::NonRecursive);
    let (mut seen, mut watched) = (None, [false; FOLDERS.len()]);
    loop {
        for (folder, is_watched) in FOLDERS.iter().map(|folder| files.root().join(folder)).zip(&mut watched) {
            *is_watched = folder.is_dir() && (*is_watched || watch(&folder, RecursiveMode::Recursive));
        }
        let revision = Revision::of(files);
        if seen.replace(revision) != Some(revision) {
            changed(revision);
        }
        if events.recv_timeout(POLLING).is_ok() {
            while events.recv_timeout(SETTLING).is_ok() {}
        }
    }
}
