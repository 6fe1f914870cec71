//! What to say of the keys that no field takes: which they are, and the `from` lines that would read them.

use indexmap::{IndexMap, IndexSet};

use super::mapping::Mapping;
use super::records::{Record, name_of};
use super::select::{as_text, first_keys, is_given};
use crate::diag::{Diagnostic, Report, Severity, Span, error, message};
use crate::model::{Field, Type};
use crate::text::{Keyed, closest, same};
use crate::tree::{Kind, Node};

const MOST_LISTED: usize = 40;
/// Paths are gathered from this many records, and down this many keys.
const SAMPLE: usize = 200;
const DEEPEST_PATH: usize = 3;

pub(super) struct Advice<'a> {
    pub mapping: &'a Mapping<'a>,
    /// The catalog's key.
    pub key: &'a str,
    /// The file or the folder.
    pub path: &'a str,
    pub records: &'a [Record],
    pub tables: &'a [Node],
}

impl Advice<'_> {
    /// An error if the records give no name, no field, or no value for a field that they need; else a note at most.
    pub fn report(&self, is_complete: bool, report: &mut Report) {
        let Some(first) = self.records.first() else { return };
        let catalog = self.mapping.catalog;
        let place = Span::new(&first.table.span.source, first.table.span.range.start..first.table.span.range.start);
        let unfilled: Vec<_> = catalog.fields.iter().filter(|(key, _)| !self.is_filled(key)).collect();
        let passed_over = self.passed_over();
        let needed = unfilled.iter().filter(|(_, field)| is_complete && field.is_required());
        let needed: Vec<&str> = needed.map(|(_, field)| field.look.label.as_str()).collect();
        let fault = if !self.is_filled("name") {
            error!("no-name-key", path = self.path, keys = listed(self.paths().keys()))
        } else if !needed.is_empty() {
            error!("no-key-for-field", path = self.path, fields = needed.join(", "), keys = listed(self.paths().keys()))
        } else if passed_over.is_empty() {
            return;
        } else if unfilled.len() == catalog.fields.len() && !unfilled.is_empty() {
            error!("no-key-matches", path = self.path, catalog = &catalog.label, keys = listed(self.paths().keys()))
        } else {
            error!("keys-passed-over", path = self.path, keys = listed(&passed_over), catalog = self.key)
                .with_severity(Severity::Note)
        };
        report.push(self.with_lines(fault.at(&place), &unfilled, &passed_over));
    }

    fn is_filled(&self, key: &str) -> bool {
        self.tables.iter().any(|table| table.pairs().iter().any(|(found, _)| found.value == key))
    }

    fn passed_over(&self) -> IndexSet<String> {
        let catalog = self.mapping.catalog;
        let selectors = catalog.fields.values().map(|field| &field.from).chain([&catalog.name_from, &catalog.id_from]);
        let known = selectors.flat_map(|selectors| first_keys(selectors));
        let known = known.chain(catalog.ignore.iter().map(String::as_str)).chain(catalog.join.keys());
        let known: Keyed<()> = known.map(|key| (key, ())).collect();
        let mut keys = IndexSet::new();
        for record in self.records {
            let name = name_of(&record.table).map(|(key, _)| key.as_str());
            for (key, node) in
                record.table.pairs().iter().filter(|(key, node)| is_given(node) && Some(key.as_str()) != name)
            {
                if known.get(key).is_none() && !keys.contains(key.as_str()) && self.mapping.taken(key, node).is_empty()
                {
                    keys.insert(key.value.clone());
                }
            }
            if record.body.as_ref().is_some_and(is_given) && self.mapping.body_field().is_none() {
                keys.insert("Markdown".into());
            }
        }
        keys
    }

    /// The paths that the records have, each with the length of its longest value.
    fn paths(&self) -> IndexMap<String, usize> {
        fn gather(node: &Node, path: &str, depth: usize, paths: &mut IndexMap<String, usize>) {
            match &node.kind {
                Kind::List(items) => items.iter().for_each(|item| gather(item, path, depth, paths)),
                Kind::Table(pairs) if depth < DEEPEST_PATH => {
                    for (key, inner) in pairs {
                        gather(inner, format!("{path}.{}", key.value).trim_start_matches('.'), depth + 1, paths);
                    }
                }
                _ => {
                    let longest = paths.entry(path.into()).or_default();
                    *longest = as_text(node).len().max(*longest);
                }
            }
        }
        let mut paths = IndexMap::new();
        self.records.iter().take(SAMPLE).for_each(|record| gather(&record.table, "", 0, &mut paths));
        paths.sort_by_cached_key(|path, _| path.matches('.').count());
        paths
    }

    /// Adds the lines to write in `game.toml`. An error shows every unfilled field; a note, those that a key resembles.
    fn with_lines(&self, fault: Diagnostic, unfilled: &[(&str, &Field)], passed_over: &IndexSet<String>) -> Diagnostic {
        let is_error = fault.severity() == Severity::Error;
        let mut paths = self.paths();
        paths.retain(|path, _| is_error || passed_over.contains(path.split('.').next().unwrap_or(path)));
        // `school.name` is known by its first key, and `fields.level` by its last.
        let word = |path: &'_ str| path.trim_end_matches(".name").rsplit('.').next().unwrap_or(path).to_owned();
        let words: Vec<(String, &String)> = paths.keys().map(|path| (word(path), path)).collect();
        let near = |name: &str| {
            let found = closest(name, words.iter().map(|(word, _)| word.as_str()))?;
            words.iter().find(|(word, _)| word == found).map(|(_, path)| *path)
        };
        let line = |key: &str, path: Option<&String>| match path {
            Some(path) => Some(format!("{key} = {}", serde_json::Value::from(path.as_str()))),
            None => is_error.then(|| format!("# {key} = \"…\"")),
        };
        let mut lines = Vec::new();
        if !self.is_filled("name") {
            let is_name = |path: &&String| {
                ["name", "nom", "title", "label"].iter().any(|name| path.to_lowercase().contains(name))
            };
            lines.extend(line("name_from", paths.keys().find(is_name)));
        }
        let main_prose = self.mapping.body_field().map(|(key, _)| key);
        for (key, field) in unfilled {
            let is_main = is_error && field.kind == Some(Type::Prose) && main_prose.is_some_and(|main| same(main, key));
            let longest = || paths.iter().max_by_key(|(_, length)| **length).map(|(path, _)| path).filter(|_| is_main);
            let path = near(key).or_else(|| near(&field.look.label)).or_else(longest);
            let declared = self.mapping.catalog.group_of(key).map(|(group, item)| format!("{group}.items.{item}"));
            lines.extend(line(&format!("fields.{}.from", declared.as_deref().unwrap_or(key)), path));
        }
        if lines.is_empty() {
            return fault;
        }
        fault.with_note(&message!("from-lines", lines = format!("[catalogs.{}]\n{}", self.key, lines.join("\n"))))
    }
}

fn listed<'a>(keys: impl IntoIterator<Item = &'a String>) -> String {
    let mut keys: Vec<&str> = keys.into_iter().map(String::as_str).take(MOST_LISTED + 1).collect();
    keys.get_mut(MOST_LISTED).into_iter().for_each(|last| *last = "…");
    keys.join(", ")
}
