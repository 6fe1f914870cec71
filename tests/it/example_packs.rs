//! What a GM gets to start tonight: chapters of her own, and each game's example pack.

use crate::prose::{CHAPTER, phare};
use crate::support::Sandbox;

/// Asserts what a game's pack gives the players, hands out, and keeps for the GM alone.
#[track_caller]
fn prints(game: &str, party: &[&str], handouts: &[&str], secrets: &[&str]) {
    let sandbox = Sandbox::new();
    let made = sandbox.run(&format!("pack {game}")).succeeds();
    assert!(!made.stderr.contains("warning"), "{}", made.stderr);
    let file = |name: &str| sandbox.pdf(&format!("output/{game}/packs/example/{name}.pdf"));
    file("gm").shows(secrets);
    let public = (file("players").shows(party).text() + &file("handouts").shows(handouts).text()).to_lowercase();
    for secret in secrets {
        assert!(!public.contains(&secret.to_lowercase()), "players can read {secret:?}");
    }
}

#[test]
fn aubaine() {
    prints(
        "aubaine",
        &["Sélène", "Gaubert", "Isaure", "Tancrède"],
        &["Avis aux voituriers", "Bottes du lièvre", "Entravé"],
        &["Le dénouement", "Mâchefer", "La Saulette", "cousu dans sa doublure", "ne sait pas lire"],
    );
}

#[test]
fn cortex() {
    prints(
        "cortex",
        &["Brannoc", "Ilyane", "Fauvette", "Orsane"],
        &["Bal masqué chez Vautrin", "Clé des courants", "seul un dé dépensé la quitte"],
        &["Le dénouement", "vers Sèchefont", "Ses coffres sont vides"],
    );
}

#[test]
fn totem() {
    prints(
        "totem",
        &["Ysolde", "Garrouk", "Sizaine", "Aubin"],
        &["Le billet de Tilio", "Bottes de flotteur"],
        &["Le dénouement", "la Grondeuse", "Colère des ancêtres"],
    );
}

#[test]
fn frudge() {
    prints(
        "frudge",
        &["Max Calibre", "Nina Nitro", "Lord Sterling", "Zora Kadabra"],
        &["Grand gala de la Fonte", "Parapluie blindé"],
        &["Au Bon Reblochon", "gouffre de la Doublure", "Fume-cigarette laser"],
    );
}

#[test]
fn a_game_of_her_own_has_an_example_pack_and_a_campaign_inherits_none() {
    let sandbox = phare();
    sandbox.run("pack phare").fails_with("has no example pack").says("massicot new pack phare");
    sandbox.write("data/phare/book/2-nuit.gm.md", "# La nuit\n\ncoulisses");
    sandbox
        .write("data/phare/packs/example.toml", "jeu = 'phare'\nnotes = '../book/2-nuit.gm.md'\nparties = ['notes']");
    sandbox.run("pack phare").succeeds();
    sandbox.pdf("output/phare/packs/example/gm.pdf").shows(&["coulisses"]);
    sandbox.write("data/nuit/game.toml", "extends = 'phare'").run("pack nuit").fails_with("has no example pack");
}

#[test]
fn a_gm_chapter_is_in_the_gm_book_alone() {
    let sandbox = phare();
    sandbox.write(CHAPTER, "# Jouer\n\nscène").write("data/phare/book/2-marée.gm.md", "coulisses");
    sandbox.run("build").succeeds();
    let of_gm = sandbox.pdf("output/phare/gm-book.pdf").shows(&["scène", "Marée", "coulisses"]).text();
    assert!(!of_gm.contains(".gm"), "{of_gm}");
    let of_players = sandbox.pdf("output/phare/book.pdf").shows(&["scène"]).text();
    assert!(!of_players.contains("coulisses") && !of_players.contains("Marée"), "{of_players}");

    sandbox.write("data/phare/gm-book/mener.md", "# Mener\n\nrégie").run("book phare --gm -o gm.pdf").succeeds();
    assert!(!sandbox.pdf("gm.pdf").shows(&["régie", "coulisses"]).text().contains("scène"));
}

#[test]
fn drawn_adversaries_and_loot_are_complete_and_can_be_kept() {
    let sandbox = Sandbox::new();
    for (game, what, catalog, keys) in [
        ("aubaine", "antagoniste", "antagonistes", &["pdv", "ca", "bonus", "degats", "manoeuvres", "secret"][..]),
        ("aubaine", "trouvaille", "equipement", &["emplacement", "description", "secret"]),
        ("totem", "menace", "menaces", &["pdv", "defense", "attaque", "degats", "sauvegardes_arcanes", "pouvoir"]),
        ("totem", "trouvaille", "trouvailles", &["usage", "effet"]),
        ("frudge", "mechant", "mechants", &["role", "degats", "protection", "numero"]),
        ("frudge", "joujou", "joujoux", &["effet", "hic"]),
    ] {
        let drawn = sandbox.run(&format!("generate {game} {what} --count 40 --seed 1")).succeeds().stdout;
        let file: toml::Table = drawn.parse().unwrap();
        for entry in file[catalog].as_array().unwrap() {
            assert!(keys.iter().all(|key| entry.get(key).is_some()), "{entry}");
            assert!(!entry["nom"].as_str().unwrap().contains('?'), "{entry}");
        }
        sandbox.write(&format!("data/{game}/{catalog}.toml"), drawn);
    }
    sandbox.run("check --strict").succeeds();
}
