//! Random formulas over the names `x`, `unset` and `few`. The test of the sheets' script includes this file too.

use massicot_engine::formula::{Die, Expr, ExprKind, Function, Operator, Value};
use massicot_engine::number::Number;
use proptest::prelude::*;

pub fn expression() -> impl Strategy<Value = Expr> {
    let literal = |value: Value| Expr::from(ExprKind::Literal(value));
    let leaf = prop_oneof![
        (0..7).prop_map(move |small| literal(Number::from(small).into())),
        (0..4000, 1_usize..=2).prop_map(move |(digits, places)| literal(
            Number::parse(&format!("{digits}/{}", [1, 100][places - 1])).into()
        )),
        "[a-cé '\"\\\\]{0,4}".prop_map(move |text| literal(Value::Text(text))),
        prop::sample::select(vec![Value::None, true.into(), false.into()]).prop_map(literal),
        prop::sample::select(vec!["x", "unset", "few"]).prop_map(|name| ExprKind::Name(name.into()).into()),
        (1_u32..20).prop_map(|faces| ExprKind::Dice { count: None, die: Die::Faces(faces) }.into()),
        (2..5, 2_u32..9).prop_map(move |(count, faces)| {
            ExprKind::Dice { count: Some(literal(Number::from(count).into()).into()), die: Die::Faces(faces) }.into()
        }),
    ];
    leaf.prop_recursive(4, 24, 3, |inner| {
        let boxed = || inner.clone().prop_map(Box::new);
        // Most functions refuse most values, so half of the arguments are small numbers.
        let small = (1..7).prop_map(|small| Expr::from(ExprKind::Literal(Number::from(small).into())));
        let call = (prop::sample::select(&Function::ALL[..]), prop::collection::vec(prop_oneof![inner.clone(), small], 2)).prop_map(|((function, _, arity), mut arguments)| {
            arguments.truncate(arity.unwrap_or(2));
            ExprKind::Call { function, arguments }
        });
        prop_oneof![
            3 => (prop::sample::select(&Operator::ALL[..]), boxed(), boxed()).prop_map(|((operator, ..), left, right)| ExprKind::Binary { operator, left, right }),
            2 => call,
            1 => boxed().prop_map(ExprKind::Negate),
            1 => boxed().prop_map(ExprKind::Not),
            1 => boxed().prop_map(|count| ExprKind::Dice { count: Some(count), die: Die::Fudge }),
            1 => (boxed(), boxed()).prop_map(|(object, key)| ExprKind::Member { object, key }),
            1 => (boxed(), boxed(), boxed()).prop_map(|(condition, then, otherwise)| ExprKind::If { condition, then, otherwise }),
            1 => prop::collection::vec(inner.clone(), 0..3).prop_map(ExprKind::List),
            1 => (boxed(), boxed(), prop::option::of(boxed())).prop_map(|(body, list, filter)| {
                ExprKind::Call { function: Function::Sum, arguments: vec![ExprKind::For { body, variable: "x".into(), list, filter }.into()] }
            }),
        ]
        .prop_map(Expr::from)
    })
}
