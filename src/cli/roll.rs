//! `massicot roll`

use massicot_engine::diag::{Diagnostic, Lang, Spanned, message};
use massicot_engine::dice::{Random, Throw, Thrown};
use massicot_engine::formula::Die;
use massicot_engine::number::Number;
use massicot_engine::rules::{Attempt, Engine};
use massicot_engine::tree::Node;

use super::Console;
use super::usage::Expected;
use crate::Project;
use crate::seed::seed_or_fresh;

/// Throw one of a game's rolls
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot roll GAME ROLL\n  massicot roll GAME ROLL bonus=2 target=15 --seed 7")]
pub(super) struct Roll {
    #[command(flatten)]
    call: Call,
    /// Repeat the throw that had this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Which roll a command is about.
#[derive(clap::Args)]
pub(super) struct Call {
    /// A game or a campaign
    pub game: String,
    /// The key of one of its rolls, or of a table
    roll: String,
    /// The roll's arguments, and `target` for what it must reach
    #[arg(value_name = "KEY=VALUE", value_parser = pair)]
    arguments: Vec<(String, String)>,
}

/// Reads `key=value`.
pub(super) fn pair(text: &str) -> Result<(String, String), Expected> {
    let (key, value) = text.split_once('=').ok_or_else(|| Expected(message!("usage-pair")))?;
    Ok((key.into(), value.into()))
}

impl Call {
    pub fn attempt<'a>(&self, engine: &'a Engine<'a>) -> Result<Attempt<'a>, Diagnostic> {
        let arguments = Node::table_of(self.arguments.iter().map(|(key, value)| (key, value.as_str().into())));
        engine.attempt_at(&Spanned::unplaced(self.roll.clone()), arguments.pairs())
    }
}

impl Roll {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let game = project.data.game(&self.call.game, &mut console.report)?;
        let text = console.report.take(self.throw(&Engine::new(&game, None), console.lang))?;
        console.result(&text);
        Some(())
    }

    fn throw<'a>(&self, engine: &'a Engine<'a>, lang: Lang) -> Result<String, Diagnostic> {
        let (attempt, seed) = (self.call.attempt(engine)?, seed_or_fresh(self.seed)?);
        let throw = Throw::new(&attempt.dice, &mut Random::new(seed))?;
        let dice = |is_kept, is_subtracted| {
            let these = throw.dice.iter().filter(|die| (die.is_kept, die.is_subtracted) == (is_kept, is_subtracted));
            Some(these.map(shown).collect::<Vec<_>>().join(", ")).filter(|dice| !dice.is_empty())
        };
        let verdict = |target: Number| match attempt.succeeds(throw.total) {
            Ok(true) => Ok(message!("roll-success", target = target)),
            outcome => outcome.map(|_| message!("roll-failure", target = target)),
        };
        let outcome = attempt.has_outcomes().then(|| attempt.outcome_of(&throw)).transpose()?;
        let lines = [
            Some(message!("roll-title", roll = &attempt.roll.label, dice = attempt.dice.text(&engine.game.locale))),
            dice(true, false).map(|dice| message!("roll-kept", dice = dice)),
            dice(false, false).map(|dice| message!("roll-dropped", dice = dice)),
            dice(true, true).map(|dice| message!("roll-subtracted", dice = dice)),
            dice(false, true).map(|dice| message!("roll-subtracted-dropped", dice = dice)),
            Some(message!("roll-total", total = throw.total)),
            attempt.target.map(verdict).transpose()?,
            outcome.map(|at| message!("roll-outcome", outcome = engine.describe_outcome(attempt.roll, at))),
            Some(message!("roll-seed", seed = seed.to_string())),
        ];
        Ok(lines.iter().flatten().map(|line| format!("{}\n", line.in_lang(lang))).collect())
    }
}

/// `d8 [5]`, `dF [+]`; `d6 [1 → 0]` for a face that counts for nothing.
fn shown(thrown: &Thrown) -> String {
    let face = |face: &i64| match (thrown.die, face) {
        (Die::Fudge, 1) => "+".into(),
        (Die::Fudge, -1) => "−".into(),
        _ => face.to_string(),
    };
    let faces = thrown.faces.iter().map(face).collect::<Vec<_>>().join(" ");
    let worth = if thrown.faces == [thrown.worth] { String::new() } else { format!(" → {}", thrown.worth) };
    format!("{} [{faces}{worth}]", thrown.die)
}
