//! What a name stands for on a sheet: one form field, or several in a row.

use super::{FieldName, Game, Root, RowPart};
use crate::diag::{Diagnostic, Spanned, error};
use crate::text::same;

pub enum FieldSeries {
    /// One value, or those of a group or of a family.
    Members(Vec<FieldName>),
    /// The same box on each row of a slot.
    Column(usize, RowPart),
    /// The boxes of a track.
    Track(FieldName),
}

impl FieldSeries {
    /// From a name as a formula writes it, or as a form does.
    pub fn named(game: &Game, name: &Spanned<String>) -> Result<Self, Diagnostic> {
        Self::find(game, name.trim()).ok_or_else(|| {
            error!("unknown-name", name = &name.value)
                .at(&name.span)
                .suggest(name, names(game).iter().map(String::as_str))
        })
    }

    fn find(game: &Game, name: &str) -> Option<Self> {
        let (head, rest) = name.split_once('.').unwrap_or((name, ""));
        let leaves = |key: &str| Some(game.inputs.find(key).map(|(key, input)| input.leaves(key))?.into_iter());
        Some(Self::Members(match (game.roots.get(head), rest) {
            (Some(Root::Name), "") => vec![FieldName::Name],
            (Some(Root::InPlay), "") => vec![FieldName::InPlay],
            (Some(Root::Derived(at)), "") => vec![FieldName::Value(*at)],
            (Some(Root::Family(at)), "") => game.families[*at].values().copied().map(FieldName::Value).collect(),
            (Some(Root::Family(at)), key) => vec![FieldName::Value(*game.families[*at].get(key)?)],
            (Some(Root::Input(_)), "") => leaves(head)?.map(|(path, _)| FieldName::Input(path)).collect(),
            (Some(Root::Slot(at)), _) => return Self::in_slot(game, *at, rest),
            (None, key) if let Some(group) = leaves(key).filter(|_| head == "totals") => {
                group.map(|(path, _)| FieldName::Total(path)).collect()
            }
            _ => match FieldName::parse(game, name)? {
                FieldName::Waiver(_) | FieldName::Notice | FieldName::Reminder | FieldName::Alerts => return None,
                found => vec![found],
            },
        }))
    }

    /// `rest` is a row's number, a key, both or neither.
    fn in_slot(game: &Game, at: usize, rest: &str) -> Option<Self> {
        let (number, after) = rest.split_once('.').unwrap_or((rest, ""));
        let (row, key) = number.parse::<u16>().map_or((None, rest), |row| (Some(usize::from(row)), after));
        let (slot, key) = match game.marked_by(&game.slots[at]) {
            Some(marked) => (marked, Some(game.slots.key(at)).filter(|_| key.is_empty())?),
            None => (at, if key.is_empty() || same(key, "name") { "nom" } else { key }),
        };
        let prefix = FieldName::row_prefix(game.slots.key(slot), &game.slots[slot], "0");
        let FieldName::Row { part, .. } = FieldName::parse(game, &format!("{prefix}.{key}"))? else { return None };
        match (row, game.slots[slot].single) {
            (None, false) => Some(Self::Column(slot, part)),
            (Some(1..), true) => None,
            _ => Some(Self::Members(vec![FieldName::Row { slot, row: row.unwrap_or(0), part }])),
        }
    }

    /// Nothing if it has as many as the page has boxes.
    pub fn count(&self) -> Option<usize> {
        if let Self::Members(members) = self { Some(members.len()) } else { None }
    }

    /// Its fields; for a column or a track, the first.
    pub fn members(&self) -> Vec<FieldName> {
        (0..self.count().unwrap_or(1)).filter_map(|at| self.get(at)).collect()
    }

    pub fn lone(&self) -> Option<&FieldName> {
        if let Self::Members(members) = self { members.first().filter(|_| members.len() == 1) } else { None }
    }

    pub fn get(&self, index: usize) -> Option<FieldName> {
        match self {
            Self::Members(members) => members.get(index).cloned(),
            Self::Column(slot, part) => Some(FieldName::Row { slot: *slot, row: index, part: part.clone() }),
            Self::Track(FieldName::Input(path)) => Some(FieldName::TrackBox { path: path.clone(), index }),
            Self::Track(FieldName::Row { slot, row, part: RowPart::Field(key) }) => {
                Some(FieldName::Row { slot: *slot, row: *row, part: RowPart::TrackBox { key: key.clone(), index } })
            }
            Self::Track(_) => None,
        }
    }
}

/// What a misspelt name may have meant.
fn names(game: &Game) -> Vec<String> {
    let is_shown = |root: &Root| matches!(root, Root::Name | Root::InPlay) || game.kinds_with(*root).is_some();
    let roots = game.roots.iter().filter(|(_, root)| is_shown(root)).map(|(key, _)| key.to_owned());
    let members = game.families.iter().flat_map(|(key, family)| family.keys().map(move |one| format!("{key}.{one}")));
    let columns = game.slots.iter().flat_map(|(key, slot)| {
        let catalog = &game.catalogs[slot.source];
        let fields = slot.fields.keys().chain(catalog.fields.keys());
        fields.chain(slot.derived.keys()).chain(catalog.derived.keys()).map(move |one| format!("{key}.{one}"))
    });
    let budgets = game.budgets.keys().map(|key| format!("budgets.{key}"));
    roots.chain(game.leaves().map(|(path, _)| path)).chain(members).chain(columns).chain(budgets).collect()
}
