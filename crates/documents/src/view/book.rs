//! The view of a rulebook: its chapters, and the appendices that the game's data gives.

use massicot_engine::diag::Spanned;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::chapters::BookFile;
use super::markdown::{is_kind, visit};

impl Viewer<'_> {
    /// A book of these Markdown texts; with none, of the game's rules alone. One that `is_companion` to the
    /// players' lists only the rulings that it prints, and the rulings and terms that keep something from them.
    pub fn book(&self, texts: &[Spanned<String>], is_companion: bool) -> Json {
        // Tables were read for the game's own view; their links count only where a chapter prints them.
        self.prose_state.links.take();
        self.book_of(self.book_files(texts), is_companion)
    }

    pub(super) fn book_of(&self, files: Vec<BookFile>, is_companion: bool) -> Json {
        let game = self.game;
        let credits = game.book.credits.as_ref().map(|text| self.passage("book", text));
        let cover = game.book.gm_cover.as_ref().or(game.book.cover.as_ref());
        let book = json!({
            "cover": self.art(cover),
            "credits": credits,
            "house_rules": self.house_rules(),
            "rulings": (0..game.rulings.len()).filter(|at| !game.rulings[*at].official).map(|at| self.ruling(at)).collect::<Vec<_>>(),
            "glossary": self.glossary(),
        });
        let mut book = self.with_chapters(book, files);
        let [printed, marked] = ["ruling", "ruling-mark"].map(|kind| values_in(&mut book["chapters"], kind, "key"));
        let has_secret = |view: &mut Json| values_in(view, "box", "style").contains(&"secret".into());
        if let Some(rulings) = book["rulings"].as_array_mut() {
            rulings.retain_mut(|ruling| {
                ruling["is_printed"] = printed.contains(&ruling["key"]).into();
                !is_companion || has_secret(ruling) || ruling["is_printed"] == true
            });
        }
        if let Some(terms) = book["glossary"].as_array_mut() {
            terms.retain_mut(|term| !is_companion || has_secret(term));
        }
        // The marked sentence is the original game's, and doesn't say what a campaign has made of the ruling.
        let is_original = |key: &Json| {
            let ruling = key.as_str().and_then(|key| self.game.rulings.get(key));
            let written = ruling.map(|ruling| &ruling.ruling.span.source.location.path);
            written.zip(self.game.lineage.last()).is_some_and(|(file, game)| file.starts_with(&game.folder.path))
        };
        book["marked_rulings"] = marked.into_iter().filter(is_original).collect();
        book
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

/// What each node of this `kind` has under `key`.
fn values_in(view: &mut Json, kind: &str, key: &str) -> Vec<Json> {
    let mut values = Vec::new();
    visit(view, &mut |node| values.extend(is_kind(node, kind).then(|| node[key].clone())));
    values
}
