//! Scales and tables as the script reads them: no character changes them, so the engine works them out beforehand.

use massicot_engine::formula::{Handle, Object, Scope, Value};
use massicot_engine::model::{Field, Scale, Table};
use massicot_engine::number::Number;
use massicot_engine::rules::Engine;
use massicot_engine::text::Keyed;
use serde_json::{Value as Json, json};

use super::encode::{Encoder, Referenced, keyed, number};

pub(super) fn constants(name: &str, members: Json) -> Json {
    json!({ "kind": "constants", "name": name, "members": members, "ranges": null, "rows": null })
}

/// The worth of each step, by any of its names.
pub(super) fn worths(scale: &Scale) -> Keyed<Number> {
    let mut worths: Keyed<_> = scale.steps().map(|(worth, step)| (step, worth)).collect();
    for (at, step) in scale.steps.iter().enumerate().filter(|_| scale.is_of_dice()) {
        worths.alias(&format!("1{step}"), at);
    }
    worths
}

pub(super) struct Constants<'r, 'a> {
    pub encoder: &'r Encoder<'a>,
    pub engine: &'r Engine<'a>,
}

impl Constants<'_, '_> {
    pub fn scale(&self, at: usize) -> Json {
        let (name, scale) = (self.encoder.game.scales.key(at), &self.encoder.game.scales[at]);
        let object = Object { handle: Handle::Scale(at), name: name.into(), former_names: Vec::new() };
        let step = |worth| self.encoder.value(&self.engine.member(&object, &Value::Number(worth)).unwrap_or_default());
        let worths = worths(scale);
        let mut json = constants(name, keyed(&worths, |_, worth| number(*worth)));
        json["ranges"] = scale.steps().map(|(worth, _)| json!([number(worth), number(worth), step(worth)])).collect();
        json["rows"] = worths.keys().map(|step| json!([step, step])).collect();
        json
    }

    pub fn table(&self, at: usize) -> Json {
        let (name, table) = (self.encoder.game.tables.key(at), &self.encoder.game.tables[at]);
        table
            .columns
            .values()
            .filter_map(|column| column.catalog)
            .for_each(|at| self.encoder.refer_to(Referenced::Catalog(at)));
        let cell =
            |row: usize, column: &str| self.encoder.value(&self.engine.cell(table, row, column).unwrap_or_default());
        let mut columns = table.columns.clone();
        for own in ["key", "name", "nom", "icon", "color"] {
            columns.insert(own, Field::default());
        }
        let row = |row: usize| match table.rows[row].is_lone {
            true => cell(row, Table::LONE_COLUMN),
            false => constants(table.rows.key(row), keyed(&columns, |column, _| cell(row, columns.key(column)))),
        };
        let range =
            |(at, (least, most)): (usize, (Number, Option<Number>))| json!([number(least), most.map(number), row(at)]);
        let mut json = constants(name, keyed(&table.rows, |at, _| row(at)));
        json["ranges"] = table.ranges().into_iter().map(range).collect();
        json["rows"] = table.rows.values().enumerate().map(|(at, row)| json!([cell(at, "key"), row.name])).collect();
        json
    }
}
