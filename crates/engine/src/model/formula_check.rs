//! Checks the names in a formula without evaluating it, and lists what it depends on.

use super::never_equal::never_equal;
use super::{Computed, Game, Locals, Named, Shape};
use crate::diag::{Diagnostic, Report};
use crate::formula::{Expr, ExprKind, Formula, Function, Operator};

impl Game {
    /// Verifies the names of a formula. Gives its shape and what it depends on, or all its errors.
    pub fn resolve(&self, formula: &Formula, locals: &Locals) -> Result<(Shape, Vec<Computed>), Vec<Diagnostic>> {
        let (shape, checker) = FormulaChecker::through(self, formula, locals);
        if checker.errors.is_empty() { Ok((shape, checker.uses)) } else { Err(checker.errors) }
    }

    /// What one part of a formula stands for.
    pub(crate) fn named<'a>(&'a self, formula: &'a Formula, part: &Expr, locals: &Locals) -> Named<'a> {
        FormulaChecker { game: self, formula, uses: Vec::new(), errors: Vec::new(), warnings: Vec::new() }
            .named(part, locals)
    }

    /// As [`Game::resolve`], but its errors and its warnings are reported. A faulty formula may be anything.
    pub fn verify(&self, formula: &Formula, locals: &Locals, report: &mut Report) -> (Shape, Vec<Computed>) {
        let (shape, FormulaChecker { uses, errors, warnings, .. }) = FormulaChecker::through(self, formula, locals);
        let resolved = if errors.is_empty() { (shape, uses) } else { (Shape::Any, Vec::new()) };
        let warnings = warnings.into_iter().filter(|_| !self.inherits(&formula.span.source.location));
        report.push_all(errors.into_iter().chain(warnings));
        resolved
    }
}

struct FormulaChecker<'a> {
    game: &'a Game,
    formula: &'a Formula,
    uses: Vec<Computed>,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl<'a> FormulaChecker<'a> {
    fn through(game: &'a Game, formula: &'a Formula, locals: &Locals) -> (Shape, Self) {
        let errors = formula.fault.iter().cloned().collect();
        let mut checker = Self { game, formula, uses: Vec::new(), errors, warnings: Vec::new() };
        (checker.named(&formula.expr, locals).shape, checker)
    }

    fn named(&mut self, expr: &Expr, locals: &Locals) -> Named<'a> {
        let game = self.game;
        let shape = match &expr.kind {
            ExprKind::Name(name) => return self.note(game.name(name, locals), expr),
            ExprKind::Member { object, key } => {
                let shape = self.named(object, locals).shape;
                self.named(key, locals);
                return self.note(game.member(&shape, key.as_text()), key);
            }
            ExprKind::For { body, variable, list, filter } => {
                let element = self.element(list, locals);
                let inner = [locals.clone(), vec![(variable.clone(), element)]].concat();
                filter.iter().for_each(|filter| drop(self.named(filter, &inner)));
                Shape::List(Box::new(self.named(body, &inner).shape))
            }
            ExprKind::Call { function, arguments } => {
                let elements: Vec<Shape> = arguments.iter().map(|argument| self.element(argument, locals)).collect();
                match (function, elements.into_iter().next()) {
                    (Function::First, Some(element)) => element,
                    (Function::List, Some(Shape::List(inner))) => Shape::List(inner),
                    (Function::List, Some(element)) => Shape::List(Box::new(element)),
                    _ => Shape::Plain,
                }
            }
            ExprKind::Binary { operator: Operator::Equal | Operator::NotEqual | Operator::In, left, right } => {
                self.compare(left, right, locals);
                self.compare(right, left, locals);
                Shape::Plain
            }
            _ => {
                expr.children().into_iter().for_each(|child| drop(self.named(child, locals)));
                let may_be_anything = matches!(
                    expr.kind,
                    ExprKind::If { .. } | ExprKind::List(_) | ExprKind::Binary { operator: Operator::Otherwise, .. }
                );
                if may_be_anything { Shape::Any } else { Shape::Plain }
            }
        };
        shape.into()
    }

    /// Goes through one side of a comparison, and warns of the constants on the `other` that it can never equal.
    fn compare(&mut self, side: &Expr, other: &Expr, locals: &Locals) {
        let named = self.named(side, locals);
        let constants = if let ExprKind::List(items) = &other.kind { items } else { std::slice::from_ref(other) };
        for constant in constants {
            let warning = never_equal(self.game, side, &named, constant);
            self.warnings.extend(warning.map(|warning| warning.at(&self.formula.span_of(constant.range.clone()))));
        }
    }

    fn element(&mut self, collection: &Expr, locals: &Locals) -> Shape {
        let shape = self.named(collection, locals).shape;
        self.note(Ok(self.game.element(&shape)), collection).shape
    }

    fn note(&mut self, named: Result<Named<'a>, Diagnostic>, expr: &Expr) -> Named<'a> {
        let mut named = named.unwrap_or_else(|fault| {
            self.errors.push(fault.at(&self.formula.span_of(expr.range.clone())));
            Shape::Any.into()
        });
        self.uses.append(&mut named.uses);
        named
    }
}
