//! Results to standard output, messages to standard error. A closed pipe is no error.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;

use massicot_documents::request::Request;
use massicot_engine::diag::{Diagnostic, Lang, Location, Message, Report, Severity, error, message, warning};
use massicot_engine::files::Transaction;
use massicot_engine::text::without_controls;

use super::unfinished::summed_up;
use crate::{Project, disk, progress};

/// More would only scroll the first ones away.
const MOST_SHOWN: usize = 200;

pub(super) struct Console {
    pub lang: Lang,
    /// What `-o` names.
    pub output: Option<PathBuf>,
    pub report: Report,
    is_misused: bool,
    /// The extension that the file which `-o` names should have had.
    lacked_extension: OnceLock<String>,
    /// Why standard output first refused a write.
    stdout_fault: OnceLock<Diagnostic>,
}

impl Console {
    pub fn new(lang: Lang, output: Option<PathBuf>) -> Self {
        Self {
            lang,
            output,
            report: Report::default(),
            is_misused: false,
            lacked_extension: OnceLock::new(),
            stdout_fault: OnceLock::new(),
        }
    }

    /// Reports that the call itself is wrong.
    pub fn refuse(&mut self, fault: Diagnostic) -> Option<()> {
        self.report.push(fault);
        self.is_misused = true;
        None
    }

    /// Whether `-o` names a folder.
    pub fn names_folder(&self) -> bool {
        let is_folder = |path: &PathBuf| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        self.output.as_ref().is_some_and(is_folder)
    }

    /// Where a document goes: to `-o`, into it if it is a folder, or else to its usual path.
    pub fn destination(&self, usual: PathBuf) -> PathBuf {
        match &self.output {
            Some(folder) if self.names_folder() => folder.join(usual.file_name().unwrap_or_default()),
            Some(path) => {
                let extension = usual.extension().map(|extension| extension.to_string_lossy().into_owned());
                if let Some(lacked) = extension.filter(|extension| !Location::on_disk(path).has_extension(extension)) {
                    _ = self.lacked_extension.set(lacked);
                }
                path.clone()
            }
            None => usual,
        }
    }

    /// Makes one document, at its destination.
    pub fn make(&mut self, project: &Project, request: &Request) -> Option<()> {
        let (prepared, usual) = request.prepare(&project.data, &mut self.report)?;
        let path = self.destination(project.output().join(&prepared.game.key).join(usual));
        project.write(prepared, &path, &mut self.report)?.iter().for_each(|path| self.wrote(path));
        Some(())
    }

    /// Writes an edit, and lists its files.
    pub fn commit(&mut self, transaction: &Transaction) -> Option<()> {
        self.report.take(disk::commit(transaction))?;
        transaction.locations().for_each(|file| self.wrote(&file.path));
        Some(())
    }

    /// A command's textual result: on standard output, or in the file that `-o` names.
    pub fn result(&mut self, text: &str) {
        match &self.output {
            Some(path) => {
                _ = self.report.take(
                    disk::project_files(".".as_ref())
                        .and_then(|files| disk::write_result(&files, path, text.as_bytes())),
                )
            }
            None => self.print_to(std::io::stdout(), &without_controls(text)),
        }
    }

    pub fn json(&mut self, value: &serde_json::Value) {
        self.result(&format!("{value:#}\n"));
    }

    /// Lists a file that was written.
    pub fn wrote(&self, path: &Path) {
        self.print_to(std::io::stdout(), &format!("{}\n", without_controls(&disk::name(path))));
    }

    /// Writes on standard output. A failure is reported with the other diagnostics.
    pub fn print_to(&self, mut stdout: impl Write, text: &str) {
        progress::finish();
        let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
        if let Some(cause) = written.err().filter(|cause| cause.kind() != ErrorKind::BrokenPipe) {
            _ = self.stdout_fault.set(error!("stdout-failed", detail = cause.to_string()));
        }
    }

    pub fn say(&self, message: &Message) {
        _ = writeln!(stderr(), "{}", without_controls(message.in_lang(self.lang)));
    }

    /// The games that a command names, or else the project's. A wrong folder has none, which is worth saying.
    pub fn games(&self, named: Vec<String>, project: &Project) -> Vec<String> {
        if !named.is_empty() {
            return named;
        }
        if !project.data.has_games() {
            let note = message!("no-own-game", folder = project.data.files.root().display().to_string());
            // Not through `say`, which would end the progress bar before it starts.
            _ = writeln!(anstream::stderr(), "{}", without_controls(note.in_lang(self.lang)));
        }
        project.games()
    }

    pub fn show_diagnostics(&mut self) {
        self.report.push_all(self.stdout_fault.take());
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

    pub fn finish(mut self) -> ExitCode {
        progress::finish();
        let written = self.output.take().filter(|path| path.is_file() && !self.report.has_errors());
        if let Some((path, extension)) = written.zip(self.lacked_extension.take()) {
            self.report.push(warning!("odd-extension", path = path.display().to_string(), extension = extension));
        }
        self.report = summed_up(&self.report);
        self.show_diagnostics();
        ExitCode::from(if self.is_misused { 2 } else { u8::from(self.report.has_errors()) })
    }
}

/// It drops colours where they are not wanted: off a terminal, or under `NO_COLOR`.
fn stderr() -> impl Write {
    progress::finish();
    anstream::stderr()
}
