//! The text of a new character's file, written from its game's data.

use massicot_engine::diag::{Lang, Message, message};
use massicot_engine::formula::Formula;
use massicot_engine::load::written;
use massicot_engine::model::{Character, Field, GAINS, Game, Role, Root, Type};
use massicot_engine::rules::Engine;
use massicot_engine::text::{same, without_controls};

use crate::{toml_key, toml_value};

/// How many of a catalog's names a comment lists.
const MOST_NAMES: usize = 80;
const WIDEST_COMMENT: usize = 100;

/// Every key of the game, each under a comment that says what it takes.
pub(super) fn starter_character(game: &Game, name: &str, id: Option<&str>, lang: Lang) -> String {
    let blank = Character::default();
    let engine = Engine::new(game, Some(&blank));
    let said = |message: Message| comment(message.in_lang(lang));
    let [of_game, of_name, in_play, waivers] =
        [("game", "jeu"), ("name", "nom"), ("in_play", "en_jeu"), ("waivers", "derogations")]
            .map(|(english, french)| game.locale.key(english, french));
    let mut blocks = vec![
        format!(
            "{}\n{of_game} = {}\n{of_name} = {}",
            said(message!("new-character")),
            toml_text(&game.key),
            toml_text(name)
        ),
        format!("{}\n{in_play} = false", said(message!("new-character-in-play"))),
    ];
    blocks.extend(id.map(|id| format!("{}\nid = {}", said(message!("new-character-id")), toml_text(id))));
    let (groups, lone): (Vec<_>, Vec<_>) = game.inputs.iter().partition(|(_, input)| input.is_group());
    blocks.push(lone.iter().map(|(key, field)| line(&engine, key, field)).collect::<Vec<_>>().join("\n"));
    for (key, slot) in game.slots.iter().filter(|(_, slot)| slot.granted.is_none()) {
        let listed = (0..game.catalogs[slot.source].entries.len()).map(|entry| engine.listed(slot.source, entry));
        let accepted =
            listed.filter(|entry| engine.holds(slot.accepts.as_ref(), &entry.variables()) != Ok(Some(false)));
        let names: Vec<String> = accepted.map(|listed| toml_text(&listed.entry.name)).take(MOST_NAMES + 1).collect();
        let heading = match &slot.marks {
            Some(marked) => said(message!("new-character-marks", slot = &slot.label, other = &marked.value)),
            None if names.is_empty() => comment(&slot.label),
            None => said(message!("new-character-slot", slot = &slot.label, names = wrapped(names))),
        };
        blocks.push(format!("{heading}\n{} = {}", toml_key(key), if slot.single { "\"\"" } else { "[]" }));
    }
    let (earned, chosen): (Vec<_>, Vec<_>) =
        groups.into_iter().partition(|(key, group)| group.role == Role::Track || same(key, GAINS));
    for (key, group) in chosen.into_iter().chain(earned) {
        let items: Vec<String> = group.items.iter().map(|(key, item)| line(&engine, key, item)).collect();
        blocks.push(format!("{}\n[{}]\n{}", comment(&group.look.label), toml_key(key), items.join("\n")));
    }
    blocks.push(format!("{}\n[{waivers}]", said(message!("new-character-waivers"))));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// Names between commas, on indented lines of their own.
fn wrapped(mut names: Vec<String>) -> String {
    if let Some(last) = names.get_mut(MOST_NAMES) {
        *last = "…".into();
    }
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        match lines.last_mut().filter(|line| line.chars().count() + name.chars().count() < WIDEST_COMMENT) {
            Some(line) => *line += &format!(", {name}"),
            None => lines.push(format!("\n  {name}")),
        }
    }
    lines.join(",")
}

/// A key with its default, or with an empty string for a choice to make.
fn line(engine: &Engine, key: &str, field: &Field) -> String {
    let game = engine.game;
    let value = toml_value(&written(game, field, &field.initial));
    let bound = |bound: Option<&Formula>| {
        let fixed = bound.filter(|bound| !bound.expr.names().iter().any(|name| is_chosen(game, name)));
        engine.limit(field, fixed, &Vec::new()).ok().flatten().map(|bound| game.show(&field.look, &bound.into()))
    };
    let takes = match (bound(field.min.as_ref()), bound(field.max.as_ref().or(field.boxes.as_ref()))) {
        _ if field.kind == Some(Type::Choice) => format!(" ({})", field.choices.keys().collect::<Vec<_>>().join(", ")),
        (None, None) => String::new(),
        (Some(least), None) => format!(" (≥ {least})"),
        (None, Some(most)) => format!(" (≤ {most})"),
        (Some(least), Some(most)) => format!(" ({least}…{most})"),
    };
    format!(
        "{:<24}  {}",
        format!("{} = {value}", toml_key(key)),
        comment(&format!("{}{takes}", field.look.label.value))
    )
}

/// Whether a name's value follows from the character's choices, so that a comment would go stale.
fn is_chosen(game: &Game, name: &str) -> bool {
    !matches!(game.roots.get(name), Some(Root::Options | Root::Tables | Root::Scales | Root::InPlay))
}

pub(super) fn comment(text: &str) -> String {
    without_controls(text).lines().map(|line| format!("# {line}")).collect::<Vec<_>>().join("\n")
}

pub(super) fn toml_text(text: &str) -> String {
    toml_value(&text.into())
}
