//! The view of cards: a deck's, or those of one player.

use massicot_engine::diag::{Span, Spanned, error};
use massicot_engine::model::{Character, Deck, Medium, Provenance};
use massicot_engine::rules::{Engine, Subject};
use massicot_engine::text::same;
use serde_json::{Map, Value as Json, json};

use super::Viewer;
use super::left_out::Findings;

/// The most cards in one document, copies included. A greater count is taken for a typing mistake.
pub const MOST_CARDS: usize = 100_000;
/// How many cards one core views at a time.
const BATCH: usize = 32;

/// One card, however many times it is printed.
#[derive(Clone, Debug)]
pub struct Card {
    /// The position of its deck.
    pub deck: usize,
    /// The names by which `--select` finds the card: its own, then its identifier and aliases.
    pub names: Vec<String>,
    pub holder: Option<String>,
    pub copies: Spanned<usize>,
    pub span: Span,
    /// Its `entry` and its `holder` are JSON text, which takes a tenth of the memory: decks can be large.
    pub view: Json,
    pub findings: Findings,
    /// The document's origin that its view numbers 0.
    pub first_origin: usize,
}

impl Card {
    fn with_first_origin(mut self, first_origin: usize) -> Self {
        let own = &mut self.findings.origins;
        *own = first_origin + own.start..first_origin + own.end;
        Self { first_origin, ..self }
    }

    /// The view of its entry; null if it has none.
    pub fn entry(&self) -> Json {
        self.view["entry"].as_str().and_then(|entry| serde_json::from_str(entry).ok()).unwrap_or_default()
    }
}

impl Viewer<'_> {
    /// All the cards of a deck.
    pub fn deck(&self, deck: usize) -> Vec<Card> {
        if !self.has_readable_art(&self.game.decks[deck]) {
            return Vec::new();
        }
        let Some(source) = self.game.decks[deck].catalog else { return self.declared_cards(deck) };
        let catalog = &self.game.catalogs[source];
        let count = self.take(catalog.require_readable()).map_or(0, |()| catalog.entries.len());
        self.listed_cards(&Vec::from_iter((0..count).map(|entry| (source, entry))))
    }

    /// The cards of some catalogs' entries, made on all cores.
    pub fn listed_cards(&self, entries: &[(usize, usize)]) -> Vec<Card> {
        let view = |viewer: &Viewer, entries: &[(usize, usize)]| {
            entries.iter().map(|(catalog, entry)| viewer.listed_card(*catalog, *entry)).collect::<Vec<_>>()
        };
        // The first card finds out what the others of its catalog need too.
        let (first, others) = entries.split_at(entries.len().min(1));
        let mut cards = view(self, first);
        for (first_origin, batch) in self.in_parallel(others.chunks(BATCH).collect(), view) {
            cards.extend(batch.into_iter().map(|card| card.with_first_origin(first_origin)));
        }
        cards
    }

    /// The card of a catalog's entry, which nobody holds.
    pub fn listed_card(&self, catalog: usize, entry: usize) -> Card {
        self.entry_card(&self.rules, &self.rules.listed(catalog, entry))
    }

    /// A player's cards, with her name and her numbers: those of one deck, or of all that players get.
    pub fn hand(&self, character: &Character, only: Option<usize>) -> Vec<Card> {
        let (game, engine) = (self.game, Engine::new(self.game, Some(character)));
        let is_dealt = |(at, deck): &(usize, &Deck)| only.map_or(deck.is_for_players(), |only| only == *at);
        let mut cards = Vec::new();
        for (at, deck) in game.decks.values().enumerate().filter(is_dealt) {
            cards.extend(
                deck.catalog.map_or_else(|| self.declared_cards(at), |source| self.held_cards(&engine, source)),
            );
        }
        let holder = self.holder(&engine, character).to_string();
        for card in &mut cards {
            (card.holder, card.view["holder"]) = (Some(character.name.value.clone()), holder.as_str().into());
        }
        cards
    }

    /// The cards of the entries held. An entry held in two slots gets one card; one repeated in a slot, one for each time.
    fn held_cards(&self, engine: &Engine, catalog: usize) -> Vec<Card> {
        let mut cards: Vec<Card> = Vec::new();
        for (at, _) in
            self.game.slots.values().enumerate().filter(|(_, slot)| slot.source == catalog && slot.marks.is_none())
        {
            let earlier = cards.len();
            for subject in self.take(engine.held(at)).unwrap_or_default() {
                if !cards[..earlier].iter().any(|card| same(&card.names[0], &subject.entry.name)) {
                    let mut card = self.entry_card(engine, &subject);
                    if subject.holding.is_none_or(|(_, held)| held.provenance == Provenance::Catalog) {
                        card.copies.value = card.copies.min(1);
                    }
                    cards.push(card);
                }
            }
        }
        cards
    }

    fn entry_card(&self, engine: &Engine, subject: &Subject) -> Card {
        let entry = subject.entry;
        // A catalog's deck has the same position as the catalog.
        let (mut card, findings) = self.view_apart(subject, || {
            let mut card = self.card(subject.source, entry.printed_name(), subject.span());
            let mut entry = self.entry(engine, subject, "");
            entry["layout"] = self.entry_layout(engine, subject, &entry, Medium::Cards);
            card.view["entry"] = entry.to_string().into();
            self.add_entry_art(&mut card, subject);
            card
        });
        card.findings = findings;
        card.names.splice(..0, entry.title.as_ref().map(|_| entry.name.value.clone()));
        card.names.extend(entry.other_names().cloned());
        card.copies = entry.copies.clone().unwrap_or(card.copies);
        card
    }

    /// A card for each combination of the rows of the deck's tables; just one if it names none.
    fn declared_cards(&self, at: usize) -> Vec<Card> {
        let deck = &self.game.decks[at];
        let mut combinations: Vec<Map<String, Json>> = vec![Map::new()];
        for (name, (key, table)) in deck.each.iter().filter_map(|name| Some((name, self.game.tables.find(name)?))) {
            let count = combinations.len() * table.rows.len();
            if count > MOST_CARDS {
                self.say(error!("too-many-cards", count = count.to_string(), max = MOST_CARDS).at(&name.span));
                return Vec::new();
            }
            let table = self.table(key, table);
            let rows = table["rows"].as_array().map_or(&[][..], Vec::as_slice);
            let widened = |earlier: Map<String, Json>| {
                rows.iter().map(move |row| earlier.clone().into_iter().chain([(key.to_owned(), row.clone())]).collect())
            };
            combinations = combinations.into_iter().flat_map(widened).collect();
        }
        let card = |rows: Map<String, Json>| {
            let names: Vec<&str> = rows.values().filter_map(|row| row["name"].as_str()).collect();
            let own = deck.label_of_one();
            let mut card =
                self.card(at, &if names.is_empty() { own.into() } else { names.join(" · ") }, &deck.label.span);
            card.view["rows"] = rows.into();
            self.add_rows_art(&mut card);
            card
        };
        combinations.into_iter().map(card).collect()
    }

    fn card(&self, at: usize, name: &str, span: &Span) -> Card {
        let deck = &self.game.decks[at];
        let view = json!({
            "deck": self.game.decks.key(at),
            "label": self.locale.punctuate(&deck.label),
            "singular": self.locale.punctuate(deck.label_of_one()),
            "icon": self.icon(deck.icon.as_ref()),
            "name": self.locale.punctuate(name),
            "origin": self.origin(&deck.label, name, name, span),
            "text": deck.text.as_ref().map(|text| self.prose(text)),
            "entry": null,
            "rows": {},
            "holder": null,
        });
        let copies = Spanned::new(deck.copies.map_or(1, |copies| copies as usize), &deck.label.span);
        Card {
            deck: at,
            names: vec![name.into()],
            holder: None,
            copies,
            span: span.clone(),
            view,
            findings: Findings::default(),
            first_origin: 0,
        }
    }
}
