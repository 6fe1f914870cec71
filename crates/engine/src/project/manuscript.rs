//! Markdown that belongs to no game's folder, as `book --from` reads it: a file, or a folder of them.

use std::path::Path;
use std::sync::Arc;

use super::Project;
use crate::diag::{Lang, Location, Report, Source, Spanned, error};
use crate::files::as_source;
use crate::load::{self, FrontMatter};
use crate::model::{Book, Game};
use crate::rules::{verify_catalogs, verify_tables};
use crate::text::same;
use crate::tree::{Grammar, Kind, Node};

/// The folder that marks the top of an Obsidian vault.
const VAULT: &str = ".obsidian";
/// Words that are frequent in one language, and no word of the other.
const FREQUENT_WORDS: [(&str, &str); 2] =
    [("en", "the and of to is with you are that"), ("fr", "le la les et des un une est du vous que")];

pub struct Manuscript {
    /// The file or the folder that was named.
    pub top: Location,
    /// Its name, with no extension.
    pub name: String,
    /// The folder in which its pictures may lie.
    pub root: Location,
    pub texts: Vec<Spanned<String>>,
    /// What its front matter calls the whole book.
    pub title: Option<Spanned<String>>,
    /// The name of the game that it is written for.
    pub game_name: Option<String>,
    /// It was written in Obsidian, which shows the end of each line unless it is set otherwise.
    pub keeps_line_breaks: bool,
}

impl Project {
    /// The manuscript at `path`, and the game that sets it: `game` or one with no rules, under its front matter.
    ///
    /// With no game, `language` or front matter to say so, its language is that of its words, or else `usual`.
    pub fn manuscript(
        &self,
        path: &Path,
        game: Option<&str>,
        language: Option<&str>,
        usual: Lang,
        report: &mut Report,
    ) -> Option<(Arc<Game>, Manuscript)> {
        let (files, top) = (&self.files, self.files.given(path));
        let sources = report.if_clean(|report| self.sources_of(&top, report))?;
        let Some(first) = sources.first().filter(|_| sources.iter().any(|source| !source.text.trim().is_empty()))
        else {
            return report.take(Err(error!("empty-manuscript", path = top.to_string())));
        };
        let is_folder = files.is_folder(&top);
        let speaks_for_all = !is_folder || (load::opens_folder(&first.location) && first.location.parent() == top);
        // A fault in it is reported with its chapter.
        let front = FrontMatter::of(first).ok().filter(|_| speaks_for_all).unwrap_or_default();
        let original = match game {
            Some(key) => Some(self.game(key, report)?),
            None => None,
        };
        let typed = |text: &str| Spanned::unplaced(text.to_owned());
        let language = language.map(typed).or_else(|| front.text(&["language", "langue", "lang"]));
        let language = language.or_else(|| game.is_none().then(|| typed(language_of(&sources, usual))));
        let mut game = load::game_under(files, game, &settings(&front, language, original.as_deref()), report)?;
        // What is wrong in them was said of the game itself.
        verify_tables(&game, &mut Report::default());
        verify_catalogs(&mut game, &mut Report::default());

        let folder = if is_folder { top.clone() } else { top.parent() };
        let vault =
            folder.path.ancestors().map(|path| files.given(path)).find(|above| files.is_folder(&above.join(VAULT)));
        let real = Location::on_disk(files.real_path(&top).unwrap_or_else(|| top.path.clone()));
        let name = if is_folder { real.name() } else { top.stem() };
        let manuscript = Manuscript {
            top,
            name,
            keeps_line_breaks: vault.as_ref().is_some_and(|vault| !self.has_strict_line_breaks(vault)),
            root: vault.unwrap_or(folder),
            texts: sources.iter().map(Spanned::whole).collect(),
            title: front.title(),
            game_name: original.map(|game| game.name.value.clone()),
        };
        Some((Arc::new(game), manuscript))
    }

    fn has_strict_line_breaks(&self, vault: &Location) -> bool {
        let bytes = self.files.read_beside(&vault.join(VAULT).join("app.json"), vault).unwrap_or_default();
        serde_json::from_slice::<serde_json::Value>(&bytes).is_ok_and(|settings| settings["strictLineBreaks"] == true)
    }

    fn sources_of(&self, top: &Location, report: &mut Report) -> Option<Vec<Arc<Source>>> {
        let files = &self.files;
        if files.is_folder(top) {
            let read = |file: &Location| as_source(file.clone(), &files.read_beside(file, top)?);
            return Some(
                load::markdown_files(files, top, report).iter().filter_map(|file| report.take(read(file))).collect(),
            );
        }
        if files.exists(top) && !load::is_markdown(top) && !top.has_extension("txt") {
            return report.take(Err(error!("manuscript-format", path = top.to_string())));
        }
        report.take(files.source_given(&top.path)).map(|source| vec![source])
    }
}

/// What the front matter says, in the keys of a `game.toml`.
fn settings(front: &FrontMatter, language: Option<Spanned<String>>, game: Option<&Game>) -> Node {
    let mut author = front.text(&["author", "authors", "auteur", "autrice", "auteurs"]);
    // The game's own line stays, since its rules may be printed.
    if let (Some(author), Some(credits)) = (&mut author, game.and_then(|game| game.credits.as_ref())) {
        author.value = format!("{} · {}", author.value, credits.value);
    }
    let texts = [("language", language), ("credits", author), ("tagline", front.text(&["subtitle", "sous-titre"]))];
    let texts = texts
        .into_iter()
        .filter_map(|(key, text)| text.map(|text| (key, Node::new(Kind::Text(text.value), &text.span))));
    let grammar = Grammar::<Book>::default();
    let of_book =
        front.0.pairs().iter().filter(|(key, node)| !node.is_blank() && grammar.keys().any(|own| same(own, key)));
    Node::table_of(texts.chain([("book", Kind::Table(of_book.cloned().collect()).into())]))
}

fn language_of(sources: &[Arc<Source>], usual: Lang) -> &'static str {
    const SAMPLE: usize = 5_000;
    let words = || sources.iter().flat_map(|source| source.text.split_whitespace()).take(SAMPLE);
    let usual = usual.locale().key("en", "fr");
    let weight = |(code, frequent): &(&str, &str)| {
        (words().filter(|word| frequent.split(' ').any(|own| own.eq_ignore_ascii_case(word))).count(), *code == usual)
    };
    FREQUENT_WORDS.into_iter().max_by_key(weight).map_or(usual, |(code, _)| code)
}
