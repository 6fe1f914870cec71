//! What a layout leaves out, which is everything if there is none: numbers first, then short facts, then texts.

use massicot_engine::formula::Value;
use massicot_engine::model::{EntryLayout, EntryWidget, Medium, Type};
use massicot_engine::rules::Subject;
use serde_json::Value as Json;

use super::item::Item;
use super::{Part, Setter};
use crate::view::Viewer;

/// How many of a catalog's first entries decide which facts get a cell on all its cards.
const SAMPLE: usize = 200;
const MOST_CELLS: usize = 6;
/// The most characters of a fact in a cell, and of one that shares a line.
const LONGEST_IN_CELL: usize = 20;
const LONGEST_IN_LINE: usize = 32;
const LONGEST_BRIEF: usize = 11;

/// The short facts that most entries of a catalog give, numbers first.
#[derive(Clone)]
pub(in crate::view) struct UsualFacts {
    keys: Vec<String>,
    /// Three of them fit on a line, labels and all.
    are_brief: bool,
}

impl Setter<'_> {
    /// Facts go before the first text, and texts after the last part.
    pub(super) fn add_rest(&mut self, parts: &mut Vec<Part>, is_automatic: bool) {
        let (mut facts, mut across) = (Vec::new(), 0);
        if is_automatic {
            let usual = self.viewer.usual_facts(self.subject.source);
            let cells: Vec<Item> = usual.keys.iter().flat_map(|key| self.unplaced(key, EntryWidget::Grid)).collect();
            across = match cells.len() {
                3 | 5 | 6 if usual.are_brief => 3,
                _ => 2,
            };
            facts.push(match self.medium {
                Medium::Cards => (EntryWidget::Grid, cells),
                Medium::Pages => (EntryWidget::Line, cells.into_iter().filter(|item| !item.is_empty()).collect()),
            });
        }
        let groups = self.subject.catalog.groups.iter().filter(|(_, group)| group.follows.is_none());
        facts.extend(groups.map(|(key, _)| (EntryWidget::Row, self.unplaced(key, EntryWidget::Row))));

        let (texts, mut others): (Vec<&Json>, Vec<&Json>) = self
            .cells
            .values()
            .copied()
            .filter(|cell| self.says_something(cell))
            .partition(|cell| cell["type"] == "prose");
        others.sort_by_key(|cell| !cell["value"].is_number());
        let states_effects = others.iter().chain(&texts).any(|cell| tags(cell).any(|tag| tag == "effects"));
        let keys = others.iter().filter_map(|cell| cell["key"].as_str());
        let keys = keys.chain((!states_effects).then_some(EntryLayout::EFFECTS)).chain([EntryLayout::REQUIRES]);
        let (short, long): (Vec<Item>, Vec<Item>) = (keys.flat_map(|key| self.unplaced(key, EntryWidget::List)))
            .filter(|item| !item.is_empty())
            .partition(|item| is_automatic && item.text.chars().count() <= LONGEST_IN_LINE);
        match facts.last_mut() {
            Some((EntryWidget::Line, line)) => line.extend(short),
            _ => facts.push((EntryWidget::Line, short)),
        }
        facts.push((EntryWidget::List, long));

        let is_text = |part: &Part| matches!(part.widget, EntryWidget::Text | EntryWidget::Flavor | EntryWidget::Tree);
        let at = parts.iter().position(is_text).unwrap_or(parts.len());
        let has_facts = |(_, items): &(EntryWidget, Vec<Item>)| !items.iter().all(Item::is_empty);
        let part = |(widget, items): (EntryWidget, Vec<Item>)| {
            let mut part = Part::new(widget, &items);
            if widget == EntryWidget::Grid {
                part.view["across"] = across.into();
            }
            part
        };
        parts.splice(at..at, facts.into_iter().filter(has_facts).map(part));
        let keys = texts.iter().filter_map(|cell| cell["key"].as_str());
        let texts: Vec<Item> = keys.flat_map(|key| self.unplaced(key, EntryWidget::Text)).collect();
        parts.extend((!texts.is_empty()).then(|| Part::new(EntryWidget::Text, &texts)));
    }

    fn unplaced(&mut self, key: &str, widget: EntryWidget) -> Vec<Item> {
        let is_placed = |key: &str| self.placed.get(key).is_some();
        let group = self.subject.catalog.groups.get(key);
        if is_placed(key) || group.is_some_and(|group| group.items.values().any(|member| is_placed(member))) {
            return Vec::new();
        }
        self.keyed(key, widget)
    }

    /// An empty default, such as 0, says nothing; nor does a field that lacks the one that it goes `with:`.
    fn says_something(&self, cell: &Json) -> bool {
        let has_text = |cell: &Json| cell["text"] != "" && cell["value"] != false;
        let mut needed = tags(cell).filter_map(|tag| tag.strip_prefix("with:"));
        has_text(cell)
            && cell["hidden"] != true
            && (cell["given"] != false || cell["value"] != 0)
            && needed.all(|key| self.cells.get(key).is_some_and(|other| has_text(other)))
    }
}

fn tags(cell: &Json) -> impl Iterator<Item = &str> {
    cell["tags"].as_array().into_iter().flatten().filter_map(Json::as_str)
}

impl Viewer<'_> {
    fn usual_facts(&self, at: usize) -> UsualFacts {
        self.usual_facts.borrow_mut().entry(at).or_insert_with(|| self.find_usual_facts(at)).clone()
    }

    fn find_usual_facts(&self, at: usize) -> UsualFacts {
        let catalog = &self.game.catalogs[at];
        let all = (0..catalog.entries.len()).map(|entry| self.rules.listed(at, entry));
        let sample: Vec<Subject> = all.filter(|subject| !subject.entry.is_gm_only).take(SAMPLE).collect();
        // The length of a fact that is usual.
        let length_of = |text_of: &dyn Fn(&Subject) -> Option<String>| {
            let lengths: Vec<usize> = sample.iter().filter_map(text_of).map(|text| text.chars().count()).collect();
            let long = lengths.iter().filter(|length| **length > LONGEST_IN_CELL).count();
            let is_usual = 2 * lengths.len() >= sample.len() && 10 * long <= lengths.len();
            lengths.into_iter().max().filter(|_| is_usual)
        };
        let mut found: Vec<(bool, &str, usize)> = Vec::new();
        for (key, field) in catalog.fields.iter().filter(|(key, _)| catalog.group_of(key).is_none()) {
            let text_of = |subject: &Subject| {
                let value = self.rules.field_of(subject, key, field);
                let is_empty = value.is_empty() || (subject.given(key).is_none() && value.to_json(self.locale) == 0);
                (!is_empty).then(|| self.game.show_field(field, &value))
            };
            let is_fact = !matches!(field.kind, Some(Type::Prose | Type::Boolean)) && !field.look.is_secret();
            if is_fact && field.look.printed_with().next().is_none() {
                let is_text = !matches!(field.kind, Some(Type::Integer | Type::Number | Type::Dice));
                found.extend(length_of(&text_of).map(|length| (is_text, key, length.max(field.look.short().len()))));
            }
        }
        let is_member = |key: &str| catalog.group_of(key).is_some();
        for (key, derived) in catalog.derived.iter().filter(|(key, derived)| !derived.hidden && !is_member(key)) {
            let text_of = |subject: &Subject| {
                let value = self.rules.derived_of(subject, key, derived).ok()?;
                let is_fact = !value.is_empty() && !matches!(value, Value::Bool(_));
                (is_fact && self.rules.is_printed(subject, derived)).then(|| self.game.show(&derived.look, &value))
            };
            if !derived.look.is_secret() {
                found.extend(length_of(&text_of).map(|length| (false, key, length.max(derived.look.short().len()))));
            }
        }
        found.sort_by_key(|(is_text, ..)| *is_text);
        found.truncate(MOST_CELLS);
        UsualFacts {
            are_brief: found.iter().all(|(.., length)| *length <= LONGEST_BRIEF),
            keys: found.into_iter().map(|(_, key, _)| key.into()).collect(),
        }
    }
}
