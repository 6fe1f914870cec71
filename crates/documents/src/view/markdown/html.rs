//! Sets common HTML as it is meant. Any other tag, and one that is never closed in its line, prints as typed.

use std::ops::Range;

use massicot_engine::diag::warning;
use massicot_engine::text::names_the_gm;
use pulldown_cmark::{LinkType, Tag};
use serde_json::{Value as Json, json};

use super::Dialect;
use super::excerpt::Excerpt;
use super::html_tag::{HtmlTag, Meaning};
use super::nodes::{
    is_blank, is_kind, paragraphs, parent, plain, take_children, titled_box, trimmed, unwrapped, visit,
};
use super::reader::{Open, Reader, What};

/// Tags that their author surely meant as HTML, unlike `<name>`.
const UNSET: &str =
    "aside audio blockquote center dd div dl dt figcaption figure font h1 h2 h3 h4 h5 h6 iframe section span video";

impl<D: Dialect> Reader<'_, D> {
    /// What stands between the tags of a block is Markdown, as it is for most sites.
    pub fn html_block(&mut self, block: &Excerpt) {
        let mut from = 0;
        for (at, _) in block.text.match_indices('<') {
            let Some(tag) = HtmlTag::starting(&block.text[at..]).filter(HtmlTag::is_block) else { continue };
            self.between_tags(block, from..at);
            from = at + tag.typed.len();
            self.html_tag(&tag.typed, block.place(&(at..from)));
        }
        self.between_tags(block, from..block.text.len());
    }

    fn between_tags(&mut self, block: &Excerpt, range: Range<usize>) {
        if !block.text[range.clone()].trim().is_empty() {
            self.parse(&block.part(range), false);
        }
    }

    pub fn html_tag(&mut self, typed: &str, range: Range<usize>) {
        let Some(tag) = HtmlTag::starting(typed) else { return self.verbatim(typed, range) };
        let Some(meaning) = tag.meaning() else {
            if !tag.is_closing && self.dialect.kind().is_page() && UNSET.split(' ').any(|name| name == tag.name) {
                self.dialect.say(warning!("html-not-set", name = &tag.name), range.clone());
            }
            return self.verbatim(typed, range);
        };
        let container = meaning.container().map(|container| self.innermost(container));
        match (meaning, container) {
            (_, Some(None)) => self.verbatim(typed, range),
            (Meaning::TablePart, _) => {}
            (Meaning::Break, _) => self.add([json!({ "kind": "break" })]),
            (Meaning::Rule, _) => self.add([json!({ "kind": "rule" })]),
            _ if tag.is_closing => self.closing_tag(&tag, meaning, range),
            (Meaning::Picture, _) if tag.attribute("src").is_some() => {
                let nodes = self.html_image(&tag, range);
                self.add(nodes);
            }
            (Meaning::Picture, _) => self.verbatim(typed, range),
            _ => {
                // HTML lets a cell, a row, an item or a paragraph end where the next one starts.
                let top = self.open.len() - 1;
                let follows_own = meaning == Meaning::Paragraph && self.innermost(meaning) == Some(top);
                let outer = container.flatten().or(follows_own.then(|| top - 1));
                if let Some(outer) = outer.filter(|outer| self.is_all_html_above(*outer)) {
                    self.abandon_above(outer);
                }
                if self.is_too_deep() && outer != Some(self.open.len() - 1) {
                    return self.verbatim(typed, range);
                }
                let is_empty = tag.is_empty;
                self.start(What::Html(tag), range);
                if is_empty {
                    self.close(true);
                }
            }
        }
    }

    fn closing_tag(&mut self, tag: &HtmlTag, meaning: Meaning, range: Range<usize>) {
        match self.innermost(meaning) {
            Some(at) if self.is_all_html_above(at) => {
                self.abandon_above(at);
                self.close(true);
            }
            Some(at) if tag.is_block() => self.open[at].is_ending = true,
            None if meaning == Meaning::Paragraph => {}
            _ => self.verbatim(&tag.typed, range),
        }
    }

    /// The depth of the innermost open element that has this meaning.
    fn innermost(&self, meaning: Meaning) -> Option<usize> {
        let is_meant = |open: &Open| matches!(&open.what, What::Html(tag) if tag.meaning() == Some(meaning));
        self.open.iter().rposition(|open| is_meant(open) && !open.is_ending)
    }

    fn is_all_html_above(&self, depth: usize) -> bool {
        self.open[depth + 1..].iter().all(|open| matches!(open.what, What::Html(_) | What::Mark(_)))
    }

    pub fn html_element(&self, tag: &HtmlTag, range: Range<usize>, children: Vec<Json>, is_closed: bool) -> Vec<Json> {
        let id = tag.attribute("id").or(tag.attribute("name"));
        let mut anchor = Vec::from_iter(id.map(|id| json!({ "kind": "anchor", "id": id })));
        if tag.attribute("hidden").is_some() || tag.style("display") == Some("none") {
            return Vec::new();
        }
        if !is_closed && !tag.is_block() && anchor.is_empty() {
            return [vec![self.dialect.verbatim(&tag.typed, range).into()], children].concat();
        }
        if matches!(tag.meaning(), Some(Meaning::Summary | Meaning::Item | Meaning::Cell)) {
            let content = [anchor, unwrapped(paragraphs(children))].concat();
            let part = match tag.meaning() {
                Some(Meaning::Summary) => parent("summary", content),
                Some(Meaning::Item) => parent("item", content),
                _ => super::html_table::cell(tag, content),
            };
            return self.in_container(tag, part);
        }
        anchor.extend(match (tag.meaning(), tag.attribute("href")) {
            (Some(Meaning::Style(kind)), _) => vec![parent(kind, children)],
            (Some(Meaning::Link), Some(address)) => {
                let (dest_url, title, id) = (address.into(), "".into(), "".into());
                self.link(Tag::Link { link_type: LinkType::Inline, dest_url, title, id }, range, children)
            }
            (Some(Meaning::Paragraph), _) => paragraphs(children),
            (Some(Meaning::Details), _) => self.details(children, range),
            (Some(Meaning::List), _) => list(tag, children),
            (Some(Meaning::Table), _) => super::html_table::table(children, range, self.dialect),
            (Some(Meaning::Row), _) => self.in_container(tag, parent("row", children)),
            (Some(Meaning::Caption), _) => self.in_container(tag, parent("caption", children)),
            _ => children,
        });
        anchor
    }

    /// A part of an element, which no template could set elsewhere. A paragraph that came between the two lets it through.
    fn in_container(&self, tag: &HtmlTag, mut part: Json) -> Vec<Json> {
        let container = tag.meaning().and_then(Meaning::container);
        let is_container = |open: &Open| matches!(&open.what, What::Html(outer) if outer.meaning() == container);
        match &self.open[..] {
            [.., outer] if is_container(outer) => vec![part],
            [.., outer, Open { what: What::Markdown(Tag::Paragraph), .. }] if is_container(outer) => {
                part["standalone"] = true.into();
                vec![part]
            }
            _ => super::html_table::contents(part),
        }
    }

    /// A box under its summary. An empty one is a site's table of contents, or held only what is for the GM.
    fn details(&self, children: Vec<Json>, range: Range<usize>) -> Vec<Json> {
        let (summaries, children): (Vec<_>, Vec<_>) = children.into_iter().partition(|node| is_kind(node, "summary"));
        let mut title = trimmed(summaries.into_iter().flat_map(|mut summary| take_children(&mut summary)).collect());
        let children = paragraphs(children);
        if children.is_empty() {
            let mut anchors = Vec::new();
            for node in &mut title {
                visit(node, &mut |node| anchors.extend(is_kind(node, "anchor").then(|| node.clone())));
            }
            anchors.iter_mut().for_each(|anchor| anchor["leads_nowhere"] = true.into());
            return anchors;
        }
        if self.dialect.viewer().game.is_for_players() && names_the_gm(&plain(&title)) {
            self.dialect.say(warning!("details-not-secret"), range);
        }
        vec![titled_box("note", false, title, children)]
    }
}

/// What stands between two items joins the first of them.
fn list(tag: &HtmlTag, children: Vec<Json>) -> Vec<Json> {
    let mut items: Vec<Vec<Json>> = Vec::new();
    for mut node in children.into_iter().filter(|node| !is_blank(node)) {
        match items.last_mut() {
            _ if is_kind(&node, "item") => items.push(take_children(&mut node)),
            Some(item) => item.push(node),
            None => items.push(vec![node]),
        }
    }
    let start = (tag.name == "ol").then(|| tag.attribute("start").and_then(|at| at.parse::<u32>().ok()).unwrap_or(1));
    let items: Vec<Json> = items.into_iter().map(|item| parent("item", item)).collect();
    vec![json!({ "kind": "list", "start": start, "children": items })]
}
