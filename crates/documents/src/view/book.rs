//! The view of a rulebook: its chapters, and the appendices that the game's data gives.

use massicot_engine::diag::Spanned;
use serde_json::{Value as Json, json};

use super::Viewer;

impl Viewer<'_> {
    /// A book of these Markdown texts; with none, of the game's rules alone.
    pub fn book(&self, texts: &[Spanned<String>]) -> Json {
        let game = self.game;
        // Tables were read for the game's own view; their links count only where a chapter prints them.
        self.prose_state.links.take();
        let files = self.book_files(texts);
        let credits = game.book.credits.as_ref().map(|text| self.passage("book", text));
        let cover = game.book.gm_cover.as_ref().or(game.book.cover.as_ref());
        let book = json!({
            "cover": self.art(cover),
            "credits": credits,
            "house_rules": self.house_rules(),
            "rulings": (0..game.rulings.len()).filter(|at| !game.rulings[*at].official).map(|at| self.ruling(at)).collect::<Vec<_>>(),
            "glossary": self.glossary(),
        });
        self.with_chapters(book, files)
    }

    fn glossary(&self) -> Vec<Json> {
        let mut terms: Vec<_> = self.game.glossary.iter().filter(|(_, text)| !text.trim().is_empty()).collect();
        terms.sort_by_cached_key(|(term, _)| self.locale.sort_key(&self.locale.filed(term)));
        let defined = |(term, text): (&str, &Spanned<String>)| {
            self.origin("glossary", term, &format!("{term} {}", text.value), &text.span);
            json!({ "term": self.words(term), "index": self.index(term), "definition": self.prose(text) })
        };
        terms.into_iter().map(defined).collect()
    }
}
