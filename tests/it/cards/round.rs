//! Round cards.

use super::capacite;
use crate::support::Sandbox;

fn with_round_deck(cards: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/rond/game.toml", "extends = 'totem'\ndecks.capacites = { size = 50, round = true }");
    sandbox.write("deck.toml", cards);
    sandbox
}

#[test]
fn every_word_of_a_round_card_is_inside_its_disc() {
    let long = format!("description = '{}Fin.'", "Chaque créature proche subit des dégâts. ".repeat(12));
    let sandbox =
        with_round_deck(&(capacite("Grande boule de feu", "description = 'Elle explose.'") + &capacite("Long", &long)));
    sandbox.run("cards rond --from deck.toml --layout single -o deck.pdf").succeeds().says("continues over");
    let pdf = sandbox.pdf("deck.pdf");
    pdf.shows(&["Elle explose.", "Fin."]);
    for word in pdf.pages.iter().flat_map(|page| &page.words) {
        assert!((word.x - 25.0).hypot(word.y - 25.0) < 23.0, "{word:?}");
    }
}

#[test]
fn a_design_that_writes_in_a_corner_of_a_round_card_is_an_error() {
    let sandbox = with_round_deck(&capacite("Coin", ""));
    let design = "#let front(card) = place(dx: 2mm, dy: 2mm, card.name)\n#let back = front";
    sandbox.write("templates/games/rond/card.typ", design);
    sandbox.run("cards rond --from deck.toml").fails_with("the text overflows").says("deck.toml:2");
}
