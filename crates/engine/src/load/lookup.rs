//! What a key or a name of a file stands for, or the error that says why it stands for nothing.

use crate::diag::{Diagnostic, Spanned, error, message};
use crate::model::Catalog;
use crate::text::{Keyed, same};
use crate::tree::Key;

/// The position of what `name` names among `declared`.
pub fn known<T>(declared: &Keyed<T>, name: &Spanned<String>) -> Result<usize, Diagnostic> {
    let unknown = || error!("unknown-name", name = &name.value).at(&name.span).suggest(name, declared.keys());
    let secret = || error!("secret-name", name = &name.value).at(&name.span);
    declared.position(name).ok_or_else(|| if declared.withholds(name) { secret() } else { unknown() })
}

/// The positions of what a list names. In the players' version, a secret that it names is simply absent.
pub fn known_all<T>(declared: &Keyed<T>, names: &[Spanned<String>]) -> Result<Vec<usize>, Diagnostic> {
    names.iter().filter(|name| !declared.withholds(name)).map(|name| known(declared, name)).collect()
}

pub fn unknown_entry(catalog: &Catalog, name: &str) -> Diagnostic {
    error!("unknown-entry", name = name, catalog = &catalog.label).suggest(name, catalog.entries.keys())
}

/// The first spelling of the reserved key that `key` spells, among `keys`.
pub fn reserved(keys: &[&[&'static str]], key: &str) -> Option<&'static str> {
    keys.iter().find(|spellings| spellings.iter().any(|spelling| same(spelling, key))).map(|spellings| spellings[0])
}

/// Finds the keys that stand twice in a table, under two spellings.
#[derive(Default)]
pub(super) struct SeenKeys<'a>(Vec<(&'a str, &'a Key)>);

impl<'a> SeenKeys<'a> {
    pub fn once(&mut self, meaning: &'a str, key: &'a Key) -> Result<(), Diagnostic> {
        if let Some((_, first)) = self.0.iter().find(|(seen, _)| *seen == meaning) {
            let twice = error!("duplicate-key", key = &key.value).at(&key.span);
            return Err(twice.with_related(&first.span, message!("first-here")));
        }
        self.0.push((meaning, key));
        Ok(())
    }
}
