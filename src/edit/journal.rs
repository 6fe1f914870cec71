//! One more night in a campaign's journal.

use toml_edit::{ArrayOfTables, Datetime, Table};

use super::convert::to_value;
use super::document::Document;
use super::spelling::{is_void, tidied};
use super::table::{key_for, tables_in};
use crate::diag::{Location, Report, error};
use crate::model::Night;
use crate::text::same;
use crate::tree::Node;

/// The journal whose bytes are `saved`, which may be none, with `night` at its end.
pub fn append_night(file: &Location, saved: &[u8], night: &Night, report: &mut Report) -> Option<Vec<u8>> {
    let mut document = Document::open(file, saved, report)?;
    let mut table = Table::new();
    table["date"] =
        night.date.parse::<Datetime>().map_or_else(|_| to_value(&night.date.as_str().into()), Into::into).into();
    let said = [
        ("titre", night.title.as_deref().unwrap_or_default().into()),
        ("gains", Node::table_of(night.awards.iter().map(|(key, amount)| (key, amount.clone())))),
        ("absents", Node::list(night.absent.iter().map(|name| name.as_str().into()))),
    ];
    for (key, node) in said.iter().filter(|(_, node)| !is_void(node)) {
        table[key] = to_value(&tidied(node)).into();
    }
    if document.toml.is_empty() {
        table.decor_mut().set_prefix(document.toml.trailing().clone());
        document.toml.set_trailing("");
    }
    let key = key_for(document.toml.as_table(), "seance", |found| !same(found, "format"));
    let nights = tables_in(document.toml.get(&key));
    let nights = report.take(nights.ok_or_else(|| error!("not-tables", path = file.to_string(), key = &key)))?;
    document.toml[&key] = nights.into_iter().chain([table]).collect::<ArrayOfTables>().into();
    Some(document.bytes())
}
