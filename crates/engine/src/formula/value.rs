//! What a formula gives.

use super::Dice;
use crate::diag::{Argument, Diagnostic, Message, error, message};
use crate::locale::Locale;
use crate::number::Number;
use crate::text::{remove_gm_passages, same};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// A choice not made or a field left out. It spreads through arithmetic: it is never 0.
    #[default]
    None,
    Bool(bool),
    Number(Number),
    Text(String),
    Dice(Dice),
    List(Vec<Value>),
    Object(Object),
}

/// A part of a game or of a character, whose members only the scope can read.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub handle: Handle,
    /// The text that it prints as, and that `==` compares.
    pub name: String,
    /// An entry also equals the names that it had before it was renamed.
    pub former_names: Vec<String>,
}

/// Which part an [`Object`] is, by positions in the game's own lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Options,
    Tables,
    Table(usize),
    Row {
        table: usize,
        row: usize,
    },
    Scales,
    Scale(usize),
    Catalogs,
    Catalog(usize),
    Entry {
        catalog: usize,
        entry: usize,
    },
    Held {
        slot: usize,
        position: usize,
    },
    /// A group of the fields of an `Entry`, or of a `Held` one.
    EntryGroup {
        catalog: usize,
        entry: usize,
        group: usize,
    },
    HeldGroup {
        slot: usize,
        position: usize,
        group: usize,
    },
    Group(usize),
    Family(usize),
    Budgets,
    Budget(usize),
}

impl Value {
    pub fn object(handle: Handle, name: &str) -> Self {
        Self::Object(Object { handle, name: name.into(), former_names: Vec::new() })
    }

    pub fn as_number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The number, or `None` if it is unknown.
    pub fn number(&self) -> Result<Option<Number>, Diagnostic> {
        match self {
            Self::None | Self::Number(_) => Ok(self.as_number()),
            other => Err(other.mismatch(message!("kind-number"))),
        }
    }

    /// The truth, or `None` if it is unknown.
    pub fn truth(&self) -> Result<Option<bool>, Diagnostic> {
        match self {
            Self::None => Ok(None),
            Self::Bool(truth) => Ok(Some(*truth)),
            other => Err(other.mismatch(message!("kind-boolean"))),
        }
    }

    /// Whether it is unknown, or an empty text or list.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::None => true,
            Self::Text(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            _ => false,
        }
    }

    pub(crate) fn remove_gm_passages(&mut self) {
        match self {
            Self::Text(text) => remove_gm_passages(text),
            Self::List(items) => items.iter_mut().for_each(Self::remove_gm_passages),
            _ => {}
        }
    }

    /// The language's `==`: names are equal whatever their spelling, and an entry equals its name.
    pub fn equals(&self, other: &Self, locale: &Locale) -> bool {
        let is_named = |value: &Self| matches!(value, Self::Text(_) | Self::Object(_) | Self::Dice(_));
        match (self, other) {
            (Self::List(left), Self::List(right)) => {
                left.len() == right.len() && left.iter().zip(right).all(|(left, right)| left.equals(right, locale))
            }
            (Self::Object(object), Self::Text(name)) | (Self::Text(name), Self::Object(object)) => {
                same(&object.name, name) || object.former_names.iter().any(|former| same(former, name))
            }
            (left, right) if is_named(left) && is_named(right) => same(&left.text(locale), &right.text(locale)),
            (left, right) => left == right,
        }
    }

    /// Numbers are JSON numbers; dice and entries are strings.
    pub fn to_json(&self, locale: &Locale) -> serde_json::Value {
        match self {
            Self::None => serde_json::Value::Null,
            Self::Bool(truth) => (*truth).into(),
            Self::Number(number) => number.to_json(),
            Self::List(items) => items.iter().map(|item| item.to_json(locale)).collect(),
            Self::Dice(dice) => dice.text(locale).replace('−', "-").into(),
            named => named.text(locale).into(),
        }
    }

    /// As it is printed. An unknown value is a question mark.
    pub fn text(&self, locale: &Locale) -> String {
        match self {
            Self::None => "?".into(),
            Self::Bool(truth) => locale.word(if *truth { "value-yes" } else { "value-no" }).into(),
            Self::Number(number) => number.text(locale),
            Self::Text(text) => text.clone(),
            Self::Dice(dice) => dice.text(locale),
            Self::List(items) => items.iter().map(|item| item.text(locale)).collect::<Vec<_>>().join(", "),
            Self::Object(object) => object.name.clone(),
        }
    }

    pub fn mismatch(&self, expected: Message) -> Diagnostic {
        let found = match self {
            Self::List(_) => message!("kind-list"),
            other => message!("quoted", text = other),
        };
        error!("formula-type", expected = expected, found = found)
    }
}

impl From<&Value> for Argument {
    fn from(value: &Value) -> Self {
        Message::localized(|locale| value.text(locale)).into()
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(known: Option<T>) -> Self {
        known.map_or(Self::None, Into::into)
    }
}
