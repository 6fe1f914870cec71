//! The slot that rows are merged into, and what the boxes of a row say of an entry.

use massicot_engine::diag::Span;
use massicot_engine::load::{Meaning, written};
use massicot_engine::model::{Character, Field, Game, Slot};
use massicot_engine::rules::Engine;
use massicot_engine::text::tidy;
use massicot_engine::tree::Node;

use super::EntryForm;
use super::answers::Row;
use super::gm_passages::public;
use super::spelling::{from_box, is_void};

#[derive(Clone, Copy)]
pub(crate) struct MergedSlot<'a> {
    pub at: usize,
    pub slot: &'a Slot,
    pub form: EntryForm<'a>,
    pub place: &'a Span,
}

impl<'a> MergedSlot<'a> {
    pub fn new(game: &'a Game, character: &'a Character, at: usize) -> Self {
        let slot = &game.slots[at];
        Self { at, slot, form: EntryForm::in_slot(game, slot), place: character.place_of(game.slots.key(at)) }
    }

    pub fn is_boxless(&self, key: &str) -> bool {
        matches!(self.form.meaning(key), Some(Meaning::Own(own)) if !["name", "id", "from_catalog"].contains(&own))
    }

    pub fn is_listed(&self, name: &str) -> bool {
        self.form.catalog.entries.get(name).is_some()
    }

    /// Whether `key` is a field of the catalog, rather than of the slot.
    pub fn is_of_catalog(&self, key: &str) -> bool {
        self.slot.fields.get(key).is_none()
    }

    /// The value of `key` if the character's file gives none.
    pub fn unstated(&self, entry: &Node, key: &str, field: &Field) -> Node {
        let inherited = match self.form.amended(entry) {
            Some(listed) => self.form.describe(listed).get(key).cloned(),
            None => self.slot.preset.get(key).map(|preset| self.form.value(key, preset)),
        };
        inherited.filter(|_| self.is_of_catalog(key)).unwrap_or_else(|| written(self.form.game, field, &field.initial))
    }

    pub fn known(&self, entry: &Node, key: &str, field: &Field) -> Node {
        entry.get(key).cloned().unwrap_or_else(|| self.unstated(entry, key, field))
    }

    /// What a box says of `entry`: if it is empty, what the entry is without it.
    pub fn cell(&self, entry: &Node, key: &str, field: &Field, text: &str) -> String {
        let (known, locale) = (self.known(entry, key, field), &self.form.game.locale);
        // A box has the formulas of a text in words.
        let in_words = || {
            Engine::new(self.form.game, None).in_words(self.slot.source, field, public(&known, locale).as_str().into())
        };
        if field.formulas && tidy(&in_words().text(locale)).trim() == tidy(text).trim() && !text.is_empty() {
            return public(&known, locale);
        }
        let typed = from_box(self.form.game, field, text, &known);
        public(&if is_void(&typed) { self.unstated(entry, key, field) } else { typed }, locale)
    }

    /// Whether a box says no more than the name of its row's entry does.
    pub fn is_unstated(&self, name: &str, key: &str, text: &str) -> bool {
        let bare = self.form.table(&name.into());
        self.form.field(key).is_none_or(|field| {
            self.cell(&bare, key, field, text) == public(&self.unstated(&bare, key, field), &self.form.game.locale)
        })
    }

    /// Whether the boxes of `row` agree with all that `entry` states.
    pub fn shows(&self, row: &Row, entry: &Node) -> bool {
        let mut stated =
            row.cells.iter().filter_map(|(key, text)| Some((key, text, entry.get(key)?, self.form.field(key)?)));
        stated.all(|(key, text, kept, field)| {
            self.form.is_secret(key) || self.cell(entry, key, field, text) == public(kept, &self.form.game.locale)
        })
    }
}
