//! Tells which formulas read a secret. Where only evaluation could tell, a formula is taken to read one.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::gm_entries::has_gm_entries;
use crate::diag::Span;
use crate::formula::{Expr, ExprKind, Formula, between_braces, placeholders};
use crate::model::{Computed, Derived, Field, Game, Locals, Named, Presentation, Shape, Table, on_entry};
use crate::text::Keyed;

pub(super) struct Secrets<'a> {
    /// The game with its secrets.
    game: &'a Game,
    /// For each value met so far, whether it is a hidden step that reads a secret.
    steps: RefCell<HashMap<Computed, bool>>,
    /// For each catalog, whether going through it or following a link into it reads a secret. Found when first asked.
    has_gm_entries: Vec<OnceCell<bool>>,
}

impl<'a> Secrets<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { game, steps: RefCell::default(), has_gm_entries: vec![OnceCell::new(); game.catalogs.len()] }
    }

    /// For the formulas of a text, which go through the entries that its readers know of.
    pub fn in_text(game: &'a Game) -> Self {
        Self { has_gm_entries: vec![false.into(); game.catalogs.len()], ..Self::of(game) }
    }

    /// Makes `formula` opaque if it reads a secret.
    pub fn withhold(&self, formula: &mut Formula, locals: &Locals) {
        if self.are_read_by(formula, locals) {
            *formula = formula.withheld();
        }
    }

    pub fn are_read_by(&self, formula: &Formula, locals: &Locals) -> bool {
        let (_, uses) = self.game.resolve(formula, locals).unwrap_or_default();
        self.reads(formula, &formula.expr, locals) || uses.iter().any(|used| self.is_secret_step(used))
    }

    /// Whether any of the formulas of an effect on `path`, in an entry of `catalog`, reads a secret.
    pub fn are_read_by_effect<'f>(
        &self,
        catalog: usize,
        path: &str,
        mut formulas: impl Iterator<Item = &'f Formula>,
    ) -> bool {
        self.game
            .affected(catalog, path)
            .is_none_or(|affected| formulas.any(|formula| self.are_read_by(formula, &affected.locals)))
    }

    /// Puts a question mark for each `{{ formula }}` that reads a secret, in the text of an entry of `catalog`.
    pub fn blank_in_text(&self, text: &mut String, catalog: usize) {
        for place in placeholders(text).collect::<Vec<_>>().into_iter().rev() {
            let formula = Formula::parse(&text[between_braces(&place)], &Span::default());
            if self.are_read_by(&formula, &on_entry(catalog)) {
                text.replace_range(place, "?");
            }
        }
    }

    /// A `hidden` value is printed only in the working of others, where it would give its secret away.
    fn is_secret_step(&self, computed: &Computed) -> bool {
        if let Some(known) = self.steps.borrow().get(computed) {
            return *known;
        }
        let is_step = |derived: &Derived, locals: Locals| derived.hidden && self.are_read_by(&derived.formula, &locals);
        self.steps.borrow_mut().insert(computed.clone(), false);
        let found = match computed {
            Computed::Derived(at) => is_step(&self.game.derived[*at], Locals::new()),
            Computed::OfEntry { catalog, key } => (self.members(*catalog).filter_map(|(_, derived)| derived.get(key)))
                .any(|derived| is_step(derived, on_entry(*catalog))),
            Computed::Score(_) | Computed::Total(_) | Computed::Spent(_) | Computed::Granted(_) => false,
        };
        self.steps.borrow_mut().insert(computed.clone(), found);
        found
    }

    fn reads(&self, formula: &Formula, expr: &Expr, locals: &Locals) -> bool {
        let named = |expr: &Expr| self.game.named(formula, expr, locals);
        let reads = |expr: &Expr| self.reads(formula, expr, locals);
        match &expr.kind {
            ExprKind::Name(_) => self.holds_one(&named(expr)),
            ExprKind::Member { object, key } => {
                let whole = named(object);
                // `scores.force` reads one score, and not the secret one beside it.
                let is_one_item = key.as_text().is_some()
                    && matches!((&object.kind, &whole.shape), (ExprKind::Name(_), Shape::Group(_) | Shape::Family(_)));
                let reads_object = if is_one_item { is_secret(&whole) } else { reads(object) };
                reads_object
                    || reads(key)
                    || self.holds_one(&named(expr))
                    || self.may_find_one(&whole.shape, key.as_text())
            }
            ExprKind::For { body, variable, list, filter } => {
                let element = self.game.element(&named(list).shape).shape;
                let inner = [locals.clone(), vec![(variable.clone(), element)]].concat();
                reads(list) || filter.iter().chain([body]).any(|part| self.reads(formula, part, &inner))
            }
            _ => expr.children().into_iter().any(reads),
        }
    }

    /// Whether it is a secret, or a collection with one among its items.
    fn holds_one(&self, named: &Named) -> bool {
        let game = self.game;
        let has_gm_entries = |at: usize| *self.has_gm_entries[at].get_or_init(|| has_gm_entries(game, at));
        is_secret(named)
            || named.field.and_then(|field| field.catalog).is_some_and(has_gm_entries)
            || match named.shape {
                Shape::Catalog(at) => has_gm_entries(at),
                Shape::Group(at) => has_secret_field(&game.inputs[at].items, None),
                Shape::Family(at) => game.families[at].values().any(|member| game.derived[*member].look.is_secret()),
                Shape::Table(at) => has_secret_field(&game.tables[at].columns, Some(Table::LONE_COLUMN)),
                _ => false,
            }
    }

    /// Whether the member of `key`, or any if the key is computed, could be a secret.
    fn may_find_one(&self, shape: &Shape, key: Option<&str>) -> bool {
        let game = self.game;
        let in_entries = |catalog| {
            (self.members(catalog))
                .any(|(fields, derived)| has_secret_field(fields, key) || has_secret(derived, key, |value| &value.look))
        };
        match shape {
            Shape::Entry(catalog) => in_entries(*catalog),
            Shape::Row(at) => has_secret_field(&game.tables[*at].columns, key),
            Shape::Tables if key.is_none() => (0..game.tables.len()).any(|at| self.holds_one(&Shape::Table(at).into())),
            Shape::Catalogs if key.is_none() => {
                (0..game.catalogs.len()).any(|at| self.holds_one(&Shape::Catalog(at).into()))
            }
            Shape::Any => {
                (0..game.catalogs.len()).any(in_entries)
                    || game.tables.values().any(|table| has_secret_field(&table.columns, key))
            }
            _ => false,
        }
    }

    /// The fields and the derived values that an entry may have: its catalog's, and those of each slot.
    fn members(&self, catalog: usize) -> impl Iterator<Item = (&'a Keyed<Field>, &'a Keyed<Derived>)> {
        let own = &self.game.catalogs[catalog];
        self.game.slots_of(catalog).map(|slot| (&slot.fields, &slot.derived)).chain([(&own.fields, &own.derived)])
    }
}

fn is_secret(named: &Named) -> bool {
    named.look.is_some_and(Presentation::is_secret)
}

fn has_secret_field(fields: &Keyed<Field>, key: Option<&str>) -> bool {
    has_secret(fields, key, |field| &field.look)
}

fn has_secret<T>(declared: &Keyed<T>, key: Option<&str>, look: impl Fn(&T) -> &Presentation) -> bool {
    match key {
        Some(key) => declared.get(key).is_some_and(|found| look(found).is_secret()),
        None => declared.values().any(|found| look(found).is_secret()),
    }
}
