//! JSON Schemas for editors. Those of the rules come from the loader's own grammar; those of
//! characters, catalogs and packs, from their game.
//!
//! A schema suggests names without requiring them, since Massicot takes any spelling of a name.

use std::path::{Path, PathBuf};

use massicot_engine::diag::Report;
use massicot_engine::model::{Catalog, Effect, Field, Game, Held, Journal, Pack, Role, Settings, Slot, Type};
use massicot_engine::project::Project;
use massicot_engine::text::Keyed;
use massicot_engine::tree::Grammar;
use serde_json::{Map, Value as Json, json};

const DRAFT: &str = "http://json-schema.org/draft-07/schema#";

type Properties = Map<String, Json>;

/// Each schema's path in their folder, and its text.
pub fn schemas(project: &Project, games: &[String], report: &mut Report) -> Vec<(PathBuf, String)> {
    let mut schemas = vec![
        (PathBuf::from("game.json"), Grammar::<Game>::default().published()),
        ("journal.json".into(), Grammar::<Journal>::default().published()),
        ("massicot.json".into(), Grammar::<Settings>::default().published()),
    ];
    for game in games.iter().filter_map(|key| project.game(key, report)) {
        schemas.push((Path::new(&game.key).join("character.json"), with_effect(character(&game))));
        schemas.push((Path::new(&game.key).join("pack.json"), pack(&game)));
        for (key, catalog) in game.catalogs.iter() {
            schemas.push((
                Path::new(&game.key).join(format!("catalogs/{key}.json")),
                with_effect(catalog_file(&game, key, catalog)),
            ));
        }
    }
    let finish = |(name, mut schema): (PathBuf, Json)| {
        schema["$schema"] = DRAFT.into();
        (name, format!("{schema:#}\n"))
    };
    schemas.into_iter().map(finish).collect()
}

/// Defines `Effect`, and what it refers to, at the root of a schema: a `$ref` is looked up from there.
fn with_effect(mut schema: Json) -> Json {
    let mut effect = Grammar::<Effect>::default().published();
    schema["$defs"] = effect.as_object_mut().and_then(|keywords| keywords.remove("$defs")).into();
    schema["$defs"]["Effect"] = effect;
    schema
}

fn character(game: &Game) -> Json {
    let mut properties = own(&[
        (&["jeu", "game"], json!({ "description": "Its game or campaign.", "type": "string", "default": game.key })),
        (&["nom", "name"], typed("Its name.", "string")),
        (&["en_jeu", "in_play"], typed("It has been played: the caps of creation are lifted.", "boolean")),
        (&["derogations", "waivers"], typed("For each rule that the GM waives, the reason.", "object")),
        (&["pnj", "npc"], typed("An adversary: no part of the party, and for the GM's eyes only.", "boolean")),
        (&["depuis", "joined"], json!({ "description": "The journal's nights before this date award it nothing." })),
        (&["format"], typed("The version of this file's format.", "integer")),
    ]);
    properties.extend(fields(game, &game.inputs));
    let listed = game.slots.iter().filter(|(_, slot)| slot.granted.is_none());
    properties.extend(listed.map(|(key, slot)| (key.into(), held(game, slot))));
    let mut schema = closed(properties);
    schema["title"] = game.name.as_str().into();
    schema
}

fn pack(game: &Game) -> Json {
    let mut schema = Grammar::<Pack>::default().published();
    for (key, catalog) in
        game.catalogs.iter().filter(|(key, _)| schema["properties"].get(key).is_none()).collect::<Vec<_>>()
    {
        let name = suggested(catalog.entries.keys(), "string");
        schema["properties"][key] = described(one_or_list(name), &catalog.label);
    }
    // Wherever a list is expected, one item may stand alone.
    for key in ["characters", "personnages", "npcs", "pnj", "generate", "generer"] {
        schema["properties"][key]["type"] = json!(["array", "string", "object"]);
    }
    schema
}

fn catalog_file(game: &Game, key: &str, catalog: &Catalog) -> Json {
    let mut entry = closed(entry(game, catalog));
    entry["anyOf"] = json!([{ "required": ["nom"] }, { "required": ["name"] }]);
    entry["required"] = catalog.fields.iter().filter(|(_, field)| field.is_required()).map(|(key, _)| key).collect();
    let entries = json!({ "description": catalog.label, "type": "array", "items": entry });
    closed(Properties::from_iter([
        ("format".into(), typed("The version of this file's format.", "integer")),
        (key.into(), entries),
    ]))
}

fn held(game: &Game, slot: &Slot) -> Json {
    let catalog = &game.catalogs[slot.source];
    let mut table = entry(game, catalog);
    let source = typed("It amends the catalog's entry, whichever fields it gives.", "boolean");
    for key in Held::FROM_CATALOG {
        table.entry(*key).or_insert(source.clone());
    }
    table.extend(fields(game, &slot.fields));
    let one = json!({ "anyOf": [suggested(catalog.entries.keys(), "string"), closed(table)] });
    described(if slot.single { one } else { json!({ "type": "array", "items": one }) }, &slot.label)
}

fn entry(game: &Game, catalog: &Catalog) -> Properties {
    let at = game.catalogs.values().position(|other| std::ptr::eq(other, catalog)).unwrap_or_default();
    let paths: Vec<String> = game.all_affected(at).into_iter().map(|affected| affected.path).collect();
    // TOML reads `save.dex = 1` as a table in a table, which is then no effect itself.
    let nested = paths.iter().filter_map(|path| Some(path.split_once('.')?.0)).chain(game.families.keys());
    let effect = json!({ "$ref": "#/$defs/Effect" });
    let mut targets: Properties = paths.iter().map(|path| (path.clone(), effect.clone())).collect();
    targets.extend(nested.map(|first| (first.to_owned(), json!({}))));
    let effects = json!({
        "description": "What it does to its holder's values.",
        "type": "object",
        "properties": targets,
        "additionalProperties": effect,
    });
    let mut properties = own(&[
        (&["nom", "name"], typed("Its name.", "string")),
        (&["anciens_noms", "former_names"], json!({ "description": "What it was called before it was renamed." })),
        (&["titre", "title"], typed("What documents print, where that is not its name.", "string")),
        (
            &["aliases", "alias"],
            json!({ "description": "Other names that files may use.", "type": ["array", "string"] }),
        ),
        (&["mj_seul", "gm_only"], typed("Players' documents leave it out, until a character holds it.", "boolean")),
        (&["exemplaires", "copies"], typed("How many cards it gets.", "integer")),
        (&["requiert", "requires"], typed("A formula that its holder must satisfy.", "string")),
        (&["effets", "effects"], effects),
        (&["fond_de_carte", "card_background"], card_art("The background of its card: a picture's path, or a table.")),
        (&["dos_de_carte", "card_back"], card_art("The back of its card: a picture's path, or a table.")),
    ]);
    properties.extend(fields(game, &catalog.fields));
    for (key, group) in catalog.groups.iter().filter(|(_, group)| group.follows.is_none()) {
        let items = group.items.iter().filter_map(|(item, key)| Some((item, catalog.fields.get(key)?.clone())));
        properties.insert(key.into(), described(closed(fields(game, &items.collect())), &group.look.label));
    }
    properties
}

fn card_art(description: &str) -> Json {
    json!({ "description": description, "type": ["string", "object"] })
}

/// Massicot's own keys under each of their spellings, with those that characters and entries share.
fn own(keys: &[(&[&str], Json)]) -> Properties {
    let shared: [(&[&str], Json); 4] = [
        (&["exemple", "example"], typed("It is an example, not the author's.", "boolean")),
        (&["id"], typed("Another name for it, which files may use.", "string")),
        (&["image"], typed("An icon's name, or a picture's path from this file.", "string")),
        (&["secret"], typed("Text for the GM alone.", "string")),
    ];
    let spelt = |(spellings, schema): &(&[&str], Json)| {
        spellings.iter().map(|key| ((*key).to_owned(), schema.clone())).collect::<Vec<_>>()
    };
    keys.iter().chain(&shared).flat_map(spelt).collect()
}

fn fields(game: &Game, declared: &Keyed<Field>) -> Properties {
    let spelt = |(key, declared): (&str, &Field)| {
        let schema =
            described(field(game, declared), declared.look.description.as_ref().unwrap_or(&declared.look.label));
        declared.aliases.iter().cloned().chain([key.into()]).map(|key| (key, schema.clone())).collect::<Vec<_>>()
    };
    declared.iter().flat_map(spelt).collect()
}

fn field(game: &Game, field: &Field) -> Json {
    if field.is_group() {
        return closed(fields(game, &field.items));
    }
    // An empty string is a choice still to make.
    let or_blank = |kinds: Json| json!({ "anyOf": [{ "type": kinds }, { "const": "" }] });
    let one = match (game.scale_of(&field.look), field.kind) {
        (Some(scale), _) if scale.is_of_dice() => suggested(scale.steps.iter().map(String::as_str), "string"),
        (Some(scale), _) => suggested(scale.steps.iter().map(String::as_str), json!(["string", "integer"])),
        (_, Some(Type::Integer)) if field.role == Role::Track => or_blank(json!(["integer", "boolean"])),
        (_, Some(Type::Integer)) => or_blank("integer".into()),
        (_, Some(Type::Number)) => or_blank("number".into()),
        (_, Some(Type::Boolean)) => or_blank("boolean".into()),
        (_, Some(Type::Choice)) => suggested(field.choices.keys(), "string"),
        (_, Some(Type::Entry)) => {
            suggested(field.catalog.into_iter().flat_map(|at| game.catalogs[at].entries.keys()), "string")
        }
        _ if field.is_passages => json!({ "type": ["array", "string"] }),
        _ => json!({ "type": "string" }),
    };
    if field.is_list() { one_or_list(one) } else { one }
}

/// Any value of these `kinds`. Taplo completes from `enum` alone, in whichever alternative it stands.
fn suggested<'a>(names: impl Iterator<Item = &'a str>, kinds: impl Into<Json>) -> Json {
    let (names, any) = (names.collect::<Vec<_>>(), json!({ "type": kinds.into() }));
    if names.is_empty() { any } else { json!({ "anyOf": [{ "enum": names }, any] }) }
}

fn one_or_list(one: Json) -> Json {
    json!({ "anyOf": [{ "type": "array", "items": one }, one] })
}

fn closed(properties: Properties) -> Json {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn typed(description: &str, kind: &str) -> Json {
    json!({ "description": description, "type": kind })
}

fn described(mut schema: Json, description: &str) -> Json {
    schema["description"] = description.into();
    schema
}
