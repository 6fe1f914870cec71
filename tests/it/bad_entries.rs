//! One bad entry stops only what needs it.

use crate::support::Sandbox;

const RULES: &str =
    "catalogs.objets.fields.texte = { type = 'prose', required = true }\nslots.objets.catalog = 'objets'";

/// What each makes of the entry `Onze`, and what its error says.
const FAULTS: [(&str, &str); 3] =
    [("", "“texte”"), ("texte = 'a'\nimage = 'absente.png'", "absente.png"), ("texte = 'a \u{13000}'", "U+13000")];

/// A game with the sound entries `Un` and `Deux`, and `Onze` between them.
fn with_entry(keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let entries = format!(
        "[[objets]]\nnom = 'Un'\ntexte = 'a'\n[[objets]]\nnom = 'Onze'\n{keys}\n[[objets]]\nnom = 'Deux'\ntexte = 'b'"
    );
    sandbox.write("data/g/game.toml", RULES).write("data/g/objets.toml", entries);
    sandbox
}

#[track_caller]
fn assert_has_only_the_sound_ones(sandbox: &Sandbox, pdf: &str) {
    assert!(!sandbox.pdf(pdf).shows(&["Un", "Deux"]).text().to_lowercase().contains("onze"), "{pdf}");
}

#[test]
fn a_deck_prints_its_good_cards_and_reports_the_bad_one() {
    for (keys, message) in FAULTS {
        let sandbox = with_entry(keys);
        sandbox.run("cards g -o deck.pdf").fails_with(message).says("“Onze” has an error, and is not printed");
        assert_has_only_the_sound_ones(&sandbox, "deck.pdf");

        let selected = sandbox.run("cards g --select Un,Deux -o some.pdf");
        assert!(
            !selected.stderr.contains("is not printed") && (keys.is_empty() || selected.status == 0),
            "{}",
            selected.stderr
        );
        assert_has_only_the_sound_ones(&sandbox, "some.pdf");
        sandbox.run("cards g --select Onze -o some.pdf").fails_with(message);
        assert_has_only_the_sound_ones(&sandbox, "some.pdf");
    }
}

#[test]
fn so_do_a_file_of_entries_a_hand_and_a_pack() {
    for (keys, message) in FAULTS {
        let sandbox = with_entry(keys);
        let held = if keys.is_empty() { "['Un', 'Deux']" } else { "['Un', 'Onze', 'Deux']" };
        sandbox.write("data/g/characters/al.toml", format!("jeu = 'g'\nnom = 'Al'\nobjets = {held}"));
        sandbox.write("data/g/characters/bo.toml", "jeu = 'g'\nnom = 'Bo'\nobjets = ['Trois']");
        sandbox.run("cards g --for all -o hands.pdf").fails_with(message).says("Trois");
        assert_has_only_the_sound_ones(&sandbox, "hands.pdf");

        sandbox.write(
            "soir.toml",
            "jeu = 'g'\npersonnages = ['al']\nparties = 'entries'\nobjets = ['Un', 'Onze', 'Deux']",
        );
        sandbox.run("pack soir.toml -o soir").fails_with(message);
        assert_has_only_the_sound_ones(&sandbox, "soir/handouts.pdf");

        sandbox.write("more.toml", sandbox.read("data/g/objets.toml")).write("data/g/objets.toml", "");
        sandbox.run("cards g --from more.toml -o more.pdf").fails_with(message);
        assert_has_only_the_sound_ones(&sandbox, "more.pdf");
    }
}

#[test]
fn each_build_reports_what_its_deck_and_its_book_lack() {
    for (keys, message) in &FAULTS[1..] {
        let sandbox = with_entry(keys);
        for _ in 0..2 {
            sandbox.run("build").fails_with(message).says("“Onze” has an error, and is not printed");
        }
        assert_has_only_the_sound_ones(&sandbox, "output/g/cards/objets.pdf");
    }
    let sandbox = with_entry("");
    sandbox.run("book g -o book.pdf").fails_with("“Onze” has an error, and is not printed");
    assert_has_only_the_sound_ones(&sandbox, "book.pdf");
}
