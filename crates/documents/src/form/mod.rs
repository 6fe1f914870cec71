//! A character's sheet as a form: what each field holds, and the script that calculates the others.
//!
//! It knows no page. The PDF and the web sheet each choose their fields, and tie the script to them.

mod constants;
mod encode;
mod fields;
mod order;
mod rules;

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use massicot_engine::model::{Character, Game};
use massicot_engine::rules::Engine;
use serde_json::Value as Json;

pub use fields::{FormField, is_figure};
pub use order::editing_order;
pub(crate) use rules::Rules;

/// The rules engine, rewritten in ES5 because some PDF readers run nothing newer.
const RUNTIME: [&str; 15] = [
    include_str!("script/locale.js"),
    include_str!("script/number.js"),
    include_str!("script/dice.js"),
    include_str!("script/value.js"),
    include_str!("script/functions.js"),
    include_str!("script/evaluate.js"),
    include_str!("script/scope.js"),
    include_str!("script/engine.js"),
    include_str!("script/effects.js"),
    include_str!("script/places.js"),
    include_str!("script/typing.js"),
    include_str!("script/reading.js"),
    include_str!("script/tracks.js"),
    include_str!("script/alerts.js"),
    include_str!("script/sheet.js"),
];

/// A character, ready to be put in fields.
pub struct Form<'a> {
    pub game: &'a Game,
    pub character: &'a Character,
    engine: Engine<'a>,
    data: OnceCell<String>,
    /// For each slot, the names that its rows offer.
    offered: RefCell<HashMap<usize, Arc<[String]>>>,
}

impl<'a> Form<'a> {
    pub fn new(game: &'a Game, character: &'a Character) -> Self {
        Self {
            game,
            character,
            engine: Engine::new(game, Some(character)),
            data: OnceCell::new(),
            offered: RefCell::default(),
        }
    }

    /// Reuses what [`Form::data`] gave for the same character: computing it is slow for large catalogs.
    pub fn with_data(self, data: &str) -> Self {
        Self { data: data.to_owned().into(), ..self }
    }

    /// All that the script knows of the game and of the character, as JSON.
    pub fn data(&self) -> &str {
        self.data.get_or_init(|| rules::sheet_data(self, |_| Json::Null).to_string())
    }

    /// Adds to the data, as `page`, what only one kind of page needs of the rules.
    pub(crate) fn with_page(self, of_page: impl FnOnce(&Self, &Rules) -> Json) -> Self {
        let data = rules::sheet_data(&self, |rules| of_page(&self, rules)).to_string();
        Self { data: data.into(), ..self }
    }

    /// An expression that gives `start`, in which `sheet` is the data, beside the runtime and the `host`'s own files.
    ///
    /// Users' text reaches it as JSON strings only. It is all ASCII, which every reader decodes alike, and cannot end an HTML element.
    pub fn script(&self, fields: &[FormField], host: &[&str], extra: Json, start: &str) -> String {
        let boxes: Json = fields.iter().filter_map(|field| field.to_json(self.game)).collect();
        let is_code = |line: &&str| !line.is_empty() && !["//", "/**", "*"].iter().any(|start| line.starts_with(start));
        let code: Vec<&str> =
            RUNTIME.iter().chain(host).flat_map(|file| file.lines()).map(str::trim).filter(is_code).collect();
        let arguments = format!("{}, {boxes}, {extra}", self.data()).replace('<', "\\u003c");
        let setup = "sheet.boxes = boxes;\nsheet.host = host;\nfolds = sheet.game.folds;\nlocale = sheet.game.locale;";
        let code = code.join("\n");
        in_ascii(&format!(
            "(function (sheet, boxes, host) {{\n{code}\n{setup}\nreturn {start};\n}}).call(this, {arguments})"
        ))
    }
}

fn in_ascii(script: &str) -> String {
    let mut ascii = String::with_capacity(script.len());
    for unit in script.encode_utf16() {
        if unit < 127 { ascii.push(char::from(unit as u8)) } else { ascii += &format!("\\u{unit:04x}") }
    }
    ascii
}
