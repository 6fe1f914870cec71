//! Excel's and LibreOffice's workbooks, which are archives, measured before they are unfolded.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::unfolded::damaged;
use super::worksheet::{Allowance, MOST_MEGABYTES, Worksheet};
use super::{ods, xlsx};
use crate::diag::{Diagnostic, Location};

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
        Ok(content) => ods::read(file, bytes, content, allowance),
        Err(_) => xlsx::read(file, bytes, allowance),
    }
}
