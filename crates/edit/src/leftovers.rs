//! What a row shows that the player did not type. Choosing an entry writes its values in the row; or else, where no
//! script runs, leaves those that were there.

use massicot_engine::diag::warning;

use super::answers::Row;
use super::merge::Merge;
use super::target::Target;

impl Merge<'_, '_> {
    /// The typed part of a row that has a new entry. `replaced` is that row as it was issued.
    pub(crate) fn newly_typed(&mut self, target: &Target, row: &Row, replaced: Option<&Row>) -> Row {
        let Some(listed) = target.form.catalog.entries.get(&row.name).filter(|_| row.table.is_none()) else {
            return row.clone();
        };
        let listing = self.listing;
        // The GM may have renamed it since.
        let names: Vec<&String> = [&listed.name.value].into_iter().chain(&listed.aliases).collect();
        let was_listed =
            |key: &str, text: &str| target.is_of_catalog(key) && names.iter().any(|name| listing.has(name, key, text));
        let is_usual = |key: &str, text: &str| was_listed(key, text) || target.is_unstated(&row.name, key, text);
        let mut row = self.without_leftovers(target, row, replaced, is_usual);
        row.cells.retain(|key, text| !was_listed(key, text));
        row
    }

    /// The typed part of a row to which an entry has moved from its `own`.
    pub(crate) fn retyped(&mut self, target: &Target, row: &Row, replaced: Option<&Row>, own: &Row) -> Row {
        let is_usual = |key: &str, text: &str| own.cells.get(key).is_none_or(|usual| usual == text);
        if row.table.is_some() { row.clone() } else { self.without_leftovers(target, row, replaced, is_usual) }
    }

    /// A value may also be the old one by chance: if most boxes have followed the name, the others were typed.
    fn without_leftovers(
        &mut self,
        target: &Target,
        row: &Row,
        replaced: Option<&Row>,
        is_usual: impl Fn(&str, &str) -> bool,
    ) -> Row {
        let is_unchanged = |key: &str, text: &String| replaced.is_some_and(|was| was.cells.get(key) == Some(text));
        let is_leftover = |key: &str, text: &String| {
            is_unchanged(key, text) && !is_usual(key, text) && (target.is_of_catalog(key) || text.is_empty())
        };
        let followed = row.cells.iter().filter(|(key, text)| !is_unchanged(key, text) && is_usual(key, text)).count();
        let leftovers: Vec<_> = row.cells.iter().filter(|(key, text)| is_leftover(key, text)).collect();
        let mut typed = row.clone();
        if followed > leftovers.len() {
            return typed;
        }
        typed.cells.retain(|key, text| !is_leftover(key, text));
        let seen = leftovers.iter().filter(|(_, text)| !text.is_empty()).filter_map(|(key, _)| target.form.field(key));
        let labels: Vec<&str> = seen.map(|field| field.look.label.as_str()).collect();
        if !labels.is_empty() {
            self.report.push(warning!("row-leftovers", name = &row.name, boxes = labels.join(", ")).at(target.place));
        }
        typed
    }
}
