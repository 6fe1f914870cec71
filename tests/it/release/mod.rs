//! Replays what users and programs could do with the release. tests/fixtures/release/README.md has the format.

mod pattern;
#[path = "../../fixtures/release/program.rs"]
mod program;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};

use self::pattern::{described, mismatch};
use crate::studio::client::{JSON, Running, Studio};
use crate::support::{Sandbox, repository};

/// A copy of the frozen project.
fn project() -> Sandbox {
    fn copy(folder: &Path, to: &str, sandbox: &Sandbox) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = format!("{to}{}", entry.file_name().display());
            match entry.path().is_dir() {
                true => copy(&entry.path(), &format!("{name}/"), sandbox),
                false => _ = sandbox.write(&name, fs::read(entry.path()).unwrap()),
            }
        }
    }
    let sandbox = Sandbox::new();
    copy(&repository("tests/fixtures/release/project"), "", &sandbox);
    sandbox
}

/// Makes each call of a recording in turn, and fails with all that differ. `make` gives what happened.
fn replay(recording: &str, sandbox: &Sandbox, mut make: impl FnMut(&Json) -> Json) {
    let calls = fs::read(repository(&format!("tests/fixtures/release/calls/{recording}.json"))).unwrap();
    let mut differences = Vec::new();
    for (at, call) in serde_json::from_slice::<Vec<Json>>(&calls).unwrap().iter().enumerate() {
        let mut outcome = make(call);
        for (path, expected) in call["files"].as_object().into_iter().flatten() {
            let file = &mut outcome["files"][path];
            *file = fs::read(sandbox.path(path)).map(|bytes| described(&bytes)).unwrap_or_default();
            if expected.get("fields").is_some() && !file.is_null() {
                file["fields"] = sandbox.widgets(path).into_iter().map(|widget| widget.name).collect();
            }
        }
        let mut checked = ["status", "until", "stdout", "body", "files"].into_iter();
        if let Some(found) = checked.find_map(|key| mismatch(call.get(key)?, &outcome[key], key)) {
            let messages = outcome["messages"].as_str().unwrap_or_default();
            differences.push(format!("{recording}.json:{}: {found}\n{messages}", at + 2));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

fn replay_commands(recording: &str) {
    let sandbox = project();
    replay(recording, &sandbox, |call| {
        let arguments: Vec<&str> = call["run"].as_array().unwrap().iter().filter_map(Json::as_str).collect();
        if let Some(awaited) = call["until"].as_str() {
            return json!({ "until": prints(&sandbox, &arguments, awaited).then_some(awaited) });
        }
        let outcome = sandbox.run_args(&arguments);
        json!({ "status": outcome.status, "stdout": described(outcome.stdout.as_bytes()), "messages": outcome.stderr })
    });
}

/// Whether a command that never ends prints a line that starts with `awaited`.
fn prints(sandbox: &Sandbox, arguments: &[&str], awaited: &str) -> bool {
    const PATIENCE: Duration = Duration::from_secs(300);
    let mut process =
        Running(sandbox.command().args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (output, (sender, lines)) = (BufReader::new(process.0.stdout.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    std::iter::from_fn(|| lines.recv_timeout(PATIENCE).ok()).any(|line| line.starts_with(awaited))
}

fn replay_requests(recording: &str) {
    let (studio, mut previous) = (Studio::in_folder(project()), Json::Null);
    replay(recording, &studio.sandbox, |call| {
        let (status, response) = match call["post"].as_str() {
            Some(route) => {
                let request = completed(&call["request"], &studio.sandbox, &previous);
                studio.request(&format!("POST {route}"), JSON, &request.to_string())
            }
            None => studio.request(&format!("GET {}", call["get"].as_str().unwrap()), "", ""),
        };
        let body = described(response.split_once("\r\n\r\n").unwrap().1.as_bytes());
        previous = body["json"].clone();
        json!({ "status": status, "body": body, "messages": previous["diagnostics"].to_string() })
    });
}

/// `request`, with the files and the parts of the previous answer that it refers to.
fn completed(request: &Json, sandbox: &Sandbox, previous: &Json) -> Json {
    if let Some(path) = request["<file>"].as_str() {
        return BASE64_STANDARD.encode(sandbox.bytes(path)).into();
    }
    if let Some(pointer) = request["<previous>"].as_str() {
        return previous.pointer(pointer).cloned().unwrap_or_default();
    }
    match request.as_object() {
        Some(pairs) => pairs.iter().map(|(key, value)| (key, completed(value, sandbox, previous))).collect(),
        None => request.clone(),
    }
}

#[test]
fn stored_games_check_and_compute_the_same() {
    replay_commands("rules");
}

#[test]
fn filled_sheets_and_spreadsheets_are_imported_whole() {
    ["imports", "merge-pdfium", "merge-web"].into_iter().for_each(replay_commands);
}

#[test]
fn the_records_of_builds_and_of_printed_cards_are_believed() {
    replay_commands("records");
}

#[test]
fn each_document_takes_its_flags() {
    replay_commands("documents");
}

#[test]
fn cards_take_their_flags() {
    replay_commands("cards");
}

#[test]
fn users_templates_compile() {
    replay_commands("templates");
}

#[test]
fn the_studio_reads_and_writes() {
    replay_requests("studio");
}

#[test]
fn the_studio_makes_documents() {
    replay_requests("studio-paper");
}

#[test]
fn a_program_uses_each_public_item() {
    program::run_in(&project().path(""));
}
