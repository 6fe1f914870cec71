//! Chapters that are added, dropped in, moved, given to other readers, removed, or put back to the game's own.

use std::collections::HashSet;

use massicot_edit::Step;
use massicot_edit::new::escaped;
use massicot_engine::diag::{Location, error};
use massicot_engine::files::as_source;
use massicot_engine::load::{self, BOOK, GM_BOOK};
use massicot_engine::model::Game;
use massicot_engine::text::{fold, same};
use massicot_engine::tree::Node;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::Api;
use super::chapters::{Chapter, all_chapters, chapters};
use super::files::{encoded_as, own_path, path_from_root};
use super::upload::Upload;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum ChapterChange {
    Add {
        title: String,
        gm: bool,
    },
    /// Markdown and pictures. Unless it is to `replace` chapters, the result lists those in its way, and nothing is written.
    Drop {
        files: Vec<Upload>,
        gm: bool,
        replace: bool,
    },
    /// Two chapters of a book take each other's place.
    Swap {
        chapter: String,
        with: String,
    },
    /// To the GM's book, or to the players'.
    Readers {
        chapter: String,
        gm: bool,
    },
    Remove {
        chapter: String,
    },
    Restore {
        chapter: String,
    },
}

impl Api<'_> {
    pub(super) fn change_chapters(&mut self, game: &str, change: ChapterChange) -> Option<Json> {
        let game = self.game(game)?;
        match change {
            ChapterChange::Add { title, gm } => return self.add_chapter(&game, &title, gm),
            ChapterChange::Drop { files, gm, replace } => return self.drop_chapters(&game, &files, gm, replace),
            ChapterChange::Swap { chapter, with } => {
                let (one, other) = (self.chapter(&game, &chapter)?, self.chapter(&game, &with)?);
                let mut names = self.chapter_names(&game, one.folder);
                let places = [one.name, other.name].map(|name| names.iter().position(|listed| *listed == name));
                let [Some(from), Some(to)] = places else {
                    return self.report.take(Err(error!("studio-gone", name = with)));
                };
                names.swap(from, to);
                self.order_chapters(&game, one.folder, names)?;
            }
            ChapterChange::Readers { chapter, gm } => {
                let chapter = self.chapter(&game, &chapter)?;
                if chapter.is_gm(&self.project.files) != gm {
                    self.change_book(&game, &chapter, gm)?;
                }
            }
            ChapterChange::Remove { chapter } => {
                let chapter = self.chapter(&game, &chapter)?;
                self.set_aside(&game, &chapter)?;
                if chapter.original.is_some() {
                    self.transaction.create(self.own_chapter_file(&game, &chapter)?, "");
                }
                self.order_chapters(&game, chapter.folder, self.chapter_names(&game, chapter.folder))?;
            }
            ChapterChange::Restore { chapter } => {
                let chapter = self.chapter(&game, &chapter)?;
                self.report
                    .take(chapter.original.as_ref().ok_or_else(|| error!("studio-gone", name = chapter.id())))?;
                self.set_aside(&game, &chapter)?;
            }
        }
        Some(true.into())
    }

    /// A chapter that has only its title, at the end of its book.
    fn add_chapter(&mut self, game: &Game, title: &str, is_gm: bool) -> Option<Json> {
        let (folder, suffix) = self.home_of_chapters(game, is_gm);
        let names = self.chapter_names(game, folder);
        let number = |name: &String| name.split(|sign: char| !sign.is_ascii_digit()).next()?.parse::<u32>().ok();
        let next = names.iter().filter_map(number).max().unwrap_or(0).saturating_add(1);
        self.report.take(massicot_edit::new::file_name(title))?;
        let file =
            self.free_path(&self.own_place(game, folder)?, &format!("{next:02} {title}"), &format!("{suffix}md"))?;
        let name = load::chapter_name(game, &file);
        self.transaction.create(file, format!("# {}\n\n", escaped(title)));
        self.order_chapters(game, folder, [names, vec![name.clone()]].concat())?;
        Some(json!({ "chapter": format!("{folder}/{name}") }))
    }

    /// Files keep their names and their folders, by which they link to one another. New chapters end the book.
    fn drop_chapters(&mut self, game: &Game, uploads: &[Upload], is_gm: bool, replaces: bool) -> Option<Json> {
        let (files, (folder, suffix)) = (&self.project.files, self.home_of_chapters(game, is_gm));
        let (top, existing) = (path_from_root(files, &self.own_place(game, folder)?), chapters(files, game, folder));
        let (mut dropped, mut replaced) = (Vec::new(), Vec::new());
        for upload in uploads {
            let is_book = |(first, _): &(&str, &str)| same(first, BOOK) || same(first, GM_BOOK);
            let path = upload.name.split_once('/').filter(is_book).map_or(upload.name.as_str(), |(_, inside)| inside);
            let sent = self.report.take(upload.contents())?;
            let path = match path.rsplit_once('.') {
                Some((stem, _)) if load::is_markdown(&sent.location) => {
                    format!("{stem}.{}md", if load::is_gm_chapter(&sent.location) { "" } else { suffix })
                }
                _ if load::is_picture_file(path) => path.into(),
                _ => continue,
            };
            let mut file = self.report.take(own_path(files, &format!("{top}/{}", path.replace(':', " "))))?;
            if load::is_markdown(&file) {
                let name = load::chapter_name(game, &file);
                if let Some(namesake) = existing.iter().find(|chapter| same(&chapter.name, &name)) {
                    file = self.own_chapter_file(game, namesake)?;
                    replaced.push(namesake.id());
                }
                dropped.push(fold(&name));
            } else if files.read(&file).is_ok_and(|bytes| bytes != sent.bytes) {
                replaced.push(path);
            }
            let there = self.read_file(file)?;
            self.transaction.replace(&there, sent.bytes);
        }
        let added = load::chapters_by_name(&files.with(&self.transaction), &game.lineage, folder);
        let name = |file: &Location| Some(load::chapter_name(game, file)).filter(|name| dropped.contains(&fold(name)));
        let added: Vec<String> = added.iter().filter_map(name).collect();
        let first = self.report.take(added.first().ok_or_else(|| error!("no-chapter-given")))?;
        if !replaces && !replaced.is_empty() {
            self.transaction.changes.clear();
            return Some(json!({ "replaced": replaced }));
        }
        let result = json!({ "chapter": format!("{folder}/{first}"), "count": added.len() });
        self.order_chapters(game, folder, existing.into_iter().map(|chapter| chapter.name).chain(added).collect())?;
        Some(result)
    }

    /// Moves a chapter's text to the other book. An inherited one that comes back unchanged is inherited again.
    fn change_book(&mut self, game: &Game, chapter: &Chapter, is_gm: bool) -> Option<()> {
        let files = &self.project.files;
        let saved = self.report.take(files.read(&chapter.file))?;
        let source = self.report.take(as_source(chapter.file.clone(), &saved))?;
        let text = load::for_everybody(&source.text);
        let bytes = if text == source.text { saved } else { encoded_as(&text, &source, &saved) };
        let left = self.own_chapter_file(game, chapter)?;
        let left = self.read_file(left)?;
        if !is_gm && chapter.folder == BOOK && !load::is_gm_chapter(&chapter.file) {
            self.transaction.replace(&left, bytes);
            return Some(());
        }
        match chapter.original {
            Some(_) => self.transaction.replace(&left, ""),
            None => self.transaction.remove(&left),
        }

        let all = all_chapters(files, game);
        let (folder, name) = match all.iter().find(|it| it.is_counterpart(files, chapter) && it.is_removed(files)) {
            Some(former) => {
                let file = self.read_file(former.file.clone())?;
                match former.original.as_ref().is_some_and(|it| files.source(it).is_ok_and(|it| it.text == text)) {
                    true => self.transaction.remove(&file),
                    false => self.transaction.replace(&file, bytes),
                }
                (former.folder, former.name.clone())
            }
            None => {
                let (bare, suffix) = (chapter.bare_name(), if is_gm { ".gm" } else { "" });
                let numbered = (2..=all.len() + 1).map(|nth| format!("{bare}-{nth}{suffix}"));
                let mut names = [format!("{bare}{suffix}")].into_iter().chain(numbered);
                let name = names.find(|name| !all.iter().any(|it| it.folder == BOOK && same(&it.name, name)))?;
                self.transaction.create(self.own_place(game, BOOK)?.join(format!("{name}.md")), bytes);
                (BOOK, name)
            }
        };
        let mut names = self.chapter_names(game, folder);
        if folder == chapter.folder {
            names.retain(|other| *other != name);
            // Beside its former name, and where the order of names puts it, so that no order need be written.
            let at = names.iter().position(|other| *other == chapter.name)?;
            names.insert(at + usize::from(is_gm), name);
        } else {
            names.push(name);
            self.order_chapters(game, chapter.folder, self.chapter_names(game, chapter.folder))?;
        }
        self.order_chapters(game, folder, names)
    }

    /// The folder for new chapters, and what precedes their extension. A first file in `gm-book/` would take the
    /// players' chapters out of the GM's book.
    fn home_of_chapters(&self, game: &Game, is_gm: bool) -> (&'static str, &'static str) {
        match is_gm {
            true if !self.chapter_names(game, GM_BOOK).is_empty() => (GM_BOOK, ""),
            true => (BOOK, "gm."),
            false => (BOOK, ""),
        }
    }

    fn chapter_names(&self, game: &Game, folder: &'static str) -> Vec<String> {
        chapters(&self.project.files, game, folder).into_iter().map(|chapter| chapter.name).collect()
    }

    /// Takes the game's own version of a chapter out of the book. One that says anything goes to `archives/`.
    fn set_aside(&mut self, game: &Game, chapter: &Chapter) -> Option<()> {
        if chapter.is_inherited() {
            return Some(());
        }
        let file = self.read_file(chapter.file.clone())?;
        if file.bytes.trim_ascii().is_empty() {
            self.transaction.remove(&file);
            return Some(());
        }
        self.move_to_archives(game, &file).map(drop)
    }

    /// Has the chapters that the transaction leaves print in the order of `names`. No file is renamed, so inherited
    /// chapters stay inherited, and links hold.
    fn order_chapters(&mut self, game: &Game, folder: &str, mut names: Vec<String>) -> Option<()> {
        let left = load::chapters_by_name(&self.project.files.with(&self.transaction), &game.lineage, folder);
        let usual: Vec<String> = left.iter().map(|file| fold(&load::chapter_name(game, file))).collect();
        let mut unlisted: HashSet<&String> = usual.iter().collect();
        names.retain(|name| unlisted.remove(&fold(name)));
        let key = if folder == GM_BOOK { "gm_order" } else { "order" };
        let rules = load::written_rules(&self.project.files, &game.key, &mut self.report)?;
        let inherits_one = rules.inherited.get("book").is_some_and(|book| book.get(key).is_some());
        let is_needed = inherits_one || !names.iter().map(|name| fold(name)).eq(usual.iter().cloned());
        if !is_needed && load::chapter_order(game, folder).is_empty() {
            return Some(());
        }
        let order = is_needed.then(|| Node::list(names.iter().map(|name| name.as_str().into())));
        self.edit_game(game)?.set_rule(&[Step::Key("book".into()), Step::Key(key.into())], order)
    }
}
