//! A TOML file open for editing, which remembers how it was saved.

use massicot_engine::diag::{Decoding, Location, Report, Span, error};
use massicot_engine::files::as_source;
use massicot_engine::load;
use massicot_engine::text::encode_like;
use massicot_engine::tree::accented_keys;
use toml_edit::{ArrayOfTables, DocumentMut, RawString};

/// Two of Unicode's noncharacters, which it reserves for a program's private use.
///
/// The first wraps an accented bare key while it is quoted for the parser's sake. The second is the
/// value of a removed key, whose line goes when the file is written and whose comments stay.
pub(crate) const BARE: char = '\u{fdd0}';
pub(crate) const REMOVED: char = '\u{fdd1}';

#[derive(Clone, Default)]
pub(crate) struct Document {
    pub toml: DocumentMut,
    saved: Vec<u8>,
    /// `None` for a new file.
    decoding: Option<Decoding>,
    /// How it rendered before any edit.
    untouched: String,
}

impl Document {
    pub fn open(location: &Location, bytes: &[u8], report: &mut Report) -> Option<Self> {
        let source = report.take(as_source(location.clone(), bytes))?;
        if let Some(at) = source.decoding.and_then(|decoding| decoding.foreign_at) {
            // Saving would turn the letters that were misread into what they were misread as.
            let mixed = error!("edit-mixed-encodings", path = location.to_string());
            return report.take(Err(mixed.at(&Span::new(&source, at..at + 1))));
        }
        report.if_clean(|report| load::document(&source, report))?;
        let (mut text, mut copied) = (String::new(), 0);
        for key in accented_keys(&source.text) {
            text += &format!("{}\"{BARE}{}{BARE}\"", &source.text[copied..key.start], &source.text[key.clone()]);
            copied = key.end;
        }
        text += &source.text[copied..];
        let toml = report.take(text.parse::<DocumentMut>().map_err(|cause| {
            error!("undecodable", detail = cause.message()).at(&Span::new(&source, cause.span().unwrap_or_default()))
        }))?;
        let mut document = Self { toml, saved: bytes.into(), decoding: source.decoding, untouched: String::new() };
        document.untouched = document.text();
        Some(document)
    }

    pub fn set_tables(&mut self, key: &str, mut tables: ArrayOfTables) {
        let trailing = raw_text(Some(self.toml.trailing()));
        // In a file that has no table yet, the comments introduce those to come.
        let is_first = !trailing.is_empty() && !self.toml.contains_key(key);
        if let Some(first) = tables.get_mut(0).filter(|_| is_first) {
            first.decor_mut().set_prefix(format!("{}\n\n", trailing.trim_end()));
            self.toml.set_trailing("");
        }
        self.toml[key] = tables.into();
    }

    pub fn text(&self) -> String {
        let text = self.toml.to_string().replace(&format!("\"{BARE}"), "").replace(&format!("{BARE}\""), "");
        let tombstone = format!("\"{REMOVED}\"");
        let lines = text.split_inclusive('\n').map(|line| match line.split_once(&tombstone) {
            Some((_, comment)) => comment.trim_start(),
            None => line,
        });
        lines.collect()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let text = self.text();
        match self.decoding {
            _ if text == self.untouched => self.saved.clone(),
            Some(decoding) => encode_like(&text, &self.saved, decoding.encoding),
            None => text.into_bytes(),
        }
    }
}

/// The spaces and comments around a key or a value.
pub(crate) fn raw_text(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
}
