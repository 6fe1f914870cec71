//! The values of a form that a player filled in, whichever reader saved it.

use std::collections::HashSet;

use indexmap::IndexMap;
use lopdf::{Dictionary, Document, Object, ObjectId, decode_text_string};

use super::Stamp;
use super::stamp::open_bounded;
use crate::diag::{Diagnostic, Location, error};
use crate::model::{TICKED, UNTICKED};
use crate::text::tidy;

const DEEPEST_NAME: usize = 32;
const LONGEST_VALUE: usize = 10 << 20;

pub struct FilledForm {
    pub stamp: Stamp,
    /// What each field holds now, by its full name.
    pub fields: IndexMap<String, String>,
}

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(1024)].windows(5).any(|start| start == b"%PDF-")
}

pub fn read_form(file: &Location, bytes: &[u8]) -> Result<FilledForm, Diagnostic> {
    let path = file.to_string();
    if !is_pdf(bytes) {
        return Err(error!("pdf-not-one", path = path));
    }
    if is_cut_short(bytes) {
        return Err(error!("pdf-truncated", path = path));
    }
    let loaded = open_bounded(bytes);
    let is_encrypted = match &loaded {
        Ok(document) => document.is_encrypted() || document.was_encrypted(),
        Err(_) => bytes.windows(8).any(|name| name == b"/Encrypt"),
    };
    if is_encrypted {
        return Err(error!("pdf-encrypted", path = path));
    }
    let document = loaded.map_err(|cause| error!("pdf-damaged", path = &path, detail = cause.to_string()))?;
    let found = Walk::over(&document);
    match (Stamp::read(&document), found.is_empty()) {
        (Some(stamp), false) => {
            let fields = found.into_iter().map(|(name, said)| {
                let value = latest(said, stamp.fields.get(&name));
                (name, value)
            });
            Ok(FilledForm { fields: fields.collect(), stamp })
        }
        (Some(_), true) => Err(error!("pdf-flattened", path = path)),
        (None, true) => Err(error!("pdf-formless", path = path)),
        (None, false) => Err(error!("pdf-foreign", path = path)),
    }
}

/// A save is appended to the file: cut within it, the file would read as the sheet before that save.
fn is_cut_short(bytes: &[u8]) -> bool {
    let end = bytes.windows(5).rposition(|mark| mark == b"%%EOF");
    end.is_none_or(|end| {
        let tail = bytes[end + 5..].trim_ascii();
        tail.first().is_some_and(u8::is_ascii_digit) || tail.windows(4).any(|word| word == b" obj")
    })
}

/// Where a field and its boxes disagree, a reader changed only some of them.
fn latest(said: Vec<String>, issued: Option<&String>) -> String {
    let issued = issued.map(|issued| tidy(issued));
    said.iter().find(|value| Some(*value) != issued.as_ref()).or(said.first()).cloned().unwrap_or_default()
}

struct Walk<'a> {
    document: &'a Document,
    seen: HashSet<ObjectId>,
    /// All that the file says of each field.
    found: IndexMap<String, Vec<String>>,
}

impl<'a> Walk<'a> {
    /// The form's own list of fields, then the pages' boxes, which some readers detach from it.
    fn over(document: &'a Document) -> IndexMap<String, Vec<String>> {
        let mut walk = Self { document, seen: HashSet::new(), found: IndexMap::new() };
        let form = document.catalog().and_then(|catalog| catalog.get_deref(b"AcroForm", document)?.as_dict());
        let pages = document.page_iter().filter_map(|page| document.get_dictionary(page).ok());
        let lists = form.into_iter().map(|form| (form, "Fields")).chain(pages.map(|page| (page, "Annots")));
        lists.for_each(|(holder, key)| walk.visit_all(holder, key, 0));
        walk.found
    }

    fn visit_all(&mut self, holder: &'a Dictionary, key: &str, depth: usize) {
        for object in self.get(holder, key).and_then(|list| list.as_array().ok()).into_iter().flatten() {
            let Ok((id, Object::Dictionary(field))) = self.document.dereference(object) else { continue };
            if depth < DEEPEST_NAME && id.is_none_or(|id| self.seen.insert(id)) {
                self.visit(field);
                self.visit_all(field, "Kids", depth + 1);
            }
        }
    }

    fn visit(&mut self, field: &'a Dictionary) {
        let parent = |child: &&'a Dictionary| self.get(child, "Parent")?.as_dict().ok();
        let lineage: Vec<_> = std::iter::successors(Some(field), parent).take(DEEPEST_NAME).collect();
        let Some(kind) = lineage.iter().find_map(|field| self.get(field, "FT")?.as_name().ok()) else { return };
        let parts: Vec<String> = lineage.iter().rev().filter_map(|field| self.text(self.get(field, "T")?)).collect();
        let keys: &[&str] = if kind == b"Btn" { &["V", "AS"] } else { &["V"] };
        let mut said: Vec<String> = keys.iter().filter_map(|key| self.text(self.get(field, key)?)).collect();
        if kind == b"Btn" {
            said.iter_mut().for_each(|state| {
                *state = if ["", UNTICKED].contains(&state.as_str()) { UNTICKED } else { TICKED }.into()
            });
        }
        if !said.is_empty() || !field.has(b"Kids") {
            self.found.entry(parts.join(".")).or_default().extend(said);
        }
    }

    fn get(&self, dictionary: &'a Dictionary, key: &str) -> Option<&'a Object> {
        dictionary.get_deref(key.as_bytes(), self.document).ok()
    }

    fn text(&self, object: &Object) -> Option<String> {
        match object {
            Object::String(bytes, _) | Object::Name(bytes) => Some(decoded(bytes)),
            Object::Stream(stream) => Some(decoded(&stream.get_plain_content_with_limit(LONGEST_VALUE).ok()?)),
            Object::Integer(whole) => Some(whole.to_string()),
            Object::Real(decimal) => Some(decimal.to_string()),
            Object::Array(chosen) => {
                Some(chosen.iter().filter_map(|one| one.as_str().ok().map(decoded)).collect::<Vec<_>>().join(", "))
            }
            _ => None,
        }
    }
}

/// UTF-16 in either order, marked UTF-8, or else PDFDocEncoding, whose table leaves line ends out.
fn decoded(bytes: &[u8]) -> String {
    let letter = |byte: &u8| match byte {
        b'\t' | b'\n' | b'\r' => char::from(*byte).into(),
        _ => decode_text_string(&Object::string_literal([*byte])).unwrap_or_else(|_| "\u{fffd}".into()),
    };
    let text: String = match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0.into(),
        None => bytes.iter().map(letter).collect(),
    };
    tidy(text.trim_end_matches('\0'))
}
