//! A character sheet's PDF, flat or fillable.

use massicot_documents::form::Form;
use massicot_documents::view::Origin;
use massicot_engine::diag::Report;
use massicot_engine::model::{Character, Game};
use serde_json::Value as Json;

use crate::pdf::{fillable, with_checksum};
use crate::typeset::{Job, Layout, Mark, Typesetter, to_pdf};

/// With a `form`'s character, its boxes become fields.
pub fn render(
    typesetter: &Typesetter,
    game: &Game,
    form: Option<&Character>,
    inputs: &Json,
    origins: &[Origin],
    report: &mut Report,
) -> Option<Vec<u8>> {
    let layout = lay_out(typesetter, game, &inputs["view"], report)?;
    layout.verify(origins, report);
    let [rules, file] = ["rules", "file"].map(|key| inputs[key].as_str().unwrap_or_default());
    let bytes = match form {
        Some(character) => fillable(&layout, &Form::new(game, character).with_data(rules), file),
        None => to_pdf(&layout.document, true),
    };
    report.take(bytes).map(with_checksum)
}

/// The first try keeps every part of the sheet on one page, which spares measuring them.
fn lay_out(typesetter: &Typesetter, game: &Game, view: &Json, report: &mut Report) -> Option<Layout> {
    if view.get("own").is_some() {
        return typesetter.compile(&Job { template: "/documents/own-sheet.typ", lineage: &game.lineage, view }, report);
    }
    let mut view = view.clone();
    let mut attempt = |is_first: bool| {
        view["first_try"] = is_first.into();
        typesetter.compile(&Job { template: "/documents/sheet.typ", lineage: &game.lineage, view: &view }, report)
    };
    let first = attempt(true)?;
    if first.found.marks.iter().any(|mark| should_have_flowed(&first, mark)) { attempt(false) } else { Some(first) }
}

/// Whether it marks a part that overflows, or a tall one that took a new page or most of one.
fn should_have_flowed(layout: &Layout, mark: &Mark) -> bool {
    let Some(tallest) = mark.data["whole_up_to"].as_f64() else { return false };
    let ([_, top, _, bottom], page) = (mark.bounds, layout.document.pages()[mark.page].frame.height().to_pt());
    let starts_a_page = mark.page > 0 && top < page * 0.1;
    mark.overflows() || (bottom - top > tallest && (starts_a_page || bottom - top > page * 0.75))
}
