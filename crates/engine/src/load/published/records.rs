//! Finds the records of a JSON, YAML, TOML or Markdown file: one object for each entry, as its author wrote it.

use std::sync::Arc;

use super::markdown;
use super::select::select;
use crate::diag::{Report, Source, Spanned, warning};
use crate::files::encoding_remark;
use crate::formula::Phrase;
use crate::locale::Locale;
use crate::text::same;
use crate::tree::{Key, Kind, Node, parse_json, parse_toml, parse_yaml};

/// Where a name lies when the game doesn't say.
const NAME_KEYS: [&str; 4] = ["name", "nom", "title", "titre"];

pub(super) struct Record {
    pub table: Node,
    /// Its name if it gives none: its key in an object of objects, or a Markdown file's heading or name.
    pub outer_name: Option<Spanned<String>>,
    /// What follows a Markdown file's front matter.
    pub body: Option<Node>,
}

pub(super) fn name_of(table: &Node) -> Option<&(Key, Node)> {
    let is_text = |name: &Node| matches!(name.kind, Kind::Text(_) | Kind::Number(_)) && !name.is_blank();
    NAME_KEYS.into_iter().find_map(|wanted| table.pairs().iter().find(|(key, name)| same(key, wanted) && is_text(name)))
}

/// `name_from` tells one entry from an object of entries. What is no object is reported and left out.
pub(super) fn records(source: &Arc<Source>, name_from: &[Phrase], report: &mut Report) -> Vec<Record> {
    let file = &source.location;
    report.push_all(encoding_remark(source));
    let before = report.error_count();
    let roots = match () {
        () if crate::load::is_markdown(file) => return Vec::from_iter(report.take(markdown::record(source))),
        () if file.has_extension("toml") => Ok(vec![parse_toml(source, report)]),
        () if file.has_extension("json") => parse_json(source).map(Vec::from_iter),
        () => parse_yaml(source, 0..source.text.len()),
    };
    let mut records: Vec<_> =
        report.take(roots).into_iter().flatten().flat_map(|root| split(root, name_from)).collect();
    records.retain(|record| !record.table.is_blank() && report.take(record.table.table()).is_some());
    if records.is_empty() && report.error_count() == before {
        report.push(warning!("no-entries-in", path = file.to_string()));
    }
    records
}

fn split(root: Node, name_from: &[Phrase]) -> Vec<Record> {
    let record = |table, outer_name| Record { table, outer_name, body: None };
    let is_named = |table: &Node| match name_from {
        [] => name_of(table).is_some(),
        _ => select(name_from, table, Locale::english()).is_ok_and(|name| name.is_some_and(|name| name.text().is_ok())),
    };
    let is_collection = |node: &Node| match &node.kind {
        Kind::List(items) => !items.is_empty() && items.iter().all(Node::is_table),
        _ => !node.pairs().is_empty() && !is_named(node) && node.pairs().iter().all(|(_, inner)| is_named(inner)),
    };
    let collections: Vec<usize> = (0..root.pairs().len()).filter(|at| is_collection(&root.pairs()[*at].1)).collect();
    let is_entry = is_named(&root);
    match (root.kind, &collections[..]) {
        (Kind::List(items), _) => items.into_iter().map(|item| record(item, None)).collect(),
        // A wrapper, such as `{ "count": 2, "results": [ … ] }`.
        (Kind::Table(mut pairs), [at]) if !is_entry => split(pairs.swap_remove(*at).1, name_from),
        (Kind::Table(pairs), _) if !is_entry && pairs.iter().all(|(_, value)| value.is_table()) => {
            pairs.into_iter().map(|(key, table)| record(table, Some(key))).collect()
        }
        (kind, _) => vec![record(Node { kind, span: root.span }, None)],
    }
}
