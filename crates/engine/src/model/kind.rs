//! The kinds of character in one game: a crew or a ship has a sheet too.
//!
//! All kinds share the game's names. Each score, slot or rule says which kinds have it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Character, Game, Root};
use crate::diag::Spanned;
use crate::formula::Value;
use crate::text::same;

/// A kind of character. A bare text is its label.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "label"))]
pub struct CharacterKind {
    /// Its printed name.
    pub label: Spanned<String>,
}

/// The keys of the kinds of character that have something. None stands for the usual kind.
pub type Kinds = Vec<Spanned<String>>;

impl CharacterKind {
    /// The kind of a character whose file names none.
    pub const USUAL: &str = "character";
    /// The field in which a file names its kind, with its spellings. A game that declares no kind has no such field.
    pub const FIELD: [&str; 2] = ["kind", "sorte"];

    pub fn is_among(kind: &str, kinds: &Kinds) -> bool {
        if kinds.is_empty() { same(kind, Self::USUAL) } else { kinds.iter().any(|listed| same(listed, kind)) }
    }
}

impl Game {
    /// The key of a character's kind.
    pub fn kind_of<'a>(&self, character: &'a Character) -> &'a str {
        match character.values.get(CharacterKind::FIELD[0]).map(|given| &given.value) {
            Some(Value::Text(kind)) if !self.kinds.is_empty() => kind,
            _ => CharacterKind::USUAL,
        }
    }

    /// Whether a character is of one of these kinds.
    pub fn is_of(&self, character: &Character, kinds: &Kinds) -> bool {
        self.kinds.is_empty() || CharacterKind::is_among(self.kind_of(character), kinds)
    }

    /// Whether the input of this key is the one that names a character's kind, which no sheet lets a player change.
    pub fn is_kind_field(&self, key: &str) -> bool {
        !self.kinds.is_empty() && key == CharacterKind::FIELD[0]
    }

    /// Makes a character one of the kind at this position.
    pub fn set_kind(&self, character: &mut Character, at: usize) {
        let kind = Spanned::unplaced(self.kinds.key(at).into());
        character.values.insert(CharacterKind::FIELD[0].into(), kind);
    }

    /// The kinds that have what a name stands for, if it belongs to characters.
    pub fn kinds_with(&self, root: Root) -> Option<&Kinds> {
        match root {
            Root::Input(at) => Some(&self.inputs[at].kinds),
            Root::Slot(at) => Some(&self.slots[at].kinds),
            Root::Derived(at) => Some(&self.derived[at].kinds),
            Root::Family(at) => Some(&self.derived[*self.families[at].values().next()?].kinds),
            _ => None,
        }
    }
}
