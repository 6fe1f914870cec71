//! Tells what the player typed in a row from what merely shows there. Choosing an entry copies its values into the row.
//! In a reader that runs no script, the boxes go stale instead: they keep the previous entry's values.

use massicot_engine::diag::warning;

use super::answers::Row;
use super::merge::Merge;
use super::merged_slot::MergedSlot;

impl Merge<'_, '_> {
    /// The typed part of a row that has a new entry. `replaced` is that row as it was issued.
    pub(crate) fn newly_typed(&mut self, merged: &MergedSlot, row: &Row, replaced: Option<&Row>) -> Row {
        let Some(listed) = merged.form.catalog.entries.get(&row.name).filter(|_| row.table.is_none()) else {
            return row.clone();
        };
        let listing = self.listing;
        // The GM may have renamed it since.
        let names: Vec<&String> =
            [&listed.name.value].into_iter().chain(&listed.aliases).chain(&listed.former_names).collect();
        let was_listed =
            |key: &str, text: &str| merged.is_of_catalog(key) && names.iter().any(|name| listing.has(name, key, text));
        let is_usual = |key: &str, text: &str| was_listed(key, text) || merged.is_unstated(&row.name, key, text);
        let mut row = self.without_stale_boxes(merged, row, replaced, is_usual);
        row.cells.retain(|key, text| !was_listed(key, text));
        row
    }

    /// The typed part of a row that an entry was moved to. `own` is the row that the entry had.
    pub(crate) fn retyped(&mut self, merged: &MergedSlot, row: &Row, replaced: Option<&Row>, own: &Row) -> Row {
        let is_usual = |key: &str, text: &str| own.cells.get(key).is_none_or(|usual| usual == text);
        if row.table.is_some() { row.clone() } else { self.without_stale_boxes(merged, row, replaced, is_usual) }
    }

    /// Drops the boxes that still show the previous entry. If most boxes did change, a script ran, and none is stale.
    fn without_stale_boxes(
        &mut self,
        merged: &MergedSlot,
        row: &Row,
        replaced: Option<&Row>,
        is_usual: impl Fn(&str, &str) -> bool,
    ) -> Row {
        let is_unchanged = |key: &str, text: &String| replaced.is_some_and(|was| was.cells.get(key) == Some(text));
        let is_stale = |key: &str, text: &String| {
            is_unchanged(key, text) && !is_usual(key, text) && (merged.is_of_catalog(key) || text.is_empty())
        };
        let followed = row.cells.iter().filter(|(key, text)| !is_unchanged(key, text) && is_usual(key, text)).count();
        let stale: Vec<_> = row.cells.iter().filter(|(key, text)| is_stale(key, text)).collect();
        let mut typed = row.clone();
        if followed > stale.len() {
            return typed;
        }
        typed.cells.retain(|key, text| !is_stale(key, text));
        let seen = stale.iter().filter(|(_, text)| !text.is_empty()).filter_map(|(key, _)| merged.form.field(key));
        let labels: Vec<&str> = seen.map(|field| field.look.label.as_str()).collect();
        if !labels.is_empty() {
            self.report.push(warning!("row-leftovers", name = &row.name, boxes = labels.join(", ")).at(merged.place));
        }
        typed
    }
}
