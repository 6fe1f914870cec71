//! The view of a game itself, which every document gets.

use massicot_engine::diag::Spanned;
use massicot_engine::formula::Value;
use massicot_engine::model::{Catalog, Field, Scale, Table, Type};
use massicot_engine::text::fold;
use serde_json::{Value as Json, json};

use super::Viewer;
use super::cell::type_name;
use super::json::object;
use super::markdown::with_symbols;

impl Viewer<'_> {
    /// Its name, language, credits, theme, options, scales and tables, and the names of its catalogs.
    pub fn about_game(&self) -> Json {
        let game = self.game;
        let roles = |roles: Vec<(&str, &Spanned<String>)>| {
            object(roles.into_iter().map(|(role, text)| (role, text.as_str().into())))
        };
        for (field, text) in
            [("name", Some(&game.name)), ("tagline", game.tagline.as_ref()), ("credits", game.credits.as_ref())]
        {
            text.iter().for_each(|text| _ = self.origin(&game.name, field, text, &text.span));
        }
        let option = |value: &Value| json!({ "value": value.to_json(self.locale), "text": value.text(self.locale) });
        let (theme, (icon, icons)) = (&game.theme, self.game_icons());
        let motifs =
            [("corners", json!(theme.corners)), ("badge", json!(theme.badge)), ("ornament", json!(theme.ornament))];
        json!({
            "key": game.key,
            "locale": self.locale.to_json(|_| true),
            "name": self.locale.punctuate(&game.name),
            "tagline": self.line(game.tagline.as_ref()),
            "credits": self.line(game.credits.as_ref()),
            "icon": icon,
            "icons": icons,
            "motifs": object(motifs.into_iter().filter(|(_, name)| !name.is_null())),
            "saves_ink": self.saves_ink,
            "colors": roles(game.theme.colors.iter().collect()),
            "fonts": roles(game.theme.fonts.iter().collect()),
            "options": object(game.options.iter().map(|(key, setting)| (key, option(&setting.value)))),
            "scales": object(game.scales.iter().map(|(key, scale)| (key, self.scale(scale)))),
            "tables": object(game.tables.iter().filter(|(_, table)| !table.hidden).map(|(key, table)| (key, self.table(key, table)))),
            "catalogs": object(game.catalogs.iter().map(|(key, catalog)| (key, self.catalog(key, catalog)))),
        })
    }

    pub fn scale(&self, scale: &Scale) -> Json {
        let steps = scale.steps().map(
            |(worth, name)| json!({ "value": worth.to_json(), "signed": worth.signed(self.locale), "name": self.locale.punctuate(name) }),
        );
        json!({ "label": self.locale.punctuate(&scale.label), "dice": scale.is_of_dice(), "steps": steps.collect::<Vec<_>>() })
    }

    pub fn table(&self, key: &str, table: &Table) -> Json {
        let columns = || table.columns.iter();
        let heading = |(key, column): (&str, &Field)| {
            let mut heading = self.look(key, &column.look);
            heading["type"] = type_name(column).into();
            heading
        };
        let rows = table.rows.iter().enumerate().map(|(at, (key, row))| {
            json!({
                "key": fold(key),
                "name": self.locale.punctuate(&row.name),
                "icon": self.icon(row.icon.as_ref()),
                "color": row.color,
                "cells": object(columns().map(|(key, column)| (key, self.table_cell(table, at, key, column)))),
            })
        });
        json!({
            "key": key,
            "label": self.locale.punctuate(&table.label),
            "columns": columns().map(heading).collect::<Vec<_>>(),
            "rows": rows.collect::<Vec<_>>(),
        })
    }

    pub(super) fn table_cell(&self, table: &Table, row: usize, key: &str, column: &Field) -> Json {
        let value = self.rules.cell(table, row, key).unwrap_or_default();
        let span = table.rows[row].cells.get(key).map_or(&table.rows[row].span, |cell| &cell.span);
        let is_open_ended = self.rules.is_open_ended(table, row, key);
        let text = Spanned::new(self.game.show_field(column, &value) + if is_open_ended { "+" } else { "" }, span);
        let is_prose = table.rows[row].cells.get(key).is_some()
            && matches!((&value, column.kind), (Value::Text(_), None | Some(Type::Text | Type::Prose)));
        json!({
            "value": value.to_json(self.locale),
            "text": self.line(Some(&text)),
            "rich": if is_prose { self.prose(&text) } else { with_symbols(&self.locale.punctuate(&text)).into() },
            "origin": self.origin(&table.label, &column.look.label, &text, span),
        })
    }

    fn catalog(&self, key: &str, catalog: &Catalog) -> Json {
        json!({
            "key": key,
            "label": self.locale.punctuate(&catalog.label),
            "singular": self.locale.punctuate(catalog.label_of_one()),
            "description": self.line(catalog.description.as_ref()),
            "icon": self.icon(catalog.icon.as_ref()),
        })
    }
}
