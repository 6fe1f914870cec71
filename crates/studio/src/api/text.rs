//! Any of the project's files as text. A game need not load for this: it is how one is mended.

use massicot_documents::prepare::prepare;
use massicot_documents::request::{CardSource, Document, Material, Subject, all_documents};
use massicot_engine::diag::{Diagnostic, Location, Report, Severity, error};
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::load;
use massicot_engine::locale::LANGUAGES;
use massicot_engine::project::Project;
use massicot_engine::text::same;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Api;
use super::files::{encoded_as, own_path, path_from_root};
use super::values::{Edit, with_control};

const EXTENSIONS: [&str; 12] =
    ["toml", "md", "markdown", "txt", "csv", "tsv", "json", "yaml", "yml", "typ", "ftl", "svg"];

#[derive(Serialize, Deserialize)]
pub struct TextFile {
    /// The game that is open, whose errors go with it.
    game: String,
    pub(super) file: String,
}

fn is_text(file: &Location) -> bool {
    EXTENSIONS.iter().any(|extension| file.has_extension(extension))
}

impl Api<'_> {
    /// The paths of the project's own texts, then the names of those that the game inherits from a shipped one.
    pub(super) fn text_files(&self, game: &str) -> Json {
        let files = &self.project.files;
        let inner = ["data", "templates", LANGUAGES].map(|folder| files.descendants(&files.in_project(folder)));
        let at_top = files.list(&files.in_project("")).into_iter().filter(|file| files.is_file(file));
        let own = at_top.chain(inner.concat()).filter(is_text).map(|file| path_from_root(files, &file));
        let lineage = self.project.game(game, &mut Report::default()).map(|game| game.lineage.clone());
        let shipped = lineage.into_iter().flatten().filter(|layer| layer.folder.embedded);
        let shipped = shipped.flat_map(|layer| files.descendants(&layer.folder));
        let shipped = shipped.filter(|file| is_text(file) && !file.has_extension("svg"));
        own.chain(shipped.map(|file| file.to_string())).collect()
    }

    pub(super) fn text_form(&mut self, target: &TextFile, diagnostics: &mut Vec<Json>) -> Option<Json> {
        let files = &self.project.files;
        let shipped =
            files.descendants(&Location::embedded("data")).into_iter().find(|it| it.to_string() == target.file);
        let file = shipped.or_else(|| self.text_file(&target.file))?;
        let source = self.report.take(files.source(&file))?;
        let is_here =
            |found: &Diagnostic| found.details().span.as_ref().is_some_and(|span| span.source.location == file);
        let said = self.faults_around(&file, &target.game);
        let shown =
            said.diagnostics().into_iter().filter(|found| is_here(found) || found.severity() == Severity::Error);
        diagnostics.extend(shown.map(|found| with_control(found, is_here(found).then(|| json!(["text"])), self.lang)));
        Some(json!({ "name": target.file, "values": { "text": source.text }, "is_shipped": file.embedded }))
    }

    /// Saves the text whatever is wrong in it, in the encoding and with the line ends that its file has.
    pub(super) fn edit_text(&mut self, target: &TextFile, edit: &Edit) -> Option<()> {
        let file = self.existing_text(&target.file)?;
        let source = self.report.take(as_source(file.location.clone(), &file.bytes))?;
        if edit.was.as_str() != Some(&source.text) {
            return self.report.take(Err(error!("file-changed", path = &target.file)));
        }
        let text = edit.value.as_str().unwrap_or_default();
        self.save(&file, &encoded_as(text, &source, &file.bytes));
        Some(())
    }

    pub(super) fn create_text(&mut self, path: &str) -> Option<Json> {
        let file = self.text_file(path)?;
        if self.project.files.exists(&file) {
            return self.report.take(Err(error!("file-exists", path = path)));
        }
        self.transaction.create(file, self.first_text(path).unwrap_or_default());
        Some(path.into())
    }

    /// A game's new template starts with all that it replaces, so that its documents still print.
    fn first_text(&self, path: &str) -> Option<String> {
        let (key, name) = path.strip_prefix("templates/games/")?.split_once('/')?;
        let game = self.project.game(key, &mut Report::default())?;
        let folders = game.lineage.iter().map(|layer| format!("games/{}", layer.key)).chain(["generic".into()]);
        let mut paths = folders.map(|folder| format!("{folder}/{name}"));
        let replaced = paths.find(|path| self.project.files.locate(&format!("templates/{path}")).is_some())?;
        // A template that hides an embedded one of the same path cannot import it.
        let hidden = self.project.files.source(&Location::embedded(path)).ok();
        Some(hidden.map_or_else(|| format!("#import {}: *\n", json!(format!("/{replaced}"))), |it| it.text.clone()))
    }

    pub(super) fn delete_text(&mut self, path: &str) -> Option<Json> {
        let file = self.existing_text(path)?;
        self.transaction.remove(&file);
        Some(true.into())
    }

    fn text_file(&mut self, path: &str) -> Option<Location> {
        let file = self.report.take(own_path(&self.project.files, path))?;
        let refusal = || error!("not-a-text-file", path = path, extensions = EXTENSIONS.join(", "));
        self.report.take(Some(file).filter(is_text).ok_or_else(refusal))
    }

    fn existing_text(&mut self, path: &str) -> Option<FileContents> {
        let file = self.text_file(path)?;
        let gone = || error!("studio-gone", name = path);
        let file = self.report.take(Some(file).filter(|file| self.project.files.is_file(file)).ok_or_else(gone))?;
        self.read_file(file)
    }

    /// What `check` would say of the file's game, or else of the `open` one, short of laying pages out.
    fn faults_around(&self, file: &Location, open: &str) -> Report {
        let (project, mut said) = (self.project, Report::default());
        if let Err(faults) = Project::open(project.files.reopened()) {
            return faults;
        }
        let holds_it = |key: &String| file.path.starts_with(&project.files.game_folder(key).path);
        let key = load::project_games(&project.files).into_iter().find(holds_it).unwrap_or(open.into());
        // A file that no game reads still has its syntax.
        if let Some(source) = project.files.source(file).ok().filter(|_| file.has_extension("toml")) {
            load::document(&source, &mut said);
            if project.is_pack(&source) {
                project.game_night(&source, 0, &mut said);
            }
        }
        if let Some(material) = Material::load(project, &Subject::Party(key), &mut said) {
            project.verify_examples(&material.game, &mut said);
            let is_concerned = |document: &Document| match document {
                Document::Book { .. } => load::is_markdown(file),
                // A deck may be long, and only its own file bears on it.
                Document::Cards(cards) => matches!(&cards.source, CardSource::Deck(key) if same(key, &file.stem())),
                _ => true,
            };
            for document in all_documents(project, &material).iter().filter(|document| is_concerned(document)) {
                prepare(project, &material, document, &mut said);
            }
        }
        said
    }
}
