//! A disk that fails, or two runs at once, lose nothing and leave nothing outdated in silence.

use std::process::Stdio;

use crate::support::Sandbox;

const CHARACTER: &str = "data/g/characters/al.toml";
const ITEMS: &str = "data/g/objets.toml";

fn small_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/g/game.toml", "name = 'G'\n[catalogs.objets]\n[slots.objets]\ncatalog = 'objets'")
        .write("data/g/parts/scores.toml", "[scores.force]\ndefault = 1")
        .write("data/g/book/1.md", "# Règles")
        .write(ITEMS, "[[objets]]\nnom = 'Corde'\n[[objets]]\nnom = 'Lampe'\n")
        .write(CHARACTER, "jeu = 'g'\nnom = 'Al'\nobjets = ['Corde']");
    sandbox
}

#[test]
fn what_is_outdated_is_removed_or_named() {
    let sandbox = small_game();
    sandbox.run("build").succeeds();
    sandbox.run("cards g objets --format png").succeeds();
    sandbox
        .edit(ITEMS, "Lampe", "Torche")
        .run("cards g objets --format png")
        .succeeds()
        .says("lampe.png is from an earlier run");

    sandbox.edit(CHARACTER, "['Corde']", "[]").write(ITEMS, "");
    sandbox.run("cards g objets").fails_with("objets.pdf is from an earlier run");
    sandbox.run("build").succeeds().says("removed");
    assert!(
        !sandbox.path("output/g/cards/objets.pdf").exists() && !sandbox.path("output/g/cards/players/al.pdf").exists()
    );

    std::fs::remove_file(sandbox.path(CHARACTER)).unwrap();
    sandbox.write("output/g/.build.json", "x").run("build").succeeds().says("al.pdf is from an earlier run");
}

#[test]
fn of_two_imports_at_once_each_is_kept_or_refused() {
    let sandbox = small_game();
    let import = |at: usize| {
        sandbox.write(&format!("{at}.csv"), format!("Nom\nObjet {at}\n"));
        let arguments = format!("import {at}.csv g objets --into {ITEMS}");
        sandbox.command().args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let runs: Vec<_> = (0..12).map(import).collect();
    let accepted: Vec<bool> = runs.into_iter().map(|mut run| run.wait().unwrap().success()).collect();
    let kept: Vec<bool> = (0..12).map(|at| sandbox.read(ITEMS).contains(&format!("\"Objet {at}\""))).collect();
    assert!(kept == accepted && kept.contains(&true), "kept {kept:?}, accepted {accepted:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_result_that_standard_output_refuses_is_an_error() {
    let sandbox = small_game();
    for line in ["show al", "check --json", "new character g Bo", "--help"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = sandbox.command().args(line.split(' ')).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("could not be written whole"), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_cannot_be_opened_is_an_error_and_removes_nothing() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    let sandbox = small_game();
    sandbox.write("templates/games/g/unused.txt", "").write("data/g/gm-book/1.md", "# Secrets").run("build").succeeds();
    let set_mode =
        |folder, mode| std::fs::set_permissions(sandbox.path(folder), PermissionsExt::from_mode(mode)).unwrap();
    let build = || {
        // Root opens any folder, unless it gives that power up.
        let is_root = sandbox.path("").metadata().unwrap().uid() == 0;
        let mut command = std::process::Command::new("setpriv");
        command.args(is_root.then_some("--bounding-set=-all")).arg(sandbox.command().get_program());
        command.args(["--lang", "en", "build"]).current_dir(sandbox.path("")).output().unwrap()
    };
    let folders =
        ["data", "data/g", "data/g/parts", "data/g/characters", "data/g/book", "data/g/gm-book", "templates/games"];
    for (folder, mode) in folders.map(|folder| (folder, 0)).into_iter().chain([("data/g/parts", 0o444)]) {
        set_mode(folder, mode);
        let output = build();
        set_mode(folder, 0o755);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(&format!("cannot read {folder}:")),
            "{folder}: {said}"
        );
        assert!(
            ["sheets/al.pdf", "gm-book.pdf"].iter().all(|file| sandbox.path("output/g").join(file).exists()),
            "{folder}"
        );
    }
    symlink("gone.toml", sandbox.path("data/g/parts/linked.toml")).unwrap();
    sandbox.run("check").fails_with("file not found: data/g/parts/linked.toml");
}
