//! The sheet's layout as the sections of the play view, which `play.js` draws.

use std::collections::{HashMap, HashSet};

use massicot_engine::formula::Formula;
use massicot_engine::model::{Field, FieldName, LaidItem, LaidPart, PartWidth, Role, SheetLayout, Shown, Type, Widget};
use serde_json::{Value as Json, json};

use super::play_list;
use crate::form::{Form, Rules, is_figure};
use crate::view::Viewer;

/// Past this many, values are lines rather than tiles or the rows of a table.
const MOST_TILES: usize = 8;
/// A part with more rows than this is the body of a page.
const MOST_HEAD_ROWS: usize = 3;

#[derive(Default)]
struct Section {
    title: Json,
    is_folded: bool,
    is_in_turn: bool,
    blocks: Vec<Json>,
}

pub(super) struct Planner<'a> {
    pub viewer: &'a Viewer<'a>,
    pub form: &'a Form<'a>,
    pub rules: &'a Rules<'a>,
}

/// What the walk through a layout has gathered.
#[derive(Default)]
struct Plan<'l> {
    sections: Vec<Section>,
    /// What stands under no title: the values of the first page, and what no turn needs, such as the lines under her name.
    head: Vec<Json>,
    foot: Vec<Json>,
    /// Under which conditions each thing was last shown.
    seen: HashMap<&'l Shown, Vec<&'l Formula>>,
    /// The slots whose names the first page recalls: they are used in a turn, wherever their table is.
    recalled: HashSet<Shown>,
}

/// What a part inherits from those around it.
#[derive(Clone, Default)]
struct Within<'l> {
    page: usize,
    is_titled: bool,
    is_in_turn: bool,
    conditions: Vec<&'l Formula>,
}

impl<'l> Plan<'l> {
    /// A thing is shown once, unless its earlier place may be hidden while this one is not.
    fn is_new(&mut self, shown: &'l Shown, conditions: &[&'l Formula]) -> bool {
        let holds_here = |earlier: &&Formula| conditions.iter().any(|own| std::ptr::eq(*own, *earlier));
        let is_new = !self.seen.get(shown).is_some_and(|earlier| earlier.iter().all(holds_here));
        if is_new {
            self.seen.insert(shown, conditions.to_vec());
        }
        is_new
    }
}

impl Section {
    fn is_spent(&self) -> bool {
        self.blocks.iter().any(|block| block["kind"] == "counters" || block["kind"] == "tracks")
    }
}

impl Planner<'_> {
    /// The first page is open, with what a turn needs at its top, then what she spends; the others are folded.
    pub fn sections(&self, layout: &SheetLayout) -> Json {
        let mut plan = Plan::default();
        for (page, part) in layout.pages.iter().enumerate() {
            self.walk(part, Within { page, ..Within::default() }, &mut plan);
        }
        let Plan { mut sections, head, foot, .. } = plan;
        sections
            .sort_by_key(|section| (!section.is_in_turn, section.is_folded, section.is_folded || !section.is_spent()));
        sections.insert(0, Section { blocks: head, ..Section::default() });
        sections.push(Section {
            title: self.form.game.locale.word("web-character").into(),
            is_folded: true,
            blocks: foot,
            ..Section::default()
        });
        let written = |it: Section| json!({ "title": it.title, "isFolded": it.is_folded, "blocks": it.blocks });
        sections.into_iter().filter(|section| !section.blocks.is_empty()).map(written).collect()
    }

    fn walk<'l>(&self, part: &'l LaidPart, mut within: Within<'l>, plan: &mut Plan<'l>) {
        let mut title = self.viewer.line(part.written.title.as_ref());
        if !within.is_titled && !title.is_null() {
            within.is_titled = true;
            plan.sections.push(Section { title: title.take(), is_folded: within.page > 0, ..Section::default() });
        }
        within.is_in_turn |= part.written.in_turn;
        within.conditions.extend(&part.conditions);
        let is_recall = part.widget == Some(Widget::Names);
        let recalled =
            part.items.iter().filter(|_| is_recall && within.page == 0).map(|item| self.listing(&item.shown));
        plan.recalled.extend(recalled);
        let own = part.items.iter().filter(|_| !is_recall).chain(&part.tracks);
        let items: Vec<&LaidItem> = own.filter(|item| plan.is_new(&item.shown, &within.conditions)).collect();
        let mut blocks = self.blocks(part, &items);
        for block in &mut blocks {
            block["conditions"] = within.conditions.iter().map(|when| self.rules.formula(Some(when))).collect();
        }
        if let Some(first) = blocks.first_mut().filter(|first| first["title"].is_null()) {
            first["title"] = title;
        }
        let is_in_sight = within.is_in_turn || (within.page == 0 && part.widget != Some(Widget::Lines));
        let is_small = |block: &Json| ["counters", "tiles", "tracks"].iter().any(|kind| block["kind"] == *kind);
        let has_section = within.is_titled || (is_in_sight && !blocks.iter().all(is_small));
        if has_section && !within.is_titled {
            plan.sections.push(Section { title: self.series_label(&items).into(), ..Section::default() });
        }
        let home = match plan.sections.last_mut().filter(|_| has_section) {
            Some(section) => {
                section.is_in_turn |= within.is_in_turn;
                section.is_folded &=
                    !within.is_in_turn && !items.iter().any(|item| plan.recalled.contains(&item.shown));
                &mut section.blocks
            }
            None if is_in_sight => &mut plan.head,
            None => &mut plan.foot,
        };
        blocks.into_iter().for_each(|block| append(home, block));
        for row in &part.rows {
            // On one narrow column, a page's side bar follows its main part.
            let is_beside_rows = row.iter().any(|inner| inner.width.is_none() && inner.rows.len() > MOST_HEAD_ROWS);
            let is_side_bar =
                |inner: &&LaidPart| is_beside_rows && matches!(inner.width, Some(PartWidth::Millimetres(_)));
            let (side, main): (Vec<_>, Vec<_>) = row.iter().partition(is_side_bar);
            main.into_iter().chain(side).for_each(|inner| self.walk(inner, within.clone(), plan));
        }
    }

    /// The label of the group that the first item, or its family, belongs to.
    fn series_label(&self, items: &[&LaidItem]) -> Option<String> {
        let game = self.form.game;
        let group = match &items.first()?.shown {
            Shown::Input(path) => path.split_once('.')?.0,
            Shown::Value(key) => game.derived.get(key)?.each.as_ref()?,
            _ => return None,
        };
        Some(game.locale.punctuate(&game.inputs.get(group)?.look.label))
    }

    /// For a slot that ticks another's rows, that other.
    fn listing(&self, shown: &Shown) -> Shown {
        let game = self.form.game;
        let marked =
            if let Shown::Slot(key) = shown { game.slots.get(key).and_then(|slot| game.marked_by(slot)) } else { None };
        marked.map_or_else(|| shown.clone(), |at| Shown::Slot(game.slots.key(at).into()))
    }

    fn blocks(&self, part: &LaidPart, items: &[&LaidItem]) -> Vec<Json> {
        let (is_pencil, are_many) = (part.widget == Some(Widget::Pencil), items.len() > MOST_TILES);
        let has_cells = |item: &&LaidItem| self.cells(item).count() > 1 && item.current.is_none();
        let is_table = items.len() > 1 && !are_many && items.iter().all(has_cells);
        let mut blocks = Vec::from_iter(is_table.then(|| self.table(items)));
        let mut add = |item: &LaidItem, label: Json, title: Json, is_line: bool| {
            let Some((kind, mut one)) = self.item(item, is_pencil) else { return };
            let kind = if kind == "tiles" && is_line { "lines" } else { kind };
            one["label"] = label;
            append(&mut blocks, json!({ "kind": kind, "title": title, "items": [one] }));
        };
        for item in items {
            let heads_fellows = items.len() == 1 && item.with.iter().flatten().count() > 1;
            let group = item.group.as_deref().map(|it| self.viewer.locale.punctuate(it));
            let title = if heads_fellows { self.label(item) } else { group.into() };
            if !is_table {
                add(
                    item,
                    if heads_fellows { self.first_heading(item) } else { self.label(item) },
                    title.clone(),
                    are_many,
                );
            }
            // In a long list, the values that stand beside each are the steps to it.
            for fellow in item.with.iter().flatten().filter(|fellow| self.is_track(fellow) || !(is_table || are_many)) {
                match items.len() {
                    1 => add(fellow, self.label(fellow), title.clone(), false),
                    _ if self.label(fellow) == self.label(item) => {
                        add(fellow, self.label(item), self.series_label(&[fellow]).into(), false)
                    }
                    _ => add(fellow, self.label(item), self.label(fellow), false),
                }
            }
        }
        let mut under: Vec<&LaidItem> = items.iter().flat_map(|item| &item.under).collect();
        under.sort_by_cached_key(|item| self.viewer.locale.sort_key(self.label(item).as_str().unwrap_or_default()));
        under.into_iter().for_each(|item| add(item, self.label(item), Json::Null, true));
        blocks.extend(play_list::blocks(self, part, items));
        blocks
    }

    /// A value and those that stand beside it, but for tracks.
    fn cells<'l>(&self, item: &'l LaidItem) -> impl Iterator<Item = &'l LaidItem> {
        [item].into_iter().chain(item.with.iter().flatten()).filter(|cell| !self.is_track(cell))
    }

    fn table(&self, items: &[&LaidItem]) -> Json {
        let row = |item: &&LaidItem| json!({ "label": self.label(item), "boxes": self.cells(item).map(|cell| self.shown_box(&cell.shown)).collect::<Json>() });
        let first = self.first_heading(items[0]);
        let headings: Json =
            [first].into_iter().chain(self.cells(items[0]).skip(1).map(|cell| self.label(cell))).collect();
        json!({ "kind": "table", "headings": headings, "rows": items.iter().map(row).collect::<Json>() })
    }

    /// What a value is called among those that stand beside it, where its own label heads them all.
    fn first_heading(&self, item: &LaidItem) -> Json {
        let game = self.form.game;
        let derived = if let Shown::Value(key) = &item.shown { game.derived.get(key) } else { None };
        let family = derived.and_then(|it| Some(it.look.group.as_deref().unwrap_or(&it.member.as_ref()?.family_label)));
        game.locale.punctuate(family.unwrap_or(game.locale.word("web-score"))).into()
    }

    /// The kind of block that shows it, and what that block knows of it. Nothing if it is no score, field, track or value.
    fn item(&self, item: &LaidItem, is_pencil: bool) -> Option<(&'static str, Json)> {
        let game = self.form.game;
        let mut one = json!({
            "box": self.shown_box(&item.shown)?,
            "when": self.rules.formula(item.when.as_ref()),
            "mark": item.mark.as_ref().and_then(|mark| self.shown_box(mark)),
        });
        let is_count = |field: &Field| {
            field.is_numeric() && field.role != Role::Track && !field.is_list() && field.look.scale.is_none()
        };
        let current = item.current.as_ref().filter(|current| game.field_shown(current).is_some_and(is_count));
        let is_loose = matches!(&item.shown, Shown::Input(path) if !path.contains('.'));
        let kind = match game.field_shown(&item.shown) {
            _ if let Some(current) = current => {
                (one["most"], one["box"]) = (one["box"].take(), self.shown_box(current)?);
                "counters"
            }
            Some(field) if field.role == Role::Track || (field.kind == Some(Type::Boolean) && !field.is_list()) => {
                one["shape"] = json!(field.shape.unwrap_or_default());
                one["note"] = self.viewer.line(item.note.as_ref());
                "tracks"
            }
            Some(field) if is_count(field) && (is_pencil || (field.role == Role::Field && is_loose)) => "counters",
            Some(field) if !is_figure(field) || field.is_list() => "texts",
            _ => "tiles",
        };
        Some((kind, one))
    }

    fn is_track(&self, item: &LaidItem) -> bool {
        self.form.game.field_shown(&item.shown).is_some_and(|field| field.role == Role::Track)
    }

    fn label(&self, item: &LaidItem) -> Json {
        let written = self.viewer.line(item.label.as_ref().filter(|label| !label.is_empty()));
        if written.is_null() { self.own_label(&item.shown) } else { written }
    }

    fn own_label(&self, shown: &Shown) -> Json {
        let game = self.form.game;
        let look = match shown {
            Shown::Value(key) => game.derived.get(key).map(|derived| &derived.look),
            _ => game.field_shown(shown).map(|field| &field.look),
        };
        look.map(|look| game.locale.punctuate(&look.label)).into()
    }

    fn shown_box(&self, shown: &Shown) -> Option<Json> {
        match shown {
            Shown::Input(path) => self.form.box_of(&FieldName::Input(path.clone())),
            Shown::Value(key) => self.form.box_of(&FieldName::Value(self.form.game.derived.position(key)?)),
            _ => None,
        }
    }
}

/// A block's items join those of an earlier one, if nothing sets it apart. Counters come first.
fn append(blocks: &mut Vec<Json>, mut block: Json) {
    let is_alike = |other: &&mut Json| ["kind", "title", "conditions"].iter().all(|key| other[key] == block[key]);
    let earlier = blocks.iter_mut().find(is_alike).and_then(|other| other.get_mut("items")?.as_array_mut());
    match (earlier, block.get_mut("items")) {
        (Some(items), Some(Json::Array(more))) => items.append(more),
        _ => blocks.push(block),
    }
    blocks.sort_by_key(|block| block["kind"] != "counters");
}
