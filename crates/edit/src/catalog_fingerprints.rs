//! The catalogs' values when a sheet was issued. Choosing an entry copies them into its row: if the GM has corrected the
//! catalog since, the import must not take the old values for the player's changes.

use std::collections::BTreeSet;

use massicot_engine::text::{fold, tidy};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Few enough for any JSON reader to keep a fingerprint whole.
const FINGERPRINT_BYTES: usize = 6;

/// A fingerprint of each value: the sheet's script already carries the texts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CatalogFingerprints(BTreeSet<u64>);

impl CatalogFingerprints {
    pub fn add(&mut self, entry: &str, key: &str, text: &str) {
        self.0.insert(fingerprint(entry, key, text));
    }

    pub(crate) fn has(&self, entry: &str, key: &str, text: &str) -> bool {
        self.0.contains(&fingerprint(entry, key, text))
    }
}

/// Ignores white space and the decimal mark, which PDF readers change.
fn fingerprint(entry: &str, key: &str, text: &str) -> u64 {
    let text: String = tidy(text).replace(',', ".").split_whitespace().collect();
    let digest = Sha256::digest([fold(entry), fold(key), text].join("\n"));
    digest.iter().take(FINGERPRINT_BYTES).fold(0, |number, byte| number << 8 | u64::from(*byte))
}
