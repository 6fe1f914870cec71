//! The shipped games' decks, read back from their PDFs.

use crate::support::{Pdf, Sandbox, repository};

/// The cards that `cards` makes with these arguments, one a page. None may continue on another.
fn faces(sandbox: &Sandbox, arguments: &str) -> Pdf {
    let outcome = sandbox.run(&format!("cards {arguments} --layout single -o deck.pdf")).succeeds();
    assert!(!outcome.stderr.contains("warning"), "{arguments}:\n{}", outcome.stderr);
    sandbox.pdf("deck.pdf")
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

/// The text of the first card that holds all of `texts`.
#[track_caller]
fn card_with(deck: &Pdf, texts: &[&str]) -> String {
    let mut cards = deck.pages.iter().map(|page| plain(&page.text()));
    let found = cards.find(|card| texts.iter().all(|text| card.contains(&plain(text))));
    found.unwrap_or_else(|| panic!("no card has {texts:?} in:\n{}", deck.text()))
}

/// Each deck has that many cards, and one of them holds all of its texts.
fn check_decks(game: &str, decks: &[(&str, usize, &[&str])]) {
    let sandbox = Sandbox::new();
    for (deck, count, texts) in decks {
        let pdf = faces(&sandbox, &format!("{game} {deck}"));
        assert_eq!(pdf.pages.len(), *count, "cards in {game} {deck}");
        card_with(&pdf, texts);
    }
}

#[test]
fn totem_has_its_decks() {
    check_decks(
        "totem",
        &[
            ("totems", 3, &["dégâts amplifiés", "Défaussez X cartes", "critique", "cristallisées"]),
            ("cartes", 52, &["Dame de trèfle", "Valeur 12", "Contrôle", "Entraver, repousser"]),
            ("cristallisees", 9, &["Carte cristallisée", "Valeur", "jamais au totem"]),
            ("reference", 1, &["Piochez une carte", "Double frappe", "Échangez une carte", "Marque"]),
            ("tokens", 56, &["Agilité"]),
            ("trouvailles", 12, &["Corde de crin", "Permanent"]),
        ],
    );
}

#[test]
fn the_fullest_hand_of_totem_takes_one_sheet_of_paper() {
    let sandbox = Sandbox::new();
    sandbox.write("hero.toml", std::fs::read_to_string(repository("data/totem/characters/ysolde.toml")).unwrap());
    sandbox.run("cards totem --for hero.toml -o hand.pdf").succeeds();
    assert_eq!(sandbox.pdf("hand.pdf").shows(&["Boule de feu", "Double frappe"]).pages.len(), 1);
}

#[test]
fn cortex_has_its_decks() {
    check_decks(
        "cortex",
        &[
            ("loot", 30, &["Sablier du premier jour", "Mythique", "d12", "Défaut jumeau", "d10", "+4 points"]),
            ("stunts", 12, &["Mur de fer", "Mêlée", "Un point de destin"]),
            ("traits", 24, &["Âme promise", "Défaut", "d12", "+5 points"]),
            ("consequences", 9, &["Côtes fêlées", "Physique", "d4", "d12"]),
            ("rivaux", 12, &["Capitaine Sorel", "Abordage", "Carte des passes", "trois estuaires", "Coups"]),
            ("destin", 35, &["Destin"]),
            ("doom_pool", 1, &["Ordinaire", "Le dé du défaut", "Clore la scène"]),
        ],
    );
}

#[test]
fn aubaine_has_its_decks() {
    check_decks(
        "aubaine",
        &[
            ("competences", 49, &["Souffle de forge", "15 PX", "10 + Intelligence + Arcanes", "Niveau 2"]),
            ("equipement", 27, &["Cotte de mailles", "Torse", "CA 18", "Force ≥ 3"]),
            ("especes", 3, &["Rocaillon", "6 m", "Les Carrières"]),
            ("arbres", 6, &["Rempart", "Archétype"]),
            ("etats_courants", 11, &["Agonie", "Un compteur part de 3", "DD 20"]),
            ("antagonistes --gm", 12, &["Ogre du péage", "70", "2d12 + 6", "2d8 + 4", "son petit pleure"]),
        ],
    );
}

#[test]
fn frudge_has_its_decks() {
    check_decks(
        "frudge",
        &[
            ("dons", 17, &["Brute épaisse", "Combat", "+1 aux dégâts"]),
            ("defauts", 6, &["Alcoolique", "−1 en Combat"]),
            ("symboles", 18, &["Esprit", "Élément", "−2", "Une photo de la cible"]),
            ("sorts", 8, &["Rembobinage", "Légendaire (+4)", "1 tour", "Une cassette"]),
            ("invocations", 4, &["L'artificier", "Élémentaire", "30 minutes", "Contrainte"]),
            ("popularite", 35, &["Popularité"]),
            ("joujoux", 12, &["Masque de poche", "Vos amis non plus"]),
        ],
    );
}

#[test]
fn only_the_gm_reads_a_palier_d_eveil() {
    let sandbox = Sandbox::new();
    assert!(!faces(&sandbox, "cortex loot --select rarete=mythique").text().contains("Palier"));
    card_with(&faces(&sandbox, "cortex loot --select rarete=mythique --gm"), &["Palier d'éveil", "plus beau souvenir"]);
}

#[test]
fn a_players_cards_have_her_name_and_her_numbers() {
    let sandbox = Sandbox::new();
    for (game, character, texts) in [
        ("totem", "garrouk", ["Garrouk", "Double frappe", "Force × 4"]),
        ("cortex", "orsane", ["Orsane", "Pluie de flèches", "Tir"]),
        ("aubaine", "tancrede", ["Tancrède", "Souffle de forge", "DD 17"]),
        ("frudge", "zora", ["Zora Kadabra", "Niveau 2", "technologie +5"]),
    ] {
        let file = repository(&format!("data/{game}/characters/{character}.toml"));
        sandbox.write("hero.toml", std::fs::read(file).unwrap());
        card_with(&faces(&sandbox, &format!("{game} --for hero.toml")), &texts);
    }
}

#[test]
fn a_value_that_does_not_apply_is_left_out() {
    let boots = card_with(&faces(&Sandbox::new(), "aubaine equipement --select emplacement=bottes"), &["de marche"]);
    assert!(!boots.contains("attaque") && !boots.contains("dégâts"), "{boots}");
}

#[test]
fn a_capacite_whose_valeur_is_its_dice_has_no_empty_line_for_them() {
    let deck = faces(&Sandbox::new(), "totem capacites --select couleur=carreau");
    assert!(!card_with(&deck, &["Boule de feu", "2d6"]).contains(&plain("Dés")));
    card_with(&deck, &["Explosion", "Dés", "Valeur brute"]);
}

#[test]
fn a_playing_card_keeps_its_corner_indexes_on_a_users_background() {
    let sandbox = Sandbox::new();
    sandbox.write("data/nord/game.toml", "extends = 'totem'\ndecks.cartes.background = 'plain.svg'");
    sandbox.write(
        "data/nord/plain.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 63.5 88.9'><rect width='9' height='9'/></svg>",
    );
    let deck = faces(&sandbox, "nord cartes");
    let indexes: Vec<_> = deck.pages.iter().flat_map(|page| &page.words).filter(|word| word.text == "D").collect();
    assert_eq!(indexes.iter().filter(|word| word.x < 12.0 && word.y < 15.0).count(), 4);
    assert_eq!(indexes.iter().filter(|word| word.x > 50.0 && word.y > 70.0).count(), 4);
}

#[test]
fn a_field_that_a_campaign_adds_is_printed() {
    for (game, catalog, entry) in [
        ("totem", "totems", ""),
        ("cortex", "loot", "rarete = 'rare'"),
        ("cortex", "rivaux", "niveau = 'mook'\nde = 'd6'"),
        ("aubaine", "equipement", "emplacement = 'main'"),
        ("frudge", "dons", "effet = 'Aucun'"),
    ] {
        let sandbox = Sandbox::new();
        let fields = "poids = { label = 'Poids' }\nlegende = { label = 'Légende', type = 'prose' }";
        sandbox.write("data/maison/game.toml", format!("extends = '{game}'\n[catalogs.{catalog}.fields]\n{fields}"));
        let entry = format!("[[{catalog}]]\nnom = 'Enclume'\npoids = '40 kg'\nlegende = 'Tombée du ciel.'\n{entry}");
        sandbox.write(&format!("data/maison/{catalog}.toml"), entry);
        let deck = faces(&sandbox, &format!("maison {catalog} --select Enclume"));
        card_with(&deck, &["Poids 40 kg", "Légende. Tombée du ciel."]);
    }
}

#[test]
fn the_fullest_cards_hold_in_other_sizes_and_styles() {
    let sandbox = Sandbox::new();
    for (deck, count) in [("totem reference", 1), ("cortex rivaux --gm", 12), ("frudge invocations", 4)] {
        for style in ["--size bridge --bleed 3", "--size tarot --save-ink"] {
            assert_eq!(faces(&sandbox, &format!("{deck} {style}")).pages.len(), count, "{deck} {style}");
        }
    }
}
