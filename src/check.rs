//! Validates games and characters, and writes nothing.

use std::path::Path;

use massicot_documents::prepare::prepare;
use massicot_documents::request::{Document, Material, SheetFormat, Subject, all_documents};
use massicot_engine::diag::{Location, Report, error};
use massicot_engine::rules::{Engine, verify_rolls};
use massicot_engine::text::same;

use crate::Project;

impl Project {
    /// Validates a game by its key, a character's file, or all that a folder holds.
    pub fn check(&self, target: &str) -> Report {
        let mut report = Report::default();
        let games = self.data.known_games();
        let (path, is_game) = (Path::new(target), games.iter().any(|game| same(game, target)));
        if is_game && !path.is_file() {
            self.check_game(target, &mut report);
        } else if path.exists() {
            self.check_path(path, &mut report);
        } else if let Some(file) = self.data.file_called(path).ok().filter(|file| file.exists()) {
            self.check_path(&file, &mut report);
        } else {
            report.push(
                error!("unknown-target", name = target)
                    .suggest(target, massicot_engine::text::closest(target, games.iter().map(String::as_str))),
            );
        }
        report
    }

    fn check_game(&self, key: &str, report: &mut Report) {
        let Some(material) = Material::load(&self.data, &Subject::Party(key.into()), report) else { return };
        self.data.verify_examples(&material.game, report);
        massicot_edit::warn_of_double_awards(&self.data, &material.game, report);
        verify_rolls(&material.game, report);
        let rules = Engine::new(&material.game, None);
        material.game.odds.values().for_each(|odds| drop(report.take(rules.grid(odds))));
        all_documents(&self.data, &material)
            .iter()
            .for_each(|document| self.check_document(&material, document, report));
    }

    fn check_document(&self, material: &Material, document: &Document, report: &mut Report) {
        if let Some(prepared) = prepare(&self.data, material, document, report) {
            self.renderer.verify(&prepared, report);
        }
    }

    /// A file of a game's is checked with its whole game, and any other as a pack or a character.
    fn check_path(&self, path: &Path, report: &mut Report) {
        let top = self.data.files.given(path);
        let is_folder = top.path.is_dir();
        let files = if is_folder { self.data.files.descendants(&top) } else { vec![top.clone()] };
        report.take(self.data.files.verify_listable(&top));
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
        if self.data.files.source_given(path).is_ok_and(|source| self.data.is_pack(&source)) {
            return drop(self.prepare_pack(path, report));
        }
        let subject = Subject::Character { game: None, name: path.into() };
        let sheet = Document::Sheet { character: Some(0), paper: None, format: SheetFormat::Flat };
        Material::load(&self.data, &subject, report)
            .iter()
            .for_each(|material| self.check_document(material, &sheet, report));
    }

    /// The project's game whose own check reads `file`. Its characters count only if `with_party`.
    fn game_holding(&self, file: &Location, with_party: bool) -> Option<String> {
        let data = self.data.files.in_project("data").path.canonicalize().ok()?;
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
}

/// In a folder, every TOML file is taken for a character but those that belong to some tool.
fn is_character(file: &Location) -> bool {
    file.has_extension("toml") && !["massicot", "cargo", "rustfmt"].iter().any(|other| same(other, &file.stem()))
}
