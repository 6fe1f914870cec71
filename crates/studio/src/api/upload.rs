//! A file that the page sends.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_engine::diag::{Diagnostic, Location, error};
use massicot_engine::files::FileContents;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Upload {
    name: String,
    /// In base 64.
    bytes: String,
}

impl Upload {
    pub fn contents(&self) -> Result<FileContents, Diagnostic> {
        let location = Location::on_disk(Path::new(&self.name).file_name().unwrap_or_default());
        let unreadable =
            |cause: base64::DecodeError| error!("file-unreadable", path = &self.name, detail = cause.to_string());
        Ok(FileContents { location, bytes: BASE64_STANDARD.decode(&self.bytes).map_err(unreadable)? })
    }
}
