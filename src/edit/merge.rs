//! A filled sheet into a character's file: only what the player changed, and never over what the GM has.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::CharacterFile;
use super::answers::Answers;
use super::passages::public;
use super::spelling::{is_void, respelt, written};
use crate::diag::{Diagnostic, Report, Span, warning};
use crate::formula::Value;
use crate::load;
use crate::model::{Character, Field, FieldName, Game, UNTICKED};
use crate::number::Number;
use crate::text::same;
use crate::tree::{Kind, Node};

pub struct Merge<'a, 'g> {
    pub game: &'g Game,
    pub file: &'a mut CharacterFile<'g>,
    /// What the file said before the merge.
    pub character: &'a Character,
    /// The file is the one that the sheet carries, where nothing stands against the player's word.
    pub is_new: bool,
    pub report: &'a mut Report,
}

/// One value on the sheet as it was issued, on the sheet now, and in the file.
pub(super) struct Versions {
    pub issued: String,
    pub filled: String,
    pub kept: String,
}

impl Merge<'_, '_> {
    pub fn sheet(&mut self, issued: &IndexMap<String, String>, filled: &IndexMap<String, String>) {
        self.report_strays(issued, filled);
        // A field that went with a deleted page is one that the player left alone.
        let mut whole = issued.clone();
        whole.extend(filled.clone());
        self.answers(&Answers::read(self.game, issued), &Answers::read(self.game, &whole), &self.character.awards);
    }

    /// As [`Merge::sheet`], for the file that a web sheet started from and the one that it saved.
    pub fn saved(&mut self, issued: &CharacterFile, saved: &CharacterFile) -> Result<(), Diagnostic> {
        self.answers(&Answers::of_file(self.game, issued)?, &Answers::of_file(self.game, saved)?, &HashMap::new());
        Ok(())
    }

    /// `awards` are those of the journal that the answers include, and that the file must not repeat.
    fn answers(&mut self, issued: &Answers, filled: &Answers, awards: &HashMap<String, Value>) {
        let award = |path: &str| awards.get(path).and_then(Value::as_number);
        if let Some(name) = issued.values.get("nom").filter(|name| !name.is_empty())
            && !same(name, &self.character.name)
            && filled.values.get("nom").is_none_or(|now| !same(now, &self.character.name))
        {
            let other = warning!("sheet-of-another", sheet = name, file = &self.character.name.value);
            self.report.push(other.at(&self.character.span));
        }
        for (path, typed) in &filled.values {
            self.value(path, issued.values.get(path).map_or("", String::as_str), typed, award(path));
        }
        for (path, count) in &filled.tracks {
            self.value(path, &issued.tracks.get(path).unwrap_or(&0).to_string(), &count.to_string(), award(path));
        }
        for (slot, rows) in &filled.slots {
            let outcome = self.slot(*slot, &issued.slots.get(slot).cloned().unwrap_or_default(), rows);
            self.report.take(outcome);
        }
    }

    fn report_strays(&mut self, issued: &IndexMap<String, String>, filled: &IndexMap<String, String>) {
        let is_result = |name: &str| ["values.", "budgets.", "formulas."].iter().any(|start| name.starts_with(start));
        for (name, value) in filled.iter().filter(|(name, _)| FieldName::parse(self.game, name).is_none()) {
            if !is_result(name) && !["", UNTICKED].contains(&value.trim()) {
                self.report.push(warning!("field-gone", name = name, value = value));
            }
        }
        let is_typed =
            |name: &&String| FieldName::parse(self.game, name).is_some_and(|name| !name.is_computed(self.game));
        let missing: Vec<&String> = issued.keys().filter(|name| !filled.contains_key(*name)).filter(is_typed).collect();
        if let Some(first) = missing.first() {
            self.report.push(warning!("fields-missing", count = missing.len(), first = *first));
        }
    }

    fn value(&mut self, path: &str, issued: &str, filled: &str, award: Option<Number>) {
        let Some(kept) = self.report.take(self.file.get(path)) else { return };
        let field = FieldName::parse(self.game, path).and_then(|name| name.field(self.game));
        let is_flag = path == "en_jeu";
        let read = |typed: &str| match field {
            Some(field) => self.typed(field, typed, &kept),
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
            issued: public(&effective(&issued)),
            filled: public(&effective(&typed)),
            kept: public(&on_sheet),
        };
        let label = field.map_or(path, |field| &field.look.label);
        if self.is_to_write(&versions, label, self.character.place_of(path)) {
            let outcome = self.file.set_from_player(path, &shifted(typed, award.map(|award| -award)));
            self.report.take(outcome);
        }
    }

    /// What was typed in a box, in the game's spelling. `kept` tells which commas of a list are within an item.
    pub(super) fn typed(&self, field: &Field, text: &str, kept: &Node) -> Node {
        let list = || load::typed_list(self.game, Some(field), text, kept.items(), &Span::default());
        respelt(self.game, field, &if field.is_list() { list() } else { text.into() })
    }

    /// Whether the player changed it, and the GM did not. If both did, says so.
    pub(super) fn is_to_write(&mut self, versions: &Versions, label: &str, place: &Span) -> bool {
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
