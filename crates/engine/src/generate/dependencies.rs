//! Which budgets and checks each of a character's choices bears on, so that only those are run when it changes.

use crate::formula::Formula;
use crate::model::{Budget, Effect, Game, Root};

pub(super) struct Dependencies {
    /// For each budget, what its costs read.
    budgets: Vec<Vec<Root>>,
    checks: Vec<Vec<Root>>,
}

impl Dependencies {
    pub fn new(game: &Game) -> Self {
        let checks = game
            .checks
            .values()
            .map(|check| read_by(game, check.each.iter().chain(&check.when).chain([&check.rule]).collect()));
        let budgets = game.budgets.values().map(|budget| read_by(game, costs(budget).collect()));
        Self { budgets: budgets.collect(), checks: checks.collect() }
    }

    pub fn budgets(&self, root: Root) -> impl Iterator<Item = usize> {
        readers(&self.budgets, root)
    }

    pub fn checks(&self, root: Root) -> impl Iterator<Item = usize> {
        readers(&self.checks, root)
    }

    pub fn is_paid_for(&self, root: Root) -> bool {
        self.budgets(root).next().is_some()
    }
}

fn readers(read: &[Vec<Root>], root: Root) -> impl Iterator<Item = usize> {
    (0..read.len()).filter(move |at| read[*at].contains(&root))
}

fn costs(budget: &Budget) -> impl Iterator<Item = &Formula> {
    budget.costs.values().map(|cost| &cost.formula)
}

/// All that `formulas` read, directly or through other formulas.
fn read_by<'a>(game: &'a Game, mut formulas: Vec<&'a Formula>) -> Vec<Root> {
    let (mut read, mut pending) = (Vec::new(), Vec::new());
    loop {
        let names = formulas.drain(..).flat_map(|formula| formula.expr.names());
        pending.extend(names.filter_map(|name| game.roots.get(name).copied()));
        pending.retain(|root| !read.contains(root));
        let Some(root) = pending.pop() else { return read };
        read.push(root);
        match root {
            Root::Family(at) => pending.extend(game.families[at].values().map(|member| Root::Derived(*member))),
            Root::Budgets => formulas.extend(game.budgets.values().flat_map(costs)),
            Root::Slot(at) => formulas.extend(&game.slots[at].granted),
            Root::Derived(at) => {
                formulas.push(&game.derived[at].formula);
                for (position, slot) in game.slots.values().enumerate().filter(|(_, slot)| slot.is_active()) {
                    let entries = game.catalogs[slot.source].entries.values();
                    let effects: Vec<_> = entries.filter_map(|entry| entry.effects.get(game.derived.key(at))).collect();
                    pending.extend((!effects.is_empty()).then_some(Root::Slot(position)));
                    formulas.extend(effects.into_iter().flat_map(Effect::formulas));
                }
            }
            _ => {}
        }
    }
}
