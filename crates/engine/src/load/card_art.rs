//! Reads an entry's own artwork, and verifies that of decks.

use std::sync::LazyLock;

use super::lookup::{known, unknown_entry};
use super::value::value;
use crate::diag::{Diagnostic, Report, Severity, Span, Spanned};
use crate::model::{CardArt, Deck, Game};
use crate::text::Keyed;
use crate::tree::{Grammar, Kind, Node};

static CARD_ART: LazyLock<Grammar<CardArt>> = LazyLock::new(Grammar::default);

/// The value of an entry's `card_background` or `card_back`.
pub(super) fn read(
    game: &Game,
    catalog: usize,
    node: &Node,
    is_back: bool,
    report: &mut Report,
) -> Option<Box<CardArt>> {
    let art = CARD_ART.read(Some(node).filter(|node| !node.is_blank())?, report)?;
    report.take(art.verify(game.decks[catalog].size, is_back))?;
    Some(art.into())
}

/// The catalogs must be read first, since a field's value may be an entry.
pub(super) fn verify(game: &Game, report: &mut Report) {
    for deck in game.decks.values() {
        for (usual, by_field, is_back) in
            [(&deck.background, &deck.backgrounds, false), (&deck.back, &deck.backs, true)]
        {
            usual.iter().for_each(|art| _ = report.take(art.verify(deck.size, is_back)));
            for (field, by_value) in by_field.iter() {
                for (value, art) in by_value.iter() {
                    let span = art.picture.iter().chain(&art.frame).chain(&art.color).map(|text| &text.span).next();
                    let span = span.or(art.text.as_ref().map(|node| &node.span)).unwrap_or(&deck.label.span);
                    report.take(verify_case(game, deck, field, value, span));
                    report.take(art.verify(deck.size, is_back));
                }
            }
        }
    }
}

/// `key` is a field of the deck's catalog, or one of the tables of its `each`; `wanted` is a value of it, or a row.
fn verify_case(game: &Game, deck: &Deck, key: &str, wanted: &str, span: &Span) -> Result<(), Diagnostic> {
    let [key, wanted] = [key, wanted].map(|text| Spanned::new(text.to_owned(), span));
    let Some(catalog) = deck.catalog else {
        let tables: Keyed<_> = deck.each.iter().filter_map(|name| game.tables.find(name)).collect();
        return known(&tables[known(&tables, &key)?].rows, &wanted).map(drop);
    };
    let fields = &game.catalogs[catalog].fields;
    let field = &fields[known(fields, &key)?];
    match field.catalog.map(|named| &game.catalogs[named]) {
        // A campaign may have left that entry out.
        Some(named) if named.entries.get(&wanted).is_none() => {
            Err(unknown_entry(named, &wanted).with_severity(Severity::Warning).at(span))
        }
        _ => value(game, field, &Node::new(Kind::Text(wanted.value), span)).map(drop),
    }
}
