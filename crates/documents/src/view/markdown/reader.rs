//! Builds the tree from the parser's events. HTML tags and marks such as `==` open and close on the same stack.

use std::ops::Range;

use massicot_engine::diag::warning;
use massicot_engine::text::{Opening, capitalized};
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};
use serde_json::{Value as Json, json};

use super::Dialect;
use super::excerpt::{Excerpt, LINE_GUARD, unmasked};
use super::footnotes::Footnotes;
use super::html_tag::HtmlTag;
use super::nodes::{is_kind, paragraphs, parent, plain, titled_box, trimmed};
use super::placement::settings_after;

/// Deeper nesting is flattened, which bounds the recursion of whatever walks the tree.
const DEEPEST: usize = 12;

pub(super) struct Reader<'a, D> {
    pub dialect: &'a D,
    /// The outermost first. The first is the text itself.
    pub open: Vec<Open>,
    pub footnotes: Footnotes,
    /// Text that has yet to be punctuated, which is done on whole runs.
    pending: Option<(String, Range<usize>)>,
    /// The letter on which the line ends so far.
    last: Option<char>,
}

/// Something whose end is still to come.
pub(super) struct Open {
    pub what: What,
    pub range: Range<usize>,
    pub children: Vec<Json>,
    /// It gives only its children.
    is_flat: bool,
    /// For a task, whether it is done.
    checked: Option<bool>,
    /// Its closing tag stood inside a paragraph, with which it ends.
    pub is_ending: bool,
}

pub(super) enum What {
    Markdown(Tag<'static>),
    /// A callout, with its title once its first line is read.
    Box(Opening, Option<Vec<Json>>),
    Html(HtmlTag),
    /// The sign that opened it.
    Mark(&'static str),
}

pub(in crate::view) fn read<D: Dialect>(markdown: &str, dialect: &D) -> Vec<Json> {
    let mut reader = Reader { dialect, open: Vec::new(), footnotes: Footnotes::default(), pending: None, last: None };
    reader.start(What::Markdown(Tag::Paragraph), 0..0);
    reader.parse(&Excerpt::whole(markdown), true);
    reader.abandon_above(0);
    let nodes = reader.open.pop().map(|whole| whole.children).unwrap_or_default();
    reader.footnotes.set(paragraphs(nodes), dialect)
}

impl<D: Dialect> Reader<'_, D> {
    pub fn parse(&mut self, excerpt: &Excerpt, is_whole: bool) {
        let text = excerpt.text.as_str();
        // The text that reads as it is typed, which the parser cuts at every bracket; and bytes that were read ahead.
        let (mut run, mut skipped) = (0..0, 0..0);
        let mut html: Option<Excerpt> = None;
        for (event, mut range) in Parser::new_ext(text, D::OPTIONS).into_offset_iter() {
            let is_code = matches!(self.top().what, What::Markdown(Tag::CodeBlock(_)));
            let is_typed = !is_code && matches!(&event, Event::Text(words) if **words == text[range.clone()]);
            if html.is_none() && is_typed {
                if skipped.contains(&range.start) {
                    range.start = skipped.end.min(range.end);
                }
                if run.end != range.start {
                    self.marked_text(excerpt, std::mem::replace(&mut run, range.clone()));
                }
                run.end = range.end;
                continue;
            }
            self.marked_text(excerpt, std::mem::take(&mut run));
            let place = excerpt.place(&range);
            match (event, &mut html) {
                (Event::End(_), Some(_)) => html.take().iter().for_each(|block| self.html_block(block)),
                (Event::Html(line) | Event::Text(line), Some(block)) => block.push(&line, place.start),
                (Event::Start(tag), _) if is_whole && self.holds_html(&tag, &text[range.clone()]) => {
                    html = Some(Excerpt::default());
                }
                (Event::Start(tag), _) => {
                    let opening = matches!(tag, Tag::BlockQuote(_)).then(|| Opening::of(text, &range)).flatten();
                    if let Some(name) = opening.as_ref().and_then(|opening| opening.own_name.as_ref()) {
                        self.dialect.say(warning!("unknown-box", name = name), place.clone());
                    }
                    skipped = opening.as_ref().map_or(skipped, |opening| opening.marker.clone());
                    self.start(opening.map_or(What::Markdown(tag.into_static()), |it| What::Box(it, None)), place);
                }
                (Event::End(end), _) => {
                    let is_followed = matches!(end, TagEnd::Image | TagEnd::Link);
                    let settings = is_followed.then(|| settings_after(text, range.end, end == TagEnd::Image)).flatten();
                    skipped = settings.clone().unwrap_or(skipped);
                    self.end(text, range, settings);
                }
                _ if skipped.contains(&range.start) => {}
                (Event::Text(_), _) if text[range.clone()] == *LINE_GUARD => {}
                (Event::Text(words), _) if !is_code => self.words(&words, place),
                (Event::InlineHtml(typed), _) => self.html_tag(&typed, place),
                (Event::Text(typed) | Event::Code(typed) | Event::Html(typed), _) => self.verbatim(&typed, place),
                (Event::SoftBreak, _) => self.line_end(self.dialect.keeps_line_breaks()),
                (Event::HardBreak, _) => self.line_end(true),
                (Event::Rule, _) => self.add(self.dialect.rule(place, self.open.len() > 1)),
                (Event::FootnoteReference(label), _) => self.call_note(&label, place),
                (Event::TaskListMarker(is_done), _) => {
                    let item = self.open.iter_mut().rfind(|open| matches!(open.what, What::Markdown(Tag::Item)));
                    item.into_iter().for_each(|item| item.checked = Some(is_done));
                }
                (Event::InlineMath(_) | Event::DisplayMath(_), _) => {}
            }
        }
        self.marked_text(excerpt, run);
    }

    /// Whether a block is HTML to read: not a script or the like, but also indented lines between two tags.
    fn holds_html(&self, tag: &Tag, typed: &str) -> bool {
        match tag {
            Tag::HtmlBlock => {
                !["<pre", "<script", "<style", "<!", "<?"].iter().any(|raw| typed.trim_start().starts_with(raw))
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => matches!(self.top().what, What::Html(_)),
            _ => false,
        }
    }

    pub fn top(&self) -> &Open {
        &self.open[self.open.len() - 1]
    }

    pub fn is_too_deep(&self) -> bool {
        self.open.len() > DEEPEST
    }

    pub fn words(&mut self, words: &str, range: Range<usize>) {
        let (pending, whole) = self.pending.get_or_insert_with(|| (String::new(), range.clone()));
        *pending += &unmasked(words);
        whole.end = range.end.max(whole.end);
    }

    pub fn verbatim(&mut self, typed: &str, range: Range<usize>) {
        self.add([self.dialect.verbatim(&unmasked(typed), range).into()]);
        self.last = typed.chars().last();
    }

    pub fn add(&mut self, nodes: impl IntoIterator<Item = Json>) {
        self.flush();
        let top = self.open.len() - 1;
        self.open[top].children.extend(nodes);
    }

    pub fn flush(&mut self) {
        if let Some((words, range)) = self.pending.take() {
            let nodes = self.dialect.text(self.last, &words, range);
            self.last = words.chars().last();
            self.add(nodes);
        }
    }

    /// The end of a line: a break if it `is_kept`, and else a space, since chapters are wrapped to fit an editor.
    fn line_end(&mut self, is_kept: bool) {
        self.flush();
        if !self.end_title() && !self.top().children.last().is_some_and(|last| is_kind(last, "break")) {
            self.add([if is_kept { json!({ "kind": "break" }) } else { " ".into() }]);
        }
        self.last = None;
    }

    /// Gives a box the first line of its first paragraph as its title, and tells whether that was the line.
    fn end_title(&mut self) -> bool {
        let [.., Open { what: What::Box(_, title @ None), .. }, line] = &mut self.open[..] else { return false };
        *title = Some(trimmed(std::mem::take(&mut line.children)));
        true
    }

    pub fn start(&mut self, what: What, range: Range<usize>) {
        self.flush();
        let is_part = matches!(
            what,
            What::Markdown(
                Tag::Item
                    | Tag::TableHead
                    | Tag::TableRow
                    | Tag::TableCell
                    | Tag::DefinitionListTitle
                    | Tag::DefinitionListDefinition
            )
        );
        // A list or a table that is kept keeps its parts.
        let is_flat = self.is_too_deep() && (!is_part || self.top().is_flat);
        if !is_inline(&what) {
            self.last = None;
        }
        self.open.push(Open { what, range, children: Vec::new(), is_flat, checked: None, is_ending: false });
    }

    /// Ends the innermost of Markdown's own elements, which is `range` of `text`, and may be followed by `settings`.
    fn end(&mut self, text: &str, range: Range<usize>, settings: Option<Range<usize>>) {
        let own = self.open.iter().rposition(|open| matches!(open.what, What::Markdown(_) | What::Box(..)));
        self.abandon_above(own.unwrap_or(0));
        if !is_inline(&self.top().what) {
            self.end_title();
            self.last = None;
        }
        let Some(Open { what, range: place, children, is_flat, checked, .. }) = self.open.pop() else { return };
        let mut nodes = match what {
            _ if is_flat => children,
            What::Box(opening, title) => vec![self.callout(&opening, title.unwrap_or_default(), children)],
            What::Markdown(Tag::FootnoteDefinition(label)) => {
                self.footnotes.define(&label, children, place, self.dialect);
                Vec::new()
            }
            What::Markdown(image @ Tag::Image { .. }) => self.image(image, children, text, range, settings, place),
            // One tilde means "about".
            What::Markdown(Tag::Strikethrough) if !text[range].starts_with("~~") => {
                [vec!["~".into()], children, vec!["~".into()]].concat()
            }
            What::Markdown(link @ Tag::Link { .. }) => self.link(link, place, children),
            What::Markdown(tag) => self.dialect.element(&tag, place, children),
            What::Html(_) | What::Mark(_) => children,
        };
        if let (Some(is_done), [item], false) = (checked, &mut nodes[..], is_flat) {
            item["checked"] = is_done.into();
        }
        self.add(nodes);
        while self.top().is_ending {
            self.close(true);
        }
    }

    /// Ends the tags and marks that were left open inside the element at this depth.
    pub fn abandon_above(&mut self, depth: usize) {
        self.flush();
        while self.open.len() > depth + 1 {
            self.close(false);
        }
    }

    /// Ends the innermost tag or mark. One that `is_closed` met its closing sign.
    pub fn close(&mut self, is_closed: bool) {
        self.flush();
        let Some(Open { what, range, mut children, .. }) = self.open.pop() else { return };
        let nodes = match what {
            What::Html(tag) => self.html_element(&tag, range, children, is_closed),
            What::Mark("==") if is_closed => vec![parent("highlight", children)],
            What::Mark(_) if is_closed => vec![self.footnotes.inline(children, range)],
            What::Mark(sign) => {
                children.insert(0, sign.into());
                children
            }
            What::Markdown(_) | What::Box(..) => children,
        };
        self.add(nodes);
    }

    fn callout(&self, opening: &Opening, mut title: Vec<Json>, children: Vec<Json>) -> Json {
        if let (Some(word), true) = (opening.word, title.is_empty()) {
            title.push(self.dialect.viewer().locale.word(word).into());
        }
        if let (Some(name), true) = (&opening.own_name, title.is_empty()) {
            title.push(capitalized(&name.to_lowercase().replace(['-', '_'], " ")).into());
        }
        titled_box(opening.style, opening.word.is_none() && opening.own_name.is_none(), title, children)
    }

    pub fn link(&self, mut link: Tag, place: Range<usize>, mut children: Vec<Json>) -> Vec<Json> {
        if let Tag::Link { dest_url, .. } = &mut link {
            // In a table, the bar of `[[Inn\|the inn]]` is escaped.
            *dest_url = unmasked(dest_url.trim_end_matches('\\')).into();
        }
        if let Tag::Link { link_type: LinkType::WikiLink { has_pothole: false }, dest_url, .. } = &link {
            // `[[Places/Inn#Cellar]]` reads as its last name.
            let mut names = dest_url.rsplit('#').filter(|name| !name.is_empty() && !name.starts_with('^'));
            let name = names.next().map(|name| if dest_url.starts_with(name) { file_name(name) } else { name });
            children = name.map_or(children, |name| self.dialect.text(None, name, place.clone()));
        }
        // Paper cannot be clicked: a picture that is a link is only a picture.
        if children.iter().any(|node| is_kind(node, "image")) && plain(&children).trim().is_empty() {
            return children;
        }
        self.dialect.element(&link, place, children)
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path).trim_end_matches(".md")
}

fn is_inline(what: &What) -> bool {
    match what {
        What::Markdown(tag) => {
            matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. })
        }
        What::Html(tag) => !tag.is_block(),
        What::Mark(_) => true,
        What::Box(..) => false,
    }
}
