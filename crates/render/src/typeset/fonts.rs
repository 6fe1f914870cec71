//! The fonts of a project: the embedded ones and those in its `fonts/`, never the system's.

use massicot_engine::diag::{Diagnostic, Report, Spanned, error};
use massicot_engine::files::Files;
use typst::foundations::Bytes;
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;

const EXTENSIONS: [&str; 4] = ["ttf", "otf", "ttc", "otc"];

pub struct Fonts {
    pub(super) book: LazyHash<FontBook>,
    pub(super) faces: Vec<Font>,
}

impl Fonts {
    pub(super) fn load(files: &Files, report: &mut Report) -> Self {
        let mut faces = Vec::new();
        for file in
            files.overlaid("fonts").iter().filter(|file| EXTENSIONS.iter().any(|known| file.has_extension(known)))
        {
            let Some(bytes) = report.take(files.read(file)) else { continue };
            let before = faces.len();
            faces.extend(Font::iter(Bytes::new(bytes)));
            if faces.len() == before {
                report.push(error!("font-unreadable", path = file.to_string()));
            }
        }
        Self { book: LazyHash::new(FontBook::from_fonts(&faces)), faces }
    }

    /// Whether any font has a glyph for `character`.
    pub(super) fn cover(&self, character: char) -> bool {
        self.faces.iter().any(|face| face.info().coverage.contains(character.into()))
    }

    pub fn verify_family(&self, family: &Spanned<String>) -> Result<(), Diagnostic> {
        if self.book.contains_family(&family.to_lowercase()) {
            return Ok(());
        }
        let known = self.book.families().map(|(name, _)| name);
        Err(error!("unknown-font", name = &family.value).at(&family.span).suggest(family, known))
    }
}
