//! The players' version of a game, of its characters and of the texts that go with them.
//!
//! Every document for players is made from that version, so nothing downstream filters secrets. What is secret is
//! absent from it. A public value that needs a secret keeps its result and loses its working: its formula reads as
//! unknown, and the rules compute it from the originals, which only this crate can reach (see [`Withheld`]).

mod character;
mod entry;
mod file;
mod game;
mod passages;
mod secrets;

use std::sync::Arc;

pub use self::file::character_file;
use self::secrets::Secrets;
use crate::diag::{Diagnostic, Location, Report, Spanned};
use crate::files::Files;
use crate::formula::Formula;
use crate::load::{self, Departure};
use crate::model::{Character, Game, Locals};
use crate::rules::{Engine, verify_character};
use crate::withheld::Withheld;

/// What one document is made from: as it was loaded, or as players may know it.
pub struct Version {
    pub game: Arc<Game>,
    pub characters: Vec<Character>,
    /// Whole texts of Markdown: chapters and handouts.
    pub texts: Vec<Spanned<String>>,
}

/// What players may know of `complete`. Its game is redacted once, however many documents ask.
pub fn redact(complete: &Version) -> Version {
    let game = complete.game.redacted.get_or_init(|| game::redacted(&complete.game));
    let characters = complete.characters.iter().map(|character| character::redacted(&game, character)).collect();
    Version { game, characters, texts: complete.texts.iter().map(passages::public_file).collect() }
}

/// A formula that a text of `game` holds, once its names are verified. It is withheld if it reads a secret.
pub fn formula(game: &Game, formula: &Formula, locals: &Locals) -> Result<Formula, Diagnostic> {
    // Evaluation alone would pass over a misspelt name in a branch that it doesn't take.
    game.with_secrets().resolve(formula, locals).err().into_iter().flatten().next().map_or(Ok(()), Err)?;
    let mut formula = formula.clone();
    if game.is_for_players() {
        Secrets::of(game.with_secrets()).withhold(&mut formula, locals);
    }
    Ok(formula)
}

/// The character of a worked example, verified, with the rules that it is read under. Both are for `game`'s readers.
pub fn example(files: &Files, game: &Game, file: &Location, report: &mut Report) -> (Game, Option<Character>) {
    let complete = load::with_excluded(game.with_secrets());
    let character = load::example(files, &complete, file, report);
    character.iter().for_each(|character| verify_character(&Engine::new(&complete, Some(character)), report));
    if !game.is_for_players() {
        return (complete, character);
    }
    let game = Game { complete: Withheld::new(complete), ..load::with_excluded(game) };
    let character = character.map(|character| character::redacted(&game, &character));
    (game, character)
}

/// How `campaign` differs from the game that it extends, for the campaign's readers.
pub fn departure(files: &Files, campaign: &Game) -> Option<Departure> {
    let departure = load::departure(files, campaign)?;
    let original = if campaign.is_for_players() { game::redacted(&departure.original) } else { departure.original };
    Some(Departure { original, ..departure })
}
