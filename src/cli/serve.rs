//! `massicot serve`

use std::io::{IsTerminal, Write};
use std::net::TcpListener;
use std::path::Path;

use massicot_engine::diag::message;

use super::{Console, STACK};
use crate::{disk, studio};

/// Open the studio: the whole job in a local web page
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot serve\n  massicot serve --port 8000 --no-open")]
pub(super) struct Serve {
    /// The port to listen on, on this computer alone; 0 for any free one
    #[arg(long, value_name = "N", default_value_t = 1844)]
    port: u16,
    /// Don't open the page in the browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub fn run(self, console: &mut Console) -> Option<()> {
        let opens_page = !self.no_open && std::io::stdout().is_terminal();
        answer(console.report.take(studio::listen(self.port))?, opens_page, console)
    }
}

pub(super) fn address(port: u16) -> String {
    format!("http://127.0.0.1:{port}/")
}

/// Says where the studio is, then answers until the process is ended. Settings that have an error are mended on its page.
pub(super) fn answer(listening: (TcpListener, u16), opens_page: bool, console: &mut Console) -> Option<()> {
    let files = console.report.take(disk::project_files(Path::new(".")))?;
    let address = address(listening.1);
    _ = writeln!(std::io::stdout(), "{address}");
    console.say(&message!("studio-open"));
    if opens_page {
        // Where there is no browser to start, the address above is all that is needed.
        _ = open::that_detached(&address);
    }
    console.report.take(studio::serve(&files, listening, console.lang, STACK))
}
