//! The campaign's game nights, as the page lists them and as it records them.

use massicot_edit::{JournalFile, warn_of_double_awards};
use massicot_engine::diag::{Report, Spanned, error};
use massicot_engine::model::{CharacterNames, GAINS, Game, Night, called};
use massicot_engine::tree::Node;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::Api;
use super::controls::figure;
use super::values::{to_json, to_node};

/// A night as its form holds it.
#[derive(Serialize, Deserialize, PartialEq)]
pub struct NightForm {
    date: String,
    title: String,
    awards: Map<String, Json>,
    absent: Vec<String>,
}

/// A night of the journal, which must still be what it `was`.
#[derive(Deserialize)]
pub struct RecordedNight {
    at: usize,
    was: NightForm,
}

impl NightForm {
    fn of(game: &Game, night: &Night) -> Self {
        let spelt = |key: &str| game.inputs.get(GAINS)?.items.find(key).map(|(key, _)| key.to_owned());
        Self {
            date: night.date.clone(),
            title: night.title.clone().unwrap_or_default(),
            awards: night.awards.iter().filter_map(|(key, amount)| Some((spelt(key)?, to_json(amount)))).collect(),
            absent: night.absent.iter().map(|name| name.value.clone()).collect(),
        }
    }

    fn into_night(self) -> Night {
        Night {
            date: self.date,
            title: Some(self.title),
            awards: self.awards.iter().map(|(key, amount)| (key, to_node(amount))).collect(),
            namesakes: Vec::new(),
            absent: self.absent.into_iter().map(Spanned::unplaced).collect(),
        }
    }
}

/// Each night in words, and as its form holds it. An absentee may have left the party, and then has no stem.
pub fn nights(game: &Game, characters: &[CharacterNames]) -> Vec<Json> {
    let member = |absentee: &str| called(characters, absentee).first().copied();
    let award = |(key, amount): (&str, &Node)| {
        Some(figure(
            &game.locale,
            &game.inputs.get(GAINS)?.items.get(key)?.look.label,
            &amount.number().ok()?.signed(&game.locale),
            "",
        ))
    };
    let listed = |night: &Night| {
        let names = night.absent.iter().map(|name| member(name).map_or(&name.value, |it| &it.name).as_str());
        json!({
            "date": night.date,
            "title": night.title,
            "awards": night.awards.iter().filter_map(award).collect::<Json>(),
            "absent": names.collect::<Json>(),
            "absent_stems": night.absent.iter().map(|name| member(name).filter(|it| !it.is_archived).map(CharacterNames::stem)).collect::<Json>(),
            "played": NightForm::of(game, night),
        })
    };
    game.journal.iter().map(listed).collect()
}

impl Api<'_> {
    /// Adds a night, corrects the one that it `replaces`, or with no `night` removes that one.
    pub(super) fn record_night(
        &mut self,
        game: &str,
        replaces: Option<&RecordedNight>,
        night: Option<NightForm>,
    ) -> Option<Json> {
        let game = self.game(game)?;
        let saved = self.own_file(&game, "journal.toml")?;
        let is_as_shown =
            |old: &RecordedNight| game.journal.get(old.at).is_some_and(|now| NightForm::of(&game, now) == old.was);
        if !replaces.is_none_or(is_as_shown) {
            return self.report.take(Err(error!("file-changed", path = saved.location.to_string())));
        }
        let mut file = JournalFile::open(&game.locale, &saved.location, &saved.bytes, &mut self.report)?;
        let at = replaces.map_or(usize::MAX, |old| old.at);
        match night {
            Some(night) => file.set(at, &night.into_night()),
            None => file.remove(at),
        }
        self.save(&saved, &file.bytes());
        let trial = self.project.after(&self.transaction);
        trial
            .game(&game.key, &mut Report::default())
            .inspect(|game| warn_of_double_awards(&trial, game, &mut self.report));
        Some(true.into())
    }
}
