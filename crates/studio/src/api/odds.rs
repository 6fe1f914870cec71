//! The odds of a roll, for a chart.

use std::collections::BTreeMap;

use massicot_engine::diag::Spanned;
use massicot_engine::dice::{percent, rounded};
use massicot_engine::rules::Engine;
use massicot_engine::tree::Node;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde_json::{Value as Json, json};

use super::Api;
use super::values::to_node;

impl Api<'_> {
    pub(super) fn odds(&mut self, game: &str, roll: &str, args: &BTreeMap<String, Json>) -> Option<Json> {
        let game = self.game(game)?;
        let (engine, args) =
            (Engine::new(&game, None), Node::table_of(args.iter().map(|(key, value)| (key, to_node(value)))));
        let attempt = self.report.take(engine.attempt_at(&Spanned::unplaced(roll.into()), args.pairs()))?;
        let distribution = self.report.take(attempt.distribution())?;
        let success = self.report.take(attempt.target.map(|_| attempt.chance(&distribution)).transpose())?;
        let locale = self.lang.locale();
        let share = |chance: &BigRational| json!({ "share": chance.to_f64(), "text": percent(chance, 1, locale) + "\u{202f}%" });
        let outcomes = distribution.chances().zip(distribution.chances_to_reach()).map(|((total, exactly), at_least)| {
            json!({ "total": total.text(locale), "exactly": share(&exactly), "at_least": share(&at_least) })
        });
        let named = attempt.has_outcomes().then(|| attempt.outcome_chances(&distribution)).transpose();
        let named = self.report.take(named)?.into_iter().flatten().enumerate().map(|(at, chance)| {
            json!({ "label": engine.describe_outcome(attempt.roll, at), "text": share(&chance)["text"] })
        });
        Some(json!({
            "dice": attempt.dice.text(&game.locale),
            "mean": rounded(&distribution.mean(), 2, locale),
            "success": success.as_ref().map(share),
            "named_outcomes": named.collect::<Vec<_>>(),
            "outcomes": outcomes.collect::<Vec<_>>(),
        }))
    }
}
