//! `--select`: some cards of a deck, by name or by field.

use serde_json::Value as Json;

use crate::diag::{Diagnostic, error};
use crate::model::Game;
use crate::text::{Keyed, same};
use crate::view::Card;

/// The cards that one of `terms` names, and those that have, for each `field=value`, one of the values given.
pub(super) fn selected(game: &Game, cards: Vec<Card>, terms: &[String]) -> Result<Vec<Card>, Diagnostic> {
    if terms.is_empty() {
        return Ok(cards);
    }
    let is_named = |card: &Card, name: &str| card.names.iter().any(|own| same(own, name));
    let is_name = |name: &str| cards.iter().any(|card| is_named(card, name));
    let (mut names, mut fields) = (Vec::new(), Keyed::<Vec<&str>>::default());
    for term in terms {
        match term.split_once('=') {
            // A name may hold a comma or an equals sign.
            _ if is_name(term) => names.push(term.as_str()),
            Some((field, values)) => {
                let earlier = fields.get(field).into_iter().flatten().copied();
                fields.insert(field.trim(), earlier.chain([values]).chain(values.split(',')).collect());
            }
            None => names.extend(term.split(',').map(str::trim)),
        }
    }
    if let Some(name) = names.iter().find(|name| !is_name(name)) {
        return Err(error!("unknown-card", name = *name).suggest(name, cards.iter().map(|card| card.names[0].as_str())));
    }
    fields.iter().try_for_each(|(field, values)| verify_field(game, &cards, field, values))?;
    let has_fields =
        |card: &Card| fields.iter().all(|(field, values)| values.iter().any(|value| has(game, card, field, value)));
    let is_picked =
        |card: &Card| names.iter().any(|name| is_named(card, name)) || (!fields.is_empty() && has_fields(card));
    Ok(cards.into_iter().filter(is_picked).collect())
}

fn verify_field(game: &Game, cards: &[Card], field: &str, values: &[&str]) -> Result<(), Diagnostic> {
    if cards.iter().all(|card| said(game, card, field).is_none()) {
        let parts = cards
            .iter()
            .flat_map(|card| [&card.view["entry"]["fields"], &card.view["entry"]["values"], &card.view["rows"]]);
        let keys: Keyed<()> =
            parts.filter_map(Json::as_object).flat_map(|part| part.keys().map(|key| (key, ()))).collect();
        return Err(error!("unknown-card-field", field = field).suggest(field, keys.keys()));
    }
    let is_found = |value: &str| cards.iter().any(|card| has(game, card, field, value));
    let is_part_of_found =
        |value: &str| values.iter().any(|whole| whole.split(',').any(|part| part == value) && is_found(whole));
    let Some(value) = values.iter().find(|value| !value.contains(',') && !is_part_of_found(value)) else {
        return Ok(());
    };
    let texts = cards.iter().filter_map(|card| said(game, card, field)?.into_iter().next());
    let known: Keyed<()> = texts.filter(|text| !text.is_empty()).map(|text| (text, ())).collect();
    Err(error!("unknown-card-value", field = field, value = value.trim()).suggest(value, known.keys()))
}

fn has(game: &Game, card: &Card, field: &str, value: &str) -> bool {
    let catalog = game.decks[card.deck].catalog.map(|catalog| &game.catalogs[catalog]);
    let choice = catalog.and_then(|catalog| catalog.fields.get(field)?.choices.find(value)).map(|(key, _)| key);
    let row = || game.tables.get(field)?.rows.find(value).map(|(key, _)| key);
    let wanted = choice.or_else(row).unwrap_or(value);
    said(game, card, field).is_some_and(|texts| texts.iter().any(|text| same(text, wanted)))
}

/// The ways of writing what a card says of a field, a computed value or a table; the printed one first.
fn said(game: &Game, card: &Card, field: &str) -> Option<Vec<String>> {
    let entry = &card.view["entry"];
    let catalog = game.decks[card.deck].catalog.map(|catalog| &game.catalogs[catalog]);
    let key = catalog.and_then(|catalog| catalog.fields.find(field)).map_or(field, |(key, _)| key);
    let mut members =
        [&entry["fields"], &entry["values"], &card.view["rows"]].into_iter().filter_map(Json::as_object).flatten();
    let ways = match members.find(|(own, _)| same(own, key)) {
        Some((_, row)) if row.get("cells").is_some() => vec![&row["name"], &row["key"]],
        Some((_, cell)) => vec![&cell["text"], &cell["value"]],
        None if ["example", "exemple"].iter().any(|own| same(own, key)) => vec![entry.get("example")?],
        None => return None,
    };
    Some(ways.into_iter().flat_map(texts).collect())
}

fn texts(value: &Json) -> Vec<String> {
    match value {
        Json::Null => Vec::new(),
        Json::String(text) => vec![text.clone()],
        Json::Array(items) => items.iter().flat_map(texts).collect(),
        other => vec![other.to_string()],
    }
}
