//! What a user reads when something is wrong.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Sandbox, repository, texts_under};

#[test]
fn an_error_shows_its_file_line_caret_and_hint_in_either_language() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("max.toml", "mouvement", "mouvment");
    let snippet = |title: &str, hint: &str| {
        format!("{title}\n --> max.toml:9:1\n  |\n9 | mouvment = 1\n  | ^^^^^^^^\n  |\n  = {hint}\n")
    };
    sandbox
        .run("check max.toml")
        .fails_with(&snippet("error: unknown key “mouvment”", "hint: did you mean “mouvement”?"));
    let french = snippet("erreur : clé inconnue « mouvment »", "aide : vouliez-vous écrire « mouvement » ?");
    sandbox.run("check max.toml --lang fr").fails_with(&french);
    let in_france = sandbox
        .command()
        .args(["check", "max.toml"])
        .env("LANGUAGE", "fr_FR")
        .env("LC_ALL", "fr_FR.UTF-8")
        .output()
        .unwrap();
    assert!(String::from_utf8(in_france.stderr).unwrap().contains(&french));
    let expected = json!({ "diagnostics": [{
        "severity": "error", "code": "unknown-key", "message": "unknown key “mouvment”", "hint": "did you mean “mouvement”?",
        "file": "max.toml", "line": 9, "column": 1,
    }] });
    assert_eq!(sandbox.run("check max.toml --json").json(), expected);
}

#[test]
fn exit_statuses_tell_warnings_from_wrong_input_from_a_wrong_call() {
    let sandbox = Sandbox::with_cases();
    let statuses = ["check selene.toml", "check selene.toml --strict", "show nobody.toml", "sheet", "chek"]
        .map(|line| sandbox.run(line).status);
    assert_eq!(statuses, [0, 1, 1, 2, 2]);
}

#[test]
fn one_bad_file_keeps_no_other_from_being_checked_or_built() {
    let sandbox = Sandbox::new();
    sandbox.run("new game Essai --lang fr").succeeds();
    let good = sandbox.read("data/essai/characters/alix.toml");
    sandbox.write("data/essai/characters/a.toml", good.replace("corps = 2", "corps = 9"));
    sandbox.write("data/essai/characters/z.toml", "jeu = 'essai'\nnom = ");
    sandbox.write(
        "data/essai/objets.toml",
        sandbox.read("data/essai/objets.toml") + "[[objets]]\nnom = 'Enclume'\npoids = 'lourd'\n",
    );
    for command in ["check data", "build"] {
        sandbox.run(command).fails_with("characters/a.toml:").says("characters/z.toml:").says("objets.toml:");
    }
    let built = ["sheets/alix.pdf", "sheets/a.pdf", "sheets/z.pdf", "cards/objets.pdf"]
        .map(|file| sandbox.path("output/essai").join(file).exists());
    assert_eq!(built, [true, false, false, true]);
}

#[test]
fn every_message_exists_once_in_both_languages_and_is_used() {
    let identifiers = |lang: &str| {
        let fluent = texts_under(&repository("crates/engine/src/diag/messages").join(lang), "ftl");
        fluent_bundle::FluentResource::try_new(fluent.clone()).map_err(|(_, faults)| faults).unwrap();
        let defined = fluent
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic))
            .map(|line| line.split(' ').next().unwrap().to_owned());
        let mut unique = BTreeSet::new();
        defined.for_each(|id| assert!(unique.insert(id.clone()), "{id} is defined twice in {lang}"));
        unique
    };
    let english = identifiers("en");
    assert_eq!(identifiers("fr"), english);
    let code = ["src", "crates"].map(|folder| texts_under(&repository(folder), "rs")).concat();
    for call in ["error!(", "warning!(", "message!("] {
        for id in code.split(call).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next()) {
            assert!(english.contains(id), "{id} has no wording");
        }
    }
    let users = code + &texts_under(&repository("templates/new"), "toml");
    for id in english {
        assert!(users.contains(&format!("\"{id}\"")) || users.contains(&format!("#: {id}\n")), "{id} is never used");
    }
}

#[test]
fn every_word_of_documents_exists_and_is_used() {
    let english = std::fs::read_to_string(repository("crates/engine/src/locale/en.ftl")).unwrap();
    let names: BTreeSet<&str> = english
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .flat_map(|line| line.split(' ').next())
        .collect();
    let sources =
        [("src", "rs"), ("crates", "rs"), ("crates/documents", "js"), ("crates/render", "js"), ("templates", "typ")];
    let code = sources.map(|(folder, extension)| texts_under(&repository(folder), extension)).concat();
    for call in ["locale.word(\"", "locale.fill(\"", " word(\"", "(word(\"", "#word(\""] {
        for name in code.split(call).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(names.contains(name), "en.ftl lacks {name}");
        }
    }
    for name in names {
        assert!(code.contains(&format!("\"{name}\"")), "{name} is never used");
    }
}
