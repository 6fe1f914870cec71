//! What gets distributed: the crate and its dependencies.

use std::fs;
use std::path::Path;

use spdx::{Expression, ParseMode};

use crate::support::{cargo, repository};

const PERMISSIVE: [&str; 10] =
    ["MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "0BSD", "ISC", "Zlib", "Unicode-3.0", "CC0-1.0", "BSL-1.0"];

#[test]
fn every_dependency_has_a_permissive_licence() {
    let tree = cargo("tree --target all --edges normal --prefix none --format {l}|{p}");
    assert!(tree.lines().count() > 100);
    for (licence, package) in tree.lines().map(|line| line.split_once('|').unwrap()) {
        let terms =
            Expression::parse_mode(licence, ParseMode::LAX).unwrap_or_else(|_| panic!("{package}: {licence:?}"));
        assert!(
            terms.evaluate(|term| term.license.id().is_some_and(|id| PERMISSIVE.contains(&id.name))),
            "{package}: {licence}"
        );
    }
}

#[test]
fn the_package_holds_what_the_binary_embeds_within_the_registrys_limit() {
    let listed = cargo("package --list --allow-dirty");
    for needed in
        ["data/totem/game.toml", "templates/lib/view.typ", "fonts/licenses/Oswald-OFL.txt", "LICENSE-MIT", "build.rs"]
    {
        assert!(listed.lines().any(|file| Path::new(file) == Path::new(needed)), "{needed}");
    }
    let uncompressed: u64 =
        listed.lines().filter_map(|file| fs::metadata(repository(file)).ok()).map(|file| file.len()).sum();
    assert!(uncompressed < 10_000_000, "{uncompressed} bytes");
    let lock = fs::read_to_string(repository("Cargo.lock")).unwrap();
    let sources: Vec<&str> = lock.lines().filter(|line| line.starts_with("source")).collect();
    assert!(sources.len() > 100 && sources.iter().all(|line| line.contains("rust-lang/crates.io-index")));
}
