//! Modules depend one way, in the order of the architecture page.

use std::fs;

use crate::support::{repository, texts_under};

#[test]
fn each_module_uses_only_those_above_it() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let table = page.split("## Modules").nth(1).unwrap().split("\n## ").next().unwrap();
    let order: Vec<&str> = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    for module in fs::read_dir(repository("src")).unwrap().map(|module| module.unwrap().path()) {
        let name = module.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&name) {
            continue;
        }
        let rank = order.iter().position(|listed| *listed == name).unwrap_or_else(|| panic!("the page lacks {name}"));
        let code = if module.is_dir() { texts_under(&module, "rs") } else { fs::read_to_string(&module).unwrap() };
        for path in code.split("crate::").skip(1) {
            let paths =
                path.strip_prefix('{').map_or(vec![path], |list| list.split('}').next().unwrap().split(", ").collect());
            for used in paths.iter().filter_map(|path| path.split(|letter: char| !letter.is_alphanumeric()).next()) {
                assert!(order[..=rank].contains(&used), "{name} uses {used}");
            }
        }
    }
}

#[test]
fn the_source_names_no_game() {
    let code = ["rs", "ftl", "js"].map(|extension| texts_under(&repository("src"), extension)).concat().to_lowercase();
    for word in ["aubaine", "cortex", "totem", "frudge", "sélène", "selene", "capacites", "brigandine"] {
        assert!(!code.contains(word), "src/ says {word}");
    }
}
