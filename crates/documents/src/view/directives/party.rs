//! The party at a glance.

use massicot_engine::diag::{Diagnostic, Spanned};
use massicot_engine::formula::Value;
use massicot_engine::load::known;
use massicot_engine::model::{Character, Field, Kinds, Presentation};
use massicot_engine::rules::Engine;
use massicot_engine::text::Keyed;
use serde_json::Value as Json;

use super::Arguments;
use crate::view::Viewer;

/// How many derived values the table lists when the directive names none.
const USUAL_COLUMNS: usize = 4;
/// How many empty rows the table has, to fill in by hand, when there is no character.
const BLANK_ROWS: usize = 4;

#[derive(Clone)]
enum Column<'a> {
    Derived(usize),
    Input(String, &'a Field),
    Slot(usize),
    Budget(usize),
}

impl<'a> Viewer<'a> {
    pub(super) fn asked_party(&self, arguments: Arguments) -> Result<Json, Diagnostic> {
        self.party_table(&arguments.names())
    }

    /// A row for each character, with these derived values, scores, fields, slots or budgets.
    pub fn party_table(&self, names: &[Spanned<String>]) -> Result<Json, Diagnostic> {
        let all = self.party_columns();
        let listed = names.iter().filter(|name| !self.game.withholds(name));
        let mut columns =
            listed.map(|name| Ok(all[known(&all, name)?].clone())).collect::<Result<Vec<_>, Diagnostic>>()?;
        if names.is_empty() {
            columns.extend(self.printed_values().into_iter().take(USUAL_COLUMNS).map(Column::Derived));
        }
        let headings = columns.iter().map(|column| self.party_heading(column));
        let mut grid = self
            .grid(self.locale.word("pack-party"), [self.locale.word("table-character")].into_iter().chain(headings));
        let is_listed = |character: &&Character| {
            columns.is_empty() || columns.iter().any(|column| self.game.is_of(character, self.kinds_with(column)))
        };
        for character in self.party.iter().copied().filter(is_listed) {
            let engine = Engine::new(self.game, Some(character));
            let cells = columns.iter().map(|column| self.party_cell(&engine, column));
            let cells: Vec<String> =
                [Ok(character.name.value.clone())].into_iter().chain(cells).collect::<Result<_, _>>()?;
            self.origin(&character.name, "party", &cells.concat(), &character.span);
            grid.row(cells.iter().map(|text| self.words(text)));
        }
        for stem in &self.invalid_characters {
            let name = self.locale.fill("table-faulty-character", &[("name", stem)]);
            grid.row([self.words(name)].into_iter().chain(vec![self.words(""); columns.len()]));
        }
        if self.party.is_empty() {
            (0..BLANK_ROWS).for_each(|_| _ = grid.row(vec![self.words(""); columns.len() + 1]));
        }
        Ok(grid.node())
    }

    fn party_columns(&self) -> Keyed<Column<'a>> {
        let game = self.game;
        let budgets = game.budgets.keys().enumerate().map(|(at, key)| (format!("budgets.{key}"), Column::Budget(at)));
        let slots = game.slots.keys().enumerate().map(|(at, key)| (key.to_owned(), Column::Slot(at)));
        let derived = game.derived.keys().enumerate().map(|(at, key)| (key.to_owned(), Column::Derived(at)));
        let inputs = game.leaves().map(|(path, field)| (path.clone(), Column::Input(path, field)));
        derived.chain(inputs).chain(slots).chain(budgets).collect()
    }

    fn kinds_with(&self, column: &Column<'a>) -> &'a Kinds {
        match column {
            Column::Derived(at) => &self.game.derived[*at].kinds,
            Column::Input(_, field) => &field.kinds,
            Column::Slot(at) => &self.game.slots[*at].kinds,
            Column::Budget(at) => &self.game.budgets[*at].kinds,
        }
    }

    fn party_heading(&self, column: &Column<'a>) -> &'a str {
        let short = |look: &'a Presentation| look.short.as_ref().unwrap_or(&look.label);
        match column {
            Column::Slot(at) => &self.game.slots[*at].label,
            Column::Budget(at) => &self.game.budgets[*at].label,
            Column::Derived(at) => short(&self.game.derived[*at].look),
            Column::Input(_, field) => short(&field.look),
        }
    }

    fn party_cell(&self, engine: &Engine, column: &Column) -> Result<String, Diagnostic> {
        let game = self.game;
        Ok(match column {
            Column::Derived(at) => game.show(&game.derived[*at].look, &engine.derived(*at)?),
            Column::Input(path, field) => game.show_field(field, &engine.score(path, field)?),
            Column::Slot(at) => held_in_words(engine, *at)?,
            Column::Budget(at) => engine.account(*at)?.left().map(|left| left.text(self.locale)).unwrap_or_default(),
        })
    }
}

/// The entries in a slot, each with what the character says of it: "Ruse, Élan (Niveau 2)".
pub(super) fn held_in_words(engine: &Engine, slot: usize) -> Result<String, Diagnostic> {
    let own = engine.game.slots[slot].fields.iter();
    let named = engine.held(slot)?.into_iter().map(|subject| {
        let said = own.clone().filter(|(key, _)| subject.given(key).is_some()).map(|(key, field)| {
            let value = engine.field_of(&subject, key, field);
            match (&value, engine.game.show_field(field, &value)) {
                (Value::Text(_), text) => text,
                (Value::Bool(true), _) => field.look.label.value.clone(),
                (_, text) => format!("{}\u{a0}{text}", field.look.label.value),
            }
        });
        match said.collect::<Vec<_>>().join(", ") {
            said if said.is_empty() => subject.entry.printed_name().into(),
            said => format!("{} ({said})", subject.entry.printed_name()),
        }
    });
    Ok(named.collect::<Vec<_>>().join(", "))
}
