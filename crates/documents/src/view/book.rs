//! The view of a rulebook: its chapters, and the appendices that the game's data gives.

use massicot_engine::files::encoding_remark;
use std::collections::{HashMap, HashSet};

use massicot_engine::diag::{Severity, Span, Spanned, error, message};
use massicot_engine::text::closest;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::prose_state::Links;

/// The generated pages: the word by which links find each, and its key in the view.
const APPENDICES: [(&str, &str); 5] = [
    ("anchor-house-rules", "house_rules"),
    ("anchor-rulings", "rulings"),
    ("anchor-glossary", "glossary"),
    ("anchor-sheet", "sheet"),
    ("anchor-index", "index"),
];

impl Viewer<'_> {
    /// A book of these Markdown texts; with none, of the game's rules alone.
    pub fn book(&self, texts: &[Spanned<String>]) -> Json {
        let game = self.game;
        // Tables were read for the game's own view; their links count only where a chapter prints them.
        self.prose_state.links.take();
        let nodes: Vec<Json> = if texts.is_empty() {
            self.automatic_chapters()
        } else {
            texts.iter().flat_map(|text| self.chapter(text)).collect()
        };
        let credits = game.book.credits.as_ref().map(|text| self.passage("book", text));
        let cover = game.book.gm_cover.as_ref().or(game.book.cover.as_ref());
        let book = json!({
            "cover": self.art(cover),
            "credits": credits,
            "chapters": chapters(nodes),
            "house_rules": self.house_rules(),
            "rulings": (0..game.rulings.len()).filter(|at| !game.rulings[*at].official).map(|at| self.ruling(at)).collect::<Vec<_>>(),
            "glossary": self.glossary(),
        });
        let is_printed = |key: &str| book.get(key).is_none_or(|part| !part.is_null() && *part != json!([]));
        let mut links = self.prose_state.links.take();
        links.titles.extend(
            APPENDICES.iter().filter(|(_, key)| is_printed(key)).map(|(name, _)| self.locale.word(name).into()),
        );
        self.verify_links(&links);
        book
    }

    /// The nodes of a file, under a title made from its name if it opens on none. An empty file has none.
    fn chapter(&self, text: &Spanned<String>) -> Vec<Json> {
        encoding_remark(&text.span.source).into_iter().for_each(|remark| self.say(remark));
        let stem = text.span.source.location.stem().trim_end_matches(".gm").to_owned();
        let nodes = self.passage(&stem, text);
        if nodes.first().is_none_or(opens_chapter) {
            return nodes;
        }
        let name = stem.trim_start_matches(|letter: char| !letter.is_alphabetic()).replace(['-', '_'], " ");
        let mut letters = if name.is_empty() { stem.chars() } else { name.chars() };
        let title: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        self.section(1, &title, nodes)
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

    fn verify_links(&self, links: &Links) {
        let mut anchors: HashMap<&str, &Span> = HashMap::new();
        for anchor in &links.anchors {
            // A block that is printed twice has its headings twice, from one place.
            if let Some(first) = anchors.insert(anchor, &anchor.span).filter(|first| **first != anchor.span) {
                let twice = error!("duplicate-anchor", name = &anchor.value).at(&anchor.span);
                self.say(twice.with_related(first, message!("first-here")));
            }
        }
        let names = links.anchors.iter().map(|anchor| anchor.as_str()).chain(links.titles.iter().map(String::as_str));
        let known: HashSet<&str> = names.clone().collect();
        for reference in links.references.iter().filter(|reference| !known.contains(reference.as_str())) {
            let dead = error!("dead-reference", name = &reference.value).at(&reference.span);
            let near = closest(reference, names.clone());
            self.say(if self.game.inherits(&reference.span.source.location) {
                // Replacing one chapter must not oblige a campaign to replace all those that cite it.
                let hint = message!("inherited-reference", name = &reference.value);
                dead.with_severity(Severity::Warning).with_hint(hint)
            } else {
                dead.suggest(reference, near)
            });
        }
    }
}

fn opens_chapter(node: &Json) -> bool {
    node["kind"] == "heading" && node["level"] == 1
}

fn chapters(nodes: Vec<Json>) -> Vec<Json> {
    let mut chapters: Vec<(Json, Vec<Json>)> = Vec::new();
    for node in nodes {
        match chapters.last_mut().filter(|_| !opens_chapter(&node)) {
            Some((_, children)) => children.push(node),
            None => chapters.push((node, Vec::new())),
        }
    }
    chapters.into_iter().map(|(heading, children)| json!({ "heading": heading, "children": children })).collect()
}
