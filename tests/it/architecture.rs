//! Crates and modules depend one way, in the order of the architecture page, and only the root reaches the computer.
//!
//! crates/clippy.toml does the rest: it bars the standard library's doors to the disk, the environment and the clock.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::support::{cargo, repository, texts_under};

const ROOT: &str = "massicot";

/// The outside crates that any inner crate may use.
const COMMON: &str = "base64 indexmap num-bigint num-rational num-traits serde serde_json sha2 unicode-normalization unicode-segmentation";

/// Those that only some may. Before adding one, bar in crates/clippy.toml whatever it has that opens a file.
const OWN: [(&str, &str); 6] = [
    (
        "engine",
        "annotate-snippets calamine chardetng csv encoding_rs fluent-bundle fluent-syntax icu_collator icu_locale_core include_dir \
         jsonc-parser pulldown-cmark quick-xml rand rust_xlsxwriter saphyr-parser schemars ssfmt strsim toml zip",
    ),
    ("edit", "toml toml_edit"),
    ("documents", "hayro-syntax image moxcms percent-encoding pulldown-cmark quick-xml rayon roxmltree usvg zune-jpeg"),
    (
        "render",
        "comemo encoding_rs hayro image lopdf png printpdf rayon subsetter ttf-parser typst typst-eval typst-layout \
         typst-pdf typst-render write-fonts",
    ),
    ("studio", "include_dir zip"),
    ("browser", "rust_xlsxwriter wasm-bindgen"),
];

/// Crates whose job is the disk, the terminal, a process, a signal, the network or the clock.
const SYSTEM: &str = "anstream axum clap cpu-time dirs-next indicatif memory-stats mio notify open signal-hook sys-locale sysinfo tempfile tokio";

/// A row of the architecture page's table.
struct Crate {
    name: String,
    modules: Vec<String>,
}

impl Crate {
    fn package(&self) -> String {
        if self.name == ROOT { ROOT.into() } else { format!("{ROOT}-{}", self.name) }
    }

    fn sources(&self) -> PathBuf {
        repository(&if self.name == ROOT { "src".into() } else { format!("crates/{}/src", self.name) })
    }

    /// The packages that `cargo tree` lists under it with these flags.
    fn dependencies(&self, flags: &str) -> BTreeSet<String> {
        let target = if self.name == "browser" { " --target wasm32-unknown-unknown" } else { "" };
        let flags = if flags.contains("--target") { flags.into() } else { format!("{flags}{target}") };
        let tree = cargo(&format!("tree --package {} --prefix none {flags}", self.package()));
        let names: BTreeSet<_> = tree.lines().skip(1).map(|line| line.split(' ').next().unwrap().to_owned()).collect();
        assert!(!names.is_empty(), "{} has no dependency", self.name);
        names
    }
}

fn crates() -> Vec<Crate> {
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    let row = |line: &str| {
        let [_, name, _, modules, _] = line.split('|').collect::<Vec<_>>()[..] else { return None };
        Some(Crate { name: quoted(name).pop()?, modules: quoted(modules) }).filter(|found| found.sources().is_dir())
    };
    let listed: Vec<Crate> =
        fs::read_to_string(repository("docs/architecture.md")).unwrap().lines().filter_map(row).collect();
    let folders = fs::read_dir(repository("crates")).unwrap().flatten().filter(|entry| entry.path().is_dir());
    assert_eq!(listed.len(), folders.count() + 1, "docs/architecture.md needs a row for each crate");
    listed
}

/// The first name of each path that starts with `crate::`, those of a `use crate::{…}` included.
fn used_modules(code: &str) -> BTreeSet<&str> {
    let mut used = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut is_first) = (0, true);
        for piece in path.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_') {
            let name = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
            if is_first && !name.is_empty() {
                used.insert(name);
                is_first = false;
            }
            depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
            is_first |= depth == 1 && piece.ends_with(',');
            if depth == 0 || !path.starts_with('{') {
                break;
            }
        }
    }
    used
}

#[test]
fn every_path_of_a_nested_import_is_seen() {
    let code = "use crate::{\n    a::{b, c},\n    d_e,\n};\nlet f = crate::g::h(i, j);";
    assert_eq!(Vec::from_iter(used_modules(code)), ["a", "d_e", "g"]);
}

#[test]
fn each_module_uses_only_those_before_it() {
    let ordered: Vec<Crate> = crates().into_iter().filter(|listed| !listed.modules.is_empty()).collect();
    assert!(!ordered.is_empty());
    for listed in ordered {
        let mut unseen: BTreeSet<&str> = listed.modules.iter().map(String::as_str).collect();
        for module in fs::read_dir(listed.sources()).unwrap().map(|module| module.unwrap().path()) {
            let name = module.file_stem().unwrap().to_str().unwrap();
            let Some(rank) = listed.modules.iter().position(|other| other == name) else {
                // A crate's own items stand above its modules, in lib.rs and in the private files that it declares.
                let lib = fs::read_to_string(listed.sources().join("lib.rs")).unwrap();
                assert!(
                    !lib.contains(&format!("pub mod {name};")),
                    "docs/architecture.md lacks {}::{name}",
                    listed.name
                );
                continue;
            };
            unseen.remove(name);
            let code = if module.is_dir() { texts_under(&module, "rs") } else { fs::read_to_string(&module).unwrap() };
            let used = used_modules(&code);
            let later: Vec<_> =
                listed.modules[rank + 1..].iter().filter(|other| used.contains(other.as_str())).collect();
            assert!(later.is_empty(), "{}::{name} uses {later:?}", listed.name);
        }
        assert!(unseen.is_empty(), "{} has no {unseen:?}", listed.name);
    }
}

#[test]
fn each_inner_crate_uses_only_those_before_it_and_the_outside_crates_allowed_to_it() {
    let crates = crates();
    for (rank, listed) in crates.iter().enumerate().filter(|(_, listed)| listed.name != ROOT) {
        let (_, own) = OWN.iter().find(|(name, _)| *name == listed.name).unwrap();
        let earlier: Vec<String> = crates[..rank].iter().map(Crate::package).collect();
        let allowed: BTreeSet<&str> =
            COMMON.split(' ').chain(own.split(' ')).chain(earlier.iter().map(String::as_str)).collect();
        for used in listed.dependencies("--edges normal,build --depth 1 --target all") {
            assert!(allowed.contains(used.as_str()), "{} uses {used}", listed.name);
        }
        let reached = listed.dependencies("--edges normal");
        SYSTEM.split(' ').for_each(|name| assert!(!reached.contains(name), "{} reaches {name}", listed.name));
    }
}

#[test]
fn only_render_uses_typst_and_the_pdf_libraries_and_the_crates_before_it_compile_none() {
    let is_heavy = |name: &String| name.starts_with("typst") || ["lopdf", "printpdf"].contains(&name.as_str());
    let crates = crates();
    let render = crates.iter().position(|listed| listed.name == "render").unwrap();
    for (rank, listed) in crates.iter().enumerate() {
        let flags = if rank < render { "--edges normal,build,dev" } else { "--edges normal --depth 1" };
        assert_eq!(listed.dependencies(flags).iter().any(is_heavy), rank == render, "{}", listed.name);
    }
}

#[test]
fn the_source_names_no_game() {
    for listed in crates() {
        let code =
            ["rs", "ftl", "js"].map(|extension| texts_under(&listed.sources(), extension)).concat().to_lowercase();
        assert!(!code.is_empty());
        for word in ["aubaine", "cortex", "totem", "frudge", "sélène", "selene", "capacites", "brigandine", "borin"] {
            assert!(!code.contains(word), "{} says {word}", listed.name);
        }
    }
}
