//! `massicot completions` and `massicot man`

use clap_complete::Shell;

use super::Console;

/// Print the script that completes these commands in a shell
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot completions bash -o ~/.local/share/bash-completion/completions/massicot\n  massicot completions powershell >> $PROFILE"
)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot man -o ~/.local/share/man/man1/massicot.1")]
pub(super) struct Man;

impl Completions {
    pub fn run(self, mut program: clap::Command, console: &mut Console) {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "massicot", &mut script);
        console.result(&String::from_utf8_lossy(&script));
    }
}

impl Man {
    /// One page: the program's, then each command's options.
    pub fn run(self, program: clap::Command, console: &mut Console) -> std::io::Result<()> {
        let mut page = Vec::new();
        clap_mangen::Man::new(program.clone()).render(&mut page)?;
        for verb in program.get_subcommands().filter(|verb| !verb.is_hide_set()) {
            let mut options = Vec::new();
            clap_mangen::Man::new(verb.clone()).render_options_section(&mut options)?;
            let title = format!(".SH \"MASSICOT {}\"", verb.get_name().to_uppercase());
            page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &title).bytes());
        }
        console.result(&String::from_utf8_lossy(&page));
        Ok(())
    }
}
