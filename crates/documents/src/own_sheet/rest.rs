//! What the author's pages have no box for: values that she left out, and rows or boxes beyond hers.

use std::collections::HashSet;

use massicot_engine::model::{FieldName, Role, RowPart, Slot};
use serde_json::{Value as Json, json};

use super::cells::{Cells, TICK};

/// The empty rows of a list that has none on the pages, where a player may write.
const SPARE_ROWS: usize = 2;

struct Rest<'a> {
    cells: &'a Cells<'a>,
    placed: &'a HashSet<&'a str>,
    hidden: &'a [String],
}

/// Sections, each with its `title` and its `lines`. A line lists items: a `label` and a `cell`, with the indexes of
/// its `ticks` if it is drawn as boxes.
pub(super) fn sections(cells: &Cells, placed: &HashSet<&str>, hidden: &[String]) -> Vec<Json> {
    let (rest, game) = (Rest { cells, placed, hidden }, cells.form.game);
    let (mut loose, mut sections) = (Vec::from_iter(rest.missing(&FieldName::Name)), Vec::new());
    for (key, input) in game.inputs.iter().filter(|(key, _)| cells.character["inputs"].get(key).is_some()) {
        let items = input.leaves(key).into_iter().flat_map(|(path, _)| rest.of_input(path));
        if input.is_group() {
            sections.push((input.look.label.as_str(), vec![items.collect()]));
        } else {
            loose.extend(items);
        }
    }
    sections.insert(0, (game.locale.word("sheet-other-fields"), vec![loose]));
    let slots = game.slots.values().enumerate().filter(|(_, slot)| slot.marks.is_none());
    sections.extend(slots.map(|(at, slot)| (slot.label.as_str(), rest.rows(at, slot))));
    let section = |(title, mut lines): (&str, Vec<Vec<Json>>)| {
        lines.retain(|line| !line.is_empty());
        (!lines.is_empty()).then(|| json!({ "title": game.locale.punctuate(title), "lines": lines }))
    };
    sections.into_iter().filter_map(section).collect()
}

impl Rest<'_> {
    fn name(&self, meaning: &FieldName) -> String {
        meaning.name(self.cells.form.game, None)
    }

    fn is_placed(&self, meaning: &FieldName) -> bool {
        self.placed.contains(self.name(meaning).as_str())
    }

    fn is_hidden(&self, meaning: &FieldName) -> bool {
        self.hidden.contains(&meaning.name(self.cells.form.game, Some("#")))
    }

    /// A score, and its total if a form's box for the score hides what effects make of it.
    fn of_input(&self, path: String) -> Vec<Json> {
        let (input, total) = (FieldName::Input(path.clone()), FieldName::Total(path));
        let text = |meaning| self.cells.get(&self.name(meaning), false).map(|mut cell| cell["text"].take());
        let is_final = text(&input) == text(&total);
        // On a flat sheet, a score is its total.
        let written = self.missing(&input).filter(|_| !self.cells.is_settled || !self.is_placed(&total));
        let mut total = self.missing(&total).filter(|_| !is_final && !self.is_hidden(&input));
        total.iter_mut().for_each(|item| item["label"] = item["cell"]["title"].clone());
        written.into_iter().chain(total).collect()
    }

    /// Its item, unless it has a box or is hidden. A track that has too few boxes goes on, hidden or not.
    fn missing(&self, meaning: &FieldName) -> Option<Json> {
        let is_begun = self.placed.contains(format!("{}.0", self.name(meaning)).as_str());
        self.item(meaning).filter(|_| !self.is_placed(meaning) && (is_begun || !self.is_hidden(meaning)))
    }

    /// Nothing if it would say nothing, and no one is to write in it.
    fn item(&self, meaning: &FieldName) -> Option<Json> {
        let (cells, game, name) = (self.cells, self.cells.form.game, self.name(meaning));
        let cell = cells.get(&name, false)?;
        let label = match meaning {
            FieldName::Row { part: RowPart::Mark(marks), .. } => {
                game.locale.punctuate(game.slots[*marks].label_of_one()).into()
            }
            // The section's title says it.
            FieldName::Row { part: RowPart::Name, .. } => "".into(),
            _ => cell["label"].clone(),
        };
        let is_track = meaning.field(game).is_some_and(|field| field.role == Role::Track);
        if is_track && cell["type"] != TICK {
            let is_begun = self.placed.contains(format!("{name}.0").as_str());
            let all = 0..cells.boxes_of(&name, !is_begun && !cells.is_settled);
            let ticks: Vec<usize> = all.filter(|at| !self.placed.contains(format!("{name}.{at}").as_str())).collect();
            return (!ticks.is_empty()).then(|| json!({ "name": name, "label": label, "cell": cell, "ticks": ticks }));
        }
        if cell["type"] == TICK {
            let is_useful = !cells.is_settled || cell["value"] == true;
            return is_useful.then(|| json!({ "name": name, "label": label, "cell": cell, "ticks": [null] }));
        }
        (!cells.is_settled || cell["text"] != "").then(|| json!({ "name": name, "label": label, "cell": cell }))
    }

    /// Each row that lacks a box, under its name.
    fn rows(&self, at: usize, slot: &Slot) -> Vec<Vec<Json>> {
        let game = self.cells.form.game;
        let Some(held) = self.cells.character["slots"][game.slots.key(at)]["entries"].as_array().map(Vec::len) else {
            return Vec::new();
        };
        let on = |row: usize, part: &RowPart| FieldName::Row { slot: at, row, part: part.clone() };
        let placed = self.placed.iter().filter_map(|name| match FieldName::parse(game, name)? {
            FieldName::Row { slot, row, part } if slot == at => Some((row, part)),
            _ => None,
        });
        let (rows, parts): (Vec<usize>, HashSet<RowPart>) = placed.unzip();
        let is_hidden = self.is_hidden(&on(0, &RowPart::Name));
        let count = match rows.iter().max() {
            None if is_hidden => 0,
            _ if slot.single => 1,
            _ if self.cells.is_settled => held,
            Some(last) => held.max(last + 1),
            None => held + SPARE_ROWS,
        };
        let is_drawn = |part: &RowPart| match part {
            RowPart::Field(key) => {
                parts.contains(part) || parts.contains(&RowPart::TrackBox { key: key.clone(), index: 0 })
            }
            _ => parts.contains(part),
        };
        let is_wanted = |(part, is_needed): &(RowPart, bool)| {
            is_drawn(part) || (*is_needed && !is_hidden && !self.is_hidden(&on(0, part)))
        };
        let columns: Vec<RowPart> =
            self.columns(at, slot, parts.is_empty()).into_iter().filter(is_wanted).map(|(part, _)| part).collect();
        let line = |row: usize| {
            let (name, boxes) = (on(row, &RowPart::Name), columns.iter().map(|part| on(row, part)));
            let missing: Vec<Json> =
                boxes.filter(|one| !self.is_placed(one)).filter_map(|one| self.item(&one)).collect();
            if row >= held && self.cells.is_settled || missing.is_empty() && self.is_placed(&name) {
                return Vec::new();
            }
            self.item(&name).into_iter().chain(missing).collect()
        };
        (0..count).map(line).collect()
    }

    /// The boxes that a row may have, each with whether a sheet needs it: what the character says of her entry, and for a
    /// list that `is_new` to the pages, its results.
    fn columns(&self, at: usize, slot: &Slot, is_new: bool) -> Vec<(RowPart, bool)> {
        let game = self.cells.form.game;
        let catalog = &game.catalogs[slot.source];
        let own = slot.fields.keys().map(|key| (RowPart::Field(key.into()), true));
        let listed =
            catalog.fields.iter().map(|(key, field)| (RowPart::Field(key.into()), is_new && field.is_required()));
        let derived =
            catalog.derived.iter().filter(|(key, _)| slot.derived.get(key).is_none()).chain(slot.derived.iter());
        let derived = derived.map(|(key, derived)| (RowPart::Derived(key.into()), is_new && !derived.hidden));
        let marks = game.slots.values().enumerate().filter(|(_, other)| game.marked_by(other) == Some(at));
        let marks = marks.map(|(marks, _)| (RowPart::Mark(marks), true));
        own.chain(marks).chain(derived).chain(listed).chain([(RowPart::Place, false)]).collect()
    }
}
