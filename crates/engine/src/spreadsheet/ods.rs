//! LibreOffice's workbooks.
//!
//! calamine's reader gives neither what a cell shows nor which rows are hidden, and expands repeated cells
//! before they can be counted: a few bytes can repeat one a billion times.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::number_format::Format;
use super::workbook::damaged;
use super::worksheet::{Content, SizeLimit, Worksheet, WorksheetBuilder};
use crate::diag::{CellAddress, Diagnostic, Location};

/// `xml` is the archive's `content.xml`.
pub(super) fn read(file: &Location, xml: impl Read, limit: &mut SizeLimit) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut reader = Reader::from_reader(BufReader::new(xml));
    reader.config_mut().expand_empty_elements = true;
    let (mut worksheets, mut buffer) = (Vec::new(), Vec::new());
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut name, mut sheet) = (None, WorksheetBuilder::default());
    // The rows that the current element stands for, and the next column.
    let (mut rows, mut column, mut is_row_hidden) = (0..0_u32, 0_u32, false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(|cause| damaged(file, cause))? {
            Event::Eof if worksheets.is_empty() => return Err(damaged(file, "content.xml")),
            Event::Eof => return Ok(worksheets),
            Event::End(tag) if tag.name().0 == "table:table" => {
                worksheets.push(std::mem::take(&mut sheet).finish(file, name.as_deref(), limit)?);
            }
            Event::Start(tag) => match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display").is_some_and(|shown| shown == "false") => {
                    hidden_styles.extend(style.take());
                }
                "table:table" => {
                    sheet.is_hidden =
                        attribute(&tag, "table:style-name").is_some_and(|own| hidden_styles.contains(&own));
                    (name, rows) = (attribute(&tag, "table:name"), 0..0);
                }
                "table:table-row" => {
                    (rows, column) = (rows.end..rows.end.saturating_add(count(&tag, "table:number-rows-repeated")), 0);
                    is_row_hidden =
                        attribute(&tag, "table:visibility").is_some_and(|visibility| visibility != "visible");
                }
                kind @ ("table:table-cell" | "table:covered-table-cell") => {
                    let columns = column..column.saturating_add(count(&tag, "table:number-columns-repeated"));
                    column = columns.end;
                    let (content, format) = cell(&tag, shown_text(file, &mut reader, limit)?);
                    // A merge hides what its covered cells still hold.
                    if kind == "table:table-cell" && !content.text().is_empty() {
                        limit.verify_room((rows.len() as u64).saturating_mul(columns.len() as u64))?;
                        for (row, column) in
                            rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)))
                        {
                            sheet.hidden_rows.extend(is_row_hidden.then_some(row));
                            sheet.add(CellAddress { row, column }, content.clone(), format.clone(), limit)?;
                        }
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
}

fn cell(tag: &BytesStart, shown: String) -> (Content, Option<Format>) {
    let value = |name| attribute(tag, name);
    let number = value("office:value").and_then(|digits| digits.parse::<f64>().ok());
    let content = match (value("office:value-type").as_deref(), number) {
        _ if value("calcext:value-type").is_some_and(|kind| kind == "error") => Content::Failure(shown),
        (Some("percentage"), Some(share)) if shown.is_empty() => Content::percentage(share),
        (Some("percentage"), _) => Content::typed(&shown),
        (_, Some(number)) => return (Content::float(number), (!shown.is_empty()).then_some(Format::Shown(shown))),
        (Some("boolean"), _) => Content::Bool(value("office:boolean-value").is_some_and(|truth| truth == "true")),
        (Some("date" | "time"), _) => {
            Content::Date(value("office:date-value").or(value("office:time-value")).unwrap_or(shown))
        }
        (None, _)
            if shown.is_empty()
                && let Some(formula) = value("table:formula") =>
        {
            Content::Formula(formula.trim_start_matches("of:").into())
        }
        _ => Content::typed(&value("office:string-value").unwrap_or(shown)),
    };
    (content, None)
}

/// Reads to the end of the cell that was just opened, and gives the text of its own paragraphs: not its comment's.
fn shown_text(file: &Location, reader: &mut Reader<impl BufRead>, limit: &mut SizeLimit) -> Result<String, Diagnostic> {
    let (mut text, mut buffer, mut depth, mut is_in_paragraph) = (String::new(), Vec::new(), 0, false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(|cause| damaged(file, cause))? {
            Event::Eof => return Err(damaged(file, "content.xml")),
            Event::End(_) if depth == 0 => return Ok(text.trim().into()),
            Event::End(_) => {
                depth -= 1;
                is_in_paragraph &= depth > 0;
            }
            Event::Start(tag) => {
                is_in_paragraph |= depth == 0 && tag.name().0 == "text:p";
                depth += 1;
                match tag.name().0 {
                    _ if !is_in_paragraph => {}
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:s" => {
                        limit.spend(0, count(&tag, "text:c").into())?;
                        text += &" ".repeat(count(&tag, "text:c") as usize);
                    }
                    _ => {}
                }
            }
            Event::Text(words) if is_in_paragraph => text += &words.xml10_content(),
            Event::GeneralRef(entity) if is_in_paragraph => {
                text += &escape::unescape(&format!("&{};", entity.xml10_content()))
                    .map_err(|cause| damaged(file, cause))?;
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |written| written.parse().unwrap_or(u32::MAX).max(1))
}
