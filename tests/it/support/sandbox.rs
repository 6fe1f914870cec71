//! Runs the real binary in an empty folder outside the checkout, as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;
use tempfile::TempDir;

use super::Pdf;

pub struct Sandbox(TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A path in the checkout.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What a cargo command prints about the checkout, which must be something.
#[track_caller]
pub fn cargo(line: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(line.split(' ')).arg("--locked").current_dir(repository("")).output().unwrap();
    assert!(output.status.success() && !output.stdout.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The text of all the files under a folder that have this extension.
pub fn texts_under(folder: &Path, extension: &str) -> String {
    let text = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => texts_under(&path, extension),
        path if path.extension().is_some_and(|found| found == extension) => fs::read_to_string(path).unwrap() + "\n",
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(text).collect()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A sandbox that holds selene.toml, brannoc.toml, ysolde.toml and max.toml.
    pub fn with_cases() -> Self {
        let sandbox = Self::new();
        for case in fs::read_dir(repository("tests/fixtures/cases")).unwrap().flatten() {
            sandbox.write(case.file_name().to_str().unwrap(), fs::read(case.path()).unwrap());
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Replaces the first `old` in a file, which must hold it.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}");
        self.write(name, text.replacen(old, new, 1))
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    #[track_caller]
    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf::new(self.bytes(name))
    }

    /// The program, with English messages unless `--lang` says otherwise.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_massicot"));
        command.current_dir(self.0.path()).env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8").env("NO_COLOR", "1");
        // With a desktop and no terminal, a call with no argument would be a double click.
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs a command line that is split at its spaces.
    pub fn run(&self, line: &str) -> Outcome {
        self.run_args(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn run_args(&self, arguments: &[&str]) -> Outcome {
        let output = self.command().args(arguments).output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Outcome {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts exit status 1, with `message` among the messages.
    #[track_caller]
    pub fn fails_with(self, message: &str) -> Self {
        assert_eq!(self.status, 1, "{}{}", self.stdout, self.stderr);
        self.says(message)
    }

    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert!(self.stderr.contains(message), "expected {message:?} in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Json {
        serde_json::from_str(&self.stdout).unwrap_or_else(|cause| panic!("{cause}:\n{}{}", self.stdout, self.stderr))
    }
}
