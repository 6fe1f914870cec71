//! Excel's workbooks.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx, XlsxError};

use super::convert::{content, damaged};
use super::worksheet::{Content, SizeLimit, Worksheet, WorksheetBuilder};
use crate::diag::{CellAddress, Diagnostic, Location};

/// Cell by cell, since one far corner would make a whole range huge.
pub(super) fn read(file: &Location, bytes: &[u8], limit: &mut SizeLimit) -> Result<Vec<Worksheet>, Diagnostic> {
    let damaged = |cause: XlsxError| damaged(file, cause);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut worksheets = Vec::new();
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut formulas = HashMap::new();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            if let (Some(formula), DataRef::Empty) = (cell.formula, cell.value) {
                limit.spend(1, formula.len() as u64)?;
                formulas.insert(cell.pos, Content::Formula(format!("={formula}")));
            }
        }
        drop(reader);
        let mut cells = WorksheetBuilder::default();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let is_percentage = format.is_some_and(|format| format.format_code.ends_with('%'));
            let (row, column) = cell.get_position();
            let read = formulas
                .remove(&(row, column))
                .unwrap_or_else(|| content(&cell.get_value().clone().into(), is_percentage));
            cells.add(CellAddress { row, column }, read, limit)?;
        }
        worksheets.push(cells.finish(file, Some(&name), limit)?);
    }
    Ok(worksheets)
}
