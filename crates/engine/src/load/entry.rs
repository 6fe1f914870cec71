//! Reads the table of one entry, in a catalog or in a character's slot.

use super::lookup::{SeenKeys, reserved, unknown_entry};
use super::value::value;
use crate::diag::{Diagnostic, Report, Spanned, error, message};
use crate::formula::{Formula, Phrase, Value};
use crate::model::{Catalog, Entry, Field, Game, on_entry};
use crate::text::{Keyed, same};
use crate::tree::{Key, Node};

/// A suggestion compares a name with every entry. Past this many in all, errors come without one.
const MOST_COMPARISONS: usize = 200_000;

/// Reads `pairs` into `entry`, over what it already has. `also` are keys to suggest beside the catalog's.
pub(super) fn amend<'a>(
    game: &Game,
    catalog: usize,
    entry: &mut Entry,
    pairs: impl IntoIterator<Item = &'a (Key, Node)>,
    also: &Keyed<Field>,
    report: &mut Report,
) {
    let fields = &game.catalogs[catalog].fields;
    let pairs = super::groups::flattened(&game.catalogs[catalog], pairs);
    let mut seen = SeenKeys::default();
    for (key, node) in &pairs {
        let outcome = match meaning(fields, key) {
            Some(Meaning::Field(name, field)) => seen.once(name, key).and_then(|()| {
                entry.values.insert(name, Spanned::new(value(game, field, node)?, &node.span));
                Ok(())
            }),
            Some(Meaning::Own(own)) => {
                seen.once(own, key).and_then(|()| read_own(game, catalog, entry, own, node, report))
            }
            None if game.catalogs[catalog].groups.get(key).is_some() => node.table().map(drop),
            None if game.catalogs[catalog].derived.get(key).is_some() => {
                Err(error!("computed-key", key = &key.value).at(&key.span))
            }
            None => {
                let keys = fields
                    .keys()
                    .chain(also.keys())
                    .chain(Entry::KEYS.iter().filter_map(|spellings| spellings.last().copied()));
                Err(error!("unknown-key", key = &key.value).at(&key.span).suggest(key, keys))
            }
        };
        report.take(outcome);
    }
}

/// What a key of an entry's table stands for.
pub enum Meaning<'a> {
    Field(&'a str, &'a Field),
    Own(&'static str),
}

/// A field's key comes before Massicot's own keys, which come before a field's label, but for `title` and `gm_only`.
pub fn meaning<'a>(fields: &'a Keyed<Field>, key: &str) -> Option<Meaning<'a>> {
    let field = fields.find(key);
    let by_key = field.filter(|(name, _)| same(name, key)).map(|(name, field)| Meaning::Field(name, field));
    by_key
        .or_else(|| {
            reserved(&Entry::KEYS, key)
                .filter(|own| !["title", "gm_only"].contains(own) || field.is_none())
                .map(Meaning::Own)
        })
        .or(field.map(|(name, field)| Meaning::Field(name, field)))
}

fn read_own(
    game: &Game,
    catalog: usize,
    entry: &mut Entry,
    own: &str,
    node: &Node,
    report: &mut Report,
) -> Result<(), Diagnostic> {
    if !["secret", "effects", "card_background", "card_back"].contains(&own) {
        super::gm_text::verify_name(node)?;
    }
    match own {
        "name" => entry.name = Spanned::new(node.text()?.trim().into(), &node.span),
        "title" => entry.title = node.given_text()?,
        "id" => entry.id = node.given_text()?.map(|id| id.value),
        "aliases" => entry.aliases = node.items().iter().map(Node::text).collect::<Result<_, _>>()?,
        "former_names" => entry.former_names = node.items().iter().map(Node::text).collect::<Result<_, _>>()?,
        "example" => entry.is_example = node.boolean()?,
        "gm_only" => entry.is_gm_only = node.boolean()?,
        "copies" => {
            let negative =
                |_| error!("number-below", value = node.text().unwrap_or_default(), min = "0").at(&node.span);
            entry.copies = Some(Spanned::new(usize::try_from(node.integer()?).map_err(negative)?, &node.span));
        }
        "image" => entry.image = node.given_text()?,
        "card_background" => entry.card_background = super::card_art::read(game, catalog, node, false, report),
        "card_back" => entry.card_back = super::card_art::read(game, catalog, node, true, report),
        "secret" => entry.secret = node.given_text()?,
        "requires" => entry.requires = Some(Formula::from_node(node)),
        _ => entry.effects = super::effects::read(game, catalog, node, report),
    }
    Ok(())
}

/// Reports the required fields that `entry` lacks.
pub(super) fn require_fields(catalog: &Catalog, entry: &Entry, written: &Node, report: &mut Report) {
    for (key, field) in missing_fields(catalog, entry) {
        // One that is there but wrong has its own error.
        let is_wrong = written
            .pairs()
            .iter()
            .any(|(found, node)| catalog.fields.find(found).is_some_and(|(name, _)| name == key) && !node.is_blank());
        if !is_wrong {
            let (span, label) = (&entry.name.span, &field.look.label.value);
            let missing = error!("missing-field", entry = &entry.name.value, field = label, key = key).at(span);
            report.push(if span.cell().is_some() {
                missing.with_hint(message!("fill-cell", column = label))
            } else {
                missing
            });
        }
    }
}

pub(super) fn missing_fields<'a>(catalog: &'a Catalog, entry: &Entry) -> Vec<(&'a str, &'a Field)> {
    let is_given = |key| entry.values.get(key).is_some_and(|given| !given.is_empty());
    catalog.fields.iter().filter(|(key, field)| field.is_required() && !is_given(key)).collect()
}

/// Verifies what an entry says of others, once all the catalogs are read.
pub(super) fn verify_references(game: &Game, catalog: usize, entry: &Entry, report: &mut Report) {
    for (key, given) in entry.values.iter() {
        let Some(field) = game.catalogs[catalog].fields.get(key) else { continue };
        verify_names(game, field, given, report);
        if let (true, Value::Text(text)) = (field.formulas, &given.value) {
            let phrase = Phrase::parse(&Spanned::new(text.clone(), &given.span));
            phrase.formulas().for_each(|formula| drop(game.verify(formula, &on_entry(catalog), report)));
        }
    }
    entry.requires.iter().for_each(|formula| drop(game.verify(formula, &on_entry(catalog), report)));
    for (affected, effect) in
        entry.effects.iter().filter_map(|(path, effect)| Some((game.affected(catalog, path)?, effect)))
    {
        effect.formulas().for_each(|formula| drop(game.verify(formula, &affected.locals, report)));
    }
}

/// Verifies that the value of an entry field names entries that exist.
pub(super) fn verify_names(game: &Game, field: &Field, given: &Spanned<Value>, report: &mut Report) {
    let Some(catalog) = field.catalog else { return };
    let names = match &given.value {
        Value::List(names) => names,
        Value::None => return,
        name => std::slice::from_ref(name),
    };
    let catalog = &game.catalogs[catalog];
    for name in names.iter().map(|name| name.text(&game.locale)).filter(|name| catalog.entries.get(name).is_none()) {
        let unknown = match report.error_count() * catalog.entries.len() > MOST_COMPARISONS {
            true => error!("unknown-entry", name = &name, catalog = &catalog.label),
            false => unknown_entry(catalog, &name),
        };
        report.push(unknown.at(&given.span.narrow(&name, 0..name.len())));
    }
}
