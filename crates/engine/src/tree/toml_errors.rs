//! Rewords the TOML parser's errors, and adds the corrected line as a hint.

use super::typos::corrected;
use crate::diag::{Diagnostic, Message, Span, error, message};
use crate::text::same;

pub(super) fn syntax_error(detail: &str, span: &Span) -> Diagnostic {
    let (line, above) = line_of(span);
    if detail.starts_with("duplicate key") {
        return duplicate(span, first_use(span).as_ref());
    }
    // When only a no-break space is wrong, the corrected line looks unchanged: name the cause.
    let is_invisible = corrected(line).is_some_and(|mended| mended.split(' ').eq(line.split_whitespace()));
    let cause = if is_invisible { message!("toml-no-break-space") } else { worded(detail) };
    let fault = error!("toml-syntax", detail = cause).at(span);
    let previous = above.lines().rev().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let starts_line =
        line.trim_start().starts_with(span.text()) && span.source.text[above.len()..span.range.start].trim().is_empty();
    match previous.filter(|_| detail.starts_with("missing comma") && starts_line) {
        Some(previous) => fault.with_hint(message!("comma-above", line = format!("{previous},"))),
        None => corrected(line)
            .into_iter()
            .fold(fault, |fault, line| fault.with_hint(message!("corrected-line", line = line))),
    }
}

/// The error for the key at `span`, which already stands at `first`.
pub(super) fn duplicate(span: &Span, first: Option<&Span>) -> Diagnostic {
    let (key, line) = (span.text().trim_matches(['"', '\'']), line_of(span).0.trim());
    let fault = error!("duplicate-key", key = key).at(span);
    let fault = first.into_iter().fold(fault, |fault, first| fault.with_related(first, message!("first-here")));
    match line.strip_prefix('[') {
        Some(_) => fault.with_hint(message!("one-table-only", name = line.trim_matches(['[', ']']))),
        None if line.starts_with(span.text()) => fault.with_hint(message!("one-line-only", line = line)),
        None => fault,
    }
}

/// The line on which `span` starts, and the text above it.
fn line_of(span: &Span) -> (&str, &str) {
    let text = &span.source.text;
    let (above, rest) = text.split_at(text[..span.range.start].rfind('\n').map_or(0, |at| at + 1));
    (rest.lines().next().unwrap_or_default(), above)
}

/// The nearest line above that starts with the same key, if the key at `span` starts its own.
fn first_use(span: &Span) -> Option<Span> {
    const FARTHEST: usize = 500;
    let key = |line: &str| line.split('=').next().unwrap_or(line).trim().trim_matches('"').to_owned();
    let (line, above) = line_of(span);
    let (own, mut start) = (key(line), above.len());
    above.split_inclusive('\n').rev().take(FARTHEST).find_map(|other| {
        start -= other.len();
        same(&key(other), &own).then(|| Span::new(&span.source, start..start + other.trim_end().len()))
    })
}

fn worded(detail: &str) -> Message {
    let cause = detail.split(", expected").next().unwrap_or(detail);
    let is_about = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    match () {
        () if is_about(&["recurs"]) => message!("toml-too-deep"),
        () if is_about(&["extend"]) => message!("toml-not-a-table"),
        () if is_about(&["must be quoted", "opening quote", "invalid boolean"]) => message!("toml-unquoted"),
        () if is_about(&["escape", "unicode"]) => message!("toml-backslash"),
        () if is_about(&["string"]) => message!("toml-unclosed-text"),
        () if is_about(&["missing comma"]) => message!("toml-missing-comma"),
        () if is_about(&["extra comma"]) => message!("toml-extra-comma"),
        () if is_about(&["unclosed", "opening", "table open"]) => message!("toml-unclosed"),
        () if is_about(&["missing value"]) => message!("toml-no-value"),
        () if is_about(&["no value", "assignment", "`=`"]) => message!("toml-no-equals"),
        () if is_about(&["unquoted key", "keys cannot", "missing key"]) => message!("toml-key"),
        () if is_about(&["date", "time"]) => message!("toml-date"),
        () if is_about(&["integer", "float", "digit", "zero", "sign", "radix", "number"]) => message!("toml-number"),
        () => message!("toml-unexpected"),
    }
}
