//! GM screens and aide-mémoire.

use massicot_engine::diag::{Report, error};
use massicot_engine::load::{BOOK, GM_BOOK, chapter_files};
use massicot_engine::model::{Orientation, Paper};
use serde_json::json;

use super::{Prepared, Preparer, page};
use crate::view::Audience;

impl Preparer<'_> {
    pub(super) fn screen(
        self,
        paper: Paper,
        orientation: Option<Orientation>,
        players_side: Option<bool>,
        report: &mut Report,
    ) -> Option<Prepared> {
        let game = &self.material.game;
        let [of_gm, of_players] = [Audience::Gm, Audience::Players]
            .map(|audience| Self::version(audience, game, self.material.own_party(), Vec::new()));
        let (mut viewer, screen) = (self.viewer(&of_gm), &game.screen);
        viewer.invalid_characters = self.material.left_out.clone();
        let mut view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, orientation.unwrap_or(screen.orientation)),
            "panels": viewer.gm_panels(),
            "digest": screen.panels.is_empty().then(|| viewer.automatic_blocks()),
        });
        viewer.warn_of_unplaced_blocks(&[BOOK, GM_BOOK].map(|book| chapter_files(viewer.files, game, book)).concat());
        let (mut viewer, screen) = (viewer.continue_with(&of_players.game), &of_players.game.screen);
        viewer.party = of_players.characters.iter().collect();
        let order = screen.players_order.as_deref();
        let has_panels = order.map_or(screen.players.len(), <[_]>::len) > 0;
        let is_two_sided = players_side.or(screen.players_side).unwrap_or(has_panels);
        let facing = || viewer.panels(&screen.players, order);
        // Both sides print these lines of the game.
        for (key, text) in [("tagline", &of_players.game.tagline), ("credits", &of_players.game.credits)] {
            view["game"][key] = viewer.line(text.as_ref());
        }
        view["players"] = is_two_sided.then(facing).into();
        self.pages("/documents/screen.typ", Default::default(), viewer, view, report)
    }

    /// One panel alone, which the faults of the others don't stop.
    pub(super) fn panel(self, paper: Paper, audience: Audience, key: &str, report: &mut Report) -> Option<Prepared> {
        let version = Self::version(audience, &self.material.game, self.material.own_party(), Vec::new());
        let (screen, mut viewer) = (&version.game.screen, self.viewer(&version));
        viewer.invalid_characters = self.material.left_out.clone();
        let panels = if audience == Audience::Gm { &screen.panels } else { &screen.players };
        let (key, panel) = report.take(panels.find(key).ok_or_else(|| error!("studio-gone", name = key)))?;
        let view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, screen.orientation),
            "panels": [viewer.panel(key, panel)],
            "digest": null,
            "players": null,
        });
        self.pages("/documents/screen.typ", Default::default(), viewer, view, report)
    }

    pub(super) fn aide_memoire(self, paper: Paper, report: &mut Report) -> Option<Prepared> {
        let version = Self::version(Audience::Players, &self.material.game, [], Vec::new());
        let (game, viewer) = (&version.game, self.viewer(&version));
        let view = json!({
            "game": viewer.about_game(),
            "paper": page(paper, Orientation::Portrait),
            "panel": viewer.panel(game.locale.word("screen-reference"), &game.aide_memoire),
            "digest": game.aide_memoire.blocks.is_none().then(|| viewer.automatic_blocks()),
        });
        self.pages("/documents/aide-memoire.typ", Default::default(), viewer, view, report)
    }
}
