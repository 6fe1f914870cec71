//! A number as its cell shows it.

use std::sync::Arc;

use ssfmt::{FormatOptions, NumberFormat};

use crate::locale::Locale;

/// Excel's own limit on a format's code.
const LONGEST_CODE: usize = 255;

#[derive(Clone, Debug)]
pub enum Format {
    /// An XLSX file holds the number and the code of its format, such as `0" m"`.
    Code { value: f64, code: Arc<NumberFormat> },
    /// An ODS file holds the text itself.
    Shown(String),
}

impl Format {
    /// `None` for the codes that show a number plainly, and for those that cannot be read.
    pub(super) fn parse(code: &str) -> Option<NumberFormat> {
        let is_plain = code.eq_ignore_ascii_case("general") || code == "@" || code.len() > LONGEST_CODE;
        if is_plain { None } else { NumberFormat::parse(code).ok() }
    }

    /// The file doesn't say which separators its author saw: they are those of the game's language.
    pub(super) fn text(&self, locale: &Locale) -> String {
        let (value, code) = match self {
            Self::Code { value, code } => (*value, code),
            Self::Shown(text) => return text.clone(),
        };
        let sign = |word| locale.word(word).chars().next().unwrap_or(' ');
        let mut options = FormatOptions::default();
        options.locale.decimal_separator = sign("decimal-separator");
        options.locale.thousands_separator = sign("thousands-separator");
        let gap = if sign("percent-sign") == '%' { "%" } else { " %" };
        // Formats pad with spaces to align their column.
        let shown = code.format(value, &options).replace('%', gap);
        shown.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
