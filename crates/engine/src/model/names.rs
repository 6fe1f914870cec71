//! What the names of a formula stand for, before there is a character to evaluate it on.
//!
//! This is how a misspelt name is found at load, how formulas are ordered, and where a printed
//! formula gets its words.

use super::{Field, Game, Presentation, Root, Table, Type};
use crate::diag::{Diagnostic, error};
use crate::formula::Handle;
use crate::text::{fold, same};

/// What members an expression has.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    /// None: a number, a text, dice.
    #[default]
    Plain,
    /// Only evaluation will tell.
    Any,
    List(Box<Shape>),
    Options,
    Tables,
    Table(usize),
    Row(usize),
    Scales,
    Scale(usize),
    Catalogs,
    Catalog(usize),
    /// An entry of this catalog, held or not.
    Entry(usize),
    /// A catalog, and one of its groups.
    EntryGroup(usize, usize),
    Group(usize),
    Family(usize),
    Budgets,
    Budget(usize),
}

/// Something that a formula computes, and on which another may depend.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Computed {
    Derived(usize),
    /// A score with its effects, by its dotted path.
    Score(String),
    OfEntry {
        catalog: usize,
        key: String,
    },
    Total(usize),
    Spent(usize),
    Granted(usize),
}

/// What a name or a member stands for.
#[derive(Default)]
pub struct Named<'a> {
    pub shape: Shape,
    pub look: Option<&'a Presentation>,
    /// Its declaration, if it is a field.
    pub field: Option<&'a Field>,
    pub uses: Vec<Computed>,
}

/// The shapes of local names, such as `entry`.
pub type Locals = Vec<(String, Shape)>;

/// The local names of a formula on an entry of `catalog`.
pub fn on_entry(catalog: usize) -> Locals {
    vec![("entry".into(), Shape::Entry(catalog))]
}

impl From<Shape> for Named<'_> {
    fn from(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }
}

impl<'a> From<&'a Field> for Named<'a> {
    fn from(field: &'a Field) -> Self {
        let shape = field.catalog.filter(|_| field.kind == Some(Type::Entry)).map_or(Shape::Plain, Shape::Entry);
        let shape = if field.is_list() || field.is_passages { Shape::List(Box::new(shape)) } else { shape };
        Self { shape, look: Some(&field.look), field: Some(field), uses: Vec::new() }
    }
}

fn named_score(path: String, field: &Field) -> Named<'_> {
    Named { uses: vec![Computed::Score(path)], ..field.into() }
}

impl Game {
    /// The local names that a check gains when its `each` has this shape.
    pub(crate) fn locals_of_each(&self, shape: Shape) -> Locals {
        let entry = if matches!(shape, Shape::Entry(_)) { shape } else { self.element(&shape).shape };
        vec![("entry".into(), entry), ("key".into(), Shape::Plain), ("label".into(), Shape::Plain)]
    }

    pub fn name(&self, name: &str, locals: &Locals) -> Result<Named<'_>, Diagnostic> {
        if let Some((_, shape)) = locals.iter().rev().find(|(local, _)| same(local, name)) {
            return Ok(shape.clone().into());
        }
        Ok(match *self.roots.get(name).ok_or_else(|| self.unknown_name(name, locals))? {
            Root::Name | Root::InPlay => Named::default(),
            Root::Options => Shape::Options.into(),
            Root::Tables => Shape::Tables.into(),
            Root::Scales => Shape::Scales.into(),
            Root::Catalogs => Shape::Catalogs.into(),
            Root::Budgets => Shape::Budgets.into(),
            Root::Input(at) if self.inputs[at].is_group() => {
                Named { shape: Shape::Group(at), ..(&self.inputs[at]).into() }
            }
            Root::Input(at) => named_score(self.inputs.key(at).into(), &self.inputs[at]),
            Root::Slot(at) => {
                let entry = Shape::Entry(self.slots[at].source);
                let shape = if self.slots[at].single { entry } else { Shape::List(Box::new(entry)) };
                Named { uses: vec![Computed::Granted(at)], ..shape.into() }
            }
            Root::Derived(at) => self.named_derived(at),
            Root::Family(at) => Shape::Family(at).into(),
        })
    }

    /// A member of `shape`: the one of `key`, or any if the key is itself computed.
    pub fn member(&self, shape: &Shape, key: Option<&str>) -> Result<Named<'_>, Diagnostic> {
        let Some(key) = key else { return Ok(self.element(shape)) };
        let found = match *shape {
            Shape::Any => Some(Shape::Any.into()),
            Shape::Plain | Shape::List(_) => None,
            Shape::Options => self.options.get(key).map(|_| Named::default()),
            Shape::Tables => self.tables.position(key).map(|at| Shape::Table(at).into()),
            Shape::Table(at) => self.tables[at].rows.get(key).map(|_| self.element(shape)),
            Shape::Row(at) => {
                let is_own = ["key", "name", "nom", "icon", "color"].contains(&fold(key).as_str());
                self.tables[at].columns.get(key).map(Named::from).or_else(|| is_own.then(Named::default))
            }
            Shape::Scales => self.scales.position(key).map(|at| Shape::Scale(at).into()),
            Shape::Scale(at) => self.scales[at].worth_of(key).map(|_| Named::default()),
            Shape::Catalogs => self.catalogs.position(key).map(|at| Shape::Catalog(at).into()),
            Shape::Catalog(at) => self.catalogs[at].entries.get(key).map(|_| Shape::Entry(at).into()),
            Shape::Entry(catalog) => self.entry_member(catalog, key),
            Shape::EntryGroup(catalog, group) => self.catalogs[catalog].groups[group]
                .items
                .get(key)
                .and_then(|member| self.entry_member(catalog, member)),
            Shape::Group(at) => {
                let item = self.inputs[at].items.find(key);
                item.map(|(item, field)| named_score(format!("{}.{item}", self.inputs.key(at)), field))
            }
            Shape::Family(at) => self.families[at].get(key).map(|member| self.named_derived(*member)),
            Shape::Budgets => self.budgets.position(key).map(|at| Shape::Budget(at).into()),
            Shape::Budget(at) => match fold(key).as_str() {
                "total" => Some(vec![Computed::Total(at)]),
                "spent" => Some(vec![Computed::Spent(at)]),
                "left" => Some(vec![Computed::Total(at), Computed::Spent(at)]),
                _ => None,
            }
            .map(|uses| Named { uses, ..Named::default() }),
        };
        found.ok_or_else(|| self.unknown_member(shape, key))
    }

    pub fn unknown_member(&self, shape: &Shape, key: &str) -> Diagnostic {
        self.unknown(key, self.keys(shape))
    }

    /// What going through `shape` gives.
    pub fn element(&self, shape: &Shape) -> Named<'_> {
        match *shape {
            Shape::List(ref item) => (**item).clone().into(),
            Shape::Table(at) if self.tables[at].rows.values().all(|row| row.is_lone) => {
                self.tables[at].columns.get(Table::LONE_COLUMN).map(Named::from).unwrap_or_default()
            }
            Shape::Table(at) => Shape::Row(at).into(),
            Shape::Catalog(at) => Shape::Entry(at).into(),
            Shape::Group(at) => {
                let scores = self.inputs[at].leaves(self.inputs.key(at)).into_iter();
                Named { uses: scores.map(|(path, _)| Computed::Score(path)).collect(), ..Shape::Any.into() }
            }
            Shape::Family(at) => Named {
                uses: self.families[at].values().map(|member| Computed::Derived(*member)).collect(),
                ..Shape::Any.into()
            },
            _ => Shape::Any.into(),
        }
    }

    pub fn shape_of(&self, handle: Handle) -> Shape {
        match handle {
            Handle::Options => Shape::Options,
            Handle::Tables => Shape::Tables,
            Handle::Table(at) => Shape::Table(at),
            Handle::Row { table, .. } => Shape::Row(table),
            Handle::Scales => Shape::Scales,
            Handle::Scale(at) => Shape::Scale(at),
            Handle::Catalogs => Shape::Catalogs,
            Handle::Catalog(at) => Shape::Catalog(at),
            Handle::Entry { catalog, .. } => Shape::Entry(catalog),
            Handle::Held { slot, .. } => Shape::Entry(self.slots[slot].source),
            Handle::EntryGroup { catalog, group, .. } => Shape::EntryGroup(catalog, group),
            Handle::HeldGroup { slot, group, .. } => Shape::EntryGroup(self.slots[slot].source, group),
            Handle::Group(at) => Shape::Group(at),
            Handle::Family(at) => Shape::Family(at),
            Handle::Budgets => Shape::Budgets,
            Handle::Budget(at) => Shape::Budget(at),
        }
    }

    fn named_derived(&self, at: usize) -> Named<'_> {
        Named { look: Some(&self.derived[at].look), uses: vec![Computed::Derived(at)], ..Shape::Any.into() }
    }

    /// An entry has its catalog's members, and those of any slot that could hold it.
    fn entry_member(&self, catalog: usize, key: &str) -> Option<Named<'_>> {
        let own = &self.catalogs[catalog];
        let mut tables =
            self.slots_of(catalog).map(|slot| (&slot.fields, &slot.derived)).chain([(&own.fields, &own.derived)]);
        let declared = tables.find_map(|(fields, derived)| {
            fields.get(key).map(Named::from).or_else(|| {
                let uses = vec![Computed::OfEntry { catalog, key: fold(key) }];
                Some(Named { look: Some(&derived.get(key)?.look), uses, ..Shape::Any.into() })
            })
        });
        let group = |at| Named { look: Some(&own.groups[at].look), ..Shape::EntryGroup(catalog, at).into() };
        declared
            .or_else(|| own.groups.position(key).map(group))
            .or_else(|| ["name", "nom", "example", "exemple"].contains(&fold(key).as_str()).then(Named::default))
    }

    fn keys(&self, shape: &Shape) -> Vec<&str> {
        match *shape {
            Shape::Plain | Shape::Any | Shape::List(_) => Vec::new(),
            Shape::Options => self.options.keys().collect(),
            Shape::Tables => self.tables.keys().collect(),
            Shape::Table(at) => self.tables[at].rows.keys().collect(),
            Shape::Row(at) => self.tables[at].columns.keys().collect(),
            Shape::Scales => self.scales.keys().collect(),
            Shape::Scale(at) => self.scales[at].steps.iter().map(String::as_str).collect(),
            Shape::Catalogs => self.catalogs.keys().collect(),
            Shape::Catalog(at) => self.catalogs[at].entries.keys().collect(),
            Shape::Entry(at) => {
                let own = &self.catalogs[at];
                let held = self.slots_of(at).flat_map(|slot| slot.fields.keys().chain(slot.derived.keys()));
                ["name"]
                    .into_iter()
                    .chain(own.fields.keys())
                    .chain(own.groups.keys())
                    .chain(own.derived.keys())
                    .chain(held)
                    .collect()
            }
            Shape::EntryGroup(catalog, group) => self.catalogs[catalog].groups[group].items.keys().collect(),
            Shape::Group(at) => self.inputs[at].items.keys().collect(),
            Shape::Family(at) => self.families[at].keys().collect(),
            Shape::Budgets => self.budgets.keys().collect(),
            Shape::Budget(_) => vec!["spent", "total", "left"],
        }
    }

    /// A bare name is often a score or an option that lacks its group.
    fn unknown_name(&self, name: &str, locals: &Locals) -> Diagnostic {
        let unknown = error!("unknown-name", name = name);
        let options = self.options.keys().map(|key| format!("options.{key}"));
        let paths: Vec<String> = self.leaves().map(|(path, _)| path).chain(options).collect();
        let last = |path: &&String| path.split_once('.').is_some_and(|(_, last)| same(last, name));
        match paths.iter().find(last) {
            Some(path) => unknown.suggest(path, [path.as_str()]),
            None => {
                let names = self.roots.keys().chain(locals.iter().map(|(local, _)| local.as_str()));
                self.unknown(name, names.chain(paths.iter().map(String::as_str)))
            }
        }
    }
}
