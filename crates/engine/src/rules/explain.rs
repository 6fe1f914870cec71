//! Prints a formula in words: with the names of its terms, or with their values too.

use super::Engine;
use super::budget::sum_of;
use crate::formula::{Dice, Evaluator, Expr, ExprKind, Formula, Function, Handle, Object, Operator, Value, Variables};
use crate::locale::Locale;
use crate::model::{Field, Locals, Named, Presentation, Root, Shape, Table, on_entry};
use crate::number::Number;
use crate::text::Keyed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// "20 + 2 × Vigueur"
    Names,
    /// "20 + 2 × Vig"
    Short,
    /// "20 + 2 × Vigueur 3"
    Values,
    /// As `Values`, without the terms that add nothing
    Brief,
    /// What is known by its value, the rest by its name: "1d8 + Vigueur"
    Unknowns,
}

impl Style {
    fn has_values(self) -> bool {
        matches!(self, Self::Values | Self::Brief)
    }
}

/// Printed text, and how tightly it holds together, as [`Expr::precedence`] counts.
type Printed = (String, u8);

struct Printer<'a> {
    engine: &'a Engine<'a>,
    locale: &'a Locale,
    formula: &'a Formula,
    style: Style,
    variables: Variables,
    locals: Locals,
    /// The local names that have labels of their own.
    arguments: Option<&'a Keyed<Field>>,
}

impl Engine<'_> {
    pub fn explain(&self, formula: &Formula, variables: &Variables, style: Style) -> String {
        self.printer(formula, variables, style).print(&formula.expr).0
    }

    /// As [`Engine::explain`], for a formula on any entry of a catalog.
    pub fn explain_for_catalog(&self, formula: &Formula, catalog: usize, style: Style) -> String {
        self.explain_among(formula, &on_entry(catalog), style)
    }

    /// As [`Engine::explain`], for a formula whose local names have no value yet.
    pub fn explain_among(&self, formula: &Formula, locals: &Locals, style: Style) -> String {
        let mut printer = self.printer(formula, &Vec::new(), style);
        locals.iter().for_each(|(name, shape)| printer.bind(name, shape.clone()));
        printer.print(&formula.expr).0
    }

    /// As [`Engine::explain`], for a formula that is given these arguments.
    pub fn explain_with(&self, formula: &Formula, arguments: &Keyed<Field>) -> String {
        let mut printer = Printer { arguments: Some(arguments), ..self.printer(formula, &Vec::new(), Style::Names) };
        arguments.keys().for_each(|key| printer.bind(key, Shape::Any));
        printer.print(&formula.expr).0
    }

    /// As [`Engine::explain`], in brackets if more cannot be added to it as it stands.
    pub fn explain_term(&self, formula: &Formula, variables: &Variables, style: Style) -> String {
        self.printer(formula, variables, style).above(&formula.expr, Operator::Equal.precedence())
    }

    /// An explanation with its result, unless it already reads as that. A text needs none.
    pub fn with_result(&self, explanation: String, look: &Presentation, value: &Value) -> String {
        let is_step = self.game.scale_of(look).is_some();
        let result =
            if is_step && *value != Value::None { self.game.show(look, value) } else { value.text(&self.game.locale) };
        if matches!(value, Value::Text(_)) || explanation.is_empty() {
            return result;
        }
        if explanation == result { explanation } else { format!("{explanation} = {result}") }
    }

    fn printer<'a>(&'a self, formula: &'a Formula, variables: &Variables, style: Style) -> Printer<'a> {
        let shape = |value: &Value| {
            if let Value::Object(object) = value { self.game.shape_of(object.handle) } else { Shape::Any }
        };
        let locals = variables.iter().map(|(name, value)| (name.clone(), shape(value))).collect();
        Printer {
            engine: self,
            locale: &self.game.locale,
            formula,
            style,
            variables: variables.clone(),
            locals,
            arguments: None,
        }
    }
}

impl<'a> Printer<'a> {
    fn print(&self, expr: &Expr) -> Printed {
        let atom = |text: String| (text, Expr::ATOM);
        match &expr.kind {
            ExprKind::Literal(value) => self.value(value),
            ExprKind::Dice { count: Some(count), die } => match self.print(count).0 {
                digits if digits.bytes().all(|digit| digit.is_ascii_digit()) => atom(format!("{digits}{die}")),
                words => atom(format!("({words}){die}")),
            },
            ExprKind::Dice { count: None, die } => atom(die.to_string()),
            ExprKind::List(items) => (self.listed(items, ", "), 0),
            ExprKind::Name(_) | ExprKind::Member { .. } => self.path(expr),
            ExprKind::Negate(inner) => (format!("−{}", self.above(inner, Expr::NEGATE)), Expr::NEGATE),
            ExprKind::Not(inner) => {
                (self.locale.fill("formula-not", &[("value", &self.above(inner, Expr::NEGATE))]), Expr::NOT)
            }
            ExprKind::Binary { operator, left, right } => self.binary(*operator, left, right),
            ExprKind::If { condition, then, otherwise } => match self.evaluated(condition) {
                Value::Bool(truth)
                    if (self.style.has_values() || self.style == Style::Unknowns) || self.is_constant(condition) =>
                {
                    self.print(if truth { then } else { otherwise })
                }
                _ => {
                    let (value, condition, otherwise) =
                        (self.above(then, 0), self.print(condition).0, self.print(otherwise).0);
                    let parts = [("value", &*value), ("condition", &condition), ("otherwise", &otherwise)];
                    (self.locale.fill("formula-if", &parts), 0)
                }
            },
            ExprKind::Call { function, arguments } => self.call(expr, *function, arguments),
            ExprKind::For { body, variable, list, filter } => {
                let mut inner = Printer {
                    variables: self.variables.clone(),
                    locals: self.locals.clone(),
                    style: Style::Names,
                    ..*self
                };
                inner.bind(variable, self.engine.game.element(&self.named(list).shape).shape);
                let mut among = inner.print(list).0;
                if let Some(filter) = filter {
                    among =
                        self.locale.fill("formula-where", &[("list", &among), ("condition", &inner.print(filter).0)]);
                }
                if matches!(&body.kind, ExprKind::Name(name) if name == variable) {
                    return (among, 0);
                }
                (self.locale.fill("formula-for", &[("value", &inner.above(body, 0)), ("list", &among)]), 0)
            }
        }
    }

    fn binary(&self, operator: Operator, left: &Expr, right: &Expr) -> Printed {
        let word = match operator {
            Operator::Otherwise if self.style.has_values() => {
                return self.print(if self.evaluated(left) == Value::None { right } else { left });
            }
            Operator::Otherwise => {
                let (value, otherwise) = (self.above(left, 0), self.print(right).0);
                return (self.locale.fill("formula-otherwise", &[("value", &value), ("otherwise", &otherwise)]), 0);
            }
            Operator::Add | Operator::Subtract if self.style.has_values() && self.print(right).0 == "0" => {
                return self.print(left);
            }
            Operator::Add | Operator::Subtract
                if self.style == Style::Brief && self.evaluated(right) == Number::ZERO.into() =>
            {
                return self.print(left);
            }
            Operator::Or => self.locale.word("formula-or"),
            Operator::And => self.locale.word("formula-and"),
            Operator::Equal => "=",
            Operator::NotEqual => "≠",
            Operator::LessOrEqual => "≤",
            Operator::GreaterOrEqual => "≥",
            Operator::In => self.locale.word("formula-in"),
            Operator::Subtract => "−",
            Operator::Multiply => "×",
            Operator::Divide => "÷",
            Operator::Less | Operator::Greater | Operator::Add => operator.symbol(),
        };
        let level = operator.precedence();
        let is_associative = operator == Operator::Add;
        (
            format!("{} {word} {}", self.above(left, level - 1), self.above(right, level - u8::from(is_associative))),
            level,
        )
    }

    fn call(&self, expr: &Expr, function: Function, arguments: &[Expr]) -> Printed {
        let (value, first, locale) = (self.evaluated(expr), &arguments[0], self.locale);
        let named =
            |name: &str| (format!("{name}({})", self.listed(arguments, locale.word("formula-separator"))), Expr::ATOM);
        let rounded = |how: &str| match self.style {
            Style::Values | Style::Brief if self.evaluated(first) == value => self.print(first),
            _ => (locale.fill(how, &[("value", &self.above(first, 0))]), 0),
        };
        match function {
            Function::Floor if self.style == Style::Short => rounded("formula-floor-short"),
            Function::Ceil if self.style == Style::Short => rounded("formula-ceil-short"),
            Function::Floor => rounded("formula-floor"),
            Function::Ceil => rounded("formula-ceil"),
            Function::Round => rounded("formula-round"),
            Function::Min | Function::Max => {
                self.bound(function, arguments, &value).unwrap_or_else(|| self.extreme(function, arguments))
            }
            Function::Sum if self.style.has_values() => self.itemised(first).unwrap_or_else(|| self.value(&value)),
            Function::Count if self.style.has_values() => {
                (format!("{} {}", self.counted(first), value.text(locale)), Expr::ATOM)
            }
            Function::Dice if arguments.iter().all(|argument| self.is_constant(argument)) => self.value(&value),
            Function::Dice if matches!(self.style, Style::Brief | Style::Short) && !self.is_constant(first) => {
                let die = format!("d{}", self.above_atom(&arguments[1]));
                (locale.fill("formula-dice", &[("die", &die), ("count", &self.print(first).0)]), 0)
            }
            Function::Dice => (format!("{}d{}", self.above_atom(first), self.above_atom(&arguments[1])), Expr::ATOM),
            Function::Signed | Function::Blank | Function::Explode | Function::Join | Function::List => {
                self.print(first)
            }
            Function::Abs => (format!("|{}|", self.print(first).0), Expr::ATOM),
            Function::Best | Function::Worst => {
                let name = match (function, self.evaluated(first) == Number::ONE.into()) {
                    (Function::Best, true) => "value-best-die",
                    (Function::Best, false) => "value-best-dice",
                    (_, true) => "value-worst-die",
                    (_, false) => "value-worst-dice",
                };
                (
                    locale.fill(name, &[("count", &self.above(first, 0)), ("dice", &self.print(&arguments[1]).0)]),
                    Expr::ATOM,
                )
            }
            Function::Has => (locale.fill("formula-has", &[("value", &self.counted(first))]), Expr::NEGATE),
            Function::Sum if matches!(first.kind, ExprKind::For { .. }) => {
                (locale.fill("formula-total", &[("values", &self.print(first).0)]), 0)
            }
            Function::Sum => named(locale.word("formula-sum")),
            Function::Count => named(locale.word("formula-count")),
            Function::Any => named(locale.word("formula-any")),
            Function::All => named(locale.word("formula-all")),
            Function::First => named(locale.word("formula-first")),
        }
    }

    /// `max(1, x)` reads "x, at least 1"; a trace drops a bound that doesn't bite.
    fn bound(&self, function: Function, arguments: &[Expr], value: &Value) -> Option<Printed> {
        let (limit, free) = match arguments {
            [limit, free] | [free, limit] if self.is_constant(limit) => (limit, free),
            _ => return None,
        };
        if self.style.has_values() && self.evaluated(free) == *value {
            return Some(self.print(free));
        }
        let name = if function == Function::Max { "value-at-least" } else { "value-at-most" };
        Some((self.locale.fill(name, &[("value", &self.print(free).0), ("limit", &self.print(limit).0)]), 0))
    }

    /// `min(a, b)` reads "the lowest of a and b", and `min(list)` "the lowest among list".
    fn extreme(&self, function: Function, arguments: &[Expr]) -> Printed {
        let (others, last) = arguments.split_at(arguments.len() - 1);
        let (first, last) = (self.listed(others, ", "), self.listed(last, ""));
        let name = match (function, others.is_empty()) {
            (Function::Min, false) => "formula-lowest-of",
            (Function::Min, true) => "formula-lowest-among",
            (_, false) => "formula-highest-of",
            (_, true) => "formula-highest-among",
        };
        (self.locale.fill(name, &[("first", &first), ("last", &last)]), 0)
    }

    fn itemised(&self, collection: &Expr) -> Option<Printed> {
        let items = Evaluator::new(self.engine, self.formula).items(collection, &self.variables).ok()??;
        let paid: Vec<_> = items.iter().filter(|item| item.value != Number::ZERO.into()).collect();
        let level = if paid.len() == 1 { Expr::ATOM } else { Operator::Add.precedence() };
        let terms = paid.iter().map(|item| (item.label.as_str(), item.value.clone()));
        (!paid.is_empty()).then(|| (sum_of(terms, self.locale), level))
    }

    fn counted(&self, collection: &Expr) -> String {
        Printer { variables: self.variables.clone(), locals: self.locals.clone(), style: Style::Names, ..*self }
            .print(collection)
            .0
    }

    fn path(&self, expr: &Expr) -> Printed {
        let (value, named) = (self.evaluated(expr), self.named(expr));
        let step = named.look.and_then(|look| self.engine.game.scale_of(look)?.name_of(value.as_number()?));
        if (self.style == Style::Unknowns || self.is_constant(expr)) && !matches!(value, Value::None | Value::Object(_))
        {
            return self.value(&value);
        }
        let term = match named.look {
            _ if let Some(row) = self.row_name(expr) => row,
            Some(look) if self.style == Style::Short => look.short().into(),
            Some(look) => look.term().into(),
            None => self.unlabelled(expr),
        };
        let shown = value.text(self.locale);
        let text = match (self.style, step) {
            (Style::Values | Style::Brief, Some(step)) => format!("{term} {step} ({shown})"),
            (Style::Values | Style::Brief, None) if matches!(value, Value::Dice(Dice::Sum(_))) => {
                format!("{term} ({shown})")
            }
            (Style::Values | Style::Brief, None) => format!("{term} {shown}"),
            _ => term,
        };
        (text, Expr::ATOM)
    }

    /// In a trace, a table's cell goes by the name of its row, if that has one.
    fn row_name(&self, expr: &Expr) -> Option<String> {
        let ExprKind::Member { object, .. } = &expr.kind else { return None };
        let Value::Object(Object { handle: Handle::Row { table, row }, name, .. }) = self.evaluated(object) else {
            return None;
        };
        let is_named = self.style.has_values() && Table::range(&name).is_none();
        is_named.then(|| self.engine.game.tables[table].rows[row].name.clone())
    }

    /// A name for what has no label of its own.
    fn unlabelled(&self, expr: &Expr) -> String {
        let game = self.engine.game;
        match &expr.kind {
            ExprKind::Name(name) if self.locals.iter().any(|(local, _)| local == name) => {
                self.locale.word("formula-value").into()
            }
            ExprKind::Name(name) => match game.roots.get(name) {
                Some(Root::Slot(at)) => game.slots[*at].label.clone(),
                Some(Root::InPlay) => self.locale.word("formula-in-play").into(),
                _ => name.clone(),
            },
            ExprKind::Member { object, key } => match (self.named(object).shape, key.as_text()) {
                (Shape::Tables, Some(table)) => game.tables.get(table).map_or(table, |table| &table.label).into(),
                (Shape::Budgets, Some(budget)) => {
                    game.budgets.get(budget).map_or(budget, |budget| &budget.label).into()
                }
                (Shape::Budget(_), Some("spent")) => {
                    self.locale.fill("budget-spent", &[("budget", &self.unlabelled(object))])
                }
                (Shape::Budget(_), Some("left")) => {
                    self.locale.fill("budget-left", &[("budget", &self.unlabelled(object))])
                }
                (Shape::Budget(_), _) => self.unlabelled(object),
                (_, Some(key)) => key.into(),
                (Shape::Group(_), None) => self.counted(key),
                (Shape::Family(at), None) => format!("{} ({})", family_label(game, at), self.counted(key)),
                (_, None) => format!("{} ({})", self.counted(object), self.counted(key)),
            },
            _ => String::new(),
        }
    }

    fn named(&self, expr: &Expr) -> Named<'a> {
        let game = self.engine.game;
        match &expr.kind {
            ExprKind::Name(name) => match self.arguments.and_then(|arguments| arguments.get(name)) {
                Some(argument) => Ok(argument.into()),
                None => game.name(name, &self.locals),
            },
            ExprKind::Member { object, key } => {
                let (shape, key) = (self.named(object).shape, self.evaluated(key));
                let key = (key != Value::None && !matches!(shape, Shape::Table(_))).then(|| key.text(self.locale));
                game.member(&shape, key.as_deref())
            }
            _ => Ok(Shape::Any.into()),
        }
        .unwrap_or_default()
    }

    /// Whether it reads only the game's own numbers, and so prints as its value.
    fn is_constant(&self, expr: &Expr) -> bool {
        expr.names().iter().all(|name| {
            let is_local = self.locals.iter().any(|(local, _)| local == name);
            !is_local && self.engine.game.roots.get(name).is_some_and(Root::is_constant)
        })
    }

    fn bind(&mut self, name: &str, shape: Shape) {
        self.variables.push((name.into(), Value::None));
        self.locals.push((name.into(), shape));
    }

    /// A part that fails is printed as unknown; evaluating the whole is what reports it.
    fn evaluated(&self, expr: &Expr) -> Value {
        Evaluator::new(self.engine, self.formula).value(expr, &self.variables).unwrap_or_default()
    }

    fn value(&self, value: &Value) -> Printed {
        let text = value.text(self.locale);
        let level =
            if text.contains(' ') || text.starts_with('−') { Operator::Add.precedence() - 1 } else { Expr::ATOM };
        (text, if matches!(value, Value::Text(_)) { Expr::ATOM } else { level })
    }

    fn above(&self, expr: &Expr, precedence: u8) -> String {
        let (text, level) = self.print(expr);
        if level > precedence { text } else { format!("({text})") }
    }

    /// Bare only if it is a number, since letters would run into the `d` of dice.
    fn above_atom(&self, expr: &Expr) -> String {
        self.above(expr, if self.is_constant(expr) { Expr::NEGATE } else { Expr::ATOM })
    }

    fn listed(&self, items: &[Expr], separator: &str) -> String {
        items.iter().map(|item| self.print(item).0).collect::<Vec<_>>().join(separator)
    }
}

/// The words that the labels of a family's members start with.
fn family_label(game: &crate::model::Game, family: usize) -> String {
    let labels: Vec<Vec<&str>> =
        game.families[family].values().map(|at| game.derived[*at].look.term().split(' ').collect()).collect();
    let first = labels.first().into_iter().flatten().enumerate();
    let shared: Vec<&str> = first
        .take_while(|(at, word)| labels.iter().all(|label| label.get(*at) == Some(word)))
        .map(|(_, word)| *word)
        .collect();
    if shared.is_empty() { game.families.key(family).into() } else { shared.join(" ") }
}
