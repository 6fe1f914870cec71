use std::io::{BufRead, BufReader, Lines};
use std::process::{ChildStderr, Stdio};

use super::client::Running;
use crate::support::{Pdf, Sandbox};

const CHARACTER: &str = "data/essai/characters/alix.toml";
const SHEET: &str = "output/essai/sheets/alix.pdf";

/// `build --watch` on a new game, which it has built once.
struct Watch {
    process: Running,
    said: Lines<BufReader<ChildStderr>>,
    sandbox: Sandbox,
}

impl Watch {
    fn start() -> Self {
        let sandbox = Sandbox::new();
        sandbox.run("new game Essai --lang fr").succeeds();
        let mut command = sandbox.command();
        let mut process =
            command.args(["build", "--watch"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut watch = Self { process: Running(process), said, sandbox };
        watch.next_build();
        watch
    }

    fn next_build(&mut self) -> String {
        self.said.by_ref().map(Result::unwrap).take_while(|line| !line.starts_with("Waiting")).collect()
    }

    /// Saves a file in one step, so that it is one build, and gives what that build said.
    fn save(&mut self, path: &str, text: &str) -> String {
        let path = self.sandbox.path(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::rename(self.sandbox.write("next", text).path("next"), path).unwrap();
        self.next_build()
    }

    fn text_of(&self, pdf: &str) -> String {
        Pdf::new(self.sandbox.bytes(pdf)).text()
    }
}

#[test]
fn data_chapters_and_templates_are_followed_and_an_error_keeps_the_last_good_document() {
    const TEMPLATE: &str = "templates/games/essai/sheet.typ";
    let mut watch = Watch::start();
    let first = watch.sandbox.bytes(SHEET);
    let renamed = watch.sandbox.read(CHARACTER).replace("Alix", "Aliénor");
    assert!(watch.save(CHARACTER, &renamed.replace("corps = 2", "corsp = 2")).contains("unknown key “corsp”"));
    assert!(watch.sandbox.bytes(SHEET) == first);
    assert!(!watch.save(CHARACTER, &renamed).contains("error"));
    assert!(watch.sandbox.run(&format!("import {SHEET}")).succeeds().stdout.contains("Aliénor"));
    assert!(watch.save(CHARACTER, &format!("{renamed}# Une remarque\n")).contains("up to date"));

    watch.save("data/essai/book/99-fin.md", "# La fin\n\nTout finit par des chansons.\n");
    assert!(watch.text_of("output/essai/book.pdf").contains("des chansons"));

    let good = watch.sandbox.bytes(SHEET);
    assert!(watch.save(TEMPLATE, "#let sheet(character) = nonsense").contains(TEMPLATE));
    assert!(watch.sandbox.bytes(SHEET) == good);
    watch.save(TEMPLATE, "#let sheet(character) = [Réparé]");
    assert!(watch.text_of(SHEET).contains("Réparé"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_it_and_its_worker() {
    use std::os::unix::process::ExitStatusExt;
    let Watch { mut process, said, sandbox: _sandbox } = Watch::start();
    let interrupt = format!("kill -INT {}", process.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(process.0.wait().unwrap().signal(), Some(2));
    // The worker writes to the same pipe, which ends only once both have.
    assert_eq!(said.map(Result::unwrap).collect::<String>(), "");
}
