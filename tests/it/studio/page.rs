use std::process::Command;

use crate::support::repository;

fn passes_in_chromium(script: &str) {
    let mut node = Command::new("node");
    node.arg("--test")
        .arg(repository(&format!("tests/tools/studio/{script}")))
        .env("MASSICOT", env!("CARGO_BIN_EXE_massicot"));
    let output = node.output().expect("scripts/test.sh installs what the tests need");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

#[test]
fn the_whole_job_is_done_in_headless_chromium() {
    passes_in_chromium("page.test.js");
}

#[test]
fn removals_and_newcomers_are_asked_about() {
    passes_in_chromium("identity.test.js");
}

#[test]
fn chapters_and_panels_are_written_beside_their_pages() {
    passes_in_chromium("books.test.js");
}

#[test]
fn the_keyboard_alone_is_enough() {
    passes_in_chromium("keyboard.test.js");
}

#[test]
fn what_is_said_to_be_saved_is_saved() {
    passes_in_chromium("saving.test.js");
}

#[test]
fn changes_are_undone_and_redone_across_a_reload_and_a_second_tab() {
    passes_in_chromium("history.test.js");
}

#[test]
fn the_list_of_cards_is_what_prints() {
    passes_in_chromium("printing.test.js");
}

#[test]
fn a_game_is_started_edited_as_text_copied_and_removed() {
    passes_in_chromium("files.test.js");
}

#[test]
fn house_rules_are_typed_in_words_tried_and_taken_back() {
    passes_in_chromium("rules.test.js");
}

#[test]
fn a_look_is_dropped_and_dragged_into_place() {
    passes_in_chromium("look.test.js");
}

#[test]
fn a_finger_drags_on_a_tablet() {
    passes_in_chromium("touch.test.js");
}

#[test]
fn a_night_is_prepared_and_documents_have_options() {
    passes_in_chromium("tonight.test.js");
}
