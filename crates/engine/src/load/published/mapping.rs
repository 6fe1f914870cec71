//! Turns records into the tables that a TOML file would give, under the catalog's own keys.

use std::collections::HashMap;

use super::convert::{convert, without_links};
use super::records::{Record, name_of};
use super::select::{as_text, child, is_given, select};
use crate::diag::{Diagnostic, Report};
use crate::formula::Formula;
use crate::load::entry::{Meaning, meaning};
use crate::model::{Catalog, Effect, Field, Game, Type};
use crate::text::{fold, join_paragraphs, same};
use crate::tree::{Key, Kind, Node};

pub(super) struct Mapping<'a> {
    game: &'a Game,
    pub catalog: &'a Catalog,
    /// For each field, whether its `from` finds something in these records. If not, its own key is read.
    follows_from: Vec<bool>,
}

impl<'a> Mapping<'a> {
    pub fn new(game: &'a Game, catalog: &'a Catalog, records: &[Record]) -> Self {
        let finds = |field: &Field| {
            records.iter().any(|record| !matches!(select(&field.from, &record.table, &game.locale), Ok(None)))
        };
        Self { game, catalog, follows_from: catalog.fields.values().map(finds).collect() }
    }

    /// The field that takes the text of a Markdown file.
    pub fn body_field(&self) -> Option<(&'a str, &'a Field)> {
        let prose = self.catalog.fields.iter().filter(|(_, field)| field.kind == Some(Type::Prose));
        prose.min_by_key(|(_, field)| (field.look.is_secret(), field.is_passages))
    }

    /// The fields and own keys that a key of a record gives with no `from`, each with its value.
    pub fn taken<'n>(&self, key: &str, node: &'n Node) -> Vec<(&'a str, &'n Node)> {
        let fields = &self.catalog.fields;
        let field = |at: usize, node| (!self.follows_from[at]).then(|| (fields.key(at), node));
        if self.catalog.ignore.iter().any(|ignored| same(ignored, key)) {
            return Vec::new();
        }
        if let Some(group) = self.catalog.groups.get(key).filter(|group| group.follows.is_none()) {
            return node
                .pairs()
                .iter()
                .filter_map(|(item, node)| field(fields.position(group.items.get(item)?)?, node))
                .collect();
        }
        Vec::from_iter(match meaning(fields, key) {
            Some(Meaning::Field(name, _)) => fields.position(name).and_then(|at| field(at, node)),
            Some(Meaning::Own(own)) => self.is_ours(own, node).then_some((own, node)),
            None => None,
        })
    }

    /// Whether a key that is spelt like one of Massicot's means the same: a site's `image` is often an address.
    fn is_ours(&self, own: &str, node: &Node) -> bool {
        let text = node.text().ok();
        match own {
            "name" | "title" => false,
            "id" => self.catalog.id_from.is_empty() && text.is_some(),
            "image" => text.is_some_and(|path| !path.starts_with('/') && !path.contains(':')),
            "example" => matches!(node.kind, Kind::Bool(_)),
            "requires" => text.is_some_and(|text| Formula::parse(&text, &node.span).fault.is_none()),
            "effects" => {
                let is_known = |first: &str| self.game.roots.get(first).is_some() || same(first, Effect::ITSELF);
                node.is_table() && node.pairs().iter().all(|(path, _)| path.split('.').next().is_some_and(is_known))
            }
            _ => true,
        }
    }

    pub fn name(&self, record: &Record) -> Result<Option<Node>, Diagnostic> {
        let usual =
            name_of(&record.table).filter(|(key, _)| record.body.is_none() && self.catalog.fields.get(key).is_none());
        let outer = || record.outer_name.as_ref().map(|name| Node::new(Kind::Text(name.value.clone()), &name.span));
        let name = select(&self.catalog.name_from, &record.table, &self.game.locale)?
            .or(usual.map(|(_, name)| name.clone()))
            .or_else(outer);
        Ok(name.map(|name| Node::new(Kind::Text(without_links(as_text(&name).trim(), self.catalog)), &name.span)))
    }

    /// Its name, and its identifier: in an object of objects, its key if it has no other.
    pub fn identity(&self, record: &Record) -> Result<Vec<(&'a str, Node)>, Diagnostic> {
        let name = self.name(record)?;
        let own = child(&record.table, "id").filter(|id| self.is_ours("id", id) && !self.taken("id", id).is_empty());
        let is_other =
            |key: &&Key| record.body.is_none() && name.as_ref().is_some_and(|name| !same(&as_text(name), key));
        let key =
            record.outer_name.as_ref().filter(is_other).map(|key| Node::new(Kind::Text(key.value.clone()), &key.span));
        let id = select(&self.catalog.id_from, &record.table, &self.game.locale)?.or(own.cloned()).or(key);
        let id = id.filter(|_| matches!(meaning(&self.catalog.fields, "id"), Some(Meaning::Own(_))));
        Ok([("name", name), ("id", id)].into_iter().filter_map(|(key, node)| Some((key, node?))).collect())
    }

    /// The table of one entry. A value that cannot be converted is reported and left out.
    pub fn table(&self, record: &Record, report: &mut Report) -> Node {
        let fields = &self.catalog.fields;
        let mut values = report.take(self.identity(record)).unwrap_or_default();
        let mut found: Vec<(&str, Node)> = Vec::new();
        for (key, field) in fields.iter() {
            found.extend(
                report.take(select(&field.from, &record.table, &self.game.locale)).flatten().map(|node| (key, node)),
            );
        }
        let taken = record.table.pairs().iter().flat_map(|(key, node)| self.taken(key, node));
        let is_new = |key: &str, node: &Node| is_given(node) && values.iter().all(|(own, _)| *own != key);
        found.extend(taken.filter(|(key, node)| is_new(key, node)).map(|(key, node)| (key, node.clone())));
        if let Some(((key, _), body)) = self.body_field().zip(record.body.clone().filter(is_given)) {
            match found.iter_mut().find(|(found, _)| *found == key) {
                Some((_, lead)) => *lead = Node::new(Kind::List(vec![lead.clone(), body.clone()]), &body.span),
                None => found.push((key, body)),
            }
        }
        found.sort_by_key(|(key, _)| fields.position(key).unwrap_or(usize::MAX));
        for (key, node) in found {
            let converted = match meaning(fields, key) {
                Some(Meaning::Field(_, field)) => report.take(convert(self.catalog, field, &node, &self.game.locale)),
                _ if key == "secret" && matches!(node.kind, Kind::List(_)) => {
                    let paragraphs: Vec<String> = node.items().iter().map(as_text).collect();
                    Some(Node::new(Kind::Text(join_paragraphs(&paragraphs)), &node.span))
                }
                _ => Some(node),
            };
            values.extend(converted.map(|node| (key, node)));
        }
        let pairs = values.into_iter().map(|(key, node)| (Key::new(key.into(), &node.span), node));
        Node::new(Kind::Table(pairs.collect()), &record.table.span)
    }
}

/// Entries that share a name are each named by their identifier, and keep the name as their printed `title`.
pub(super) fn name_apart(catalog: &Catalog, tables: &mut [Node]) {
    let name = |table: &Node| fold(&table.get("name").map(as_text).unwrap_or_default());
    let mut counts: HashMap<String, usize> = HashMap::new();
    tables.iter().for_each(|table| *counts.entry(name(table)).or_default() += 1);
    let is_free = |key: &&str| matches!(meaning(&catalog.fields, key), Some(Meaning::Own(_)));
    let Some(title) = ["title", "titre"].into_iter().find(is_free) else { return };
    for table in tables.iter_mut().filter(|table| counts[&name(table)] > 1) {
        let (Some(shared), Some(id)) = (table.get("name").cloned(), table.get("id").cloned()) else { continue };
        table.merge(Node::table_of([("name", id), (title, shared)]));
    }
}
