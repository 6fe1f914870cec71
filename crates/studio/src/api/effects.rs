//! What an entry does to its holder's computed values, one formula at a time.

use massicot_engine::diag::Diagnostic;
use massicot_engine::load::{self, Meaning};
use massicot_engine::model::{Catalog, Effect, Entry, Game};
use massicot_engine::number::Number;
use massicot_engine::text::same;
use massicot_engine::tree::{Kind, Node};
use serde_json::{Value as Json, json};

use super::controls::option;
use super::values::{Edit, Step, picked, to_json, to_node, with};

const PARTS: [&str; 5] = Effect::PARTS;

/// The key of an entry's effects. A catalog's field may have taken the usual one.
pub fn key(catalog: &Catalog) -> &'static str {
    if matches!(load::meaning(&catalog.fields, "effets"), Some(Meaning::Own(_))) { "effets" } else { "effects" }
}

/// The values that `entry` may act on; nothing if no character could hold it to any effect.
pub fn control(game: &Game, catalog: usize, entry: &Entry) -> Option<Json> {
    let is_held = game.slots.values().any(|slot| slot.source == catalog && slot.is_active());
    let is_hidden = |path: &str| game.derived.get(path).is_some_and(|derived| derived.hidden);
    let targets = game.all_affected(catalog).into_iter();
    let targets =
        targets.filter(|found| (is_held && !is_hidden(&found.path)) || entry.effects.get(&found.path).is_some());
    let targets: Vec<Json> = targets.map(|found| option(&game.locale, &found.path, &found.label)).collect();
    (!targets.is_empty()).then(|| json!({ "key": key(&game.catalogs[catalog]), "targets": targets }))
}

/// The path of the formula that `steps` lead to from the table of effects, or else of them all.
pub fn control_of(game: &Game, catalog: usize, steps: &[Step]) -> Json {
    let keys: Vec<&str> =
        steps.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None }).collect();
    let own = key(&game.catalogs[catalog]);
    let part = keys.last().and_then(|last| PARTS.into_iter().find(|part| keys.len() > 1 && same(part, last)));
    let path = keys[..keys.len() - usize::from(part.is_some())].join(".");
    game.affected(catalog, &path).map_or(json!([own]), |found| json!([own, found.path, part.unwrap_or(PARTS[0])]))
}

/// The table of effects with each under its whole path, in the game's spelling.
pub fn by_path(game: &Game, catalog: usize, effects: Option<&Node>) -> Node {
    let found = effects.map(|effects| load::effects_by_path(game, catalog, effects)).unwrap_or_default();
    let spelt = |path: &str| game.affected(catalog, path).map_or_else(|| path.into(), |found| found.path);
    Node::table_of(found.into_iter().map(|(path, effect)| (spelt(&path), effect)))
}

/// Each effect in full, from what [`by_path`] gives.
pub fn values(effects: &Node) -> Json {
    let full = |effect: &Node| match effect.is_table() {
        true => picked(effect, PARTS.into_iter()),
        false => json!({ "add": to_json(effect) }),
    };
    effects.pairs().iter().map(|(target, effect)| (target.as_str(), full(effect))).collect()
}

/// `effects` once `edit` has changed the formula at the end of `steps`, or removed a whole effect.
pub fn edited(effects: Node, steps: &[Step], edit: &Edit) -> Result<Node, Diagnostic> {
    match steps {
        [Step::Key(target)] if edit.value.is_null() => Ok(with(&effects, target, None)),
        [Step::Key(target), Step::Key(part)] if PARTS.contains(&part.as_str()) => {
            let number = edit.value.as_str().and_then(Number::parse).map(|number| Kind::Number(number).into());
            let formula = Some(number.unwrap_or_else(|| to_node(&edit.value))).filter(|node| !node.is_blank());
            let effect = match effects.get(target) {
                Some(bare) if !bare.is_table() => Node::table_of([(PARTS[0], bare.clone())]),
                full => full.cloned().unwrap_or_default(),
            };
            let effect = with(&effect, part, formula);
            Ok(with(&effects, target, Some(effect).filter(|effect| !effect.pairs().is_empty())))
        }
        _ => Err(edit.misdirected()),
    }
}
