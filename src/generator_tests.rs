//! The shipped generators, on more seeds than runs of the program would have time for.

use rayon::prelude::*;

use massicot_engine::generate::{Generated, GeneratorCall};
use massicot_engine::model::Game;
use massicot_engine::project::Project;

use massicot_engine::diag::{Lang, Location, Report, Source, Spanned};
use massicot_engine::load;

/// What is wrong with the file of one seed, once it is read back.
fn faults(project: &Project, game: &mut Game, what: &str, seed: u64) -> Report {
    let (mut report, what) = (Report::default(), &Spanned::unplaced(what.into()));
    let Some(generated) = GeneratorCall { what, count: 1, seed, fixed: &[] }.run(game, &mut report) else {
        return report;
    };
    let source =
        Source::new(Location::on_disk("drawn.toml"), &massicot_edit::generated_files(game, &generated).unwrap()[0].1);
    match generated {
        Generated::Characters(_) => drop(project.read_character(&source, &mut report)),
        Generated::Entries { catalog, .. } => {
            let root = load::document(&source, &mut report).unwrap();
            load::entry(game, catalog, &root.pairs()[0].1.items()[0], &mut report);
        }
    }
    report
}

#[test]
fn many_seeds_of_each_shipped_generator_give_valid_files() {
    let seeds = if std::env::var_os("EXHAUSTIVE").is_some() { 1000 } else { 100 };
    let empty = tempfile::tempdir().unwrap();
    let project = crate::Project::open(empty.path()).unwrap().data;
    for key in project.games() {
        let game = project.game(&key, &mut Report::default()).unwrap();
        for what in game.generators.keys() {
            let check = |game: &mut Game, seed| {
                let said: Vec<_> = faults(&project, game, what, seed)
                    .diagnostics()
                    .iter()
                    .map(|found| found.render(Lang::En))
                    .collect();
                assert_eq!(said, [""; 0], "{key} {what} --seed {seed}");
            };
            (0..seeds).into_par_iter().for_each_init(|| Game::clone(&game), check);
        }
    }
}
