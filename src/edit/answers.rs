//! The fields of a sheet, gathered into what they say of a character.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::model::{FieldName, Game, Role, RowPart, TICKED, Type, UNTICKED};
use crate::text::tidy;

/// What a sheet says, as typed. Computed fields have no part in it.
#[derive(Default)]
pub(super) struct Answers {
    /// By the path of a character's file.
    pub values: IndexMap<String, String>,
    /// How many boxes of each track are ticked.
    pub tracks: IndexMap<String, usize>,
    /// By slot, then by row.
    pub slots: BTreeMap<usize, BTreeMap<usize, Row>>,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    pub name: String,
    pub cells: IndexMap<String, String>,
    /// Whether it is ticked, by the slot that marks it.
    pub marks: BTreeMap<usize, bool>,
}

impl Answers {
    pub fn read(game: &Game, fields: &IndexMap<String, String>) -> Self {
        let mut answers = Self::default();
        for (name, typed) in fields {
            let Some(name) = FieldName::parse(game, name).filter(|name| !name.is_computed(game)) else { continue };
            let is_box = name == FieldName::InPlay
                || name.field(game).is_some_and(|field| field.kind == Some(Type::Boolean) || field.role == Role::Track);
            let text = match typed.as_str() {
                TICKED if is_box => "1".into(),
                UNTICKED if is_box => "0".into(),
                _ => tidy(typed).trim().to_owned(),
            };
            match name {
                FieldName::Name => _ = answers.values.insert("nom".into(), text),
                FieldName::InPlay => _ = answers.values.insert("en_jeu".into(), text),
                FieldName::Waiver(key) => _ = answers.values.insert(format!("derogations.{key}"), text),
                FieldName::Input(path) => _ = answers.values.insert(path, text),
                FieldName::TrackBox { path, .. } => {
                    *answers.tracks.entry(path).or_default() += usize::from(typed == TICKED)
                }
                FieldName::Row { slot, row, part } => {
                    let row = answers.slots.entry(slot).or_default().entry(row).or_default();
                    match part {
                        RowPart::Name => row.name = text,
                        RowPart::Field(key) => _ = row.cells.insert(key, text),
                        RowPart::Mark(slot) => _ = row.marks.insert(slot, typed == TICKED),
                        RowPart::Derived(_) => {}
                    }
                }
                _ => {}
            }
        }
        answers
    }
}
