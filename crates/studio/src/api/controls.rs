//! A game's fields as the controls of a form, and its computed values as figures.

use massicot_documents::view::{Viewer, type_name};
use massicot_engine::diag::{Lang, Message, message};
use massicot_engine::formula::Value;
use massicot_engine::load::written;
use massicot_engine::locale::Locale;
use massicot_engine::model::{Budget, Catalog, Field, Role, Type};
use massicot_engine::number::Number;
use massicot_engine::rules::{Engine, Style, Subject};
use serde_json::{Value as Json, json};

use super::values::to_json;

/// `engine` decides how many boxes a track has.
pub fn control(viewer: &Viewer, engine: &Engine, key: &str, field: &Field) -> Json {
    let mut control = viewer.look(key, &field.look);
    if field.is_group() {
        control["items"] = controls(viewer, engine, field.items.iter()).into();
        return control;
    }
    let boxes = engine.limit(field, field.boxes.as_ref().filter(|_| field.role == Role::Track), &Vec::new());
    control["type"] = type_name(field).into();
    control["required"] = field.is_required().into();
    control["formulas"] = field.formulas.into();
    control["list"] = field.is_list().into();
    control["initial"] = to_json(&written(viewer.game, field, &field.initial));
    control["boxes"] = boxes.ok().flatten().and_then(|boxes| boxes.floor().as_integer()).into();
    control["options"] = options(viewer, field).into();
    control
}

pub fn controls<'f>(viewer: &Viewer, engine: &Engine, fields: impl Iterator<Item = (&'f str, &'f Field)>) -> Vec<Json> {
    fields.map(|(key, field)| control(viewer, engine, key, field)).collect()
}

fn options(viewer: &Viewer, field: &Field) -> Option<Vec<Json>> {
    if let Some(scale) = viewer.game.scale_of(&field.look) {
        let label =
            |name: &str, worth: String| if scale.is_of_dice() { name.into() } else { format!("{name} ({worth})") };
        return Some(
            scale
                .steps()
                .map(|(worth, name)| option(viewer.locale, name, &label(name, worth.signed(viewer.locale))))
                .collect(),
        );
    }
    match (field.kind, field.catalog) {
        (Some(Type::Choice), _) => {
            Some(field.choices.iter().map(|(key, choice)| option(viewer.locale, key, &choice.label)).collect())
        }
        (Some(Type::Dice), _) if !field.values.is_empty() => {
            Some(field.values.iter().map(|dice| option(viewer.locale, dice, dice)).collect())
        }
        (_, Some(at)) => {
            Some(viewer.game.catalogs[at].entries.keys().map(|name| option(viewer.locale, name, name)).collect())
        }
        _ => None,
    }
}

pub fn option(locale: &Locale, value: &str, label: &str) -> Json {
    json!({ "value": value, "label": locale.punctuate(label) })
}

/// The control of one of Massicot's own keys.
pub fn own_control(key: &str, lang: Lang) -> Json {
    let (kind, label): (_, Message) = match key {
        "nom" => ("name", message!("control-name")),
        "image" => ("image", message!("control-image")),
        "card_background" => ("picture", message!("control-card-background")),
        "card_back" => ("picture", message!("control-card-back")),
        "en_jeu" => ("boolean", message!("control-in-play")),
        "npc" => ("boolean", message!("control-npc")),
        "joined" => ("date", message!("control-joined")),
        "mj_seul" => ("boolean", message!("control-gm-only")),
        "exemplaires" => ("integer", message!("control-copies")),
        "requiert" => ("formula", message!("control-requires")),
        _ => ("prose", message!("control-secret")),
    };
    json!({ "key": key, "type": kind, "label": label.in_lang(lang) })
}

/// An entry's name, its catalog's fields, then those of `own` that no field has taken.
pub fn entry_controls(viewer: &Viewer, catalog: &Catalog, own: &[&str], lang: Lang) -> Vec<Json> {
    let closing = own.iter().filter(|key| catalog.fields.get(key).is_none()).map(|key| own_control(key, lang));
    let fields = controls(viewer, &viewer.rules, catalog.fields.iter());
    [own_control("nom", lang)].into_iter().chain(fields).chain(closing).collect()
}

/// The values computed for an entry, as far as they are known.
pub fn figures_of(engine: &Engine, subject: &Subject) -> Vec<Json> {
    let shown = subject.derived().filter(|(_, derived)| !derived.hidden);
    let known = shown.filter_map(|(key, derived)| {
        let value = engine.derived_of(subject, key, derived).ok().filter(|value| *value != Value::None)?;
        let trace = engine.explain(&derived.formula, &subject.variables(), Style::Values);
        Some(figure(&engine.game.locale, &derived.look.label, &engine.game.show(&derived.look, &value), &trace))
    });
    known.collect()
}

pub fn figure(locale: &Locale, label: &str, text: &str, trace: &str) -> Json {
    json!({ "label": locale.punctuate(label), "text": text, "trace": locale.punctuate(trace) })
}

/// The points left in each budget. Where a file was misread they would be wrong, and are unknown.
pub fn budgets(engine: &Engine, is_trusted: bool) -> Vec<Json> {
    let locale = &engine.game.locale;
    let budget = |(at, budget): (usize, &Budget)| {
        let account = engine.account(at).ok().filter(|_| is_trusted);
        let [left, spent, total] =
            account.as_ref().map(|account| [account.left(), account.spent, account.total]).unwrap_or_default();
        let shown = |amount: Option<Number>| amount.map_or("?".into(), |known| known.text(locale));
        json!({
            "label": locale.punctuate(&budget.label),
            "title": budget.title.as_deref().map(|title| locale.punctuate(title)),
            "left": shown(left),
            "spent": shown(spent),
            "total": shown(total),
            "over": left.is_some_and(|left| left < Number::ZERO),
            "trace": account.map(|account| locale.punctuate(&account.trace(locale))),
        })
    };
    engine
        .game
        .budgets
        .values()
        .enumerate()
        .filter(|(_, budget)| engine.is_concerned(&budget.kinds))
        .map(budget)
        .collect()
}
