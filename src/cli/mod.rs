//! The command line: a thin front on the library, one verb a file.

mod book;
mod build;
mod calibrate;
mod cards;
mod check;
mod choices;
mod console;
mod double_click;
mod export;
mod french;
mod generate;
mod import;
mod manual;
mod new;
mod odds;
mod pack;
mod rename;
mod roll;
mod schemas;
mod screen;
mod serve;
mod sheet;
mod show;
mod supervisor;
mod unfinished;
mod usage;
mod watch;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use massicot_engine::diag::Lang;

use self::console::Console;
use crate::Project;
use crate::studio::{self, RenderWorker};

/// Typst and formulas both recurse; the main thread of Windows has one megabyte.
const STACK: usize = 64 << 20;

const EXAMPLES: &str = "Examples:
  massicot serve                       Do it all in a browser
  massicot new campaign GAME \"Name\"    Start house rules and a party
  massicot check                       Validate the files
  massicot build                       Make every document";

/// Turns a tabletop role-playing game, written once as TOML, into all that gets printed for it.
#[derive(Parser)]
#[command(name = "massicot", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    /// Where to write the result
    #[arg(short, long, global = true, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The language of messages [default: the project's, or else the system's]
    #[arg(long, global = true, value_parser = ["fr", "en"], ignore_case = true)]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Verb {
    Serve(serve::Serve),
    New(new::New),
    Check(check::Check),
    Show(show::Show),
    Build(build::Build),
    Sheet(sheet::Sheet),
    Cards(cards::Cards),
    Screen(screen::Screen),
    Book(book::Book),
    Pack(pack::Pack),
    Generate(generate::Generate),
    Odds(odds::Odds),
    Roll(roll::Roll),
    Import(import::Import),
    Export(export::Export),
    Rename(rename::Rename),
    Calibrate(calibrate::Calibrate),
    Schemas(schemas::Schemas),
    Completions(manual::Completions),
    Man(manual::Man),
    #[command(name = RenderWorker::VERB, hide = true)]
    Worker,
}

impl Verb {
    fn is_endless(&self) -> bool {
        matches!(self, Self::Serve(_) | Self::Worker | Self::Build(build::Build { watch: true, .. }))
    }

    /// Whether it may lay pages out, and then ends. Those that go on have a child process of their own.
    fn is_one_run_of_templates(&self) -> bool {
        !self.is_endless()
            && !matches!(
                self,
                Self::Check(_)
                    | Self::Import(_)
                    | Self::Export(_)
                    | Self::Rename(_)
                    | Self::Show(_)
                    | Self::New(_)
                    | Self::Schemas(_)
                    | Self::Odds(_)
                    | Self::Roll(_)
            )
    }
}

/// Runs the `massicot` program. Exit status 0: done; 1: the input is wrong; 2: the call is wrong.
pub fn run() -> ExitCode {
    if double_click::is_how_it_started() {
        set_up_process();
        return double_click::run();
    }
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(refusal) => {
            let project = Project::open(Path::new(".")).ok();
            let console = Console::new(language(usage::asked_language(), project.as_ref()), None);
            return usage::answer(Arguments::command(), refusal, &known_games(project.as_ref()), console);
        }
    };
    set_up_process();
    // A server has deep stacks of its own. In the pool it would hold a thread for ever, and with one core the only one.
    if matches!(arguments.verb, Verb::Serve(_)) { dispatch(arguments) } else { rayon::scope(|_| dispatch(arguments)) }
}

fn set_up_process() {
    crate::disk::defer_interrupts();
    // It fails only if the pool exists already.
    _ = rayon::ThreadPoolBuilder::new().stack_size(STACK).build_global();
}

fn dispatch(arguments: Arguments) -> ExitCode {
    let project = Project::open(Path::new("."));
    let mut console = Console::new(language(arguments.lang, project.as_ref().ok()), arguments.output);
    let supervised = project.as_ref().ok().filter(|_| arguments.verb.is_one_run_of_templates());
    if let Some(status) = supervised.and_then(|project| supervisor::delegate(project, &mut console)) {
        return status;
    }
    if !arguments.verb.is_endless() {
        crate::progress::show_if_slow();
    }
    match (project, arguments.verb) {
        (project, Verb::Check(verb)) => return verb.run(project, console),
        (project, Verb::Completions(verb)) => {
            verb.run(Arguments::command(), &known_games(project.as_ref().ok()), &mut console)
        }
        (_, Verb::Man(verb)) => _ = verb.run(Arguments::command(), &mut console),
        (_, Verb::Serve(verb)) => _ = verb.run(&mut console),
        (_, Verb::Worker) => studio::work(),
        (Err(faults), _) => console.report = faults,
        (Ok(project), Verb::Build(verb)) => verb.run(&project, &mut console),
        (Ok(project), Verb::Import(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Export(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Rename(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::New(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Schemas(verb)) => verb.run(&project, &mut console),
        (Ok(project), Verb::Show(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Cards(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Calibrate(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Screen(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Book(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Sheet(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Odds(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Generate(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Pack(verb)) => _ = verb.run(&project, &mut console),
        (Ok(project), Verb::Roll(verb)) => _ = verb.run(&project, &mut console),
    }
    console.finish()
}

/// The language that is asked for, or else the project's, or else the system's.
fn language(asked: Option<String>, project: Option<&Project>) -> Lang {
    let of_locale = |locale: String| if locale.to_lowercase().starts_with("fr") { Lang::Fr } else { Lang::En };
    let set = project.and_then(|project| project.data.settings.language);
    asked.map(of_locale).or(set).unwrap_or_else(|| of_locale(sys_locale::get_locale().unwrap_or_default()))
}

fn known_games(project: Option<&Project>) -> Vec<String> {
    project.map(|project| project.data.known_games()).unwrap_or_default()
}
