//! Comparisons that are false whatever the character, because a constant is not written as formulas see it.

use super::{Field, Game, Named, Shape, Type};
use crate::diag::{Diagnostic, message, warning};
use crate::formula::{Expr, ExprKind, Value};
use crate::text::{closest, same};

/// The warning for a `constant` that `side`, which stands for `named`, neither equals nor holds.
pub(super) fn never_equal(game: &Game, side: &Expr, named: &Named, constant: &Expr) -> Option<Diagnostic> {
    let typed = match &constant.kind {
        ExprKind::Literal(Value::Text(text)) if !text.is_empty() => text.clone(),
        ExprKind::Literal(Value::Number(_)) | ExprKind::Dice { .. } => constant.to_string(),
        _ => return None,
    };
    let never = || warning!("never-equal", name = side.to_string(), value = constant.to_string());
    let is_number = matches!(constant.kind, ExprKind::Literal(Value::Number(_)));
    let item = if let Shape::List(item) = &named.shape { item } else { &named.shape };
    let meant = match (item, named.field) {
        (Shape::Entry(catalog), _) => entry_meant(game, *catalog, &typed).map(quoted)?,
        (Shape::Plain, Some(field)) if field.look.scale.is_some() && !is_number => step_meant(game, field, &typed)?,
        (Shape::Plain, Some(field)) if field.look.scale.is_none() && field.kind == Some(Type::Choice) => {
            match field.choices.find(&typed) {
                Some((key, _)) if same(key, &typed) && !is_number => return None,
                Some((key, _)) => quoted(key),
                None => return Some(never().suggest(&typed, field.choices.keys())),
            }
        }
        _ => return None,
    };
    Some(never().with_hint(message!("compare-with", value = meant)))
}

/// A name that the catalog lacks may be that of a character's own entry, unless it is an alias or nearly a name.
fn entry_meant<'a>(game: &'a Game, at: usize, typed: &str) -> Option<&'a str> {
    let catalog = &game.catalogs[at];
    match catalog.entries.find(typed) {
        Some((_, entry)) if entry.former_names.iter().any(|former| same(former, typed)) => None,
        Some((name, _)) => (!same(name, typed)).then_some(name),
        None if game.slots_of(at).any(|slot| slot.free) => None,
        None if catalog.excluded.iter().any(|entry| same(&entry.name, typed)) => None,
        None => closest(typed, catalog.entries.keys()),
    }
}

/// A formula sees a step as its number.
fn step_meant(game: &Game, field: &Field, typed: &str) -> Option<String> {
    let (key, scale) = game.scales.find(field.look.scale.as_ref()?)?;
    let step = scale.worth_of(typed).and_then(|worth| scale.name_of(worth)).unwrap_or(typed);
    Some(format!("scales.{key}[{}]", quoted(step)))
}

fn quoted(text: &str) -> String {
    Expr::from(ExprKind::Literal(text.into())).to_string()
}
