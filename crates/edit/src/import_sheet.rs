//! A filled sheet, or a character's file that a player sent, into the GM's file. Writes nothing.

use indexmap::IndexMap;
use massicot_engine::diag::{Diagnostic, Location, Report, Source, error, warning};
use massicot_engine::files::{FileContents, Transaction};
use massicot_engine::load;
use massicot_engine::model::{Character, Game};
use massicot_engine::project::Project;
use massicot_engine::text::same;

use crate::import_log::{ImportLog, Outcome, Save};
use crate::returned_sheet::{Contents, stated};
use crate::sheet_identity::{CurrentNames, digest};
use crate::{CatalogFingerprints, Change, CharacterFile, Merge, ReadForm, ReturnedSheet, SheetIdentity, quoted};

/// A TOML file as an import would leave it.
#[derive(Default)]
pub struct Imported {
    /// In the encoding of the file merged into.
    pub bytes: Vec<u8>,
    pub text: String,
    pub changes: Vec<Change>,
    /// The record of this import, to be written along with the file.
    pub log: Transaction,
}

/// The character that `sheet` gives, alone or merged `into` a file. It may break rules, which are reported.
pub fn import_sheet(
    project: &Project,
    sheet: &FileContents,
    into: Option<&FileContents>,
    read_form: ReadForm,
    report: &mut Report,
) -> Option<Imported> {
    ReturnedSheet::read(project, sheet, read_form, report)?.import(project, into, report)
}

impl Imported {
    /// All that the import writes, given the file that it was merged `into`.
    pub fn transaction(&self, into: &FileContents) -> Transaction {
        let mut transaction = self.log.clone();
        if self.bytes != into.bytes {
            transaction.replace(into, self.bytes.clone());
        }
        transaction
    }
}

impl ReturnedSheet {
    /// As [`import_sheet`]. A file that is empty is created.
    pub fn import(&self, project: &Project, into: Option<&FileContents>, report: &mut Report) -> Option<Imported> {
        let existing = into.filter(|file| !file.bytes.is_empty());
        let unsaved = || Location::on_disk(format!("{} (TOML)", self.location));
        let location = into.map_or_else(unsaved, |file| file.location.clone());
        let mut kept =
            existing.cloned().unwrap_or_else(|| FileContents { location, bytes: self.carried_file().into() });
        // What is wrong with its values is said once they are merged.
        let (game, character) = stated(project, &kept, &mut Report::default(), report)?;
        report.take(verify_related_game(project, &self.game, &game, &kept.location))?;
        let (no_identity, nobody) = (SheetIdentity::default(), Character::default());
        let identity = self.identity().unwrap_or(&no_identity);
        let names = CurrentNames { identity, game: &game, character: existing.map_or(&nobody, |_| &character) };
        if existing.is_none() && !matches!(self.contents, Contents::File { .. }) {
            kept.bytes = names.in_file(&String::from_utf8_lossy(&kept.bytes)).into();
        }

        let mut log = match into {
            Some(file) => Some(ImportLog::read(&project.files, &file.location, report)?),
            None => None,
        };
        let replay = |from: Option<&Save>, to: &Save| {
            let mut said = Report::default();
            let file = self.merge(&names, &kept, [from, Some(to)], false, &mut said);
            Outcome::of(file.map_or(0, |file| file.changes.len()), &said)
        };
        let (save, mut said) = (self.save(), Report::default());
        let history = log.as_ref().zip(save.as_ref()).filter(|_| existing.is_some());
        let baseline = history.and_then(|((log, _), save)| log.baseline(save, replay, report));
        let file = self.merge(&names, &kept, [baseline.as_ref(), None], existing.is_none(), &mut said);
        let outcome = Outcome::of(file.as_ref().map_or(0, |file| file.changes.len()), &said);
        report.append(said);
        let file = file?;
        existing.iter().for_each(|_| self.warn_if_anothers(project, &game, &character, report));

        let mut imported = Imported { bytes: file.bytes(), text: file.text(), ..Imported::default() };
        let merged = project.read_character(&Source::new(kept.location.clone(), &imported.text), report);
        if let Some((log, saved)) = &mut log {
            if let Some(((merged, _), _)) = merged.zip(existing) {
                log.note_raised_gains(&project.files, &game, [&character, &merged.character], report);
            }
            // A sheet that comes back as it was issued needs no record.
            let is_news = baseline.is_some() || existing.is_none() || outcome.changes + outcome.conflicts > 0;
            if let Some(save) = save.filter(|_| is_news) {
                log.record(save, baseline, outcome);
            }
            if !log.is_empty() && log.bytes() != saved.bytes {
                imported.log.replace(saved, log.bytes());
            }
        }
        imported.changes = file.changes;
        Some(imported)
    }

    /// The file that a character starts from if she has none yet.
    fn carried_file(&self) -> &[u8] {
        match &self.contents {
            Contents::Form(form) => form.record.character.as_bytes(),
            Contents::Page { saved, .. } => saved.as_bytes(),
            Contents::File { bytes, .. } => bytes,
        }
    }

    /// A digest of what the sheet was issued with, and what the player has made of it.
    fn save(&self) -> Option<(String, Save)> {
        Some(match &self.contents {
            Contents::Form(form) => {
                let typed = form.fields.iter().filter(|(name, text)| form.record.fields.get(*name) != Some(*text));
                let typed = typed.map(|(name, text)| (name.clone(), text.clone())).collect();
                (digest(serde_json::to_vec(&(&form.record.character, &form.record.fields)).ok()?), Save::Fields(typed))
            }
            Contents::Page { saved, record } => {
                (digest(serde_json::to_vec(&(&record.file, &record.awards)).ok()?), Save::File(saved.clone()))
            }
            Contents::File { .. } => return None,
        })
    }

    /// Merges into `kept` what changed between two saves: by default, from the sheet as it was issued to what it is now.
    fn merge<'g>(
        &self,
        names: &CurrentNames<'g>,
        kept: &FileContents,
        [baseline, later]: [Option<&Save>; 2],
        is_new: bool,
        report: &mut Report,
    ) -> Option<CharacterFile<'g>> {
        let (game, no_fingerprints) = (names.game, CatalogFingerprints::default());
        let open = |text: &str, report: &mut Report| CharacterFile::open(game, &self.location, text.as_bytes(), report);
        let mut file = CharacterFile::open(game, &kept.location, &kept.bytes, report)?;
        let character = &read(game, &kept.location, &file.text());
        let mut started_from = names.in_file(match baseline {
            Some(Save::File(saved)) => saved,
            _ => self.issued_file(),
        });
        match &self.contents {
            Contents::Form(form) => {
                let (listing, mut fields) = (&form.record.listing, names.in_fields(&form.record.fields));
                let saved = |save: Option<&Save>| match save {
                    Some(Save::Fields(typed)) => {
                        Some(fields.clone().into_iter().chain(names.in_fields(typed)).collect())
                    }
                    _ => None::<IndexMap<_, _>>,
                };
                let filled = saved(later).unwrap_or_else(|| names.in_fields(&form.fields));
                if let Some(last) = saved(baseline) {
                    // The character as that save described her, for what no field shows.
                    let (mut then, issued) = (open(&started_from, report)?, &read(game, &self.location, &started_from));
                    let report = &mut Report::default();
                    Merge { game, file: &mut then, character: issued, issued, listing, is_new: true, report }
                        .sheet(&fields, &last);
                    (started_from, fields) = (then.text(), last);
                }
                form.remarks.iter().for_each(|(page, text)| report.push(unread(*page, text)));
                let issued = &read(game, &self.location, &started_from);
                Merge { game, file: &mut file, character, issued, listing, is_new, report }.sheet(&fields, &filled);
            }
            _ if is_new => {}
            Contents::Page { saved, record } => {
                let saved = if let Some(Save::File(later)) = later { later } else { saved };
                let (before, now) = (open(&started_from, report)?, open(&names.in_file(saved), report)?);
                let (issued, listing) = (&read(game, &self.location, &started_from), &no_fingerprints);
                let merged = Merge { game, file: &mut file, character, issued, listing, is_new, report }
                    .saved(record, &before, &now);
                report.take(merged)?;
            }
            Contents::File { bytes, .. } => {
                let sent = CharacterFile::open(game, &self.location, bytes, report)?;
                report.take(file.follow(&sent))?;
            }
        }
        Some(file)
    }

    fn warn_if_anothers(&self, project: &Project, game: &Game, character: &Character, report: &mut Report) {
        let characters = game.lineage.first().map(|layer| load::character_names(&project.files, &layer.folder));
        let [issued, now] = self.names();
        let has_her_id = character.id.is_some() && self.identity().is_some_and(|it| it.id == character.id);
        let other = match self.identified(game, characters.as_deref().unwrap_or_default()) {
            _ if issued.is_empty() => return,
            Some(owner) if owner.stem() == character.stem() => return,
            Some(owner) => owner.name.clone(),
            None if has_her_id || same(&issued, &character.name) || same(&now, &character.name) => return,
            None => issued,
        };
        report.push(warning!("sheet-of-another", sheet = other, file = &character.name.value).at(&character.span));
    }
}

/// All that can be read of a character's file.
fn read(game: &Game, location: &Location, text: &str) -> Character {
    let ignored = &mut Report::default();
    load::character(game, &load::document(&Source::new(location.clone(), text), ignored).unwrap_or_default(), ignored)
}

/// Fails unless the sheet's game and the file's extend the same one: a character may join a campaign after her sheet is issued.
pub fn verify_related_game(project: &Project, named: &str, game: &Game, file: &Location) -> Result<(), Diagnostic> {
    let descends = |game: &Game, key: &str| game.lineage.iter().any(|layer| same(&layer.key, key));
    let of_sheet = || project.game(named, &mut Report::default());
    let root = game.lineage.last().map_or(&game.key, |layer| &layer.key);
    if descends(game, named) || of_sheet().is_some_and(|other| descends(&other, root)) {
        return Ok(());
    }
    Err(error!("sheet-of-another-game", sheet = named, path = file.to_string(), game = &game.key))
}

fn unread(page: usize, remark: &str) -> Diagnostic {
    match remark {
        "" => warning!("drawn-over", page = page),
        _ => warning!("written-over", page = page, text = quoted(remark)),
    }
}
