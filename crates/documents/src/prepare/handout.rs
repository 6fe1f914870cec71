//! Loose pages: handouts, the GM's notes, the party at a glance and house rules.

use massicot_engine::diag::{Report, error};
use massicot_engine::model::{Orientation, Paper};
use massicot_engine::project::Text;
use massicot_engine::text::french_spacing;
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
        let (Material { game, npcs, handouts, notes, pack, .. }, viewer) =
            (self.material, self.viewer_of_party(audience));
        let read =
            |texts: &[Text], at| requested(texts.get(at), at).map(|text| viewer.leaflet(&text.name, &text.markdown));
        let leaflet = report.take(match text {
            HandoutText::HouseRules => {
                viewer.house_rules_leaflet().ok_or_else(|| error!("no-house-rules", game = &game.key))
            }
            HandoutText::PartyAtAGlance => {
                Ok(viewer.party_at_a_glance(&npcs.iter().map(|npc| &npc.character).collect::<Vec<_>>()))
            }
            HandoutText::Handout(at) => read(handouts, at),
            HandoutText::Note(at) => read(notes, at),
        })?;
        // It stands above the title. The name of a game night could give its plot away.
        let occasion = match text {
            HandoutText::HouseRules => Some(&game.name),
            _ => pack.as_ref().and_then(|pack| pack.name.as_ref()).filter(|_| audience == Audience::Gm),
        };
        occasion.iter().for_each(|name| _ = viewer.origin(name, "nom", name, &name.span));
        let view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, Orientation::Portrait),
            "title": leaflet.title,
            "titled": leaflet.is_titled,
            "for_gm": audience == Audience::Gm,
            "occasion": occasion.map(|name| french_spacing(name)),
            "nodes": leaflet.nodes,
        });
        self.pages("/documents/leaflet.typ", false, viewer, view, report)
    }
}
