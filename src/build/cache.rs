//! What `build` last made in a game's output folder, and from what.
//!
//! A document is up to date only if its inputs and its own bytes are both as recorded. A record
//! that is missing or damaged only costs a full build.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use massicot_documents::prepare::Prepared;
use massicot_documents::view::Origin;
use massicot_engine::diag::{Diagnostic, Message, Report, Severity};
use massicot_engine::files::Files;
use massicot_render::hash128;
use serde::{Deserialize, Serialize};

/// By the path of each document in the folder.
#[derive(Default, Deserialize, Serialize, PartialEq)]
pub(super) struct BuildCache(pub BTreeMap<String, CachedDocument>);

#[derive(Clone, Deserialize, Serialize, PartialEq)]
pub(super) struct CachedDocument {
    inputs: String,
    bytes: String,
    /// Those of its layout, to say again while it is not made again.
    warnings: Vec<Warning>,
}

#[derive(Clone, Deserialize, Serialize, PartialEq)]
struct Warning {
    code: String,
    message: Message,
    hint: Option<Message>,
    /// Its place, as the number of an origin, since lines move when comments do.
    origin: Option<usize>,
}

/// All that decides a document's bytes beside its inputs: the program, the templates and the fonts.
pub(super) fn environment(files: &Files) -> u128 {
    let program =
        std::env::current_exe().and_then(|path| path.metadata()).ok().map(|file| (file.len(), file.modified().ok()));
    let own = ["templates", "fonts"].into_iter().flat_map(|folder| files.descendants(&files.in_project(folder)));
    let own: Vec<_> =
        own.map(|file| hash128(&(file.path.strip_prefix(files.root()).ok(), files.read(&file).ok()))).collect();
    hash128(&(env!("CARGO_PKG_VERSION"), program, own))
}

/// What a document would be made from, in a few bytes.
pub(super) fn inputs_of(prepared: &Prepared, environment: u128) -> String {
    let lineage: Vec<&str> = prepared.game.lineage.iter().map(|layer| layer.key.as_str()).collect();
    // As text: a JSON object's own hash ignores the order of its keys, which layout follows.
    digest(&(environment, lineage, prepared.inputs.to_string()))
}

fn digest(value: &impl std::hash::Hash) -> String {
    format!("{:032x}", hash128(value))
}

impl BuildCache {
    pub const FILE: &str = ".build.json";

    /// Nothing if it is missing or damaged. The folder may come from a stranger: only PDFs inside it are believed.
    pub fn read(files: &Files, folder: &Path) -> Option<Self> {
        let bytes = files.read_given(&folder.join(Self::FILE)).ok()?.bytes;
        let mut record: Self = serde_json::from_slice(&bytes).ok()?;
        record.0.retain(|path, _| {
            path.ends_with(".pdf") && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        });
        Some(record)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }
}

impl CachedDocument {
    pub fn new(inputs: String, bytes: &[u8], said: &Report, origins: &[Origin]) -> Self {
        let warning = |found: &Diagnostic| Warning {
            code: found.code().into(),
            message: found.details().message.clone(),
            hint: found.details().hint.clone(),
            origin: origins.iter().position(|origin| Some(&origin.span) == found.details().span.as_ref()),
        };
        // A deck that lacks a card is never up to date, so that each build reports the error.
        let inputs = if said.has_errors() { String::new() } else { inputs };
        let warnings = said.diagnostics().into_iter().filter(|found| found.severity() != Severity::Note);
        Self { inputs, bytes: digest(&bytes), warnings: warnings.map(warning).collect() }
    }

    /// Whether the file at `path` is still the one that was made.
    pub fn is_at(&self, files: &Files, path: &Path) -> bool {
        files.read_given(path).is_ok_and(|file| digest(&file.bytes.as_slice()) == self.bytes)
    }

    pub fn is_from(&self, inputs: &str) -> bool {
        self.inputs == inputs
    }

    pub fn repeat_warnings(&self, origins: &[Origin], report: &mut Report) {
        for Warning { code, message, hint, origin } in self.warnings.iter().cloned() {
            let warning = hint.into_iter().fold(Diagnostic::new(&code, message), Diagnostic::with_hint);
            let span = origin.and_then(|at| origins.get(at)).map(|origin| origin.span.clone());
            report.push(warning.with_severity(Severity::Warning).at(&span.unwrap_or_default()));
        }
    }
}
