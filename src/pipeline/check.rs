//! Validates games and characters, and writes nothing.

use std::path::Path;

use super::{Project, SheetOptions};
use crate::diag::{Location, Report, error};
use crate::files::source_given;
use crate::load;
use crate::model::Game;
use crate::rules::{Engine, verify_expectations};
use crate::text::same;

impl Project {
    /// Validates a game by its key, a character's file, or all that a folder holds.
    pub fn check(&self, target: &str) -> Report {
        let mut report = Report::default();
        let games = self.known_games();
        let (path, is_game) = (Path::new(target), games.iter().any(|game| same(game, target)));
        if is_game && !path.is_file() {
            self.check_game(target, &mut report);
        } else if path.exists() {
            self.check_path(path, &mut report);
        } else if let Some(file) = self.file_called(path).ok().filter(|file| file.exists()) {
            self.check_path(&file, &mut report);
        } else {
            report.push(
                error!("unknown-target", name = target)
                    .suggest(target, crate::text::closest(target, games.iter().map(String::as_str))),
            );
        }
        report
    }

    fn check_game(&self, key: &str, report: &mut Report) {
        let Some(game) = self.game(key, report) else { return };
        self.verify_examples(&game, report);
        let rules = Engine::new(&game, None);
        game.odds.values().for_each(|odds| drop(report.take(rules.grid(odds))));
        let party = self.party(&game, report);
        self.plan(&game, &party).into_iter().for_each(|plan| drop((plan.draft)(report)));
    }

    /// A file of a game's is checked with its whole game, and any other as a pack or a character.
    fn check_path(&self, path: &Path, report: &mut Report) {
        let top = Location::absolute(path);
        let is_folder = top.path.is_dir();
        let files = if is_folder { self.files.descendants(&top) } else { vec![top.clone()] };
        let mut games: Vec<String> = Vec::new();
        let mut is_empty = true;
        for file in files {
            match self.game_holding(&file, is_folder) {
                Some(game) => games.push(game),
                None if !is_folder || is_character(&file) => self.check_character(&file.path, report),
                None => continue,
            }
            is_empty = false;
        }
        games.dedup();
        games.iter().for_each(|game| self.check_game(game, report));
        if is_empty {
            report.push(error!("nothing-to-check", path = path.display().to_string()));
        }
    }

    fn check_character(&self, path: &Path, report: &mut Report) {
        if let Some(source) = source_given(path).ok().filter(|source| self.is_pack(source)) {
            return self.evening(&source, report).iter().for_each(|evening| drop(self.draft_pack(evening, report)));
        }
        let Some(hero) = self.hero(path, report) else { return };
        self.sheet(
            &hero.game,
            Some(&hero.character),
            SheetOptions { paper: self.settings.paper, is_flat: true },
            report,
        );
    }

    /// The project's game whose own check reads `file`. Its characters count only if `with_party`.
    fn game_holding(&self, file: &Location, with_party: bool) -> Option<String> {
        let data = self.files.in_project("data").path.canonicalize().ok()?;
        let real = file.path.canonicalize().ok()?;
        let parts: Vec<_> = real.strip_prefix(data).ok()?.iter().map(|part| part.to_string_lossy()).collect();
        let is_read = match &parts[..] {
            [] | [_] => false,
            [_, _] => true,
            [_, folder, _] if same(folder, "characters") => with_party,
            [_, folder, _] if same(folder, "parts") => true,
            _ => !file.has_extension("toml"),
        };
        is_read.then(|| parts[0].to_string())
    }

    pub(super) fn verify_examples(&self, game: &Game, report: &mut Report) {
        let game = &load::with_excluded(game);
        for example in game.examples.values().filter(|example| !example.expect.is_empty()) {
            if let Some(character) = load::example(&self.files, game, &example.file, report) {
                verify_expectations(&Engine::new(game, Some(&character)), example, report);
            }
        }
    }
}

/// In a folder, every TOML file is taken for a character but those that belong to some tool.
fn is_character(file: &Location) -> bool {
    file.has_extension("toml") && !["massicot", "cargo", "rustfmt"].iter().any(|other| same(other, &file.stem()))
}
