//! A campaign's log of game nights.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Character;
use crate::diag::Spanned;
use crate::text::{Keyed, same};
use crate::tree::Node;

/// A campaign's game nights.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Journal {
    /// The version of this file's format; 1 if it is left out.
    pub format: Option<u32>,
    /// The nights, from the first.
    #[schemars(extend("x-aliases" = ["seance", "seances", "nights"]))]
    pub night: Vec<Night>,
}

/// One game night.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Night {
    /// When it was played.
    pub date: String,
    /// What to remember it by.
    #[schemars(extend("x-aliases" = ["titre"]))]
    pub title: Option<String>,
    /// What each character who was there earned.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["gains"]))]
    pub awards: Keyed<Node>,
    /// Who was not there: a character's name, or its file's.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["absents"]))]
    pub absent: Vec<Spanned<String>>,
}

impl Night {
    pub fn was_attended_by(&self, character: &Character) -> bool {
        !self.absent.iter().any(|name| same(name, &character.name) || same(name, &character.stem()))
    }
}
