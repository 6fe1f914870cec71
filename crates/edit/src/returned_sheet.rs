//! What a player sends back, and which of a campaign's characters it belongs to.

use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Location, Report, Source, error};
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::load;
use massicot_engine::model::{Character, CharacterNames, FORMAT, Game};
use massicot_engine::project::Project;
use massicot_engine::text::{same, slug};

use crate::{CharacterFile, FilledForm, ISSUED_MARK, ReadForm, SheetIdentity, WebRecord, is_pdf, split_web_record};

pub struct ReturnedSheet {
    pub(crate) location: Location,
    /// The key of the game that it was issued for.
    pub game: String,
    pub(crate) contents: Contents,
}

pub(crate) enum Contents {
    Form(FilledForm),
    /// The file that a web sheet saved, and what it was issued with.
    Page {
        saved: String,
        record: WebRecord,
    },
    /// A character's file, with no record of where it started from.
    File {
        bytes: Vec<u8>,
        identity: SheetIdentity,
    },
}

impl ReturnedSheet {
    pub fn read(project: &Project, sheet: &FileContents, read_form: ReadForm, report: &mut Report) -> Option<Self> {
        let location = sheet.location.clone();
        // A phone or a mail program may rename the file that a web sheet saved.
        let is_from_page = || !is_pdf(&sheet.bytes) && String::from_utf8_lossy(&sheet.bytes).contains(ISSUED_MARK);
        if !location.has_extension("toml") && !is_from_page() {
            let form = report.take(read_form(&location, &sheet.bytes).and_then(of_known_format))?;
            return Some(Self { location, game: form.record.game.clone(), contents: Contents::Form(form) });
        }
        let source = report.take(as_source(location.clone(), &sheet.bytes))?;
        let (page, mut faults) = (report.take(split_web_record(&source))?, Report::default());
        let (game, character) = stated(project, sheet, &mut faults, report)?;
        let contents = match page {
            Some((saved, record)) => Contents::Page { saved, record },
            None => {
                // Every key of a plain file must be read, or else some would be lost.
                let lost: Vec<_> = faults.diagnostics().into_iter().filter(|it| it.code().contains("key")).collect();
                report.if_clean(|report| {
                    lost.into_iter().for_each(|fault| report.push(fault.clone()));
                    Some(())
                })?;
                Contents::File { bytes: sheet.bytes.clone(), identity: SheetIdentity::with_id(character.id) }
            }
        };
        Some(Self { location, game: game.key.clone(), contents })
    }

    pub(crate) fn identity(&self) -> Option<&SheetIdentity> {
        match &self.contents {
            Contents::Form(form) => form.record.identity.as_ref(),
            Contents::Page { record, .. } => record.identity.as_ref(),
            Contents::File { identity, .. } => Some(identity),
        }
    }

    /// The character's file as the sheet was issued with it.
    pub(crate) fn issued_file(&self) -> &str {
        match &self.contents {
            Contents::Form(form) => &form.record.character,
            Contents::Page { record, .. } => &record.file,
            Contents::File { .. } => "",
        }
    }

    /// The name that it was issued with, then the one that it bears now. Either may be empty.
    pub fn names(&self) -> [String; 2] {
        let name_in = |bytes: &[u8]| load::name_in(&as_source(Location::default(), bytes).ok()?);
        let now = match &self.contents {
            Contents::Form(form) => form.fields.get("nom").cloned(),
            Contents::Page { saved, .. } => name_in(saved.as_bytes()),
            Contents::File { bytes, .. } => name_in(bytes),
        };
        [name_in(self.issued_file().as_bytes()), now].map(|name| name.unwrap_or_default().trim().to_owned())
    }

    /// The character, archived or not, whose identity the sheet carries.
    pub(crate) fn identified<'a>(&self, game: &Game, characters: &'a [CharacterNames]) -> Option<&'a CharacterNames> {
        let identity = self.identity().filter(|_| same(&self.game, &game.key))?;
        let evidence = |it: &&CharacterNames| {
            let has_file =
                identity.file == Some(it.stem()) && (it.id.is_none() || identity.id.is_none() || it.id == identity.id);
            // A file that was copied by hand has the id of its model: the name then tells them apart.
            let has_name = self.names().iter().any(|name| same(name, &it.name));
            (it.id.is_some() && it.id == identity.id, has_file, !it.is_archived, has_name)
        };
        characters.iter().max_by_key(evidence).filter(|it| matches!(evidence(it), (true, ..) | (_, true, ..)))
    }

    /// The file of the campaign's character that it belongs to: by the identity that it carries, or else by her name.
    pub fn owner(&self, project: &Project, game: &Game) -> Option<Location> {
        let characters = load::character_names(&project.files, &game.lineage.first()?.folder);
        let [issued, now] = self.names();
        // A player may also start from a copy of another's file, whose id then says nothing.
        let is_copy = |it: &CharacterNames| {
            matches!(self.contents, Contents::File { .. }) && !same(&it.name, &now) && slug(&now) != it.stem()
        };
        if let Some(owner) = self.identified(game, &characters).filter(|it| !is_copy(it)) {
            return (!owner.is_archived).then(|| owner.file.clone());
        }
        // With no identity to go by, a file's name may still recall the name that she had.
        let is_recalled = |it: &CharacterNames| {
            let is_old_sheet = self.identity().is_none() && same(&self.game, &game.key) && !issued.is_empty();
            is_old_sheet && [slug(&issued), self.location.stem()].contains(&it.stem())
        };
        let is_named = |it: &CharacterNames| !it.name.is_empty() && (same(&it.name, &issued) || same(&it.name, &now));
        let candidates = characters.iter().filter(|it| !it.is_archived && (is_named(it) || is_recalled(it)));
        let owner = candidates.min_by_key(|it| (self.differences(project, game, &it.file), it.name != now))?;
        Some(owner.file.clone())
    }

    /// How many values of a character's file, her name aside, differ from those that the sheet was issued with.
    fn differences(&self, project: &Project, game: &Game, file: &Location) -> usize {
        let count = || {
            let open = |bytes: &[u8]| CharacterFile::open(game, file, bytes, &mut Report::default());
            let mut kept = open(&project.files.read(file).ok()?)?;
            kept.follow(&open(self.issued_file().as_bytes())?).ok()?;
            Some(kept.changes.iter().filter(|change| change.path != game.locale.key("name", "nom")).count())
        };
        if self.names()[0].is_empty() { 0 } else { count().unwrap_or(usize::MAX) }
    }
}

/// A character as its file states it. What is wrong with its values goes to `faults`.
pub(crate) fn stated(
    project: &Project,
    file: &FileContents,
    faults: &mut Report,
    report: &mut Report,
) -> Option<(Arc<Game>, Character)> {
    let source: Arc<Source> = report.take(as_source(file.location.clone(), &file.bytes))?;
    let root = report.if_clean(|report| load::document(&source, report))?;
    let game = project.game_at(&report.take(load::game_named_by(&root))?, report)?;
    let character = load::character(&game, &root, faults);
    Some((game, character))
}

fn of_known_format(form: FilledForm) -> Result<FilledForm, Diagnostic> {
    match form.record.format {
        1..=FORMAT => Ok(form),
        later => Err(error!("unknown-format", version = later.to_string(), latest = FORMAT.to_string())),
    }
}
