//! A game night's pack: the players' file, what is given out in play, and the GM's file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::bundle::Bundle;
use super::deal::grouped;
use super::draft::Draft;
use super::evening::{Evening, Text};
use super::{CardOptions, Hero, Project, ScreenOptions, SheetOptions};
use crate::diag::{Location, Report, error, warning};
use crate::model::{Character, Paper, Part};
use crate::print::Arrangement;
use crate::text::{gm_passages, slug};
use crate::view::{Audience, Card, Leaflet, Viewer};

struct Packer<'a, 'r> {
    project: &'a Project,
    evening: &'a Evening,
    paper: Paper,
    bundle: Bundle<'a>,
    report: &'r mut Report,
}

impl Project {
    /// Writes a pack's files in `folder`, and gives their paths. A fault in any part writes none.
    pub(crate) fn pack(&self, evening: &Evening, folder: &Path, report: &mut Report) -> Option<Vec<PathBuf>> {
        let bundle = self.draft_pack(evening, report)?;
        let mut unused: Vec<PathBuf> =
            bundle.volumes.iter().filter(|volume| volume.is_empty()).map(|volume| folder.join(&volume.path)).collect();
        unused.retain(|path| path.exists());
        let files = self.bind(bundle, evening.pack.duplex.then_some(self.settings.printer.flip), report)?;
        for path in unused {
            report.push(warning!("stale-pack-file", path = Location::on_disk(path).to_string()));
        }
        let save =
            |(path, bytes): (PathBuf, Vec<u8>)| self.save(&folder.join(&path), &bytes).map(|()| folder.join(path));
        report.take(files.into_iter().map(save).collect())
    }

    pub(super) fn draft_pack<'a>(&'a self, evening: &'a Evening, report: &mut Report) -> Option<Bundle<'a>> {
        report.if_clean(|report| {
            let paper = evening.pack.paper.unwrap_or(self.settings.paper);
            let mut packer = Packer { project: self, evening, paper, bundle: Bundle::default(), report };
            packer.for_players();
            packer.hand_out();
            packer.for_gm();
            if packer.bundle.volumes.iter().all(|volume| volume.is_empty()) && !packer.report.has_errors() {
                packer.report.push(error!("empty-pack").at(&evening.pack.game.span));
            }
            Some(packer.bundle)
        })
    }
}

impl<'a> Packer<'a, '_> {
    fn for_players(&mut self) {
        let Evening { pack, game, party, .. } = self.evening;
        let is_wanted = self.prints(Part::AideMemoire) && !party.is_empty();
        let summary = is_wanted.then(|| self.project.aide_memoire(game, self.paper, self.report)).flatten();
        let summary = summary.map(|draft| self.bundle.keep(draft));
        self.open("players.pdf", "Joueurs");
        let mut taken = HashSet::new();
        for Hero { character, .. } in party {
            // Two players may have chosen one name, and each still needs her own pages.
            let own = if character.name.is_empty() { character.stem() } else { character.name.value.clone() };
            let stem = Some(slug(&own)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "joueur".into());
            let numbered = (2..).map(|number| (format!("{own} ({number})"), format!("{stem}-{number}")));
            let mut names = [(own.clone(), stem.clone())].into_iter().chain(numbered);
            let (name, stem) = names.find(|(_, stem)| taken.insert(stem.clone())).unwrap_or_default();
            if pack.one_file_each {
                self.open(format!("players/{stem}.pdf"), &name);
            }
            self.add_character(character, Some(&name), Audience::Players);
            summary.into_iter().for_each(|kept| self.bundle.place(Some(&name), "Aide-mémoire", kept));
        }
    }

    fn hand_out(&mut self) {
        self.open("handouts.pdf", "À distribuer");
        self.add_entries(Audience::Players);
        if self.prints(Part::Handouts) {
            self.evening.handouts.iter().for_each(|text| self.add_text(text, Audience::Players));
        }
    }

    fn for_gm(&mut self) {
        let Evening { game, party, npcs, handouts, notes, .. } = self.evening;
        self.open("gm.pdf", "MJ");
        if self.prints(Part::Party) && !(party.is_empty() && npcs.is_empty()) {
            self.add_page(Audience::Gm, |viewer| viewer.party_at_a_glance(npcs));
        }
        if self.prints(Part::Notes) {
            notes.iter().for_each(|text| self.add_text(text, Audience::Gm));
        }
        if self.prints(Part::Handouts) {
            let has_secrets = |text: &&Text| !gm_passages(&text.markdown).is_empty();
            handouts.iter().filter(has_secrets).for_each(|text| self.add_text(text, Audience::Gm));
        }
        self.add_entries(Audience::Gm);
        npcs.iter().for_each(|npc| self.add_character(npc, None, Audience::Gm));
        if self.prints(Part::Screen) {
            let options = ScreenOptions {
                paper: self.paper,
                orientation: None,
                players_side: Some(false),
                is_for_everyone: false,
            };
            self.bundle.add(None, "Écran", self.project.screen(game, party, options, self.report));
        }
    }

    /// Her sheet and her cards. Those whom the GM plays come with the other adversaries, whatever the players get.
    fn add_character(&mut self, character: &Character, section: Option<&str>, audience: Audience) {
        let is_gm = audience == Audience::Gm;
        let title = |part: &str| if is_gm { format!("{} · {part}", character.name.value) } else { part.into() };
        if self.prints(if is_gm { Part::Entries } else { Part::Sheets }) {
            let options = SheetOptions { paper: self.paper, is_flat: true };
            let sheet = self.project.sheet(&self.evening.game, Some(character), options, self.report);
            self.bundle.add(section, &title("Fiche"), sheet);
        }
        if self.prints(if is_gm { Part::Entries } else { Part::Cards }) {
            let cards = self.cards(&character.name, audience, |viewer| viewer.hand(character, None));
            self.bundle.add(section, &title("Cartes"), cards);
        }
    }

    /// All catalogs share their sheets of paper. Players get none that the game keeps for the GM.
    fn add_entries(&mut self, audience: Audience) {
        let Evening { pack, game, .. } = self.evening;
        let mut catalogs = grouped(&pack.entries, |(catalog, _)| *catalog);
        catalogs
            .retain(|listed| self.prints(Part::Entries) && (audience == Audience::Gm || !game.decks[listed[0].0].gm));
        let labels: Vec<&str> = catalogs.iter().map(|listed| game.decks[listed[0].0].label.as_str()).collect();
        let deal = |viewer: &Viewer| {
            catalogs.iter().flatten().map(|(catalog, entry)| viewer.listed_card(*catalog, *entry)).collect()
        };
        let cards = (!catalogs.is_empty()).then(|| self.cards(&labels.join(" · "), audience, deal)).flatten();
        self.bundle.add(None, &labels.join(" · "), cards);
    }

    fn cards(&mut self, title: &str, audience: Audience, deal: impl FnOnce(&Viewer) -> Vec<Card>) -> Option<Draft<'a>> {
        let mut options = CardOptions::of(&self.project.settings);
        options.press.paper = self.paper;
        if self.evening.pack.duplex {
            options.press.arrangement = Arrangement::Duplex;
        }
        self.project.deck(&self.evening.game, title, audience, options, deal, self.report)
    }

    fn add_text(&mut self, text: &Text, audience: Audience) {
        self.add_page(audience, |viewer| viewer.leaflet(&text.name, &text.markdown));
    }

    fn add_page(&mut self, audience: Audience, read: impl FnOnce(&Viewer) -> Leaflet) {
        let Evening { pack, game, party, .. } = self.evening;
        let occasion = pack.name.as_ref().filter(|_| audience == Audience::Gm);
        let viewer = self.project.viewer_of_party(game, party, audience);
        let leaflet = read(&viewer);
        let title = leaflet.title.clone();
        self.bundle.add(None, &title, self.project.leaflet(viewer, leaflet, occasion, self.paper, self.report));
    }

    fn open(&mut self, path: impl Into<PathBuf>, readers: &str) {
        let name = self.evening.pack.name.as_ref().unwrap_or(&self.evening.game.name);
        self.bundle.open(path, format!("{} — {readers}", name.value));
    }

    fn prints(&self, part: Part) -> bool {
        self.evening.pack.printed.contains(&part)
    }
}
