//! A project's files, over the embedded ones. Nothing is read outside it.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::pictures::Pictures;
use super::{FileContents, FileKind, FileSystem, Memory, Metadata, Transaction, as_source, unreadable};
use crate::diag::{Diagnostic, Location, Source, error};
use crate::text::same;

/// The files of one project, and those in the program.
#[derive(Clone)]
pub struct Files {
    own: Arc<dyn FileSystem>,
    embedded: Arc<dyn FileSystem>,
    root: PathBuf,
    /// Where the paths that a user types, and those that messages show, start from.
    working_folder: Arc<Path>,
    pub(super) pictures: Arc<Pictures>,
    /// The `encoding` setting, which the location of each of its files carries.
    pub encoding: Option<&'static Encoding>,
}

impl Files {
    /// The name of the file that marks a project's folder.
    pub const SETTINGS: &str = "massicot.toml";

    /// The project whose folder is `root`, an absolute path in `own`. Paths in `embedded` are relative.
    pub fn new(own: Arc<dyn FileSystem>, embedded: Arc<dyn FileSystem>, root: &Path, working_folder: &Path) -> Self {
        Self {
            own,
            embedded,
            root: root.into(),
            working_folder: working_folder.into(),
            pictures: Arc::default(),
            encoding: None,
        }
    }

    /// The same project, with no picture remembered.
    pub fn reopened(&self) -> Self {
        Self { pictures: Arc::default(), ..self.clone() }
    }

    /// The project as `transaction` would leave it. Nothing is written.
    pub fn with(&self, transaction: &Transaction) -> Self {
        let mut memory = Memory::over(self.own.clone());
        for change in &transaction.changes {
            match &change.after {
                Some(bytes) => memory.write(&change.location.path, bytes.clone()),
                None => memory.remove(&change.location.path),
            }
        }
        Self { own: Arc::new(memory), ..self.reopened() }
    }

    /// As [`Files::with`], for the files of a new `folder`, from which messages name them. Its pictures are known here too.
    pub fn with_new(&self, transaction: &Transaction, folder: &Path) -> Self {
        Self { pictures: self.pictures.clone(), working_folder: folder.into(), ..self.with(transaction) }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn in_project(&self, path: impl AsRef<Path>) -> Location {
        let mut location = Location::on_disk(self.root.join(path)).shown_from(self.working_folder.clone());
        location.declared_encoding = self.encoding;
        location
    }

    /// Where the project keeps its own game of this key, whether or not it has one.
    pub fn game_folder(&self, key: impl AsRef<Path>) -> Location {
        self.in_project("data").join(key)
    }

    /// The place of a path that the user typed.
    pub fn given(&self, path: impl AsRef<Path>) -> Location {
        self.in_project(self.working_folder.join(path).components().collect::<PathBuf>())
    }

    pub(super) fn system(&self, location: &Location) -> &dyn FileSystem {
        if location.embedded { &*self.embedded } else { &*self.own }
    }

    pub fn metadata(&self, location: &Location) -> Option<Metadata> {
        self.system(location).metadata(&location.path)
    }

    /// The path of something that exists outside the program, with no link in it.
    pub fn real_path(&self, location: &Location) -> Option<PathBuf> {
        self.own.real_path(&location.path).ok().filter(|_| !location.embedded)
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
            let embedded =
                file.path.strip_prefix(&self.root).ok().and_then(|path| self.read(&Location::embedded(path)).ok());
            embedded.is_none() || self.read(file).ok() != embedded
        })
    }

    /// Fails if writing at `path` would leave the project, through `..` or a link.
    pub fn verify_inside(&self, path: &Path) -> Result<(), Diagnostic> {
        let existing = path.ancestors().skip(1).find_map(|folder| self.own.real_path(folder).ok());
        let is_inside =
            existing.zip(self.own.real_path(&self.root).ok()).is_some_and(|(real, root)| real.starts_with(root));
        if is_inside && !path.components().any(|part| part == Component::ParentDir) {
            return Ok(());
        }
        Err(error!("output-outside-project", path = self.in_project(path).to_string()))
    }

    pub fn is_file(&self, location: &Location) -> bool {
        self.metadata(location).is_some_and(|found| found.kind == FileKind::File)
    }

    pub fn is_folder(&self, location: &Location) -> bool {
        self.metadata(location).is_some_and(|found| found.kind == FileKind::Folder)
    }

    pub fn exists(&self, location: &Location) -> bool {
        self.metadata(location).is_some()
    }

    /// What a folder holds, by name, but for hidden files and those that editors leave. Nothing if it is absent.
    pub fn list(&self, folder: &Location) -> Vec<Location> {
        let mut children = self.list_all(folder);
        children.retain(|child| !child.name().starts_with(['.', '~', '#']));
        children
    }

    /// As [`Files::list`], with every name.
    pub fn list_all(&self, folder: &Location) -> Vec<Location> {
        let mut names = self.system(folder).list(&folder.path).unwrap_or_default();
        names.sort();
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    /// The files of a folder that have this extension.
    ///
    /// What cannot be opened is listed too, so that reading it reports why: a link to nothing, or the folder itself.
    pub fn list_with(&self, folder: &Location, extension: &str) -> Vec<Location> {
        if self.verify_listable(folder).is_err() {
            return vec![folder.clone()];
        }
        self.list(folder)
            .into_iter()
            .filter(|file| file.has_extension(extension) && self.is_meant_as_file(file))
            .collect()
    }

    /// Whether it is a file, or a link whose file is gone.
    pub fn is_meant_as_file(&self, location: &Location) -> bool {
        self.is_file(location) || (self.exists(location) && !location.embedded && self.real_path(location).is_none())
    }

    /// What a folder holds under `name`, whatever its case and accents.
    pub fn child(&self, folder: &Location, name: &str) -> Option<Location> {
        let is_named = |child: &Location| same(&child.name(), name);
        self.list(folder).into_iter().find(is_named)
    }

    /// What a folder holds under `name`, or else where it would be created.
    pub fn child_or_new(&self, folder: &Location, name: &str) -> Location {
        self.child(folder, name).unwrap_or_else(|| folder.join(name))
    }

    /// The files under a folder, at any depth. Links to folders are not followed.
    pub fn descendants(&self, folder: &Location) -> Vec<Location> {
        let spread = |child: Location| match self.metadata(&child) {
            Some(Metadata { kind: FileKind::File, .. }) => vec![child],
            Some(Metadata { kind: FileKind::Folder, is_link: false, .. }) => self.descendants(&child),
            _ => Vec::new(),
        };
        self.list(folder).into_iter().flat_map(spread).collect()
    }

    /// The bytes of a file that the project's data names. It must lie in the project.
    pub fn read(&self, location: &Location) -> Result<Vec<u8>, Diagnostic> {
        let real = |path: &Path| self.own.real_path(path).map_err(|cause| unreadable(location, &cause));
        if !location.embedded && !real(&location.path)?.starts_with(real(&self.root)?) {
            return Err(error!("outside-project", path = location.to_string()));
        }
        self.read_anywhere(location)
    }

    /// A file of the project that an edit is about to change; empty if it doesn't exist yet.
    pub fn read_to_edit(&self, location: Location) -> Result<FileContents, Diagnostic> {
        let bytes = match self.exists(&location) {
            true => self.read(&location)?,
            false => self.verify_inside(&location.path).map(|()| Vec::new())?,
        };
        Ok(FileContents { location, bytes })
    }

    /// As [`Files::read`], for text.
    pub fn source(&self, location: &Location) -> Result<Arc<Source>, Diagnostic> {
        as_source(location.clone(), &self.read(location)?)
    }

    /// The bytes of `file`, which must lie in the project or under `folder`.
    pub fn read_beside(&self, file: &Location, folder: &Location) -> Result<Vec<u8>, Diagnostic> {
        let real = self.real_path(file).zip(self.real_path(folder));
        if real.is_some_and(|(file, folder)| file.starts_with(folder)) {
            self.read_anywhere(file)
        } else {
            self.read(file)
        }
    }
}
