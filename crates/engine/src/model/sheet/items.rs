//! What the names of a layout stand for: scores, values, slots, and what goes with each.

use super::parts::Resolver;
use super::{LaidItem, SheetItem, SheetPart, Shown};
use crate::diag::{Diagnostic, Spanned, error};
use crate::formula::Value;
use crate::model::{Field, Game, Presentation, Root, Table};
use crate::text::same;

/// Massicot's own parts. A game's key of the same spelling comes first, unless the name starts with a dot.
const OWN: [(&str, Shown); 3] =
    [("portrait", Shown::Portrait), ("effects", Shown::Effects), ("waivers", Shown::Waivers)];

/// What one name stands for.
#[derive(Default)]
pub(super) struct Found<'a> {
    pub items: Vec<LaidItem>,
    /// The label of a group, a family, a slot or a table.
    pub title: Option<String>,
    /// What one value of a family is called.
    pub singular: Option<String>,
    pub description: Option<&'a Spanned<String>>,
    pub icon: Option<&'a Spanned<String>>,
    /// Whether it is a group or a family.
    pub is_series: bool,
    /// The table whose rows give its items.
    pub table: Option<&'a Table>,
}

impl Game {
    /// The declaration of a score, a field or a track.
    pub fn field_shown(&self, shown: &Shown) -> Option<&Field> {
        let Shown::Input(path) = shown else { return None };
        match path.split_once('.') {
            Some((group, item)) => self.inputs.get(group)?.items.get(item),
            None => self.inputs.get(path),
        }
    }

    /// What a name stands for. It has no items if that is another kind's.
    pub(super) fn find_shown(&self, kind: &str, name: &Spanned<String>) -> Result<Found<'_>, Diagnostic> {
        let (head, key) = name.split_once('.').map_or((name.as_str(), None), |(head, key)| (head, Some(key)));
        let root = self.roots.get(head).copied();
        let mut found = match (root, key) {
            (Some(Root::Tables), Some(key)) => self.find_table(key),
            (Some(Root::Scales), Some(key)) => self.scales.find(key).map(|(key, _)| one(Shown::Scale(key.into()), key)),
            (Some(root), _) => self.find_root(kind, root),
            (None, _) => {
                let own = OWN.iter().find(|(own, _)| same(own, name.strip_prefix('.').unwrap_or(name)));
                return own.map(|(own, shown)| one(shown.clone(), own)).ok_or_else(|| self.unknown_shown(name));
            }
        }
        .ok_or_else(|| self.unknown_shown(name))?;
        if let Some(key) = key.filter(|_| !matches!(root, Some(Root::Tables | Root::Scales))) {
            let item = found.items.into_iter().find(|item| found.is_series && same(&item.key, key));
            let item = item.ok_or_else(|| self.unknown_shown(name))?;
            found = Found { items: vec![LaidItem { label: None, group: None, ..item }], ..Found::default() };
        }
        let kinds = root.and_then(|root| self.kinds_with(root));
        if kinds.is_some_and(|kinds| !self.is_of_kind(kind, kinds)) {
            found.items.clear();
        }
        Ok(found)
    }

    pub(super) fn is_of_kind(&self, kind: &str, kinds: &crate::model::Kinds) -> bool {
        self.kinds.is_empty() || crate::model::CharacterKind::is_among(kind, kinds)
    }

    fn find_table(&self, key: &str) -> Option<Found<'_>> {
        let (key, table) = self.tables.find(key).filter(|(_, table)| !table.hidden)?;
        Some(Found { title: Some(table.label.clone()), table: Some(table), ..one(Shown::Table(key.into()), key) })
    }

    fn find_root(&self, kind: &str, root: Root) -> Option<Found<'_>> {
        Some(match root {
            Root::Name => one(Shown::Name, "name"),
            Root::InPlay => one(Shown::InPlay, "in_play"),
            Root::Budgets => {
                let own = self.budgets.iter().filter(|(_, budget)| self.is_of_kind(kind, &budget.kinds));
                let items = own.map(|(key, _)| LaidItem::new(Shown::Budget(key.into()), key)).collect();
                Found { items, is_series: true, ..Found::default() }
            }
            Root::Input(at) => self.find_input(self.inputs.key(at), &self.inputs[at]),
            Root::Derived(at) => Found { items: vec![self.value_item(at, self.derived.key(at))], ..Found::default() },
            Root::Family(at) => self.find_family(at)?,
            Root::Slot(at) => {
                let (key, slot) = (self.slots.key(at), &self.slots[at]);
                let (description, icon) = (slot.description.as_ref(), slot.icon.as_ref());
                Found { title: Some(slot.label.clone()), description, icon, ..one(Shown::Slot(key.into()), key) }
            }
            Root::Options | Root::Tables | Root::Scales | Root::Catalogs => return None,
        })
    }

    fn find_input<'a>(&'a self, key: &str, input: &'a Field) -> Found<'a> {
        let item = |(path, field): (String, &Field)| LaidItem {
            group: field.look.group.clone().filter(|group| Some(group) != input.look.group.as_ref()),
            ..LaidItem::new(Shown::Input(path.clone()), path.rsplit('.').next().unwrap_or_default())
        };
        Found {
            items: input.leaves(key).into_iter().map(item).collect(),
            title: Some(input.look.label.value.clone()),
            singular: None,
            description: input.look.description.as_ref(),
            icon: input.look.icon.as_ref(),
            is_series: input.is_group(),
            table: input.each.as_ref().and_then(|each| self.tables.get(each)),
        }
    }

    /// Each member takes the label and the icon of its score or its row, since the family has the title.
    fn find_family(&self, at: usize) -> Option<Found<'_>> {
        let first = &self.derived[*self.families[at].values().next()?];
        let each = first.each.as_ref()?;
        let group = self.inputs.get(each).filter(|input| input.is_group());
        let table = self.tables.get(group.map_or(Some(each), |group| group.each.as_ref()).map_or("", |key| key));
        let item = |(key, member): (&str, &usize)| {
            let score: Option<&Presentation> = group.and_then(|group| group.items.get(key)).map(|score| &score.look);
            let row = table.and_then(|table| table.rows.get(key));
            let label = score.map(|score| score.label.clone());
            LaidItem {
                label: label.or(row.map(|row| Spanned::new(row.name.clone(), &each.span))),
                icon: score.and_then(|score| score.icon.clone()).or(row.and_then(|row| row.icon.clone())),
                ..self.value_item(*member, key)
            }
        };
        let singular = first.member.as_ref().map(|member| member.family_label.clone());
        let title = first.look.group.clone().or(singular.clone());
        let items = self.families[at].iter().map(item).collect();
        Some(Found { items, title, singular, is_series: true, table, ..Found::default() })
    }

    fn value_item(&self, at: usize, key: &str) -> LaidItem {
        let current = self.derived[at].current.as_ref();
        let current = current.and_then(|current| self.leaves().map(|(path, _)| path).find(|path| same(path, current)));
        LaidItem { current: current.map(Shown::Input), ..LaidItem::new(Shown::Value(self.derived.key(at).into()), key) }
    }

    fn unknown_shown(&self, name: &Spanned<String>) -> Diagnostic {
        let under = |head: &str, keys: Vec<&str>| keys.iter().map(|key| format!("{head}.{key}")).collect::<Vec<_>>();
        let mut names: Vec<String> = self.leaves().map(|(path, _)| path).collect();
        names.extend(under("tables", self.tables.iter().filter(|(_, it)| !it.hidden).map(|(key, _)| key).collect()));
        names.extend(under("scales", self.scales.keys().collect()));
        names.extend(under("budgets", self.budgets.keys().collect()));
        names.extend(self.families.iter().flat_map(|(key, members)| under(key, members.keys().collect())));
        let is_showable = |root: &Root| !matches!(root, Root::Options | Root::Tables | Root::Scales | Root::Catalogs);
        let roots = self.roots.iter().filter(|(_, root)| is_showable(root)).map(|(key, _)| key);
        let own = roots.chain(self.sheet.sections.keys()).chain(OWN.map(|(own, _)| own));
        let others = own.chain(names.iter().map(String::as_str)).filter(|other| !same(other, name));
        error!("sheet-unknown-name", name = &name.value).at(&name.span).suggest(name, others)
    }
}

fn one<'a>(shown: Shown, key: &str) -> Found<'a> {
    Found { items: vec![LaidItem::new(shown, key)], ..Found::default() }
}

impl<'a> Resolver<'a> {
    pub fn find(&mut self, name: &Spanned<String>) -> Found<'a> {
        let game = self.game;
        // A campaign's own field called `portrait` is not what an inherited layout meant.
        let is_later = |input: &Field| self.level(&input.look.label.span) < self.level(&name.span);
        let is_own = OWN.iter().any(|(own, _)| same(own, name)) && game.inputs.get(name).is_some_and(is_later);
        let name = &Spanned::new(if is_own { format!(".{}", name.value) } else { name.value.clone() }, &name.span);
        game.find_shown(self.kind, name).unwrap_or_else(|fault| {
            self.fail(fault, &name.span);
            Found::default()
        })
    }

    /// Scores, fields, tracks or values, which alone can stand beside another.
    fn find_values(&mut self, name: &Spanned<String>) -> Found<'a> {
        let found = self.find(name);
        if found.items.iter().all(|item| matches!(item.shown, Shown::Input(_) | Shown::Value(_))) {
            return found;
        }
        self.fail(error!("sheet-not-a-value", name = &name.value), &name.span);
        Found::default()
    }

    /// The items of one name, with its label, its note, its condition and its mark.
    pub fn items_of(&mut self, written: &SheetItem, found: &Found) -> Vec<LaidItem> {
        self.verify_condition(written.when.as_ref(), None);
        if let Some(width) = &written.width {
            self.fail(error!("sheet-unused-key", key = "width"), &width.span);
        }
        let mut items = found.items.clone();
        if let Some(mark) = &written.mark {
            for (item, mark) in self.fellows(mark, &items.clone()).1.into_iter().enumerate() {
                items[item].mark = mark.map(|mark| mark.shown);
            }
        }
        for item in &mut items {
            item.label = written.label.clone().or(item.label.take());
            (item.note, item.when) = (written.note.clone(), written.when.clone());
        }
        items
    }

    /// For each of `items`, the item of `name` that has its key. A lone item takes a lone value, whatever its key.
    fn fellows(&mut self, name: &Spanned<String>, items: &[LaidItem]) -> (Found<'a>, Vec<Option<LaidItem>>) {
        let found = self.find_values(name);
        let is_lone = !found.is_series && items.len() == 1;
        let fellow = |item: &LaidItem| found.items.iter().find(|other| is_lone || same(&other.key, &item.key)).cloned();
        let fellows: Vec<_> = items.iter().map(fellow).collect();
        if !items.is_empty() && !found.items.is_empty() && fellows.iter().all(Option::is_none) {
            self.fail(error!("sheet-no-shared-key", name = &name.value), &name.span);
        }
        (found, fellows)
    }

    /// Gives `items` what their part puts beside and under each.
    pub fn accompany(&mut self, written: &SheetPart, table: Option<&Table>, items: &mut [LaidItem]) {
        for with in &written.with {
            let (found, fellows) = self.fellows(&with.show, items);
            let title = found
                .singular
                .or(found.title)
                .filter(|_| found.is_series)
                .map(|title| Spanned::new(title, &with.show.span));
            let with = SheetItem { label: with.label.clone().or(title), ..with.clone() };
            let present = Found { items: fellows.iter().flatten().cloned().collect(), ..Found::default() };
            let mut dressed = self.items_of(&with, &present).into_iter();
            for (item, fellow) in items.iter_mut().zip(fellows) {
                item.with.push(fellow.and_then(|_| dressed.next()));
            }
        }
        if let (Some(current), [item]) = (&written.current, &mut *items) {
            item.current = self.find_values(current).items.pop().map(|current| current.shown);
        }
        let Some(column) = &written.group_by else { return };
        let Some(under) = &written.under else {
            for item in items {
                item.group = self.cell_of(table, &item.key, column).map(|(_, label)| label);
            }
            return;
        };
        let found = self.find_values(&under.show);
        for below in self.items_of(under, &found) {
            let above = self.cell_of(found.table, &below.key, column).map(|(key, _)| key).unwrap_or_default();
            // A value that stands under no score is added at the end of the sheet, as all that is left over.
            if let Some(item) = items.iter_mut().find(|item| same(&item.key, &above)) {
                item.under.push(below);
            }
        }
    }

    /// What a table's row says in a column: as a key, and as it is printed.
    fn cell_of(&mut self, table: Option<&Table>, row: &str, column: &Spanned<String>) -> Option<(String, String)> {
        let Some((table, field)) = table.and_then(|table| Some((table, table.columns.get(column)?))) else {
            let names = table.into_iter().flat_map(|table| table.columns.keys());
            self.fail(error!("sheet-unknown-column", name = &column.value).suggest(column, names), &column.span);
            return None;
        };
        let value: &Value = &table.rows.get(row)?.cells.get(column)?.value;
        Some((value.text(&self.game.locale), self.game.show_field(field, value)))
    }
}
