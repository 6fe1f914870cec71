//! A sheet's layout: `[sheet]` as it is written, and the tree of parts that it gives for one kind of character.

mod automatic;
mod columns;
mod items;
mod layout;
mod parts;
mod widgets;
mod widths;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Kinds, Orientation, Paper, Tone};
use crate::diag::{Span, Spanned};
use crate::formula::Formula;
use crate::text::{Keyed, fold};
use crate::tree::Node;

pub use columns::SheetColumn;
pub use layout::{LaidItem, LaidPart, SheetLayout, SheetSection, Shown};
pub use widths::PartWidth;

/// The layout of a character's sheet.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    /// The size of its pages; the project's if it is left out.
    pub paper: Option<Paper>,
    /// Which way up its pages are; portrait if it is left out.
    pub orientation: Option<Orientation>,
    /// How a part's title is drawn.
    pub style: SheetStyle,
    /// Whether computed values show their formulas; true if it is left out.
    pub formulas: Option<bool>,
    /// What is not printed. All else that no part shows is added at the end.
    pub hide: Vec<Spanned<String>>,
    /// Its pages, in order.
    pub pages: Vec<SheetPage>,
    /// Parts with a name, by which a row shows them and a campaign changes them.
    pub sections: Keyed<SheetPart>,
}

/// How a part's title is drawn.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SheetStyle {
    /// Over the theme's rule.
    #[default]
    Ruled,
    /// On the edge of a frame.
    Framed,
}

/// One page of a sheet. What it cannot hold continues on the next.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SheetPage {
    /// From top to bottom: a part, or a list of parts that stand side by side.
    #[schemars(extend("x-lone" = true))]
    pub rows: Vec<Vec<SheetPart>>,
    /// The page is printed only then.
    pub when: Option<Formula>,
    /// The kinds of character that have it; the usual one if this is left out.
    pub kinds: Kinds,
}

/// A piece of a sheet. A bare text is what it shows.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "show"))]
pub struct SheetPart {
    /// A section, or scores, fields, tracks, values, slots, budgets, a table or a scale.
    #[schemars(extend("x-lone" = true))]
    pub show: Vec<SheetItem>,
    /// The parts within it, as in a page.
    #[schemars(extend("x-lone" = true))]
    pub rows: Vec<Vec<SheetPart>>,
    /// A few sentences, in Markdown.
    pub text: Option<Spanned<String>>,
    /// How it is drawn; as suits what it shows if this is left out.
    #[serde(rename = "as")]
    pub widget: Option<Widget>,
    /// Its heading. A group, a slot or a table has its label by default, and none with "".
    pub title: Option<Spanned<String>>,
    /// A few words beside its title, or under its one value.
    pub note: Option<Spanned<String>>,
    /// The name of an icon, for its title.
    pub icon: Option<Spanned<String>>,
    /// Which of the theme's colours it takes.
    pub tone: Option<Tone>,
    /// Its share of its row, 1 if it is left out; or a length, such as "30mm".
    pub width: Option<Node>,
    /// It is printed only then.
    pub when: Option<Formula>,
    /// Whether a blank sheet has it; true if it is left out, whatever `when` asks of the character.
    pub blank: Option<bool>,
    /// It is left out rather than take another page.
    pub optional: bool,
    /// A turn needs it: the web sheet opens on the section that it stands in.
    pub in_turn: bool,
    /// Whether the computed values within it show their formulas.
    pub formulas: Option<bool>,
    /// How many tiles, or columns of a list or a table, stand side by side.
    #[schemars(range(min = 1, max = 12))]
    pub across: Option<u32>,
    /// How many lines a writing area has at least, or how many rows a slot.
    #[schemars(range(max = 200))]
    pub lines: Option<u32>,
    /// What its one value is called.
    pub label: Option<Spanned<String>>,
    /// A group or a family that fills a dot before each value.
    pub mark: Option<Spanned<String>>,
    /// The field in which the player notes how much of its one value is left.
    pub current: Option<Spanned<String>>,
    /// What stands beside each value of the same key. For a slot: a group of tracks, one for each heading.
    #[schemars(extend("x-lone" = true))]
    pub with: Vec<SheetItem>,
    /// A family or a group that is listed under the score that its `group_by` column names.
    pub under: Option<SheetItem>,
    /// The group of scores in the tiles above: a stem joins each to the values that it feeds.
    pub stems: Option<Spanned<String>>,
    /// The only fields and values that a slot's rows or a table's have, after the name.
    #[schemars(extend("x-lone" = true))]
    pub columns: Option<Vec<SheetItem>>,
    /// Those that stand under each row.
    #[schemars(extend("x-lone" = true))]
    pub details: Vec<SheetItem>,
    /// Other slots, whose entries are repeated in this table `when` a condition holds.
    #[schemars(extend("x-lone" = true))]
    pub also: Vec<SheetItem>,
    /// The field that sorts a slot's entries under headings, or the column that sorts a family.
    pub group_by: Option<Spanned<String>>,
    /// The heading of some values of `group_by`.
    pub headings: Keyed<Spanned<String>>,
    /// With `group_by`, a choice among a table's rows: the column that says how many rows each has.
    pub places: Option<Spanned<String>>,
    /// For a section: it stands over this section, group, value or slot.
    pub before: Option<Spanned<String>>,
    /// For a section: it stands under this one.
    pub after: Option<Spanned<String>>,
    /// For a section: it stands to the right of this one.
    pub beside: Option<Spanned<String>>,
}

/// One thing that a part shows. A bare text is its key.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "show"))]
pub struct SheetItem {
    /// Its key.
    pub show: Spanned<String>,
    /// What it is called here.
    pub label: Option<Spanned<String>>,
    /// A few words under it, in place of its formula.
    pub note: Option<Spanned<String>>,
    /// For a column: its share of the table, or a length such as "12mm".
    pub width: Option<Node>,
    /// It is printed only then. In a slot's table, the formula reads `entry`.
    pub when: Option<Formula>,
    /// A group or a family that fills a dot before it.
    pub mark: Option<Spanned<String>>,
}

/// How a part is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Widget {
    /// Each value large, in a frame.
    Tiles,
    /// Each value under its label, with no frame.
    Plain,
    /// Each value in a badge, on a banner.
    Badges,
    /// One line for each value.
    List,
    /// Each value on a writing line, over its label.
    Lines,
    /// A box for a pencil, for what is spent and earned in play.
    Pencil,
    /// Room to write, which grows to fill the page.
    Area,
    /// One row for each entry.
    Table,
    /// Only the names of a slot's entries.
    Names,
    /// The title alone, large, over the character's name.
    Heading,
}

impl SheetPart {
    /// A place in its file, for messages.
    pub fn span(&self) -> Option<&Span> {
        let texts = [&self.title, &self.text, &self.note, &self.before, &self.after, &self.beside];
        (self.show.first().map(|item| &item.show.span))
            .or_else(|| self.rows.iter().flatten().find_map(Self::span))
            .or(texts.into_iter().flatten().next().map(|text| &text.span))
            .or(self.width.as_ref().map(|width| &width.span))
            .or(self.when.as_ref().map(|when| &when.span))
    }

    fn visit(&mut self, act: &mut dyn FnMut(&mut Self)) {
        act(self);
        self.rows.iter_mut().flatten().for_each(|part| part.visit(act));
    }

    /// All that it shows, with its columns.
    pub(crate) fn items_mut(&mut self) -> impl Iterator<Item = &mut SheetItem> {
        let lists = [&mut self.show, &mut self.with, &mut self.details, &mut self.also];
        lists.into_iter().chain(&mut self.columns).flatten().chain(&mut self.under)
    }
}

impl Sheet {
    /// Goes through each part that is written, in its pages and its sections.
    pub(crate) fn visit(&mut self, act: &mut dyn FnMut(&mut SheetPart)) {
        let of_pages = self.pages.iter_mut().flat_map(|page| page.rows.iter_mut().flatten());
        of_pages.chain(self.sections.iter_mut().map(|(_, part)| part)).for_each(|part| part.visit(act));
    }

    /// The folded names by which rows may be showing a section.
    fn names_in_rows(&self) -> HashSet<String> {
        let mut names = HashSet::new();
        let mut note = |rows: &[Vec<SheetPart>]| {
            names.extend(rows.iter().flatten().filter(|part| part.is_bare()).map(|part| fold(&part.show[0].show)));
        };
        self.pages.iter().for_each(|page| note(&page.rows));
        self.clone().visit(&mut |part| note(&part.rows));
        names
    }

    /// The width and height of a page of this paper, in micrometres.
    pub fn page_size(&self, paper: Paper) -> (u32, u32) {
        let (short, long) = paper.micrometres();
        if self.orientation == Some(Orientation::Landscape) { (long, short) } else { (short, long) }
    }
}
