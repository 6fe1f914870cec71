//! A value as a file would give it: the reverse of reading one.

use crate::formula::Value;
use crate::model::{Field, Game};
use crate::tree::{Kind, Node};

/// A step goes by its name, a choice by its key. An unknown one is blank.
pub fn written(game: &Game, field: &Field, value: &Value) -> Node {
    let step = |number| game.scale_of(&field.look)?.name_of(number);
    let listed = |name| game.catalogs[field.catalog?].entries.find(name).map(|(listed, _)| listed);
    match value {
        Value::None => "".into(),
        Value::Bool(truth) => Kind::Bool(*truth).into(),
        Value::Number(number) => step(*number).map_or(Kind::Number(*number).into(), Node::from),
        Value::Text(text) => listed(text).unwrap_or(text).into(),
        Value::Dice(dice) => game.locale.as_typed(&dice.text(&game.locale)).replace('×', "*").as_str().into(),
        Value::List(items) => Node::list(items.iter().map(|item| written(game, field, item))),
        Value::Object(object) => object.name.as_str().into(),
    }
}
