//! A formula as it stands in a file.

use std::borrow::Cow;
use std::ops::Range;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};

use super::{Expr, ExprKind, Value, parser};
use crate::diag::{Diagnostic, Span, message};
use crate::tree::{Kind, Node, node_schema};
use crate::withheld::Withheld;

/// A parsed formula and its place. One that doesn't parse keeps its fault, for the loader to
/// report with all the others, and is unknown meanwhile.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    pub expr: Expr,
    pub text: String,
    pub span: Span,
    pub fault: Option<Diagnostic>,
    /// In the players' version of a formula that reads a secret: what it says. It then prints as unknown.
    pub complete: Withheld<Formula>,
}

impl Formula {
    /// Parses `text`, which `span` quotes.
    pub fn parse(text: &str, span: &Span) -> Self {
        let mut formula = Self { text: text.into(), span: span.clone(), ..Self::default() };
        match parser::parse(text) {
            Ok(expr) => formula.expr = expr,
            Err((fault, range)) => formula.fault = Some(fault.at(&formula.span_of(range))),
        }
        formula
    }

    pub fn constant(value: Value, span: &Span) -> Self {
        let expr = Expr::from(ExprKind::Literal(value));
        Self { text: expr.to_string(), expr, span: span.clone(), ..Self::default() }
    }

    pub fn from_node(node: &Node) -> Self {
        match &node.kind {
            Kind::Text(text) => Self::parse(text, &node.span),
            Kind::Number(number) => Self::constant((*number).into(), &node.span),
            Kind::Bool(truth) => Self::constant((*truth).into(), &node.span),
            _ => {
                Self { fault: Some(node.mismatch(message!("kind-formula"))), ..Self::constant(Value::None, &node.span) }
            }
        }
    }

    /// The same formula for players: the rules can still evaluate it, and nothing can read it.
    pub(crate) fn withheld(&self) -> Self {
        Self { span: self.span.clone(), complete: Withheld::new(self.clone()), ..Self::default() }
    }

    pub fn is_withheld(&self) -> bool {
        self.complete.is_some()
    }

    /// The place in the file of some bytes of the formula.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        if range == (0..0) { self.span.clone() } else { self.span.narrow(&self.text, range) }
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Node::deserialize(deserializer).map(|node| Self::from_node(&node))
    }
}

impl JsonSchema for Formula {
    fn schema_name() -> Cow<'static, str> {
        "Formula".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        node_schema(&["string", "number", "boolean"])
    }
}
