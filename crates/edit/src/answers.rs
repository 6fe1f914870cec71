//! The fields of a sheet, gathered into what they say of a character.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexMap;
use massicot_engine::diag::Diagnostic;
use massicot_engine::locale::Locale;
use massicot_engine::model::{FieldName, Game, Role, RowPart, TICKED, Type, UNTICKED};
use massicot_engine::number::Number;
use massicot_engine::text::tidy;
use massicot_engine::tree::{Kind, Node};

use super::convert::to_value;
use super::spelling::shown;
use super::{CharacterFile, EntryForm};

/// What a sheet says, as typed. Computed fields have no part in it.
#[derive(Default)]
pub(crate) struct Answers {
    /// By the path of a character's file.
    pub values: IndexMap<String, String>,
    /// How many boxes of each track are ticked.
    pub tracks: IndexMap<String, usize>,
    pub slots: BTreeMap<usize, Rows>,
    /// The names that are ticked, for each slot that marks a granted one.
    pub ticked: BTreeMap<usize, Vec<String>>,
}

pub(crate) type Rows = BTreeMap<usize, Row>;

#[derive(Clone, Default)]
pub(crate) struct Row {
    pub name: String,
    pub cells: IndexMap<String, String>,
    /// Whether it is ticked, by the slot that marks it.
    pub marks: BTreeMap<usize, bool>,
    /// All that a file says of it, if it comes from one.
    pub table: Option<Node>,
}

impl Answers {
    pub fn read(game: &Game, fields: &IndexMap<String, String>) -> Self {
        let mut answers = Self::default();
        let entry_on = |slot: usize, row: usize| {
            let wanted = Some(FieldName::Row { slot, row, part: RowPart::Name });
            let name = fields.iter().find(|(name, _)| FieldName::parse(game, name) == wanted);
            name.map(|(_, name)| tidy(name).trim().to_owned()).filter(|name| !["", "?"].contains(&name.as_str()))
        };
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
                FieldName::Row { slot, row, part: RowPart::Mark(marks) } if game.slots[slot].granted.is_some() => {
                    answers
                        .ticked
                        .entry(marks)
                        .or_default()
                        .extend((typed == TICKED).then(|| entry_on(slot, row)).flatten());
                }
                FieldName::Row { slot, row, part } => {
                    let row = answers.slots.entry(slot).or_default().entry(row).or_default();
                    match part {
                        RowPart::Name => row.name = text,
                        RowPart::Field(key) => _ = row.cells.insert(key, text),
                        RowPart::Mark(slot) => _ = row.marks.insert(slot, typed == TICKED),
                        RowPart::TrackBox { key, .. } => {
                            let count = row.cells.entry(key).or_default();
                            *count = (count.parse().unwrap_or(0) + usize::from(typed == TICKED)).to_string();
                        }
                        RowPart::Derived(_) | RowPart::Place => {}
                    }
                }
                _ => {}
            }
        }
        answers
    }

    /// What a character's file says, as if it were typed on a sheet.
    pub fn of_file(game: &Game, file: &CharacterFile) -> Result<Self, Diagnostic> {
        let (mut answers, locale) = (Self::default(), &game.locale);
        let own = ["nom", "en_jeu", "id", "exemple", "image", "secret"].map(String::from);
        for path in own.into_iter().chain(game.leaves().map(|(path, _)| path)) {
            answers.values.insert(path.clone(), as_typed(&file.get(&path)?, locale));
        }
        answers.values.extend(file.waivers().into_iter().map(|(path, reason)| (path, as_typed(&reason, locale))));
        for (at, (key, slot)) in game.slots.iter().enumerate().filter(|(_, (_, slot))| slot.marks.is_none()) {
            let (form, mut marking) = (EntryForm::in_slot(game, slot), Vec::new());
            for (marks, (key, other)) in game.slots.iter().enumerate() {
                if game.marked_by(other) == Some(at) && slot.granted.is_some() {
                    answers.ticked.insert(marks, file.get(key)?.items().iter().map(|entry| form.name(entry)).collect());
                } else if game.marked_by(other) == Some(at) {
                    marking.push((marks, other.all_if_none, file.get(key)?));
                }
            }
            let is_ticked = |entry: &Node, all_if_none: bool, listed: &[Node]| {
                (all_if_none && listed.is_empty()) || listed.iter().any(|other| form.is_same_entry(other, entry))
            };
            let keys = || slot.fields.keys().chain(game.catalogs[slot.source].fields.keys());
            let row = |entry: &Node| Row {
                name: form.name(entry),
                cells: keys()
                    .map(|key| (key.into(), entry.get(key).map(|node| as_typed(node, locale)).unwrap_or_default()))
                    .collect(),
                marks: marking
                    .iter()
                    .map(|(marks, all, listed)| (*marks, is_ticked(entry, *all, listed.items())))
                    .collect(),
                table: Some(entry.clone()),
            };
            answers.slots.insert(at, file.get(key)?.items().iter().map(row).enumerate().collect());
        }
        Ok(answers)
    }

    /// Adds the journal's `awards` to what a file says, as a sheet's boxes do.
    pub fn with_awards(mut self, game: &Game, awards: &HashMap<String, Number>) -> Self {
        for (path, field) in game.leaves() {
            let (Some(award), Some(text)) = (awards.get(&path), self.values.get_mut(&path)) else { continue };
            let own = if text.is_empty() {
                Some(field.initial.as_number().unwrap_or_default())
            } else {
                Number::parse(&game.locale.ungrouped(text))
            };
            if let Some(total) = own.and_then(|own| own.plus(*award).ok()) {
                *text = total.text(&game.locale);
            }
        }
        self
    }
}

/// A list keeps its brackets and quotes, since an item may contain a comma.
fn as_typed(node: &Node, locale: &Locale) -> String {
    if matches!(node.kind, Kind::List(_)) { to_value(node).to_string() } else { shown(node, locale) }
}
