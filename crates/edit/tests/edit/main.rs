//! Changes to users' files, on small games made for the tests and kept in memory.

#[path = "../../../engine/tests/engine/support.rs"]
mod support;

mod merged_entries;
mod merged_values;
mod sheets;
