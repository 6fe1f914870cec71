//! The rolls that the page offers, as `rolls.js` reads them.

use massicot_engine::model::{FieldName, FieldSeries, Game, Pick, Roll, Root};
use massicot_engine::rules::Engine;
use massicot_engine::text::fold;
use serde_json::{Value as Json, json};

use crate::form::{Form, Rules};

/// Those that say how a player throws them. In a game where none does, all but those read on a table, which are the GM's.
pub(super) fn offered(form: &Form, rules: &Rules) -> Json {
    let is_for_players = |roll: &Roll| !roll.picks.is_empty() || !roll.given.is_empty();
    let are_told = form.game.rolls.values().any(is_for_players);
    let rolls =
        form.game.rolls.values().filter(|roll| if are_told { is_for_players(roll) } else { roll.table.is_none() });
    rolls.filter(|roll| !roll.formula.is_withheld()).map(|one| roll(form, rules, one)).collect()
}

/// The form fields that a pick is taken from; a slot's column is its first row. A secret is left out.
pub(super) fn sources(game: &Game, pick: &Pick) -> Vec<FieldName> {
    let series = pick.from.iter().filter_map(|name| FieldSeries::named(game, name).ok());
    series.flat_map(|series| series.members()).collect()
}

fn roll(form: &Form, rules: &Rules, roll: &Roll) -> Json {
    let game = form.game;
    let argument = |(key, field)| {
        let description = roll.args.get(key).and_then(|field| field.look.description.as_ref());
        json!({
            "key": fold(key),
            "field": rules.field(field),
            "help": description.map(|text| game.locale.punctuate(text)),
            "given": rules.formula(roll.given.get(key)),
        })
    };
    let pick = |(key, pick): (&str, &Pick)| {
        json!({
            "key": fold(key),
            "label": game.locale.punctuate(pick_label(game, roll, key, pick)),
            "several": pick.several,
            "from": sources(game, pick).iter().filter_map(|source| form.box_of(source)).collect::<Json>(),
            "values": pick.values.iter().map(|formula| rules.formula(Some(formula))).collect::<Json>(),
        })
    };
    json!({
        "label": game.locale.punctuate(&roll.label),
        "formula": rules.formula(Some(&roll.formula)),
        "args": roll.args.iter().map(argument).collect::<Json>(),
        "picks": roll.picks.iter().map(pick).collect::<Json>(),
        "outcomes": outcomes(game, rules, roll),
    })
}

fn pick_label<'a>(game: &'a Game, roll: &'a Roll, key: &'a str, pick: &'a Pick) -> &'a str {
    let lone = pick.from.first().filter(|_| pick.from.len() == 1);
    let of_source = match lone.and_then(|name| game.roots.get(name.split('.').next()?)) {
        Some(Root::Input(at)) => Some(game.inputs[*at].look.label.as_str()),
        Some(Root::Slot(at)) => Some(game.slots[*at].label.as_str()),
        Some(Root::Derived(at)) => Some(game.derived[*at].look.label.as_str()),
        _ => None,
    };
    let of_argument = roll.args.get(key).map(|field| field.look.label.as_str());
    pick.label.as_deref().or(of_argument).or(of_source).unwrap_or(key)
}

/// Each with its condition, or with the least and the greatest totals of its row.
fn outcomes(game: &Game, rules: &Rules, roll: &Roll) -> Json {
    let engine = Engine::new(game, None);
    let label = |at| game.locale.punctuate(&engine.describe_outcome(roll, at));
    let Some(table) = roll.table.as_ref().and_then(|table| game.tables.get(table)) else {
        let outcomes = roll.outcomes.values().enumerate();
        return outcomes
            .map(|(at, one)| json!({ "label": label(at), "when": rules.formula(one.when.as_ref()) }))
            .collect();
    };
    let rows = table.ranges().into_iter();
    rows.map(|(at, (least, most))| json!({ "label": label(at), "least": least.to_json(), "most": most.map(|most| most.to_json()) }))
        .collect()
}
