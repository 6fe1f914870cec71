//! `pack`, the example campaign, and the secrets that no player's document may hold.

use std::fs;
use std::path::Path;

use lopdf::{Document, Object, decode_text_string};

use crate::support::{Sandbox, repository};

/// In every secret of these tests, and in nothing else.
const MARK: &str = "Zorglub";

fn copy(sandbox: &Sandbox, folder: &Path, to: &str) {
    for file in fs::read_dir(folder).unwrap().flatten().filter(|file| file.file_name() != "output") {
        let name = format!("{to}{}", file.file_name().to_str().unwrap());
        match fs::read(file.path()) {
            Ok(bytes) => _ = sandbox.write(&name, bytes),
            Err(_) => copy(sandbox, &file.path(), &format!("{name}/")),
        }
    }
}

fn example() -> Sandbox {
    let sandbox = Sandbox::new();
    copy(&sandbox, &repository("examples/sel-noir"), "");
    sandbox
}

/// Each bookmark's title, after a dash for each level, and its page from 0.
fn bookmarks(sandbox: &Sandbox, name: &str) -> Vec<(String, usize)> {
    let document = Document::load_mem(&sandbox.bytes(name)).unwrap();
    let pages: Vec<_> = document.page_iter().collect();
    let mut pending = vec![(document.catalog().unwrap().get(b"Outlines").unwrap(), 0)];
    let mut found = Vec::new();
    while let Some((item, level)) = pending.pop() {
        let item = document.get_dictionary(item.as_reference().unwrap()).unwrap();
        if let (Ok(title), Ok(action)) = (item.get(b"Title"), document.get_dict_in_dict(item, b"A")) {
            let page = action.get(b"D").unwrap().as_array().unwrap()[0].as_reference().unwrap();
            let title = "-".repeat(level - 1) + &decode_text_string(title).unwrap();
            found.push((title, pages.iter().position(|other| *other == page).unwrap()));
        }
        pending.extend(
            item.get(b"Next")
                .map(|next| (next, level))
                .into_iter()
                .chain(item.get(b"First").map(|first| (first, level + 1))),
        );
    }
    found
}

fn titles(sandbox: &Sandbox, name: &str) -> Vec<String> {
    bookmarks(sandbox, name).into_iter().map(|(title, _)| title).collect()
}

/// The text of a PDF's pages, then all its strings and its decompressed streams: metadata, bookmarks, fields and scripts.
pub fn everything_in(sandbox: &Sandbox, name: &str) -> String {
    fn gather(object: &Object, bytes: &mut Vec<u8>) {
        match object {
            Object::String(text, _) | Object::Name(text) => bytes.extend(text),
            Object::Array(items) => items.iter().for_each(|item| gather(item, bytes)),
            Object::Dictionary(entries) => entries.iter().for_each(|(_, value)| gather(value, bytes)),
            Object::Stream(stream) => {
                bytes.extend(stream.decompressed_content().unwrap_or_else(|_| stream.content.clone()))
            }
            _ => {}
        }
    }
    let mut bytes = Vec::new();
    Document::load_mem(&sandbox.bytes(name)).unwrap().objects.values().for_each(|object| gather(object, &mut bytes));
    // Without its zeros, UTF-16 reads as ASCII.
    bytes.retain(|byte| *byte != 0);
    (sandbox.pdf(name).text().replace(['-', '\u{ad}', ' '], "") + &String::from_utf8_lossy(&bytes)).to_lowercase()
}

#[test]
fn the_example_campaign_makes_its_first_night() {
    let sandbox = example();
    sandbox.run("check --strict . soirees/phare.toml").succeeds();
    let outcome = sandbox.run("pack soirees/phare.toml -o soir").succeeds();
    assert_eq!((outcome.stdout.lines().count(), outcome.stderr.as_str()), (3, ""));

    let own = |name| [name, "-Fiche", "-Cartes", "-Aide-mémoire"];
    assert_eq!(titles(&sandbox, "soir/players.pdf"), [own("Yann Tire-Sel"), own("Soizic")].concat());
    let (players, second) = (sandbox.pdf("soir/players.pdf"), bookmarks(&sandbox, "soir/players.pdf")[4].1);
    assert_eq!(second % 2, 0);
    for (at, page) in players.pages.iter().enumerate() {
        assert!(!page.text().to_lowercase().contains(if at < second { "soizic" } else { "yann" }), "page {at}");
    }

    assert_eq!(titles(&sandbox, "soir/handouts.pdf"), ["Loot", "Au bailli de Port-Saumure"]);
    let handouts = sandbox.pdf("soir/handouts.pdf").shows(&["Lame grise", "Annaïg Le Goff"]).text();
    assert!(["Maëlenn", "trente", "épave"].iter().all(|secret| !handouts.contains(secret)), "{handouts}");

    let gm = titles(&sandbox, "soir/gm.pdf");
    assert_eq!(gm, ["Déroulé", "Au bailli de Port-Saumure", "Loot · Rivaux et mooks", "Écran"]);
    sandbox.pdf("soir/gm.pdf").shows(&["Le groupe"]);
    // With the house rule, two d8 reach 9 more often than the 44 % of the book.
    sandbox.pdf("soir/gm.pdf").shows(&[
        "Dette de jeu",
        "rachetée par Maëlenn",
        "Faux signaux",
        "Palier d'éveil",
        "dans 53 % des cas",
    ]);
}

#[test]
fn a_second_night_prints_only_its_parts_and_repeats() {
    let sandbox = example();
    sandbox.write("soir/players.pdf", "%PDF of last week");
    sandbox.run("pack soirees/epave.toml -o soir").succeeds().says("players.pdf is from another time");
    let gm = titles(&sandbox, "soir/gm.pdf");
    assert!(gm.len() == 4 && gm[2].ends_with("· Fiche") && gm[3].ends_with("· Cartes"), "{gm:?}");
    sandbox.run("pack soirees/epave.toml").succeeds();
    assert!(sandbox.bytes("soir/gm.pdf") == sandbox.bytes("output/sel-noir/packs/epave/gm.pdf"));
}

#[test]
fn the_party_shares_the_last_page_of_the_notes() {
    let sandbox = Sandbox::with_cases();
    let pack = "jeu = 'frudge'\npersonnages = 'max.toml'\nparties = ['groupe', 'notes']\n";
    sandbox.write("a.toml", format!("{pack}notes = ['Il pleut.', 'Il neige.']")).run("pack a.toml -o a").succeeds();
    let pages: Vec<_> = sandbox.pdf("a/gm.pdf").pages.iter().map(|page| page.text().contains("Max")).collect();
    assert_eq!(pages, [false, true]);
    sandbox.write("b.toml", pack).run("pack b.toml -o b").succeeds();
    assert_eq!(titles(&sandbox, "b/gm.pdf"), ["Le groupe"]);
}

#[test]
fn a_whole_deck_goes_to_the_table_unless_it_is_the_gms() {
    let sandbox = Sandbox::new();
    let decks = "[decks.jetons]\nlabel = 'Jetons'\ntext = 'Un souffle'\n[decks.sorts]\nlabel = 'Sorts'\ntext = 'Un orage'\ngm = true";
    sandbox.write("data/phare/game.toml", format!("name = 'Phare'\n{decks}"));
    sandbox.write("a.toml", "jeu = 'phare'\npaquets_entiers = ['jetons', 'sorts']\nparties = ['entrées']");
    sandbox.run("pack a.toml -o a").succeeds();
    assert!(!sandbox.pdf("a/handouts.pdf").shows(&["Un souffle"]).text().contains("orage"));
    assert!(!sandbox.pdf("a/gm.pdf").shows(&["Un orage"]).text().contains("souffle"));
}

#[test]
fn players_get_sheets_of_paper_or_files_of_their_own() {
    let sandbox = Sandbox::with_cases();
    let pack = "game = \"frudge\"\ncharacters = [\"max.toml\", \"max.toml\"]\nparts = [\"aide-memoire\"]\n";
    sandbox.write("a.toml", pack).run("pack a.toml -o a").succeeds();
    let pages = sandbox.pdf("a/players.pdf").pages;
    assert_eq!(pages.iter().map(|page| page.words.is_empty()).collect::<Vec<_>>(), [false, true, false]);

    let drawn = "generate = [{ what = \"character\", seed = 1, choices = { nom = \"Zoé\" } }]\none_file_each = true\nduplex = true";
    let pack = format!("game = \"frudge\"\nparts = [\"cards\"]\ncharacters = [\"max\"]\n{drawn}");
    assert_eq!(sandbox.write("b.toml", pack).run("pack b.toml -o b").succeeds().stdout.lines().count(), 2);
    assert_eq!(sandbox.pdf("b/players/zoe.pdf").shows(&["Zoé"]).pages.len(), 2);
}

#[test]
fn a_fault_is_an_error_at_its_line_and_writes_nothing() {
    let sandbox = Sandbox::with_cases();
    sandbox.write("dead.md", "# Titre\n\n{{ options.nulle }}\n");
    for (line, message) in [
        ("loot = [\"Cotte de mitril\"]", "Cotte de mithril"),
        ("lout = [\"Cotte de mithril\"]", "loot"),
        ("personnages = [\"orsanne\"]", "orsane"),
        ("personnages = [\"max.toml\"]", "is a character of \"frudge\""),
        ("documents = [\"absent.md\"]", "absent.md"),
        ("documents = [\"max.toml\"]", "not a Markdown file"),
        ("sans = [\"ecrans\"]", "ecran"),
        ("paquets_entiers = [\"doompol\"]", "doom_pool"),
        ("generer = [{ quoi = \"dragon\", graine = 1 }]", "unknown generator"),
    ] {
        sandbox.write("soir.toml", format!("jeu = \"cortex\"\n{line}\n"));
        sandbox.run("pack soir.toml -o soir").fails_with(message).says("soir.toml:2:");
    }
    sandbox
        .write("soir.toml", "jeu = \"cortex\"\nnotes = \"dead.md\"")
        .run("pack soir.toml -o soir")
        .fails_with("dead.md:3:");
    sandbox
        .write("soir.toml", "jeu = \"cortex\"\nparties = []")
        .run("pack soir.toml -o soir")
        .fails_with("nothing to print");
    assert!(!sandbox.path("soir").exists());
}

const SECRETIVE: &str = r#"
name = "Cabale"
[fields.dessein]
secret = true
[fields.histoire]
type = "prose"
[derived.menace]
formula = "'Zorglubmenace ' + dessein ?? ''"
secret = true
[catalogs.objets.fields]
description = { type = "prose" }
piege = { secret = true, default = "Zorglubdefaut" }
[slots.objets]
catalog = "objets"
[tables.lieux]
columns = { name = "Lieu", vrai = { label = "En vrai", secret = true } }
rows.port = { name = "Le port", vrai = "Zorglubcolonne" }
"#;

#[test]
fn no_secret_reaches_a_player_and_all_reach_the_gm() {
    let sandbox = Sandbox::new();
    let boxed = |word: &str| format!("Pour tous.\n\n> [!MJ]\n> {MARK}{word}\n");
    let entry = |name: &str, word: &str| {
        format!(
            "[[objets]]\nnom = \"{name}\"\nsecret = \"{MARK}{word}\"\npiege = \"{MARK}piege\"\ndescription = {:?}\n",
            boxed("carte")
        )
    };
    let hero = format!(
        "jeu = \"cabale\"\nnom = \"Ada\"\nsecret = \"{MARK}ada\"\ndessein = \"{MARK}dessein\"\nobjets = [\"Clef\"]\n"
    );
    sandbox
        .write("data/cabale/game.toml", SECRETIVE)
        .write(
            "data/cabale/objets.toml",
            entry("Clef", "clef") + &entry("Bague", "bague") + "[[objets]]\nnom = \"Sac\"",
        )
        .write("data/cabale/characters/ada.toml", format!("{hero}histoire = {:?}", boxed("histoire")))
        .write(
            "data/cabale/book/01.md",
            format!("# Monde\n\n{{{{ catalog: objets }}}}\n\n{{{{ table: lieux }}}}\n\n{}", boxed("livre")),
        )
        .write("lettre.md", format!("> [!MJ]\n> # {MARK}titre\n\n{{{{ entry: objets Bague }}}}\n\n{}", boxed("lettre")))
        .write(
            "soir.toml",
            format!("jeu = \"cabale\"\nobjets = [\"Bague\"]\ndocuments = [\"lettre.md\"]\nnotes = \"{MARK}notes\""),
        );
    sandbox.run("build").succeeds();
    sandbox.run("pack soir.toml -o soir").succeeds();
    let built = ["book", "aide-memoire", "sheets/ada", "sheets/blank", "cards/objets", "cards/players/ada"];
    for name in built
        .map(|name| format!("output/cabale/{name}.pdf"))
        .into_iter()
        .chain(["soir/players.pdf".into(), "soir/handouts.pdf".into()])
    {
        let whole = everything_in(&sandbox, &name);
        let leak = whole.find(&MARK.to_lowercase()).map(|at| whole[at..].chars().take(20).collect::<String>());
        assert_eq!(leak, None, "{name}");
    }
    sandbox.run("sheet data/cabale/characters/ada.toml --html -o ada.html").succeeds();
    assert!(!sandbox.read("ada.html").contains(MARK));
    sandbox.write("sent.toml", "jeu = \"cabale\"\nnom = \"Ada\"\nhistoire = \"Autre chose.\"");
    sandbox.run("import sent.toml --into data/cabale/characters/ada.toml").succeeds();
    let kept = sandbox.read("data/cabale/characters/ada.toml");
    assert!(kept.contains("Autre chose.") && kept.contains(&format!("{MARK}histoire")), "{kept}");
    sandbox.pdf("soir/handouts.pdf").shows(&["Bague", "Pour tous"]);
    let gm = everything_in(&sandbox, "soir/gm.pdf");
    for word in ["ada", "dessein", "menace", "clef", "bague", "piege", "carte", "titre", "lettre", "notes"] {
        assert!(gm.contains(&format!("{MARK}{word}").to_lowercase()), "{word}");
    }
}

#[test]
fn house_rules_print_without_their_book() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/brumes/game.toml", "extends = 'aubaine'\noptions.pm = 26")
        .run("book brumes --house-rules")
        .succeeds();
    let page = sandbox.pdf("output/brumes/house-rules.pdf");
    page.shows(&["Règles maison", "PM à la création", "22", "26"]);
    assert_eq!(page.pages.len(), 1);
    sandbox.run("book aubaine --house-rules").fails_with("has no house rules");
}

#[test]
fn each_player_has_a_file_whatever_her_name() {
    let (sandbox, long) = (Sandbox::new(), "Anne ".repeat(13));
    let party = [long.trim(), long.trim(), "?"].map(|name| format!("{{ nom = '{name}' }}")).join(", ");
    let pack = format!("jeu = 'frudge'\nparties = 'aide-mémoire'\none_file_each = true\npersonnages = [{party}]");
    let written = sandbox.write("soir.toml", pack).run("pack soir.toml").succeeds().stdout;
    assert!(
        written.lines().count() == 3 && written.contains("anne-2.pdf") && written.contains("joueur.pdf"),
        "{written}"
    );
}
