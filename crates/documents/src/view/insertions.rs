//! The directives that an editor's menu offers, each under the name of what it prints.

use massicot_engine::diag::Spanned;
use massicot_engine::formula::Value;
use massicot_engine::load;
use massicot_engine::model::{Catalog, Table};
use serde_json::{Value as Json, json};

use super::Viewer;

/// The cells of a larger table would bury the other values.
const MOST_CELLS: usize = 60;

/// What a menu calls a directive, and what stands between its braces.
type Item = (String, String);

impl Viewer<'_> {
    /// Three menus of groups. A group has a `kind` of Massicot's or a `title` of the game's. An item is `secret` if it
    /// has no place in what `players` are shown.
    pub fn insertions(&self, players: &Viewer) -> Json {
        let menu = |groups: Vec<Json>| groups.into_iter().filter(|group| group["items"] != json!([])).collect::<Json>();
        json!({
            "table": menu(self.table_menu(players)),
            "value": menu(self.value_menu(players)),
            "statBlock": menu(self.stat_block_menu(players)),
        })
    }

    fn table_menu(&self, players: &Viewer) -> Vec<Json> {
        let (game, public) = (self.game, players.game);
        let tables = game.tables.iter().filter(|(_, table)| !table.hidden);
        let tables = tables
            .map(|(key, table)| self.item(&table.label, &format!("table: {key}"), public.tables.get(key).is_none()));
        let scales = game.scales.iter().map(|(key, scale)| self.item(&scale.label, &format!("scale: {key}"), false));
        let odds = game
            .odds
            .iter()
            .map(|(key, odds)| self.item(&odds.label, &format!("odds: {key}"), public.odds.get(key).is_none()));
        let scores = (0..game.inputs.len()).filter(|at| self.is_described(*at)).map(|at| {
            let key = game.inputs.key(at);
            self.item(&game.inputs[at].look.label, &format!("scores: {key}"), public.inputs.get(key).is_none())
        });
        let catalogs = game.catalogs.iter().enumerate().map(|(at, (key, catalog))| {
            let known = public.catalogs.position(key).filter(|at| !is_all_withheld(&public.catalogs[*at]));
            let columns = known.map_or_else(|| self.summary_columns(at), |at| players.summary_columns(at));
            self.item(&catalog.label, &format!("catalog: {key} columns={}", columns.join(",")), known.is_none())
        });
        let summaries = [("party", true), ("formulas", !game.derived.is_empty()), ("rolls", !game.rolls.is_empty())];
        let summaries = summaries.into_iter().filter(|(_, exists)| *exists);
        vec![
            of_kind("tables", tables.chain(scales).chain(scores)),
            of_kind("odds", odds),
            of_kind("catalogs", catalogs),
            of_kind(
                "summaries",
                summaries.map(|(verb, _)| json!({ "kind": verb, "text": format!("{{{{ {verb}: }}}}") })),
            ),
        ]
    }

    fn value_menu(&self, players: &Viewer) -> Vec<Json> {
        let game = self.game;
        let values = |items: Vec<Item>| -> Vec<Json> {
            let value = |(label, directive): Item| {
                let mut item = self.item(&label, &directive, players.printed_by(&directive).is_none());
                item["shown"] = self.printed_by(&directive)?.into();
                Some(item)
            };
            items.into_iter().filter_map(value).collect()
        };
        let derived = |verb: &str| -> Vec<Item> {
            let item =
                |at: usize| (game.derived[at].look.label.value.clone(), format!("{verb} {}", game.derived.key(at)));
            self.printed_values().into_iter().map(item).collect()
        };
        let options = game.options.iter().map(|(key, option)| (option.label.clone(), format!("options.{key}")));
        let rolls = game.rolls.iter().map(|(key, roll)| (roll.label.clone(), format!("dice: {key}")));
        let mut groups = vec![
            of_kind("options", values(options.collect())),
            of_kind("formulas", values(derived("formula:"))),
            of_kind("rolls", values(rolls.collect())),
        ];
        let tables = game.tables.iter().filter(|(_, it)| !it.hidden && it.rows.len() * it.columns.len() <= MOST_CELLS);
        groups.extend(tables.map(|(key, table)| self.titled(&table.label, values(figures(key, table)))));
        for (key, name, is_npc) in self.named_characters() {
            let mut items = values(derived(&format!("value: {key}")));
            items.iter_mut().filter(|_| is_npc).for_each(|item| item["secret"] = true.into());
            groups.push(self.titled(&name, items));
        }
        groups
    }

    fn stat_block_menu(&self, players: &Viewer) -> Vec<Json> {
        let (game, public) = (self.game, players.game);
        let characters = self.named_characters().into_iter();
        let characters = characters.map(|(key, name, is_npc)| self.item(&name, &format!("character: {key}"), is_npc));
        let catalogs = game.catalogs.iter().filter(|(_, catalog)| !catalog.entries.is_empty()).map(|(key, catalog)| {
            let known = public.catalogs.get(key).filter(|known| !is_all_withheld(known));
            let all = json!({ "kind": "all", "text": format!("{{{{ catalog: {key} }}}}"), "secret": known.is_none() });
            let entries = catalog.entries.keys().map(|name| {
                self.item(
                    name,
                    &format!("entry: {key} {name}"),
                    known.is_none_or(|known| known.entries.get(name).is_none()),
                )
            });
            self.titled(&catalog.label, [all].into_iter().chain(entries).collect())
        });
        let blocks = game.blocks.iter().map(|(key, block)| {
            let title = block.title.as_ref().map_or_else(|| key.into(), |title| self.expand_line(title));
            self.item(&title, &format!("block: {key}"), block.secret)
        });
        [of_kind("characters", characters)].into_iter().chain(catalogs).chain([of_kind("blocks", blocks)]).collect()
    }

    /// The game's own characters, then its examples: the word for each in a directive, her name, and whether the GM plays her.
    fn named_characters(&self) -> Vec<(String, String, bool)> {
        let own = self.game.lineage.iter().take(1).flat_map(|layer| load::character_files(self.files, layer));
        let keys: indexmap::IndexSet<String> =
            own.map(|file| file.stem()).chain(self.game.examples.keys().map(String::from)).collect();
        let named = |key: String| {
            let example = self.loaded_example(&self.own(&key)).ok()?;
            let character = example.character.as_ref()?;
            Some((key, character.name.value.clone(), character.is_npc))
        };
        keys.into_iter().filter(|key| !key.contains(char::is_whitespace)).filter_map(named).collect()
    }

    /// What a directive prints in a sentence, unless it is at fault.
    fn printed_by(&self, directive: &str) -> Option<String> {
        self.report.take();
        let words = self.expand_line(&self.own(&format!("{{{{ {directive} }}}}")));
        (self.report.take().is_empty() && !words.is_empty()).then_some(words)
    }

    fn item(&self, label: &str, directive: &str, is_secret: bool) -> Json {
        json!({ "label": self.locale.punctuate(label), "text": format!("{{{{ {directive} }}}}"), "secret": is_secret })
    }

    fn titled(&self, title: &str, items: Vec<Json>) -> Json {
        json!({ "title": self.locale.punctuate(title), "items": items })
    }
}

fn is_all_withheld(catalog: &Catalog) -> bool {
    catalog.entries.is_empty() && catalog.entries.withholds_any()
}

fn of_kind(kind: &str, items: impl IntoIterator<Item = Json>) -> Json {
    json!({ "kind": kind, "items": items.into_iter().collect::<Json>() })
}

/// The cells of a table that hold no words.
fn figures(key: &str, table: &Table) -> Vec<Item> {
    let is_figure = |cell: &Spanned<Value>| !matches!(cell.value, Value::Text(_) | Value::None);
    let cells = table.rows.iter().flat_map(|(row_key, row)| {
        let columns = table.columns.iter().filter(|(column, _)| row.cells.get(column).is_some_and(is_figure));
        columns.map(move |(column, field)| {
            (format!("{} · {}", row.name, field.look.label.value), format!("tables.{key}.{row_key}.{column}"))
        })
    });
    cells.collect()
}
