//! A user's files stay hers, and her text stays text in file names and in the terminal.

use crate::support::Sandbox;

const CARDS: &str = "Nom;Couleur;Caractéristique;Coût\nCri;pique;social;3\n";

#[test]
fn no_command_writes_its_result_over_a_source() {
    let sandbox = Sandbox::with_cases();
    sandbox
        .write("cartes.csv", CARDS)
        .write("data/totem/capacites.csv", CARDS)
        .write("data/totem/art/cri.pdf", "%PDF dessin");
    sandbox.write("portrait.png", b"\x89PNG portrait").write("notes.md", "# Notes");
    let attempts = [
        ("sheet selene.toml", "selene.toml"),
        ("show selene.toml --json", "selene.toml"),
        ("check selene.toml --json", "notes.md"),
        ("sheet --blank totem", "portrait.png"),
        ("sheet --blank totem", "data/totem/art/cri.pdf"),
        ("cards totem capacites --from cartes.csv", "cartes.csv"),
        ("import cartes.csv totem capacites", "ysolde.toml"),
        ("export totem capacites", "data/totem/capacites.csv"),
        ("odds totem degats", "max.toml"),
        ("calibrate", "max.toml"),
    ];
    for (command, source) in attempts {
        let before = sandbox.bytes(source);
        sandbox.run(&format!("{command} -o {source}")).fails_with("may be your own work");
        assert_eq!(sandbox.bytes(source), before, "{command}");
    }
}

#[test]
fn a_result_replaces_an_earlier_one() {
    let sandbox = Sandbox::with_cases();
    for character in ["max", "ysolde"] {
        sandbox.run(&format!("sheet {character}.toml -o fiche.pdf")).succeeds();
        sandbox.run(&format!("show {character}.toml --json -o fiche.json")).succeeds();
        sandbox.run("export totem capacites -o cartes.xlsx").succeeds();
    }
    assert!(sandbox.read("fiche.json").contains("Ysolde"));
}

#[test]
fn a_users_text_cannot_drive_the_terminal() {
    let sandbox = Sandbox::new();
    let hostile = "\u{1b}]0;titre\u{7}\u{9b}2J";
    let name = if cfg!(unix) { format!("{hostile}.csv") } else { "cartes.csv".into() };
    sandbox
        .write(&name, CARDS.replace("Cri", &format!("\"Cri{hostile}\"")))
        .write("faux.csv", CARDS.replace("pique", hostile));
    sandbox
        .write("a.toml", format!("jeu = \"totem\"\nnom = {hostile}\n"))
        .write("b.toml", "jeu = \"totem\"\nnom = \"\\u001b[2J\\u009b\"\n");
    let commands: [&[&str]; 7] = [
        &["import", &name, "totem", "capacites"],
        &["import", &name, "totem", "capacites", "--into", "c.toml"],
        &["import", &name, "totem", "totems"],
        &["import", "faux.csv", "totem", "capacites"],
        &["check", "a.toml"],
        &["check", "a.toml", "--json"],
        &["show", "b.toml"],
    ];
    for command in commands {
        let outcome =
            sandbox.command().args(command).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
        let printed = String::from_utf8([outcome.stdout, outcome.stderr].concat()).unwrap();
        assert!(!printed.is_empty() && !printed.contains(['\u{7}', '\u{9b}']), "{command:?}: {printed:?}");
        assert!(!printed.contains("\u{1b}]") && !printed.contains("\u{1b}[2J"), "{command:?}: {printed:?}");
    }
}

#[test]
fn an_entrys_name_makes_no_path() {
    let sandbox = Sandbox::new();
    sandbox.write("cartes.csv", CARDS.replace("Cri", "../../a/b:c*?\\CON"));
    let listed = sandbox.run("cards totem capacites --from cartes.csv --format png -o images/").succeeds().stdout;
    assert!(!listed.is_empty());
    for path in listed.lines() {
        let name = path.strip_prefix("images/").unwrap_or_else(|| panic!("{path}"));
        assert!(
            name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter)) && !name.contains(".."),
            "{path}"
        );
    }
}
