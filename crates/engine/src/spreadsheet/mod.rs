//! Spreadsheets as rows of cells that know their place, read and written. Knows nothing of games.

mod delimited;
mod failure;
mod number_format;
mod ods;
mod workbook;
mod worksheet;
mod write;
mod xlsx;

use crate::diag::{Diagnostic, Location, Report, error};
use crate::files::{as_source, encoding_remark};
use worksheet::SizeLimit;
pub use worksheet::{Cell, Content, Worksheet};
pub use write::{Column, to_delimited, to_xlsx};

/// Whether a file is meant as a spreadsheet, even in a format that [`read`] then refuses.
pub fn is_spreadsheet(file: &Location) -> bool {
    ["csv", "tsv", "xlsx", "xlsm", "ods", "xls", "numbers"].iter().any(|extension| file.has_extension(extension))
}

/// The worksheets of a file, whose content tells its format. `is_heading` helps to find the delimiter of plain text.
pub fn read(
    file: &Location,
    bytes: &[u8],
    is_heading: &dyn Fn(&str) -> bool,
    report: &mut Report,
) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut limit = SizeLimit::new(file);
    match bytes {
        _ if file.has_extension("numbers") => Err(error!("workbook-format", path = file.to_string())),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(error!("workbook-format", path = file.to_string())),
        [b'P', b'K', 3, 4, ..] => workbook::read(file, bytes, &mut limit),
        _ => {
            let source = as_source(file.clone(), bytes)?;
            report.push_all(encoding_remark(&source));
            Ok(vec![delimited::read(file, &source.text, is_heading, &mut limit)?])
        }
    }
}

/// The worksheets in the `content.xml` of an ODS workbook, without its archive.
pub fn read_ods_content(file: &Location, xml: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    ods::read(file, xml, &mut SizeLimit::new(file))
}
