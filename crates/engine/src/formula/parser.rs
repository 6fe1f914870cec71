//! Tokens into a syntax tree, by precedence climbing.

use std::ops::Range;

use super::lexer::{Fault, Token, tokens};
use super::{Die, Expr, ExprKind, Function, Operator, Value};
use crate::diag::{Message, error, message};
use crate::number::Number;

/// Together these bound the depth of a tree, and so the stack of whatever walks it.
const DEEPEST: usize = 40;
const MOST_TOKENS: usize = 500;
const KEYWORDS: [&str; 8] = ["if", "then", "else", "for", "in", "and", "or", "not"];

/// Whether a word belongs to the language, and so cannot be a name in a formula.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

pub(super) fn parse(text: &str) -> Result<Expr, Fault> {
    let tokens = tokens(text)?;
    if tokens.len() > MOST_TOKENS {
        return Err((error!("formula-too-long", max = MOST_TOKENS), 0..text.len()));
    }
    let mut parser = Parser { text, tokens, at: 0, depth: 0 };
    let expr = parser.expression(0)?;
    match parser.peek() {
        Token::End => Ok(expr),
        Token::Symbol(",") => Err((error!("formula-comma"), parser.range())),
        _ => Err(parser.unexpected(message!("formula-an-operator"))),
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    depth: usize,
}

impl Parser<'_> {
    /// An expression whose operators all bind tighter than `floor`.
    fn expression(&mut self, floor: u8) -> Result<Expr, Fault> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err((error!("formula-too-deep", max = DEEPEST), self.range()));
        }
        let start = self.range().start;
        let mut left = self.prefixed()?;
        let mut has_compared = false;
        while let Some((operator, negated)) = self.operator().filter(|(found, _)| found.precedence() > floor) {
            let compares = operator.precedence() == Operator::Equal.precedence();
            if compares && has_compared {
                return Err((error!("formula-chained-comparison"), self.range()));
            }
            has_compared = compares;
            self.at += 1 + usize::from(negated);
            let right = Box::new(self.expression(operator.precedence())?);
            left = self.since(start, ExprKind::Binary { operator, left: Box::new(left), right });
            if negated {
                left = self.since(start, ExprKind::Not(Box::new(left)));
            }
        }
        self.depth -= 1;
        Ok(left)
    }

    /// The operator ahead, and whether it is `not in`.
    fn operator(&self) -> Option<(Operator, bool)> {
        if self.is(0, "not") && self.is(1, "in") {
            return Some((Operator::In, true));
        }
        Operator::ALL.iter().find(|(_, symbol, _)| self.is(0, symbol)).map(|(operator, ..)| (*operator, false))
    }

    fn prefixed(&mut self) -> Result<Expr, Fault> {
        let start = self.range().start;
        let kind = if self.eat("if") {
            let condition = Box::new(self.expression(0)?);
            self.expect("then")?;
            let then = Box::new(self.expression(0)?);
            self.expect("else")?;
            ExprKind::If { condition, then, otherwise: Box::new(self.expression(0)?) }
        } else if self.eat("not") {
            ExprKind::Not(Box::new(self.expression(Expr::NOT)?))
        } else if self.eat("-") {
            ExprKind::Negate(Box::new(self.expression(Expr::NEGATE)?))
        } else if self.eat("+") {
            return self.expression(Expr::NEGATE);
        } else {
            return self.with_members();
        };
        Ok(self.since(start, kind))
    }

    fn with_members(&mut self) -> Result<Expr, Fault> {
        let start = self.range().start;
        let mut expr = self.atom()?;
        loop {
            let key = if *self.peek() == Token::Dot {
                self.at += 1;
                let name_start = self.range().start;
                let name = self.word()?;
                self.since(name_start, ExprKind::Literal(Value::Text(name)))
            } else if self.eat("[") {
                let key = self.expression(0)?;
                self.expect("]")?;
                key
            } else {
                return Ok(expr);
            };
            expr = self.since(start, ExprKind::Member { object: Box::new(expr), key: Box::new(key) });
        }
    }

    fn atom(&mut self) -> Result<Expr, Fault> {
        let range = self.range();
        if let Some(die) = self.die()? {
            return Ok(self.since(range.start, ExprKind::Dice { count: None, die }));
        }
        if matches!(self.peek(), Token::End | Token::Dot) || KEYWORDS.iter().any(|keyword| self.is(0, keyword)) {
            return Err(self.unexpected(message!("formula-a-value")));
        }
        let token = self.peek().clone();
        self.at += 1;
        let kind = match token {
            Token::Number(number) => {
                let count = self.since(range.start, ExprKind::Literal(number.into()));
                return self.maybe_thrown(range.start, count);
            }
            Token::Symbol("(") => {
                let inner = self.expression(0)?;
                self.expect(")")?;
                return self.maybe_thrown(range.start, inner);
            }
            Token::Symbol("[") => ExprKind::List(self.listed("]")?),
            Token::Text(text) => ExprKind::Literal(Value::Text(text)),
            Token::Word(name) if self.eat("(") => self.call(&name, range.clone())?,
            Token::Word(name) => match name.to_lowercase().as_str() {
                "true" => ExprKind::Literal(true.into()),
                "false" => ExprKind::Literal(false.into()),
                "none" => ExprKind::Literal(Value::None),
                _ => ExprKind::Name(name),
            },
            _ => {
                self.at -= 1;
                return Err(self.unexpected(message!("formula-a-value")));
            }
        };
        Ok(self.since(range.start, kind))
    }

    /// `count` itself, or as many dice if a die follows it.
    fn maybe_thrown(&mut self, start: usize, count: Expr) -> Result<Expr, Fault> {
        Ok(match self.die()? {
            Some(die) => self.since(start, ExprKind::Dice { count: Some(Box::new(count)), die }),
            None => count,
        })
    }

    fn die(&mut self) -> Result<Option<Die>, Fault> {
        let Token::Word(word) = self.peek() else { return Ok(None) };
        let die = match word.strip_prefix(['d', 'D']) {
            Some("f" | "F") => Die::Fudge,
            Some(digits) if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) => {
                Die::with_faces(Number::parse(digits).unwrap_or_default()).map_err(|fault| (fault, self.range()))?
            }
            _ => return Ok(None),
        };
        self.at += 1;
        Ok(Some(die))
    }

    fn call(&mut self, name: &str, range: Range<usize>) -> Result<ExprKind, Fault> {
        let Some((function, name, arity)) =
            Function::ALL.into_iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name))
        else {
            let names = Function::ALL.map(|(_, known, _)| known);
            return Err((error!("unknown-function", name = name).suggest(name, names), range));
        };
        let arguments = self.listed(")")?;
        if arguments.is_empty() || arity.is_some_and(|arity| arity != arguments.len()) {
            return Err((error!("formula-arguments", name = name, count = arity.unwrap_or(1)), range));
        }
        Ok(ExprKind::Call { function, arguments })
    }

    /// Expressions between commas, up to `closing`; in a call, the only one may be a `for`.
    fn listed(&mut self, closing: &str) -> Result<Vec<Expr>, Fault> {
        let mut items = Vec::new();
        while !self.is(0, closing) {
            let item = self.expression(0)?;
            if closing == ")" && items.is_empty() && self.eat("for") {
                items.push(self.repeated(item)?);
                break;
            }
            items.push(item);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(closing)?;
        Ok(items)
    }

    fn repeated(&mut self, body: Expr) -> Result<Expr, Fault> {
        let variable = self.word()?;
        self.expect("in")?;
        let list = Box::new(self.expression(0)?);
        let filter = if self.eat("if") { Some(Box::new(self.expression(0)?)) } else { None };
        Ok(self.since(body.range.start, ExprKind::For { body: Box::new(body), variable, list, filter }))
    }

    fn word(&mut self) -> Result<String, Fault> {
        let Token::Word(word) = self.peek().clone() else { return Err(self.unexpected(message!("formula-a-name"))) };
        self.at += 1;
        Ok(word)
    }

    fn peek(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn range(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }

    fn is(&self, ahead: usize, expected: &str) -> bool {
        match self.tokens.get(self.at + ahead) {
            Some((Token::Symbol(symbol), _)) => *symbol == expected,
            Some((Token::Word(word), _)) => word.eq_ignore_ascii_case(expected),
            _ => false,
        }
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.is(0, expected);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, expected: &str) -> Result<(), Fault> {
        if self.eat(expected) { Ok(()) } else { Err(self.unexpected(message!("quoted", text = expected))) }
    }

    fn unexpected(&self, expected: Message) -> Fault {
        let fault = match self.peek() {
            Token::End => error!("formula-unfinished", expected = expected),
            _ => error!("formula-unexpected", expected = expected, found = &self.text[self.range()]),
        };
        (fault, self.range())
    }

    /// An expression that runs from `start` to the last token read.
    fn since(&self, start: usize, kind: ExprKind) -> Expr {
        Expr { kind, range: start..self.tokens[self.at - 1].1.end }
    }
}
