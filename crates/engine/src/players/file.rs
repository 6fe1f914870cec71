//! Redacts a character's file as it is written, for a web sheet to amend and send back.

use super::passages::redact_node;
use super::secrets::Secrets;
use crate::diag::Report;
use crate::formula::Formula;
use crate::load::{Meaning, character_key, effects_by_path, meaning_in_slot};
use crate::model::{Character, Game, Slot, on_entry};
use crate::tree::{Key, Kind, Node, parse_toml};

/// The keys and values of the file that `character` was read from. Both she and `game` are the players'.
///
/// A tree has no comments, and a comment is the GM's.
pub fn character_file(game: &Game, character: &Character) -> Node {
    let mut root = parse_toml(&character.span.source, &mut Report::default());
    retain(&mut root, &mut |key, node| match (character_key(game, key), game.slots.get(key)) {
        (Some("waivers"), _) => retain_waivers(node, "", character),
        (Some(own), _) => own != "secret",
        (_, Some(slot)) => {
            retain(node, &mut |key, node| is_public_in_entry(game, slot, key, node));
            true
        }
        _ => game.inputs.get(key).inspect(|input| retain(node, &mut |key, _| input.items.get(key).is_some())).is_some(),
    });
    redact_node(&mut root);
    root
}

fn is_public_in_entry(game: &Game, slot: &Slot, key: &str, node: &mut Node) -> bool {
    let secrets = Secrets::of(game.with_secrets());
    let is_public = |node: &Node| !secrets.are_read_by(&Formula::from_node(node), &on_entry(slot.source));
    match meaning_in_slot(game, slot, key) {
        None | Some(Meaning::Own("secret" | "gm_only")) => false,
        Some(Meaning::Own("requires")) => is_public(node),
        Some(Meaning::Own("effects")) => {
            let is_public = |(path, effect): &(Key, Node)| {
                let parts = if effect.is_table() {
                    effect.pairs().iter().map(|(_, part)| part).collect()
                } else {
                    vec![effect]
                };
                let formulas: Vec<Formula> = parts.into_iter().map(Formula::from_node).collect();
                game.affected(slot.source, path).is_some()
                    && !secrets.are_read_by_effect(slot.source, path, formulas.iter())
            };
            let effects = effects_by_path(game.with_secrets(), slot.source, node);
            if !effects.iter().all(is_public) {
                node.kind = Kind::Table(effects.into_iter().filter(is_public).collect());
            }
            true
        }
        Some(Meaning::Field(_, field)) if let (true, Kind::Text(text)) = (field.formulas, &mut node.kind) => {
            secrets.blank_in_text(text, slot.source);
            // Its span quotes the text as it was.
            node.span = Default::default();
            true
        }
        // A secret field may have the name of one of Massicot's own keys.
        Some(_) => !slot.fields.withholds(key) && !game.catalogs[slot.source].fields.withholds(key),
    }
}

/// A waiver's dotted key reads as nested tables. Tells whether anything is left of `node`.
fn retain_waivers(node: &mut Node, path: &str, character: &Character) -> bool {
    if !node.is_table() {
        return character.waivers.get(path.trim_end_matches('.')).is_some();
    }
    retain(node, &mut |key, inner| retain_waivers(inner, &format!("{path}{key}."), character));
    !node.pairs().is_empty()
}

/// Keeps some keys of a table, or of each table of a list.
fn retain(node: &mut Node, keep: &mut dyn FnMut(&str, &mut Node) -> bool) {
    match &mut node.kind {
        Kind::Table(pairs) => pairs.retain_mut(|(key, node)| keep(key, node)),
        Kind::List(items) => items.iter_mut().for_each(|item| retain(item, keep)),
        _ => {}
    }
}
