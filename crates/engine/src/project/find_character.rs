//! Finds a character of the project by its name, where a path is expected.

use std::path::{Path, PathBuf};

use super::Project;
use crate::diag::{Diagnostic, Location, error};
use crate::load;
use crate::model::{CharacterNames, Game, called};
use crate::text::closest;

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
        let folders = load::project_games(&self.files).into_iter().map(|key| self.files.game_folder(key));
        let unknown = error!("no-such-character", name = &*name);
        self.only_one_called(folders, &name, unknown).map(|file| file.path)
    }

    /// The file of the one character in a game's folder that has this name.
    pub fn member_called(&self, game: &Game, name: &str) -> Result<Location, Diagnostic> {
        let folder = game.lineage.first().map(|layer| layer.folder.clone());
        self.only_one_called(folder.into_iter(), name, error!("no-such-character", name = name))
    }

    pub(super) fn only_one_called(
        &self,
        folders: impl Iterator<Item = Location>,
        name: &str,
        unknown: Diagnostic,
    ) -> Result<Location, Diagnostic> {
        let all = folders.flat_map(|folder| load::character_names(&self.files, &folder));
        let (characters, bare): (Vec<_>, _) =
            (all.filter(|it| !it.is_archived).collect(), name.trim_end_matches(".toml"));
        match called(&characters, bare)[..] {
            [found] => Ok(found.file.clone()),
            [] => {
                let stems: Vec<String> = characters.iter().map(CharacterNames::stem).collect();
                let names = stems.iter().zip(&characters).flat_map(|(stem, it)| [stem.as_str(), it.name.as_str()]);
                Err(match closest(bare, names) {
                    Some(near) => unknown.suggest(bare, [near]),
                    None => unknown.suggest("", stems.iter().map(String::as_str)),
                })
            }
            ref several => {
                let files: Vec<String> = several.iter().map(|found| found.file.to_string()).collect();
                Err(error!("several-named", name = name, files = files.join(", ")))
            }
        }
    }
}
