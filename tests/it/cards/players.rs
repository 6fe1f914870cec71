//! Which cards are printed: a player's, a selection, those that changed.

use super::with_deck;
use crate::support::Sandbox;

#[test]
fn a_players_deck_has_her_name_and_her_numbers() {
    let sandbox = Sandbox::with_cases();
    sandbox.run("cards totem --for ysolde.toml --layout single -o own.pdf").succeeds();
    let pdf = sandbox.pdf("own.pdf");
    let expected = [
        ["réduit 12 6", "2d6 + 3", "Seuil 16"],
        ["réduit 9 11", "Force (8)", "Seuil 8"],
        ["réduit 4 1", "3d6", "Ysolde"],
    ];
    for (page, texts) in pdf.pages.iter().zip(expected) {
        assert!(texts.iter().all(|text| page.text().contains(text)), "{texts:?} in {}", page.text());
    }
    pdf.shows(&["réactions multiples"]);
    sandbox.run("cards totem --for selene.toml").fails_with("is a character of “aubaine”");
}

#[test]
fn the_whole_table_shares_sheets_and_build_makes_each_deck() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/table/game.toml",
        "[catalogs.outils]\n[slots.outils]\ncatalog = \"outils\"\n[decks.aide]\ntext = \"Rappel\"\nplayers = true",
    );
    sandbox
        .write("data/table/outils.toml", "[[outils]]\nnom = \"Pelle\"\nexemplaires = 4\n[[outils]]\nnom = \"Corde\"");
    for (name, tool) in [("Ada", "Pelle"), ("Bob", "Corde")] {
        sandbox.write(
            &format!("data/table/characters/{name}.toml"),
            format!("jeu = \"table\"\nnom = \"{name}\"\noutils = [\"{tool}\"]"),
        );
    }
    sandbox.run("cards table --for Adda").fails_with("Ada");
    sandbox.run("cards table --for all -o table.pdf").succeeds();
    let pdf = sandbox.pdf("table.pdf");
    let count = |word| pdf.text().matches(word).count();
    assert_eq!((pdf.pages.len(), count("Pelle"), count("Corde"), count("Rappel")), (1, 1, 1, 2));
    sandbox.run("build").succeeds();
    assert!(!sandbox.pdf("output/table/cards/players/Ada.pdf").shows(&["Pelle", "Rappel"]).text().contains("Corde"));
    assert_eq!(sandbox.pdf("output/table/cards/outils.pdf").text().matches("Pelle").count(), 4);
    sandbox.run("cards table aide --changed").succeeds().says("1 card has changed");
}

#[test]
fn select_picks_by_name_or_by_field() {
    let sandbox = Sandbox::new();
    let picked = |terms: &[&str]| {
        let mut line = vec!["cards", "totem", "capacites", "--layout", "single", "-o", "some.pdf"];
        line.extend(terms.iter().flat_map(|term| ["--select", term]));
        sandbox.run_args(&line).succeeds();
        sandbox.pdf("some.pdf")
    };
    assert_eq!(picked(&["boule de FEU, soin"]).shows(&["Boule de feu", "Soin"]).pages.len(), 2);
    assert_eq!(picked(&["couleur=♥", "Explosion"]).pages.len(), 10);
    assert_eq!(
        picked(&["couleur=coeur,carreau", "cout=12", "exemple=false"])
            .shows(&["Chant inspirant", "Boule de feu"])
            .pages
            .len(),
        2
    );
    sandbox.run("cards totem capacites --select Explosoin").fails_with("“Explosion”");
    sandbox.run("cards totem capacites --select couleru=pique").fails_with("“couleur”");
    sandbox.run("cards totem capacites --select couleur=vert").fails_with("Trèfle");
}

#[test]
fn changed_prints_what_differs_and_again_repeats_it() {
    let sandbox = with_deck(3);
    let run = |flags: &str| sandbox.run(&format!("cards totem --from deck.toml {flags}")).succeeds();
    run("-o first.pdf");
    run("--changed -o none.pdf").says("no card has changed");
    assert!(!sandbox.path("none.pdf").exists());

    sandbox.edit("deck.toml", "Texte1", "Texte neuf").edit("deck.toml", "\"Texte2\"", "\"Texte2\"\nexemplaires = 3");
    run("--changed -o batch.pdf").says("2 cards have changed: Carte 1, Carte 2");
    let text = sandbox.pdf("batch.pdf").shows(&["Texte neuf"]).text();
    assert_eq!((text.matches("Texte0").count(), text.matches("Texte2").count()), (0, 2));

    run("--changed").says("no card has changed");
    run("--again -o jam.pdf");
    assert!(sandbox.bytes("jam.pdf") == sandbox.bytes("batch.pdf"));
}

#[test]
fn changed_notices_a_back_when_backs_are_printed() {
    let sandbox = Sandbox::new();
    let picture = |color| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='63' height='88'><rect width='63' height='88' fill='{color}'/></svg>"
        )
    };
    sandbox
        .write("data/table/game.toml", "[catalogs.outils]")
        .write("data/table/outils.toml", "outils = [{ nom = 'Pelle', card_back = 'dos.svg' }, { nom = 'Corde' }]")
        .write("data/table/dos.svg", picture("red"));
    let changed = |layout: &str| sandbox.run(&format!("cards table outils --changed --layout {layout}")).succeeds();
    changed("duplex").says("2 cards have changed");
    sandbox.write("data/table/dos.svg", picture("blue"));
    changed("grid").says("no card has changed");
    changed("duplex").says("1 card has changed: Pelle");
}
