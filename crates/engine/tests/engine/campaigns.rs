//! House rules and the journal.

use serde_json::json;

use crate::support::{ALIX, Folder};

const RULES: &str = "data/brumes/game.toml";
const JOURNAL: &str = "data/brumes/journal.toml";

/// A campaign of the small game with these rules, and Alix in it as alix.toml.
fn brumes(rules: &str) -> Folder {
    let folder = Folder::with_watch();
    folder.write(RULES, format!("extends = 'guet'\n{rules}"));
    folder.write("alix.toml", folder.read(ALIX).replace("guet", "brumes"));
    folder
}

#[test]
fn options_and_formulas_are_replaced_key_by_key() {
    let folder = brumes("[options]\npoints = 6\n[derived.vie]\nformula = '30 + 3 * traits.force'");
    let shown = folder.show("alix.toml");
    assert_eq!([&shown["values"]["vie"], &shown["budgets"]["points"]["total"], &shown["values"]["garde"]], [39, 6, 11]);
    folder.check_game("brumes").is_silent();
}

#[test]
fn one_member_of_a_family_can_be_replaced() {
    let values = &brumes("[derived.bonus_force]\nformula = 'traits.force - 1'").show("alix.toml")["values"];
    assert_eq!([&values["bonus_force"], &values["elan"], &values["bonus_ruse"]], [2, 3, 2]);
}

#[test]
fn slips_and_cycles_are_errors_at_the_line_that_caused_them() {
    for (rules, message, place, hint) in [
        ("[options]\npointts = 26", "unknown option “pointts”", ":3:1", "did you mean “points”?"),
        ("[options]\npoints = 'beaucoup'", "expected a number, found “beaucoup”", ":3:10", "write a number"),
        ("[derived.grade]\nformula = 3", "the extended game has no derived.grade", ":2:10", "did you mean “garde”?"),
        ("[derived.vie]\nformula = '1 + traits.forse'", "unknown name “forse”", ":3:23", "did you mean “force”?"),
        ("[derived.vie]\nformula = '2 * force'", "unknown name “force”", ":3:16", "“traits.force”?"),
        (
            "[derived.vie]\nformula = '2 * repos'",
            "its own result: vie → repos → vie",
            ":3:11",
            "without the next value",
        ),
        ("[exclude]\nobjets = ['Plate']", "“Plate” is not in the catalog “Objets”", ":3:11", "did you mean “Plates”?"),
        ("format = 99", "this file is in format 99", ":2:10", "update Massicot"),
    ] {
        brumes(rules).check_character("alix.toml").fails_with(message).says(&format!("{RULES}{place}")).says(hint);
    }
    let folder = Folder::default();
    folder.write("data/a/game.toml", "extends = 'b'").write("data/b/game.toml", "\nextends = 'a'");
    folder.check_game("a").fails_with("this game extends itself: a → b → a").says("data/b/game.toml:2:11");
}

#[test]
fn entries_are_added_replaced_and_excluded() {
    let folder = brumes("[exclude]\nobjets = ['Plates']");
    let entries = "objets = [{ nom = 'écu', effets.garde.add = 3 }, { nom = 'Heaume', effets.garde.cap = 13 }]";
    folder.write("data/brumes/objets.toml", entries).edit("alix.toml", "[traits]", "objets = ['Écu']\n[traits]");
    assert_eq!(folder.show("alix.toml")["values"]["garde"], 14);
    folder.edit("alix.toml", "'Écu'", "'Écu', 'Heaume'");
    assert_eq!(folder.show("alix.toml")["traces"]["garde"], "10 + Ruse 1 + écu 3, sans dépasser Heaume 13 = 13");
    folder.edit("alix.toml", "'Heaume'", "'Plates'");
    folder.check_character("alix.toml").fails_with("“Plates” is not in the catalog");
}

#[test]
fn all_the_examples_can_be_excluded_at_once() {
    let folder = brumes("exclude.examples = true");
    folder.edit("alix.toml", "[traits]", "sac = ['Dague']\n[traits]").check_character("alix.toml").is_silent();
    folder.edit("alix.toml", "Dague", "Couronne");
    folder.check_character("alix.toml").fails_with("“Couronne” is not in the catalog");
}

#[test]
fn the_journal_puts_the_party_in_play_and_pays_those_who_came() {
    let (folder, [alix, tom]) = (brumes(""), ["alix", "tom"].map(|stem| format!("data/brumes/characters/{stem}.toml")));
    folder.write(&alix, folder.read("alix.toml").replace("force = 3", "force = 4"));
    folder.write(&tom, "jeu = 'brumes'\nnom = 'Tom Pouce'");
    folder.check_game("brumes").fails_with("is over the maximum of +3 at creation");
    let nights = "[[seance]]\ndate = 2026-11-06\ngains = { points = 3, gloire = 10 }\n\
                  [[seance]]\ndate = 2026-11-13\ngains = { points = 3 }\nabsents = ['tom pouce']";
    folder.write(JOURNAL, nights).check_game("brumes").succeeds();
    let total = |file: &str, budget: &str| folder.show(file)["budgets"][budget]["total"].take();
    assert_eq!(json!([total(&alix, "points"), total(&alix, "gloire"), total(&tom, "points")]), json!([10, 10, 7]));
    folder.edit(JOURNAL, "tom pouce", "Tom Pouse").check_game("brumes").succeeds().says("did you mean “Tom Pouce”?");
    folder.edit(JOURNAL, "gloire", "xp").check_game("brumes").fails_with("unknown name “xp”");
}

#[test]
fn a_journals_keys_are_offered_in_both_languages() {
    let folder = brumes("");
    folder.write(JOURNAL, "[[seance]]\ndate = 2030-01-31\ngians = 1\npx = 10\nawrds = 1");
    folder.check_game("brumes").fails_with("mean “gains”?").says("awards, gains").says("mean “awards”?");
}

#[test]
fn a_worked_example_that_the_rules_contradict_is_an_error() {
    let folder = brumes("[examples.alix]\nexpect = { vie = 30 }");
    folder.check_game("brumes").fails_with("the example expects 30 for vie, and the rules give 16");
}

#[test]
fn a_misspelt_part_of_an_inherited_thing_gets_a_warning() {
    for (rules, path, meant) in [
        ("[budgets.points.costs.trait]\nformula = 0", "budgets.points.costs.trait", "traits"),
        ("[scores.traits.items.forse]\nmax = 4", "scores.traits.items.forse", "force"),
        ("[decks.objet]\nsize = 'tarot'", "decks.objet", "objets"),
    ] {
        let said = brumes(rules).check_game("brumes").succeeds();
        said.says(&format!("the extended game has no {path}")).says(&format!("did you mean “{meant}”?"));
        brumes(&format!("{rules}\nlabel = 'Neuf'")).check_game("brumes").is_silent();
    }
}

#[test]
fn a_folder_with_no_rules_adds_to_its_embedded_game() {
    let (mut folder, watch) = (Folder::default(), Folder::with_watch());
    ["data/guet/game.toml", "data/guet/objets.toml", ALIX]
        .iter()
        .for_each(|file| folder.embedded.write(file, watch.read(file)));
    folder.write("data/guet/objets.toml", "objets = [{ nom = 'Pavois', genre = 'EPEE', effets.garde = 2 }]");
    folder.write("c.toml", "jeu = 'guet'\nnom = 'Oda'\nobjets = ['Écu', 'pavois']");
    assert_eq!(folder.show("c.toml")["traces"]["garde"], "10 + Ruse 0 + Écu 1 + Pavois 2 = 13");
    let pavois = folder.game("guet").catalogs[0]
        .entries
        .get("Pavois")
        .unwrap()
        .values
        .get("genre")
        .unwrap()
        .to_json(&Default::default());
    assert_eq!(pavois, "épée");
}

#[test]
fn a_replaceable_catalog_gives_way_to_a_campaign_s_own() {
    let folder = Folder::default();
    let rules = "[catalogs.betes]\nlabel = 'Bêtes'\nreplaceable = true\nfields.vie = { label = 'Vie', type = 'integer' }\n\
        [decks.betes]\ngm = true\n[generators.bete]\ncatalog = 'betes'\nsteps = { nom = 'Rat', vie = { value = 2 } }";
    folder.write("data/a/game.toml", rules).write("data/a/betes.toml", "betes = [{ nom = 'Loup', vie = 8 }]");
    folder.write("data/b/game.toml", "extends = 'a'").write("data/b/betes.toml", "betes = [{ nom = 'Ours' }]");
    let held = || {
        let game = folder.game("b");
        let names: Vec<String> = game.catalogs[0].entries.values().map(|entry| entry.name.value.clone()).collect();
        (names.join(" "), game.decks.get("betes").unwrap().gm, game.generators.get("bete").is_some())
    };
    assert_eq!(held(), ("Loup Ours".into(), true, true));

    let own =
        "[catalogs.betes]\nlabel = 'Familiers'\nfields = { vie = 'Vie', cri = { label = 'Cri', required = true } }";
    folder.write("data/b/game.toml", format!("extends = 'a'\n{own}"));
    folder.write("data/b/betes.toml", "betes = [{ nom = 'Ours', vie = 'longue', cri = 'grave' }]");
    folder.check_game("b").is_silent();
    assert_eq!(held(), ("Ours".into(), false, false));

    folder.edit("data/a/game.toml", "replaceable = true", "").check_game("b").fails_with("“Loup” lacks “Cri”");
}
