//! What cards say, and that all of it arrives.

use super::{capacite, printed};
use crate::support::{Pdf, Sandbox};

const GAME: &str = r#"
name = "Marée"
[tables.vents.rows]
nord = { name = "Nord", icon = "oak" }
sud = { name = "Sud", icon = "totem" }
[tables.forces.rows]
brise = { name = "Brise" }
bise = { name = "Bise" }
[catalogs.navires.fields]
voiles = { label = "Voiles", type = "integer" }
histoire = { label = "Histoire", type = "prose" }
cale = { label = "Cale", secret = true }
[decks.meteo]
each = ["vents", "forces"]
[decks.jetons]
each = "vents"
size = 25
round = true
copies = 3
[decks.rappel]
text = "Hissez **{{ 1 + 2 }}** voiles."
"#;

fn with_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/maree/game.toml", GAME).write(
        "data/maree/navires.toml",
        "[[navires]]\nnom = \"Albatros\"\nvoiles = 12\nhistoire = \"Vieux gréement.\"\ncale = \"Rhum\"\nsecret = \"Hanté\"\nexemple = true",
    );
    sandbox
}

/// A sandbox whose one card has the words `m0x`, `m1x`… as its description.
fn with_words(count: usize, separator: &str) -> Sandbox {
    let words: Vec<String> = (0..count).map(|nth| format!("m{nth}x")).collect();
    let sandbox = Sandbox::new();
    sandbox.write("deck.toml", capacite("Saga", &format!("description = \"{}\"", words.join(separator))));
    sandbox
}

/// Whether the first page has the sun, the only shape that is square and wider than the rail.
fn has_art(pdf: &Pdf) -> bool {
    pdf.pages[0].shapes.iter().any(|shape| shape.width() > 9.0 && (shape.width() - shape.height()).abs() < 0.1)
}

#[test]
fn the_art_gives_way_then_the_type_shrinks_then_the_text_continues() {
    let set = |count| printed(&with_words(count, " "), "--layout single");
    let size = |pdf: &Pdf| pdf.pages[0].word("m0x").size;
    let (short, full, crowded) = (set(10), set(65), set(80));
    assert!(has_art(&short) && !has_art(&full) && !has_art(&crowded));
    assert!((size(&full) - size(&short)).abs() < 0.01);
    assert!((6.99..size(&short) - 0.1).contains(&size(&crowded)) && crowded.pages.len() == 1);

    let sandbox = with_words(300, " ");
    sandbox
        .run("cards totem --from deck.toml --layout single -o deck.pdf")
        .succeeds()
        .says("“Saga” continues over 3 cards");
    let long = sandbox.pdf("deck.pdf");
    for (page, part) in long.pages.iter().zip(["1/3", "2/3", "3/3"]) {
        page.word(part);
        assert!(page.words.iter().all(|word| word.size > 6.99 && word.y < 85.9));
    }
    let text = long.text();
    assert!((0..300).all(|nth| text.contains(&format!("m{nth}x"))));
}

#[test]
fn long_titles_unbroken_words_and_line_breaks_arrive_too() {
    assert_eq!(printed(&with_words(30, "\\n"), "--layout single").shows(&["m29x", "2/2"]).pages.len(), 2);
    let (sandbox, title) = (Sandbox::new(), "Interminable ".repeat(25) + "fin");
    sandbox.write("deck.toml", capacite(&title, &format!("description = \"{}\"", "z".repeat(150))));
    let pdf = printed(&sandbox, "--layout single");
    assert_eq!(pdf.shows(&[&title]).text().matches('z').count(), 150);
}

#[test]
fn a_description_is_markdown_and_never_markup() {
    let sandbox = Sandbox::new();
    let description =
        r"**Gras**: [lien](http://a.example) <b>net</b> <z>brut</z> #x $y$ 2d6 ♥\n\n- un\n\n|A|B|\n|-|-|\n|c|d|";
    sandbox.write("deck.toml", capacite("Mise en forme", &format!("description = \"{description}\"")));
    let pdf = printed(&sandbox, "");
    assert!(!pdf.shows(&["Gras : lien net <z>brut</z> #x $y$ 2d6 ♥", "• un", "A B c d"]).text().contains("a.example"));
}

#[test]
fn any_catalog_has_a_deck_whose_secrets_are_the_gms() {
    let sandbox = with_game();
    sandbox.run("cards maree navires").succeeds();
    sandbox.run("cards maree navires --gm").succeeds();
    let text =
        sandbox.pdf("output/maree/cards/navires.pdf").shows(&["Albatros", "Voiles 12", "gréement", "Exemple"]).text();
    assert!(!text.contains("Rhum") && !text.contains("Hanté"));
    sandbox.pdf("output/maree/cards/navires-gm.pdf").shows(&["Rhum", "Hanté"]);
}

#[test]
fn with_no_catalog_named_every_deck_is_made() {
    let sandbox = with_game();
    assert_eq!(sandbox.run("cards maree").succeeds().stdout.lines().count(), 4);
    sandbox.pdf("output/maree/cards/meteo.pdf").shows(&["Nord · Brise", "Nord · Bise", "Sud · Brise", "Sud · Bise"]);
    sandbox.pdf("output/maree/cards/rappel.pdf").shows(&["Hissez 3 voiles"]);
    assert_eq!(sandbox.pdf("output/maree/cards/jetons.pdf").text().to_lowercase().matches("nord").count(), 3);
    sandbox.run("cards maree -o all.pdf").succeeds();
    assert_eq!(sandbox.pdf("all.pdf").pages.len(), 2);
}

#[test]
fn a_fault_in_a_deck_or_in_its_catalog_makes_no_cards() {
    let sandbox = with_game();
    sandbox.run("cards maree navirs").fails_with("navires");
    sandbox.edit("data/maree/navires.toml", "voiles = 12", "voiles = \"douze\"");
    sandbox.run("cards maree navires").fails_with("navires.toml:3");
    assert!(!sandbox.path("output/maree/cards/navires.pdf").exists());
    sandbox.edit("data/maree/game.toml", "each = \"vents\"", "each = \"vent\"").edit("data/maree/game.toml", "25", "2");
    sandbox.run("check maree").fails_with("not a size of card").says("“vents”");
}

#[test]
fn saving_ink_leaves_out_the_art_and_no_word() {
    let sandbox = with_words(10, " ");
    let (usual, saving) = (printed(&sandbox, "--layout single"), printed(&sandbox, "--layout single --save-ink"));
    assert!(has_art(&usual) && !has_art(&saving));
    assert_eq!(usual.text(), saving.text());
}
