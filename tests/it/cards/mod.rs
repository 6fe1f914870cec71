//! Decks of cards.

mod artwork;
mod designs;
mod exports;
mod faces;
mod layouts;
mod long;
mod pictures;
mod players;
mod round;
mod sheets;

use crate::support::{Pdf, Sandbox};

/// A capacité with the keys that it cannot do without, then `more`.
fn capacite(name: &str, more: &str) -> String {
    format!("[[capacites]]\nnom = \"{name}\"\ncouleur = \"pique\"\ncaracteristique = \"force\"\ncout = 5\n{more}\n")
}

/// A sandbox whose deck.toml has `count` cards, the first of which says `Texte0`.
fn with_deck(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    let card = |nth| capacite(&format!("Carte {nth}"), &format!("description = \"Texte{nth}\""));
    sandbox.write("deck.toml", (0..count).map(card).collect::<String>());
    sandbox
}

#[track_caller]
fn printed(sandbox: &Sandbox, flags: &str) -> Pdf {
    sandbox.run(&format!("cards totem --from deck.toml -o deck.pdf {flags}")).succeeds();
    sandbox.pdf("deck.pdf")
}

/// A file's objects, for what is not drawn.
fn objects(sandbox: &Sandbox, name: &str) -> lopdf::Document {
    lopdf::Document::load_mem(&sandbox.bytes(name)).unwrap()
}

/// The width and the height in pixels of each picture that a PDF stores.
fn stored_pictures(sandbox: &Sandbox, name: &str) -> Vec<(i64, i64)> {
    let size = |stream: &lopdf::Stream| {
        let side = |key: &[u8]| stream.dict.get(key).and_then(lopdf::Object::as_i64).ok();
        side(b"Width").zip(side(b"Height"))
    };
    objects(sandbox, name).objects.values().filter_map(|object| size(object.as_stream().ok()?)).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.05, "{found} is not {expected}");
}
