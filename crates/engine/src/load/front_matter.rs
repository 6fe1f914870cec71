//! Reads the front matter of a chapter or a handout. The keys of other tools are passed over.

use std::sync::Arc;

use super::is_gm_chapter;
use crate::diag::{Diagnostic, Location, Report, Source, Span, Spanned, message};
use crate::files::Files;
use crate::text::{Fenced, front_matter};
use crate::tree::{Node, parse_toml, parse_yaml};

const FOR_THE_GM: [&str; 5] = ["secret", "gm", "mj", "gm_only", "mj_seul"];

#[derive(Default)]
pub struct FrontMatter(pub Node);

impl FrontMatter {
    /// Empty for a file that has none.
    pub fn of(source: &Arc<Source>) -> Result<Self, Diagnostic> {
        let Some(Fenced { is_toml, inside, .. }) = front_matter(&source.text) else { return Ok(Self::default()) };
        let table = if is_toml { toml(source, inside) } else { parse_yaml(source, inside).map(|mut all| all.pop()) };
        table
            .map(|table| Self(table.unwrap_or_default()))
            .map_err(|fault| fault.with_hint(message!("front-matter-unread")))
    }

    /// The text under the first of these keys that has one. A list gives its items, with commas.
    pub fn text(&self, keys: &[&str]) -> Option<Spanned<String>> {
        let node = keys.iter().filter_map(|key| self.0.get(key)).find(|node| !node.is_blank())?;
        let items: Vec<String> = node.items().iter().filter_map(|item| item.text().ok()).collect();
        (!items.is_empty()).then(|| Spanned::new(items.join(", "), &node.span))
    }

    pub fn title(&self) -> Option<Spanned<String>> {
        self.text(&["title", "titre"])
    }

    /// The other names by which links find the file.
    pub fn aliases(&self) -> Vec<String> {
        let lists = ["title", "titre", "aliases", "alias", "permalink", "slug"].map(|key| self.0.get(key));
        lists.into_iter().flatten().flat_map(Node::items).filter_map(|name| name.text().ok()).collect()
    }
}

/// Whether a text is a whole file that says `secret: true`. It is told by its lines, so that a slip elsewhere in the
/// front matter cannot give the file to players.
pub fn is_for_the_gm(text: &Spanned<String>) -> bool {
    front_matter(text).is_some_and(|found| text[found.inside].lines().any(says_secret))
}

/// Whether a chapter of `book/` is the GM's alone, by its name or by its front matter.
pub fn is_secret_chapter(files: &Files, file: &Location) -> bool {
    let says_so = |source: Arc<Source>| is_for_the_gm(&Spanned::unplaced(source.text.clone()));
    is_gm_chapter(file) || files.source(file).is_ok_and(says_so)
}

/// A file's text without the lines that make it [the GM's](is_for_the_gm), nor a front matter that said nothing else.
pub fn for_everybody(text: &str) -> String {
    let Some(range) =
        front_matter(text).map(|found| found.whole).filter(|range| text[range.clone()].lines().any(says_secret))
    else {
        return text.into();
    };
    let kept: String = text[range.clone()].split_inclusive('\n').filter(|line| !says_secret(line)).collect();
    let (before, after) = (&text[..range.start], &text[range.end..]);
    if kept.contains(char::is_alphanumeric) { [before, &kept, after].concat() } else { [before, after].concat() }
}

fn says_secret(line: &str) -> bool {
    let Some((key, value)) = line.split_once([':', '=']) else { return false };
    let value = value.split('#').next().unwrap_or_default().trim().trim_matches(['"', '\'']);
    FOR_THE_GM.iter().any(|own| crate::text::same(own, key.trim())) && Node::from(value).boolean() == Ok(true)
}

/// The parser reads whole files: it gets one in which all else is blank, so that faults keep their line.
fn toml(source: &Arc<Source>, inside: std::ops::Range<usize>) -> Result<Option<Node>, Diagnostic> {
    let mut text = source.text[..inside.end].to_owned();
    crate::text::blank(&mut text, 0..inside.start);
    let mut faults = Report::default();
    let table = parse_toml(&Source::new(source.location.clone(), text), &mut faults);
    let first = faults.diagnostics().first().map(|fault| (*fault).clone().at(&Span::new(source, inside)));
    first.map_or(Ok(Some(table)), Err)
}
