//! The names that a journal, a pack or a command may call a character by, and which character a name means.

use crate::diag::Location;
use crate::text::same;

#[derive(Clone, Debug, PartialEq)]
pub struct CharacterNames {
    pub file: Location,
    pub name: String,
    pub id: Option<String>,
    /// She has left the party, and her file lies in `archives/`.
    pub is_archived: bool,
}

impl CharacterNames {
    pub fn stem(&self) -> String {
        self.file.stem()
    }

    /// How well `text` names her, from 0: her file's name, her id or her own name letter for letter, then in any spelling.
    pub fn closeness(&self, text: &str) -> Option<usize> {
        let (stem, text) = (self.stem(), text.trim());
        let names = [&stem, self.id.as_ref().unwrap_or(&stem), &self.name];
        let in_any_spelling = || names.iter().any(|name| same(name, text)).then_some(names.len());
        names.iter().position(|name| *name == text).or_else(in_any_spelling).filter(|_| !text.is_empty())
    }
}

/// Those whom `text` names best. Several mean that it is ambiguous.
pub fn called<'a>(characters: &'a [CharacterNames], text: &str) -> Vec<&'a CharacterNames> {
    let rank = |character: &CharacterNames| Some((character.closeness(text)?, character.is_archived));
    let best = characters.iter().filter_map(rank).min();
    characters.iter().filter(|character| best.is_some() && rank(character) == best).collect()
}
