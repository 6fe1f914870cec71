//! Lays out what no layout places, from the game's declarations alone: who the character is, final values, the
//! scores that they come from, what she holds, and last the steps of her making.

use std::collections::HashSet;

use super::parts::companions;
use super::widgets::{MOST_TILES, is_text};
use super::{LaidItem, SheetItem, SheetPart, Shown, Widget};
use crate::diag::Spanned;
use crate::model::{Field, GAINS, Game, Role, Slot, Type};
use crate::text::same;

type Rows = Vec<Vec<SheetPart>>;

/// How many texts and single slots stand under the name.
const MOST_FACTS: usize = 6;
/// How many groups and families stand beside one another.
const MOST_FELLOWS: usize = 4;
/// Two groups of up to so many items share a row.
const SMALL_GROUP: usize = 5;

struct Planner<'a> {
    game: &'a Game,
    kind: &'a str,
    taken: &'a mut HashSet<Shown>,
}

/// A group or a family.
struct Series<'a> {
    name: &'a str,
    keys: Vec<String>,
    heading: Option<&'a str>,
    /// `None` for a family.
    role: Option<Role>,
}

fn text(words: &str) -> Spanned<String> {
    Spanned::unplaced(words.into())
}

fn items(names: impl IntoIterator<Item = String>) -> Vec<SheetItem> {
    names.into_iter().map(|name| SheetItem { show: text(&name), ..SheetItem::default() }).collect()
}

fn showing(names: Vec<String>, widget: Option<Widget>) -> Option<SheetPart> {
    (!names.is_empty()).then(|| SheetPart { show: items(names), widget, ..SheetPart::default() })
}

fn stacked(parts: impl IntoIterator<Item = SheetPart>) -> Rows {
    parts.into_iter().map(|part| vec![part]).collect()
}

fn titled(title: &str, rows: Rows) -> Option<SheetPart> {
    (!rows.is_empty()).then(|| SheetPart { title: Some(text(title)), rows, ..SheetPart::default() })
}

pub(super) fn head(game: &Game, kind: &str, taken: &mut HashSet<Shown>) -> Rows {
    let mut planner = Planner { game, kind, taken };
    let texts =
        game.inputs.iter().filter(|(_, it)| !it.is_group() && is_text(it) && !it.is_list() && it.look.group.is_none());
    let singles = game.slots.iter().filter(|(_, slot)| slot.single).map(|(key, _)| key);
    let names = singles.chain(texts.map(|(key, _)| key).filter(|key| !game.is_kind_field(key)));
    let facts: Vec<&str> = names.filter(|name| !planner.left(name).is_empty()).take(MOST_FACTS).collect();
    let mut identity = stacked(showing(planner.take("name"), None));
    for names in facts.chunks(if facts.len() == 4 { 2 } else { 3 }) {
        identity.extend(stacked(showing(planner.take_all(names.iter().copied()), None)));
    }
    // What a single slot's entry says has a table further on.
    for (key, slot) in game.slots.iter().filter(|(key, slot)| slot.single && facts.contains(key)) {
        if !game.catalogs[slot.source].fields.is_empty() || !slot.fields.is_empty() || !slot.derived.is_empty() {
            planner.taken.remove(&Shown::Slot(key.into()));
        }
    }
    let portrait =
        showing(planner.take(".portrait"), None).map(|part| SheetPart { width: Some("28mm".into()), ..part });
    vec![portrait.into_iter().chain([SheetPart { rows: identity, ..SheetPart::default() }]).collect()]
}

pub(super) fn rest(game: &Game, kind: &str, taken: &mut HashSet<Shown>) -> Rows {
    let mut planner = Planner { game, kind, taken };
    let mut rows = stacked(showing(planner.take("name"), None));
    let budgets = showing(planner.take("budgets"), None);
    let values = planner.values(None);
    let headings = planner.headings();
    let of_headings: Vec<_> = headings.iter().map(|heading| planner.values(Some(heading))).collect();
    rows.extend(stacked(titled(game.locale.word("table-formulas"), values)));

    let series = planner.series(&headings);
    let is_main =
        |it: &&Series| it.heading.is_none() && it.name != GAINS && it.role.is_none_or(|role| role == Role::Score);
    let (few, many): (Vec<_>, Vec<_>) = series.iter().filter(is_main).partition(|it| it.keys.len() <= MOST_TILES);
    rows.extend(stacked(few.into_iter().chain(many).filter_map(|first| planner.cluster(first, &series))));
    let computes = |slot: &Slot| {
        !slot.single && slot.derived.values().chain(game.catalogs[slot.source].derived.values()).any(|it| !it.hidden)
    };
    rows.extend(planner.slots(computes));

    for (heading, mut inner) in headings.iter().zip(of_headings) {
        inner.extend(planner.loose(Some(heading), false));
        for first in series.iter().filter(|it| it.heading == Some(*heading)) {
            inner.extend(stacked(planner.cluster(first, &series).map(|part| planner.with_title(part, first.name))));
        }
        inner.extend(planner.loose(Some(heading), true));
        rows.extend(stacked(titled(heading, inner)));
    }
    let mut small = Vec::new();
    for first in series.iter().filter(|it| it.name != GAINS) {
        let part = planner.cluster(first, &series);
        if first.keys.len() <= SMALL_GROUP { small.extend(part) } else { rows.extend(stacked(part)) }
    }
    small.extend(titled(game.locale.word("sheet-other-fields"), planner.loose(None, false)));
    rows.extend(small.chunks(2).map(<[_]>::to_vec));
    rows.extend(planner.slots(|slot| !slot.single));
    rows.extend(planner.slots(|_| true));

    let gains = showing(planner.take(GAINS), Some(Widget::List)).map(|part| planner.with_title(part, GAINS));
    let in_play = showing(planner.take("in_play"), None);
    rows.push(budgets.into_iter().chain(gains).chain(in_play).collect());
    rows.extend(stacked([".effects", ".waivers"].into_iter().filter_map(|name| showing(planner.take(name), None))));
    rows.extend(planner.loose(None, true).chunks(2).map(<[_]>::concat));
    rows
}

impl<'a> Planner<'a> {
    fn all(&self, name: &str) -> Vec<LaidItem> {
        self.game.find_shown(self.kind, &text(name)).map(|found| found.items).unwrap_or_default()
    }

    /// The items of `name` that have no place yet, and are no hidden step.
    fn left(&self, name: &str) -> Vec<LaidItem> {
        let is_step = |shown: &Shown| matches!(shown, Shown::Value(key) if self.game.derived.get(key).is_some_and(|it| it.hidden));
        self.all(name).into_iter().filter(|item| !self.taken.contains(&item.shown) && !is_step(&item.shown)).collect()
    }

    /// Places what is left of `name`, and returns the names that show it.
    fn take(&mut self, name: &str) -> Vec<String> {
        let left = self.left(name);
        for shown in left.iter().flat_map(LaidItem::all) {
            self.taken.extend(companions(self.game, shown));
            self.taken.insert(shown.clone());
        }
        if !left.is_empty() && left.len() == self.all(name).len() {
            return vec![name.into()];
        }
        left.iter().map(|item| format!("{name}.{}", item.key)).collect()
    }

    fn take_all<'n>(&mut self, names: impl Iterator<Item = &'n str>) -> Vec<String> {
        names.flat_map(|name| self.take(name)).collect()
    }

    fn with_title(&self, part: SheetPart, name: &str) -> SheetPart {
        let found = self.game.find_shown(self.kind, &text(name)).ok();
        SheetPart { title: found.and_then(|found| found.title).map(|title| text(&title)), ..part }
    }

    /// Each `group` that gathers things. One that only a family has is that family's title.
    fn headings(&self) -> Vec<&'a str> {
        let of_values = self.game.derived.values().filter(|value| value.member.is_none()).map(|value| &value.look);
        let looks = self.game.inputs.values().map(|input| &input.look).chain(of_values);
        let mut seen = HashSet::new();
        looks.filter_map(|look| look.group.as_deref()).filter(|heading| seen.insert(*heading)).collect()
    }

    /// The single values of a heading, those that no other reads first. Past eight, only gauges keep a tile.
    fn values(&mut self, heading: Option<&str>) -> Rows {
        let derived = &self.game.derived;
        let mut own: Vec<_> =
            derived.iter().filter(|(_, it)| it.member.is_none() && it.look.group.as_deref() == heading).collect();
        own.retain(|(key, _)| !self.left(key).is_empty());
        let read: HashSet<String> = own.iter().flat_map(|(_, value)| value.formula.expr.paths()).collect();
        own.sort_by_key(|(key, value)| value.current.is_none() && read.contains(*key));
        let are_few = own.len() <= MOST_TILES;
        let (tiles, listed): (Vec<_>, Vec<_>) = own.into_iter().partition(|(_, it)| are_few || it.current.is_some());
        let tiles = showing(self.take_all(tiles.iter().map(|(key, _)| *key)), Some(Widget::Tiles));
        let listed = showing(self.take_all(listed.iter().map(|(key, _)| *key)), Some(Widget::List));
        stacked(tiles.into_iter().chain(listed))
    }

    /// The inputs of a heading that are in no group: the long texts, or else the others.
    fn loose(&mut self, heading: Option<&str>, are_prose: bool) -> Rows {
        let game = self.game;
        let is_own = |(key, input): &(&str, &Field)| {
            let is_prose = input.kind == Some(Type::Prose);
            !input.is_group()
                && !game.is_kind_field(key)
                && input.look.group.as_deref() == heading
                && is_prose == are_prose
        };
        let names = self.take_all(game.inputs.iter().filter(is_own).map(|(key, _)| key));
        if are_prose {
            return stacked(names.into_iter().filter_map(|name| showing(vec![name], None)));
        }
        stacked(showing(names, Some(Widget::List)))
    }

    fn series(&self, headings: &[&'a str]) -> Vec<Series<'a>> {
        let game = self.game;
        let groups =
            game.inputs.iter().filter(|(_, input)| input.is_group()).map(|(name, it)| (name, &it.look, Some(it.role)));
        let families =
            game.families.iter().filter_map(|(name, it)| Some((name, &game.derived[*it.values().next()?].look, None)));
        let series = groups.chain(families).map(|(name, look, role)| Series {
            name,
            keys: self.left(name).into_iter().map(|item| item.key).collect(),
            heading: look.group.as_deref().filter(|heading| headings.contains(heading)),
            role,
        });
        series.filter(|series| !series.keys.is_empty()).collect()
    }

    /// A group with the families that come from it. A family leads where it is the total of what stands beside it.
    fn cluster(&mut self, first: &Series, all: &[Series]) -> Option<SheetPart> {
        let is_left = |it: &Series| self.left(it.name).len() == it.keys.len();
        let is_fellow = |it: &&Series| {
            let has_same_keys =
                it.keys.len() == first.keys.len() && it.keys.iter().zip(&first.keys).all(|(a, b)| same(a, b));
            has_same_keys && it.heading == first.heading && it.role != Some(Role::Field) && is_left(it)
        };
        let mut fellows: Vec<&Series> = all.iter().filter(is_fellow).collect();
        let family = fellows.iter().position(|it| it.role.is_none());
        let is_tiled = first.keys.len() <= MOST_TILES;
        match family.filter(|_| fellows.iter().any(|it| it.name == first.name)) {
            Some(at) if !is_tiled || fellows.iter().filter(|it| it.role == Some(Role::Score)).count() > 1 => {
                fellows[..=at].rotate_right(1)
            }
            Some(_) => fellows.sort_by_key(|it| it.role == Some(Role::Track)),
            None => fellows = vec![first],
        }
        fellows.truncate(MOST_FELLOWS + 1);
        let (main, others) = fellows.split_first()?;
        let part = showing(self.take(main.name), None)?;
        let with = items(others.iter().filter(|it| !self.take(it.name).is_empty()).map(|it| it.name.to_owned()));
        Some(self.with_title(SheetPart { with, ..part }, if is_tiled { first.name } else { main.name }))
    }

    fn slots(&mut self, is_wanted: impl Fn(&Slot) -> bool) -> Rows {
        let game = self.game;
        let wanted = game.slots.iter().filter(|(_, slot)| is_wanted(slot));
        // A slot that ticks another's rows has a table only if that one is on no sheet of this kind.
        let is_listed =
            |slot: &Slot| game.marked_by(slot).is_none_or(|at| !game.is_of_kind(self.kind, &game.slots[at].kinds));
        let names: Vec<&str> = wanted.filter(|(_, slot)| is_listed(slot)).map(|(key, _)| key).collect();
        stacked(names.into_iter().filter_map(|name| showing(self.take(name), Some(Widget::Table))))
    }
}
