//! What the page may still ask of a project whose settings have an error.

use massicot_engine::diag::Report;
use massicot_engine::files::Files;
use serde_json::{Value as Json, json};

use super::{Api, FormTarget, ReadRequest, WriteRequest};
use crate::body;

impl WriteRequest {
    /// Any of these is refused in its turn if the settings stay wrong.
    pub(crate) fn may_mend_settings(&self) -> bool {
        matches!(self, Self::Field { target: FormTarget::Text(_), .. } | Self::Deletion { .. } | Self::Patches { .. })
    }
}

impl Api<'_> {
    /// No other file is read: the settings say what its encoding is.
    pub fn read_unopened(self, request: ReadRequest, faults: &Report) -> Json {
        match request {
            ReadRequest::Project { game } => body(Some(self.listed_games(game)), faults, self.lang),
            ReadRequest::Files { .. } => body(Some(json!([Files::SETTINGS])), faults, self.lang),
            ReadRequest::Form { target: FormTarget::Text(ref text) } if text.file == Files::SETTINGS => {
                self.read(request)
            }
            _ => body(None, faults, self.lang),
        }
    }
}
