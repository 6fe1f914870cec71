//! `generate`.

use std::collections::HashSet;

use toml::{Table, Value};

use crate::support::{Sandbox, repository};

fn entries(sandbox: &Sandbox, line: &str) -> Vec<Value> {
    let file: Table = sandbox.run(line).succeeds().stdout.parse().unwrap();
    file.values().next().unwrap().as_array().unwrap().clone()
}

fn character(sandbox: &Sandbox, arguments: &[&str]) -> Table {
    let text = sandbox.run_args(&[&["generate"], arguments, &["--seed", "3"]].concat()).succeeds().stdout;
    sandbox.write("drawn.toml", &text).run("check drawn.toml --strict").succeeds();
    text.parse().unwrap()
}

fn text<'a>(entry: &'a Value, key: &str) -> &'a str {
    entry[key].as_str().unwrap()
}

#[test]
fn fixed_seeds_are_pinned() {
    let sandbox = Sandbox::new();
    // Each result starts with its command. A change to this file is a change to everyone's seeds.
    let pinned = std::fs::read_to_string(repository("tests/fixtures/seeded.txt")).unwrap();
    let commands: Vec<&str> = pinned.lines().filter_map(|line| line.strip_prefix("# massicot ")).collect();
    assert_eq!(commands.len(), 8);
    assert_eq!(commands.iter().map(|command| sandbox.run(command).succeeds().stdout).collect::<String>(), pinned);
}

#[test]
fn a_result_starts_with_the_command_that_repeats_it() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("generate cortex loot rarete=rare --count 3").succeeds().says("Seed: ").stdout;
    assert_eq!(sandbox.run(first.lines().next().unwrap().strip_prefix("# massicot ").unwrap()).stdout, first);
}

#[test]
fn entries_can_be_kept_in_a_catalog_and_have_their_profile() {
    let sandbox = Sandbox::new();
    let rivals = entries(&sandbox, "generate cortex rival --count 300 --seed 1");
    for rival in &rivals {
        let traits = rival["traits"].as_array().unwrap();
        assert!((2..=3).contains(&traits.len()) && (1..=2).contains(&rival["coups"].as_integer().unwrap()), "{rival}");
        assert!(
            traits.iter().all(|name| name.as_str().is_some_and(|name| name.ends_with(" d6") || name.ends_with(" d8")))
        );
        let is_she = text(rival, "description").contains(". Elle ");
        assert!(!text(rival, "nom").contains(if is_she { " le " } else { " la Borgne" }), "{rival}");
    }
    for key in ["nom", "distinction", "secret", "image"] {
        assert_eq!(rivals[..20].iter().map(|rival| text(rival, key)).collect::<HashSet<_>>().len(), 20, "{key}");
    }
    let drawn = |what: &str| sandbox.run(&format!("generate cortex {what} --count 60 --seed 2")).stdout;
    sandbox.write("data/table/game.toml", "extends = \"cortex\"").write("data/table/loot.toml", drawn("loot"));
    sandbox.write("data/table/rivaux.toml", drawn("rival") + &drawn("mook")).run("check table --strict").succeeds();
}

#[test]
fn loot_follows_its_rarete_and_agrees_with_its_noun() {
    let sandbox = Sandbox::new();
    let mut names = String::new();
    for (asked, spelt, twins, awakenings) in [
        ("commun", "commun", 0, 0..=0),
        ("RARE", "rare", 0, 0..=0),
        ("exceptionnelle", "exceptionnel", 150, 0..=0),
        ("legendaire", "légendaire", 150, 75..=125),
        ("mythique", "mythique", 150, 75..=125),
    ] {
        let loot = entries(&sandbox, &format!("generate cortex loot rarete={asked} --count 150 --seed 4"));
        let having = |key| loot.iter().filter(|item| item.get(key).is_some()).count();
        assert!(loot.iter().all(|item| text(item, "rarete") == spelt));
        assert!(having("defaut_jumeau") == twins && awakenings.contains(&having("palier_eveil")), "{asked}");
        names.extend(loot.iter().map(|item| format!("{}\n", text(item, "nom"))));
    }
    for (noun, agreed) in
        [("Sabre", "spectral"), ("Dague", "spectrale"), ("Gantelets", "spectraux"), ("Bottes", "spectrales")]
    {
        let line = format!("generate cortex loot rarete=mythique objet={noun} legende=spectral");
        assert_eq!(text(&entries(&sandbox, &line)[0], "nom"), format!("{noun} {agreed}"));
    }
    assert!(!names.contains('?'), "{names}");
    sandbox.run("generate cortex loot rarete=epique").fails_with("epique");
}

#[test]
fn a_choice_that_cannot_be_met_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.run("generate frudge character competences.combat=4").fails_with("no valid result").says("maximum");
    sandbox.run("generate aubaine character espece=Dragon").fails_with("Dragon");
    sandbox.run("generate cortex rivale").fails_with("rival");
}

#[test]
fn a_party_is_a_file_each_and_replaces_none() {
    let sandbox = Sandbox::new();
    for game in ["aubaine", "cortex", "totem", "frudge"] {
        assert_eq!(
            sandbox
                .run(&format!("generate {game} character --count 5 --seed 1 -o party"))
                .succeeds()
                .stdout
                .lines()
                .count(),
            5
        );
    }
    sandbox.run("generate cortex boss --seed 1 -o party").succeeds();
    sandbox.run("generate cortex boss --seed 1 -o party").succeeds();
    assert_eq!(sandbox.path("party").read_dir().unwrap().count(), 22);
    sandbox.run("check party --strict").succeeds();
    sandbox.run("generate totem character --count 2 -o two.toml").fails_with("don't fit");
}

#[test]
fn fixed_choices_are_kept_and_the_rest_follows_them() {
    let sandbox = Sandbox::new();
    let fixed = ["nom=Anne \"l'Ourse\"", "espece=phalene", "caracteristiques.Dextérité=-1", "competences=defi"];
    let drawn = character(&sandbox, &[&["aubaine", "character"], &fixed[..]].concat());
    assert_eq!((drawn["nom"].as_str(), drawn["espece"].as_str()), (Some("Anne \"l'Ourse\""), Some("Phalène")));
    assert_eq!(drawn["caracteristiques"]["dexterite"].as_integer(), Some(-1));
    assert_eq!((drawn["competences"][0].as_str(), drawn["archetype"].as_str()), (Some("Défi"), Some("Rempart")));
}

#[test]
fn a_campaign_s_budgets_are_spent() {
    let sandbox = Sandbox::new();
    sandbox.write("data/riche/game.toml", "extends = \"aubaine\"\n[options]\npm = 40\npx = 150");
    character(&sandbox, &["riche", "character"]);
    let budgets = &sandbox.run("show drawn.toml --json").json()["budgets"];
    assert_eq!((budgets["pm"]["spent"].as_i64(), budgets["px"]["spent"].as_i64()), (Some(40), Some(150)));
}

#[test]
fn results_print_straight_away() {
    let sandbox = Sandbox::new();
    let rival = &entries(&sandbox, "generate cortex rival --seed 7")[0];
    sandbox.run("generate cortex rival --seed 7 --gm -o rival.pdf").succeeds();
    sandbox.pdf("rival.pdf").shows(&[
        text(rival, "nom").split(' ').next().unwrap(),
        text(rival, "distinction"),
        "graine 7",
    ]);
    sandbox.run("generate frudge character nom=Bob --count 2 --seed 7 -o party.pdf").succeeds();
    sandbox.pdf("party.pdf").shows(&["Bob 2", "Combat"]);
    // Only her sheet prints it.
    sandbox.run("generate fifth character alignment=Wry --seed 7 -o one.pdf").succeeds();
    sandbox.pdf("one.pdf").shows(&["Wry"]);
}

#[test]
fn several_characters_on_standard_output_are_one_document_which_is_a_pack() {
    let sandbox = Sandbox::new();
    for (drawn, key) in
        [("aubaine character", "personnages"), ("frudge character", "personnages"), ("cortex boss", "pnj")]
    {
        let line = format!("generate {drawn} --count 3 --seed 1");
        let whole = sandbox.run(&line).succeeds().stdout;
        let file = |path: &str| {
            let mut character: Table = sandbox.read(path).parse().unwrap();
            character.remove("jeu");
            Value::Table(character)
        };
        let apart: Vec<Value> = sandbox.run(&format!("{line} -o apart")).succeeds().stdout.lines().map(file).collect();
        assert_eq!(whole.parse::<Table>().unwrap()[key].as_array(), Some(&apart));
        sandbox.write("drawn.toml", whole).run("check drawn.toml --strict").succeeds();
    }
    let drawn = sandbox.read("drawn.toml");
    sandbox.write("drawn.toml", format!("sans = ['écran']\n{drawn}")).run("pack drawn.toml -o night").succeeds();
    sandbox.pdf("night/gm.pdf").shows(&[text(&drawn.parse::<Table>().unwrap()["pnj"][2], "nom")]);
    sandbox.edit("drawn.toml", "[[pnj]]", "[[pnj]]\njeu = 'totem'").run("check drawn.toml").fails_with("of \"totem\"");
}

#[test]
fn kept_results_join_the_games_files_and_replace_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("data/table/game.toml", "extends = 'cortex'").write("data/table/Loot.toml", "# Mon butin\n");
    for what in ["loot", "loot", "character", "character"] {
        sandbox.run(&format!("generate table {what} --count 2 --seed 1 --keep")).succeeds();
    }
    let loot = sandbox.read("data/table/Loot.toml");
    assert!(loot.starts_with("# Mon butin\n") && loot.matches("[[loot]]").count() == 4, "{loot}");
    assert_eq!(sandbox.path("data/table/characters").read_dir().unwrap().count(), 4);
    sandbox.run("generate cortex mook --keep").succeeds();
    assert!(sandbox.read("data/cortex/rivaux.toml").contains("[[rivaux]]"));
    sandbox.run("check --strict").succeeds();
}
