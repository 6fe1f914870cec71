//! The one shape of every table that a directive prints.

use massicot_engine::diag::Diagnostic;
use serde_json::{Value as Json, json};

use super::arguments::Settings;
use crate::view::Viewer;
use crate::view::markdown::with_symbols;

const STYLES: [&str; 5] = ["rows", "ladder", "list", "tiles", "terms"];
pub(super) const DICE: [&str; 3] = ["text", "shapes", "solid"];
/// The settings that say how any table looks.
pub(super) const LOOKS: [&str; 5] = ["style", "header", "title", "dice", "pips"];

#[derive(Default)]
pub(in crate::view) struct Grid {
    label: String,
    headings: Vec<String>,
    rows: Vec<Json>,
}

impl Viewer<'_> {
    /// A table with no rows yet.
    pub(in crate::view) fn grid<S: AsRef<str>>(&self, label: &str, headings: impl IntoIterator<Item = S>) -> Grid {
        let headings = headings.into_iter().map(|heading| self.locale.punctuate(heading.as_ref())).collect();
        Grid { label: self.locale.punctuate(label), headings, rows: Vec::new() }
    }

    /// As [`Viewer::grid`], with a label and headings given as keys of the locale.
    pub(in crate::view) fn worded_grid<const COUNT: usize>(&self, label: &str, headings: [&str; COUNT]) -> Grid {
        self.grid(self.locale.word(label), headings.map(|name| self.locale.word(name)))
    }

    /// Plain text as a rich cell: it is not read as Markdown.
    pub(in crate::view) fn words(&self, text: impl AsRef<str>) -> Json {
        with_symbols(&self.locale.punctuate(text.as_ref())).into()
    }
}

impl Grid {
    /// Adds a row of rich cells, and gives it back for its `icon`, `color`, `highlight` or `example` to be set.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Json>) -> &mut Json {
        let cells: Vec<Json> = cells.into_iter().collect();
        let last = self.rows.len();
        self.rows.push(json!({ "cells": cells, "icon": null, "color": null, "highlight": false, "example": false }));
        &mut self.rows[last]
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The table's node. The template chooses the settings that are null.
    pub fn node(self) -> Json {
        json!({
            "kind": "grid",
            "standalone": true,
            "label": self.label,
            "headings": self.headings,
            "rows": self.rows,
            "style": STYLES[0],
            "header": null,
            "titled": null,
            "dice": null,
            "pips": false,
        })
    }

    /// Its node, with the look that a directive asks for.
    pub(super) fn styled(self, settings: &Settings) -> Result<Json, Diagnostic> {
        let mut node = self.node();
        node["style"] = settings.choice("style", &STYLES)?.unwrap_or(STYLES[0]).into();
        node["header"] = settings.truth("header")?.into();
        node["titled"] = settings.truth("title")?.into();
        node["dice"] = settings.choice("dice", &DICE)?.into();
        node["pips"] = settings.truth("pips")?.unwrap_or_default().into();
        Ok(node)
    }
}
