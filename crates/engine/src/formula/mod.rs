//! The formula language: exact values, one syntax tree, its parser and its evaluator.
//!
//! It knows no game: names are resolved by a [`Scope`]. Evaluation always ends, and never panics.

mod dice;
mod eval;
mod functions;
mod lexer;
mod operators;
mod parsed;
mod parser;
mod phrase;
mod syntax;
mod value;

pub use dice::{Dice, Die, Keep, Pool};
pub use eval::{Evaluator, Item, Scope, Variables};
pub use parsed::Formula;
pub use parser::is_keyword;
pub use phrase::{Phrase, between_braces, placeholders, replace_placeholder};
pub use syntax::{Expr, ExprKind, Function, Operator};
pub use value::{Handle, Object, Value};
