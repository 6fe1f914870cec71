//! The printer's test sheet.

use massicot_engine::diag::{Diagnostic, Lang, Location, error, message};
use massicot_engine::files::Files;
use massicot_engine::model::{Flip, Paper};

use crate::pdf::{CalibrationTexts, PrintPreferences, calibration};

const FONT: &str = "fonts/SourceSans3-Regular.ttf";

/// It ignores the offset that is already set, so that what is read on it is the whole offset.
pub fn calibration_sheet(
    files: &Files,
    paper: Paper,
    flip: Flip,
    is_landscape: bool,
    lang: Lang,
) -> Result<Vec<u8>, Diagnostic> {
    let (page, key) = if is_landscape { (paper.size().turned(), "landscape_offset") } else { (paper.size(), "offset") };
    let front = message!("calibration-front", flip = flip.key());
    let back = message!("calibration-back", flip = flip.key(), key = key);
    let texts = CalibrationTexts { front: front.in_lang(lang), back: back.in_lang(lang) };
    let sheet = calibration(page, &texts, &files.read(&Location::embedded(FONT))?);
    PrintPreferences { duplex: Some(flip), bleed: None }
        .apply(&sheet.ok_or_else(|| error!("font-unreadable", path = FONT))?)
}
