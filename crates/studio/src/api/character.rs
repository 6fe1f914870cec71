//! A character's file: what it says, and the edits that come back from its form.

use massicot_edit::{CharacterFile, EntryForm, new};
use massicot_engine::diag::{Diagnostic, Report};
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::load;
use massicot_engine::model::{Game, Slot};
use massicot_engine::project::{LoadedCharacter, Validity};
use massicot_engine::tree::Node;
use serde_json::Value as Json;

use super::held_entry::amended;
use super::values::{Edit, Step, picked_of_entry, to_json, to_node};
use super::{Api, character_file, listed};

pub const WAIVERS: &str = "derogations";
/// Massicot's own keys that the form shows before the game's, and after them.
pub const OPENING: [&str; 1] = ["nom"];
pub const CLOSING: [&str; 3] = ["image", "en_jeu", "secret"];
/// Those that place her in the campaign. A game may have taken their names for its own fields.
const MEMBERSHIP: [&str; 2] = ["npc", "joined"];
pub const OF_HELD: [&str; 1] = ["image"];

/// A character's file, and all that could be made of it.
pub struct OpenCharacter {
    pub file: FileContents,
    pub root: Node,
    pub loaded: LoadedCharacter,
    pub validity: Validity,
    pub said: Report,
}

impl Api<'_> {
    pub(super) fn open_character(&mut self, game: &str, stem: &str) -> Option<OpenCharacter> {
        let game = self.game(game)?;
        let location = self.report.take(character_file(self.project, &game, stem))?;
        let file = self.read_file(location)?;
        let source = self.report.take(as_source(file.location.clone(), &file.bytes))?;
        let root = self.report.if_clean(|report| load::document(&source, report))?;
        let mut said = Report::default();
        let Some((loaded, validity)) = self.project.read_character(&source, &mut said) else {
            self.report.append(said);
            return None;
        };
        Some(OpenCharacter { file, root, loaded, validity, said })
    }

    /// Gives the stem of her file.
    pub(super) fn add_character(&mut self, game: &str, name: &str, joined: Option<&str>) -> Option<Json> {
        let game = self.game(game)?;
        let file = self.new_character_file(&game, name)?;
        let created = new::character(&self.project.files, &game, name.trim(), Some(file.path.clone()), self.lang);
        self.transaction = self.report.take(created)?;
        self.settle_past_awards(&game, &file, joined)?;
        Some(file.stem().into())
    }

    pub(super) fn edit_character(&mut self, game: &str, stem: &str, edit: &Edit) -> Option<()> {
        let OpenCharacter { file, loaded, .. } = self.open_character(game, stem)?;
        let mut edited = CharacterFile::open(&loaded.game, &file.location, &file.bytes, &mut self.report)?;
        self.report.take(edit.verify_against(&values(&loaded.game, &edited)))?;
        self.report.take(apply(&loaded.game, &mut edited, edit))?;
        self.save(&file, &edited.bytes());
        Some(())
    }
}

/// All that the file says, under the keys of the controls.
pub fn values(game: &Game, file: &CharacterFile) -> Json {
    let get = |path: &str| file.get(path).map(|node| to_json(&node)).unwrap_or_default();
    let mut values: Json =
        OPENING.into_iter().chain(CLOSING).chain(membership(game)).map(|key| (key, get(key))).collect();
    for (key, input) in game.inputs.iter() {
        let items = || input.items.keys().map(|item| (item, get(&format!("{key}.{item}")))).collect();
        values[key] = if input.is_group() { items() } else { get(key) };
    }
    for (key, slot) in game.slots.iter() {
        let rows = file.get(key).unwrap_or_else(|_| Node::list([]));
        values[key] = rows
            .items()
            .iter()
            .map(|row| picked_of_entry(EntryForm::in_slot(game, slot), row, row_keys(game, slot)))
            .collect();
    }
    values[WAIVERS] = load::waivable(game).keys().map(|key| (key, get(&format!("{WAIVERS}.{key}")))).collect();
    values
}

pub fn membership(game: &Game) -> impl Iterator<Item = &'static str> {
    MEMBERSHIP.into_iter().filter(|key| load::character_key(game, key).is_some())
}

pub fn row_keys<'g>(game: &'g Game, slot: &'g Slot) -> impl Iterator<Item = &'g str> {
    OPENING.into_iter().chain(slot.fields.keys()).chain(game.catalogs[slot.source].fields.keys()).chain(OF_HELD)
}

fn apply(game: &Game, file: &mut CharacterFile, edit: &Edit) -> Result<(), Diagnostic> {
    let value = to_node(&edit.value);
    match &edit.path[..] {
        [Step::Key(key)] => match game.slots.position(key) {
            Some(slot) => file.set_held(slot, value.items(), &[]),
            None => file.set(key, &value),
        },
        [Step::Key(group), Step::Key(key)] => file.set(&format!("{group}.{key}"), &value),
        [Step::Key(slot), Step::Row(at), rest @ ..] => {
            let (mut rows, mut renamings) = (file.get(slot)?.items().to_vec(), Vec::new());
            let slot = listed(&game.slots, slot)?;
            match (rows.get_mut(*at), rest) {
                (None, []) => rows.push(value),
                (Some(row), []) => *row = value,
                (Some(row), [Step::Key(key)]) => {
                    let name_key = EntryForm::in_slot(game, &game.slots[slot]).key("name");
                    let name = |row: &Node| row.get(&name_key).and_then(|name| name.text().ok()).unwrap_or_default();
                    let old = name(row);
                    *row = amended(game, &game.slots[slot], row, key, value);
                    renamings.extend((name(row) != old).then(|| (old, name(row))));
                }
                _ => return Err(edit.misdirected()),
            }
            file.set_held(slot, &rows, &renamings)
        }
        _ => Err(edit.misdirected()),
    }
}
