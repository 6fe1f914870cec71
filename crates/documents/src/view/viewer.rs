//! What all the parts of one document's view share.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};

use massicot_engine::diag::{Diagnostic, Location, Message, Report, Span, message};
use massicot_engine::files::Files;
use massicot_engine::locale::Locale;
use massicot_engine::model::{Character, Game};
use massicot_engine::project::Manuscript;
use massicot_engine::rules::Engine;
use rayon::prelude::*;

use super::entry_layout::UsualFacts;
use super::prose_state::ProseState;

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
    pub locale: &'a Locale,
    pub files: &'a Files,
    /// The rules with no character, for what is said of the game itself.
    pub rules: Engine<'a>,
    /// The characters that `{{ party: }}` lists.
    pub party: Vec<&'a Character>,
    /// The file stems of the characters that have an error: `{{ party: }}` lists them with no values.
    pub invalid_characters: Vec<String>,
    /// The Markdown of a book that is not the game's own.
    pub manuscript: Option<&'a Manuscript>,
    pub(super) prose_state: ProseState,
    /// Whether scores and the formulas in texts give way to their results, which a form's boxes could not keep up to date.
    pub is_personal: bool,
    /// For each catalog with no layout, the facts that get a cell on all its cards.
    pub(super) usual_facts: RefCell<HashMap<usize, UsualFacts>>,
    /// Whether backgrounds are left out.
    pub saves_ink: bool,
    pub(super) own_icons: OnceCell<BTreeMap<String, Location>>,
    pub(super) origins: RefCell<Vec<Origin>>,
    pub(super) report: RefCell<Report>,
}

impl Origin {
    /// The words by which a diagnostic names this text.
    pub fn subject(&self) -> Message {
        message!("subject-field", field = &self.field, owner = &self.owner)
    }
}

impl<'a> Viewer<'a> {
    pub fn new(game: &'a Game, files: &'a Files) -> Self {
        Self {
            game,
            locale: &game.locale,
            files,
            rules: Engine::new(game, None),
            party: Vec::new(),
            invalid_characters: Vec::new(),
            manuscript: None,
            prose_state: ProseState::default(),
            is_personal: true,
            usual_facts: RefCell::default(),
            saves_ink: false,
            own_icons: OnceCell::new(),
            origins: RefCell::default(),
            report: RefCell::default(),
        }
    }

    /// Goes on with the same document from another version of the game, for its pages that have other readers.
    pub fn continue_with(self, game: &'a Game) -> Self {
        Self {
            origins: self.origins,
            report: self.report,
            saves_ink: self.saves_ink,
            invalid_characters: self.invalid_characters,
            ..Self::new(game, self.files)
        }
    }

    /// Gives each job a viewer like this one, on any core. Each numbers its origins from 0: its result comes with the
    /// number that the first of them has in the document.
    pub(super) fn in_parallel<T: Send, R: Send>(
        &self,
        jobs: Vec<T>,
        view: impl Fn(&Viewer, T) -> R + Sync,
    ) -> Vec<(usize, R)> {
        let Self { game, files, party, invalid_characters, manuscript, is_personal, saves_ink, .. } = self;
        let (usual_facts, own_icons) = (self.usual_facts.borrow().clone(), self.own_icons.get());
        let run = |job| {
            let viewer = Viewer {
                party: party.clone(),
                invalid_characters: invalid_characters.clone(),
                manuscript: *manuscript,
                is_personal: *is_personal,
                usual_facts: usual_facts.clone().into(),
                saves_ink: *saves_ink,
                own_icons: own_icons.cloned().map(OnceCell::from).unwrap_or_default(),
                ..Viewer::new(game, files)
            };
            (view(&viewer, job), viewer.origins.into_inner(), viewer.report.into_inner())
        };
        let merge = |(result, origins, report)| {
            let first = self.origins.borrow().len();
            self.origins.borrow_mut().extend::<Vec<Origin>>(origins);
            self.report.borrow_mut().append(report);
            (first, result)
        };
        jobs.into_par_iter().map(run).collect::<Vec<_>>().into_iter().map(merge).collect()
    }

    /// The origins of what was viewed, unless that met a fatal error.
    pub fn finish(self, report: &mut Report) -> Option<Vec<Origin>> {
        let faults = self.report.into_inner();
        let origins = (faults.fatal_count() == 0).then(|| self.origins.into_inner());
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

    pub fn audience(&self) -> Audience {
        if self.game.is_for_players() { Audience::Players } else { Audience::Gm }
    }
}
