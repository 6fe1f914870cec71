//! The game's tables, scales and groups of scores.

use massicot_engine::diag::{Diagnostic, Spanned};
use massicot_engine::load::{known, known_all};
use massicot_engine::model::{Scale, Table};
use massicot_engine::text::Keyed;
use serde_json::Value as Json;

use super::Arguments;
use super::grid::{Grid, LOOKS};
use crate::view::Viewer;

impl Viewer<'_> {
    pub(super) fn asked_table(&self, mut arguments: Arguments) -> Result<Json, Diagnostic> {
        let table = &self.game.tables[known(&self.game.tables, &arguments.name()?)?];
        let settings = arguments.settings(&[&LOOKS[..], &["columns", "rows", "highlight"]].concat())?;
        let columns = chosen(&table.columns, settings.list("columns"))?;
        let rows = chosen(&table.rows, settings.list("rows"))?;
        let highlighted = chosen(&table.rows, Some(settings.list("highlight").unwrap_or_default()))?;
        self.table_part(table, &columns, &rows, &highlighted).styled(&settings)
    }

    /// Some rows of a table, with all its columns.
    pub fn table_rows(&self, table: &Table, rows: &[usize]) -> Json {
        self.table_part(table, &Vec::from_iter(0..table.columns.len()), rows, &[]).node()
    }

    fn table_part(&self, table: &Table, columns: &[usize], rows: &[usize], highlighted: &[usize]) -> Grid {
        let columns = columns.iter().map(|at| (table.columns.key(*at), &table.columns[*at]));
        // A table that prints neither its keys nor its names would not say which row is which.
        let needs_names = table.columns.len() < 2 && ["key", "name"].iter().all(|own| table.columns.get(own).is_none());
        let headings = needs_names.then_some("").into_iter().chain(columns.clone().map(|(_, c)| c.look.label.as_str()));
        let mut grid = self.grid(&table.label, headings);
        for &at in rows {
            let own = &table.rows[at];
            let cells = columns.clone().map(|(key, column)| self.table_cell(table, at, key, column)["rich"].take());
            let row = grid.row(needs_names.then(|| self.words(&own.name)).into_iter().chain(cells));
            (row["icon"], row["color"]) = (self.icon(own.icon.as_ref()), own.color.clone().into());
            row["highlight"] = highlighted.contains(&at).into();
        }
        grid
    }

    pub(super) fn asked_scale(&self, mut arguments: Arguments) -> Result<Json, Diagnostic> {
        let scale = &self.game.scales[known(&self.game.scales, &arguments.name()?)?];
        let settings = arguments.settings(&LOOKS)?;
        let mut node = self.steps(scale).styled(&settings)?;
        if settings.get("style").is_none() {
            node["style"] = "tiles".into();
        }
        Ok(node)
    }

    pub fn scale_steps(&self, scale: &Scale) -> Json {
        let mut node = self.steps(scale).node();
        node["style"] = "tiles".into();
        node
    }

    /// A group of scores or fields with their descriptions, in one list for each `group`.
    pub fn scores(&self, at: usize) -> Vec<Json> {
        let input = &self.game.inputs[at];
        let mut grids: Keyed<Grid> = Keyed::default();
        let leaves = input.leaves(self.game.inputs.key(at));
        for (_, field) in &leaves {
            let (look, group) = (&field.look, field.look.group.as_deref().unwrap_or_default());
            let at = grids.position(group).unwrap_or_else(|| grids.insert(group, self.grid(group, ["", ""])));
            let description = look.description.as_ref().map_or_else(|| self.words(""), |text| self.prose(text));
            grids[at].row([self.words(look.label.as_str()), description])["icon"] = self.icon(look.icon.as_ref());
        }
        // Names with no description look better as tiles than as a list.
        let is_described = leaves.iter().any(|(_, field)| field.look.description.is_some());
        let style = if is_described { "terms" } else { "tiles" };
        let listed = |(group, grid): (String, Grid)| {
            let mut node = grid.node();
            (node["style"], node["titled"]) = (style.into(), (!group.is_empty()).into());
            node
        };
        grids.into_iter().map(listed).collect()
    }

    fn steps(&self, scale: &Scale) -> Grid {
        let mut grid = self.grid(&scale.label, ["table-value", "table-step"].map(|name| self.locale.word(name)));
        let is_signed = scale.first.is_some_and(|first| first < 0);
        for (worth, name) in scale.steps() {
            let mut cells = [
                self.words(if is_signed { worth.signed(self.locale) } else { worth.text(self.locale) }),
                self.words(name),
            ];
            if scale.is_of_dice() {
                cells.reverse();
            }
            grid.row(cells);
        }
        grid
    }
}

/// The positions of what `names` names; of everything without them.
fn chosen<T>(things: &Keyed<T>, names: Option<Vec<Spanned<String>>>) -> Result<Vec<usize>, Diagnostic> {
    names.map_or_else(|| Ok((0..things.len()).collect()), |names| known_all(things, &names))
}
