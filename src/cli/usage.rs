//! Answers a call that runs nothing: one that asks for help, or one that is wrong.

use std::error::Error as _;
use std::fmt;
use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};
use massicot_engine::diag::{Diagnostic, Lang, Message, error, message};

use super::{Console, french};

/// What a value should have been: the error of a parser of our own.
#[derive(Debug)]
pub(super) struct Expected(pub Message);

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.in_lang(Lang::En))
    }
}

impl std::error::Error for Expected {}

/// `refusal` is what `program` made of the command line.
pub(super) fn answer(program: Command, refusal: Error, games: &[String], mut console: Console) -> ExitCode {
    let is_french = console.lang == Lang::Fr;
    let program = if is_french { french::translated(program) } else { program };
    let in_language = |help: String| if is_french { french::with_headings(help) } else { help };
    let games = message!("usage-games", names = games.join(", "));
    let examples =
        format!("{}\n\n{}", program.get_after_help().cloned().unwrap_or_default(), games.in_lang(console.lang));
    let refusal = program.clone().after_help(examples).try_get_matches().err().unwrap_or(refusal);
    let called = called(&program);
    let Some(fault) = fault(&refusal, called[called.len() - 1]) else {
        let help = in_language(refusal.render().ansi().to_string());
        if refusal.use_stderr() {
            _ = write!(anstream::stderr(), "{help}");
            return ExitCode::from(refusal.exit_code() as u8);
        }
        console.print_to(anstream::stdout(), &help);
        return console.finish();
    };
    console.refuse(fault);
    console.show_diagnostics();
    if let Some(examples) = called.get(1).and_then(|verb| verb.get_after_help()).map(ToString::to_string) {
        console.say(&in_language(examples).as_str().into());
        if called[called.len() - 1].get_arguments().any(|arg| arg.get_id() == "game") {
            console.say(&games);
        }
    }
    let names: Vec<&str> = called.iter().map(|command| command.get_name()).collect();
    console.say(&message!("usage-more", command = names.join(" ")));
    ExitCode::from(2)
}

/// The language that `--lang` names, even on a line that doesn't parse.
pub(super) fn asked_language() -> Option<String> {
    let words = words();
    let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
    joined.map(String::from).or_else(|| words.iter().skip_while(|word| *word != "--lang").nth(1).cloned())
}

fn words() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

/// The program, then each command that the line names under it.
fn called(program: &Command) -> Vec<&Command> {
    let mut called = vec![program];
    for word in words() {
        called.extend(called[called.len() - 1].find_subcommand(word));
    }
    called
}

/// `None` for help and the version, and for the rare faults that keep clap's own wording.
fn fault(refusal: &Error, command: &Command) -> Option<Diagnostic> {
    let said = |kind| match refusal.get(kind) {
        Some(ContextValue::Strings(several)) => several.join(" "),
        other => other.map(ToString::to_string).unwrap_or_default(),
    };
    let (name, value) = (said(ContextKind::InvalidArg), said(ContextKind::InvalidValue));
    Some(match refusal.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = said(ContextKind::InvalidSubcommand);
            let verbs = command.get_subcommands().filter(|verb| !verb.is_hide_set()).map(Command::get_name);
            error!("usage-unknown-command", name = &name).suggest(&name, verbs)
        }
        ErrorKind::UnknownArgument if name.starts_with('-') => {
            let flags: Vec<String> =
                command.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect();
            error!("usage-unknown-flag", name = &name).suggest(&name, flags.iter().map(String::as_str))
        }
        ErrorKind::UnknownArgument => error!("usage-extra-word", word = name),
        ErrorKind::MissingRequiredArgument => error!("usage-missing", names = name),
        ErrorKind::ArgumentConflict if said(ContextKind::PriorArg) == name => error!("usage-repeated", name = name),
        ErrorKind::ArgumentConflict => error!("usage-conflict", name = name, other = said(ContextKind::PriorArg)),
        ErrorKind::InvalidValue => {
            let fault = match value.is_empty() {
                true => error!("usage-no-value", name = name),
                false => error!("usage-bad-value", name = name, value = &value),
            };
            fault.suggest(&value, said(ContextKind::ValidValue).split_whitespace())
        }
        ErrorKind::ValueValidation => {
            let expected = refusal.source().and_then(|cause| cause.downcast_ref::<Expected>());
            let hint = expected.map_or_else(|| message!("usage-whole-number"), |expected| expected.0.clone());
            error!("usage-bad-value", name = name, value = value).with_hint(hint)
        }
        _ => return None,
    })
}
