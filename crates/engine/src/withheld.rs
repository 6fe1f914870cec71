//! The part of a game that players may not know, kept where only this crate can read it.

use std::fmt;
use std::sync::{Arc, OnceLock};

/// The original of something that `players::redact` redacted. It is empty in what was loaded from files.
///
/// The rules read it to compute public results. No other crate can, so no document can print it.
pub struct Withheld<T>(Option<Arc<T>>);

impl<T> Withheld<T> {
    pub(crate) fn new(original: T) -> Self {
        Self(Some(Arc::new(original)))
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.0.as_deref()
    }

    pub fn is_some(&self) -> bool {
        self.0.is_some()
    }
}

impl<T> Clone for Withheld<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for Withheld<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> fmt::Debug for Withheld<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.is_some() { "withheld" } else { "none" })
    }
}

/// The players' version of something, made on first use. A copy starts without it, since a copy is made to be changed.
pub struct Redacted<T>(OnceLock<Arc<T>>);

impl<T> Redacted<T> {
    pub(crate) fn get_or_init(&self, redact: impl FnOnce() -> T) -> Arc<T> {
        self.0.get_or_init(|| Arc::new(redact())).clone()
    }
}

impl<T> Clone for Redacted<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> Default for Redacted<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> fmt::Debug for Redacted<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("redacted")
    }
}
