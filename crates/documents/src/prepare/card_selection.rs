//! Some cards of a deck, by name or by field.

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::model::Game;
use massicot_engine::text::{Keyed, same};
use serde_json::Value as Json;

use crate::request::Selection;
use crate::view::Card;

/// What a card says of each field, computed value and table: the ways of writing it, the printed one first.
type Facts = Keyed<Vec<String>>;

pub(super) fn selected(game: &Game, mut cards: Vec<Card>, selection: &Selection) -> Result<Vec<Card>, Diagnostic> {
    match selection {
        Selection::All => Ok(cards),
        Selection::Terms(terms) => matching(game, cards, terms),
        Selection::Names(names) => {
            let names: Keyed<()> = names.iter().map(|name| (name, ())).collect();
            cards.retain(|card| names.get(&card.names[0]).is_some());
            Ok(cards)
        }
    }
}

/// The cards that one of `terms` names, and those that have, for each `field=value`, one of the values given.
fn matching(game: &Game, cards: Vec<Card>, terms: &[String]) -> Result<Vec<Card>, Diagnostic> {
    let facts: Vec<Facts> = cards.iter().map(|card| facts(game, card)).collect();
    let (mut named, mut by_field) = (vec![false; cards.len()], Keyed::<Vec<bool>>::default());
    for term in terms {
        let by_name = any_of(term, |name| with_name(&cards, name));
        match term.split_once('=') {
            Some((field, values)) if by_name.is_err() => {
                let found = any_of(values, |value| with_value(game, &cards, &facts, field.trim(), value))?;
                by_field.insert(field, by_field.get(field).map_or(found.clone(), |earlier| either(earlier, &found)));
            }
            _ => named = either(&named, &by_name?),
        }
    }
    let is_picked = |at: usize| named[at] || (!by_field.is_empty() && by_field.values().all(|found| found[at]));
    Ok(cards.into_iter().enumerate().filter(|(at, _)| is_picked(*at)).map(|(_, card)| card).collect())
}

/// The cards that `text` finds as a whole, since a name may hold a comma; or else as a list.
fn any_of(text: &str, find: impl Fn(&str) -> Result<Vec<bool>, Diagnostic>) -> Result<Vec<bool>, Diagnostic> {
    find(text).or_else(|_| {
        let found: Vec<Vec<bool>> = text.split(',').map(|item| find(item.trim())).collect::<Result<_, _>>()?;
        Ok(found.into_iter().reduce(|earlier, later| either(&earlier, &later)).unwrap_or_default())
    })
}

fn either(one: &[bool], other: &[bool]) -> Vec<bool> {
    one.iter().zip(other).map(|(one, other)| one | other).collect()
}

fn with_name(cards: &[Card], name: &str) -> Result<Vec<bool>, Diagnostic> {
    let found: Vec<bool> = cards.iter().map(|card| card.names.iter().any(|own| same(own, name))).collect();
    let unknown = || error!("unknown-card", name = name).suggest(name, cards.iter().map(|card| card.names[0].as_str()));
    if found.contains(&true) { Ok(found) } else { Err(unknown()) }
}

fn with_value(game: &Game, cards: &[Card], facts: &[Facts], field: &str, value: &str) -> Result<Vec<bool>, Diagnostic> {
    let said = || facts.iter().filter_map(|facts| facts.get(field));
    if said().next().is_none() {
        let keys: Keyed<()> = facts.iter().flat_map(Keyed::keys).map(|key| (key, ())).collect();
        return Err(error!("unknown-card-field", field = field).suggest(field, keys.keys()));
    }
    let has = |(card, facts): (&Card, &Facts)| {
        let choice = || game.catalogs[game.decks[card.deck].catalog?].fields.get(field)?.choices.find(value);
        let row = || game.tables.get(field)?.rows.find(value).map(|(key, _)| key);
        let spellings = [Some(value), choice().map(|(key, _)| key), row()];
        facts.get(field).into_iter().flatten().any(|own| spellings.iter().flatten().any(|wanted| same(own, wanted)))
    };
    let found: Vec<bool> = cards.iter().zip(facts).map(has).collect();
    if found.contains(&true) {
        return Ok(found);
    }
    let known: Keyed<()> = said().filter_map(|ways| ways.first()).map(|text| (text, ())).collect();
    Err(error!("unknown-card-value", field = field, value = value).suggest(value, known.keys()))
}

fn facts(game: &Game, card: &Card) -> Facts {
    let (entry, mut facts) = (card.entry(), Facts::default());
    let cells = ["text", "value"];
    for (part, ways) in [(&entry["fields"], cells), (&entry["values"], cells), (&card.view["rows"], ["name", "key"])] {
        for (key, member) in part.as_object().into_iter().flatten() {
            let position = facts.insert(key, ways.iter().flat_map(|way| texts(&member[way])).collect());
            let field = game.decks[card.deck].catalog.and_then(|catalog| game.catalogs[catalog].fields.get(key));
            field.into_iter().flat_map(|field| &field.aliases).for_each(|alias| facts.alias(alias, position));
        }
    }
    if facts.get("exemple").is_none() {
        let position = facts.insert("exemple", texts(&entry["example"]));
        facts.alias("example", position);
    }
    facts
}

fn texts(value: &Json) -> Vec<String> {
    match value {
        Json::Null => Vec::new(),
        Json::String(text) if text.is_empty() => Vec::new(),
        Json::String(text) => vec![text.clone()],
        Json::Array(items) => items.iter().flat_map(texts).collect(),
        other => vec![other.to_string()],
    }
}
