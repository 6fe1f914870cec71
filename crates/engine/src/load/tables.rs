//! Reads the rows of tables: their names first, since choices need them, then their cells.

use super::value::{declared, value};
use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::formula::{Dice, Die, Formula, Value};
use crate::locale::Locale;
use crate::model::{Color, Field, Game, Role, Roll, Row, Table, Type};
use crate::number::Number;
use crate::text::fold;
use crate::tree::{Key, Node};

/// What every row may have beside its columns.
const OWN_KEYS: [&str; 5] = ["name", "nom", "aliases", "icon", "color"];

pub(super) fn name_rows(table: &mut Table, locale: &Locale, report: &mut Report) {
    for (key, node) in table.written.iter() {
        let mut row = Row { name: key.into(), is_lone: !node.is_table(), span: node.span.clone(), ..Row::default() };
        for (own, node) in node.pairs() {
            report.take(read_own(&mut row, own, node));
        }
        table.rows.insert(key, row);
    }
    for position in 0..table.rows.len() {
        let row = &table.rows[position];
        let names: Vec<String> = row.aliases.iter().chain([&row.name]).cloned().collect();
        names.iter().for_each(|name| table.rows.alias(name, position));
    }
    if table.rows.values().any(|row| row.is_lone) && table.columns.get(Table::LONE_COLUMN).is_none() {
        let mut column = Field { role: Role::Column, ..Field::default() };
        column.look.label.value = table.label.clone();
        table.columns.insert(Table::LONE_COLUMN, column);
    }
    let is_weighted = table.written.values().any(|row| row.get(Table::WEIGHT_COLUMN).is_some());
    if is_weighted && table.columns.get(Table::WEIGHT_COLUMN).is_none() {
        let mut column = Field { role: Role::Column, kind: Some(Type::Number), ..Field::default() };
        column.look.label.value = locale.word("label-weight").into();
        table.columns.insert(Table::WEIGHT_COLUMN, column);
    }
}

/// The roll on a table whose dice are declared, or plain to see.
pub(super) fn roll(key: &str, table: &Table) -> Option<Roll> {
    let formula = table.dice.clone().or_else(|| {
        let mut ranges = table.rows.keys().map(Table::range).collect::<Option<Vec<_>>>()?;
        ranges.sort();
        let faces = ranges.into_iter().try_fold(Number::ZERO, |last, (least, most)| {
            most.filter(|most| last.plus(Number::ONE) == Ok(least) && *most >= least)
        });
        let dice = Dice::new(None, Die::with_faces(faces?).ok()?);
        Some(Formula::constant(Value::Dice(dice), &table.rows[0].span))
    })?;
    let (label, on) = (table.label.clone(), Spanned::new(key.into(), &formula.span));
    Some(Roll { label, formula, table: Some(on), ..Roll::default() })
}

fn read_own(row: &mut Row, key: &Key, node: &Node) -> Result<(), Diagnostic> {
    match fold(key).as_str() {
        "name" | "nom" => row.name = node.text()?,
        "aliases" => row.aliases = node.items().iter().map(Node::text).collect::<Result<_, _>>()?,
        "icon" => row.icon = Some(node.spanned_text()?),
        "color" => {
            Color::verify(&node.spanned_text()?)?;
            row.color = Some(node.text()?);
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn read_cells(game: &Game, table: &mut Table, report: &mut Report) {
    for ((_, row), written) in table.rows.iter_mut().zip(table.written.values()) {
        let lone = [(Key::new(Table::LONE_COLUMN.into(), &written.span), written.clone())];
        let cells = if row.is_lone { &lone } else { written.pairs() };
        for (key, node) in cells.iter().filter(|(key, _)| !OWN_KEYS.contains(&fold(key).as_str())) {
            let Some((name, column)) = table.columns.find(key) else {
                report
                    .push(error!("unknown-column", name = &key.value).at(&key.span).suggest(key, table.columns.keys()));
                continue;
            };
            // Prose keeps its directives, which are filled in when it is printed.
            let read = if matches!(column.kind, None | Some(Type::Text | Type::Prose)) { value } else { declared };
            if let Some(cell) = report.take(read(game, column, node)) {
                row.cells.insert(name, Spanned::new(cell, &node.span));
            }
        }
    }
}
