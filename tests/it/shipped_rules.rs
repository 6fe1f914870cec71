//! The shipped games say what their authors wrote, and their summaries agree with their books.

use crate::support::Sandbox;

fn aubaine(game: &str, character: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/maison/game.toml", format!("extends = 'aubaine'\n{game}"));
    let start = "jeu = 'maison'\nnom = 'A'\nen_jeu = true\ngains.px = 200\narchetype = 'Vagabond'\ndomaine = 'Chasse'";
    sandbox.write("a.toml", format!("{start}\n{character}"));
    sandbox
}

#[test]
fn each_further_tree_of_aubaine_costs_more_unless_a_campaign_sets_a_flat_price() {
    for (options, spent) in
        [("", 45), ("prix_arbre = 25", 75), ("prix_arbre = 0", 0), ("prix_arbre = 20, hausse_arbre = 1", 63)]
    {
        let sandbox = aubaine(&format!("options = {{ {options} }}"), "arbres = ['Braise', 'Meneur', 'Rempart']");
        assert_eq!(sandbox.run("show a.toml --json").json()["budgets"]["px"]["spent"], spent, "{options}");
    }
}

#[test]
fn one_prerequisite_is_enough_and_the_common_bank_needs_no_tree() {
    let skills = "'Pas de côté', 'Coup en traître', \"Filer à l'ombre\", { nom = 'Souffle', description = 'Respire.', prix = 5 }";
    let sandbox = aubaine("", &format!("competences = [{skills}]"));
    sandbox.run("cards maison competences --for a.toml -o deck.pdf").succeeds();
    sandbox.pdf("deck.pdf").shows(&["Coup en traître ou Bon marcheur", "Banque Commune"]);
    sandbox.edit("a.toml", "'Coup en traître', ", "");
    sandbox.run("check a.toml").fails_with("first needs one of: Coup en traître, Bon marcheur");
}

#[test]
fn an_official_ruling_is_plain_text_and_in_no_appendix() {
    let sandbox = Sandbox::new();
    let ruling = |key, official| {
        format!("rulings.{key} = {{ title = 'T', question = 'Q', ruling = 'Règle {key}.', official = {official} }}\n")
    };
    sandbox.write("data/essai/game.toml", format!("name = 'Essai'\n{}{}", ruling("R1", true), ruling("R2", false)));
    sandbox.write("data/essai/book/01.md", "# Début\n\n{{ ruling: R1 }}\n\n{{ ruling: R2 }}\n");
    sandbox.run("book essai -o book.pdf").succeeds();
    let text = sandbox.pdf("book.pdf").text();
    assert_eq!(
        ["Règle R1.", "Arbitrage R1", "Règle R2.", "Arbitrage R2"].map(|part| text.matches(part).count()),
        [1, 0, 1, 1]
    );
}

#[test]
fn brief_rulings_give_the_page_of_a_mark_and_the_text_of_the_others() {
    let sandbox = Sandbox::new();
    let ruling =
        |key| format!("rulings.{key} = {{ title = 'Titre {key}', question = 'Q', ruling = 'Règle {key}.' }}\n");
    sandbox.write("data/essai/game.toml", format!("name = 'Essai'\n{}{}", ruling("R1"), ruling("R2")));
    sandbox.write("templates/games/essai/book.typ", "#let look = (brief-rulings: true)");
    sandbox.write("data/essai/book/01.md", "# Début\n\nOn relance{{ mark: R1 }}.\n");
    sandbox.run("book essai -o book.pdf").succeeds();
    let text = sandbox.pdf("book.pdf").shows(&["Titre R1", "Titre R2 Règle R2."]).text();
    let (_, line) = text.split_once("Titre R1").unwrap();
    assert!(line.trim_start_matches(['.', ' ', '\n']).starts_with('4') && !text.contains("Règle R1."), "{text}");

    sandbox.write("data/nord/game.toml", "extends = 'essai'\nrulings.R1.ruling = 'On ne relance pas.'");
    sandbox.run("book nord -o book.pdf").succeeds();
    sandbox.pdf("book.pdf").shows(&["Titre R1 On ne relance pas."]);
}

#[test]
fn a_long_stat_block_keeps_the_texts_that_it_shows_and_names_a_second_one() {
    let sandbox = Sandbox::new();
    let rules = "name = 'Essai'\nslots.dons = { label = 'Dons', catalog = 'dons' }\n[catalogs.dons]\nlabel = 'Dons'\n\
        fields = { texte = { label = 'Texte', type = 'prose' }, revers = { label = 'Revers', type = 'prose' } }";
    let gift = |at| format!("{{ nom = 'Don {at}', revers = '{}fin{at}.' }}", "Il pèse lourd. ".repeat(8));
    let gifts = Vec::from_iter((1..=24).map(gift)).join(", ");
    sandbox.write("data/essai/game.toml", rules);
    sandbox.write("data/essai/characters/oda.toml", format!("jeu = 'essai'\nnom = 'Oda'\ndons = [{gifts}]"));
    sandbox.write("data/essai/book/01.md", "# Un\n\n{{ character: oda show=dons.revers }}");
    sandbox.run("book essai -o book.pdf").succeeds();
    sandbox.pdf("book.pdf").shows(&["Don 1 Revers. Il pèse", "fin1.", "fin24."]);
}

#[test]
fn screens_agree_with_their_books() {
    let sandbox = Sandbox::new();
    for (game, texts) in [
        (
            "totem",
            &["le coût qu’aurait le nouvel effet", "Égaler le seuil suffit", "Lancer une capacité à plus de"][..],
        ),
        ("frudge", &["total de la compétence, dons compris", "le niveau de la cible"]),
        ("cortex", &["16+", "puis il rejoint le doom pool", "Les âmes en peine la suivent"]),
        ("aubaine", &["sans changer les dégâts", "puis les Avantages nets", "on est à terre", "regagne 1 PdV"]),
    ] {
        sandbox.run(&format!("screen {game} -o screen.pdf")).succeeds();
        sandbox.pdf("screen.pdf").shows(texts);
    }
}

#[test]
fn a_fillable_sheet_shows_its_holders_numbers_and_follows_her_scores() {
    let sandbox = Sandbox::with_cases();
    sandbox.run("sheet ysolde.toml -o sheet.pdf").succeeds();
    let filled = sandbox.fill("sheet.pdf", &[("caracteristiques.esprit", "8")]);
    // Étincelle, the third, allows no save.
    filled.holds(&[("capacites.0.valeur", "2d6 + Mod. Esprit"), ("capacites.0.seuil", "8"), ("capacites.2.seuil", "")]);
    assert_eq!(filled.0["capacites.0.valeur"]["formattedValue"], "2d6 − 1");

    sandbox.run("sheet max.toml -o sheet.pdf").succeeds();
    sandbox.fill("sheet.pdf", &[("arme.bonus", "2")]).holds(&[("values.degats_avec_arme", "2")]);
}

#[test]
fn a_table_of_entries_says_their_effects_and_what_they_require() {
    let sandbox = Sandbox::new();
    let rules = "name = 'Essai'\nscores = { force = 'Force', ruse = 'Ruse' }\n\
        derived.garde = { label = 'Garde', formula = 10 }\ncatalogs.armures.label = 'Armures'";
    let plates = "nom = 'Plates'\nrequiert = 'force >= 3'\neffets.garde.base = '15 + min(force, ruse)'";
    sandbox.write("data/essai/game.toml", rules).write("data/essai/armures.toml", format!("[[armures]]\n{plates}"));
    sandbox.write("data/essai/book/01.md", "# Début\n\n{{ catalog: armures columns=name,effects }}\n");
    sandbox.run("book essai -o book.pdf").succeeds();
    sandbox.pdf("book.pdf").shows(&["Garde 15 + (le plus bas entre Force et Ruse). Requiert Force ≥ 3"]);
}

#[test]
fn a_campaign_of_aubaine_keeps_its_own_states_and_adversaries() {
    let catalog = |key| {
        format!(
            "[catalogs.{key}]\nlabel = 'À nous'\nfields = {{ pdv = 'PdV', cri = {{ label = 'Cri', required = true }} }}\n"
        )
    };
    let sandbox = aubaine(&(catalog("etats") + &catalog("adversaires")), "");
    for key in ["etats", "adversaires"] {
        sandbox.write(
            &format!("data/maison/{key}.toml"),
            format!("[[{key}]]\nnom = 'Ours'\npdv = 'plein'\ncri = 'grave'"),
        );
    }
    sandbox.run("check maison --strict").succeeds();
}

#[test]
fn a_tree_is_followed_by_its_entries_and_a_stat_block_has_the_facts_asked_for() {
    let sandbox = Sandbox::new();
    let rules = "name = 'Essai'\nslots.dons = { label = 'Dons', catalog = 'dons' }\n[catalogs.dons]\nlabel = 'Dons'\n\
        fields = { voie = 'Voie', avant = 'Avant', prix = 'Prix', texte = { label = 'Texte', type = 'prose' } }";
    let gifts =
        "dons = [{ nom = 'Bond', voie = 'Air', prix = 'cher', texte = 'Saute.' }, { nom = 'Roc', voie = 'Terre' }]";
    sandbox.write("data/essai/game.toml", rules).write("data/essai/dons.toml", gifts);
    sandbox.write("data/essai/characters/oda.toml", "jeu = 'essai'\nnom = 'Oda'\ndons = ['Bond']");
    let chapter =
        "# Un\n\n{{ tree: dons by=avant group=voie entries=yes }}\n\n{{ character: oda show=dons.prix,dons.texte }}";
    sandbox.write("data/essai/book/01.md", chapter).run("book essai -o book.pdf").succeeds();
    let text = sandbox.pdf("book.pdf").shows(&["Oda Dons Bond Prix cher Saute."]).text();
    assert!(text.find("Saute.") < text.find("Terre"), "{text}");
}

#[test]
fn a_stat_block_has_the_sheets_details_where_they_apply_and_alternatives_have_one_or() {
    let sandbox = Sandbox::new();
    let rules = "name = 'Essai'\n\
        slots.dons = { label = 'Dons', catalog = 'dons', fields.rang = { label = 'Rang', type = 'integer', default = 1 } }\n\
        sheet.pages = [{ rows = ['dons'] }]\n\
        sheet.sections.dons = { columns = 'rang', details = { show = 'suite', when = 'entry.rang > 1' } }\n\
        [catalogs.dons]\nlabel = 'Dons'\nfields.suite = { label = 'Suite', type = 'prose' }\n\
        fields.lieux = { label = 'Lieux', list = true, tags = ['any'] }";
    let gifts =
        "dons = [{ nom = 'Bond', lieux = ['air', 'eau', 'feu'], suite = 'Vole.' }, { nom = 'Roc', suite = 'Pèse.' }]";
    sandbox.write("data/essai/game.toml", rules).write("data/essai/dons.toml", gifts);
    sandbox.write(
        "data/essai/characters/oda.toml",
        "jeu = 'essai'\nnom = 'Oda'\ndons = [{ nom = 'Bond', rang = 2 }, 'Roc']",
    );
    sandbox.write("data/essai/book/01.md", "# Un\n\n{{ character: oda show=dons.lieux,dons.details }}");
    sandbox.run("book essai -o book.pdf").succeeds();
    let text = sandbox.pdf("book.pdf").shows(&["air, eau ou feu", "Vole.", "Roc"]).text();
    assert!(!text.contains("Pèse"), "{text}");
}
