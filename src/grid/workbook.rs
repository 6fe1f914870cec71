//! Excel's and LibreOffice's workbooks, which are archives, measured before they are unfolded.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, Xlsx, XlsxError};
use zip::ZipArchive;

use super::worksheet::{Allowance, Cells, Content, MOST_MEGABYTES, Worksheet};
use crate::diag::{CellAddress, Diagnostic, Location, error};

pub(super) fn read(file: &Location, bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(file, cause))?;
    // An archive may lie about its sizes: only inflating tells.
    let mut inflated = Allowance::new(file);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|cause| damaged(file, cause))?;
        let size = io::copy(&mut part.take((MOST_MEGABYTES << 20) + 1), &mut io::sink());
        inflated.spend(0, size.map_err(|cause| damaged(file, cause))?)?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => super::ods::read(file, bytes, content, allowance),
        Err(_) => read_xlsx(file, bytes, allowance),
    }
}

pub(super) fn damaged(file: &Location, cause: impl Display) -> Diagnostic {
    error!("workbook-damaged", path = file.to_string(), detail = cause.to_string())
}

/// Cell by cell, since one far corner would make a whole range huge.
fn read_xlsx(file: &Location, bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<Worksheet>, Diagnostic> {
    let damaged = |cause: XlsxError| damaged(file, cause);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut worksheets = Vec::new();
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut formulas = HashMap::new();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            if let (Some(formula), DataRef::Empty) = (cell.formula, cell.value) {
                allowance.spend(1, formula.len() as u64)?;
                formulas.insert(cell.pos, Content::Formula(format!("={formula}")));
            }
        }
        drop(reader);
        let mut cells = Cells::default();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let is_percentage = format.is_some_and(|format| format.format_code.ends_with('%'));
            let (row, column) = cell.get_position();
            let read = formulas
                .remove(&(row, column))
                .unwrap_or_else(|| content(&cell.get_value().clone().into(), is_percentage));
            cells.add(CellAddress { row, column }, read, allowance)?;
        }
        worksheets.push(cells.finish(file, Some(&name), allowance)?);
    }
    Ok(worksheets)
}

pub(super) fn content(data: &Data, is_percentage: bool) -> Content {
    let number = if is_percentage { Content::percentage } else { Content::float };
    match data {
        Data::Empty => Content::Text(String::new()),
        Data::String(text) => Content::typed(text),
        Data::Int(whole) => number(*whole as f64),
        Data::Float(value) => number(*value),
        Data::Bool(truth) => Content::Bool(*truth),
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            let is_time = date.is_duration() || date.as_f64() < 1.0;
            Content::Date(if is_time { format!("{hour}:{minute:02}") } else { format!("{year}-{month:02}-{day:02}") })
        }
        Data::DateTimeIso(date) | Data::DurationIso(date) => Content::Date(date.clone()),
        Data::Error(failure) => Content::Failure(failure.to_string()),
    }
}
