//! A project in memory, and assertions on what is reported about it. The other crates' tests include this file too.
#![allow(dead_code, reason = "each test binary uses a part of it")]

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use massicot_engine::diag::{Lang, Report};
use massicot_engine::files::{FileSystem, Files, Memory, Transaction};
use massicot_engine::model::Game;
use massicot_engine::number::Number;
use massicot_engine::project::{LoadedCharacter, Project};
use massicot_engine::rules::Engine;
use serde_json::{Value as Json, json};

/// The character of [`Folder::with_watch`].
pub const ALIX: &str = "data/guet/characters/alix.toml";

const ROOT: &str = "/project";

/// A project's folder. Paths are relative to it.
#[derive(Default)]
pub struct Folder {
    own: RefCell<Memory>,
    /// What stands for the games that Massicot ships: none, unless a test adds some.
    pub embedded: Memory,
}

/// What was reported. Assertions read it in English, as a terminal shows it.
pub struct Said(pub Report);

impl Folder {
    /// With the game `essai`.
    pub fn with_game(rules: &str) -> Self {
        let folder = Self::default();
        folder.write("data/essai/game.toml", rules);
        folder
    }

    /// With the game `guet`, of the folder `watch` beside this file.
    pub fn with_watch() -> Self {
        let folder = Self::default();
        folder.write("data/guet/game.toml", include_str!("watch/game.toml"));
        folder.write("data/guet/objets.toml", include_str!("watch/objets.toml"));
        folder.write(ALIX, include_str!("watch/alix.toml"));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        Path::new(ROOT).join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        self.own.borrow_mut().write(self.path(name), content.as_ref());
        self
    }

    pub fn commit(&self, transaction: &Transaction) {
        for change in &transaction.changes {
            match &change.after {
                Some(bytes) => self.own.borrow_mut().write(&change.location.path, bytes.clone()),
                None => self.own.borrow_mut().remove(&change.location.path),
            }
        }
    }

    /// Replaces the first `old` in a file, which must hold it.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}");
        self.write(name, text.replacen(old, new, 1))
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        self.own.borrow().read(&self.path(name), u64::MAX).expect(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The project as its files are now.
    #[track_caller]
    pub fn project(&self) -> Project {
        let (own, embedded) = (Arc::new(self.own.borrow().clone()), Arc::new(self.embedded.clone()));
        Project::open(Files::new(own, embedded, ROOT.as_ref(), ROOT.as_ref())).unwrap()
    }

    /// A game that has no error.
    #[track_caller]
    pub fn game(&self, key: &str) -> Arc<Game> {
        let mut report = Report::default();
        let game = self.project().game(key, &mut report);
        Said(report).succeeds();
        game.unwrap()
    }

    /// A character that has no error.
    #[track_caller]
    pub fn character(&self, name: &str) -> LoadedCharacter {
        let mut report = Report::default();
        let character = self.project().character(name.as_ref(), &mut report);
        Said(report).succeeds();
        character.unwrap()
    }

    /// Verifies a game, its worked examples, its tables of odds and its characters.
    pub fn check_game(&self, key: &str) -> Said {
        let (project, mut report) = (self.project(), Report::default());
        if let Some(game) = project.game(key, &mut report) {
            project.verify_examples(&game, &mut report);
            game.odds.values().for_each(|odds| drop(report.take(Engine::new(&game, None).grid(odds))));
            project.party(&game, &mut report);
        }
        Said(report)
    }

    pub fn check_character(&self, name: &str) -> Said {
        let mut report = Report::default();
        self.project().character(name.as_ref(), &mut report);
        Said(report)
    }

    /// A character's `values`, their `traces`, and what is `spent` of the `total` of its `budgets`.
    #[track_caller]
    pub fn show(&self, name: &str) -> Json {
        let loaded = self.character(name);
        let (game, engine, mut shown) = (&loaded.game, loaded.engine(), json!({}));
        for (at, (key, derived)) in game.derived.iter().enumerate() {
            shown["values"][key] = game.to_json(&derived.look, &engine.derived(at).unwrap());
            shown["traces"][key] = engine.trace(at).unwrap().into();
        }
        for (at, key) in game.budgets.keys().enumerate() {
            let account = engine.account(at).unwrap();
            let [spent, total] = [account.spent, account.total].map(|amount| amount.map(Number::to_json));
            shown["budgets"][key] = json!({ "spent": spent, "total": total });
        }
        shown
    }
}

impl Said {
    pub fn text(&self) -> String {
        self.0.diagnostics().iter().map(|found| found.render(Lang::En) + "\n").collect()
    }

    /// As `check --json` lists them.
    pub fn json(&self) -> Vec<Json> {
        self.0.diagnostics().iter().map(|found| found.to_json(Lang::En)).collect()
    }

    /// Asserts that there is no error, and no warning either.
    #[track_caller]
    pub fn is_silent(&self) {
        assert!(self.0.diagnostics().is_empty(), "{}", self.text());
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert!(!self.0.has_errors(), "{}", self.text());
        self
    }

    /// Asserts that there is an error, and `message` among the messages.
    #[track_caller]
    pub fn fails_with(self, message: &str) -> Self {
        assert!(self.0.has_errors(), "expected an error in:\n{}", self.text());
        self.says(message)
    }

    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert!(self.text().contains(message), "expected {message:?} in:\n{}", self.text());
        self
    }
}
