//! Whom and what an issued sheet stands for, so that it still merges after a character or an entry is renamed.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use massicot_engine::diag::{Location, Report};
use massicot_engine::load;
use massicot_engine::model::{Character, Entry, FieldName, Game, Provenance, RowPart};
use massicot_engine::text::{fold, same};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::references::{NameChange, Relinker};
use crate::toml_document::Document;

/// Sheets issued by version 0.1 have none, and are matched by names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetIdentity {
    /// The stem of the character's file, if it lies in a game's `characters/`.
    pub file: Option<String>,
    pub id: Option<String>,
    /// The id of each entry that states one, by its catalog and its folded name.
    entries: BTreeMap<String, BTreeMap<String, String>>,
}

/// The identity of an entry that states no `id`. Its first renaming writes this down, so the identity doesn't change.
pub fn implied_id(name: &str) -> String {
    format!("e{}", &digest(fold(name))[..8])
}

pub(crate) fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

impl SheetIdentity {
    pub(crate) fn with_id(id: Option<String>) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn of(game: &Game, character: &Character) -> Self {
        let is_on_sheet = |at: &usize| {
            game.slots_of(*at).next().is_some() || game.leaves().any(|(_, field)| field.catalog == Some(*at))
        };
        let ids = |at: usize| {
            let entries =
                game.catalogs[at].entries.values().map(|entry| &**entry).chain(own_entries(game, character, at));
            let ids: BTreeMap<_, _> =
                entries.filter_map(|entry| Some((fold(&entry.name), entry.id.clone()?))).collect();
            (!ids.is_empty()).then(|| (game.catalogs.key(at).to_owned(), ids))
        };
        let is_in_party = same(&character.span.source.location.parent().stem(), load::CHARACTERS);
        Self {
            file: is_in_party.then(|| character.stem()),
            id: character.id.clone(),
            entries: (0..game.catalogs.len()).filter(is_on_sheet).filter_map(ids).collect(),
        }
    }
}

/// Puts the names that entries have now in place of those that they had when a sheet was issued.
pub(crate) struct CurrentNames<'a> {
    pub identity: &'a SheetIdentity,
    pub game: &'a Game,
    /// As her file is now.
    pub character: &'a Character,
}

impl CurrentNames<'_> {
    pub fn in_file(&self, text: &str) -> String {
        let Some(mut document) = Document::open(&Location::default(), text.as_bytes(), &mut Report::default()) else {
            return text.into();
        };
        let change = &|catalog, name: &str| self.of(catalog, name).map(NameChange::Renamed);
        Relinker { game: self.game, change, with_own_entries: true }
            .character(&mut document.toml.as_table_mut().into());
        String::from_utf8_lossy(&document.bytes()).into()
    }

    pub fn in_fields(&self, fields: &IndexMap<String, String>) -> IndexMap<String, String> {
        let renamed = |name: &str, text: &str| {
            let catalog = match FieldName::parse(self.game, name)? {
                FieldName::Row { slot, part: RowPart::Name, .. } => self.game.slots[slot].source,
                other => other.field(self.game)?.catalog?,
            };
            let each = |item: &str| self.of(catalog, item).unwrap_or_else(|| item.into());
            self.of(catalog, text).or_else(|| {
                FieldName::parse(self.game, name)?.field(self.game).filter(|field| field.is_list())?;
                Some(text.split(", ").map(each).collect::<Vec<_>>().join(", "))
            })
        };
        fields.iter().map(|(name, text)| (name.clone(), renamed(name, text).unwrap_or_else(|| text.clone()))).collect()
    }

    /// Nothing if the entry that the sheet calls `name` still has that name, or no longer exists.
    fn of(&self, catalog: usize, name: &str) -> Option<String> {
        let stated = self.identity.entries.get(self.game.catalogs.key(catalog)).and_then(|ids| ids.get(&fold(name)));
        let id = stated.cloned().unwrap_or_else(|| implied_id(name));
        let slots = (0..self.game.slots.len()).filter(|at| self.game.slots[*at].source == catalog);
        let is_still_held = slots.flat_map(|at| self.character.held(at)).any(|held| same(&held.entry.name, name));
        // One of two like entries may have been renamed: the sheet's rows then go with the other.
        let own = own_entries(self.game, self.character, catalog).filter(|_| !is_still_held);
        let mut entries = own.chain(self.game.catalogs[catalog].entries.get(&id).map(|entry| &**entry));
        let now = entries.find(|entry| entry.id.as_ref() == Some(&id))?;
        (!same(&now.name, name)).then(|| now.name.value.clone())
    }
}

fn own_entries<'a>(game: &'a Game, character: &'a Character, catalog: usize) -> impl Iterator<Item = &'a Entry> {
    let slots = (0..game.slots.len()).filter(move |at| game.slots[*at].source == catalog);
    slots
        .flat_map(|at| character.held(at))
        .filter(|held| held.provenance == Provenance::Defined)
        .map(|held| &*held.entry)
}
