//! A character's sheet as a tree of parts that hold their cells: all that `templates/lib/sheet/` draws.

use std::cell::RefCell;
use std::collections::HashSet;

use massicot_engine::formula::{Formula, Variables};
use massicot_engine::model::{Character, GAINS, LaidItem, LaidPart, Root, Shown, Widget};
use massicot_engine::rules::Engine;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::json::with_parts;
use super::markdown::with_symbols;

pub(super) struct SheetViewer<'a> {
    pub viewer: &'a Viewer<'a>,
    pub engine: &'a Engine<'a>,
    /// The view of the character, from which cells are copied.
    pub character: &'a Json,
    pub is_blank: bool,
    pub hidden: &'a [Shown],
    /// The tracks that an earlier slot's headings have taken care of.
    pub drawn_tracks: RefCell<HashSet<Shown>>,
}

impl Viewer<'_> {
    /// `view` is the character's own.
    pub(super) fn sheet_layout(&self, engine: &Engine, character: &Character, view: &Json, is_blank: bool) -> Json {
        let layout = self.game.sheet_layout(self.game.kind_of(character));
        let sheet = SheetViewer {
            viewer: self,
            engine,
            character: view,
            is_blank,
            hidden: &layout.hidden,
            drawn_tracks: RefCell::default(),
        };
        let pages: Vec<Json> = layout.pages.iter().filter_map(|page| sheet.part(page)).collect();
        with_parts(json!({ "style": self.game.sheet.style }), [("pages", pages.into())])
    }

    /// Whether one of a sheet's conditions holds, or is unknown.
    pub(super) fn holds_on_sheet(&self, engine: &Engine, when: &Formula, variables: &Variables) -> bool {
        let outcome = engine.holds(Some(when), variables);
        // An inherited condition may read what a campaign has changed, and its author cannot mend it.
        let is_excused = outcome.is_err() && self.game.inherits(&when.span.source.location);
        is_excused || self.take(outcome).flatten() != Some(false)
    }
}

impl SheetViewer<'_> {
    /// An unknown condition holds. So does, on a blank sheet, any that depends on the character.
    fn holds(&self, when: &Formula) -> bool {
        let is_fixed = |path: &String| {
            let root = self.viewer.game.roots.get(path.split('.').next().unwrap_or(path));
            matches!(root, Some(Root::Options | Root::Tables | Root::Scales))
        };
        let is_open = self.is_blank && (when.is_withheld() || !when.expr.paths().iter().all(is_fixed));
        is_open || self.holds_for(when, &Vec::new())
    }

    pub fn holds_for(&self, when: &Formula, variables: &Variables) -> bool {
        self.viewer.holds_on_sheet(self.engine, when, variables)
    }

    /// `None` if nothing of it concerns this character.
    fn part(&self, part: &LaidPart) -> Option<Json> {
        let (viewer, written) = (self.viewer, &part.written);
        if (self.is_blank && written.blank == Some(false)) || !part.conditions.iter().all(|when| self.holds(when)) {
            return None;
        }
        let (kind, content) = self.content(part)?;
        for text in written.title.iter().chain(&written.note).chain(&written.text) {
            viewer.origin(viewer.locale.word("sheet-title"), "text", text, &text.span);
        }
        let stems = written.stems.as_ref().and_then(|group| viewer.game.inputs.find(group));
        let about = json!({
            "kind": kind,
            "widget": part.widget,
            "title": viewer.line(written.title.as_ref()),
            "note": written.note.as_ref().map(|note| viewer.prose(note)),
            "icon": viewer.icon(written.icon.as_ref()),
            "tone": written.tone,
            "width": part.width,
            "least": part.least_width(),
            "optional": written.optional,
            "automatic": part.is_automatic,
            "formulas": written.formulas,
            "across": written.across,
            "lines": written.lines,
            "stems": stems.map(|(key, group)| group.leaves(key).into_iter().map(|(path, _)| path).collect::<Vec<_>>()),
        });
        Some(with_parts(about, [("content", content)]))
    }

    fn content(&self, part: &LaidPart) -> Option<(&'static str, Json)> {
        let (viewer, character) = (self.viewer, self.character);
        let some = |kind, all: Vec<Json>| (!all.is_empty()).then(|| (kind, all.into()));
        let items = || part.items.iter().filter(|item| item.when.iter().all(|when| self.holds(when)));
        let Some(first) = part.items.first() else {
            let row = |row: &Vec<LaidPart>| row.iter().filter_map(|inner| self.part(inner)).collect::<Vec<_>>();
            return match &part.written.text {
                Some(text) => Some(("text", viewer.prose(text))),
                None if part.widget == Some(Widget::Heading) => Some(("heading", self.cell(&Shown::Name)?)),
                None => some("rows", part.rows.iter().map(row).filter(|row| !row.is_empty()).map(Json::from).collect()),
            };
        };
        items().next()?;
        match &first.shown {
            Shown::Portrait => Some(("portrait", character["art"].clone())),
            Shown::Effects => Some(("effects", Some(character["effects"].clone()).filter(Json::is_object)?)),
            Shown::Waivers => some("waivers", character["waivers"].as_array()?.clone()),
            Shown::Scale(key) => Some(("scale", viewer.scale(viewer.game.scales.get(key)?))),
            Shown::Table(key) => Some(("reminders", self.reminders(part, key)?)),
            Shown::Budget(_) => {
                let rows: Vec<Json> = items().filter_map(|item| self.budget(item)).collect();
                Some(("budgets", json!({ "in_play": self.cell(&Shown::InPlay), "rows": rows })))
            }
            Shown::Slot(key)
                if !viewer.game.slots.get(key)?.single
                    || part.widget == Some(Widget::Table)
                    || !part.columns.is_empty() =>
            {
                Some(("slots", self.slots(part, items().collect())?))
            }
            _ => some("values", items().filter_map(|item| self.item(item)).collect()),
        }
    }

    /// A blank sheet has no defaults and no results, to be completed by hand.
    pub fn printed(&self, cell: &Json) -> Json {
        let mut cell = cell.clone();
        if self.is_blank && cell.is_object() {
            (cell["value"], cell["text"], cell["rich"], cell["choice"]) =
                (Json::Null, "".into(), json!([]), Json::Null);
            if let Some(total) = cell.get("total") {
                cell["total"] = self.printed(total);
            }
        }
        cell
    }

    pub fn cell(&self, shown: &Shown) -> Option<Json> {
        let character = self.character;
        let cell = match shown {
            _ if self.hidden.contains(shown) => return None,
            Shown::Name => &character["name"],
            Shown::InPlay => {
                let label = self.viewer.locale.word("sheet-in-play");
                let parts = [("path", "en_jeu".into()), ("type", "boolean".into()), ("label", label.into())];
                let parts_of_value = [("value", character["in_play"].clone()), ("text", "".into())];
                return Some(with_parts(with_parts(character["name"].clone(), parts), parts_of_value));
            }
            Shown::Input(path) => match path.split_once('.') {
                Some((group, item)) => &character["inputs"][group]["items"][item],
                None => &character["inputs"][path],
            },
            Shown::Value(key) => &character["values"][key],
            Shown::Slot(key) => {
                let slot = &character["slots"][key];
                &slot["entries"].get(0).unwrap_or(&slot["blank"])["name"]
            }
            _ => return None,
        };
        cell.is_object().then(|| self.printed(cell))
    }

    fn item(&self, item: &LaidItem) -> Option<Json> {
        let viewer = self.viewer;
        let mut cell = self.cell(&item.shown).filter(|_| item.when.iter().all(|when| self.holds(when)))?;
        if item.label.is_some() {
            (cell["label"], cell["short"]) = (viewer.line(item.label.as_ref()), viewer.line(item.label.as_ref()));
        }
        if item.icon.is_some() {
            cell["icon"] = viewer.icon(item.icon.as_ref());
        }
        let with: Vec<Option<Json>> = item.with.iter().map(|fellow| self.item(fellow.as_ref()?)).collect();
        let under: Vec<Json> = item.under.iter().filter_map(|below| self.item(below)).collect();
        let parts = [
            ("cell", cell),
            ("note", item.note.as_ref().map(|note| viewer.prose(note)).into()),
            ("group", item.group.as_deref().map(|group| viewer.locale.punctuate(group)).into()),
            ("mark", item.mark.as_ref().and_then(|mark| self.cell(mark)).into()),
            ("current", item.current.as_ref().and_then(|current| self.cell(current)).into()),
            ("with", with.into()),
            ("under", under.into()),
        ];
        Some(with_parts(json!({}), parts))
    }

    fn budget(&self, item: &LaidItem) -> Option<Json> {
        let mut budget = Some(self.character["budgets"][&item.key].clone()).filter(Json::is_object)?;
        for amount in ["total", "spent", "left"] {
            budget[amount] = self.printed(&budget[amount]);
        }
        if item.label.is_some() {
            budget["label"] = self.viewer.line(item.label.as_ref());
        }
        budget["gains"] = self.cell(&Shown::Input(format!("{GAINS}.{}", item.key))).into();
        Some(budget)
    }

    /// The rows of one of the game's tables, each as its name and then its cells, in rich text.
    fn reminders(&self, part: &LaidPart, key: &str) -> Option<Json> {
        let (viewer, table) = (self.viewer, self.viewer.game.tables.get(key)?);
        let columns = part.columns.iter().filter(|column| column.when.iter().all(|when| self.holds(when)));
        let columns: Vec<_> = columns.filter_map(|it| Some((it, table.columns.get(&it.key)?))).collect();
        let row = |(at, row): (usize, &massicot_engine::model::Row)| {
            let cells = columns.iter().map(|(it, field)| viewer.table_cell(table, at, &it.key, field)["rich"].take());
            [with_symbols(&viewer.locale.punctuate(&row.name)).into()].into_iter().chain(cells).collect::<Vec<Json>>()
        };
        let heading = |(it, _): &(&massicot_engine::model::SheetColumn, _)| json!({ "label": viewer.line(it.label.as_ref()), "width": it.width });
        let rows: Vec<_> = table.rows.values().enumerate().map(row).collect();
        Some(json!({ "columns": columns.iter().map(heading).collect::<Vec<_>>(), "rows": rows }))
    }
}
