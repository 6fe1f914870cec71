//! Loose pages of Markdown: handouts, notes and house rules.

use serde_json::json;

use super::Project;
use super::draft::Draft;
use super::pages::page;
use crate::diag::{Report, Spanned, error};
use crate::model::{Game, Orientation, Paper};
use crate::text::french_spacing;
use crate::view::{Audience, Leaflet, Viewer};

impl Project {
    /// A campaign's house rules, without the rest of its book.
    pub(crate) fn house_rules<'a>(
        &self,
        game: &Game,
        audience: Audience,
        paper: Paper,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        let viewer = Viewer::new(game, &self.files, audience);
        let leaflet =
            report.take(viewer.house_rules_leaflet().ok_or_else(|| error!("no-house-rules", game = &game.key)))?;
        self.leaflet(viewer, leaflet, Some(&game.name), paper, report)
    }

    /// The pages of a leaflet that `viewer` read, with the name of the `occasion` above its title.
    pub(super) fn leaflet<'a>(
        &self,
        viewer: Viewer<'_>,
        leaflet: Leaflet,
        occasion: Option<&Spanned<String>>,
        paper: Paper,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        occasion.iter().for_each(|name| _ = viewer.origin(name, "nom", name, &name.span));
        let view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, Orientation::Portrait),
            "title": leaflet.title,
            "titled": leaflet.is_titled,
            "for_gm": viewer.audience == Audience::Gm,
            "occasion": occasion.map(|name| french_spacing(name)),
            "nodes": leaflet.nodes,
        });
        self.tagged(viewer, "/documents/leaflet.typ", view, report)
    }
}
