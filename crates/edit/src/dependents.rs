//! Finds what may depend on an entry or a character: characters' files, packs, formulas and directives.

use std::sync::Arc;

use massicot_engine::diag::{Location, Report, Source, Span};
use massicot_engine::files::Files;
use massicot_engine::formula::{between_braces, placeholders};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::{fold, same};
use massicot_engine::tree::{Kind, Node};
use serde::Serialize;

use crate::ISSUED_MARK;

/// How many folders deep a project is searched: as far as `data/GAME/characters/`.
const DEEPEST: usize = 3;

/// What names a thing that is to be removed.
#[derive(Debug, Default, Serialize)]
pub struct Dependents {
    /// By their names.
    pub characters: Vec<String>,
    pub entries: Vec<String>,
    /// By their files.
    pub packs: Vec<String>,
    /// The `file:line` of each formula or directive. A removal leaves these for their author to correct.
    pub rules: Vec<String>,
}

/// A character's file or a pack's.
pub(crate) struct GameFile {
    pub source: Arc<Source>,
    pub game: Arc<Game>,
    pub is_pack: bool,
}

impl Dependents {
    /// Those whose files a removal changes.
    pub fn changed(&self) -> Vec<&str> {
        [&self.characters, &self.entries, &self.packs].into_iter().flatten().map(String::as_str).collect()
    }
}

/// Whether `game` is `ancestor`, or one of its campaigns.
pub(crate) fn extends(game: &Game, ancestor: &Game) -> bool {
    ancestor.lineage.first().is_some_and(|own| game.lineage.iter().any(|layer| layer.folder == own.folder))
}

/// The characters and packs of `game` and of its campaigns, anywhere in the project but its archives.
pub(crate) fn game_files(project: &Project, game: &Game) -> Vec<GameFile> {
    let read = |file: Location| {
        let ignored = &mut Report::default();
        // A file that a web sheet saved is the player's: the import follows renamings in it.
        let source = project.files.source(&file).ok().filter(|source| !source.text.contains(ISSUED_MARK))?;
        let root = load::document(&source, ignored)?;
        let named = project.game_at(&load::game_named_by(&root).ok()?, ignored).filter(|named| extends(named, game))?;
        Some(GameFile { source, is_pack: load::is_pack(&named, &root), game: named })
    };
    toml_files(project, &project.files.in_project(""), DEEPEST).into_iter().filter_map(read).collect()
}

/// The packs of this very game, wherever they lie in the project.
pub fn packs_of(project: &Project, game: &Game) -> Vec<Location> {
    let packs = game_files(project, game).into_iter().filter(|file| file.is_pack && file.game.key == game.key);
    packs.map(|file| file.source.location.clone()).collect()
}

fn toml_files(project: &Project, folder: &Location, depth: usize) -> Vec<Location> {
    let files = &project.files;
    let is_searched = |inner: &Location| {
        let is_other_project = files.is_file(&inner.join(Files::SETTINGS));
        !(same(&inner.stem(), load::ARCHIVES) || inner.path == project.output() || is_other_project)
    };
    let within = |child: Location| match files.is_folder(&child) {
        true if depth > 0 && is_searched(&child) => toml_files(project, &child, depth - 1),
        false if child.has_extension("toml") => vec![child],
        _ => Vec::new(),
    };
    files.list(folder).into_iter().flat_map(within).collect()
}

/// The formulas and directives of a game, inherited ones included, that name this entry.
pub(crate) fn entry_mentions(files: &Files, game: &Game, name: &str) -> Vec<(Span, String)> {
    let name = fold(name);
    let quoted = [format!("'{name}'"), format!("\"{name}\""), format!("'{}'", name.replace('\'', "\\'"))];
    mentions(files, game, |text| {
        let printed = text.strip_prefix("entry:").and_then(|rest| rest.trim().strip_suffix(&name));
        printed.is_some_and(|catalog| game.catalogs.get(catalog).is_some()) || quoted.iter().any(|it| text.contains(it))
    })
}

/// The directives that take this character for a worked example.
pub(crate) fn character_mentions(files: &Files, game: &Game, stem: &str) -> Vec<(Span, String)> {
    let start = fold(stem) + " ";
    mentions(files, game, |text| {
        text.split_once(':').is_some_and(|(directive, rest)| {
            ["example", "value", "trace", "assume"].contains(&directive)
                && format!("{} ", rest.trim()).starts_with(&start)
        })
    })
}

pub(crate) fn file_and_line(span: &Span) -> String {
    format!("{}:{}", span.source.location, span.line_and_column().0)
}

/// The directives and the TOML strings of a game's folders that `is_mention` accepts, once folded.
fn mentions(files: &Files, game: &Game, is_mention: impl Fn(&str) -> bool) -> Vec<(Span, String)> {
    let is_rules = |file: &Location| {
        (file.has_extension("md") || file.has_extension("toml"))
            && ![load::ARCHIVES, load::CHARACTERS].iter().any(|folder| same(folder, &file.parent().stem()))
    };
    let mut texts = Vec::new();
    for file in game.lineage.iter().flat_map(|layer| files.descendants(&layer.folder)).filter(is_rules) {
        let Ok(source) = files.source(&file) else { continue };
        if file.has_extension("md") {
            texts.extend(directives(&source.text, &Span::new(&source, 0..source.text.len())));
        } else if let Some(root) = load::document(&source, &mut Report::default()) {
            strings(&root, &mut texts);
        }
    }
    texts.into_iter().map(|(span, text)| (span, fold(&text))).filter(|(_, text)| is_mention(text)).collect()
}

fn directives(text: &str, span: &Span) -> Vec<(Span, String)> {
    placeholders(text).map(|at| (span.narrow(text, at.clone()), text[between_braces(&at)].into())).collect()
}

fn strings(node: &Node, found: &mut Vec<(Span, String)>) {
    match &node.kind {
        Kind::Text(text) if text.contains("{{") => found.extend(directives(text, &node.span)),
        Kind::Text(text) => found.push((node.span.clone(), text.clone())),
        Kind::List(items) => items.iter().for_each(|item| strings(item, found)),
        Kind::Table(pairs) => pairs.iter().for_each(|(_, inner)| strings(inner, found)),
        _ => {}
    }
}
