//! What the screens and aide-mémoire of the four games hold.

use crate::support::{Pdf, Sandbox};

const A4: (f64, f64) = (210.0, 297.0);
const LETTER: (f64, f64) = (216.0, 279.0);

/// Prints a screen, and asserts that it has so many pages of this size, legible at arm's length.
#[track_caller]
fn printed(sandbox: &Sandbox, arguments: &str, pages: usize, (width, height): (f64, f64)) -> Pdf {
    sandbox.run(&format!("screen {arguments} -o screen.pdf")).succeeds();
    let pdf = sandbox.pdf("screen.pdf");
    assert_eq!(pdf.pages.len(), pages, "{arguments}");
    for page in &pdf.pages {
        assert_eq!((page.width.round(), page.height.round()), (width, height), "{arguments}");
        for word in &page.words {
            assert!(word.size > 8.95, "{arguments}: {word:?} is too small");
            assert!(word.x > 8.0 && word.x < width - 8.0 && word.y < height - 8.0, "{word:?} is in the margin");
        }
    }
    pdf
}

fn lying((width, height): (f64, f64)) -> (f64, f64) {
    (height, width)
}

/// Asserts that a page holds each of `texts`, however it is spaced: figures and their units are drawn apart.
#[track_caller]
fn holds(pdf: &Pdf, page: usize, texts: &[&str]) {
    let squeezed = |text: &str| text.to_lowercase().replace('’', "'").replace(char::is_whitespace, "");
    let whole = pdf.pages[page].text();
    for text in texts {
        assert!(squeezed(&whole).contains(&squeezed(text)), "expected {text:?} on page {page}:\n{whole}");
    }
}

/// Asserts what each of a game's four panels holds, then its aide-mémoire, and that text runs down both sides of each.
#[track_caller]
fn ships(game: &str, panels: [&[&str]; 4], aide_memoire: &[&str]) {
    let sandbox = Sandbox::new();
    let screen = printed(&sandbox, game, 4, lying(A4));
    screen.shows(&["icons.net"]);
    panels.iter().enumerate().for_each(|(page, texts)| holds(&screen, page, texts));
    let of_players = printed(&sandbox, &format!("{game} --aide-memoire"), 1, A4);
    holds(&of_players, 0, aide_memoire);
    for page in screen.pages.iter().chain(&of_players.pages) {
        let above_credits = page.height * 0.75..page.height - 12.0;
        for side in [0.0..page.width * 0.4, page.width * 0.6..page.width] {
            let is_filled = page.words.iter().any(|word| side.contains(&word.x) && above_credits.contains(&word.y));
            assert!(is_filled, "a column ends early in:\n{}", page.text());
        }
    }
}

#[test]
fn cortex() {
    ships(
        "cortex",
        [
            &["La somme de deux dés", "L'égalité est un échec", "Quasi impossible", "d8 d8 Ordinaire", "d12 Clore"],
            &["désigne le suivant", "45 % 29 % 19 % 13 %", "Un seul dé, d'ordinaire d6", "déborde des 4 cases"],
            &[
                "Brannoc Dette de jeu d6 « Tout le monde le reconnaît. » d6 (Haubert du roi noyé)",
                "d4 1 d6 2 d8 3 d10 4 d12 5",
            ],
            &["Légendaire d10", "5 L'éveil d'un artefact", "67 % 42 % 17 % 3 %"],
        ],
        &[
            "La somme de deux dés",
            "Une distinction d8 ou d4",
            "Jamais de défaut",
            "Le hitch",
            "désigne le suivant",
            "Le défenseur forme son pool",
            "sur l'attribut",
            "Lancer un sort",
            "Cases à cocher",
            "d12 5",
            "hors de la scène",
        ],
    );
}

#[test]
fn aubaine() {
    ships(
        "aubaine",
        [
            &[
                "2d12 + Caractéristique + Aptitude",
                "20 Modéré",
                "+5 96 % 75 % 38 % 10 %",
                "Un Avantage 3d12",
                "hostile",
            ],
            &["1d4 + Dextérité", "Un compteur part de 3", "Rompre le contact", "Entravé"],
            &["Sélène 29 11 15", "Part devant sans prévenir", "Le Karma", "Il ne modifie aucun nombre"],
            &[
                "8 heures",
                "25 Une aventure",
                "22 Points de maîtrise",
                "6 21 12",
                "20 + 2 × Constitution + 5 × Vitalité",
            ],
        ],
        &[
            "15 Ordinaire",
            "changer les dégâts",
            "Une Réaction",
            "atteint la CA",
            "Terrain difficile",
            "Pour réessayer",
            "Jet opposé",
            "Un point par case",
            "Le Don",
            "Un compteur part de 3",
            "5 à 50 PX",
            "22 PM",
            "1, 3, 6, 10, 15, 21 PM",
            "12 + Dextérité",
        ],
    );
}

#[test]
fn totem() {
    ships(
        "totem",
        [
            &["2 cartes au plus", "plus de 2 m", "Dégâts de base", "10 + Mod. Agilité", "Parade", "Le présage"],
            &["Coût global − (Caractéristique − 10)", "Léger × 1,5", "Ajoutez 2d6", "Acrobaties Agilité"],
            &["les rend tous", "Chaque frappe est courbée × 6", "Ysolde 22 11 1d20 + 3 d6 + 3"],
            &["Convaincre", "Coriace 24 12 +4 d8 + 2", "Décisive"],
        ],
        &[
            "Déplacez-vous de 10 m",
            "Parade",
            "par 1,5 à 3",
            "Valeur brute",
            "Agilité + Esprit × 9",
            "Convaincre",
            "Portée",
        ],
    );
}

#[test]
fn frudge() {
    ships(
        "frudge",
        [
            &["−3 Lamentable", "0 Moyen 94 % 81 % 62 % 38 % 19 % 6 % 1 %", "+1 Second rôle"],
            &["−1 par adversaire", "3-4 Blessé −1", "tout arrive à la fois"],
            &["Le faux raccord", "Bouc émissaire", "Nina Nitro 5 +1 +3"],
            &["L'écart vaut 2", "Le gros plan +2", "Invocations", "Option, si la table le veut"],
        ],
        &[
            "0 Moyen 94",
            "La doublure",
            "Bouc émissaire",
            "Surnombre",
            "l'écart atteint 6",
            "Le gros plan (+2)",
            "Contrecoup",
        ],
    );
}

/// Asserts what the GM's side of a campaign holds on Letter, with no party and then with six copies of a case.
#[track_caller]
fn follows(game: &str, house_rules: &str, (case, name): (&str, &str), (page, texts): (usize, &[&str])) {
    let sandbox = Sandbox::with_cases();
    sandbox.write("data/brumes/game.toml", format!("extends = '{game}'\n{house_rules}"));
    holds(&printed(&sandbox, "brumes --paper letter", 4, lying(LETTER)), page, texts);
    printed(&sandbox, "brumes --paper letter --aide-memoire", 1, LETTER);
    for number in 1..=6 {
        let file = format!("data/brumes/characters/{number}.toml");
        sandbox.write(&file, sandbox.read(case)).edit(&file, &format!("\"{game}\""), "\"brumes\"");
        sandbox.edit(&file, &format!("\"{name}"), &format!("\"No{number} {name}"));
    }
    let both_sides = printed(&sandbox, "brumes --paper letter --players-side", 8, lying(LETTER));
    holds(&both_sides, 2, &["No1", "No2", "No3", "No4", "No5", "No6"]);
    holds(&both_sides, 4, &["de jouer"]);
}

#[test]
fn cortex_follows_a_campaign() {
    let texts = ["L'égalité est une réussite", "ou atteindre la difficulté fixe"];
    follows("cortex", "options.egalite_reussit = true", ("brannoc.toml", "Brannoc"), (0, &texts));
}

#[test]
fn aubaine_follows_a_campaign() {
    let house_rules = "options.pm = 26\nderived.pdv.formula = '30 + 3 * caracteristiques.force'";
    let texts = ["26 Points de maîtrise", "Entamer les 26 PM", "PdV 30 + 3 × Force"];
    follows("aubaine", house_rules, ("selene.toml", "Sélène"), (3, &texts));
}

#[test]
fn totem_follows_a_campaign() {
    follows("totem", "options.de_brut = 8", ("ysolde.toml", "Ysolde"), (1, &["Ajoutez 2d8", "Autant de d8"]));
}

#[test]
fn frudge_follows_a_campaign() {
    follows("frudge", "options.contrecoup = true", ("max.toml", "Max"), (3, &["En vigueur. Le mage"]));
}
