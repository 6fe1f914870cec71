//! Finds a character of the project by its name, where a path is expected.

use std::path::{Path, PathBuf};

use super::Project;
use crate::diag::{Diagnostic, Location, error};
use crate::load;
use crate::model::Layer;
use crate::text::{closest, same};

/// A character's file, with what one may call it: the file's stem, and its own name.
pub(super) struct ListedCharacter {
    pub file: Location,
    names: [String; 2],
}

impl Project {
    /// The file that `typed` is the path of, or else that of the project's character so named.
    pub fn character_file(&self, typed: &Path) -> Result<PathBuf, Diagnostic> {
        let path = self.file_called(typed)?;
        // A pipe can be read only once.
        match self.files.is_file(&self.files.given(&path))
            && self.files.source_given(&path).is_ok_and(|source| self.is_pack(&source))
        {
            true => Err(error!("not-a-character", path = path.display().to_string())),
            false => Ok(path),
        }
    }

    /// As [`Project::character_file`], whatever the file holds.
    pub fn file_called(&self, typed: &Path) -> Result<PathBuf, Diagnostic> {
        let file = self.files.given(typed);
        if (self.files.exists(&file) && !self.files.is_folder(&file)) || typed.components().count() > 1 {
            return Ok(typed.into());
        }
        let name = typed.to_string_lossy();
        let beside = PathBuf::from(format!("{name}.toml"));
        if self.files.is_file(&self.files.given(&beside)) {
            return Ok(beside);
        }
        let layer = |key: String| Layer { folder: self.files.in_project("data").join(&key), key };
        let layers = load::project_games(&self.files).into_iter().map(layer);
        let characters: Vec<ListedCharacter> = layers.flat_map(|layer| self.list_characters(&layer)).collect();
        let unknown = error!("no-such-character", name = &*name);
        called(&characters, &name, unknown).map(|listed| listed.file.path.clone())
    }

    pub(super) fn list_characters(&self, layer: &Layer) -> Vec<ListedCharacter> {
        let listed = |file: Location| {
            let name = self.files.source(&file).ok().and_then(|source| load::name_in(&source));
            ListedCharacter { names: [file.stem(), name.unwrap_or_default()], file }
        };
        load::character_files(&self.files, layer).into_iter().map(listed).collect()
    }
}

/// The one character of `characters` that has this name. A file's name comes before a character's own.
pub(super) fn called<'a>(
    characters: &'a [ListedCharacter],
    name: &str,
    unknown: Diagnostic,
) -> Result<&'a ListedCharacter, Diagnostic> {
    let bare = name.trim_end_matches(".toml");
    let by = |kind: usize| characters.iter().filter(|listed| same(&listed.names[kind], bare)).collect::<Vec<_>>();
    match Some(by(0)).filter(|found| !found.is_empty()).unwrap_or_else(|| by(1))[..] {
        [listed] => Ok(listed),
        [] => {
            let near = closest(bare, characters.iter().flat_map(|listed| &listed.names).map(String::as_str));
            let stems = characters.iter().map(|listed| listed.names[0].as_str());
            Err(if near.is_some() { unknown.suggest(bare, near) } else { unknown.suggest("", stems) })
        }
        ref several => {
            let files: Vec<String> = several.iter().map(|listed| listed.file.to_string()).collect();
            Err(error!("several-named", name = name, files = files.join(", ")))
        }
    }
}
