//! A layout with its names resolved: what the PDF sheet draws, and what orders the web sheet and the studio's form.

use std::collections::HashSet;

use super::parts::Resolver;
use super::{PartWidth, SheetColumn, SheetPart, Widget};
use crate::diag::{Report, Span, Spanned};
use crate::formula::Formula;
use crate::model::Game;

/// One thing on a sheet, by the game's spelling of its key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shown {
    Name,
    Portrait,
    InPlay,
    Effects,
    Waivers,
    /// A score, a field or a track, by its dotted path.
    Input(String),
    Value(String),
    Slot(String),
    Budget(String),
    Table(String),
    Scale(String),
}

/// A thing in a part, with what goes with it.
#[derive(Clone, Debug)]
pub struct LaidItem {
    pub shown: Shown,
    /// Its key in its group or its family, by which `with` and `mark` find its fellows.
    pub key: String,
    pub label: Option<Spanned<String>>,
    pub icon: Option<Spanned<String>>,
    pub note: Option<Spanned<String>>,
    pub when: Option<Formula>,
    /// Its heading within the part.
    pub group: Option<String>,
    pub mark: Option<Shown>,
    /// The field that says how much of it is left.
    pub current: Option<Shown>,
    /// One for each of the part's `with`.
    pub with: Vec<Option<LaidItem>>,
    pub under: Vec<LaidItem>,
}

/// A page or a part: `rows` of others, `items`, a text or a heading.
#[derive(Clone, Debug, Default)]
pub struct LaidPart {
    /// Its keys, less its `rows`. Its title, note and icon are filled in where it has some by default.
    pub written: SheetPart,
    /// Where its row names it.
    pub span: Option<Span>,
    /// Its key, if it is a section.
    pub name: Option<String>,
    /// `None` for rows, a text, and what is drawn in only one way.
    pub widget: Option<Widget>,
    pub width: Option<PartWidth>,
    pub conditions: Vec<Formula>,
    pub items: Vec<LaidItem>,
    pub rows: Vec<Vec<LaidPart>>,
    pub columns: Vec<SheetColumn>,
    pub details: Vec<SheetColumn>,
    /// The tracks that stand in the headings of a slot's table.
    pub tracks: Vec<LaidItem>,
    /// No layout placed it.
    pub is_automatic: bool,
}

/// All that the sheet of one kind of character holds.
#[derive(Clone, Debug, Default)]
pub struct SheetLayout {
    pub pages: Vec<LaidPart>,
    /// What `hide` names.
    pub hidden: Vec<Shown>,
    /// The rows that follow the written pages, as one would write them to keep them there.
    pub unplaced: Vec<Vec<SheetPart>>,
}

/// Things that follow one another under one title and the same conditions.
#[derive(Clone, Debug)]
pub struct SheetSection {
    pub title: Option<Spanned<String>>,
    pub conditions: Vec<Formula>,
    pub shown: Vec<Shown>,
    /// From 0.
    pub page: usize,
}

impl Game {
    /// The layout of a kind of character's sheet. In the players' version, secrets are absent from it.
    pub fn sheet_layout(&self, kind: &str) -> SheetLayout {
        // Loading has reported the faults.
        Resolver::layout(self, kind, &mut Report::default())
    }

    pub(crate) fn verify_sheet(&self, kind: &str, report: &mut Report) {
        Resolver::layout(self, kind, report);
    }
}

impl LaidItem {
    pub(super) fn new(shown: Shown, key: &str) -> Self {
        let (label, icon, note, when, group, mark, current) = Default::default();
        Self { shown, key: key.into(), label, icon, note, when, group, mark, current, with: vec![], under: vec![] }
    }

    /// Itself and all that goes with it.
    pub fn all(&self) -> Vec<&Shown> {
        let own = [&self.shown].into_iter().chain(&self.current).chain(&self.mark);
        own.chain(self.with.iter().flatten().chain(&self.under).flat_map(Self::all)).collect()
    }
}

impl LaidPart {
    /// What it shows itself. A list of names only recalls a slot that stands elsewhere.
    pub fn shown(&self) -> impl Iterator<Item = &Shown> {
        let items = self.items.iter().filter(|_| self.widget != Some(Widget::Names));
        items.chain(&self.tracks).flat_map(LaidItem::all)
    }
}

impl SheetLayout {
    /// The layout with no geometry: each thing once, in reading order.
    pub fn sections(&self) -> Vec<SheetSection> {
        let (mut sections, mut seen) = (Vec::new(), HashSet::new());
        for (page, part) in self.pages.iter().enumerate() {
            let outer = SheetSection { title: None, conditions: Vec::new(), shown: Vec::new(), page };
            flatten(part, &outer, &mut seen, &mut sections);
        }
        sections
    }
}

fn flatten<'a>(part: &'a LaidPart, outer: &SheetSection, seen: &mut HashSet<&'a Shown>, all: &mut Vec<SheetSection>) {
    let mut section = outer.clone();
    section.title = part.written.title.clone().or(section.title);
    section.conditions.extend(part.conditions.iter().cloned());
    let shown: Vec<Shown> = part.shown().filter(|shown| seen.insert(*shown)).cloned().collect();
    let identity = |section: &SheetSection| {
        let conditions: Vec<_> = section.conditions.iter().map(|when| when.span.range.clone()).collect();
        (section.page, section.title.as_ref().map(|title| title.value.clone()), conditions)
    };
    match all.last_mut() {
        _ if shown.is_empty() => {}
        Some(last) if identity(last) == identity(&section) => last.shown.extend(shown),
        _ => all.push(SheetSection { shown, ..section.clone() }),
    }
    part.rows.iter().flatten().for_each(|inner| flatten(inner, &section, seen, all));
}
