//! LibreOffice's workbooks, in which a few bytes can repeat a cell a billion times.

use std::collections::HashSet;
use std::io::{BufReader, Cursor, Read};

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::convert::{content, damaged};
use super::worksheet::{SizeLimit, Worksheet, WorksheetBuilder};
use crate::diag::{CellAddress, Diagnostic, Location};

pub(super) fn read(
    file: &Location,
    bytes: &[u8],
    xml: impl Read,
    limit: &mut SizeLimit,
) -> Result<Vec<Worksheet>, Diagnostic> {
    let percentages = survey(file, xml)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(|cause| damaged(file, cause))?;
    let mut worksheets = Vec::new();
    for (sheet, name) in workbook.sheet_names().iter().enumerate() {
        let range = workbook.worksheet_range(name).map_err(|cause| damaged(file, cause))?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = WorksheetBuilder::default();
        for (row, column, data) in range.used_cells() {
            let at = CellAddress { row: top + row as u32, column: left + column as u32 };
            cells.add(at, content(data, percentages.contains(&(sheet, at.row.into(), at.column.into()))), limit)?;
        }
        worksheets.push(cells.finish(file, Some(name), limit)?);
    }
    Ok(worksheets)
}

/// Refuses worksheets that would unfold past the limits, and finds the cells shown as percentages.
fn survey(file: &Location, xml: impl Read) -> Result<HashSet<(usize, u64, u64)>, Diagnostic> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(xml));
    reader.config_mut().expand_empty_elements = true;
    let (mut limit, mut percentages, mut buffer) = (SizeLimit::new(file), HashSet::new(), Vec::new());
    // The end of the current run of rows and of cells, their lengths, and the corner of what is filled.
    let (mut sheet, mut end, mut run, mut corner) = (0, (0_u64, 0_u64), (1, 1), (0_u64, 0_u64));
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(|cause| damaged(file, cause))?;
        let copies = u64::saturating_mul(run.0, run.1);
        match &event {
            Event::Eof => return Ok(percentages),
            Event::End(tag) if tag.name().0 == "table:table" => (sheet, end, corner) = (sheet + 1, (0, 0), (0, 0)),
            Event::End(tag) if tag.name().0 == "table:table-row" => run = (1, 1),
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                run = (count(tag, "table:number-rows-repeated"), 1);
                end = (end.0.saturating_add(run.0), 0);
            }
            Event::Start(tag) if tag.name().0.ends_with("table-cell") => {
                run.1 = count(tag, "table:number-columns-repeated");
                end.1 = end.1.saturating_add(run.1);
                if tag.contains("value") || tag.contains("formula") {
                    let area = |(rows, columns): (u64, u64)| rows.saturating_mul(columns);
                    let wider = (end.0, end.1.max(corner.1));
                    limit.spend(
                        area(wider) - area(corner),
                        area(run).saturating_mul(tag.len() as u64) - tag.len() as u64,
                    )?;
                    corner = wider;
                }
                if tag.contains("\"percentage\"") && tag.contains("value") {
                    let columns = |row| (end.1 - run.1..end.1).map(move |column| (sheet, row, column));
                    percentages.extend((end.0 - run.0..end.0).flat_map(columns));
                }
            }
            Event::Start(tag) if tag.name().0 == "text:s" => {
                limit.spend(0, copies.saturating_mul(count(tag, "text:c")))?
            }
            Event::Text(_) | Event::GeneralRef(_) => {
                limit.spend(0, copies.saturating_mul(event.trim().len() as u64))?
            }
            _ => {}
        }
    }
}

fn count(tag: &BytesStart, attribute: &str) -> u64 {
    let written = tag.try_get_attribute(attribute).ok().flatten();
    written.map_or(1, |written| written.value.parse().unwrap_or(u64::MAX).max(1))
}
