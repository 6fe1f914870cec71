//! Formulas and values as the script reads them; `script/types.js` names their shapes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use massicot_engine::formula::{Dice, Expr, ExprKind, Formula, Handle, Keep, Value};
use massicot_engine::model::{Game, Root};
use massicot_engine::number::Number;
use massicot_engine::text::{Keyed, fold};
use serde_json::{Value as Json, json};

/// A part of a game that a sheet carries only if something on it refers to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Referenced {
    Table(usize),
    Catalog(usize),
}

pub(super) struct Encoder<'a> {
    pub game: &'a Game,
    pub referenced: RefCell<BTreeSet<Referenced>>,
}

pub(super) fn number(number: Number) -> Json {
    let (numerator, denominator) = number.as_fraction();
    json!({ "kind": "number", "n": numerator, "d": denominator })
}

/// A `Keyed` for the script: its keys, an index of all their spellings, and what `item` makes of each item.
pub(super) fn keyed<T>(keyed: &Keyed<T>, mut item: impl FnMut(usize, &T) -> Json) -> Json {
    let index: BTreeMap<String, usize> = keyed.spellings().map(|(spelling, at)| (fold(spelling), at)).collect();
    let items: Json = keyed.values().enumerate().map(|(at, found)| item(at, found)).collect();
    Json::from_iter([("keys", keyed.keys().collect()), ("items", items), ("index", Json::from_iter(index))])
}

/// A formula that gives this value.
pub(super) fn constant(value: Json) -> Json {
    json!({ "op": "value", "of": [], "value": value })
}

fn dice(thrown: &Dice) -> Json {
    match thrown {
        Dice::Pool(pool) => {
            let keep = pool.keep.map(|keep| match keep {
                Keep::Best(kept) => ("best", kept),
                Keep::Worst(kept) => ("worst", kept),
            });
            let dice: Json = pool.dice.iter().map(|(count, die)| json!([count, die.to_string()])).collect();
            json!({ "kind": "pool", "dice": dice, "keep": keep, "counted": pool.counted_faces() })
        }
        Dice::Fixed(fixed) => number(*fixed),
        Dice::Sum(terms) => json!({ "kind": "sum", "terms": terms.iter().map(dice).collect::<Json>() }),
        Dice::Times(factor, inner) => json!({ "kind": "times", "factor": number(*factor), "inner": dice(inner) }),
        Dice::Floor(inner) => json!({ "kind": "floor", "inner": dice(inner) }),
    }
}

impl Encoder<'_> {
    pub fn refer_to(&self, part: Referenced) {
        self.referenced.borrow_mut().insert(part);
    }

    pub fn value(&self, value: &Value) -> Json {
        match value {
            Value::Number(exact) => number(*exact),
            Value::Dice(thrown) => dice(thrown),
            Value::List(items) => {
                json!({ "kind": "list", "items": items.iter().map(|item| self.value(item)).collect::<Json>() })
            }
            Value::Object(object) => match object.handle {
                Handle::Entry { catalog, entry } => {
                    json!({ "kind": "listed", "name": object.name, "catalog": catalog, "at": entry })
                }
                _ => value.to_json(&self.game.locale),
            },
            Value::None | Value::Bool(_) | Value::Text(_) => value.to_json(&self.game.locale),
        }
    }

    pub fn formula<'f>(&self, formula: impl Into<Option<&'f Formula>>) -> Json {
        let encoded = |formula: &Formula| match formula.is_withheld() {
            true => constant(json!({ "kind": "secret" })),
            false => self.expr(&formula.expr, None),
        };
        formula.into().map(encoded).into()
    }

    /// `member` is the literal key read from `expr`, if any: `tables.x` then brings only the table `x` into the script.
    fn expr(&self, expr: &Expr, member: Option<&str>) -> Json {
        let children = || expr.children().into_iter().map(|child| self.expr(child, None)).collect::<Json>();
        let node = |op: &str| json!({ "op": op, "of": children() });
        let named = |op: &str, name: &str| json!({ "op": op, "of": children(), "name": name });
        match &expr.kind {
            ExprKind::Literal(value) => constant(self.value(value)),
            ExprKind::Dice { count: None, die } => constant(dice(&Dice::new(None, *die))),
            ExprKind::Dice { die, .. } => named("dice", &die.to_string()),
            ExprKind::List(_) => node("list"),
            ExprKind::Name(name) => {
                self.refer_to_parts(name, member);
                named("name", &fold(name))
            }
            ExprKind::Member { object, key } => {
                json!({ "op": "member", "of": [self.expr(object, key.as_text()), self.expr(key, None)] })
            }
            ExprKind::Negate(inner) => {
                json!({ "op": "*", "of": [constant(number(-Number::ONE)), self.expr(inner, None)] })
            }
            ExprKind::Not(_) => node("not"),
            ExprKind::Binary { operator, .. } => node(operator.symbol()),
            ExprKind::If { .. } => node("if"),
            ExprKind::Call { function, arguments } if arguments.len() == 1 && function.takes_collection() => {
                named("reduce", function.name())
            }
            ExprKind::Call { function, .. } => named("call", function.name()),
            ExprKind::For { variable, .. } => named("for", &fold(variable)),
        }
    }

    fn refer_to_parts(&self, name: &str, member: Option<&str>) {
        fn reached<T>(keyed: &Keyed<T>, member: Option<&str>) -> Vec<usize> {
            member.map_or_else(|| (0..keyed.len()).collect(), |key| Vec::from_iter(keyed.position(key)))
        }
        let mut referenced = self.referenced.borrow_mut();
        match self.game.roots.get(name) {
            Some(Root::Tables) => {
                referenced.extend(reached(&self.game.tables, member).into_iter().map(Referenced::Table))
            }
            Some(Root::Catalogs) => {
                referenced.extend(reached(&self.game.catalogs, member).into_iter().map(Referenced::Catalog))
            }
            _ => {}
        }
    }
}
