//! An entry that is renamed or removed, and all that names it.

use massicot_edit::GameEdit;
use massicot_engine::diag::Report;
use massicot_engine::files::Transaction;
use massicot_engine::tree::Node;

use crate::support::{Folder, Said};

const RULES: &str = r#"
    name = "Base"
    fields.favori = { label = "Favori", type = "entry", of = "objets" }
    derived.garde = { label = "Garde", formula = "10" }
    derived.ruse = { label = "Ruse", formula = "if 'Cape' in objets then 1 else 0" }
    catalogs.objets.label = "Objets"
    catalogs.objets.fields.avec = { label = "Avec", type = "entry", of = "objets", list = true }
    slots.objets = { label = "Objets", catalog = "objets", free = true }
    slots.prets = { label = "Prêts", catalog = "objets", marks = "objets" }
"#;
const INHERITED: &str = "[[objets]]\nnom = 'Targe'\neffets.garde = 1\n\n[[objets]]\nnom = 'Cape'\n\n\
                         [[objets]]\nnom = 'Sangle'\navec = ['Targe']\n";
const OWN: &str = "data/nord/objets.toml";
const ODA: &str = "data/nord/characters/oda.toml";
const PACK: &str = "soirees/une.toml";

fn campaign() -> Folder {
    let folder = Folder::default();
    folder.write("data/base/game.toml", RULES).write("data/base/objets.toml", INHERITED);
    folder.write("data/nord/game.toml", "extends = 'base'\n");
    folder.write(
        OWN,
        "[[objets]]\nnom = 'Heaume' # rouillé\neffets.garde = 2\n\n[[objets]]\nnom = 'Plume'\navec = ['heaume']\n",
    );
    folder.write(
        ODA,
        "jeu = 'nord'\nnom = 'Oda'\nfavori = 'Heaume'\nobjets = [\n  'Targe',\n  'Heaume', # de sa mère\n  'Cape',\n]\nprets = ['Heaume']\n",
    );
    folder.write(
        PACK,
        "jeu = 'nord'\nobjets = ['Heaume', 'Plume']\npnj = [{ nom = 'Garde', objets = [{ nom = 'Heaume' }] }]\n",
    );
    folder
}

/// Commits what `edit` does to the entry of this name, or to a new one, unless it fails.
pub fn change<T>(
    folder: &Folder,
    game: &str,
    name: &str,
    edit: impl FnOnce(&mut GameEdit, usize, usize) -> Option<T>,
) -> (Option<T>, Said) {
    let (project, mut transaction, mut report) = (folder.project(), Transaction::default(), Report::default());
    let game = folder.game(game);
    let catalog = game.catalogs.position("objets").unwrap();
    let position = game.catalogs[catalog].entries.position(name).unwrap_or_default();
    let outcome = edit(&mut GameEdit::new(&project, &game, &mut transaction, &mut report).unwrap(), catalog, position);
    outcome.iter().for_each(|_| folder.commit(&transaction));
    (outcome, Said(report))
}

fn rename(folder: &Folder, old: &str, new: &str) -> Said {
    change(folder, "nord", old, |edit, catalog, at| edit.rename_entry(catalog, at, new)).1
}

fn add(folder: &Folder, name: &str) -> Said {
    change(folder, "nord", name, |edit, catalog, _| edit.add_entry(catalog, name, &Node::default())).1
}

fn names(folder: &Folder) -> Vec<String> {
    folder.game("nord").catalogs[0].entries.keys().map(String::from).collect()
}

#[test]
fn whatever_names_a_renamed_entry_follows_and_keeps_its_comments() {
    let folder = campaign();
    let before = [ODA, PACK].map(|file| folder.read(file));
    rename(&folder, "Heaume", "Casque").is_silent();
    assert_eq!([ODA, PACK].map(|file| folder.read(file)), before.map(|text| text.replace("'Heaume'", "\"Casque\"")));
    let own = folder.read(OWN);
    assert!(own.contains("nom = \"Casque\" # rouillé") && own.contains("avec = [\"Casque\"]"), "{own}");
    assert_eq!(folder.show(ODA)["values"]["garde"], 13);
    folder.check_game("nord").is_silent();
}

#[test]
fn a_renamed_inherited_entry_replaces_the_original_even_for_inherited_entries_and_formulas() {
    let folder = campaign();
    folder.write(OWN, folder.read(OWN) + "\n[[objets]]\nnom = 'Targe'\neffets.garde = 3\n");
    rename(&folder, "Targe", "Écu").is_silent();
    rename(&folder, "Cape", "Manteau").is_silent();
    rename(&folder, "Manteau", "Houppelande").is_silent();
    assert_eq!(names(&folder), ["Sangle", "Heaume", "Plume", "Écu", "Houppelande"]);
    let values = &folder.show(ODA)["values"];
    assert_eq!([&values["garde"], &values["ruse"]], [15, 1]);
    assert_eq!(folder.read("data/base/objets.toml"), INHERITED);
    folder.check_game("nord").is_silent();

    rename(&folder, "Écu", "Targe").is_silent();
    assert!(!folder.read("data/nord/game.toml").contains("Targe"));
    assert_eq!(folder.show(ODA)["values"]["garde"], 15);
}

#[test]
fn a_former_name_is_free_again_unless_a_rule_or_an_inherited_entry_still_uses_it() {
    let folder = campaign();
    for (old, new) in [("Heaume", "Casque"), ("Cape", "Manteau"), ("Targe", "Écu")] {
        rename(&folder, old, new).is_silent();
    }
    add(&folder, "Heaume").is_silent();
    assert_eq!(folder.show(ODA)["values"]["garde"], 13);
    add(&folder, "Cape").fails_with("former name of “Manteau”").says("base/game.toml:5");
    add(&folder, "Targe").fails_with("former name of “Écu”").says("base/objets.toml");
    add(&folder, "casque").fails_with("Casque");
    folder.check_game("nord").is_silent();
}

#[test]
fn a_renaming_that_would_change_a_sheet_is_refused() {
    let folder = campaign();
    folder.edit(ODA, "'Cape',", "'Cape', 'Casque',");
    rename(&folder, "Heaume", "Casque").fails_with("would change the sheet of Oda");
    folder.edit("data/base/game.toml", "'Cape' in objets", "any(o.name == 'Cape' for o in objets)");
    rename(&folder, "Cape", "Manteau").fails_with("compares a name").says("base/game.toml:5");
}

#[test]
fn a_removal_names_those_who_depend_on_the_entry_and_takes_it_from_them() {
    let folder = campaign();
    let remove = |name| change(&folder, "nord", name, |edit, catalog, at| edit.remove_entry(catalog, at)).0.unwrap();
    assert_eq!(remove("Heaume").dependents.changed(), ["Oda", "Plume", PACK]);
    assert_eq!(
        folder.read(ODA),
        "jeu = 'nord'\nnom = 'Oda'\nobjets = [\n  'Targe',\n  'Cape',\n  # de sa mère\n]\nprets = []\n"
    );
    assert!(!folder.read(PACK).contains("Heaume"));

    folder.write(OWN, folder.read(OWN) + "\n[[objets]]\nnom = 'Targe'\neffets.garde = 3\n");
    assert!(remove("Targe").restores_inherited);
    assert_eq!(folder.show(ODA)["values"]["garde"], 11);
    assert_eq!(remove("Targe").dependents.changed(), ["Oda", "Sangle"]);
    assert_eq!(remove("Cape").dependents.rules, ["data/base/game.toml:5"]);
    assert_eq!(names(&folder), ["Sangle", "Plume"]);
    folder.check_game("nord").is_silent();
}

#[test]
fn what_a_further_campaign_excludes_follows_a_renaming_and_a_removal() {
    let (folder, rules) = (campaign(), "data/cap/game.toml");
    folder.write(rules, "extends = 'nord'\n[exclude]\nobjets = ['Plume', 'Cape'] # trop forts\n");
    rename(&folder, "Plume", "Aigrette").is_silent();
    add(&folder, "Plume").is_silent();
    assert!(folder.read(rules).contains("objets = [\"Aigrette\", 'Cape'] # trop forts"), "{}", folder.read(rules));
    change(&folder, "nord", "Aigrette", |edit, catalog, at| edit.remove_entry(catalog, at)).1.is_silent();
    folder.check_game("cap").is_silent();
    assert_eq!(Vec::from_iter(folder.game("cap").catalogs[0].entries.keys()), ["Targe", "Sangle", "Heaume", "Plume"]);
}
