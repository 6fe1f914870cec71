//! The words in which explanations print a game's names, and in which the page lets formulas be typed.

use massicot_engine::formula::{Expr, ExprKind};
use massicot_engine::model::{Game, Table};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Term {
    words: String,
    /// As a formula writes it, then its other spellings.
    paths: Vec<String>,
    /// What it belongs to, which tells it from a namesake.
    owner: Option<String>,
    /// Only a formula on an entry of this catalog has it.
    catalog: Option<String>,
    /// Of a slot: the catalog of the entries that a loop finds in it.
    holds: Option<String>,
    /// Of what an entry has: it can be summed.
    is_number: bool,
}

fn path(first: &str, members: &[&str]) -> String {
    let name = ExprKind::Name(first.replace(|letter: char| !letter.is_alphanumeric(), "_"));
    Expr::from(members.iter().fold(name, |object, key| object.member(key))).to_string()
}

fn term(words: &str, path: String, owner: Option<&str>) -> Term {
    Term { words: words.into(), paths: vec![path], owner: owner.map(String::from), ..Term::default() }
}

/// Of namesakes, the first is the one that the bare words stand for.
pub fn terms(game: &Game) -> Vec<Term> {
    let mut all = Vec::new();
    for (key, input) in game.inputs.iter() {
        let label = input.look.label.as_str();
        all.push(term(if input.is_group() { label } else { input.look.term() }, path(key, &[]), None));
        all.extend(input.items.iter().map(|(item, field)| term(field.look.term(), path(key, &[item]), Some(label))));
    }
    for (key, derived) in game.derived.iter().filter(|(_, derived)| derived.member.is_none()) {
        all.push(term(derived.look.term(), path(key, &[]), None));
    }
    for (key, slot) in game.slots.iter() {
        let holds = (!slot.single).then(|| game.catalogs.key(slot.source).into());
        all.push(Term { holds, ..term(&slot.label, path(key, &[]), None) });
    }
    for (key, members) in game.families.iter() {
        let family = members.values().find_map(|at| Some(game.derived[*at].member.as_ref()?.family_label.as_str()));
        for (item, at) in members.iter() {
            let paths = vec![path(key, &[item]), path(game.derived.key(*at), &[])];
            all.push(Term { paths, ..term(game.derived[*at].look.term(), String::new(), family) });
        }
        all.extend(family.map(|label| term(label, path(key, &[]), None)));
    }
    for (key, budget) in game.budgets.iter() {
        let fill = |wording: &str| game.locale.fill(wording, &[("budget", &budget.label)]);
        let parts = [("total", budget.label.clone()), ("spent", fill("budget-spent")), ("left", fill("budget-left"))];
        all.extend(parts.map(|(part, words)| term(&words, path("budgets", &[key, part]), budget.title.as_deref())));
    }
    for (at, (key, catalog)) in game.catalogs.iter().enumerate() {
        let own = of_entries(game, at, "entry", catalog.singular.as_ref().unwrap_or(&catalog.label));
        all.extend(own.into_iter().map(|term| Term { catalog: Some(key.into()), ..term }));
    }
    all.extend(game.options.iter().map(|(key, option)| term(&option.label, path("options", &[key]), None)));
    for (key, slot) in game.slots.iter().filter(|(_, slot)| slot.single) {
        all.extend(of_entries(game, slot.source, key, &slot.label));
    }
    all.extend(game.tables.iter().map(|(key, table)| term(&table.label, path("tables", &[key]), None)));
    for (key, catalog) in game.catalogs.iter() {
        all.push(Term { holds: Some(key.into()), ..term(&catalog.label, path("catalogs", &[key]), None) });
    }
    all.push(term(game.locale.word("formula-in-play"), path("in_play", &[]), None));
    all.extend(game.tables.iter().flat_map(|(key, table)| of_cells(key, table)));
    all
}

/// The cells of the rows that have a name. A number finds its row by a look-up.
fn of_cells(key: &str, table: &Table) -> Vec<Term> {
    let mut all = Vec::new();
    for (name, row) in table.rows.iter().filter(|(name, _)| Table::range(name).is_none()) {
        let words = format!("{} › {}", table.label, row.name);
        for column in row.cells.keys().filter(|_| !row.is_lone) {
            let label = table.columns.get(column).map_or(column, |field| field.look.term());
            all.push(term(&format!("{words} › {label}"), path("tables", &[key, name, column]), None));
        }
        all.push(term(&words, path("tables", &[key, name]), None));
    }
    all
}

/// The fields and values of an entry of `catalog`, which a formula calls `name`.
fn of_entries(game: &Game, catalog: usize, name: &str, owner: &str) -> Vec<Term> {
    let (own, held) = (&game.catalogs[catalog], game.slots_of(catalog).map(|slot| (&slot.fields, &slot.derived)));
    let looks = [(&own.fields, &own.derived)].into_iter().chain(held).flat_map(|(fields, derived)| {
        let fields = fields.iter().map(|(key, field)| (key, &field.look, field.is_numeric()));
        fields.chain(derived.iter().map(|(key, derived)| (key, &derived.look, true)))
    });
    let name_of_it = term(game.locale.word("label-name"), path(name, &["name"]), Some(owner));
    looks
        .map(|(key, look, is_number)| Term { is_number, ..term(look.term(), path(name, &[key]), Some(owner)) })
        .chain([name_of_it])
        .collect()
}
