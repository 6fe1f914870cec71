//! A downloaded game cannot harm, and a run that is cut short leaves nothing half written.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::support::Sandbox;

const SHEET: &str = "templates/games/totem/sheet.typ";

/// Runs a command line under a cap on memory and processor time, with `setup` done first in its shell.
fn capped(sandbox: &Sandbox, setup: &str, line: &str) -> (i32, String) {
    let script = format!("ulimit -v 6000000; ulimit -t 60; {setup} exec \"$0\" {line} --lang en");
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_massicot")]).current_dir(sandbox.path("")).output().unwrap();
    (output.status.code().unwrap_or(-1), String::from_utf8_lossy(&output.stderr).into_owned())
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, line: &str, message: &str) {
    let (status, said) = capped(sandbox, "", line);
    assert!(status == 1 && said.contains(message) && !said.contains("panicked"), "{status}: {said:.2000}");
}

fn with_sheet(body: &str) -> Sandbox {
    let sandbox = Sandbox::with_cases();
    sandbox.write(SHEET, format!("#let sheet(character) = {body}"));
    sandbox
}

fn drafts(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let names = fs::read_dir(sandbox.path(folder))
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(".massicot-")).collect()
}

#[test]
fn a_template_that_never_ends_is_stopped() {
    let sandbox = with_sheet("{ let r = range(100000); for a in r { for b in r { for c in r {} } } }");
    assert_refused(&sandbox, "sheet ysolde.toml --flat", "a template passed its time limit: 10 seconds");
}

#[test]
fn a_template_that_eats_memory_is_stopped() {
    let sandbox = with_sheet("(\"a\" * 100000000000).len()");
    assert_refused(&sandbox, "sheet ysolde.toml --flat", "a template ran out of memory, of which the limit is 8 GB");
}

#[test]
fn a_template_reads_nothing_but_templates() {
    let outside = Sandbox::new();
    outside.write("private.txt", "private");
    let absolute = format!("read({:?})", outside.path("private.txt"));
    for body in
        ["read(\"../../../../ysolde.toml\")", &absolute, "read(\"/link.txt\")", "{ import \"@preview/example:0.1.0\" }"]
    {
        let sandbox = with_sheet(body);
        symlink(outside.path("private.txt"), sandbox.path("templates/link.txt")).unwrap();
        assert_refused(&sandbox, "sheet ysolde.toml --flat", "the template failed");
    }
}

#[test]
fn data_reads_nothing_outside_the_project() {
    let outside = Sandbox::new();
    outside.write("x.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>").write("totems.toml", "");
    let name = outside.path("").file_name().unwrap().to_str().unwrap().to_owned();
    for image in [format!("../../../{name}/x.svg"), outside.path("x.svg").display().to_string(), "link.svg".into()] {
        let sandbox = Sandbox::new();
        sandbox
            .write("data/totem/totems.toml", format!("[[totems]]\nnom = 'Loup'\neffet = 'Hurle.'\nimage = '{image}'"));
        symlink(outside.path("x.svg"), sandbox.path("data/totem/link.svg")).unwrap();
        assert_refused(&sandbox, "cards totem totems", "outside");
    }
    let sandbox = Sandbox::new();
    sandbox.write("data/totem/game.toml", "extends = 'totem'");
    symlink(outside.path("totems.toml"), sandbox.path("data/totem/totems.toml")).unwrap();
    assert_refused(&sandbox, "check totem", "lies outside the project");
}

#[test]
fn a_project_writes_nothing_outside_itself() {
    let outside = Sandbox::new();
    let name = outside.path("").file_name().unwrap().to_str().unwrap().to_owned();
    for folder in [format!("../{name}"), outside.path("").display().to_string(), "link".into()] {
        let sandbox = Sandbox::with_cases();
        symlink(outside.path(""), sandbox.path("link")).unwrap();
        sandbox.write("massicot.toml", format!("output = '{folder}'"));
        for command in ["sheet max.toml", "cards totem totems", "cards totem totems --format png", "schemas totem"] {
            assert_refused(&sandbox, command, "lies outside the project");
        }
    }
    assert_eq!(fs::read_dir(outside.path("")).unwrap().count(), 0);
    let sandbox = Sandbox::new();
    assert_refused(
        sandbox.write("data/x/game.toml", "[catalogs.'../../../x']"),
        "build",
        "“../../../x” cannot be a key",
    );
}

#[test]
fn each_limit_is_named() {
    let chain: String = (0..60).map(|step| format!("v{step} = 'v{} + 1'\n", step + 1)).collect();
    let doubling: String = (0..40).map(|step| format!("t{} = 't{step} + t{step}'\n", step + 1)).collect();
    for (rules, message) in [
        (format!("a = {}", "[".repeat(100_000)), "TOML"),
        (format!("{} = 1", vec!["a"; 100_000].join(".")), "TOML"),
        ((0..3000).map(|key| format!("k{key} = 1\n")).collect(), "the limit of 2000 keys"),
        (format!("derived.a = '{}1'", "(".repeat(200)), "the limit of 40 nested levels"),
        (format!("derived.a = '{}1'", "1 + ".repeat(100_000)), "the limit of 500 symbols"),
        ("derived.a = '99999999 * 99999999'".into(), "the limit of 15 digits"),
        ("derived.a = '999999d6'".into(), "from 0 to 10000"),
        (format!("[derived]\n{chain}v60 = 0"), "more than 50 values depend on one another"),
        (format!("[derived]\nt0 = '\"ab\"'\n{doubling}"), "over the size limit"),
        (format!("# {}", "a".repeat(41 << 20)), "over the limit of 40 MB"),
    ] {
        assert_refused(Sandbox::new().write("data/x/game.toml", rules), "check x", message);
    }
    let sandbox = Sandbox::new();
    sandbox.write("many.toml", format!("jeu = 'aubaine'\nsac = [{}]", "'Dague',\n".repeat(2000)));
    assert_refused(&sandbox, "check many.toml", "the limit of 1000 entries");
    assert_refused(&sandbox, "show /dev/zero", "over the limit of 200 MB");
}

#[test]
fn a_picture_that_would_unpack_into_gigabytes_is_refused() {
    let mut header = Vec::new();
    png::Encoder::new(&mut header, 60_000, 60_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 8])
        .unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("data/totem/totems.toml", "[[totems]]\nnom = 'Loup'\neffet = 'Hurle.'\nimage = 'vaste.png'");
    assert_refused(sandbox.write("data/totem/vaste.png", header), "cards totem totems", "the limit of 120 megapixels");
}

#[test]
fn a_full_disk_leaves_the_last_good_file() {
    let sandbox = Sandbox::with_cases();
    sandbox.run("sheet max.toml --flat -o sheet.pdf").succeeds();
    let good = sandbox.bytes("sheet.pdf");
    // A cap on file size fails a write midway, as a full disk does.
    let (status, said) = capped(&sandbox, "trap '' XFSZ; ulimit -f 8;", "sheet ysolde.toml --flat -o sheet.pdf");
    assert!(status == 1 && said.contains("cannot write sheet.pdf"), "{status}: {said}");
    assert_eq!((sandbox.bytes("sheet.pdf"), drafts(&sandbox, "")), (good, Vec::new()));
}

#[test]
fn a_file_that_cannot_be_replaced_is_an_error() {
    let sandbox = Sandbox::with_cases();
    sandbox.write("output/frudge/sheets/max.pdf/locked", "").write("plain", "");
    sandbox
        .run("sheet max.toml --flat")
        .fails_with("cannot write")
        .says("close the file if another program has it open");
    sandbox.run("sheet max.toml --flat -o plain/sheet.pdf").fails_with("cannot write");
    assert_eq!(drafts(&sandbox, "output/frudge/sheets"), Vec::<String>::new());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::with_cases();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut show = sandbox.command();
    show.args(["show", "selene.toml"]).stdout(writer.try_clone().unwrap()).stderr(writer);
    assert_eq!(show.status().unwrap().code(), Some(0));
}

#[test]
fn two_runs_at_once_and_an_interrupted_one_leave_whole_files() {
    let sandbox = Sandbox::new();
    sandbox.run("new game Essai --lang fr").succeeds();
    let start = || sandbox.command().arg("build").stdout(Stdio::null()).spawn().unwrap();
    let (mut first, mut second, mut third) = (start(), start(), start());
    while !sandbox.path("output/essai/sheets").exists() && third.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {} 2>/dev/null", third.id())]).status().unwrap();
    assert!(first.wait().unwrap().success() && second.wait().unwrap().success());
    assert_ne!(third.wait().unwrap().code(), Some(101));
    sandbox.pdf("output/essai/sheets/alix.pdf").shows(&["Alix"]);
    assert_eq!(
        ["", "sheets", "cards"].map(|folder| drafts(&sandbox, &format!("output/essai/{folder}"))).concat(),
        Vec::<String>::new()
    );
}

#[test]
fn blocks_that_multiply_one_another_are_refused() {
    let block = |level: usize| {
        format!("blocks.b{level} = '''{}'''\n", format!("{{{{ block: b{} }}}}\n\n", level + 1).repeat(10))
    };
    let sandbox = Sandbox::new();
    sandbox.write("data/g/game.toml", (0..7).map(block).collect::<String>() + "blocks.b7 = 'Fin.'");
    assert_refused(&sandbox, "check", "more than 100 times");
    sandbox
        .write("data/g/game.toml", (0..3).map(block).collect::<String>() + "blocks.b3 = 'Fin.'")
        .run("check")
        .succeeds();
}
