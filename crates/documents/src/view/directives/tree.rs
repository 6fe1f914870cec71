//! Entries as a tree, each under those that it requires.

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::formula::Value;
use massicot_engine::load::known;
use massicot_engine::locale::Locale;
use massicot_engine::model::Presentation;
use massicot_engine::rules::Subject;
use massicot_engine::text::{Keyed, same};
use serde_json::{Value as Json, json};

use super::Arguments;
use super::entries::{Column, nothing};
use crate::view::Viewer;

impl Viewer<'_> {
    /// One tree, or with `group`, one under a heading for each value of that field.
    pub(super) fn asked_trees(&self, mut arguments: Arguments) -> Result<Vec<Json>, Diagnostic> {
        let name = arguments.name()?;
        let catalog = known(&self.game.catalogs, &name)?;
        let settings = arguments.settings(&["by", "group", "columns", "entries", "wide", "where"])?;
        let fields = &self.game.catalogs[catalog].fields;
        let by = known(fields, settings.get("by").ok_or_else(|| error!("missing-key", key = "by"))?)?;
        let group = settings.get("group").map(|key| known(fields, key)).transpose()?;
        let columns = self.entry_columns(catalog, &settings.list("columns").unwrap_or_default())?;
        let read = |subject: &Subject, at: usize| self.rules.field_of(subject, fields.key(at), &fields[at]);
        let mut trees: Keyed<Vec<(Subject, Value)>> = Keyed::default();
        let is_printable =
            |subject: &Subject| self.unless_faulty(subject, || self.entry(&self.rules, subject, "")).is_some();
        for subject in self.selection(catalog, &name, &settings)?.into_iter().filter(is_printable) {
            let title = group.map(|at| self.game.show_field(&fields[at], &read(&subject, at))).unwrap_or_default();
            let at = trees.position(&title).unwrap_or_else(|| trees.insert(title, Vec::new()));
            trees[at].push((subject, read(&subject, by)));
        }
        let mut nodes = Vec::from_iter(trees.is_empty().then(nothing));
        for (title, entries) in trees.iter() {
            if let (false, Json::Array(title)) = (title.is_empty(), self.words(title)) {
                nodes.push(self.heading(3, title));
            }
            let mut tree = self.tree(entries, &fields[by].look, &columns);
            tree["wide"] = settings.truth("wide")?.into();
            nodes.push(tree);
            if settings.truth("entries")? == Some(true) {
                nodes.extend(entries.iter().filter_map(|(subject, _)| self.entry_in_full(subject)));
            }
        }
        Ok(nodes)
    }

    pub(in crate::view) fn tree(&self, entries: &[(Subject, Value)], by: &Presentation, columns: &[Column]) -> Json {
        let required: Vec<Vec<String>> = entries.iter().map(|(_, value)| names_in(value, self.locale)).collect();
        let position = |name: &String| entries.iter().position(|(subject, _)| same(&subject.entry.name, name));
        let parents: Vec<Vec<usize>> =
            required.iter().map(|names| names.iter().filter_map(position).collect()).collect();
        let depths = depths(&parents);
        let branches = entries.iter().enumerate().map(|(at, (subject, _))| {
            let view = self.entry(&self.rules, subject, "");
            let facts = columns.iter().filter_map(|column| column.cell(&view)["text"].as_str());
            json!({
                "name": view["name"]["text"],
                "art": view["art"],
                "facts": facts.filter(|text| !text.is_empty()).collect::<Vec<_>>(),
                "depth": depths[at],
                "parents": parents[at],
                "requires": required[at].iter().map(|name| self.locale.punctuate(name)).collect::<Vec<_>>(),
            })
        });
        json!({ "kind": "tree", "standalone": true, "label": self.locale.punctuate(&by.label), "any": by.has_tag("any"), "branches": branches.collect::<Vec<_>>() })
    }
}

fn names_in(value: &Value, locale: &Locale) -> Vec<String> {
    match value {
        Value::None => Vec::new(),
        Value::List(items) => items.iter().map(|item| item.text(locale)).collect(),
        one => vec![one.text(locale)],
    }
}

/// How far each entry is from a root. Entries that require one another in a circle stay at the top.
fn depths(parents: &[Vec<usize>]) -> Vec<usize> {
    let mut depths: Vec<Option<usize>> = vec![None; parents.len()];
    loop {
        let is_ready = |at: &usize| depths[*at].is_none() && parents[*at].iter().all(|above| depths[*above].is_some());
        let Some(at) = (0..parents.len()).find(is_ready) else { break };
        depths[at] = Some(parents[at].iter().filter_map(|above| depths[*above]).max().map_or(0, |depth| depth + 1));
    }
    depths.into_iter().map(Option::unwrap_or_default).collect()
}
