//! A document in two steps: its inputs, which are cheap, then its layout, which is not.
//!
//! `check` stops after the first, and so finds bad icons, dead references and missing characters
//! without laying anything out.

use std::path::PathBuf;

use serde_json::Value as Json;

use super::Project;
use crate::diag::Report;
use crate::typeset::Typesetter;
use crate::view::{Origin, Viewer};

type Start<'a> = Box<dyn FnOnce(&mut Report) -> Option<Draft<'a>> + Send + 'a>;

/// Lays a draft out, and gives the bytes of its file.
type Finish<'a> = Box<dyn FnOnce(&Typesetter, &Json, &[Origin], &mut Report) -> Option<Vec<u8>> + Send + 'a>;

/// A document that is ready to be laid out.
pub struct Draft<'a> {
    /// All that decides its bytes, beside the templates, the fonts and the program.
    pub inputs: Json,
    pub(super) origins: Vec<Origin>,
    finish: Finish<'a>,
}

/// A document that `build` would make.
pub struct Plan<'a> {
    /// Its path in its game's output folder.
    pub path: PathBuf,
    pub draft: Start<'a>,
}

impl<'a> Plan<'a> {
    pub fn new(path: impl Into<PathBuf>, draft: impl FnOnce(&mut Report) -> Option<Draft<'a>> + Send + 'a) -> Self {
        Self { path: path.into(), draft: Box::new(draft) }
    }
}

impl Project {
    /// A draft of the `inputs` that `viewer` made, unless they have an error.
    pub(crate) fn draft<'a>(
        &self,
        viewer: Viewer,
        inputs: Json,
        report: &mut Report,
        finish: impl FnOnce(&Typesetter, &Json, &[Origin], &mut Report) -> Option<Vec<u8>> + Send + 'a,
    ) -> Option<Draft<'a>> {
        Some(Draft { inputs, origins: self.vetted(viewer, report)?, finish: Box::new(finish) })
    }

    /// The origins of what `viewer` made, unless that has an error or the fonts cannot set it.
    pub(super) fn vetted(&self, viewer: Viewer, report: &mut Report) -> Option<Vec<Origin>> {
        // With a font unread, each of its characters would be reported too.
        let typesetter = report.if_clean(|report| Some(self.typesetter(report)))?;
        report.if_clean(|report| {
            viewer
                .game
                .theme
                .fonts
                .iter()
                .for_each(|(_, family)| _ = report.take(typesetter.fonts.verify_family(family)));
            let origins = viewer.finish(report)?;
            typesetter.verify_coverage(&origins, report);
            Some(origins)
        })
    }

    /// The bytes of a draft's file, unless its layout has a fault.
    pub(crate) fn finish(&self, draft: Draft, report: &mut Report) -> Option<Vec<u8>> {
        report.if_clean(|report| (draft.finish)(self.typesetter(report), &draft.inputs, &draft.origins, report))
    }
}
