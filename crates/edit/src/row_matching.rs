//! Which row of a filled sheet continues which entry. Entries are followed by their names, since a player may move them.

use std::collections::BTreeMap;

use massicot_engine::model::Type;
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use super::answers::{Answers, Row, Rows};
use super::merged_slot::MergedSlot;
use super::toml_list::pair_by;

/// One slot on the sheet as it was issued, on the sheet now, and in the file.
pub(crate) struct RowMatching<'a> {
    pub merged: MergedSlot<'a>,
    /// Every row as it was issued. `before` and `after` have only the rows that hold an entry.
    pub issued: Rows,
    pub before: Vec<(usize, Row)>,
    pub after: Vec<(usize, Row)>,
    pub kept: Vec<Node>,
    /// For each of `before`, its place in `kept`.
    pub in_file: Vec<Option<usize>>,
    /// For each of `after`, its place in `before`.
    pub origins: Vec<Option<usize>>,
    /// Those of `before` that are now in another slot.
    pub moved_out: Vec<usize>,
    /// Those of `after` that come from another slot.
    pub moved_in: BTreeMap<usize, Moved>,
}

pub(crate) struct Moved {
    /// The row that it had.
    pub issued: Row,
    /// Nothing if the file no longer has it.
    pub entry: Option<Node>,
}

impl<'a> RowMatching<'a> {
    pub fn new(merged: MergedSlot<'a>, issued: &Answers, filled: &Answers, kept: &[Node]) -> Self {
        let none = Rows::new();
        let [issued, filled] = [issued, filled].map(|answers| answers.slots.get(&merged.at).unwrap_or(&none));
        let before = named(&merged, issued);
        let mut after = named(&merged, filled);
        after.extend(nameless(&merged, issued, filled));
        let origins = origins(&before, &after);
        let continued = |old: usize| Some(&after[origins.iter().position(|origin| *origin == Some(old))?].1);
        let in_file = places_in_file(&merged, kept, &before, continued);
        let (moved_out, moved_in) = Default::default();
        Self { merged, issued: issued.clone(), before, after, kept: kept.into(), in_file, origins, moved_out, moved_in }
    }

    /// Whether no row of the slot continues this one of `before`.
    pub fn is_left(&self, old: usize) -> bool {
        !self.origins.contains(&Some(old))
    }

    /// Those of `kept` that the sheet was not issued with.
    pub fn added_to_file(&self) -> Vec<usize> {
        (0..self.kept.len()).filter(|held| !self.in_file.contains(&Some(*held))).collect()
    }

    /// The rows that may hold an entry from another slot.
    fn arrivals(&self) -> Vec<usize> {
        let added = self.added_to_file();
        let is_in_file = |name: &str| added.iter().any(|held| same(&self.merged.form.name(&self.kept[*held]), name));
        let is_new = |new: &usize| self.origins[*new].is_none() && !is_in_file(&self.after[*new].1.name);
        (0..self.after.len()).filter(|_| !self.merged.slot.single).filter(is_new).collect()
    }

    /// Marks the entry of this name as moved to the slot `to`, if the player took it off this one and its secrets fit there.
    fn release(&mut self, name: &str, to: &MergedSlot) -> Option<Moved> {
        let is_free = |old: &usize| self.is_left(*old) && !self.moved_out.contains(old);
        let old = (0..self.before.len()).filter(is_free).find(|old| same(&self.before[*old].1.name, name))?;
        let pairs = self.in_file[old].map_or(&[][..], |held| self.kept[held].pairs());
        let (fitting, others): (Vec<_>, Vec<_>) = pairs.iter().partition(|(key, _)| to.form.meaning(key).is_some());
        if others.iter().any(|(key, node)| self.merged.form.holds_secret(key, node)) {
            return None;
        }
        let entry = Node::table_of(fitting.into_iter().map(|(key, node)| (key.value.clone(), node.clone())));
        self.moved_out.push(old);
        Some(Moved { issued: self.before[old].1.clone(), entry: self.in_file[old].map(|_| entry) })
    }

    fn follow_renamings(&mut self) {
        for (new, (number, row)) in self.after.iter().enumerate().filter(|(new, _)| !self.moved_in.contains_key(new)) {
            let old = self.before.iter().position(|(old, was)| old == number && is_renaming(&self.merged, was, row));
            self.origins[new] =
                self.origins[new].or(old.filter(|old| self.is_left(*old) && !self.moved_out.contains(old)));
        }
    }
}

/// Follows the entries that went to another slot of their catalog, and then those that were renamed.
pub(crate) fn follow(matchings: &mut [RowMatching]) {
    for to in 0..matchings.len() {
        let merged = matchings[to].merged;
        for new in matchings[to].arrivals() {
            let name = matchings[to].after[new].1.name.clone();
            let has_same_catalog =
                |from: &&mut RowMatching| from.merged.at != merged.at && from.merged.slot.source == merged.slot.source;
            let moved = matchings.iter_mut().filter(has_same_catalog).find_map(|from| from.release(&name, &merged));
            matchings[to].moved_in.extend(moved.map(|moved| (new, moved)));
        }
    }
    matchings.iter_mut().for_each(RowMatching::follow_renamings);
}

/// Two entries may have one name: their boxes tell them apart, and then their rows.
fn origins(before: &[(usize, Row)], after: &[(usize, Row)]) -> Vec<Option<usize>> {
    let is_named = |old: usize, new: usize| same(&before[old].1.name, &after[new].1.name);
    let is_in_place = |old: usize, new: usize| is_named(old, new) && before[old].0 == after[new].0;
    let is_copied = |old: usize, new: usize| is_named(old, new) && before[old].1.cells == after[new].1.cells;
    let is_untouched = |old: usize, new: usize| is_in_place(old, new) && is_copied(old, new);
    pair_by(before.len(), after.len(), &[&is_untouched, &is_copied, &is_in_place, &is_named])
}

/// The place in the file of each issued row. If the sheet was already imported, the file matches the filled rows instead.
fn places_in_file<'r>(
    merged: &MergedSlot,
    kept: &[Node],
    before: &[(usize, Row)],
    continued: impl Fn(usize) -> Option<&'r Row>,
) -> Vec<Option<usize>> {
    let names: Vec<String> = kept.iter().map(|entry| merged.form.name(entry)).collect();
    let is_held = |held: usize, old: usize| same(&names[held], &before[old].1.name);
    let is_intact = |held: usize, old: usize| {
        let shows = |row: &Row| merged.shows(row, &kept[held]);
        is_held(held, old) && (shows(&before[old].1) || continued(old).is_some_and(shows))
    };
    let has_lost_one = |name: &str| {
        names.iter().filter(|other| same(other, name)).count()
            < before.iter().filter(|(_, row)| same(&row.name, name)).count()
    };
    let is_survivor =
        |held: usize, old: usize| is_intact(held, old) && continued(old).is_some() && has_lost_one(&names[held]);
    pair_by(kept.len(), before.len(), &[&is_survivor, &is_intact, &is_held])
}

/// The rows that have a name, in the catalog's spelling.
fn named(merged: &MergedSlot, rows: &Rows) -> Vec<(usize, Row)> {
    let respelt = |(number, row): (&usize, &Row)| {
        (*number, Row { name: merged.form.name(&row.name.as_str().into()), ..row.clone() })
    };
    rows.iter().filter(|(_, row)| !row.name.is_empty()).map(respelt).collect()
}

/// A row with no name is imported if something was typed in it, and loading then asks for the name.
fn nameless(merged: &MergedSlot, issued: &Rows, filled: &Rows) -> Vec<(usize, Row)> {
    let is_typed = |number: &usize, key: &String, text: &String| {
        issued.get(number).and_then(|row| row.cells.get(key)) != Some(text) && !merged.is_unstated("", key, text)
    };
    let rows = filled
        .iter()
        .filter(|(number, row)| row.name.is_empty() && row.cells.iter().any(|(key, text)| is_typed(number, key, text)));
    rows.map(|(number, row)| (*number, row.clone())).collect()
}

/// Whether a row holds the same entry of the character's own under another name: none of its texts was rewritten,
/// and not all of its values. `heldOnRow` in the form's reading.js has the same rule.
fn is_renaming(merged: &MergedSlot, was: &Row, now: &Row) -> bool {
    let kind = |key: &str| merged.form.field(key).and_then(|field| field.kind).unwrap_or(Type::Text);
    let written = was.cells.iter().filter(|(key, text)| !text.is_empty() && kind(key) != Type::Boolean);
    let (kept, changed): (Vec<_>, Vec<_>) = written.partition(|(key, text)| now.cells.get(*key) == Some(*text));
    let is_rewritten = changed.iter().any(|(key, _)| matches!(kind(key), Type::Text | Type::Prose));
    let is_own = |row: &Row| !row.name.is_empty() && !merged.is_listed(&row.name);
    is_own(was) && is_own(now) && !is_rewritten && (changed.is_empty() || !kept.is_empty())
}
