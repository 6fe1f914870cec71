//! Finds a character of the project by its name, where a path is expected.

use std::path::{Path, PathBuf};

use super::Project;
use crate::diag::{Diagnostic, Location, error};
use crate::files::source_given;
use crate::load;
use crate::model::Layer;
use crate::text::{closest, same};

/// A character's file, with what one may call it: the file's stem, and its own name.
pub(super) struct Listed {
    pub file: Location,
    names: [String; 2],
}

impl Project {
    /// The file that `typed` is the path of, or else that of the project's character so named.
    pub(crate) fn character_file(&self, typed: &Path) -> Result<PathBuf, Diagnostic> {
        let path = self.file_called(typed)?;
        // A pipe can be read only once.
        match path.is_file() && source_given(&path).is_ok_and(|source| self.is_pack(&source)) {
            true => Err(error!("not-a-character", path = path.display().to_string())),
            false => Ok(path),
        }
    }

    /// As [`Project::character_file`], whatever the file holds.
    pub(super) fn file_called(&self, typed: &Path) -> Result<PathBuf, Diagnostic> {
        if (typed.exists() && !typed.is_dir()) || typed.components().count() > 1 {
            return Ok(typed.into());
        }
        let name = typed.to_string_lossy();
        let beside = PathBuf::from(format!("{name}.toml"));
        if beside.is_file() {
            return Ok(beside);
        }
        let layer = |key: String| Layer { folder: self.files.in_project("data").join(&key), key };
        let layers = load::project_games(&self.files).into_iter().map(layer);
        let roster: Vec<Listed> = layers.flat_map(|layer| self.roster(&layer)).collect();
        let unknown = error!("no-such-character", name = &*name);
        called(&roster, &name, unknown).map(|listed| listed.file.path.clone())
    }

    pub(super) fn roster(&self, layer: &Layer) -> Vec<Listed> {
        let listed = |file: Location| {
            let name = self.files.source(&file).ok().and_then(|source| load::name_in(&source));
            Listed { names: [file.stem(), name.unwrap_or_default()], file }
        };
        load::character_files(&self.files, layer).into_iter().map(listed).collect()
    }
}

/// The one character of `roster` that has this name. A file's name comes before a character's own.
pub(super) fn called<'a>(roster: &'a [Listed], name: &str, unknown: Diagnostic) -> Result<&'a Listed, Diagnostic> {
    let bare = name.trim_end_matches(".toml");
    let by = |kind: usize| roster.iter().filter(|listed| same(&listed.names[kind], bare)).collect::<Vec<_>>();
    match Some(by(0)).filter(|found| !found.is_empty()).unwrap_or_else(|| by(1))[..] {
        [listed] => Ok(listed),
        [] => {
            let near = closest(bare, roster.iter().flat_map(|listed| &listed.names).map(String::as_str));
            let stems = roster.iter().map(|listed| listed.names[0].as_str());
            Err(if near.is_some() { unknown.suggest(bare, near) } else { unknown.suggest("", stems) })
        }
        ref several => {
            let files: Vec<String> = several.iter().map(|listed| listed.file.to_string()).collect();
            Err(error!("several-named", name = name, files = files.join(", ")))
        }
    }
}
