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
            .map(|check| read_by(game, check.each.iter().chain(&check.when).chain([&check.rule]).collect(), true));
        let budgets = game.budgets.values().map(|budget| read_by(game, costs(budget).collect(), false));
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
fn read_by<'a>(game: &'a Game, mut formulas: Vec<&'a Formula>, with_score_effects: bool) -> Vec<Root> {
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
            Root::Derived(at) => formulas.push(&game.derived[at].formula),
            _ => {}
        }
        for (slot, effect) in effects_on(game, root, with_score_effects) {
            pending.push(Root::Slot(slot));
            formulas.extend(effect.formulas());
        }
    }
}

/// The effects that bear on what `root` stands for, each with a slot that could hold its entry.
fn effects_on(game: &Game, root: Root, with_score_effects: bool) -> Vec<(usize, &Effect)> {
    let names = match root {
        Root::Derived(at) => {
            [Some(game.derived.key(at)), game.derived[at].member.as_ref().map(|of| of.family.as_str())]
        }
        Root::Input(at) if with_score_effects => [Some(game.inputs.key(at)), None],
        Root::Slot(at) => [Some(game.slots.key(at)), None],
        _ => return Vec::new(),
    };
    let mut found = Vec::new();
    for (at, slot) in game.slots.values().enumerate().filter(|(_, slot)| slot.is_active()) {
        let effects = game.catalogs[slot.source].entries.values().flat_map(|entry| entry.effects.iter());
        found.extend(
            effects.filter(|(path, _)| names.contains(&path.split('.').next())).map(|(_, effect)| (at, effect)),
        );
    }
    found
}
