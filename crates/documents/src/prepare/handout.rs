//! Loose pages: handouts, the GM's notes, the party at a glance and house rules.

use massicot_engine::diag::{Report, error};
use massicot_engine::model::{Orientation, Paper};
use serde_json::json;

use super::{Prepared, Preparer, page, requested};
use crate::request::{HandoutText, Material};
use crate::view::Audience;

impl Preparer<'_> {
    pub(super) fn handout(
        self,
        text: HandoutText,
        audience: Audience,
        paper: Paper,
        report: &mut Report,
    ) -> Option<Prepared> {
        let Material { game, npcs, handouts, notes, pack, .. } = self.material;
        let written = match text {
            HandoutText::HouseRules | HandoutText::PartyAtAGlance => None,
            HandoutText::Handout(at) => Some(report.take(requested(handouts.get(at), at))?),
            HandoutText::Note(at) | HandoutText::NoteAndParty(at) => Some(report.take(requested(notes.get(at), at))?),
        };
        let texts = written.iter().map(|text| text.markdown.clone()).collect();
        let version = Self::version(audience, game, self.material.own_party(), texts);
        let viewer = self.viewer(&version);
        let party = || {
            let npcs = Self::version(audience, game, npcs.iter().map(|npc| &npc.character), Vec::new());
            viewer.party_at_a_glance(&npcs.characters.iter().collect::<Vec<_>>())
        };
        let mut handout = match written {
            Some(text) => viewer.handout(&text.name, &version.texts[0]),
            None if text == HandoutText::HouseRules => {
                report.take(viewer.house_rules_handout().ok_or_else(|| error!("no-house-rules", game = &game.key)))?
            }
            None => party(),
        };
        if matches!(text, HandoutText::NoteAndParty(_)) {
            handout.nodes.extend(viewer.as_section(party()));
        }
        // It stands above the title. The name of a game night could give its plot away.
        let occasion = match text {
            HandoutText::HouseRules => Some(&game.name),
            _ => pack.as_ref().and_then(|pack| pack.name.as_ref()).filter(|_| audience == Audience::Gm),
        };
        occasion.iter().for_each(|name| _ = viewer.origin(name, "name", name, &name.span));
        let view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, Orientation::Portrait),
            "title": handout.title,
            "titled": handout.is_titled,
            "for_gm": audience == Audience::Gm,
            "occasion": occasion.map(|name| game.locale.punctuate(name)),
            "nodes": handout.nodes,
        });
        self.pages("/documents/handout.typ", Default::default(), viewer, view, report)
    }
}
