//! Finds a game's folder and those of the games that it extends, and reads the rules of each.

use std::sync::LazyLock;

use super::document;
use crate::diag::{Diagnostic, Location, Report, Span, Spanned, error, message};
use crate::files::Files;
use crate::model::{Game, Layer};
use crate::text::same;
use crate::tree::{Grammar, Kind, Node};

pub(super) static GRAMMAR: LazyLock<Grammar<Game>> = LazyLock::new(Grammar::default);

pub(super) const RULES: &str = "game.toml";
const DATA: &str = "data";

/// One folder, with its own rules alone.
pub(super) struct Level {
    pub layer: Layer,
    pub rules: Node,
    /// The catalogs that a campaign replaces, whose files here are not read.
    pub replaced: Vec<String>,
}

/// A game's rules as its files give them, with their keys spelt as the schema spells them and their shorthands written out.
pub struct WrittenRules {
    pub own: Node,
    /// Those of the games that it extends.
    pub inherited: Node,
}

impl WrittenRules {
    pub fn merged(&self) -> Node {
        let mut whole = self.inherited.clone();
        whole.merge(self.own.clone());
        whole
    }
}

pub fn written_rules(files: &Files, key: &str, report: &mut Report) -> Option<WrittenRules> {
    let mut levels = levels(files, &Spanned::unplaced(key.into()), report)?.into_iter();
    let (own, mut inherited) = (levels.next()?.rules, Node::default());
    levels.rev().for_each(|level| inherited.merge(level.rules));
    Some(WrittenRules { own, inherited })
}

/// One file of rules, spelt as [`WrittenRules`] are.
pub fn conform_rules(written: &Node, report: &mut Report) -> Node {
    GRAMMAR.conform(written, report)
}

pub fn rules_schema() -> &'static serde_json::Value {
    GRAMMAR.schema()
}

/// The keys of the games in the project's `data/`.
pub fn project_games(files: &Files) -> Vec<String> {
    games_in(files, &files.in_project(DATA))
}

/// The keys of the games in the binary.
pub fn embedded_games(files: &Files) -> Vec<String> {
    games_in(files, &Location::embedded(DATA))
}

fn games_in(files: &Files, data: &Location) -> Vec<String> {
    let folders = files.list(data).into_iter().filter(|folder| !files.is_file(folder));
    folders.filter_map(|folder| Some(folder.path.file_name()?.to_string_lossy().into_owned())).collect()
}

/// The levels of a game, from its own to the one that extends nothing.
pub(super) fn levels(files: &Files, key: &Spanned<String>, report: &mut Report) -> Option<Vec<Level>> {
    let mut levels: Vec<Level> = Vec::new();
    let mut next = Some(key.clone());
    while let Some(key) = next {
        // A project's folder that extends its own name extends the embedded game.
        let is_shadowed = levels.last().is_some_and(|last| last.layer.folder.embedded || same(&last.layer.key, &key));
        let layer = report.take(find(files, &key, is_shadowed, &levels))?;
        let has_rules = files.child(&layer.folder, RULES).is_some();
        let rules = rules(files, &layer.folder, report)?;
        let implied = (!has_rules).then(|| Spanned::new(layer.key.clone(), &key.span));
        next = rules.get("extends").and_then(|parent| parent.spanned_text().ok()).or(implied);
        levels.push(Level { layer, rules, replaced: Vec::new() });
    }
    super::replaced::remove_catalogs(&mut levels);
    Some(levels)
}

fn find(files: &Files, key: &Spanned<String>, is_shadowed: bool, above: &[Level]) -> Result<Layer, Diagnostic> {
    let named = |data: Location| files.child(&data, key).filter(|folder| !files.is_file(folder));
    let (own, embedded) = (named(files.in_project(DATA)), named(Location::embedded(DATA)));
    own.iter().chain([&files.in_project(DATA)]).try_for_each(|folder| files.verify_listable(folder))?;
    if let (Some(folder), None) = (&own, &embedded)
        && files.child(folder, RULES).is_none()
    {
        let games = embedded_games(files);
        return Err(error!("no-rules", folder = folder.to_string(), games = games.join(", ")).at(&key.span));
    }
    let Some(folder) = (if is_shadowed { embedded.or(own) } else { own.or(embedded) }) else {
        let mut games = [project_games(files), embedded_games(files)].concat();
        games.sort();
        games.dedup();
        return Err(error!("unknown-game", name = &key.value)
            .at(&key.span)
            .suggest(key, games.iter().map(String::as_str)));
    };
    if above.iter().any(|level| level.layer.folder == folder) {
        let keys: Vec<&str> = above.iter().map(|level| level.layer.key.as_str()).chain([key.as_str()]).collect();
        return Err(error!("extends-cycle", cycle = keys.join(" → ")).at(&key.span));
    }
    Ok(Layer { key: folder.name(), folder })
}

/// A folder's `game.toml` with its `parts/`.
fn rules(files: &Files, folder: &Location, report: &mut Report) -> Option<Node> {
    let parts = files.child(folder, "parts").map(|parts| files.list_with(&parts, "toml")).unwrap_or_default();
    let mut whole: Option<Node> = None;
    for file in files.child(folder, RULES).into_iter().chain(parts) {
        let source = report.take(files.source(&file))?;
        let part = GRAMMAR.conform(&document(&source, report)?, report);
        match &mut whole {
            Some(whole) => {
                refuse_overlaps(whole, &part, report);
                whole.merge(part);
            }
            None => whole = Some(part),
        }
    }
    Some(whole.unwrap_or_else(|| Node::new(Kind::default(), &Span::default())))
}

fn refuse_overlaps(first: &Node, second: &Node, report: &mut Report) {
    for (key, node) in second.pairs().iter().filter(|(key, _)| key.value != "format") {
        match first.get(key) {
            Some(earlier) if earlier.is_table() && node.is_table() => refuse_overlaps(earlier, node, report),
            Some(earlier) => {
                let twice = error!("duplicate-key", key = &key.value).at(&key.span);
                report.push(twice.with_related(&earlier.span, message!("first-here")));
            }
            None => {}
        }
    }
}
