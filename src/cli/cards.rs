//! `massicot cards`

use std::path::PathBuf;

use super::Console;
use crate::model::{Flip, Paper, Size, micrometres};
use crate::pipeline::{CardOptions, Order, Project};
use crate::print::{Arrangement, Press};
use crate::view::Audience;

const WIDEST_BLEED: i64 = 20_000;

/// Make a deck of cards, or every deck of a game
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot cards GAME CATALOG\n  massicot cards GAME --for hero.toml --layout duplex"
)]
pub(super) struct Cards {
    /// The game
    game: String,
    /// A catalog, or another of the game's decks [default: all of them]
    #[arg(value_name = "CATALOG")]
    deck: Option<String>,
    /// Make a character's own deck, from her file; "all" for the whole table's
    #[arg(long = "for", value_name = "CHARACTER|all")]
    holder: Option<PathBuf>,
    /// Make the GM's version, secrets included
    #[arg(long)]
    gm: bool,
    /// poker, bridge, tarot, mini, or WxH in millimetres [default: the deck's]
    #[arg(long, value_parser = size)]
    size: Option<Size>,
    /// The size of the paper [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// How cards are laid on the paper
    #[arg(long, ignore_case = true, default_value = "grid")]
    layout: Arrangement,
    /// The edge on which the printer turns a duplex sheet [default: the project's]
    #[arg(long, ignore_case = true)]
    flip: Option<Flip>,
    /// Extend each card by this many millimetres past its cut
    #[arg(long, value_name = "MM", value_parser = bleed)]
    bleed: Option<i64>,
    /// Leave out the art and the tints
    #[arg(long)]
    save_ink: bool,
    /// With --layout single, follow each card with its back
    #[arg(long)]
    backs: bool,
}

impl Cards {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let usual = CardOptions::of(&project.settings);
        let press = Press {
            paper: self.paper.unwrap_or(usual.press.paper),
            arrangement: self.layout,
            flip: self.flip.unwrap_or(usual.press.flip),
            bleed: self.bleed.unwrap_or_default(),
        };
        let order = Order {
            deck: self.deck,
            holder: self.holder,
            audience: if self.gm { Audience::Gm } else { Audience::Players },
            options: CardOptions { press, size: self.size, saves_ink: self.save_ink, wants_backs: self.backs, ..usual },
        };
        let game = project.game(&self.game, &mut console.report)?;
        let mut report = std::mem::take(&mut console.report);
        let written = project.cards(&game, &order, |usual| console.destination(usual), &mut report);
        console.report = report;
        written?.iter().for_each(|path| console.wrote(path));
        Some(())
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text).map_err(|_| "expected poker, bridge, tarot, mini, or WxH from 10 to 1000 mm, such as 70x120")
}

fn bleed(text: &str) -> Result<i64, &'static str> {
    let bleed = micrometres(text.trim_end_matches("mm")).filter(|bleed| (0..=WIDEST_BLEED).contains(bleed));
    bleed.ok_or("expected 0 to 20 millimetres")
}
