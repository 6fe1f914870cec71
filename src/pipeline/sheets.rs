//! Character sheets.

use serde_json::json;

use super::draft::{Draft, Plan};
use super::{Hero, Project};
use crate::diag::Report;
use crate::model::{Character, Game, Paper};
use crate::pdf::seal;
use crate::rules::Engine;
use crate::typeset::{Job, to_pdf};
use crate::view::{Audience, Viewer};

/// Which sheet to make.
#[derive(Clone, Copy, Debug)]
pub struct SheetOptions {
    pub paper: Paper,
    /// With its values set on the page, and no form fields.
    pub is_flat: bool,
}

impl Project {
    /// The sheet of a character, or a game's blank one.
    pub(crate) fn sheet<'a>(
        &self,
        game: &'a Game,
        character: Option<&Character>,
        options: SheetOptions,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        let (blank, viewer) = (Character::default(), Viewer::new(game, &self.files, Audience::Players));
        let shown = character.unwrap_or(&blank);
        let (width, height) = options.paper.micrometres();
        let view = json!({
            "game": viewer.about_game(),
            "character": viewer.character(&Engine::new(game, Some(shown)), shown),
            "blank": character.is_none(),
            "fillable": !options.is_flat,
            "paper": { "width": f64::from(width) / 1000.0, "height": f64::from(height) / 1000.0 },
        });
        self.draft(viewer, view, report, |typesetter, view, origins, report| {
            let layout =
                typesetter.compile(&Job { template: "/documents/sheet.typ", lineage: &game.lineage, view }, report)?;
            layout.verify(origins, report);
            report.take(to_pdf(&layout.document, true)).map(seal)
        })
    }

    pub(super) fn plan_sheets<'a>(&'a self, game: &'a Game, party: &'a [Hero]) -> Vec<Plan<'a>> {
        let options = SheetOptions { paper: self.settings.paper, is_flat: false };
        let own = party.iter().map(|Hero { game, character }| {
            Plan::new(format!("sheets/{}.pdf", character.stem()), move |report| {
                self.sheet(game, Some(character), options, report)
            })
        });
        [Plan::new("sheets/blank.pdf", move |report| self.sheet(game, None, options, report))]
            .into_iter()
            .chain(own)
            .collect()
    }
}
