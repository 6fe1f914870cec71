//! Worked examples: characters whose arithmetic is done anew under the game's own rules.

use std::rc::Rc;

use massicot_engine::diag::{Diagnostic, Location, Report, Severity, Spanned, error, message, warning};
use massicot_engine::formula::Formula;
use massicot_engine::load::{self, known};
use massicot_engine::model::{Character, Locals, Provenance};
use massicot_engine::players;
use massicot_engine::rules::Engine;
use massicot_engine::text::Keyed;
use serde_json::{Value as Json, json};

use super::grid::Grid;
use super::{Arguments, UNKNOWN};
use crate::view::Viewer;
use crate::view::prose_state::LoadedExample;

impl LoadedExample {
    pub(super) fn engine(&self) -> Option<Engine<'_>> {
        self.character.as_ref().map(|character| Engine::new(&self.game, Some(character)))
    }
}

impl Viewer<'_> {
    pub(super) fn example_value(&self, mut arguments: Arguments) -> Result<String, Diagnostic> {
        let example = self.loaded_example(&arguments.name()?)?;
        example.engine().map_or(Ok(UNKNOWN.into()), |engine| self.value_in_words(&engine, &arguments.rest()))
    }

    /// `{{ assume: }}`: a story's dice are typed by hand, so the page warns the reader if house rules break the condition.
    pub(super) fn example_assumption(&self, mut arguments: Arguments) -> Result<String, Diagnostic> {
        let (example, text) = (self.loaded_example(&arguments.name()?)?, arguments.rest());
        let Some(engine) = example.engine() else { return Ok(String::new()) };
        let condition = players::formula(engine.game, &Formula::parse(&text, &text.span), &Locals::new())?;
        if engine.holds(Some(&condition), &Vec::new())? == Some(true) {
            return Ok(String::new());
        }
        self.say(warning!("example-assumes", condition = &text.value).at(&text.span));
        Ok(format!(" {}", self.locale.word("example-other-rules")))
    }

    pub(super) fn example_trace(&self, mut arguments: Arguments) -> Result<String, Diagnostic> {
        let (example, key) = (self.loaded_example(&arguments.name()?)?, arguments.name_in_words()?);
        let Some(engine) = example.engine() else { return Ok(UNKNOWN.into()) };
        let budget = key.strip_prefix("budgets.").map(|budget| Spanned::new(budget.to_owned(), &key.span));
        match budget
            .or_else(|| self.game.budgets.get(&key).and(self.game.derived.get(&key).is_none().then(|| key.clone())))
        {
            Some(budget) => Ok(engine.account(known(&self.game.budgets, &budget)?)?.trace(self.locale)),
            None => engine.trace(known(&self.game.derived, &key)?),
        }
    }

    pub fn worked_example(&self, name: &Spanned<String>) -> Result<Json, Diagnostic> {
        let example = self.loaded_example(name)?;
        let mut node =
            json!({ "kind": "example", "standalone": true, "name": name.value, "caveat": example.caveat, "parts": [] });
        if let (Some(engine), Some(character)) = (example.engine(), &example.character) {
            let parts = [self.choices(&engine, character)?, self.spending(&engine)?, self.results(&engine)?];
            node["name"] = self.locale.punctuate(&character.name).into();
            node["parts"] = parts.into_iter().filter(|part| !part.is_empty()).map(Grid::node).collect();
        }
        Ok(node)
    }

    /// An example of the game's, or else a character by the name of its file.
    pub(in crate::view) fn loaded_example(&self, name: &Spanned<String>) -> Result<Rc<LoadedExample>, Diagnostic> {
        let game = self.game;
        let file = match game.examples.get(name) {
            Some(example) => example.file.clone(),
            None => {
                let files = game.lineage.iter().rev().flat_map(|layer| load::character_files(self.files, layer));
                let files: Keyed<Location> = files.map(|file| (file.stem(), file)).collect();
                let unknown = || error!("unknown-example", name = &name.value).at(&name.span);
                files
                    .get(name)
                    .ok_or_else(|| unknown().suggest(name, game.examples.keys().chain(files.keys())))?
                    .clone()
            }
        };
        if let Some(example) = self.prose_state.examples.borrow().get(&file) {
            return Ok(example.clone());
        }
        let example = Rc::new(self.load_example(&file, name)?);
        self.prose_state.examples.borrow_mut().insert(file, example.clone());
        Ok(example)
    }

    /// Reads and verifies an example. If house rules break an inherited one, that is a warning, and it gets a caveat.
    fn load_example(&self, file: &Location, name: &Spanned<String>) -> Result<LoadedExample, Diagnostic> {
        let mut faults = Report::default();
        let (game, character) = players::example(self.files, self.game, file, &mut faults)?;
        let mut errors =
            faults.diagnostics().into_iter().filter(|fault| fault.severity() == Severity::Error).peekable();
        let mut caveat = None;
        if !self.game.inherits(file) {
            errors.for_each(|fault| self.say(fault.clone()));
        } else if let Some(fault) = errors.peek() {
            let lapsed =
                warning!("example-lapsed", name = &name.value, reason = fault.details().message.clone()).at(&name.span);
            self.say(
                fault
                    .details()
                    .span
                    .iter()
                    .fold(lapsed, |said, at| said.with_related(at, message!("for-this-character"))),
            );
            caveat = Some(self.locale.word("example-breaks-rules").into());
        } else if character.as_ref().is_some_and(|character| self.holds_excluded(character)) {
            self.say(warning!("example-holds-excluded", name = &name.value).at(&name.span));
            caveat = Some(self.locale.word("example-uses-excluded").into());
        }
        Ok(LoadedExample { game, character, caveat })
    }

    fn holds_excluded(&self, character: &Character) -> bool {
        self.game.slots.values().enumerate().any(|(at, slot)| {
            let mut listed = character.held(at).iter().filter(|held| held.provenance != Provenance::Defined);
            let entries = &self.game.catalogs[slot.source].entries;
            listed.any(|held| entries.get(&held.entry.name).is_none() && !entries.withholds(&held.entry.name))
        })
    }
}
