//! What a picture's path says after its `#`: whether the picture may be cropped, and around which point.

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::text::fold;
use serde::Serialize;

/// The share of a picture that cropping must leave, unless its path says what to keep.
pub const LEAST_KEPT: f64 = 0.8;

const EXTENSIONS: [&str; 7] = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".pdf"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fit {
    Whole,
    Fill,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    pub fit: Option<Fit>,
    /// The point to keep, in fractions of the width and of the height.
    pub focus: Option<[f64; 2]>,
}

impl Framing {
    /// The file's path in `written`, and its framing. A `#` that is part of the file's name stays there.
    pub fn split(written: &str) -> Result<(&str, Self), Diagnostic> {
        let is_file = |path: &str| EXTENSIONS.iter().any(|ending| path.trim().to_lowercase().ends_with(ending));
        match written.rsplit_once('#').filter(|(path, _)| is_file(path) && !is_file(written)) {
            Some((path, words)) => {
                let framing = Self::parse(words).ok_or_else(|| error!("invalid-framing", value = words))?;
                Ok((path.trim(), framing))
            }
            None => Ok((written.trim(), Self::default())),
        }
    }

    fn parse(words: &str) -> Option<Self> {
        let (fit, focus) = match fold(words).trim() {
            "whole" | "entier" | "entiere" => (Fit::Whole, None),
            "fill" | "remplir" => (Fit::Fill, None),
            _ => (Fit::Fill, Some(percentages(words).or_else(|| sides(words))?)),
        };
        Some(Self { fit: Some(fit), focus })
    }
}

/// `30,20`
fn percentages(words: &str) -> Option<[f64; 2]> {
    let share = |text: &str| {
        let percent = text.trim().trim_end_matches('%').parse::<f64>().ok()?;
        (0.0..=100.0).contains(&percent).then_some(percent / 100.0)
    };
    let (across, down) = words.split_once(',')?;
    Some([share(across)?, share(down)?])
}

/// `top-left`
fn sides(words: &str) -> Option<[f64; 2]> {
    words.trim().split(['-', ' ']).try_fold([0.5, 0.5], |[across, down], word| match fold(word).as_str() {
        "top" | "haut" => Some([across, 0.0]),
        "bottom" | "bas" => Some([across, 1.0]),
        "left" | "gauche" => Some([0.0, down]),
        "right" | "droite" => Some([1.0, down]),
        "center" | "centre" => Some([across, down]),
        _ => None,
    })
}
