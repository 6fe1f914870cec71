//! Catalogs, their entries, and the slots in which characters hold them.

use std::collections::BTreeSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{CardArt, Check, Derived, Effect, EntryLayout, Field, Group, Join, Kinds};
use crate::diag::{Diagnostic, Span, Spanned, error};
use crate::formula::{Formula, Phrase, Value};
use crate::text::{Keyed, same};
use crate::tree::Node;

/// A kind of entries.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Catalog {
    /// Its printed name.
    pub label: String,
    /// What one of its entries is called.
    pub singular: Option<String>,
    /// A sentence that explains it.
    pub description: Option<Spanned<String>>,
    /// The name of an icon.
    pub icon: Option<Spanned<String>>,
    /// A campaign that gives this catalog a `label` declares its own, and inherits nothing of this one.
    pub replaceable: bool,
    /// What its entries give.
    pub fields: Keyed<Field>,
    /// Values computed for each `entry`.
    pub derived: Keyed<Derived>,
    /// What each `entry` must respect.
    pub checks: Keyed<Check>,
    /// How an entry is set: on its card, in a book, on a screen.
    pub layout: EntryLayout,
    /// More files or folders of entries, from the game's folder: JSON, YAML, Markdown, TOML or spreadsheets.
    pub sources: Vec<String>,
    /// As `sources`, but they may be absent, and each campaign's folder is searched for them too.
    pub optional_sources: Vec<String>,
    /// Where such a file has an entry's name: a path, or a text with `{{ formulas }}`.
    pub name_from: Vec<Phrase>,
    /// Where it has an entry's identifier.
    pub id_from: Vec<Phrase>,
    /// Its keys to pass over with no note.
    pub ignore: Vec<String>,
    /// The marks around a link in its texts, which prints as words, such as "{{ }}". "[[ ]]" always is one.
    pub links: Vec<String>,
    /// Other files that say something of its entries.
    pub join: Keyed<Join>,

    #[serde(skip)]
    pub groups: Keyed<Group>,
    /// Its entries, found by their names, identifiers and aliases.
    #[serde(skip)]
    pub entries: Keyed<Arc<Entry>>,
    /// The inherited entries that a campaign leaves out. Its worked examples may still hold them.
    #[serde(skip)]
    pub excluded: Vec<Arc<Entry>>,
    /// The names of the entries that stand in place of an earlier one.
    #[serde(skip)]
    pub replacing: BTreeSet<String>,
    /// The entries that had an error. They stay listed, so that naming one is no second error.
    #[serde(skip)]
    pub faulty: BTreeSet<usize>,
    /// One of its files had an error, so that it may not be whole.
    #[serde(skip)]
    pub has_errors: bool,
    /// One of its files or exclusions could not be read, so that nothing tells which entries are right.
    #[serde(skip)]
    pub is_unreadable: bool,
    /// The paths on which some entry of it has had an effect.
    #[serde(skip)]
    pub effect_paths: BTreeSet<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub name: Spanned<String>,
    /// What documents print, where that is not its name: several entries may share it.
    pub title: Option<Spanned<String>>,
    pub id: Option<String>,
    pub aliases: Vec<String>,
    /// What it was called before it was renamed. Unlike aliases, formulas take them for its name.
    pub former_names: Vec<String>,
    pub is_example: bool,
    /// Players don't know that it exists, until one of them holds it.
    pub is_gm_only: bool,
    pub copies: Option<Spanned<usize>>,
    /// An icon's name, or a picture's path from the file of its span.
    pub image: Option<Spanned<String>>,
    /// Its own artwork, over that of its deck.
    pub card_background: Option<Box<CardArt>>,
    pub card_back: Option<Box<CardArt>>,
    pub secret: Option<Spanned<String>>,
    pub requires: Option<Formula>,
    /// By the path of what each acts on, in the spelling of [`super::Affected::path`].
    pub effects: Keyed<Effect>,
    /// The fields that it gives, under the game's keys. Defaults are not here.
    pub values: Keyed<Spanned<Value>>,
    /// The whole of its table, or its header.
    pub span: Span,
}

/// Which entries a character holds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    /// Its printed name.
    #[serde(default)]
    pub label: String,
    /// What one of its entries is called.
    pub singular: Option<String>,
    /// A sentence that explains it.
    pub description: Option<Spanned<String>>,
    /// The name of an icon.
    pub icon: Option<Spanned<String>>,
    /// Where its entries come from.
    pub catalog: Spanned<String>,
    /// It holds one entry, not a list.
    #[serde(default)]
    pub single: bool,
    /// Fewer entries get a warning.
    pub min: Option<Formula>,
    /// More entries are an error.
    pub max: Option<Formula>,
    /// How many places an `entry` fills, which `min` and `max` then count.
    pub size: Option<Formula>,
    /// Whether an `entry` belongs here.
    pub accepts: Option<Formula>,
    /// Field values of the entries that a character defines here.
    #[serde(default)]
    pub preset: Keyed<Node>,
    /// A name that the catalog lacks is a new entry.
    #[serde(default)]
    pub free: bool,
    /// The same entry may be held twice.
    #[serde(default)]
    pub repeat: bool,
    /// Whether its entries have their effects and requirements; true if it is left out.
    pub active: Option<bool>,
    /// Another slot, of which this one only ticks some entries.
    pub marks: Option<Spanned<String>>,
    /// With `marks`: the game's formulas take an empty list for all the entries, so sheets show them ticked.
    #[serde(default)]
    pub all_if_none: bool,
    /// Gives its entries, which the character's file then doesn't list.
    pub granted: Option<Formula>,
    /// What a character says of each entry, such as its level.
    #[serde(default)]
    pub fields: Keyed<Field>,
    /// The boxes that a character ticks on each entry, such as its charges. Loading moves them among its `fields`.
    #[serde(default)]
    pub tracks: Keyed<Field>,
    /// Values computed for each `entry` held.
    #[serde(default)]
    pub derived: Keyed<Derived>,
    /// How many rows a sheet draws at least.
    #[schemars(range(max = 200))]
    pub rows: Option<u32>,
    /// The kinds of character that have it; the usual one if this is left out.
    #[serde(default)]
    pub kinds: Kinds,

    /// The position of its catalog.
    #[serde(skip)]
    pub source: usize,
}

impl Catalog {
    /// What one of its entries is called.
    pub fn label_of_one(&self) -> &str {
        self.singular.as_ref().unwrap_or(&self.label)
    }

    /// Adds an entry, in place of any that its name already finds, and gives its position.
    pub fn add(&mut self, entry: &Arc<Entry>) -> usize {
        self.replacing.extend(self.entries.get(&entry.name).map(|_| entry.name.value.clone()));
        let position = self.entries.insert(entry.name.as_str(), entry.clone());
        entry.other_names().for_each(|alias| self.entries.alias(alias, position));
        self.effect_paths.extend(entry.effects.keys().map(String::from));
        position
    }

    /// The position of the entry that `name` finds, if any; an error if that entry cannot be trusted.
    pub fn sound_position(&self, name: &Spanned<String>) -> Result<Option<usize>, Diagnostic> {
        match self.entries.position(name) {
            Some(at) if self.faulty.contains(&at) => Err(error!("entry-faulty", name = &name.value).at(&name.span)),
            found => Ok(found),
        }
    }

    /// The keys of the group and of the item that a field stands for, if it is in one.
    pub fn group_of(&self, field: &str) -> Option<(&str, &str)> {
        self.groups
            .iter()
            .find_map(|(key, group)| Some((key, group.items.iter().find(|(_, member)| same(member, field))?.0)))
    }

    pub fn mark_faulty(&mut self, entries: Vec<usize>) {
        self.has_errors |= !entries.is_empty();
        self.faulty.extend(entries);
    }

    /// Fails if not even the entries that have no error can be printed as a whole.
    pub fn require_readable(&self) -> Result<(), Diagnostic> {
        if self.is_unreadable { Err(error!("catalog-faulty", catalog = &self.label)) } else { Ok(()) }
    }

    /// Fails if a document made from all its entries would be wrong or incomplete.
    pub fn require_sound(&self) -> Result<(), Diagnostic> {
        if self.has_errors { Err(error!("catalog-faulty", catalog = &self.label)) } else { Ok(()) }
    }
}

impl Entry {
    /// Massicot's own keys in an entry, each with its spellings. A game's field may take any but the first.
    pub const KEYS: [&[&str]; 14] = [
        &["name", "nom"],
        &["title", "titre"],
        &["id"],
        &["aliases", "alias"],
        &["former_names", "anciens_noms"],
        &["example", "exemple"],
        &["copies", "exemplaires"],
        &["image"],
        &["card_background", "fond_de_carte"],
        &["card_back", "dos_de_carte"],
        &["secret"],
        &["gm_only", "mj_seul"],
        &["requires", "requiert"],
        &["effects", "effets"],
    ];

    /// All that finds it in its catalog, beside its name.
    pub fn other_names(&self) -> impl Iterator<Item = &String> {
        self.id.iter().chain(&self.aliases).chain(&self.former_names)
    }

    /// Takes the name, the title and the identifier of `former`. Its own identifier becomes an alias.
    pub fn keep_names_of(&mut self, former: &Self) {
        self.name.value = former.name.value.clone();
        self.title = former.title.clone();
        let own_id = former.id.clone().and_then(|id| self.id.replace(id)).filter(|own| Some(own) != former.id.as_ref());
        let others: Vec<String> =
            former.aliases.iter().cloned().chain(own_id).filter(|name| !self.aliases.contains(name)).collect();
        self.aliases.extend(others);
    }

    pub fn printed_name(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.name)
    }
}

impl Slot {
    /// What one of its entries is called.
    pub fn label_of_one(&self) -> &str {
        self.singular.as_ref().unwrap_or(&self.label)
    }

    pub fn is_active(&self) -> bool {
        self.active.unwrap_or(self.marks.is_none())
    }
}

/// Whether the value of an `image` key is a picture's path, rather than the name of an icon.
pub fn is_picture(image: &str) -> bool {
    image.contains(['.', '/', '\\'])
}
