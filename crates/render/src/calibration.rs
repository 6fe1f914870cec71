//! The printer's test sheet.

use massicot_engine::diag::{Diagnostic, Location, error};
use massicot_engine::files::Files;
use massicot_engine::locale::Locale;
use massicot_engine::model::{Flip, Paper};

use crate::pdf::{CalibrationTexts, PrintPreferences, calibration};

const FONT: &str = "fonts/SourceSans3-Regular.ttf";

/// It ignores the offset that is already set, so that what is read on it is the whole offset.
pub fn calibration_sheet(
    files: &Files,
    paper: Paper,
    flip: Flip,
    is_landscape: bool,
    locale: &Locale,
) -> Result<Vec<u8>, Diagnostic> {
    let (page, key) = if is_landscape { (paper.size().turned(), "landscape_offset") } else { (paper.size(), "offset") };
    let edge = locale.word(if flip == Flip::Long { "calibration-long-edge" } else { "calibration-short-edge" });
    let front = locale.fill("calibration-front", &[("edge", edge)]);
    let settings = format!("    [printer]\n    flip = \"{}\"\n    {key} = {{ x = 1.5, y = -0.5 }}", flip.key());
    let back = format!("{}\n{settings}", locale.word("calibration-back"));
    let texts = CalibrationTexts { front: &front, back: &back };
    let sheet = calibration(page, &texts, &files.read(&Location::embedded(FONT))?);
    PrintPreferences { duplex: Some(flip), bleed: None }
        .apply(&sheet.ok_or_else(|| error!("font-unreadable", path = FONT))?)
}
