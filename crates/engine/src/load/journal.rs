//! A campaign's journal: read once, then applied to each of its characters.

use std::cell::LazyCell;

use super::document;
use super::lookup::known;
use super::party::{name_in, party_files};
use crate::diag::{Diagnostic, Location, Report, Severity, Spanned, error};
use crate::files::Files;
use crate::formula::Value;
use crate::model::{Character, GAINS, Game, Journal};
use crate::number::Number;
use crate::text::{Keyed, closest, same};
use crate::tree::{Grammar, Node};

pub(super) const JOURNAL: &str = "journal.toml";

pub(super) fn read(files: &Files, game: &mut Game, report: &mut Report) -> Option<()> {
    let file = files.child(&game.lineage.first()?.folder, JOURNAL)?;
    let source = report.take(files.source(&file))?;
    let journal: Journal = Grammar::default().read(&document(&source, report)?, report)?;
    // Read only if someone was ever absent.
    let party = LazyCell::new(|| party(files, game));
    for night in &journal.night {
        for (key, amount) in night.awards.iter() {
            report.take(award(game, key, amount));
        }
        for name in night.absent.iter().filter(|name| !party.iter().any(|member| same(member, name))) {
            // With no name near it, it may be a character who has left, or whose file lies elsewhere.
            let near = closest(name, party.iter().map(String::as_str));
            let severity = if near.is_some() { Severity::Error } else { Severity::Warning };
            report.push(
                error!("unknown-absentee", name = &name.value)
                    .with_severity(severity)
                    .at(&name.span)
                    .suggest(name, near),
            );
        }
    }
    game.journal = journal.night;
    Some(())
}

/// The names of the campaign's characters, and of their files.
fn party(files: &Files, game: &Game) -> Vec<String> {
    let names = |file: &Location| files.source(file).ok().as_ref().and_then(name_in).into_iter().chain([file.stem()]);
    party_files(files, game).iter().flat_map(names).collect()
}

/// The path of the score that an award feeds, and its amount.
fn award(game: &Game, key: &str, amount: &Node) -> Result<(String, Number), Diagnostic> {
    let none = Keyed::default();
    let (group, gains) = game.inputs.find(GAINS).map_or((GAINS, &none), |(group, gains)| (group, &gains.items));
    let at = known(gains, &Spanned::new(key.into(), &amount.span))?;
    Ok((format!("{group}.{}", gains.key(at)), amount.number()?))
}

pub(super) fn apply(game: &Game, character: &mut Character) {
    character.in_play |= !game.journal.is_empty();
    let attended: Vec<_> = game.journal.iter().filter(|night| night.was_attended_by(character)).collect();
    for (path, amount) in
        attended.iter().flat_map(|night| night.awards.iter()).filter_map(|(key, amount)| award(game, key, amount).ok())
    {
        let earned = character.awards.entry(path).or_insert(Number::ZERO.into());
        *earned = earned.clone().plus(amount.into(), &game.locale).unwrap_or(Value::None);
    }
}
