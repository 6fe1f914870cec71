//! `build` makes again all that changed, and nothing else.

use std::fs;

use crate::support::{Sandbox, repository};

const SHEET: &str = "output/suite/sheets/alix.pdf";
const HERO: &str = "data/suite/characters/alix.toml";

/// A small game, and a campaign of it that has been built once.
fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("new game Essai --lang fr").succeeds();
    sandbox.write(HERO, sandbox.read("data/essai/characters/alix.toml").replace("\"essai\"", "'suite'"));
    sandbox
        .write("data/suite/game.toml", "extends = 'essai'\n[catalogs.sorts]\nlabel = 'Sorts'\n[options]\npoints = 6");
    sandbox
        .write("data/suite/sorts.toml", "[[sorts]]\nnom = 'Lueur'\nimage = 'rond.svg'")
        .write("data/suite/rond.svg", disc("red"));
    assert!(remade(&sandbox).contains(&"sheets/alix.pdf".into()));
    sandbox
}

fn disc(color: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><circle cx='45' cy='45' r='40' fill='{color}'/></svg>"
    )
}

fn remade(sandbox: &Sandbox) -> Vec<String> {
    let listed = sandbox.run("build suite").succeeds().stdout;
    listed.lines().map(|path| path.replace('\\', "/").replace("output/suite/", "")).collect()
}

#[test]
fn only_the_documents_that_use_a_change_are_made_again() {
    let sandbox = built();
    assert_eq!(remade(&sandbox), [""; 0]);
    sandbox.edit(HERO, "jeu =", "# Une remarque.\njeu =");
    assert_eq!(remade(&sandbox), [""; 0]);
    sandbox.edit("data/suite/sorts.toml", "Lueur", "Éclair");
    let after_entry = remade(&sandbox);
    assert!(after_entry.contains(&"cards/sorts.pdf".into()), "{after_entry:?}");
    assert!(
        after_entry.iter().all(|path| ["cards/sorts.pdf", "book.pdf", "screen.pdf"].contains(&path.as_str())),
        "{after_entry:?}"
    );
    sandbox.edit(HERO, "Colporteuse", "Meunière");
    assert!(remade(&sandbox).iter().all(|path| path.ends_with("/alix.pdf")));
    sandbox.pdf(SHEET).shows(&["Meunière"]);
}

#[test]
fn a_change_to_any_input_rebuilds() {
    let sandbox = built();
    let rebuilds = |document: &str| assert!(remade(&sandbox).contains(&document.into()), "{document}");
    sandbox.edit("data/essai/game.toml", "10 + 2 *", "20 + 2 *");
    rebuilds("sheets/alix.pdf");
    sandbox.edit("data/suite/game.toml", "points = 6", "points = 7");
    rebuilds("book.pdf");
    sandbox.edit("data/essai/book/01-regles.md", "Agir", "Oser");
    rebuilds("book.pdf");
    sandbox.write("data/suite/rond.svg", disc("blue"));
    rebuilds("cards/sorts.pdf");
    sandbox.write("massicot.toml", "paper = 'letter'");
    rebuilds("cards/objets.pdf");
    sandbox.write("fonts/Extra.ttf", fs::read(repository("fonts/Bangers-Regular.ttf")).unwrap());
    rebuilds("screen.pdf");
    sandbox.write(
        "templates/generic/theme.typ",
        fs::read_to_string(repository("templates/generic/theme.typ")).unwrap() + "\n",
    );
    rebuilds("sheets/blank.pdf");
    fs::remove_file(sandbox.path(SHEET)).unwrap();
    sandbox.write("output/suite/cards/objets.pdf", "%PDF damaged");
    assert_eq!(remade(&sandbox), ["sheets/alix.pdf", "cards/objets.pdf"]);
}

#[test]
fn another_binary_rebuilds_and_gives_the_same_bytes_on_one_thread() {
    let sandbox = built();
    let documents =
        ["sheets/alix.pdf", "cards/objets.pdf", "screen.pdf", "book.pdf"].map(|name| format!("output/suite/{name}"));
    let before = documents.clone().map(|path| sandbox.bytes(&path));
    let program = sandbox.path(&format!("other{}", std::env::consts::EXE_SUFFIX));
    // Copied by another process: a file that this one held open for writing could not be run at once.
    assert!(
        std::process::Command::new("cp").arg(env!("CARGO_BIN_EXE_massicot")).arg(&program).status().unwrap().success()
    );
    let mut other = std::process::Command::new(program);
    let output =
        other.args(["build", "suite"]).current_dir(sandbox.path("")).env("RAYON_NUM_THREADS", "1").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("book.pdf"));
    assert!(documents.map(|path| sandbox.bytes(&path)) == before);
}

#[test]
fn a_deleted_characters_sheet_goes_away_but_not_a_faulty_ones() {
    let sandbox = built();
    sandbox.edit(HERO, "corps = 2", "corps = 9").run("build suite").fails_with("over the maximum");
    assert!(sandbox.path(SHEET).exists());
    fs::remove_file(sandbox.path(HERO)).unwrap();
    sandbox.run("build suite").succeeds().says("removed: ");
    assert!(!sandbox.path(SHEET).exists() && !sandbox.path("output/suite/cards/players/alix.pdf").exists());
}

#[test]
fn a_deleted_characters_sheet_stays_if_someone_filled_it() {
    let sandbox = built();
    sandbox.write(SHEET, [sandbox.bytes(SHEET), b"\n% saved by a reader\n".to_vec()].concat());
    fs::remove_file(sandbox.path(HERO)).unwrap();
    sandbox.run("build suite").succeeds().says("massicot import");
    assert!(sandbox.path(SHEET).exists());
}

#[test]
fn a_layouts_warning_is_said_again_while_it_holds() {
    let sandbox = built();
    sandbox.edit("data/essai/objets.toml", "Du tilleul", &"Du tilleul et du frêne. ".repeat(90));
    let [first, second] = [(); 2].map(|()| sandbox.run("build suite").succeeds().says("objets.toml:").stderr);
    let warnings =
        |said: &str| said.lines().filter(|line| line.starts_with("warning")).map(String::from).collect::<Vec<_>>();
    assert_eq!(warnings(&first), warnings(&second));
}
