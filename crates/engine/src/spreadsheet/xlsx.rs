//! Excel's workbooks.

use std::collections::{BTreeSet, HashMap};
use std::io::{BufReader, Cursor};
use std::sync::Arc;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::XmlVersion;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::number_format::Format;
use super::workbook::damaged;
use super::worksheet::{Content, SizeLimit, Worksheet, WorksheetBuilder};
use crate::diag::{CellAddress, Diagnostic, Location};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Cell by cell, since one far corner would make a whole range huge.
pub(super) fn read(
    file: &Location,
    bytes: &[u8],
    archive: &mut Archive,
    limit: &mut SizeLimit,
) -> Result<Vec<Worksheet>, Diagnostic> {
    let damaged = |cause: XlsxError| damaged(file, cause);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut worksheets = Vec::new();
    let mut hidden_rows = hidden_rows(archive);
    let mut formats = HashMap::new();
    for (name, visible) in sheets.map(|sheet| (sheet.name.clone(), sheet.visible)).collect::<Vec<_>>() {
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
        cells.is_hidden = visible != SheetVisible::Visible;
        cells.hidden_rows = hidden_rows.remove(&name).unwrap_or_default();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let format = formats.entry(style).or_insert_with(|| {
                Format::parse(&reader.styles().get(style)?.number_format.as_ref()?.format_code).map(Arc::new)
            });
            let ((row, column), data) = (cell.get_position(), Data::from(cell.get_value().clone()));
            let (read, format) = match (formulas.remove(&(row, column)), &data, format.clone()) {
                (Some(formula), ..) => (formula, None),
                (_, &Data::Float(value), Some(code)) => {
                    // As a number, 25 % could be 25 or 0.25: it stays a text, which a field of numbers refuses.
                    let is_percentage = code.sections().iter().any(ssfmt::Section::has_percent);
                    let number = if is_percentage { Content::percentage } else { Content::float };
                    (number(value), Some(Format::Code { value, code }))
                }
                _ => (content(&data), None),
            };
            cells.add(CellAddress { row, column }, read, format, limit)?;
        }
        worksheets.push(cells.finish(file, Some(&name), limit)?);
    }
    Ok(worksheets)
}

fn content(data: &Data) -> Content {
    match data {
        Data::Empty => Content::Text(String::new()),
        Data::String(text) => Content::typed(text),
        Data::Int(whole) => Content::float(*whole as f64),
        Data::Float(value) => Content::float(*value),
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

/// The hidden rows of each worksheet, by its name. calamine doesn't give them.
fn hidden_rows(archive: &mut Archive) -> HashMap<String, BTreeSet<u32>> {
    let parts: HashMap<_, _> = elements(archive, "xl/_rels/workbook.xml.rels", "Relationship", ["Id", "Target"])
        .into_iter()
        .map(|[id, target]| (id, format!("xl/{}", target.trim_start_matches('/').trim_start_matches("xl/"))))
        .collect();
    let sheets = elements(archive, "xl/workbook.xml", "sheet", ["id", "name"]);
    let of_sheet = |[id, name]: [String; 2]| {
        let rows = elements(archive, parts.get(&id)?, "row", ["r", "hidden"]).into_iter();
        let hidden = rows.filter(|[_, hidden]| hidden == "1" || hidden == "true");
        Some((name, hidden.filter_map(|[number, _]| number.parse::<u32>().ok()?.checked_sub(1)).collect()))
    };
    sheets.into_iter().filter_map(of_sheet).collect()
}

/// The values of some attributes, for each element `name` of a part that has them all.
fn elements<const N: usize>(archive: &mut Archive, part: &str, name: &str, keys: [&str; N]) -> Vec<[String; N]> {
    let Ok(xml) = archive.by_name(part) else { return Vec::new() };
    let (mut reader, mut buffer, mut found) =
        (quick_xml::Reader::from_reader(BufReader::new(xml)), Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            // calamine reports a damaged part.
            Ok(Event::Eof) | Err(_) => return found,
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == name => {
                let value = |key: &&str| {
                    let attribute = tag.attributes().flatten().find(|found| found.key.local_name().as_ref() == *key)?;
                    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
                };
                found.extend(<[String; N]>::try_from(keys.iter().filter_map(value).collect::<Vec<_>>()));
            }
            Ok(_) => {}
        }
    }
}
