//! The Markdown that a book prints for its readers, and what its cover calls it.

use massicot_engine::diag::{Diagnostic, Location, Report, Severity, Spanned, warning};
use massicot_engine::load::{
    BOOK, GM_BOOK, chapter_files, is_for_the_gm, is_gm_chapter, is_secret_chapter, warn_of_unread_chapters,
};
use massicot_engine::project::Manuscript;
use massicot_engine::text::gm_passages;

use super::Preparer;
use crate::view::Audience;

pub(super) struct BookTexts {
    pub texts: Vec<Spanned<String>>,
    pub subtitle: Option<String>,
    /// It is read beside the players' book, which it need not repeat.
    pub is_companion: bool,
}

impl Preparer<'_> {
    pub(super) fn book_texts(self, audience: Audience, report: &mut Report) -> Option<BookTexts> {
        match &self.material.manuscript {
            Some(manuscript) => Some(self.texts_of_manuscript(manuscript, audience, report)),
            None => self.texts_of_game(audience, report),
        }
    }

    /// The book that holds `file`. The GM may read a chapter that her own book lacks; players get nothing of hers.
    pub(super) fn texts_around(self, file: &Location, audience: Audience, report: &mut Report) -> Option<BookTexts> {
        report.take(self.whole_text(file))?;
        let holds_it = |book: &BookTexts| book.texts.iter().any(|text| text.span.source.location == *file);
        let mut books = [audience, Audience::Players].into_iter().filter_map(|it| self.texts_of_game(it, report));
        books.find(holds_it)
    }

    fn whole_text(self, file: &Location) -> Result<Spanned<String>, Diagnostic> {
        let source = self.project.files.source(file)?;
        Ok(Spanned::whole(&source))
    }

    /// The GM's book has the GM's chapters, among the players' with their secrets unless the game has a `gm-book/`.
    fn texts_of_game(self, audience: Audience, report: &mut Report) -> Option<BookTexts> {
        let (game, files) = (&self.material.game, &self.project.files);
        [BOOK, GM_BOOK].iter().for_each(|folder| warn_of_unread_chapters(files, game, folder, report));
        let (is_gm, of_gm) = (audience == Audience::Gm, chapter_files(files, game, GM_BOOK));
        let subtitle = if is_gm { Some("book-gm") } else { (!of_gm.is_empty()).then_some("book-players") };
        let is_companion = is_gm && !of_gm.is_empty();
        let mut chapters = chapter_files(files, game, BOOK);
        if !is_gm {
            chapters.retain(|file| !is_gm_chapter(file));
        } else if is_companion {
            chapters.retain(|file| is_secret_chapter(files, file));
            chapters.splice(0..0, of_gm);
        }
        let read = |file| self.whole_text(file);
        let texts =
            report.if_clean(|report| Some(chapters.iter().filter_map(|file| report.take(read(file))).collect()))?;
        Some(BookTexts {
            texts,
            subtitle: Some(game.locale.word(subtitle.unwrap_or("book-rules")).into()),
            is_companion,
        })
    }

    /// An adventure is mostly printed by its GM, who must know that her own passages are missing.
    fn texts_of_manuscript(self, manuscript: &Manuscript, audience: Audience, report: &mut Report) -> BookTexts {
        let (locale, mut texts) = (&self.material.game.locale, manuscript.texts.clone());
        let game = manuscript.game_name.as_deref().map(|name| locale.punctuate(name));
        if audience == Audience::Gm {
            return BookTexts {
                texts,
                subtitle: game.or_else(|| Some(locale.word("book-gm").into())),
                is_companion: false,
            };
        }
        let is_hers = |text: &Spanned<String>| is_gm_chapter(&text.span.source.location) || is_for_the_gm(text);
        let is_cut = texts.iter().any(|text| is_hers(text) || !gm_passages(text).is_empty());
        texts.retain(|text| !is_hers(text));
        if is_cut {
            let severity = if texts.is_empty() { Severity::Error } else { Severity::Note };
            report.push(warning!("gm-text-left-out", path = manuscript.top.to_string()).with_severity(severity));
        }
        BookTexts { texts, subtitle: game, is_companion: false }
    }
}
