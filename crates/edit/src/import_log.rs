//! What was last imported into a character's file, kept beside it in `.imports/`.
//!
//! A player goes on using her sheet after sending it. Her next save is merged against the one that was imported last,
//! rather than against what the sheet was issued with.

use indexmap::IndexMap;
use massicot_engine::diag::{Location, Report, warning};
use massicot_engine::files::{FileContents, Files};
use massicot_engine::load;
use massicot_engine::model::{Attendance, Character, GAINS, Game};
use massicot_engine::number::Number;
use massicot_engine::project::Project;
use massicot_engine::text::same;
use serde::{Deserialize, Serialize};

use crate::sheet_identity::digest;

/// The hidden folder of the logs, beside the characters' files.
pub const IMPORTS: &str = ".imports";

const MOST_SHEETS: usize = 8;
const MOST_SAVES: usize = 50;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ImportLog {
    /// By a digest of what each sheet was issued with; the latest comes last.
    sheets: IndexMap<String, SheetHistory>,
    raised_gains: Vec<RaisedGain>,
}

/// What a player had on her sheet when she saved it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Save {
    /// Those of a PDF that differ from what it was issued with.
    Fields(IndexMap<String, String>),
    /// What a web sheet wrote.
    File(String),
}

#[derive(Serialize, Deserialize)]
struct SheetHistory {
    last: Save,
    /// What `last` was merged against; nothing for the sheet as it was issued.
    previous: Option<Save>,
    /// The digests of the saves before `last`.
    earlier: Vec<String>,
    outcome: Outcome,
}

/// What merging a save did.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub changes: usize,
    pub conflicts: usize,
    /// Values whose field the game lacks: importing the save again tries them again.
    pub unknown_fields: usize,
}

/// Points that a player added to her gains herself.
#[derive(Serialize, Deserialize)]
struct RaisedGain {
    key: String,
    from: String,
    to: String,
    /// How many nights the journal had then.
    nights: usize,
}

impl Outcome {
    pub fn of(changes: usize, said: &Report) -> Self {
        let count = |codes: &[&str]| said.diagnostics().iter().filter(|found| codes.contains(&found.code())).count();
        let conflicts = count(&["merge-conflict", "removed-yet-changed", "removed-with-secret", "changed-yet-removed"]);
        Self { changes, conflicts, unknown_fields: count(&["field-gone"]) }
    }
}

impl Save {
    fn digest(&self) -> String {
        digest(serde_json::to_vec(self).unwrap_or_default())
    }
}

impl ImportLog {
    pub fn place(character: &Location) -> Location {
        character.parent().join(IMPORTS).join(character.stem() + ".json")
    }

    /// The log of a character's file, and the file that holds it. A damaged log counts as empty, with a warning.
    pub fn read(files: &Files, character: &Location, report: &mut Report) -> Option<(Self, FileContents)> {
        let location = Self::place(character);
        if !files.exists(&location) {
            return Some((Self::default(), FileContents { location, bytes: Vec::new() }));
        }
        let file = report.take(files.read_given(&location.path))?;
        let log = serde_json::from_slice(&file.bytes)
            .map_err(|_| warning!("import-log-damaged", path = location.to_string()));
        Some((report.take(log).unwrap_or_default(), file))
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.sheets.is_empty() && self.raised_gains.is_empty()
    }

    /// The save to merge this one against; nothing for the sheet as it was issued.
    ///
    /// The file may have been restored since the last import. To tell, `replay` merges that import into it once more.
    pub fn baseline(
        &self,
        (issue, save): &(String, Save),
        replay: impl FnOnce(Option<&Save>, &Save) -> Outcome,
        report: &mut Report,
    ) -> Option<Save> {
        let SheetHistory { last, previous, earlier, outcome } = self.sheets.get(issue)?;
        let again = replay(previous.as_ref(), last);
        let has_left_no_trace = again.changes + again.conflicts >= (outcome.changes + outcome.conflicts).max(1);
        let is_to_redo = match save == last {
            true => has_left_no_trace || outcome.unknown_fields > 0,
            false => has_left_no_trace && again.changes > 0,
        };
        if save != last && !is_to_redo && earlier.contains(&save.digest()) {
            report.push(warning!("import-older-save"));
        }
        if is_to_redo { previous.clone() } else { Some(last.clone()) }
    }

    /// Remembers that a save was merged against `previous`.
    pub fn record(&mut self, (issue, last): (String, Save), previous: Option<Save>, outcome: Outcome) {
        if previous.as_ref() == Some(&last) {
            return;
        }
        let mut earlier = self.sheets.shift_remove(&issue).map(|history| history.earlier).unwrap_or_default();
        earlier.extend(previous.as_ref().map(Save::digest));
        earlier.drain(..earlier.len().saturating_sub(MOST_SAVES));
        self.sheets.insert(issue, SheetHistory { last, previous, earlier, outcome });
        self.sheets.drain(..self.sheets.len().saturating_sub(MOST_SHEETS));
    }

    /// Warns of the gains that an import raises in a campaign, whose journal may be about to award the same points.
    pub fn note_raised_gains(
        &mut self,
        files: &Files,
        game: &Game,
        [before, after]: [&Character; 2],
        report: &mut Report,
    ) {
        let has_journal = game.lineage.first().is_some_and(|layer| files.child(&layer.folder, load::JOURNAL).is_some());
        for (key, field) in game.inputs.get(GAINS).filter(|_| has_journal).iter().flat_map(|gains| gains.items.iter()) {
            let [from, to] = [before, after].map(|character| own_gain(game, character, key));
            let Some(raise) = to.plus(-from).ok().filter(|raise| *raise > Number::ZERO) else { continue };
            let raised = warning!("gains-raised", label = &field.look.label.value, amount = raise.to_ascii());
            report.push(raised.at(after.place_of(&gain_path(game, key))));
            self.raised_gains.retain(|old| old.key != key);
            let (from, to) = (from.to_ascii(), to.to_ascii());
            self.raised_gains.push(RaisedGain { key: key.into(), from, to, nights: game.journal.len() });
        }
    }
}

/// Warns where the journal's last night awards the very points that a player had just added on her sheet.
pub fn warn_of_double_awards(project: &Project, game: &Game, report: &mut Report) {
    let ignored = &mut Report::default();
    for file in load::party_files(&project.files, game) {
        let log = ImportLog::read(&project.files, &file, ignored).map(|(log, _)| log).unwrap_or_default();
        for gain in log.raised_gains.iter().filter(|gain| gain.nights + 1 == game.journal.len()) {
            let loaded = project.files.source(&file).ok().and_then(|source| project.read_character(&source, ignored));
            let Some((loaded, _)) = loaded else { continue };
            let (character, own) = (&loaded.character, own_gain(game, &loaded.character, &gain.key));
            let Some((night, Attendance::Present)) = game.attendance(character).last() else { continue };
            let award = night.awards.iter().find(|(key, _)| same(key, &gain.key)).and_then(|(_, it)| it.number().ok());
            let raise = Number::parse(&gain.from).and_then(|from| own.plus(-from).ok());
            if own.to_ascii() == gain.to && award.is_some() && award == raise {
                let label = game.inputs.get(GAINS).and_then(|gains| gains.items.get(&gain.key));
                let twice = warning!(
                    "awarded-twice",
                    name = &character.name.value,
                    label = label.map_or(&gain.key, |field| &field.look.label.value),
                    amount = raise.unwrap_or_default().to_ascii(),
                    from = &gain.from
                );
                report.push(twice.at(character.place_of(&gain_path(game, &gain.key))));
            }
        }
    }
}

fn gain_path(game: &Game, key: &str) -> String {
    format!("{}.{key}", game.inputs.find(GAINS).map_or(GAINS, |(group, _)| group))
}

/// What her file itself gives, without the journal's awards.
fn own_gain(game: &Game, character: &Character, key: &str) -> Number {
    let usual = game.inputs.get(GAINS).and_then(|gains| gains.items.get(key)).map(|field| &field.initial);
    character
        .values
        .get(&gain_path(game, key))
        .map(|given| &given.value)
        .or(usual)
        .and_then(|it| it.as_number())
        .unwrap_or_default()
}
