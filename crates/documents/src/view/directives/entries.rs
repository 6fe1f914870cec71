//! A catalog's entries: in full, or as a table.

use massicot_engine::diag::{Diagnostic, Spanned, error, warning};
use massicot_engine::load::known;
use massicot_engine::model::{Medium, Presentation, on_entry};
use massicot_engine::players;
use massicot_engine::rules::Subject;
use massicot_engine::text::{Keyed, same};
use serde_json::{Value as Json, json};

use super::Arguments;
use super::arguments::Settings;
use super::grid::{Grid, LOOKS};
use crate::view::Viewer;

/// A label with more letters than this beyond its column's longest cell gives way to its `short`.
const LONGEST_OVERHANG: usize = 7;

/// A column of a table of entries: its heading, and where an entry's view has its cell.
pub(in crate::view) struct Column<'a> {
    pub heading: &'a str,
    short: Option<&'a str>,
    pointer: String,
}

impl Column<'_> {
    pub fn cell<'v>(&self, entry: &'v Json) -> &'v Json {
        entry.pointer(&self.pointer).unwrap_or(&Json::Null)
    }
}

impl<'a> Viewer<'a> {
    pub(super) fn asked_catalog(&self, mut arguments: Arguments) -> Result<Vec<Json>, Diagnostic> {
        let name = arguments.name()?;
        let catalog = known(&self.game.catalogs, &name)?;
        let settings =
            arguments.settings(&[&LOOKS[..], &["columns", "group", "sort", "level", "icons", "where"]].concat())?;
        let entries = self.selection(catalog, &name, &settings)?;
        if entries.is_empty() {
            return Ok(vec![nothing()]);
        }
        let groups = self.in_groups(catalog, entries, &settings)?;
        let Some(columns) = settings.list("columns") else { return self.entries_in_full(&groups, &settings) };
        let (mut table, has_icons) = (self.entry_table(catalog, &[], &columns, false)?, settings.truth("icons")?);
        for (title, entries) in &groups {
            let rows = self.entry_table(catalog, entries, &columns, has_icons.unwrap_or_default())?;
            table.append(&self.locale.punctuate(title), rows);
        }
        Ok(vec![table.styled(&settings)?])
    }

    fn entries_in_full(&self, groups: &[(String, Vec<Subject>)], settings: &Settings) -> Result<Vec<Json>, Diagnostic> {
        if let Some(fold) = settings.get("fold") {
            return Err(error!("fold-needs-rows").at(&fold.span));
        }
        let level = settings.choice("level", &["2", "3", "4"])?.and_then(|level| level.parse().ok()).unwrap_or(3);
        let is_wide = settings.truth("wide")?;
        let group = |(title, entries): &(String, Vec<Subject>)| {
            let mut nodes: Vec<Json> = entries.iter().filter_map(|subject| self.entry_in_full(subject)).collect();
            nodes.iter_mut().for_each(|node| node["wide"] = is_wide.into());
            if !title.is_empty() {
                nodes = self.section(level, title, nodes);
                nodes.iter_mut().for_each(|node| node["standalone"] = true.into());
            }
            nodes
        };
        Ok(groups.iter().flat_map(group).collect())
    }

    /// An entry that the campaign excludes prints nothing.
    pub(super) fn asked_entry(&self, mut arguments: Arguments) -> Result<Vec<Json>, Diagnostic> {
        let at = known(&self.game.catalogs, &arguments.name()?)?;
        let (catalog, name) = (&self.game.catalogs[at], arguments.name_in_words()?);
        match catalog.entries.position(&name) {
            Some(entry) => Ok(Vec::from_iter(self.entry_in_full(&self.rules.listed(at, entry)))),
            None if catalog.entries.withholds(&name) => {
                self.say(warning!("gm-entry", name = &name.value).at(&name.span));
                Ok(Vec::new())
            }
            None if self.game.inherits(&name.span.source.location)
                && catalog.excluded.iter().any(|left| same(&left.name, &name)) =>
            {
                Ok(Vec::new())
            }
            None => Err(error!("unknown-entry", name = &name.value, catalog = &catalog.label)
                .at(&name.span)
                .suggest(&name, catalog.entries.keys())),
        }
    }

    /// The entries that a directive's `where` keeps. Keeping none is an error, unless the text is inherited
    /// or the entries are hidden from players.
    pub(super) fn selection(
        &self,
        catalog: usize,
        name: &Spanned<String>,
        settings: &Settings,
    ) -> Result<Vec<Subject<'a>>, Diagnostic> {
        let locals = on_entry(catalog);
        let filter = settings.filter.as_ref().map(|filter| players::formula(self.game, filter, &locals)).transpose()?;
        let mut kept = Vec::new();
        for subject in self.all_entries(catalog) {
            if self.rules.holds(filter.as_ref(), &subject.variables())? == Some(true) {
                kept.push(subject);
            }
        }
        if kept.is_empty() && self.game.catalogs[catalog].entries.withholds_any() {
            self.say(warning!("gm-entry", name = &self.game.catalogs[catalog].label).at(&name.span));
        } else if kept.is_empty() && !self.game.inherits(&name.span.source.location) {
            return Err(error!("no-entry-matches", catalog = &self.game.catalogs[catalog].label));
        }
        Ok(kept)
    }

    pub fn all_entries(&self, catalog: usize) -> Vec<Subject<'a>> {
        self.take(self.game.catalogs[catalog].require_readable());
        (0..self.game.catalogs[catalog].entries.len()).map(|entry| self.rules.listed(catalog, entry)).collect()
    }

    pub fn entry_in_full(&self, subject: &Subject) -> Option<Json> {
        let mut view = self.unless_faulty(subject, || {
            let mut view = self.entry(&self.rules, subject, "");
            view["layout"] = self.entry_layout(&self.rules, subject, &view, Medium::Pages);
            view
        })?;
        (view["kind"], view["standalone"], view["index"]) =
            ("entry".into(), true.into(), self.index(subject.entry.printed_name()));
        Some(view)
    }

    pub(in crate::view) fn entry_table(
        &self,
        catalog: usize,
        entries: &[Subject],
        columns: &[Spanned<String>],
        has_icons: bool,
    ) -> Result<Grid, Diagnostic> {
        let columns = self.entry_columns(catalog, columns)?;
        let mut grid = self.grid(&self.game.catalogs[catalog].label, columns.iter().map(|column| column.heading));
        let mut widest = vec![0; columns.len()];
        for subject in entries {
            let is_column = |key: &str| columns.iter().any(|column| column.pointer.ends_with(key));
            let view = || self.held_entry(&self.rules, subject, "", true, &is_column);
            let Some(mut view) = self.unless_faulty(subject, view) else { continue };
            view["effects_cell"] = json!({ "rich": self.words(self.effects_in_words(&view)) });
            let rich = |column: &Column| column.cell(&view).get("rich").cloned().unwrap_or_else(|| self.words(""));
            for (column, widest) in columns.iter().zip(&mut widest) {
                *widest = column.cell(&view)["text"].as_str().map_or(0, |text| text.chars().count()).max(*widest);
            }
            let row = grid.row(columns.iter().map(rich));
            if has_icons {
                row["icon"] = view["art"]["icon"].clone();
            }
            (row["example"], row["index"]) =
                (subject.entry.is_example.into(), self.index(subject.entry.printed_name()));
        }
        for (at, column) in columns.iter().enumerate() {
            if let Some(short) = column.short.filter(|_| column.heading.chars().count() > widest[at] + LONGEST_OVERHANG)
            {
                grid.set_heading(at, self.locale.punctuate(short));
            }
        }
        Ok(grid)
    }

    /// An entry's effects, then what it requires: "AC 18. Requires Might ≥ 3".
    fn effects_in_words(&self, entry: &Json) -> String {
        let pair = |label: Option<&str>, text: &Json| Some(format!("{} {}", label?, text.as_str()?));
        let effects = entry["effects"].as_array().into_iter().flatten();
        let said = effects.map(|effect| pair(effect["label"].as_str(), &effect["text"]));
        let requires = pair(Some(self.locale.word("label-requires")), &entry["requires"]);
        said.chain([requires]).flatten().collect::<Vec<_>>().join(". ")
    }

    pub(in crate::view) fn entry_columns(
        &self,
        catalog: usize,
        names: &[Spanned<String>],
    ) -> Result<Vec<Column<'a>>, Diagnostic> {
        let catalog = &self.game.catalogs[catalog];
        let fields = catalog.fields.iter().map(|(key, field)| (key, (format!("/fields/{key}"), Some(&field.look))));
        let values = catalog.derived.iter().map(|(key, value)| (key, (format!("/values/{key}"), Some(&value.look))));
        let own = [("name", "/name"), ("nom", "/name"), ("effects", "/effects_cell")];
        let own = own.map(|(key, pointer)| (key, (pointer.to_owned(), None)));
        let all: Keyed<(String, Option<&Presentation>)> = own.into_iter().chain(fields).chain(values).collect();
        let mut columns = Vec::new();
        for name in names.iter().filter(|name| !catalog.fields.withholds(name) && !catalog.derived.withholds(name)) {
            let (pointer, look) = all[known(&all, name)?].clone();
            let heading = match look {
                Some(look) => &look.label,
                None if pointer == "/name" => catalog.singular.as_deref().unwrap_or(self.locale.word("label-name")),
                None => self.locale.word("sheet-effects"),
            };
            columns.push(Column { heading, short: look.and_then(|look| look.short.as_deref()), pointer });
        }
        Ok(columns)
    }
}

/// The node printed in place of a selection that has no entry.
pub(super) fn nothing() -> Json {
    json!({ "kind": "nothing", "standalone": true })
}
