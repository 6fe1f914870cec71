//! Reads the effects of an entry, whose keys are paths.

use std::sync::LazyLock;

use crate::diag::{Diagnostic, Report, error};
use crate::model::{Effect, Game, Root};
use crate::text::{Keyed, closest, same};
use crate::tree::{Grammar, Key, Kind, Node};

static EFFECT: LazyLock<Grammar<Effect>> = LazyLock::new(Grammar::default);

pub(super) fn read(game: &Game, catalog: usize, node: &Node, report: &mut Report) -> Keyed<Effect> {
    let mut effects = Keyed::default();
    report.take(node.table());
    for (path, node) in effects_by_path(game, catalog, node) {
        let Some(affected) = game.affected(catalog, &path) else {
            report.push(unknown_path(game, catalog, &path).at(&path.span));
            continue;
        };
        if effects.get(&affected.path).is_some() {
            report.push(error!("duplicate-key", key = &path.value).at(&path.span));
        }
        EFFECT.read(&node, report).into_iter().for_each(|effect| _ = effects.insert(&affected.path, effect));
    }
    effects
}

/// Each effect of a table of them, under its whole path. TOML reads `save.dex = 1` as a table in a table.
pub fn effects_by_path(game: &Game, catalog: usize, effects: &Node) -> Vec<(Key, Node)> {
    let mut found = Vec::new();
    for (first, node) in effects.pairs() {
        let path = |member: &Key| Key::new(format!("{}.{}", first.value, member.value), &member.span);
        let has_members = !first.contains('.')
            && match game.roots.get(first) {
                Some(Root::Input(at)) => game.inputs[*at].is_group(),
                Some(root) => matches!(root, Root::Family(_) | Root::Slot(_)),
                None => same(first, Effect::ITSELF),
            };
        let is_member = |key: &Key| {
            let is_part = Effect::PARTS.iter().any(|part| same(part, key));
            has_members && (!is_part || game.affected(catalog, &path(key)).is_some())
        };
        let (members, parts): (Vec<_>, Vec<_>) = node.pairs().iter().cloned().partition(|(key, _)| is_member(key));
        if members.is_empty() {
            found.push((first.clone(), node.clone()));
        } else if !parts.is_empty() {
            found.push((first.clone(), Node::new(Kind::Table(parts), &node.span)));
        }
        found.extend(members.into_iter().map(|(key, effect)| (path(&key), effect)));
    }
    found
}

fn unknown_path(game: &Game, catalog: usize, path: &str) -> Diagnostic {
    let paths: Vec<String> = game.all_affected(catalog).into_iter().map(|affected| affected.path).collect();
    let paths = || paths.iter().map(String::as_str);
    let ends_alike = |known: &&str| known.split_once('.').is_some_and(|(_, last)| same(last, path));
    let near = paths().find(ends_alike).or_else(|| closest(path, paths()));
    let exists = game.roots.get(path).is_some() || game.leaves().any(|(leaf, _)| same(&leaf, path));
    match near {
        _ if exists => error!("takes-no-effect", name = path),
        Some(near) => error!("unknown-name", name = path).suggest(near, [near]),
        None => game.unknown(path.rsplit('.').next().unwrap_or(path), paths()),
    }
}
