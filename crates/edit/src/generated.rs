//! What a generator drew, as TOML.

use std::collections::HashSet;
use std::ops::Range;

use massicot_engine::diag::{Diagnostic, Location, Report, Spanned, error};
use massicot_engine::files::{Files, Transaction};
use massicot_engine::generate::Generated;
use massicot_engine::load;
use massicot_engine::model::{Character, Entry, Game, Generator, Role};
use massicot_engine::text::{same, slug};

use crate::{CatalogFile, CharacterFile, EntryForm, as_tables, toml_value};

const SHORT_GROUP: usize = 8;

/// The text of each file, with a stem for its name: one for all the entries, or one a character.
pub fn generated_files(game: &Game, generated: &Generated) -> Result<Vec<(String, String)>, Diagnostic> {
    match generated {
        Generated::Entries { catalog, entries } => {
            let mut file = CatalogFile::new(game, *catalog);
            add_entries(&mut file, game, *catalog, entries.clone(), false);
            Ok(vec![(game.catalogs.key(*catalog).into(), file.text())])
        }
        Generated::Characters(characters) => {
            let file = |character: &Character| {
                // A name may have no letter to make a file's of.
                let stems = [&character.name, game.locale.word("unnamed-character")].map(slug);
                let stem = stems.into_iter().find(|stem| !stem.is_empty()).unwrap_or_default();
                Ok((stem, CharacterFile::of(game, &to_keep(game, character))?.text()))
            };
            characters.iter().map(file).collect()
        }
    }
}

/// Writes these entries of a catalog into a file.
fn add_entries(file: &mut CatalogFile, game: &Game, catalog: usize, entries: Range<usize>, is_gm_only: bool) {
    let form = EntryForm::in_catalog(game, catalog);
    entries
        .map(|at| &game.catalogs[catalog].entries[at])
        .for_each(|entry| file.set(&entry.name, &form.describe(&Entry { is_gm_only, ..Entry::clone(entry) })));
}

/// The `files` of several characters as one, which is a pack's. As in any pack, only `character` draws for the players.
pub fn as_pack(game: &Game, what: &str, files: &[(String, String)]) -> Result<String, Diagnostic> {
    let (of_game, of_party) = (game.locale.key("game", "jeu"), game.locale.key("characters", "personnages"));
    let (key, party) = match same(what, Generator::CHARACTER) {
        true => (of_party, String::new()),
        false => (game.locale.key("npcs", "pnj"), format!("{of_party} = []\n")),
    };
    let tables = as_tables(key, files.iter().map(|(_, text)| text.as_str()), of_game);
    let tables = tables.map_err(|cause| error!("undecodable", detail = cause.message()))?;
    Ok(format!("{of_game} = {}\n{party}\n{tables}", toml_value(&game.key.as_str().into())))
}

/// Adds the results of the generator `what` to the game's folder in the project. As in a pack, only `character` draws for
/// the players: any other generator's characters are adversaries.
pub fn keep_generated(
    files: &Files,
    game: &Game,
    (what, generated): (&str, &Generated),
    heading: &str,
    report: &mut Report,
) -> Option<Transaction> {
    let own = game.lineage.first().map(|layer| layer.folder.clone()).filter(|folder| !folder.embedded);
    let folder = own.unwrap_or_else(|| files.game_folder(&game.key));
    let place = |name: &str| files.child_or_new(&folder, name);
    match generated {
        Generated::Characters(characters) => {
            report.take(files.verify_inside(&place(load::CHARACTERS).path.join("any")))?;
            let is_npc = !same(what, Generator::CHARACTER);
            let kept = characters.iter().map(|character| Character { is_npc, ..character.clone() }).collect();
            let archived = load::character_names(files, &folder).into_iter().flat_map(|it| [Some(it.stem()), it.id]);
            let taken = archived.flatten().collect();
            let texts = report.take(generated_files(game, &Generated::Characters(kept)))?;
            Some(create_avoiding(files, &place(load::CHARACTERS), &texts, heading, taken))
        }
        Generated::Entries { catalog, entries } => {
            let saved = report.take(files.read_to_edit(place(&format!("{}.toml", game.catalogs.key(*catalog)))))?;
            let mut file = CatalogFile::open(game, *catalog, &saved.location, &saved.bytes, report)?;
            // What the GM keeps is her preparation. A deck that is hers says so for all its entries.
            add_entries(&mut file, game, *catalog, entries.clone(), !game.decks[*catalog].gm);
            let mut transaction = Transaction::default();
            transaction.replace(&saved, file.bytes());
            Some(transaction)
        }
    }
}

/// Puts each text under `heading` in a new file of `folder`, named after its stem, with a number if that is taken.
pub fn create_each(files: &Files, folder: &Location, texts: &[(String, String)], heading: &str) -> Transaction {
    create_avoiding(files, folder, texts, heading, HashSet::new())
}

/// `taken` are stems that no file in `folder` has, and that a new one must not have either.
fn create_avoiding(
    files: &Files,
    folder: &Location,
    texts: &[(String, String)],
    heading: &str,
    mut taken: HashSet<String>,
) -> Transaction {
    let mut transaction = Transaction::default();
    for (stem, text) in texts {
        let file = folder.numbered(stem, "toml").find(|file| !files.exists(file) && taken.insert(file.stem()));
        transaction.create(
            file.unwrap_or_default(),
            if heading.is_empty() { text.clone() } else { format!("{heading}\n{text}") },
        );
    }
    transaction
}

/// A character as its file should state it: with the whole of each short group of scores, ready to be edited.
fn to_keep(game: &Game, character: &Character) -> Character {
    // A journal puts its characters in play by itself.
    let mut kept = Character { in_play: character.in_play && game.journal.is_empty(), ..character.clone() };
    for (key, group) in
        game.inputs.iter().filter(|(_, group)| group.role == Role::Score && group.items.len() <= SHORT_GROUP)
    {
        let leaves = group.leaves(key);
        if leaves.iter().any(|(path, _)| character.values.contains_key(path)) {
            for (path, field) in leaves {
                kept.values.entry(path).or_insert_with(|| Spanned::new(field.initial.clone(), &character.span));
            }
        }
    }
    kept
}
