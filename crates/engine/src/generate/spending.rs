//! Spends a character's points and fills its slots, one weighted change at a time.

use super::dealer::{PARTS, Urn, allows, weight};
use super::sketch::{Change, Sketch, Validity};
use crate::diag::Diagnostic;
use crate::formula::{Item, Value};
use crate::model::{Field, Role, Root, Step, Type};

/// No character takes so many changes in a row, however rich.
const MOST_CHANGES: usize = 1_000;
/// What was raised is that much likelier to be again: a character has strong points.
const MOMENTUM: i64 = 2 * PARTS;

/// A group of scores or a slot, with the step that guides it and that step's key.
pub(super) type Outlet<'a> = (Root, &'a str, &'a Step);

#[derive(Clone)]
pub(super) struct Offer<'a> {
    pub change: Change<'a>,
    outlet: Outlet<'a>,
    item: Item,
}

pub(super) fn is_score(field: &Field) -> bool {
    field.role != Role::Track && field.kind == Some(Type::Integer) && !field.is_list()
}

impl<'a> Sketch<'a> {
    /// Makes `count` changes; with none, as many as the budgets pay for.
    pub fn spend(&mut self, outlets: &[Outlet<'a>], count: Option<usize>) -> Result<(), Diagnostic> {
        let (mut offers, mut refused) = (Urn::new(), Urn::new());
        // As long as the character doesn't change, how it stands for each outlet.
        let mut standings: Vec<(Root, Validity)> = Vec::new();
        for outlet in outlets.iter().filter(|_| count != Some(0)) {
            standings.push((outlet.0, self.standing(outlet.0)));
            if count.is_some() || standings.last().is_some_and(|(_, standing)| standing.has_points()) {
                offers.extend(self.offers(*outlet, count.is_none())?);
            }
        }
        let varied = outlets.iter().find(|(_, _, step)| step.vary).map_or("-", |(_, key, _)| key);
        let mut made = match (outlets, &mut standings[..]) {
            ([(Root::Input(_), ..)], [(_, standing)]) => self.rush(&mut offers, standing, count)?,
            _ => 0,
        };
        while made < count.unwrap_or(MOST_CHANGES) {
            let Some((offer, weight)) = self.dealer.take_fresh(varied, &mut offers, |offer| &offer.item.label) else {
                break;
            };
            let (root, key, step) = offer.outlet;
            let at = standings.iter().position(|(known, _)| *known == root).unwrap_or_else(|| {
                standings.push((root, self.standing(root)));
                standings.len() - 1
            });
            if count.is_none() && !standings[at].1.has_points() {
                offers.retain(|(other, _)| other.outlet.0 != root);
                continue;
            }
            let is_allowed = allows(&self.engine(), step, &self.variables, &offer.item)?;
            let after = is_allowed.then(|| self.try_change(&offer.change, &standings[at].1, count.is_none())).flatten();
            let Some(after) = after else {
                refused.push((offer, weight));
                continue;
            };
            (standings, made) = (vec![(root, after)], made + 1);
            step.vary.then(|| self.dealer.dealt(key, &offer.item.label));
            match offer.change {
                Change::Hold { slot, .. } => {
                    // What was refused may have lacked only this entry.
                    offers.append(&mut refused);
                    let levels = self.levels(offer.outlet, slot, self.character.held(slot).len() - 1);
                    offers.extend(levels.into_iter().filter(|_| count.is_none()));
                }
                _ => offers.push((offer, weight + MOMENTUM)),
            }
        }
        Ok(())
    }

    /// Raises many scores of a group before looking at its budgets, which is the slow part. Tells how many.
    fn rush(
        &mut self,
        offers: &mut Urn<Offer<'a>>,
        standing: &mut Validity,
        count: Option<usize>,
    ) -> Result<usize, Diagnostic> {
        let mut made = 0;
        loop {
            let (former, mut open) = (self.character.clone(), offers.clone());
            let (wanted, mut raised) = (count.map_or(standing.points() / 2, |count| count - made), 0);
            let mut root = None;
            while wanted > 1 && raised < wanted && made + raised < MOST_CHANGES {
                let Some((offer, weight)) = self.dealer.take(&mut open) else { break };
                if allows(&self.engine(), offer.outlet.2, &self.variables, &offer.item)? && self.apply(&offer.change)? {
                    (root, raised) = (Some(offer.outlet.0), raised + 1);
                    open.push((offer, weight + MOMENTUM));
                }
            }
            match root.map(|root| self.standing(root)).filter(|after| after.may_follow(standing, count.is_none())) {
                Some(after) => (*standing, *offers, made) = (after, open, made + raised),
                None => {
                    self.character = former;
                    return Ok(made);
                }
            }
        }
    }

    /// Lowers some of the scores that are the least wanted, which then stay so.
    pub fn lower(&mut self, outlet: Outlet<'a>, count: usize) -> Result<(), Diagnostic> {
        let mut offers = if count > 0 { self.offers(outlet, false)? } else { Urn::new() };
        let least = offers.iter().map(|(_, weight)| *weight).min();
        offers.retain(|(_, weight)| Some(*weight) == least);
        for _ in 0..count {
            let Some((Offer { change: Change::Score { input, path, field, .. }, .. }, _)) =
                self.dealer.take(&mut offers)
            else {
                break;
            };
            let change = Change::Score { input, path: path.clone(), field, by: -1 };
            if self.try_change(&change, &self.standing(outlet.0), false).is_some() {
                self.settled.values.extend(self.character.values.get(&path).map(|value| (path.clone(), value.clone())));
            }
        }
        Ok(())
    }

    /// The changes that an outlet could take, by their weights.
    pub fn offers(&self, outlet: Outlet<'a>, with_levels: bool) -> Result<Urn<Offer<'a>>, Diagnostic> {
        let (game, engine) = (self.game, self.engine());
        let mut offers = Urn::new();
        let mut offer = |change, key: &str, label: &str, value| {
            let item = Item { key: key.into(), label: label.into(), value };
            let weight = weight(&engine, outlet.2, &self.variables, &item)?;
            offers.extend((weight > 0).then_some((Offer { change, outlet, item }, weight)));
            Ok::<_, Diagnostic>(())
        };
        match outlet.0 {
            Root::Input(input) => {
                for (path, field) in game.inputs[input].leaves(game.inputs.key(input)) {
                    if is_score(field) && self.is_open(&path) {
                        let change = Change::Score { input, path: path.clone(), field, by: 1 };
                        let key = path.rsplit('.').next().unwrap_or(&path);
                        offer(change, key, &field.look.label, engine.input(&path, field)?)?;
                    }
                }
            }
            Root::Slot(slot) => {
                let catalog = &game.catalogs[game.slots[slot].source];
                for entry in (0..catalog.entries.len()).filter(|entry| !catalog.faulty.contains(entry)) {
                    let (name, listed) = (catalog.entries.key(entry), engine.listed(game.slots[slot].source, entry));
                    offer(Change::Hold { slot, entry }, name, name, listed.value())?;
                }
                let positions = (0..self.character.held(slot).len()).filter(|_| with_levels);
                offers.extend(positions.flat_map(|position| self.levels(outlet, slot, position)));
            }
            _ => {}
        }
        Ok(offers)
    }

    fn levels(&self, outlet: Outlet<'a>, slot: usize, position: usize) -> Urn<Offer<'a>> {
        let (fields, name) = (&self.game.slots[slot].fields, &self.character.held(slot)[position].entry.name);
        let is_fixed = |field| {
            self.settled.held(slot).get(position).is_some_and(|held| held.values.get(fields.key(field)).is_some())
        };
        let offer = |field| {
            let value = Value::object(crate::formula::Handle::Held { slot, position }, name);
            let item = Item { key: name.as_str().into(), label: name.value.clone(), value };
            (Offer { change: Change::Level { slot, position, field }, outlet, item }, 4 * PARTS)
        };
        (0..fields.len()).filter(|field| is_score(&fields[*field]) && !is_fixed(*field)).map(offer).collect()
    }
}
