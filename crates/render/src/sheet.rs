//! A character sheet's PDF, flat or fillable.

use massicot_documents::form::Form;
use massicot_documents::view::Origin;
use massicot_engine::diag::Report;
use massicot_engine::model::{Character, Game};
use serde_json::Value as Json;

use crate::pdf::{fillable, with_checksum};
use crate::typeset::{Job, Photos, Typesetter, to_pdf};

/// With a `form`'s character, its boxes become fields.
pub fn render(
    typesetter: &Typesetter,
    photos: &Photos,
    game: &Game,
    form: Option<&Character>,
    inputs: &Json,
    origins: &[Origin],
    report: &mut Report,
) -> Option<Vec<u8>> {
    let template =
        if inputs["view"].get("own").is_some() { "/documents/own-sheet.typ" } else { "/documents/sheet.typ" };
    let job = Job { template, lineage: &game.lineage, view: &inputs["view"] };
    let layout = typesetter.compile(&job, report)?;
    layout.verify(origins, report);
    let [rules, file] = ["rules", "file"].map(|key| inputs[key].as_str().unwrap_or_default());
    let bytes = match form {
        Some(character) => fillable(&layout, photos, &Form::new(game, character).with_data(rules), file),
        None => to_pdf(&layout.document, photos, true),
    };
    report.take(bytes).map(with_checksum)
}
