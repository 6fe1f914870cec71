//! Completes the declarations of fields: what they inherit, their choices and their defaults.

use super::value::declared;
use crate::diag::{Diagnostic, Report, Span, Spanned, error};
use crate::formula::{Formula, Value};
use crate::model::{Choice, Field, Game, Presentation, Role, Type};
use crate::number::Number;
use crate::text::Keyed;
use crate::tree::{Kind, Node};

/// Gives each field its label, type and aliases, and each item of a group what it inherits.
pub(super) fn declare(fields: &mut Keyed<Field>, role: Role) {
    for (key, field) in fields.iter_mut() {
        if field.look.label.is_empty() {
            field.look.label.value = key.into();
        }
        field.role = role;
        field.kind = field.kind.or(match role {
            _ if !field.values.is_empty() || !field.of.is_empty() => Some(Type::Choice),
            _ if field.look.scale.is_some() => Some(Type::Integer),
            Role::Score | Role::Track => Some(Type::Integer),
            Role::Field => Some(Type::Text),
            Role::Column => None,
        });
        if field.kind == Some(Type::Passages) {
            (field.kind, field.is_passages) = (Some(Type::Prose), true);
        }
        if role == Role::Track {
            field.default.get_or_insert_with(|| Node::new(Kind::Number(Number::ZERO), &Span::default()));
            field.min.get_or_insert_with(|| Formula::constant(Number::ZERO.into(), &Span::default()));
        }
        let mut items = std::mem::take(&mut field.items);
        items.iter_mut().for_each(|(key, item)| inherit(item, key, field));
        declare(&mut items, role);
        field.items = items;
    }
    for position in 0..fields.len() {
        let field = &fields[position];
        let names: Vec<String> = field.aliases.iter().chain([&field.look.label.value]).cloned().collect();
        names.iter().for_each(|name| fields.alias(name, position));
    }
}

fn inherit(item: &mut Field, key: &str, group: &Field) {
    fn or<T: Clone>(own: &mut Option<T>, inherited: &Option<T>) {
        *own = own.take().or_else(|| inherited.clone());
    }
    if item.values.is_empty() && item.of.is_empty() && item.look.scale.is_none() {
        or(&mut item.kind, &group.kind);
        (item.values, item.of) = (group.values.clone(), group.of.clone());
    }
    or(&mut item.look.signed, &group.look.signed);
    or(&mut item.look.fraction, &group.look.fraction);
    or(&mut item.look.unit, &group.look.unit);
    or(&mut item.look.scale, &group.look.scale);
    or(&mut item.look.secret, &group.look.secret);
    or(&mut item.list, &group.list);
    or(&mut item.default, &group.default);
    or(&mut item.required, &group.required);
    or(&mut item.most_boxes, &group.most_boxes);
    or(&mut item.shape, &group.shape);
    item.kinds = group.kinds.clone();
    for (own, inherited) in [(&mut item.min, &group.min), (&mut item.max, &group.max), (&mut item.boxes, &group.boxes)]
    {
        or(own, inherited);
        own.iter_mut().for_each(|limit| limit.expr.substitute("key", &key.into()));
    }
}

/// Resolves what each field refers to in `game`.
pub(super) fn resolve(game: &Game, fields: &mut Keyed<Field>, report: &mut Report) {
    for (_, field) in fields.iter_mut() {
        resolve(game, &mut field.items, report);
        if let Some(nested) = field.items.values().find(|item| item.is_group()) {
            report.push(error!("nested-group", name = &nested.look.label.value).at(&nested.look.label.span));
        }
        report.take(verify_scale(game, &field.look));
        report.take(resolve_source(game, field));
        if let Some(scale) = game.scale_of(&field.look) {
            for limit in field.min.iter_mut().chain(&mut field.max) {
                if let Some(worth) = scale.worth_of(&limit.text) {
                    *limit = Formula::constant(worth.into(), &limit.span);
                }
            }
        }
        field.initial = match &field.default {
            Some(default) => report.take(declared(game, field, default)).unwrap_or_default(),
            None if field.is_list() => Value::List(Vec::new()),
            None if field.kind == Some(Type::Boolean) => false.into(),
            None => Value::None,
        };
    }
}

pub(super) fn verify_scale(game: &Game, look: &Presentation) -> Result<(), Diagnostic> {
    look.scale.iter().try_for_each(|scale| game.known(&game.scales, scale).map(drop))
}

fn resolve_source(game: &Game, field: &mut Field) -> Result<(), Diagnostic> {
    let no_source = || error!("field-without-source", name = &field.look.label.value).at(&field.look.label.span);
    match field.kind {
        Some(Type::Entry) => field.catalog = Some(game.known(&game.catalogs, field.of.first().ok_or_else(no_source)?)?),
        Some(Type::Choice) if field.of.is_empty() && field.values.is_empty() => return Err(no_source()),
        Some(Type::Choice) => {
            let listed = |value: &String| (value.clone(), Choice { label: value.clone(), ..Choice::default() });
            field.choices = field.values.iter().map(listed).collect();
            let sources = field.of.iter().map(|source| choices_in(game, source)).collect::<Result<Vec<_>, _>>()?;
            let mut names = Vec::new();
            for (key, choice, aliases) in sources.into_iter().flatten() {
                let label = choice.label.clone();
                let position = field.choices.insert(key, choice);
                names.extend(aliases.iter().cloned().chain([label]).map(|name| (name, position)));
            }
            // Last, since a key that an alias already finds would replace that other choice.
            names.iter().for_each(|(name, position)| field.choices.alias(name, *position));
        }
        _ => {}
    }
    Ok(())
}

/// A choice, after its key and before its aliases.
type Listed<'a> = (&'a str, Choice, &'a [String]);

/// The rows of a table, or the items of a group.
fn choices_in<'a>(game: &'a Game, source: &Spanned<String>) -> Result<Vec<Listed<'a>>, Diagnostic> {
    let choice = |label: &str, icon: &Option<Spanned<String>>, color| Choice {
        label: label.into(),
        icon: icon.as_deref().cloned(),
        color,
    };
    if let Some(table) = game.tables.get(source) {
        let rows = table.rows.iter();
        return Ok(rows
            .map(|(key, row)| (key, choice(&row.name, &row.icon, row.color.clone()), &row.aliases[..]))
            .collect());
    }
    let Some(group) = game.inputs.get(source).filter(|input| input.is_group()) else {
        let groups = game.inputs.iter().filter(|(_, input)| input.is_group()).map(|(key, _)| key);
        return Err(game.unknown(source, game.tables.keys().chain(groups)).at(&source.span));
    };
    let items = group.items.iter();
    Ok(items.map(|(key, item)| (key, choice(&item.look.label, &item.look.icon, None), &item.aliases[..])).collect())
}
