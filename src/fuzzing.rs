//! What `cargo fuzz` calls. The tests replay its seeds and its findings in the same way.

use std::sync::{Arc, LazyLock};

use massicot_documents::view::Viewer;
use massicot_engine::diag::{Lang, Location, Report, Source, Span, Spanned};
use massicot_engine::dice::{Distribution, Random, Throw};
use massicot_engine::files::FileContents;
use massicot_engine::formula::{Formula, Value};
use massicot_engine::load;
use massicot_engine::model::{Character, Game};
use massicot_engine::project::Project;
use massicot_engine::rules::{Engine, Style};
use massicot_engine::text::decode;

/// A project that has nothing of its own, and the first of the embedded games.
static SETTING: LazyLock<(Project, Arc<Game>)> = LazyLock::new(|| {
    let project =
        crate::Project::open(&std::env::temp_dir().join("massicot-fuzz")).expect("no settings to be wrong").data;
    let game = project.game(&project.games()[0], &mut Report::default()).expect("a sound game");
    (project, game)
});

/// Gives `bytes` to the parser of that name, and words all that it reports. Panics only on a bug.
pub fn feed(parser: &str, bytes: &[u8]) {
    let (project, game) = &*SETTING;
    let source = Source::new(Location::on_disk("fuzzed"), decode(bytes, None).text);
    let text = Spanned::new(source.text.clone(), &Span::new(&source, 0..source.text.len()));
    let mut report = Report::default();
    match parser {
        "formula" => _ = formula(game, &text, &mut report),
        "dice" => {
            if let Some(Value::Dice(dice)) = formula(game, &text, &mut report) {
                report.take(Distribution::of(&dice).map(|odds| odds.mean()));
                report.take(Throw::new(&dice, &mut Random::new(0)));
            }
        }
        "toml" => _ = project.read_character(&source, &mut report),
        "markdown" => {
            let viewer = Viewer::new(game, &project.files);
            viewer.prose(&text);
            viewer.finish(&mut report);
        }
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
