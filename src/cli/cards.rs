//! `massicot cards`

use std::path::PathBuf;

use clap::builder::ArgPredicate;

use super::Console;
use super::usage::Expected;
use crate::diag::{Location, message};
use crate::model::{Flip, Paper, Settings, Size, micrometres};
use crate::pipeline::{Batch, CardOptions, Format, Order, Project};
use crate::print::{Arrangement, Press};
use crate::view::Audience;

const WIDEST_BLEED: i64 = 20_000;

/// Make a deck of cards, or every deck of a game
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot cards GAME CATALOG\n  massicot cards GAME --for Alix\n  massicot cards GAME --for all --layout duplex"
)]
pub(super) struct Cards {
    /// A game or a campaign
    game: String,
    /// A catalog, or another of the game's decks [default: all of them]
    #[arg(value_name = "CATALOG")]
    deck: Option<String>,
    /// Make a character's own deck, from her file or her name; "all" for the whole table's
    #[arg(long = "for", value_name = "CHARACTER|all")]
    holder: Option<PathBuf>,
    /// Take the entries from this file alone
    #[arg(long, value_name = "FILE", conflicts_with = "holder")]
    from: Option<PathBuf>,
    /// Keep only these cards; may be repeated
    #[arg(long, value_name = "NAME|FIELD=VALUE")]
    select: Vec<String>,
    /// Keep only the cards that differ from the last run
    #[arg(long)]
    changed: bool,
    /// Make the last run's cards again, after a paper jam
    #[arg(long, conflicts_with = "changed")]
    again: bool,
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
    #[arg(long, requires = "layout")]
    backs: bool,
    /// What to write
    #[arg(long, ignore_case = true, default_value = "pdf", default_value_if("preset", ArgPredicate::IsPresent, "png"))]
    format: Format,
    /// The bleed, and so the size in pixels, that a print shop asks for
    #[arg(long, ignore_case = true, conflicts_with = "bleed")]
    preset: Option<Shop>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shop {
    /// MakePlayingCards
    #[value(alias = "makeplayingcards")]
    Mpc,
    /// The Game Crafter
    #[value(alias = "thegamecrafter")]
    Tgc,
}

impl Shop {
    /// 36 and 37.5 pixels at 300 dpi.
    fn bleed(self) -> i64 {
        match self {
            Self::Mpc => 3_048,
            Self::Tgc => 3_175,
        }
    }
}

impl Cards {
    pub fn run(self, project: &Project, console: &mut Console) {
        let is_pdf = |path: &PathBuf| Location::on_disk(path).has_extension("pdf");
        let order = Order {
            options: self.options(&project.settings),
            game: self.game,
            deck: self.deck,
            from: self.from,
            holder: self.holder,
            selection: self.select,
            batch: match (self.changed, self.again) {
                (true, _) => Batch::Changed,
                (_, true) => Batch::Again,
                _ => Batch::All,
            },
            audience: if self.gm { Audience::Gm } else { Audience::Players },
            format: self.format,
            is_joined: console.output.as_ref().is_some_and(is_pdf),
        };
        let destination = |usual: PathBuf, is_alone: bool| match &console.output {
            Some(folder) if !is_alone => folder.join(usual.file_name().unwrap_or_default()),
            Some(folder) if order.format.is_folder() => folder.clone(),
            _ => console.destination(usual),
        };
        let delivery = project.cards(&order, &destination);
        delivery.notes.iter().for_each(|note| console.say(note));
        delivery.written.iter().for_each(|path| console.wrote(path));
        console.report.append(delivery.report);
    }

    fn options(&self, settings: &Settings) -> CardOptions {
        let (usual, is_pictures) = (CardOptions::of(settings), self.format.is_folder());
        let press = Press {
            paper: self.paper.unwrap_or(usual.press.paper),
            arrangement: if is_pictures { Arrangement::Single } else { self.layout },
            flip: self.flip.unwrap_or(usual.press.flip),
            bleed: self.preset.map(Shop::bleed).or(self.bleed).unwrap_or_default(),
        };
        CardOptions {
            press,
            size: self.size,
            saves_ink: self.save_ink,
            wants_backs: self.backs || is_pictures,
            ..usual
        }
    }
}

fn size(text: &str) -> Result<Size, Expected> {
    Size::parse(text).map_err(|_| Expected(message!("usage-size")))
}

fn bleed(text: &str) -> Result<i64, Expected> {
    let bleed = micrometres(text.trim_end_matches("mm")).filter(|bleed| (0..=WIDEST_BLEED).contains(bleed));
    bleed.ok_or_else(|| Expected(message!("usage-bleed")))
}
