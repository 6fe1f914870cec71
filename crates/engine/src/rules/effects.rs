//! Finds the effects of a character's entries on one of its values.

use std::collections::HashMap;

use super::{Engine, Subject};
use crate::diag::{Diagnostic, error, message};
use crate::formula::{Formula, Handle, Value, Variables};
use crate::model::{Affected, Bases, Computed, Derived, Effect, Field, Presentation, Root};
use crate::text::same;

/// By the path of an effect, the active slots that may hold an entry that has it.
pub(super) type ActingSlots = HashMap<String, Vec<usize>>;

/// A formula that an entry brings to a value.
pub struct Term<'a> {
    pub source: Subject<'a>,
    pub formula: &'a Formula,
    pub variables: Variables,
}

/// The effects that apply to one value. The total and its explanation are both made from them.
#[derive(Default)]
pub struct Terms<'a> {
    pub base: Option<Term<'a>>,
    pub added: Vec<Term<'a>>,
    pub caps: Vec<Term<'a>>,
    pub floors: Vec<Term<'a>>,
}

/// An effect, with its entry and the local names of its formulas.
type Found<'a> = (Subject<'a>, &'a Effect, Variables);

impl Terms<'_> {
    /// Whether, in the players' version of a game, the value of this `own` formula has a result and no working.
    pub fn need_secret(&self, own: &Formula) -> bool {
        self.base.as_ref().map_or(own, |base| base.formula).is_withheld() || self.has_secret()
    }

    pub(super) fn has_secret(&self) -> bool {
        self.added.iter().any(|term| term.formula.is_withheld())
    }

    pub fn is_empty(&self) -> bool {
        self.base.is_none() && self.added.is_empty() && self.caps.is_empty() && self.floors.is_empty()
    }
}

impl<'a> Engine<'a> {
    /// The effects on a derived value, and on its family.
    pub fn terms(&self, at: usize) -> Result<Terms<'a>, Diagnostic> {
        let derived = &self.game.derived[at];
        let mut found = self.effects_at(self.game.derived.key(at), None)?;
        if let Some(member) = &derived.member {
            found.extend(self.effects_at(&member.family, Some(("key", member.key.clone())))?);
        }
        self.sorted(found, &derived.look, derived.bases)
    }

    /// The effects on a score, and on its group.
    pub fn terms_of_score(&self, path: &str, field: &Field) -> Result<Terms<'a>, Diagnostic> {
        if !self.may_change_score(path, field) {
            return Ok(Terms::default());
        }
        let mut found = self.effects_at(path, None)?;
        if let Some((group, item)) = path.split_once('.') {
            found.extend(self.effects_at(group, Some(("key", item.into())))?);
        }
        self.sorted(found, &field.look, Bases::One)
    }

    /// The effects on a derived value of an entry: its own, then those on each slot that holds it.
    pub fn terms_of_entry(&self, subject: &Subject<'a>, key: &str, derived: &Derived) -> Result<Terms<'a>, Diagnostic> {
        let own = subject.entry.effects.get(&format!("{}.{key}", Effect::ITSELF));
        let mut found = Vec::from_iter(own.map(|effect| (*subject, effect, subject.variables())));
        let slots = self.game.slots.iter().enumerate().filter(|(_, (_, slot))| slot.source == subject.source);
        for (at, (slot, _)) in slots.filter(|_| !self.acting_slots().is_empty()) {
            let path = format!("{slot}.{key}");
            if self.acting_slots().contains_key(&path) && self.is_in_slot(subject, at)? {
                found.extend(self.effects_at(&path, Some(("target", subject.value())))?);
            }
        }
        self.sorted(found, &derived.look, derived.bases)
    }

    pub(super) fn may_change_score(&self, path: &str, field: &Field) -> bool {
        let (acting, group) = (self.acting_slots(), path.split_once('.').map_or(path, |(group, _)| group));
        !self.ignores_score_effects
            && field.takes_effects()
            && [path, group].iter().any(|path| acting.contains_key(*path))
    }

    /// Whether an entry that the character holds, or could choose, has an effect on this very path.
    pub fn could_affect(&self, path: &str) -> bool {
        let active = || self.game.slots.values().filter(|slot| slot.is_active());
        self.acting_slots().contains_key(path)
            || active().any(|slot| self.game.catalogs[slot.source].effect_paths.contains(path))
    }

    /// As [`Engine::could_affect`], for a score or its group.
    pub fn could_affect_score(&self, path: &str, field: &Field) -> bool {
        field.takes_effects()
            && (self.could_affect(path) || path.split_once('.').is_some_and(|(group, _)| self.could_affect(group)))
    }

    /// The labels of the scores or values that an effect on a group or a family reaches, where its entry alone says which.
    pub fn members_reached(&self, subject: &Subject, affected: &Affected, effect: &Effect) -> Option<Vec<&'a str>> {
        let when = effect.when.as_ref().filter(|_| affected.locals.iter().any(|(local, _)| local == "key"))?;
        let is_fixed = |name: &&str| {
            same(name, "key")
                || same(name, "entry")
                || matches!(self.game.roots.get(name), Some(Root::Options | Root::Tables))
        };
        when.expr.free_names().iter().all(is_fixed).then_some(())?;
        let mut reached = Vec::new();
        for value in &affected.values {
            let (key, look) = match value {
                Computed::Derived(at) => {
                    (self.game.derived[*at].member.as_ref()?.key.clone(), &self.game.derived[*at].look)
                }
                Computed::Score(path) => {
                    let (group, item) = path.split_once('.')?;
                    (item.into(), &self.game.inputs.get(group)?.items.get(item)?.look)
                }
                _ => return None,
            };
            let variables = [subject.variables(), vec![("key".into(), key)]].concat();
            reached.extend(self.holds(Some(when), &variables).ok()??.then_some(look.label.as_str()));
        }
        Some(reached).filter(|reached| !reached.is_empty())
    }

    /// Runs `read` on the character with its scores as its file gives them, which is what budgets pay for.
    pub fn with_written_scores<T>(&self, read: impl FnOnce(&Engine<'a>) -> T) -> T {
        let is_score = |path: &String| self.game.inputs.get(path.split('.').next().unwrap_or(path)).is_some();
        if self.ignores_score_effects || !self.acting_slots().keys().any(is_score) {
            return read(self);
        }
        let mut bare = Engine::new(self.game, self.character);
        bare.ignores_score_effects = true;
        read(&bare)
    }

    /// What a slot grants may depend on the very values that effects change, so it is judged by its catalog.
    fn acting_slots(&self) -> &ActingSlots {
        self.acting_slots.get_or_init(|| {
            let (game, mut acting) = (self.game, ActingSlots::new());
            let Some(character) = self.character else { return acting };
            for (at, slot) in game.slots.values().enumerate().filter(|(_, slot)| slot.is_active()) {
                let is_granted = slot.granted.is_some();
                let feeds = |other: &usize| *other == at || (is_granted && game.slots[*other].source == slot.source);
                let held = (0..game.slots.len()).filter(feeds).flat_map(|other| character.held(other));
                let listed = is_granted.then_some(&game.catalogs[slot.source].effect_paths).into_iter().flatten();
                for path in held.flat_map(|held| held.entry.effects.keys()).chain(listed.map(String::as_str)) {
                    let slots = acting.entry(path.into()).or_default();
                    slots.extend((slots.last() != Some(&at)).then_some(at));
                }
            }
            acting
        })
    }

    fn effects_at(&self, path: &str, local: Option<(&str, Value)>) -> Result<Vec<Found<'a>>, Diagnostic> {
        let mut found = Vec::new();
        for slot in self.acting_slots().get(path).into_iter().flatten() {
            for source in self.held(*slot)? {
                let Some(effect) = source.entry.effects.get(path) else { continue };
                let mut variables = source.variables();
                variables.extend(local.clone().map(|(name, value)| (name.into(), value)));
                found.push((source, effect, variables));
            }
        }
        Ok(found)
    }

    /// A slot that ticks an entry, and the one that lists it, both hold it.
    fn is_in_slot(&self, subject: &Subject<'a>, slot: usize) -> Result<bool, Diagnostic> {
        let (declared, home) = (&self.game.slots[slot], self.ticked_by(subject).unwrap_or(*subject).handle);
        if declared.marks.is_none() && declared.granted.is_none() {
            return Ok(matches!(home, Handle::Held { slot: own, .. } if own == slot));
        }
        let held = self.held(slot)?;
        let mut namesakes = held.iter().filter(|held| same(&held.entry.name, &subject.entry.name));
        Ok(namesakes.any(|held| self.ticked_by(held).unwrap_or(*held).handle == home))
    }

    fn sorted(&self, found: Vec<Found<'a>>, look: &Presentation, bases: Bases) -> Result<Terms<'a>, Diagnostic> {
        let mut terms = Terms::default();
        for (source, Effect { base, add, cap, floor, when }, variables) in found {
            if self.holds(when.as_ref(), &variables)? != Some(true) {
                continue;
            }
            let term = |formula: &'a Formula| Term { source, formula, variables: variables.clone() };
            terms.base = match (terms.base, base.as_ref().map(term)) {
                (Some(first), Some(second)) if bases == Bases::Best => Some(self.better(first, second)?),
                (Some(first), Some(_)) => return Err(two_bases(&first.source, &source, look)),
                (first, second) => first.or(second),
            };
            terms.added.extend(add.as_ref().map(term));
            terms.caps.extend(cap.as_ref().map(term));
            terms.floors.extend(floor.as_ref().map(term));
        }
        Ok(terms)
    }

    /// An unknown base may be the best, and so leaves the value unknown.
    fn better(&self, first: Term<'a>, second: Term<'a>) -> Result<Term<'a>, Diagnostic> {
        let number = |term: &Term| self.number(Some(term.formula), &term.variables);
        Ok(match (number(&first)?, number(&second)?) {
            (Some(kept), other) if other.is_none_or(|other| other > kept) => second,
            _ => first,
        })
    }
}

fn two_bases(first: &Subject, second: &Subject, look: &Presentation) -> Diagnostic {
    let (one, other) = (&first.entry.name.value, &second.entry.name.value);
    let clash = error!("two-bases", first = one, second = other, value = &look.label.value);
    clash.at(second.span()).with_related(first.span(), message!("first-here"))
}
