//! The fonts of a project: the embedded ones and those in its `fonts/`, never the system's.

use massicot_engine::diag::{Diagnostic, Location, Report, Spanned, error, message, warning};
use massicot_engine::files::Files;
use massicot_engine::text::{closest, slug};
use typst::text::{Coverage, Font, FontBook, FontInfo, FontStyle, FontVariant, FontWeight, StandardAxes};
use typst::utils::LazyHash;

use super::font_file;

pub const EXTENSIONS: [&str; 4] = ["ttf", "otf", "ttc", "otc"];
const WEB_EXTENSIONS: [&str; 2] = ["woff", "woff2"];
/// The embedded font that draws what no other font has.
pub(super) const LAST_FALLBACK: &str = "Noto Emoji";

pub struct Fonts {
    pub(super) book: LazyHash<FontBook>,
    pub(super) faces: Vec<Font>,
    /// Files in a format that is not read.
    web_fonts: Vec<Location>,
}

impl Fonts {
    pub(super) fn load(files: &Files, report: &mut Report) -> Self {
        let all = files.overlaid("fonts");
        let with = |extensions: &'static [&str]| {
            all.iter().filter(move |file| extensions.iter().any(|known| file.has_extension(known)))
        };
        let read = |file| report.take(files.read(file).and_then(|bytes| font_file::faces(file, bytes)));
        let faces: Vec<Font> = with(&EXTENSIONS).filter_map(read).flatten().collect();
        let book = FontBook::from_infos(faces.iter().map(|face| as_fallback(face.info(), &faces)));
        Self { book: LazyHash::new(book), faces, web_fonts: with(&WEB_EXTENSIONS).cloned().collect() }
    }

    /// Whether any font has a glyph for `character`.
    pub(super) fn cover(&self, character: char) -> bool {
        self.faces.iter().any(|face| face.info().coverage.contains(character.into()))
    }

    pub fn verify_family(&self, family: &Spanned<String>) -> Result<(), Diagnostic> {
        if self.book.contains_family(&family.to_lowercase()) {
            return Ok(());
        }
        let unknown = error!("unknown-font", name = &family.value).at(&family.span);
        let letters = |name: &str| slug(name).replace('-', "");
        let namesake = self.web_fonts.iter().find(|file| letters(&file.stem()).starts_with(&letters(family)));
        let known = || self.book.families().map(|(name, _)| name);
        let is_misspelt = closest(family, known()).is_some();
        Err(match namesake.or(self.web_fonts.first().filter(|_| !is_misspelt)) {
            Some(file) => unknown.with_hint(message!("font-woff-hint", path = file.to_string())),
            None => unknown.suggest(family, known()),
        })
    }

    /// Warns if a family of running text has no bold or no italic: Typst would set plain letters in their place.
    pub fn verify_styles(&self, family: &Spanned<String>, report: &mut Report) {
        let face = |variant| self.book.select(&family.to_lowercase(), variant).and_then(|at| self.book.info(at));
        let plain = FontVariant::default();
        let (bold, italic) =
            (FontVariant { weight: FontWeight::BOLD, ..plain }, FontVariant { style: FontStyle::Italic, ..plain });
        let (Some(plain), Some(bold), Some(italic)) = (face(plain), face(bold), face(italic)) else { return };
        let varies = |tag| plain.axes.iter().any(|axis| axis.tag == tag);
        if bold.variant.weight <= plain.variant.weight && !varies(StandardAxes::WGHT) {
            report.push(warning!("font-no-bold", name = &family.value).at(&family.span));
        }
        if italic.variant.style == plain.variant.style && !varies(StandardAxes::ITAL) && !varies(StandardAxes::SLNT) {
            report.push(warning!("font-no-italic", name = &family.value).at(&family.span));
        }
    }
}

/// What Typst knows of a font when it looks for a fallback. The last one claims only the characters that the others lack.
fn as_fallback(font: &FontInfo, all: &[Font]) -> FontInfo {
    if font.family != LAST_FALLBACK {
        return font.clone();
    }
    let mut is_taken = vec![false; char::MAX as usize + 1];
    let others = all.iter().map(Font::info).filter(|other| other.family != LAST_FALLBACK);
    for code in others.flat_map(|other| other.coverage.iter()) {
        is_taken.get_mut(code as usize).into_iter().for_each(|is_taken| *is_taken = true);
    }
    let own = font.coverage.iter().filter(|code| is_taken.get(*code as usize) == Some(&false));
    FontInfo { coverage: Coverage::from_vec(own.collect()), ..font.clone() }
}
