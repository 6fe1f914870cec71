//! Adds, renames and removes a catalog's entries, along with all that names them.
//!
//! A renamed entry keeps its old name among its `former_names`, for what cannot be rewritten: inherited files, spreadsheets, formulas
//! and prose. It also gets an `id`, by which issued sheets find it even once another entry has taken that name.

use std::sync::Arc;

use massicot_engine::diag::{Report, error};
use massicot_engine::formula::Value;
use massicot_engine::load;
use massicot_engine::model::{Entry, Game};
use massicot_engine::project::{Project, Validity};
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use serde::Serialize;

use crate::dependents::{Dependents, entry_mentions, extends, file_and_line, game_files};
use crate::references::{NameChange, Relinker, exclusions};
use crate::sheet_identity::implied_id;
use crate::{EntryForm, GameEdit, copy_of};

#[derive(Debug, Default, Serialize)]
pub struct Removal {
    /// The campaign had only edited an inherited entry, which comes back: nobody loses anything.
    pub restores_inherited: bool,
    pub dependents: Dependents,
}

impl<'a> GameEdit<'a> {
    /// Adds an entry with these values to the game's own file for `catalog`.
    pub fn add_entry(&mut self, catalog: usize, name: &str, values: &Node) -> Option<()> {
        self.free_name(catalog, name)?;
        let entries = &self.game.catalogs[catalog].entries;
        // An entry that once had this name keeps the identity that goes with it.
        let mut ids = (2..).map(|number| implied_id(&format!("{name} #{number}")));
        let id = entries.get(&implied_id(name)).and_then(|_| ids.find(|id| entries.get(id).is_none()));
        let id = self.own_values(
            catalog,
            [("id", id.unwrap_or_default().as_str().into()), ("aliases", "".into()), ("former_names", "".into())],
        );
        self.edit_catalog(catalog, |file| {
            file.set(name, values);
            file.set(name, &id);
        })
    }

    pub fn rename_entry(&mut self, catalog: usize, position: usize, name: &str) -> Option<()> {
        let listed = &self.game.catalogs[catalog];
        let (entry, old) = (&listed.entries[position], listed.entries.key(position));
        let mut values = vec![("name", name.into())];
        if !same(old, name) {
            if listed.entries.position(name) != Some(position) {
                self.free_name(catalog, name)?;
            }
            self.verify_not_compared_as_text(old)?;
            let former = entry.former_names.iter().map(String::as_str).filter(|it| !same(it, name)).chain([old]);
            values.push(("id", entry.id.clone().unwrap_or_else(|| implied_id(old)).as_str().into()));
            values.push(("former_names", Node::list(former.map(Node::from))));
        }
        self.relink(catalog, entry, &NameChange::Renamed(name.into()))?;
        let values = self.own_values(catalog, values);
        self.copy_if_inherited(catalog, entry)?;
        self.edit_catalog(catalog, |file| file.set(old, &values))?;
        let is_restored =
            |left: &Arc<Entry>| same(&left.name, name) && entry.former_names.iter().any(|it| same(it, name));
        if listed.excluded.iter().any(is_restored) {
            self.set_excluded(catalog, name, false)?;
        }
        if !same(old, name) && self.still_lists(catalog, old)? {
            self.set_excluded(catalog, old, true)?;
        }
        let trial = self.project.after(self.transaction);
        self.verify_entries(&trial, old)?;
        self.verify_characters(&trial, old)
    }

    /// Takes the entry from the characters, entries and packs that name it, too.
    pub fn remove_entry(&mut self, catalog: usize, position: usize) -> Option<Removal> {
        let entry = &self.game.catalogs[catalog].entries[position];
        self.verify_editable(catalog, entry)?;
        let was_own = self.edit_catalog(catalog, |file| file.remove(&entry.name))?;
        if !was_own {
            self.set_excluded(catalog, &entry.name, true)?;
        } else if self.still_lists(catalog, &entry.name)? {
            return Some(Removal { restores_inherited: true, ..Removal::default() });
        }
        let naming =
            self.entries_naming(catalog, |name| self.game.catalogs[catalog].entries.position(name) == Some(position));
        let naming: Vec<_> = naming.into_iter().filter(|(_, other)| other.span != entry.span).collect();
        naming.iter().try_for_each(|(at, other)| self.copy_if_inherited(*at, other))?;
        let mut dependents = self.relink(catalog, entry, &NameChange::Removed)?;
        dependents.entries = naming.iter().map(|(_, other)| other.name.value.clone()).collect();
        let mentions = entry_mentions(&self.project.files, self.game, &entry.name);
        dependents.rules = mentions.iter().map(|(span, _)| file_and_line(span)).collect();
        dependents.rules.dedup();
        self.verify_entries(&self.project.after(self.transaction), &entry.name)?;
        Some(Removal { restores_inherited: false, dependents })
    }

    /// Makes `name` free for an entry, if it is only the former name of another and nothing needs it any more.
    fn free_name(&mut self, catalog: usize, name: &str) -> Option<()> {
        if name.is_empty() {
            return self.report.take(Err(error!("nameless-entry")));
        }
        let Some((taken, holder)) = self.game.catalogs[catalog].entries.find(name) else { return Some(()) };
        let (former, others): (Vec<_>, Vec<_>) = holder.former_names.iter().partition(|it| same(it, name));
        if former.is_empty() || same(taken, name) || !self.is_in_own_file(catalog, holder) {
            return self.report.take(Err(error!("entry-name-taken", name = taken)));
        }
        let naming = self.entries_naming(catalog, |written| same(written, name));
        let fixed = naming.iter().filter(|(at, other)| !self.is_in_own_file(*at, other)).map(|(_, it)| it.span.clone());
        let mentions = entry_mentions(&self.project.files, self.game, name).into_iter().map(|(span, _)| span);
        if let Some(span) = mentions.chain(fixed).next() {
            return self.report.take(Err(error!("former-name-in-use", name = name, entry = taken).at(&span)));
        }
        self.relink(catalog, holder, &NameChange::Renamed(taken.into()))?;
        let others =
            self.own_values(catalog, [("former_names", Node::list(others.iter().map(|it| it.as_str().into())))]);
        self.edit_catalog(catalog, |file| file.set(taken, &others))
    }

    /// Applies `change` wherever a TOML file of the project names `entry`. Gives the characters and packs that changed.
    fn relink(&mut self, catalog: usize, entry: &Entry, change: &NameChange) -> Option<Dependents> {
        let (project, key, mut changed) = (self.project, self.game.catalogs.key(catalog), Dependents::default());
        let change_in = |game: &Game, at: usize, name: &str| {
            let found = game.catalogs[at].entries.get(name).filter(|_| game.catalogs.key(at) == key);
            found.filter(|found| found.span == entry.span).map(|_| change.clone())
        };
        for file in game_files(project, self.game) {
            let (location, change) = (&file.source.location, &|at, name: &str| change_in(&file.game, at, name));
            let relinker = Relinker { game: &file.game, change, with_own_entries: false };
            if file.is_pack && self.edit_toml(location.clone(), |root| relinker.pack(root))? {
                changed.packs.push(location.to_string());
            } else if !file.is_pack && self.edit_toml(location.clone(), |root| relinker.character(root))? {
                changed.characters.push(load::name_in(&file.source).unwrap_or_else(|| location.stem()));
            }
        }
        let games = load::project_games(&project.files).into_iter();
        for game in games.filter_map(|key| project.game(&key, &mut Report::default())) {
            let relinker =
                Relinker { game: &game, change: &|at, name| change_in(&game, at, name), with_own_entries: false };
            for at in (0..game.catalogs.len()).filter(|_| extends(&game, self.game)) {
                self.edit_toml(self.catalog_place(&game, at), |root| relinker.catalog(at, root))?;
            }
            if game.key != self.game.key && extends(&game, self.game) {
                self.relink_exclusions(&game, catalog, entry, change)?;
            }
        }
        Some(changed)
    }

    /// Applies `change` in the `[exclude]` of a campaign that inherits `entry`.
    fn relink_exclusions(&mut self, campaign: &Game, catalog: usize, entry: &Entry, change: &NameChange) -> Option<()> {
        let listed = &self.game.catalogs[catalog].entries;
        let change = |name: &str| listed.get(name).filter(|found| found.span == entry.span).map(|_| change.clone());
        let parts = self.project.files.list_with(&self.place(campaign, "parts"), "toml");
        for file in parts.into_iter().chain([self.place(campaign, "game.toml")]) {
            self.edit_toml(file, |root| exclusions(root, self.game.catalogs.key(catalog), change))?;
        }
        Some(())
    }

    /// The entries, each after the position of its catalog, that have a field which names an entry of `catalog`.
    fn entries_naming(&self, catalog: usize, is_it: impl Fn(&str) -> bool) -> Vec<(usize, &'a Entry)> {
        let is_named = |value: &Value| matches!(value, Value::Text(name) if is_it(name));
        let names =
            |value: &Value| if let Value::List(names) = value { names.iter().any(is_named) } else { is_named(value) };
        let mut found = Vec::new();
        for (at, other) in self.game.catalogs.values().enumerate() {
            let keys = || other.fields.iter().filter(|(_, field)| field.catalog == Some(catalog)).map(|(key, _)| key);
            let is_naming = |entry: &&Arc<Entry>| keys().any(|key| entry.values.get(key).is_some_and(|it| names(it)));
            found.extend(other.entries.values().filter(is_naming).map(|entry| (at, &**entry)));
        }
        found
    }

    fn is_in_own_file(&self, catalog: usize, entry: &Entry) -> bool {
        entry.span.source.location == self.catalog_place(self.game, catalog)
    }

    /// Fails for an entry of the game's own that lies in a file which Massicot does not write, such as a spreadsheet.
    fn verify_editable(&mut self, catalog: usize, entry: &Entry) -> Option<()> {
        let file = &entry.span.source.location;
        if self.is_in_own_file(catalog, entry) || self.game.inherits(file) {
            return Some(());
        }
        self.report.take(Err(error!("entry-in-spreadsheet", name = &entry.name.value, path = file.to_string())))
    }

    fn copy_if_inherited(&mut self, catalog: usize, entry: &Entry) -> Option<()> {
        self.verify_editable(catalog, entry)?;
        let copy = copy_of(self.game, catalog, entry, &self.catalog_place(self.game, catalog));
        self.edit_catalog(catalog, |file| {
            if file.get(&entry.name).is_none() {
                file.set(&entry.name, &copy);
            }
        })
    }

    /// A table of Massicot's own keys, less any that a field of the catalog has taken.
    fn own_values(&self, catalog: usize, values: impl IntoIterator<Item = (&'static str, Node)>) -> Node {
        let form = EntryForm::in_catalog(self.game, catalog);
        Node::table_of(values.into_iter().filter(|(key, _)| form.field(key).is_none()))
    }

    /// Whether the edit so far leaves an entry of this very name.
    fn still_lists(&mut self, catalog: usize, name: &str) -> Option<bool> {
        let game = self.load(&self.project.after(self.transaction))?;
        Some(game.catalogs[catalog].entries.find(name).is_some_and(|(found, _)| same(found, name)))
    }

    fn load(&mut self, trial: &Project) -> Option<Arc<Game>> {
        let mut said = Report::default();
        let game = trial.game(&self.game.key, &mut said);
        self.report.append(if game.is_none() { said.without_warnings() } else { Report::default() });
        game
    }

    /// A former name lets `entry == 'Old'` follow a renaming, but not `entry.name == 'Old'`, which compares two texts.
    fn verify_not_compared_as_text(&mut self, name: &str) -> Option<()> {
        let compares = |text: &str| [".name", ".nom"].iter().any(|member| text.contains(&format!("{member} ")));
        let mention = entry_mentions(&self.project.files, self.game, name).into_iter().find(|(_, text)| compares(text));
        self.report.take(mention.map_or(Ok(()), |(span, _)| Err(error!("name-compared", name = name).at(&span))))
    }

    /// Fails if an entry that was sound no longer would be.
    fn verify_entries(&mut self, trial: &Project, name: &str) -> Option<()> {
        let game = self.load(trial)?;
        for (before, after) in self.game.catalogs.values().zip(game.catalogs.values()) {
            let was_sound = |entry: &Entry| {
                let mut positions =
                    [&entry.name.value].into_iter().chain(&entry.former_names).map(|it| before.entries.position(it));
                positions.all(|at| at.is_none_or(|at| !before.faulty.contains(&at)))
            };
            let broken = after.faulty.iter().map(|at| &after.entries[*at]).filter(|entry| was_sound(entry));
            let broken: Vec<&str> = broken.map(|entry| entry.name.as_str()).collect();
            if !broken.is_empty() {
                return self.report.take(Err(error!("entry-needed", name = name, entries = broken.join(", "))));
            }
        }
        Some(())
    }

    /// Fails if a renaming would give a character an error, or change one of her numbers.
    fn verify_characters(&mut self, trial: &Project, name: &str) -> Option<()> {
        for file in game_files(self.project, self.game).iter().filter(|file| !file.is_pack) {
            let state = |project: &Project, said: &mut Report| {
                let (loaded, validity) =
                    project.read_character(&project.files.source(&file.source.location).ok()?, said)?;
                let engine = loaded.engine();
                let numbers: Vec<_> =
                    (0..loaded.game.derived.len()).map(|at| engine.derived(at).ok()?.as_number()).collect();
                Some((validity, numbers)).filter(|_| validity != Validity::Misread)
            };
            let mut said = Report::default();
            let before = state(self.project, &mut Report::default());
            if before.is_some() && before != state(trial, &mut said) {
                let character = load::name_in(&file.source).unwrap_or_else(|| file.source.location.stem());
                self.report.push(error!("rename-changes-character", name = name, character = character));
                self.report.append(said.without_warnings());
                return None;
            }
        }
        Some(())
    }
}
