//! Redacts a game: its declarations, its formulas, its entries and its texts.

use super::entry;
use super::passages::{redact_node, redact_texts};
use super::secrets::Secrets;
use crate::formula::{ExprKind, Formula, Operator};
use crate::model::{
    Budget, Check, Cost, Derived, Field, Game, Locals, Odds, Presentation, Root, Shape, Table, on_entry,
};
use crate::text::Keyed;
use crate::withheld::Withheld;

/// Catalogs, slots, tables and budgets keep their positions. Scores, fields and derived values may not.
pub(super) fn redacted(complete: &Game) -> Game {
    let (mut game, secrets) = (complete.clone(), Secrets::of(complete));
    redact_rules(&mut game, complete, &secrets);
    renumber(&mut game, complete);
    redact_catalogs(&mut game, &secrets);
    game.tables.iter_mut().for_each(|(_, table)| redact_table(table, &secrets));
    game.odds.withhold(|odds| shows_secret_column(odds, &game.tables));
    game.blocks.withhold(|block| block.secret);
    redact_prose(&mut game);
    redact_sheet(&mut game, &secrets);
    game.generators = Keyed::default();
    game.journal.iter_mut().for_each(|night| (night.title, night.awards) = (None, Keyed::default()));
    Game { complete: Withheld::new(complete.clone()), ..game }
}

fn redact_rules(game: &mut Game, complete: &Game, secrets: &Secrets) {
    let none = &Locals::new();
    redact_fields(&mut game.inputs, secrets, none);
    redact_derived(&mut game.derived, secrets, none);
    game.options.iter_mut().for_each(|(_, option)| {
        option.value.remove_gm_passages();
        redact_node(&mut option.written);
    });
    game.budgets.iter_mut().for_each(|(_, budget)| redact_budget(budget, secrets));
    game.checks.withhold(|check| reads_secret(complete, check, secrets, none));
    for (_, roll) in game.rolls.iter_mut() {
        roll.args.iter_mut().for_each(|(_, argument)| redact_look(&mut argument.look));
        let names = roll.args.keys().chain(roll.picks.keys()).chain(["total", "target", "faces"]);
        let locals = names.map(|name| (name.into(), Shape::Any)).collect();
        let outcomes = roll.outcomes.iter_mut().filter_map(|(_, outcome)| outcome.when.as_mut());
        roll.success
            .iter_mut()
            .chain(outcomes)
            .chain([&mut roll.formula])
            .chain(roll.given.iter_mut().map(|(_, formula)| formula))
            .chain(roll.picks.iter_mut().flat_map(|(_, pick)| &mut pick.values))
            .for_each(|formula| secrets.withhold(formula, &locals));
    }
    for (at, (_, catalog)) in game.catalogs.iter_mut().enumerate() {
        redact_fields(&mut catalog.fields, secrets, &on_entry(at));
        redact_derived(&mut catalog.derived, secrets, &on_entry(at));
        for (_, group) in catalog.groups.iter_mut() {
            group.items.withhold(|member| catalog.fields.withholds(member) || catalog.derived.withholds(member));
            redact_look(&mut group.look);
            group.look = if group.items.is_empty() {
                Presentation::default()
            } else {
                Presentation { secret: None, ..group.look.clone() }
            };
        }
        catalog.layout.formulas_mut().into_iter().for_each(|formula| secrets.withhold(formula, &on_entry(at)));
        catalog.checks.withhold(|check| reads_secret(complete, check, secrets, &on_entry(at)));
    }
    for (_, slot) in game.slots.iter_mut() {
        let (locals, catalog) = (&on_entry(slot.source), &game.catalogs[slot.source]);
        redact_fields(&mut slot.fields, secrets, locals);
        redact_derived(&mut slot.derived, secrets, locals);
        slot.accepts.iter_mut().chain(&mut slot.size).for_each(|formula| secrets.withhold(formula, locals));
        for formula in [&mut slot.min, &mut slot.max, &mut slot.granted].into_iter().flatten() {
            secrets.withhold(formula, none);
        }
        slot.preset.retain(|key, _| !catalog.fields.withholds(key));
        slot.preset.iter_mut().for_each(|(_, node)| redact_node(node));
    }
}

fn redact_fields(fields: &mut Keyed<Field>, secrets: &Secrets, locals: &Locals) {
    let is_secret = |field: &Field| field.look.is_secret();
    fields.withhold(|field| is_secret(field) || (field.is_group() && field.items.values().all(is_secret)));
    for (_, field) in fields.iter_mut() {
        redact_fields(&mut field.items, secrets, locals);
        redact_look(&mut field.look);
        field.initial.remove_gm_passages();
        field.default.iter_mut().for_each(redact_node);
        for limit in [&mut field.min, &mut field.max, &mut field.boxes].into_iter().flatten() {
            secrets.withhold(limit, locals);
        }
    }
}

fn redact_derived(values: &mut Keyed<Derived>, secrets: &Secrets, locals: &Locals) {
    values.withhold(|derived| derived.look.is_secret());
    for (_, derived) in values.iter_mut() {
        redact_look(&mut derived.look);
        redact_texts(&mut derived.note);
        secrets.withhold(&mut derived.formula, locals);
    }
}

fn redact_look(look: &mut Presentation) {
    redact_texts(&mut look.description);
}

/// If one cost reads a secret, the costs become one: each would otherwise be printed with its amount.
fn redact_budget(budget: &mut Budget, secrets: &Secrets) {
    let none = &Locals::new();
    secrets.withhold(&mut budget.total, none);
    let (secret, public): (Vec<_>, Vec<_>) =
        budget.costs.values().partition(|cost| secrets.are_read_by(&cost.formula, none));
    let Some((first, others)) = secret.split_first() else { return };
    let sum = others.iter().chain(&public).fold(first.formula.expr.clone(), |sum, cost| {
        ExprKind::Binary { operator: Operator::Add, left: sum.into(), right: cost.formula.expr.clone().into() }.into()
    });
    let label = public.iter().map(|cost| cost.label.as_str()).chain(["…"]).collect::<Vec<_>>().join(", ");
    let formula = Formula { expr: sum, ..first.formula.clone() }.withheld();
    budget.costs = Keyed::from_iter([("all", Cost { label, formula })]);
}

/// Such a check goes whole, since its message tells what it is about.
fn reads_secret(complete: &Game, check: &Check, secrets: &Secrets, locals: &Locals) -> bool {
    let mut inner = locals.clone();
    if let Some(each) = &check.each {
        inner.extend(complete.locals_of_each(complete.named(each, &each.expr, locals).shape));
    }
    check.each.iter().any(|each| secrets.are_read_by(each, locals))
        || check.formulas().any(|formula| secrets.are_read_by(formula, &inner))
}

/// The declarations must be redacted first. An entry with no secret stays shared with the complete game.
fn redact_catalogs(game: &mut Game, secrets: &Secrets) {
    for at in 0..game.catalogs.len() {
        let catalog = &mut game.catalogs[at];
        let (mut entries, mut excluded) = (std::mem::take(&mut catalog.entries), std::mem::take(&mut catalog.excluded));
        for listed in entries.iter_mut().map(|(_, listed)| listed).chain(&mut excluded) {
            entry::redact(game, at, listed, secrets);
        }
        (game.catalogs[at].entries, game.catalogs[at].excluded) = (entries, excluded);
        let paths = std::mem::take(&mut game.catalogs[at].effect_paths);
        game.catalogs[at].effect_paths = paths.into_iter().filter(|path| game.affected(at, path).is_some()).collect();
    }
}

fn redact_table(table: &mut Table, secrets: &Secrets) {
    redact_fields(&mut table.columns, secrets, &Locals::new());
    table.written = Keyed::default();
    for dice in table.dice.iter_mut().chain(table.roll.iter_mut().map(|roll| &mut roll.formula)) {
        secrets.withhold(dice, &Locals::new());
    }
    for (key, row) in table.rows.iter_mut() {
        row.cells.retain(|column, _| !table.columns.withholds(column));
        row.cells.iter_mut().for_each(|(_, cell)| cell.value.remove_gm_passages());
        if table.columns.withholds("name") {
            row.name = key.into();
        }
    }
}

fn shows_secret_column(odds: &Odds, tables: &Keyed<Table>) -> bool {
    [&odds.rows, &odds.columns].iter().any(|axis| {
        let column = axis.column.as_ref().map_or(Table::LONE_COLUMN, |column| column);
        axis.table.as_ref().and_then(|table| tables.get(table)).is_some_and(|table| table.columns.withholds(column))
    })
}

/// A condition that reads a secret keeps its result. The parts that show one find nothing by its name.
fn redact_sheet(game: &mut Game, secrets: &Secrets) {
    let locals = &vec![("entry".into(), Shape::Any)];
    let withhold = |when: &mut Option<Formula>| when.iter_mut().for_each(|when| secrets.withhold(when, locals));
    game.sheet.pages.iter_mut().for_each(|page| withhold(&mut page.when));
    game.sheet.visit(&mut |part| {
        withhold(&mut part.when);
        redact_texts(part.text.iter_mut().chain(&mut part.note));
        for item in part.items_mut() {
            withhold(&mut item.when);
            redact_texts(&mut item.note);
        }
    });
}

fn redact_prose(game: &mut Game) {
    redact_texts([&mut game.tagline, &mut game.credits, &mut game.book.credits].into_iter().flatten());
    redact_texts(game.catalogs.iter_mut().flat_map(|(_, catalog)| &mut catalog.description));
    redact_texts(game.slots.iter_mut().flat_map(|(_, slot)| &mut slot.description));
    redact_texts(game.decks.iter_mut().flat_map(|(_, deck)| &mut deck.text));
    redact_texts(game.odds.iter_mut().flat_map(|(_, odds)| &mut odds.note));
    redact_texts(game.glossary.iter_mut().map(|(_, definition)| definition));
    for (_, ruling) in game.rulings.iter_mut() {
        redact_texts([&mut ruling.question, &mut ruling.ruling]);
    }
    for (_, block) in game.blocks.iter_mut() {
        redact_texts(block.note.iter_mut().chain([&mut block.text]));
    }
    for panel in game.screen.players.iter_mut().map(|(_, panel)| panel).chain([&mut game.aide_memoire]) {
        redact_texts(&mut panel.motto);
    }
    game.screen.panels = Keyed::default();
    game.book.gm_cover = None;
    game.book.front.iter_mut().for_each(|front| front.gm_picture = None);
    redact_texts(game.book.back.iter_mut().flat_map(|back| &mut back.text));
}

/// Finds by key, among what remains, each position that the game holds.
fn renumber(game: &mut Game, complete: &Game) {
    let derived = |at: usize| game.derived.position(complete.derived.key(at));
    game.order = complete.order.iter().filter_map(|at| derived(*at)).collect();
    for (_, members) in game.families.iter_mut() {
        *members = members.iter().filter_map(|(score, at)| Some((score, derived(*at)?))).collect();
    }
    game.families.withhold(Keyed::is_empty);
    let moved = |root: Root| match root {
        Root::Input(at) => game.inputs.position(complete.inputs.key(at)).map(Root::Input),
        Root::Derived(at) => derived(at).map(Root::Derived),
        Root::Family(at) => game.families.position(complete.families.key(at)).map(Root::Family),
        other => Some(other),
    };
    game.roots.withhold(|root| moved(*root).is_none());
    game.roots.iter_mut().for_each(|(_, root)| *root = moved(*root).unwrap_or(*root));
}
