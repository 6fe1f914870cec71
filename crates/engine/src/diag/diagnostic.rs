//! One error or warning.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Argument, Lang, Message, Span};
use crate::text::closest;

/// Whether a diagnostic stops a document from being made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The input is wrong.
    #[default]
    Error,
    /// Worth a look; the document is made all the same.
    Warning,
    /// Says how the input was read. `check --strict` ignores it.
    Note,
}

/// What is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic(pub(crate) Arc<Details>);

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub severity: Severity,
    pub code: String,
    pub message: Message,
    pub hint: Option<Message>,
    pub span: Option<Span>,
    /// A second place that bears on it, and what it is.
    pub related: Option<(Span, Message)>,
}

// The `massicot` crate exports this type, and these are no part of its stable interface.
#[doc(hidden)]
impl Diagnostic {
    pub fn details(&self) -> &Details {
        &self.0
    }

    pub fn new(code: &str, message: Message) -> Self {
        let severity = Severity::Error;
        Self(Arc::new(Details { severity, code: code.into(), message, hint: None, span: None, related: None }))
    }

    pub fn lookup(id: &str, arguments: &[(&'static str, Argument)]) -> Self {
        let mut diagnostic = Self::new(id, Message::lookup(id, arguments));
        diagnostic.details_mut().hint = Message::hint(id, arguments);
        diagnostic
    }

    /// Copies share their details: a game's warnings are said again with each of its characters.
    fn details_mut(&mut self) -> &mut Details {
        Arc::make_mut(&mut self.0)
    }

    /// Sets its place, unless it has a more precise one already.
    pub fn at(mut self, span: &Span) -> Self {
        if self.0.span.is_none() && !span.is_nowhere() {
            self.details_mut().span = Some(span.clone());
        }
        self
    }

    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.details_mut().severity = severity;
        self
    }

    pub fn with_hint(mut self, hint: Message) -> Self {
        self.details_mut().hint = Some(hint);
        self
    }

    /// Adds a line to its hint.
    pub fn with_note(self, note: &Message) -> Self {
        let hint = self.0.hint.clone().unwrap_or_else(|| "".into());
        self.with_hint(hint.with_line(note))
    }

    pub fn with_related(mut self, span: &Span, what: Message) -> Self {
        self.details_mut().related = (!span.is_nowhere()).then(|| (span.clone(), what));
        self
    }

    /// Hints at the candidate that `word` misspells, or else lists the candidates.
    pub fn suggest<'a>(self, word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        const LONGEST_LIST: usize = 16;
        let mut candidates: Vec<&str> = candidates.into_iter().collect();
        if let Some(name) = closest(word, candidates.iter().copied()).filter(|_| !word.is_empty()) {
            return self.with_hint(super::message!("did-you-mean", name = name));
        }
        if candidates.is_empty() || (candidates.len() > LONGEST_LIST && self.0.hint.is_some()) {
            return self;
        }
        if candidates.len() > LONGEST_LIST {
            candidates.truncate(LONGEST_LIST);
            candidates.push("…");
        }
        self.with_hint(super::message!("possible-values", names = candidates.join(", ")))
    }
}

impl Diagnostic {
    /// Whether it is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// A stable name for the kind of fault, such as `unknown-key`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// What is wrong.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.message.in_lang(lang)
    }

    /// What to do about it.
    pub fn hint(&self, lang: Lang) -> Option<&str> {
        self.0.hint.as_ref().map(|hint| hint.in_lang(lang))
    }
}
