//! A file that the page sends.

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_engine::diag::{Diagnostic, Location, error};
use massicot_engine::files::{FileContents, Files};
use massicot_engine::load::EntryFiles;
use serde::{Deserialize, Serialize};

#[derive(Hash, Serialize, Deserialize)]
pub struct Upload {
    /// In a folder that was dropped, its path from there.
    pub name: String,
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

/// The files of a folder that was dropped, whose names are their paths in it. A lone file stands for itself.
pub fn entry_files(first: &Upload, others: &[Upload], files: &Files) -> Result<EntryFiles, Diagnostic> {
    let with_encoding = |mut location: Location| {
        location.declared_encoding = files.encoding;
        location
    };
    let FileContents { location, bytes } = first.contents()?;
    if others.is_empty() && !first.name.contains('/') {
        return Ok(FileContents { location: with_encoding(location), bytes }.into());
    }
    let uploads: BTreeMap<&Path, &Upload> =
        others.iter().chain([first]).map(|sent| (Path::new(&sent.name), sent)).collect();
    let folder = Location::on_disk(first.name.split_once('/').map_or("…", |(folder, _)| folder));
    let all = uploads.keys().map(|path| with_encoding(Location::on_disk(path))).collect();
    EntryFiles::of_folder(&folder, all, |file| Ok(uploads[file.path.as_path()].contents()?.bytes))
}
