//! The corners of fields, tables and catalogs, each on a game of a few lines.

use serde_json::{Value as Json, json};

use crate::support::Folder;

const ARMES: &str = "catalogs.armes.label = 'Armes'\nslots.armes.catalog = 'armes'\n";

/// The game `essai`, and beside it `alix.toml`.
fn essai(rules: &str, character: &str) -> Folder {
    let folder = Folder::with_game(rules);
    folder.write("alix.toml", format!("jeu = 'essai'\nnom = 'Alix'\n{character}"));
    folder
}

fn values(folder: &Folder) -> Json {
    folder.show("alix.toml")["values"].take()
}

#[test]
fn a_number_finds_the_highest_threshold_that_it_reaches() {
    let rules = "tables.bonus.rows = { '1+' = 2, '5+' = 3, '9+' = 4, '10-12' = 5, 11 = 6 }\n\
                 derived.bonus = 'list(tables.bonus[niveau] for niveau in [1, 4, 5, 9, 10, 11, 13])'";
    assert_eq!(values(&essai(rules, ""))["bonus"], json!([2, 2, 3, 4, 5, 6, 4]));
}

#[test]
fn a_comma_in_dice_is_decimal_unless_it_touches_a_die() {
    let rules = "fields.degats.type = 'dice'\nderived.jet = 'degats'";
    for (typed, read) in [("1,5 × 2d6", "1,5 × 2d6"), ("1d6+1,2d8", "1d6 + 2d8 + 1"), ("d6,d8", "d6 + d8")] {
        assert_eq!(values(&essai(rules, &format!("degats = '{typed}'")))["jet"], read);
    }
    essai(rules, "degats = 'd6,8'").check_character("alix.toml").fails_with("found “d6,8”");
}

#[test]
fn a_choice_survives_a_later_key_that_spells_its_name() {
    let rules = "tables.rangs.rows = { bas = { name = 'Garde' }, garde = { name = 'Capitaine' } }\n\
                 fields.rang.of = 'rangs'\nderived.titre = 'tables.rangs[rang].name'";
    assert_eq!(values(&essai(rules, "rang = 'bas'"))["titre"], "Garde");
}

#[test]
fn a_comparison_that_can_never_hold_gets_a_warning() {
    let rules = "scales.des.steps = ['d6', 'd8']\ntables.couleurs.rows.coeur.name = 'Cœurs'\n\
                 fields = { couleur.of = 'couleurs', force.scale = 'des', rang.values = ['1', '2'] }";
    let check = |formula: &str| {
        let folder = essai(&format!("{ARMES}{rules}\nderived.vrai = \"{formula}\""), "");
        folder.write("data/essai/armes.toml", "[[armes]]\nnom = 'Rapière'\nalias = 'Fleuret'").check_game("essai")
    };
    for (formula, hint) in [
        ("couleur == 'Cœurs'", "write 'coeur'"),
        ("couleur in ['coeur', 'ceour']", "did you mean “coeur”?"),
        ("force != d8", "write scales.des['d8']"),
        ("2 == rang", "write '2'"),
        ("'Fleuret' in armes", "write 'Rapière'"),
        ("any(arme == 'Rapier' for arme in armes)", "write 'Rapière'"),
    ] {
        check(formula).succeeds().says("is never a value of").says("game.toml:6:").says(hint);
    }
    check("couleur == 'CŒUR' and force == scales.des['d8'] and force != 1 and rang == '2' and 'rapiere' in armes and 'Hache' in armes")
        .is_silent();
}

#[test]
fn a_large_catalog_full_of_slips_gets_them_all_and_a_suggestion_for_the_first() {
    let folder = essai(&format!("{ARMES}catalogs.armes.fields.avec = {{ type = 'entry', of = 'armes' }}"), "");
    let rows: String = (0..3_000).map(|nth| format!("Arc {nth};Ark {nth}\n")).collect();
    let found = folder.write("data/essai/armes.csv", format!("Nom;Avec\n{rows}")).check_character("alix.toml").json();
    assert_eq!(found.iter().filter(|slip| slip["code"] == "unknown-entry" && slip["hint"].is_string()).count(), 3_000);
    assert_eq!(found[0]["hint"], "did you mean “Arc 0”?");
}

#[test]
fn a_tables_cells_keep_to_their_columns_rules() {
    let table = "tables.rangs.columns.prix = { type = 'integer', max = 9, required = true }\ntables.rangs.rows = ";
    essai(&format!("{table}{{ bas = {{ prix = 9 }} }}"), "").check_game("essai").succeeds();
    essai(&format!("{table}{{ bas = {{ prix = 10 }} }}"), "").check_game("essai").fails_with("over the maximum of 9");
    essai(&format!("{table}{{ bas = {{ name = 'Bas' }} }}"), "")
        .check_game("essai")
        .fails_with("“Bas” lacks")
        .says("row of the table");
}
