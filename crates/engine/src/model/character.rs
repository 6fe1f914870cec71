//! A character, as its file states it. What follows from it is for `rules` to compute.

use std::collections::HashMap;
use std::sync::Arc;

use super::Entry;
use crate::diag::{Span, Spanned};
use crate::formula::Value;
use crate::text::Keyed;
use crate::withheld::Withheld;

#[derive(Clone, Debug, Default)]
pub struct Character {
    pub name: Spanned<String>,
    /// What her sheets and the journal know her by, even once she and her file are renamed.
    pub id: Option<String>,
    /// An adversary: no part of the party, and for the GM's eyes only.
    pub is_npc: bool,
    /// The journal's nights before this date award her nothing.
    pub joined: Option<Spanned<String>>,
    pub in_play: bool,
    pub is_example: bool,
    /// A portrait's path from the character's file, or an icon's name.
    pub image: Option<Spanned<String>>,
    pub secret: Option<Spanned<String>>,
    /// The scores, tracks and fields that the file gives, by dotted path. Defaults are not here.
    pub values: HashMap<String, Spanned<Value>>,
    /// What the campaign's journal adds to those, by the same paths.
    pub awards: HashMap<String, Value>,
    /// The entries held, by the position of their slot.
    pub slots: HashMap<usize, Vec<Held>>,
    /// The reason for each rule that is waived.
    pub waivers: Keyed<Spanned<String>>,
    /// Where each top-level key stands, under the game's spelling.
    pub places: Keyed<Span>,
    /// Where to point at the character as a whole.
    pub span: Span,
    /// In the players' version: the character with her secrets.
    pub complete: Withheld<Character>,
}

/// An entry in a slot.
#[derive(Clone, Debug)]
pub struct Held {
    pub entry: Arc<Entry>,
    pub provenance: Provenance,
    /// The slot's own fields that the file gives.
    pub values: Keyed<Spanned<Value>>,
    /// Where the character's file names it.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// The catalog's entry, as it is.
    Catalog,
    /// The catalog's entry, with some fields changed.
    Amended,
    /// The character's own.
    Defined,
}

impl Held {
    /// The key by which a table says whether it amends the catalog's entry, with its spellings.
    pub const FROM_CATALOG: &[&str] = &["from_catalog", "du_catalogue"];

    /// A catalog's entry as it is, which no file names.
    pub fn listed(entry: Arc<Entry>) -> Self {
        Self { entry, provenance: Provenance::Catalog, values: Keyed::default(), span: Span::default() }
    }
}

impl Character {
    /// Massicot's own keys in a character file, each with its spellings.
    pub const KEYS: [&[&str]; 11] = [
        &["game", "jeu"],
        &["name", "nom"],
        &["in_play", "en_jeu"],
        &["waivers", "derogations"],
        &["example", "exemple"],
        &["id"],
        &["image"],
        &["secret"],
        &["format"],
        &["values"],
        &["budgets"],
    ];

    /// More of them, which give way to a game's field or slot of the same name.
    pub const OPTIONAL_KEYS: [&[&str]; 2] = [&["npc", "pnj"], &["joined", "depuis"]];

    pub fn held(&self, slot: usize) -> &[Held] {
        self.slots.get(&slot).map_or(&[], Vec::as_slice)
    }

    /// Where a dotted path stands in the file, or else its group, or else the character.
    pub fn place_of(&self, path: &str) -> &Span {
        let group = || self.places.get(path.split('.').next().unwrap_or(path));
        self.values.get(path).map(|value| &value.span).or_else(group).unwrap_or(&self.span)
    }

    /// The name of its file, without the extension.
    pub fn stem(&self) -> String {
        self.span.source.location.stem()
    }
}
