//! A campaign's journal: read once, then applied to each of its characters.

use std::cell::LazyCell;

use super::document;
use super::lookup::known;
use super::party::character_names;
use crate::diag::{Diagnostic, Report, Spanned, error, warning};
use crate::files::Files;
use crate::formula::Value;
use crate::model::{Attendance, Character, CharacterNames, GAINS, Game, Journal, calendar_day, called};
use crate::number::Number;
use crate::text::{Keyed, closest, same};
use crate::tree::{Grammar, Node};

pub const JOURNAL: &str = "journal.toml";

pub(super) fn read(files: &Files, game: &mut Game, report: &mut Report) -> Option<()> {
    let file = files.child(&game.lineage.first()?.folder, JOURNAL)?;
    let source = report.take(files.source(&file))?;
    let mut journal: Journal = Grammar::default().read(&document(&source, report)?, report)?;
    // Read only if someone was ever absent.
    let characters = LazyCell::new(|| character_names(files, &file.parent()));
    for night in &mut journal.night {
        for (key, amount) in night.awards.iter() {
            report.take(award(game, key, amount));
        }
        if !night.absent.is_empty() {
            night.namesakes = namesakes(&characters, &night.absent, report);
        }
    }
    game.journal = journal.night;
    Some(())
}

/// The stems of the characters that one of the `absentees` resembles, but that none of them means.
fn namesakes(characters: &[CharacterNames], absentees: &[Spanned<String>], report: &mut Report) -> Vec<String> {
    let mut meant = Vec::new();
    for name in absentees {
        let found = called(characters, name);
        if found.is_empty() {
            // Never an error, even beside a near name: it may be someone who has left, or whose file lies elsewhere.
            let near = closest(name, characters.iter().map(|character| character.name.as_str()));
            report.push(warning!("unknown-absentee", name = &name.value).at(&name.span).suggest(name, near));
        } else if found.len() > 1 {
            let stems = found.iter().map(|character| character.stem()).collect::<Vec<_>>().join(", ");
            report.push(warning!("several-absentees", name = &name.value, files = stems).at(&name.span));
        }
        meant.extend(found);
    }
    let resembles = |character: &&CharacterNames| absentees.iter().any(|name| character.closeness(name).is_some());
    let others = characters.iter().filter(|character| !character.is_archived && !meant.contains(character));
    others.filter(resembles).map(CharacterNames::stem).collect()
}

/// Fails unless a character's `joined` is a day of the calendar, or the date of one of the journal's nights.
pub fn verify_joined(game: &Game, date: &Spanned<String>) -> Result<(), Diagnostic> {
    let is_known = calendar_day(date).is_some() || game.journal.iter().any(|night| same(&night.date, date));
    if is_known { Ok(()) } else { Err(error!("joined-not-a-date", date = &date.value).at(&date.span)) }
}

/// Warns of a night that is dated in words, and may as well have come before she joined as after.
fn warn_of_unplaced_night(game: &Game, character: &Character, report: &mut Report) {
    let Some((joined, day)) = character.joined.as_ref().and_then(|date| Some((date, calendar_day(date)?))) else {
        return;
    };
    let mut before =
        game.attendance(character).take_while(|(night, _)| calendar_day(&night.date).is_none_or(|it| it < day));
    if let Some((night, _)) = before.find(|(night, it)| *it == Attendance::Present && !night.awards.is_empty()) {
        report.push(warning!("night-unplaced", date = &night.date).at(&joined.span));
    }
}

/// The path of the score that an award feeds, and its amount.
fn award(game: &Game, key: &str, amount: &Node) -> Result<(String, Number), Diagnostic> {
    let none = Keyed::default();
    let (group, gains) = game.inputs.find(GAINS).map_or((GAINS, &none), |(group, gains)| (group, &gains.items));
    let at = known(gains, &Spanned::new(key.into(), &amount.span))?;
    Ok((format!("{group}.{}", gains.key(at)), amount.number()?))
}

pub(super) fn apply(game: &Game, character: &mut Character, report: &mut Report) {
    warn_of_unplaced_night(game, character, report);
    character.in_play |= !game.journal.is_empty();
    let attended: Vec<_> =
        game.attendance(character).map(|(_, attendance)| attendance == Attendance::Present).collect();
    let attended = game.journal.iter().zip(attended).filter_map(|(night, is_present)| is_present.then_some(night));
    for (path, amount) in
        attended.flat_map(|night| night.awards.iter()).filter_map(|(key, amount)| award(game, key, amount).ok())
    {
        let earned = character.awards.entry(path).or_insert(Number::ZERO.into());
        *earned = earned.clone().plus(amount.into(), &game.locale).unwrap_or(Value::None);
    }
}
