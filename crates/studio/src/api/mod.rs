//! Hands each request of the page to the module that answers it, and tries what it would write in memory.

mod archive;
mod card_list;
mod chapter_changes;
mod chapters;
mod character;
mod character_form;
mod controls;
mod document;
mod draw_choices;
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
mod lookup;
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
mod request;
mod rules;
mod sample;
mod spreadsheet;
mod terms;
mod text;
mod trial;
mod unopened;
mod upload;
mod values;

use massicot_engine::diag::{Lang, Report};
use massicot_engine::files::Transaction;
use massicot_engine::load;
use massicot_engine::project::Project;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use self::games::Origin;
use self::history::reversal;
use self::lookup::{character_file, character_files, listed, own_game, own_games};
pub use self::pdf::{PdfCache, PdfRequest};
use self::request::{EntryName, FormTarget, SchemaFile};
pub use self::request::{ReadRequest, WriteRequest};
use crate::{Response, body, refusal};

/// The state of one request.
pub struct Api<'a> {
    project: &'a Project,
    lang: Lang,
    report: Report,
    /// What the request would write.
    transaction: Transaction,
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
            ReadRequest::Import(import) => self.propose_import(&import),
            ReadRequest::Export { game, catalog } => self.export_workbook(&game, &catalog),
            ReadRequest::Archive { game } => self.zip_of(game.as_deref()),
            ReadRequest::Choices { game } => self.game(&game).map(|game| self.draw_choices(&game)),
            ReadRequest::Hand { game, character, catalog } => self.card_list(&game, character.as_deref(), &catalog),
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
        match request {
            WriteRequest::Campaign { game, name } => self.start_game(name.trim(), Origin::CampaignOf(game)),
            WriteRequest::Game { name, origin } => self.start_game(name.trim(), origin),
            WriteRequest::Discard { game } => self.discard_game(&game),
            WriteRequest::File { path } => self.create_text(&path),
            WriteRequest::Deletion { path } => self.delete_text(&path),
            WriteRequest::Character { game, name, joined } => self.add_character(&game, &name, joined.as_deref()),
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
            WriteRequest::Patches { patches } => self.apply_patches(&patches),
            WriteRequest::Unpack { file, replace } => self.unpack(&file, replace),
            WriteRequest::Removal { target, was, take } => self.remove_entry(&target, &was, take),
            WriteRequest::Picture { target, file, path } => self.keep_picture(&target, &file, &path),
            WriteRequest::Fonts { files } => self.keep_fonts(&files),
            WriteRequest::Artwork { game, deck, back } => self.share_artwork(&game, &deck, back),
            WriteRequest::FontRemoval { name } => self.remove_fonts(&name),
            WriteRequest::Night { game, replaces, night } => self.record_night(&game, replaces.as_ref(), Some(night)),
            WriteRequest::Erasure { game, night } => self.record_night(&game, Some(&night), None),
            WriteRequest::Retirement { game, character } => Some(self.retire(&game, &character)?.0.to_string().into()),
            WriteRequest::Takeover { target } => self.take_over(&target),
            WriteRequest::Import(import) => self.accept_import(&import),
            WriteRequest::Generated { game, draw, joined } => self.keep_result(&game, &draw, joined.as_deref()),
        }
    }
}
