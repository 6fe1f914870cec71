//! Texts that overflow one face.

use crate::support::{Pdf, Sandbox};

/// A deck with a card for each count, which has that many words `w0x`, `w1x`…
fn with_texts(deck: &str, counts: &[usize]) -> Sandbox {
    let card = |count: &usize| {
        let words: Vec<String> = (0..*count).map(|nth| format!("w{nth}x")).collect();
        format!("[[tales]]\nname = 'Tale {count}'\ntext = '{}'\n", words.join(" "))
    };
    let sandbox = Sandbox::new();
    let game =
        format!("name = 'Hearth'\nlanguage = 'en'\n[catalogs.tales.fields]\ntext = {{ type = 'prose' }}\n{deck}");
    sandbox.write("data/hearth/game.toml", game);
    sandbox.write("data/hearth/tales.toml", counts.iter().map(card).collect::<String>());
    sandbox
}

fn words_on_each_page(pdf: &Pdf) -> Vec<usize> {
    pdf.pages.iter().map(|page| page.words.iter().filter(|word| word.text.ends_with('x')).count()).collect()
}

#[test]
fn a_long_text_takes_the_back_before_another_card() {
    let sandbox = with_texts("", &[5, 280]);
    let outcome = sandbox.run("cards hearth tales --layout single --backs -o deck.pdf").succeeds();
    assert!(!outcome.stderr.contains("continues"));
    let pdf = sandbox.pdf("deck.pdf");
    let counts = words_on_each_page(&pdf);
    assert_eq!((counts.len(), counts[1], counts[2] + counts[3]), (4, 0, 280));
    assert!(pdf.pages[1].text().contains("Hearth") && pdf.pages[2].text().contains("Continued on the back"));

    sandbox.run("cards hearth tales --layout duplex -o deck.pdf").succeeds();
    let pdf = sandbox.pdf("deck.pdf");
    assert_eq!(words_on_each_page(&pdf), [5 + counts[2], counts[3]]);
    sandbox.run("cards hearth tales -o deck.pdf").succeeds().says("“Tale 280” continues over 2 cards");
}

#[test]
fn a_back_that_has_text_gets_its_own_picture() {
    let sandbox = with_texts("", &[280]);
    sandbox.run("cards hearth tales --format png -o pictures").succeeds();
    assert!(sandbox.path("pictures/tale-280.png").exists() && sandbox.path("pictures/tale-280-back.png").exists());
}

#[test]
fn no_face_holds_only_a_remnant() {
    let counts = [180, 195, 210, 400, 420, 440];
    let sandbox = with_texts("", &counts);
    // A word that is wider than the card must break at every size that is tried.
    sandbox.write(
        "data/hearth/tales.toml",
        sandbox.read("data/hearth/tales.toml").replace("w9x", &format!("{} w9x", "o".repeat(70))),
    );
    sandbox.run("cards hearth tales --layout single -o deck.pdf").succeeds();
    let found = words_on_each_page(&sandbox.pdf("deck.pdf"));
    assert_eq!(found.iter().sum::<usize>(), counts.iter().sum::<usize>());
    assert!(found.len() > 10 && found.iter().all(|count| *count > 40), "{found:?}");
}

#[test]
fn a_deck_moves_its_long_entries_to_a_larger_size() {
    let sandbox = with_texts("[decks.tales]\nlong_size = 'tarot'", &[250, 5]);
    let heights = |flags: &str| {
        sandbox.run(&format!("cards hearth tales --layout single --backs -o deck.pdf {flags}")).succeeds();
        sandbox.pdf("deck.pdf").pages.iter().map(|page| page.height.round() as u32).collect::<Vec<_>>()
    };
    assert_eq!(heights(""), [121, 121, 89, 89]);
    assert_eq!(words_on_each_page(&sandbox.pdf("deck.pdf")), [250, 0, 5, 0]);
    assert_eq!(heights("--size poker"), [89; 4]);
}

#[test]
fn a_word_that_is_wider_than_its_column_is_hyphenated() {
    let sandbox = with_texts("", &[]);
    let table = "| Familiarity | Off target | Off target | Off target | Off target |\n|-|-|-|-|-|\n| Description | 1 | 2 | 3 | 4 |";
    sandbox.write("data/hearth/tales.toml", format!("[[tales]]\nname = 'Jump'\ntext = '''\n{table}'''"));
    sandbox.run("cards hearth tales --layout single -o deck.pdf").succeeds();
    let pdf = sandbox.pdf("deck.pdf");
    let count = |start: &str| pdf.pages[0].words.iter().filter(|word| word.text.starts_with(start)).count();
    assert_eq!([count("Fa"), count("Familiarity"), count("target")], [1, 0, 4], "{}", pdf.pages[0].text());
}
