//! A document as a value. The command line, `build`, packs and the studio all ask for documents in these terms.
//!
//! A [`Subject`] is loaded into [`Material`], from which any number of [`Document`]s can be prepared.

mod book;
mod cards;
mod lists;
mod material;
mod pack;

use std::path::PathBuf;

use massicot_engine::model::{Flip, Orientation, Paper};
use serde::{Deserialize, Serialize};

pub use self::book::{BookOptions, BookPart, LARGEST_MULTIPLE, WIDEST_SPINE};
pub use self::cards::{
    Arrangement, CardFormat, CardOptions, CardRequest, CardSource, PaperSetup, Selection, Shop, WIDEST_BLEED,
};
pub use self::lists::{all_documents, built_decks, drawn_document};
pub use self::material::{Draw, Material, Subject};
pub use self::pack::pack_files;
use crate::view::Audience;

/// All that there is to say to have one document made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub subject: Subject,
    pub document: Document,
}

/// What to make of a subject. Characters, handouts and notes are given by their position in its [`Material`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Document {
    /// With no character, the game's blank sheet. With no paper, its layout's, or else the project's.
    Sheet {
        character: Option<usize>,
        paper: Option<Paper>,
        format: SheetFormat,
    },
    /// The blank sheet of one of the game's other kinds of character.
    BlankSheet {
        kind: String,
        paper: Option<Paper>,
        format: SheetFormat,
    },
    Cards(CardRequest),
    /// What is left out is as the game says.
    Screen {
        paper: Paper,
        orientation: Option<Orientation>,
        players_side: Option<bool>,
    },
    AideMemoire {
        paper: Paper,
    },
    Book {
        audience: Audience,
        options: BookOptions,
    },
    /// The pages of one file of a book, by its folder and its name in it.
    Chapter {
        audience: Audience,
        folder: String,
        name: String,
    },
    /// One page of the screen.
    Panel {
        paper: Paper,
        /// Who faces it.
        audience: Audience,
        key: String,
    },
    Handout {
        text: HandoutText,
        audience: Audience,
        paper: Paper,
    },
    Bundle(Bundle),
    /// That document, with no backgrounds.
    SavingInk(Box<Document>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SheetFormat {
    Fillable,
    /// With its values set on the page, and no form fields.
    Flat,
    /// The author's own pages under a grid, with the name of each box.
    Proof,
    WebPage,
}

/// What some loose pages say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandoutText {
    HouseRules,
    PartyAtAGlance,
    Handout(usize),
    Note(usize),
    /// The party follows that note, since it would leave a page of its own nearly empty.
    NoteAndParty(usize),
}

/// Several documents bound into one PDF, with a bookmark each. One that has no page is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    pub title: String,
    /// How sheets are turned, if both of their sides are printed.
    pub duplex: Option<Flip>,
    pub parts: Vec<BundlePart>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BundlePart {
    /// The bookmark that its own stands under.
    pub section: Option<String>,
    /// A handout or a deck may leave it out, and then gives its own.
    pub title: Option<String>,
    pub document: Document,
}

impl Document {
    pub fn saving_ink_if(self, saves_ink: bool) -> Self {
        if saves_ink { Self::SavingInk(self.into()) } else { self }
    }

    /// Its path in its game's output folder.
    pub fn usual_path(&self, material: &Material) -> PathBuf {
        let prefix = |audience: &Audience| if *audience == Audience::Gm { "gm-" } else { "" };
        PathBuf::from(match self {
            Self::Sheet { character, format, .. } => {
                let stem = character.and_then(|at| material.character(at)).map(|loaded| loaded.character.stem());
                let folder = if character.is_some_and(|at| material.is_npc(at)) { "gm/sheets" } else { "sheets" };
                format!("{folder}/{}.{}", stem.as_deref().unwrap_or("blank"), format.extension())
            }
            Self::BlankSheet { kind, format, .. } => format!("sheets/blank/{kind}.{}", format.extension()),
            Self::Cards(cards) => cards.usual_path(material, None),
            Self::Screen { .. } => "screen.pdf".into(),
            Self::AideMemoire { .. } => "aide-memoire.pdf".into(),
            Self::Book { audience, options } => match &material.manuscript {
                Some(manuscript) => format!("books/{}{}{}.pdf", prefix(audience), manuscript.name, options.suffix()),
                None => format!("{}book{}.pdf", prefix(audience), options.suffix()),
            },
            Self::Handout { text: HandoutText::HouseRules, audience, .. } => {
                format!("{}house-rules.pdf", prefix(audience))
            }
            Self::Handout { audience, .. } => format!("{}handout.pdf", prefix(audience)),
            Self::Chapter { audience, .. } => format!("{}chapter.pdf", prefix(audience)),
            Self::Panel { audience, .. } => format!("{}panel.pdf", prefix(audience)),
            Self::Bundle(_) => "bundle.pdf".into(),
            Self::SavingInk(document) => return document.usual_path(material),
        })
    }
}

impl SheetFormat {
    fn extension(self) -> &'static str {
        match self {
            Self::Fillable | Self::Flat => "pdf",
            Self::Proof => "proof.pdf",
            Self::WebPage => "html",
        }
    }
}

impl Bundle {
    fn add(&mut self, section: Option<&str>, title: Option<&str>, document: Document) {
        self.parts.push(BundlePart { section: section.map(String::from), title: title.map(String::from), document });
    }
}
