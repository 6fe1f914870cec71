//! What effects do to the values beside which a sheet prints no formula: scores, and the values of entries.

use super::{Engine, Terms};
use crate::diag::Diagnostic;
use crate::formula::Value;

impl Engine<'_> {
    /// Whether the list could have anything in it, for some choice of entries.
    pub fn could_list_effects(&self) -> bool {
        let game = self.game;
        let held = self.character.iter().flat_map(|character| character.slots.values().flatten());
        let of_held = held.flat_map(|held| held.entry.effects.keys());
        let listed = game.slots.values().filter(|slot| self.is_concerned(&slot.kinds));
        let listed = listed.flat_map(|slot| &game.catalogs[slot.source].effect_paths).map(String::as_str);
        of_held.chain(listed).any(|path| game.derived.get(path).is_none() && game.families.get(path).is_none())
    }

    /// One sum for each value that is changed: "Force : 16 + Humain 1 = 17". `effectList` in the sheets' script is its twin.
    pub fn effect_list(&self) -> Result<String, Diagnostic> {
        let mut sums = Vec::new();
        for (path, field) in self.game.leaves().filter(|(_, field)| self.is_concerned(&field.kinds)) {
            let terms = self.terms_of_score(&path, field)?;
            if !terms.is_empty() && !terms.has_secret() {
                sums.push(self.listed_sum(
                    field.look.term(),
                    self.input(&path, field),
                    &terms,
                    &self.score(&path, field)?,
                )?);
            }
        }
        for at in (0..self.game.slots.len()).filter(|at| self.game.slots[*at].marks.is_none()) {
            for subject in self.held(at)? {
                for (key, derived) in subject.derived().filter(|(_, derived)| !derived.hidden) {
                    let terms = self.terms_of_entry(&subject, key, derived)?;
                    if !terms.is_empty() && !terms.need_secret(&derived.formula) {
                        let label = format!("{} ({})", derived.look.term(), subject.entry.name.value);
                        let own = self.evaluate(&derived.formula, &subject.variables());
                        sums.push(self.listed_sum(&label, own, &terms, &self.derived_of(&subject, key, derived)?)?);
                    }
                }
            }
        }
        Ok(sums.join(" · "))
    }

    fn listed_sum(
        &self,
        label: &str,
        own: Result<Value, Diagnostic>,
        terms: &Terms,
        total: &Value,
    ) -> Result<String, Diagnostic> {
        let start = terms.base.as_ref().map_or(own, |base| self.value_of(base))?;
        let locale = &self.game.locale;
        let sum = self.explain_effects(&start.text(locale), terms, true)?;
        Ok(locale.labelled(label, &format!("{sum} = {}", total.text(locale))))
    }
}
