//! A value read from a data file, with its span, and its conversions to text, numbers and booleans.

use std::collections::HashMap;

use crate::diag::{Diagnostic, Message, Span, Spanned, error, message};
use crate::number::Number;
use crate::text::{fold, same};

/// How deep lists and tables may be nested, as in TOML.
pub(super) const DEEPEST: usize = 80;

pub type Key = Spanned<String>;

/// A value of a data file.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Text(String),
    Number(Number),
    Bool(bool),
    List(Vec<Node>),
    Table(Vec<(Key, Node)>),
}

impl Default for Kind {
    fn default() -> Self {
        Self::Table(Vec::new())
    }
}

/// A value that comes from no file.
impl From<Kind> for Node {
    fn from(kind: Kind) -> Self {
        Self { kind, span: Span::default() }
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Kind::Text(text.into()).into()
    }
}

impl Node {
    pub fn list(items: impl IntoIterator<Item = Node>) -> Self {
        Kind::List(items.into_iter().collect()).into()
    }

    pub fn table_of<K: Into<String>>(pairs: impl IntoIterator<Item = (K, Node)>) -> Self {
        Kind::Table(pairs.into_iter().map(|(key, node)| (Key::new(key.into(), &node.span), node)).collect()).into()
    }

    pub fn new(kind: Kind, span: &Span) -> Self {
        Self { kind, span: span.clone() }
    }

    /// Its keys and values; none if it is no table.
    pub fn pairs(&self) -> &[(Key, Node)] {
        match &self.kind {
            Kind::Table(pairs) => pairs,
            _ => &[],
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.kind, Kind::Table(_))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.pairs().iter().find(|(found, _)| same(found, key)).map(|(_, node)| node)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        let Kind::Table(pairs) = &mut self.kind else { return None };
        pairs.iter_mut().find(|(found, _)| same(found, key)).map(|(_, node)| node)
    }

    /// Its items. A lone value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.kind {
            Kind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether it is an empty string, which files use for a value not chosen yet.
    pub fn is_blank(&self) -> bool {
        matches!(&self.kind, Kind::Text(text) if text.trim().is_empty())
    }

    pub fn table(&self) -> Result<&[(Key, Node)], Diagnostic> {
        if self.is_table() { Ok(self.pairs()) } else { Err(self.mismatch(message!("kind-table"))) }
    }

    /// Text, or a number that stands for its digits.
    pub fn text(&self) -> Result<String, Diagnostic> {
        match &self.kind {
            Kind::Text(text) => Ok(text.clone()),
            Kind::Number(number) => Ok(number.to_ascii()),
            _ => Err(self.mismatch(message!("kind-text"))),
        }
    }

    pub fn spanned_text(&self) -> Result<Spanned<String>, Diagnostic> {
        Ok(Spanned::new(self.text()?, &self.span))
    }

    /// Its text, unless it is left blank.
    pub fn given_text(&self) -> Result<Option<Spanned<String>>, Diagnostic> {
        if self.is_blank() { Ok(None) } else { self.spanned_text().map(Some) }
    }

    /// A number, quoted or not.
    pub fn number(&self) -> Result<Number, Diagnostic> {
        match &self.kind {
            Kind::Number(number) => Some(*number),
            Kind::Text(text) => Number::parse(text),
            _ => None,
        }
        .ok_or_else(|| self.mismatch(message!("kind-number")))
    }

    pub fn integer(&self) -> Result<i64, Diagnostic> {
        self.number().ok().and_then(Number::as_integer).ok_or_else(|| self.mismatch(message!("kind-integer")))
    }

    pub fn boolean(&self) -> Result<bool, Diagnostic> {
        match &self.kind {
            Kind::Bool(truth) => Ok(*truth),
            _ => match fold(&self.text().unwrap_or_default()).as_str() {
                "true" | "vrai" | "oui" | "yes" | "x" | "1" => Ok(true),
                "false" | "faux" | "non" | "no" | "0" => Ok(false),
                _ => Err(self.mismatch(message!("kind-boolean"))),
            },
        }
    }

    /// The error for a value that is not of the `expected` kind.
    pub fn mismatch(&self, expected: Message) -> Diagnostic {
        let found = match &self.kind {
            Kind::Text(text) => message!("quoted", text = text),
            Kind::Number(number) => Message::localized(|locale| number.text(locale)),
            Kind::Bool(truth) => truth.to_string().as_str().into(),
            Kind::List(_) => message!("kind-list"),
            Kind::Table(_) => message!("kind-table"),
        };
        error!("wrong-type", expected = expected, found = found).at(&self.span)
    }

    /// Lays `over` on this node: tables merge key by key, and anything else is replaced.
    pub fn merge(&mut self, over: Node) {
        match (&mut self.kind, over.kind) {
            (Kind::Table(pairs), Kind::Table(added)) => {
                for (key, node) in added {
                    match pairs.iter_mut().find(|(found, _)| same(found, &key)) {
                        Some((_, inherited)) => inherited.merge(node),
                        None => pairs.push((key, node)),
                    }
                }
            }
            (_, kind) => *self = Self { kind, span: over.span },
        }
    }
}

/// For JSON and YAML, whose parsers would let the second value replace the first.
pub(super) fn refuse_duplicate_keys(pairs: &[(Key, Node)]) -> Result<(), Diagnostic> {
    let mut seen = HashMap::new();
    let Some((key, first)) = pairs.iter().find_map(|(key, _)| Some((key, seen.insert(key.as_str(), &key.span)?)))
    else {
        return Ok(());
    };
    Err(error!("duplicate-key", key = &key.value).at(&key.span).with_related(first, message!("first-here")))
}
