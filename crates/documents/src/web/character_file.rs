//! The character's file as a tree for the page to amend, with its keys and values as they are written.

use massicot_engine::load::{Meaning, meaning_in_slot, reserved};
use massicot_engine::model::{Character, CharacterKind, Field, Game, Slot};
use massicot_engine::tree::{Key, Kind, Node};
use serde_json::{Value as Json, json};

/// What the keys of a table stand for.
#[derive(Clone, Copy)]
enum Within<'a> {
    File,
    Group(&'a Field),
    Entry(&'a Slot),
    Other,
}

/// `toml.js` names its shape.
pub(super) fn tree(game: &Game, kind: &str, file: &Node) -> Json {
    if file.pairs().is_empty() {
        let kind = (kind != CharacterKind::USUAL).then_some((CharacterKind::FIELD[0], kind));
        let pair = |(key, text): (&str, &str)| json!({ "key": key, "text": Json::from(text).to_string() });
        let pairs: Json =
            [(game.locale.key("game", "jeu"), game.key.as_str())].into_iter().chain(kind).map(pair).collect();
        return json!({ "pairs": pairs });
    }
    written(game, file, Within::File)
}

fn written(game: &Game, node: &Node, within: Within) -> Json {
    let pair = |(key, node): &(Key, Node)| {
        let (id, within) = meaning(game, key, within).unwrap_or(("", Within::Other));
        let mut json = written(game, node, within);
        (json["key"], json["id"]) = (key.value.as_str().into(), id.into());
        json
    };
    match &node.kind {
        Kind::Table(pairs) => json!({ "pairs": pairs.iter().map(pair).collect::<Json>() }),
        Kind::List(items) => {
            let given = items.iter().filter(|item| !item.is_blank());
            json!({ "items": given.map(|item| written(game, item, within)).collect::<Json>() })
        }
        Kind::Text(text) if node.span.is_nowhere() => json!({ "text": Json::from(text.as_str()).to_string() }),
        _ => json!({ "text": node.span.text() }),
    }
}

/// The game's spelling of a key, and what the keys under it stand for.
fn meaning<'a>(game: &'a Game, key: &str, within: Within<'a>) -> Option<(&'a str, Within<'a>)> {
    let field = |(key, field): (&'a str, &'a Field)| (key, Within::Group(field));
    match within {
        Within::File => match (reserved(&Character::KEYS, key), game.slots.find(key)) {
            (Some(own), _) => Some((own, Within::Other)),
            (_, Some((key, slot))) => Some((key, Within::Entry(slot))),
            _ => game.inputs.find(key).map(field),
        },
        Within::Group(group) => group.items.find(key).map(field),
        Within::Entry(slot) => Some(match meaning_in_slot(game, slot, key)? {
            Meaning::Field(key, found) => field((key, found)),
            Meaning::Own(own) => (own, Within::Other),
        }),
        Within::Other => None,
    }
}
