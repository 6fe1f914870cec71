//! Pieces of new files, as text.

use massicot_engine::tree::Node;
use toml_edit::{ArrayOfTables, DocumentMut, Key, TomlError};

use super::convert::{ascii, to_value};
use super::toml_table::forget_positions;

/// A key, as TOML spells it.
pub fn toml_key(key: &str) -> String {
    Key::new(ascii(key)).to_string()
}

/// A value, as TOML spells it.
pub fn toml_value(node: &Node) -> String {
    to_value(node).to_string()
}

/// Whole files as the `[[key]]` tables of one, each without the key `shared`, which is left to that one.
pub fn as_tables<'a>(key: &str, files: impl Iterator<Item = &'a str>, shared: &str) -> Result<String, TomlError> {
    let table = |file: &str| {
        let mut table = file.parse::<DocumentMut>()?.into_table();
        table.remove(shared);
        table.set_implicit(false);
        forget_positions(&mut table);
        Ok(table)
    };
    let mut document = DocumentMut::new();
    document[key] = files.map(table).collect::<Result<ArrayOfTables, TomlError>>()?.into();
    Ok(document.to_string())
}
