//! A game: the whole of its `game.toml`, with its catalogs.

use schemars::JsonSchema;
use serde::Deserialize;

use super::book::Book;
use super::rule::{Roll, Ruling};
use super::screen::{Block, Panel, Screen};
use super::theme::Theme;
use super::{Budget, Catalog, Check, Derived, Example, Field, Night, Presentation, Scale, Slot, Table};
use crate::diag::{Diagnostic, Location, Spanned, error};
use crate::formula::{Formula, Value};
use crate::locale::Locale;
use crate::text::{Keyed, same};
use crate::tree::Node;
use crate::withheld::{Redacted, Withheld};

/// The latest version of the file formats.
pub const FORMAT: i64 = 1;

/// The group of scores to which a campaign's journal adds its awards.
pub const GAINS: &str = "gains";

/// The rules of a game, or the house rules of a campaign.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    /// The version of this file's format; 1 if it is left out.
    pub format: Option<u32>,
    /// The game of which this is a campaign.
    pub extends: Option<Spanned<String>>,
    /// The title printed on its documents.
    #[schemars(extend("x-aliases" = ["nom"]))]
    pub name: Spanned<String>,
    /// A few words printed under the title.
    pub tagline: Option<Spanned<String>>,
    /// The language of its documents, such as `en` or `de-CH`; French if it is left out.
    #[schemars(extend("x-aliases" = ["langue"]))]
    pub language: Option<Spanned<String>>,
    /// One line, printed on every document.
    pub credits: Option<Spanned<String>>,
    /// Inherited entries to leave out: names under their catalog's key, or `examples = true`.
    pub exclude: Keyed<Node>,
    /// What a table may want to change.
    pub options: Keyed<GameOption>,
    /// Named steps, such as d4 to d12.
    pub scales: Keyed<Scale>,
    /// Rows for formulas to look up and for documents to print.
    pub tables: Keyed<Table>,
    /// Its kinds of character beside the usual one, such as a crew or a ship.
    pub kinds: Keyed<super::CharacterKind>,
    /// A character's whole numbers.
    pub scores: Keyed<Field>,
    /// A character's boxes to tick.
    pub tracks: Keyed<Field>,
    /// A character's texts and other values.
    pub fields: Keyed<Field>,
    /// The kinds of entries, each listed in a file of its name.
    pub catalogs: Keyed<Catalog>,
    /// Which entries a character holds.
    pub slots: Keyed<Slot>,
    /// Values computed from the others.
    pub derived: Keyed<Derived>,
    /// Points to spend.
    pub budgets: Keyed<Budget>,
    /// What a character must respect.
    pub checks: Keyed<Check>,
    /// The throws of dice.
    pub rolls: Keyed<Roll>,
    /// How entries and characters are drawn.
    pub generators: Keyed<super::Generator>,
    /// Tables of odds, for books and screens.
    pub odds: Keyed<super::Odds>,
    /// The decks that are no catalog, and the settings of those that are.
    pub decks: Keyed<super::Deck>,
    /// What was decided where the game's source is silent.
    pub rulings: Keyed<Ruling>,
    /// Characters whose values are known, which `check` verifies.
    pub examples: Keyed<Example>,
    /// The layout of a character's sheet.
    pub sheet: super::Sheet,
    /// The pieces of its screen and of its aide-mémoire.
    pub blocks: Keyed<Block>,
    /// A character sheet that you drew, and where its values go.
    pub own_sheet: super::own_sheet::OwnSheets,
    /// The GM's screen.
    pub screen: Screen,
    /// The players' page of reference.
    pub aide_memoire: Panel,
    /// What its rulebooks hold beside their chapters.
    pub book: Book,
    /// Its terms, each with its definition.
    pub glossary: Keyed<Spanned<String>>,
    /// The colours and fonts of its documents.
    pub theme: Theme,

    /// How its documents are worded, and its numbers written.
    #[serde(skip)]
    pub locale: Locale,
    /// The name of its folder, by which files and commands refer to it.
    #[serde(skip)]
    pub key: String,
    /// Its own folder, then those of the games that it extends.
    #[serde(skip)]
    pub lineage: Vec<Layer>,
    /// Its scores, fields and tracks, moved together.
    #[serde(skip)]
    pub inputs: Keyed<Field>,
    /// For each derived value declared with `each`: its members' positions in `derived`, by score.
    #[serde(skip)]
    pub families: Keyed<Keyed<usize>>,
    /// The names with which a formula may start.
    #[serde(skip)]
    pub roots: Keyed<Root>,
    /// The positions in `derived`, each after those that it depends on.
    #[serde(skip)]
    pub order: Vec<usize>,
    #[serde(skip)]
    pub journal: Vec<Night>,
    /// In the players' version: the game with its secrets.
    #[serde(skip)]
    pub complete: Withheld<Game>,
    #[serde(skip)]
    pub redacted: Redacted<Game>,
}

/// One folder of a game's lineage.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub key: String,
    pub folder: Location,
}

/// An option. A bare value sets it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "value"))]
pub struct GameOption {
    /// A number, a text, true or false.
    #[serde(rename = "value")]
    pub written: Node,
    /// What a list of house rules calls it.
    #[serde(default)]
    pub label: String,
    /// The values that other options take in a campaign that sets this one, unless it sets them too.
    #[serde(default)]
    pub also_sets: Keyed<Node>,
    #[serde(skip)]
    pub value: Value,
}

/// What the first name of a formula's path stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Name,
    InPlay,
    Options,
    Tables,
    Scales,
    Catalogs,
    Budgets,
    Input(usize),
    Slot(usize),
    Derived(usize),
    Family(usize),
}

impl Root {
    /// Whether it is the same for every character.
    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Options | Self::Tables | Self::Scales | Self::Catalogs)
    }
}

impl Game {
    /// The derived values whose labels, in this field's text, give way to its holder's numbers.
    pub fn personal_values(&self, field: &Field) -> Vec<usize> {
        let members = |name| self.families.get(name).map(|family| family.values().copied().collect::<Vec<_>>());
        let values = |name| members(name).unwrap_or_else(|| Vec::from_iter(self.derived.position(name)));
        field.personal.iter().map(|name| name.as_str()).flat_map(values).collect()
    }

    /// The formula of a track's number of boxes, if that depends on the character or on its entry.
    pub fn varying_boxes<'f>(&self, track: &'f Field) -> Option<&'f Formula> {
        let is_fixed = |path: &String| {
            let name = path.split(['.', '[']).next().unwrap_or(path);
            !same(name, "entry")
                && matches!(self.roots.get(name), None | Some(Root::Options | Root::Tables | Root::Scales))
        };
        track.boxes.as_ref().filter(|boxes| !boxes.expr.paths().iter().all(is_fixed))
    }

    /// The position of the deck that a user names.
    pub fn deck_named(&self, name: &str) -> Result<usize, Diagnostic> {
        let unknown = || error!("unknown-deck", name = name, game = &self.key).suggest(name, self.decks.keys());
        self.decks.position(name).ok_or_else(unknown)
    }

    /// Whether it is the version that `players::redact` makes.
    pub fn is_for_players(&self) -> bool {
        self.complete.is_some()
    }

    /// Whether a character's value of this name or dotted path is absent because it is secret.
    pub fn withholds(&self, path: &str) -> bool {
        let (name, item) = path.split_once('.').unwrap_or((path, ""));
        self.roots.withholds(name) || self.inputs.get(name).is_some_and(|group| group.items.withholds(item))
    }

    pub(crate) fn with_secrets(&self) -> &Self {
        self.complete.get().unwrap_or(self)
    }

    /// Each value that a character file may give outside its slots, by its dotted path.
    pub fn leaves(&self) -> impl Iterator<Item = (String, &Field)> {
        self.inputs.iter().flat_map(|(key, input)| input.leaves(key))
    }

    /// Whether `file` lies in a game that this one extends, where a campaign's author cannot mend it.
    pub fn inherits(&self, file: &Location) -> bool {
        self.lineage.iter().skip(1).any(|layer| file.path.starts_with(&layer.folder.path))
    }

    /// The position of the slot whose entries `slot` ticks, if it is a `marks` slot.
    pub fn marked_by(&self, slot: &Slot) -> Option<usize> {
        self.slots.position(slot.marks.as_ref()?)
    }

    pub fn scale_of(&self, look: &Presentation) -> Option<&Scale> {
        self.scales.get(look.scale.as_ref()?)
    }

    /// The slots whose entries come from this catalog.
    pub fn slots_of(&self, catalog: usize) -> impl Iterator<Item = &Slot> + Clone {
        self.slots.values().filter(move |slot| slot.source == catalog)
    }

    /// The printed name of the rule that a waiver's key stands for.
    pub fn rule_label<'a>(&'a self, key: &'a str) -> &'a str {
        let check = self.checks.get(key).or_else(|| self.catalogs.values().find_map(|catalog| catalog.checks.get(key)));
        let field =
            self.inputs.get(key).or_else(|| self.leaves().find(|(path, _)| path == key).map(|(_, field)| field));
        let label = (check.map(|check| &check.label).filter(|label| !label.is_empty()))
            .or(self.budgets.get(key).map(|budget| &budget.label))
            .or(self.slots.get(key).map(|slot| &slot.label))
            .or(field.map(|field| &field.look.label.value));
        label.map_or(key, String::as_str)
    }
}
