//! Effects, and the values that the path of one names.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Computed, Derived, Game, Locals, Presentation, Root, Shape};
use crate::formula::Formula;
use crate::text::{Keyed, fold, same};

/// What an entry does to a value of its holder. A bare value is added.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "add"))]
pub struct Effect {
    /// Replaces the value's formula.
    pub base: Option<Formula>,
    /// Is added to it.
    pub add: Option<Formula>,
    /// Limits it.
    pub cap: Option<Formula>,
    /// Raises it to this at least, after all else.
    pub floor: Option<Formula>,
    /// The effect applies only then.
    pub when: Option<Formula>,
}

/// The values that the path of an effect names.
pub struct Affected<'a> {
    /// The path in the game's spelling, under which an entry keeps the effect.
    pub path: String,
    pub label: String,
    /// How the first of them is printed.
    pub look: &'a Presentation,
    pub values: Vec<Computed>,
    /// The local names of the effect's formulas.
    pub locals: Locals,
}

impl Effect {
    /// The keys of its parts. The first is what a bare value stands for.
    pub const PARTS: [&str; 5] = ["add", "base", "cap", "floor", "when"];
    /// What a path starts with to name a value of the entry that has the effect.
    pub const ITSELF: &str = "entry";

    /// Each part that it has, under its key, in the order in which they apply.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &Formula)> {
        [("base", &self.base), ("add", &self.add), ("cap", &self.cap), ("floor", &self.floor), ("when", &self.when)]
            .into_iter()
            .filter_map(|(key, part)| Some((key, part.as_ref()?)))
    }

    /// Whether it reads a secret, so that players know only which value it acts on.
    pub fn is_withheld(&self) -> bool {
        self.formulas().any(Formula::is_withheld)
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.parts().map(|(_, formula)| formula)
    }
}

impl Game {
    /// What `path` names in the effects of an entry of `catalog`.
    pub fn affected(&self, catalog: usize, path: &str) -> Option<Affected<'_>> {
        let (first, member) = path.split_once('.').map_or((path, None), |(first, member)| (first, Some(member)));
        let mut affected = match (self.roots.get(first), member) {
            (Some(Root::Derived(at)), None) => self.affected_derived(*at),
            (Some(Root::Family(at)), Some(member)) => self.affected_derived(*self.families[*at].get(member)?),
            (Some(Root::Family(at)), None) => self.affected_family(*at)?,
            (Some(Root::Input(at)), _) => self.affected_scores(*at, member)?,
            (Some(Root::Slot(at)), Some(member)) => {
                let slot = &self.slots[*at];
                let declared = slot.derived.find(member).or(self.catalogs[slot.source].derived.find(member))?;
                let mut affected = of_entries(self.slots.key(*at), slot.source, declared);
                affected.label = format!("{} ({})", affected.label, slot.label);
                affected.locals.push(("target".into(), Shape::Entry(slot.source)));
                affected
            }
            (None, Some(member)) if same(first, Effect::ITSELF) => {
                of_entries(Effect::ITSELF, catalog, self.derived_tables(catalog).find_map(|own| own.find(member))?)
            }
            _ => return None,
        };
        affected.locals.push(("entry".into(), Shape::Entry(catalog)));
        Some(affected)
    }

    /// All that an entry of `catalog` may act on.
    pub fn all_affected(&self, catalog: usize) -> Vec<Affected<'_>> {
        let under =
            |first: &str, own: &Keyed<Derived>| own.keys().map(|key| format!("{first}.{key}")).collect::<Vec<_>>();
        let of_slots = self.slots.iter().filter(|(_, slot)| slot.marks.is_none()).flat_map(|(key, slot)| {
            [under(key, &self.catalogs[slot.source].derived), under(key, &slot.derived)].concat()
        });
        let paths = (self.derived.keys().chain(self.families.keys()).chain(self.inputs.keys()).map(String::from))
            .chain(self.leaves().map(|(path, _)| path))
            .chain(self.derived_tables(catalog).flat_map(|own| under(Effect::ITSELF, own)))
            .chain(of_slots);
        let distinct: Keyed<()> = paths.map(|path| (path, ())).collect();
        distinct.keys().filter_map(|path| self.affected(catalog, path)).collect()
    }

    /// The derived values that an entry of `catalog` may have: its catalog's, then those of each slot.
    fn derived_tables(&self, catalog: usize) -> impl Iterator<Item = &Keyed<Derived>> {
        [&self.catalogs[catalog].derived].into_iter().chain(self.slots_of(catalog).map(|slot| &slot.derived))
    }

    fn affected_derived(&self, at: usize) -> Affected<'_> {
        Affected::one(self.derived.key(at).into(), &self.derived[at].look, Computed::Derived(at))
    }

    fn affected_family(&self, at: usize) -> Option<Affected<'_>> {
        let first = &self.derived[*self.families[at].values().next()?];
        Some(Affected {
            path: self.families.key(at).into(),
            label: first.member.as_ref()?.family_label.clone(),
            look: &first.look,
            values: self.families[at].values().map(|member| Computed::Derived(*member)).collect(),
            locals: vec![("key".into(), Shape::Plain)],
        })
    }

    fn affected_scores(&self, at: usize, item: Option<&str>) -> Option<Affected<'_>> {
        let (key, input) = (self.inputs.key(at), &self.inputs[at]);
        if let Some(item) = item {
            let (item, field) = input.items.find(item).filter(|(_, field)| field.takes_effects())?;
            let path = format!("{key}.{item}");
            return Some(Affected::one(path.clone(), &field.look, Computed::Score(path)));
        }
        let scores = input.leaves(key).into_iter().filter(|(_, field)| field.takes_effects());
        let values: Vec<Computed> = scores.map(|(path, _)| Computed::Score(path)).collect();
        let locals = Vec::from_iter(input.is_group().then(|| ("key".into(), Shape::Plain)));
        let label = input.look.label.value.clone();
        (!values.is_empty()).then(|| Affected { path: key.into(), label, look: &input.look, values, locals })
    }
}

impl<'a> Affected<'a> {
    fn one(path: String, look: &'a Presentation, value: Computed) -> Self {
        Self { path, label: look.label.value.clone(), look, values: vec![value], locals: Vec::new() }
    }
}

fn of_entries<'a>(first: &str, catalog: usize, (key, derived): (&str, &'a Derived)) -> Affected<'a> {
    Affected::one(format!("{first}.{key}"), &derived.look, Computed::OfEntry { catalog, key: fold(key) })
}
