//! The font families that a theme may name.

use std::collections::BTreeMap;

use massicot_engine::diag::{Diagnostic, Location};
use massicot_engine::files::Files;
use typst::text::{FontInfo, FontStyle, FontVariant, StandardAxes};

use super::font_file;
use super::fonts::{EXTENSIONS, LAST_FALLBACK};

pub struct Family {
    pub name: String,
    /// That of its plainest face.
    pub file: Location,
    pub has_bold: bool,
    pub has_italic: bool,
}

/// Those of a project, by name. A file that cannot be read is passed over: each document reports it.
pub fn font_families(files: &Files) -> Vec<Family> {
    let mut by_name = BTreeMap::<String, Vec<(FontInfo, &Location)>>::new();
    let all = files.overlaid("fonts");
    for file in all.iter().filter(|file| EXTENSIONS.iter().any(|known| file.has_extension(known))) {
        let faces = files.read(file).and_then(|bytes| font_file::faces(file, bytes)).unwrap_or_default();
        for face in faces.iter().map(|face| face.info()).filter(|face| face.family != LAST_FALLBACK) {
            by_name.entry(face.family.clone()).or_default().push((face.clone(), file));
        }
    }
    let family = |(name, faces): (String, Vec<(FontInfo, &Location)>)| {
        let usual = FontVariant::default();
        let distance =
            |face: &FontInfo| (face.variant.style != usual.style, face.variant.weight.distance(usual.weight));
        let (plain, file) = faces.iter().min_by_key(|(face, _)| distance(face))?;
        let varies = |tag| plain.axes.iter().any(|axis| axis.tag == tag);
        let variants = || faces.iter().map(|(face, _)| face.variant);
        let has_bold = varies(StandardAxes::WGHT) || variants().any(|other| other.weight > plain.variant.weight);
        let is_slanted = varies(StandardAxes::ITAL) || varies(StandardAxes::SLNT);
        let has_italic = is_slanted || variants().any(|other| other.style != FontStyle::Normal);
        Some(Family { name, file: (*file).clone(), has_bold, has_italic })
    };
    by_name.into_iter().filter_map(family).collect()
}

/// The families in a font file, unless it could not be printed with.
pub fn families_in(file: &Location, bytes: Vec<u8>) -> Result<Vec<String>, Diagnostic> {
    Ok(font_file::faces(file, bytes)?.iter().map(|face| face.info().family.clone()).collect())
}
