//! A start from a file manager, as on Linux: a desktop, no terminal, and the program's whole path.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use super::client::{Running, Studio};
use crate::support::Sandbox;

/// The process, and the address that it gave to the browser, which is a script here.
fn click(home: &Sandbox) -> (Running, String) {
    home.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n").write("opened", "");
    std::fs::set_permissions(home.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("setsid");
    command.arg(home.command().get_program()).env_remove("XDG_CONFIG_HOME").stdin(Stdio::null());
    command
        .env("HOME", home.path(""))
        .env("DISPLAY", ":0")
        .env("PATH", path)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let running = Running(command.spawn().unwrap());
    let mut opened = (0..3000).map(|_| {
        std::thread::sleep(Duration::from_millis(20));
        home.read("opened")
    });
    (running, opened.find(|address| address.ends_with('\n')).expect("no browser was started"))
}

#[test]
fn a_double_click_opens_the_studio_on_a_folder_of_her_documents_and_a_second_finds_it() {
    let sandbox = Sandbox::new();
    sandbox.write(".config/user-dirs.dirs", "XDG_DOCUMENTS_DIR=\"$HOME/Dokumente\"\n");
    let (server, address) = click(&sandbox);
    assert_eq!(address, "http://127.0.0.1:1845/\n");

    let (mut second, again) = click(&sandbox);
    assert_eq!(again, address);
    assert!(second.0.wait().unwrap().success());

    let studio = Studio { sandbox, port: 1845, _server: server };
    studio.ask("write", json!({ "what": "campaign", "game": "totem", "name": "Brumes" }));
    assert!(studio.sandbox.read("Dokumente/Massicot/data/brumes/game.toml").contains("totem"));
}

#[test]
fn with_no_argument_in_a_terminal_it_prints_its_help() {
    let sandbox = Sandbox::new();
    let mut terminal = Command::new("script");
    terminal.arg("-qec").arg(sandbox.command().get_program()).arg("/dev/null");
    let shown = terminal.env("HOME", sandbox.path("")).env("DISPLAY", ":0").output().unwrap();
    assert_eq!(shown.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&shown.stdout).contains("massicot serve"));
}
