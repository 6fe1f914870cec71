//! A character as a stat block.

use indexmap::IndexMap;
use massicot_engine::diag::{Diagnostic, Spanned};
use massicot_engine::load::known;
use massicot_engine::model::{Character, Game, LaidPart, Role, SheetColumn};
use massicot_engine::rules::Engine;
use massicot_engine::text::Keyed;
use serde_json::{Value as Json, json};

use super::Arguments;
use crate::view::Viewer;

/// Something that a stat block may show: where a character's view has it, and under which key.
type Part<'a> = (&'static str, &'a str);

/// Among a slot's columns, stands for what the sheet runs under its rows. No field can have this key.
const DETAILS: &str = ".details";

impl Viewer<'_> {
    pub(super) fn asked_character(&self, mut arguments: Arguments) -> Result<Json, Diagnostic> {
        let example = self.loaded_example(&arguments.name()?)?;
        let settings = arguments.settings(&["show", "hide", "page"])?;
        let mut parts = match settings.list("show") {
            Some(names) => named_parts(self.game, &names)?,
            None => usual_parts(self.game),
        };
        let hidden = named_parts(self.game, &settings.list("hide").unwrap_or_default())?;
        parts.retain(|part, _| !hidden.contains_key(part));
        let (Some(engine), Some(character)) = (example.engine(), &example.character) else {
            let caveat =
                json!({ "kind": "emph", "children": self.words(example.caveat.as_deref().unwrap_or_default()) });
            return Ok(json!({ "kind": "paragraph", "standalone": true, "children": [caveat] }));
        };
        // She was read under rules of her own, whose positions may not be this viewer's.
        let own = Viewer::new(&example.game, self.files);
        let exchange = || {
            own.origins.swap(&self.origins);
            own.report.swap(&self.report);
        };
        exchange();
        let mut view = own.character(&engine, character, false);
        let part = |(&(role, key), asked): (&Part, &Vec<&str>)| {
            let mut columns = Vec::new();
            for column in asked {
                match *column {
                    DETAILS => columns.extend(own.sheet_details(&engine, character, key, asked, &mut view)),
                    _ => columns.push(column.to_string()),
                }
            }
            json!({ "in": role, "key": key, "columns": columns })
        };
        let parts: Vec<Json> = parts.iter().map(part).collect();
        exchange();
        let name = self.words(character.name.as_str()).as_array().cloned().unwrap_or_default();
        Ok(json!({
            "kind": "character",
            "standalone": true,
            "heading": self.heading(2, name),
            "index": self.index(&character.name),
            "caveat": example.caveat,
            "page": settings.truth("page")?.unwrap_or(true),
            "chosen": settings.get("show").is_some(),
            "parts": parts,
            "character": view,
        }))
    }

    /// The keys of a slot's `details` on her sheet, less those that are `named` already. Each is taken out of her `view`
    /// for the entries that don't meet its condition.
    fn sheet_details(
        &self,
        engine: &Engine,
        character: &Character,
        slot: &str,
        named: &[&str],
        view: &mut Json,
    ) -> Vec<String> {
        let layout = self.game.sheet_layout(self.game.kind_of(character));
        let mut details: IndexMap<&str, Vec<&SheetColumn>> = IndexMap::new();
        for column in layout.pages.iter().flat_map(|page| details_in(page, slot)) {
            details.entry(&column.key).or_default().push(column);
        }
        details.retain(|key, _| !named.contains(key));
        let held = self.game.slots.position(slot).and_then(|at| engine.held(at).ok()).unwrap_or_default();
        let entries = view["slots"][slot]["entries"].as_array_mut().into_iter().flatten();
        for (subject, entry) in held.iter().zip(entries) {
            let applies = |column: &&SheetColumn| {
                column.when.as_ref().is_none_or(|when| self.holds_on_sheet(engine, when, &subject.variables()))
            };
            for cells in ["fields", "values"] {
                if let Some(cells) = entry[cells].as_object_mut() {
                    cells.retain(|key, _| details.get(key.as_str()).is_none_or(|columns| columns.iter().any(applies)));
                }
            }
        }
        details.into_keys().map(String::from).collect()
    }
}

/// The `details` of each table of `slot` in a part of a sheet.
fn details_in<'a>(part: &'a LaidPart, slot: &str) -> Vec<&'a SheetColumn> {
    let own = part.details.iter().filter(|_| part.items.iter().any(|item| item.key == slot));
    own.chain(part.rows.iter().flatten().flat_map(|inner| details_in(inner, slot))).collect()
}

fn usual_parts(game: &Game) -> IndexMap<Part<'_>, Vec<&str>> {
    let inputs = game.inputs.iter().filter(|(_, input)| input.role != Role::Track).map(|(key, _)| ("inputs", key));
    let values = game.derived.iter().filter(|(_, value)| !value.hidden).map(|(key, _)| ("values", key));
    let slots = game.slots.keys().map(|key| ("slots", key));
    inputs.chain(values).chain(slots).map(|part| (part, Vec::new())).collect()
}

/// Each part that is named, with the columns that `slot.column` asks of a slot. A family stands for its members.
fn named_parts<'a>(game: &'a Game, names: &[Spanned<String>]) -> Result<IndexMap<Part<'a>, Vec<&'a str>>, Diagnostic> {
    let one = |role, key: &'a str| (key, vec![(role, key)]);
    let families = (game.families.iter())
        .map(|(key, members)| (key, members.values().map(|at| ("values", game.derived.key(*at))).collect()));
    let all: Keyed<Vec<Part>> = (game.inputs.keys().map(|key| one("inputs", key)))
        .chain(game.derived.keys().map(|key| one("values", key)))
        .chain(game.slots.keys().map(|key| one("slots", key)))
        .chain(families)
        .collect();
    let mut parts: IndexMap<Part, Vec<&str>> = IndexMap::new();
    for name in names.iter().filter(|name| !game.withholds(name)) {
        let Some(((key, slot), column)) =
            name.split_once('.').and_then(|(slot, column)| Some((game.slots.find(slot)?, column)))
        else {
            let renamed = game.inputs.find(name).and_then(|(key, _)| all.position(key));
            all[renamed.map_or_else(|| known(&all, name), Ok)?]
                .iter()
                .for_each(|part| _ = parts.entry(*part).or_default());
            continue;
        };
        let catalog = &game.catalogs[slot.source];
        let (fields, derived) = ([&catalog.fields, &slot.fields], [&catalog.derived, &slot.derived]);
        let columns = parts.entry(("slots", key)).or_default();
        if !fields.iter().any(|own| own.withholds(column)) && !derived.iter().any(|own| own.withholds(column)) {
            let keys = fields.into_iter().flat_map(Keyed::keys).chain(derived.into_iter().flat_map(Keyed::keys));
            let mut keys: Keyed<&str> = keys.map(|key| (key, key)).collect();
            if keys.get("details").is_none() {
                keys.insert("details", DETAILS);
            }
            let renamed = fields.into_iter().find_map(|own| own.find(column)).map(|(key, _)| key);
            columns.push(keys[known(&keys, &Spanned::new(renamed.unwrap_or(column).into(), &name.span))?]);
        }
    }
    Ok(parts)
}
