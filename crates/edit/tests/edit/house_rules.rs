//! One rule set, changed or taken back in a campaign's own files.

use massicot_edit::{GameEdit, Step};
use massicot_engine::tree::{Kind, Node};

use crate::renamed_entries::change;
use crate::support::Folder;

const BASE: &str = r#"
    name = "Base"
    options.points = { value = 20, label = "Points" }
    derived.garde = { label = "Garde", formula = "10" }
    catalogs.objets.label = "Objets"
    scales.rangs = { label = "Rangs", steps = ["Bleu", "Vétéran"] }
"#;
const RULES: &str = "data/nord/game.toml";

fn campaign(rules: &str) -> Folder {
    let folder = Folder::default();
    folder.write("data/base/game.toml", BASE).write(RULES, rules);
    folder
}

fn set(folder: &Folder, path: &str, value: Option<Node>) {
    let step = |step: &str| step.parse().map_or(Step::Key(step.into()), Step::Row);
    let path: Vec<Step> = path.split('.').map(step).collect();
    change(folder, "nord", "", |edit: &mut GameEdit, _, _| edit.set_rule(&path, value)).1.is_silent();
    folder.check_game("nord").is_silent();
}

fn number(value: i32) -> Option<Node> {
    Some(Kind::Number(value.into()).into())
}

#[test]
fn a_house_rule_is_added_and_taken_back_beside_the_comments() {
    let before = "extends = 'base' # hérité\nnom = 'Nord'\n\n[options]\n# points = 20\n";
    let folder = campaign(before);
    set(&folder, "options.points.value", number(25));
    assert_eq!(folder.game("nord").options[0].value.as_number(), Some(25.into()));
    set(&folder, "options.points.value", None);
    assert_eq!(folder.read(RULES), before);
    set(&folder, "derived.garde.formula", Some("12".into()));
    assert!(folder.read(RULES).contains("[derived]\ngarde.formula = \"12\""), "{}", folder.read(RULES));
    set(&folder, "derived.garde.formula", Some("10".into()));
    assert!(!folder.read(RULES).contains("garde"));
}

#[test]
fn a_rule_keeps_its_file_and_the_spelling_of_its_key() {
    let (folder, part) = (campaign("extends = 'base'\nnom = 'Nord' # titre\n"), "data/nord/parts/mots.toml");
    folder.write(part, "[glossary]\nFoi = 'Croire.'\n");
    set(&folder, "name", Some("Grand Nord".into()));
    set(&folder, "glossary.Épée longue", Some("Une lame.".into()));
    assert_eq!(folder.read(RULES), "extends = 'base'\nnom = \"Grand Nord\" # titre\n");
    assert_eq!(folder.read(part), "[glossary]\nFoi = 'Croire.'\n\"Épée longue\" = \"Une lame.\"\n");
}

#[test]
fn a_change_inside_an_inherited_list_copies_it() {
    let folder = campaign("extends = 'base'\n");
    set(&folder, "scales.rangs.steps.9", Some("Héros".into()));
    set(&folder, "scales.rangs.steps.0", None);
    assert_eq!(folder.game("nord").scales[0].steps, ["Vétéran", "Héros"]);
}

#[test]
fn tables_of_a_list_keep_their_comments_as_they_move() {
    let pages = ["# recto\n[[sheet.pages]]\nrows = ['name']\n", "# verso\n[[sheet.pages]]\nrows = ['garde']\n"];
    let folder = campaign(&format!("extends = 'base'\n{}", pages.concat()));
    let page = |shown: &str| {
        let part = Node::table_of([("show", Node::list([Node::table_of([("show", shown.into())])]))]);
        Node::table_of([("rows", Node::list([Node::list([part])]))])
    };
    set(&folder, "sheet.pages.2", Some(page("portrait")));
    set(&folder, "sheet.pages.0", None);
    let text = folder.read(RULES);
    assert!(text.starts_with(&format!("extends = 'base'\n{}", pages[1])) && text.contains("portrait"), "{text}");
}

#[test]
fn a_rule_that_is_taken_back_leaves_no_value_in_characters_and_entries() {
    let folder = campaign(
        "extends = 'base'
        scores.chance = { label = 'Chance', default = 0 }
        scores.vertus = { label = 'Vertus', default = 0, items = { foi = 'Foi', cran = 'Cran' } }
        slots.sac = { label = 'Sac', catalog = 'objets' }
        catalogs.objets.fields.prix = { label = 'Prix', type = 'integer' }
        catalogs.runes.label = 'Runes'
        checks.pauvre = { label = 'Pauvre', rule = false, message = 'Trop riche.' }",
    );
    let (ada, objects) = ("data/nord/characters/ada.toml", "data/nord/objets.toml");
    let values = "chance = 2\nvertus = { foi = 1, cran = 3 }\nsac = [{ nom = 'Corde', prix = 4 }]\n";
    folder.write(ada, format!("jeu = 'nord'\nnom = 'Ada'\n{values}derogations.pauvre = 'Née noble.'\n"));
    folder
        .write(objects, "[[objets]]\nnom = 'Corde'\nprix = 2\n")
        .write("data/nord/runes.toml", "[[runes]]\nnom = 'Ur'\n");
    for path in
        ["scores.chance", "scores.vertus.items.foi", "catalogs.objets.fields.prix", "catalogs.runes", "checks.pauvre"]
    {
        set(&folder, path, None);
    }
    assert_eq!(folder.read(ada), "jeu = 'nord'\nnom = 'Ada'\nvertus = { cran = 3 }\nsac = [{ nom = 'Corde' }]\n");
    assert_eq!(folder.read(objects), "[[objets]]\nnom = 'Corde'\n");
    set(&folder, "scores.vertus.items.cran", None);
    assert!(!folder.read(ada).contains("vertus"));
}

#[test]
fn an_option_that_another_sets_can_be_given_its_inherited_value() {
    let folder = campaign("extends = 'base'\noptions.dur = true\n");
    let option = "options.dur = { value = false, label = 'Dur', also_sets.points = 10 }";
    folder.write("data/base/game.toml", format!("{option}{BASE}"));
    set(&folder, "options.points.value", number(20));
    assert_eq!(folder.game("nord").options.get("points").unwrap().value.as_number(), Some(20.into()));
}

fn steps(path: &str) -> Vec<Step> {
    path.split('.').map(|key| Step::Key(key.into())).collect()
}

#[test]
fn two_rules_change_places_with_their_comments_however_they_are_written() {
    for (before, after) in [
        ("[fields]\n# un\na = 'A' # 1\nb.label = 'B'\n", "[fields]\nb.label = 'B'\n# un\na = 'A' # 1\n"),
        ("fields = { a = 'A', b = 'B' }\n", "fields = { b = 'B', a = 'A' }\n"),
        (
            "# un\n[fields.a]\nlabel = 'A'\n[fields.a.items]\nc = 'C'\n[fields.b]\nlabel = 'B'\n",
            "[fields.b]\nlabel = 'B'\n# un\n[fields.a]\nlabel = 'A'\n[fields.a.items]\nc = 'C'\n",
        ),
        ("[fields]\na = 'A'\n# deux\n[fields.b] # 2\nlabel = 'B'\n", "[fields]\n# deux\n# 2\nb.label = 'B'\na = 'A'\n"),
    ] {
        let folder = campaign(&format!("extends = 'base'\n{before}"));
        // The second time is a double click.
        for _ in 0..2 {
            change(&folder, "nord", "", |edit: &mut GameEdit, _, _| edit.order_rules(&steps("fields"), "b", "a"))
                .1
                .is_silent();
            assert_eq!(folder.read(RULES), format!("extends = 'base'\n{after}"));
        }
    }
}

#[test]
fn a_new_rule_comes_after_those_that_have_a_header() {
    let folder = campaign("extends = 'base'\n[fields.a]\nlabel = 'A'\n");
    set(&folder, "fields.b.label", Some("B".into()));
    assert_eq!(Vec::from_iter(folder.game("nord").inputs.keys()), ["a", "b"]);
}

#[test]
fn a_row_takes_another_key_in_its_place() {
    let rules = |key: &str| {
        format!("extends = 'base'\n[tables.t]\nlabel = 'T'\n[tables.t.rows]\n# bas\n{key} = 'a'\n6 = 'b'\n")
    };
    let folder = campaign(&rules("1-3"));
    let rekey = |old, new| {
        change(&folder, "nord", "", |edit: &mut GameEdit, _, _| edit.rekey_rule(&steps("tables.t.rows"), old, new))
    };
    rekey("1-3", "1-5").1.is_silent();
    assert_eq!(folder.read(RULES), rules("1-5"));
    assert!(rekey("1-5", "6").0.is_none());
}
