//! Merges the rows of a filled sheet into a slot of the character's file.

use std::collections::BTreeMap;

use massicot_engine::diag::{Diagnostic, warning};
use massicot_engine::model::Character;
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use super::answers::Row;
use super::gm_passages::{public, with_gm_passages};
use super::merge::{Merge, Versions};
use super::merged_slot::MergedSlot;
use super::row_matching::{Moved, RowMatching};
use super::spelling::{from_box, quoted, shown};
use super::toml_table::{alike, put};

impl Merge<'_, '_> {
    pub(crate) fn slot(&mut self, matching: &RowMatching) -> Result<(), Diagnostic> {
        let RowMatching { merged, before, after, kept, in_file, origins, .. } = matching;
        let mut entries: Vec<Option<Node>> = kept.iter().cloned().map(Some).collect();
        let mut vacated = BTreeMap::new();
        for (old, (number, row)) in before.iter().enumerate().filter(|(old, _)| matching.is_left(*old)) {
            let Some(held) = in_file[old] else { continue };
            if matching.moved_out.contains(&old) || self.may_remove(merged, row, &kept[held]) {
                entries[held] = None;
                vacated.insert(*number, held);
            }
        }
        let (mut added, mut renamings) = (matching.added_to_file(), Vec::new());
        for (new, ((number, row), origin)) in after.iter().zip(origins).enumerate() {
            let twin = added.iter().position(|held| same(&merged.form.name(&kept[*held]), &row.name));
            let replaced = matching.issued.get(number);
            if let Some(old) = *origin {
                let (from, was) = &before[old];
                let row = &if from == number { row.clone() } else { self.retyped(merged, row, replaced, was) };
                let is_changed = row.cells.iter().any(|(key, text)| was.cells.get(key).is_some_and(|old| old != text));
                match in_file[old].or(twin.map(|twin| added[twin])).and_then(|held| entries[held].as_mut()) {
                    Some(entry) => {
                        renamings.extend(self.renaming(merged, entry, &row.name));
                        self.amend(merged, entry, Some(was), row);
                    }
                    None if is_changed || row.name != was.name => {
                        self.report.push(warning!("changed-yet-removed", name = &row.name).at(merged.place));
                    }
                    None => {}
                }
                continue;
            }
            if let Some(entry) = twin.and_then(|twin| entries[added.remove(twin)].as_mut()) {
                let typed = self.newly_typed(merged, row, replaced);
                self.amend(merged, entry, None, &typed);
            } else if let Some(other) = entries.iter().flatten().next().filter(|_| merged.slot.single) {
                let issued = before.first().map(|(_, row)| row.name.clone()).unwrap_or_default();
                let versions = Versions { issued, filled: row.name.clone(), kept: merged.form.name(other) };
                self.report.push(versions.conflict(&merged.slot.label).at(merged.place));
            } else if let Some(entry) = self.arrival(merged, row, replaced, matching.moved_in.get(&new)) {
                match vacated.remove(number) {
                    Some(held) => entries[held] = Some(entry),
                    None => entries.push(Some(entry)),
                }
            }
        }
        let entries: Vec<Node> = entries.into_iter().flatten().collect();
        self.file.set_renaming(merged.at, &entries, &renamings)?;
        self.marks(matching, &entries)
    }

    /// An entry stays, with a warning, if it holds a secret or a change that the player's sheet did not show.
    fn may_remove(&mut self, merged: &MergedSlot, row: &Row, entry: &Node) -> bool {
        let described = |character: &Character| -> Vec<Node> {
            let held = character.held(merged.at).iter().filter(|held| same(&held.entry.name, &row.name));
            let has_secret = |entry: &Node| entry.pairs().iter().any(|(key, node)| merged.form.holds_secret(key, node));
            // A namesake that has a secret was issued without it, and stays in any case.
            held.map(|held| merged.form.describe_held(held)).filter(|entry| !has_secret(entry)).collect()
        };
        let (issued, now) = (described(self.issued), described(self.character));
        let is_as_issued =
            merged.shows(row, entry) && now.iter().all(|now| issued.iter().any(|issued| alike(issued, now)));
        let secret = entry.pairs().iter().find(|(key, node)| merged.form.holds_secret(key, node));
        let objection = match secret {
            _ if self.is_new => return true,
            Some((_, secret)) => {
                warning!("removed-with-secret", name = &row.name, secret = quoted(&shown(secret, &self.game.locale)))
            }
            None if is_as_issued => return true,
            None => warning!("removed-yet-changed", name = &row.name),
        };
        self.report.push(objection.at(merged.place));
        false
    }

    /// The old name and the new, if they differ. A renaming is inferred, so a warning lists the hidden keys that it keeps.
    fn renaming(&mut self, merged: &MergedSlot, entry: &Node, name: &str) -> Option<(String, String)> {
        let old = Some(merged.form.name(entry)).filter(|old| !same(old, name))?;
        let unseen =
            entry.pairs().iter().filter(|(key, node)| merged.is_boxless(key) || merged.form.holds_secret(key, node));
        let keys: Vec<&str> = unseen.map(|(key, _)| key.as_str()).collect();
        if !keys.is_empty() {
            self.report
                .push(warning!("renamed-with", old = &old, name = name, keys = keys.join(", ")).at(merged.place));
        }
        Some((old, name.into()))
    }

    /// The entry that `row` brings to the slot, if the GM has not removed it from the one that it comes from.
    fn arrival(
        &mut self,
        merged: &MergedSlot,
        row: &Row,
        replaced: Option<&Row>,
        moved: Option<&Moved>,
    ) -> Option<Node> {
        let Some(Moved { issued, entry }) = moved else {
            let mut entry = row.table.clone().unwrap_or_else(|| merged.form.table(&row.name.as_str().into()));
            let typed = self.newly_typed(merged, row, replaced);
            self.amend(merged, &mut entry, None, &typed);
            return Some(entry);
        };
        let Some(mut entry) = entry.clone() else {
            self.report.push(warning!("changed-yet-removed", name = &row.name).at(merged.place));
            return None;
        };
        // A moved entry keeps the values that the player did not copy to its new row.
        let mut typed = Row { name: issued.name.clone(), table: None, ..self.retyped(merged, row, replaced, issued) };
        typed.cells.retain(|_, text| !text.is_empty());
        self.amend(merged, &mut entry, Some(&Row { table: None, ..issued.clone() }), &typed);
        Some(entry)
    }

    /// Brings to `entry` what changed in its row.
    fn amend(&mut self, merged: &MergedSlot, entry: &mut Node, issued: Option<&Row>, filled: &Row) {
        let was = entry.clone();
        if issued.is_some_and(|issued| issued.name != filled.name) {
            put(entry, &merged.form.key("name"), Some(filled.name.as_str().into()));
        }
        let label = |label: &str| format!("{} · {label}", filled.name);
        for (key, text) in &filled.cells {
            let Some(field) = merged.form.field(key) else { continue };
            let (known, cell) = (merged.known(&was, key, field), |text| merged.cell(&was, key, field, text));
            let before = issued.and_then(|row| row.cells.get(key)).map_or("", String::as_str);
            let versions =
                Versions { issued: cell(before), filled: cell(text), kept: public(&known, &self.game.locale) };
            let (label, usual) =
                (label(&field.look.label), public(&merged.unstated(&was, key, field), &self.game.locale));
            let is_emptied = text.is_empty() && !before.is_empty() && filled.table.is_none();
            if self.is_to_write(&versions, &label, merged.place) {
                let typed = with_gm_passages(&known, &from_box(self.game, field, text, &known));
                put(entry, &merged.form.key(key), (versions.filled != usual).then_some(typed));
            } else if is_emptied && versions.issued == usual && merged.is_of_catalog(key) {
                self.report
                    .push(warning!("emptied-yet-listed", label = label, value = quoted(&usual)).at(merged.place));
            }
        }
        // A file also says what no box holds, such as effects.
        let [before, now] = [issued, Some(filled)].map(|row| row.and_then(|row| row.table.clone()).unwrap_or_default());
        let removed = before.pairs().iter().filter(|(key, _)| now.get(key).is_none());
        for (key, _) in now.pairs().iter().chain(removed).filter(|(key, _)| merged.is_boxless(key)) {
            let [issued, filled, kept] = [&before, &now, &was]
                .map(|table| table.get(key).map(|node| public(node, &self.game.locale)).unwrap_or_default());
            if self.is_to_write(&Versions { issued, filled, kept }, &label(key), merged.place) {
                put(entry, key, now.get(key).cloned());
            }
        }
        if !alike(&was, entry) {
            merged.form.state_source(entry, merged.form.amended(&was).is_some());
        }
    }
}
