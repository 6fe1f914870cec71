//! Started from a file manager, the program opens the studio on a folder of the user's documents.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use massicot_engine::diag::{Diagnostic, error, message};

use super::{Console, language, serve};
use crate::{Project, studio};

const FOLDER: &str = "Massicot";
/// Not that of `serve`, which may be showing another folder. It is fixed, since a browser keeps the undo history by address.
const PORT: u16 = 1845;

pub(super) fn is_how_it_started() -> bool {
    std::env::args_os().len() == 1 && has_no_shell()
}

#[cfg(windows)]
fn has_no_shell() -> bool {
    use sysinfo::{ProcessRefreshKind, RefreshKind, System};

    let processes = RefreshKind::nothing().with_processes(ProcessRefreshKind::nothing());
    let Ok(system) = System::new_with_specifics(processes) else { return false };
    let parent = || system.process(system.process(sysinfo::get_current_pid().ok()?)?.parent()?);
    parent().is_some_and(|parent| parent.name().eq_ignore_ascii_case("explorer.exe"))
}

/// A file manager gives the program's whole path. The Finder types it in a new Terminal; the others give no terminal at all.
#[cfg(not(windows))]
fn has_no_shell() -> bool {
    use std::env::{args_os, current_dir, home_dir, var_os};

    let is_from_a_desktop = if cfg!(target_os = "macos") {
        var_os("TERM_PROGRAM").is_some_and(|name| name == "Apple_Terminal") && current_dir().ok() == home_dir()
    } else {
        var_os("DISPLAY").or(var_os("WAYLAND_DISPLAY")).is_some() && std::fs::File::open("/dev/tty").is_err()
    };
    is_from_a_desktop && args_os().next().is_some_and(|program| Path::new(&program).is_absolute())
}

pub(super) fn run() -> ExitCode {
    let mut console = Console::new(language(None, None), None);
    if open_studio(&mut console).is_some() {
        return console.finish();
    }
    console.show_diagnostics();
    // The window that Windows opened for the program would close with it, unread.
    if std::io::stdin().is_terminal() {
        console.say(&message!("studio-press-enter"));
        _ = std::io::stdin().read_line(&mut String::new());
    }
    ExitCode::FAILURE
}

fn open_studio(console: &mut Console) -> Option<()> {
    let folder = console.report.take(enter_folder())?;
    console.lang = language(None, Project::open(Path::new(".")).ok().as_ref());
    console.say(&message!("studio-folder", path = folder.display().to_string()));
    match studio::listen(PORT) {
        // An earlier click's studio is still running.
        Err(fault) if fault.code() == "port-in-use" => {
            _ = open::that_detached(serve::address(PORT));
            Some(())
        }
        listening => serve::answer(console.report.take(listening)?, true, console),
    }
}

fn enter_folder() -> Result<PathBuf, Diagnostic> {
    let folder = dirs_next::document_dir().or_else(std::env::home_dir).unwrap_or_default().join(FOLDER);
    let entered = std::fs::create_dir_all(&folder).and_then(|()| std::env::set_current_dir(&folder));
    entered
        .map_err(|cause| error!("studio-no-folder", path = folder.display().to_string(), detail = cause.to_string()))?;
    Ok(folder)
}
