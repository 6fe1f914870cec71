//! A filled sheet, or a character's file that a player sent, into the GM's file. Writes nothing.

use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Location, Report, Source, error, warning};
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::load;
use massicot_engine::model::{Character, FORMAT, Game};
use massicot_engine::project::Project;
use massicot_engine::text::same;
use massicot_engine::tree::Node;

use crate::{
    CatalogFingerprints, Change, CharacterFile, FilledForm, ISSUED_MARK, Merge, ReadForm, WebRecord, is_pdf, quoted,
    split_web_record,
};

/// A TOML file as an import would leave it.
pub struct Imported {
    /// In the encoding of the file merged into.
    pub bytes: Vec<u8>,
    pub text: String,
    pub changes: Vec<Change>,
}

/// What a player sent back.
enum Returned {
    Form(FilledForm),
    /// The file that a web sheet saved, and the one that it was issued with.
    Page {
        saved: String,
        issued: WebRecord,
    },
    File,
}

/// The character that `sheet` gives, alone or merged `into` a file. It may break rules, which are reported.
pub fn import_sheet(
    project: &Project,
    sheet: &FileContents,
    into: Option<&FileContents>,
    read_form: ReadForm,
    report: &mut Report,
) -> Option<Imported> {
    // A phone or a mail program may rename the file that a web sheet saved.
    let is_from_page = || !is_pdf(&sheet.bytes) && String::from_utf8_lossy(&sheet.bytes).contains(ISSUED_MARK);
    let (named, returned) = match sheet.location.has_extension("toml") || is_from_page() {
        true => {
            let source = report.take(as_source(sheet.location.clone(), &sheet.bytes))?;
            let returned = match report.take(split_web_record(&source))? {
                Some((saved, issued)) => Returned::Page { saved, issued },
                None => Returned::File,
            };
            let game = match returned {
                Returned::File => report.if_clean(|report| sent(project, sheet, report))?,
                _ => stated(project, sheet, &mut Report::default(), report)?.0,
            };
            (game.key.clone(), returned)
        }
        false => {
            let form = report.take(read_form(&sheet.location, &sheet.bytes).and_then(of_known_format))?;
            (form.record.game.clone(), Returned::Form(form))
        }
    };
    let unsaved = Location::on_disk(format!("{} (TOML)", sheet.location));
    let carried = match &returned {
        Returned::Form(form) => form.record.character.as_bytes(),
        Returned::Page { saved, .. } => saved.as_bytes(),
        Returned::File => &sheet.bytes,
    };
    let carried = FileContents { location: into.map_or(unsaved, |file| file.location.clone()), bytes: carried.into() };
    let existing = into.filter(|file| !file.bytes.is_empty());
    let kept = existing.unwrap_or(&carried);

    // What is wrong with its values is said once they are merged.
    let (game, character) = stated(project, kept, &mut Report::default(), report)?;
    report.take(verify_related_game(project, &named, &game, &kept.location))?;
    let mut file = CharacterFile::open(&game, &kept.location, &kept.bytes, report)?;
    let no_listing = CatalogFingerprints::default();
    let (started_from, listing) = match &returned {
        Returned::Form(form) => (form.record.character.as_str(), &form.record.listing),
        Returned::Page { issued, .. } => (issued.file.as_str(), &no_listing),
        Returned::File => ("", &no_listing),
    };
    let root = load::document(&Source::new(sheet.location.clone(), started_from), &mut Report::default());
    let issued = &load::character(&game, &root.unwrap_or_default(), &mut Report::default());
    let is_new = existing.is_none();
    let mut merge = Merge { game: &game, file: &mut file, character: &character, issued, listing, is_new, report };
    let mut open = |bytes| CharacterFile::open(&game, &sheet.location, bytes, merge.report);
    let merged = match &returned {
        Returned::Form(form) => {
            form.remarks.iter().for_each(|(page, text)| merge.report.push(unread(*page, text)));
            merge.sheet(&form.record.fields, &form.fields);
            Ok(())
        }
        _ if is_new => Ok(()),
        Returned::Page { issued: record, .. } => {
            let (issued, saved) = (open(record.file.as_bytes())?, open(&sheet.bytes)?);
            merge.saved(record, &issued, &saved)
        }
        Returned::File => merge.file.follow(&open(&sheet.bytes)?),
    };
    report.take(merged)?;
    let text = file.text();
    project.read_character(&Source::new(kept.location.clone(), &text), report);
    Some(Imported { bytes: file.bytes(), text, changes: file.changes })
}

/// A character as its file states it. What is wrong with its values goes to `faults`.
fn stated(
    project: &Project,
    file: &FileContents,
    faults: &mut Report,
    report: &mut Report,
) -> Option<(Arc<Game>, Character)> {
    let root = tree_of(file, report)?;
    let game = project.game_at(&report.take(load::game_named_by(&root))?, report)?;
    let character = load::character(&game, &root, faults);
    Some((game, character))
}

/// The game of a character's file, all of whose keys must be read, or else some would be lost.
fn sent(project: &Project, file: &FileContents, report: &mut Report) -> Option<Arc<Game>> {
    let mut faults = Report::default();
    let (game, _) = stated(project, file, &mut faults, report)?;
    let is_lost = |fault: &&Diagnostic| fault.code().contains("key");
    faults.diagnostics().into_iter().filter(is_lost).for_each(|fault| report.push(fault.clone()));
    Some(game)
}

fn tree_of(file: &FileContents, report: &mut Report) -> Option<Node> {
    report.if_clean(|report| load::document(&report.take(as_source(file.location.clone(), &file.bytes))?, report))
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

fn of_known_format(form: FilledForm) -> Result<FilledForm, Diagnostic> {
    match form.record.format {
        1..=FORMAT => Ok(form),
        later => Err(error!("unknown-format", version = later.to_string(), latest = FORMAT.to_string())),
    }
}
