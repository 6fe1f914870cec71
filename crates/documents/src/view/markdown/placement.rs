//! A picture's size and place, in the spellings of Pandoc, Jekyll, Obsidian and HTML.

use std::ops::Range;

use massicot_engine::text::fold;
use serde_json::{Value as Json, json};

/// Each place, with the words that ask for it.
const PLACES: [(&str, &[&str]); 6] = [
    ("column", &["column", "colonne", "center", "centre"]),
    ("left", &["left", "gauche"]),
    ("right", &["right", "droite"]),
    ("wide", &["wide", "large"]),
    ("page", &["page"]),
    ("band", &["band", "bandeau", "banner"]),
];
/// In millimetres. A bare number is of a screen's pixels.
const UNITS: [(&str, f64); 7] =
    [("px", 25.4 / 96.0), ("pt", 25.4 / 72.0), ("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("em", 3.5), ("", 25.4 / 96.0)];
/// A picture no larger than this, in millimetres, is a sign in its line.
const LARGEST_SIGN: f64 = 9.0;

#[derive(Default)]
pub(super) struct Placement {
    pub place: Option<&'static str>,
    pub width: Json,
    pub height: Json,
}

impl Placement {
    /// Takes in `right`, `300`, `300x200` or `width=40%`, and tells whether it was one of these.
    pub fn take(&mut self, setting: &str) -> bool {
        let setting = fold(setting.trim().trim_start_matches('.')).replace(['"', '\''], "");
        let (key, value) = setting.split_once(['=', ':']).unwrap_or(("", &setting));
        let value = value.trim();
        match (key.trim(), length(value)) {
            ("width" | "largeur" | "", Some(width)) => self.width = width,
            ("height" | "hauteur", Some(height)) => self.height = height,
            ("" | "align" | "float", None) => {
                let sides = value.split_once('x').map(|(width, height)| (length(width), length(height)));
                match (PLACES.iter().find(|(_, words)| words.contains(&value)), sides) {
                    (Some((place, _)), _) => self.place = Some(place),
                    (None, Some((width, height))) if width.is_some() || height.is_some() => {
                        (self.width, self.height) = (width.into(), height.into());
                    }
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }

    pub fn is_sign(&self) -> bool {
        let is_small = |side: &Json| side["mm"].as_f64().is_some_and(|length| length <= LARGEST_SIGN);
        self.place.is_none() && (is_small(&self.height) || (self.height.is_null() && is_small(&self.width)))
    }
}

fn length(text: &str) -> Option<Json> {
    let unit = text.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    let number = text[..text.len() - unit.len()].parse::<f64>().ok().filter(|number| (0.01..1e5).contains(number))?;
    if unit.trim() == "%" {
        return Some(json!({ "share": (number / 100.0).min(1.0) }));
    }
    UNITS.iter().find(|(name, _)| *name == unit.trim()).map(|(_, size)| json!({ "mm": number * size }))
}

/// The bytes of the `{…}` that follow a picture, or the `{:…}` that follow a link, which ends at `end`.
pub(super) fn settings_after(text: &str, end: usize, is_picture: bool) -> Option<Range<usize>> {
    const LONGEST: usize = 400;
    let rest = &text[end..];
    let braces = if is_picture { rest.strip_prefix(' ').unwrap_or(rest) } else { rest };
    let inside = braces.strip_prefix(if is_picture { "{" } else { "{:" })?;
    let length = inside.bytes().take(LONGEST).position(|sign| b"{}\n".contains(&sign))?;
    inside[length..].starts_with('}').then(|| end..text.len() - inside.len() + length + 1)
}
