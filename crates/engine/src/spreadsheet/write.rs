//! Writes CSV, TSV and XLSX files, in which no text can be taken for a formula or a date.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use super::Content;
use super::worksheet::needs_apostrophe;

const NARROWEST: usize = 8;
const WIDEST: usize = 60;

pub struct Column {
    pub heading: String,
    /// Formatted as text, so that a `1/2` typed there later stays no date.
    pub is_text: bool,
    pub cells: Vec<Option<Content>>,
}

/// With a byte order mark, without which Excel garbles accents. Semicolons go with decimal commas.
pub fn to_delimited(columns: &[Column], delimiter: u8) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from("\u{feff}");
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(columns.iter().map(|column| guarded(&column.heading)))?;
    for row in 0..columns.first().map_or(0, |column| column.cells.len()) {
        writer.write_record(columns.iter().map(|column| match &column.cells[row] {
            None => String::new(),
            Some(Content::Number(number)) => {
                let digits = number.to_ascii();
                // Three decimals would read as thousands.
                let padding = if digits.split_once('.').is_some_and(|(_, rest)| rest.len() == 3) { "0" } else { "" };
                digits.replace('.', if delimiter == b';' { "," } else { "." }) + padding
            }
            Some(other) => guarded(&other.text()),
        }))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

fn guarded(text: &str) -> String {
    if needs_apostrophe(text) { format!("'{text}") } else { text.into() }
}

pub fn to_xlsx(columns: &[Column]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // Not today's date, so that the same catalog gives the same file.
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    let sheet = workbook.add_worksheet().set_freeze_panes(1, 1)?;
    for (at, column) in (0..).zip(columns) {
        let format = Format::new().set_align(FormatAlign::Top).set_text_wrap();
        let format = if column.is_text { format.set_num_format("@") } else { format };
        let lengths = column.cells.iter().flatten().map(|cell| cell.text().chars().count());
        let width = lengths.chain([column.heading.chars().count()]).max().unwrap_or_default();
        sheet.set_column_format(at, &format)?.set_column_width(at, (width + 2).clamp(NARROWEST, WIDEST) as f64)?;
        sheet.write_string_with_format(0, at, &column.heading, &format.clone().set_bold())?;
        for (row, cell) in (1..).zip(&column.cells) {
            let Some(cell) = cell else { continue };
            let text = cell.text();
            let number = text.replace(',', ".").parse::<f64>().ok().filter(|_| matches!(cell, Content::Number(_)));
            // A cell of text is never computed: the apostrophe is only for what would not read back.
            let reads_back = matches!(Content::typed(&text), Content::Text(read) if read == text);
            match number {
                Some(number) => sheet.write_number_with_format(row, at, number, &format)?,
                None => {
                    sheet.write_string_with_format(row, at, if reads_back { text } else { guarded(&text) }, &format)?
                }
            };
        }
    }
    workbook.save_to_buffer()
}
