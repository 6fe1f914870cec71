//! Refuses what was meant to hide a text from players, and would not.

use crate::diag::{Diagnostic, Report, Span, error};
use crate::text::{GmSlip, STYLES, gm_slips, has_gm_text, same};
use crate::tree::{Kind, Node};

/// The keys of `game.toml` whose texts may have passages for the GM. Any other text is a name or a formula.
const PROSE: [&str; 10] =
    ["description", "note", "text", "texte", "question", "ruling", "credits", "tagline", "motto", "value"];
/// What players never get, and the values that are verified as their field reads them.
const SKIPPED: [&str; 7] = ["generators", "examples", "exclude", "panels", "hint", "default", "preset"];

/// An error for each slip in some Markdown that players may get.
pub fn slips_in(markdown: &str, span: &Span) -> Vec<Diagnostic> {
    let fault = |slip| match slip {
        GmSlip::Marker(marker) => stray_box(&marker),
        GmSlip::EmptyBox => error!("empty-gm-box"),
        GmSlip::OpenComment(closing) => error!("open-comment", closing = closing),
    };
    gm_slips(markdown).into_iter().map(|(range, slip)| fault(slip).at(&span.narrow(markdown, range))).collect()
}

/// The error for something like `[!MJ]` that opens no box.
pub fn stray_box(marker: &str) -> Diagnostic {
    // The first two names of a style are its French and its English one.
    let names: Vec<String> =
        STYLES.iter().flat_map(|(_, names)| names.iter().take(2)).map(|name| format!("[!{name}]")).collect();
    error!("stray-box", marker = marker, names = names.join(", "))
}

/// Fails on the first slip in the texts of a value.
pub(super) fn verify_prose(node: &Node) -> Result<(), Diagnostic> {
    match &node.kind {
        Kind::Text(text) => slips_in(text, &node.span).into_iter().next().map_or(Ok(()), Err),
        Kind::List(items) => items.iter().try_for_each(verify_prose),
        Kind::Table(pairs) => pairs.iter().try_for_each(|(_, node)| verify_prose(node)),
        _ => Ok(()),
    }
}

/// A name is the same for every reader, so no part of it can be hidden. It may be tagged `[MJ]`, which hides nothing.
pub(super) fn verify_name(node: &Node) -> Result<(), Diagnostic> {
    let is_tag = |slip: &GmSlip| matches!(slip, GmSlip::Marker(marker) if !marker.contains('!'));
    let hides = |text: &str| has_gm_text(text) || gm_slips(text).iter().any(|(_, slip)| !is_tag(slip));
    let found = node.items().iter().find(|item| matches!(&item.kind, Kind::Text(text) if hides(text)));
    found.map_or(Ok(()), |item| Err(error!("secret-in-name").at(&item.span)))
}

/// Verifies every text of a game's rules.
pub(super) fn verify_rules(rules: &Node, report: &mut Report) {
    if rules.get("secret").is_some_and(|secret| secret.boolean() == Ok(true)) {
        return;
    }
    let is_among = |keys: &[&str], key: &str| keys.iter().any(|own| same(own, key));
    for (key, node) in rules.pairs().iter().filter(|(key, _)| !is_among(&SKIPPED, key)) {
        if same(key, "rows") {
            let names = node.pairs().iter().flat_map(|(_, row)| row.get("name").or(row.get("nom")));
            names.for_each(|name| _ = report.take(verify_name(name)));
        } else if same(key, "glossary") || (is_among(&PROSE, key) && !node.is_table()) {
            report.take(verify_prose(node));
        } else if node.is_table() {
            verify_rules(node, report);
        } else {
            report.take(verify_name(node));
        }
    }
}
