//! Rulebooks.

use massicot_engine::diag::{Report, Span, Spanned};
use massicot_engine::load::{BOOK, GM_BOOK, chapter_files, is_gm_chapter};
use massicot_engine::model::{Character, Paper};
use massicot_engine::rules::Engine;
use serde_json::json;

use super::{Prepared, Preparer, in_millimetres};
use crate::view::Audience;

impl Preparer<'_> {
    /// The GM's book has the GM's chapters, among the players' with their secrets unless the game has a `gm-book/`.
    pub(super) fn book(
        self,
        audience: Audience,
        paper: Option<Paper>,
        is_booklet: bool,
        report: &mut Report,
    ) -> Option<Prepared> {
        let (game, files) = (&self.material.game, &self.project.files);
        let (is_gm, of_gm) = (audience == Audience::Gm, chapter_files(files, game, GM_BOOK));
        let subtitle = if is_gm { Some("book-gm") } else { (!of_gm.is_empty()).then_some("book-players") };
        let mut chapters = chapter_files(files, game, BOOK);
        if !is_gm {
            chapters.retain(|file| !is_gm_chapter(file));
        } else if !of_gm.is_empty() {
            chapters = of_gm.into_iter().chain(chapters.into_iter().filter(is_gm_chapter)).collect();
        }
        let read = |file| {
            files
                .source(file)
                .map(|source| Spanned::new(source.text.clone(), &Span::new(&source, 0..source.text.len())))
        };
        let texts =
            report.if_clean(|report| Some(chapters.iter().filter_map(|file| report.take(read(file))).collect()))?;
        let version = Self::version(audience, game, [], texts);
        let viewer = self.viewer(&version);

        let mut view = json!({
            "game": viewer.about_game(),
            "book": viewer.book(&version.texts),
            "subtitle": game.locale.word(subtitle.unwrap_or("book-rules")),
            "booklet": is_booklet,
            "paper": in_millimetres(self.page_of_book(paper, is_booklet)),
            "blank": true,
            "fillable": false,
        });
        // Even the GM's book ends on the sheet that players fill in.
        let sheet = Preparer::version(Audience::Players, game, [&Character::default()], Vec::new());
        let (viewer, blank) = (viewer.continue_with(&sheet.game), &sheet.characters[0]);
        view["character"] = viewer.character(&Engine::new(&sheet.game, Some(blank)), blank);
        self.pages("/documents/book.typ", is_booklet, viewer, view, report)
    }

    /// In micrometres.
    fn page_of_book(self, paper: Option<Paper>, is_booklet: bool) -> (u32, u32) {
        let printer = self.project.settings.paper;
        if is_booklet {
            return paper.unwrap_or(printer).folded();
        }
        let usual = if printer == Paper::Letter { printer } else { Paper::A5 };
        paper.or(self.material.game.book.paper).unwrap_or(usual).micrometres()
    }
}
