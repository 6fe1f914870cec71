//! Spends a character's points and fills its slots, one weighted change at a time.

use super::builder::{Change, CharacterBuilder, Status};
use super::sampler::{PARTS, WeightedList, allows, weight};
use crate::diag::Diagnostic;
use crate::formula::{Item, Value};
use crate::model::{Field, Role, Root, Step, Type};

/// Ends the spending of a budget that would never run out.
const MOST_CHANGES: usize = 1_000;
/// Weight added to a score each time it is raised, so that a character gets strong points.
const MOMENTUM: i64 = 2 * PARTS;

/// A group of scores or a slot, with the step that guides it and that step's key.
pub(super) type Spendable<'a> = (Root, &'a str, &'a Step);

#[derive(Clone)]
pub(super) struct Candidate<'a> {
    pub change: Change<'a>,
    spendable: Spendable<'a>,
    item: Item,
}

pub(super) fn is_score(field: &Field) -> bool {
    field.role != Role::Track && field.kind == Some(Type::Integer) && !field.is_list()
}

impl<'a> CharacterBuilder<'a> {
    /// Makes `count` changes; with none, as many as the budgets pay for.
    pub fn spend(&mut self, spendables: &[Spendable<'a>], count: Option<usize>) -> Result<(), Diagnostic> {
        let (mut candidates, mut refused) = (WeightedList::new(), WeightedList::new());
        // The status for each spendable, valid until the character changes.
        let mut statuses: Vec<(Root, Status)> = Vec::new();
        for spendable in spendables.iter().filter(|_| count != Some(0)) {
            statuses.push((spendable.0, self.status(spendable.0)));
            if count.is_some() || statuses.last().is_some_and(|(_, status)| status.has_points()) {
                candidates.extend(self.candidates(*spendable, count.is_none())?);
            }
        }
        let varied = spendables.iter().find(|(_, _, step)| step.vary).map_or("-", |(_, key, _)| key);
        let mut made = match (spendables, &mut statuses[..]) {
            ([(Root::Input(_), ..)], [(_, status)]) => self.raise_in_bulk(&mut candidates, status, count)?,
            _ => 0,
        };
        while made < count.unwrap_or(MOST_CHANGES) {
            let Some((candidate, weight)) =
                self.sampler.take_fresh(varied, &mut candidates, |candidate| &candidate.item.label)
            else {
                break;
            };
            let (root, key, step) = candidate.spendable;
            let at = statuses.iter().position(|(known, _)| *known == root).unwrap_or_else(|| {
                statuses.push((root, self.status(root)));
                statuses.len() - 1
            });
            if count.is_none() && !statuses[at].1.has_points() {
                candidates.retain(|(other, _)| other.spendable.0 != root);
                continue;
            }
            let is_allowed = allows(&self.engine(), step, &self.variables, &candidate.item)?;
            let after =
                is_allowed.then(|| self.try_change(&candidate.change, &statuses[at].1, count.is_none())).flatten();
            let Some(after) = after else {
                refused.push((candidate, weight));
                continue;
            };
            (statuses, made) = (vec![(root, after)], made + 1);
            step.vary.then(|| self.sampler.note_drawn(key, &candidate.item.label));
            match candidate.change {
                Change::Hold { slot, .. } => {
                    // What was refused may have lacked only this entry.
                    candidates.append(&mut refused);
                    let levels = self.levels(candidate.spendable, slot, self.character.held(slot).len() - 1);
                    candidates.extend(levels.into_iter().filter(|_| count.is_none()));
                }
                _ => candidates.push((candidate, weight + MOMENTUM)),
            }
        }
        Ok(())
    }

    /// Raises many scores of a group before looking at its budgets, which is the slow part. Tells how many.
    fn raise_in_bulk(
        &mut self,
        candidates: &mut WeightedList<Candidate<'a>>,
        status: &mut Status,
        count: Option<usize>,
    ) -> Result<usize, Diagnostic> {
        let mut made = 0;
        loop {
            let (former, mut open) = (self.character.clone(), candidates.clone());
            let (wanted, mut raised) = (count.map_or(status.points() / 2, |count| count - made), 0);
            let mut root = None;
            while wanted > 1 && raised < wanted && made + raised < MOST_CHANGES {
                let Some((candidate, weight)) = self.sampler.take(&mut open) else { break };
                if allows(&self.engine(), candidate.spendable.2, &self.variables, &candidate.item)?
                    && self.apply(&candidate.change)?
                {
                    (root, raised) = (Some(candidate.spendable.0), raised + 1);
                    open.push((candidate, weight + MOMENTUM));
                }
            }
            match root.map(|root| self.status(root)).filter(|after| after.may_follow(status, count.is_none())) {
                Some(after) => (*status, *candidates, made) = (after, open, made + raised),
                None => {
                    self.character = former;
                    return Ok(made);
                }
            }
        }
    }

    /// Lowers some of the scores that are the least wanted, which then stay so.
    pub fn lower(&mut self, spendable: Spendable<'a>, count: usize) -> Result<(), Diagnostic> {
        let mut candidates = if count > 0 { self.candidates(spendable, false)? } else { WeightedList::new() };
        let least = candidates.iter().map(|(_, weight)| *weight).min();
        candidates.retain(|(_, weight)| Some(*weight) == least);
        for _ in 0..count {
            let Some((Candidate { change: Change::Score { input, path, field, .. }, .. }, _)) =
                self.sampler.take(&mut candidates)
            else {
                break;
            };
            let change = Change::Score { input, path: path.clone(), field, by: -1 };
            if self.try_change(&change, &self.status(spendable.0), false).is_some() {
                self.settled.values.extend(self.character.values.get(&path).map(|value| (path.clone(), value.clone())));
            }
        }
        Ok(())
    }

    /// The changes that could be made to a spendable, by their weights.
    pub fn candidates(
        &self,
        spendable: Spendable<'a>,
        with_levels: bool,
    ) -> Result<WeightedList<Candidate<'a>>, Diagnostic> {
        let (game, engine) = (self.game, self.engine());
        let mut candidates = WeightedList::new();
        let mut candidate = |change, key: &str, label: &str, value| {
            let item = Item { key: key.into(), label: label.into(), value };
            let weight = weight(&engine, spendable.2, &self.variables, &item)?;
            candidates.extend((weight > 0).then_some((Candidate { change, spendable, item }, weight)));
            Ok::<_, Diagnostic>(())
        };
        match spendable.0 {
            Root::Input(input) => {
                for (path, field) in game.inputs[input].leaves(game.inputs.key(input)) {
                    if is_score(field) && self.is_open(&path) {
                        let change = Change::Score { input, path: path.clone(), field, by: 1 };
                        let key = path.rsplit('.').next().unwrap_or(&path);
                        candidate(change, key, &field.look.label, engine.input(&path, field)?)?;
                    }
                }
            }
            Root::Slot(slot) => {
                let catalog = &game.catalogs[game.slots[slot].source];
                for entry in (0..catalog.entries.len()).filter(|entry| !catalog.faulty.contains(entry)) {
                    let (name, listed) = (catalog.entries.key(entry), engine.listed(game.slots[slot].source, entry));
                    candidate(Change::Hold { slot, entry }, name, name, listed.value())?;
                }
                let positions = (0..self.character.held(slot).len()).filter(|_| with_levels);
                candidates.extend(positions.flat_map(|position| self.levels(spendable, slot, position)));
            }
            _ => {}
        }
        Ok(candidates)
    }

    fn levels(&self, spendable: Spendable<'a>, slot: usize, position: usize) -> WeightedList<Candidate<'a>> {
        let (fields, name) = (&self.game.slots[slot].fields, &self.character.held(slot)[position].entry.name);
        let is_fixed = |field| {
            self.settled.held(slot).get(position).is_some_and(|held| held.values.get(fields.key(field)).is_some())
        };
        let candidate = |field| {
            let value = Value::object(crate::formula::Handle::Held { slot, position }, name);
            let item = Item { key: name.as_str().into(), label: name.value.clone(), value };
            (Candidate { change: Change::Level { slot, position, field }, spendable, item }, 4 * PARTS)
        };
        (0..fields.len()).filter(|field| is_score(&fields[*field]) && !is_fixed(*field)).map(candidate).collect()
    }
}
