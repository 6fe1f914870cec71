//! Character sheets.

use massicot_edit::CharacterFile;
use massicot_engine::diag::{Diagnostic, Report, error};
use massicot_engine::load;
use massicot_engine::model::{Character, CharacterKind, Game, Paper};
use massicot_engine::rules::Engine;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use serde_json::json;

use super::{Prepared, PreparedKind, Preparer, in_millimetres, requested};
use crate::form::Form;
use crate::request::SheetFormat;
use crate::view::{Audience, with_parts};

impl Preparer<'_> {
    /// The sheet of a character, or the game's blank one for a `kind` of them.
    pub(super) fn sheet(
        self,
        character: Option<usize>,
        kind: Option<&str>,
        paper: Option<Paper>,
        format: SheetFormat,
        report: &mut Report,
    ) -> Option<Prepared> {
        let loaded = report.take(character.map(|at| requested(self.material.character(at), at)).transpose())?;
        let complete = loaded.map_or(&self.material.game, |loaded| &loaded.game);
        let character = report
            .take(loaded.map_or_else(|| blank_character(complete, kind), |loaded| Ok(loaded.character.clone())))?;
        let version = Preparer::version(Audience::Players, complete, [&character], Vec::new());
        let (game, shown) = (&version.game, &version.characters[0]);
        let mut viewer = self.viewer(&version);
        if format == SheetFormat::WebPage {
            let art = viewer.art(shown.image.as_ref());
            let page = crate::web::page(&viewer, shown, loaded.map(|_| shown.stem()).as_deref(), &art["picture"]);
            viewer.finish(report)?;
            let (inputs, kind) = (page.as_str().into(), PreparedKind::WebPage(page));
            return Some(Prepared { game: game.clone(), inputs, origins: Vec::new(), kind });
        }
        let is_fillable = format == SheetFormat::Fillable;
        viewer.is_personal = !is_fillable;
        let page = game.sheet.page_size(paper.or(game.sheet.paper).unwrap_or(self.project.settings.paper));
        let setting = json!({ "blank": loaded.is_none(), "fillable": is_fillable, "paper": in_millimetres(page) });
        let engine = Engine::new(game, Some(shown));
        let parts = [("game", viewer.about_game()), ("character", viewer.character(&engine, shown, loaded.is_none()))];
        let mut inputs = with_parts(json!({}), [("view", with_parts(setting, parts))]);
        let form = Form::new(game, shown);
        inputs["view"]["proof"] = (format == SheetFormat::Proof).into();
        match crate::own_sheet::view(&viewer, complete, &form, &inputs["view"]) {
            Some(own) => inputs["view"]["own"] = own,
            None if format == SheetFormat::Proof => viewer.say(error!("own-none", game = &game.key)),
            None => {}
        }
        if is_fillable {
            inputs["rules"] = form.data().into();
            inputs["file"] = report.take(CharacterFile::of(game, shown))?.text().into();
        }
        let origins = viewer.finish(report)?;
        let kind = PreparedKind::Sheet { form: is_fillable.then(|| shown.clone().into()) };
        Some(Prepared { game: game.clone(), inputs, origins, kind })
    }
}

/// The character of a blank sheet: its file would say nothing, and it has what the campaign's journal awards.
fn blank_character(game: &Game, kind: Option<&str>) -> Result<Character, Diagnostic> {
    let mut character = load::character(game, &Node::default(), &mut Report::default());
    if let Some(kind) = kind.filter(|kind| !same(kind, CharacterKind::USUAL)) {
        let unknown = || error!("unknown-kind", name = kind).suggest(kind, game.kinds.keys());
        game.set_kind(&mut character, game.kinds.position(kind).ok_or_else(unknown)?);
    }
    Ok(character)
}
