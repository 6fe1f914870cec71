//! The rows of a filled sheet into a slot.

use std::collections::BTreeMap;

use massicot_engine::diag::{Diagnostic, warning};
use massicot_engine::model::Character;
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use super::answers::Row;
use super::lineup::{Lineup, Moved};
use super::merge::{Merge, Versions};
use super::passages::{public, with_gm_passages};
use super::spelling::{from_box, quoted, shown};
use super::table::{alike, put};
use super::target::Target;

impl Merge<'_, '_> {
    pub(crate) fn slot(&mut self, lineup: &Lineup) -> Result<(), Diagnostic> {
        let Lineup { target, before, after, kept, in_file, origins, .. } = lineup;
        let mut entries: Vec<Option<Node>> = kept.iter().cloned().map(Some).collect();
        let mut vacated = BTreeMap::new();
        for (old, (number, row)) in before.iter().enumerate().filter(|(old, _)| lineup.is_left(*old)) {
            let Some(held) = in_file[old] else { continue };
            if lineup.moved_out.contains(&old) || self.may_remove(target, row, &kept[held]) {
                entries[held] = None;
                vacated.insert(*number, held);
            }
        }
        let (mut added, mut renamings) = (lineup.added_to_file(), Vec::new());
        for (new, ((number, row), origin)) in after.iter().zip(origins).enumerate() {
            let twin = added.iter().position(|held| same(&target.form.name(&kept[*held]), &row.name));
            let replaced = lineup.issued.get(number);
            if let Some(old) = *origin {
                let (from, was) = &before[old];
                let row = &if from == number { row.clone() } else { self.retyped(target, row, replaced, was) };
                let is_changed = row.cells.iter().any(|(key, text)| was.cells.get(key).is_some_and(|old| old != text));
                match in_file[old].or(twin.map(|twin| added[twin])).and_then(|held| entries[held].as_mut()) {
                    Some(entry) => {
                        renamings.extend(self.renaming(target, entry, &row.name));
                        self.amend(target, entry, Some(was), row);
                    }
                    None if is_changed || row.name != was.name => {
                        self.report.push(warning!("changed-yet-removed", name = &row.name).at(target.place));
                    }
                    None => {}
                }
                continue;
            }
            if let Some(entry) = twin.and_then(|twin| entries[added.remove(twin)].as_mut()) {
                let typed = self.newly_typed(target, row, replaced);
                self.amend(target, entry, None, &typed);
            } else if let Some(other) = entries.iter().flatten().next().filter(|_| target.slot.single) {
                let issued = before.first().map(|(_, row)| row.name.clone()).unwrap_or_default();
                let versions = Versions { issued, filled: row.name.clone(), kept: target.form.name(other) };
                self.report.push(versions.conflict(&target.slot.label).at(target.place));
            } else if let Some(entry) = self.arrival(target, row, replaced, lineup.moved_in.get(&new)) {
                match vacated.remove(number) {
                    Some(held) => entries[held] = Some(entry),
                    None => entries.push(Some(entry)),
                }
            }
        }
        let entries: Vec<Node> = entries.into_iter().flatten().collect();
        self.file.set_renaming(target.at, &entries, &renamings)?;
        self.marks(lineup, &entries)
    }

    /// Whether the player knew all that `entry` says when she removed it. If not, says why it stays.
    fn may_remove(&mut self, target: &Target, row: &Row, entry: &Node) -> bool {
        let described = |character: &Character| -> Vec<Node> {
            let held = character.held(target.at).iter().filter(|held| same(&held.entry.name, &row.name));
            held.map(|held| target.form.without_secrets(&target.form.describe_held(held))).collect()
        };
        let (issued, now) = (described(self.issued), described(self.character));
        let is_as_issued =
            target.shows(row, entry) && now.iter().all(|now| issued.iter().any(|issued| alike(issued, now)));
        let secret = entry.pairs().iter().find(|(key, node)| target.form.holds_secret(key, node));
        let objection = match secret {
            _ if self.is_new => return true,
            Some((_, secret)) => warning!("removed-with-secret", name = &row.name, secret = quoted(&shown(secret))),
            None if is_as_issued => return true,
            None => warning!("removed-yet-changed", name = &row.name),
        };
        self.report.push(objection.at(target.place));
        false
    }

    /// The old name and the new, if they differ. It is a guess, so what follows the entry unseen is reported.
    fn renaming(&mut self, target: &Target, entry: &Node, name: &str) -> Option<(String, String)> {
        let old = Some(target.form.name(entry)).filter(|old| !same(old, name))?;
        let unseen =
            entry.pairs().iter().filter(|(key, node)| target.is_boxless(key) || target.form.holds_secret(key, node));
        let keys: Vec<&str> = unseen.map(|(key, _)| key.as_str()).collect();
        if !keys.is_empty() {
            self.report
                .push(warning!("renamed-with", old = &old, name = name, keys = keys.join(", ")).at(target.place));
        }
        Some((old, name.into()))
    }

    /// The entry that `row` brings to the slot, if the GM has not removed it from the one that it comes from.
    fn arrival(&mut self, target: &Target, row: &Row, replaced: Option<&Row>, moved: Option<&Moved>) -> Option<Node> {
        let Some(Moved { issued, entry }) = moved else {
            let mut entry = row.table.clone().unwrap_or_else(|| target.form.table(&row.name.as_str().into()));
            let typed = self.newly_typed(target, row, replaced);
            self.amend(target, &mut entry, None, &typed);
            return Some(entry);
        };
        let Some(mut entry) = entry.clone() else {
            self.report.push(warning!("changed-yet-removed", name = &row.name).at(target.place));
            return None;
        };
        // It keeps what the player did not write again.
        let mut typed = Row { name: issued.name.clone(), table: None, ..self.retyped(target, row, replaced, issued) };
        typed.cells.retain(|_, text| !text.is_empty());
        self.amend(target, &mut entry, Some(&Row { table: None, ..issued.clone() }), &typed);
        Some(entry)
    }

    /// Brings to `entry` what changed in its row.
    fn amend(&mut self, target: &Target, entry: &mut Node, issued: Option<&Row>, filled: &Row) {
        let was = entry.clone();
        if issued.is_some_and(|issued| issued.name != filled.name) {
            put(entry, &target.form.key("name"), Some(filled.name.as_str().into()));
        }
        let label = |label: &str| format!("{} · {label}", filled.name);
        for (key, text) in &filled.cells {
            let Some(field) = target.form.field(key) else { continue };
            let (known, cell) = (target.known(&was, key, field), |text| target.cell(&was, key, field, text));
            let before = issued.and_then(|row| row.cells.get(key)).map_or("", String::as_str);
            let versions = Versions { issued: cell(before), filled: cell(text), kept: public(&known) };
            let (label, usual) = (label(&field.look.label), public(&target.unstated(&was, key, field)));
            let is_emptied = text.is_empty() && !before.is_empty() && filled.table.is_none();
            if self.is_to_write(&versions, &label, target.place) {
                let typed = with_gm_passages(&known, &from_box(self.game, field, text, &known));
                put(entry, &target.form.key(key), (versions.filled != usual).then_some(typed));
            } else if is_emptied && versions.issued == usual && target.is_of_catalog(key) {
                self.report
                    .push(warning!("emptied-yet-listed", label = label, value = quoted(&usual)).at(target.place));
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
}
