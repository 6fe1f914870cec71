//! An entry as its catalog's layout sets it: parts of items, ready to draw on a card or a page.

mod family;
mod item;
mod rest;
mod tree;

use massicot_engine::formula::{Formula, Variables};
use massicot_engine::model::{EntryItem, EntryLayout, EntryPart, EntryWidget, Medium};
use massicot_engine::rules::{Engine, Subject};
use massicot_engine::text::Keyed;
use serde_json::{Value as Json, json};

use self::item::Item;
pub(super) use self::rest::UsualFacts;
use super::Viewer;

/// One entry being set.
struct Setter<'a> {
    viewer: &'a Viewer<'a>,
    engine: &'a Engine<'a>,
    subject: &'a Subject<'a>,
    variables: Variables,
    /// The entry's view, and its fields and values by key.
    view: &'a Json,
    cells: Keyed<&'a Json>,
    medium: Medium,
    /// The keys whose fate the layout has decided. The others are added to it.
    placed: Keyed<()>,
    /// The keys that an item has printed in full, which a later one doesn't repeat.
    printed: Keyed<()>,
}

/// A part, until the rest is added.
struct Part {
    widget: EntryWidget,
    view: Json,
}

impl Viewer<'_> {
    /// The `layout` of an entry, whose `view` comes from [`Viewer::entry`].
    pub fn entry_layout(&self, engine: &Engine, subject: &Subject, view: &Json, medium: Medium) -> Json {
        let cells = ["fields", "values"].into_iter().filter_map(|kind| view[kind].as_object()).flatten();
        let mut setter = Setter {
            viewer: self,
            engine,
            subject,
            variables: subject.variables(),
            view,
            cells: cells.map(|(key, cell)| (key.as_str(), cell)).collect(),
            medium,
            placed: Keyed::default(),
            printed: Keyed::default(),
        };
        setter.layout(&subject.catalog.layout)
    }
}

impl Setter<'_> {
    fn layout(&mut self, layout: &EntryLayout) -> Json {
        layout.hide.iter().for_each(|key| self.place(key));
        let family = self.family(layout);
        let subtitle = match &layout.subtitle {
            Some(items) => self.filled(items, EntryWidget::Line),
            None => self.usual_subtitle(&family),
        };
        let corner = layout.corner.iter().find_map(|item| self.corner(item));
        let footer = self.filled(&layout.footer, EntryWidget::Line);
        let mut parts: Vec<Part> = layout.parts.iter().filter_map(|part| self.part(part)).collect();
        let bottom: Vec<Part> = layout.bottom.iter().filter_map(|part| self.part(part)).collect();
        self.add_rest(&mut parts, layout.parts.is_empty());
        let views = |parts: Vec<Part>| parts.into_iter().map(|part| part.view).collect::<Vec<_>>();
        json!({
            "subtitle": subtitle,
            "corner": corner,
            "color": family.color.as_ref().or(layout.color.as_deref()),
            "sign": family.sign,
            "dice": layout.dice,
            "parts": views(parts),
            "bottom": views(bottom),
            "footer": footer,
        })
    }

    /// The items that have something to say.
    fn filled(&mut self, written: &[EntryItem], widget: EntryWidget) -> Vec<Item> {
        written.iter().flat_map(|item| self.items(item, widget)).filter(|item| !item.is_empty()).collect()
    }

    /// A corner has no room for a note, and repeats what it must.
    fn corner(&mut self, written: &EntryItem) -> Option<Item> {
        let printed = std::mem::take(&mut self.printed);
        let placed = self.placed.clone();
        let found = self.items(written, EntryWidget::Badges).into_iter().find(|item| !item.is_empty());
        self.printed = printed;
        let mut item = found?;
        if item.note.take().is_some() {
            self.placed = placed;
        }
        item.label = item.label.filter(|_| written.label.is_some());
        Some(item)
    }

    fn part(&mut self, part: &EntryPart) -> Option<Part> {
        if !self.is_wanted(part.when.as_ref(), part.only) {
            part.show.iter().for_each(|item| self.pass_over(item));
            return None;
        }
        let widget = part.widget.unwrap_or_else(|| self.usual_widget(&part.show));
        let mut items: Vec<Item> = part.show.iter().flat_map(|item| self.items(item, widget)).collect();
        let keeps_places = match widget {
            EntryWidget::Row | EntryWidget::Grid => true,
            EntryWidget::Badges => self.medium == Medium::Cards,
            _ => part.blank.is_some() && self.medium == Medium::Cards,
        };
        if items.iter().all(Item::is_empty) && !(keeps_places && part.blank.is_some()) {
            items.clear();
        }
        items.retain(|item| keeps_places || !item.is_empty());
        let tree = part.tree.as_ref().and_then(|tree| self.tree(tree));
        if items.is_empty() && tree.is_none() && widget != EntryWidget::Art {
            return None;
        }
        let mut made = Part::new(widget, &items);
        let extras = [
            ("title", part.title.as_ref().map(|title| self.worded(title).into())),
            ("blank", part.blank.as_ref().map(|blank| self.worded(blank).into())),
            ("across", part.across.map(Json::from)),
            ("tone", part.tone.map(|tone| json!(tone))),
            ("tree", tree),
        ];
        extras
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
            .for_each(|(key, value)| made.view[key] = value);
        Some(made)
    }

    fn usual_widget(&self, items: &[EntryItem]) -> EntryWidget {
        let keys = || items.iter().filter_map(|item| item.show.as_ref()?.key());
        let is_prose = |key: &str| self.cells.get(key).is_some_and(|cell| cell["type"] == "prose");
        if keys().any(|key| self.subject.catalog.groups.get(key).is_some()) {
            EntryWidget::Row
        } else if keys().next().is_none() || keys().any(|key| is_prose(key)) {
            EntryWidget::Text
        } else {
            EntryWidget::List
        }
    }

    /// A condition that is unknown, or that reads a secret, does not hold.
    fn is_wanted(&self, when: Option<&Formula>, only: Option<Medium>) -> bool {
        only.is_none_or(|only| only == self.medium)
            && !when.is_some_and(Formula::is_withheld)
            && self.viewer.take(self.engine.holds(when, &self.variables)).flatten() == Some(true)
    }

    /// Notes that the layout deals with a key, and with each item of a group.
    fn place(&mut self, key: &str) {
        let members = self.subject.catalog.groups.get(key).into_iter().flat_map(|group| group.items.values());
        for key in members.map(String::as_str).chain([key]) {
            self.placed.insert(key, ());
        }
    }
}

impl Part {
    fn new(widget: EntryWidget, items: &[Item]) -> Self {
        Self { widget, view: json!({ "widget": widget, "items": items }) }
    }
}
