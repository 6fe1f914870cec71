//! The rows of a filled sheet into a slot. Entries are followed by their names, since a player may move them.

use std::collections::BTreeMap;

use super::EntryForm;
use super::answers::Row;
use super::list::pair_up;
use super::merge::{Merge, Versions};
use super::passages::{public, with_gm_passages};
use super::spelling::{is_void, written};
use super::table::{alike, put};
use crate::diag::{Diagnostic, Span, warning};
use crate::load::Meaning;
use crate::model::{Field, Slot};
use crate::text::same;
use crate::tree::Node;

type Rows = BTreeMap<usize, Row>;

/// The slot being merged.
struct Target<'a> {
    slot: &'a Slot,
    form: EntryForm<'a>,
    place: &'a Span,
}

impl Merge<'_, '_> {
    pub(super) fn slot(&mut self, at: usize, issued: &Rows, filled: &Rows) -> Result<(), Diagnostic> {
        let (game, character) = (self.game, self.character);
        let (key, slot) = (game.slots.key(at), &game.slots[at]);
        let target = Target { slot, form: EntryForm::in_slot(game, slot), place: character.place_of(key) };
        let before = target.named(issued);
        let mut after = target.named(filled);
        after.extend(self.nameless(&target, issued, filled));
        let names = |rows: &[(usize, Row)]| rows.iter().map(|(_, row)| row.name.as_str().into()).collect::<Vec<Node>>();
        let is_same = |left: &Node, right: &Node| target.form.is_same_entry(left, right);
        let kept = self.file.get(key)?;
        let mut entries: Vec<Option<Node>> = kept.items().iter().cloned().map(Some).collect();
        let in_file = pair_up(kept.items(), &names(&before), is_same);
        let mut origins = pair_up(&names(&before), &names(&after), is_same);
        for ((number, row), new) in after.iter().zip(0..) {
            let renamed = before.iter().position(|(old, was)| old == number && target.is_renaming(was, row));
            origins[new] = origins[new].or(renamed.filter(|old| !origins.contains(&Some(*old))));
        }

        let mut vacated = BTreeMap::new();
        for (old, (number, row)) in before.iter().enumerate().filter(|(old, _)| !origins.contains(&Some(*old))) {
            let Some(held) = in_file[old] else { continue };
            if self.is_new || self.is_as_issued(&target, row, &kept.items()[held]) {
                entries[held] = None;
                vacated.insert(*number, held);
            } else {
                self.report.push(warning!("removed-yet-changed", name = &row.name).at(target.place));
            }
        }
        let mut added: Vec<usize> = (0..entries.len()).filter(|held| !in_file.contains(&Some(*held))).collect();
        for ((number, row), origin) in after.iter().zip(&origins) {
            if let Some(old) = *origin {
                let renamed =
                    || added.iter().copied().find(|held| same(&target.form.name(&kept.items()[*held]), &row.name));
                match in_file[old].or_else(renamed).and_then(|held| entries[held].as_mut()) {
                    Some(entry) => self.amend(&target, entry, Some(&before[old].1), row),
                    None if row.cells != before[old].1.cells || row.name != before[old].1.name => {
                        self.report.push(warning!("changed-yet-removed", name = &row.name).at(target.place));
                    }
                    None => {}
                }
                continue;
            }
            let row = target.without_leftovers(row, issued.get(number));
            let twin = added.iter().position(|held| same(&target.form.name(&kept.items()[*held]), &row.name));
            if let Some(entry) = twin.and_then(|twin| entries[added.remove(twin)].as_mut()) {
                self.amend(&target, entry, None, &row);
            } else if let Some(other) = entries.iter().flatten().next().filter(|_| slot.single) {
                let issued = before.first().map(|(_, row)| row.name.clone()).unwrap_or_default();
                let versions = Versions { issued, filled: row.name, kept: target.form.name(other) };
                self.report.push(versions.conflict(&slot.label).at(target.place));
            } else {
                let mut entry = row.table.clone().unwrap_or_else(|| target.form.table(&row.name.as_str().into()));
                self.amend(&target, &mut entry, None, &row);
                match vacated.remove(number) {
                    Some(held) => entries[held] = Some(entry),
                    None => entries.push(Some(entry)),
                }
            }
        }
        let entries: Vec<Node> = entries.into_iter().flatten().collect();
        self.file.set(key, &Node::list(entries.iter().cloned()))?;
        self.marks(&target, &before, &after, &entries)
    }

    /// A row with no name is imported if something was typed in it, and loading then asks for the name.
    fn nameless(&self, target: &Target, issued: &Rows, filled: &Rows) -> Vec<(usize, Row)> {
        let is_typed = |number: &usize, key: &String, text: &String| {
            let was = issued.get(number).and_then(|row| row.cells.get(key));
            let value = |field| self.cell(target, &"".into(), key, field, text);
            was != Some(text)
                && target.form.field(key).is_some_and(|field| value(field) != target.usual(&"".into(), key, field))
        };
        let rows = filled.iter().filter(|(number, row)| {
            row.name.is_empty() && row.cells.iter().any(|(key, text)| is_typed(number, key, text))
        });
        rows.map(|(number, row)| (*number, row.clone())).collect()
    }

    /// What a box says of `entry`: if it is empty, what the entry is without it.
    fn cell(&self, target: &Target, entry: &Node, key: &str, field: &Field, text: &str) -> String {
        let typed = self.typed(field, text, &target.known(entry, key, field));
        if is_void(&typed) { target.usual(entry, key, field) } else { public(&typed) }
    }

    fn is_as_issued(&self, target: &Target, row: &Row, entry: &Node) -> bool {
        let stated =
            row.cells.iter().filter_map(|(key, text)| Some((key, text, entry.get(key)?, target.form.field(key)?)));
        stated.into_iter().all(|(key, text, kept, field)| self.cell(target, entry, key, field, text) == public(kept))
    }

    /// Brings to `entry` what changed in its row.
    fn amend(&mut self, target: &Target, entry: &mut Node, issued: Option<&Row>, filled: &Row) {
        let was = entry.clone();
        put(entry, &target.form.key("name"), Some(filled.name.as_str().into()));
        let label = |label: &str| format!("{} · {label}", filled.name);
        for (key, text) in filled.cells.iter().filter(|_| target.slot.marks.is_none()) {
            let Some(field) = target.form.field(key) else { continue };
            let (known, cell) = (target.known(&was, key, field), |text| self.cell(target, &was, key, field, text));
            let before = issued.and_then(|row| row.cells.get(key)).map_or("", String::as_str);
            let versions = Versions { issued: cell(before), filled: cell(text), kept: public(&known) };
            if self.is_to_write(&versions, &label(&field.look.label), target.place) {
                let typed = with_gm_passages(&known, &self.typed(field, text, &known));
                put(entry, &target.form.key(key), (versions.filled != target.usual(&was, key, field)).then_some(typed));
            }
        }
        // A file also says what no box holds, such as effects.
        let [before, now] = [issued, Some(filled)].map(|row| row.and_then(|row| row.table.clone()).unwrap_or_default());
        let removed = before.pairs().iter().filter(|(key, _)| now.get(key).is_none());
        for (key, _) in now.pairs().iter().chain(removed).filter(|(key, _)| target.is_boxless(key)) {
            let [issued, filled, kept] =
                [&before, &now, &was].map(|table| table.get(key).map(public).unwrap_or_default());
            if self.is_to_write(&Versions { issued, filled, kept }, &label(key), target.place) {
                put(entry, key, now.get(key).cloned());
            }
        }
        if !alike(&was, entry) {
            target.form.state_source(entry, target.form.amended(&was).is_some());
        }
    }

    fn marks(
        &mut self,
        target: &Target,
        before: &[(usize, Row)],
        after: &[(usize, Row)],
        held: &[Node],
    ) -> Result<(), Diagnostic> {
        let mut slots: Vec<usize> = before.iter().chain(after).flat_map(|(_, row)| row.marks.keys().copied()).collect();
        slots.sort_unstable();
        slots.dedup();
        for slot in slots {
            let is_ticked = |rows: &[(usize, Row)], name: &str| {
                rows.iter().any(|(_, row)| same(&row.name, name) && row.marks.get(&slot) == Some(&true))
            };
            let is_held = |name: &str| held.iter().any(|entry| same(&target.form.name(entry), name));
            let is_dropped = |name: &str| !is_held(name) && before.iter().any(|(_, row)| same(&row.name, name));
            let key = self.game.slots.key(slot);
            let mut names: Vec<String> =
                self.file.get(key)?.items().iter().map(|entry| target.form.name(entry)).collect();
            // A game may show its entries ticked while the file lists none. Changing one then takes the whole list.
            let is_new_or_changed = |(_, row): &(usize, Row)| {
                before.iter().all(|(_, was)| !same(&was.name, &row.name))
                    || is_ticked(before, &row.name) != is_ticked(after, &row.name)
            };
            if names.is_empty() && after.iter().any(is_new_or_changed) {
                names.extend(
                    before
                        .iter()
                        .map(|(_, row)| row.name.clone())
                        .filter(|name| is_ticked(before, name) && is_held(name)),
                );
            }
            names.retain(|name| !is_dropped(name) && (!is_ticked(before, name) || is_ticked(after, name)));
            for (_, Row { name, .. }) in after {
                if is_ticked(after, name)
                    && !is_ticked(before, name)
                    && is_held(name)
                    && !names.iter().any(|other| same(other, name))
                {
                    names.push(name.clone());
                }
            }
            self.file.set(key, &Node::list(names.iter().map(|name| name.as_str().into())))?;
        }
        Ok(())
    }
}

impl Target<'_> {
    /// The rows that have a name, in the catalog's spelling.
    fn named(&self, rows: &Rows) -> Vec<(usize, Row)> {
        let respelt = |(number, row): (&usize, &Row)| {
            (*number, Row { name: self.form.name(&row.name.as_str().into()), ..row.clone() })
        };
        rows.iter().filter(|(_, row)| !row.name.is_empty()).map(respelt).collect()
    }

    fn is_boxless(&self, key: &str) -> bool {
        matches!(self.form.meaning(key), Some(Meaning::Own(own)) if !["name", "from_catalog"].contains(&own))
    }

    fn is_listed(&self, name: &str) -> bool {
        self.form.catalog.entries.get(name).is_some()
    }

    /// Whether a row holds the same entry of the character's own, under another name.
    fn is_renaming(&self, was: &Row, now: &Row) -> bool {
        let is_kept = |(key, text): (&String, &String)| !text.is_empty() && now.cells.get(key) == Some(text);
        !self.is_listed(&was.name) && !self.is_listed(&now.name) && was.cells.iter().any(is_kept)
    }

    /// Where no script runs, choosing another entry leaves the old one's values in its row.
    fn without_leftovers(&self, row: &Row, issued: Option<&Row>) -> Row {
        let mut row = row.clone();
        let is_replaced = |was: &&Row| was.table.is_none() && self.is_listed(&row.name) && !same(&was.name, &row.name);
        if let Some(was) = issued.filter(is_replaced) {
            row.cells.retain(|key, text| self.slot.fields.get(key).is_some() || was.cells.get(key) != Some(text));
        }
        row
    }

    /// The value of `key` if the character's file gives none.
    fn unstated(&self, entry: &Node, key: &str, field: &Field) -> Node {
        let inherited = match self.form.amended(entry) {
            Some(listed) => self.form.describe(listed).get(key).cloned(),
            None => self.slot.preset.get(key).map(|preset| self.form.value(key, preset)),
        };
        let inherited = inherited.filter(|_| self.slot.fields.get(key).is_none());
        inherited.unwrap_or_else(|| written(self.form.game, field, &field.initial))
    }

    fn usual(&self, entry: &Node, key: &str, field: &Field) -> String {
        public(&self.unstated(entry, key, field))
    }

    fn known(&self, entry: &Node, key: &str, field: &Field) -> Node {
        entry.get(key).cloned().unwrap_or_else(|| self.unstated(entry, key, field))
    }
}
