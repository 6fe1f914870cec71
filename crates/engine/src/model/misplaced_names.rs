//! Says where a name is declared, when it was looked for in the wrong place.

use super::{Derived, Field, Game};
use crate::diag::{Diagnostic, Spanned, error, message};
use crate::text::Keyed;

const MOST_PLACES: usize = 4;

impl Game {
    /// The position of what `name` names among `declared`, which is a part of this game.
    pub fn known<T>(&self, declared: &Keyed<T>, name: &Spanned<String>) -> Result<usize, Diagnostic> {
        declared.position(name).ok_or_else(|| self.unknown(name, declared.keys()).at(&name.span))
    }

    /// The error for a name that is none of the `candidates`. Its hint says where the game has it, if it does.
    pub fn unknown<'a>(&self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        let (unknown, mut places) = (error!("unknown-name", name = name), self.places_of(name));
        if places.is_empty() {
            return unknown.suggest(name, candidates);
        }
        places.truncate(MOST_PLACES);
        unknown.with_hint(message!("declared-elsewhere", name = name, places = places.join(", ")))
    }

    /// The paths under which the game's files declare `name`.
    fn places_of(&self, name: &str) -> Vec<String> {
        fn find<T>(path: &str, declared: &Keyed<T>, name: &str) -> Option<String> {
            declared.find(name).map(|(key, _)| format!("{path}.{key}"))
        }
        let members = |path: String, fields: &Keyed<Field>, derived: &Keyed<Derived>| {
            [find(&format!("{path}.fields"), fields, name), find(&format!("{path}.derived"), derived, name)]
        };
        let input = self.inputs.find(name).map(|(key, input)| format!("{}.{key}", input.role.table()));
        let mut places = vec![
            input,
            find("derived", &self.derived, name).or_else(|| find("derived", &self.families, name)),
            find("slots", &self.slots, name),
            find("options", &self.options, name),
            find("tables", &self.tables, name),
            find("scales", &self.scales, name),
            find("catalogs", &self.catalogs, name),
            find("budgets", &self.budgets, name),
            find("rolls", &self.rolls, name),
            find("kinds", &self.kinds, name),
        ];
        places.extend(self.inputs.iter().map(|(key, group)| find(key, &group.items, name)));
        places.extend(
            self.catalogs.iter().flat_map(|(key, own)| members(format!("catalogs.{key}"), &own.fields, &own.derived)),
        );
        places.extend(
            self.slots.iter().flat_map(|(key, own)| members(format!("slots.{key}"), &own.fields, &own.derived)),
        );
        places.extend(self.rolls.iter().map(|(key, roll)| find(&format!("rolls.{key}.args"), &roll.args, name)));
        for (key, table) in self.tables.iter() {
            places.push(find(&format!("tables.{key}.columns"), &table.columns, name));
            places.push(find(&format!("tables.{key}"), &table.rows, name));
        }
        places.extend(
            self.scales.iter().map(|(key, scale)| scale.worth_of(name).map(|_| format!("scales.{key}.{name}"))),
        );
        places.extend(
            self.catalogs
                .iter()
                .map(|(key, own)| own.entries.find(name).map(|(name, _)| format!("catalogs.{key}['{name}']"))),
        );
        places.into_iter().flatten().collect()
    }
}
