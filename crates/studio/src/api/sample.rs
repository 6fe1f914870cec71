//! The few pages by which a look is judged: the covers, a chapter, one card, a sheet.

use massicot_documents::prepare::{Prepared, PreparedKind};
use massicot_documents::request::{
    BookOptions, BookPart, CardOptions, CardRequest, CardSource, Document, Material, Selection, SheetFormat,
};
use massicot_documents::view::Audience;
use massicot_engine::diag::{Diagnostic, Location};
use massicot_engine::files::Files;
use massicot_engine::load::{BOOK, chapter_files, chapter_name, is_gm_chapter};
use serde::{Deserialize, Serialize};

use super::listed;

#[derive(Serialize, Deserialize)]
#[serde(tag = "of", rename_all = "lowercase")]
pub(super) enum Sample {
    /// The back and the front of a book, side by side.
    Covers {
        #[serde(default)]
        gm: bool,
    },
    /// The first chapter of the players' book, or all of one that has none.
    Chapter,
    /// The front of one card, then its back.
    Card {
        deck: String,
        entry: Option<String>,
        /// With no entry: a field or a table, and the value or the row that the card must have.
        case: Option<(String, String)>,
    },
    /// With no character, the blank sheet of a kind of them.
    Sheet {
        character: Option<String>,
        blank: String,
        /// It is on the author's own pages, and a box that has an error is left out.
        #[serde(default)]
        own: bool,
    },
}

impl Sample {
    pub fn request(&self, files: &Files, material: &Material, one_a_page: CardOptions) -> Result<Document, Diagnostic> {
        Ok(match self {
            Self::Covers { gm } => Document::Book {
                audience: if *gm { Audience::Gm } else { Audience::Players },
                options: BookOptions { part: BookPart::Cover { spine: 0 }, ..BookOptions::default() },
            },
            Self::Chapter => {
                let (game, audience) = (&material.game, Audience::Players);
                let is_printed = |file: &Location| {
                    !is_gm_chapter(file) && files.read(file).is_ok_and(|text| !text.trim_ascii().is_empty())
                };
                match chapter_files(files, game, BOOK).into_iter().find(is_printed) {
                    Some(file) => Document::Chapter { audience, folder: BOOK.into(), name: chapter_name(game, &file) },
                    None => {
                        let options = BookOptions { part: BookPart::Interior, ..BookOptions::default() };
                        Document::Book { audience, options }
                    }
                }
            }
            Self::Card { deck, entry, case } => {
                listed(&material.game.decks, deck)?;
                let source = match entry {
                    Some(name) => CardSource::Entry { catalog: deck.clone(), name: name.clone() },
                    None => CardSource::Deck(deck.clone()),
                };
                let case = case.as_ref().filter(|_| entry.is_none());
                let selection = case.map(|(field, value)| Selection::Terms(vec![format!("{field}={value}")]));
                let options = CardOptions { wants_backs: true, ..one_a_page };
                let request = CardRequest::new(source, Audience::Players, options);
                Document::Cards(CardRequest { selection: selection.unwrap_or_default(), ..request })
            }
            Self::Sheet { character, blank, own } => {
                let (paper, format) = (None, if *own { SheetFormat::Proof } else { SheetFormat::Flat });
                match character {
                    Some(_) => Document::Sheet { character: Some(0), paper, format },
                    None => Document::BlankSheet { kind: blank.clone(), paper, format },
                }
            }
        })
    }

    /// Cuts what was prepared down to the sample.
    pub fn trim(&self, prepared: &mut Prepared) {
        match (&mut prepared.kind, &mut prepared.inputs) {
            (PreparedKind::Cards(deck), inputs) => {
                // A short card: a long one goes on over its back, which is then not seen.
                let mut by_length: Vec<usize> = (0..deck.cards.len()).collect();
                by_length.sort_by_cached_key(|at| inputs["cards"][*at]["entry"].as_str().map_or(0, str::len));
                let Some(&at) = by_length.get(by_length.len() / 4) else { return };
                let (mut card, mut view) = (deck.cards.swap_remove(at), inputs["cards"][at].take());
                (card.copies.value, view["copies"]) = (1, 1.into());
                (deck.cards, inputs["cards"]) = (vec![card], vec![view].into());
            }
            // The page draws the boxes itself, over the sheet as it prints.
            (PreparedKind::Sheet { .. }, inputs) => inputs["view"]["proof"] = false.into(),
            _ => {}
        }
    }
}
