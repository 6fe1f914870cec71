//! A character as a stat block.

use indexmap::IndexMap;
use massicot_engine::diag::{Diagnostic, Spanned};
use massicot_engine::load::known;
use massicot_engine::model::{Game, Role};
use massicot_engine::text::Keyed;
use serde_json::{Value as Json, json};

use super::Arguments;
use crate::view::Viewer;

/// Something that a stat block may show: where a character's view has it, and under which key.
type Part<'a> = (&'static str, &'a str);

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
        let view = own.character(&engine, character, false);
        exchange();
        let name = self.words(character.name.as_str()).as_array().cloned().unwrap_or_default();
        let parts = parts.iter().map(|((role, key), columns)| json!({ "in": role, "key": key, "columns": columns }));
        Ok(json!({
            "kind": "character",
            "standalone": true,
            "heading": self.heading(2, name),
            "index": self.index(&character.name),
            "caveat": example.caveat,
            "page": settings.truth("page")?.unwrap_or(true),
            "chosen": settings.get("show").is_some(),
            "parts": parts.collect::<Vec<_>>(),
            "character": view,
        }))
    }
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
            let keys: Keyed<&str> = keys.map(|key| (key, key)).collect();
            let renamed = fields.into_iter().find_map(|own| own.find(column)).map(|(key, _)| key);
            columns.push(keys[known(&keys, &Spanned::new(renamed.unwrap_or(column).into(), &name.span))?]);
        }
    }
    Ok(parts)
}
