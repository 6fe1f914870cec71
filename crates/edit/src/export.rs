//! A catalog as the columns of a spreadsheet, which read back as the same entries.

use massicot_engine::diag::{Lang, Location, Report, error};
use massicot_engine::locale::Locale;
use massicot_engine::model::{Entry, Field, Game};
use massicot_engine::spreadsheet::{self, Column, Content};
use massicot_engine::tree::{Kind, Node};

use super::EntryForm;
use super::convert::{ascii, to_value};
use super::spelling::shown;

/// A catalog in the format that `file`'s extension names. A French spreadsheet expects semicolons.
pub fn export_catalog(
    game: &Game,
    catalog: usize,
    file: &Location,
    lang: Lang,
    report: &mut Report,
) -> Option<Vec<u8>> {
    report.take(game.catalogs[catalog].require_sound())?;
    let columns = columns(game, catalog);
    let bytes = match (file.has_extension("xlsx"), file.has_extension("tsv"), lang) {
        (true, ..) => spreadsheet::to_xlsx(&columns).map_err(|cause| cause.to_string()),
        (_, is_tabbed, lang) => {
            let delimiter = if is_tabbed {
                b'\t'
            } else if lang == Lang::Fr {
                b';'
            } else {
                b','
            };
            spreadsheet::to_delimited(&columns, delimiter).map_err(|cause| cause.to_string())
        }
    };
    report.take(bytes.map_err(|detail| error!("spreadsheet-failed", path = file.to_string(), detail = detail)))
}

/// The name, every field, then those of Massicot's own keys that some entry has.
pub fn columns(game: &Game, catalog: usize) -> Vec<Column> {
    let form = EntryForm::in_catalog(game, catalog);
    let entries: Vec<Node> = form.catalog.entries.values().map(|entry| form.describe(entry)).collect();
    let own = Entry::KEYS.iter().skip(1).map(|spellings| form.key(spellings[0]));
    let used = own.filter(|key| form.field(key).is_none() && entries.iter().any(|entry| entry.get(key).is_some()));
    let column = |key: String| {
        let field = form.field(&key);
        let label = field.map(|field| field.look.label.value.clone());
        let heading = label
            .filter(|label| form.key(label) == key && !label.starts_with('#'))
            .unwrap_or_else(|| capitalized(&key));
        let cells: Vec<_> = entries.iter().map(|entry| entry.get(&key).map(|node| cell(node, &game.locale))).collect();
        let is_numeric =
            field.is_some_and(Field::is_numeric) || cells.iter().any(|cell| matches!(cell, Some(Content::Number(_))));
        Column { heading, is_text: !is_numeric, cells }
    };
    [form.key("name")].into_iter().chain(form.catalog.fields.keys().map(ascii)).chain(used).map(column).collect()
}

fn capitalized(key: &str) -> String {
    let mut letters = key.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn cell(node: &Node, locale: &Locale) -> Content {
    let is_plain = |item: &Node| !shown(item, locale).contains([',', ';', '\n', '[']);
    match &node.kind {
        Kind::Number(number) => Content::Number(*number),
        Kind::List(items) if !items.iter().all(is_plain) => Content::Text(to_value(node).to_string()),
        Kind::Table(_) => Content::Text(dotted(&[], node).join("\n")),
        _ => Content::Text(shown(node, locale)),
    }
}

/// A table as lines of TOML.
fn dotted(path: &[String], node: &Node) -> Vec<String> {
    if !node.is_table() {
        return vec![format!("{} = {}", path.join("."), to_value(node))];
    }
    let deeper = |key: &str| [path, &[toml_edit::Key::new(ascii(key)).to_string()]].concat();
    node.pairs().iter().flat_map(|(key, inner)| dotted(&deeper(key), inner)).collect()
}
