//! Reads a pack's file against its game.

use std::sync::LazyLock;

use super::lookup::{reserved, unknown_entry};
use crate::diag::{Diagnostic, Report, Spanned, error, message};
use crate::model::{Character, Game, Pack, Part};
use crate::text::{closest, same};
use crate::tree::{Grammar, Key, Kind, Node};

static GRAMMAR: LazyLock<Grammar<Pack>> = LazyLock::new(Grammar::default);

pub fn pack(game: &Game, root: &Node, report: &mut Report) -> Option<Pack> {
    report.if_clean(|report| {
        let (mut own, mut entries) = (Vec::new(), Vec::new());
        for (key, node) in root.pairs() {
            match game.catalogs.position(key) {
                _ if is_pack_key(key) => own.push((key.clone(), node.clone())),
                Some(catalog) => {
                    entries.extend(node.items().iter().filter_map(|name| report.take(entry(game, catalog, name))))
                }
                None => {
                    let keys = game.catalogs.keys().chain(GRAMMAR.keys());
                    let hint = message!("pack-keys", catalogs = game.catalogs.keys().collect::<Vec<_>>().join(", "));
                    let unknown = error!("unknown-key", key = &key.value).at(&key.span).with_hint(hint);
                    report.push(unknown.suggest(key, closest(key, keys)));
                }
            }
        }
        let pack = GRAMMAR.read(&Node::new(Kind::Table(own), &root.span), report)?;
        for name in &pack.whole_decks {
            report.take(game.deck_named(name).map_err(|fault| fault.at(&name.span)));
        }
        let mut parts = |names: &[Spanned<String>]| names.iter().filter_map(|name| report.take(part(name))).collect();
        let (only, without): (Option<Vec<Part>>, Vec<Part>) =
            (pack.parts.as_deref().map(&mut parts), parts(&pack.without));
        let mut printed = only.unwrap_or_else(|| Part::ALL.map(|(part, _)| part).into());
        printed.retain(|part| !without.contains(part));
        Some(Pack { entries, printed, ..pack })
    })
}

/// With its own keys as the schema spells them, and the others as they are.
pub fn conform_pack(root: &Node) -> Node {
    let (own, lists): (Vec<_>, Vec<_>) = root.pairs().iter().cloned().partition(|(key, _)| is_pack_key(key));
    let own = GRAMMAR.conform(&Node::new(Kind::Table(own), &root.span), &mut Report::default());
    Node::new(Kind::Table([own.pairs(), &lists].concat()), &root.span)
}

/// A conformed pack, with its own keys, its draws' and the names of its parts in French.
pub fn french_pack(root: &Node) -> Node {
    fn respelt(table: &Node, schema: &serde_json::Value, inner: impl Fn(&str, &Node) -> Node) -> Node {
        let pair = |(key, node): &(Key, Node)| {
            let french = schema["properties"][key.as_str()]["x-aliases"][0].as_str().unwrap_or(key);
            (Key::new(french.into(), &key.span), inner(key, node))
        };
        Node::new(Kind::Table(table.pairs().iter().map(pair).collect()), &table.span)
    }
    let schema = GRAMMAR.schema();
    let item =
        |key: &str, item: &Node| match Part::ALL.iter().find(|(_, names)| item.text().is_ok_and(|it| it == names[0])) {
            _ if key == "generate" => respelt(item, &schema["$defs"]["Draw"], |_, node| node.clone()),
            Some((_, names)) => Node::new(Kind::Text(names[1].into()), &item.span),
            None => item.clone(),
        };
    respelt(root, schema, |key, node| match &node.kind {
        Kind::List(items) if ["generate", "without"].contains(&key) => {
            Node::new(Kind::List(items.iter().map(|it| item(key, it)).collect()), &node.span)
        }
        _ => node.clone(),
    })
}

/// Whether a file is a pack's rather than a character's: it has a key of packs, and none that only characters have.
pub fn is_pack(game: &Game, root: &Node) -> bool {
    let of_packs = |key: &Key| is_pack_key(key) || game.catalogs.get(key).is_some();
    let of_characters = |key: &Key| {
        reserved(&Character::KEYS, key).is_some() || game.inputs.get(key).is_some() || game.slots.get(key).is_some()
    };
    // `pnj` lists characters in a pack, and is true or false in a character's file.
    let is_own_flag = |(key, node): &(Key, Node)| match super::character_key(game, key) {
        Some("npc") => node.boolean().is_ok() && !node.is_blank(),
        own => own == Some("joined") && game.catalogs.get(key).is_none(),
    };
    if root.pairs().iter().any(is_own_flag) {
        return false;
    }
    let keys = || root.pairs().iter().map(|(key, _)| key);
    keys().any(|key| of_packs(key) && !of_characters(key)) && !keys().any(|key| of_characters(key) && !of_packs(key))
}

/// Whether this key of a pack's file holds characters.
pub fn lists_characters(key: &str) -> bool {
    ["characters", "personnages", "npcs", "pnj"].iter().any(|own| same(own, key))
}

/// Whether every pack may have this key, whatever its game.
pub fn is_pack_key(key: &str) -> bool {
    GRAMMAR.keys().any(|own| same(own, key))
}

fn entry(game: &Game, at: usize, name: &Node) -> Result<(usize, usize), Diagnostic> {
    let (catalog, name) = (&game.catalogs[at], name.spanned_text()?);
    Ok((at, catalog.entries.position(&name).ok_or_else(|| unknown_entry(catalog, &name).at(&name.span))?))
}

fn part(name: &Spanned<String>) -> Result<Part, Diagnostic> {
    let found = Part::ALL.iter().find(|(_, spellings)| spellings.iter().any(|spelling| same(spelling, name)));
    let spellings = Part::ALL.iter().flat_map(|(_, spellings)| *spellings);
    let unknown = || error!("unknown-value", value = &name.value).at(&name.span).suggest(name, spellings);
    found.map(|(part, _)| *part).ok_or_else(unknown)
}
