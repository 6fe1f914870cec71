//! Stored appearances: what a field shows in a reader that draws none of its own.

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};

/// A page that Typst drew for one field.
#[derive(Default)]
pub(super) struct Drawing {
    content: Vec<u8>,
    resources: Dictionary,
}

/// Moves the objects of the PDF in `bytes` into `pdf`, and gives its pages.
pub(super) fn import_pages(pdf: &mut Document, bytes: &[u8]) -> lopdf::Result<Vec<Drawing>> {
    let mut drawn = Document::load_mem(bytes)?;
    drawn.renumber_objects_with(pdf.max_id + 1);
    let drawing = |page| {
        let resources = drawn.get_dict_in_dict(drawn.get_dictionary(page)?, b"Resources")?.clone();
        Ok(Drawing { content: drawn.get_page_content(page), resources })
    };
    let drawings = drawn.page_iter().map(drawing).collect();
    pdf.max_id = drawn.max_id;
    pdf.objects.extend(drawn.objects);
    drawings
}

impl Drawing {
    /// A reader that edits a text replaces what is marked `/Tx`, and keeps the rest.
    pub fn add_to(self, pdf: &mut Document, [width, height]: [f64; 2], is_text: bool) -> ObjectId {
        let content = if is_text { [b"/Tx BMC\nq\n", &self.content[..], b"\nQ\nEMC"].concat() } else { self.content };
        let bounds: Vec<Object> = vec![0.into(), 0.into(), width.into(), height.into()];
        let form =
            dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => bounds, "Resources" => self.resources };
        pdf.add_object(Stream::new(form, content))
    }
}
