//! Verifies the keys that a game declares, since they become the names of files and of form fields.

use crate::diag::{Report, error};
use crate::tree::Node;

/// The tables whose keys are free text: numbers, ranges, words of a glossary, formulas.
const FREE: [&str; 7] = ["backgrounds", "backs", "rows", "glossary", "expect", "exclude", "generators"];
const LONGEST_KEY: usize = 60;

pub(super) fn verify(rules: &Node, report: &mut Report) {
    for (key, node) in rules.pairs().iter().filter(|(key, _)| !FREE.contains(&key.as_str())) {
        let is_plain = key.chars().all(|letter| letter.is_alphanumeric() || "_- ".contains(letter));
        if !is_plain || key.trim().is_empty() || key.chars().count() > LONGEST_KEY {
            report.push(error!("invalid-key", key = &key.value, max = LONGEST_KEY).at(&key.span));
        }
        verify(node, report);
    }
}
