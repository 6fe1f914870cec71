//! An ordered map whose keys match whatever their spelling.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};

use super::fold;

/// Items in the order of their file, under the file's own spelling of their keys.
#[derive(Clone, Debug)]
pub struct Keyed<T> {
    items: Vec<(String, T)>,
    /// Holds each key as written too, so that the usual look-up folds nothing.
    positions: HashMap<String, usize>,
    /// The spellings of the items that were removed because they are secret.
    withheld: Vec<String>,
}

impl<T> Keyed<T> {
    /// Adds an item, or replaces the one that `key` already finds.
    pub fn insert(&mut self, key: impl Into<String>, item: T) -> usize {
        let key = key.into();
        let folded = fold(&key);
        let is_folded = folded == key;
        let position = *self.positions.entry(folded).or_insert(self.items.len());
        if !is_folded {
            self.positions.insert(key.clone(), position);
        }
        match self.items.get_mut(position) {
            Some(held) => *held = (key, item),
            None => self.items.push((key, item)),
        }
        position
    }

    /// Takes back the last item, which must have no alias.
    pub fn pop(&mut self) {
        if let Some((key, _)) = self.items.pop() {
            self.positions.remove(&fold(&key));
            self.positions.remove(&key);
        }
    }

    /// Removes the items that `keep` refuses, with their aliases, and gives the spellings that found them.
    pub fn retain(&mut self, keep: impl Fn(&str, &T) -> bool) -> Vec<String> {
        let (mut count, mut moved) = (0, Vec::with_capacity(self.items.len()));
        self.items.retain(|(key, item)| {
            let is_kept = keep(key, item);
            moved.push(is_kept.then_some(count));
            count += usize::from(is_kept);
            is_kept
        });
        let removed = self.positions.extract_if(|_, at| moved[*at].inspect(|now| *at = *now).is_none());
        removed.map(|(spelling, _)| spelling).collect()
    }

    /// Removes the secret items, and remembers only their keys: a text that names one has made no slip.
    pub fn withhold(&mut self, is_secret: impl Fn(&T) -> bool) {
        let removed = self.retain(|_, item| !is_secret(item));
        self.withheld.extend(removed);
    }

    pub fn withholds_any(&self) -> bool {
        !self.withheld.is_empty()
    }

    /// Whether `key` found an item that [`Keyed::withhold`] removed.
    pub fn withholds(&self, key: &str) -> bool {
        !self.withheld.is_empty() && self.get(key).is_none() && self.withheld.contains(&fold(key))
    }

    /// Lets `alias` find the item at `position`, unless it finds one already.
    pub fn alias(&mut self, alias: &str, position: usize) {
        self.positions.entry(fold(alias)).or_insert(position);
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        let may_fold = || !key.bytes().all(|letter| letter.is_ascii_lowercase());
        self.positions.get(key).or_else(|| may_fold().then(|| self.positions.get(&fold(key)))?).copied()
    }

    pub fn get(&self, key: &str) -> Option<&T> {
        self.position(key).map(|position| &self[position])
    }

    /// The item that `key` finds, with the file's spelling of that key.
    pub fn find(&self, key: &str) -> Option<(&str, &T)> {
        self.position(key).map(|position| (self.key(position), &self[position]))
    }

    pub fn key(&self, position: usize) -> &str {
        &self.items[position].0
    }

    /// Each text that finds an item with no folding, aliases included, in no order.
    pub fn spellings(&self) -> impl Iterator<Item = (&str, usize)> {
        self.positions.iter().map(|(spelling, position)| (spelling.as_str(), *position))
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> + Clone {
        self.items.iter().map(|(key, item)| (key.as_str(), item))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut T)> {
        self.items.iter_mut().map(|(key, item)| (key.as_str(), item))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.iter().map(|(_, item)| item)
    }
}

impl<T> Default for Keyed<T> {
    fn default() -> Self {
        Self { items: Vec::new(), positions: HashMap::new(), withheld: Vec::new() }
    }
}

impl<T> Index<usize> for Keyed<T> {
    type Output = T;

    fn index(&self, position: usize) -> &T {
        &self.items[position].1
    }
}

impl<T> IndexMut<usize> for Keyed<T> {
    fn index_mut(&mut self, position: usize) -> &mut T {
        &mut self.items[position].1
    }
}

impl<K: Into<String>, T> FromIterator<(K, T)> for Keyed<T> {
    fn from_iter<I: IntoIterator<Item = (K, T)>>(items: I) -> Self {
        let mut keyed = Self::default();
        for (key, item) in items {
            keyed.insert(key, item);
        }
        keyed
    }
}

impl<T> IntoIterator for Keyed<T> {
    type Item = (String, T);
    type IntoIter = std::vec::IntoIter<(String, T)>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Keyed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IndexMap::<String, T>::deserialize(deserializer).map(Self::from_iter)
    }
}

impl<T: JsonSchema> JsonSchema for Keyed<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        HashMap::<String, T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        HashMap::<String, T>::json_schema(generator)
    }
}
