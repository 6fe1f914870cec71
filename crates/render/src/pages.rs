//! Screens, books and handouts: one template, laid out once, as a tagged PDF.

use massicot_documents::prepare::Binding;
use massicot_documents::view::Origin;
use massicot_engine::diag::{Diagnostic, Report, error, warning};
use massicot_engine::model::{Flip, Game};
use serde_json::Value as Json;

use crate::pdf::PrintPreferences;
use crate::print::booklet;
use crate::typeset::{Job, Layout, Photos, Typesetter, padded, side_by_side, to_pdf, with_grey_pictures};

pub fn to_file(Layout { document, .. }: &Layout, binding: Binding, photos: &Photos) -> Result<Vec<u8>, Diagnostic> {
    let multiple = binding.multiple.filter(|multiple| !document.pages().len().is_multiple_of(*multiple));
    let padded = multiple.map(|multiple| padded(document, multiple, binding.has_back_cover.into()));
    let document = padded.as_ref().unwrap_or(document);
    if !binding.is_booklet {
        return to_pdf(document, photos, true);
    }
    let sheets = to_pdf(&side_by_side(document, &booklet::sides(document.pages().len())), photos, false)?;
    PrintPreferences { duplex: Some(Flip::Short), bleed: None }.apply(&sheets)
}

/// Lays a view out, and reports what overflows: text out of its box, and blocks out of their panel or left out.
pub fn lay_out(
    typesetter: &Typesetter,
    photos: &Photos,
    template: &str,
    game: &Game,
    view: &Json,
    origins: &[Origin],
    report: &mut Report,
) -> Option<Layout> {
    let mut layout = typesetter.compile(&Job { template, lineage: &game.lineage, view }, report)?;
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
    layout.verify_edges(origins, report);
    if view["design"]["look"] == "zine" {
        layout.document = report.take(with_grey_pictures(&layout.document, photos))?;
    }
    Some(layout)
}
