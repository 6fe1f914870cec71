//! What the page may ask for. It names games, characters and entries; a path only through `own_path`.

use std::collections::BTreeMap;

use massicot_engine::diag::Lang;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::chapter_changes::ChapterChange;
use super::chapters::ChapterName;
use super::document::Wanted;
use super::games::Origin;
use super::generate::Draw;
use super::history::Patch;
use super::import::Import;
use super::journal::{NightForm, RecordedNight};
use super::pack::{PackChange, PackName};
use super::printed::Printed;
use super::text::TextFile;
use super::upload::Upload;
use super::values::{Edit, Step};

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum ReadRequest {
    Project {
        game: Option<String>,
    },
    Form {
        target: FormTarget,
    },
    Schema {
        file: SchemaFile,
    },
    /// What a change would do to the party.
    Trial {
        target: FormTarget,
        #[serde(flatten)]
        edit: Edit,
    },
    Odds {
        game: String,
        roll: String,
        args: BTreeMap<String, Json>,
    },
    Fonts {
        /// The families that the page can show already.
        known: Vec<String>,
    },
    Decks {
        game: String,
    },
    /// The outline of a `kind` of character's sheet.
    Sheet {
        game: String,
        kind: String,
    },
    /// What the removal of an entry would change.
    Removal {
        target: EntryName,
    },
    Retirement {
        game: String,
        character: String,
    },
    Import(Import),
    Chapters {
        game: String,
    },
    /// What of the game a text may print.
    Insertions {
        game: String,
    },
    Export {
        game: String,
        catalog: String,
    },
    /// A zip of this game, or of the whole project.
    Archive {
        game: Option<String>,
    },
    /// What a draw may fix, by generator.
    Choices {
        game: String,
    },
    /// A character's cards of one deck; with no character, all of them.
    Hand {
        game: String,
        character: Option<String>,
        catalog: String,
    },
    Portrait {
        game: String,
        character: String,
    },
    Icon {
        game: String,
        name: String,
    },
    Options {
        game: String,
        document: Wanted,
    },
    Packs {
        game: String,
    },
    /// What a guided start proposes.
    Outline {
        language: Lang,
    },
    Files {
        game: String,
    },
}

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum WriteRequest {
    Game {
        name: String,
        origin: Origin,
    },
    /// A game's whole folder.
    Discard {
        game: String,
    },
    /// A new text file.
    File {
        path: String,
    },
    Deletion {
        path: String,
    },
    Campaign {
        game: String,
        name: String,
    },
    Character {
        game: String,
        name: String,
        /// For a newcomer who gets nothing from past nights: the date from which she counts.
        joined: Option<String>,
    },
    Entry {
        game: String,
        catalog: String,
        name: String,
        /// The entry that it starts as a copy of.
        like: Option<String>,
    },
    Field {
        target: FormTarget,
        #[serde(flatten)]
        edit: Edit,
    },
    /// Two neighbours of the rules' table at `path`, in the order that they are to have.
    Order {
        game: String,
        path: Vec<Step>,
        keys: [String; 2],
    },
    /// Another key for what the rules' table at `path` has under `old`.
    Rekey {
        game: String,
        path: Vec<Step>,
        old: String,
        new: String,
    },
    Chapters {
        game: String,
        change: ChapterChange,
    },
    Packs {
        game: String,
        change: PackChange,
    },
    /// What a night's draw gives, into the game's files. The night then lists that in place of the draw.
    Drawn {
        target: PackName,
        at: usize,
        was: Json,
        joined: Option<String>,
    },
    /// The cards of a download, which now count as printed.
    Printed {
        game: String,
        printed: Printed,
    },
    /// An undo or a redo.
    Patches {
        patches: Vec<Patch>,
    },
    Unpack {
        file: Upload,
        #[serde(default)]
        replace: bool,
    },
    Removal {
        target: EntryName,
        was: Json,
        /// Whether to take it from the characters, entries and packs that name it.
        #[serde(default)]
        take: bool,
    },
    Picture {
        target: FormTarget,
        file: Upload,
        /// That of the rule that is to name it.
        #[serde(default)]
        path: Vec<Step>,
    },
    Fonts {
        files: Vec<Upload>,
    },
    /// One deck's background or back, to the other decks of its size.
    Artwork {
        game: String,
        deck: String,
        back: bool,
    },
    /// The removal of one of the project's families of fonts.
    FontRemoval {
        name: String,
    },
    Night {
        game: String,
        replaces: Option<RecordedNight>,
        #[serde(flatten)]
        night: NightForm,
    },
    Erasure {
        game: String,
        night: RecordedNight,
    },
    /// The entries of the spreadsheet that holds this one, into the catalog's TOML file.
    Takeover {
        target: EntryName,
    },
    Retirement {
        game: String,
        character: String,
    },
    Import(Import),
    Generated {
        game: String,
        draw: Draw,
        joined: Option<String>,
    },
}

/// A kind of file whose forms come from its schema.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SchemaFile {
    Game,
}

/// What a form edits.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum FormTarget {
    Character { game: String, character: String },
    Entry(EntryName),
    Text(TextFile),
    Rules { rules_of: String },
    Chapter(ChapterName),
    Pack(PackName),
    Printer { printer: bool },
}

#[derive(Serialize, Deserialize)]
pub struct EntryName {
    pub game: String,
    pub catalog: String,
    pub entry: String,
}
