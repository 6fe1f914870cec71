//! Draws entries and characters from a game's generators. Reads no files.
//!
//! Every result passes validation without a warning. The same seed gives the same
//! results on every machine, and every search is bounded.

mod builder;
mod call;
mod character;
mod choices;
mod dependencies;
mod entry;
mod guess;
mod repair;
mod sampler;
mod spending;
mod stock;

pub use self::call::{Generated, GeneratorCall};
use self::character::characters;
pub use self::choices::{Choice, choices};
use self::entry::entries;
use crate::diag::{Diagnostic, Report, Span, error};
use crate::formula::Variables;
use crate::model::Generator;
use crate::rules::Engine;
use crate::tree::{Key, Node};

/// What a user asks of a generator.
struct GenerateRequest<'a> {
    pub key: &'a str,
    pub generator: &'a Generator,
    pub count: usize,
    pub seed: u64,
    /// The choices that are not left to chance.
    pub fixed: &'a [(Key, Node)],
    /// Where it was asked for.
    pub span: &'a Span,
}

/// Why an attempt gave no result.
enum Failure {
    /// The game or the request is wrong: trying again would not help.
    Fault(Report),
    /// These draws break a rule; others may not.
    DeadEnd(Report),
}

impl From<Diagnostic> for Failure {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(fault.into())
    }
}

impl GenerateRequest<'_> {
    /// The first of so many `attempts` that succeeds. Failing that, the reasons of the nearest miss are reported.
    fn retry<T>(
        &self,
        attempts: usize,
        report: &mut Report,
        mut attempt: impl FnMut(usize) -> Result<T, Failure>,
    ) -> Option<T> {
        let mut misses = Vec::new();
        for turn in 0..attempts {
            match attempt(turn) {
                Ok(result) => return Some(result),
                Err(Failure::DeadEnd(reasons)) => misses.push(reasons),
                Err(Failure::Fault(faults)) => {
                    report.append(faults);
                    return None;
                }
            }
        }
        report.push(error!("unsatisfiable", name = self.key, attempts = attempts).at(self.span));
        report.append(misses.into_iter().min_by_key(|reasons| reasons.diagnostics().len()).unwrap_or_default());
        None
    }

    fn require(&self, engine: &Engine, variables: &Variables) -> Result<(), Failure> {
        match &self.generator.requires {
            Some(rule) if engine.holds(Some(rule), variables)? != Some(true) => {
                Err(Failure::DeadEnd(error!("unmet-constraint", rule = rule.text.trim()).at(&rule.span).into()))
            }
            _ => Ok(()),
        }
    }
}
