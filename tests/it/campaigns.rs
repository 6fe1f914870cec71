//! House rules, waivers and the journal.

use serde_json::Value as Json;

use crate::support::Sandbox;

const RULES: &str = "data/brumes/game.toml";

/// A campaign of Aubaine with these rules, and Sélène in it.
fn brumes(rules: &str) -> Sandbox {
    let sandbox = Sandbox::with_cases();
    sandbox.write(RULES, format!("extends = 'aubaine'\n{rules}")).edit("selene.toml", "\"aubaine\"", "\"brumes\"");
    sandbox
}

fn show(sandbox: &Sandbox, file: &str) -> Json {
    sandbox.run(&format!("show {file} --json")).succeeds().json()
}

#[test]
fn options_and_formulas_are_replaced_key_by_key() {
    let sandbox = brumes(
        "[options]\npm = 26\n[derived.pdv]\nformula = '30 + 3 * caracteristiques.constitution + 5 * voies.vitalite'",
    );
    let shown = show(&sandbox, "selene.toml");
    assert_eq!([&shown["values"]["pdv"], &shown["budgets"]["pm"]["total"], &shown["values"]["ca"]], [41, 26, 15]);
    sandbox.run("check brumes --strict").succeeds();
    sandbox.run("sheet selene.toml --flat -o sheet.pdf").succeeds();
    sandbox.pdf("sheet.pdf").shows(&["PdV", "41", "30 + 3 ×"]);
}

#[test]
fn one_member_of_a_family_can_be_replaced() {
    let sandbox = Sandbox::with_cases();
    sandbox.write(
        "data/totem/game.toml",
        "extends = 'totem'\n[derived.mod_force]\nformula = 'caracteristiques.force - 6'",
    );
    let values = &show(&sandbox, "ysolde.toml")["values"];
    assert_eq!([&values["mod_force"], &values["tokens_force"], &values["mod_esprit"]], [2, 2, 3]);
}

#[test]
fn slips_and_cycles_are_errors_at_the_line_that_caused_them() {
    for (rules, message, place, hint) in [
        ("[options]\npmm = 26", "unknown option “pmm”", ":3:1", "did you mean “pm”?"),
        ("[options]\npm = 'beaucoup'", "expected a number, found “beaucoup”", ":3:6", "write a number"),
        ("[derived.pvd]\nformula = 3", "the extended game has no derived.pvd", ":2:10", "did you mean “pdv”?"),
        (
            "[derived.pdv]\nformula = '1 + caracteristiques.forse'",
            "unknown name “forse”",
            ":3:33",
            "did you mean “force”?",
        ),
        ("[derived.pdv]\nformula = '2 * force'", "unknown name “force”", ":3:16", "“caracteristiques.force”?"),
        (
            "[derived.pdv]\nformula = '2 * repos_pdv'",
            "its own result: pdv → repos_pdv → pdv",
            ":3:11",
            "without the next value",
        ),
        (
            "[exclude]\nequipement = ['Pavoi']",
            "“Pavoi” is not in the catalog “Équipement”",
            ":3:15",
            "did you mean “Pavois”?",
        ),
        ("format = 2", "this file is in format 2", ":2:10", "update Massicot"),
    ] {
        brumes(rules).run("show selene.toml").fails_with(message).says(&format!("{RULES}{place}")).says(hint);
    }
    let sandbox = Sandbox::new();
    sandbox.write("data/a/game.toml", "extends = 'b'").write("data/b/game.toml", "\nextends = 'a'");
    sandbox.run("check a").fails_with("this game extends itself: a → b → a").says("data/b/game.toml:2:11");
}

#[test]
fn entries_are_added_replaced_and_excluded() {
    let sandbox = brumes("[exclude]\nequipement = ['Pavois']");
    let entries = "[[equipement]]\nnom = 'targe'\nemplacement = 'main'\neffets.ca.add = 3\n\
                   [[equipement]]\nnom = 'Heaume'\nemplacement = 'tête'\neffets.ca.cap = 17";
    sandbox.write("data/brumes/equipement.toml", entries).edit("selene.toml", "[ame]", "equipement = ['Targe']\n[ame]");
    assert_eq!(show(&sandbox, "selene.toml")["values"]["ca"], 18);
    sandbox.edit("selene.toml", "'Targe'", "'Targe', 'Heaume'");
    assert_eq!(show(&sandbox, "selene.toml")["traces"]["ca"], "12 + Dextérité 3 + targe 3, au plus Heaume 17 = 17");
    sandbox
        .edit("selene.toml", "'Heaume'", "'Pavois'")
        .run("check selene.toml")
        .fails_with("“Pavois” is not in the catalog");
}

#[test]
fn all_the_examples_can_be_excluded_at_once() {
    for game in ["aubaine", "cortex", "totem", "frudge"] {
        Sandbox::new().write(RULES, format!("extends = '{game}'\nexclude.examples = true")).run("check").succeeds();
    }
    let sandbox = brumes("exclude.examples = true");
    sandbox.edit("selene.toml", "[ame]", "equipement = ['Brigandine']\n[ame]").run("check selene.toml").succeeds();
    sandbox
        .edit("selene.toml", "[ame]", "espece = 'Humain'\n[ame]")
        .run("check selene.toml")
        .fails_with("“Humain” is not in the catalog");
}

#[test]
fn a_folder_with_no_rules_adds_to_its_embedded_game() {
    let sandbox = Sandbox::with_cases();
    sandbox.write(
        "data/totem/capacites.toml",
        "[[capacites]]\nnom = 'Gel'\ncouleur = '♠'\ncaracteristique = 'Esprit'\ncout = 9",
    );
    sandbox.edit("ysolde.toml", "\"Boule de feu\",", "'Boule de feu', 'gel',");
    let held = &show(&sandbox, "ysolde.toml")["entries"]["capacites"];
    assert_eq!([&held[0]["cout_reduit"], &held[1]["cout_reduit"]], [6, 3]);
    assert_eq!([&held[1]["nom"], &held[1]["couleur"]], ["Gel", "pique"]);
}

#[test]
fn a_waiver_needs_a_reason_which_the_sheet_prints() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("selene.toml", "survie = 1", "survie = 2");
    sandbox.run("check selene.toml").fails_with("under [waivers], \"pm\" = \"the reason\"");
    sandbox.edit("selene.toml", "[voies]", "[derogations]\npm = ''\n[voies]");
    sandbox.run("check selene.toml").fails_with("the waiver “pm” gives no reason");
    sandbox
        .edit("selene.toml", "pm = ''", "pm = 'Élevée par les loups'")
        .run("sheet selene.toml --flat -o sheet.pdf")
        .succeeds();
    sandbox.pdf("sheet.pdf").shows(&["Élevée par les loups"]);
    sandbox
        .edit("selene.toml", "survie = 2", "survie = 1")
        .run("check selene.toml")
        .succeeds()
        .says("the waiver “pm” is not needed");
}

#[test]
fn the_journal_puts_the_party_in_play_and_pays_those_who_came() {
    let sandbox = brumes("");
    let selene = sandbox.read("selene.toml").replace("dexterite = 3", "dexterite = 4");
    sandbox
        .write("data/brumes/characters/selene.toml", selene)
        .write("data/brumes/characters/tom.toml", "jeu = 'brumes'\nnom = 'Tom Pouce'");
    sandbox.run("check brumes").fails_with("is over the maximum of +3 at creation");
    let nights = "[[seance]]\ndate = 2026-11-06\ngains = { pm = 3, px = 10 }\n\
                  [[seance]]\ndate = 2026-11-13\ngains = { pm = 3 }\nabsents = ['tom pouce']";
    sandbox.write("data/brumes/journal.toml", nights).run("check brumes").succeeds();
    let total = |file: &str, budget: &str| {
        show(&sandbox, &format!("data/brumes/characters/{file}.toml"))["budgets"][budget]["total"].clone()
    };
    assert_eq!([total("selene", "pm"), total("selene", "px"), total("tom", "pm")], [28, 35, 25]);
    sandbox
        .edit("data/brumes/journal.toml", "tom pouce", "Tom Pouse")
        .run("check brumes")
        .fails_with("did you mean “Tom Pouce”?");
    sandbox.edit("data/brumes/journal.toml", "px = 10", "xp = 10").run("check brumes").fails_with("unknown name “xp”");
}

#[test]
fn a_worked_example_that_the_rules_contradict_is_an_error() {
    let sandbox = brumes("[examples.selene]\nexpect = { pdv = 30 }");
    sandbox.run("check brumes").fails_with("the example expects 30 for pdv, and the rules give 29");
}

#[test]
fn a_misspelt_part_of_an_inherited_thing_gets_a_warning() {
    for (rules, path, meant) in [
        ("[budgets.pm.costs.caracteristique]\nformula = 0", "budgets.pm.costs.caracteristique", "caracteristiques"),
        ("[scores.caracteristiques.items.forse]\nmax = 4", "scores.caracteristiques.items.forse", "force"),
        ("[decks.equipment]\nsize = 'tarot'", "decks.equipment", "equipement"),
    ] {
        let said = brumes(rules).run("check brumes").succeeds();
        said.says(&format!("the extended game has no {path}")).says(&format!("did you mean “{meant}”?"));
        brumes(&format!("{rules}\nlabel = 'Neuf'")).run("check brumes --strict").succeeds();
    }
}
