use std::process::Command;

use crate::support::repository;

#[test]
fn the_whole_job_is_done_in_headless_chromium() {
    let mut node = Command::new("node");
    node.arg("--test")
        .arg(repository("tests/tools/studio/page.test.js"))
        .env("MASSICOT", env!("CARGO_BIN_EXE_massicot"));
    let output = node.output().expect("scripts/test.sh installs what the tests need");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}
