//! A long title shrinks or wraps; a text that cannot be printed is named, with its file and line.

use crate::support::Sandbox;

const LONG: &str = "Les Très Extraordinaires et Anticonstitutionnelles Chroniques des Terres Oubliées du Septentrion";

/// A game of one chapter.
fn with_chapter(rules: &str, chapter: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", rules).write("data/essai/book/01-debut.md", chapter);
    sandbox
}

#[test]
fn a_long_name_fits_on_each_cover() {
    for (look, name) in [("totem", "Les Terres du Nord"), ("totem", LONG), ("frudge", LONG), ("cortex", LONG)] {
        let sandbox = with_chapter(&format!("name = '{name}'\ntagline = '{LONG}'"), "# Début\n\nUn mot.");
        for file in ["book", "screen", "theme"] {
            sandbox.write(
                &format!("templates/games/essai/{file}.typ"),
                format!("#import \"/games/{look}/{file}.typ\": *"),
            );
        }
        sandbox.edit(
            "data/essai/game.toml",
            "tagline",
            "scales.des.steps = ['d4']\ntables.couleurs.rows = {}\ntagline",
        );
        sandbox.run("book essai -o book.pdf").succeeds();
        let cover = &sandbox.pdf("book.pdf").pages[0];
        assert!(cover.text().to_uppercase().contains(&name.to_uppercase()), "{look}: {}", cover.text());
    }
}

#[test]
fn a_long_name_is_whole_on_backs_sheets_and_screens() {
    let word = "Kalamazoo".repeat(6);
    let rules = format!("name = '{LONG}'\naide_memoire.title = '{word}'\ndecks.vierges.label = '{LONG}'");
    let sandbox = with_chapter(&rules, "");
    for command in
        ["cards essai vierges --layout single --backs", "sheet --blank essai --flat", "screen essai --aide-memoire"]
    {
        sandbox.run(&format!("{command} -o out.pdf")).succeeds();
        let pdf = sandbox.pdf("out.pdf");
        assert!(pdf.pages.iter().all(|page| page.text().contains(LONG)), "{command}: {}", pdf.text());
    }
}

#[test]
fn a_word_wider_than_the_page_wraps_in_a_cell_and_in_a_paragraph() {
    let number = "7".repeat(120);
    let sandbox = with_chapter("name = 'Essai'", &format!("# Début\n\n| Un |\n|---|\n| {number} |\n\n{number}\n"));
    sandbox.run("book essai -o book.pdf").succeeds();
    assert_eq!(sandbox.pdf("book.pdf").pages[3].text().matches('7').count(), 240);
}

#[test]
fn a_missing_character_names_its_line_and_its_text_wherever_it_was_typed() {
    let sandbox = with_chapter("name = 'Essai'", "# Début\n\nUn mot.\n\nVoici le 龍 des mers.\n");
    sandbox.run("book essai").fails_with("in “Voici le 龍 des mers.”").says("01-debut.md:5:10");
    sandbox.edit("data/essai/book/01-debut.md", "龍", "&#x9f8d;");
    sandbox.run("book essai").fails_with("(U+9F8D)").says("01-debut.md:5");
    sandbox.write("data/essai/parts/scores.toml", "[scores.force]\nlabel = 'Force du 龍'\n");
    sandbox.run("sheet --blank essai").fails_with("(U+9F8D)").says("scores.toml:2");
}
