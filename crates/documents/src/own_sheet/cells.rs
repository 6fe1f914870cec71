//! The cells of a sheet's view, found by the names of their form fields.

use std::collections::HashMap;

use massicot_engine::formula::Value;
use massicot_engine::model::{FieldName, RowPart};
use serde_json::{Value as Json, json};

use crate::form::Form;
use crate::view::{MOST_BOXES, with_parts};

/// The `type` of a box to tick.
pub(super) const TICK: &str = "tick";

pub(super) struct Cells<'a> {
    pub form: &'a Form<'a>,
    pub character: &'a Json,
    /// Whether no box has to be kept for what a player may write.
    pub is_settled: bool,
    is_blank: bool,
    /// Those of an empty row have `#` for its number.
    by_name: HashMap<&'a str, &'a Json>,
}

fn gather<'a>(view: &'a Json, found: &mut HashMap<&'a str, &'a Json>) {
    match view {
        Json::Object(parts) if let Some(name) = view["path"].as_str().filter(|_| parts.contains_key("rich")) => {
            found.entry(name).or_insert(view);
            gather(&view["total"], found);
        }
        // A single slot's entry and its empty row have the same names.
        Json::Object(parts) => {
            let first = parts.get("entries").into_iter();
            first
                .chain(parts.iter().filter(|(key, _)| *key != "entries").map(|(_, part)| part))
                .for_each(|part| gather(part, found));
        }
        Json::Array(items) => items.iter().for_each(|item| gather(item, found)),
        _ => {}
    }
}

impl<'a> Cells<'a> {
    pub fn new(form: &'a Form<'a>, sheet: &'a Json) -> Self {
        let (character, is_blank, mut by_name) = (&sheet["character"], sheet["blank"] == true, HashMap::new());
        ["name", "inputs", "values", "budgets", "slots", "effects"]
            .iter()
            .for_each(|part| gather(&character[part], &mut by_name));
        Self { form, character, is_settled: !is_blank && sheet["fillable"] != true, is_blank, by_name }
    }

    fn viewed(&self, meaning: &FieldName) -> Option<&'a Json> {
        let found = |row| self.by_name.get(meaning.name(self.form.game, row).as_str()).copied();
        found(None).or_else(|| found(Some("#")))
    }

    /// Nothing if players have no such value. A result that is true or false is a box to tick if the page `has_tick` there.
    pub fn get(&self, name: &str, has_tick: bool) -> Option<Json> {
        let meaning = FieldName::parse(self.form.game, name)?;
        let value = self.form.value(&meaning).unwrap_or_default();
        let cell = match &meaning {
            FieldName::InPlay
            | FieldName::TrackBox { .. }
            | FieldName::Row { part: RowPart::Mark(_) | RowPart::TrackBox { .. }, .. } => json!({ "type": TICK }),
            FieldName::Total(path) => {
                let total = self.viewed(&meaning).or_else(|| self.viewed(&FieldName::Input(path.clone())))?;
                with_parts(total.clone(), [("type", "computed".into())])
            }
            FieldName::Formula(at) => {
                let result = self.viewed(&FieldName::Value(*at))?;
                let words = Json::from(result["short_formula"].as_str().unwrap_or_default());
                with_parts(result.clone(), [("type", "text".into()), ("rich", json!([words])), ("text", words)])
            }
            _ => self.viewed(&meaning)?.clone(),
        };
        let is_truth = (cell["type"] == "boolean" && cell["list"] != true)
            || (has_tick && cell["type"] == "computed" && matches!(value, Value::Bool(_) | Value::None));
        let mut cell = if is_truth || cell["type"] == TICK {
            let is_ticked = !self.is_blank && value == Value::Bool(true);
            json!({ "type": TICK, "value": is_ticked, "label": cell["label"], "origin": cell["origin"], "text": "" })
        } else if self.is_blank && !matches!(meaning, FieldName::Formula(_)) {
            with_parts(cell, [("value", Json::Null), ("text", "".into()), ("rich", json!([]))])
        } else {
            cell
        };
        cell["path"] = name.into();
        cell["title"] = self.form.field(name, "").tooltip.into();
        Some(cell)
    }

    /// How many boxes of a track the character has or has ticked; `with_spares`, as many as she may come to have.
    pub fn boxes_of(&self, name: &str, with_spares: bool) -> usize {
        let track = FieldName::parse(self.form.game, name).and_then(|meaning| self.viewed(&meaning));
        let keys = ["boxes", "value"].into_iter().chain(with_spares.then_some("most_boxes"));
        keys.filter_map(|key| track?[key].as_u64())
            .max()
            .map_or(0, |count| count.min(MOST_BOXES.unsigned_abs()) as usize)
    }
}
