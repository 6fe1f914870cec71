//! Runs the manual's examples.
//!
//! In a page, a block fenced as `LANGUAGE file=PATH` is added to that file, and each `$ massicot …`
//! line of a `console` block is run: it must succeed, and print the lines that follow it.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::support::{Sandbox, repository};

/// The fenced blocks of a page, each with its info string.
pub fn blocks(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(repository(page)).unwrap();
    let events: Vec<Event> = Parser::new(&text).collect();
    let block = |pair: &[Event]| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), Event::Text(code)] => {
            Some((info.to_string(), code.to_string()))
        }
        _ => None,
    };
    events.windows(2).filter_map(block).collect()
}

/// A command line's words; quotes keep several together, and `#` starts a comment.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split(" #").next().unwrap().split('"').enumerate();
    parts.flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }).collect()
}

/// Follows a page from top to bottom in `sandbox`.
fn follow(page: &str, sandbox: &Sandbox) {
    for (info, code) in blocks(page) {
        if let Some((_, path)) = info.split_once(" file=") {
            let before = fs::read_to_string(sandbox.path(path)).map(|text| text + "\n").unwrap_or_default();
            sandbox.write(path, before + &code);
        } else if info == "console" {
            for step in code.split("$ massicot ").skip(1) {
                let mut lines = step.lines();
                let command = lines.next().unwrap();
                let outcome = sandbox.run_args(&words(command));
                let printed = outcome.stdout + &outcome.stderr;
                assert_eq!(outcome.status, 0, "{page}: {command}\n{printed}");
                lines.for_each(|line| {
                    assert!(printed.contains(line.trim()), "{page}: {command}: expected {line:?} in\n{printed}")
                });
            }
        }
    }
}

fn pages() -> Vec<String> {
    let files = |folder: &'static str| {
        let entries = fs::read_dir(repository(folder)).unwrap();
        entries.map(move |file| format!("{folder}/{}", file.unwrap().file_name().display()))
    };
    let paths = ["docs", "docs/tasks/en", "docs/tasks/fr"].into_iter().flat_map(files);
    paths.filter(|path| path.ends_with(".md")).chain(["README.md".into()]).collect()
}

#[test]
fn the_tutorial_makes_a_game_unlike_the_four() {
    let sandbox = Sandbox::new();
    follow("docs/tutorial.md", &sandbox);
    sandbox.pdf("output/rouille/sheets/mona.pdf").shows(&["Mona", "68 %", "Cloueuse", "1d8 + 1"]);
    sandbox.pdf("output/rouille/screen.pdf").shows(&["Localisation d'un coup", "Jambes"]);
    sandbox.pdf("output/rouille/book.pdf").shows(&["vous touchez dans 68 % des cas"]);
    sandbox.edit("data/rouille/characters/mona.toml", "tir = 40\nesquive = 20", "tir = 50\nesquive = 10");
    sandbox.run("check").fails_with("Tir atteint 78 %, au-delà de 75 % à la création.");
}

#[test]
fn the_commands_of_every_other_page_run() {
    for page in pages().iter().filter(|page| *page != "docs/tutorial.md") {
        let sandbox = Sandbox::with_cases();
        follow(page, &sandbox);
        if page == "docs/templates.md" {
            sandbox
                .edit("selene.toml", "\"aubaine\"", "'brumes'")
                .run("sheet selene.toml --flat -o sheet.pdf")
                .succeeds();
            sandbox.pdf("sheet.pdf").shows(&["Sélène PdV 29"]);
        }
    }
}

#[test]
fn every_typst_example_names_its_file_and_a_command_then_compiles_it() {
    let mut examples = 0;
    for page in pages() {
        let kinds: Vec<String> = blocks(&page).into_iter().map(|(info, _)| info).collect();
        for (at, info) in kinds.iter().enumerate().filter(|(_, info)| info.starts_with("typ")) {
            assert!(info.contains(" file=templates/") && kinds[at..].contains(&"console".into()), "{page}: {info}");
            examples += 1;
        }
    }
    assert!(examples > 0);
}

#[test]
fn every_toml_example_parses_and_every_link_leads_somewhere() {
    for page in pages() {
        // Those that name a file are read by Massicot itself.
        for (_, code) in blocks(&page).iter().filter(|(info, _)| info == "toml") {
            code.parse::<toml::Table>().unwrap_or_else(|fault| panic!("{page}: {fault}"));
        }
        for event in Parser::new(&fs::read_to_string(repository(&page)).unwrap()) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { continue };
            let target = repository(&page).with_file_name(dest_url.split('#').next().unwrap());
            assert!(dest_url.starts_with("https://") || target.exists(), "{page} links to {dest_url}");
        }
    }
}
