//! Keeps the pixels of large bitmaps out of Typst, which would hold those of every one until the document is written.
//!
//! Templates lay out an empty SVG of a photo's size, its stand-in. The export then reduces a few photos at a time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use massicot_documents::picture::{as_stored, converted_to_srgb, template_path};
use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::Files;
use rayon::prelude::*;
use typst::foundations::Bytes;
use typst::utils::hash128;
use typst::visualize::{Image, ImageKind};

use super::image_usage::{Part, Usage};
use super::reduction::{Reduction, in_place_of};

const STAND_IN: &str = "<svg xmlns='http://www.w3.org/2000/svg' data-photo='";
const PICTURES: &str = "/pictures/";
/// How many photos a document decodes at once. One of 12 megapixels takes 100 MB meanwhile.
const AT_ONCE: usize = 2;

/// The photos of a project, and the reduced copies of them that its documents have needed.
pub struct Photos {
    files: Files,
    copies: Mutex<Copies>,
}

#[derive(Clone, Default)]
struct Copies {
    /// By name: the hash of the photo, a dash, and that of its reduction.
    made: HashMap<String, Bytes>,
    /// Where an earlier run left its own, under those names.
    folder: Option<PathBuf>,
}

/// What templates get for the photo at `path`.
pub(super) fn stand_in(path: &str, [width, height]: [u32; 2]) -> Bytes {
    Bytes::from_string(format!("{STAND_IN}{path}' width='{width}' height='{height}'/>"))
}

/// The path of the photo that `image` stands in for.
pub(super) fn photo_behind(image: &Image) -> Option<&str> {
    let ImageKind::Svg(svg) = image.kind() else { return None };
    Some(std::str::from_utf8(svg.data().strip_prefix(STAND_IN.as_bytes())?).ok()?.split_once('\'')?.0)
}

/// The path of the photo that a copy of this name was made from.
fn photo_of_copy(name: &str) -> Option<String> {
    let (photo, reduction) = name.split_once('-')?;
    let is_hash = |part: &str| part.len() == 32 && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    (is_hash(photo) && is_hash(reduction)).then(|| format!("{PICTURES}{photo}"))
}

impl Photos {
    pub(crate) fn new(files: &Files) -> Self {
        Self { files: files.clone(), copies: Mutex::default() }
    }

    /// For the same project, opened again. It keeps the copies of the photos that were last in use.
    pub(crate) fn renewed(&self, files: &Files) -> Self {
        let mut copies = self.copies().clone();
        copies.made.retain(|name, _| !self.is_unused(name));
        Self { files: files.clone(), copies: copies.into() }
    }

    /// Takes copies from `folder` from now on. The photos that have one there are not decoded again to be verified.
    pub fn reuse_copies_in(&self, folder: &Path) {
        let copies = self.files.list(&self.files.given(folder));
        self.files.trust_pictures(copies.iter().filter_map(|copy| photo_of_copy(&copy.stem())));
        self.copies().folder = Some(folder.into());
    }

    /// The name and the bytes of each copy that was made, rather than found, since the last call.
    pub fn take_new_copies(&self) -> Vec<(String, impl AsRef<[u8]> + use<>)> {
        self.copies().made.drain().collect()
    }

    /// Whether `name` is that of a copy, of a photo that no document has asked for.
    pub fn is_unused(&self, name: &str) -> bool {
        photo_of_copy(name).is_some_and(|path| self.files.photo_size(&path).is_none())
    }

    /// For each stand-in among these images, by its hash: what shows of its photo.
    pub(super) fn reduced(&self, used: &[(Image, Usage)]) -> Result<HashMap<u128, (Image, Part)>, Diagnostic> {
        let photos: Vec<_> =
            used.iter().filter_map(|(image, usage)| Some((image, photo_behind(image)?, usage))).collect();
        let shares = photos.par_chunks(photos.len().div_ceil(AT_ONCE).max(1));
        let files = shares.flat_map_iter(|share| share.iter().map(|(_, path, usage)| self.reduce(path, usage)));
        // Typst decodes these in turn, and keeps their pixels: that waits until no whole photo is in memory.
        let files: Vec<_> = files.collect();
        let shown = |((stand_in, ..), file): (&(&Image, _, _), Option<(Bytes, Part)>)| {
            let (file, part) = file?;
            Some((hash128(stand_in), (in_place_of(stand_in, file)?, part)))
        };
        photos.par_iter().zip(files).map(shown).collect::<Option<_>>().ok_or_else(|| error!("picture-changed"))
    }

    /// The file of what shows of a photo. Nothing if its own file is no longer the one that was laid out.
    fn reduce(&self, path: &str, usage: &Usage) -> Option<(Bytes, Part)> {
        let reduction = Reduction::new(self.files.photo_size(path)?, usage);
        let name =
            format!("{}-{:032x}", path.strip_prefix(PICTURES)?, hash128(&(env!("CARGO_PKG_VERSION"), &reduction)));
        let is_sound = |copy: &Bytes| as_stored(copy).is_some_and(|it| [it.width(), it.height()] == reduction.kept);
        if let Some(copy) = self.copy(&name).filter(is_sound) {
            return Some((copy, reduction.part()));
        }
        let original = self.files.picture_at(path).filter(|bytes| template_path(bytes) == path)?;
        let converted = converted_to_srgb(&original);
        if converted.is_none() && reduction.keeps_all() {
            return Some((Bytes::new(original), reduction.part()));
        }
        let copy = Bytes::new(reduction.apply(&converted.or_else(|| as_stored(&original))?, &original)?);
        self.copies().made.insert(name, copy.clone());
        Some((copy, reduction.part()))
    }

    fn copy(&self, name: &str) -> Option<Bytes> {
        let (made, folder) = {
            let copies = self.copies();
            (copies.made.get(name).cloned(), copies.folder.clone())
        };
        made.or_else(|| Some(Bytes::new(self.files.read_given(&folder?.join(name)).ok()?.bytes)))
    }

    fn copies(&self) -> MutexGuard<'_, Copies> {
        self.copies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
