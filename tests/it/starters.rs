//! `new`: files that already build, and overwrite nothing.

use crate::support::Sandbox;

/// Turns on each line of TOML that a file has commented out.
fn uncomment(sandbox: &Sandbox, file: &str) {
    let is_code = |line: &&str| line.starts_with('[') || line.split(" = ").next().is_some_and(|key| !key.contains(' '));
    let text = sandbox.read(file);
    let lines: Vec<&str> = text.lines().map(|line| line.strip_prefix("# ").filter(is_code).unwrap_or(line)).collect();
    sandbox.write(file, lines.join("\n"));
}

#[test]
fn a_new_game_builds_every_document_from_the_generic_templates() {
    let sandbox = Sandbox::new();
    for command in ["new project", "new game Essai --lang fr", "check --strict", "build"] {
        sandbox.run(command).succeeds();
    }
    sandbox.pdf("output/essai/sheets/alix.pdf").shows(&["Alix", "Santé", "14", "Bouclier rond"]);
    sandbox.pdf("output/essai/cards/objets.pdf").shows(&["Sac de voyage", "trois jours"]);
    sandbox.pdf("output/essai/screen.pdf").shows(&["Ardue", "11"]);
    sandbox.pdf("output/essai/book.pdf").shows(&["Répartissez 6 points", "10 + 2 × Corps"]);
}

#[test]
fn a_new_character_of_each_game_is_commented_and_has_a_sheet() {
    let sandbox = Sandbox::new();
    for game in ["aubaine", "cortex", "totem", "frudge"] {
        sandbox.run(&format!("new character {game} Éloïse --lang fr")).succeeds();
        let file = format!("data/{game}/characters/eloise.toml");
        assert!(sandbox.read(&file).starts_with("# Un personnage."));
        sandbox.run(&format!("sheet {file} -o sheet.pdf")).succeeds().says("warning");
        sandbox.pdf("sheet.pdf").shows(&["Éloïse"]);
    }
}

#[test]
fn every_commented_line_of_a_new_campaign_can_be_turned_on() {
    for game in ["aubaine", "cortex", "totem", "frudge"] {
        let sandbox = Sandbox::new();
        sandbox.run_args(&["new", "campaign", game, "L'Été \"chaud\""]).succeeds();
        sandbox.run("check --strict").succeeds();
        uncomment(&sandbox, "data/l-ete-chaud/game.toml");
        uncomment(&sandbox, "data/l-ete-chaud/journal.toml");
        sandbox.run("check").succeeds();
    }
}

#[test]
fn nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/objets.toml", "# mine").write("massicot.toml", "# mine");
    sandbox.run("new game Essai --lang fr").fails_with("objets.toml existe déjà");
    sandbox.run("new project").fails_with("massicot.toml exists already");
    sandbox.run("new character totem -o massicot.toml").fails_with("massicot.toml exists already");
    sandbox.run("new game Totem").fails_with("already one of Massicot’s games");
    assert_eq!([sandbox.read("data/essai/objets.toml"), sandbox.read("massicot.toml")], ["# mine", "# mine"]);
    assert!(!sandbox.path("data/essai/game.toml").exists());
}

#[test]
fn a_new_pack_is_valid_as_it_comes_and_with_every_line_turned_on() {
    for game in ["aubaine", "cortex", "totem", "frudge"] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("new campaign {game} Table")).succeeds();
        sandbox.run("generate table character --seed 2 --keep").succeeds();
        sandbox.run("new pack table").succeeds().says("massicot pack soiree.toml");
        sandbox.run("check soiree.toml --strict").succeeds();
        uncomment(&sandbox, "soiree.toml");
        assert!(sandbox.read("soiree.toml").contains("\n[[generer]]"));
        sandbox.run("check soiree.toml --strict").succeeds();
    }
}

#[test]
fn a_new_character_lists_every_choice_and_a_formula_is_one_line_to_turn_on() {
    let sandbox = Sandbox::new();
    sandbox.run("new campaign aubaine Brumes").succeeds();
    sandbox.edit("data/brumes/game.toml", "# pdv.formula = \"20", "pdv.formula = \"31");
    sandbox.write("data/brumes/game.toml", sandbox.read("data/brumes/game.toml") + "pm = 26\n");
    sandbox.run("new character brumes Alix").succeeds();
    assert!(sandbox.read("data/brumes/characters/alix.toml").contains("\"Bottes du lièvre\""));
    let shown = sandbox.run("show Alix --json").json();
    assert_eq!((shown["values"]["pdv"].as_i64(), shown["budgets"]["pm"]["total"].as_i64()), (Some(31), Some(26)));
}
