//! What the names of a formula stand for, for one character.

use super::Engine;
use crate::diag::{Diagnostic, error};
use crate::formula::{Dice, Die, Expr, Handle, Item, Object, Scope, Value};
use crate::locale::Locale;
use crate::model::{Locals, Root, Row, Table};
use crate::number::Number;
use crate::text::fold;

type Outcome = Result<Value, Diagnostic>;

impl Scope for Engine<'_> {
    fn locale(&self) -> &Locale {
        &self.game.locale
    }

    fn name(&self, name: &str) -> Outcome {
        let game = self.game;
        let Some(root) = game.roots.get(name) else { return game.name(name, &Locals::new()).map(|_| Value::None) };
        let object = |handle| Ok(Value::object(handle, name));
        match *root {
            Root::Name => Ok(self.character.map(|character| character.name.as_str()).into()),
            Root::InPlay => Ok(self.character.map(|character| character.in_play).into()),
            Root::Options => object(Handle::Options),
            Root::Tables => object(Handle::Tables),
            Root::Scales => object(Handle::Scales),
            Root::Catalogs => object(Handle::Catalogs),
            Root::Budgets => object(Handle::Budgets),
            Root::Input(at) if game.inputs[at].is_group() => object(Handle::Group(at)),
            Root::Input(at) => self.score(game.inputs.key(at), &game.inputs[at]),
            Root::Slot(_) if self.character.is_none() => Ok(Value::None),
            Root::Slot(at) => {
                let mut held = self.held(at)?.into_iter().map(|subject| subject.value());
                Ok(if game.slots[at].single { held.next().unwrap_or_default() } else { Value::List(held.collect()) })
            }
            Root::Derived(at) => self.derived(at),
            Root::Family(at) => object(Handle::Family(at)),
        }
    }

    fn member(&self, object: &Object, key: &Value) -> Outcome {
        self.find(object.handle, key).unwrap_or_else(|| {
            Err(match object.handle {
                Handle::Table(at) => error!("no-such-row", table = &self.game.tables[at].label, key = key),
                handle => self.game.unknown_member(&self.game.shape_of(handle), &key.text(self.locale())),
            })
        })
    }

    fn items(&self, object: &Object) -> Option<Result<Vec<Item>, Diagnostic>> {
        let item =
            |(key, label): (Value, &str)| Ok(Item { label: label.into(), value: self.member(object, &key)?, key });
        match object.handle {
            Handle::Table(table) => {
                let rows = self.game.tables[table].rows.iter().enumerate();
                let item = |(row, (key, named)): (usize, (&str, &Row))| Item {
                    key: Table::key_value(key),
                    label: named.name.clone(),
                    value: self.row(table, row),
                };
                Some(Ok(rows.map(item).collect()))
            }
            handle => Some(self.keys(handle)?.into_iter().map(item).collect()),
        }
    }

    fn contains(&self, object: &Object, key: &Value) -> bool {
        match object.handle {
            Handle::Group(at) => self.game.inputs[at].items.get(&key.text(self.locale())).is_some(),
            Handle::Family(at) => self.game.families[at].get(&key.text(self.locale())).is_some(),
            // A slot of one entry holds that entry alone.
            Handle::Entry { .. } | Handle::Held { .. } => Value::Object(object.clone()).equals(key, self.locale()),
            handle => self.find(handle, key).is_some(),
        }
    }

    fn awaits_character(&self, expr: &Expr) -> bool {
        let is_hers = |name: &&str| self.game.roots.get(name).is_some_and(|root| !root.is_constant());
        self.is_for_anyone && expr.free_names().iter().any(is_hers)
    }
}

impl Engine<'_> {
    fn find(&self, handle: Handle, key: &Value) -> Option<Outcome> {
        let (game, name) = (self.game, key.text(self.locale()));
        let object = |handle| Value::object(handle, &name);
        Some(Ok(match handle {
            Handle::Options => game.options.get(&name)?.value.clone(),
            Handle::Tables => object(Handle::Table(game.tables.position(&name)?)),
            Handle::Table(table) => self.row(table, game.tables[table].position(key, self.locale())?),
            Handle::Row { table, row } => self.cell(&game.tables[table], row, &name)?,
            Handle::Scales => object(Handle::Scale(game.scales.position(&name)?)),
            Handle::Scale(at) => match key {
                Value::Number(worth) => self.step(at, *worth)?,
                _ => game.scales[at].worth_of(&name)?.into(),
            },
            Handle::Catalogs => object(Handle::Catalog(game.catalogs.position(&name)?)),
            Handle::Catalog(at) => self.listed(at, game.catalogs[at].entries.position(&name)?).value(),
            Handle::Entry { .. } | Handle::Held { .. } => return self.formula_member(&self.subject(handle)?, &name),
            Handle::EntryGroup { .. } | Handle::HeldGroup { .. } => {
                let (subject, group) = self.entry_group(handle)?;
                return self.member_of(&subject, group.items.get(&name)?);
            }
            Handle::Group(at) => {
                let (item_key, item) = game.inputs[at].items.find(&name)?;
                return Some(self.score(&format!("{}.{item_key}", game.inputs.key(at)), item));
            }
            Handle::Family(at) => return Some(self.derived(*game.families[at].get(&name)?)),
            Handle::Budgets => object(Handle::Budget(game.budgets.position(&name)?)),
            Handle::Budget(at) => {
                return match fold(&name).as_str() {
                    "total" => Some(self.total(at)),
                    "spent" => Some(self.spent(at)),
                    "left" => Some(self.left(at).map(Value::from)),
                    _ => None,
                };
            }
        }))
    }

    /// The keys of a collection, with their labels.
    fn keys(&self, handle: Handle) -> Option<Vec<(Value, &str)>> {
        let game = self.game;
        Some(match handle {
            Handle::Scale(at) => game.scales[at].steps().map(|(_, name)| (name.into(), name)).collect(),
            Handle::Catalog(at) => game.catalogs[at].entries.keys().map(|name| (name.into(), name)).collect(),
            Handle::Group(at) => {
                game.inputs[at].items.iter().map(|(key, item)| (key.into(), item.look.label.as_str())).collect()
            }
            Handle::EntryGroup { .. } | Handle::HeldGroup { .. } => {
                let (subject, group) = self.entry_group(handle)?;
                let items = group.items.iter().map(|(item, key)| (item, subject.catalog.fields.get(key)));
                items.map(|(item, field)| (item.into(), field.map_or(item, |field| &field.look.label))).collect()
            }
            Handle::Family(at) => game.families[at]
                .iter()
                .map(|(key, member)| (key.into(), game.derived[*member].look.label.as_str()))
                .collect(),
            _ => return None,
        })
    }

    /// A step's name; on a scale of dice, its die.
    fn step(&self, scale: usize, worth: Number) -> Option<Value> {
        let scale = &self.game.scales[scale];
        let name = scale.name_of(worth)?;
        let faces = name.get(1..).and_then(Number::parse).filter(|_| scale.is_of_dice());
        let die = faces.and_then(|faces| Die::with_faces(faces).ok());
        Some(die.map_or_else(|| name.into(), |die| Value::Dice(Dice::new(None, die))))
    }

    fn row(&self, table: usize, row: usize) -> Value {
        let rows = &self.game.tables[table].rows;
        match rows[row].is_lone {
            true => self.cell(&self.game.tables[table], row, Table::LONE_COLUMN).unwrap_or_default(),
            false => Value::object(Handle::Row { table, row }, rows.key(row)),
        }
    }

    /// Whether a cell has the greatest number of a column that is tagged `or_more`.
    pub fn is_open_ended(&self, table: &Table, row: usize, column: &str) -> bool {
        let number = |row| self.cell(table, row, column)?.as_number();
        table.columns.get(column).is_some_and(|column| column.look.has_tag("or_more"))
            && number(row).is_some_and(|own| (0..table.rows.len()).filter_map(number).all(|other| other <= own))
    }

    /// A cell of a table, or one of its row's own members.
    pub fn cell(&self, table: &Table, position: usize, column: &str) -> Option<Value> {
        let row = &table.rows[position];
        Some(match fold(column).as_str() {
            "key" => Table::key_value(table.rows.key(position)),
            "name" | "nom" => row.name.as_str().into(),
            "icon" => row.icon.as_ref().map(|icon| icon.as_str()).into(),
            "color" => row.color.as_deref().into(),
            _ => {
                let (key, field) = table.columns.find(column)?;
                self.linked(field, row.cells.get(key).map_or(&field.initial, |cell| &cell.value))
            }
        })
    }
}
