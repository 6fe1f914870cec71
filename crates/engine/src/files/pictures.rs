//! The pictures that a project's data names, kept for templates to ask for.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Files;
use crate::diag::{Diagnostic, Location};

#[derive(Clone, Debug)]
pub struct Picture {
    /// What templates call it.
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// For a photo, which is a bitmap too large to keep in memory: its width and its height in pixels, once it is upright.
    pub photo_size: Option<[u32; 2]>,
    /// Its width over its height, once it is upright.
    pub ratio: f64,
    /// The words that an SVG sets in the project's fonts.
    pub text: String,
    /// What will not print as it should. Each document that shows the picture says so.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub(super) struct Pictures(Mutex<Known>);

#[derive(Default)]
struct Known {
    by_file: HashMap<Location, Picture>,
    by_path: HashMap<String, Stored>,
    /// The paths of those that an earlier run decoded.
    trusted: HashSet<String>,
}

#[derive(Clone)]
struct Stored {
    photo_size: Option<[u32; 2]>,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Bytes(Arc<[u8]>),
    /// A photo is read again when it is needed.
    File {
        file: Location,
        folder: Location,
    },
}

impl Files {
    /// The picture in `file`, which must lie in the project or under `folder`, that of the file that names it.
    ///
    /// A photo comes without its bytes.
    pub fn picture(
        &self,
        file: &Location,
        folder: &Location,
        decode: impl FnOnce(Vec<u8>) -> Result<Picture, Diagnostic>,
    ) -> Result<Picture, Diagnostic> {
        self.pictures.of(file, || {
            let mut picture = decode(self.read_beside(file, folder)?)?;
            if picture.photo_size.is_none() {
                return Ok((Content::Bytes(picture.bytes.clone()), picture));
            }
            picture.bytes = Arc::default();
            Ok((Content::File { file: file.clone(), folder: folder.clone() }, picture))
        })
    }

    /// A picture that is written out in a text, and is known by `key`.
    pub fn picture_in_text(
        &self,
        key: &str,
        decode: impl FnOnce() -> Result<Picture, Diagnostic>,
    ) -> Result<Picture, Diagnostic> {
        self.pictures.of(&Location::embedded(key), || decode().map(|it| (Content::Bytes(it.bytes.clone()), it)))
    }

    /// The bytes of a picture that was read, by the path that templates know.
    pub fn picture_at(&self, path: &str) -> Option<Arc<[u8]>> {
        match self.pictures.at(path)?.content {
            Content::Bytes(bytes) => Some(bytes),
            Content::File { file, folder } => self.read_beside(&file, &folder).ok().map(Arc::from),
        }
    }

    /// The size in pixels of the picture at this path, if it was read and is a photo.
    pub fn photo_size(&self, path: &str) -> Option<[u32; 2]> {
        self.pictures.at(path)?.photo_size
    }

    /// Says that the pictures of these paths, which depend on their content alone, are known to be sound.
    pub fn trust_pictures(&self, paths: impl Iterator<Item = String>) {
        self.pictures.known().trusted.extend(paths);
    }

    pub fn is_trusted_picture(&self, path: &str) -> bool {
        self.pictures.known().trusted.contains(path)
    }
}

impl Pictures {
    /// The picture of `file`, which is read only the first time.
    fn of(
        &self,
        file: &Location,
        read: impl FnOnce() -> Result<(Content, Picture), Diagnostic>,
    ) -> Result<Picture, Diagnostic> {
        if let Some(picture) = self.known().by_file.get(file) {
            return Ok(picture.clone());
        }
        let (content, picture) = read()?;
        let mut known = self.known();
        known.by_path.insert(picture.path.clone(), Stored { photo_size: picture.photo_size, content });
        known.by_file.insert(file.clone(), picture.clone());
        Ok(picture)
    }

    fn at(&self, path: &str) -> Option<Stored> {
        self.known().by_path.get(path).cloned()
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
