//! Converts calamine's cells and errors, for both XLSX and ODS.

use std::fmt::Display;

use calamine::Data;

use super::worksheet::Content;
use crate::diag::{Diagnostic, Location, error};

pub(super) fn damaged(file: &Location, cause: impl Display) -> Diagnostic {
    error!("workbook-damaged", path = file.to_string(), detail = cause.to_string())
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
