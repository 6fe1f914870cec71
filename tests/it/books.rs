//! Rulebooks: their parts, their pages, and what a campaign makes of them.

use lopdf::Document;

use crate::prose::{CHAPTER, book, phare};
use crate::support::{Pdf, Sandbox};

const CAMPAIGN: &str = "data/nuit/game.toml";

/// The number of the last page that has `word`.
fn page_of(pdf: &Pdf, word: &str) -> usize {
    1 + pdf.pages.iter().rposition(|page| page.words.iter().any(|found| found.text == word)).unwrap()
}

/// The text without the dots of its leaders.
fn undotted(pdf: &Pdf) -> String {
    pdf.text().replace('.', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn size(pdf: &Pdf) -> (f64, f64) {
    (pdf.pages[0].width.round(), pdf.pages[0].height.round())
}

#[test]
fn a_game_without_chapters_gets_a_whole_book() {
    let sandbox = phare();
    let pdf = book(&sandbox, "phare");
    pdf.shows(&["Un jeu de gardiens.", "game-icons.net", "Sommaire", "10 + 2 × Force", "Les vents", "Miroir"]);
    pdf.shows(&["La question. Rien n'est dit.", "Notre choix. Elle dure 6 tours.", "Fiche de personnage"]);
    pdf.shows(&["Digue. Un mur. Écueil. Un rocher. Feu. Il brûle 6 heures."]);
    assert_eq!(size(&pdf), (148.0, 210.0));
    assert!(pdf.pages.iter().all(|page| page.words.len() > 6), "a page is blank");
    let document = Document::load_mem(&sandbox.bytes("book.pdf")).unwrap();
    for key in ["Outlines", "StructTreeRoot", "Lang"] {
        assert!(document.catalog().unwrap().has(key.as_bytes()), "no {key}");
    }
    assert_eq!(size(&book(&sandbox, "phare --paper letter")), (216.0, 279.0));
}

#[test]
fn long_things_come_out_whole_with_their_pages() {
    let sandbox = phare();
    let many = |count: usize, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    let chapter = [
        "# Début\n\nVoir [la fin](#fin).\n\n",
        &many(3000, &|n| format!("m{n} ")),
        "\n\n| Entête | B |\n|-|-|\n",
        &many(100, &|n| format!("| r{n} | x |\n")),
        "\n{{ entry: outils Miroir }}\n\n",
        &many(120, &|n| format!("## {n}\n\nt{n}\n\n")),
        "## Terminus {#fin}\n\nultime{{ index: Zénith }}",
    ];
    let description = format!("prix = 5\ndescription = '{}'", many(1200, &|n| format!("d{n} ")));
    sandbox.write(CHAPTER, chapter.concat()).edit("data/phare/outils.toml", "prix = 5", &description);
    let pdf = book(&sandbox, "phare");
    let words: Vec<_> = pdf.pages.iter().flat_map(|page| &page.words).collect();
    assert!(words.iter().all(|word| word.y < 205.0 && word.x < 143.0));
    let texts: std::collections::HashSet<&str> = words.iter().map(|word| word.text.as_str()).collect();
    for (letter, count) in [("m", 3000), ("r", 100), ("d", 1200), ("t", 120)] {
        assert!((0..count).all(|n| texts.contains(format!("{letter}{n}").as_str())), "a word {letter} is lost");
    }
    for page in page_of(&pdf, "r0")..=page_of(&pdf, "r99") {
        assert!(pdf.pages[page - 1].text().to_lowercase().contains("entête"), "no header on page {page}");
    }
    let (text, last) = (undotted(&pdf), page_of(&pdf, "ultime"));
    for listed in [format!("la fin (p {last})"), format!("Terminus {last}"), format!("Zénith {last}")] {
        assert!(text.contains(&listed), "no {listed:?}");
    }
    assert!((0..120).all(|n| text.contains(&format!(" {n} {} ", page_of(&pdf, &format!("t{n}"))))));
    assert_eq!(pdf.pages[last - 1].words.last().unwrap().text, last.to_string());
}

#[test]
fn the_index_passes_over_articles() {
    let sandbox = phare();
    sandbox.write(CHAPTER, "# Début\n\nUn mot.{{ index: L'amarre }}{{ index: Bouée }}{{ index: Les cales }}");
    let text = undotted(&book(&sandbox, "phare"));
    assert!(text.contains("A Amarre (l’) 4 B Bouée 4 C Cales (les) 4"), "{text}");
}

#[test]
fn a_chapter_does_not_end_on_a_few_lines() {
    let sandbox = phare();
    // Each is two lines longer than the one before, so that some would just overrun their second page.
    let chapter = |lines: usize| format!("# C{lines}\n\n{}fin{lines}\n\n", "Une ligne.\\\n".repeat(lines));
    sandbox.write(CHAPTER, (66..90).step_by(2).map(chapter).collect::<String>());
    let pdf = book(&sandbox, "phare");
    let ends: Vec<f64> = (66..90)
        .step_by(2)
        .map(|lines| format!("fin{lines}"))
        .map(|word| pdf.pages[page_of(&pdf, &word) - 1].word(&word).y)
        .collect();
    assert!(ends.iter().all(|y| *y > 50.0) && ends.iter().any(|y| *y < 120.0), "{ends:?}");
}

#[test]
fn a_booklet_folds_into_the_order_of_its_pages() {
    let sandbox = phare();
    let pdf = book(&sandbox, "phare --booklet");
    assert_eq!((size(&pdf), pdf.pages.len() % 2), ((297.0, 210.0), 0));
    let count = pdf.pages.len() * 2;
    for (side, page) in pdf.pages.iter().enumerate().skip(4) {
        let folios = page.words.iter().filter(|word| word.y > 193.0);
        let folios: Vec<_> = folios.map(|word| (word.text.parse::<usize>().unwrap(), word.x > 148.5)).collect();
        assert_eq!(folios.iter().map(|(folio, _)| folio).sum::<usize>(), count + 1, "side {side}");
        assert!(folios.iter().all(|(folio, is_right)| (folio % 2 == 1) == *is_right));
    }
    assert!(pdf.pages.len() > 4 && pdf.pages[0].word("gardiens.").x > 148.5);
    let document = Document::load_mem(&sandbox.bytes("book.pdf")).unwrap();
    let preferences = document.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"Duplex").unwrap().as_name().unwrap(), b"DuplexFlipShortEdge");
}

#[test]
fn a_campaign_adds_replaces_and_removes_chapters() {
    let sandbox = phare();
    sandbox
        .write(CHAPTER, "# Un\n\nalpha [ici](#deux)")
        .write("data/phare/book/2-suite.md", "# Deux {#deux}\n\nancien");
    sandbox.write("data/phare/book/3-fin.md", "# Trois\n\nretiré").write(CAMPAIGN, "extends = 'phare'");
    sandbox.write("data/nuit/book/2-Suite.md", "# Second\n\nbêta").write("data/nuit/book/3-fin.md", "");
    sandbox.write("data/nuit/book/10-notre-île.md", "gamma");
    let made = sandbox.run("book nuit -o book.pdf").succeeds();
    made.says("warning: no heading of this book is named “deux”").says("prints with no page number: add {#deux}");
    let pdf = sandbox.pdf("book.pdf");
    assert_eq!(["alpha", "bêta", "gamma"].map(|word| page_of(&pdf, word)), [4, 5, 6]);
    let text = pdf.shows(&["Notre île"]).text();
    assert!(!text.contains("ancien") && !text.contains("retiré"));
}

#[test]
fn an_example_that_house_rules_break_is_a_warning() {
    let sandbox = phare();
    sandbox
        .write(CHAPTER, "# Un\n\n{{ example: yann }}\n\n{{ entry: outils Lampe }}\n\nIl a {{ value: yann souffle }}.");
    sandbox.write(CAMPAIGN, "extends = 'phare'\noptions.points = 5");
    sandbox.run("book nuit -o book.pdf").succeeds().says("warning: the house rules make the example “yann” invalid");
    sandbox.pdf("book.pdf").shows(&["ne respecte plus les règles maison", "6 sur 5"]);
    sandbox.write(CAMPAIGN, "extends = 'phare'\nexclude.outils = ['Lampe', 'Miroir']");
    sandbox.run("book nuit -o book.pdf").succeeds().says("holds entries that the campaign excludes");
    sandbox.pdf("book.pdf").shows(&["Il a 19.", "Outils Retraits Lampe, Miroir"]);
}

#[test]
fn the_house_rules_list_hundreds_of_added_entries() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/base/game.toml", "catalogs.sorts.label = 'Sorts'")
        .write("data/base/book/01.md", "# Règles\n\nUne.");
    let entries: String = (1..=400).map(|at| format!("[[sorts]]\nnom = 'Invocation{at}'\n")).collect();
    sandbox.write("data/nuit/game.toml", "extends = 'base'").write("data/nuit/sorts.toml", entries);
    sandbox.run("book nuit -o book.pdf").succeeds();
    assert!(sandbox.pdf("book.pdf").text().contains("Invocation399, Invocation400"));
}

#[test]
fn the_page_of_house_rules_says_what_each_was_and_is() {
    let sandbox = phare();
    let rules = "extends = 'phare'\noptions.points = 8\ntables.vents.rows.brise = { malus = 7, piege = 'CACHÉ' }\nscores.talents.max = 5";
    sandbox
        .write(CAMPAIGN, rules)
        .write("data/nuit/outils.toml", "[[outils]]\nnom = 'Corde'\n[[outils]]\nnom = 'Miroir'");
    let pdf = book(&sandbox, "nuit");
    pdf.shows(&[
        "Points de départ 6 8",
        "Brise, Malus 1 Brise, Malus 7",
        "au plus 5",
        "Ajouts Corde",
        "Remplacements Miroir",
    ]);
    assert!(!pdf.text().contains("CACHÉ"));
}

#[test]
fn house_rules_reach_the_whole_book_and_the_screen() {
    let sandbox = Sandbox::new();
    let formula = "30 + 3 * caracteristiques.constitution + 5 * voies.vitalite";
    sandbox.write(CAMPAIGN, format!("extends = 'aubaine'\noptions.pm = 26\nderived.pdv.formula = '{formula}'"));
    let pdf = book(&sandbox, "nuit");
    pdf.shows(&["Règles maison", "22 26", "22 sur 26", "PdV 30 + 3 × Constitution + 5 × Vitalité 41"]);
    assert_eq!(pdf.text().matches("20 + 2 × Con").count(), 1, "the old formula stands among the house rules alone");
    sandbox.run("screen nuit -o screen.pdf").succeeds();
    assert!(!sandbox.pdf("screen.pdf").shows(&["30 + 3 × Constitution"]).text().contains("20 + 2 × Con"));
}

#[test]
fn each_game_keeps_its_documents_without_its_examples() {
    let sandbox = Sandbox::new();
    for game in ["aubaine", "cortex", "frudge", "totem"] {
        sandbox.write(CAMPAIGN, format!("extends = '{game}'\nexclude.examples = true"));
        let checked = sandbox.run("check nuit").succeeds();
        assert!(!checked.stderr.contains("outdate it"), "{game}: {}", checked.stderr);
    }
    book(&sandbox, "nuit").shows(&["Règles maison", "Retraits", "Arbitrages", "Glossaire"]);
}

#[test]
fn a_game_with_a_gm_book_builds_two() {
    let sandbox = phare();
    sandbox.write(CHAPTER, "# Jouer").write("data/phare/gm-book/mener.md", "# Mener\n\ncoulisses");
    sandbox.run("build").succeeds();
    let of_gm = sandbox.pdf("output/phare/gm-book.pdf").shows(&["Livre du MJ", "coulisses"]).text();
    assert!(!of_gm.contains("Glossaire") && !of_gm.contains("Notre choix"), "the players' book is repeated: {of_gm}");
    sandbox.pdf("output/phare/book.pdf").shows(&["Glossaire", "Notre choix"]);
    assert!(!sandbox.pdf("output/phare/book.pdf").shows(&["Livre des joueurs", "Jouer"]).text().contains("coulisses"));
}
