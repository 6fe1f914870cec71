//! Random valid characters, whose values are worked out here plainly, from the games' own pages.

mod aubaine;
mod cortex;
mod fifth;
mod frudge;
mod totem;

use massicot::{Lang, Project};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::Value as Json;

use crate::support::Sandbox;

const CHARACTERS: u64 = 200;

/// `draw` gives a character's file, and the value expected at each JSON pointer of `show`.
fn agrees(draw: fn(&mut ChaCha8Rng) -> (String, Json)) {
    let sandbox = Sandbox::new();
    let project = Project::open(&sandbox.path("")).unwrap();
    for seed in 0..CHARACTERS {
        let (file, expected) = draw(&mut ChaCha8Rng::seed_from_u64(seed));
        sandbox.write("drawn.toml", &file);
        let shown = project.values(&sandbox.path("drawn.toml")).unwrap_or_else(|report| {
            panic!("{file}\n{}", report.diagnostics().iter().map(|found| found.render(Lang::En)).collect::<String>())
        });
        for (pointer, value) in expected.as_object().unwrap() {
            assert_eq!(shown.pointer(pointer), Some(value), "{pointer} of seed {seed}:\n{file}");
        }
    }
}

/// A TOML table of `names` and their values.
fn table<T: ToString>(key: &str, names: &[&str], values: impl IntoIterator<Item = T>) -> String {
    let lines: String =
        names.iter().zip(values).map(|(name, value)| format!("{name} = {}\n", value.to_string())).collect();
    format!("[{key}]\n{lines}")
}

/// `dice + bonus`, as JSON writes it.
fn with_bonus(dice: &str, bonus: i32) -> String {
    match bonus {
        0 => dice.into(),
        1.. => format!("{dice} + {bonus}"),
        _ => format!("{dice} - {}", -bonus),
    }
}
