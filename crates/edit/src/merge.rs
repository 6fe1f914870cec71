//! Three-way merge of a filled sheet into a character's file. Only the player's changes are written, and in a conflict
//! the file's value stays.

use std::collections::HashMap;

use indexmap::IndexMap;
use massicot_engine::diag::{Diagnostic, Report, Span, warning};
use massicot_engine::formula::Value;
use massicot_engine::load::written;
use massicot_engine::model::{Character, FieldName, Game, UNTICKED};
use massicot_engine::number::Number;
use massicot_engine::tree::{Kind, Node};

use super::answers::Answers;
use super::gm_passages::public;
use super::merged_slot::MergedSlot;
use super::row_matching::{RowMatching, follow};
use super::spelling::{from_box, is_void};
use super::{CatalogFingerprints, CharacterFile, WebRecord};

pub struct Merge<'a, 'g> {
    pub game: &'g Game,
    pub file: &'a mut CharacterFile<'g>,
    /// What the file said before the merge.
    pub character: &'a Character,
    /// The character that the sheet was issued for, less its secrets.
    pub issued: &'a Character,
    pub listing: &'a CatalogFingerprints,
    /// The file is the one that the sheet carries, so the player's values win every conflict.
    pub is_new: bool,
    pub report: &'a mut Report,
}

/// One value on the sheet as it was issued, on the sheet now, and in the file.
pub(crate) struct Versions {
    pub issued: String,
    pub filled: String,
    pub kept: String,
}

impl Merge<'_, '_> {
    pub fn sheet(&mut self, issued: &IndexMap<String, String>, filled: &IndexMap<String, String>) {
        self.report_unknown_fields(issued, filled);
        // A field that is missing, as after a page was deleted, counts as unchanged.
        let mut whole = issued.clone();
        whole.extend(filled.clone());
        self.answers(&Answers::read(self.game, issued), &Answers::read(self.game, &whole));
    }

    /// As [`Merge::sheet`], for the file that a web sheet started from and the one that it saved.
    pub fn saved(
        &mut self,
        record: &WebRecord,
        issued: &CharacterFile,
        saved: &CharacterFile,
    ) -> Result<(), Diagnostic> {
        for (name, value) in saved.unknown_keys() {
            self.report.push(warning!("field-gone", name = name, value = value));
        }
        let awards: HashMap<String, Number> = match &record.awards {
            Some(awards) => {
                awards.iter().filter_map(|(path, text)| Some((path.clone(), Number::parse(text)?))).collect()
            }
            None => self.character.awards.keys().filter_map(|path| Some((path.clone(), self.award(path)?))).collect(),
        };
        let read = |file| Answers::of_file(self.game, file).map(|answers| answers.with_awards(self.game, &awards));
        self.answers(&read(issued)?, &read(saved)?);
        Ok(())
    }

    /// What the journal adds to a value, which a sheet's box includes and the file must not repeat.
    fn award(&self, path: &str) -> Option<Number> {
        self.character.awards.get(path).and_then(Value::as_number)
    }

    fn answers(&mut self, issued: &Answers, filled: &Answers) {
        for (path, typed) in &filled.values {
            self.value(path, issued.values.get(path).map_or("", String::as_str), typed);
        }
        for (path, count) in &filled.tracks {
            self.value(path, &issued.tracks.get(path).unwrap_or(&0).to_string(), &count.to_string());
        }
        for (at, ticked) in &filled.ticked {
            let outcome = self.marks_on_granted(*at, issued.ticked.get(at).map_or(&[], Vec::as_slice), ticked);
            self.report.take(outcome);
        }
        let matching = |at: &usize| {
            let kept = self.report.take(self.file.get(self.game.slots.key(*at)))?;
            Some(RowMatching::new(MergedSlot::new(self.game, self.character, *at), issued, filled, kept.items()))
        };
        let mut matchings: Vec<RowMatching> = filled.slots.keys().filter_map(matching).collect();
        follow(&mut matchings);
        for matching in &matchings {
            let outcome = self.slot(matching);
            self.report.take(outcome);
        }
    }

    fn report_unknown_fields(&mut self, issued: &IndexMap<String, String>, filled: &IndexMap<String, String>) {
        let is_result =
            |name: &str| ["values.", "budgets.", "formulas.", "totals."].iter().any(|start| name.starts_with(start));
        for (name, value) in filled.iter().filter(|(name, _)| FieldName::parse(self.game, name).is_none()) {
            let is_recall = name.starts_with(FieldName::RECALL);
            if !is_result(name) && !is_recall && !["", UNTICKED].contains(&value.trim()) {
                self.report.push(match name.strip_prefix(FieldName::FREE) {
                    Some(name) => warning!("own-free-box", name = name, value = value),
                    None => warning!("field-gone", name = name, value = value),
                });
            }
        }
        let is_typed =
            |name: &&String| FieldName::parse(self.game, name).is_some_and(|name| !name.is_computed(self.game));
        let missing: Vec<&String> = issued.keys().filter(|name| !filled.contains_key(*name)).filter(is_typed).collect();
        if let Some(first) = missing.first() {
            self.report.push(warning!("fields-missing", count = missing.len(), first = *first));
        }
    }

    fn value(&mut self, path: &str, issued: &str, filled: &str) {
        let award = self.award(path);
        let Some(kept) = self.report.take(self.file.get(path)) else { return };
        let field = FieldName::parse(self.game, path).and_then(|name| name.field(self.game));
        let is_flag = path == "en_jeu";
        let read = |typed: &str| match field {
            Some(field) => from_box(self.game, field, typed, &kept),
            None if is_flag => Kind::Bool(Node::from(typed).boolean() == Ok(true)).into(),
            None => typed.into(),
        };
        let usual = field.map_or_else(|| read(""), |field| written(self.game, field, &field.initial));
        let effective = |node: &Node| if is_void(node) { usual.clone() } else { node.clone() };
        let shifted = |node: Node, by: Option<_>| match by.and_then(|by| node.number().ok()?.plus(by).ok()) {
            Some(sum) => Kind::Number(sum).into(),
            None => node,
        };
        let on_sheet =
            if is_flag { Kind::Bool(self.character.in_play).into() } else { shifted(effective(&kept), award) };
        let (issued, typed) = (read(issued), read(filled));
        let versions = Versions {
            issued: public(&effective(&issued), &self.game.locale),
            filled: public(&effective(&typed), &self.game.locale),
            kept: public(&on_sheet, &self.game.locale),
        };
        let label = field.map_or(path, |field| &field.look.label);
        if self.is_to_write(&versions, label, self.character.place_of(path)) {
            let outcome = self.file.set_from_player(path, &shifted(typed, award.map(|award| -award)));
            self.report.take(outcome);
        }
    }

    /// Whether the player changed it, and the GM did not. If both did, says so.
    pub(crate) fn is_to_write(&mut self, versions: &Versions, label: &str, place: &Span) -> bool {
        let Versions { issued, filled, kept } = versions;
        if filled == kept || filled == issued {
            return false;
        }
        if kept != issued && !self.is_new {
            self.report.push(versions.conflict(label).at(place));
            return false;
        }
        true
    }
}

impl Versions {
    pub fn conflict(&self, label: &str) -> Diagnostic {
        let side = |text: &str| super::quoted(text);
        warning!(
            "merge-conflict",
            label = label,
            issued = side(&self.issued),
            filled = side(&self.filled),
            kept = side(&self.kept)
        )
    }
}
