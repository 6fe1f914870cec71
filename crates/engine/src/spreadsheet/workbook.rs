//! Opens an XLSX or ODS workbook, after checking how large its ZIP archive inflates.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::worksheet::{MOST_MEGABYTES, SizeLimit, Worksheet};
use super::{ods, xlsx};
use crate::diag::{Diagnostic, Location, error};

pub(super) fn read(file: &Location, bytes: &[u8], limit: &mut SizeLimit) -> Result<Vec<Worksheet>, Diagnostic> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(file, cause))?;
    // An archive may lie about its sizes: only inflating tells.
    let mut inflated = SizeLimit::new(file);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|cause| damaged(file, cause))?;
        let size = io::copy(&mut part.take((MOST_MEGABYTES << 20) + 1), &mut io::sink());
        inflated.spend(0, size.map_err(|cause| damaged(file, cause))?)?;
    }
    if let Ok(content) = archive.by_name("content.xml") {
        return ods::read(file, content, limit);
    }
    xlsx::read(file, bytes, &mut archive, limit)
}

pub(super) fn damaged(file: &Location, cause: impl Display) -> Diagnostic {
    error!("workbook-damaged", path = file.to_string(), detail = cause.to_string())
}
