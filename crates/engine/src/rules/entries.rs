//! The entries that formulas look at, listed in a catalog or held in a slot.

use super::Engine;
use crate::diag::{Diagnostic, Span, message};
use crate::formula::{Handle, Object, Value, Variables};
use crate::model::{Catalog, Computed, Derived, Entry, Field, Group, Held, Slot};
use crate::text::{fold, passage_names, same};

/// An entry as formulas see it: with its catalog and, if a character holds it, its slot.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub handle: Handle,
    pub entry: &'a Entry,
    pub catalog: &'a Catalog,
    /// The position of its catalog.
    pub source: usize,
    /// Its slot and what the character says of it, if a character's file lists it.
    pub holding: Option<(&'a Slot, &'a Held)>,
}

impl<'a> Subject<'a> {
    pub fn value(&self) -> Value {
        let Entry { name, former_names, .. } = self.entry;
        Value::Object(Object { handle: self.handle, name: name.value.clone(), former_names: former_names.clone() })
    }

    fn group_handle(&self, group: usize) -> Option<Handle> {
        match self.handle {
            Handle::Entry { catalog, entry } => Some(Handle::EntryGroup { catalog, entry, group }),
            Handle::Held { slot, position } => Some(Handle::HeldGroup { slot, position, group }),
            _ => None,
        }
    }

    /// The local names of a formula on it.
    pub fn variables(&self) -> Variables {
        vec![("entry".into(), self.value())]
    }

    /// Its catalog's fields, then its slot's.
    pub fn fields(&self) -> impl Iterator<Item = (&'a str, &'a Field)> + use<'a> {
        self.catalog.fields.iter().chain(self.holding.into_iter().flat_map(|(slot, _)| slot.fields.iter()))
    }

    /// Its catalog's derived values, then its slot's, which replace their namesakes.
    pub fn derived(&self) -> impl Iterator<Item = (&'a str, &'a Derived)> + use<'a> {
        let of_slot = self.holding.map(|(slot, _)| &slot.derived);
        let kept = self.catalog.derived.iter().filter(move |(key, _)| of_slot.is_none_or(|own| own.get(key).is_none()));
        kept.chain(of_slot.into_iter().flat_map(|own| own.iter()))
    }

    /// What a file gives for a field, and where.
    pub fn given(&self, key: &str) -> Option<(&'a Value, &'a Span)> {
        let given = self.holding.and_then(|(_, held)| held.values.get(key)).or_else(|| self.entry.values.get(key));
        given.filter(|given| given.value != Value::None).map(|given| (&given.value, &given.span))
    }

    /// Where to point at it: in the character's file if that lists it.
    pub fn span(&self) -> &'a Span {
        self.holding.map_or(&self.entry.name.span, |(_, held)| &held.span)
    }
}

impl<'a> Engine<'a> {
    pub fn listed(&self, source: usize, entry: usize) -> Subject<'a> {
        let catalog = &self.game.catalogs[source];
        Subject {
            handle: Handle::Entry { catalog: source, entry },
            entry: &catalog.entries[entry],
            catalog,
            source,
            holding: None,
        }
    }

    /// The entry that a handle stands for, if it stands for one.
    pub fn subject(&self, handle: Handle) -> Option<Subject<'a>> {
        match handle {
            Handle::Entry { catalog, entry } => Some(self.listed(catalog, entry)),
            Handle::Held { slot, position } => {
                let (held, slot) = (self.character?.held(slot).get(position)?, &self.game.slots[slot]);
                let catalog = &self.game.catalogs[slot.source];
                Some(Subject { handle, entry: &held.entry, catalog, source: slot.source, holding: Some((slot, held)) })
            }
            _ => None,
        }
    }

    /// The entry and the group of its fields that a handle stands for.
    pub(super) fn entry_group(&self, handle: Handle) -> Option<(Subject<'a>, &'a Group)> {
        let (subject, group) = match handle {
            Handle::EntryGroup { catalog, entry, group } => (self.listed(catalog, entry), group),
            Handle::HeldGroup { slot, position, group } => (self.subject(Handle::Held { slot, position })?, group),
            _ => return None,
        };
        Some((subject, &subject.catalog.groups[group]))
    }

    /// One of [`Engine::held`], without listing the others if the character's file does.
    pub fn held_at(&self, slot: usize, position: usize) -> Option<Subject<'a>> {
        match &self.game.slots[slot] {
            Slot { granted: None, kinds, .. } if self.is_concerned(kinds) => {
                self.subject(Handle::Held { slot, position })
            }
            _ => self.held(slot).ok()?.get(position).copied(),
        }
    }

    /// The entries in a slot: those that the character lists, or those that the slot grants.
    pub fn held(&self, slot: usize) -> Result<Vec<Subject<'a>>, Diagnostic> {
        let Some(character) = self.character.filter(|_| self.is_concerned(&self.game.slots[slot].kinds)) else {
            return Ok(Vec::new());
        };
        let Some(granted) = &self.game.slots[slot].granted else {
            return Ok((0..character.held(slot).len())
                .filter_map(|position| self.subject(Handle::Held { slot, position }))
                .collect());
        };
        let key = self.game.slots.key(slot);
        let items = match self.once(Computed::Granted(slot), None, key, || self.evaluate(granted, &Vec::new()))? {
            Value::List(items) => items,
            Value::None => Vec::new(),
            one => vec![one],
        };
        let mut subjects: Vec<Subject> = Vec::new();
        // In the players' version, an entry that they don't know of is only a name.
        for item in items.into_iter().filter(|item| !granted.is_withheld() || matches!(item, Value::Object(_))) {
            let subject = if let Value::Object(object) = &item { self.subject(object.handle) } else { None };
            let subject = subject.ok_or_else(|| item.mismatch(message!("kind-entry")).at(&granted.span))?;
            if self.game.slots[slot].repeat || subjects.iter().all(|other| other.handle != subject.handle) {
                subjects.push(subject);
            }
        }
        Ok(subjects)
    }

    /// The value of an entry's field. The formulas in a text are in words.
    pub fn field_of(&self, subject: &Subject, key: &str, field: &Field) -> Value {
        let value = self.linked(field, subject.given(key).map_or(&field.initial, |(value, _)| value));
        self.in_words(subject.source, field, value)
    }

    /// Whether the entry has each field that this derived value is printed with.
    pub fn is_printed(&self, subject: &Subject, derived: &Derived) -> bool {
        let has = |key| self.member_of(subject, key).and_then(Result::ok).is_some_and(|value| !value.is_empty());
        derived.look.printed_with().all(has)
    }

    /// A member of an entry. One that only another slot declares has its default there, or is unknown.
    pub fn member_of(&self, subject: &Subject<'a>, key: &str) -> Option<Result<Value, Diagnostic>> {
        let own = subject.holding.map(|(slot, _)| (&slot.fields, &slot.derived));
        for (fields, derived) in own.into_iter().chain([(&subject.catalog.fields, &subject.catalog.derived)]) {
            if let Some((key, derived)) = derived.find(key) {
                return Some(self.derived_of(subject, key, derived));
            }
            if let Some((key, field)) = fields.find(key) {
                return Some(Ok(self.field_of(subject, key, field)));
            }
        }
        if let Some(group) = subject.catalog.groups.position(key) {
            return Some(Ok(Value::object(subject.group_handle(group)?, key)));
        }
        if let Some(ticked) = self.ticked_by(subject) {
            return self.member_of(&ticked, key);
        }
        let elsewhere = |slot: &Slot| {
            slot.fields.get(key).map(|field| field.initial.clone()).or(slot.derived.get(key).map(|_| Value::None))
        };
        match fold(key).as_str() {
            "name" | "nom" => Some(subject.entry.name.as_str().into()),
            "example" | "exemple" => Some(subject.entry.is_example.into()),
            _ => self.game.slots_of(subject.source).find_map(elsewhere),
        }
        .map(Ok)
    }

    /// As [`Engine::member_of`], for a formula, which sees passages as the list of their names.
    pub(super) fn formula_member(&self, subject: &Subject<'a>, key: &str) -> Option<Result<Value, Diagnostic>> {
        let own = subject.holding.and_then(|(slot, _)| slot.fields.get(key));
        let is_passages = own.or_else(|| subject.catalog.fields.get(key)).is_some_and(|field| field.is_passages);
        Some(self.member_of(subject, key)?.map(|value| match value {
            Value::Text(text) if is_passages => Value::List(passage_names(&text).map(Value::from).collect()),
            value => value,
        }))
    }

    /// For an entry of a `marks` slot, the same entry in the slot that lists it.
    pub(super) fn ticked_by(&self, subject: &Subject) -> Option<Subject<'a>> {
        let slots = &self.game.slots;
        let slot = self.game.marked_by(subject.holding?.0).filter(|slot| slots[*slot].marks.is_none())?;
        self.held(slot).ok()?.into_iter().find(|held| same(&held.entry.name, &subject.entry.name))
    }
}
