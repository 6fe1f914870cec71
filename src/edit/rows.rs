//! The rows of a filled sheet into a slot.

use std::collections::BTreeMap;

use super::answers::Row;
use super::lineup::Lineup;
use super::merge::{Merge, Versions};
use super::passages::{public, with_gm_passages};
use super::spelling::{from_box, quoted, shown};
use super::table::{alike, put};
use super::target::Target;
use crate::diag::{Diagnostic, warning};
use crate::model::Character;
use crate::text::same;
use crate::tree::Node;

impl Merge<'_, '_> {
    pub(super) fn slot(&mut self, lineup: &Lineup) -> Result<(), Diagnostic> {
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
            if let Some(old) = *origin {
                let was = &before[old].1;
                match in_file[old].or(twin.map(|twin| added[twin])).and_then(|held| entries[held].as_mut()) {
                    Some(entry) => {
                        renamings.extend(self.renaming(target, entry, &row.name));
                        self.amend(target, entry, Some(was), row);
                    }
                    None if row.cells != was.cells || row.name != was.name => {
                        self.report.push(warning!("changed-yet-removed", name = &row.name).at(target.place));
                    }
                    None => {}
                }
                continue;
            }
            let replaced = before.iter().find(|(old, _)| old == number).map(|(_, was)| was);
            let row = self.as_typed(target, row, replaced);
            if let Some(entry) = twin.and_then(|twin| entries[added.remove(twin)].as_mut()) {
                self.amend(target, entry, None, &row);
            } else if let Some(other) = entries.iter().flatten().next().filter(|_| target.slot.single) {
                let issued = before.first().map(|(_, row)| row.name.clone()).unwrap_or_default();
                let versions = Versions { issued, filled: row.name, kept: target.form.name(other) };
                self.report.push(versions.conflict(&target.slot.label).at(target.place));
            } else {
                let entry = self.arrival(target, row, lineup.moved_in.get(&new));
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

    /// A new row, less what the player did not type: what choosing its entry wrote, or else, where no script runs,
    /// what the entry that it `replaced` left.
    fn as_typed(&self, target: &Target, row: &Row, replaced: Option<&Row>) -> Row {
        let mut row = row.clone();
        if row.table.is_none() && target.is_listed(&row.name) {
            let is_leftover = |key: &str, text: &String| replaced.is_some_and(|was| was.cells.get(key) == Some(text));
            row.cells.retain(|key, text| {
                !target.is_of_catalog(key) || !(is_leftover(key, text) || self.listing.has(&row.name, key, text))
            });
        }
        row
    }

    /// The entry of a new row. One that comes from another slot keeps what the player did not write again.
    fn arrival(&mut self, target: &Target, mut row: Row, moved: Option<&(Row, Node)>) -> Node {
        let Some((issued, entry)) = moved else {
            let mut entry = row.table.clone().unwrap_or_else(|| target.form.table(&row.name.as_str().into()));
            self.amend(target, &mut entry, None, &row);
            return entry;
        };
        let (mut entry, mut issued) = (entry.clone(), issued.clone());
        row.cells.retain(|_, text| !text.is_empty());
        (row.name, row.table, issued.table) = (issued.name.clone(), None, None);
        self.amend(target, &mut entry, Some(&issued), &row);
        entry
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
