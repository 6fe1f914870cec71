//! What the page reads and writes. It names games, characters and entries; a path only through `own_path`.

mod archive;
mod card_list;
mod chapter_changes;
mod chapters;
mod character;
mod character_form;
mod controls;
mod document;
mod effects;
mod entry;
mod entry_form;
mod files;
mod fonts;
mod games;
mod generate;
mod held_entry;
mod history;
mod import;
mod journal;
mod look;
mod loose_files;
mod odds;
mod options;
mod overview;
mod pack;
mod pack_place;
mod pdf;
mod personal_controls;
mod picture;
mod printed;
mod printer;
mod removal;
mod rules;
mod sample;
mod spreadsheet;
mod terms;
mod text;
mod trial;
mod unopened;
mod upload;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

use massicot_edit::new;
use massicot_engine::diag::{Diagnostic, Lang, Location, Report, error};
use massicot_engine::files::Transaction;
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::Keyed;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use self::chapter_changes::ChapterChange;
use self::chapters::ChapterName;
use self::document::Wanted;
use self::games::Origin;
use self::generate::Draw;
use self::history::{Patch, reversal};
use self::import::Import;
use self::journal::{NightForm, RecordedNight};
use self::pack::{PackChange, PackName};
pub use self::pdf::{PdfCache, PdfRequest};
use self::printed::Printed;
use self::text::TextFile;
use self::upload::Upload;
use self::values::{Edit, Step};
use crate::{Response, body, refusal};

/// The state of one request.
pub struct Api<'a> {
    project: &'a Project,
    lang: Lang,
    report: Report,
    /// What the request would write.
    transaction: Transaction,
}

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
    Family {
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
    game: String,
    catalog: String,
    entry: String,
}

impl<'a> Api<'a> {
    pub fn new(project: &'a Project, lang: Lang) -> Self {
        Self { project, lang, report: Report::default(), transaction: Transaction::default() }
    }

    pub fn read(mut self, request: ReadRequest) -> Json {
        let mut placed = Vec::new();
        let result = match request {
            ReadRequest::Project { game } => Some(self.overview(game)),
            ReadRequest::Form { target: FormTarget::Character { game, character } } => {
                self.character_form(&game, &character, &mut placed)
            }
            ReadRequest::Form { target: FormTarget::Entry(entry) } => self.entry_form(&entry, &mut placed),
            ReadRequest::Form { target: FormTarget::Rules { rules_of } } => self.rules_form(&rules_of, &mut placed),
            ReadRequest::Form { target: FormTarget::Chapter(name) } => self.chapter_form(&name),
            ReadRequest::Form { target: FormTarget::Pack(name) } => self.pack_form(&name),
            ReadRequest::Form { target: FormTarget::Printer { .. } } => self.printer_form(),
            ReadRequest::Packs { game } => self.pack_list(&game),
            ReadRequest::Options { game, document } => self.options_of(&game, &document, &mut placed),
            ReadRequest::Chapters { game } => self.chapter_list(&game),
            ReadRequest::Insertions { game } => self.insertions(&game),
            ReadRequest::Schema { file: SchemaFile::Game } => Some(load::rules_schema().clone()),
            ReadRequest::Trial { target, edit } => self.trial(target, edit),
            ReadRequest::Fonts { known } => Some(self.fonts(&known)),
            ReadRequest::Decks { game } => self.deck_shapes(&game),
            ReadRequest::Sheet { game, kind } => self.sheet_outline(&game, &kind),
            ReadRequest::Odds { game, roll, args } => self.odds(&game, &roll, &args),
            ReadRequest::Removal { target } => self.plan_removal(&target).map(|removal| json!(removal)),
            ReadRequest::Retirement { game, character } => {
                self.retire(&game, &character).map(|(_, named)| json!(named))
            }
            ReadRequest::Import(import) => self.propose(&import),
            ReadRequest::Export { game, catalog } => self.export(&game, &catalog),
            ReadRequest::Archive { game } => self.archive_of(game.as_deref()),
            ReadRequest::Hand { game, character, catalog } => self.hand(&game, character.as_deref(), &catalog),
            ReadRequest::Portrait { game, character } => self.portrait(&game, &character),
            ReadRequest::Icon { game, name } => self.icon(&game, &name),
            ReadRequest::Outline { language } => self.usual_outline(language),
            ReadRequest::Files { game } => Some(self.text_files(&game)),
            ReadRequest::Form { target: FormTarget::Text(file) } => self.text_form(&file, &mut placed),
        };
        match result {
            Some(form) if !placed.is_empty() => json!({ "result": form, "diagnostics": placed }),
            _ => body(result, &self.report, self.lang),
        }
    }

    pub fn write(mut self, request: WriteRequest) -> Response {
        let is_field = matches!(request, WriteRequest::Field { .. });
        // No undo takes cards back from the printer.
        let has_undo = !matches!(request, WriteRequest::Printed { .. });
        // These write whole files, whatever is wrong in them.
        let is_verbatim = matches!(
            request,
            WriteRequest::Patches { .. }
                | WriteRequest::Unpack { .. }
                | WriteRequest::Discard { .. }
                | WriteRequest::File { .. }
                | WriteRequest::Deletion { .. }
                | WriteRequest::Packs { .. }
                | WriteRequest::Printed { .. }
                | WriteRequest::Field {
                    target: FormTarget::Text(_)
                        | FormTarget::Chapter(_)
                        | FormTarget::Pack(_)
                        | FormTarget::Printer { .. },
                    ..
                }
        );
        let tried = self.edit(request).and_then(|result| {
            Some((result, if is_verbatim { self.reopen_in_memory()? } else { self.try_in_memory()? }))
        });
        let Some((result, trial)) = tried else {
            return Response { body: refusal(&self.report, self.lang), transaction: Transaction::default() };
        };
        // The edit of a field gives its target, whose form the page needs next.
        let mut body = match FormTarget::deserialize(&result).ok().filter(|_| is_field) {
            Some(target) => Api::new(&trial, self.lang).read(ReadRequest::Form { target }),
            None => body(Some(result), &self.report, self.lang),
        };
        body["undo"] = json!(has_undo.then(|| reversal(&self.project.files, &self.transaction)));
        Response { body, transaction: self.transaction }
    }

    /// Fills the transaction, and gives the request's result.
    fn edit(&mut self, request: WriteRequest) -> Option<Json> {
        let files = &self.project.files;
        match request {
            WriteRequest::Campaign { game, name } => self.start_game(name.trim(), Origin::CampaignOf(game)),
            WriteRequest::Game { name, origin } => self.start_game(name.trim(), origin),
            WriteRequest::Discard { game } => self.discard_game(&game),
            WriteRequest::File { path } => self.create_text(&path),
            WriteRequest::Deletion { path } => self.delete_text(&path),
            WriteRequest::Character { game, name, joined } => {
                let game = self.game(&game)?;
                let file = self.new_character_file(&game, &name)?;
                let created = new::character(files, &game, name.trim(), Some(file.path.clone()), self.lang);
                self.transaction = self.report.take(created)?;
                self.admit(&game, &file, joined.as_deref())?;
                Some(file.stem().into())
            }
            WriteRequest::Entry { game, catalog, name, like } => self.add_entry(&game, &catalog, name.trim(), like),
            WriteRequest::Field { mut target, edit } => {
                match &mut target {
                    FormTarget::Character { game, character } => self.edit_character(game, character, &edit)?,
                    FormTarget::Entry(name) => name.entry = self.edit_entry(name, &edit)?,
                    FormTarget::Text(file) => self.edit_text(file, &edit)?,
                    FormTarget::Rules { rules_of } => self.edit_rules(rules_of, &edit)?,
                    FormTarget::Chapter(name) => self.edit_chapter(name, &edit)?,
                    FormTarget::Pack(name) => self.edit_pack(name, &edit)?,
                    FormTarget::Printer { .. } => self.edit_printer(&edit)?,
                }
                Some(json!(target))
            }
            WriteRequest::Order { game, path, keys: [first, second] } => {
                let game = self.game(&game)?;
                self.edit_game(&game)?.order_rules(&path, &first, &second).map(|()| true.into())
            }
            WriteRequest::Rekey { game, path, old, new } => {
                let game = self.game(&game)?;
                self.edit_game(&game)?.rekey_rule(&path, &old, &new).map(|()| true.into())
            }
            WriteRequest::Chapters { game, change } => self.change_chapters(&game, change),
            WriteRequest::Packs { game, change } => self.change_packs(&game, change),
            WriteRequest::Drawn { target, at, was, joined } => self.keep_drawn(&target, at, &was, joined.as_deref()),
            WriteRequest::Printed { game, printed } => self.record_printed(&game, printed),
            WriteRequest::Patches { patches } => self.apply(&patches),
            WriteRequest::Unpack { file, replace } => self.unpack(&file, replace),
            WriteRequest::Removal { target, was, take } => self.remove_entry(&target, &was, take),
            WriteRequest::Picture { target, file, path } => self.keep_picture(&target, &file, &path),
            WriteRequest::Fonts { files } => self.keep_fonts(&files),
            WriteRequest::Artwork { game, deck, back } => self.share_artwork(&game, &deck, back),
            WriteRequest::Family { name } => self.remove_fonts(&name),
            WriteRequest::Night { game, replaces, night } => self.record(&game, replaces.as_ref(), Some(night)),
            WriteRequest::Erasure { game, night } => self.record(&game, Some(&night), None),
            WriteRequest::Retirement { game, character } => Some(self.retire(&game, &character)?.0.to_string().into()),
            WriteRequest::Takeover { target } => self.take_over(&target),
            WriteRequest::Import(import) => self.accept(&import),
            WriteRequest::Generated { game, draw, joined } => self.keep(&game, &draw, joined.as_deref()),
        }
    }

    /// One of the project's games. What is wrong in it is reported only if it cannot be used at all.
    fn game(&mut self, key: &str) -> Option<Arc<Game>> {
        let mut said = Report::default();
        let game = own_game(self.project, key, &mut said);
        if game.is_none() {
            self.report.append(said);
        }
        game
    }
}

/// The keys of the project's games. A removal may leave a folder behind, for the sake of a hidden file.
fn own_games(project: &Project) -> Vec<String> {
    let (files, mut keys) = (&project.files, load::project_games(&project.files));
    keys.retain(|key| {
        let folder = files.game_folder(key);
        files.list_all(&folder).is_empty() || !files.descendants(&folder).is_empty()
    });
    keys
}

/// A game that has a folder in the project.
fn own_game(project: &Project, key: &str, report: &mut Report) -> Option<Arc<Game>> {
    if !load::project_games(&project.files).iter().any(|own| own == key) {
        return report.take(Err(error!("studio-gone", name = key)));
    }
    project.game(key, report)
}

fn character_file(project: &Project, game: &Game, stem: &str) -> Result<Location, Diagnostic> {
    let mut files = character_files(project, game).into_iter();
    files.find(|file| file.stem() == stem).ok_or_else(|| error!("studio-gone", name = stem))
}

fn character_files(project: &Project, game: &Game) -> Vec<Location> {
    game.lineage.first().map(|layer| load::character_files(&project.files, layer)).unwrap_or_default()
}

/// The position of what the page names, which a change on the disk may have removed.
fn listed<T>(among: &Keyed<T>, key: &str) -> Result<usize, Diagnostic> {
    among.position(key).ok_or_else(|| error!("studio-gone", name = key))
}
