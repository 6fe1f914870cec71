//! A game prints in its own language, and in no other.

use std::collections::BTreeSet;
use std::fs;

use lopdf::{Document, Object, decode_text_string};

use crate::support::{Sandbox, repository};

/// Rules that use each kind of formula, table and appendix that has words of ours.
const MORE_RULES: &str = r#"
fields.gold = { label = "Gold", type = "number", default = 1250.5, max = 100000 }
fields.cursed = { label = "Cursed", type = "boolean", secret = true }
scales.rank = { label = "Rank", first = -1, steps = ["Low", "Fair", "High"] }
derived.half = { label = "Half", formula = "max(1, floor(gold / 2))" }
derived.double = { label = "Double", formula = "gold * 2" }
derived.luck = { label = "Luck", formula = "if has(items) and not in_play then best(2, 3d6) else worst(1, 2d6)" }
derived.laden = { label = "Laden", formula = "any(item.weight > 1 for item in items if item.weight in [1, 2]) or count(items) > 3" }
odds.test = { label = "Chances", roll = "test", rows = { arg = "bonus", values = [0, 1] }, columns = { arg = "target", values = [2, 8] } }
rulings.R1 = { title = "Ties", question = "Who wins a tie?", ruling = "The one who acts.", options = ["points"] }
glossary = { "The target" = "What a total must reach.", Edge = "A reason to roll again.", Wound = "Lost health." }
"#;

const CHAPTER: &str = r#"# Play

Hit: 12; "the ogre's club" weighs {{ 1000 + 1 / 2 }} lb! See [the glossary](#glossary). A hit lands {{ chance: test target=8 }} of the time.

> [!GM] A trap
> The floor gives way.

> [!EXAMPLE]
> Alix runs.

{{ formulas: }}

{{ budgets: }}

{{ rolls: }}

{{ scale: rank }}

{{ odds: test }}

{{ ruling: R1 }}

{{ example: alix }}
"#;

const PACK: &str =
    "game = 'north'\ncharacters = ['ada.toml']\nitems = ['Round shield']\nnotes = ['Rain, all night.']\nduplex = true";

/// Those that a sentence typed into the code, rather than into a Fluent file, would hardly do without.
const COMMON_FRENCH: &str = "le la les un une des du de et ou est pas pour par sur avec dans vous votre ce cette";

/// The game of `new game`, with more rules and a second chapter.
fn trial() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("new game Trial").succeeds();
    sandbox.write("data/trial/parts/more.toml", MORE_RULES).write("data/trial/book/02-play.md", CHAPTER);
    sandbox
}

fn words_of(text: &str) -> BTreeSet<String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 1).map(str::to_lowercase).collect()
}

fn fluent(language: &str) -> String {
    let file = fs::read_to_string(repository(&format!("crates/engine/src/locale/{language}.ftl"))).unwrap();
    file.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n")
}

/// The strings that a PDF's dictionaries hold under any of `keys`.
fn strings(sandbox: &Sandbox, pdf: &str, keys: &[&str]) -> Vec<String> {
    let document = Document::load(sandbox.path(pdf)).unwrap();
    let dictionaries = document.objects.values().flat_map(Object::as_dict);
    let values = dictionaries.flat_map(|found| keys.iter().flat_map(|key| found.get(key.as_bytes())));
    values.flat_map(decode_text_string).collect()
}

/// What a reader of a web page sees: its text, and the attributes that are shown or spoken.
fn visible(page: &str) -> String {
    let body = page.split_once("<body>").unwrap().1.split("<script>").next().unwrap();
    let texts = body.split('>').filter_map(|rest| rest.split('<').next());
    let attributes = [" title=\"", " placeholder=\"", " alt=\""].into_iter();
    texts
        .chain(attributes.flat_map(|key| body.split(key).skip(1).flat_map(|rest| rest.split('"').next())))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn no_french_word_of_ours_reaches_an_english_document() {
    let sandbox = trial();
    let campaign = "extends = 'trial'\noptions.points = 7\nscores.attributes.max = 4\nexclude.items = ['Travel pack']";
    sandbox.write("data/north/game.toml", campaign).write("night.toml", PACK);
    sandbox.write("ada.toml", "game = 'north'\nname = 'Ada'\nsecret = 'A spy.'\nitems = ['Round shield']\nattributes.body = 5\nwaivers.attributes = 'A giant.'");
    // Messages are in French: no document may follow them.
    for command in [
        "book north --gm --booklet -o book.pdf",
        "sheet ada.toml -o sheet.pdf",
        "sheet ada.toml --html -o sheet.html",
        "pack night.toml -o night",
        "generate north character --seed 1 -o drawn.pdf",
        "calibrate north -o calibration.pdf",
    ] {
        sandbox.run(&format!("{command} --lang fr")).succeeds();
    }
    let (french, english) = (fluent("fr"), words_of(&(fluent("en") + CHAPTER + MORE_RULES)));
    let french_words = &words_of(&format!("{french} {COMMON_FRENCH}")) - &english;
    let assert_english = |name: &str, text: &str| {
        let is_french = |word: &String| french_words.contains(word) || !word.is_ascii();
        assert_eq!(words_of(text).into_iter().filter(is_french).collect::<Vec<_>>(), [""; 0], "in {name}");
        for sign in ["«", " :", " ;", " !", "\u{a0}:", "\u{202f};"] {
            assert!(!text.contains(sign), "{sign:?} in {name}:\n{text}");
        }
    };
    let pdfs = ["book", "sheet", "night/players", "night/handouts", "night/gm", "drawn", "calibration"];
    for pdf in pdfs.map(|stem| format!("{stem}.pdf")) {
        assert_english(&pdf, &sandbox.pdf(&pdf).text());
        assert_english(&pdf, &strings(&sandbox, &pdf, &["Title", "Subject", "TU", "V", "Alt"]).join("\n"));
        assert!(strings(&sandbox, &pdf, &["Lang"]).iter().all(|language| language == "en"), "{pdf}");
    }
    let page = sandbox.read("sheet.html");
    assert!(page.contains("<html lang=\"en\""));
    assert_english("the web sheet", &visible(&page));
    // The PDF's script has the same words as the page's.
    assert_english("the script", page.split_once("\"words\":{").unwrap().1.split("}}").next().unwrap());
}

#[test]
fn an_english_book_keeps_its_authors_spacing_and_files_its_terms_in_english() {
    let sandbox = trial();
    sandbox.run("book trial --gm -o book.pdf").succeeds();
    let book = sandbox.pdf("book.pdf");
    book.shows(&[
        "Hit: 12; “the ogre’s club” weighs 1,000.5 lb!",
        "lands 42% of the time",
        "For the GM",
        "Target (the)",
    ]);
    book.shows(&[
        "Contents",
        "Gold ÷ 2, rounded down, at least 1",
        "highest 2 of (3d6) if having Gear and not in play",
    ]);
    book.shows(&["Edge. A reason to roll again. The target. What a total must reach. Wound."]);
    assert_eq!(strings(&sandbox, "book.pdf", &["Lang"]), ["en"]);
}

#[test]
fn an_english_sheet_reads_thousands_and_decimals_and_so_does_its_import() {
    let sandbox = trial();
    sandbox.run("sheet data/trial/characters/alix.toml -o sheet.pdf").succeeds();
    sandbox.fill("sheet.pdf", &[("gold", "2.5")]).holds(&[("values.double", "5")]);
    let filled = sandbox.fill_and_save("sheet.pdf", &[("gold", "1,000"), ("attributes.body", "4")], "filled.pdf");
    filled.holds(&[("values.double", "2000")]);
    assert!(filled.value("massicot.alerts").starts_with("Body: +4 is above the maximum of +3"));
    sandbox.fill_without_scripts("sheet.pdf", &[("gold", "12,500")], "typed.pdf");
    for (pdf, line) in [("filled.pdf", "gold = 1000\n"), ("typed.pdf", "gold = 12500\n")] {
        let file = sandbox.run(&format!("import {pdf}")).stdout;
        assert!(file.contains(line) && file.contains("game = \"trial\"\nname = \"Alix\""), "{file}");
    }
}

#[test]
fn new_files_have_the_keys_of_their_games_language() {
    let sandbox = Sandbox::new();
    for command in ["new game --lang en", "new game --lang fr"] {
        sandbox.run(command).succeeds();
    }
    let expected = [
        (
            "my-game",
            "fr",
            "items",
            ["game = ", "name = ", "in_play = ", "[waivers]", "[[night]]", "[[generate]]", "[[characters]]"],
        ),
        (
            "mon-jeu",
            "en",
            "objets",
            ["jeu = ", "nom = ", "en_jeu = ", "[derogations]", "[[seance]]", "[[generer]]", "[[personnages]]"],
        ),
    ];
    for (game, messages, catalog, [of_game, of_name, in_play, waivers, night, draw, party]) in expected {
        let run = |command: String| sandbox.run(&format!("{command} --lang {messages}")).succeeds().stdout;
        let has_lines = |text: String, starts: &[&str]| {
            for start in starts {
                assert!(
                    text.lines().any(|line| line.trim_start_matches("# ").starts_with(start)),
                    "no {start} in:\n{text}"
                );
            }
        };
        run(format!("new character {game} Bo"));
        has_lines(sandbox.read(&format!("data/{game}/characters/bo.toml")), &[of_game, of_name, in_play, waivers]);
        run(format!("new campaign {game} {game}-2"));
        has_lines(sandbox.read(&format!("data/{game}-2/journal.toml")), &[night]);
        run(format!("new pack {game} -o {game}.toml"));
        has_lines(sandbox.read(&format!("{game}.toml")), &[of_game, of_name, draw]);
        has_lines(run(format!("generate {game} character --count 2 --seed 1")), &[of_game, of_name, party]);
        sandbox.write("more.csv", "nom,exemplaires\nTorch,2\n");
        run(format!("import more.csv {game} {catalog} --into data/{game}/{catalog}.toml"));
        has_lines(sandbox.read(&format!("data/{game}/{catalog}.toml")), &[&format!("{of_name}\"Torch\"")]);
    }
}

#[test]
fn a_third_language_is_one_file_and_its_missing_words_are_english() {
    let sandbox = trial();
    sandbox.edit("data/trial/game.toml", "\"en\"", "\"de-CH\"");
    sandbox.run("check").succeeds().says("no words in “de”").says("massicot new language de");
    sandbox.run("new language de").succeeds();
    for (english, german) in [
        ("decimal-separator = .", "decimal-separator = ,"),
        ("thousands-separator = ,", "thousands-separator = ."),
        ("“”‘’", "„“‚‘"),
        ("= the a an", "= der die das"),
        ("= Contents", "= Inhalt"),
        ("= Chapter {", "= Kapitel {"),
        ("{ $value }, rounded down", "{ $value },\n    abgerundet"),
        ("is above the maximum of", "liegt über dem Höchstwert"),
    ] {
        sandbox.edit("languages/de.ftl", english, german);
    }
    sandbox.run("check --strict").succeeds();
    sandbox
        .edit("languages/de.ftl", "book-glossary = Glossary\n", "")
        .write("languages/de-CH.ftl", "box-gm = Für die Spielleitung");
    sandbox.write("data/trial/parts/more.toml", MORE_RULES.replace("The target", "Die Übung").replace("Wound", "Zorn"));
    let said = sandbox.run("book trial --gm -o book.pdf").succeeds();
    said.says("languages/de.ftl lacks one word, which will be printed in English").says("add: book-glossary");
    let book = sandbox.pdf("book.pdf");
    book.shows(&[
        "Inhalt",
        "Kapitel 2",
        "„the ogre’s club“ weighs 1.000,5 lb",
        "÷ 2, abgerundet",
        "Für die Spielleitung",
        "Glossary",
    ]);
    book.shows(&["again. Die Übung. What a total must reach. Zorn.", "U Übung (die)"]);
    assert_eq!(strings(&sandbox, "book.pdf", &["Lang"]), ["de-CH"]);

    sandbox.run("sheet data/trial/characters/alix.toml -o sheet.pdf").succeeds();
    sandbox.fill("sheet.pdf", &[("gold", "1,125")]).holds(&[("values.half", "1")]);
    let filled = sandbox.fill("sheet.pdf", &[("gold", "200.000")]);
    assert_eq!(filled.value("massicot.alerts"), "Gold: 200.000 liegt über dem Höchstwert 100.000");
}

#[test]
fn a_fault_in_a_language_is_an_error_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("data/bare/game.toml", "language = 'English'");
    sandbox.run("check").fails_with("“English” is no language’s code").says("game.toml:1:");
    sandbox.write("data/bare/game.toml", "language = 'en'");
    let nested = format!("book-index = {}", "{".repeat(50_000));
    for (line, message) in [
        ("book-index Register", "this line cannot be read"),
        ("book-chapter = Part { $numbre }", "must have the variables of its model"),
        ("book-index = { -register }", "must have the variables of its model"),
        ("decimal-separator = comma", "cannot have this value"),
        ("box-gm = Again", "already here"),
        (nested.as_str(), "over the limit of 2000"),
    ] {
        sandbox.write("languages/en.ftl", format!("box-gm = For the referee\r\n{line}\r\n"));
        sandbox.run("check").fails_with(message).says("en.ftl:2:");
    }
    sandbox.write("languages/en.ftl", "book-content = Summary");
    sandbox.run("check").succeeds().says("did you mean “book-contents”?");
}
