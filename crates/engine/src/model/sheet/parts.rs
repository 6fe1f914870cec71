//! Resolves the written parts of a layout, adds what they leave out, and puts each section where it asks to be.

use std::collections::HashSet;

use super::items::Found;
use super::widgets::Content;
use super::{LaidPart, SheetItem, SheetLayout, SheetPart, Shown, Widget, automatic};
use crate::diag::{Diagnostic, Report, Span, Spanned, error};
use crate::formula::Formula;
use crate::model::{GAINS, Game, Locals, Shape, Type};
use crate::text::{fold, same};

/// How deep parts may stand in one another, which bounds the templates' stack.
const DEEPEST: usize = 6;

pub(super) struct Resolver<'a> {
    pub game: &'a Game,
    pub kind: &'a str,
    report: &'a mut Report,
    /// The sections met so far, by position.
    met: HashSet<usize>,
    /// The folded names that some part shows. An item that is named by itself leaves its group.
    named: HashSet<String>,
    /// What is hidden, or stands in a section that was moved.
    removed: HashSet<Shown>,
    placed: HashSet<Shown>,
}

/// What a part takes from those around it.
#[derive(Clone, Copy)]
struct Within {
    depth: usize,
    is_titled: bool,
    formulas: bool,
    is_automatic: bool,
}

#[derive(Clone, Copy)]
enum Side {
    Before,
    After,
    Beside,
}

impl<'a> Resolver<'a> {
    pub fn layout(game: &'a Game, kind: &'a str, report: &'a mut Report) -> SheetLayout {
        let (sheet, mut named) = (&game.sheet, HashSet::new());
        sheet.clone().visit(&mut |part| named.extend(part.show.iter().map(|item| fold(&item.show))));
        let (met, removed, placed) = Default::default();
        let mut resolver = Self { game, kind, report, met, named, removed, placed };
        let hidden = sheet.hide.iter().flat_map(|name| resolver.find(name).items);
        let hidden: Vec<Shown> = hidden.map(|item| item.shown).collect();
        resolver.removed.extend(hidden.iter().cloned());
        let (pages, unplaced) = resolver.pages();
        pages.iter().for_each(|page| resolver.verify_page(page));
        SheetLayout { pages, hidden, unplaced }
    }

    fn pages(&mut self) -> (Vec<LaidPart>, Vec<Vec<SheetPart>>) {
        let (game, kind, sheet) = (self.game, self.kind, &self.game.sheet);
        let top = Within { depth: 0, is_titled: false, formulas: sheet.formulas != Some(false), is_automatic: false };
        let in_rows = sheet.names_in_rows();
        let mut moved = Vec::new();
        for (at, (key, section)) in sheet.sections.iter().enumerate() {
            let Some(anchor) = self.anchor(section) else { continue };
            let earlier = std::mem::take(&mut self.placed);
            moved.extend(self.section(at, &anchor.1.span, top).map(|part| (anchor, part)));
            // A new section takes its things from where they stood. One that only moves leaves their repeats alone.
            if !in_rows.contains(&fold(key)) {
                self.removed.extend(self.placed.iter().cloned());
            }
            self.placed.extend(earlier);
        }

        let mut pages = Vec::new();
        for page in sheet.pages.iter().filter(|page| game.is_of_kind(kind, &page.kinds)) {
            self.verify_condition(page.when.as_ref(), None);
            let (rows, conditions) = (self.rows(&page.rows, top), page.when.iter().cloned().collect());
            pages.push(LaidPart { rows, conditions, ..LaidPart::default() });
        }
        // A section that no row names, on any kind's page, follows the last one.
        let (mut added, mut written) = (Vec::new(), Vec::new());
        for (at, (key, section)) in sheet.sections.iter().enumerate() {
            if !in_rows.contains(&fold(key)) && !self.met.contains(&at) {
                added
                    .extend(self.section(at, &section.span().cloned().unwrap_or_default(), top).map(|part| vec![part]));
                let show = vec![SheetItem { show: Spanned::unplaced(key.into()), ..SheetItem::default() }];
                written.resize(added.len(), vec![SheetPart { show, ..SheetPart::default() }]);
            }
        }
        let unplaced = Within { is_automatic: true, ..top };
        let mut taken: HashSet<Shown> = self.placed.union(&self.removed).cloned().collect();
        if pages.is_empty() {
            let head = automatic::head(game, kind, &mut taken);
            let rows = self.rows(&head, unplaced);
            written.splice(0..0, head);
            pages.push(LaidPart { rows, is_automatic: true, ..LaidPart::default() });
        }
        let rest = automatic::rest(game, kind, &mut taken);
        added.extend(self.rows(&rest, unplaced));
        written.extend(rest.into_iter().filter(|row| !row.is_empty()));
        // What is left over must not depend on the condition of the last page.
        match pages.last_mut().filter(|page| page.conditions.is_empty()) {
            Some(last) => last.rows.extend(added),
            None => pages.push(LaidPart { rows: added, is_automatic: true, ..LaidPart::default() }),
        }
        self.insert_moved(&mut pages, moved);
        (pages, written)
    }

    /// A campaign's own `before` overrules an inherited `after`.
    fn anchor(&mut self, section: &'a SheetPart) -> Option<(Side, &'a Spanned<String>)> {
        let sides = [(Side::Before, &section.before), (Side::After, &section.after), (Side::Beside, &section.beside)];
        let mut given: Vec<_> = sides.into_iter().filter_map(|(side, name)| Some((side, name.as_ref()?))).collect();
        given.sort_by_key(|(_, name)| self.level(&name.span));
        if let [(_, first), (_, second), ..] = given[..]
            && self.level(&first.span) == self.level(&second.span)
        {
            self.fail(error!("sheet-two-places"), &second.span);
        }
        given.first().copied()
    }

    /// A section may stand by another that is itself moved, so each waits until its anchor is there.
    fn insert_moved(&mut self, pages: &mut [LaidPart], mut moved: Vec<((Side, &Spanned<String>), LaidPart)>) {
        while !moved.is_empty() {
            let count = moved.len();
            moved.retain(|((side, name), part)| {
                let shown = self.game.find_shown(self.kind, name).map(|found| found.items).unwrap_or_default();
                let is_section = |other: &LaidPart| other.name.as_ref().is_some_and(|key| same(key, name));
                let shows_it = |other: &LaidPart| other.shown().any(|own| shown.iter().any(|item| item.shown == *own));
                !pages.iter_mut().any(|page| insert(page, part, *side, &is_section))
                    && !pages.iter_mut().any(|page| insert(page, part, *side, &shows_it))
            });
            if moved.len() == count {
                // Its anchor is hidden, secret, or another kind's: it comes last.
                let ((_, name), part) = moved.remove(0);
                if self.game.sheet.sections.get(name).is_none() {
                    self.find(name);
                } else if part.name.as_ref().is_some_and(|own| same(own, name)) {
                    self.fail(error!("sheet-section-twice", name = &name.value), &name.span);
                }
                pages.last_mut().into_iter().for_each(|page| page.rows.push(vec![part.clone()]));
            }
        }
    }

    /// An inherited layout must not stop a campaign that has changed what it shows: the part is then left over.
    pub fn fail(&mut self, fault: Diagnostic, span: &Span) {
        if self.level(span) == 0 {
            self.report.push(fault.at(span));
        }
    }

    pub fn verify_condition(&mut self, when: Option<&Formula>, catalog: Option<usize>) {
        let locals: Locals = catalog.into_iter().map(|at| ("entry".into(), Shape::Entry(at))).collect();
        if let Some(when) = when.filter(|when| self.level(&when.span) == 0 && !self.game.is_for_players()) {
            self.game.verify(when, &locals, self.report);
        }
    }

    fn rows(&mut self, rows: &[Vec<SheetPart>], within: Within) -> Vec<Vec<LaidPart>> {
        let row =
            |row: &Vec<SheetPart>| row.iter().filter_map(|part| self.part_in_row(part, within)).collect::<Vec<_>>();
        rows.iter().map(row).filter(|row| !row.is_empty()).collect()
    }

    fn part_in_row(&mut self, written: &SheetPart, within: Within) -> Option<LaidPart> {
        for (key, name) in [("before", &written.before), ("after", &written.after), ("beside", &written.beside)] {
            name.iter().for_each(|name| self.fail(error!("sheet-unused-key", key = key), &name.span));
        }
        let (sections, span) = (&self.game.sheet.sections, written.span().cloned().unwrap_or_default());
        let name = written.show.first().map(|item| &item.show).filter(|_| !within.is_automatic);
        let Some((name, at)) = name.and_then(|name| Some((name, sections.position(name)?))) else {
            return self.part(written.clone(), &span, within);
        };
        if !written.is_bare() {
            if self.game.find_shown(self.kind, name).is_ok() {
                return self.part(written.clone(), &span, within);
            }
            self.fail(error!("sheet-section-keys", name = &name.value), &span);
        }
        if [&sections[at].before, &sections[at].after, &sections[at].beside].into_iter().any(Option::is_some) {
            return None;
        }
        let mut part = self.section(at, &span, within)?;
        self.verify_condition(written.when.as_ref(), None);
        part.conditions.extend(written.when.clone());
        part.width = self.width(written.width.as_ref()).or(part.width);
        part.written.optional |= written.optional;
        part.written.blank = written.blank.or(part.written.blank);
        Some(part)
    }

    fn section(&mut self, at: usize, span: &Span, within: Within) -> Option<LaidPart> {
        let (key, mut written) = (self.game.sheet.sections.key(at), self.game.sheet.sections[at].clone());
        if !self.met.insert(at) {
            self.fail(error!("sheet-section-twice", name = key), span);
            return None;
        }
        let own = written.span().unwrap_or(span).clone();
        if written.show.is_empty()
            && written.rows.is_empty()
            && written.text.is_none()
            && written.widget != Some(Widget::Heading)
        {
            written.show.push(SheetItem { show: Spanned::new(key.into(), &own), ..SheetItem::default() });
        }
        let part = self.part(written, &own, within)?;
        Some(LaidPart { name: Some(key.into()), span: Some(span.clone()), ..part })
    }

    /// `None` if nothing is left to show in it.
    fn part(&mut self, mut written: SheetPart, span: &Span, within: Within) -> Option<LaidPart> {
        let is_heading = written.widget == Some(Widget::Heading) && written.title.is_some();
        let contents = [!written.rows.is_empty(), written.text.is_some(), is_heading, !written.show.is_empty()];
        if contents.iter().filter(|is_given| **is_given).count() != 1 {
            self.fail(error!("sheet-one-content"), span);
            return None;
        }
        if within.depth > DEEPEST {
            self.fail(error!("sheet-too-deep", max = DEEPEST), span);
            return None;
        }
        self.verify_condition(written.when.as_ref(), None);
        let (rows, formulas) = (std::mem::take(&mut written.rows), *written.formulas.get_or_insert(within.formulas));
        let mut part = LaidPart {
            span: Some(span.clone()),
            width: self.width(written.width.as_ref()),
            conditions: written.when.iter().cloned().collect(),
            is_automatic: within.is_automatic,
            written,
            ..LaidPart::default()
        };
        let (content, found) = match contents {
            [true, ..] => (Content::Rows, Found::default()),
            [_, true, ..] => (Content::Text, Found::default()),
            [_, _, true, _] => (Content::Heading, Found::default()),
            _ => {
                let found = self.gather(&mut part, within);
                (self.content(&part, span)?, found)
            }
        };
        if !within.is_titled {
            self.give_title(&mut part, &found, content, span);
        }
        part.written.title.take_if(|title| title.is_empty());
        part.widget = self.widget(&part, content, span);
        self.refuse_unused_keys(&part, content, span);
        let is_titled = within.is_titled || part.written.title.is_some();
        part.rows = self.rows(&rows, Within { depth: within.depth + 1, is_titled, formulas, ..within });
        match (content, found.table) {
            (Content::Rows, _) if part.rows.is_empty() => return None,
            (Content::Values, table) => self.accompany(&part.written, table, &mut part.items),
            (Content::Slots, _) => self.slot_columns(&mut part),
            (Content::Table, Some(table)) => self.table_columns(&mut part, table),
            _ => {}
        }
        part.written.stems.iter().for_each(|stems| drop(self.find(stems)));
        self.place(&part);
        Some(part)
    }

    /// Finds the items of a part, and returns what its name stands for if it has only one.
    fn gather(&mut self, part: &mut LaidPart, within: Within) -> Found<'a> {
        let (written, mut last) = (&part.written, Found::default());
        for name in &written.show {
            last = self.find(&name.show);
            let (label, mark) =
                (name.label.clone().or(written.label.clone()), name.mark.clone().or(written.mark.clone()));
            let mut items = self.items_of(&SheetItem { label, mark, ..name.clone() }, &last);
            let stands_apart = |shown: &Shown| matches!(shown, Shown::Input(path) if self.named.contains(&fold(path)));
            items.retain(|item| !(last.is_series && !within.is_automatic && stands_apart(&item.shown)));
            if written.show.len() > 1 && last.is_series && name.label.is_none() {
                items.iter_mut().for_each(|item| (item.label, item.group) = (None, None));
            }
            part.items.extend(items.into_iter().filter(|item| !self.removed.contains(&item.shown)));
        }
        if written.show.len() == 1 { last } else { Found::default() }
    }

    /// A group, a slot, a table or a long text is headed by its own label.
    fn give_title(&self, part: &mut LaidPart, found: &Found, content: Content, span: &Span) {
        let first = part.items.first().map(|item| &item.shown);
        let is_prose = first.and_then(|it| self.game.field_shown(it)).is_some_and(|it| it.kind == Some(Type::Prose));
        let written = &mut part.written;
        let has_own_labels = matches!(written.widget, Some(Widget::Lines | Widget::Badges)) || written.under.is_some();
        let is_area = is_prose || written.widget == Some(Widget::Area);
        let own = match first {
            Some(Shown::Effects) => Some(self.game.locale.word("sheet-effects").into()),
            Some(Shown::Waivers) => Some(self.game.locale.word("sheet-waivers").into()),
            _ if has_own_labels || (content == Content::Values && !found.is_series && !is_area) => None,
            _ => found.title.clone(),
        };
        let Some(own) = own.filter(|_| written.title.as_ref().is_none_or(|title| !title.is_empty())) else { return };
        written.title.get_or_insert_with(|| Spanned::new(own, span));
        written.note = written.note.take().or(found.description.cloned());
        written.icon = written.icon.take().or(found.icon.cloned());
    }

    fn place(&mut self, part: &LaidPart) {
        for shown in part.shown() {
            self.placed.extend(companions(self.game, shown));
            self.placed.insert(shown.clone());
        }
    }
}

/// What is drawn with a thing: a budget's gains, and the slots that tick a slot's rows.
pub(super) fn companions(game: &Game, shown: &Shown) -> Vec<Shown> {
    match shown {
        Shown::Budget(key) => vec![Shown::InPlay, Shown::Input(format!("{GAINS}.{key}"))],
        Shown::Slot(key) => {
            let marking = game.slots.iter().filter(|(_, other)| other.marks.as_ref().is_some_and(|it| same(it, key)));
            marking.map(|(key, _)| Shown::Slot(key.into())).collect()
        }
        _ => Vec::new(),
    }
}

/// Puts `part` by the first part within `outer` that `is_anchor`: over, under or in that one's row.
fn insert(outer: &mut LaidPart, part: &LaidPart, side: Side, is_anchor: &dyn Fn(&LaidPart) -> bool) -> bool {
    for at in 0..outer.rows.len() {
        let Some(place) = outer.rows[at].iter().position(is_anchor) else {
            if outer.rows[at].iter_mut().any(|inner| insert(inner, part, side, is_anchor)) {
                return true;
            }
            continue;
        };
        match side {
            Side::Before => outer.rows.insert(at, vec![part.clone()]),
            Side::After => outer.rows.insert(at + 1, vec![part.clone()]),
            Side::Beside => outer.rows[at].insert(place + 1, part.clone()),
        }
        return true;
    }
    false
}
