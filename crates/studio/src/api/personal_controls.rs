//! What only a character's own values can tell of a control.

use massicot_engine::diag::Severity;
use massicot_engine::formula::{Expr, ExprKind, Formula, Operator, Value};
use massicot_engine::model::{Check, LaidPart, SheetLayout, Shown};
use massicot_engine::rules::Engine;
use massicot_engine::text::same;
use serde_json::Value as Json;

use super::controls::option;

/// A value that says how much is left starts full, and a text that a check holds to a list becomes a choice.
pub fn personalise(control: &mut Json, engine: &Engine, layout: &SheetLayout) {
    let key = control["key"].as_str().unwrap_or_default().to_owned();
    if control["type"] == "integer" && control["initial"].is_null() {
        control["initial"] = layout.pages.iter().find_map(|page| full_value(engine, page, &key)).into();
    }
    let allowed = || engine.game.checks.values().find_map(|check| allowed_texts(engine, check, &key));
    if let Some(options) = (control["type"] == "text").then(allowed).flatten() {
        control["options"] = options;
    }
}

/// The value beside which the sheet prints `key` as the current one.
fn full_value(engine: &Engine, part: &LaidPart, key: &str) -> Option<Json> {
    let game = engine.game;
    let Some(item) = part.items.iter().find(|item| item.current == Some(Shown::Input(key.into()))) else {
        return part.rows.iter().flatten().find_map(|inner| full_value(engine, inner, key));
    };
    let full = match &item.shown {
        Shown::Input(path) => engine.score(path, game.inputs.get(path)?),
        Shown::Value(key) => engine.derived(game.derived.position(key)?),
        _ => return None,
    };
    Some(full.ok()?.to_json(&game.locale))
}

/// The options of a check whose rule is `key in list`.
fn allowed_texts(engine: &Engine, check: &Check, key: &str) -> Option<Json> {
    let ExprKind::Binary { operator: Operator::In, left, right } = &check.rule.expr.kind else { return None };
    let is_binding = check.severity == Severity::Error && check.each.is_none();
    (is_binding && matches!(&left.kind, ExprKind::Name(name) if same(name, key))).then_some(())?;
    let list = Formula { expr: Expr::clone(right), ..check.rule.clone() };
    let (Ok(Value::List(items)), locale) = (engine.evaluate(&list, &Vec::new()), &engine.game.locale) else {
        return None;
    };
    let texts = items.iter().map(|item| item.text(locale));
    (!items.is_empty()).then(|| texts.map(|text| option(locale, &text, &text)).collect())
}
