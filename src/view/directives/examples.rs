//! Worked examples: characters whose arithmetic is done anew under the game's own rules.

use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::grid::{Grid, words};
use super::party::held_in_words;
use super::rules::budget_name;
use super::{Arguments, UNKNOWN};
use crate::diag::{Diagnostic, Location, Report, Severity, Spanned, error, message, warning};
use crate::formula::Value;
use crate::load::{self, known};
use crate::model::{Character, Field, Game, Provenance, Role};
use crate::number::Number;
use crate::rules::{Engine, Style, verify_character};
use crate::text::{Keyed, french_spacing};
use crate::view::Viewer;

/// The character of an example, with the rules that it was read under.
pub(in crate::view) struct Worked {
    game: Game,
    /// None if its file no longer reads, so that its values would be wrong.
    character: Option<Character>,
    /// What the reader is told of it.
    caveat: Option<&'static str>,
}

impl Worked {
    fn engine(&self) -> Option<Engine<'_>> {
        self.character.as_ref().map(|character| Engine::new(&self.game, Some(character)))
    }
}

impl Viewer<'_> {
    pub(super) fn example_value(&self, mut arguments: Arguments) -> Result<String, Diagnostic> {
        let worked = self.worked(&arguments.name()?)?;
        worked.engine().map_or(Ok(UNKNOWN.into()), |engine| self.value_in_words(&engine, &arguments.rest()))
    }

    pub(super) fn example_trace(&self, mut arguments: Arguments) -> Result<String, Diagnostic> {
        let (worked, key) = (self.worked(&arguments.name()?)?, arguments.name_in_words()?);
        let Some(engine) = worked.engine() else { return Ok(UNKNOWN.into()) };
        let budget = key.strip_prefix("budgets.").map(|budget| Spanned::new(budget.to_owned(), &key.span));
        match budget
            .or_else(|| self.game.budgets.get(&key).and(self.game.derived.get(&key).is_none().then(|| key.clone())))
        {
            Some(budget) => Ok(engine.account(known(&self.game.budgets, &budget)?)?.trace()),
            None => engine.trace(known(&self.game.derived, &key)?),
        }
    }

    pub fn worked_example(&self, name: &Spanned<String>) -> Result<Json, Diagnostic> {
        let worked = self.worked(name)?;
        let mut node =
            json!({ "kind": "example", "standalone": true, "name": name.value, "caveat": worked.caveat, "parts": [] });
        if let (Some(engine), Some(character)) = (worked.engine(), &worked.character) {
            let parts = [self.choices(&engine, character)?, spending(&engine)?, self.results(&engine)?];
            node["name"] = french_spacing(&character.name).into();
            node["parts"] = parts.into_iter().filter(|part| !part.is_empty()).map(Grid::node).collect();
        }
        Ok(node)
    }

    fn choices(&self, engine: &Engine, character: &Character) -> Result<Grid, Diagnostic> {
        let (game, mut grid) = (engine.game, Grid::new("Ses choix", ["", ""]));
        for (key, input) in
            game.inputs.iter().filter(|(_, input)| input.role != Role::Track && self.may_see(&input.look))
        {
            let mut chosen = Vec::new();
            for (path, field) in input.leaves(key).into_iter().filter(|(_, field)| self.may_see(&field.look)) {
                let value = self.without_secrets(&engine.input(&path, field)?);
                if character.values.contains_key(&path) && !value.is_empty() {
                    chosen.push((field, game.show_field(field, &value)));
                }
            }
            if input.role == Role::Score && input.is_group() && !chosen.is_empty() {
                let named = |(field, text): &(&Field, String)| format!("{}\u{a0}{text}", field.look.label.value);
                grid.row(
                    [input.look.label.as_str(), &chosen.iter().map(named).collect::<Vec<_>>().join(", ")].map(words),
                );
            } else {
                let group = if input.is_group() { format!("{} · ", input.look.label.value) } else { String::new() };
                for (field, text) in chosen {
                    grid.row([group.clone() + &field.look.label, text].map(words));
                }
            }
        }
        for (at, slot) in game.slots.values().enumerate() {
            let held = held_in_words(self, engine, at)?;
            if !held.is_empty() {
                grid.row([words(&slot.label), words(held)]);
            }
        }
        Ok(grid)
    }

    fn results(&self, engine: &Engine) -> Result<Grid, Diagnostic> {
        let mut grid = Grid::new("Ses valeurs", ["", "", ""]);
        for at in self.printed_values() {
            let (look, value) = (&engine.game.derived[at].look, engine.derived(at)?);
            if value != Value::None {
                let sum = engine.explain_derived(at, Style::Values)?;
                grid.row([look.label.as_str(), &sum, &engine.game.show(look, &value)].map(words));
            }
        }
        Ok(grid)
    }

    /// An example of the game's, or else a character by the name of its file.
    fn worked(&self, name: &Spanned<String>) -> Result<Rc<Worked>, Diagnostic> {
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
        if let Some(worked) = self.reading.examples.borrow().get(&file) {
            return Ok(worked.clone());
        }
        let worked = Rc::new(self.work(&file, name));
        self.reading.examples.borrow_mut().insert(file, worked.clone());
        Ok(worked)
    }

    /// What house rules break in an inherited example is a warning, and the example says so.
    fn work(&self, file: &Location, name: &Spanned<String>) -> Worked {
        let (game, mut faults) = (load::with_excluded(self.game), Report::default());
        let character = load::example(self.files, &game, file, &mut faults);
        character.iter().for_each(|character| verify_character(&Engine::new(&game, Some(character)), &mut faults));
        let mut errors =
            faults.diagnostics().into_iter().filter(|fault| fault.severity() == Severity::Error).peekable();
        let mut caveat = None;
        if !self.game.inherits(file) {
            errors.for_each(|fault| self.say(fault.clone()));
        } else if let Some(fault) = errors.peek() {
            let lapsed =
                warning!("example-lapsed", name = &name.value, reason = fault.0.message.clone()).at(&name.span);
            self.say(
                fault.0.span.iter().fold(lapsed, |said, at| said.with_related(at, message!("for-this-character"))),
            );
            caveat = Some("Cet exemple ne respecte plus les règles maison de la campagne.");
        } else if character.as_ref().is_some_and(|character| self.holds_excluded(character)) {
            self.say(warning!("example-holds-excluded", name = &name.value).at(&name.span));
            caveat = Some("Cet exemple emploie des éléments que la campagne écarte.");
        }
        Worked { game, character, caveat }
    }

    fn holds_excluded(&self, character: &Character) -> bool {
        self.game.slots.values().enumerate().any(|(at, slot)| {
            let mut listed = character.held(at).iter().filter(|held| held.provenance != Provenance::Defined);
            listed.any(|held| self.game.catalogs[slot.source].entries.get(&held.entry.name).is_none())
        })
    }
}

fn spending(engine: &Engine) -> Result<Grid, Diagnostic> {
    let mut grid = Grid::new("Ses dépenses", ["", "", ""]);
    for (at, budget) in engine.game.budgets.values().enumerate() {
        let account = engine.account(at)?;
        let paid = account.lines.iter().filter(|line| line.amount != Some(Number::ZERO));
        let lines: Vec<String> = paid
            .map(|line| match line.itemised() {
                items if items.is_empty() => format!("{} {}", line.label, Value::from(line.amount)),
                items if account.lines.len() == 1 => items,
                items => format!("{} {} ({items})", line.label, Value::from(line.amount)),
            })
            .collect();
        if !lines.is_empty() {
            let tally = format!("{}\u{a0}sur\u{a0}{}", Value::from(account.spent), Value::from(account.total));
            grid.row([budget_name(budget), &lines.join(" + "), &tally].map(words));
        }
    }
    Ok(grid)
}
