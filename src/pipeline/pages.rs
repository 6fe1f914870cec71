//! What screens, books and leaflets share, from a viewer to a tagged PDF.

use serde_json::{Value as Json, json};

use super::draft::Draft;
use super::{Hero, Project};
use crate::diag::{Report, error, warning};
use crate::model::{Game, Orientation, Paper, millimetres};
use crate::typeset::{Job, Layout, Typesetter, to_pdf};
use crate::view::{Audience, Origin, Viewer};

impl Project {
    pub(super) fn viewer_of_party<'a>(&'a self, game: &'a Game, party: &'a [Hero], audience: Audience) -> Viewer<'a> {
        let mut viewer = Viewer::new(game, &self.files, audience);
        viewer.party = party.iter().filter(|hero| hero.game.key == game.key).map(|hero| &hero.character).collect();
        viewer
    }

    /// The draft of a document that is one template, laid out once.
    pub(super) fn tagged<'a>(
        &self,
        viewer: Viewer<'_>,
        template: &'static str,
        view: Json,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        let lineage = viewer.game.lineage.clone();
        self.draft(viewer, view, report, move |typesetter, view, origins, report| {
            let layout = lay_out(typesetter, &Job { template, lineage: &lineage, view }, origins, report)?;
            report.take(to_pdf(&layout.document, true))
        })
    }
}

/// A page's size in millimetres, for a view.
pub(super) fn page(paper: Paper, orientation: Orientation) -> Json {
    let (short, long) = paper.micrometres();
    in_millimetres(if orientation == Orientation::Landscape { (long, short) } else { (short, long) })
}

pub(super) fn in_millimetres((width, height): (u32, u32)) -> Json {
    json!({ "width": millimetres(width.into()), "height": millimetres(height.into()) })
}

/// Lays a view out, and reports what overflows: text out of its box, and blocks out of their panel or left out.
pub(super) fn lay_out(typesetter: &Typesetter, job: &Job, origins: &[Origin], report: &mut Report) -> Option<Layout> {
    let layout = typesetter.compile(job, report)?;
    layout.verify(origins, report);
    for mark in &layout.found.marks {
        if let (Some(excess), Some(block)) = (mark.data["beyond"].as_u64(), mark.origin(origins)) {
            let panel = mark.data["panel"].as_str().unwrap_or_default();
            let overflow = error!("panel-overflow", block = &block.owner, panel = panel, excess = excess.to_string());
            report.push(overflow.at(&block.span));
        }
        if let (Some(titles), Some(game)) = (mark.data["left-out"].as_array(), mark.origin(origins)) {
            let blocks = titles.iter().filter_map(Json::as_str).collect::<Vec<_>>().join(", ");
            let crowded = match mark.data["of-players"].as_bool() {
                Some(true) => warning!("aide-memoire-leaves-out", blocks = blocks),
                _ => warning!("screen-leaves-out", blocks = blocks),
            };
            report.push(crowded.at(&game.span));
        }
    }
    Some(layout)
}
