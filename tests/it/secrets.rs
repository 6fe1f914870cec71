//! Nothing of the GM's reaches a player: a marker stands wherever a secret can, and every players' output is searched.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::packs::everything_in;
use crate::support::{Sandbox, sample_size};

const MARK: &str = "zorglub";
/// A secret number, which no result of the game shares.
const NUMBER: &str = "7391";

/// The ways to hide `@` in a text.
const PASSAGES: [&str; 8] = [
    "\n\n> [!MJ]\n> @",
    "\n\n> [!gm] @\n> > @\n> - @",
    "\n\n- Un point\n  > [!SECRET]\n  > @",
    " <!-- @ -->",
    "\n\n<!--\n@\n\n> @\n-->",
    " %%@%%",
    "\n\n%%\n# @\n%%",
    "\n\n[//]: # (@)",
];

/// In these files, `@` is a marker, `¤` the secret number, and each `§` a hidden passage.
const FILES: [(&str, &str); 11] = [
    (
        "data/cabale/game.toml",
        r#"# @
name = "Cabale"
tagline = "Un jeu <!-- @ -->"
credits = "Libre %%@%%"
book.credits = """Merci§"""
options.devise = { label = "Devise", value = """Unis§""" }
glossary.Brume = """Épaisse§"""
rulings.R1 = { title = "Doute", question = """Quoi§""", ruling = """Oui§""" }
fields.histoire = { type = "prose", description = """Sa vie§""", default = """Rien§""" }
fields.dessein_@ = { label = "@", description = "@", secret = true, default = "@" }
scores.corruption = { label = "@", secret = true, default = ¤, max = 9000 }
scores.dons = { label = "Dons", default = 1, items = { ruse = "Ruse", @ = { label = "@", secret = true, default = ¤ } } }
derived.menace = { label = "@", formula = "'@ ' + dessein_@", secret = true }
derived.etape = { formula = "corruption", hidden = true }
derived.volonte = { label = "Volonté", formula = "max(0, 10 - corruption)", note = """Peu§""" }
derived.calme = { label = "Calme", formula = "max(1, 10 - etape)" }
derived.somme = { label = "Somme", formula = "min(99, sum(dons))" }
derived.vent = { label = "Vent", formula = "min(5, tables.lieux.port.piege)" }
derived.garde = { label = "Garde", formula = "dons.ruse + 1" }
budgets.points = { label = "Points", total = 9000, must_spend = false, costs = { ruse = "dons.ruse", @ = "corruption" } }
checks.@ = { label = "@", rule = "corruption < 9000", message = "@" }
tables.lieux.columns = { name = "Lieu", vue = "Vue", vrai = { label = "@", secret = true }, piege = { secret = true } }
tables.lieux.rows.port = { name = "Le port", vue = """Calme§""", vrai = "@", piege = ¤ }
blocks.public = { title = "Public", note = """Bref§""", text = """{{ party: volonte corruption histoire objets }}§""" }
blocks.cache = { title = "@", secret = true, text = "@" }
screen.panels.mj.blocks = ["cache"]
screen.players.table = { motto = """Courage§""", blocks = ["public", "lieux"] }
decks.monstres.gm = true
decks.jetons = { label = "Jetons", each = ["lieux"], text = """Gardez-le§""", players = true }
catalogs.monstres = { label = "Monstres", fields.pv.type = "integer" }
slots.familiers.catalog = "monstres"
slots.objets = { catalog = "objets", description = """Son sac§""", fields = { origine.secret = true, avis.type = "prose" } }
generators.butin = { catalog = "objets", steps = { nom = "@butin", description = "@" } }

[catalogs.objets]
description = """Des choses§"""
fields.description.type = "prose"
fields.revers = { label = "@", secret = true, default = "@" }
fields.poison = { type = "integer", secret = true, default = ¤ }
fields.forces = { type = "integer", default = 1, items = { tranchant = "Tranchant", @ = { label = "@", secret = true, default = ¤ } } }
fields.usage = { type = "prose", formulas = true }
fields.garde_par = { type = "entry", of = "monstres" }
derived.aveu = { formula = "'@'", secret = true }
derived.prix = { label = "Prix", formula = "min(3, entry.poison)" }
"#,
    ),
    ("data/cabale/monstres.toml", "monstres = [{ nom = '@', pv = ¤ }, { nom = 'Chat', pv = 2, secret = '@' }]"),
    (
        "data/cabale/objets.toml",
        r#"[[objets]] # @
nom = "Clef"
description = """Rouillée§"""
secret = "@"
revers = "@"
requiert = "dessein_@ != '@x'"
effets = { menace = { base = "'@'" }, garde = { add = "min(1, entry.poison)", when = "entry.revers != '@x'" } }

[[objets]]
nom = "@trésor"
mj_seul = true
"#,
    ),
    (
        "data/cabale/book/01.md",
        "# Monde\n\nUn pont.§\n\n{{ catalog: objets }}\n\n{{ catalog: objets columns=name,revers,prix }}\n\n\
        {{ table: lieux }}\n\n{{ block: cache }}\n\n{{ block: public }}\n\n{{ example: ada }}\n\n{{ formulas: }}\n\n{{ budgets: }}\n\n\
        {{ scores: dons }}\n\n{{ catalog: monstres }}\n\n{{ trace: ada calme }}, {{ trace: ada points }}, {{ value: ada histoire }}§",
    ),
    (
        "data/cabale/characters/ada.toml",
        "jeu = 'cabale'\nnom = 'Ada'\ncorruption = ¤\nhistoire = '''Née ici§'''\nobjets = ['Clef']",
    ),
    (
        "data/table/game.toml",
        r#"extends = "cabale"
derived.menace.formula = "'@'"
derived.volonte.formula = "max(0, 11 - corruption)"
tables.lieux.rows.port = { vrai = "@", vue = """Gris§""" }
catalogs.complots.label = "@"
decks.complots.gm = true
"#,
    ),
    ("data/table/monstres.toml", "monstres = [{ nom = '@rival' }]"),
    (
        "data/table/characters/iris.toml",
        r#"# @
jeu = "table"
nom = "Iris" # @
secret = "@"
dessein_@ = "@"
corruption = ¤
histoire = """Venue de loin§"""
familiers = ["Chat"]
dons = { ruse = 2, @ = ¤ }
objets = [
  # @
  { nom = "Clef", origine = "@", avis = """Utile§""" },
  { nom = "Cape", description = """Noire§""", secret = "@", revers = "@", usage = "{{ dessein_@ }}", effets = { menace = { add = "'@'" }, calme = "0 * corruption" } },
]
derogations = { @ = "@", corruption = "@", points = "Accordé %%@%%" }
"#,
    ),
    ("data/table/characters/@.toml", "jeu = 'table'\nnom = '@'\npnj = true\nhistoire = '@'"),
    ("lettre.md", "# Lettre\n\nVenez.§\n\n{{ entry: objets Clef }}\n\n{{ party: volonte }}§"),
    (
        "soir.toml",
        "jeu = 'table'\nnom = 'Soir'\nobjets = ['Clef']\nmonstres = ['@rival']\ndocuments = ['lettre.md']\nnotes = '@'\nun_fichier_par_joueur = true",
    ),
];

/// The commands whose output is for players, each with words that it must still hold.
const OUTPUTS: [(&str, &str); 9] = [
    ("book table -o out/book.pdf", "Volonté"),
    ("book table --house-rules -o out/house-rules.pdf", "Gris"),
    ("screen table --aide-memoire -o out/aide-memoire.pdf", "Le port"),
    ("sheet Iris -o out/sheet.pdf", "Venue de loin"),
    ("sheet --blank table -o out/blank.pdf", "Volonté"),
    ("sheet Iris --html -o out/sheet.html", "Venue de loin"),
    ("cards table --for all -o out/cards.pdf", "Rouillée"),
    ("pack soir.toml -o out/soir", ""),
    ("book cabale -o out/automatic-book.pdf", "Rouillée"),
];

fn planted(passages: &[&str]) -> Sandbox {
    let (sandbox, mut passages) = (Sandbox::new(), passages.iter().cycle());
    for (name, text) in FILES {
        let text: String = text
            .chars()
            .map(|sign| if sign == '§' { passages.next().unwrap().to_string() } else { sign.into() })
            .collect();
        sandbox.write(&name.replace('@', MARK), text.replace('@', MARK).replace('¤', NUMBER));
    }
    sandbox
}

/// Fails if a file under `name`, or its name, holds a marker.
fn search(sandbox: &Sandbox, name: &str) {
    assert!(!name.contains(MARK), "{name}");
    let (whole, printed) = match Path::new(name).extension().and_then(|extension| extension.to_str()) {
        None => {
            let files =
                fs::read_dir(sandbox.path(name)).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
            return files.filter(|file| file != "gm.pdf").for_each(|file| search(sandbox, &format!("{name}/{file}")));
        }
        Some("pdf") => (everything_in(sandbox, name), sandbox.pdf(name).text().replace(' ', "")),
        Some(_) => (sandbox.read(name).to_lowercase(), String::new()),
    };
    let around = |text: &str, at: usize| {
        text[text.floor_char_boundary(at.saturating_sub(150))..text.floor_char_boundary(at + 40)].to_owned()
    };
    // Any four digits can be found among a PDF's coordinates, so the number is sought on its pages, and as JSON and TOML write it.
    let written = [format!(":{NUMBER}"), format!("= {NUMBER}"), format!("\"{NUMBER}\"")];
    for (text, secret) in
        written.iter().map(|number| (&whole, number.as_str())).chain([(&whole, MARK), (&printed, NUMBER)])
    {
        assert_eq!(text.find(secret).map(|at| around(text, at)), None, "{name}");
    }
}

#[test]
fn no_marker_reaches_a_player() {
    let config = Config {
        cases: sample_size(1, 20) as u32,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&Just(PASSAGES.to_vec()).prop_shuffle(), |passages| {
        let sandbox = planted(&passages);
        sandbox.run("generate table butin --keep").succeeds();
        sandbox.run("screen table -o screen.pdf").succeeds();
        let players_side = sandbox.pdf("screen.pdf").pages.pop().unwrap().text().to_lowercase();
        assert!(players_side.contains("iris") && !players_side.contains(MARK), "{players_side}");
        for (command, words) in OUTPUTS {
            let path = command.rsplit(' ').next().unwrap();
            if path.contains("automatic") {
                fs::remove_dir_all(sandbox.path("data/cabale/book")).unwrap();
            }
            sandbox.run(command).succeeds();
            if path.ends_with(".pdf") {
                sandbox.pdf(path).shows(&[words]);
            } else if !words.is_empty() {
                assert!(sandbox.read(path).contains(words));
            }
        }
        search(&sandbox, "out");
        assert!(everything_in(&sandbox, "out/soir/gm.pdf").contains(&format!("{MARK}rival")));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_text_that_would_print_a_secret_is_refused_at_its_line() {
    let sandbox = planted(&PASSAGES);
    sandbox.write("data/cabale/characters/ogre.toml", "jeu = 'cabale'\nnom = 'Ogre'\npnj = true");
    for (text, message) in [
        ("{{ value: ada corruption }}", "reads a secret"),
        ("{{ tables.lieux.port['vr' + 'ai'] }}", "reads a secret"),
        ("{{ trace: ada menace }}", "“menace” is secret"),
        ("{{ formula: objets.aveu }}", "“aveu” is secret"),
        ("{{ example: ogre }}", "“ogre” is an NPC"),
        ("> [MJ]\n> Caché", "“[MJ]” opens no box"),
        ("%% Caché", "never closed"),
    ] {
        sandbox.write("data/cabale/book/01.md", format!("# Un <!-- a\nb -->\n\n{text}"));
        sandbox.run("book cabale -o book.pdf").fails_with(message).says("01.md:4:");
        assert!(!sandbox.path("book.pdf").exists());
    }
}

#[test]
fn a_players_edit_keeps_the_comments_that_she_never_saw() {
    let sandbox = Sandbox::new();
    sandbox.write("data/g/game.toml", "fields.notes.type = 'prose'");
    sandbox
        .write("al.toml", "jeu = 'g'\nnom = 'Al'\nnotes = 'Rousse %%teinte%%.'")
        .write("sent.toml", "jeu = 'g'\nnom = 'Al'\nnotes = 'Brune.'");
    sandbox.run("import sent.toml --into al.toml").succeeds();
    assert_eq!(sandbox.read("al.toml").parse::<toml::Table>().unwrap()["notes"].as_str(), Some("Brune.\n\n%%teinte%%"));
}

#[test]
fn a_sheets_script_does_not_name_a_catalog_of_the_gm() {
    let sandbox = Sandbox::new();
    sandbox.write("data/g/game.toml", "name = 'G'\n[scores.force]\n[catalogs.traitors]\n[decks.traitors]\ngm = true");
    sandbox.run("sheet --blank g --html -o blank.html").succeeds();
    assert!(!sandbox.read("blank.html").contains("traitors"));
}
