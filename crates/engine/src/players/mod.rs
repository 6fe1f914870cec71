//! The players' version of a game, of its characters and of the texts that go with them.
//!
//! Every document for players is made from that version, so nothing downstream filters secrets. What is secret is
//! absent from it. A public value that needs a secret keeps its result and loses its working: its formula reads as
//! unknown, and the rules compute it from the originals, which only this crate can reach.

mod character;
mod entry;
mod file;
mod game;
mod gm_entries;
mod passages;
mod secrets;

use std::sync::Arc;

pub use self::file::character_file;
use self::gm_entries::{has_gm_entries, reveal_held, without_gm_entries};
use self::secrets::Secrets;
use crate::diag::{Diagnostic, Location, Report, Spanned, error};
use crate::files::Files;
use crate::formula::Formula;
use crate::load::{self, Departure};
use crate::model::{Character, Game, Locals};
use crate::rules::{Engine, verify_character};
use crate::tree::Kind;

/// What one document is made from: as it was loaded, or as players may know it.
pub struct Version {
    pub game: Arc<Game>,
    pub characters: Vec<Character>,
    /// Whole texts of Markdown: chapters and handouts.
    pub texts: Vec<Spanned<String>>,
    /// Cards are printed for the GM to hand out when she chooses, so the entries that are hers keep their card.
    pub is_for_cards: bool,
    /// The slips in its texts that would print a secret. No document may be made from a version that has one.
    pub faults: Vec<Diagnostic>,
}

impl Version {
    pub fn new<'a>(
        game: &Arc<Game>,
        characters: impl IntoIterator<Item = &'a Character>,
        texts: Vec<Spanned<String>>,
    ) -> Self {
        let characters = characters.into_iter().cloned().collect();
        Self { game: game.clone(), characters, texts, is_for_cards: false, faults: Vec::new() }
    }
}

/// What players may know of `complete`. Its game is redacted once, however many documents ask.
pub fn redact(complete: &Version) -> Version {
    let with_all_entries = complete.game.redacted.get_or_init(|| game::redacted(&complete.game));
    let mut game = with_all_entries.clone();
    if !complete.is_for_cards && (0..game.catalogs.len()).any(|at| has_gm_entries(&game, at)) {
        game = with_all_entries.redacted.get_or_init(|| without_gm_entries(&with_all_entries));
        complete.characters.iter().for_each(|character| reveal_held(&mut game, &with_all_entries, character));
    }
    Version {
        characters: complete.characters.iter().map(|character| character::redacted(&game, character)).collect(),
        game,
        texts: complete.texts.iter().map(passages::public_file).collect(),
        is_for_cards: complete.is_for_cards,
        faults: complete.texts.iter().flat_map(|text| load::slips_in(text, &text.span)).collect(),
    }
}

/// A formula that a text of `game` holds, once its names are verified. It is withheld if it reads a secret.
pub fn formula(game: &Game, formula: &Formula, locals: &Locals) -> Result<Formula, Diagnostic> {
    // Evaluation alone would pass over a misspelt name in a branch that it doesn't take.
    game.with_secrets().resolve(formula, locals).err().into_iter().flatten().next().map_or(Ok(()), Err)?;
    let mut formula = formula.clone();
    if game.is_for_players() {
        Secrets::in_text(game.with_secrets()).withhold(&mut formula, locals);
    }
    Ok(formula)
}

/// The character of a worked example, verified, with the rules that it is read under. Both are for `game`'s readers.
///
/// An NPC is no example for players.
pub fn example(
    files: &Files,
    game: &Game,
    file: &Location,
    report: &mut Report,
) -> Result<(Arc<Game>, Option<Character>), Diagnostic> {
    let complete = load::with_excluded(game.with_secrets());
    let character = load::example(files, &complete, file, report);
    character.iter().for_each(|character| verify_character(&Engine::new(&complete, Some(character)), report));
    if !game.is_for_players() {
        return Ok((Arc::new(complete), character));
    }
    if load::is_npc_file(files, &complete, file) {
        return Err(error!("secret-example", name = file.stem()));
    }
    let Version { game, mut characters, .. } = redact(&Version::new(&Arc::new(complete), &character, Vec::new()));
    Ok((game, characters.pop()))
}

/// How `campaign` differs from the game that it extends, for the campaign's readers.
pub fn departure(files: &Files, campaign: &Game) -> Option<Departure> {
    let mut departure = load::departure(files, campaign)?;
    if campaign.is_for_players() {
        departure.original = without_gm_entries(&game::redacted(&departure.original));
        if let Some(Kind::Table(catalogs)) = departure.house_rules.get_mut("catalogs").map(|node| &mut node.kind) {
            catalogs.retain(|(key, _)| campaign.decks.get(key).is_none_or(|deck| !deck.gm));
        }
    }
    Some(departure)
}
