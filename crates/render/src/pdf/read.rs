//! The values of a form that a player filled in, whichever reader saved it.

use std::cell::OnceCell;
use std::collections::HashSet;

use indexmap::IndexMap;
use lopdf::{DecompressError, Dictionary, Document, Error, Object, ObjectId, decode_text_string};
use massicot_edit::{FilledForm, is_pdf};
use massicot_engine::diag::{Diagnostic, Location, error};
use massicot_engine::model::{TICKED, UNTICKED};
use massicot_engine::text::{tidy, without_controls};

use super::sheet_record::{LARGEST_STREAM, open_bounded, read_record};

const DEEPEST_NAME: usize = 32;
/// The programs behind "Print to PDF", as a PDF's producer names them. They also put their name on a sheet that they merely saved.
const PRINTERS: [&str; 7] = ["quartz", "print to pdf", "cairo", "ghostscript", "skia", "pdfium", "pdfcreator"];
/// The kinds of annotation that a player may use in place of a field.
const REMARKS: [&[u8]; 4] = [b"FreeText", b"Text", b"Ink", b"Stamp"];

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
    let unreadable = |cause| match cause {
        Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => {
            error!("pdf-stream-too-large", path = &path, max = LARGEST_STREAM >> 20)
        }
        _ => error!("pdf-damaged", path = &path, detail = cause.to_string()),
    };
    let document = loaded.map_err(unreadable)?;
    let found = Walk::over(&document).map_err(unreadable)?;
    match (read_record(&document).map_err(unreadable)?, found.is_empty()) {
        (Some(record), false) => {
            let fields = found.into_iter().map(|(name, said)| {
                let value = latest(said, record.fields.get(&name));
                (name, value)
            });
            Ok(FilledForm { fields: fields.collect(), record, remarks: remarks(&document) })
        }
        (Some(_), true) => Err(error!("pdf-flattened", path = path)),
        (None, true) => Err(formless(&document, &path)),
        (None, false) if found.keys().any(|name| name.starts_with("massicot.")) => {
            Err(error!("pdf-record-lost", path = path))
        }
        (None, false) => Err(error!("pdf-foreign", path = path)),
    }
}

fn remarks(document: &Document) -> Vec<(usize, String)> {
    let said = |annotation: &Dictionary| {
        let kind = annotation.get(b"Subtype").and_then(Object::as_name).ok()?;
        let text =
            annotation.get_deref(b"Contents", document).and_then(Object::as_str).map(decoded).unwrap_or_default();
        REMARKS.contains(&kind).then(|| text.trim().to_owned())
    };
    let on_page = |(page, number)| {
        let annotations = document.get_page_annotations(page).unwrap_or_default();
        annotations.into_iter().filter_map(said).map(move |text| (number, text))
    };
    document.page_iter().zip(1..).flat_map(on_page).collect()
}

/// Why a PDF has neither fields nor a record, as far as the programs that it names tell.
fn formless(document: &Document, path: &str) -> Diagnostic {
    let named = |key: &str| {
        let info = document.trailer.get_deref(b"Info", document).ok()?.as_dict().ok()?;
        let name = decoded(info.get_deref(key.as_bytes(), document).ok()?.as_str().ok()?);
        Some(without_controls(name.trim())).filter(|name| !name.is_empty())
    };
    let (creator, producer) = (named("Creator"), named("Producer"));
    let printer = producer.as_ref().filter(|name| PRINTERS.iter().any(|known| name.to_lowercase().contains(known)));
    match (creator.as_deref(), printer) {
        (Some("Massicot"), _) if producer.is_some() => error!("pdf-flattened", path = path),
        (Some("Massicot"), _) => error!("pdf-never-fillable", path = path),
        (_, Some(printer)) => error!("pdf-printed", path = path, program = printer),
        _ => match creator.or(producer) {
            Some(program) => error!("pdf-foreign-formless", path = path, program = program),
            None => error!("pdf-formless", path = path),
        },
    }
}

/// Readers append each save to the file. One truncated in its last save would read as the earlier version.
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
    /// Why a value could not be unpacked.
    fault: OnceCell<Error>,
}

impl<'a> Walk<'a> {
    /// The form's own list of fields, then the pages' boxes, which some readers detach from it.
    fn over(document: &'a Document) -> lopdf::Result<IndexMap<String, Vec<String>>> {
        let mut walk = Self { document, seen: HashSet::new(), found: IndexMap::new(), fault: OnceCell::new() };
        let form = document.catalog().and_then(|catalog| catalog.get_deref(b"AcroForm", document)?.as_dict());
        let pages = document.page_iter().filter_map(|page| document.get_dictionary(page).ok());
        let lists = form.into_iter().map(|form| (form, "Fields")).chain(pages.map(|page| (page, "Annots")));
        lists.for_each(|(holder, key)| walk.visit_all(holder, key, 0));
        walk.fault.into_inner().map_or(Ok(walk.found), Err)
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
            Object::Stream(stream) if self.fault.get().is_none() => {
                let content = stream.get_plain_content_with_limit(LARGEST_STREAM);
                Some(decoded(&content.map_err(|cause| _ = self.fault.set(cause)).ok()?))
            }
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
