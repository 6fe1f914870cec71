//! The character's file as a tree for the page to amend: its values as written and its comments, but no secret.

use std::collections::HashMap;
use std::ops::Range;

use massicot_edit::ISSUED_MARK;
use massicot_engine::diag::Report;
use massicot_engine::load::{Meaning, meaning_in_slot, reserved};
use massicot_engine::model::{Character, Field, Game, Slot};
use massicot_engine::text::{for_players, gm_passages};
use massicot_engine::tree::{Key, Kind, Node, parse_toml};
use serde_json::{Value as Json, json};

use crate::form::Form;

/// What the keys of a table stand for.
#[derive(Clone, Copy)]
enum Within<'a> {
    File,
    Group(&'a Field),
    Entry(&'a Slot),
    Effects,
    Other,
}

struct Original<'a> {
    game: &'a Game,
    /// By the offset of the key or item that they stand above, or beside.
    above: HashMap<usize, Vec<&'a str>>,
    beside: HashMap<usize, &'a str>,
}

/// `toml.js` names its shape.
pub(super) fn without_secrets(form: &Form) -> Json {
    let source = &form.character.span.source;
    let root = parse_toml(source, &mut Report::default());
    if root.pairs().is_empty() {
        return json!({ "pairs": [{ "key": "jeu", "text": Json::from(form.game.key.as_str()).to_string() }] });
    }
    let (mut anchors, mut texts) = (Vec::new(), Vec::new());
    survey(&root, &mut anchors, &mut texts);
    anchors.sort_unstable();
    let mut original = Original { game: form.game, above: HashMap::new(), beside: HashMap::new() };
    let mut end = 0;
    for (start, _) in source.text.match_indices('#').filter(|(at, _)| !texts.iter().any(|text| text.contains(at))) {
        if start < end {
            continue;
        }
        let comment = source.text[start..].lines().next().unwrap_or_default();
        end = start + comment.len();
        if comment.starts_with(ISSUED_MARK) {
            continue;
        }
        let next = anchors.partition_point(|anchor| *anchor < start);
        let is_alone = source.text[..start].rsplit('\n').next().is_none_or(|before| before.trim().is_empty());
        match next.checked_sub(1).map(|last| anchors[last]) {
            Some(last) if !is_alone && !original.beside.contains_key(&last) => {
                _ = original.beside.insert(last, comment)
            }
            _ => original.above.entry(anchors.get(next).copied().unwrap_or(usize::MAX)).or_default().push(comment),
        }
    }
    let mut tree = original.node(&root, Within::File, usize::MAX);
    tree["below"] = tree["above"].take();
    tree
}

/// Where each key and item starts, and the stretches in which `#` is no comment.
fn survey(node: &Node, anchors: &mut Vec<usize>, texts: &mut Vec<Range<usize>>) {
    match &node.kind {
        Kind::Table(pairs) => pairs.iter().for_each(|(key, node)| {
            anchors.push(key.span.range.start);
            texts.push(key.span.range.clone());
            survey(node, anchors, texts);
        }),
        Kind::List(items) => items.iter().for_each(|item| {
            anchors.push(item.span.range.start);
            survey(item, anchors, texts);
        }),
        _ => texts.push(node.span.range.clone()),
    }
}

impl<'a> Original<'a> {
    fn node(&self, node: &Node, within: Within<'a>, anchor: usize) -> Json {
        let mut json = json!({ "above": self.above.get(&anchor), "beside": self.beside.get(&anchor) });
        let pair = |(key, node): &(Key, Node)| {
            let (id, within) = self.meaning(key, within)?;
            let mut json = self.node(node, within, key.span.range.start);
            (json["key"], json["id"]) = (key.value.as_str().into(), id.into());
            Some(json)
        };
        match &node.kind {
            Kind::Table(pairs) => json["pairs"] = pairs.iter().filter_map(pair).collect(),
            Kind::List(items) => {
                let given = items.iter().filter(|item| !item.is_blank());
                json["items"] = given.map(|item| self.node(item, within, item.span.range.start)).collect();
            }
            Kind::Text(text) if !gm_passages(text).is_empty() => {
                json["text"] = Json::from(for_players(text).trim_end()).to_string().into();
            }
            _ => json["text"] = node.span.text().into(),
        }
        json
    }

    /// The game's spelling of a key, and what the keys under it stand for. Nothing for a secret.
    fn meaning(&self, key: &str, within: Within<'a>) -> Option<(&'a str, Within<'a>)> {
        let game = self.game;
        let field =
            |(key, field): (&'a str, &'a Field)| (!field.look.is_secret()).then_some((key, Within::Group(field)));
        let own = |own: &'static str| match own {
            "secret" => None,
            "effects" => Some((own, Within::Effects)),
            _ => Some((own, Within::Other)),
        };
        match within {
            Within::File => match (reserved(&Character::KEYS, key), game.slots.find(key)) {
                (Some(reserved), _) => own(reserved),
                (_, Some((key, slot))) => Some((key, Within::Entry(slot))),
                _ => field(game.inputs.find(key)?),
            },
            Within::Group(group) => field(group.items.find(key)?),
            Within::Entry(slot) => match meaning_in_slot(game, slot, key)? {
                Meaning::Field(key, found) => field((key, found)),
                Meaning::Own(reserved) => own(reserved),
            },
            Within::Effects if game.derived.get(key)?.look.is_secret() => None,
            Within::Effects | Within::Other => Some(("", Within::Other)),
        }
    }
}
