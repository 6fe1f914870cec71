//! A project's `massicot.toml`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::diag::{Lang, Spanned};

/// What holds for all the games of a project.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The version of this file's format; 1 if it is left out.
    pub format: Option<u32>,
    /// The paper in the printer.
    #[schemars(extend("x-aliases" = ["papier"]))]
    pub paper: Paper,
    /// The language of messages; the system's if it is left out.
    #[schemars(extend("x-aliases" = ["langue", "lang"]))]
    pub language: Option<Lang>,
    /// The folder that documents are written to; `output` if it is left out.
    #[schemars(extend("x-aliases" = ["sortie"]))]
    pub output: Option<Spanned<String>>,
    /// The encoding of the text files that are not Unicode, such as "macintosh"; it is guessed if this is left out.
    #[schemars(extend("x-aliases" = ["encodage"]))]
    pub encoding: Option<Spanned<String>>,
    /// Every document is made with no backgrounds, as with `--save-ink`.
    #[schemars(extend("x-aliases" = ["economie_encre"]))]
    pub save_ink: bool,
    /// How the printer handles both sides of a sheet.
    #[schemars(extend("x-aliases" = ["imprimante"]))]
    pub printer: Printer,
}

/// What `massicot calibrate` tells of a printer.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Printer {
    /// The edge on which it turns a sheet.
    pub flip: Flip,
    /// How far the backs of portrait sheets are moved.
    #[schemars(extend("x-aliases" = ["decalage"]))]
    pub offset: Option<Offset>,
    /// How far the backs of landscape sheets are moved.
    #[schemars(extend("x-aliases" = ["decalage_paysage"]))]
    pub landscape_offset: Option<Offset>,
}

/// An edge of the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Flip {
    #[default]
    Long,
    Short,
}

/// A shift, as seen on the back of the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Offset {
    /// To the right, in millimetres.
    #[schemars(range(min = -10, max = 10))]
    x: f64,
    /// Downwards, in millimetres.
    #[schemars(range(min = -10, max = 10))]
    y: f64,
}

impl Flip {
    /// As files and flags spell it.
    pub fn key(self) -> &'static str {
        if self == Self::Long { "long" } else { "short" }
    }
}

impl Offset {
    pub fn micrometres(self) -> (i64, i64) {
        ((self.x * 1000.0).round() as i64, (self.y * 1000.0).round() as i64)
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
    A5,
}

impl Paper {
    pub fn size(self) -> super::Size {
        let (width, height) = self.micrometres();
        super::Size { width: width.into(), height: height.into() }
    }

    /// The width and height of a booklet's page, in micrometres: half a sheet. A5 names the pages themselves.
    pub fn folded(self) -> (u32, u32) {
        let (short, long) = if self == Self::A5 { Self::A4 } else { self }.micrometres();
        (long / 2, short)
    }

    /// Its width and height in portrait, in micrometres: whole numbers, so that what fits exactly fits.
    pub fn micrometres(self) -> (u32, u32) {
        match self {
            Self::A4 => (210_000, 297_000),
            Self::Letter => (215_900, 279_400),
            Self::A3 => (297_000, 420_000),
            Self::A5 => (148_000, 210_000),
        }
    }
}
