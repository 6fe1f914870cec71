//! Which cards to print, and how.

use massicot_engine::model::{Flip, Paper, Printer, Settings, Size};
use serde::{Deserialize, Serialize};

use super::Material;
use crate::view::Audience;

/// In micrometres.
pub const WIDEST_BLEED: i64 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardRequest {
    pub source: CardSource,
    pub selection: Selection,
    /// In place of the one that its source gives.
    pub title: Option<String>,
    pub audience: Audience,
    pub options: CardOptions,
}

/// Where cards come from. Decks and catalogs are given by their keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CardSource {
    Deck(String),
    /// Each deck that `build` makes.
    AllDecks,
    /// A character's cards, with her name and her numbers: those of one deck, or of all that players get.
    Hand {
        character: usize,
        deck: Option<String>,
    },
    /// The hands of the whole party.
    AllHands {
        deck: Option<String>,
    },
    /// The entries that the subject lists or drew in these catalogs.
    Entries {
        catalogs: Vec<String>,
    },
    /// One copy of one card.
    Entry {
        catalog: String,
        name: String,
    },
}

/// Which of a source's cards are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    #[default]
    All,
    /// Names and `field=value`, as `--select` takes them.
    Terms(Vec<String>),
    /// The exact names of cards.
    Names(Vec<String>),
}

/// How cards are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardOptions {
    pub setup: PaperSetup,
    pub printer: Printer,
    /// In place of each deck's own.
    pub size: Option<Size>,
    pub saves_ink: bool,
    /// Backs are wanted even where the arrangement has no place for them.
    pub wants_backs: bool,
    /// Landscape cards get a quarter turn, for a shop that takes only portrait files.
    pub is_portrait: bool,
    pub format: CardFormat,
}

/// All that decides where cards go on paper, beside their own shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PaperSetup {
    pub paper: Paper,
    pub arrangement: Arrangement,
    pub flip: Flip,
    /// In micrometres.
    pub bleed: i64,
}

/// How cards are laid on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrangement {
    /// Fronts only.
    #[default]
    Grid,
    Duplex,
    /// Fronts and backs on the same side.
    Fold,
    /// One card a page.
    Single,
}

/// What a deck is written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardFormat {
    #[default]
    Pdf,
    /// A picture for each face.
    Png,
    /// Textures for Tabletop Simulator.
    Tts,
    /// A PDF whose pages are pictures.
    Flat,
    /// The lines that a cutting machine follows.
    Cut,
    /// The same lines, as an SVG for each sheet.
    Svg,
}

/// A print shop, which asks for a bleed of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shop {
    /// MakePlayingCards.
    Mpc,
    /// The Game Crafter.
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

impl CardRequest {
    /// All the cards of `source`.
    pub fn new(source: CardSource, audience: Audience, options: CardOptions) -> Self {
        Self { source, selection: Selection::All, title: None, audience, options }
    }

    /// Its path in the game's `cards` folder, with no ending.
    pub fn stem(&self, material: &Material) -> String {
        let key = |deck: &String| material.game.decks.find(deck).map_or(deck.clone(), |(key, _)| key.into());
        let hand = |holder: &str, deck: &Option<String>| {
            format!("players/{holder}{}", deck.as_ref().map(|deck| format!("-{}", key(deck))).unwrap_or_default())
        };
        match &self.source {
            CardSource::Deck(deck) | CardSource::Entry { catalog: deck, .. } => key(deck),
            CardSource::Entries { catalogs } if catalogs.len() == 1 => key(&catalogs[0]),
            CardSource::AllDecks | CardSource::Entries { .. } => "all".into(),
            CardSource::Hand { character, deck } => {
                hand(&material.character(*character).map(|loaded| loaded.character.stem()).unwrap_or_default(), deck)
            }
            CardSource::AllHands { deck } => hand("all", deck),
        }
    }

    /// A `part` of a deck, or the GM's version, never takes the place of the whole that players get.
    pub fn usual_path(&self, material: &Material, part: Option<&str>) -> String {
        let is_selection = self.selection != Selection::All
            || matches!(self.source, CardSource::Entries { .. } | CardSource::Entry { .. });
        let part = part.or(is_selection.then_some("selection")).map(|part| format!("-{part}")).unwrap_or_default();
        let ending = match self.options.format {
            CardFormat::Pdf => ".pdf",
            CardFormat::Flat => "-flat.pdf",
            CardFormat::Cut => "-cut.pdf",
            CardFormat::Svg => "-cut.svg",
            CardFormat::Png => "-png",
            CardFormat::Tts => "-tts",
        };
        let path = format!("cards/{}{}{part}{ending}", self.stem(material), self.audience_suffix());
        match self.source {
            CardSource::Hand { character, .. } if material.is_npc(character) => {
                path.replacen("cards/players", "gm/cards", 1)
            }
            _ => path,
        }
    }

    pub fn audience_suffix(&self) -> &'static str {
        if self.audience == Audience::Gm { "-gm" } else { "" }
    }
}

impl CardOptions {
    /// The project's paper and printer, and a grid of fronts.
    pub fn of(settings: &Settings) -> Self {
        let setup = PaperSetup { paper: settings.paper, flip: settings.printer.flip, ..PaperSetup::default() };
        Self { setup, printer: settings.printer, ..Self::default() }
    }

    /// With all that its format and a `shop` imply.
    pub fn settled(mut self, shop: Option<Shop>) -> Self {
        if self.format.is_folder() {
            (self.setup.arrangement, self.wants_backs) = (Arrangement::Single, true);
        }
        self.setup.bleed = shop.map_or(self.setup.bleed, Shop::bleed);
        self.is_portrait =
            shop.is_some() && self.setup.arrangement == Arrangement::Single && self.format != CardFormat::Tts;
        self
    }

    pub fn has_backs(&self) -> bool {
        self.wants_backs || matches!(self.setup.arrangement, Arrangement::Duplex | Arrangement::Fold)
    }

    /// Whether a long text goes on to its card's back. A grid prints none, and the cards of a texture all share one.
    pub fn has_text_on_backs(&self) -> bool {
        self.has_backs() && self.setup.arrangement != Arrangement::Grid && self.format != CardFormat::Tts
    }
}

impl CardFormat {
    pub fn is_folder(self) -> bool {
        matches!(self, Self::Png | Self::Tts)
    }
}
