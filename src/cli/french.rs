//! `--help` in French, from `help.fr.toml`. What that file lacks stays in English.

use std::sync::LazyLock;

use clap::{Arg, Command};
use toml::Value;

static HELP: LazyLock<Value> = LazyLock::new(|| Value::Table(include_str!("help.fr.toml").parse().unwrap_or_default()));

/// The headings that clap has no setting for.
const HEADINGS: [(&str, &str); 5] = [
    ("Usage:", "Usage :"),
    ("Commands:", "Commandes :"),
    ("Arguments:", "Arguments :"),
    ("Options:", "Options :"),
    ("Examples:", "Exemples :"),
];

pub(super) fn translated(mut program: Command) -> Command {
    // Building adds --help and its like, and names each value.
    program.build();
    command(program, Some(&HELP))
}

/// Help, as clap rendered it from a [`translated`] command.
pub(super) fn with_headings(help: String) -> String {
    HEADINGS.iter().fold(help, |help, (english, french)| help.replace(english, french))
}

fn command(mut command: Command, own: Option<&'static Value>) -> Command {
    if let Some(about) = text(own, "about") {
        command = command.about(about);
    }
    let examples = command.get_after_help().map(|examples| words(&examples.to_string()));
    if let Some(examples) = text(own, "examples").map(String::from).or(examples) {
        command = command.after_help(examples);
    }
    command.subcommand_value_name(words("COMMAND")).mut_args(|arg| argument(arg, own)).mut_subcommands(|inner| {
        let own = own.and_then(|own| own.get("commands")?.get(inner.get_name()));
        self::command(inner, own)
    })
}

fn argument(arg: Arg, own: Option<&'static Value>) -> Arg {
    let id = arg.get_id().as_str();
    let Some(help) = text(own, id).or_else(|| text(HELP.get("common"), id)) else { return arg };
    if !arg.get_action().takes_values() {
        return arg.help(help).long_help(None);
    }
    let values: Vec<String> = arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    let mut help = String::from(help);
    if !values.iter().all(|value| help.contains(&format!("{value} :"))) {
        help += &format!(" [au choix : {}]", values.join(", "));
    }
    if let [default] = arg.get_default_values() {
        help += &format!(" [par défaut : {}]", default.to_string_lossy());
    }
    let name = arg.get_value_names().and_then(<[_]>::first).map(|name| words(name));
    let arg = arg.help(help).long_help(None).hide_possible_values(true).hide_default_value(true);
    match name {
        Some(name) => arg.value_name(name),
        None => arg,
    }
}

fn text(table: Option<&'static Value>, key: &str) -> Option<&'static str> {
    table?.get(key)?.as_str()
}

fn words(english: &str) -> String {
    let word = |piece: &str| {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
        [text(HELP.get("words"), word).unwrap_or(word), &piece[word.len()..]].concat()
    };
    english.split_inclusive(|letter: char| !letter.is_alphabetic()).map(word).collect()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn untranslated(english: &Command, french: &Command, found: &mut Vec<String>) {
        let name = english.get_name();
        found.extend((english.get_about() == french.get_about()).then(|| name.into()));
        let same = english.get_arguments().zip(french.get_arguments()).filter(|(a, b)| a.get_help() == b.get_help());
        found.extend(same.map(|(arg, _)| format!("{name}.{}", arg.get_id())));
        for (english, french) in english.get_subcommands().zip(french.get_subcommands()) {
            if !english.is_hide_set() && name != "help" {
                untranslated(english, french, found);
            }
        }
    }

    #[test]
    fn every_command_and_argument_has_french_help() {
        let (mut english, mut found) = (crate::cli::Arguments::command(), Vec::new());
        english.build();
        untranslated(&english, &translated(english.clone()), &mut found);
        assert_eq!(found, [""; 0], "missing from src/cli/help.fr.toml");
    }
}
