//! Reading, within the project and within limits.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};

use crate::diag::{Diagnostic, Location, Source, error};
use crate::text::{decode, same};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 200 * MEGABYTE;
/// Parsed, text takes many times its size.
const LARGEST_TEXT: u64 = 40 * MEGABYTE;

/// The files of one project, and those in the binary.
#[derive(Clone, Debug)]
pub struct Files {
    root: PathBuf,
    pub(super) pictures: Arc<super::pictures::Pictures>,
}

impl Files {
    /// The name of the file that marks a project's folder.
    pub const SETTINGS: &str = "massicot.toml";

    /// The project of `folder`: the nearest parent that has the settings file, or else itself.
    pub fn find(folder: &Path) -> Result<Self, Diagnostic> {
        let folder = std::path::absolute(folder).map_err(|cause| unreadable(folder, &cause))?;
        let root = folder.ancestors().find(|parent| parent.join(Self::SETTINGS).is_file()).unwrap_or(&folder);
        Ok(Self { root: root.into(), pictures: Arc::default() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn in_project(&self, path: impl AsRef<Path>) -> Location {
        Location::on_disk(self.root.join(path))
    }

    /// The project's file at `path`, or else the embedded one.
    pub fn locate(&self, path: &str) -> Option<Location> {
        [self.in_project(path), Location::embedded(path)].into_iter().find(|location| self.is_file(location))
    }

    /// The files under `folder` at any depth: each of the project's in place of its embedded namesake.
    pub fn overlaid(&self, folder: &str) -> Vec<Location> {
        let mut by_name = BTreeMap::new();
        for top in [Location::embedded(folder), self.in_project(folder)] {
            for file in self.descendants(&top) {
                by_name.insert(file.path.strip_prefix(&top.path).unwrap_or(&file.path).to_owned(), file);
            }
        }
        by_name.into_values().collect()
    }

    /// Whether the project has a file with this extension under `folder` that is not the embedded one.
    pub fn overrides(&self, folder: &str, extension: &str) -> bool {
        self.descendants(&self.in_project(folder)).iter().filter(|file| file.has_extension(extension)).any(|file| {
            let embedded = file.path.strip_prefix(&self.root).ok().and_then(embedded_file);
            embedded.is_none() || self.read(file).ok().as_deref() != embedded
        })
    }

    /// Fails if writing at `path` would leave the project, through `..` or a link.
    pub fn verify_inside(&self, path: &Path) -> Result<(), Diagnostic> {
        let existing = path.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok());
        let is_inside = existing.zip(self.root.canonicalize().ok()).is_some_and(|(real, root)| real.starts_with(root));
        if is_inside && !path.components().any(|part| part == Component::ParentDir) {
            return Ok(());
        }
        Err(error!("output-outside-project", path = Location::on_disk(path).to_string()))
    }

    pub fn is_file(&self, location: &Location) -> bool {
        if location.embedded { embedded_file(&location.path).is_some() } else { location.path.is_file() }
    }

    /// What a folder holds, by name, but for hidden files and those that editors leave. Nothing if it is absent.
    pub fn list(&self, folder: &Location) -> Vec<Location> {
        let mut names: Vec<PathBuf> = if folder.embedded {
            let entries = embedded_folder(&folder.path).map_or(&[][..], Dir::entries);
            entries.iter().filter_map(|entry| Some(entry.path().file_name()?.into())).collect()
        } else {
            fs::read_dir(&folder.path).into_iter().flatten().flatten().map(|entry| entry.file_name().into()).collect()
        };
        names.retain(|name| !name.to_string_lossy().starts_with(['.', '~', '#']));
        names.sort();
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    /// The files of a folder that have this extension.
    pub fn list_with(&self, folder: &Location, extension: &str) -> Vec<Location> {
        self.list(folder).into_iter().filter(|file| file.has_extension(extension) && self.is_file(file)).collect()
    }

    /// What a folder holds under `name`, whatever its case and accents.
    pub fn child(&self, folder: &Location, name: &str) -> Option<Location> {
        let is_named = |child: &Location| same(&child.path.file_name().unwrap_or_default().to_string_lossy(), name);
        self.list(folder).into_iter().find(is_named)
    }

    /// The files under a folder, at any depth. Links to folders are not followed.
    pub fn descendants(&self, folder: &Location) -> Vec<Location> {
        let spread = |child: Location| match self.is_file(&child) {
            true => vec![child],
            false if !child.embedded && child.path.is_symlink() => Vec::new(),
            false => self.descendants(&child),
        };
        self.list(folder).into_iter().flat_map(spread).collect()
    }

    /// The bytes of a file that the project's data names. It must lie in the project.
    pub fn read(&self, location: &Location) -> Result<Vec<u8>, Diagnostic> {
        if location.embedded {
            let bytes = embedded_file(&location.path).map(<[u8]>::to_vec);
            return bytes.ok_or_else(|| error!("file-not-found", path = location.to_string()));
        }
        let real = |path: &Path| path.canonicalize().map_err(|cause| unreadable(path, &cause));
        if !real(&location.path)?.starts_with(real(&self.root)?) {
            return Err(error!("outside-project", path = location.to_string()));
        }
        read_given(&location.path)
    }

    /// As [`Files::read`], for text.
    pub fn source(&self, location: &Location) -> Result<Arc<Source>, Diagnostic> {
        as_source(location.clone(), &self.read(location)?)
    }
}

/// The bytes of a file that the user named herself, wherever it lies.
pub fn read_given(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    verify_size(path, path.metadata().map_or(0, |file| file.len()), LARGEST_FILE)?;
    // A device or a pipe has no size to ask for.
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    verify_size(path, read.map_err(|cause| unreadable(path, &cause))? as u64, LARGEST_FILE)?;
    Ok(bytes)
}

/// As [`read_given`], for text.
pub fn source_given(path: &Path) -> Result<Arc<Source>, Diagnostic> {
    let location = Location::on_disk(std::path::absolute(path).unwrap_or_else(|_| path.into()));
    as_source(location, &read_given(path)?)
}

/// The text of a file's bytes.
pub fn as_source(location: Location, bytes: &[u8]) -> Result<Arc<Source>, Diagnostic> {
    verify_size(&location.path, bytes.len() as u64, LARGEST_TEXT)?;
    Ok(Source::new(location, decode(bytes)))
}

fn verify_size(path: &Path, size: u64, limit: u64) -> Result<(), Diagnostic> {
    let too_large =
        || error!("file-too-large", path = Location::on_disk(path).to_string(), max = (limit / MEGABYTE).to_string());
    if size > limit { Err(too_large()) } else { Ok(()) }
}

fn unreadable(path: &Path, cause: &io::Error) -> Diagnostic {
    let path = Location::on_disk(path).to_string();
    match cause.kind() {
        io::ErrorKind::NotFound => error!("file-not-found", path = path),
        _ => error!("file-unreadable", path = path, detail = cause.to_string()),
    }
}

fn embedded_root(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    [("data", &DATA), ("templates", &TEMPLATES), ("fonts", &FONTS)]
        .into_iter()
        .find_map(|(name, root)| Some((root, path.strip_prefix(name).ok()?)))
}

fn embedded_folder(path: &Path) -> Option<&'static Dir<'static>> {
    let (root, rest) = embedded_root(path)?;
    if rest.as_os_str().is_empty() { Some(root) } else { root.get_entry(rest).and_then(DirEntry::as_dir) }
}

fn embedded_file(path: &Path) -> Option<&'static [u8]> {
    let (root, rest) = embedded_root(path)?;
    root.get_file(rest).map(|file| file.contents())
}
