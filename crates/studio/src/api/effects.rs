//! What an entry does to its holder's computed values, one formula at a time.

use massicot_engine::diag::Diagnostic;
use massicot_engine::load::{self, Meaning};
use massicot_engine::model::{Catalog, Entry, Game};
use massicot_engine::number::Number;
use massicot_engine::text::same;
use massicot_engine::tree::{Kind, Node};
use serde_json::{Value as Json, json};

use super::controls::option;
use super::values::{Edit, Step, picked, to_json, to_node, with};

/// The first is what a bare value stands for.
const PARTS: [&str; 4] = ["add", "base", "cap", "when"];

/// The key of an entry's effects. A catalog's field may have taken the usual one.
pub fn key(catalog: &Catalog) -> &'static str {
    if matches!(load::meaning(&catalog.fields, "effets"), Some(Meaning::Own(_))) { "effets" } else { "effects" }
}

/// The values that `entry` may act on; nothing if no character could hold it to any effect.
pub fn control(game: &Game, catalog: usize, entry: &Entry) -> Option<Json> {
    let is_held = game.slots.values().any(|slot| slot.source == catalog && slot.is_active());
    let targets =
        game.derived.iter().filter(|(key, derived)| (is_held && !derived.hidden) || entry.effects.get(key).is_some());
    let targets: Vec<Json> = targets.map(|(key, derived)| option(&game.locale, key, &derived.look.label)).collect();
    (!targets.is_empty()).then(|| json!({ "key": key(&game.catalogs[catalog]), "targets": targets }))
}

/// The path of the formula that `steps` lead to from the table of effects, or else of them all.
pub fn control_of(game: &Game, catalog: &Catalog, steps: &[Step]) -> Json {
    let (target, part) = match steps {
        [Step::Key(target)] => (game.derived.find(target), Some(PARTS[0])),
        [Step::Key(target), Step::Key(part)] => {
            (game.derived.find(target), PARTS.into_iter().find(|own| same(own, part)))
        }
        _ => (None, None),
    };
    target.zip(part).map_or(json!([key(catalog)]), |((target, _), part)| json!([key(catalog), target, part]))
}

/// Each effect in full, under the game's key for its value.
pub fn values(game: &Game, effects: Option<&Node>) -> Json {
    let full = |effect: &Node| match effect.is_table() {
        true => picked(effect, PARTS.into_iter()),
        false => json!({ "add": to_json(effect) }),
    };
    let spelt = |target: &str| game.derived.find(target).map_or(target, |(key, _)| key).to_owned();
    effects.map_or(&[][..], Node::pairs).iter().map(|(target, effect)| (spelt(target), full(effect))).collect()
}

/// `effects` once `edit` has changed the formula at the end of `steps`, or removed a whole effect.
pub fn edited(effects: Option<&Node>, steps: &[Step], edit: &Edit) -> Result<Node, Diagnostic> {
    let effects = effects.cloned().unwrap_or_default();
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
