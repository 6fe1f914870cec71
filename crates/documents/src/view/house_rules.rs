//! What a campaign changes in the game that it extends.

use massicot_engine::load::Departure;
use massicot_engine::model::{Entry, Game, Table};
use massicot_engine::players::departure;
use massicot_engine::tree::Node;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::directives::{Grid, budget_name, in_words, roll_in_words};
use super::markdown::plain;

/// The tables of `game.toml` that hold rules, each with the word for one of its rules.
const KINDS: [(&str, &str); 13] = [
    ("options", "rule-option"),
    ("derived", "rule-formula"),
    ("budgets", "rule-budget"),
    ("rolls", "rule-roll"),
    ("checks", "rule-check"),
    ("scales", "rule-scale"),
    ("tables", "rule-table"),
    ("scores", "rule-score"),
    ("tracks", "rule-track"),
    ("fields", "rule-field"),
    ("catalogs", "rule-catalog"),
    ("slots", "rule-slot"),
    ("rulings", "rule-ruling"),
];

/// A row cannot break between pages, so a long list of entries takes several.
const NAMES_A_ROW: usize = 20;

/// A rule's name, and what it says, if that can be put in a few words.
type RuleInWords = (String, Option<String>);

impl Viewer<'_> {
    /// The `original` game's name, and `tables` of what differs; `none` if nothing does.
    pub(super) fn house_rules(&self) -> Json {
        let Some(departure) = departure(self.files, self.game) else { return Json::Null };
        let tables = [self.changed_rules(&departure), self.changed_entries(&departure.original)];
        let tables: Vec<Json> = tables.into_iter().filter(|table| !table.is_empty()).map(Grid::node).collect();
        let original = self.locale.punctuate(&departure.original.name);
        (!tables.is_empty()).then(|| json!({ "original": original, "tables": tables })).into()
    }

    fn changed_rules(&self, departure: &Departure) -> Grid {
        let original = Viewer::new(&departure.original, self.files);
        let mut grid =
            self.worded_grid("house-rules-rules", ["house-rules-rule", "house-rules-before", "house-rules-after"]);
        for (table, kind) in KINDS.map(|(table, kind)| (table, self.locale.word(kind))) {
            for (key, written) in departure.house_rules.get(table).map_or(&[][..], |rules| rules.pairs()) {
                let Some((name, after)) = self.worded(table, key, written) else { continue };
                let (before, after) = match (original.worded(table, key, written).map(|(_, before)| before), after) {
                    (Some(before), after) if before.is_some() && before == after => continue,
                    (Some(before), Some(after)) => (before.unwrap_or_else(|| kind.into()), after),
                    (Some(_), None) => (kind.into(), self.locale.word("house-rules-changed").into()),
                    (None, after) => {
                        ("—".into(), after.unwrap_or_else(|| self.locale.fill("house-rules-new", &[("kind", kind)])))
                    }
                };
                grid.row([name, before, after].map(|text| self.words(text)));
            }
        }
        grid
    }

    /// Nothing if the game has no such rule.
    fn worded(&self, table: &str, key: &str, written: &Node) -> Option<RuleInWords> {
        let (game, engine) = (self.game, &self.rules);
        Some(match table {
            "options" => {
                game.options.get(key).map(|option| (option.label.clone(), Some(option.value.text(self.locale))))?
            }
            "derived" => {
                let member = || game.families.get(key)?.values().next().map(|at| &game.derived[*at]);
                let derived = game.derived.get(key).or_else(member)?;
                (derived.look.label.value.clone(), Some(in_words(engine, &derived.formula)))
            }
            "budgets" => {
                let budget = game.budgets.get(key)?;
                let costs = budget
                    .costs
                    .values()
                    .map(|cost| self.locale.labelled(&cost.label, &in_words(engine, &cost.formula)));
                let terms: Vec<String> = [in_words(engine, &budget.total)].into_iter().chain(costs).collect();
                (budget_name(budget).into(), Some(terms.join(self.locale.word("semicolon"))))
            }
            "rolls" => game.rolls.get(key).map(|roll| (roll.label.clone(), Some(roll_in_words(engine, roll))))?,
            "checks" => {
                let check = game.checks.get(key)?;
                let is_lifted = engine.holds(check.when.as_ref(), &Vec::new()) == Ok(Some(false));
                (check.label.clone(), is_lifted.then(|| self.locale.word("house-rules-lifted").into()))
            }
            "scales" => game.scales.get(key).map(|scale| (scale.label.clone(), Some(scale.steps.join(", "))))?,
            "tables" => {
                let table = game.tables.get(key).filter(|table| !table.hidden)?;
                (table.label.clone(), written.get("rows").map(|rows| self.cells_in_words(table, rows)))
            }
            "catalogs" => (game.catalogs.get(key)?.label.clone(), None),
            "slots" => (game.slots.get(key)?.label.clone(), None),
            "rulings" => (game.rulings.get(key)?.title.value.clone(), None),
            _ => {
                let input = game.inputs.get(key)?;
                let limits = [
                    ("min", "house-rules-min", &input.min),
                    ("max", "house-rules-max", &input.max),
                    ("boxes", "house-rules-boxes", &input.boxes),
                ];
                let set = limits.into_iter().filter(|(key, ..)| written.get(key).is_some());
                let set: Vec<String> = set
                    .filter_map(|(_, word, limit)| {
                        Some(self.locale.fill(word, &[("limit", &in_words(engine, limit.as_ref()?))]))
                    })
                    .collect();
                (input.look.label.value.clone(), (!set.is_empty()).then(|| set.join(self.locale.word("semicolon"))))
            }
        })
    }

    /// The cells of a table that a campaign writes under `rows`.
    fn cells_in_words(&self, table: &Table, rows: &Node) -> String {
        let worded = rows.pairs().iter().filter_map(|(key, written)| {
            let at = table.rows.position(key)?;
            let columns = table.columns.iter().filter(|(key, _)| {
                let is_set = if written.is_table() { written.get(key).is_some() } else { *key == Table::LONE_COLUMN };
                is_set && *key != "name"
            });
            let cells = columns.map(|(key, column)| {
                let cell = self.table_cell(table, at, key, column);
                format!(
                    ", {} {}",
                    column.look.label.value,
                    plain(cell["rich"].as_array().map_or(&[][..], Vec::as_slice))
                )
            });
            Some(table.rows[at].name.clone() + &cells.collect::<String>())
        });
        Some(worded.collect::<Vec<_>>().join(self.locale.word("semicolon")))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| "—".into())
    }

    fn changed_entries(&self, original: &Game) -> Grid {
        let mut grid =
            self.worded_grid("house-rules-catalogs", ["rule-catalog", "house-rules-change", "house-rules-entries"]);
        for (key, catalog) in self.game.catalogs.iter() {
            let before = |entry: &Entry| original.catalogs.get(key).and_then(|known| known.entries.get(&entry.name));
            let own = catalog.entries.values().filter(|entry| before(entry).is_none_or(|old| old.span != entry.span));
            let (added, replaced): (Vec<_>, Vec<_>) = own.partition(|entry| before(entry).is_none());
            let excluded = catalog.excluded.iter().filter(|entry| catalog.entries.get(&entry.name).is_none()).collect();
            for (change, entries) in
                [("house-rules-added", added), ("house-rules-replaced", replaced), ("house-rules-removed", excluded)]
            {
                let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
                for names in names.chunks(NAMES_A_ROW) {
                    grid.row(
                        [catalog.label.as_str(), self.locale.word(change), &names.join(", ")]
                            .map(|text| self.words(text)),
                    );
                }
            }
        }
        grid
    }
}
