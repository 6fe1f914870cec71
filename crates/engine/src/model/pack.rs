//! A pack: what one game night needs printed.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Paper;
use crate::diag::Spanned;
use crate::text::Keyed;
use crate::tree::Node;

/// What one game night needs printed. Beside these keys, each catalog's key lists entries by name.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Pack {
    /// The version of this file's format; 1 if it is left out.
    #[serde(rename = "format")]
    pub _format: Option<u32>,
    /// The game or the campaign.
    #[schemars(extend("x-aliases" = ["jeu"]))]
    pub game: Spanned<String>,
    /// What the night is called.
    #[schemars(extend("x-aliases" = ["nom"]))]
    pub name: Option<Spanned<String>>,
    /// The players' characters: files, names of the game's own, or whole tables. A campaign's whole party if it is left out.
    #[schemars(extend("x-aliases" = ["personnages"]))]
    pub characters: Option<Vec<Node>>,
    /// Characters that the GM plays, whose sheets she keeps.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["pnj"]))]
    pub npcs: Vec<Node>,
    /// What to draw from the game's generators.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["generer"]))]
    pub generate: Vec<Draw>,
    /// Decks that are printed whole, such as tokens or a mat.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["paquets_entiers"]))]
    pub whole_decks: Vec<Spanned<String>>,
    /// Markdown files to give out in play.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["documents"]))]
    pub handouts: Vec<Spanned<String>>,
    /// The GM's notes: Markdown files, or the text itself.
    #[serde(default)]
    pub notes: Vec<Spanned<String>>,
    /// The only parts to print; all of them if it is left out.
    #[schemars(extend("x-aliases" = ["parties"]))]
    pub parts: Option<Vec<Spanned<String>>>,
    /// The parts to leave out.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["sans"]))]
    pub without: Vec<Spanned<String>>,
    /// Each player gets a file of her own, in players/.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["un_fichier_par_joueur"]))]
    pub one_file_each: bool,
    /// It is printed on both sides: cards get their backs, and each part starts a sheet.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["recto_verso"]))]
    pub duplex: bool,
    /// The size of the paper; the project's if it is left out.
    #[schemars(extend("x-aliases" = ["papier"]))]
    pub paper: Option<Paper>,

    /// The positions of the entries that it lists, each after its catalog's.
    #[serde(skip)]
    pub entries: Vec<(usize, usize)>,
    #[serde(skip)]
    pub printed: Vec<Part>,
}

/// One use of a generator. A bare text is its name.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "what"))]
pub struct Draw {
    /// `character`, or one of the game's generators.
    #[schemars(extend("x-aliases" = ["quoi"]))]
    pub what: Spanned<String>,
    /// How many; one if it is left out.
    #[schemars(range(min = 1, max = 200), extend("x-aliases" = ["nombre"]))]
    pub count: Option<u32>,
    /// The same seed draws the same results.
    #[schemars(extend("x-aliases" = ["graine"]))]
    pub seed: Option<u64>,
    /// The choices that are not left to chance.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["choix"]))]
    pub choices: Keyed<Node>,
}

/// What a pack may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Sheets,
    Cards,
    AideMemoire,
    Entries,
    Handouts,
    Party,
    Notes,
    Screen,
}

impl Part {
    /// Each part with its spellings.
    pub const ALL: [(Self, [&str; 2]); 8] = [
        (Self::Sheets, ["sheets", "fiches"]),
        (Self::Cards, ["cards", "cartes"]),
        (Self::AideMemoire, ["aide-memoire", "aide_memoire"]),
        (Self::Entries, ["entries", "entrees"]),
        (Self::Handouts, ["handouts", "documents"]),
        (Self::Party, ["party", "groupe"]),
        (Self::Notes, ["notes", "notes"]),
        (Self::Screen, ["screen", "ecran"]),
    ];
}
