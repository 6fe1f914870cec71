//! The game's own prose, in which each directive, `{{ … }}`, prints some of its data.
//!
//! Directives are masked, byte for byte, before the Markdown is parsed, and filled in after: neither
//! their own signs nor what they print is read as Markdown, and every fault keeps its line.

use std::cell::Cell;
use std::ops::Range;

use massicot_engine::diag::{Severity, Span, Spanned, error, warning};
use massicot_engine::formula::{between_braces, placeholders};
use massicot_engine::load::stray_box;
use massicot_engine::locale::Locale;
use massicot_engine::text::{MARKDOWN, blank, front_matter, marker, without_comments};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{LinkType, Options, Tag};
use serde_json::{Value as Json, json};

use super::directives::{Expansion, TextSize};
use super::links::anchor;
use super::markdown::{Dialect, TextKind, element, plain, read, with_symbols};
use super::prose_state::Reference;
use super::{Viewer, foreign};

/// What Pandoc and Kramdown write between a heading's braces for their own numbering and contents.
const OTHER_TOOLS_SETTINGS: [&str; 5] = [":", "-", "unnumbered", "unlisted", "no_toc"];
/// Starts a masked directive. It is punctuation, like the brace that it replaces, so that `*emphasis*` ends before it.
const MASK_START: char = '\u{2e3f}';
const MASK: char = '\u{2}';

struct Prose<'a> {
    viewer: &'a Viewer<'a>,
    text: &'a Spanned<String>,
    kind: TextKind,
    /// The offset of the text in its span; `None` if escapes make the two differ.
    offset: Option<usize>,
    directives: Vec<Range<usize>>,
    /// Where the latest cell of a table ends.
    cell_end: Cell<usize>,
}

impl Viewer<'_> {
    /// A few sentences, such as a table's cell, as rich text.
    pub fn prose(&self, text: &Spanned<String>) -> Json {
        let nodes = self.read_prose(text, TextKind::Sentence);
        // Markdown takes a cell that says only `-` or `+ 2` for a list: print it as typed.
        let is_misread = |node: &Json| ["list", "heading", "rule", "quote"].iter().any(|kind| node["kind"] == *kind);
        if !text.contains('\n') && nodes.iter().any(is_misread) {
            self.words(self.expand_line(text))
        } else {
            nodes.into()
        }
    }

    /// A whole text, such as a handout or a block, with its tables and its pictures. `owner` names it in messages.
    pub fn passage(&self, owner: &str, text: &Spanned<String>) -> Vec<Json> {
        self.text_of_kind(owner, text, TextKind::Passage)
    }

    pub(super) fn text_of_kind(&self, owner: &str, text: &Spanned<String>, kind: TextKind) -> Vec<Json> {
        let mut text = text.clone();
        if let Some(found) = front_matter(&text).filter(|_| text.len() == text.span.source.text.len()) {
            blank(&mut text.value, found.whole);
        }
        self.origin(owner, "text", &text, &text.span);
        self.read_prose(&text, kind)
    }

    /// A short text, such as a description, as a plain string with its directives expanded; null without a text.
    pub fn line(&self, text: Option<&Spanned<String>>) -> Json {
        text.map(|text| self.locale.punctuate(&self.expand_line(text))).into()
    }

    /// The text, with what its directives print in their place.
    pub(super) fn expand_line(&self, text: &Spanned<String>) -> String {
        let mut filled = text.value.clone();
        for found in placeholders(&filled).collect::<Vec<_>>().into_iter().rev() {
            let inside = between_braces(&found);
            let directive = Spanned::new(filled[inside.clone()].to_owned(), &text.span.narrow(text, inside));
            match self.expand(&directive, TextSize::Sentence) {
                Expansion::Words(words) => filled.replace_range(found, &words),
                Expansion::Nodes(_) => filled.replace_range(found, ""),
            }
        }
        filled
    }

    fn read_prose(&self, text: &Spanned<String>, kind: TextKind) -> Vec<Json> {
        // The players' version of a whole file is as long as the file.
        let offset = if text.len() == text.span.range.len() { Some(0) } else { text.span.text().find(text.as_str()) };
        let text = &Spanned::new(without_comments(text), &text.span);
        let mut masked = text.replace(MASK_START, &" ".repeat(MASK_START.len_utf8())).replace(MASK, " ");
        let unset = if kind.is_page() { foreign::adapt(&mut masked, self.game) } else { Vec::new() };
        let directives: Vec<_> = placeholders(&masked).collect();
        for found in &directives {
            masked.replace_range(
                found.clone(),
                &format!("{MASK_START}{}", MASK.to_string().repeat(found.len() - MASK_START.len_utf8())),
            );
        }
        let prose = Prose { viewer: self, text, kind, offset, directives, cell_end: Cell::new(0) };
        unset.into_iter().for_each(|(message, range)| prose.say(message, range));
        read(&masked, &prose)
    }
}

impl Dialect for Prose<'_> {
    const OPTIONS: Options = MARKDOWN.union(Options::ENABLE_HEADING_ATTRIBUTES);

    fn viewer(&self) -> &Viewer<'_> {
        self.viewer
    }

    fn kind(&self) -> TextKind {
        self.kind
    }

    fn place(&self, range: Range<usize>) -> Span {
        let span = &self.text.span;
        match self.offset.map(|offset| span.range.start + offset) {
            Some(start) => Span::new(&span.source, start + range.start..start + range.end),
            None => span.narrow(self.text, range),
        }
    }

    fn rule(&self, range: Range<usize>, is_nested: bool) -> Option<Json> {
        let typed = self.text.get(range.start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        let Some(kind) = foreign::break_kind(typed) else { return Some(json!({ "kind": "rule" })) };
        // A block or the credits have no pages of their own.
        if is_nested || self.text.span.source.location.has_extension("toml") {
            self.say(warning!("misplaced-break", name = typed.trim()), range);
            return None;
        }
        Some(json!({ "kind": kind, "standalone": true }))
    }

    fn text(&self, mut last: Option<char>, text: &str, range: Range<usize>) -> Vec<Json> {
        self.refuse_strays(text, &range);
        let size = if self.kind.is_page() { TextSize::Page } else { TextSize::Sentence };
        let (mut nodes, mut words) = (Vec::new(), String::new());
        for (before, directive) in self.pieces(text, range) {
            // A no-break space keeps a number on the same line as its unit.
            match before.strip_prefix(' ').filter(|rest| is_unit(rest)) {
                Some(unit) if words.ends_with(|last: char| last.is_ascii_digit()) => words.extend(["\u{a0}", unit]),
                _ => words += before,
            }
            match directive.map(|found| self.viewer.expand(&self.directive(found), size)) {
                Some(Expansion::Words(expanded)) => words += &expanded,
                Some(Expansion::Nodes(expanded)) => {
                    nodes.extend(with_symbols(&self.locale().punctuate_after(last, &words)));
                    last = std::mem::take(&mut words).chars().last().or(last);
                    nodes.extend(expanded);
                }
                None => {}
            }
        }
        nodes.extend(with_symbols(&self.locale().punctuate_after(last, &words)));
        nodes
    }

    fn verbatim(&self, text: &str, range: Range<usize>) -> String {
        let typed = |found: Option<&Range<usize>>| found.map_or("", |found| &self.text[found.clone()]);
        self.pieces(text, range).flat_map(|(before, found)| [before, typed(found)]).collect()
    }

    fn element(&self, tag: &Tag, range: Range<usize>, children: Vec<Json>) -> Vec<Json> {
        match tag {
            // A word processor exports a blank line in a heading's style as one.
            Tag::Heading { id: None, .. } if children.is_empty() && self.kind.is_page() => Vec::new(),
            Tag::Heading { level, id, classes, attrs } => {
                let mut heading = self.viewer.heading(*level as usize, children);
                let place = self.place(range);
                if let Some(id) = id {
                    let anchor = Spanned::new(anchor(id), &place);
                    heading["id"] = anchor.as_str().into();
                    self.viewer.prose_state.links.borrow_mut().anchors.push(anchor);
                }
                let attributes = attrs.iter().map(|(key, value)| (key, value.as_deref()));
                for (key, value) in attributes.chain(classes.iter().map(|class| (class, None))) {
                    self.heading_attribute(&mut heading, key, value, &place);
                }
                vec![heading]
            }
            Tag::Table(_) => {
                let mut nodes = element(tag, children);
                let place = self.place(range);
                nodes[0]["origin"] = self.viewer.origin(&place.source.location.stem(), "text", "", &place).into();
                nodes
            }
            Tag::TableCell => {
                self.cell_end.set(range.end);
                element(tag, children)
            }
            Tag::TableRow => {
                self.refuse_extra_cells(self.cell_end.get()..range.end);
                element(tag, children)
            }
            Tag::Link { link_type, dest_url, .. } => vec![self.link(*link_type, dest_url, range, children)],
            _ => element(tag, children),
        }
    }
}

impl Prose<'_> {
    fn locale(&self) -> &Locale {
        self.viewer.locale
    }

    fn heading_attribute(&self, heading: &mut Json, key: &str, value: Option<&str>, place: &Span) {
        match (key, value) {
            ("icon", Some(name)) => heading["icon"] = self.viewer.icon(Some(&Spanned::new(name.into(), place))),
            (key, None) if OTHER_TOOLS_SETTINGS.contains(&key) => {}
            ("wide", None) => heading["wide"] = true.into(),
            _ if self.viewer.heading_setting(heading, key, value, place) => {}
            (key, _) => {
                // A lone word may be a class of a site's.
                let severity = if value.is_some() { Severity::Error } else { Severity::Warning };
                self.viewer.say(error!("heading-attribute", name = key).with_severity(severity).at(place));
            }
        }
    }

    /// A masked text in pieces, each with the directive that follows it.
    fn pieces<'t>(&self, text: &'t str, range: Range<usize>) -> impl Iterator<Item = (&'t str, Option<&Range<usize>>)> {
        let first = self.directives.partition_point(|found| found.start < range.start);
        let mut directives = self.directives[first..].iter().take(text.matches(MASK_START).count());
        text.split(MASK_START).map(move |piece| (piece.trim_start_matches(MASK), directives.next()))
    }

    /// What stands between the braces. In a box it may run over several lines, each with its `>`.
    fn directive(&self, found: &Range<usize>) -> Spanned<String> {
        let inside = between_braces(found);
        Spanned::new(self.text[inside.clone()].replace("\n>", "\n "), &self.place(inside))
    }

    /// A mistyped box could print a secret, and a directive left open would print as it is.
    fn refuse_strays(&self, text: &str, range: &Range<usize>) {
        if let Some(name) = marker(text) {
            self.viewer.say(stray_box(&format!("[!{name}]")).at(&self.place(range.clone())));
        }
        if text.contains("{{") && self.text.get(range.clone()).is_some_and(|typed| typed.contains("{{")) {
            self.viewer.say(error!("open-directive").at(&self.place(range.clone())));
        }
    }

    /// Reports a row that has more cells than its header, since Markdown would drop them in silence.
    fn refuse_extra_cells(&self, rest: Range<usize>) {
        if self
            .text
            .get(rest.clone())
            .is_some_and(|rest| rest.contains(|sign: char| sign != '|' && !sign.is_whitespace()))
        {
            self.viewer.say(error!("extra-cell").at(&self.place(rest)));
        }
    }

    fn link(&self, kind: LinkType, destination: &str, range: Range<usize>, children: Vec<Json>) -> Json {
        if kind == LinkType::Email {
            return json!({ "kind": "link", "url": format!("mailto:{destination}"), "children": children });
        }
        if ["http://", "https://", "mailto:"].iter().any(|scheme| destination.starts_with(scheme)) {
            return json!({ "kind": "link", "url": destination, "children": children });
        }
        let decoded = |part: &str| percent_decode_str(part).decode_utf8_lossy().trim().to_owned();
        // Obsidian may name each heading on the way: `Inn#Cellar#Well`.
        let (file, headings) = destination.split_once('#').unwrap_or((destination, ""));
        let (file, heading) = (decoded(file), decoded(headings.rsplit('#').next().unwrap_or_default()));
        let references = &mut self.viewer.prose_state.links.borrow_mut().references;
        let node =
            json!({ "kind": "reference", "target": anchor(&heading), "link": references.len(), "children": children });
        references.push(Reference { file, heading, span: self.place(range) });
        node
    }
}

impl Viewer<'_> {
    /// A heading, which a link finds by its words.
    pub(super) fn heading(&self, level: usize, children: Vec<Json>) -> Json {
        let slug = anchor(&plain(&children));
        json!({ "kind": "heading", "level": level, "id": null, "slug": slug, "icon": null, "children": children })
    }
}

/// Whether a text starts with a unit: a capitalised term of the rules, or a single letter such as `m`.
fn is_unit(text: &str) -> bool {
    let word = text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    word.starts_with(char::is_uppercase) || word.len() == 1
}
