//! What `cargo fuzz` calls. The tests replay its seeds and its findings in the same way.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use massicot_documents::prepare::prepare;
use massicot_documents::request::{Document, Material, SheetFormat, Subject, all_documents};
use massicot_documents::view::Viewer;
use massicot_edit::CharacterFile;
use massicot_engine::diag::{Lang, Location, Report, Source, Spanned};
use massicot_engine::dice::{Distribution, Random, Throw};
use massicot_engine::files::{FileContents, Files, Memory};
use massicot_engine::formula::{Formula, Value};
use massicot_engine::model::{Character, Game};
use massicot_engine::players::{self, Version};
use massicot_engine::project::Project;
use massicot_engine::rules::{Engine, Style};
use massicot_engine::text::decode;
use massicot_engine::{load, spreadsheet};

use crate::embedded::Embedded;

const ROOT: &str = "/project";

/// A project that has nothing of its own, and the first of the embedded games.
static SETTING: LazyLock<(Project, Arc<Game>)> = LazyLock::new(|| {
    let project = in_memory(Memory::default()).expect("no settings to be wrong");
    let game = project.game(&project.games()[0], &mut Report::default()).expect("a sound game");
    (project, game)
});

/// Gives `bytes` to the parser of that name, and words all that it reports. Panics only on a bug.
pub fn feed(parser: &str, bytes: &[u8]) {
    let (project, game) = &*SETTING;
    let source = Source::new(Location::on_disk("fuzzed"), decode(bytes, None).text);
    let text = Spanned::whole(&source);
    let mut report = Report::default();
    match parser {
        "formula" => _ = formula(game, &text, &mut report),
        "dice" => {
            if let Some(Value::Dice(dice)) = formula(game, &text, &mut report) {
                report.take(Distribution::of(&dice).map(|odds| odds.mean()));
                report.take(Throw::new(&dice, &mut Random::new(0)));
            }
        }
        "toml" => {
            project.read_character(&source, &mut report);
            if let Some(mut file) = CharacterFile::open(game, &source.location, bytes, &mut report) {
                report.take(file.set("name", &"Another".into()));
                file.bytes();
            }
        }
        "game" => _ = whole_game(&text, &mut report),
        "markdown" => markdown(&project.files, game, &text, &mut report),
        // A change inside an archive would only fail its checksum.
        "table" if bytes.starts_with(b"<") => _ = report.take(spreadsheet::read_ods_content(&source.location, bytes)),
        "table" => _ = load::spreadsheet(game, 0, &Location::on_disk("fuzzed.csv"), bytes, &mut report),
        "json" | "yaml" => {
            let file = FileContents { location: Location::on_disk(format!("fuzzed.{parser}")), bytes: bytes.into() };
            load::given_rows(game, 0, &file.into(), true, &mut report);
        }
        "form" => {
            let sheet = FileContents { location: Location::on_disk("fuzzed.pdf"), bytes: bytes.into() };
            massicot_edit::import_sheet(project, &sheet, None, massicot_render::read_form, &mut report);
        }
        other => panic!("no parser is called {other}"),
    }
    for diagnostic in report.diagnostics() {
        diagnostic.render(Lang::Fr);
    }
}

fn in_memory(own: Memory) -> Option<Project> {
    Project::open(Files::new(Arc::new(own), Arc::new(Embedded), Path::new(ROOT), Path::new(ROOT))).ok()
}

/// `text` holds the files of a project, each after a line `=== PATH`. Every document of its game is prepared.
fn whole_game(text: &str, report: &mut Report) -> Option<()> {
    let files = text.split("=== ").filter_map(|file| file.split_once('\n'));
    let project = in_memory(files.map(|(path, text)| (Path::new(ROOT).join(path), text)).collect())?;
    let material = Material::load(&project, &Subject::Party("g".into()), report)?;
    let web_sheet = Document::Sheet { character: Some(0), paper: None, format: SheetFormat::WebPage };
    for document in all_documents(&project, &material).iter().chain([&web_sheet]) {
        prepare(&project, &material, document, report);
    }
    Some(())
}

/// As a table's cell, as a chapter for the GM and for players, and as the file of an entry.
fn markdown(files: &Files, game: &Arc<Game>, text: &Spanned<String>, report: &mut Report) {
    let (source, complete) = (&text.span.source, Version::new(game, [], vec![text.clone()]));
    for version in [players::redact(&complete), complete] {
        let viewer = Viewer::new(&version.game, files);
        version.faults.into_iter().for_each(|fault| viewer.say(fault));
        viewer.prose(&version.texts[0]);
        viewer.chapter_title(source);
        viewer.extract(&version.texts, &source.location, false);
        viewer.finish(report);
    }
    let entry = FileContents { location: Location::on_disk("fuzzed.md"), bytes: text.as_bytes().into() };
    load::given_rows(game, 0, &entry.into(), true, report);
}

fn formula(game: &Game, text: &Spanned<String>, report: &mut Report) -> Option<Value> {
    let (formula, blank) = (Formula::parse(text, &text.span), Character::default());
    let again = Formula::parse(&formula.expr.to_string(), &text.span);
    // Printing may add brackets, and so pass a limit.
    let is_over_limit = again.fault.as_ref().is_some_and(|fault| fault.code().starts_with("formula-too"));
    assert!(again.expr == formula.expr || is_over_limit, "{} doesn't parse back", formula.expr);
    game.resolve(&formula, &Vec::new()).err().into_iter().flatten().for_each(|fault| report.push(fault));
    let engine = Engine::new(game, Some(&blank));
    for style in [Style::Names, Style::Values] {
        engine.explain(&formula, &Vec::new(), style);
    }
    report.take(engine.evaluate(&formula, &Vec::new()))
}

#[test]
fn seeds_and_findings_cause_no_panic() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/fuzz")).unwrap();
    for folder in folders.map(Result::unwrap) {
        let inputs: Vec<_> = std::fs::read_dir(folder.path())
            .unwrap()
            .map(|file| std::fs::read(file.unwrap().path()).unwrap())
            .collect();
        assert!(!inputs.is_empty());
        inputs.iter().for_each(|bytes| feed(folder.file_name().to_str().unwrap(), bytes));
    }
}
