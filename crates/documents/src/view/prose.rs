//! The game's own prose, in which each directive, `{{ … }}`, prints some of its data.
//!
//! Directives are masked, byte for byte, before the Markdown is parsed, and filled in after: neither
//! their own signs nor what they print is read as Markdown, and every fault keeps its line.

use std::cell::Cell;
use std::ops::Range;

use massicot_engine::diag::{Span, Spanned, error};
use massicot_engine::formula::placeholders;
use massicot_engine::load::stray_box;
use massicot_engine::locale::Locale;
use massicot_engine::text::fold;
use massicot_engine::text::without_comments;
use pulldown_cmark::{LinkType, Options, Tag};
use serde_json::{Value as Json, json};

use super::Viewer;
use super::boxes::{boxes, marker};
use super::directives::{Expansion, TextSize};
use super::markdown::{Dialect, LineBreaks, element, plain, read, with_symbols};

/// Starts a masked directive. It is punctuation, like the brace that it replaces, so that `*emphasis*` ends before it.
const MASK_START: char = '\u{2e3f}';
const MASK: char = '\u{2}';

struct Prose<'a> {
    viewer: &'a Viewer<'a>,
    text: &'a Spanned<String>,
    size: TextSize,
    /// The offset of the text in its span; `None` if escapes make the two differ.
    offset: Option<usize>,
    directives: Vec<Range<usize>>,
    /// The first line of each box.
    openings: Vec<Range<usize>>,
    /// Where the latest cell of a table ends.
    cell_end: Cell<usize>,
}

impl Viewer<'_> {
    /// A few sentences, such as a table's cell, as rich text.
    pub fn prose(&self, text: &Spanned<String>) -> Json {
        let nodes = self.read_prose(text, TextSize::Sentence);
        // Markdown takes a cell that says only `-` or `+ 2` for a list: print it as typed.
        let is_misread = |node: &Json| ["list", "heading", "rule", "quote"].iter().any(|kind| node["kind"] == *kind);
        if !text.contains('\n') && nodes.iter().any(is_misread) {
            self.words(self.expand_line(text))
        } else {
            nodes.into()
        }
    }

    /// A whole text, such as a chapter or a block, with its tables and its pictures. `owner` names it in messages.
    pub fn passage(&self, owner: &str, text: &Spanned<String>) -> Vec<Json> {
        self.origin(owner, "text", text, &text.span);
        self.read_prose(text, TextSize::Page)
    }

    /// A short text, such as a description, as a plain string with its directives expanded; null without a text.
    pub fn line(&self, text: Option<&Spanned<String>>) -> Json {
        text.map(|text| self.locale.punctuate(&self.expand_line(text))).into()
    }

    /// The text, with what its directives print in their place.
    pub(super) fn expand_line(&self, text: &Spanned<String>) -> String {
        let mut filled = text.value.clone();
        for found in placeholders(&filled).collect::<Vec<_>>().into_iter().rev() {
            let inside = found.start + 2..found.end - 2;
            let directive = Spanned::new(filled[inside.clone()].to_owned(), &text.span.narrow(text, inside));
            match self.expand(&directive, TextSize::Sentence) {
                Expansion::Words(words) => filled.replace_range(found, &words),
                Expansion::Nodes(_) => filled.replace_range(found, ""),
            }
        }
        filled
    }

    fn read_prose(&self, text: &Spanned<String>, size: TextSize) -> Vec<Json> {
        // The players' version of a whole file is as long as the file.
        let offset = if text.len() == text.span.range.len() { Some(0) } else { text.span.text().find(text.as_str()) };
        let text = &Spanned::new(without_comments(text), &text.span);
        let mut masked = text.replace(MASK_START, &" ".repeat(MASK_START.len_utf8())).replace(MASK, " ");
        let directives: Vec<_> = placeholders(&masked).collect();
        for found in &directives {
            masked.replace_range(
                found.clone(),
                &format!("{MASK_START}{}", MASK.to_string().repeat(found.len() - MASK_START.len_utf8())),
            );
        }
        let openings = boxes(&masked).into_iter().map(|(_, opening)| opening.line).collect();
        read(
            &masked,
            LineBreaks::Join,
            &Prose { viewer: self, text, size, offset, directives, openings, cell_end: Cell::new(0) },
        )
    }
}

impl Dialect for Prose<'_> {
    const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_HEADING_ATTRIBUTES);

    fn locale(&self) -> &Locale {
        self.viewer.locale
    }

    fn text(&self, mut last: Option<char>, text: &str, range: Range<usize>) -> Vec<Json> {
        self.refuse_strays(text, &range);
        let (mut nodes, mut words) = (Vec::new(), String::new());
        for (before, directive) in self.pieces(text, range) {
            // A no-break space keeps a number on the same line as its unit.
            match before.strip_prefix(' ').filter(|rest| is_unit(rest)) {
                Some(unit) if words.ends_with(|last: char| last.is_ascii_digit()) => words.extend(["\u{a0}", unit]),
                _ => words += before,
            }
            match directive.map(|found| self.viewer.expand(&self.directive(found), self.size)) {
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

    fn element(&self, tag: &Tag, range: Range<usize>, mut children: Vec<Json>) -> Vec<Json> {
        match tag {
            Tag::Paragraph if children.iter().all(|node| node == " " || node["standalone"] == true) => {
                children.retain(|node| node != " ");
                children
            }
            Tag::Heading { level, id, classes, attrs } => {
                let mut heading = self.viewer.heading(*level as usize, children);
                if let Some(id) = id {
                    let anchor = Spanned::new(anchor(id), &self.place(range.clone()));
                    heading["id"] = anchor.as_str().into();
                    self.viewer.prose_state.links.borrow_mut().anchors.push(anchor);
                }
                let attributes = attrs.iter().map(|(key, value)| (key, value.as_deref()));
                for (key, value) in attributes.chain(classes.iter().map(|class| (class, None))) {
                    let place = self.place(range.clone());
                    match value.filter(|_| key.as_ref() == "icon") {
                        Some(name) => heading["icon"] = self.viewer.icon(Some(&Spanned::new(name.into(), &place))),
                        None => self.viewer.say(error!("heading-attribute", name = key.as_ref()).at(&place)),
                    }
                }
                vec![heading]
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
            Tag::Image { dest_url, title, .. } if self.size == TextSize::Page => {
                let art = self.viewer.art(Some(&Spanned::new(dest_url.replace("%20", " "), &self.place(range))));
                let caption = self.locale().punctuate(title);
                vec![
                    json!({ "kind": "image", "standalone": true, "art": art, "alt": plain(&children), "caption": caption }),
                ]
            }
            _ => element(tag, children),
        }
    }
}

impl Prose<'_> {
    fn place(&self, range: Range<usize>) -> Span {
        let span = &self.text.span;
        match self.offset.map(|offset| span.range.start + offset) {
            Some(start) => Span::new(&span.source, start + range.start..start + range.end),
            None => span.narrow(self.text, range),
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
        let inside = found.start + 2..found.end - 2;
        Spanned::new(self.text[inside.clone()].replace("\n>", "\n "), &self.place(inside))
    }

    /// A mistyped box could print a secret, and a directive left open would print as it is.
    fn refuse_strays(&self, text: &str, range: &Range<usize>) {
        let is_opening = self.openings.iter().any(|line| line.contains(&range.start));
        if let Some(name) = marker(text).filter(|_| !is_opening) {
            self.viewer.say(stray_box(&format!("[!{name}]")).at(&self.place(range.clone())));
        }
        if text.contains("{{") && self.text[range.clone()].contains("{{") {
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
        let target = anchor(destination.rsplit('#').next().unwrap_or(destination));
        self.viewer.prose_state.links.borrow_mut().references.push(Spanned::new(target.clone(), &self.place(range)));
        json!({ "kind": "reference", "target": target, "children": children })
    }
}

impl Viewer<'_> {
    /// A heading, which a link finds by its words.
    pub(super) fn heading(&self, level: usize, children: Vec<Json>) -> Json {
        let slug = anchor(&plain(&children));
        self.prose_state.links.borrow_mut().titles.push(slug.clone());
        json!({ "kind": "heading", "level": level, "id": null, "slug": slug, "icon": null, "children": children })
    }
}

/// Whether a text starts with a unit: a capitalised term of the rules, or a single letter such as `m`.
fn is_unit(text: &str) -> bool {
    let word = text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    word.starts_with(char::is_uppercase) || word.len() == 1
}

/// The name by which a link finds a heading: its words, whatever their spelling, with dashes between.
fn anchor(name: &str) -> String {
    let folded = fold(name).replace('\'', "");
    folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
