//! Finds the files that a catalog's `sources` name, and reads a folder of entries.

use std::collections::HashSet;
use std::path::{Component, Path};
use std::sync::Arc;

use super::{all_records, join};
use crate::diag::{Diagnostic, Location, Report, Severity, Spanned, error, warning};
use crate::files::{FileContents, Files};
use crate::load::is_markdown;
use crate::load::lineage::Level;
use crate::model::Game;
use crate::spreadsheet::is_spreadsheet;
use crate::text::{closest, same};
use crate::tree::Node;

/// All the files of a folder together, as for one text file.
const MOST_MEGABYTES: usize = 40;
/// Files that describe their folder, and are no entry of it.
const ABOUT_FOLDER: [&str; 6] = ["readme", "lisezmoi", "license", "licence", "index", "_index"];

/// Whether a file is JSON, YAML or Markdown.
pub fn is_published(file: &Location) -> bool {
    is_markdown(file) || ["json", "yaml", "yml"].iter().any(|extension| file.has_extension(extension))
}

/// One file of entries, or those of a folder.
pub struct EntryFiles {
    pub location: Location,
    pub(in crate::load) files: Vec<FileContents>,
    /// The translations and the read-me files of a folder.
    left_out: Vec<String>,
}

impl From<FileContents> for EntryFiles {
    fn from(file: FileContents) -> Self {
        Self { location: file.location.clone(), files: vec![file], left_out: Vec::new() }
    }
}

impl EntryFiles {
    /// A file or a folder that the user named herself, wherever it lies.
    pub fn given(files: &Files, path: &Path) -> Result<Self, Diagnostic> {
        Self::read(files, &files.given(path), |file| Ok(files.read_given(&file.path)?.bytes))
    }

    fn read(
        files: &Files,
        location: &Location,
        read: impl Fn(&Location) -> Result<Vec<u8>, Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        if !files.is_folder(location) {
            return Ok(FileContents { location: location.clone(), bytes: read(location)? }.into());
        }
        files.verify_all_listable(location)?;
        Self::of_folder(location, files.descendants(location), read)
    }

    /// Those of `all` that hold entries. `ID.en.json` beside `ID.json` is its translation, and holds none.
    pub fn of_folder(
        folder: &Location,
        mut all: Vec<Location>,
        read: impl Fn(&Location) -> Result<Vec<u8>, Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        all.retain(|file| is_published(file) || is_spreadsheet(file) || file.has_extension("toml"));
        let stems: HashSet<_> = all.iter().map(|file| file.path.with_extension("")).collect();
        let is_translation = |file: &Location| {
            let stem = file.path.with_extension("");
            let language = stem.extension().and_then(|tag| tag.to_str()?.split(['-', '_']).next());
            language.is_some_and(|tag| tag.len() == 2 && tag.bytes().all(|letter| letter.is_ascii_alphabetic()))
                && stems.contains(&stem.with_extension(""))
        };
        let is_about = |file: &Location| is_markdown(file) && ABOUT_FOLDER.iter().any(|name| same(name, &file.stem()));
        let (mut found, mut size) = (Self { location: folder.clone(), files: Vec::new(), left_out: Vec::new() }, 0);
        for location in all {
            if is_translation(&location) || is_about(&location) {
                found.left_out.push(location.name());
                continue;
            }
            let bytes = read(&location)?;
            size += bytes.len();
            if size > MOST_MEGABYTES << 20 {
                return Err(error!("file-too-large", path = folder.to_string(), max = MOST_MEGABYTES));
            }
            found.files.push(FileContents { location, bytes });
        }
        Ok(found)
    }

    /// The one file, if it is in a format of Massicot's own, whose keys are all the catalog's: TOML or a spreadsheet.
    pub fn own_format(&self) -> Option<&FileContents> {
        self.files.first().filter(|file| file.location == self.location && !is_published(&file.location))
    }

    pub(super) fn report(&self, report: &mut Report) {
        let path = self.location.to_string();
        if self.files.is_empty() {
            report.push(warning!("no-entries-in", path = path));
        } else if let Some(name) = self.left_out.first() {
            let note = error!("files-left-out", path = path, count = self.left_out.len(), name = name);
            report.push(note.with_severity(Severity::Note));
        }
    }
}

/// What the first of `levels` holds for a catalog: the `sources` that it declares, the `optional_sources` that it or a
/// game that it extends declares, and a JSON or YAML file that bears the catalog's name.
pub(in crate::load) fn sources(files: &Files, key: &str, levels: &[Level], report: &mut Report) -> Vec<EntryFiles> {
    let folder = &levels[0].layer.folder;
    let optional = levels.iter().flat_map(|level| paths(declared(level, key, &["optional_sources"])));
    let optional = optional.filter(|path| locate(files, folder, path).is_ok());
    let mut found: Vec<EntryFiles> = Vec::new();
    for path in paths(declared(&levels[0], key, &["sources"])).chain(optional) {
        let read = report.take(read(files, folder, &path));
        found.extend(read.filter(|read| found.iter().all(|other| other.location != read.location)));
    }
    let namesakes: Vec<_> = files.list(folder).into_iter().filter(|file| same(&file.stem(), key)).collect();
    let own = namesakes.iter().find(|file| is_spreadsheet(file) || file.has_extension("toml"));
    for file in namesakes.iter().filter(|file| is_published(file) && !is_markdown(file)) {
        match own {
            _ if found.iter().any(|other| other.location == *file) => {}
            // It may be what the other file was converted from.
            Some(own) => {
                let unread =
                    error!("source-not-named", path = file.to_string(), other = own.to_string(), catalog = key);
                report.push(unread.with_severity(Severity::Note));
            }
            None => found.extend(report.take(EntryFiles::read(files, file, |file| files.read(file)))),
        }
    }
    found
}

/// Reads the files of each `join`, from the folder of the game that names them.
pub(in crate::load) fn read_joins(files: &Files, game: &mut Game, levels: &[Level], report: &mut Report) {
    for (key, catalog) in game.catalogs.iter_mut() {
        let before = report.error_count();
        for (name, join) in catalog.join.iter_mut() {
            let mut records = Vec::new();
            for level in levels {
                for path in paths(declared(level, key, &["join", name, "sources"])) {
                    let read = report.take(read(files, &level.layer.folder, &path));
                    records.extend(read.iter().flat_map(|read| all_records(read, &[], report)));
                }
            }
            join.records = Arc::new(join::index(&records, &join.on));
            if join.records.is_empty() && !records.is_empty() {
                report.push(error!("join-finds-nothing", path = &join.on.value).at(&join.on.span));
            }
        }
        let selectors = catalog.fields.values().flat_map(|field| [&field.from, &field.name_from, &field.text_from]);
        let formulas =
            selectors.chain([&catalog.name_from, &catalog.id_from]).flatten().flat_map(|from| from.formulas());
        report.push_all(formulas.filter_map(|formula| formula.fault.clone()));
        catalog.is_unreadable |= report.error_count() > before;
        catalog.has_errors |= catalog.is_unreadable;
    }
}

fn declared<'a>(level: &'a Level, catalog: &str, keys: &[&str]) -> Option<&'a Node> {
    keys.iter().try_fold(level.rules.get("catalogs")?.get(catalog)?, |node, key| node.get(key))
}

fn paths(list: Option<&Node>) -> impl Iterator<Item = Spanned<String>> {
    list.into_iter().flat_map(Node::items).filter_map(|path| path.given_text().ok()?)
}

fn read(files: &Files, folder: &Location, path: &Spanned<String>) -> Result<EntryFiles, Diagnostic> {
    let location = locate(files, folder, path)?;
    if files.is_file(&location)
        && !is_published(&location)
        && !is_spreadsheet(&location)
        && !location.has_extension("toml")
    {
        return Err(error!("source-format", path = location.to_string()).at(&path.span));
    }
    EntryFiles::read(files, &location, |file| files.read(file)).map_err(|fault| fault.at(&path.span))
}

/// Whatever the case and the accents of its names, so that a game reads the same on every system.
fn locate(files: &Files, folder: &Location, path: &Spanned<String>) -> Result<Location, Diagnostic> {
    let outside = || error!("outside-project", path = &path.value).at(&path.span);
    let mut found = folder.clone();
    for part in Path::new(&path.trim().replace('\\', "/")).components() {
        found = match part {
            Component::CurDir => found,
            Component::ParentDir if found.path != files.root() => found.parent(),
            Component::Normal(name) => files.child(&found, &name.to_string_lossy()).ok_or_else(|| {
                let beside: Vec<_> = files
                    .list(&found)
                    .iter()
                    .filter_map(|file| Some(file.path.file_name()?.display().to_string()))
                    .collect();
                let (name, missing) =
                    (name.to_string_lossy(), error!("source-not-found", path = found.join(name).to_string()));
                missing.at(&path.span).suggest(&name, closest(&name, beside.iter().map(String::as_str)))
            })?,
            _ => return Err(outside()),
        };
    }
    let real = files.real_path(&found).zip(files.real_path(&files.in_project("")));
    if real.is_some_and(|(real, root)| !real.starts_with(root)) { Err(outside()) } else { Ok(found) }
}
