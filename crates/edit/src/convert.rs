//! Between the values of toml_edit and our own tree.

use massicot_engine::diag::Span;
use massicot_engine::number::Number;
use massicot_engine::text::fold;
use massicot_engine::tree::{Key, Kind, Node};
use toml_edit::{Array, InlineTable, Item, TableLike, Value};

use super::toml_document::{BARE, REMOVED};

/// A key as it is written anew: TOML takes no accents in a bare one.
pub(crate) fn ascii(key: &str) -> String {
    if key.is_ascii() { key.into() } else { fold(key).replace(' ', "_") }
}

pub(crate) fn read(item: &Item) -> Option<Node> {
    match item {
        Item::None => None,
        Item::Value(value) => read_value(value),
        Item::Table(table) => Some(read_table(table)),
        Item::ArrayOfTables(tables) => Some(Node::list(tables.iter().map(|table| read_table(table)))),
    }
}

pub(crate) fn read_value(value: &Value) -> Option<Node> {
    let number = |digits: String| Number::parse(&digits).map_or(Kind::Text(digits), Kind::Number).into();
    Some(match value {
        Value::String(text) if text.value().starts_with(REMOVED) => return None,
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(whole) => number(whole.value().to_string()),
        Value::Float(decimal) => number(decimal.value().to_string()),
        Value::Boolean(truth) => Kind::Bool(*truth.value()).into(),
        Value::Datetime(date) => date.value().to_string().as_str().into(),
        Value::Array(items) => Node::list(items.iter().filter_map(read_value)),
        Value::InlineTable(table) => read_table(table),
    })
}

pub(crate) fn read_table(table: &dyn TableLike) -> Node {
    let pair = |(key, item): (&str, &Item)| {
        let node = read(item).filter(|node| !node.is_table() || !node.pairs().is_empty())?;
        Some((Key::new(key.trim_matches(BARE).into(), &Span::default()), node))
    };
    Kind::Table(table.iter().filter_map(pair).collect()).into()
}

pub(crate) fn to_value(node: &Node) -> Value {
    match &node.kind {
        Kind::Text(text) => text.replace([BARE, REMOVED], "\u{fffd}").into(),
        Kind::Number(number) => number.to_ascii().parse().unwrap_or_else(|_| number.to_ascii().into()),
        Kind::Bool(truth) => (*truth).into(),
        Kind::List(items) => items.iter().map(to_value).collect::<Array>().into(),
        Kind::Table(pairs) => {
            pairs.iter().map(|(key, node)| (ascii(key), to_value(node))).collect::<InlineTable>().into()
        }
    }
}
