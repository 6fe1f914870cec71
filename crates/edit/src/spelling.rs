//! Values as the game spells them.

use massicot_engine::diag::{Lang, Message, Span, Spanned, message};
use massicot_engine::formula::Value;
use massicot_engine::load::{self, written};
use massicot_engine::locale::Locale;
use massicot_engine::model::{Field, Game};
use massicot_engine::number::Number;
use massicot_engine::text::{same, tidy};
use massicot_engine::tree::{Kind, Node};

/// As [`written`], for a value that was read from a file, whose words serve where ours would not read back.
pub(crate) fn rewritten(game: &Game, field: &Field, given: &Spanned<Value>) -> Node {
    faithful(game, field, given).unwrap_or_else(|| given.span.text().trim_matches(['"', '\'']).into())
}

fn faithful(game: &Game, field: &Field, value: &Value) -> Option<Node> {
    let node = written(game, field, value);
    (!matches!(value, Value::Dice(_)) || load::value(game, field, &node).is_ok_and(|read| read == *value))
        .then_some(node)
}

/// What was typed, in the game's spelling if it can be read.
pub(crate) fn respelt(game: &Game, field: &Field, typed: &Node) -> Node {
    let typed = tidied(typed);
    let value = load::value(game, field, &typed).or_else(|_| load::value(game, field, &without_unit(field, &typed)));
    let read = value.ok().and_then(|value| faithful(game, field, &value));
    Node { span: typed.span.clone(), ..read.unwrap_or(typed) }
}

/// `6 m` as `6`, since a sheet shows a value with its unit.
fn without_unit(field: &Field, typed: &Node) -> Node {
    match (&typed.kind, &field.look.unit) {
        (Kind::List(items), _) => Node::list(items.iter().map(|item| without_unit(field, item))),
        (Kind::Text(text), Some(unit)) => {
            let start = text.char_indices().skip(1).map(|(at, _)| at).find(|at| same(&text[*at..], unit));
            text[..start.unwrap_or(text.len())].trim().into()
        }
        _ => typed.clone(),
    }
}

/// What was typed in a sheet's box, in the game's spelling. `kept` tells which commas of a list are within an item.
pub(crate) fn from_box(game: &Game, field: &Field, text: &str, kept: &Node) -> Node {
    let list = || load::typed_list(game, Some(field), text, kept.items(), &Span::default());
    respelt(game, field, &if field.is_list() { list() } else { text.into() })
}

pub(crate) fn tidied(node: &Node) -> Node {
    let kind = match &node.kind {
        Kind::Text(text) => Kind::Text(tidy(text).trim().into()),
        Kind::List(items) => Kind::List(items.iter().map(tidied).collect()),
        Kind::Table(pairs) => Kind::Table(pairs.iter().map(|(key, node)| (key.clone(), tidied(node))).collect()),
        other => other.clone(),
    };
    Node::new(kind, &node.span)
}

/// The value of one of Massicot's own keys.
pub(crate) fn respelt_own(own: &str, typed: &Node) -> Node {
    let read = match own {
        "example" | "gm_only" | "in_play" | "from_catalog" | "npc" => typed.boolean().map(Kind::Bool),
        "copies" => typed.number().map(Kind::Number),
        "aliases" | "former_names" if !typed.is_blank() => Ok(Kind::List(tidied(typed).items().into())),
        _ => return tidied(typed),
    };
    read.map_or_else(|_| tidied(typed), Node::from)
}

/// Whether a value is blank or empty, so that its key is left out of the file.
pub(crate) fn is_void(node: &Node) -> bool {
    node.items().iter().all(|item| item.is_blank() || (item.is_table() && item.pairs().is_empty()))
}

/// A value in a list of changes.
pub(crate) fn shown(node: &Node, locale: &Locale) -> String {
    match &node.kind {
        Kind::Text(text) => text.clone(),
        Kind::Number(number) => number.text(locale),
        // In one of the two languages in which a truth is read back.
        Kind::Bool(truth) => Value::Bool(*truth).text(Lang::nearest(locale).locale()),
        Kind::List(items) => items.iter().map(|item| shown(item, locale)).collect::<Vec<_>>().join(", "),
        Kind::Table(pairs) => pairs
            .iter()
            .map(|(key, node)| format!("{} {}", key.value, shown(node, locale)))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

/// One side of a change, on one line.
pub fn quoted(text: &str) -> Message {
    match text {
        "" => message!("nothing"),
        _ if Number::parse(text).is_some() => text.into(),
        _ => message!("quoted", text = text.replace('\n', " ↵ ")),
    }
}
