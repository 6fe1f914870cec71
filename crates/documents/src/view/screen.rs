//! The views of a screen's panels and of an aide-mémoire: pages of blocks.

use massicot_engine::diag::{Diagnostic, Location, Spanned, error, warning};
use massicot_engine::formula::{between_braces, placeholders};
use massicot_engine::load::known;
use massicot_engine::model::{Block, Panel, Tone};
use massicot_engine::text::{Keyed, same};
use massicot_engine::tree::{Kind, Node};
use serde_json::{Value as Json, json};

use super::Viewer;

const MOST_COLUMNS: usize = 4;

impl Viewer<'_> {
    /// The panels that face the GM; none if the game declares none.
    pub fn gm_panels(&self) -> Vec<Json> {
        let screen = &self.game.screen;
        self.panels(&screen.panels, Some(screen.order.as_slice()).filter(|order| !order.is_empty()))
    }

    /// Those of one side that `order` lists, or else all.
    pub(crate) fn panels(&self, side: &Keyed<Panel>, order: Option<&[Spanned<String>]>) -> Vec<Json> {
        let chosen: Vec<usize> = match order {
            Some(keys) => keys.iter().filter_map(|key| self.take(known(side, key))).collect(),
            None => (0..side.len()).collect(),
        };
        chosen.into_iter().map(|at| self.panel(side.key(at), &side[at])).collect()
    }

    /// Warns of each block that no panel and no chapter includes, since it would be printed nowhere.
    pub fn warn_of_unplaced_blocks(&self, chapters: &[Location]) {
        let (game, screen) = (self.game, &self.game.screen);
        let panels = screen.panels.values().chain(screen.players.values()).chain([&game.aide_memoire]);
        let listed = panels.flat_map(|panel| panel.blocks.iter().flatten()).flat_map(Node::items);
        let mut placed: Vec<String> = listed.filter_map(|name| name.text().ok()).collect();
        let written = chapters.iter().filter_map(|file| Some(self.files.source(file).ok()?.text.clone()));
        for text in written.chain(game.blocks.values().map(|block| block.text.value.clone())) {
            let directives = placeholders(&text).map(|found| text[between_braces(&found)].trim());
            placed.extend(directives.filter_map(|directive| Some(directive.strip_prefix("block:")?.to_owned())));
        }
        for (key, block) in game.blocks.iter().filter(|(_, block)| !game.inherits(&block.text.span.source.location)) {
            if !screen.panels.is_empty() && !placed.iter().any(|name| same(name, key)) {
                self.say(warning!("unplaced-block", name = key).at(&block.text.span));
            }
        }
    }

    /// A panel, under the title `name` unless it has its own. Its `columns` are `none` if its blocks flow.
    pub fn panel(&self, name: &str, panel: &Panel) -> Json {
        let listed = panel.blocks.as_deref().unwrap_or_default();
        let is_in_columns = listed.iter().any(|item| matches!(item.kind, Kind::List(_)));
        let columns: Vec<Vec<Json>> = listed.iter().map(|column| self.named_blocks(column.items())).collect();
        if let Some(extra) = listed.get(MOST_COLUMNS).filter(|_| is_in_columns) {
            self.say(error!("too-many-columns", max = MOST_COLUMNS).at(&extra.span));
        }
        for (field, text) in [("title", &panel.title), ("motto", &panel.motto)] {
            text.iter().for_each(|text| _ = self.origin(name, field, text, &text.span));
        }
        json!({
            "key": name,
            "title": panel.title.as_ref().map_or_else(|| self.locale.punctuate(name).into(), |title| self.line(Some(title))),
            "motto": self.line(panel.motto.as_ref()),
            "icon": self.icon(panel.icon.as_ref()),
            "widths": panel.widths.iter().take(MOST_COLUMNS).collect::<Vec<_>>(),
            "columns": is_in_columns.then(|| columns.iter().map(Vec::len).collect::<Vec<_>>()),
            "blocks": columns.concat(),
        })
    }

    fn named_blocks(&self, names: &[Node]) -> Vec<Json> {
        names.iter().filter_map(|name| self.take(self.named_block(&self.take(name.spanned_text())?))).collect()
    }

    /// A block of the game's, or else a table, a scale or odds under their own label.
    fn named_block(&self, name: &Spanned<String>) -> Result<Json, Diagnostic> {
        let game = self.game;
        if let Some((key, block)) = game.blocks.find(name) {
            return Ok(self.block(key, block));
        }
        if game.blocks.withholds(name) {
            return Err(error!("secret-block", name = &name.value).at(&name.span));
        }
        let node = match (game.tables.get(name), game.scales.get(name)) {
            (Some(table), _) => self.table_rows(table, &Vec::from_iter(0..table.rows.len())),
            (_, Some(scale)) => self.scale_steps(scale),
            _ if game.odds.get(name).is_some() => self.odds_table(name)?,
            _ => {
                let keys =
                    game.blocks.keys().chain(game.tables.keys()).chain(game.scales.keys()).chain(game.odds.keys());
                return Err(error!("unknown-block", name = &name.value).at(&name.span).suggest(name, keys));
            }
        };
        Ok(self.block_of(name, node))
    }

    pub(super) fn block(&self, key: &str, block: &Block) -> Json {
        for (field, text) in [("title", &block.title), ("note", &block.note)] {
            text.iter().for_each(|text| _ = self.origin(key, field, text, &text.span));
        }
        let mut view = self.bare_block(&Spanned::new(key.into(), &block.title.as_ref().unwrap_or(&block.text).span));
        (view["title"], view["note"]) = (self.line(block.title.as_ref()), self.line(block.note.as_ref()));
        (view["icon"], view["tone"]) = (self.icon(block.icon.as_ref()), json!(block.tone));
        view["children"] = self.passage(key, &block.text).into();
        view
    }

    /// A block that holds one table, under that table's label.
    pub(super) fn block_of(&self, key: &Spanned<String>, table: Json) -> Json {
        let mut view = self.bare_block(key);
        view["title"] = table["label"].clone();
        view["children"] = vec![table].into();
        view
    }

    fn bare_block(&self, key: &Spanned<String>) -> Json {
        json!({
            "kind": "block",
            "standalone": true,
            "key": key.value,
            "origin": self.origin(key, "text", "", &key.span),
            "note": null,
            "icon": null,
            "tone": Tone::default(),
        })
    }
}
