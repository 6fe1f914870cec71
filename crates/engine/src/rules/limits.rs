//! The rules that need no check of their own: the bounds of a value, a slot and a budget.

use super::{Engine, Style, Subject};
use crate::diag::{Diagnostic, Span, error, warning};
use crate::formula::{Formula, Value, Variables};
use crate::model::{Character, Field, Root};
use crate::number::Number;

type Breach = Result<Option<Diagnostic>, Diagnostic>;

impl Engine<'_> {
    /// Whether `value` is outside the bounds of its field. `name` is what the message calls it.
    pub fn out_of_bounds(&self, name: &str, field: &Field, value: &Value, variables: &Variables) -> Breach {
        let numbers: Vec<Number> = match value {
            Value::List(items) => items.iter().filter_map(Value::as_number).collect(),
            _ => value.as_number().into_iter().collect(),
        };
        let (Some(least), Some(most)) = (numbers.iter().min(), numbers.iter().max()) else { return Ok(None) };
        let show = |number: Number| self.game.show(&field.look, &number.into());
        if let Some(min) = self.limit(field, field.min.as_ref(), variables)?.filter(|min| least < min) {
            return Ok(Some(error!("below-minimum", name = name, value = show(*least), min = show(min))));
        }
        let max = self.limit(field, field.max.as_ref().or(field.boxes.as_ref()), variables)?.filter(|max| most > max);
        Ok(max.map(|max| match self.is_lifted_in_play(field, *most, variables) {
            true => error!("above-creation-cap", name = name, value = show(*most), max = show(max)),
            false => error!("above-maximum", name = name, value = show(*most), max = show(max)),
        }))
    }

    /// The number that a bound of `field` stands for. On a scale, it may give a step.
    pub fn limit(
        &self,
        field: &Field,
        bound: Option<&Formula>,
        variables: &Variables,
    ) -> Result<Option<Number>, Diagnostic> {
        let Some(bound) = bound else { return Ok(None) };
        let value = self.evaluate(bound, variables)?;
        let step = self.game.scale_of(&field.look).and_then(|scale| scale.worth_of(&value.text(&self.game.locale)));
        step.map_or_else(|| value.number(), |worth| Ok(Some(worth))).map_err(|fault| fault.at(&bound.span))
    }

    /// How many boxes a track of a slot needs for any entry that the character holds or could choose.
    pub fn most_boxes(&self, slot: usize, track: &Field) -> Option<i64> {
        let source = self.game.slots[slot].source;
        let listed = (0..self.game.catalogs[source].entries.len()).map(|entry| self.listed(source, entry));
        let boxes = |subject: Subject| {
            self.limit(track, track.boxes.as_ref(), &subject.variables()).ok()??.floor().as_integer()
        };
        let all = listed.chain(self.held(slot).unwrap_or_default());
        all.filter_map(boxes).max().max(track.most_boxes.map(i64::from))
    }

    fn is_lifted_in_play(&self, field: &Field, value: Number, variables: &Variables) -> bool {
        let Some(character) = self.character.filter(|character| !character.in_play) else { return false };
        let in_play = Character { in_play: true, ..character.clone() };
        let max = Engine::new(self.game, Some(&in_play)).limit(field, field.max.as_ref(), variables);
        field.max.is_some() && max.is_ok_and(|max| max.is_none_or(|max| value <= max))
    }

    /// The fields of an entry that are out of bounds, among those that `is_checked` keeps.
    pub(super) fn entry_breaches(
        &self,
        subject: &Subject,
        is_checked: impl Fn(&Span) -> bool,
    ) -> Result<Vec<Diagnostic>, Diagnostic> {
        let mut breaches = Vec::new();
        for (key, field) in subject.fields().filter(|(_, field)| field.limits().next().is_some()) {
            let Some((value, span)) = subject.given(key).filter(|(_, span)| is_checked(span)) else { continue };
            let name = format!("{} ({})", field.look.label.value, subject.entry.name.value);
            breaches
                .extend(self.out_of_bounds(&name, field, value, &subject.variables())?.map(|breach| breach.at(span)));
        }
        Ok(breaches)
    }

    pub(super) fn wrong_count(&self, at: usize, place: &Span) -> Breach {
        let (slot, held) = (&self.game.slots[at], self.held(at)?);
        let Some(ends) = self.place_ends(at)? else { return Ok(None) };
        let count = ends.last().copied().unwrap_or_default();
        if let Some(max) = self.number(slot.max.as_ref(), &Vec::new())?.filter(|max| count > *max) {
            let first_extra = ends.iter().position(|end| *end > max).map(|extra| &held[extra]);
            let too_many = match slot.size {
                Some(_) => {
                    error!("too-many-places", slot = &slot.label, count = count, max = max)
                }
                None => error!("too-many-entries", slot = &slot.label, count = held.len(), max = max),
            };
            return Ok(Some(
                too_many.at(first_extra.filter(|extra| extra.holding.is_some()).map_or(place, Subject::span)),
            ));
        }
        let key = self.game.slots.key(at);
        Ok(self.number(slot.min.as_ref(), &Vec::new())?.filter(|min| count < *min).map(|min| match slot.single {
            true => warning!("unmade-choice", names = &slot.label, keys = key).at(place),
            false => warning!("too-few-entries", slot = &slot.label, count = count, min = min, key = key).at(place),
        }))
    }

    pub(super) fn misplaced(&self, at: usize, subject: &Subject) -> Breach {
        let slot = &self.game.slots[at];
        let is_accepted =
            |subject: &Subject| Ok(self.holds(slot.accepts.as_ref(), &subject.variables())? != Some(false));
        if is_accepted(subject)? {
            return Ok(None);
        }
        let listed = (0..subject.catalog.entries.len()).map(|entry| self.listed(slot.source, entry));
        let accepted = listed
            .filter(|other| is_accepted(other) == Ok::<_, Diagnostic>(true))
            .map(|other| other.entry.name.as_str());
        let name = &subject.entry.name.value;
        Ok(Some(error!("not-accepted", name = name, slot = &slot.label).at(subject.span()).suggest("", accepted)))
    }

    /// Whether a ticked entry is not among those that the `marked` slot grants.
    pub(super) fn wrongly_ticked(&self, marked: usize, subject: &Subject) -> Breach {
        let (slot, name) = (&self.game.slots[marked], &subject.entry.name.value);
        if slot.granted.is_none() || self.ticked_by(subject).is_some() {
            return Ok(None);
        }
        let granted = self.held(marked)?;
        let absent = error!("not-granted", name = name, slot = &slot.label).at(subject.span());
        Ok(Some(absent.suggest(name, granted.iter().map(|held| held.entry.name.as_str()))))
    }

    pub(super) fn unmet_requirement(&self, subject: &Subject) -> Breach {
        let Some(requires) = &subject.entry.requires else { return Ok(None) };
        let variables = subject.variables();
        Ok((self.holds(Some(requires), &variables)? == Some(false)).then(|| {
            let (rule, found) =
                (self.explain(requires, &variables, Style::Names), self.explain(requires, &variables, Style::Values));
            error!("unmet-requirement", name = &subject.entry.name.value, rule = rule, found = found).at(subject.span())
        }))
    }

    pub(super) fn unbalanced(&self, at: usize, character: &Character) -> Breach {
        let (budget, account) = (&self.game.budgets[at], self.account(at)?);
        let (Some(total), Some(spent), Some(left)) = (account.total, account.spent, account.left()) else {
            return Ok(None);
        };
        let costs = budget.costs.values().map(|cost| &cost.formula);
        let place = self.place_feeding(costs.chain([&budget.total]).collect(), character).unwrap_or(&character.span);
        let (label, locale) = (&budget.label, &self.game.locale);
        if left < Number::ZERO {
            let lines = account.lines.iter().filter(|line| !line.items.is_empty());
            let details: Vec<String> =
                lines.map(|line| format!("{} = {}", line.label, line.itemised(locale))).collect();
            let over = error!(
                "overspent",
                budget = label,
                spent = spent,
                total = total,
                sum = account.trace(locale),
                over = -left
            );
            return Ok(Some(over.at(place).with_note(&details.join("\n").as_str().into())));
        }
        let must_spend = left > Number::ZERO && !character.in_play && budget.must_spend != Some(false);
        Ok(must_spend.then(|| warning!("unspent", budget = label, spent = spent, total = total, left = left).at(place)))
    }

    /// The first key of the character's file that `formulas` read, directly or through derived values.
    pub(super) fn place_feeding<'c>(&self, formulas: Vec<&Formula>, character: &'c Character) -> Option<&'c Span> {
        let mut names: Vec<&str> = formulas.iter().flat_map(|formula| formula.expr.names()).collect();
        let mut next = 0;
        while let Some(&name) = names.get(next) {
            match self.game.roots.get(name) {
                Some(Root::Input(_) | Root::Slot(_)) if character.places.get(name).is_some() => {
                    return character.places.get(name);
                }
                Some(Root::Derived(at)) if !names[..next].contains(&name) => {
                    names.extend(self.game.derived[*at].formula.expr.names())
                }
                _ => {}
            }
            next += 1;
        }
        None
    }
}
