//! The columns of a slot's table, or of one of the game's tables.

use super::parts::Resolver;
use super::{LaidPart, PartWidth, SheetItem, Shown};
use crate::diag::{Span, Spanned, error};
use crate::formula::Formula;
use crate::model::{Game, Presentation, Slot, Table, Type};
use crate::text::same;

/// A field or a value that each row has.
#[derive(Clone, Debug, Default)]
pub struct SheetColumn {
    pub key: String,
    pub label: Option<Spanned<String>>,
    pub width: Option<PartWidth>,
    /// A formula on `entry`.
    pub when: Option<Formula>,
    /// A form gives it a box even in a row where it is empty.
    pub is_needed: bool,
}

/// A field or a derived value of a slot's entries.
struct Member<'a> {
    key: &'a str,
    look: &'a Presentation,
    is_hidden: bool,
    is_prose: bool,
    /// The character's file gives it, or it must be given.
    is_essential: bool,
    is_of_slot: bool,
    is_computed: bool,
}

fn members<'a>(game: &'a Game, slot: &'a Slot) -> Vec<Member<'a>> {
    let (catalog, mut all) = (&game.catalogs[slot.source], Vec::new());
    for (is_of_slot, fields, derived) in
        [(true, &slot.fields, &slot.derived), (false, &catalog.fields, &catalog.derived)]
    {
        all.extend(fields.iter().map(|(key, field)| Member {
            key,
            look: &field.look,
            is_hidden: false,
            is_prose: field.kind == Some(Type::Prose),
            is_essential: is_of_slot || field.is_required(),
            is_of_slot,
            is_computed: false,
        }));
        all.extend(derived.iter().map(|(key, derived)| Member {
            key,
            look: &derived.look,
            is_hidden: derived.hidden,
            is_prose: false,
            is_essential: false,
            is_of_slot,
            is_computed: true,
        }));
    }
    all
}

impl<'a> Resolver<'a> {
    /// Fills in the columns, the details and the tracks of a part that shows slots.
    pub fn slot_columns(&mut self, part: &mut LaidPart) {
        let (game, written) = (self.game, part.written.clone());
        let slot_of = |shown: &Shown| if let Shown::Slot(key) = shown { game.slots.get(key) } else { None };
        let mut slots: Vec<&Slot> = part.items.iter().filter_map(|item| slot_of(&item.shown)).collect();
        let Some(first) = slots.first().copied() else { return };
        let own: Vec<Member> = slots.iter().flat_map(|slot| members(game, slot)).collect();
        for also in &written.also {
            match game.slots.get(&also.show) {
                Some(slot) => {
                    self.verify_condition(also.when.as_ref(), Some(slot.source));
                    slots.push(slot);
                }
                None => {
                    let unknown =
                        error!("unknown-name", name = &also.show.value).suggest(&also.show, game.slots.keys());
                    self.fail(unknown, &also.show.span);
                }
            }
        }
        let all: Vec<Member> = slots.iter().flat_map(|slot| members(game, slot)).collect();
        let keys: Vec<&str> = all.iter().map(|member| member.key).collect();
        part.columns = self.chosen(written.columns.iter().flatten(), &keys, Some(first.source));
        part.details = self.chosen(written.details.iter(), &keys, Some(first.source));
        if let Some(name) = &written.group_by {
            let key = self.column_key(name, &keys);
            part.written.group_by = key.map(|key| Spanned::new(key, &name.span));
        }
        if let (Some(name), Some(by)) = (&written.places, &part.written.group_by) {
            let table = game.table_of_places(first, by);
            let columns: Vec<&str> = table.into_iter().flat_map(|table| table.columns.keys()).collect();
            self.column_key(name, &columns);
        }
        for with in &written.with {
            let found = self.find(&with.show);
            let is_track = |shown| game.field_shown(shown).is_some_and(|field| field.role == crate::model::Role::Track);
            if found.items.iter().all(|item| is_track(&item.shown)) {
                part.tracks.extend(found.items);
            } else {
                self.fail(error!("sheet-not-a-track", name = &with.show.value), &with.show.span);
            }
        }
        self.add_unchosen(part, own, first);
    }

    /// With no `columns`, all is printed. With some, so is what the character's file says, and what a campaign adds.
    fn add_unchosen(&self, part: &mut LaidPart, mut members: Vec<Member>, slot: &Slot) {
        let is_chosen = part.written.columns.is_some();
        let written_at =
            part.written.columns.iter().flatten().map(|item| &item.show.span).next().or(part.written.span());
        let level = written_at.map_or(0, |span| self.level(span));
        // An entry may move between the slots of one catalog, and must then keep all that was typed of it.
        let listing = self.game.slots_of(slot.source).filter(|other| other.granted.is_none() && other.marks.is_none());
        let shares_catalog = listing.count() > 1 && slot.granted.is_none();
        members.sort_by_key(|member| (!member.is_of_slot, !member.is_computed, !member.is_essential));
        for member in members.iter().filter(|member| !member.is_hidden) {
            let is_listed = part.columns.iter().chain(&part.details).any(|column| column.key == member.key);
            let is_own = member.is_of_slot && !member.is_computed;
            let is_added = !member.look.label.span.is_nowhere() && self.level(&member.look.label.span) < level;
            if is_listed || (is_chosen && !is_own && !is_added) {
                continue;
            }
            let is_first_text = member.is_prose && part.details.is_empty();
            let is_needed = is_chosen || member.is_essential || shares_catalog || is_first_text;
            let column = SheetColumn { key: member.key.into(), is_needed, ..SheetColumn::default() };
            if member.is_prose { &mut part.details } else { &mut part.columns }.push(column);
        }
    }

    /// How many games lie between this one and the one whose file says something.
    pub fn level(&self, span: &Span) -> usize {
        let file = &span.source.location;
        let holds =
            |folder: &crate::diag::Location| folder.embedded == file.embedded && file.path.starts_with(&folder.path);
        self.game.lineage.iter().position(|layer| holds(&layer.folder)).unwrap_or_default()
    }

    pub fn table_columns(&mut self, part: &mut LaidPart, table: &Table) {
        let keys: Vec<&str> = table.columns.keys().filter(|key| !["key", "name"].contains(key)).collect();
        part.columns = match &part.written.columns {
            Some(columns) => self.chosen(columns.iter(), &keys, None),
            None => keys.iter().map(|key| SheetColumn { key: (*key).into(), ..SheetColumn::default() }).collect(),
        };
    }

    fn chosen<'w>(
        &mut self,
        written: impl Iterator<Item = &'w SheetItem>,
        keys: &[&str],
        catalog: Option<usize>,
    ) -> Vec<SheetColumn> {
        let column = |item: &SheetItem| {
            self.verify_condition(item.when.as_ref(), catalog);
            for (key, text) in [("mark", &item.mark), ("note", &item.note)] {
                text.iter().for_each(|text| self.fail(error!("sheet-unused-key", key = key), &text.span));
            }
            let (key, width) = (self.column_key(&item.show, keys)?, self.width(item.width.as_ref()));
            Some(SheetColumn { key, label: item.label.clone(), width, when: item.when.clone(), is_needed: true })
        };
        written.filter_map(column).collect()
    }

    fn column_key(&mut self, name: &Spanned<String>, keys: &[&str]) -> Option<String> {
        let found = keys.iter().find(|key| same(key, name));
        if found.is_none() {
            let unknown = error!("sheet-unknown-column", name = &name.value).suggest(name, keys.iter().copied());
            self.fail(unknown, &name.span);
        }
        found.map(|key| (*key).into())
    }
}

impl Game {
    /// The table whose rows are the values of a slot's `field`.
    pub fn table_of_places(&self, slot: &Slot, field: &str) -> Option<&Table> {
        let field = slot.fields.get(field).or(self.catalogs[slot.source].fields.get(field))?;
        self.tables.get(field.of.first()?)
    }
}
