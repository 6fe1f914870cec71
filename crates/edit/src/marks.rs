//! Merges the tick boxes of a sheet's rows into the `marks` slots, which list the ticked entries.

use std::collections::BTreeSet;

use massicot_engine::diag::{Diagnostic, warning};
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use super::EntryForm;
use super::answers::Row;
use super::merge::Merge;
use super::row_matching::RowMatching;

impl Merge<'_, '_> {
    /// `entries` are those of the marked slot, once merged.
    pub(crate) fn marks(&mut self, matching: &RowMatching, entries: &[Node]) -> Result<(), Diagnostic> {
        let rows = matching.before.iter().chain(&matching.after);
        let slots: BTreeSet<usize> = rows.flat_map(|(_, row)| row.marks.keys().copied()).collect();
        slots.into_iter().try_for_each(|at| self.mark(at, matching, entries))
    }

    /// A granted slot has no entries in the file, so its ticks are merged by name alone.
    pub(super) fn marks_on_granted(
        &mut self,
        at: usize,
        issued: &[String],
        filled: &[String],
    ) -> Result<(), Diagnostic> {
        let (key, slot) = (self.game.slots.key(at), &self.game.slots[at]);
        let form = EntryForm::in_slot(self.game, slot);
        let spelt = |names: &[String]| names.iter().map(|name| form.name(&name.as_str().into())).collect::<Vec<_>>();
        let (issued, filled) = (spelt(issued), spelt(filled));
        if issued == filled {
            return Ok(());
        }
        if slot.all_if_none && filled.is_empty() {
            self.report.push(warning!("none-means-all", slot = &slot.label).at(self.character.place_of(key)));
        }
        let listed: Vec<String> = self.file.get(key)?.items().iter().map(|entry| form.name(entry)).collect();
        let mut marked = if slot.all_if_none && listed.is_empty() { issued.clone() } else { listed };
        marked.retain(|name| is_among(&filled, name) || !is_among(&issued, name));
        let added = filled.iter().filter(|name| !is_among(&issued, name) && !is_among(&marked, name));
        self.file.set(key, &Node::list(marked.iter().chain(added).map(|name| name.as_str().into())))
    }

    fn mark(&mut self, at: usize, matching: &RowMatching, entries: &[Node]) -> Result<(), Diagnostic> {
        let RowMatching { merged, before, after, kept, .. } = matching;
        let (key, slot) = (self.game.slots.key(at), &self.game.slots[at]);
        let names = |entries: &[Node]| entries.iter().map(|entry| merged.form.name(entry)).collect::<Vec<_>>();
        let (was_held, held, listed) = (names(kept), names(entries), names(self.file.get(key)?.items()));
        let turned =
            |name: &str, to: bool| tick(after, at, name) == Some(to) && tick(before, at, name).unwrap_or(false) != to;
        let is_any_ticked = after.iter().any(|(_, row)| row.marks.get(&at) == Some(&true));
        if slot.all_if_none && !is_any_ticked && held.iter().any(|name| turned(name, false)) {
            self.report.push(warning!("none-means-all", slot = &slot.label).at(self.character.place_of(key)));
        }
        let is_implied = slot.all_if_none && listed.is_empty();
        let is_new_and_unticked =
            |name: &String| tick(before, at, name).is_none() && tick(after, at, name) == Some(false);
        let mut marked = match is_implied {
            true => was_held.iter().filter(|name| !is_new_and_unticked(name)).cloned().collect(),
            false => listed,
        };
        marked.retain(|name| (is_among(&held, name) || !is_among(&was_held, name)) && !turned(name, false));
        let added: Vec<String> =
            held.iter().filter(|name| turned(name, true) && !is_among(&marked, name)).cloned().collect();
        marked.extend(added);
        if is_implied && (!is_any_ticked || held.iter().all(|name| is_among(&marked, name))) {
            return Ok(());
        }
        self.file.set(key, &Node::list(marked.iter().map(|name| name.as_str().into())))
    }
}

/// Whether the entry of this name is ticked for `slot`, if it has a row.
fn tick(rows: &[(usize, Row)], slot: usize, name: &str) -> Option<bool> {
    rows.iter().filter(|(_, row)| same(&row.name, name)).map(|(_, row)| row.marks.get(&slot) == Some(&true)).max()
}

fn is_among(names: &[String], name: &str) -> bool {
    names.iter().any(|other| same(other, name))
}
