//! A campaign's log of game nights.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Character, Game};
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
    /// Who was not there: a character's name, its file's, or its id.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["absents"]))]
    pub absent: Vec<Spanned<String>>,

    /// The stems of the characters that a name in `absent` could be taken for, though it means another.
    #[serde(skip)]
    pub namesakes: Vec<String>,
}

/// Whether a night's awards go to a character, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    Absent,
    NotYetJoined,
    Npc,
}

impl Night {
    fn was_missed_by(&self, character: &Character) -> bool {
        let stem = character.stem();
        let names = || [&character.name.value, &stem].into_iter().chain(&character.id);
        !self.namesakes.contains(&stem) && self.absent.iter().any(|absentee| names().any(|name| same(absentee, name)))
    }
}

impl Game {
    /// Each night of the journal, and what it was to this character.
    pub fn attendance<'a>(&'a self, character: &'a Character) -> impl Iterator<Item = (&'a Night, Attendance)> {
        let joined = character.joined.as_ref().map(|date| date.as_str());
        let is_earlier =
            move |night: &Night| calendar_day(&night.date).zip(joined.and_then(calendar_day)).map(|(a, b)| a < b);
        // A night that is dated in words is placed by its position in the journal.
        let first = match joined {
            Some(date) if calendar_day(date).is_none() => self.journal.iter().position(|night| same(&night.date, date)),
            _ => self.journal.iter().rposition(|night| is_earlier(night) == Some(true)),
        };
        self.journal.iter().enumerate().map(move |(at, night)| {
            let attendance = match is_earlier(night).unwrap_or(at < first.unwrap_or(0)) {
                _ if character.is_npc => Attendance::Npc,
                true => Attendance::NotYetJoined,
                false if night.was_missed_by(character) => Attendance::Absent,
                false => Attendance::Present,
            };
            (night, attendance)
        })
    }
}

/// The year, month and day of a date that starts as `2026-11-06`.
pub fn calendar_day(date: &str) -> Option<[u16; 3]> {
    let mut parts = date.trim().split(['-', 'T', ' ']).map(|part| part.parse().ok());
    let day = [parts.next()??, parts.next()??, parts.next()??];
    matches!(day, [1000..=9999, 1..=12, 1..=31]).then_some(day)
}
