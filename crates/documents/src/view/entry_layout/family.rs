//! An entry's family: the suit, the rarity or the school that gives it a colour and a sign.

use massicot_engine::formula::Value;
use massicot_engine::model::{Entry, EntryLayout, EntryWidget, Medium, is_picture};
use massicot_engine::text::same;
use serde_json::Value as Json;

use super::Setter;
use super::item::Item;

#[derive(Default)]
pub(super) struct Family {
    /// The field that names it.
    key: Option<String>,
    pub color: Option<String>,
    /// The name of an icon.
    pub sign: Json,
}

impl Setter<'_> {
    /// Unless the layout names the field, it is the first choice that has a colour.
    pub(super) fn family(&self, layout: &EntryLayout) -> Family {
        if layout.family.is_empty() {
            let colored = self.cells.iter().find(|(_, cell)| cell["choice"]["color"].is_string());
            return colored.and_then(|(key, _)| self.family_of(layout, key)).unwrap_or_default();
        }
        layout.family.iter().find_map(|key| self.family_of(layout, key)).unwrap_or_default()
    }

    fn family_of(&self, layout: &EntryLayout, key: &str) -> Option<Family> {
        let color_of = |name: &str| layout.colors.get(name).map(|color| color.value.clone());
        let of_entry = |entry: &Entry, key: Option<&str>| Family {
            key: key.map(String::from),
            color: [&entry.name.value].into_iter().chain(entry.other_names()).find_map(|name| color_of(name)),
            sign: self.viewer.icon(entry.image.as_ref().filter(|image| !is_picture(image))),
        };
        if same(key, "name") {
            return Some(of_entry(self.subject.entry, None));
        }
        let (key, field) = self.subject.fields().find(|(own, _)| same(own, key))?;
        let value = match self.engine.field_of(self.subject, key, field) {
            Value::List(values) => values.into_iter().next()?,
            value => value,
        };
        if let Value::Object(object) = &value {
            let linked = self.engine.subject(object.handle)?.entry;
            return (!linked.is_gm_only).then(|| of_entry(linked, Some(key)));
        }
        let name = Some(value.text(self.viewer.locale)).filter(|_| !value.is_empty())?;
        let choice = field.choices.get(&name);
        Some(Family {
            key: Some(key.into()),
            color: color_of(&name).or_else(|| color_of(&choice?.label)).or_else(|| choice?.color.clone()),
            sign: choice.and_then(|choice| choice.icon.clone()).into(),
        })
    }

    /// What an entry is, then its family. A page has the first in its heading.
    pub(super) fn usual_subtitle(&mut self, family: &Family) -> Vec<Item> {
        let deck = &self.viewer.game.decks[self.subject.source];
        let kind = deck.label_of_one();
        let is_said = self.medium == Medium::Pages || kind == self.subject.entry.printed_name();
        let kind = (!is_said).then(|| self.plain(None, kind));
        let named = family.key.iter().flat_map(|key| self.keyed(key, EntryWidget::Line));
        kind.into_iter().chain(named).collect()
    }
}
