//! Files to a zip, and back.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::FileContents;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const MOST_FILES: usize = 20_000;
const MOST_MEGABYTES: u64 = 500;

/// Each file's bytes, by its path with `/` between the folders.
pub type Zipped = BTreeMap<String, Vec<u8>>;

pub fn write(files: &Zipped) -> Result<Vec<u8>, Diagnostic> {
    let zip = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    zip().map_err(|cause| error!("studio-failed", detail = cause.to_string()))
}

/// Refuses a zip that has a link, or a path that leads out of its folder.
pub fn read(file: &FileContents) -> Result<Zipped, Diagnostic> {
    let name = file.location.to_string();
    let broken = |cause: &dyn std::error::Error| error!("not-a-zip", name = &name, detail = cause.to_string());
    let too_large =
        || error!("zip-too-large", name = &name, files = MOST_FILES, megabytes = MOST_MEGABYTES.to_string());
    let mut zip = ZipArchive::new(Cursor::new(&file.bytes)).map_err(|cause| broken(&cause))?;
    let mut room = MOST_MEGABYTES << 20;
    if zip.len() > MOST_FILES || zip.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(too_large());
    }
    let mut files = Zipped::new();
    for at in 0..zip.len() {
        let mut entry = zip.by_index(at).map_err(|cause| broken(&cause))?;
        // Some tools of Windows write `\` between folders.
        let path = entry.name().map_err(|cause| broken(&cause))?.replace('\\', "/");
        if entry.is_symlink() || path.starts_with('/') || path.contains(':') || path.split('/').any(|step| step == "..")
        {
            return Err(error!("zip-leads-out", name = &name, path = path));
        }
        // The size that a zip declares may be false.
        let mut bytes = Vec::new();
        entry.by_ref().take(room + 1).read_to_end(&mut bytes).map_err(|cause| broken(&cause))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        if !path.ends_with('/') {
            files.insert(path.trim_start_matches("./").into(), bytes);
        }
    }
    Ok(files)
}
