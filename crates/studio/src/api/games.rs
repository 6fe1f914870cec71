//! Games and campaigns as a whole: started, copied and removed.

use massicot_edit::{copy_game, free_game_folder, new, remove_game};
use massicot_engine::diag::{Lang, Location, Report, error};
use massicot_engine::load;
use massicot_engine::text::same;
use serde::Deserialize;
use serde_json::Value as Json;

use super::values::{to_json, to_node};
use super::{Api, own_games};

/// What a new game starts from.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    CampaignOf(String),
    CopyOf(String),
    Outline { language: Lang, changes: Json },
}

impl Api<'_> {
    pub(super) fn usual_outline(&mut self, language: Lang) -> Option<Json> {
        self.report.take(new::usual_outline(&self.project.files, language)).as_ref().map(to_json)
    }

    /// Gives its key.
    pub(super) fn start_game(&mut self, name: &str, origin: Origin) -> Option<Json> {
        let (files, folder) = (&self.project.files, self.new_game_folder(name)?);
        let path = Some(folder.path.clone());
        self.transaction = match origin {
            Origin::CampaignOf(parent) => {
                let parent = self.project.game(&parent, &mut self.report)?;
                self.report.take(new::campaign(files, &parent, name, path, self.lang))?
            }
            Origin::CopyOf(original) => {
                let original = self.project.game(&original, &mut self.report)?;
                copy_game(files, &original, name, &folder, &mut self.report)?
            }
            Origin::Outline { language, changes } => {
                self.report.take(new::game(files, name, to_node(&changes), path, language))?
            }
        };
        Some(folder.stem().into())
    }

    pub(super) fn discard_game(&mut self, key: &str) -> Option<Json> {
        if load::project_games(&self.project.files).iter().all(|own| own != key) {
            return self.report.take(Err(error!("studio-gone", name = key)));
        }
        self.transaction = self.report.take(remove_game(&self.project.files, key))?;
        Some(true.into())
    }

    /// Two games under one name could not be told apart in the page's list.
    fn new_game_folder(&mut self, name: &str) -> Option<Location> {
        let mut games =
            own_games(self.project).into_iter().filter_map(|key| self.project.game(&key, &mut Report::default()));
        if games.any(|game| same(&game.name, name)) {
            return self.report.take(Err(error!("game-name-taken", name = name)));
        }
        let folder = self.report.take(free_game_folder(self.project, name))?;
        self.report.take(self.project.files.verify_inside(&folder.path)).map(|()| folder)
    }
}
