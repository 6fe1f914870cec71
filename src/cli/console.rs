//! Results to standard output, messages to standard error. A closed pipe is no error.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::diag::{Diagnostic, Lang, Location, Message, Report, Severity, message};
use crate::files::write_result;
use crate::progress;
use crate::text::without_controls;

/// More would only scroll the first ones away.
const MOST_SHOWN: usize = 200;

pub(super) struct Console {
    pub lang: Lang,
    /// What `-o` names.
    pub output: Option<PathBuf>,
    pub report: Report,
    is_misused: bool,
}

impl Console {
    pub fn new(lang: Lang, output: Option<PathBuf>) -> Self {
        Self { lang, output, report: Report::default(), is_misused: false }
    }

    /// Reports that the call itself is wrong.
    pub fn refuse(&mut self, fault: Diagnostic) -> Option<()> {
        self.report.push(fault);
        self.is_misused = true;
        None
    }

    /// Where a document goes: to `-o`, into it if it is a folder, or else to its usual path.
    pub fn destination(&self, usual: PathBuf) -> PathBuf {
        match &self.output {
            Some(folder) if folder.is_dir() || folder.to_string_lossy().ends_with(std::path::is_separator) => {
                folder.join(usual.file_name().unwrap_or_default())
            }
            Some(path) => path.clone(),
            None => usual,
        }
    }

    /// A command's textual result: on standard output, or in the file that `-o` names.
    pub fn result(&mut self, text: &str) {
        match &self.output {
            Some(path) => _ = self.report.take(write_result(path, text.as_bytes())),
            None => _ = stdout().write_all(without_controls(text).as_bytes()),
        }
    }

    pub fn json(&mut self, value: &serde_json::Value) {
        self.result(&format!("{value:#}\n"));
    }

    /// Lists a file that was written.
    pub fn wrote(&self, path: &Path) {
        _ = writeln!(stdout(), "{}", without_controls(&Location::on_disk(path).to_string()));
    }

    pub fn say(&self, message: &Message) {
        _ = writeln!(stderr(), "{}", without_controls(message.in_lang(self.lang)));
    }

    pub fn show_diagnostics(&self) {
        let mut found = self.report.diagnostics();
        if found.len() > MOST_SHOWN {
            found.sort_by_key(|diagnostic| diagnostic.severity() != Severity::Error);
        }
        for diagnostic in found.iter().take(MOST_SHOWN) {
            _ = writeln!(stderr(), "{}\n", diagnostic.render_in_color(self.lang));
        }
        if found.len() > MOST_SHOWN {
            self.say(&message!("more-diagnostics", count = found.len() - MOST_SHOWN));
        }
    }

    pub fn finish(self) -> ExitCode {
        progress::finish();
        self.show_diagnostics();
        ExitCode::from(if self.is_misused { 2 } else { u8::from(self.report.has_errors()) })
    }
}

fn stdout() -> impl Write {
    progress::finish();
    std::io::stdout()
}

/// It drops colours where they are not wanted: off a terminal, or under `NO_COLOR`.
fn stderr() -> impl Write {
    progress::finish();
    anstream::stderr()
}
