//! A cell: one value with all that a template needs to print it.

use massicot_engine::diag::Span;
use massicot_engine::formula::Value;
use massicot_engine::model::{Derived, Field, Presentation, Role, Type};
use massicot_engine::text::{fold, passage_names};
use serde_json::{Map, Value as Json, json};

use super::Viewer;
use super::json::with_parts;

/// The capacity of a cell's map, allocated once because a large deck has a hundred thousand cells.
const KEYS_OF_A_CELL: usize = 21;

/// Whose value a cell shows, and under which name.
pub(super) struct CellSource<'a> {
    pub key: &'a str,
    /// The name of its form field.
    pub path: String,
    pub owner: &'a str,
    pub span: &'a Span,
}

impl Viewer<'_> {
    /// The label, icon, unit and other presentation of a field or a derived value.
    pub fn look(&self, key: &str, look: &Presentation) -> Json {
        let parts = [
            ("key", key.into()),
            ("label", self.locale.punctuate(&look.label).into()),
            ("short", self.locale.punctuate(look.short()).into()),
            ("description", self.line(look.description.as_ref())),
            ("icon", self.icon(look.icon.as_ref())),
            ("group", look.group.as_deref().map(|text| self.locale.punctuate(text)).into()),
            ("tags", json!(look.tags)),
            ("unit", json!(look.unit)),
            ("signed", look.is_signed().into()),
            ("scale", look.scale.as_ref().and_then(|scale| self.game.scales.find(scale)).map(|(key, _)| key).into()),
            ("secret", look.is_secret().into()),
        ];
        with_parts(Map::with_capacity(KEYS_OF_A_CELL).into(), parts)
    }

    /// The cell of a score, a track or a field. `is_given` tells a written value from a default.
    pub(super) fn field_cell(&self, source: CellSource, field: &Field, value: &Value, is_given: bool) -> Json {
        let text = match value {
            Value::List(items) if field.look.has_tag("any") => {
                self.locale.alternatives(items.iter().map(|item| self.game.show_field(field, item)).collect())
            }
            _ => self.game.show_field(field, value),
        };

        let markdown = (field.kind == Some(Type::Prose)).then(|| self.rich(&text, source.span));
        let mut cell = self.cell(source, &field.look, value, &text, markdown);
        cell["type"] = type_name(field).into();
        cell["list"] = field.is_list().into();
        cell["given"] = is_given.into();
        cell["choice"] = match value {
            Value::Text(key) => field.choices.find(key).map(|(key, choice)| {
                json!({ "key": fold(key), "label": self.locale.punctuate(&choice.label), "icon": choice.icon, "color": choice.color })
            }),
            _ => None,
        }
        .into();
        if field.is_passages {
            cell["passages"] = passage_names(&text).map(|name| self.locale.punctuate(name)).collect();
        }
        cell
    }

    pub(super) fn derived_cell(&self, source: CellSource, derived: &Derived, value: &Value) -> Json {
        let mut cell = self.cell(source, &derived.look, value, &self.game.show(&derived.look, value), None);
        cell["type"] = "computed".into();
        cell["hidden"] = derived.hidden.into();
        cell["note"] = self.line(derived.note.as_ref());
        cell
    }

    /// The cell of a text that is Massicot's own, such as a name.
    pub(super) fn text_cell(&self, source: CellSource, label: &str, kind: Type, text: &str) -> Json {
        let mut field = Field { kind: Some(kind), ..Field::default() };
        field.look.label.value = label.into();
        self.field_cell(source, &field, &text.into(), !text.is_empty())
    }

    fn cell(
        &self,
        source: CellSource,
        look: &Presentation,
        value: &Value,
        text: &str,
        rich: Option<Vec<Json>>,
    ) -> Json {
        let text = self.locale.punctuate(text);
        let mut cell = self.look(source.key, look);
        cell["path"] = source.path.into();
        cell["origin"] = self.origin(source.owner, &look.label, &text, source.span).into();
        cell["value"] = value.to_json(self.locale);
        cell["rich"] = rich.unwrap_or_else(|| self.with_icons(&text)).into();
        cell["text"] = text.into();
        cell
    }
}

pub fn type_name(field: &Field) -> &'static str {
    match field.kind {
        _ if field.role == Role::Track => "track",
        None | Some(Type::Text) => "text",
        Some(Type::Prose | Type::Passages) => "prose",
        Some(Type::Integer) => "integer",
        Some(Type::Number) => "number",
        Some(Type::Boolean) => "boolean",
        Some(Type::Dice) => "dice",
        Some(Type::Choice) => "choice",
        Some(Type::Entry) => "entry",
    }
}
