//! Takes out of characters and entries what they say of a rule that is gone: no form would have a control to mend it with.

use massicot_engine::diag::Report;
use massicot_engine::load;
use massicot_engine::model::{Field, Game};

use crate::GameEdit;
use crate::dependents::{extends, game_files};
use crate::references::{for_each_table, keys};
use crate::toml_document::BARE;
use crate::toml_table::TableEditor;

impl GameEdit<'_> {
    /// Follows the rules as the edit so far leaves them. A catalog that is gone takes its file with it.
    pub(crate) fn forget_removed_rules(&mut self) -> Option<()> {
        let (project, ignored) = (self.project, &mut Report::default());
        let (trial, files) = (project.after(self.transaction), game_files(project, self.game));
        for key in load::project_games(&project.files) {
            let Some(before) = project.game(&key, ignored).filter(|game| extends(game, self.game)) else { continue };
            let Some(after) = trial.game(&key, ignored) else { continue };
            for file in files.iter().filter(|file| file.game.key == key) {
                self.edit_toml(file.source.location.clone(), |root| {
                    if !file.is_pack {
                        return character(root, &before, &after);
                    }
                    for key in keys(root).iter().filter(|key| load::lists_characters(key.trim_matches(BARE))) {
                        for_each_table(root, key, |table| character(table, &before, &after));
                    }
                })?;
            }
            for (at, (key, old)) in before.catalogs.iter().enumerate() {
                let file = self.catalog_place(&before, at);
                if let Some(new) = after.catalogs.get(key) {
                    self.edit_toml(file, |root| {
                        for list in keys(root) {
                            for_each_table(root, &list, |entry| {
                                forget(entry, |key| {
                                    load::meaning(&old.fields, key).is_some()
                                        && load::meaning(&new.fields, key).is_none()
                                });
                            });
                        }
                    })?;
                } else if project.files.exists(&file) {
                    let file = self.read(file)?;
                    self.transaction.remove(&file);
                }
            }
        }
        Some(())
    }
}

fn character(file: &mut TableEditor, before: &Game, after: &Game) {
    let role = |game: &Game, key: &str| (game.inputs.get(key).map(Field::is_group), game.slots.get(key).is_some());
    forget(file, |key| role(before, key) != (None, false) && role(before, key) != role(after, key));
    for written in keys(file) {
        let key = written.trim_matches(BARE);
        if let Some((old, new)) = before.inputs.get(key).zip(after.inputs.get(key)) {
            let has = |group: &Field, key: &str| group.items.get(key).is_some();
            for_each_table(file, &written, |items| forget(items, |key| has(old, key) && !has(new, key)));
        } else if let Some((old, new)) = before.slots.get(key).zip(after.slots.get(key)) {
            let is_gone = |key: &str| {
                load::meaning_in_slot(before, old, key).is_some() && load::meaning_in_slot(after, new, key).is_none()
            };
            for_each_table(file, &written, |held| forget(held, is_gone));
        } else if load::character_key(before, key) == Some("waivers") {
            let (old, new) = (load::waivable(before), load::waivable(after));
            for_each_table(file, &written, |all| forget(all, |key| old.get(key).is_some() && new.get(key).is_none()));
        }
    }
}

fn forget(table: &mut TableEditor, is_gone: impl Fn(&str) -> bool) {
    keys(table).iter().filter(|key| is_gone(key.trim_matches(BARE))).for_each(|key| table.remove(key));
}
