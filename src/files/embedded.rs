//! The games, templates and fonts inside the binary.

use std::ffi::OsStr;
use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

pub(super) fn file(path: &Path) -> Option<&'static [u8]> {
    let name = path.file_name()?;
    let entry = entries(path.parent()?).iter().find(|entry| is_named(entry, name))?;
    entry.as_file().map(|file| file.contents())
}

/// What a folder holds. Found from folder to folder, where the crate's own look-up goes through every file.
pub(super) fn entries(folder: &Path) -> &'static [DirEntry<'static>] {
    let mut names = folder.iter();
    let top = names.next().and_then(|top| {
        [("data", &DATA), ("templates", &TEMPLATES), ("fonts", &FONTS)].into_iter().find(|(name, _)| top == *name)
    });
    let inner = |folder: &'static Dir, name| folder.entries().iter().find(|entry| is_named(entry, name))?.as_dir();
    top.and_then(|(_, top)| names.try_fold(top, inner)).map_or(&[], Dir::entries)
}

fn is_named(entry: &DirEntry, name: &OsStr) -> bool {
    let path = entry.path();
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()) && path.file_name() == Some(name)
}
