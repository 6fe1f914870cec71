//! The rules and their loading, on small games made for the tests and kept in memory.

mod support;

mod campaigns;
mod cells;
mod entry_layouts;
mod fields;
mod formulas;
mod generated_formulas;
mod generators;
mod odds;
mod outcomes;
mod players;
mod published;
mod quest;
mod rules;
mod sheet_layouts;
mod typed_toml;
