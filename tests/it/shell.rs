//! The program as a shell sees it: help, completions, the man page and colours.

use crate::support::Sandbox;

fn verbs(sandbox: &Sandbox) -> Vec<String> {
    let help = sandbox.run("--help").succeeds().stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).map(|line| line.split_whitespace().next().unwrap().to_owned());
    names.filter(|name| name != "help").collect()
}

#[test]
fn every_command_has_examples_a_completion_a_man_section_and_a_line_in_the_manual() {
    let sandbox = Sandbox::new();
    let (completions, man) = (sandbox.run("completions fish").succeeds().stdout, sandbox.run("man").succeeds().stdout);
    let manual = std::fs::read_to_string(crate::support::repository("docs/commands.md")).unwrap();
    assert!(man.contains(".TH massicot 1"));
    for verb in verbs(&sandbox) {
        assert!(
            sandbox.run(&format!("{verb} --help")).stdout.contains(&format!("Examples:\n  massicot {verb}")),
            "{verb}"
        );
        assert!(completions.contains(&format!("\"{verb}\"")) && man.contains(&verb), "{verb}");
        assert!(manual.contains(&format!("`{verb}")), "docs/commands.md lacks {verb}");
    }
}

#[test]
fn colours_are_dropped_under_no_color() {
    let sandbox = Sandbox::new();
    let is_colored = |no_color: &str| {
        let output = sandbox
            .command()
            .args(["show", "nobody.toml"])
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output();
        output.unwrap().stderr.contains(&0x1b)
    };
    assert_eq!([is_colored(""), is_colored("1")], [true, false]);
}

#[test]
fn help_comes_in_the_language_of_messages_and_lists_the_games() {
    let sandbox = Sandbox::new();
    sandbox.write("data/brumes/game.toml", "extends = 'aubaine'");
    assert!(sandbox.run("--help").succeeds().stdout.contains("Games: brumes, aubaine, cortex"));
    let help = sandbox.run("cards --lang fr --help").succeeds().stdout;
    for words in
        ["Fabrique un paquet", "Usage : massicot cards [OPTIONS] <JEU> [CATALOGUE]", "Exemples :", "[au choix :"]
    {
        assert!(help.contains(words), "{words} in {help}");
    }
    assert!(!help.contains("default") && !help.contains("ossible values"), "{help}");
    sandbox.write("massicot.toml", "language = 'fr'");
    assert!(sandbox.run("help new pack").succeeds().stdout.contains("Une soirée de jeu"));
}

#[test]
fn a_wrong_call_says_what_to_type_in_either_language() {
    let sandbox = Sandbox::new();
    for (line, english, french) in [
        ("biuld", "did you mean “build”?", "commande inconnue « biuld »"),
        ("cards", "Games: aubaine, cortex", "il manque <JEU>"),
        ("new campaign aubaine Les Brumes", "goes in straight quotes", "le mot « Brumes » est de trop"),
        ("cards totem --layot fold", "did you mean “--layout”?", "option inconnue « --layot »"),
        ("cards totem --layout recto", "grid, duplex, fold, single", "« recto » ne convient pas à --layout"),
        ("cards totem --size grand", "such as 70x120", "comme 70x120"),
        ("cards totem --changed --again", "--changed doesn’t go with --again", "retirez l'un des deux"),
        ("cards totem --gm --gm", "--gm is given twice", "--gm figure deux fois"),
        ("generate totem character --count 0", "from 1 to 10000", "de 1 à 10000"),
        ("roll totem valeur_brute --seed sept", "a whole number", "un nombre entier"),
    ] {
        assert_eq!(sandbox.run(line).says(english).says("--help").status, 2);
        assert_eq!(sandbox.run(&format!("--lang fr {line}")).says(french).status, 2);
    }
}

#[test]
fn the_man_page_has_each_commands_usage_and_completions_offer_the_games() {
    let sandbox = Sandbox::new();
    sandbox.write("data/brumes/game.toml", "extends = 'aubaine'").write("data/$(oops)/game.toml", "");
    let man = sandbox.run("man").succeeds().stdout;
    assert!(man.contains("massicot new campaign <GAME> [NAME]") && man.contains("Make a deck of cards"), "{man}");
    let script = sandbox.run("completions bash").succeeds().stdout;
    assert!(script.contains("brumes aubaine cortex") && !script.contains("oops"));
}

#[test]
fn a_character_of_the_project_is_found_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.run("show selene").fails_with("neither a file nor a character");
    sandbox.write("data/totem/characters/elo.toml", "jeu = 'totem'\nnom = 'Éloïse la Rousse'");
    for name in ["elo", "elo.toml", "eloise la rousse"] {
        assert_eq!(sandbox.run_args(&["show", name, "--json"]).succeeds().json()["name"], "Éloïse la Rousse");
    }
    sandbox.run("check Elo").succeeds().says("elo.toml");
    sandbox.run("sheet Elo --flat").succeeds();
    sandbox.pdf("output/totem/sheets/elo.pdf").shows(&["Éloïse la Rousse"]);
    sandbox.run("show elu").fails_with("did you mean “elo”?");
    sandbox.run("show elsewhere/elo.toml").fails_with("elsewhere/elo.toml");
    sandbox.write("data/frudge/characters/elo.toml", "jeu = 'frudge'");
    sandbox.run("show elo").fails_with("several characters are called “elo”").says("frudge");
}

#[test]
fn what_is_left_to_choose_is_one_warning_but_for_check() {
    let sandbox = Sandbox::new();
    sandbox.write("alix.toml", "jeu = 'aubaine'\nnom = 'Alix'");
    let shown = sandbox.run("show alix").succeeds().says("alix.toml is not finished").says("Espèce").stderr;
    assert_eq!(shown.matches("warning").count(), 1, "{shown}");
    assert!(sandbox.run("check alix.toml").succeeds().stderr.matches("--> alix.toml").count() > 4);
}

#[test]
fn a_wrong_folder_or_extension_is_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.run("check").succeeds().says("No game in");
    sandbox.run("new campaign totem Table").succeeds();
    assert!(!sandbox.run("check").succeeds().stderr.contains("No game in"));
    sandbox.run("calibrate -o page.docx").succeeds().says("page.docx doesn’t end in .pdf");
    for line in ["calibrate -o page.PDF", "calibrate -o data", "export totem totems -o totems.csv"] {
        assert_eq!(sandbox.run(line).succeeds().stderr, "");
    }
}
