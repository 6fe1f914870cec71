//! Finds a value in a record by its `from`: a path, or a text with formulas over the record's keys.

use std::cell::RefCell;

use super::records::name_of;
use crate::diag::{Diagnostic, message};
use crate::formula::{Evaluator, Formula, Handle, Item, Object, Phrase, Scope, Value};
use crate::locale::Locale;
use crate::tree::{Kind, Node};

/// What the first of `selectors` that finds anything finds.
pub(super) fn select(selectors: &[Phrase], record: &Node, locale: &Locale) -> Result<Option<Node>, Diagnostic> {
    let found = |selector: &Phrase| match selector.parts.is_empty() {
        true => Ok(follow(record, &path(&selector.ending))),
        false => fill(selector, record, locale),
    };
    selectors.iter().find_map(|selector| found(selector).map(|node| node.filter(is_given)).transpose()).transpose()
}

/// The keys of a record with which `selectors` start.
pub(super) fn first_keys(selectors: &[Phrase]) -> impl Iterator<Item = &str> {
    selectors.iter().flat_map(|selector| match selector.parts.is_empty() {
        true => vec![path(&selector.ending)[0]],
        false => selector.formulas().flat_map(|formula| formula.expr.names()).collect(),
    })
}

pub(super) fn is_given(node: &Node) -> bool {
    match &node.kind {
        Kind::List(items) => items.iter().any(is_given),
        Kind::Table(pairs) => !pairs.is_empty(),
        _ => !node.is_blank(),
    }
}

pub(super) fn path(dotted: &str) -> Vec<&str> {
    dotted.split('.').map(str::trim).collect()
}

/// Through a list, a number takes that item, from 0, and a key takes that value of each item.
fn follow(node: &Node, path: &[&str]) -> Option<Node> {
    let Some((key, rest)) = path.split_first() else { return Some(node.clone()) };
    match (&node.kind, key.parse::<usize>()) {
        (Kind::List(items), Ok(at)) => follow(items.get(at)?, rest),
        (Kind::List(items), _) => {
            Some(Node::new(Kind::List(items.iter().filter_map(|item| follow(item, path)).collect()), &node.span))
        }
        _ => follow(child(node, key)?, rest),
    }
}

/// Other people's keys may differ by their case alone, so the exact spelling comes first.
pub(super) fn child<'a>(node: &'a Node, key: &str) -> Option<&'a Node> {
    node.pairs().iter().find(|(found, _)| found.value == key).map(|(_, value)| value).or_else(|| node.get(key))
}

/// Nothing if one of its formulas is unknown. A lone formula keeps the kind of its value.
fn fill(phrase: &Phrase, record: &Node, locale: &Locale) -> Result<Option<Node>, Diagnostic> {
    let scope = RecordScope { tables: RefCell::new(vec![record]), locale };
    let evaluate = |formula: &Formula| match Evaluator::new(&scope, formula).value(&formula.expr, &Vec::new()) {
        Err(fault) if fault.code() == "no-members" => Ok(Value::None),
        outcome => outcome.map_err(|fault| fault.with_related(&record.span, message!("for-this-entry"))),
    };
    let mut text = String::new();
    for (before, formula) in &phrase.parts {
        let value = evaluate(formula)?;
        if value.is_empty() {
            return Ok(None);
        }
        let node = to_node(value, record, locale);
        if phrase.parts.len() == 1 && before.is_empty() && phrase.ending.is_empty() {
            return Ok(Some(node));
        }
        text += &format!("{before}{}", as_text(&node));
    }
    Ok(Some(Node::new(Kind::Text(text + &phrase.ending), &record.span)))
}

fn to_node(value: Value, record: &Node, locale: &Locale) -> Node {
    let kind = match value {
        Value::None => Kind::Text(String::new()),
        Value::Bool(truth) => Kind::Bool(truth),
        Value::Number(number) => Kind::Number(number),
        Value::List(items) => Kind::List(items.into_iter().map(|item| to_node(item, record, locale)).collect()),
        other => Kind::Text(other.text(locale)),
    };
    Node::new(kind, &record.span)
}

/// Any value in words. An object that has a name is a reference to that name; another reads "walk 30 ft., hover".
pub(super) fn as_text(node: &Node) -> String {
    let pair = |key: &str, value: &Node| match value.kind {
        Kind::Bool(true) => Some(key.replace('_', " ")),
        Kind::Bool(false) => None,
        _ => is_given(value).then(|| format!("{} {}", key.replace('_', " "), as_text(value))),
    };
    match (&node.kind, name_of(node)) {
        (_, Some((_, name))) => as_text(name),
        (Kind::List(items), _) => {
            items.iter().filter(|item| is_given(item)).map(as_text).collect::<Vec<_>>().join(", ")
        }
        (Kind::Table(pairs), _) => {
            pairs.iter().filter_map(|(key, value)| pair(key, value)).collect::<Vec<_>>().join(", ")
        }
        (Kind::Bool(truth), _) => truth.to_string(),
        _ => node.text().unwrap_or_default(),
    }
}

/// A formula's names are the keys of the record, which is the first of `tables`. A key that it lacks is unknown.
struct RecordScope<'a> {
    /// The objects that the formula has reached, which their handles index.
    tables: RefCell<Vec<&'a Node>>,
    locale: &'a Locale,
}

impl<'a> RecordScope<'a> {
    fn value(&self, node: &'a Node) -> Value {
        match &node.kind {
            _ if node.is_blank() => Value::None,
            Kind::Text(text) => text.as_str().into(),
            Kind::Number(number) => (*number).into(),
            Kind::Bool(truth) => (*truth).into(),
            Kind::List(items) => Value::List(items.iter().map(|item| self.value(item)).collect()),
            Kind::Table(_) => {
                self.tables.borrow_mut().push(node);
                Value::object(Handle::Group(self.tables.borrow().len() - 1), &as_text(node))
            }
        }
    }

    fn get(&self, handle: Handle, key: &str) -> Value {
        let Handle::Group(at) = handle else { return Value::None };
        let table = self.tables.borrow()[at];
        child(table, key).map_or(Value::None, |node| self.value(node))
    }
}

impl Scope for RecordScope<'_> {
    fn name(&self, name: &str) -> Result<Value, Diagnostic> {
        Ok(self.get(Handle::Group(0), name))
    }

    fn member(&self, object: &Object, key: &Value) -> Result<Value, Diagnostic> {
        Ok(self.get(object.handle, &key.text(self.locale)))
    }

    fn locale(&self) -> &Locale {
        self.locale
    }

    fn items(&self, _: &Object) -> Option<Result<Vec<Item>, Diagnostic>> {
        None
    }

    fn contains(&self, object: &Object, key: &Value) -> bool {
        self.get(object.handle, &key.text(self.locale)) != Value::None
    }
}
