//! Verifies the names in all of a game's formulas, and orders what they compute.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::diag::{Report, Span, error};
use crate::formula::Formula;
use crate::model::{Check, Computed, Derived, Field, FieldSeries, Game, LONGEST_CHAIN, Locals, Roll, Shape, on_entry};
use crate::text::{Keyed, fold, same};

/// For each computed thing, what it depends on and the formula that says so.
type Graph = IndexMap<Computed, Vec<(Computed, Span)>>;

struct Verifier<'a> {
    game: &'a Game,
    graph: Graph,
    report: &'a mut Report,
}

pub(super) fn verify(game: &mut Game, report: &mut Report) {
    let mut verifier = Verifier { game, graph: Graph::new(), report };
    verifier.character_formulas();
    verifier.entry_formulas();
    verifier.roll_formulas();
    let Verifier { graph, .. } = verifier;
    game.order = order(game, &graph, report);
}

impl Verifier<'_> {
    fn character_formulas(&mut self) {
        let (game, none) = (self.game, &Locals::new());
        for (at, derived) in game.derived.values().enumerate() {
            self.defines(Computed::Derived(at), &derived.formula, none);
        }
        for (at, budget) in game.budgets.values().enumerate() {
            self.defines(Computed::Total(at), &budget.total, none);
            budget.costs.values().for_each(|cost| self.defines(Computed::Spent(at), &cost.formula, none));
        }
        game.leaves().for_each(|(_, field)| self.verify_all(field.limits(), none));
        game.checks.values().for_each(|check| self.check(check, none.clone()));
    }

    fn entry_formulas(&mut self) {
        let game = self.game;
        for (at, catalog) in game.catalogs.values().enumerate() {
            self.members(at, &catalog.fields, &catalog.derived);
            catalog.checks.values().for_each(|check| self.check(check, on_entry(at)));
            for (target, effect) in catalog.entries.values().flat_map(|entry| entry.effects.iter()) {
                let Some(affected) = game.affected(at, target) else { continue };
                // An entry's errors were reported as it was read, and stop only what uses it.
                for formula in effect.formulas() {
                    let (_, uses) = game.resolve(formula, &affected.locals).unwrap_or_default();
                    affected.values.iter().for_each(|value| self.link(value.clone(), formula, uses.clone()));
                }
            }
        }
        for (at, slot) in game.slots.values().enumerate() {
            self.members(slot.source, &slot.fields, &slot.derived);
            self.verify_all(slot.accepts.iter().chain(&slot.size), &on_entry(slot.source));
            self.verify_all(slot.min.iter().chain(&slot.max), &Locals::new());
            slot.granted.iter().for_each(|granted| self.defines(Computed::Granted(at), granted, &Locals::new()));
        }
    }

    fn roll_formulas(&mut self) {
        for roll in self.game.rolls.values().chain(self.game.tables.values().filter_map(|table| table.roll.as_ref())) {
            self.picks(roll);
            let mut locals: Locals = roll.args.iter().map(|(key, _)| (key.into(), Shape::Any)).collect();
            self.verify_all(roll.args.values().flat_map(Field::limits).chain([&roll.formula]), &locals);
            locals.extend(["total", "target"].map(|name| (name.into(), Shape::Plain)));
            self.verify_all(roll.success.iter(), &locals);
            locals.insert(0, ("faces".into(), Shape::List(Box::default())));
            self.verify_all(roll.outcomes.values().filter_map(|outcome| outcome.when.as_ref()), &locals);
        }
    }

    fn picks(&mut self, roll: &Roll) {
        let unknown = |key: &str, span: &Span| {
            error!("unknown-argument", name = key, roll = &roll.label).at(span).suggest(key, roll.args.keys())
        };
        let read: Vec<_> = roll.given.values().flat_map(|formula| formula.expr.names()).collect();
        for (key, pick) in roll.picks.iter() {
            pick.from.iter().for_each(|name| _ = self.report.take(FieldSeries::named(self.game, name)));
            self.verify_all(pick.values.iter(), &Locals::new());
            let first = pick.from.iter().map(|name| &name.span).chain(pick.values.iter().map(|one| &one.span)).next();
            match first {
                None => self.report.push(error!("empty-pick", name = key).at(&roll.formula.span)),
                Some(span) if roll.args.get(key).is_none() && !read.iter().any(|name| same(name, key)) => {
                    self.report.push(unknown(key, span))
                }
                Some(_) => {}
            }
        }
        for (key, formula) in roll.given.iter().filter(|(key, _)| roll.args.get(key).is_none()) {
            self.report.push(unknown(key, &formula.span));
        }
        self.verify_all(roll.given.values(), &roll.picks.keys().map(|key| (key.into(), Shape::Any)).collect());
    }

    fn members(&mut self, catalog: usize, fields: &Keyed<Field>, derived: &Keyed<Derived>) {
        self.verify_all(fields.values().flat_map(Field::limits), &on_entry(catalog));
        for (key, derived) in derived.iter() {
            self.defines(Computed::OfEntry { catalog, key: fold(key) }, &derived.formula, &on_entry(catalog));
        }
    }

    fn check(&mut self, check: &Check, mut locals: Locals) {
        if let Some(each) = &check.each {
            let (shape, _) = self.game.verify(each, &locals, self.report);
            locals.extend(self.game.locals_of_each(shape));
        }
        self.verify_all(check.formulas(), &locals);
    }

    fn verify_all<'f>(&mut self, formulas: impl Iterator<Item = &'f Formula>, locals: &Locals) {
        formulas.for_each(|formula| drop(self.game.verify(formula, locals, self.report)));
    }

    fn defines(&mut self, computed: Computed, formula: &Formula, locals: &Locals) {
        let (_, uses) = self.game.verify(formula, locals, self.report);
        self.link(computed, formula, uses);
    }

    fn link(&mut self, computed: Computed, formula: &Formula, uses: Vec<Computed>) {
        self.graph.entry(computed).or_default().extend(uses.into_iter().map(|used| (used, formula.span.clone())));
    }
}

/// The derived values, each after those that it uses. A depth-first walk, on a stack of its own.
fn order(game: &Game, graph: &Graph, report: &mut Report) -> Vec<usize> {
    // For each value that is done, the length of the longest chain that ends on it.
    let mut done: HashMap<&Computed, usize> = HashMap::new();
    let mut order = Vec::new();
    for start in graph.keys() {
        // Each step of the path, with how many of its uses have been followed.
        let mut path = vec![(start, 0)];
        while let Some((computed, followed)) = path.last_mut() {
            let computed = *computed;
            let next =
                graph.get(computed).and_then(|uses| uses.get(*followed)).filter(|_| !done.contains_key(computed));
            *followed += 1;
            let Some((used, _)) = next else {
                path.pop();
                let length = chain_length(graph, computed, &done, report);
                if let (None, Computed::Derived(at)) = (done.insert(computed, length), computed) {
                    order.push(*at);
                }
                continue;
            };
            match path.iter().position(|(step, _)| *step == used) {
                Some(from) => report_cycle(game, graph, &path[from..], report),
                None => path.push((used, 0)),
            }
        }
    }
    order
}

/// Reports the first value of a chain that is past the limit. All that `computed` uses is `done`.
fn chain_length(graph: &Graph, computed: &Computed, done: &HashMap<&Computed, usize>, report: &mut Report) -> usize {
    let Some(uses) = graph.get(computed) else { return 0 };
    let longest =
        uses.iter().filter_map(|(used, span)| Some((*done.get(used)?, span))).max_by_key(|(length, _)| *length);
    if let Some((LONGEST_CHAIN, span)) = longest {
        report.push(error!("chain-too-long", max = LONGEST_CHAIN).at(span));
    }
    longest.map_or(0, |(length, _)| length) + 1
}

/// Blames the formula written nearest to the game itself: the house rule that closed the loop.
fn report_cycle(game: &Game, graph: &Graph, cycle: &[(&Computed, usize)], report: &mut Report) {
    let name = |computed: &Computed| match computed {
        Computed::Derived(at) => game.derived.key(*at).into(),
        Computed::Score(path) => path.clone(),
        Computed::OfEntry { key, .. } => format!("entry.{}", key.replace(' ', "_")),
        Computed::Total(at) | Computed::Spent(at) => format!("budgets.{}", game.budgets.key(*at)),
        Computed::Granted(at) => game.slots.key(*at).to_owned(),
    };
    let level =
        |span: &Span| game.lineage.iter().position(|layer| span.source.location.path.starts_with(&layer.folder.path));
    let links = cycle.iter().map(|(step, followed)| &graph[*step][followed - 1].1);
    let Some((first, span)) = links.enumerate().min_by_key(|(_, span)| level(span)) else { return };
    let names: Vec<String> =
        cycle.iter().cycle().skip(first).take(cycle.len() + 1).map(|(step, _)| name(step)).collect();
    report.push(error!("formula-cycle", cycle = names.join(" → ")).at(span));
}
