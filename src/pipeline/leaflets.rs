//! Loose pages of Markdown: handouts and notes.

use serde_json::json;

use super::Project;
use super::draft::Draft;
use super::pages::page;
use crate::diag::{Report, Spanned};
use crate::model::{Orientation, Paper};
use crate::text::french_spacing;
use crate::view::{Audience, Leaflet, Viewer};

impl Project {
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
