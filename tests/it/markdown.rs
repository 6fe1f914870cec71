//! Markdown as other tools write it, books that are no game's, and `new chapter`.

use crate::prose::{CHAPTER, book, phare};
use crate::support::{Pdf, Sandbox};

const DRAWING: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 1'><rect width='4' height='1'/></svg>";

/// The number of the last page that has `word`.
#[track_caller]
fn page_of(pdf: &Pdf, word: &str) -> usize {
    let found = pdf.pages.iter().rposition(|page| page.words.iter().any(|found| found.text.eq_ignore_ascii_case(word)));
    1 + found.unwrap_or_else(|| panic!("no {word:?} in {}", pdf.text()))
}

#[track_caller]
fn lacks(pdf: &Pdf, texts: &[&str]) {
    let whole = pdf.text().to_lowercase();
    texts.iter().for_each(|text| assert!(!whole.contains(&text.to_lowercase()), "{text:?} is in:\n{whole}"));
}

/// The widths of the shapes that are four times as wide as they are tall, in millimetres.
fn drawings(pdf: &Pdf) -> Vec<f64> {
    let shapes = pdf.pages.iter().flat_map(|page| &page.shapes);
    shapes
        .filter(|shape| (shape.width() / shape.height() - 4.0).abs() < 0.01)
        .map(|shape| shape.width().round())
        .collect()
}

#[test]
fn each_extension_is_set_and_leaves_no_markup() {
    let chapter = "---\ntitle: The keep\norder: 2\n---\n\
        A rule[^a] costs ~~5~~ 3, ==to see==^[Inline aside.] or ~2 or 3~ <b>bold</b> H<sub>2</sub>O <z>typed</z>.\n{: .lead }\n\n\
        [^a]: Called note.\n\n- [ ] torch\n- [x] rope\n\nMoat\n: A wet ditch.\n\n:campfire: Rest at 12:30:45 :nothing:\n\n\
        > [!faq]- Folded title\n> Folded text.\n\n> [!WARNING]\n> Thin ice.\n\n\
        <details>\n  <summary>\n\n### Open me\n\n</summary>\n  Some *hidden* words.\n</details>\n\n\
        | Arm | Use |\n|-|-|\n| Bow | Upper<br>Lower |\n\n\
        <table><tr><th>Die<th>Gives</tr><tr><td colspan=2>Spanning</td></tr></table>\n\
        \nBefore\n\\page\nAfter\n";
    let sandbox = Sandbox::new();
    let outcome = sandbox.write("keep.md", chapter).run("book --from keep.md -o book.pdf").succeeds();
    assert_eq!(outcome.stderr, "");
    let pdf = sandbox.pdf("book.pdf");
    pdf.shows(&["The keep", "costs 5 3, to see", "~2 or 3~ bold", "<z>typed</z>", "Called note.", "Inline aside."]);
    pdf.shows(&["torch rope", "Moat A wet ditch.", "Rest at 12:30:45 :nothing:", "Folded title Folded text."]);
    pdf.shows(&["Warning Thin ice.", "Open me Some hidden words.", "Die Gives Spanning", "Contents"]);
    lacks(&pdf, &["order", "[", "~~", "==", "{", "<b", "<t", "<d", "\\", "campfire", "- Folded", "Index"]);
    let table = &pdf.pages[page_of(&pdf, "Upper") - 1];
    assert!(table.word("Lower").y > table.word("Upper").y + 2.0);
    assert_eq!(page_of(&pdf, "After"), page_of(&pdf, "Before") + 1);
    let first = &pdf.pages[page_of(&pdf, "costs") - 1];
    assert!(first.word("note.").y > first.height * 0.75, "the note is not at the foot");
}

#[test]
fn a_vault_prints_whole_with_its_parts_links_and_pictures() {
    let sandbox = Sandbox::new();
    let home = "---\ntitle: Salt Marsh\nauthor: [Ann, Bo]\n---\n\
        See [[Inn]], [[Places/Inn#Cellar|below]], [[The Eel#^well|the well]], [second](Sessions/Night%2010.md#loot-1), \
        [[Nowhere]] and [lost](#absent).\n\n![[old map.png.svg|40mm]]\n\n![](files/old map.png.svg){width=30mm}\n\n![][plan]\n\n";
    let embedded = format!("[plan]: <data:image/svg+xml,{}>", DRAWING.replace('<', "%3C").replace('>', "%3E"));
    sandbox.write("vault/index.md", format!("{home}{embedded}")).write("vault/files/old map.png.svg", DRAWING);
    sandbox.write(
        "vault/Places/Inn.md",
        "---\naliases: [The Eel]\n---\nTaproom\n\\page\n## Cellar\n\nDamp\n\\page\nDeep ^well",
    );
    sandbox.write("vault/Sessions/Night 10.md", "## Loot {#gains}\n\nTenth\n\\page\n## Loot\n\nLater");
    sandbox
        .write("vault/Sessions/Night 2.md", "## Gains {#gains}\n\nSecond\nLine")
        .write("vault/Sessions/plan.docx", "");
    sandbox.write("vault/_drafts/a.md", "Unfinished").write("vault/Plot.md", "---\nsecret: true\n---\nTraitor");
    sandbox.write("vault/.obsidian/app.json", "{}");
    let outcome = sandbox.run("book --from vault --language en").succeeds();
    let outcome = outcome.says("“Nowhere” is no file of this book").says("no heading of this book is named “absent”");
    outcome.says("index.md:5:").says("plan.docx is not in the book").says("_drafts is not").says("--gm prints it");

    let pdf = sandbox.pdf("output/books/vault.pdf");
    let [inn, cellar, well, loot] = ["Taproom", "Damp", "Deep", "Later"].map(|word| page_of(&pdf, word));
    pdf.shows(&["Salt Marsh", "Ann, Bo", "Places", "Sessions", "Nowhere and lost."]);
    pdf.shows(&[&format!("Inn (p. {inn}), below (p. {cellar}), the well (p. {well}), second (p. {loot})")]);
    assert!(well < page_of(&pdf, "Second") && page_of(&pdf, "Second") < page_of(&pdf, "Tenth"));
    let night = &pdf.pages[page_of(&pdf, "Second") - 1];
    assert!(night.word("Line").y > night.word("Second").y + 2.0, "Obsidian shows each line apart");
    let widths = drawings(&pdf);
    assert!(widths.len() >= 3 && widths.contains(&40.0) && widths.contains(&30.0), "{widths:?}");
    lacks(&pdf, &["[", "^", "Traitor", "Unfinished", "aliases"]);
}

#[test]
fn a_long_page_of_a_site_becomes_a_book_of_its_sections() {
    let text = "Le vent se lève sur la lande et les bêtes rentrent. ".repeat(25);
    let page = format!(
        "---\ntitle: Menu\n---\n# La Lande\n{{: .no_toc }}\n\nLibre de droits.\n\n<details markdown=\"block\">\n  \
         <summary id=\"haut\">Plan du site</summary>\n- TOC\n{{:toc}}\n</details>\n\n## Partir\n\n{text}\n\n\
         [remonter](#haut)\n<p></p>\n\n## Rentrer\n\n{text}\n\nVoir: [le départ](/lande#partir).\n\n#\n\n# Annexe\n\nFin."
    );
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.write("lande.md", page).run("book --from lande.md -o book.pdf").succeeds().stderr, "");
    let pdf = sandbox.pdf("book.pdf");
    assert!(
        pdf.pages[0].text().to_lowercase().contains("la lande") && pdf.pages[1].text().contains("Libre de droits.")
    );
    pdf.shows(&["Sommaire", "Chapitre 2 Rentrer", "Chapitre 3 Annexe", "Voir : le départ (p."]);
    lacks(&pdf, &["Menu", "toc", "Plan du site", "remonter", "<", "Fiche de personnage"]);
}

#[test]
fn a_supplement_takes_its_games_directives_and_keeps_its_secrets() {
    let sandbox = phare();
    let text = "# La Crique\n\nIl faut {{ options.points }} tours.\n\n> [!MJ]- Plié\n> CACHÉ[^a]\n: CACHÉ\n:skull: CACHÉ\n\n[^a]: CACHÉ aussi.";
    let outcome = sandbox.write("crique.md", text).run("book phare --from crique.md").succeeds().says("--gm prints it");
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    let pdf = sandbox.pdf("output/phare/books/crique.pdf");
    lacks(pdf.shows(&["La Crique", "Le Phare", "Il faut 6 tours."]), &["CACHÉ", "Plié", "Glossaire", "La brume"]);
    sandbox.run("book phare --from crique.md --gm --language en").succeeds();
    sandbox.pdf("output/phare/books/gm-crique.pdf").shows(&["For the GM", "CACHÉ aussi."]);
}

#[test]
fn a_callout_of_the_authors_own_name_is_a_box_under_that_name() {
    let sandbox = phare();
    sandbox.write(CHAPTER, "# Début\n\n> [!read-aloud]\n> Il pleut.\n\n> [!lore]- Jadis\n> Un phare.");
    sandbox.run("book phare -o book.pdf").succeeds().says("no box is named “lore”");
    let pdf = Pdf::new(sandbox.bytes("book.pdf"));
    assert!(!pdf.shows(&["Read aloud Il pleut.", "Jadis Un phare."]).text().contains("[!"));
}

#[test]
fn a_games_own_box_is_given_a_callouts_title() {
    let sandbox = phare();
    sandbox
        .write("templates/games/phare/book.typ", "#let look = (box: (kind, title, body, style) => [#title / #body])");
    book(sandbox.write(CHAPTER, "# Début\n\n> [!WARNING]\n> Glissant."), "phare").shows(&["Attention / Glissant."]);
}

#[test]
fn what_cannot_be_a_book_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.docx", "PK").write("empty/a.png", "").write("a.md", "Text").write("b.gm.md", "Text");
    sandbox.run("book --from a.docx").fails_with("export it as Markdown");
    sandbox.run("book --from empty").fails_with("has no Markdown to print");
    sandbox.run("book --from absent.md").fails_with("absent.md");
    sandbox.run("book --from b.gm.md").fails_with("--gm prints it");
    sandbox.run("book --from a.md --language 12").fails_with("“12”");
    sandbox.write("a.md", "---\nlook: gothic\n---\nText").run("book --from a.md").fails_with("a.md:2:");
    assert_eq!(["book", "book fifth --language en"].map(|line| sandbox.run(line).status), [2, 2]);
    assert!(!sandbox.path("output").exists());
}

#[test]
fn markup_that_is_not_set_says_what_to_write_at_its_line() {
    let sandbox = phare();
    let errors = [
        ("{{note\nTexte.\n}}", "> [!NOTE]"),
        ("{{monster,frame\n## Rat\n}}", "stat block of Homebrewery"),
        ("{{< figure src=a >}}", "Hugo"),
        ("![](data:image/png;base64,!)", "embedded picture is damaged"),
        ("> [!MJ]-\n\nCACHÉ", "this box for the GM is empty"),
        ("> [!note|mj]\n> CACHÉ", "opens no box"),
    ];
    for (markdown, message) in errors {
        let outcome = sandbox.write(CHAPTER, format!("# Début\n\n{markdown}")).run("check phare");
        assert_eq!(outcome.fails_with(message).says("1-debut.md:3:").stderr.matches("error:").count(), 1, "{markdown}");
    }
    let warnings = [
        ("::: tip\nTexte\n:::", "foreign-block"),
        ("```mermaid\nA --> B\n```", "foreign-drawing"),
        ("{% include a.html %}", "foreign-program"),
        ("<div>Texte</div>", "html-not-set"),
        ("> [!lore]\n> Jadis.", "unknown-box"),
        ("![[Début]]", "embedded-note"),
        ("PV:: 7", "foreign-field"),
        ("_Un_, deux_.", "stray-underscore"),
        ("Voir[^x].", "footnote-undefined"),
        ("[^y]: Seule.", "footnote-uncalled"),
        ("![](https://a.example/a.png)", "picture-on-the-web"),
        ("![[absente.png]]", "file-not-found"),
        ("[là](#ailleurs)", "dead-reference"),
        ("<details><summary>Pour le MJ</summary>Lui.</details>", "details-not-secret"),
    ];
    let (mut chapter, mut expected) = (String::from("# Début\n\n`{% code %}` et `{{note`.\n\n"), Vec::new());
    for (markdown, code) in warnings {
        expected.push(format!("{code} {}", chapter.lines().count() + 1));
        chapter += &format!("{markdown}\n\n");
    }
    let said = sandbox.write(CHAPTER, chapter).run("check phare --json").succeeds().json();
    let in_chapter = said["diagnostics"].as_array().unwrap().iter().filter(|found| found["file"] == CHAPTER);
    let found: Vec<_> =
        in_chapter.map(|found| format!("{} {}", found["code"].as_str().unwrap(), found["line"])).collect();
    assert_eq!(found, expected);
}

#[test]
fn new_chapter_copies_an_inherited_one_with_its_pictures_or_starts_one() {
    let sandbox = phare();
    let original = "# La veille {#veille}\n\n![](../art/mer.svg){width=50mm}\n\nTexte hérité.";
    sandbox.write("data/phare/book/2-regles/3-nuit.md", original.replace("../", "../../"));
    sandbox.write(CHAPTER, "# Début\n\nVoir [ceci](2-regles/3-nuit.md).").write("data/phare/art/mer.svg", DRAWING);
    sandbox.write("data/brume/game.toml", "extends = 'phare'").run("new chapter brume veille").succeeds();
    sandbox.edit("data/brume/book/2-regles/3-nuit.md", "hérité", "maison");
    sandbox.run("new chapter brume 3").fails_with("exists already");
    sandbox.run_args(&["new", "chapter", "brume", "Les *îles*"]).succeeds().says("1-debut");
    assert!(sandbox.path("data/brume/book/04-les-iles.md").exists());
    let pdf = book(&sandbox, "brume");
    lacks(pdf.shows(&["Texte maison.", "Les *îles*", "Voir ceci (p.", "Regles"]), &["hérité.", "--gm"]);
    assert!(drawings(&pdf).contains(&50.0));
}

#[test]
fn handouts_and_cards_take_the_same_markdown() {
    let sandbox = phare();
    let letter = "---\ntitle: La lettre\n---\nVenez[^1] vite.\n\\page\nSeconde\n\n[^1]: Seuls.";
    sandbox.write("lettre.md", letter).write("soir.toml", "jeu = 'phare'\ndocuments = ['lettre.md']");
    sandbox.run("pack soir.toml -o soir").succeeds();
    let pdf = sandbox.pdf("soir/handouts.pdf");
    lacks(pdf.shows(&["La lettre", "Seuls."]), &["title", "[^", "\\"]);
    assert_eq!(page_of(&pdf, "Seconde"), page_of(&pdf, "vite.") + 1);

    let text =
        "<i>Vive</i><br>Haute ~~5~~ :campfire: [[Feu|flamme]]\\n\\n- [x] huile\\n\\n<img src='mer.svg' width='20mm'>";
    sandbox.write("data/phare/mer.svg", DRAWING).edit("data/phare/outils.toml", "Elle éclaire", text);
    sandbox.run("cards phare outils -o cards.pdf").succeeds();
    let cards = sandbox.pdf("cards.pdf");
    lacks(cards.shows(&["Vive Haute 5 flamme", "huile"]), &["<", "[", "~", "campfire"]);
    assert!(cards.pages[0].word("Haute").y > cards.pages[0].word("Vive").y + 2.0 && drawings(&cards).contains(&20.0));
}
