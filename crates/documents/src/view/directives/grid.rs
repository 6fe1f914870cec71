//! The one shape of every table that a directive prints.

use massicot_engine::diag::Diagnostic;
use massicot_engine::text::french_spacing;
use serde_json::{Value as Json, json};

use super::arguments::Settings;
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

impl Grid {
    pub fn new<S: AsRef<str>>(label: &str, headings: impl IntoIterator<Item = S>) -> Self {
        let headings = headings.into_iter().map(|heading| french_spacing(heading.as_ref())).collect();
        Self { label: french_spacing(label), headings, rows: Vec::new() }
    }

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

    /// Its node. What is left `none` is for the document to decide.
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

/// A text that is no Markdown, as a rich cell.
pub(in crate::view) fn words(text: impl AsRef<str>) -> Json {
    with_symbols(&french_spacing(text.as_ref())).into()
}
