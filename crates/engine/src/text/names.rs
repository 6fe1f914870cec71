//! Names that must differ, such as those of a catalog's entries or of a folder's files.

use std::collections::{HashMap, HashSet};

use super::fold;

/// The names given so far.
#[derive(Default)]
pub struct Names {
    taken: HashSet<String>,
    /// The last number tried after each name.
    numbers: HashMap<String, usize>,
}

impl Names {
    /// `name`, with a number after it if it was given already or `is_listed` elsewhere.
    pub fn claim(&mut self, name: &str, is_listed: impl Fn(&str) -> bool) -> String {
        let number = self.numbers.entry(name.into()).or_default();
        loop {
            *number += 1;
            let numbered = if *number == 1 { name.into() } else { format!("{name} {number}") };
            if !is_listed(&numbered) && self.taken.insert(fold(&numbered)) {
                return numbered;
            }
        }
    }
}
