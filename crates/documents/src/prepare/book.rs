//! Rulebooks.

use massicot_engine::diag::{Report, error};
use massicot_engine::load::{chapter_files, chapter_name};
use massicot_engine::model::{Character, millimetres};
use massicot_engine::rules::Engine;
use massicot_engine::text::same;
use serde_json::{Value as Json, json};

use super::book_texts::BookTexts;
use super::{Binding, Prepared, Preparer, in_millimetres};
use crate::request::{BookOptions, BookPart};
use crate::view::{Audience, PageChoices, Viewer};

impl Preparer<'_> {
    pub(super) fn book(self, audience: Audience, options: BookOptions, report: &mut Report) -> Option<Prepared> {
        let (game, manuscript) = (&self.material.game, self.material.manuscript.as_ref());
        let BookTexts { texts, subtitle, is_companion } =
            report.if_clean(|report| self.book_texts(audience, report))?;
        let version = Self::version(audience, game, [], texts);
        let mut viewer = self.viewer(&version);
        viewer.manuscript = manuscript;

        let (template, binding, mut view) = self.book_pages(&viewer, options, subtitle);
        view["book"] = viewer.book(&version.texts, is_companion);
        if manuscript.is_some() {
            (view["game"]["name"], view["character"]) = (view["book"]["title"].clone(), json!(null));
            return self.pages(template, binding, viewer, view, report);
        }
        // Even the GM's book ends on the sheet that players fill in.
        let sheet = Preparer::version(Audience::Players, game, [&Character::default()], Vec::new());
        let (viewer, blank) = (viewer.continue_with(&sheet.game), &sheet.characters[0]);
        view["character"] = viewer.character(&Engine::new(&sheet.game, Some(blank)), blank, true);
        self.pages(template, binding, viewer, view, report)
    }

    /// One file of a book, set as it is there. The faults of the others don't stop it.
    pub(super) fn chapter(self, audience: Audience, folder: &str, name: &str, report: &mut Report) -> Option<Prepared> {
        let (game, files) = (&self.material.game, &self.project.files);
        let file = chapter_files(files, game, folder).into_iter().find(|file| same(&chapter_name(game, file), name));
        let file = report.take(file.ok_or_else(|| error!("studio-gone", name = name)))?;
        let BookTexts { texts, subtitle, is_companion } = self.texts_around(&file, audience, report)?;
        let mut version = Self::version(audience, game, [], texts);
        version.faults.retain(|fault| fault.details().span.as_ref().is_some_and(|span| span.source.location == file));
        let viewer = self.viewer(&version);
        let options = BookOptions { part: BookPart::Interior, ..BookOptions::default() };
        let (template, binding, mut view) = self.book_pages(&viewer, options, subtitle);
        (view["book"], view["character"]) = (viewer.extract(&version.texts, &file, is_companion), Json::Null);
        let is_empty = view["book"]["chapters"] == json!([]);
        self.pages(template, binding, viewer, view, report).filter(|_| !is_empty)
    }

    /// A book's template, its binding, and all of its view but what it says.
    fn book_pages(
        self,
        viewer: &Viewer,
        options: BookOptions,
        subtitle: Option<String>,
    ) -> (&'static str, Binding, Json) {
        let BookOptions { paper, columns, look, is_booklet, .. } = options;
        let (size, design) =
            viewer.book_design(&PageChoices { paper, columns, look, is_booklet }, self.project.settings.paper);
        let binding = binding(options, !design["back"].is_null());
        let (template, spine) = match options.part {
            BookPart::Cover { spine } => ("/documents/book-cover.typ", Some(millimetres(spine))),
            _ => ("/documents/book.typ", None),
        };
        let mut view = json!({
            "game": viewer.about_game(),
            "subtitle": subtitle,
            "booklet": is_booklet,
            "paper": in_millimetres(size),
            "design": design,
            "binding": binding,
            "covers": options.part != BookPart::Interior,
            "spine": spine,
            "bleed": millimetres(options.bleed),
            "blank": true,
            "fillable": false,
        });
        view["game"]["look"] = view["design"]["look"].clone();
        (template, binding, view)
    }
}

/// A back cover is a left-hand page, and a booklet's sheet holds four pages.
fn binding(options: BookOptions, has_back_cover: bool) -> Binding {
    let BookOptions { is_booklet, pad_to, part, .. } = options;
    let has_back_cover = has_back_cover && part == BookPart::Whole;
    let least = if is_booklet { 4 } else { 1 + usize::from(has_back_cover) };
    let multiple = (1..=least).map(|times| times * pad_to.unwrap_or(1)).find(|count| count.is_multiple_of(least));
    Binding { is_booklet, multiple, has_back_cover }
}
