//! A chapter for a game or a campaign to edit: a copy of one that it inherits, or a new one.

use std::path::PathBuf;

use massicot_engine::diag::{Diagnostic, Lang, Location, Message, error, message};
use massicot_engine::files::{Files, Transaction};
use massicot_engine::load::{BOOK, GM_BOOK, chapter_files};
use massicot_engine::model::Game;
use massicot_engine::text::slug;

use super::{create, file_name, spelt, starter};

/// A copy of the inherited chapter that `name` means, or else a chapter of that title at the end of the book; and what
/// to tell its author.
pub fn chapter(
    files: &Files,
    game: &Game,
    name: Option<&str>,
    path: Option<PathBuf>,
    lang: Lang,
) -> Result<(Transaction, Message), Diagnostic> {
    let folder = files.game_folder(&game.key);
    let [of_players, of_gm] = [BOOK, GM_BOOK].map(|book| chapter_files(files, game, book));
    let is_own = |file: &Location| !file.embedded && file.path.starts_with(&folder.path);
    let all = [of_players.clone(), of_gm].concat();
    if let Some(meant) = name.and_then(|name| meant(files, &all, name)) {
        let inside = game.lineage.iter().find_map(|layer| meant.path.strip_prefix(&layer.folder.path).ok());
        let Some(inside) = inside.filter(|_| !is_own(meant)) else {
            return Err(error!("file-exists", path = meant.to_string()));
        };
        let copy = (path.unwrap_or_else(|| folder.join(inside).path), files.source(meant)?.text.clone());
        return Ok((create(files, vec![copy])?, message!("new-next-copied-chapter", game = &game.key)));
    }

    let title = name.unwrap_or(game.locale.word("unnamed-chapter"));
    let last = of_players.iter().filter_map(|file| number_and_words(&file.stem()).0).max().unwrap_or(0);
    let book = files.child_or_new(&folder, BOOK);
    let usual = book.join(format!("{:02}-{}.md", last.saturating_add(1), file_name(title)?));
    let text = starter(files, spelt(&game.locale, "chapter.md"), &[("title", escaped(title))], lang)?;
    let inherited: Vec<String> = all.iter().filter(|file| !is_own(file)).map(Location::stem).collect();
    let mut next = message!("new-next-chapter", game = &game.key);
    if of_players.is_empty() {
        next = next.with_line(&message!("new-first-chapter"));
    } else if !inherited.is_empty() {
        next = next.with_line(&message!("new-inherited-chapters", names = inherited.join(", ")));
    }
    Ok((create(files, vec![(path.unwrap_or(usual.path), text)])?, next))
}

/// The chapter that has this name, this number or this title; or the only one that has these words in either.
fn meant<'a>(files: &Files, chapters: &'a [Location], name: &str) -> Option<&'a Location> {
    let asked = slug(name.trim_end_matches(".md"));
    let names = |file: &Location| {
        let stem = file.stem();
        let title = files.source(file).ok().and_then(|source| {
            let heading = source.text.lines().find_map(|line| line.strip_prefix("# "))?;
            heading.split('{').next().map(slug)
        });
        [slug(&stem), slug(number_and_words(&stem).1.trim_end_matches(".gm")), title.unwrap_or_default()]
    };
    let has_number =
        |file: &Location| asked.parse().is_ok_and(|number| number_and_words(&file.stem()).0 == Some(number));
    let exact = chapters.iter().find(|file| has_number(file) || (!asked.is_empty() && names(file).contains(&asked)));
    let has_words =
        |file: &&Location| names(file).iter().any(|name| format!("-{name}-").contains(&format!("-{asked}-")));
    exact.or_else(|| match chapters.iter().filter(has_words).collect::<Vec<_>>()[..] {
        [only] if !asked.is_empty() => Some(only),
        _ => None,
    })
}

fn number_and_words(stem: &str) -> (Option<u32>, &str) {
    let words = stem.trim_start_matches(|sign: char| sign.is_ascii_digit());
    (stem[..stem.len() - words.len()].parse().ok(), words)
}

/// A title as Markdown that prints it as it is.
pub fn escaped(title: &str) -> String {
    let entity = |sign: char| {
        if "\\`*_{}[]<>#~=^%".contains(sign) || sign.is_control() {
            format!("&#{};", u32::from(sign))
        } else {
            sign.into()
        }
    };
    title.trim().chars().map(entity).collect()
}
