//! The one shape of every table that a directive prints.

use massicot_engine::diag::{Diagnostic, error};
use serde_json::{Value as Json, json};

use super::arguments::Settings;
use crate::view::Viewer;
use crate::view::markdown::with_symbols;

const STYLES: [&str; 5] = ["rows", "ladder", "list", "tiles", "terms"];
pub(super) const DICE: [&str; 3] = ["text", "shapes", "solid"];
/// The settings that say how any table looks.
pub(super) const LOOKS: [&str; 7] = ["style", "header", "title", "dice", "pips", "wide", "fold"];
/// In how many parts, side by side, a table may be folded.
const FOLDS: [&str; 5] = ["1", "2", "3", "4", "5"];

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

    /// Adds the rows of a table with the same columns, under a band that says `title` unless that is empty.
    pub fn append(&mut self, title: &str, mut other: Self) {
        other.rows.iter_mut().take(usize::from(!title.is_empty())).for_each(|first| first["band"] = title.into());
        self.rows.append(&mut other.rows);
    }

    pub fn set_heading(&mut self, column: usize, heading: String) {
        self.headings[column] = heading;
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
        node["wide"] = settings.truth("wide")?.into();
        node["fold"] = settings.choice("fold", &FOLDS)?.and_then(|count| count.parse::<u8>().ok()).into();
        let is_ruled = node["style"] != "tiles" && node["style"] != "terms" && settings.get("group").is_none();
        match settings.get("fold").filter(|_| !is_ruled) {
            Some(fold) => Err(error!("fold-needs-rows").at(&fold.span)),
            None => Ok(node),
        }
    }
}
