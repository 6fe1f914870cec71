//! Finds the title of a book that is no game's, and the chapters of one that was written as a single web page.

use massicot_engine::load::opens_folder;
use massicot_engine::project::Manuscript;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::chapters::{BookFile, is_heading, put_title_first, title_from};
use super::markdown::{is_kind, plain, visit};

/// The sections of a lone file become chapters if they have this many letters on average. Shorter, each would waste a page.
const SHORTEST_CHAPTER: usize = 1_000;
/// A first `#` that heads this many times more text than all the others is the title of the whole, and they are appendices.
const TITLE_WEIGHT: usize = 4;
/// What stands before the first chapter joins the credits if it has no more letters than this.
const LONGEST_NOTICE: usize = 900;

impl Viewer<'_> {
    /// The title of a manuscript. Where it heads a long file, the sections under it become chapters.
    pub(super) fn title_of(&self, manuscript: &Manuscript, files: &mut [BookFile], credits: &mut Json) -> String {
        let declared = manuscript.title.as_ref().map(|title| self.printed(title));
        let title = match files {
            // A lone file's front matter may give only its label in a site's menu.
            [only] => self.title_of_page(&mut only.nodes, credits).or(declared),
            [first, ..] if first.path.len() == 1 && opens_folder(&first.location) => {
                declared.or_else(|| first_heading(&first.nodes))
            }
            _ => None,
        };
        self.locale.punctuate(&title.unwrap_or_else(|| title_from(&manuscript.name)))
    }

    fn title_of_page(&self, nodes: &mut Vec<Json>, credits: &mut Json) -> Option<String> {
        put_title_first(nodes);
        let title = first_heading(nodes);
        let start = usize::from(title.is_some());
        let end = nodes[start..].iter().position(|node| is_heading(node, 1)).map_or(nodes.len(), |at| start + at);
        let sections: Vec<usize> = (start..end).filter(|at| is_heading(&nodes[*at], 2)).collect();
        let (length, rest) = (plain(&nodes[..end]).len(), plain(&nodes[end..]).len());
        let heads_all = length >= rest * TITLE_WEIGHT;
        if !heads_all || sections.len() < 2 || length < sections.len() * SHORTEST_CHAPTER {
            return title.filter(|_| end == nodes.len());
        }
        nodes[start..end].iter_mut().skip(sections[0] - start).for_each(|node| visit(node, &mut raise));
        let mut foreword: Vec<Json> = nodes.drain(..sections[0]).collect();
        // A link to the title only leads to the top of the page.
        for top in foreword.drain(..start) {
            let name = top["id"].as_str().or(top["slug"].as_str());
            nodes.push(json!({ "kind": "anchor", "id": name, "leads_nowhere": true }));
        }
        let is_text = |node: &Json| ["paragraph", "anchor", "rule"].iter().any(|kind| is_kind(node, kind));
        if foreword.iter().all(is_text) && plain(&foreword).len() <= LONGEST_NOTICE {
            foreword.retain(|node| !is_kind(node, "rule"));
            *credits = [foreword, credits.as_array().cloned().unwrap_or_default()].concat().into();
        } else {
            nodes.splice(0..0, self.section(1, self.locale.word("book-introduction"), foreword));
        }
        title
    }
}

fn first_heading(nodes: &[Json]) -> Option<String> {
    nodes.first().filter(|first| is_heading(first, 1)).map(|_| plain(&nodes[..1]))
}

/// Moves a heading up a level. A section that becomes a chapter was not written to open a page, and `runs_on`.
fn raise(node: &mut Json) {
    if let Some(level) = node.get("level").and_then(Json::as_u64).filter(|_| is_kind(node, "heading")) {
        node["level"] = level.saturating_sub(1).max(1).into();
        node["runs_on"] = (level == 2).into();
    }
}
