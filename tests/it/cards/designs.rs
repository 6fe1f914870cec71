//! A project's own card.typ.

use super::{printed, with_deck};

const DESIGN: &str = "templates/games/totem/card.typ";

fn design(front: &str) -> String {
    format!("#import \"/lib/mark.typ\": fit\n#let back(card) = []\n#let front(card) = {{\n{front}\n}}\n")
}

#[test]
fn functions_run_as_typst_runs_them_whether_or_not_they_are_cached() {
    let calls = "
        let spread(first, ..rest, last, sign: 1) = (first, rest.pos().sum(), rest.named().more, last, sign)
        let early = (_, steps: 2) => { for step in range(9) { if step == steps { return step } }; 9 }
        let count(card, left) = if left == 0 { 0 } else { 1 + count(card, left - 1) }
        let parted = ((one, other)) => one - other
        let unnamed = (first, ..rest, last, sign: 1) => spread(first, ..rest, last, sign: sign)
        (unnamed(1, 2, more: 7, 3, 4), early(card), early(none, steps: 20), count(card, 3), parted((8, 2))).flatten().map(str).join(\" \")";
    let sandbox = with_deck(1);
    sandbox.write(DESIGN, design(calls));
    assert!(printed(&sandbox, "").pages[0].text().contains("1 5 7 4 1 2 9 3 6"));
    let faults = [
        ("(one => one)()", "missing argument: one"),
        ("(one => one)(1, size: 2)", "unexpected argument: size"),
        ("(() => { break })()", "cannot break outside of loop"),
        ("let again = self => self(self); again(again)", "maximum function call depth exceeded"),
    ];
    for (call, said) in faults {
        sandbox.write(DESIGN, design(call));
        sandbox.run("cards totem --from deck.toml -o deck.pdf").fails_with(said).says("card.typ:4");
    }
}

#[test]
fn an_overflow_deep_in_a_large_deck_names_its_own_entry() {
    let sandbox = with_deck(100);
    sandbox.edit("deck.toml", "Texte70\"", &format!("{}\"", "Un mot de trop. ".repeat(40)));
    sandbox.write(DESIGN, design("let cell = card.entry.fields.description; fit(cell, height: 8mm, cell.text)"));
    let line = sandbox.read("deck.toml").lines().position(|line| line.contains("de trop")).unwrap() + 1;
    sandbox
        .run("cards totem --from deck.toml -o deck.pdf")
        .fails_with("“Carte 70”")
        .says(&format!("deck.toml:{line}:"));
    assert!(sandbox.pdf("deck.pdf").pages[10].text().contains("Texte99"));
}
