//! A slot's table in the layout, as a list of the play view.

use massicot_engine::formula::Formula;
use massicot_engine::model::{Field, FieldName, LaidItem, LaidPart, Presentation, Role, RowPart, SheetColumn, Shown};
use serde_json::{Value as Json, json};

use super::play::Planner;
use super::rolls::sources;
use crate::view::with_parts;

/// How many columns stay in sight where the layout chooses none.
const MOST_UNCHOSEN: usize = 4;

/// One for each slot among `items`, then for each that the part `also` repeats.
pub(super) fn blocks(planner: &Planner, part: &LaidPart, items: &[&LaidItem]) -> Vec<Json> {
    let slots = &planner.form.game.slots;
    let own =
        items.iter().filter_map(|item| if let Shown::Slot(key) = &item.shown { Some((key, &item.when)) } else { None });
    let also = part.written.also.iter().map(|also| (&also.show.value, &also.when));
    let found = own.chain(also).filter_map(|(key, when)| Some((slots.position(key)?, when.as_ref())));
    let has_several = part.items.len() > 1 && part.written.group_by.is_none();
    let titled = |(at, when)| {
        let title = has_several.then(|| planner.viewer.locale.punctuate(&slots[at].label));
        with_parts(block(planner, part, at, when), [("title", title.into())])
    };
    found.map(titled).collect()
}

fn block(planner: &Planner, part: &LaidPart, at: usize, when: Option<&Formula>) -> Json {
    let (form, game) = (planner.form, planner.form.game);
    let (slot, catalog) = (&game.slots[at], &game.catalogs[game.slots[at].source]);
    let meaning =
        |key: &str| FieldName::parse(game, &format!("{}.{key}", FieldName::row_prefix(game.slots.key(at), slot, "0")));
    let fields = slot.fields.iter().chain(catalog.fields.iter());
    let derived = slot.derived.iter().chain(catalog.derived.iter().filter(|(key, _)| slot.derived.get(key).is_none()));
    let picks = game.rolls.values().flat_map(|roll| roll.picks.values());
    let picked: Vec<FieldName> = picks.flat_map(|pick| sources(game, pick)).collect();
    let is_picked = |key: &str| meaning(key).is_some_and(|meaning| picked.contains(&meaning));
    let (tracks, fields): (Vec<_>, Vec<_>) = fields.partition(|(_, field)| field.role == Role::Track);
    let members: Vec<(&str, &Presentation, bool)> = (fields.iter().map(|(key, field)| (*key, &field.look, false)))
        .chain(derived.map(|(key, derived)| (key, &derived.look, derived.hidden)))
        .collect();
    let labelled = |key: &str, column: Option<&SheetColumn>| {
        let (_, look, _) = members.iter().find(|(own, ..)| *own == key)?;
        let written = planner.viewer.line(column.and_then(|it| it.label.as_ref()));
        Some(json!({
            "label": game.locale.punctuate(&look.label),
            "short": written.as_str().map_or_else(|| game.locale.punctuate(look.short.as_deref().unwrap_or(&look.label)), String::from),
            "box": form.box_of(&meaning(key)?),
            "when": planner.rules.formula(column.and_then(|it| it.when.as_ref())),
        }))
    };
    let chosen =
        |columns: &[SheetColumn]| columns.iter().filter_map(|it| labelled(&it.key, Some(it))).collect::<Vec<_>>();
    let group = part.written.group_by.as_ref();
    let is_placed = |key: &str| {
        part.columns.iter().chain(&part.details).any(|column| column.key == key)
            || group.is_some_and(|by| by.value == key)
    };
    let (mut columns, mut details) = (chosen(&part.columns), chosen(&part.details));
    if part.written.columns.is_none() {
        details.extend(columns.split_off(columns.len().min(MOST_UNCHOSEN)));
    }
    for (key, _, is_hidden) in members.iter().filter(|(key, ..)| !is_placed(key)) {
        let list = if is_picked(key) { &mut columns } else { &mut details };
        list.extend(labelled(key, None).filter(|_| is_picked(key) || !is_hidden));
    }
    let track = |(key, field): (&str, &Field)| {
        let first = FieldName::Row { slot: at, row: 0, part: RowPart::Field(key.into()) };
        json!({ "label": game.locale.punctuate(&field.look.label), "box": form.box_of(&first), "shape": field.shape.unwrap_or_default() })
    };
    let headings = part.written.headings.iter().map(|(key, text)| json!([key, planner.viewer.line(Some(text))]));
    json!({
        "kind": "list",
        "at": at,
        "when": planner.rules.formula(when),
        "columns": columns,
        "details": details,
        "tracks": tracks.into_iter().map(track).collect::<Json>(),
        "group": group.and_then(|by| labelled(by, None)),
        "headings": headings.collect::<Json>(),
    })
}
