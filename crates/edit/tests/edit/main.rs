//! Changes to users' files, on small games made for the tests and kept in memory.

#[path = "../../../engine/tests/engine/support.rs"]
mod support;

mod house_rules;
mod later_saves;
mod merged_entries;
mod merged_values;
mod party_changes;
mod renamed_entries;
mod schemas;
mod sheets;
