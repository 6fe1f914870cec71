//! What all the parts of one document's view share.

use std::cell::RefCell;

use massicot_engine::diag::{Diagnostic, Message, Report, Span, message};
use massicot_engine::files::Files;
use massicot_engine::formula::Value;
use massicot_engine::model::{Character, Game, Presentation};
use massicot_engine::rules::Engine;
use massicot_engine::text::for_players;

use super::reading::Reading;

/// Who will read a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Audience {
    Players,
    Gm,
}

/// A text that gets printed, and where it comes from.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The entry, the character or the block that it belongs to.
    pub owner: String,
    /// The label of its field.
    pub field: String,
    pub text: String,
    pub span: Span,
}

/// Makes the parts of a view, and gathers their origins and their faults.
pub struct Viewer<'a> {
    pub game: &'a Game,
    pub files: &'a Files,
    pub audience: Audience,
    /// The rules with no character, for what is said of the game itself.
    pub rules: Engine<'a>,
    /// The characters that `{{ party: }}` lists.
    pub party: Vec<&'a Character>,
    /// Those that it can only name, because their files have errors.
    pub unsound: Vec<String>,
    pub(super) reading: Reading,
    /// Whether texts take the holder's numbers, which a form could not keep up to date.
    pub is_personal: bool,
    origins: RefCell<Vec<Origin>>,
    report: RefCell<Report>,
}

impl Origin {
    /// What a message calls it.
    pub fn subject(&self) -> Message {
        message!("subject-field", field = &self.field, owner = &self.owner)
    }
}

impl<'a> Viewer<'a> {
    pub fn new(game: &'a Game, files: &'a Files, audience: Audience) -> Self {
        Self {
            game,
            files,
            audience,
            rules: Engine::new(game, None),
            party: Vec::new(),
            unsound: Vec::new(),
            reading: Reading::default(),
            is_personal: true,
            origins: RefCell::default(),
            report: RefCell::default(),
        }
    }

    /// The origins of what was viewed, unless that met an error.
    pub fn finish(self, report: &mut Report) -> Option<Vec<Origin>> {
        let faults = self.report.into_inner();
        let origins = (!faults.has_errors()).then(|| self.origins.into_inner());
        report.append(faults);
        origins
    }

    /// Records where a text comes from, and gives the number that templates pass to `fit`.
    pub fn origin(&self, owner: &str, field: &str, text: &str, span: &Span) -> usize {
        let mut origins = self.origins.borrow_mut();
        origins.push(Origin { owner: owner.into(), field: field.into(), text: text.into(), span: span.clone() });
        origins.len() - 1
    }

    /// The value of `outcome`; its error is reported.
    pub fn take<T>(&self, outcome: Result<T, Diagnostic>) -> Option<T> {
        self.report.borrow_mut().take(outcome)
    }

    pub fn say(&self, diagnostic: Diagnostic) {
        self.report.borrow_mut().push(diagnostic);
    }

    pub fn may_see(&self, look: &Presentation) -> bool {
        self.audience == Audience::Gm || !look.is_secret()
    }

    /// The Markdown that the audience may read, with all of it in its place.
    pub(super) fn readable(&self, markdown: &str) -> String {
        if self.audience == Audience::Players { for_players(markdown) } else { markdown.into() }
    }

    /// A value without the passages that the audience may not read.
    pub(super) fn without_secrets(&self, value: &Value) -> Value {
        if self.audience == Audience::Players { value.for_players() } else { value.clone() }
    }
}
