//! The documents that a game has, and the one that shows what a generator drew.

use massicot_engine::load::{BOOK, GM_BOOK, chapter_files, is_secret_chapter};
use massicot_engine::model::Game;
use massicot_engine::project::Project;

use super::{Bundle, CardOptions, CardRequest, CardSource, Document, Material, SheetFormat};
use crate::view::Audience;

/// What `build` makes of a game and its party.
pub fn all_documents(project: &Project, material: &Material) -> Vec<Document> {
    let (game, paper, party) = (&material.game, project.settings.paper, 0..material.party.len());
    let chapters = |folder| chapter_files(&project.files, game, folder);
    let has_secret_chapter = || chapters(BOOK).iter().any(|file| is_secret_chapter(&project.files, file));
    let of_gm = (!chapters(GM_BOOK).is_empty() || has_secret_chapter()).then_some(Audience::Gm);
    let book = |audience| Document::Book { audience, options: Default::default() };
    let sheet = |character| Document::Sheet { character, paper: None, format: SheetFormat::Fillable };
    let cards =
        |source| Document::Cards(CardRequest::new(source, Audience::Players, CardOptions::of(&project.settings)));

    let mut documents: Vec<Document> = [Audience::Players].into_iter().chain(of_gm).map(book).collect();
    documents
        .extend([Document::Screen { paper, orientation: None, players_side: None }, Document::AideMemoire { paper }]);
    documents.extend([None].into_iter().chain(party.clone().map(Some)).map(sheet));
    let blank = |kind: &str| Document::BlankSheet { kind: kind.into(), paper: None, format: SheetFormat::Fillable };
    documents.extend(game.kinds.keys().skip(1).map(blank));
    documents.extend(built_decks(game).map(|deck| cards(CardSource::Deck(game.decks.key(deck).into()))));
    documents.extend(party.map(|character| cards(CardSource::Hand { character, deck: None })));
    for character in (material.party.len()..).take(material.npcs.len()) {
        let hand = CardSource::Hand { character, deck: None };
        let hand = CardRequest::new(hand, Audience::Gm, CardOptions::of(&project.settings));
        documents.extend([sheet(Some(character)), Document::Cards(hand)]);
    }
    documents
}

/// The decks that are made when none is named.
pub fn built_decks(game: &Game) -> impl Iterator<Item = usize> {
    (0..game.decks.len()).filter(|deck| game.decks[*deck].build != Some(false))
}

/// The cards of the entries that were drawn with `seed`, or each character's sheet and cards.
pub fn drawn_document(project: &Project, material: &Material, seed: u64, audience: Audience) -> Document {
    let (game, locale) = (&material.game, &material.game.locale);
    let seeded = |title: &str| locale.fill("generated-title", &[("title", title), ("seed", &seed.to_string())]);
    let cards = |source, name: &str| {
        let request = CardRequest::new(source, audience, CardOptions::of(&project.settings));
        Document::Cards(CardRequest { title: Some(seeded(name)), ..request })
    };
    if let Some((catalog, _)) = material.entries.first() {
        return cards(CardSource::Entries { catalogs: material.entry_catalogs() }, &game.decks[*catalog].label);
    }
    let title = seeded(&format!("{} — {}", game.name.value, locale.word("generated-characters")));
    let mut bundle = Bundle { title, duplex: None, parts: Vec::new() };
    for (at, loaded) in material.party.iter().enumerate() {
        let name = loaded.character.name.as_str();
        let sheet = Document::Sheet { character: Some(at), paper: None, format: SheetFormat::Flat };
        bundle.add(Some(name), Some(locale.word("pack-sheet")), sheet);
        bundle.add(
            Some(name),
            Some(locale.word("cards-title")),
            cards(CardSource::Hand { character: at, deck: None }, name),
        );
    }
    Document::Bundle(bundle)
}
