//! Character sheets.

use serde_json::{Value as Json, json};

use super::draft::{Draft, Plan};
use super::pages::in_millimetres;
use super::{Hero, Project};
use crate::diag::Report;
use crate::edit::CharacterFile;
use crate::form::Form;
use crate::model::{Character, Game, Paper};
use crate::pdf::{fillable, seal};
use crate::rules::Engine;
use crate::tree::Node;
use crate::typeset::{Job, Layout, Mark, Typesetter, to_pdf};
use crate::view::{Audience, Viewer, with_parts};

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
        let mut viewer = Viewer::new(game, &self.files, Audience::Players);
        viewer.is_personal = options.is_flat;
        let shown = character.cloned().unwrap_or_else(|| newcomer(game));
        let setting = json!({
            "blank": character.is_none(),
            "fillable": !options.is_flat,
            "paper": in_millimetres(options.paper.micrometres()),
        });
        let parts =
            [("game", viewer.about_game()), ("character", viewer.character(&Engine::new(game, Some(&shown)), &shown))];
        let mut inputs = with_parts(json!({}), [("view", with_parts(setting, parts))]);
        if !options.is_flat {
            inputs["rules"] = Form::new(game, &shown).data().into();
            inputs["file"] = report.take(CharacterFile::without_secrets(game, &shown))?.text().into();
        }
        self.draft(viewer, inputs, report, move |typesetter, inputs, origins, report| {
            let layout = lay_out(typesetter, game, &inputs["view"], report)?;
            layout.verify(origins, report);
            let bytes = match options.is_flat {
                true => to_pdf(&layout.document, true),
                false => {
                    let [rules, file] = ["rules", "file"].map(|key| inputs[key].as_str().unwrap_or_default());
                    fillable(&layout, &Form::new(game, &shown).with_data(rules), file)
                }
            };
            report.take(bytes).map(seal)
        })
    }

    /// The same sheet as a web page.
    pub(crate) fn web_sheet(&self, game: &Game, character: Option<&Character>, report: &mut Report) -> Option<String> {
        let shown = character.cloned().unwrap_or_else(|| newcomer(game));
        let viewer = Viewer::new(game, &self.files, Audience::Players);
        let art = viewer.art(shown.image.as_ref());
        viewer.finish(report)?;
        let portrait = art["picture"]["path"].as_str().and_then(|path| self.files.picture_at(path));
        Some(crate::web::page(&Form::new(game, &shown), character.map(Character::stem).as_deref(), portrait.as_deref()))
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

/// The first try keeps every part of the sheet on one page, which spares measuring them.
fn lay_out(typesetter: &Typesetter, game: &Game, view: &Json, report: &mut Report) -> Option<Layout> {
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

/// The character of a blank sheet: its file would say nothing, and it has what the campaign's journal awards.
fn newcomer(game: &Game) -> Character {
    crate::load::character(game, &Node::default(), &mut Report::default())
}
