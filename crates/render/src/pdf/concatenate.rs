//! Concatenates finished PDFs, with a bookmark for each.
//!
//! Only their pages are taken, as they look: no links, form fields, scripts or metadata come along.

use std::collections::HashMap;

use lopdf::{Bookmark, Dictionary, Document, Object, ObjectId, dictionary, text_string};
use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::locale::Locale;

/// The keys of a page that refer to the rest of its original file.
const FILE_LINKS: [&[u8]; 3] = [b"Annots", b"StructParents", b"Tabs"];
const BLACK: [f32; 3] = [0.0; 3];

/// One of the PDFs to concatenate.
pub struct BookmarkedPdf<'a> {
    /// The parent bookmark, shared by consecutive PDFs. A section starts on a new sheet of paper.
    pub section: Option<&'a str>,
    pub title: &'a str,
    pub pdf: &'a [u8],
}

struct Concatenation<'a> {
    document: Document,
    tree: ObjectId,
    pages: Vec<ObjectId>,
    /// The pages of each PDF already added, so that a repeated PDF is stored once.
    known: HashMap<&'a [u8], Vec<Dictionary>>,
}

/// One PDF of all the `parts`. If it `is_duplex`, each starts on a sheet of its own.
pub fn concatenate(
    title: &str,
    locale: &Locale,
    parts: &[BookmarkedPdf],
    is_duplex: bool,
) -> Result<Vec<u8>, Diagnostic> {
    let mut document = Document::with_version("1.7");
    let concatenation =
        Concatenation { tree: document.new_object_id(), document, pages: Vec::new(), known: HashMap::new() };
    concatenation
        .concatenate(title, locale, parts, is_duplex)
        .map_err(|cause| error!("export-failed", detail = cause.to_string()))
}

impl<'a> Concatenation<'a> {
    fn concatenate(
        mut self,
        title: &str,
        locale: &Locale,
        parts: &[BookmarkedPdf<'a>],
        is_duplex: bool,
    ) -> lopdf::Result<Vec<u8>> {
        let mut parent = None;
        for (at, part) in parts.iter().enumerate() {
            let opens_section = at == 0 || parts[at - 1].section != part.section;
            if is_duplex || opens_section {
                self.end_sheet()?;
            }
            let start = self.pages.len();
            self.add(part.pdf)?;
            let Some(&first) = self.pages.get(start) else { continue };
            let mut mark =
                |title: &str, parent| self.document.add_bookmark(Bookmark::new(title.into(), BLACK, 0, first), parent);
            if opens_section {
                parent = part.section.map(|section| mark(section, None));
            }
            mark(part.title, parent);
        }
        self.save(title, locale)
    }

    fn add(&mut self, pdf: &'a [u8]) -> lopdf::Result<()> {
        if !self.known.contains_key(pdf) {
            let mut other = Document::load_mem(pdf)?;
            other.renumber_objects_with(self.document.max_id + 1);
            let pages = other.page_iter().map(|page| other.get_dictionary(page).cloned()).collect::<Result<_, _>>()?;
            self.known.insert(pdf, pages);
            self.document.max_id = other.max_id;
            self.document.objects.extend(other.objects);
        }
        for mut page in self.known[pdf].clone() {
            FILE_LINKS.iter().for_each(|key| _ = page.remove(key));
            self.push(page);
        }
        Ok(())
    }

    /// Adds a blank page where the next would fall on the back of the last.
    fn end_sheet(&mut self) -> lopdf::Result<()> {
        if let Some(last) = self.pages.last().filter(|_| self.pages.len() % 2 == 1) {
            let size = self.document.get_dictionary(*last)?.get(b"MediaBox")?.clone();
            self.push(dictionary! { "Type" => "Page", "MediaBox" => size, "Resources" => dictionary! {} });
        }
        Ok(())
    }

    fn push(&mut self, mut page: Dictionary) {
        page.set("Parent", self.tree);
        self.pages.push(self.document.add_object(page));
    }

    fn save(self, title: &str, locale: &Locale) -> lopdf::Result<Vec<u8>> {
        let Self { mut document, tree, pages, .. } = self;
        let kids: Vec<Object> = pages.iter().map(|page| Object::Reference(*page)).collect();
        document.set_object(tree, dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids });
        let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => tree, "PageMode" => "UseOutlines", "Lang" => text_string(&locale.tag()) };
        document.build_outline().into_iter().for_each(|outline| catalog.set("Outlines", outline));
        let info = dictionary! { "Title" => text_string(title), "Creator" => text_string("Massicot") };
        let (catalog, info) = (document.add_object(catalog), document.add_object(info));
        document.trailer.set("Root", catalog);
        document.trailer.set("Info", info);
        document.prune_objects();
        document.renumber_objects();
        let mut bytes = Vec::new();
        document.save_to(&mut bytes)?;
        Ok(bytes)
    }
}
