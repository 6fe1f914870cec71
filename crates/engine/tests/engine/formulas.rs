//! What the language promises, by example and by seeded properties.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use massicot_engine::diag::{Diagnostic, Lang, Span, error};
use massicot_engine::formula::{Evaluator, Formula, Item, Object, Scope, Value};
use massicot_engine::locale::Locale;
use massicot_engine::number::Number;

use crate::generated_formulas::expression;

/// `x` is 3, `unset` is unknown, and `few` is a list.
struct Small;

impl Scope for Small {
    fn locale(&self) -> &Locale {
        Locale::french()
    }

    fn name(&self, name: &str) -> Result<Value, Diagnostic> {
        match name {
            "x" => Ok(Number::from(3).into()),
            "unset" => Ok(Value::None),
            "few" => Ok(Value::List([1, 2, 3].map(|item| Number::from(item).into()).into())),
            _ => Err(error!("unknown-name", name = name)),
        }
    }

    fn member(&self, _: &Object, _: &Value) -> Result<Value, Diagnostic> {
        Ok(Value::None)
    }

    fn items(&self, _: &Object) -> Option<Result<Vec<Item>, Diagnostic>> {
        None
    }

    fn contains(&self, _: &Object, _: &Value) -> bool {
        false
    }
}

/// The value of a formula as it prints, or the message of its fault.
fn outcome(text: &str) -> String {
    let formula = Formula::parse(text, &Span::default());
    let value =
        formula.fault.clone().map_or_else(|| Evaluator::new(&Small, &formula).value(&formula.expr, &Vec::new()), Err);
    value.map_or_else(|fault| fault.message(Lang::En).into(), |value| value.text(Small.locale()))
}

#[test]
fn formulas_give_exact_values() {
    for (formula, value) in [
        ("1 / 3 * 3", "1"),
        ("floor(100 * 1.15)", "115"),
        ("2 + 3 × x − 1", "10"),
        ("floor(-1 / 2) + ceil(1 / 2) + round(2.5)", "3"),
        ("if x >= 3 and not x == 4 then 'Été' == 'ete' else false", "oui"),
        ("sum(item * item for item in few if item != 2)", "10"),
        ("4 not in few", "oui"),
        ("1d4 + x - 4", "1d4 − 1"),
        ("2.5 * (1d8 + x)", "2,5 × (1d8 + 3)"),
        ("best(2, (x)d12)", "les 2 meilleurs de (3d12)"),
        ("signed(x) + ' m'", "+3 m"),
    ] {
        assert_eq!(outcome(formula), value, "{formula}");
    }
}

#[test]
fn an_unknown_value_is_never_zero() {
    for (formula, value) in [
        ("1 + unset", "?"),
        ("max(0, unset)", "?"),
        ("5 - unset ?? 2", "3"),
        ("unset > 1 or true", "oui"),
        ("unset > 1 and true", "?"),
    ] {
        assert_eq!(outcome(formula), value, "{formula}");
    }
}

#[test]
fn faults_are_named() {
    let nested = "sum(".repeat(14) + "1" + &" for a in few)".repeat(14);
    for (formula, message) in [
        ("1 +", "the formula ends where it needs a value"),
        ("2 x", "expected an operator, found “x”"),
        ("2,5", "unexpected comma"),
        ("1 < x < 5", "two comparisons are chained"),
        ("flor(x)", "unknown function “flor”"),
        ("1 / (x - 3)", "division by zero"),
        ("d6 * d6", "cannot compute d6 * d6"),
        ("99999999 * 99999999", "this number is over the limit of 15 digits"),
        ("20000d6", "cannot throw 20,000 dice"),
        (&"(".repeat(60), "this formula is over the limit of 40 nested levels"),
        (&"1 + ".repeat(300), "this formula is over the limit of 500 symbols"),
        (&nested, "this formula is over the limit of 1000000 steps"),
    ] {
        assert_eq!(outcome(formula), message, "{formula}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_printed_formula_parses_back_to_itself(expr in expression()) {
        let parsed = Formula::parse(&expr.to_string(), &Span::default());
        prop_assert_eq!((parsed.fault, parsed.expr), (None, expr.clone()), "{}", expr);
    }

    #[test]
    fn evaluation_never_panics_and_gives_one_answer(expr in expression(), noise in "[-+*/()0-9dxF.,'é? ]{0,12}") {
        for text in [expr.to_string(), noise] {
            prop_assert_eq!(outcome(&text), outcome(&format!(" {text}")));
        }
    }
}
