//! A project's files, over the embedded ones. Nothing is read outside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use typst::foundations::Bytes;

use super::embedded;
use super::given::{as_source, read_given, unreadable};
use super::pictures::{Picture, Pictures};
use crate::diag::{Diagnostic, Location, Source, error};
use crate::text::same;

/// The files of one project, and those in the binary.
#[derive(Clone, Debug)]
pub struct Files {
    root: PathBuf,
    pictures: Arc<Pictures>,
}

impl Files {
    /// The name of the file that marks a project's folder.
    pub const SETTINGS: &str = "massicot.toml";

    /// The project of `folder`: the nearest parent that has the settings file, or else itself.
    pub fn find(folder: &Path) -> Result<Self, Diagnostic> {
        // The ancestors of `a/b/..` would include `a/b`.
        let goes_up = folder.components().any(|part| part == Component::ParentDir);
        let whole = if goes_up { folder.canonicalize() } else { std::path::absolute(folder) };
        let folder = whole.map_err(|cause| unreadable(folder, &cause))?;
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
            let embedded = file.path.strip_prefix(&self.root).ok().and_then(embedded::file);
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
        if location.embedded { embedded::file(&location.path).is_some() } else { location.path.is_file() }
    }

    /// What a folder holds, by name, but for hidden files and those that editors leave. Nothing if it is absent.
    pub fn list(&self, folder: &Location) -> Vec<Location> {
        let mut names: Vec<PathBuf> = if folder.embedded {
            embedded::entries(&folder.path).iter().filter_map(|entry| Some(entry.path().file_name()?.into())).collect()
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
            let bytes = embedded::file(&location.path).map(<[u8]>::to_vec);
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

    /// The picture in `file`, which must lie in the project or under `folder`, that of the file that names it.
    pub fn picture(
        &self,
        file: &Location,
        folder: &Location,
        decode: impl FnOnce(Vec<u8>) -> Result<Picture, Diagnostic>,
    ) -> Result<Picture, Diagnostic> {
        self.pictures.of(file, || {
            let real = |location: &Location| location.path.canonicalize().ok().filter(|_| !location.embedded);
            let is_beside = real(file).zip(real(folder)).is_some_and(|(file, folder)| file.starts_with(folder));
            decode(if is_beside { read_given(&file.path) } else { self.read(file) }?)
        })
    }

    /// The bytes of a picture that was read, by the path that templates know.
    pub fn picture_at(&self, path: &str) -> Option<Bytes> {
        self.pictures.at(path)
    }
}
