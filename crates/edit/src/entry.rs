//! The table of one entry, in a catalog or in a character's slot.

use massicot_engine::formula::{ExprKind, Formula, Value};
use massicot_engine::load::{self, Meaning};
use massicot_engine::model::{Catalog, Effect, Entry, Field, Game, Held, Provenance, Slot};
use massicot_engine::text::same;
use massicot_engine::tree::{Kind, Node};

use super::Change;
use super::convert::{ascii, read_table};
use super::gm_passages::has_gm_passages;
use super::spelling::{is_void, respelt, respelt_own, rewritten, shown, tidied};
use super::toml_table::{TableEditor, alike, find, key_for, put};

/// The keys that an entry takes, and how each is written.
#[derive(Clone, Copy)]
pub struct EntryForm<'a> {
    pub(crate) game: &'a Game,
    pub(crate) catalog: &'a Catalog,
    slot: Option<&'a Slot>,
}

impl<'a> EntryForm<'a> {
    pub fn in_catalog(game: &'a Game, catalog: usize) -> Self {
        Self { game, catalog: &game.catalogs[catalog], slot: None }
    }

    pub fn in_slot(game: &'a Game, slot: &'a Slot) -> Self {
        Self { slot: Some(slot), ..Self::in_catalog(game, slot.source) }
    }

    pub(crate) fn meaning(self, key: &str) -> Option<Meaning<'a>> {
        match self.slot {
            Some(slot) => load::meaning_in_slot(self.game, slot, key),
            None => load::meaning(&self.catalog.fields, key),
        }
    }

    /// The one spelling under which any spelling of `key` is written.
    pub fn key(self, key: &str) -> String {
        let is_free = |spelling: &&&str| matches!(self.meaning(spelling), Some(Meaning::Own(_)));
        let known = || Entry::KEYS.into_iter().chain([Held::FROM_CATALOG]);
        let spelt = |own| {
            let mut free = known().find(|spellings| spellings[0] == own)?.iter().filter(is_free);
            let (english, french) = (free.next()?, free.next_back());
            Some(self.game.locale.key(english, french.unwrap_or(english)))
        };
        ascii(match self.meaning(key) {
            Some(Meaning::Field(name, _)) => name,
            Some(Meaning::Own(own)) => spelt(own).unwrap_or(own),
            None => key,
        })
    }

    pub fn field(self, key: &str) -> Option<&'a Field> {
        match self.meaning(key)? {
            Meaning::Field(_, field) => Some(field),
            Meaning::Own(_) => None,
        }
    }

    pub(crate) fn is_secret(self, key: &str) -> bool {
        self.field(key).map_or(key == "secret", |field| field.look.is_secret())
    }

    /// Whether a player sees less than `node` says under `key`.
    pub(crate) fn holds_secret(self, key: &str, node: &Node) -> bool {
        (self.is_secret(key) && !is_void(node)) || has_gm_passages(node)
    }

    pub(crate) fn value(self, key: &str, typed: &Node) -> Node {
        match self.meaning(key) {
            Some(Meaning::Field(_, field)) => respelt(self.game, field, typed),
            Some(Meaning::Own("name")) if self.slot.is_some() => {
                let name = shown(&tidied(typed), &self.game.locale);
                self.catalog.entries.find(&name).map_or(name.as_str(), |(listed, _)| listed).into()
            }
            Some(Meaning::Own(own)) => respelt_own(own, typed),
            None => tidied(typed),
        }
    }

    /// A name or a table, as a table in the game's spelling.
    pub(crate) fn table(self, entry: &Node) -> Node {
        if !entry.is_table() {
            return Node::table_of([(self.key("name"), self.value("name", entry))]);
        }
        let pairs = load::flattened(self.catalog, entry.pairs());
        Node::table_of(pairs.iter().map(|(key, node)| (self.key(key), self.value(key, node))))
    }

    pub(crate) fn name(self, entry: &Node) -> String {
        let named = entry.pairs().iter().find(|(key, _)| matches!(self.meaning(key), Some(Meaning::Own("name"))));
        let name = named.map(|(_, name)| name).or((!entry.is_table()).then_some(entry));
        name.map(|name| shown(&self.value("name", name), &self.game.locale)).unwrap_or_default()
    }

    pub(crate) fn is_same_entry(self, left: &Node, right: &Node) -> bool {
        same(&self.name(left), &self.name(right))
    }

    /// The catalog's entry that a held one amends, by the loader's rule.
    pub fn amended(self, entry: &Node) -> Option<&'a Entry> {
        let said = entry.get(&self.key(Held::FROM_CATALOG[0])).and_then(|said| said.boolean().ok());
        let listed = self.catalog.entries.get(&self.name(entry))?;
        said.unwrap_or_else(|| !self.is_whole(entry)).then_some(listed.as_ref())
    }

    fn is_whole(self, entry: &Node) -> bool {
        let mut required = self.catalog.fields.iter().filter(|(_, field)| field.is_required()).peekable();
        required.peek().is_some() && required.all(|(key, _)| entry.get(key).is_some_and(|given| !is_void(given)))
    }

    /// Writes `from_catalog` in a held entry, if the loader would otherwise guess wrongly whether it `amends` the catalog's.
    pub fn state_source(self, entry: &mut Node, amends: bool) {
        let is_needed = self.catalog.entries.get(&self.name(entry)).is_some() && self.is_whole(entry) == amends;
        put(entry, &self.key(Held::FROM_CATALOG[0]), is_needed.then(|| Kind::Bool(amends).into()));
    }

    /// Gives `table` the values of `wanted`. A blank one removes its key, but in a slot, where it clears the catalog's.
    pub(crate) fn amend(self, table: &mut TableEditor, wanted: &Node) {
        for (key, node) in self.table(wanted).pairs() {
            self.edit(table, key, |table, spelt| {
                if is_void(node) && self.slot.is_none() {
                    table.remove(spelt);
                } else if !table.get(spelt).is_some_and(|old| self.says_the_same(key, &old, node)) {
                    table.set(spelt, node);
                }
            });
        }
    }

    fn says_the_same(self, key: &str, old: &Node, wanted: &Node) -> bool {
        let old = self.value(key, old);
        match self.meaning(key) {
            Some(Meaning::Own("effects")) => alike(&by_whole_path(&old), &by_whole_path(wanted)),
            _ => alike(&old, wanted),
        }
    }

    /// Runs `change` on the table that holds `key`, with its spelling there: the entry's, or that of the key's group.
    fn edit(self, table: &mut TableEditor, key: &str, change: impl FnOnce(&mut TableEditor, &str)) {
        let flat = find(table.table, |found| self.key(found) == key);
        if let Some((name, item)) = self.catalog.group_of(key).filter(|_| flat.is_none())
            && let Some(spelt) = find(table.table, |found| same(found, name))
            && let Some(mut inner) = table.table.get_mut(&spelt).and_then(TableEditor::of)
        {
            let is_item = |found: &str| {
                self.catalog
                    .groups
                    .get(name)
                    .and_then(|group| group.items.get(found))
                    .is_some_and(|field| same(field, key))
            };
            let spelt = key_for(inner.table, item, is_item);
            return change(&mut inner, &spelt);
        }
        let spelt = key_for(table.table, key, |found| self.key(found) == key);
        change(table, &spelt);
    }

    /// As [`EntryForm::amend`], and removes the keys that `wanted` lacks.
    pub(crate) fn rewrite(self, table: &mut TableEditor, wanted: &Node) {
        self.amend(table, wanted);
        let wanted = self.table(wanted);
        for (key, _) in self.table(&read_table(table.table)).pairs().iter().filter(|(key, _)| wanted.get(key).is_none())
        {
            self.edit(table, key, |table, spelt| table.remove(spelt));
        }
    }

    /// What differs between two states of the entry at `path`.
    pub(crate) fn changes(self, path: &str, before: &Node, after: &Node) -> Vec<Change> {
        let (name, before, after) = (self.name(after), self.table(before), self.table(after));
        let removed = before.pairs().iter().filter(|(key, _)| after.get(key).is_none());
        let change = |key: &str| {
            let side = |entry: &Node| entry.get(key).map(|node| shown(node, &self.game.locale)).unwrap_or_default();
            let label = self.field(key).map_or(key, |field| &field.look.label);
            let label = format!("{name} · {label}");
            Change { path: format!("{path}.{key}"), label, before: side(&before), after: side(&after) }
        };
        let changes = after.pairs().iter().chain(removed).map(|(key, _)| change(key));
        changes.filter(|change| change.before != change.after).collect()
    }

    /// A spreadsheet's `row`, with what `kept` says under other keys than its `columns`.
    pub fn completed(self, row: &Node, columns: &[String], kept: &Node) -> Node {
        let others = kept.pairs().iter().filter(|(key, _)| columns.iter().all(|column| self.key(column) != key.value));
        Node::new(Kind::Table(row.pairs().iter().chain(others).cloned().collect()), &row.span)
    }

    /// The table that defines `entry`.
    pub fn describe(self, entry: &Entry) -> Node {
        let text = |text: &String| Node::from(text.as_str());
        let own = |(key, node): (&str, Option<Node>)| Some((self.key(key), node?));
        let heading = [
            ("name", Some(text(&entry.name))),
            ("title", entry.title.as_deref().map(text)),
            ("id", entry.id.as_ref().map(text)),
            ("aliases", Some(Node::list(entry.aliases.iter().map(text)))),
            ("former_names", Some(Node::list(entry.former_names.iter().map(text)))),
            ("example", entry.is_example.then(|| Kind::Bool(true).into())),
            ("image", entry.image.as_deref().map(text)),
            ("card_background", entry.card_background.as_ref().map(|art| art.to_node())),
            ("card_back", entry.card_back.as_ref().map(|art| art.to_node())),
            ("copies", entry.copies.as_deref().map(|copies| Kind::Number((*copies).into()).into())),
        ];
        let fields = (self.catalog.fields.iter())
            .filter_map(|(key, field)| Some((ascii(key), rewritten(self.game, field, entry.values.get(key)?))));
        let effects = entry.effects.iter().filter(|(_, acting)| !acting.is_withheld());
        let closing = [
            ("requires", entry.requires.as_ref().map(formula)),
            ("effects", Some(Node::table_of(effects.map(|(key, acting)| (key, effect(acting)))))),
            ("secret", entry.secret.as_deref().map(text)),
            ("gm_only", entry.is_gm_only.then(|| Kind::Bool(true).into())),
        ];
        let pairs = heading.into_iter().filter_map(own).chain(fields).chain(closing.into_iter().filter_map(own));
        Node::table_of(pairs.filter(|(_, node)| !is_void(node)))
    }

    /// The table of an entry that a character holds: its name, and only what differs from the catalog.
    pub fn describe_held(self, held: &Held) -> Node {
        let amends = held.provenance != Provenance::Defined;
        let listed = self.catalog.entries.get(&held.entry.name).filter(|_| amends);
        let (listed, name) = (listed.map(|listed| self.describe(listed)).unwrap_or_default(), self.key("name"));
        let described = self.describe(&held.entry);
        let differing = (described.pairs().iter())
            .filter(|(key, node)| key.value == name || !listed.get(key).is_some_and(|usual| alike(usual, node)));
        let cleared =
            listed.pairs().iter().filter(|(key, _)| self.field(key).is_some() && described.get(key).is_none());
        let cleared = cleared.map(|(key, _)| (key.value.clone(), Node::from("")));
        let own = (held.values.iter())
            .filter_map(|(key, given)| Some((ascii(key), rewritten(self.game, self.field(key)?, given))));
        let mut table =
            Node::table_of(differing.map(|(key, node)| (key.value.clone(), node.clone())).chain(cleared).chain(own));
        self.state_source(&mut table, amends);
        table
    }
}

fn formula(formula: &Formula) -> Node {
    match formula.expr.kind {
        ExprKind::Literal(Value::Number(number)) => Kind::Number(number).into(),
        _ => formula.text.as_str().into(),
    }
}

fn effect(effect: &Effect) -> Node {
    Node::table_of(effect.parts().map(|(key, part)| (key, formula(part))))
}

/// Effects under one spelling: `save.dex = 1` and `save_dex = { add = 1 }` say the same.
fn by_whole_path(effects: &Node) -> Node {
    fn parts(path: &str, node: &Node) -> Vec<(String, Node)> {
        match node.is_table() {
            true => {
                node.pairs().iter().flat_map(|(key, inner)| parts(&format!("{path}.{}", key.value), inner)).collect()
            }
            false => vec![(path.trim_end_matches(".add").replace('_', "."), node.clone())],
        }
    }
    Node::table_of(parts("", effects))
}
