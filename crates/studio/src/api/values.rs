//! A file's values as JSON for the page, and the page's JSON as values.

pub use massicot_edit::Step;
use massicot_edit::{EntryForm, quoted};
use massicot_engine::diag::{Diagnostic, Lang, Span, error};
use massicot_engine::number::Number;
use massicot_engine::text::same;
use massicot_engine::tree::{Kind, Node};
use serde::Deserialize;
use serde_json::{Value as Json, json};

/// A change to one value. Other values may have changed meanwhile; this one must still be what it `was`.
#[derive(Deserialize)]
pub struct Edit {
    pub path: Vec<Step>,
    /// The name of the held entry that `path` goes through, whose row another may have taken.
    row: Option<String>,
    pub was: Json,
    pub value: Json,
}

impl Edit {
    pub fn verify_against(&self, values: &Json) -> Result<(), Diagnostic> {
        if let (Some(name), [Step::Key(slot), Step::Row(at), ..]) = (&self.row, &self.path[..])
            && !same(name, &summary(&values[slot][*at]["nom"]))
        {
            return Err(error!("studio-gone", name = name));
        }
        let now = self.path.iter().fold(values, |held, step| match step {
            Step::Row(at) => &held[*at],
            Step::Key(key) => &held[key],
        });
        if *now == self.was {
            return Ok(());
        }
        Err(error!("edit-conflict", now = quoted(&summary(now))))
    }

    pub fn misdirected(&self) -> Diagnostic {
        error!("studio-gone", name = summary(&json!(self.path)))
    }
}

fn summary(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(summary).collect::<Vec<_>>().join(", "),
        Json::Object(row) => row.values().next().map(summary).unwrap_or_default(),
        other => other.to_string(),
    }
}

/// `null` is the blank that removes a key.
pub fn to_node(value: &Json) -> Node {
    match value {
        Json::Null => "".into(),
        Json::Bool(truth) => Kind::Bool(*truth).into(),
        Json::Number(number) => {
            let digits = number.to_string();
            Number::parse(&digits).map_or_else(|| digits.as_str().into(), |number| Kind::Number(number).into())
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Node::list(items.iter().map(to_node)),
        Json::Object(pairs) => Node::table_of(pairs.iter().map(|(key, value)| (key, to_node(value)))),
    }
}

pub fn to_json(node: &Node) -> Json {
    match &node.kind {
        _ if node.items().iter().all(Node::is_blank) => Json::Null,
        Kind::Text(text) => text.as_str().into(),
        // JSON has no exact number for a fraction such as 1/3.
        Kind::Number(number) if number.to_ascii().contains('/') => number.to_ascii().into(),
        Kind::Number(number) => number.to_json(),
        Kind::Bool(truth) => (*truth).into(),
        Kind::List(items) => items.iter().map(to_json).collect(),
        Kind::Table(pairs) => pairs.iter().map(|(key, node)| (key.value.clone(), to_json(node))).collect(),
    }
}

/// As [`to_json`], but an empty text or list stays: in rules, it is not the same as none.
pub fn whole_json(node: &Node) -> Json {
    match &node.kind {
        Kind::Text(text) => text.as_str().into(),
        Kind::List(items) => items.iter().map(whole_json).collect(),
        Kind::Table(pairs) => pairs.iter().map(|(key, node)| (key.value.clone(), whole_json(node))).collect(),
        _ => to_json(node),
    }
}

/// What `table` gives for each of `keys`, however it spells them.
pub fn picked<'k>(table: &Node, keys: impl Iterator<Item = &'k str>) -> Json {
    keys.map(|key| (key, table.get(key).map(to_json).unwrap_or_default())).collect()
}

/// As [`picked`], from an entry. The page has one spelling of Massicot's own keys, while a table has its game's.
pub fn picked_of_entry<'k>(form: EntryForm, table: &Node, keys: impl Iterator<Item = &'k str>) -> Json {
    keys.map(|key| (key, table.get(&form.key(key)).map(to_json).unwrap_or_default())).collect()
}

/// `table` with this value under `key`, or with none.
pub fn with(table: &Node, key: &str, value: Option<Node>) -> Node {
    let others = table.pairs().iter().filter(|(other, _)| !same(other, key));
    let others = others.map(|(other, node)| (other.as_str(), node.clone()));
    Node::table_of(others.chain(value.map(|value| (key, value))))
}

/// The steps to the innermost key or value of `node` that holds `span`, as the file spells it.
pub fn path_to(node: &Node, span: &Span) -> Option<Vec<Step>> {
    let holds = |outer: &Span| outer.source.location == span.source.location && outer.range.contains(&span.range.start);
    let inner = match &node.kind {
        Kind::Table(pairs) => pairs.iter().find_map(|(key, value)| {
            let rest = path_to(value, span).or_else(|| holds(&key.span).then(Vec::new))?;
            Some((Step::Key(key.value.clone()), rest))
        }),
        Kind::List(items) => {
            items.iter().enumerate().find_map(|(at, item)| Some((Step::Row(at), path_to(item, span)?)))
        }
        _ => None,
    };
    inner.map(|(first, rest)| [vec![first], rest].concat()).or_else(|| holds(&node.span).then(Vec::new))
}

/// A diagnostic, with the path of the control beside which the page shows it.
pub fn with_control(found: &Diagnostic, path: Option<Json>, lang: Lang) -> Json {
    let mut json = crate::diagnostic(found, lang);
    json["path"] = path.into();
    json
}
