//! A game night's pack: the players' file, what is given out in play, and the GM's file.

use std::collections::HashSet;
use std::path::PathBuf;

use massicot_engine::locale::Locale;
use massicot_engine::model::{Character, Pack, Paper, Part, Settings};
use massicot_engine::text::{gm_passages, slug};

use super::{Arrangement, Bundle, CardOptions, CardRequest, CardSource, Document, HandoutText, Material, SheetFormat};
use crate::view::Audience;

struct PackFiles<'a> {
    material: &'a Material,
    locale: &'a Locale,
    pack: &'a Pack,
    paper: Paper,
    cards: CardOptions,
}

/// Each file of a pack, by its path in the pack's folder. Some may turn out to have no page.
pub fn pack_files(settings: &Settings, material: &Material) -> Vec<(PathBuf, Document)> {
    let Some(pack) = &material.pack else { return Vec::new() };
    let (paper, mut cards) = (pack.paper.unwrap_or(settings.paper), CardOptions::of(settings));
    cards.setup.paper = paper;
    if pack.duplex {
        cards.setup.arrangement = Arrangement::Duplex;
    }
    let files = PackFiles { material, locale: &material.game.locale, pack, paper, cards };
    let others = [("handouts.pdf".into(), files.handouts()), ("gm.pdf".into(), files.for_gm())];
    files.for_players().into_iter().chain(others).map(|(path, bundle)| (path, Document::Bundle(bundle))).collect()
}

impl PackFiles<'_> {
    fn for_players(&self) -> Vec<(PathBuf, Bundle)> {
        let (mut shared, mut own_files, mut taken) =
            (self.bundle(self.locale.word("pack-players")), Vec::new(), HashSet::new());
        for (at, loaded) in self.material.party.iter().enumerate() {
            let (name, stem) = distinct_name(&loaded.character, self.locale, &mut taken);
            let mut bundle = self.bundle(&name);
            self.add_character(&mut bundle, (at, &loaded.character), Some(&name), Audience::Players);
            if self.prints(Part::AideMemoire) {
                bundle.add(
                    Some(&name),
                    Some(self.locale.word("screen-reference")),
                    Document::AideMemoire { paper: self.paper },
                );
            }
            match self.pack.one_file_each {
                true => own_files.push((format!("players/{stem}.pdf").into(), bundle)),
                false => shared.parts.extend(bundle.parts),
            }
        }
        [("players.pdf".into(), shared)].into_iter().chain(own_files).collect()
    }

    fn handouts(&self) -> Bundle {
        let mut bundle = self.bundle(self.locale.word("pack-handouts"));
        self.add_entries(&mut bundle, Audience::Players);
        self.add_whole_decks(&mut bundle, Audience::Players);
        for at in (0..self.material.handouts.len()).filter(|_| self.prints(Part::Handouts)) {
            self.add_text(&mut bundle, HandoutText::Handout(at), Audience::Players);
        }
        bundle
    }

    fn for_gm(&self) -> Bundle {
        let (Material { party, npcs, handouts, notes, .. }, mut bundle) =
            (self.material, self.bundle(self.locale.word("pack-gm")));
        let mut texts: Vec<_> = (0..notes.len()).filter(|_| self.prints(Part::Notes)).map(HandoutText::Note).collect();
        if self.prints(Part::Party) && !(party.is_empty() && npcs.is_empty()) {
            let last = texts.pop().map_or(HandoutText::PartyAtAGlance, |_| HandoutText::NoteAndParty(texts.len()));
            texts.push(last);
        }
        texts.into_iter().for_each(|text| self.add_text(&mut bundle, text, Audience::Gm));
        let has_secrets = |at: &usize| !gm_passages(&handouts[*at].markdown).is_empty();
        for at in (0..handouts.len()).filter(|at| self.prints(Part::Handouts) && has_secrets(at)) {
            self.add_text(&mut bundle, HandoutText::Handout(at), Audience::Gm);
        }
        self.add_entries(&mut bundle, Audience::Gm);
        self.add_whole_decks(&mut bundle, Audience::Gm);
        for (at, npc) in (party.len()..).zip(npcs) {
            self.add_character(&mut bundle, (at, &npc.character), None, Audience::Gm);
        }
        if self.prints(Part::Screen) {
            let screen = Document::Screen { paper: self.paper, orientation: None, players_side: Some(false) };
            bundle.add(None, Some(self.locale.word("pack-screen")), screen);
        }
        bundle
    }

    /// Her sheet and her cards. Those whom the GM plays come with the other adversaries, whatever the players get.
    fn add_character(
        &self,
        bundle: &mut Bundle,
        (at, character): (usize, &Character),
        section: Option<&str>,
        audience: Audience,
    ) {
        let is_gm = audience == Audience::Gm;
        let title = |part: &str| if is_gm { format!("{} · {part}", character.name.value) } else { part.into() };
        if self.prints(if is_gm { Part::Entries } else { Part::Sheets }) {
            let sheet = Document::Sheet { character: Some(at), paper: Some(self.paper), format: SheetFormat::Flat };
            bundle.add(section, Some(&title(self.locale.word("pack-sheet"))), sheet);
        }
        if self.prints(if is_gm { Part::Entries } else { Part::Cards }) {
            let cards = CardRequest::new(CardSource::Hand { character: at, deck: None }, audience, self.cards);
            bundle.add(section, Some(&title(self.locale.word("cards-title"))), Document::Cards(cards));
        }
    }

    /// All catalogs share their sheets of paper. Players get none that the game keeps for the GM.
    fn add_entries(&self, bundle: &mut Bundle, audience: Audience) {
        let mut catalogs = self.material.entry_catalogs();
        catalogs
            .retain(|key| audience == Audience::Gm || self.material.game.decks.get(key).is_some_and(|deck| !deck.gm));
        if self.prints(Part::Entries) && !catalogs.is_empty() {
            bundle.add(
                None,
                None,
                Document::Cards(CardRequest::new(CardSource::Entries { catalogs }, audience, self.cards)),
            );
        }
    }

    /// Each is printed once: for the table, unless the game keeps it for the GM.
    fn add_whole_decks(&self, bundle: &mut Bundle, audience: Audience) {
        let decks = self.pack.whole_decks.iter().filter_map(|name| self.material.game.decks.find(name));
        for (key, _) in decks.filter(|(_, deck)| self.prints(Part::Entries) && deck.gm == (audience == Audience::Gm)) {
            let cards = CardRequest::new(CardSource::Deck(key.into()), audience, self.cards);
            bundle.add(None, None, Document::Cards(cards));
        }
    }

    fn add_text(&self, bundle: &mut Bundle, text: HandoutText, audience: Audience) {
        bundle.add(None, None, Document::Handout { text, audience, paper: self.paper });
    }

    fn bundle(&self, readers: &str) -> Bundle {
        let name = self.pack.name.as_ref().unwrap_or(&self.material.game.name);
        let duplex = self.pack.duplex.then_some(self.cards.setup.flip);
        Bundle { title: format!("{} — {readers}", name.value), duplex, parts: Vec::new() }
    }

    fn prints(&self, part: Part) -> bool {
        self.pack.printed.contains(&part)
    }
}

/// A name and a file's stem for a player, numbered where two have chosen the same.
fn distinct_name(character: &Character, locale: &Locale, taken: &mut HashSet<String>) -> (String, String) {
    let name = if character.name.is_empty() { character.stem() } else { character.name.value.clone() };
    let stem = Some(slug(&name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| slug(locale.word("pack-player")));
    let numbered = (2..).map(|number| (format!("{name} ({number})"), format!("{stem}-{number}")));
    let mut names = [(name.clone(), stem.clone())].into_iter().chain(numbered);
    names.find(|(_, stem)| taken.insert(stem.clone())).unwrap_or_default()
}
