//! The look of a game's documents, as far as TOML sets it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card_art::is_none;
use crate::diag::{Diagnostic, Spanned, error};

/// The colours, fonts and motifs of a game's documents.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// The icon that stands for the game.
    pub icon: Option<Spanned<String>>,
    /// The path of a picture that stands for the game, in place of its icon; "none" drops an inherited one.
    pub logo: Option<Spanned<String>>,
    /// The corners of frames.
    pub corners: Option<Corners>,
    /// The shape around an icon or a number.
    pub badge: Option<Badge>,
    /// What ends the rule of a heading.
    pub ornament: Option<Ornament>,
    /// Its palette, each colour as "#RRGGBB".
    pub colors: Colors,
    /// Its font families, from those embedded or in the project's fonts/.
    pub fonts: Fonts,
}

impl Theme {
    /// The path of its logo, if it has one.
    pub fn logo_picture(&self) -> Option<&Spanned<String>> {
        self.logo.as_ref().filter(|path| !is_none(path))
    }
}

/// A style of corners.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Corners {
    Round,
    Cut,
    Scooped,
    Leaf,
    Square,
    None,
}

/// A shape of badge.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Badge {
    Circle,
    Square,
    Hexagon,
    Pentagon,
    Diamond,
    Leaf,
    Shield,
    Sun,
    Burst,
    None,
}

/// An ornament.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ornament {
    Dots,
    Star,
    Lozenge,
    Sprig,
    Carving,
    Stripes,
    None,
}

/// A palette.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Colors {
    /// Titles and frames.
    pub primary: Option<Spanned<String>>,
    /// Ornaments, and what must stand out.
    pub accent: Option<Spanned<String>>,
    /// Pale backgrounds.
    pub tint: Option<Spanned<String>>,
    /// Writing lines and rules.
    pub line: Option<Spanned<String>>,
    /// Text.
    pub ink: Option<Spanned<String>>,
}

/// Font families.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fonts {
    /// Titles.
    pub display: Option<Spanned<String>>,
    /// Small headings and the labels of boxes.
    pub label: Option<Spanned<String>>,
    /// Running text and numbers.
    pub text: Option<Spanned<String>>,
    /// What a player would write, and asides.
    pub hand: Option<Spanned<String>>,
}

/// The one way in which files write a colour.
pub struct Color;

impl Color {
    pub fn verify(text: &Spanned<String>) -> Result<(), Diagnostic> {
        let is_valid =
            text.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        if is_valid { Ok(()) } else { Err(error!("invalid-color", value = &text.value).at(&text.span)) }
    }
}

impl Colors {
    /// Those that are set, by their role.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Spanned<String>)> {
        let Self { primary, accent, tint, line, ink } = self;
        let roles = [("primary", primary), ("accent", accent), ("tint", tint), ("line", line), ("ink", ink)];
        roles.into_iter().filter_map(|(role, color)| Some((role, color.as_ref()?)))
    }
}

impl Fonts {
    /// Those that are set, by their role.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Spanned<String>)> {
        let Self { display, label, text, hand } = self;
        let roles = [("display", display), ("label", label), ("text", text), ("hand", hand)];
        roles.into_iter().filter_map(|(role, family)| Some((role, family.as_ref()?)))
    }
}
