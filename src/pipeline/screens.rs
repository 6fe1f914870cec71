//! GM screens and aide-mémoire.

use serde_json::json;

use super::draft::{Draft, Plan};
use super::pages::page;
use super::{Hero, Project};
use crate::diag::Report;
use crate::model::{Game, Orientation, Paper};
use crate::view::{Audience, Viewer};

const SCREEN: &str = "/documents/screen.typ";
const AIDE_MEMOIRE: &str = "/documents/aide-memoire.typ";

/// Which screen to make. What is left out is as the game says.
#[derive(Clone, Copy, Debug)]
pub struct ScreenOptions {
    pub paper: Paper,
    pub orientation: Option<Orientation>,
    /// With the side that faces the players.
    pub players_side: Option<bool>,
    /// The party is all of the game's characters, so that one who is not in it must not be missed.
    pub is_for_everyone: bool,
}

impl Project {
    pub(crate) fn screen<'a>(
        &self,
        game: &'a Game,
        party: &[Hero],
        options: ScreenOptions,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        let (mut viewer, screen) = (self.viewer_of_party(game, party, Audience::Gm), &game.screen);
        if options.is_for_everyone {
            viewer.unsound = self.left_out(game, party);
        }
        let mut view = json!({
            "game": viewer.about_game(),
            "paper": page(options.paper, options.orientation.unwrap_or(screen.orientation)),
            "panels": viewer.gm_panels(),
            "digest": screen.panels.is_empty().then(|| viewer.digest_blocks()),
        });
        viewer.warn_of_unplaced_blocks(&self.all_chapters(game));
        viewer.audience = Audience::Players;
        let is_two_sided = options.players_side.or(screen.players_side).unwrap_or(!screen.players.is_empty());
        let facing = || screen.players.iter().map(|(key, panel)| viewer.panel(key, panel)).collect::<Vec<_>>();
        view["players"] = is_two_sided.then(facing).into();
        self.tagged(viewer, SCREEN, view, report)
    }

    pub(crate) fn aide_memoire<'a>(&self, game: &'a Game, paper: Paper, report: &mut Report) -> Option<Draft<'a>> {
        let viewer = Viewer::new(game, &self.files, Audience::Players);
        let view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, Orientation::Portrait),
            "panel": viewer.panel("Aide-mémoire", &game.aide_memoire),
            "digest": game.aide_memoire.blocks.is_none().then(|| viewer.digest_blocks()),
        });
        self.tagged(viewer, AIDE_MEMOIRE, view, report)
    }

    pub(super) fn plan_screens<'a>(&'a self, game: &'a Game, party: &'a [Hero]) -> Vec<Plan<'a>> {
        let paper = self.settings.paper;
        let options = ScreenOptions { paper, orientation: None, players_side: None, is_for_everyone: true };
        vec![
            Plan::new("screen.pdf", move |report| self.screen(game, party, options, report)),
            Plan::new("aide-memoire.pdf", move |report| self.aide_memoire(game, paper, report)),
        ]
    }
}
