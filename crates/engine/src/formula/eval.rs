//! Evaluates a syntax tree in a scope.

use std::cell::Cell;

use super::{Dice, Expr, ExprKind, Formula, Function, Handle, Object, Operator, Value, dice, functions, operators};
use crate::diag::{Diagnostic, error, message};
use crate::locale::Locale;
use crate::number::Number;
use crate::text::same;

/// Limits the work of one formula, since nested `for`s multiply it.
const MOST_STEPS: usize = 1_000_000;

/// What the names of a formula stand for.
pub trait Scope {
    /// How a value reads once it is part of a text.
    fn locale(&self) -> &Locale;
    fn name(&self, name: &str) -> Result<Value, Diagnostic>;
    fn member(&self, object: &Object, key: &Value) -> Result<Value, Diagnostic>;
    /// What a `for` goes through; `None` if the object is no collection.
    fn items(&self, object: &Object) -> Option<Result<Vec<Item>, Diagnostic>>;
    fn contains(&self, object: &Object, key: &Value) -> bool;
    /// Whether `expr`, which is unknown, is so only for want of a character. Otherwise it is a choice left blank,
    /// which a filter and `in` take for a no.
    fn awaits_character(&self, _expr: &Expr) -> bool {
        false
    }
}

/// One element of a collection, under the name that an itemised sum gives it.
#[derive(Clone, Debug)]
pub struct Item {
    pub key: Value,
    pub label: String,
    pub value: Value,
}

/// Local names, such as `entry`. The last of a name hides the others.
pub type Variables = Vec<(String, Value)>;

impl Item {
    /// `variables`, with the names by which a formula reads this item.
    pub fn among(&self, variables: &Variables) -> Variables {
        let own = [("key", self.key.clone()), ("label", self.label.as_str().into()), ("entry", self.value.clone())];
        variables.iter().cloned().chain(own.map(|(name, value)| (name.into(), value))).collect()
    }
}

pub struct Evaluator<'a> {
    scope: &'a dyn Scope,
    formula: &'a Formula,
    steps: Cell<usize>,
}

impl<'a> Evaluator<'a> {
    pub fn new(scope: &'a dyn Scope, formula: &'a Formula) -> Self {
        Self { scope, formula, steps: Cell::new(0) }
    }

    /// The value of the formula, or of a part of it.
    pub fn value(&self, expr: &Expr, variables: &Variables) -> Result<Value, Diagnostic> {
        self.steps.set(self.steps.get() + 1);
        if self.steps.get() > MOST_STEPS {
            return Err(error!("formula-too-slow", max = MOST_STEPS).at(&self.formula.span));
        }
        self.compute(expr, variables).map_err(|fault| self.place(fault, expr))
    }

    /// The elements of a `for`, a list or a collection; `None` if it is unknown.
    pub fn items(&self, expr: &Expr, variables: &Variables) -> Result<Option<Vec<Item>>, Diagnostic> {
        match &expr.kind {
            ExprKind::For { list, .. } => self.repeat(expr, self.items(list, variables)?, variables),
            _ => self.spread(self.value(expr, variables)?).map_err(|fault| self.place(fault, expr)),
        }
    }

    /// What a `for` makes of the `items` that it goes through.
    fn repeat(
        &self,
        expr: &Expr,
        items: Option<Vec<Item>>,
        variables: &Variables,
    ) -> Result<Option<Vec<Item>>, Diagnostic> {
        let (ExprKind::For { body, variable, filter, .. }, Some(items)) = (&expr.kind, items) else { return Ok(None) };
        let mut inner = variables.clone();
        let mut kept = Vec::new();
        for Item { key, label, value } in items {
            inner.truncate(variables.len());
            inner.push((variable.clone(), value));
            match filter.as_ref().map_or(Ok(Some(true)), |filter| self.truth(filter, &inner))? {
                Some(true) => kept.push(Item { key, label, value: self.value(body, &inner)? }),
                None if self.scope.awaits_character(expr) => return Ok(None),
                _ => {}
            }
        }
        Ok(Some(kept))
    }

    pub fn truth(&self, expr: &Expr, variables: &Variables) -> Result<Option<bool>, Diagnostic> {
        self.value(expr, variables)?.truth().map_err(|fault| self.place(fault, expr))
    }

    fn compute(&self, expr: &Expr, variables: &Variables) -> Result<Value, Diagnostic> {
        let value = |expr| self.value(expr, variables);
        match &expr.kind {
            ExprKind::Literal(literal) => Ok(literal.clone()),
            ExprKind::Dice { count: None, die } => Ok(Value::Dice(Dice::new(None, *die))),
            ExprKind::Dice { count: Some(count), die } => Ok(match value(count)?.number()? {
                Some(count) => Value::Dice(Dice::new(Some(dice::count(count)?), *die)),
                None => Value::None,
            }),
            ExprKind::List(items) => functions::list(items.iter().map(value).collect::<Result<_, _>>()?),
            ExprKind::Name(name) => match variables.iter().rev().find(|(local, _)| same(local, name)) {
                Some((_, local)) => Ok(local.clone()),
                None => self.scope.name(name),
            },
            ExprKind::Member { object, key } => match (value(object)?, value(key)?) {
                (Value::None, _) | (_, Value::None) => Ok(Value::None),
                (Value::Object(object), key) => self.scope.member(&object, &key),
                (other, key) => Err(error!("no-members", name = &other, key = &key)),
            },
            ExprKind::Negate(inner) => {
                operators::apply(Operator::Multiply, (-Number::ONE).into(), value(inner)?, self.scope.locale())
            }
            ExprKind::Not(inner) => Ok(self.truth(inner, variables)?.map(|truth| !truth).into()),
            ExprKind::Binary { operator, left, right } => self.binary(*operator, left, right, variables),
            ExprKind::If { condition, then, otherwise } => match self.truth(condition, variables)? {
                Some(truth) => value(if truth { then } else { otherwise }),
                None => Ok(Value::None),
            },
            ExprKind::Call { function, arguments } => self.call(*function, arguments, variables),
            ExprKind::For { .. } => {
                self.items(expr, variables)?.map_or(Ok(Value::None), |items| functions::list(values(items)))
            }
        }
    }

    fn binary(
        &self,
        operator: Operator,
        left: &Expr,
        right: &Expr,
        variables: &Variables,
    ) -> Result<Value, Diagnostic> {
        match operator {
            Operator::And | Operator::Or => {
                let decisive = operator == Operator::Or;
                let first = self.truth(left, variables)?;
                let second = if first == Some(decisive) { first } else { self.truth(right, variables)? };
                Ok(if second == Some(decisive) { second } else { first.and(second) }.into())
            }
            Operator::Otherwise => match self.value(left, variables)? {
                Value::None => self.value(right, variables),
                known => Ok(known),
            },
            Operator::In => match (self.value(left, variables)?, self.value(right, variables)?) {
                (Value::None, _) if self.scope.awaits_character(left) => Ok(Value::None),
                (_, Value::None) if self.scope.awaits_character(right) => Ok(Value::None),
                (Value::None, _) | (_, Value::None) => Ok(false.into()),
                (wanted, Value::List(items)) => {
                    Ok(items.iter().any(|item| item.equals(&wanted, self.scope.locale())).into())
                }
                (wanted, Value::Object(object)) => Ok(self.scope.contains(&object, &wanted).into()),
                (_, other) => Err(other.mismatch(message!("kind-list"))),
            },
            _ => operators::apply(
                operator,
                self.value(left, variables)?,
                self.value(right, variables)?,
                self.scope.locale(),
            ),
        }
    }

    fn call(&self, function: Function, arguments: &[Expr], variables: &Variables) -> Result<Value, Diagnostic> {
        match arguments {
            [each @ Expr { kind: ExprKind::For { list, .. }, .. }]
                if matches!(function, Function::Sum | Function::Count) =>
            {
                let items = match self.value(list, variables)? {
                    Value::Dice(dice) => return self.counted(function, each, dice, variables),
                    collection => self.spread(collection).map_err(|fault| self.place(fault, list))?,
                };
                let kept = self.repeat(each, items, variables)?;
                kept.map_or(Ok(Value::None), |items| functions::apply(function, values(items), self.scope.locale()))
            }
            [collection] if function.takes_collection() => match self.items(collection, variables)? {
                Some(items) => functions::apply(function, values(items), self.scope.locale()),
                None => Ok(Value::None),
            },
            _ => {
                let values = arguments.iter().map(|argument| self.value(argument, variables));
                functions::apply(function, values.collect::<Result<_, _>>()?, self.scope.locale())
            }
        }
    }

    /// A `for` over dice says what each face counts for: the result is dice too, which are yet to be thrown.
    fn counted(&self, function: Function, each: &Expr, dice: Dice, variables: &Variables) -> Result<Value, Diagnostic> {
        let ExprKind::For { body, variable, filter, .. } = &each.kind else { return Ok(Value::None) };
        let pool = dice.clone().into_pool().ok_or_else(|| Value::Dice(dice).mismatch(message!("kind-pool")))?;
        let worth = |face: Number| {
            let inner = [variables.clone(), vec![(variable.clone(), face.into())]].concat();
            match filter.as_ref().map_or(Ok(Some(true)), |filter| self.truth(filter, &inner))? {
                Some(true) if function == Function::Sum => self.value(body, &inner)?.number(),
                is_counted => Ok(is_counted.map(|is_counted| i32::from(is_counted).into())),
            }
        };
        Ok(pool.counting(worth)?.map_or(Value::None, |pool| Value::Dice(Dice::Pool(pool))))
    }

    fn spread(&self, collection: Value) -> Result<Option<Vec<Item>>, Diagnostic> {
        let labelled = |value: Value| Item { key: value.clone(), label: value.text(self.scope.locale()), value };
        let items = match &collection {
            Value::None => return Ok(None),
            Value::List(items) => Some(Ok(items.iter().cloned().map(labelled).collect())),
            Value::Object(Object { handle: Handle::Entry { .. } | Handle::Held { .. }, .. }) => {
                Some(Ok(vec![labelled(collection.clone())]))
            }
            Value::Object(object) => self.scope.items(object),
            Value::Dice(_) => return Err(error!("dice-not-thrown", dice = &collection)),
            _ => None,
        };
        let items = items.ok_or_else(|| collection.mismatch(message!("kind-list")))??;
        self.steps.set(self.steps.get() + items.len());
        Ok(Some(items))
    }

    fn place(&self, fault: Diagnostic, expr: &Expr) -> Diagnostic {
        fault.at(&self.formula.span_of(expr.range.clone()))
    }
}

fn values(items: Vec<Item>) -> Vec<Value> {
    items.into_iter().map(|item| item.value).collect()
}
