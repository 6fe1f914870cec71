//! `massicot completions` and `massicot man`

use std::io;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, bold, roman};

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
    pub fn run(self, program: Command, games: &[String], console: &mut Console) {
        // A folder's name may hold anything, and a shell will run this script.
        let is_plain = |game: &&String| game.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let games: Vec<String> = games.iter().filter(is_plain).cloned().collect();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut offering(program, &games), "massicot", &mut script);
        console.result(&String::from_utf8_lossy(&script));
    }
}

/// The command, with `games` as the values of each argument that takes a game.
fn offering(command: Command, games: &[String]) -> Command {
    let offer = |arg: Arg| match arg.get_value_names() {
        Some([name]) if name == "GAME" => arg.value_parser(PossibleValuesParser::new(games.to_vec())),
        _ => arg,
    };
    command.mut_args(offer).mut_subcommands(|inner| offering(inner, games))
}

impl Man {
    /// One page: the program's, then a section for each command.
    pub fn run(self, program: Command, console: &mut Console) -> io::Result<()> {
        let (mut page, whole) = (Vec::new(), clap_mangen::Man::new(program.clone()));
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        whole.render_options_section(&mut page)?;
        examples(&program).to_writer(&mut page)?;
        sections(&program, program.get_name(), &mut page)?;
        console.result(&String::from_utf8_lossy(&page));
        Ok(())
    }
}

fn sections(parent: &Command, name: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for verb in parent.get_subcommands().filter(|verb| !verb.is_hide_set()) {
        let name = format!("{name} {}", verb.get_name());
        let mut verb = verb.clone().bin_name(&name).disable_help_flag(true).disable_help_subcommand(true);
        let usage = verb.render_usage().to_string();
        Roff::new()
            .control("SH", [name.to_uppercase().as_str()])
            .text([bold(usage.trim_start_matches("Usage: "))])
            .control("PP", [])
            .text([roman(verb.get_about().map(ToString::to_string).unwrap_or_default())])
            .to_writer(page)?;
        let mut options = Vec::new();
        clap_mangen::Man::new(verb.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").bytes());
        examples(&verb).to_writer(page)?;
        sections(&verb, &name, page)?;
    }
    Ok(())
}

fn examples(command: &Command) -> Roff {
    let mut roff = Roff::new();
    if let Some(examples) = command.get_after_help() {
        roff.control("PP", []).control("nf", []).text([roman(examples.to_string())]).control("fi", []);
    }
    roff
}
