//! The chapters of a game's books, and the text of each. The first change to an inherited one copies it into the campaign.

use std::collections::HashMap;

use massicot_documents::view::Viewer;
use massicot_engine::diag::{Location, Span, error};
use massicot_engine::files::{Files, as_source};
use massicot_engine::load::{self, BOOK, GM_BOOK};
use massicot_engine::model::Game;
use massicot_engine::players::{self, Version};
use massicot_engine::text::{fold, same};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Api;
use super::files::encoded_as;
use super::values::Edit;

#[derive(Serialize, Deserialize)]
pub struct ChapterName {
    pub game: String,
    /// As [`Chapter::id`] gives it.
    chapter: String,
}

pub(super) struct Chapter {
    pub folder: &'static str,
    /// Its path in that folder, with no extension.
    pub name: String,
    /// The file that is printed.
    pub file: Location,
    /// Its namesake in the games that this one extends.
    pub original: Option<Location>,
}

impl Chapter {
    pub fn id(&self) -> String {
        format!("{}/{}", self.folder, self.name)
    }

    pub fn is_inherited(&self) -> bool {
        self.original.as_ref() == Some(&self.file)
    }

    pub fn is_gm(&self, files: &Files) -> bool {
        self.folder == GM_BOOK || load::is_secret_chapter(files, &self.file)
    }

    /// An empty file of the campaign's hides it.
    pub fn is_removed(&self, files: &Files) -> bool {
        self.original.is_some() && files.source(&self.file).is_ok_and(|source| source.text.trim().is_empty())
    }

    /// Its name, whoever reads it.
    pub fn bare_name(&self) -> &str {
        self.name.rsplit_once('.').filter(|_| load::is_gm_chapter(&self.file)).map_or(&self.name, |(name, _)| name)
    }

    /// Whether it is the place that `other` would have in the other book.
    pub fn is_counterpart(&self, files: &Files, other: &Self) -> bool {
        same(self.bare_name(), other.bare_name()) && self.is_gm(files) != other.is_gm(files)
    }
}

/// Those of one folder, in their order.
pub(super) fn chapters(files: &Files, game: &Game, folder: &'static str) -> Vec<Chapter> {
    let inherited = load::chapters_by_name(files, game.lineage.get(1..).unwrap_or_default(), folder);
    let mut originals: HashMap<_, _> =
        inherited.into_iter().map(|file| (fold(&load::chapter_name(game, &file)), file)).collect();
    let chapter = |file: Location| {
        let name = load::chapter_name(game, &file);
        Chapter { folder, original: originals.remove(&fold(&name)), name, file }
    };
    load::chapter_files(files, game, folder).into_iter().map(chapter).collect()
}

pub(super) fn all_chapters(files: &Files, game: &Game) -> Vec<Chapter> {
    [BOOK, GM_BOOK].into_iter().flat_map(|folder| chapters(files, game, folder)).collect()
}

impl Api<'_> {
    pub(super) fn chapter_list(&mut self, game: &str) -> Option<Json> {
        let (game, files) = (self.game(game)?, &self.project.files);
        let viewer = Viewer::new(&game, files);
        let listed = |chapter: &Chapter| {
            let source = files.source(&chapter.file).ok();
            let origin = match &chapter.original {
                None => "own",
                Some(_) if chapter.is_removed(files) => "removed",
                Some(_) if chapter.is_inherited() => "inherited",
                Some(_) => "edited",
            };
            let original =
                chapter.original.as_ref().filter(|_| origin == "removed").and_then(|file| files.source(file).ok());
            json!({
                "id": chapter.id(),
                "book": chapter.folder,
                "file": chapter.file.to_string(),
                "title": original.or(source).map_or_else(|| chapter.name.clone(), |source| viewer.chapter_title(&source)),
                "part": chapter.name.rsplit_once('/').map(|(folders, _)| viewer.part_title(folders)),
                "origin": origin,
                "gm": chapter.is_gm(files),
            })
        };
        let all = all_chapters(files, &game);
        let has_changed_books = |chapter: &Chapter| {
            chapter.is_removed(files)
                && all.iter().any(|other| other.original.is_none() && chapter.is_counterpart(files, other))
        };
        Some(all.iter().filter(|chapter| !has_changed_books(chapter)).map(listed).collect())
    }

    pub(super) fn chapter_form(&mut self, target: &ChapterName) -> Option<Json> {
        let game = self.game(&target.game)?;
        let chapter = self.chapter(&game, &target.chapter)?;
        let source = self.report.take(self.project.files.source(&chapter.file))?;
        Some(json!({ "name": chapter.id(), "values": { "text": source.text } }))
    }

    /// Saves a text whatever is wrong in it. One that is the inherited text again needs no file of its own.
    pub(super) fn edit_chapter(&mut self, target: &ChapterName, edit: &Edit) -> Option<()> {
        let (game, files) = (self.game(&target.game)?, &self.project.files);
        let chapter = self.chapter(&game, &target.chapter)?;
        let saved = self.report.take(files.read(&chapter.file))?;
        let source = self.report.take(as_source(chapter.file.clone(), &saved))?;
        if edit.was.as_str() != Some(&source.text) {
            return self.report.take(Err(error!("file-changed", path = chapter.file.to_string())));
        }
        if let Some(at) = source.decoding.and_then(|decoding| decoding.foreign_at) {
            let mixed = error!("edit-mixed-encodings", path = chapter.file.to_string());
            return self.report.take(Err(mixed.at(&Span::new(&source, at..at + 1))));
        }
        let text = edit.value.as_str().unwrap_or_default();
        let own = self.own_chapter_file(&game, &chapter)?;
        let own = self.read_file(own)?;
        let is_original =
            chapter.original.as_ref().is_some_and(|file| files.source(file).is_ok_and(|it| it.text == text));
        if !is_original {
            self.transaction.replace(&own, encoded_as(text, &source, &saved));
        } else if !chapter.is_inherited() {
            self.transaction.remove(&own);
        }
        Some(())
    }

    pub(super) fn insertions(&mut self, game: &str) -> Option<Json> {
        let (game, files) = (self.game(game)?, &self.project.files);
        let public = players::redact(&Version::new(&game, [], Vec::new()));
        Some(Viewer::new(&game, files).insertions(&Viewer::new(&public.game, files)))
    }

    pub(super) fn chapter(&mut self, game: &Game, id: &str) -> Option<Chapter> {
        let folder = [BOOK, GM_BOOK].into_iter().filter(|folder| id.starts_with(folder));
        let found = folder.flat_map(|folder| chapters(&self.project.files, game, folder)).find(|it| same(&it.id(), id));
        self.report.take(found.ok_or_else(|| error!("studio-gone", name = id)))
    }

    /// Where the game has, or would have, its own version of a chapter.
    pub(super) fn own_chapter_file(&self, game: &Game, chapter: &Chapter) -> Option<Location> {
        if !chapter.is_inherited() {
            return Some(chapter.file.clone());
        }
        Some(self.own_place(game, chapter.folder)?.join(format!("{}.md", chapter.name)))
    }
}
