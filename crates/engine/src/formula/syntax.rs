//! The syntax tree, and its printing back into a formula.

use std::fmt;
use std::ops::Range;

use super::{Die, Value};
use crate::text::same;

#[derive(Clone, Debug, Default)]
pub struct Expr {
    pub kind: ExprKind,
    /// Its bytes in the formula's text.
    pub range: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    /// `none`, a truth, a number or a text.
    Literal(Value),
    Dice {
        count: Option<Box<Expr>>,
        die: Die,
    },
    List(Vec<Expr>),
    Name(String),
    /// Both `a.b` and `a['b']`.
    Member {
        object: Box<Expr>,
        key: Box<Expr>,
    },
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary {
        operator: Operator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Call {
        function: Function,
        arguments: Vec<Expr>,
    },
    /// `body for variable in list if filter`, which is a function's only argument.
    For {
        body: Box<Expr>,
        variable: String,
        list: Box<Expr>,
        filter: Option<Box<Expr>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Otherwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Floor,
    Ceil,
    Round,
    Abs,
    Min,
    Max,
    Has,
    Signed,
    Sum,
    Count,
    Any,
    All,
    First,
    List,
    Join,
    Dice,
    Best,
    Worst,
    Blank,
    Explode,
}

impl Operator {
    /// Each operator with its symbol and its precedence; the higher binds the tighter.
    pub const ALL: [(Self, &'static str, u8); 14] = [
        (Self::Or, "or", 1),
        (Self::And, "and", 2),
        (Self::Equal, "==", 4),
        (Self::NotEqual, "!=", 4),
        (Self::Less, "<", 4),
        (Self::LessOrEqual, "<=", 4),
        (Self::Greater, ">", 4),
        (Self::GreaterOrEqual, ">=", 4),
        (Self::In, "in", 4),
        (Self::Add, "+", 5),
        (Self::Subtract, "-", 5),
        (Self::Multiply, "*", 6),
        (Self::Divide, "/", 6),
        (Self::Otherwise, "??", 7),
    ];

    pub fn symbol(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn precedence(self) -> u8 {
        Self::ALL[self as usize].2
    }
}

impl Function {
    /// Each function with its name and its number of arguments, if that is fixed.
    pub const ALL: [(Self, &'static str, Option<usize>); 20] = [
        (Self::Floor, "floor", Some(1)),
        (Self::Ceil, "ceil", Some(1)),
        (Self::Round, "round", Some(1)),
        (Self::Abs, "abs", Some(1)),
        (Self::Min, "min", None),
        (Self::Max, "max", None),
        (Self::Has, "has", Some(1)),
        (Self::Signed, "signed", Some(1)),
        (Self::Sum, "sum", Some(1)),
        (Self::Count, "count", Some(1)),
        (Self::Any, "any", Some(1)),
        (Self::All, "all", Some(1)),
        (Self::First, "first", Some(1)),
        (Self::List, "list", None),
        (Self::Join, "join", Some(1)),
        (Self::Dice, "dice", Some(2)),
        (Self::Best, "best", Some(2)),
        (Self::Worst, "worst", Some(2)),
        (Self::Blank, "blank", Some(2)),
        (Self::Explode, "explode", Some(2)),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl Expr {
    pub const NOT: u8 = 3;
    pub const NEGATE: u8 = 8;
    pub const ATOM: u8 = 9;

    pub fn precedence(&self) -> u8 {
        match &self.kind {
            ExprKind::If { .. } | ExprKind::For { .. } => 0,
            ExprKind::Not(_) => Self::NOT,
            ExprKind::Binary { operator, .. } => operator.precedence(),
            ExprKind::Negate(_) => Self::NEGATE,
            _ => Self::ATOM,
        }
    }

    /// The text of a literal, such as the key of `a.b`.
    pub fn as_text(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Literal(Value::Text(text)) => Some(text),
            _ => None,
        }
    }

    /// The expressions directly inside it, from the left.
    pub fn children(&self) -> Vec<&Expr> {
        match &self.kind {
            ExprKind::Literal(_) | ExprKind::Name(_) => Vec::new(),
            ExprKind::Dice { count, .. } => count.as_deref().into_iter().collect(),
            ExprKind::List(items) | ExprKind::Call { arguments: items, .. } => items.iter().collect(),
            ExprKind::Negate(inner) | ExprKind::Not(inner) => vec![inner],
            ExprKind::Member { object: left, key: right } | ExprKind::Binary { left, right, .. } => vec![left, right],
            ExprKind::If { condition, then, otherwise } => vec![condition, then, otherwise],
            ExprKind::For { body, list, filter, .. } => [&**body, list].into_iter().chain(filter.as_deref()).collect(),
        }
    }

    /// The names with which its paths start, from the left.
    pub fn names(&self) -> Vec<&str> {
        match &self.kind {
            ExprKind::Name(name) => vec![name],
            _ => self.children().into_iter().flat_map(Self::names).collect(),
        }
    }

    /// As [`Expr::names`], without those that a `for` in it binds.
    pub fn free_names(&self) -> Vec<&str> {
        match &self.kind {
            ExprKind::Name(name) => vec![name],
            ExprKind::For { body, variable, list, filter } => {
                let inner = [body].into_iter().chain(filter).flat_map(|inner| inner.free_names());
                inner.filter(|name| !same(name, variable)).chain(list.free_names()).collect()
            }
            _ => self.children().into_iter().flat_map(Self::free_names).collect(),
        }
    }

    /// The paths that it reads, from the left, as far as their second key: `a`, `a.b`.
    pub fn paths(&self) -> Vec<String> {
        match &self.kind {
            ExprKind::Name(name) => vec![name.clone()],
            ExprKind::Member { object, key } if matches!(object.kind, ExprKind::Name(_)) && key.as_text().is_some() => {
                vec![self.to_string()]
            }
            _ => self.children().into_iter().flat_map(Self::paths).collect(),
        }
    }

    /// Puts `value` wherever the free name `name` stands.
    pub fn substitute(&mut self, name: &str, value: &Value) {
        self.replace(name, &ExprKind::Literal(value.clone()));
    }

    /// Puts `by` wherever the free name `name` stands.
    pub fn replace(&mut self, name: &str, by: &ExprKind) {
        let children: Vec<&mut Expr> = match &mut self.kind {
            ExprKind::Name(found) if same(found, name) => return self.kind = by.clone(),
            ExprKind::Literal(_) | ExprKind::Name(_) => return,
            ExprKind::Dice { count, .. } => count.as_deref_mut().into_iter().collect(),
            ExprKind::List(items) | ExprKind::Call { arguments: items, .. } => items.iter_mut().collect(),
            ExprKind::Negate(inner) | ExprKind::Not(inner) => vec![inner],
            ExprKind::Member { object: left, key: right } | ExprKind::Binary { left, right, .. } => vec![left, right],
            ExprKind::If { condition, then, otherwise } => vec![condition, then, otherwise],
            ExprKind::For { variable, list, .. } if same(variable, name) => vec![list],
            ExprKind::For { body, list, filter, .. } => {
                [&mut **body, list].into_iter().chain(filter.as_deref_mut()).collect()
            }
        };
        children.into_iter().for_each(|child| child.replace(name, by));
    }

    fn above(&self, precedence: u8) -> String {
        if self.precedence() > precedence { self.to_string() } else { format!("({self})") }
    }
}

impl ExprKind {
    /// Its member of this key.
    pub fn member(self, key: &str) -> Self {
        Self::Member { object: Box::new(self.into()), key: Box::new(Self::Literal(key.into()).into()) }
    }
}

impl Default for ExprKind {
    fn default() -> Self {
        Self::Literal(Value::None)
    }
}

impl From<ExprKind> for Expr {
    fn from(kind: ExprKind) -> Self {
        Self { kind, range: 0..0 }
    }
}

/// Two formulas are equal when they say the same, however they are spaced.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

/// A formula that parses back to this tree.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let listed = |items: &[Expr]| items.iter().map(Expr::to_string).collect::<Vec<_>>().join(", ");
        match &self.kind {
            ExprKind::Literal(Value::Text(text)) => write!(f, "'{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
            ExprKind::Literal(Value::Number(number)) => write!(f, "{}", number.to_ascii()),
            ExprKind::Literal(Value::Bool(truth)) => write!(f, "{truth}"),
            ExprKind::Literal(_) => write!(f, "none"),
            ExprKind::Dice { count: None, die } => write!(f, "{die}"),
            ExprKind::Dice { count: Some(count), die } => match count.kind {
                ExprKind::Literal(Value::Number(_)) => write!(f, "{count}{die}"),
                _ => write!(f, "({count}){die}"),
            },
            ExprKind::List(items) => write!(f, "[{}]", listed(items)),
            ExprKind::Name(name) => write!(f, "{name}"),
            ExprKind::Member { object, key } => match key.as_text() {
                Some(name) if super::lexer::is_word(name) => write!(f, "{}.{name}", object.above(Self::NEGATE)),
                _ => write!(f, "{}[{key}]", object.above(Self::NEGATE)),
            },
            ExprKind::Negate(inner) => write!(f, "-{}", inner.above(Self::NEGATE - 1)),
            ExprKind::Not(inner) => write!(f, "not {}", inner.above(Self::NOT - 1)),
            ExprKind::Binary { operator, left, right } => {
                let level = operator.precedence();
                let chains = u8::from(level != Operator::Equal.precedence());
                write!(f, "{} {} {}", left.above(level - chains), operator.symbol(), right.above(level))
            }
            ExprKind::If { condition, then, otherwise } => write!(f, "if {condition} then {then} else {otherwise}"),
            ExprKind::Call { function, arguments } => write!(f, "{}({})", function.name(), listed(arguments)),
            ExprKind::For { body, variable, list, filter } => {
                write!(f, "{body} for {variable} in {}", list.above(0))?;
                filter.iter().try_for_each(|filter| write!(f, " if {filter}"))
            }
        }
    }
}
