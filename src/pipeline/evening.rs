//! Gathers what a pack's file names: its characters, its entries, what it has drawn, and its texts.

use std::path::Path;
use std::sync::Arc;

use super::{Generated, Hero, Project, Wish};
use crate::diag::{Diagnostic, Location, Report, Source, Span, Spanned, error, warning};
use crate::dice::Random;
use crate::files::source_given;
use crate::load;
use crate::model::{Character, Draw, Game, Generator, Pack};
use crate::text::same;
use crate::tree::Key;

const TEXT_EXTENSIONS: [&str; 3] = ["md", "markdown", "txt"];

/// All that a game night needs, read and verified.
pub struct Evening {
    pub pack: Pack,
    /// The pack's game, with the entries that were drawn.
    pub game: Arc<Game>,
    pub party: Vec<Hero>,
    /// Those whom the GM plays.
    pub npcs: Vec<Character>,
    pub handouts: Vec<Text>,
    pub notes: Vec<Text>,
}

/// Some Markdown, under the name that it has if it opens on no heading.
pub struct Text {
    pub name: String,
    pub markdown: Spanned<String>,
}

impl Project {
    /// The evening that a pack's file describes, unless it or what it names has an error.
    pub(crate) fn evening(&self, source: &Arc<Source>, report: &mut Report) -> Option<Evening> {
        let root = report.if_clean(|report| load::document(source, report))?;
        let game = self.game_at(&report.take(load::game_named_by(&root))?, report)?;
        let mut pack = load::pack(&game, &root, report)?;
        let folder = source.location.path.parent().unwrap_or(Path::new(""));
        report.if_clean(|report| {
            let mut named = |names: &[Spanned<String>]| -> Vec<Character> {
                names.iter().filter_map(|name| self.guest(&game, folder, name, report)).collect()
            };
            let (party, mut npcs) = (pack.characters.as_deref().map(&mut named), named(&pack.npcs));
            let mut party = party.unwrap_or_else(|| self.own_party(&game, &npcs, report));
            let mut game = Game::clone(&game);
            for draw in &pack.generate {
                match drawn(&mut game, draw, report) {
                    Some(Generated::Characters(made)) if same(&draw.what, Generator::CHARACTER) => party.extend(made),
                    Some(Generated::Characters(made)) => npcs.extend(made),
                    Some(Generated::Entries { catalog, entries }) => {
                        pack.entries.extend(entries.map(|at| (catalog, at)))
                    }
                    None => {}
                }
            }
            let handouts = pack.handouts.iter().filter_map(|path| report.take(text_file(folder, path))).collect();
            let notes = pack.notes.iter().filter_map(|note| report.take(note_of(folder, note))).collect();
            let game = Arc::new(game);
            let party = party.into_iter().map(|character| Hero { game: game.clone(), character }).collect();
            Some(Evening { pack, game, party, npcs, handouts, notes })
        })
    }

    /// Whether a file is a pack's rather than a character's.
    pub(super) fn is_pack(&self, source: &Arc<Source>) -> bool {
        let unheard = &mut Report::default();
        let Some(root) = load::document(source, unheard) else { return false };
        let game = load::game_named_by(&root).ok().and_then(|key| self.game_at(&key, unheard));
        game.is_some_and(|game| load::is_pack(&game, &root))
    }

    /// The characters of a game of the project's own, but for those whom the GM plays.
    fn own_party(&self, game: &Game, npcs: &[Character], report: &mut Report) -> Vec<Character> {
        let is_own = game.lineage.first().is_some_and(|layer| !layer.folder.embedded);
        let party = if is_own { self.party(game, report) } else { Vec::new() };
        let of_game = party.into_iter().filter(|hero| hero.game.key == game.key).map(|hero| hero.character);
        of_game.filter(|character| npcs.iter().all(|npc| !same(&npc.name, &character.name))).collect()
    }

    /// The character that `name` stands for: a file from the pack's folder, or one of the game's, by its file or its name.
    fn guest(&self, game: &Game, folder: &Path, name: &Spanned<String>, report: &mut Report) -> Option<Character> {
        let (typed, layer) = (name.trim().replace('\\', "/"), game.lineage.first()?);
        let beside =
            [folder.join(&typed), folder.join(format!("{typed}.toml"))].into_iter().find(|path| path.is_file());
        let source = match beside {
            Some(path) => source_given(&path),
            None => {
                let own: Vec<_> =
                    load::character_files(&self.files, layer).iter().filter_map(|file| self.named(file)).collect();
                let is_meant = |known: &String| same(known, typed.trim_end_matches(".toml"));
                let names = own.iter().flat_map(|(names, _)| names.iter().map(String::as_str));
                let unknown =
                    || error!("unknown-character", name = &name.value).suggest(name, crate::text::closest(name, names));
                own.iter()
                    .find(|(names, _)| names.iter().any(is_meant))
                    .map(|(_, source)| source.clone())
                    .ok_or_else(unknown)
            }
        };
        let source = report.take(source.map_err(|fault| fault.at(&name.span)))?;
        let (hero, _) = report.if_clean(|report| self.read_hero(&source, report))?;
        if hero.game.key != game.key {
            let stranger =
                error!("other-game", name = &hero.character.name.value, named = &hero.game.key, game = &game.key);
            report.push(stranger.at(&name.span));
            return None;
        }
        Some(hero.character)
    }

    /// A character's file, with its stem and the character's name.
    fn named(&self, file: &Location) -> Option<([String; 2], Arc<Source>)> {
        let source = self.files.source(file).ok()?;
        Some(([file.stem(), load::name_in(&source).unwrap_or_default()], source))
    }
}

fn drawn(game: &mut Game, draw: &Draw, report: &mut Report) -> Option<Generated> {
    let seed = report.take(Random::seed(draw.seed))?;
    if draw.seed.is_none() {
        report.push(warning!("no-seed", seed = seed.to_string()).at(&draw.what.span));
    }
    let fixed: Vec<_> =
        draw.choices.iter().map(|(key, node)| (Key::new(key.into(), &node.span), node.clone())).collect();
    Wish { what: &draw.what, count: draw.count.unwrap_or(1) as usize, seed, fixed: &fixed }.grant(game, report)
}

fn is_text_file(path: &str) -> bool {
    !path.contains('\n')
        && TEXT_EXTENSIONS.iter().any(|extension| Location::on_disk(path.trim()).has_extension(extension))
}

fn note_of(folder: &Path, note: &Spanned<String>) -> Result<Text, Diagnostic> {
    if is_text_file(note) { text_file(folder, note) } else { Ok(Text { name: "Notes".into(), markdown: note.clone() }) }
}

fn text_file(folder: &Path, path: &Spanned<String>) -> Result<Text, Diagnostic> {
    if !is_text_file(path) {
        return Err(error!("not-markdown", path = &path.value).at(&path.span));
    }
    let source = source_given(&folder.join(path.trim().replace('\\', "/"))).map_err(|fault| fault.at(&path.span))?;
    let markdown = Spanned::new(source.text.clone(), &Span::new(&source, 0..source.text.len()));
    Ok(Text { name: source.location.stem(), markdown })
}
