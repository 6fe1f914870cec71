//! The view of an entry, listed in a catalog or held by a character.

use massicot_engine::formula::Value;
use massicot_engine::model::{Field, Role, Type};
use massicot_engine::rules::{Engine, Style, Subject};
use serde_json::{Map, Value as Json, json};

use super::Viewer;
use super::cell::CellSource;
use super::json::with_parts;
use super::personal::with_values;

impl Viewer<'_> {
    /// An entry with its numbers for the engine's character, if there is one. Its cells' paths start with `path`.
    pub fn entry(&self, engine: &Engine, subject: &Subject, path: &str) -> Json {
        self.held_entry(engine, subject, path, true, &|_| true)
    }

    /// As [`Viewer::entry`]. The formulas in its texts stay in words, unless it `has_numbers`. It has only
    /// the fields and values whose key `is_wanted`.
    pub(super) fn held_entry(
        &self,
        engine: &Engine,
        subject: &Subject,
        path: &str,
        has_numbers: bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Json {
        let entry = subject.entry;
        let source = |key, span| CellSource { key, path: format!("{path}.{key}"), owner: &entry.name, span };
        let mut fields = Map::new();
        for (key, field) in subject.fields().filter(|(key, _)| is_wanted(key)) {
            let value = match has_numbers {
                true => self.take(engine.filled_field_of(subject, key, field)).unwrap_or_default(),
                false => engine.field_of(subject, key, field),
            };
            let (value, span) = (self.personal(engine, field, value), subject.given(key).map(|(_, span)| span));
            let mut cell = self.field_cell(source(key, span.unwrap_or(subject.span())), field, &value, span.is_some());
            if field.role == Role::Track {
                self.add_track(&mut cell, engine, field, &subject.variables());
            }
            fields.insert(key.into(), cell);
        }
        let mut values = Map::new();
        for (key, derived) in subject.derived().filter(|(key, _)| is_wanted(key)) {
            let value = self.take(engine.derived_of(subject, key, derived)).unwrap_or_default();
            let value = if engine.is_printed(subject, derived) { value } else { Value::None };
            let mut cell = self.derived_cell(source(key, subject.span()), derived, &value);
            let is_for_anyone = engine.character.is_none() && value == Value::None && !derived.hidden;
            cell["formula"] = is_for_anyone
                .then(|| engine.explain_derived_of(subject, (key, derived), Style::Unknowns).ok())
                .flatten()
                .into();
            values.insert(key.into(), cell);
        }
        let secret = entry.secret.as_ref();
        let about = json!({
            "catalog": self.game.catalogs.key(subject.source),
            "name": self.text_cell(source("nom", subject.span()), self.locale.word("label-name"), Type::Text, entry.printed_name()),
            "example": entry.is_example,
            "art": self.art(entry.image.as_ref()),
            "secret": secret.map(|secret| self.text_cell(source("secret", &secret.span), self.locale.word("label-secret"), Type::Prose, secret)),
            "requires": entry.requires.as_ref().map(|rule| self.rules.explain_for_catalog(rule, subject.source, Style::Names)),
            "effects": self.effects(engine, subject),
        });
        let groups = self.groups(subject);
        let mut view = with_parts(about, [("fields", fields.into()), ("values", values.into())]);
        if !groups.is_empty() {
            view["groups"] = groups.into();
        }
        if entry.title.is_some() {
            view["key"] = entry.name.as_str().into();
        }
        view
    }

    /// Each group of fields: for each item, the key of its field, and those of the values that are computed from it.
    fn groups(&self, subject: &Subject) -> Map<String, Json> {
        let catalog = subject.catalog;
        let mut groups = Map::new();
        for (key, group) in catalog.groups.iter().filter(|(_, group)| group.follows.is_none()) {
            let item = |(item, field): (&str, &String)| {
                let families = catalog.groups.values().filter(|other| other.follows.as_deref() == Some(key));
                let values = families
                    .filter_map(|family| family.items.get(item))
                    .filter(|value| catalog.derived.get(value).is_some());
                catalog
                    .fields
                    .get(field)
                    .map(|_| json!({ "key": item, "field": field, "values": values.collect::<Vec<_>>() }))
            };
            let items: Vec<Json> = group.items.iter().filter_map(item).collect();
            if !items.is_empty() {
                groups.insert(
                    key.into(),
                    json!({ "label": self.game.locale.punctuate(&group.look.label), "items": items }),
                );
            }
        }
        groups
    }

    /// What it does to its holder's values, in words: `(label: "Défense", text: "+1")`.
    fn effects(&self, engine: &Engine, subject: &Subject) -> Vec<Json> {
        let signed = |amount: String| if amount.starts_with(['−', '(']) { amount } else { format!("+{amount}") };
        let targets = subject
            .entry
            .effects
            .iter()
            .filter_map(|(path, effect)| Some((self.game.affected(subject.source, path)?, effect)));
        let worded = targets.filter(|(_, effect)| !effect.is_withheld()).map(|(affected, effect)| {
            let words = |formula| self.rules.explain_among(formula, &affected.locals, Style::Names);
            let unit = affected.look.unit.as_ref().map(|unit| format!("\u{a0}{unit}")).unwrap_or_default();
            let reached = engine.members_reached(subject, &affected, effect);
            let when = effect.when.as_ref().filter(|_| reached.is_none());
            let parts = [
                effect.base.as_ref().map(words),
                effect.add.as_ref().map(words).map(signed).map(|amount| amount + &unit),
                effect.cap.as_ref().map(|cap| self.locale.fill("effect-at-most", &[("limit", &words(cap))])),
                effect.floor.as_ref().map(|floor| self.locale.fill("effect-at-least", &[("limit", &words(floor))])),
                when.map(|when| self.locale.fill("effect-if", &[("condition", &words(when))])),
            ];
            let text = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
            let label = reached.map_or_else(|| affected.label.clone(), |labels| labels.join(", "));
            json!({ "key": affected.path, "label": label, "text": self.locale.punctuate(&text) })
        });
        worded.collect()
    }

    /// A text in which the labels of its `personal` values give way to the holder's numbers.
    fn personal(&self, engine: &Engine, field: &Field, value: Value) -> Value {
        let (Value::Text(text), Some(_)) = (&value, engine.character) else {
            return value;
        };
        let known = self.game.personal_values(field).into_iter().filter_map(|at| {
            let value = engine.derived(at).ok().filter(|value| *value != Value::None)?;
            Some((self.game.derived[at].look.label.as_str(), value))
        });
        Value::Text(with_values(text, &known.collect::<Vec<_>>(), self.locale))
    }
}
