//! Reads what a character holds in a slot: names from the catalog, and tables that amend or define an entry.

use std::collections::HashMap;
use std::sync::Arc;

use super::entry::{Meaning, amend, meaning, missing_fields, require_fields, verify_names, verify_references};
use super::lookup::{reserved, unknown_entry};
use super::value::{declared, value};
use crate::diag::{Diagnostic, Report, Spanned, error, message};
use crate::model::{Character, Entry, Game, Held, Provenance, Slot};
use crate::text::{Keyed, closest, fold, same};
use crate::tree::{Key, Kind, Node};

const MOST_HELD: usize = 1_000;

pub(super) fn entries(game: &Game, slot: &Slot, node: &Node, report: &mut Report) -> Vec<Held> {
    let named = report.take(named(slot, node)).into_iter().flatten();
    without_repeats(slot, named.filter_map(|item| held(game, slot, item, report)).collect(), report)
}

/// The entries that may be ticked in a slot. Only the rules know what one grants: here, that is any entry of its catalog.
pub(super) fn tickable(game: &Game, character: &Character, at: usize) -> Vec<Held> {
    let Slot { granted: Some(_), source, .. } = game.slots[at] else { return character.held(at).to_vec() };
    let listed = game.catalogs[source].entries.values().map(|entry| Held::listed(entry.clone()));
    let alike = (0..game.slots.len()).filter(|other| game.slots[*other].source == source);
    listed.chain(alike.flat_map(|other| character.held(other).to_vec())).collect()
}

/// The entries of the `marked` slot that `node` names.
pub(super) fn marks(game: &Game, slot: &Slot, marked: (&Slot, &[Held]), node: &Node, report: &mut Report) -> Vec<Held> {
    let (other, held) = marked;
    let mark = |item: &Node| {
        let name = item.text()?;
        let listed = game.catalogs[other.source].entries.find(&name).map_or(name.as_str(), |(listed, _)| listed);
        let found = held.iter().find(|held| same(&held.entry.name, &name) || same(&held.entry.name, listed));
        found.map(|held| Held { span: item.span.clone(), ..held.clone() }).ok_or_else(|| {
            let absent = error!("not-held", name = &name, slot = &other.label).at(&item.span);
            absent.suggest(&name, held.iter().map(|held| held.entry.name.as_str()))
        })
    };
    let named = report.take(named(slot, node)).into_iter().flatten();
    without_repeats(slot, named.filter_map(|item| report.take(mark(item))).collect(), report)
}

fn named<'a>(slot: &Slot, node: &'a Node) -> Result<impl Iterator<Item = &'a Node> + use<'a>, Diagnostic> {
    match node.items().get(MOST_HELD) {
        Some(extra) => Err(error!("slot-limit", slot = &slot.label, max = MOST_HELD).at(&extra.span)),
        None => Ok(node.items().iter().filter(|item| !item.is_blank())),
    }
}

fn without_repeats(slot: &Slot, all: Vec<Held>, report: &mut Report) -> Vec<Held> {
    let (mut kept, mut by_name) = (Vec::<Held>::new(), HashMap::new());
    for held in all {
        let namesake = *by_name.entry(fold(&held.entry.name)).or_insert(kept.len());
        let first = if slot.single { kept.first() } else { kept.get(namesake).filter(|_| !slot.repeat) };
        let Some(first) = first else {
            kept.push(held);
            continue;
        };
        let fault = match slot.single {
            true => error!("one-entry-only", slot = &slot.label),
            false => error!("held-twice", name = &held.entry.name.value, slot = &slot.label),
        };
        report.push(fault.at(&held.span).with_related(&first.span, message!("first-here")));
    }
    kept
}

/// What a key stands for in the table of an entry that a character holds.
pub fn meaning_in_slot<'a>(game: &'a Game, slot: &'a Slot, key: &str) -> Option<Meaning<'a>> {
    let own = slot.fields.find(key).map(|(name, field)| Meaning::Field(name, field));
    own.or_else(|| meaning(&game.catalogs[slot.source].fields, key))
        .or_else(|| reserved(&[Held::FROM_CATALOG], key).map(Meaning::Own))
}

fn held(game: &Game, slot: &Slot, item: &Node, report: &mut Report) -> Option<Held> {
    let as_table = Node::new(Kind::Table(vec![(Key::new("name".into(), &item.span), item.clone())]), &item.span);
    let table = if item.is_table() { item } else { &as_table };
    let (own, described): (Vec<_>, Vec<_>) = table.pairs().iter().partition(|(key, _)| slot.fields.get(key).is_some());
    let (source, described): (Vec<_>, Vec<_>) = (described.into_iter())
        .partition(|(key, _)| matches!(meaning_in_slot(game, slot, key), Some(Meaning::Own("from_catalog"))));
    let is_from_catalog = report.take(source.first().map(|(_, node)| node.boolean()).transpose())?;
    let mut values = Keyed::default();
    for (key, node) in own {
        let (name, field) = slot.fields.find(key)?;
        if let Some(given) = report.take(value(game, field, node)).map(|given| Spanned::new(given, &node.span)) {
            verify_names(game, field, &given, report);
            values.insert(name, given);
        }
    }
    let mut written = Entry { span: item.span.clone(), ..Entry::default() };
    let read = report.if_clean(|report| {
        amend(game, slot.source, &mut written, described.iter().copied(), &slot.fields, report);
        Some(())
    });
    let span = written.name.span.clone();
    if written.name.is_empty() {
        report.push(error!("nameless-entry").at(&item.span));
        return None;
    }
    read?;
    let catalog = &game.catalogs[slot.source];
    let listed = report.take(catalog.sound_position(&written.name))?.map(|at| catalog.entries[at].clone());
    let is_whole =
        catalog.fields.values().any(|field| field.is_required()) && missing_fields(catalog, &written).is_empty();
    let stands_alone = is_from_catalog.map_or(is_whole, |is_from_catalog| !is_from_catalog);
    let (entry, provenance) = match listed {
        Some(entry) if described.len() == 1 && !stands_alone => {
            return Some(Held { entry, provenance: Provenance::Catalog, values, span });
        }
        Some(entry) if !stands_alone => {
            let mut amended = Entry::clone(&entry);
            amend(game, slot.source, &mut amended, described, &slot.fields, report);
            (Entry { name: Spanned::new(entry.name.value.clone(), &span), ..amended }, Provenance::Amended)
        }
        None if is_from_catalog.unwrap_or(described.len() == 1 && !slot.free) => {
            report.push(unknown_entry(catalog, &written.name).at(&span));
            return None;
        }
        _ => (defined(game, slot, written, table, report), Provenance::Defined),
    };
    verify_references(game, slot.source, &entry, report);
    Some(Held { entry: Arc::new(entry), provenance, values, span })
}

fn defined(game: &Game, slot: &Slot, mut entry: Entry, table: &Node, report: &mut Report) -> Entry {
    let catalog = &game.catalogs[slot.source];
    for (key, node) in slot.preset.iter() {
        if let Some((name, field)) = catalog.fields.find(key).filter(|(name, _)| entry.values.get(name).is_none()) {
            entry.values.insert(name, Spanned::new(declared(game, field, node).unwrap_or_default(), &entry.name.span));
        }
    }
    let is_unlisted = catalog.entries.get(&entry.name).is_none();
    if is_unlisted
        && !missing_fields(catalog, &entry).is_empty()
        && closest(&entry.name, catalog.entries.keys()).is_some()
    {
        report.push(unknown_entry(catalog, &entry.name).at(&entry.name.span));
    } else {
        require_fields(catalog, &entry, table, report);
    }
    entry
}
