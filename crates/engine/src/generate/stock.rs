//! Fills a slot with what a step drew: entries, their names, or the rows of tables that name them.

use super::Failure;
use super::builder::CharacterBuilder;
use crate::diag::{Report, Spanned};
use crate::formula::{Handle, Object, Value};
use crate::load;
use crate::model::{Game, Step};
use crate::text::same;
use crate::tree::{Kind, Node};

impl CharacterBuilder<'_> {
    /// Like what the user fixes, these entries stay. One that comes up twice is held once, unless the slot repeats.
    pub fn stock(&mut self, at: usize, drawn: Value, step: &Step) -> Result<(), Failure> {
        let (game, slot, span) = (self.game, &self.game.slots[at], step.span());
        for name in names(game, drawn) {
            let file = Node::table_of([(game.slots.key(at), Node::new(Kind::Text(name), &span))]);
            let mut faults = Report::default();
            let read = load::character(game, &file, &mut faults);
            let Some(new) = read.held(at).first().filter(|_| !faults.has_errors()) else {
                return Err(Failure::Fault(faults));
            };
            let position = self.character.held(at).len();
            let is_held = self.character.held(at).iter().any(|held| same(&held.entry.name, &new.entry.name));
            if (is_held && !slot.repeat) || (slot.single && position > 0) {
                continue;
            }
            self.character.slots.entry(at).or_default().push(new.clone());
            for (key, field) in slot.fields.iter().filter(|(_, field)| field.is_required()) {
                let entry = vec![("entry".into(), Value::object(Handle::Held { slot: at, position }, &new.entry.name))];
                let value = self.sample(|sampler, engine, _| sampler.guess(engine, field, &entry))?;
                self.character.slots.entry(at).or_default()[position].values.insert(key, Spanned::new(value, &span));
            }
        }
        self.settled.slots.insert(at, self.character.held(at).to_vec());
        Ok(())
    }
}

fn names(game: &Game, drawn: Value) -> Vec<String> {
    match drawn {
        Value::List(items) => items.into_iter().flat_map(|item| names(game, item)).collect(),
        Value::Object(Object { handle: Handle::Row { table, row }, .. }) => {
            vec![game.tables[table].rows[row].name.clone()]
        }
        name => {
            Vec::from_iter((!name.is_empty()).then(|| name.text(&game.locale)).filter(|name| !name.trim().is_empty()))
        }
    }
}
