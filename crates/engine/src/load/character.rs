//! Reads a character's file against its game.

use super::entry::verify_names;
use super::lookup::{SeenKeys, reserved};
use super::value::value;
use super::{held, journal};
use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::model::{Character, Field, Game};
use crate::text::Keyed;
use crate::tree::{Key, Node};

/// The game that a character's file says it is for.
pub fn game_named_by(root: &Node) -> Result<Spanned<String>, Diagnostic> {
    let node = root.get("game").or_else(|| root.get("jeu"));
    node.ok_or_else(|| error!("no-game").at(&root.span))?.spanned_text()
}

/// Which of Massicot's own keys this key of a character's file is, if any.
pub fn character_key(game: &Game, key: &str) -> Option<&'static str> {
    let is_free = |key: &str| game.inputs.get(key).is_none() && game.slots.get(key).is_none() && !game.withholds(key);
    let optional = || reserved(&Character::OPTIONAL_KEYS, key).filter(|own| is_free(own) && is_free(key));
    reserved(&Character::KEYS, key).or_else(optional)
}

/// All that can be read of a character. What is wrong is reported, and left out.
pub fn character(game: &Game, root: &Node, report: &mut Report) -> Character {
    let mut character = Character { span: root.span.clone(), ..Character::default() };
    let mut seen = SeenKeys::default();
    let mut marks = Vec::new();
    for (key, node) in root.pairs() {
        let own = character_key(game, key);
        let (input, slot) = (game.inputs.find(key), game.slots.position(key));
        let meaning = own.or(slot.map(|at| game.slots.key(at))).or(input.map(|(name, _)| name));
        let Some(name) = report.take(meaning.ok_or_else(|| unknown_key(game, key))) else { continue };
        if report.take(seen.once(name, key)).is_none() {
            continue;
        }
        character.places.insert(name, key.span.clone());
        match (own, slot, input) {
            (Some(own), ..) => _ = report.take(read_own(game, &mut character, own, key, node)),
            (_, Some(at), _) if game.slots[at].granted.is_some() => {
                report.push(error!("computed-key", key = name).at(&key.span))
            }
            (_, Some(at), _) if game.slots[at].marks.is_some() => marks.push((at, node)),
            (_, Some(at), _) => _ = character.slots.insert(at, held::entries(game, &game.slots[at], node, report)),
            (.., Some((_, input))) => read_input(game, &mut character, name, input, node, report),
            _ => {}
        }
    }
    for (at, node) in marks {
        let Some(marked) = game.marked_by(&game.slots[at]) else { continue };
        let tickable = held::tickable(game, &character, marked);
        let ticked = held::marks(game, &game.slots[at], (&game.slots[marked], &tickable), node, report);
        character.slots.insert(at, ticked);
    }
    if !character.name.span.is_nowhere() {
        character.span = character.name.span.clone();
    }
    super::kinds::verify_keys(game, &character, report);
    journal::apply(game, &mut character, report);
    character
}

fn unknown_key(game: &Game, key: &Key) -> Diagnostic {
    if game.derived.get(key).is_some() {
        return error!("computed-key", key = &key.value).at(&key.span);
    }
    if let Some((group, _)) = game.inputs.iter().find(|(_, input)| input.items.get(key).is_some()) {
        return error!("key-needs-table", key = &key.value, table = group).at(&key.span);
    }
    let own = Character::KEYS.iter().chain(&Character::OPTIONAL_KEYS).flat_map(|spellings| spellings.iter().copied());
    error!("unknown-key", key = &key.value)
        .at(&key.span)
        .suggest(key, game.inputs.keys().chain(game.slots.keys()).chain(own))
}

fn read_own(game: &Game, character: &mut Character, own: &str, key: &Key, node: &Node) -> Result<(), Diagnostic> {
    if own == "name" {
        super::gm_text::verify_name(node)?;
    }
    match own {
        "name" => character.name = Spanned::new(node.text()?.trim().into(), &node.span),
        "id" => character.id = node.given_text().ok().flatten().map(|id| id.trim().into()),
        "npc" => character.is_npc = !node.is_blank() && node.boolean()?,
        "joined" => {
            character.joined = node.given_text()?;
            character.joined.iter().try_for_each(|date| journal::verify_joined(game, date))?;
        }
        "in_play" => character.in_play = node.boolean()?,
        "example" => character.is_example = node.boolean()?,
        "image" => character.image = node.given_text()?,
        "secret" => character.secret = node.given_text()?,
        "waivers" => read_waivers(&waivable(game), "", node, &mut character.waivers)?,
        "values" | "budgets" => return Err(error!("computed-key", key = &key.value).at(&key.span)),
        _ => {}
    }
    Ok(())
}

fn read_input(game: &Game, character: &mut Character, path: &str, field: &Field, node: &Node, report: &mut Report) {
    if !field.is_group() {
        // An unreadable value becomes unknown, not the default, which could cause false rule errors.
        let read = report.take(value(game, field, node));
        if read.as_ref().is_none_or(|given| !given.is_empty()) {
            let given = Spanned::new(read.unwrap_or_default(), &node.span);
            verify_names(game, field, &given, report);
            character.values.insert(path.into(), given);
        }
        return;
    }
    let mut seen = SeenKeys::default();
    for (key, node) in report.take(node.table()).unwrap_or_default() {
        let Some((name, item)) = report.take(field.items.find(key).ok_or_else(|| unknown_item(game, path, field, key)))
        else {
            continue;
        };
        if report.take(seen.once(name, key)).is_some() {
            read_input(game, character, &format!("{path}.{name}"), item, node, report);
        }
    }
}

/// In TOML a key added at the end of the file falls into the last table: the commonest mistake.
fn unknown_item(game: &Game, path: &str, group: &Field, key: &Key) -> Diagnostic {
    let is_top_level =
        character_key(game, key).is_some() || game.slots.get(key).is_some() || game.inputs.get(key).is_some();
    match is_top_level {
        true => error!("key-inside-table", key = &key.value, table = path).at(&key.span),
        false => error!("unknown-key", key = &key.value).at(&key.span).suggest(key, group.items.keys()),
    }
}

/// The keys under which a rule can be waived.
pub fn waivable(game: &Game) -> Keyed<()> {
    let of_catalogs = game.catalogs.values().flat_map(|catalog| catalog.checks.keys());
    let whole = game
        .checks
        .keys()
        .chain(game.budgets.keys())
        .chain(game.slots.keys())
        .chain(game.inputs.keys())
        .chain(of_catalogs);
    whole.map(String::from).chain(game.leaves().map(|(path, _)| path)).map(|key| (key, ())).collect()
}

/// A dotted key reads as nested tables, so this goes down with the path so far.
fn read_waivers(
    keys: &Keyed<()>,
    prefix: &str,
    node: &Node,
    waivers: &mut Keyed<Spanned<String>>,
) -> Result<(), Diagnostic> {
    for (key, reason) in node.table()? {
        let path = format!("{prefix}{}", key.value);
        if reason.is_table() {
            read_waivers(keys, &format!("{path}."), reason, waivers)?;
            continue;
        }
        let unknown = || error!("unknown-waiver", name = &path).at(&key.span).suggest(&path, keys.keys());
        let (name, ()) = keys.find(&path).ok_or_else(unknown)?;
        super::gm_text::verify_prose(reason)?;
        let reason = reason.spanned_text().ok().filter(|reason| !reason.trim().is_empty());
        waivers.insert(name, reason.ok_or_else(|| error!("waiver-without-reason", name = name).at(&key.span))?);
    }
    Ok(())
}
