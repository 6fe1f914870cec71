//! The automatic screen, aide-mémoire and book: what a game gets from its rules when it writes none of its own.

use massicot_engine::diag::Spanned;
use massicot_engine::model::{Catalog, Role, Type};
use serde_json::{Value as Json, json};

use super::{Audience, Viewer};

/// A longer table is cut into several blocks, since a block never leaves its column.
const MOST_ROWS: usize = 12;
/// How many fields follow the name in a catalog's summary.
const SUMMARY_FIELDS: usize = 2;

impl Viewer<'_> {
    /// Blocks for a screen or an aide-mémoire, the most useful first. The GM's screen starts with
    /// the game's own blocks, marked `required` so that none is dropped for lack of room.
    pub fn automatic_blocks(&self) -> Vec<Json> {
        let game = self.game;
        let own = game.blocks.iter().filter(|_| self.audience() == Audience::Gm);
        let mut blocks: Vec<Json> = own.map(|(key, block)| self.block(key, block)).collect();
        blocks.iter_mut().for_each(|block| block["required"] = true.into());
        let mut tables = self.dice_tables();
        if self.audience() == Audience::Gm {
            tables.extend(self.take(self.party_table(&[])));
        }
        tables.extend(self.reference_tables());
        tables.extend(self.creation_tables());
        for at in (0..game.inputs.len()).filter(|at| self.is_described(*at)) {
            tables.extend(self.scores(at).into_iter().map(|mut list| {
                if list["label"] == "" {
                    list["label"] = game.inputs[at].look.label.as_str().into();
                }
                list["titled"] = false.into();
                list
            }));
        }
        if self.audience() == Audience::Gm {
            tables.extend((0..game.catalogs.len()).filter_map(|at| self.summary(at)));
        }
        blocks.extend(tables.into_iter().flat_map(cut).map(|table| self.block_of(&self.own("digest"), table)));
        blocks
    }

    /// The nodes of a whole book.
    pub(super) fn automatic_chapters(&self) -> Vec<Json> {
        let game = self.game;
        let mut character = Vec::new();
        for (at, input) in game.inputs.values().enumerate().filter(|(_, input)| input.is_group()) {
            let description = input.look.description.iter().map(|text| paragraph(self.prose(text)));
            character.extend(self.section(2, &input.look.label, description.chain(self.scores(at)).collect()));
        }
        character.extend(self.each_under_its_label(self.creation_tables()));
        let examples = game.examples.keys().map(|key| self.worked_example(&self.own(key)));
        // No text asked for an example that players don't get, so its absence is no error.
        let examples =
            examples.filter(|example| !example.as_ref().is_err_and(|fault| fault.code() == "secret-example"));
        let examples = examples.filter_map(|example| self.take(example));
        character.extend(self.section(2, self.locale.word("book-examples"), examples.collect()));
        let rules = self.each_under_its_label([self.dice_tables(), self.reference_tables()].concat());
        let mut nodes = [
            self.section(1, self.locale.word("book-character"), character),
            self.section(1, self.locale.word("book-the-rules"), rules),
        ]
        .concat();
        for (at, catalog) in game.catalogs.values().enumerate().filter(|(_, catalog)| !catalog.entries.is_empty()) {
            let description = catalog.description.iter().map(|text| paragraph(self.prose(text)));
            let entries = self.all_entries(at).into_iter().filter_map(|subject| self.entry_in_full(&subject));
            let mut chapter = self.section(1, &catalog.label, description.chain(entries).collect());
            if let Some(heading) = chapter.first_mut() {
                heading["icon"] = self.icon(catalog.icon.as_ref());
            }
            nodes.extend(chapter);
        }
        nodes
    }

    /// Nodes under a heading; nothing without them.
    pub(super) fn section(&self, level: usize, title: &str, mut nodes: Vec<Json>) -> Vec<Json> {
        if let (false, Json::Array(title)) = (nodes.is_empty(), self.words(title)) {
            nodes.insert(0, self.heading(level, title));
        }
        nodes
    }

    fn each_under_its_label(&self, tables: Vec<Json>) -> Vec<Json> {
        let titled = |mut table: Json| {
            table["titled"] = false.into();
            let label = table["label"].as_str().unwrap_or_default().to_owned();
            self.section(2, &label, vec![self.index(&label), table])
        };
        tables.into_iter().flat_map(titled).collect()
    }

    fn dice_tables(&self) -> Vec<Json> {
        let game = self.game;
        let rolls = (!game.rolls.is_empty()).then(|| self.rolls(&Vec::from_iter(0..game.rolls.len())));
        let odds = game.odds.keys().filter_map(|key| self.take(self.odds_table(&self.own(key))));
        rolls.into_iter().chain(game.scales.values().map(|scale| self.scale_steps(scale))).chain(odds).collect()
    }

    fn reference_tables(&self) -> Vec<Json> {
        let tables = self.game.tables.values().filter(|table| !table.hidden && !table.rows.is_empty());
        tables.map(|table| self.table_rows(table, &Vec::from_iter(0..table.rows.len()))).collect()
    }

    fn creation_tables(&self) -> Vec<Json> {
        let (values, budgets) = (self.printed_values(), Vec::from_iter(0..self.game.budgets.len()));
        let formulas = (!values.is_empty()).then(|| self.formulas(&values));
        formulas.into_iter().chain((!budgets.is_empty()).then(|| self.budgets(&budgets))).collect()
    }

    pub(super) fn is_described(&self, input: usize) -> bool {
        let input = &self.game.inputs[input];
        input.role == Role::Score && input.items.values().any(|item| item.look.description.is_some())
    }

    /// A catalog's names with the first short fields that they all give.
    pub(super) fn summary_columns(&self, catalog: usize) -> Vec<&str> {
        let Catalog { fields, entries, .. } = &self.game.catalogs[catalog];
        let is_common = |key: &str| entries.values().all(|entry| entry.values.get(key).is_some());
        let short = fields.iter().filter(|(key, field)| field.kind != Some(Type::Prose) && is_common(key));
        ["name"].into_iter().chain(short.map(|(key, _)| key).take(SUMMARY_FIELDS)).collect()
    }

    fn summary(&self, catalog: usize) -> Option<Json> {
        let columns: Vec<_> = self.summary_columns(catalog).into_iter().map(|key| self.own(key)).collect();
        let table = self.take(self.entry_table(catalog, &self.all_entries(catalog), &columns, false))?;
        (!table.is_empty()).then(|| table.node())
    }

    /// A name that stands in no file. Its errors point at the game's name.
    pub(super) fn own(&self, name: &str) -> Spanned<String> {
        Spanned::new(name.into(), &self.game.name.span)
    }
}

fn paragraph(rich: Json) -> Json {
    json!({ "kind": "paragraph", "children": rich })
}

fn cut(mut table: Json) -> Vec<Json> {
    let rows = table["rows"].as_array_mut().map(std::mem::take).unwrap_or_default();
    let length = rows.len().div_ceil(rows.len().div_ceil(MOST_ROWS).max(1)).max(1);
    let count = rows.len().div_ceil(length);
    let part = |(at, rows): (usize, &[Json])| {
        let mut part = table.clone();
        part["rows"] = rows.into();
        if count > 1 {
            part["label"] = format!("{} ({}/{count})", table["label"].as_str().unwrap_or_default(), at + 1).into();
        }
        part
    };
    rows.chunks(length).enumerate().map(part).collect()
}
