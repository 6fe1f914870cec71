//! Diagnostics for a terminal, and as JSON.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::json;

use super::{Diagnostic, Lang, Severity, Span, message};
use crate::text::without_controls;

impl Diagnostic {
    /// The message, the line with its caret, and the hint.
    pub fn render(&self, lang: Lang) -> String {
        self.render_with(&Renderer::plain(), lang)
    }

    #[doc(hidden)]
    pub fn render_in_color(&self, lang: Lang) -> String {
        self.render_with(&Renderer::styled(), lang)
    }

    fn render_with(&self, renderer: &Renderer, lang: Lang) -> String {
        let (level, name) = match self.severity() {
            Severity::Error => (Level::ERROR, message!("word-error")),
            Severity::Warning => (Level::WARNING, message!("word-warning")),
            Severity::Note => (Level::NOTE, message!("word-note")),
        };
        // A language may put a space before the colon that the renderer adds.
        let gap = if lang.locale().word("space-before-colon").is_empty() { "" } else { " " };
        let title = level.with_name(format!("{}{gap}", name.in_lang(lang))).primary_title(self.message(lang));
        let mut group = Group::with_title(title);
        if let Some(span) = &self.0.span {
            let mark = AnnotationKind::Primary.span(span.range.clone()).label(cell_of(span, lang));
            group = group.element(snippet(span).annotation(mark));
        }
        if let Some((span, what)) = &self.0.related {
            let label = [what.in_lang(lang).to_owned()].into_iter().chain(cell_of(span, lang)).collect::<Vec<_>>();
            let mark = AnnotationKind::Context.span(span.range.clone()).label(label.join(", "));
            group = group.element(snippet(span).annotation(mark));
        }
        if let Some(hint) = self.hint(lang) {
            let name = format!("{}{gap}", message!("word-hint").in_lang(lang));
            // The renderer cleans titles and source lines, but trusts hints, which may quote a user's text.
            group = group.element(Level::HELP.with_name(name).message(without_controls(hint)));
        }
        // It leaves the second set of control characters, which some terminals obey.
        renderer.render(&[group]).replace(|letter| ('\u{80}'..='\u{9f}').contains(&letter), "\u{fffd}")
    }

    /// The diagnostic as `check --json` gives it.
    pub fn to_json(&self, lang: Lang) -> serde_json::Value {
        let span = self.0.span.as_ref();
        let position = span.map(Span::line_and_column);
        let mut json = json!({
            "severity": self.severity(),
            "code": self.code(),
            "message": self.message(lang),
            "hint": self.hint(lang),
            "file": span.map(|span| span.source.location.to_string()),
            "line": position.map(|(line, _)| line),
            "column": position.map(|(_, column)| column),
        });
        if let Some((span, cell)) = span.and_then(|span| Some((span, span.cell()?))) {
            json["column"] = (u64::from(cell.column) + 1).into();
            json["cell"] = cell.to_string().into();
            json["worksheet"] = span.source.worksheet.clone().into();
        }
        json
    }
}

fn cell_of(span: &Span, lang: Lang) -> Option<String> {
    let cell = span.cell()?.to_string();
    let place = match &span.source.worksheet {
        Some(worksheet) => message!("in-worksheet", cell = cell, worksheet = worksheet),
        None => message!("in-cell", cell = cell),
    };
    Some(without_controls(place.in_lang(lang)))
}

fn snippet<T: Clone>(span: &Span) -> Snippet<'_, T> {
    Snippet::source(&span.source.text).path(without_controls(&span.source.location.to_string()))
}
