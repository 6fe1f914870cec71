//! The form's fields: their types, values and scripts, in a tree by their dotted names.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary, text_string};
use massicot_documents::form::FormField;
use massicot_engine::model::{FieldName, RowPart};

use super::action;

/// Flags of a field.
const READ_ONLY: i64 = 1;
const MULTILINE: i64 = 1 << 12;
const PUSH_BUTTON: i64 = 1 << 16;
const DROP_DOWN: i64 = 1 << 17;
const TAKES_TYPING: i64 = 1 << 18;
const NO_SPELL_CHECK: i64 = 1 << 22;
const COMMITS_AT_ONCE: i64 = 1 << 26;

const LONGEST_OWN_LIST: usize = 30;

#[derive(Default)]
pub(super) struct Tree {
    pub roots: Vec<Object>,
    parents: HashMap<String, ObjectId>,
    /// The long lists of choices, each of which is stored once for all its drop-downs.
    lists: HashMap<Arc<[String]>, ObjectId>,
}

/// Whether the field gets a calculate action. Readers run none for a check box.
pub(super) fn is_calculated(field: &FormField) -> bool {
    field.is_computed && field.tick.is_none() && !field.is_banner()
}

/// Whether choosing an entry writes it, and it is shown formatted. pdf.js formats anew only the fields in the order of calculation,
/// and would go on showing the last entry's value.
pub(super) fn is_reformatted(field: &FormField) -> bool {
    let is_typed = !field.is_computed && field.tick.is_none() && field.choices.is_empty();
    is_typed && field.is_formatted && matches!(field.meaning, Some(FieldName::Row { part: RowPart::Field(_), .. }))
}

impl Tree {
    /// Adds a field over its widgets. The first to be calculated works out all the others.
    pub fn add(
        &mut self,
        pdf: &mut Document,
        field: &FormField,
        widgets: &[ObjectId],
        is_first: bool,
    ) -> lopdf::Result<ObjectId> {
        let mut entries = typed(field);
        if entries.get(b"FT")?.as_name()? == b"Ch" {
            entries.set("Opt", self.options(pdf, field));
        }
        let first = pdf.get_dictionary(widgets[0])?;
        entries.set("TU", text_string(&field.tooltip));
        let (mut scripts, of_widgets) = (value_scripts(field, is_first), widget_scripts(field));
        if widgets.len() == 1 {
            scripts.extend(&of_widgets);
        }
        entries.set("AA", scripts);
        if let Ok(appearance) = first.get(b"DA") {
            entries.set("DA", appearance.clone());
        }
        let id = match widgets {
            [only] => *only,
            _ => {
                pdf.add_object(dictionary! { "Kids" => widgets.iter().map(|id| (*id).into()).collect::<Vec<Object>>() })
            }
        };
        for widget in widgets.iter().filter(|widget| **widget != id) {
            let widget = pdf.get_dictionary_mut(*widget)?;
            widget.set("Parent", id);
            widget.set("TU", text_string(&field.tooltip));
            if !of_widgets.is_empty() {
                widget.set("AA", of_widgets.clone());
            }
        }
        let node = pdf.get_dictionary_mut(id)?;
        entries.into_iter().for_each(|(key, value)| node.set(key, value));
        self.attach_to_parent(pdf, id, &field.name).map(|()| id)
    }

    /// What a drop-down lists. The first option is blank, so that a choice can be cleared.
    fn options(&mut self, pdf: &mut Document, field: &FormField) -> Object {
        let own = Some(&field.text).filter(|text| !text.is_empty() && !field.choices.contains(text));
        let listed = || {
            let texts = own.into_iter().chain(field.choices.iter()).map(String::as_str);
            Object::Array([""].into_iter().chain(texts).map(text_string).collect())
        };
        if own.is_some() || field.choices.len() <= LONGEST_OWN_LIST {
            return listed();
        }
        (*self.lists.entry(field.choices.clone()).or_insert_with(|| pdf.add_object(listed()))).into()
    }

    fn attach_to_parent(&mut self, pdf: &mut Document, id: ObjectId, name: &str) -> lopdf::Result<()> {
        let Some((path, last)) = name.rsplit_once('.') else {
            pdf.get_dictionary_mut(id)?.set("T", text_string(name));
            self.roots.push(id.into());
            return Ok(());
        };
        if !self.parents.contains_key(path) {
            let parent = pdf.add_object(dictionary! { "Kids" => Vec::<Object>::new() });
            self.parents.insert(path.into(), parent);
            self.attach_to_parent(pdf, parent, path)?;
        }
        let node = pdf.get_dictionary_mut(id)?;
        node.set("T", text_string(last));
        node.set("Parent", self.parents[path]);
        pdf.get_dictionary_mut(self.parents[path])?.get_mut(b"Kids")?.as_array_mut()?.push(id.into());
        Ok(())
    }
}

fn typed(field: &FormField) -> Dictionary {
    if field.is_banner() {
        return dictionary! { "FT" => "Btn", "Ff" => PUSH_BUTTON | READ_ONLY };
    }
    if field.tick.is_some() {
        return dictionary! { "FT" => "Btn", "V" => field.value(), "DV" => field.value() };
    }
    let mut entries = dictionary! { "FT" => "Tx", "V" => text_string(&field.text), "DV" => text_string(&field.text) };
    let flags = match field.meaning {
        Some(FieldName::Alerts) => READ_ONLY,
        _ if !field.choices.is_empty() => {
            entries.set("FT", "Ch");
            DROP_DOWN | TAKES_TYPING | COMMITS_AT_ONCE
        }
        _ if field.has_lines => MULTILINE,
        _ => 0,
    };
    entries.set("Ff", flags | NO_SPELL_CHECK);
    entries
}

/// The actions on a field's value. They hold no user text: `reader.js` learns the field from the event.
fn value_scripts(field: &FormField, is_first: bool) -> Dictionary {
    let mut scripts = Dictionary::new();
    let is_read = !matches!(field.meaning, None | Some(FieldName::Waiver(_)));
    if is_calculated(field) {
        let start = if is_first { "Massicot.recalculate(); " } else { "" };
        scripts.set("C", action(&format!("{start}Massicot.compute(event);")));
    } else if is_read && !field.is_computed && field.tick.is_none() {
        scripts.set("V", action("Massicot.accept(event);"));
    }
    // Every field in the order of calculation must have this action (ISO 32000-1, table 218).
    if is_reformatted(field) {
        scripts.set("C", action("Massicot.keep(event);"));
    }
    if field.is_formatted && field.tick.is_none() {
        scripts.set("F", action("Massicot.format(event);"));
    }
    scripts
}

/// The mouse and focus actions. A widget doesn't inherit these from its field.
fn widget_scripts(field: &FormField) -> Dictionary {
    match field.meaning {
        Some(FieldName::Notice | FieldName::Reminder | FieldName::Alerts) => Dictionary::new(),
        _ if field.is_computed => {
            let enter = action("Massicot.enter(event);");
            dictionary! { "D" => enter.clone(), "Fo" => enter, "Bl" => action("Massicot.leave(event);") }
        }
        Some(FieldName::Row { part: RowPart::Name, .. }) if !field.choices.is_empty() => {
            dictionary! { "Fo" => action("Massicot.offerTyping(event);") }
        }
        _ => Dictionary::new(),
    }
}
