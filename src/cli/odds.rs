//! `massicot odds`

use massicot_engine::diag::{Lang, message};
use massicot_engine::dice::{Distribution, percent, rounded};
use massicot_engine::model::Game;
use massicot_engine::rules::{Attempt, Engine};
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde_json::{Map, Value as Json, json};

use super::Console;
use super::roll::Call;
use crate::Project;

/// The longest bar, in characters.
const BAR: f64 = 40.0;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// Print the exact odds of one of a game's rolls
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot odds GAME ROLL\n  massicot odds GAME ROLL bonus=2 target=15 --json")]
pub(super) struct Odds {
    #[command(flatten)]
    call: Call,
    /// Give exact fractions, as JSON
    #[arg(long)]
    json: bool,
}

impl Odds {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let game = project.data.game(&self.call.game, &mut console.report)?;
        let engine = Engine::new(&game, None);
        let attempt = console.report.take(self.call.attempt(&engine))?;
        let distribution = console.report.take(attempt.distribution())?;
        let chance = console.report.take(attempt.is_judged().then(|| attempt.chance(&distribution)).transpose())?;
        let chances = attempt.has_outcomes().then(|| attempt.outcome_chances(&distribution));
        let (names, chances) = (engine.outcomes(attempt.roll), console.report.take(chances.transpose())?);
        let outcomes = chances.iter().flatten().enumerate();
        if self.json {
            let mut fractions = fractions(&distribution, chance);
            if chances.is_some() {
                fractions["outcomes"] = outcomes.map(|(at, chance)| (names.key(at), chance.to_string())).collect();
            }
            console.json(&fractions);
        } else {
            let outcomes = outcomes.map(|(at, chance)| (engine.describe_outcome(attempt.roll, at), chance)).collect();
            console.result(&chart(&game, &attempt, &distribution, chance, outcomes, console.lang));
        }
        Some(())
    }
}

fn fractions(distribution: &Distribution, chance: Option<BigRational>) -> Json {
    let pmf: Map<_, _> =
        distribution.chances().map(|(total, chance)| (total.to_ascii(), chance.to_string().into())).collect();
    let mut fractions = json!({ "mean": distribution.mean().to_string(), "pmf": pmf });
    if let Some(chance) = chance {
        fractions["chance"] = chance.to_string().into();
    }
    fractions
}

fn chart(
    game: &Game,
    attempt: &Attempt,
    distribution: &Distribution,
    chance: Option<BigRational>,
    outcomes: Vec<(String, &BigRational)>,
    lang: Lang,
) -> String {
    let locale = lang.locale();
    let share = |chance: &BigRational| percent(chance, 2, locale) + " %";
    let chances: Vec<_> = distribution.chances().collect();
    let likeliest = chances.iter().filter_map(|(_, chance)| chance.to_f64()).fold(0.0, f64::max);
    let title = message!("roll-title", roll = &attempt.roll.label, dice = attempt.dice.text(&game.locale));
    let headings = [message!("odds-total"), message!("odds-exactly"), message!("odds-at-least")];
    let line = |[total, exactly, at_least]: [&str; 3]| format!("{total:>7} {exactly:>11} {at_least:>11}");
    let mut lines = vec![title.in_lang(lang).to_owned(), String::new()];
    lines.push(line(headings.each_ref().map(|heading| heading.in_lang(lang))));
    for ((total, exactly), at_least) in chances.iter().zip(distribution.chances_to_reach()) {
        let eighths = (exactly.to_f64().unwrap_or_default() / likeliest * BAR * 8.0).round() as usize;
        let figures = line([&total.text(locale), &share(exactly), &share(&at_least)]);
        lines.push(format!("{figures}  {}{}", "█".repeat(eighths / 8), EIGHTHS[eighths % 8]).trim_end().into());
    }
    let mean = message!("odds-mean", mean = rounded(&distribution.mean(), 2, locale));
    let success = (attempt.target.filter(|_| attempt.outcome.is_none()).zip(chance))
        .map(|(target, chance)| message!("odds-chance", target = target, chance = share(&chance)));
    lines.push(String::new());
    lines.extend([mean].iter().chain(&success).map(|said| said.in_lang(lang).into()));
    lines.extend((!outcomes.is_empty()).then(String::new));
    lines.extend(outcomes.iter().map(|(outcome, chance)| format!("{:>11}  {outcome}", share(chance))));
    lines.join("\n") + "\n"
}
