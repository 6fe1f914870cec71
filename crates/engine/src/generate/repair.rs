//! Mends a character that the steps left with faults, by small random changes that are kept unless they make it worse.
//!
//! This is what meets the checks of a game that gives no hints.

use super::builder::{Change, CharacterBuilder};
use super::spending::{Spendable, is_score};
use crate::diag::{Diagnostic, Report};
use crate::model::{Character, Held, Root, Type};
use crate::number::Number;
use crate::rules::{Engine, Subject, verify_character};

impl<'a> CharacterBuilder<'a> {
    /// What the validator says of the character, once its entries are ticked.
    pub fn faults(&mut self) -> Result<Report, Diagnostic> {
        self.mark()?;
        let mut faults = Report::default();
        verify_character(&self.engine(), &mut faults);
        Ok(faults)
    }

    /// The faults that are left after so many `trials` at most.
    pub fn repair(&mut self, spendables: &[Spendable<'a>], trials: usize) -> Result<Report, Diagnostic> {
        let mut faults = self.faults()?;
        let (start, mut known) = (self.character.clone(), None);
        for _ in 0..trials {
            if faults.is_empty() {
                break;
            }
            let (former, worst) = (self.character.clone(), *known.get_or_insert_with(|| self.distance(&faults)));
            for _ in 0..self.sampler.random.within(1..=2) {
                self.change_at_random(spendables)?;
            }
            let found = self.faults()?;
            match self.distance(&found) {
                distance if distance <= worst => (faults, known) = (found, Some(distance)),
                _ => self.character = former,
            }
        }
        if known.is_some() && faults.is_empty() {
            self.undo_needless(&start)?;
        }
        Ok(faults)
    }

    /// Puts back each value and slot as it was at the `start`, where the character is sound without the change.
    fn undo_needless(&mut self, start: &Character) -> Result<(), Diagnostic> {
        for (path, _) in self.game.leaves() {
            if start.values.get(&path).map(|given| &given.value)
                != self.character.values.get(&path).map(|given| &given.value)
            {
                self.if_sound(|character| {
                    character.values.remove(&path);
                    character.values.extend(start.values.get(&path).map(|given| (path.clone(), given.clone())));
                })?;
            }
        }
        (0..self.game.slots.len())
            .try_for_each(|slot| self.if_sound(|character| _ = character.slots.insert(slot, start.held(slot).to_vec())))
    }

    fn if_sound(&mut self, change: impl FnOnce(&mut Character)) -> Result<(), Diagnostic> {
        let former = self.character.clone();
        change(&mut self.character);
        if !self.faults()?.is_empty() {
            self.character = former;
        }
        Ok(())
    }

    /// How many faults there are, then how many points the budgets are off by.
    fn distance(&self, faults: &Report) -> (usize, Number) {
        let engine = self.engine();
        let gaps = (0..self.game.budgets.len()).filter_map(|at| engine.left(at).ok()?);
        (faults.diagnostics().len(), gaps.fold(Number::ZERO, |sum, gap| sum.plus(gap.abs()).unwrap_or(sum)))
    }

    fn change_at_random(&mut self, spendables: &[Spendable<'a>]) -> Result<(), Diagnostic> {
        let Some(&spendable) = self.sampler.any(spendables) else { return Ok(()) };
        let (game, goes_up) = (self.game, self.sampler.random.within(0..=1) == 1);
        let change = match spendable.0 {
            Root::Input(input) => {
                let leaves = game.inputs[input].leaves(game.inputs.key(input));
                let Some((path, field)) = self.sampler.any(&leaves).filter(|(path, _)| self.is_open(path)).cloned()
                else {
                    return Ok(());
                };
                if is_score(field) {
                    Change::Score { input, path, field, by: if goes_up { 1 } else { -1 } }
                } else {
                    if !matches!(field.kind, Some(Type::Text | Type::Prose)) || goes_up {
                        let value = self.sample(|sampler, engine, _| sampler.guess(engine, field, &Vec::new()))?;
                        self.set(&path, value);
                    } else {
                        self.character.values.remove(&path);
                    }
                    return Ok(());
                }
            }
            Root::Slot(slot) => {
                let drawn: Vec<usize> = (self.settled.held(slot).len()..self.character.held(slot).len()).collect();
                let is_swap = game.slots[slot].single || self.sampler.random.within(0..=1) == 1;
                if let Some(position) = self.sampler.any(&drawn).filter(|_| is_swap || !goes_up) {
                    self.character.slots.entry(slot).or_default().remove(*position);
                }
                let mut candidates = self.candidates(spendable, true)?;
                let Some((candidate, _)) = self.sampler.take(&mut candidates).filter(|_| is_swap || goes_up) else {
                    return Ok(());
                };
                candidate.change
            }
            _ => return Ok(()),
        };
        let former = self.character.clone();
        if !self.apply(&change).unwrap_or(false) {
            self.character = former;
        }
        Ok(())
    }

    /// Ticks entries where a slot must have some, or cannot have them all.
    fn mark(&mut self) -> Result<(), Diagnostic> {
        let game = self.game;
        for (at, slot) in game.slots.values().enumerate().filter(|(at, _)| self.settled.held(*at).is_empty()) {
            let Some(marked) = game.marked_by(slot).filter(|_| game.is_of(&self.character, &slot.kinds)) else {
                continue;
            };
            let engine = Engine::new(game, Some(&self.character));
            let mut held = engine.held(marked)?;
            if game.slots[marked].granted.is_some() {
                // Entries that are granted were not drawn: the choice among them is.
                let mut left = held.drain(..).map(|subject| (subject, 1)).collect();
                held.extend(std::iter::from_fn(|| self.sampler.take(&mut left)).map(|(subject, _)| subject));
            }
            let bound =
                |bound| Ok::<_, Diagnostic>(engine.number(bound, &Vec::new())?.and_then(|n| n.floor().as_integer()));
            let too_few = bound(slot.max.as_ref())?.or(slot.single.then_some(1)).filter(|max| *max < held.len() as i64);
            let count = too_few.or(bound(slot.min.as_ref())?).unwrap_or(0).max(0);
            let is_accepted =
                |subject: &&Subject| engine.holds(slot.accepts.as_ref(), &subject.variables()) != Ok(Some(false));
            let as_held = |subject: &Subject| match subject.holding {
                Some((_, held)) => held.clone(),
                None => Held::listed(subject.entry.clone().into()),
            };
            let ticked: Vec<Held> = held.iter().filter(is_accepted).take(count as usize).map(as_held).collect();
            self.character.slots.insert(at, ticked);
        }
        Ok(())
    }
}
