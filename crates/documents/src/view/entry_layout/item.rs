//! The items of a layout: what each says for one entry.

use massicot_engine::diag::Spanned;
use massicot_engine::formula::{ExprKind, Formula, Handle, Object, Value};
use massicot_engine::model::{BadgeShape, EntryItem, EntryLayout, EntryWidget, KeyOrText, Medium};
use massicot_engine::text::same;
use serde::Serialize;
use serde_json::Value as Json;

use super::Setter;
use crate::view::markdown::plain;

/// The most characters inside a badge, and in a text that stands whole beside one.
const LONGEST_FIGURE: usize = 5;
const LONGEST_NOTE: usize = 14;
/// More boxes than this are printed as their number.
const MOST_BOXES: u64 = 20;

/// What templates get of an item. They supply what is left out, since a large deck has a million items.
#[derive(Clone, Default, Serialize)]
pub(super) struct Item {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub text: String,
    pub rich: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// For an item of a group, the values that are computed from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computed: Option<String>,
    #[serde(skip_serializing_if = "Json::is_null")]
    pub icon: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<BadgeShape>,
    /// How many boxes it has, and how many are ticked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boxes: Option<(u64, u64)>,
    /// Its text is named passages, of which its label is the heading.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub passages: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

impl Item {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.boxes.is_none()
    }
}

impl Setter<'_> {
    /// What a written item gives: nothing if it doesn't apply, and several items for a group or for effects.
    pub(super) fn items(&mut self, written: &EntryItem, widget: EntryWidget) -> Vec<Item> {
        if !self.is_wanted(written.when.as_ref(), written.only) {
            self.pass_over(written);
            return Vec::new();
        }
        let mut items =
            match (written.show.as_ref().and_then(KeyOrText::key), written.show.as_ref().or(written.text.as_ref())) {
                (Some(key), _) => self.keyed(key, widget),
                (None, Some(text)) => {
                    let text = self.phrase(text).unwrap_or_default();
                    vec![self.plain(None, &text)]
                }
                (None, None) => vec![self.plain(None, "")],
            };
        for item in &mut items {
            self.apply_layout(item, written);
            if widget == EntryWidget::Badges {
                self.shorten(item);
            }
        }
        items
    }

    /// An item that doesn't apply still decides on its keys: they are not printed elsewhere by default.
    pub(super) fn pass_over(&mut self, written: &EntryItem) {
        for text in [&written.show, &written.text, &written.note].into_iter().flatten() {
            let keys =
                text.key().map(|key| key.as_str()).into_iter().chain(text.phrase.formulas().filter_map(key_read));
            keys.for_each(|key| self.place(key));
        }
    }

    /// The items that a key stands for. A secret stands for none.
    pub(super) fn keyed(&mut self, key: &str, widget: EntryWidget) -> Vec<Item> {
        if self.printed.get(key).is_some() {
            return Vec::new();
        }
        self.place(key);
        self.printed.insert(key, ());
        if let Some(cell) = self.cells.get(key) {
            return vec![self.of_cell(cell, widget)];
        }
        let (catalog, view) = (self.subject.catalog, self.view);
        if let Some((key, group)) = catalog.groups.find(key) {
            let members = group.items.iter().filter_map(|(item, member)| Some((item, *self.cells.get(member)?)));
            let members: Vec<_> = members.collect();
            return members.into_iter().map(|(item, cell)| self.of_member(key, item, cell, widget)).collect();
        }
        let worded = |label: &str, text: &Json| self.plain(Some(label), text.as_str().unwrap_or_default());
        if same(key, EntryLayout::EFFECTS) {
            let effects = view["effects"].as_array().into_iter().flatten();
            effects.map(|effect| worded(effect["label"].as_str().unwrap_or_default(), &effect["text"])).collect()
        } else if same(key, EntryLayout::REQUIRES) {
            vec![worded(self.viewer.locale.word("label-requires"), &view["requires"])]
        } else {
            Vec::new()
        }
    }

    pub(super) fn plain(&self, label: Option<&str>, text: &str) -> Item {
        let text = self.viewer.locale.punctuate(text);
        Item { label: label.map(String::from), rich: self.viewer.with_icons(&text).into(), text, ..Item::default() }
    }

    fn of_cell(&self, cell: &Json, widget: EntryWidget) -> Item {
        let string = |key: &str| cell[key].as_str().map(String::from);
        let is_tight = matches!(widget, EntryWidget::Badges | EntryWidget::Row)
            || (self.medium == Medium::Cards && cell["type"] != "prose");
        let label = string(if is_tight && self.has_short(cell) { "short" } else { "label" });
        let is_passage = matches!(widget, EntryWidget::Text | EntryWidget::Box | EntryWidget::Flavor);
        let mut item = match (&cell["value"], cell["formula"].as_str()) {
            (Json::Bool(true), _) if !matches!(widget, EntryWidget::Grid | EntryWidget::Row | EntryWidget::Badges) => {
                self.plain(None, &string("label").unwrap_or_default())
            }
            (Json::Bool(false), _) => self.plain(label.as_deref(), ""),
            // With no holder, a value that needs one is given in words; a badge stays blank, to be written in.
            (_, Some(formula)) if !matches!(widget, EntryWidget::Badges | EntryWidget::Row) => {
                self.plain(label.as_deref(), formula)
            }
            _ => Item {
                label: label.filter(|_| !is_passage || !self.is_lead(cell)),
                text: string("text").unwrap_or_default(),
                rich: cell["rich"].clone(),
                ..Item::default()
            },
        };
        item.note = string("note").filter(|_| !item.is_empty());
        (item.key, item.icon) = (string("key"), cell["icon"].clone());
        (item.passages, item.secret) = (cell["passages"].is_array(), cell["secret"] == true);
        item
    }

    /// A cell's `short` is otherwise its name in a formula, which may be longer than its label.
    fn has_short(&self, cell: &Json) -> bool {
        let length = |key: &str| cell[key].as_str().map(str::len);
        length("short") <= length("label")
    }

    /// Whether a cell is the entry's main text, which needs no label.
    fn is_lead(&self, cell: &Json) -> bool {
        let is_plain = |cell: &&&Json| cell["type"] == "prose" && cell["secret"] != true && cell["passages"].is_null();
        self.cells.values().find(is_plain).is_some_and(|lead| lead["key"] == cell["key"])
    }

    /// An item of a group, with the values that are computed from it.
    fn of_member(&mut self, group: &str, member: &str, cell: &Json, widget: EntryWidget) -> Item {
        let families = self.subject.catalog.groups.values().filter(|other| other.follows.as_deref() == Some(group));
        let mut computed = Vec::new();
        for key in families.filter_map(|family| family.items.get(member)) {
            let value = self.cells.get(key).filter(|value| value["hidden"] != true && self.placed.get(key).is_none());
            computed.extend(value.and_then(|value| value["text"].as_str()).filter(|text| !text.is_empty()));
            self.placed.insert(key.as_str(), ());
        }
        Item { computed: (!computed.is_empty()).then(|| computed.join(" ")), ..self.of_cell(cell, widget) }
    }

    /// Adds what the layout says of the item itself.
    fn apply_layout(&mut self, item: &mut Item, written: &EntryItem) {
        if let Some(label) = &written.label {
            item.label = (!label.is_empty()).then(|| self.worded(label));
        }
        if written.icon.is_some() {
            item.icon = self.viewer.icon(written.icon.as_ref());
        }
        item.shape = written.shape;
        let has_own_text = written.show.is_some() || written.text.is_some();
        if let Some(count) = self.count(written.boxes.as_ref()).filter(|_| !has_own_text || !item.is_empty()) {
            match count {
                0 => {}
                1..=MOST_BOXES => item.boxes = Some((count, self.count(written.ticked.as_ref()).unwrap_or(0))),
                _ if has_own_text => item.note = Some(count.to_string()),
                _ => *item = Item { label: item.label.take(), ..self.plain(None, &count.to_string()) },
            }
        }
        if let Some(note) = written.note.as_ref().filter(|_| !item.is_empty()) {
            item.note = self.note(note).filter(|note| !note.is_empty());
        }
    }

    fn note(&mut self, note: &KeyOrText) -> Option<String> {
        match note.key() {
            Some(key) => self.read(key),
            None => self.phrase(note),
        }
    }

    /// The text of one of the entry's cells, which is thereby placed.
    fn read(&mut self, key: &str) -> Option<String> {
        let text = self.cells.get(key)?["text"].as_str()?.to_owned();
        self.place(key);
        Some(text)
    }

    /// A text with its formulas filled in; nothing if one of them has no value.
    fn phrase(&mut self, text: &KeyOrText) -> Option<String> {
        let mut filled = String::new();
        for (before, formula) in &text.phrase.parts {
            // A field by itself is printed as its cell is: with its unit, its sign, the label of its choice.
            let cell = key_read(formula).and_then(|key| self.cells.get(key));
            let value = match cell {
                Some(cell) => cell["text"].as_str()?.to_owned(),
                None => self.in_table(formula).or_else(|| Some(self.value(formula)?.text(self.viewer.locale)))?,
            };
            filled += before;
            filled += Some(value.as_str()).filter(|value| !value.is_empty())?;
        }
        text.phrase.formulas().filter_map(key_read).for_each(|key| self.place(key));
        Some(self.worded(&Spanned::new(filled + &text.phrase.ending, &text.written.span)))
    }

    /// For a formula that reads a table's cell, that cell as its table prints it.
    fn in_table(&self, formula: &Formula) -> Option<String> {
        let ExprKind::Member { object, key } = &formula.expr.kind else { return None };
        let mut row = formula.clone();
        row.expr = (**object).clone();
        let Ok(Value::Object(Object { handle: Handle::Row { table, row }, .. })) =
            self.engine.evaluate(&row, &self.variables)
        else {
            return None;
        };
        let table = &self.viewer.game.tables[table];
        let (key, column) = table.columns.find(key.as_text()?)?;
        Some(plain(self.viewer.table_cell(table, row, key, column)["rich"].as_array()?))
    }

    fn value(&self, formula: &Formula) -> Option<Value> {
        let formula = Some(formula).filter(|formula| !formula.is_withheld())?;
        self.viewer.take(self.engine.evaluate(formula, &self.variables)).filter(|value| *value != Value::None)
    }

    /// A number of boxes. A truth counts for one or none.
    fn count(&mut self, formula: Option<&Formula>) -> Option<u64> {
        let formula = formula?;
        key_read(formula).into_iter().for_each(|key| self.place(key));
        match self.value(formula)? {
            Value::Bool(truth) => Some(truth.into()),
            value => {
                let number = self.viewer.take(value.number().map_err(|fault| fault.at(&formula.span)))??;
                Some(number.to_json().as_f64()? as u64)
            }
        }
    }

    /// Keeps of a badge's text what fits in its shape. What is then unsaid is printed with the other facts.
    fn shorten(&mut self, item: &mut Item) {
        let unit = item.key.as_ref().and_then(|key| self.cells.get(key)?["unit"].as_str());
        if let Some((unit, number)) = unit.and_then(|unit| Some((unit, item.text.strip_suffix(unit)?.trim_end()))) {
            (item.note, item.text) = (item.note.take().or(Some(unit.into())), number.into());
        }
        let (whole, is_short) = (item.text.clone(), |text: &str| text.chars().count() <= LONGEST_FIGURE);
        item.text.retain(|letter| !letter.is_whitespace());
        if is_short(&item.text) {
            return;
        }
        let mut words = whole.split_whitespace().map(|word| word.trim_matches(|letter: char| ",;()".contains(letter)));
        let figure = words.find(|word| word.contains(|letter: char| letter.is_ascii_digit()));
        item.text = figure.filter(|figure| is_short(figure)).unwrap_or("…").into();
        if item.note.is_none() && (item.key.is_none() || whole.chars().count() <= LONGEST_NOTE) {
            item.note = Some(whole);
        } else if let Some(key) = &item.key {
            self.printed.retain(|printed, _| !same(printed, key));
            self.placed.retain(|placed, _| !same(placed, key));
        }
    }

    /// One of the layout's own texts, whose origin is kept for the errors that its characters may cause.
    pub(super) fn worded(&self, text: &Spanned<String>) -> String {
        let worded = self.viewer.locale.punctuate(text);
        self.viewer.origin(&self.subject.entry.name, "layout", &worded, &text.span);
        worded
    }
}

/// The key of the field or value that a formula is no more than: `entry.level`.
fn key_read(formula: &Formula) -> Option<&str> {
    let ExprKind::Member { object, key } = &formula.expr.kind else { return None };
    key.as_text().filter(|_| matches!(&object.kind, ExprKind::Name(name) if same(name, "entry")))
}
