//! Other tools' markup in a chapter: what only served a web page is dropped, and the rest gets a message.

use std::ops::Range;

use massicot_engine::diag::{Diagnostic, Severity};
use massicot_engine::model::Game;
use massicot_engine::text::{blank, code_ranges, range_at};

/// The most letters of the markup that a message quotes.
const QUOTED: usize = 30;
/// Lines that ask a site for its table of contents. A book has its own.
const CONTENTS: [&str; 5] = ["[toc]", "[[toc]]", "[[_toc_]]", "\\tableofcontents", "{{toc}}"];
/// Each kind of break, with the lines that ask for it.
const BREAKS: [(&str, &[&str]); 3] = [
    ("page-break", &["\\page", "\\pagebreak", "\\pagebreakNum", "\\newpage", "\\clearpage"]),
    ("column-break", &["\\column", "\\columnbreak"]),
    ("wide", &["\\wide"]),
];

/// Some markup: the signs that open it, its tool, and the message that says what to write instead.
type Markup = (&'static str, &'static str, &'static str);

const AT_LINE_START: [Markup; 19] = [
    (":::", "Pandoc / Docusaurus", "foreign-block"),
    ("!!! ", "MkDocs", "foreign-block"),
    ("??? note", "MkDocs", "foreign-block"),
    ("???+ ", "MkDocs", "foreign-block"),
    ("#+BEGIN_", "Logseq", "foreign-block"),
    ("```ad-", "Admonition", "foreign-block"),
    ("```statblock", "Fantasy Statblocks", "foreign-stat-block"),
    ("```dataview", "Dataview", "foreign-program"),
    ("```query", "Obsidian", "foreign-program"),
    ("```base", "Obsidian", "foreign-program"),
    ("```tasks", "Tasks", "foreign-program"),
    ("```metadata", "Homebrewery", "foreign-furniture"),
    ("```mermaid", "Mermaid", "foreign-drawing"),
    ("```leaflet", "Leaflet", "foreign-drawing"),
    ("```math", "LaTeX", "foreign-formula"),
    ("$$", "LaTeX", "foreign-formula"),
    ("\\begin{", "LaTeX", "foreign-formula"),
    ("\\vspace", "LaTeX", "foreign-formula"),
    ("<style", "HTML", "foreign-furniture"),
];
const ANYWHERE: [Markup; 20] = [
    ("{%", "Jekyll", "foreign-program"),
    ("{{ site.", "Jekyll", "foreign-program"),
    ("{{site.", "Jekyll", "foreign-program"),
    ("{{ page.", "Jekyll", "foreign-program"),
    ("{{<", "Hugo", "foreign-program"),
    ("{{%", "Hugo", "foreign-program"),
    ("<%", "Templater", "foreign-program"),
    ("`= ", "Dataview", "foreign-program"),
    ("`dice:", "Dice Roller", "foreign-program"),
    ("{@", "5etools", "foreign-program"),
    ("@UUID[", "Foundry", "foreign-program"),
    ("@Compendium[", "Foundry", "foreign-program"),
    ("$\\", "LaTeX", "foreign-formula"),
    ("{color:", "Homebrewery", "foreign-style"),
    ("{font-", "Homebrewery", "foreign-style"),
    ("{{color:", "Homebrewery", "foreign-style"),
    ("{++", "CriticMarkup", "foreign-revision"),
    ("{--", "CriticMarkup", "foreign-revision"),
    ("{~~", "CriticMarkup", "foreign-revision"),
    ("{>>", "CriticMarkup", "foreign-revision"),
];
/// Homebrewery's blocks, under their message. One of any other name is taken for a box.
const HOMEBREWERY: [(&str, &str); 4] = [
    ("foreign-block", "note descriptive quote attribution"),
    ("foreign-stat-block", "monster"),
    ("foreign-wide", "wide classTable spellList"),
    (
        "foreign-furniture",
        "pageNumber footnote toc index frontCover insideCover partCover backCover banner logo artist watermark",
    ),
];

/// The kind of node that a line such as `\page` asks for.
pub(super) fn break_kind(line: &str) -> Option<&'static str> {
    BREAKS.iter().find(|(_, lines)| lines.contains(&line.trim())).map(|(kind, _)| *kind)
}

/// Rewrites `markdown` byte for byte, and gives a message for each piece of markup that is not set.
///
/// A break becomes a rule, which ends a paragraph, a list or a table with no blank line before it.
pub(super) fn adapt(markdown: &mut String, game: &Game) -> Vec<(Diagnostic, Range<usize>)> {
    let typed = markdown.clone();
    let (code, mut found) = (code_ranges(&typed), Vec::new());
    let is_markup = |at: usize| range_at(&code, at).is_none_or(|code| code.start == at) && !typed[..at].ends_with('\\');
    let (mut previous, mut is_in_block) = (0..0, false);
    for whole in typed.split_inclusive('\n') {
        let (range, line) = (previous.end..previous.end + whole.len(), whole.trim());
        let start = range.end - whole.trim_start().len();
        if !is_markup(start) {
            previous = range;
            continue;
        }
        if break_kind(line).is_some() {
            blank(markdown, range.clone());
            markdown.replace_range(range.start..range.start + 3, "***");
        } else if is_for_a_site(line) {
            // Kramdown's table of contents replaces the list above it.
            let is_listed = line.contains(":toc") && typed[previous.clone()].trim_start().starts_with(['-', '*', '1']);
            blank(markdown, if is_listed { previous.start..range.end } else { range.clone() });
        } else if let Some((signs, tool, id)) = AT_LINE_START.iter().find(|(signs, ..)| line.starts_with(signs)) {
            // The same signs, alone, close what they opened.
            let closes = is_in_block && line.trim_matches([':', '$']).is_empty();
            is_in_block = !closes && (*signs == ":::" || line == "$$");
            found.extend((!closes).then(|| fault(id, tool, &typed, start)));
        } else if line.split_once(":: ").is_some_and(|(label, _)| label.split_whitespace().count() <= 3) {
            found.push(fault("foreign-field", "Dataview / Homebrewery", &typed, start));
        }
        previous = range;
    }
    for (at, _) in typed.match_indices(['{', '<', '`', '@', '$']).filter(|(at, _)| is_markup(*at)) {
        let rest = &typed[at..];
        let is_own = |name: &str| game.roots.get(name).is_some();
        let known = ANYWHERE.iter().find(|(signs, ..)| rest.starts_with(signs) && !typed[..at].ends_with('{'));
        let known = known.filter(|(signs, ..)| !is_own(signs.trim_matches(['{', ' ', '.'])));
        let markup =
            known.map(|(_, tool, id)| (*id, *tool)).or_else(|| Some((homebrewery(rest, is_own)?, "Homebrewery")));
        let Some((id, tool)) = markup else { continue };
        let (message, range) = fault(id, tool, &typed, at);
        if rest.starts_with("{{") {
            // Left there, it would be reported again, as a faulty directive.
            blank(markdown, at..at + 2);
            found.push((message.with_severity(Severity::Error), range));
        } else {
            found.push((message, range));
        }
    }
    found
}

/// Whether a line is a request for a table of contents, Kramdown's `{: .class }`, or Homebrewery's blank space.
fn is_for_a_site(line: &str) -> bool {
    (line.starts_with("{:") && line.find('}') == Some(line.len() - 1))
        || [":", "::"].contains(&line)
        || CONTENTS.iter().any(|request| request.eq_ignore_ascii_case(line))
}

/// The message for the `{{note` or the `{{monster,frame` that starts `text`, which no directive resembles.
fn homebrewery(text: &str, is_own: impl Fn(&str) -> bool) -> Option<&'static str> {
    let inside = text.strip_prefix("{{")?;
    let after = inside.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric() || "-#".contains(sign));
    let name = &inside[..inside.len() - after.len()];
    if !name.starts_with(|first: char| first.is_alphabetic() || first == '#')
        || is_own(name)
        || after.starts_with([':', '(', '.'])
    {
        return None;
    }
    let known = HOMEBREWERY.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
    let is_block = after.trim_start_matches([' ', '\r']).starts_with(['\n', ',']);
    known.map(|(id, _)| *id).or(is_block.then_some("foreign-block"))
}

fn fault(id: &str, tool: &str, typed: &str, at: usize) -> (Diagnostic, Range<usize>) {
    let markup: String = typed[at..].chars().take(QUOTED).take_while(|sign| *sign != '\n').collect();
    let markup = markup.trim_end();
    let message = Diagnostic::lookup(id, &[("markup", markup.into()), ("tool", tool.into())]);
    (message.with_severity(Severity::Warning), at..at + markup.len())
}
