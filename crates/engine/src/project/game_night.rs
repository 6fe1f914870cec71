//! Gathers what a pack's file names: its characters, its entries, what it has drawn, and its texts.

use std::path::Path;
use std::sync::Arc;

use super::{LoadedCharacter, Project};
use crate::diag::{Location, Report, Source, Spanned, error, warning};
use crate::files::{Files, encoding_remark};
use crate::generate::{Generated, GeneratorCall};
use crate::load;
use crate::model::{Character, Draw, Game, Generator, Pack};
use crate::rules::{Engine, verify_character};
use crate::text::same;
use crate::tree::{Key, Node};

/// The pack that a game offers, from its folder.
const EXAMPLE_PACK: &str = "packs/example.toml";
const TEXT_EXTENSIONS: [&str; 3] = ["md", "markdown", "txt"];

/// All that a game night needs, read and verified.
pub struct GameNight {
    pub pack: Pack,
    /// The pack's game, with the entries that were drawn.
    pub game: Arc<Game>,
    pub party: Vec<LoadedCharacter>,
    /// Those whom the GM plays.
    pub npcs: Vec<Character>,
    pub handouts: Vec<Text>,
    pub notes: Vec<Text>,
}

/// Some Markdown, under the name that it has if it opens on no heading.
#[derive(Clone)]
pub struct Text {
    pub name: String,
    pub markdown: Spanned<String>,
}

impl Project {
    /// The pack's file at `path`; or if that is no file and names a game, the game's example pack.
    pub fn pack_source(&self, path: &Path, report: &mut Report) -> Option<Arc<Source>> {
        let (file, name) = (self.files.given(path), path.to_string_lossy());
        if self.files.is_file(&file) || !self.known_games().iter().any(|game| same(game, &name)) {
            return report.take(self.files.source_anywhere(&file));
        }
        let game = self.game(&name, report)?;
        // A campaign's own folder alone counts: the pack of the game that it extends would print that game.
        let example = (game.lineage.iter().filter(|layer| same(&layer.key, &game.key)))
            .map(|layer| layer.folder.join(EXAMPLE_PACK))
            .find(|file| self.files.is_file(file))
            .ok_or_else(|| error!("no-example-pack", game = &game.key));
        report.take(example.and_then(|file| self.files.source(&file)))
    }

    /// The night that a pack's file describes, unless it or what it names has an error.
    ///
    /// Draws that state no seed count theirs up from `fresh_seed`.
    pub fn game_night(&self, source: &Arc<Source>, fresh_seed: u64, report: &mut Report) -> Option<GameNight> {
        let root = report.if_clean(|report| load::document(source, report))?;
        let game = self.game_at(&report.take(load::game_named_by(&root))?, report)?;
        let mut pack = load::pack(&game, &root, report)?;
        let folder = &source.location.parent();
        report.if_clean(|report| {
            let mut named = |nodes: &[Node]| -> Vec<Character> {
                let character = |node: &Node| match node.is_table() {
                    true => written_out(&game, node, report),
                    false => self.named_character(&game, folder, &report.take(node.spanned_text())?, report),
                };
                nodes.iter().filter_map(character).collect()
            };
            let (party, mut npcs) = (pack.characters.as_deref().map(&mut named), named(&pack.npcs));
            let mut party = party.unwrap_or_else(|| self.own_party(&game, &npcs, report));
            for npc in party.extract_if(.., |character| character.is_npc) {
                report.push(warning!("npc-in-party", name = &npc.name.value).at(npc.place_of("npc")));
                npcs.push(npc);
            }
            let mut game = Game::clone(&game);
            for (draw, fresh_seed) in pack.generate.iter().zip(fresh_seed..) {
                match run_draw(&mut game, draw, fresh_seed, report) {
                    Some(Generated::Characters(made)) if same(&draw.what, Generator::CHARACTER) => party.extend(made),
                    Some(Generated::Characters(made)) => npcs.extend(made),
                    Some(Generated::Entries { catalog, entries }) => {
                        pack.entries.extend(entries.map(|at| (catalog, at)))
                    }
                    None => {}
                }
            }
            let handouts =
                pack.handouts.iter().filter_map(|path| text_file(&self.files, folder, path, report)).collect();
            let notes =
                pack.notes.iter().filter_map(|note| note_of(&self.files, &game, folder, note, report)).collect();
            let game = Arc::new(game);
            let party = party.into_iter().map(|character| LoadedCharacter { game: game.clone(), character }).collect();
            Some(GameNight { pack, game, party, npcs, handouts, notes })
        })
    }

    /// Whether a file is a pack's rather than a character's.
    pub fn is_pack(&self, source: &Arc<Source>) -> bool {
        let ignored = &mut Report::default();
        let Some(root) = load::document(source, ignored) else { return false };
        let game = load::game_named_by(&root).ok().and_then(|key| self.game_at(&key, ignored));
        game.is_some_and(|game| load::is_pack(&game, &root))
    }

    /// The characters of a game of the project's own, but for those whom the GM plays.
    fn own_party(&self, game: &Game, npcs: &[Character], report: &mut Report) -> Vec<Character> {
        let is_own = game.lineage.first().is_some_and(|layer| !layer.folder.embedded);
        let party = if is_own { self.party(game, report) } else { Vec::new() };
        // One that is marked as an adversary is not in the party, even under a member's name.
        let is_same = |npc: &Character, member: &Character| !npc.is_npc && same(&npc.name, &member.name);
        let of_game = party.into_iter().filter(|loaded| loaded.game.key == game.key).map(|loaded| loaded.character);
        of_game.filter(|character| npcs.iter().all(|npc| !is_same(npc, character))).collect()
    }

    /// The character that `name` stands for: a file from the pack's folder, or one of the game's, by its file or its name.
    fn named_character(
        &self,
        game: &Game,
        folder: &Location,
        name: &Spanned<String>,
        report: &mut Report,
    ) -> Option<Character> {
        let (typed, layer) = (name.trim().replace('\\', "/"), game.lineage.first()?);
        let beside = [folder.join(&typed), folder.join(format!("{typed}.toml"))]
            .into_iter()
            .find(|file| self.files.is_file(file));
        let source = match beside {
            Some(file) => self.files.source_anywhere(&file),
            None => self
                .only_one_called(
                    [layer.folder.clone()].into_iter(),
                    &typed,
                    error!("unknown-character", name = &name.value),
                )
                .and_then(|file| self.files.source(&file)),
        };
        let source = report.take(source.map_err(|fault| fault.at(&name.span)))?;
        let (loaded, _) = report.if_clean(|report| self.read_character(&source, report))?;
        if loaded.game.key != game.key {
            let other_game =
                error!("other-game", name = &loaded.character.name.value, named = &loaded.game.key, game = &game.key);
            report.push(other_game.at(&name.span));
            return None;
        }
        Some(loaded.character)
    }
}

/// A character that stands whole in the pack's file.
fn written_out(game: &Game, table: &Node, report: &mut Report) -> Option<Character> {
    let character = report.if_clean(|report| Some(load::character(game, table, report)))?;
    if let Some(named) = load::game_named_by(table).ok().filter(|named| !same(named, &game.key)) {
        let other_game = error!("other-game", name = &character.name.value, named = &named.value, game = &game.key);
        report.push(other_game.at(&named.span));
        return None;
    }
    verify_character(&Engine::new(game, Some(&character)), report);
    Some(character)
}

/// One of a pack's draws. Entries join the catalog of `game`.
pub fn run_draw(game: &mut Game, draw: &Draw, fresh_seed: u64, report: &mut Report) -> Option<Generated> {
    let seed = draw.seed.unwrap_or(fresh_seed);
    if draw.seed.is_none() {
        report.push(warning!("no-seed", seed = seed.to_string()).at(&draw.what.span));
    }
    let fixed: Vec<_> =
        draw.choices.iter().map(|(key, node)| (Key::new(key.into(), &node.span), node.clone())).collect();
    GeneratorCall { what: &draw.what, count: draw.count.unwrap_or(1) as usize, seed, fixed: &fixed }.run(game, report)
}

fn is_text_file(path: &str) -> bool {
    !path.contains('\n')
        && TEXT_EXTENSIONS.iter().any(|extension| Location::on_disk(path.trim()).has_extension(extension))
}

fn note_of(files: &Files, game: &Game, folder: &Location, note: &Spanned<String>, report: &mut Report) -> Option<Text> {
    match is_text_file(note) {
        true => text_file(files, folder, note, report),
        false => (!note.trim().is_empty())
            .then(|| Text { name: game.locale.word("label-notes").into(), markdown: note.clone() }),
    }
}

fn text_file(files: &Files, folder: &Location, path: &Spanned<String>, report: &mut Report) -> Option<Text> {
    let source = match is_text_file(path) {
        true => files.source_anywhere(&folder.join(path.trim().replace('\\', "/"))),
        false => Err(error!("not-markdown", path = &path.value)),
    };
    let source = report.take(source.map_err(|fault| fault.at(&path.span)))?;
    report.push_all(encoding_remark(&source));
    if source.text.trim().is_empty() {
        report.push(warning!("empty-text", path = &path.value).at(&path.span));
        return None;
    }
    let markdown = Spanned::whole(&source);
    Some(Text { name: source.location.stem(), markdown })
}
