//! Files that are printed as they were dropped on the page, and never join the project.

use std::path::PathBuf;

use massicot_documents::request::Subject;
use massicot_engine::diag::{Diagnostic, Lang, Location, error};
use massicot_engine::files::Transaction;
use massicot_engine::load::is_picture_file;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_render::hash128;
use serde::{Deserialize, Serialize};

use super::files::own_path;
use super::upload::Upload;

#[derive(Serialize, Deserialize)]
pub struct LooseFiles {
    /// With the pictures that they name.
    files: Vec<Upload>,
    #[serde(flatten)]
    pub purpose: Purpose,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "as", rename_all = "lowercase")]
pub enum Purpose {
    Cards {
        /// If it is left out, the file tells.
        catalog: Option<String>,
    },
    Book {
        /// It takes neither the game's look nor its rules.
        #[serde(default)]
        alone: bool,
        language: Option<String>,
    },
}

impl LooseFiles {
    /// Where they seem to lie. Pictures are remembered by their place, so other files get another.
    pub fn folder(&self, project: &Project, game: &str) -> Location {
        project.files.in_project(".dropped").join(format!("{:x}", hash128(&self.files))).join(game)
    }

    /// The project, with them in memory.
    pub fn over(&self, project: &Project, game: &str) -> Result<Project, Diagnostic> {
        let (folder, mut added) = (self.folder(project, game), Transaction::default());
        for file in &self.files {
            own_path(&project.files, &file.name)?;
            added.create(folder.join(&file.name), file.contents()?.bytes);
        }
        let mut enlarged = project.after(&added);
        enlarged.files = project.files.with_new(&added, &folder.path);
        Ok(enlarged)
    }

    pub fn subject(&self, project: &Project, game: &Game) -> Result<Subject, Diagnostic> {
        let (path, key) = (self.top(&self.folder(project, &game.key))?, game.key.clone());
        Ok(match &self.purpose {
            Purpose::Cards { catalog } => Subject::EntriesFile { game: key, deck: catalog.clone(), path },
            Purpose::Book { alone, language } => {
                let usual = if game.locale.is_french() { Lang::Fr } else { Lang::En };
                Subject::Manuscript { path, game: (!alone).then_some(key), language: language.clone(), usual }
            }
        })
    }

    /// The one file or the one folder that was dropped, or else all of them as a folder.
    fn top(&self, folder: &Location) -> Result<PathBuf, Diagnostic> {
        let texts = self.files.iter().filter(|file| !is_picture_file(&file.name));
        let mut tops = texts.filter_map(|file| file.name.split('/').next());
        let first = tops.next().ok_or_else(|| error!("studio-only-pictures"))?;
        Ok(if tops.all(|other| other == first) { folder.path.join(first) } else { folder.path.clone() })
    }
}
