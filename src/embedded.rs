//! The games, templates and fonts inside the binary.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use massicot_engine::files::{FileSystem, Metadata};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

pub struct Embedded;

impl FileSystem for Embedded {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        file(path).map(<[u8]>::to_vec).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        file(path).map(Metadata::of_file).or_else(|| folder(path).map(|_| Metadata::FOLDER))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<OsString>> {
        let entries = folder(path).ok_or(io::ErrorKind::NotFound)?.entries();
        Ok(entries.iter().filter_map(|entry| Some(entry.path().file_name()?.into())).collect())
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }
}

fn file(path: &Path) -> Option<&'static [u8]> {
    child(folder(path.parent()?)?, path.file_name()?)?.as_file().map(|file| file.contents())
}

/// Goes from folder to folder, since the crate's own look-up goes through every file.
fn folder(path: &Path) -> Option<&'static Dir<'static>> {
    let mut names = path.iter();
    let top = names.next()?;
    let (_, top) =
        [("data", &DATA), ("templates", &TEMPLATES), ("fonts", &FONTS)].into_iter().find(|(name, _)| top == *name)?;
    let mut entered = vec![top];
    for name in names {
        match name == ".." {
            true => _ = entered.pop(),
            false => entered.push(child(entered.last()?, name)?.as_dir()?),
        }
    }
    entered.pop()
}

fn child(folder: &'static Dir, name: &OsStr) -> Option<&'static DirEntry<'static>> {
    folder.entries().iter().find(|entry| is_named(entry, name))
}

fn is_named(entry: &DirEntry, name: &OsStr) -> bool {
    let path = entry.path();
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()) && path.file_name() == Some(name)
}
