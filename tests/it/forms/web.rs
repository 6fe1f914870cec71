//! The web sheet, offline, at a phone's size.

use serde_json::{Value as Json, json};

use super::{CASES, with_armours, with_secrets};
use crate::support::{Sandbox, drive};

/// Fills and reloads the page of `what`, and saves its character as back.toml.
pub(super) fn on_a_phone(sandbox: &Sandbox, what: &str, edits: &[(&str, &str)]) -> Json {
    sandbox.run(&format!("sheet {what} --html -o sheet.html")).succeeds();
    let seen = drive("phone.js", &json!({ "page": sandbox.path("sheet.html"), "edits": edits }));
    assert_eq!(json!([seen["faults"], seen["width"], seen["isNoticeShown"]]), json!([[], 360, false]), "{what}");
    sandbox.write("back.toml", seen["file"].as_str().unwrap());
    seen
}

fn data(sandbox: &Sandbox, file: &str) -> toml::Table {
    sandbox.read(file).parse().unwrap()
}

#[test]
fn an_untouched_page_saves_the_same_character() {
    let sandbox = Sandbox::with_cases();
    for (_, stem) in CASES {
        let file = format!("{stem}.toml");
        assert_eq!(on_a_phone(&sandbox, &file, &[])["alerts"], "");
        assert_eq!(data(&sandbox, "back.toml"), data(&sandbox, &file));
    }
}

#[test]
fn it_calculates_keeps_what_was_typed_and_saves_it() {
    let (sandbox, name) = (Sandbox::new(), "Zoé \"</script>\" \\");
    let edits = [
        ("nom", name),
        ("caracteristiques.constitution", "+2"),
        ("espece", "humain"),
        ("equipement.0.nom", "Brigandine"),
        ("equipement.1.nom", "Arbalète"),
        ("equipement.1.portee", "1,5"),
        ("karma.manie.0", "Yes"),
    ];
    let seen = on_a_phone(&sandbox, "--blank aubaine", &edits);
    let shown = ["nom", "values.pdv", "values.ca", "budgets.pm", "equipement.2.nom"].map(|name| &seen["fields"][name]);
    assert_eq!(shown, [name, "24", "14", "19", ""]);
    assert_eq!(seen["alerts"], "");
    let mut expected = toml::toml! {
        jeu = "aubaine"
        espece = "Humain"
        equipement = ["Brigandine", { nom = "Arbalète", portee = 1.5 }]
        caracteristiques = { constitution = 2 }
        karma = { manie = 1 }
    };
    expected.insert("nom".into(), name.into());
    assert_eq!(data(&sandbox, "back.toml"), expected);
    assert_eq!(sandbox.run("show back.toml --json").succeeds().json()["values"]["pdv"], 24);
}

#[test]
fn it_says_what_is_wrong_and_saves_it_all_the_same() {
    let sandbox = Sandbox::with_cases();
    let seen = on_a_phone(&sandbox, "selene.toml", &[("voies.vitalite", "2"), ("caracteristiques.esprit", "deux")]);
    assert_eq!(seen["fields"]["values.energie"], "?");
    assert!(seen["alerts"].as_str().unwrap().contains("budget dépassé de 1"), "{}", seen["alerts"]);
    assert!(sandbox.read("back.toml").contains("esprit = \"deux\""));
}

#[test]
fn the_saved_file_loses_nothing_but_secrets_and_comments() {
    let sandbox = with_secrets();
    on_a_phone(&sandbox, "iris.toml", &[("objets.1.poids", "5")]);
    let (page, file) = (sandbox.read("sheet.html"), sandbox.read("back.toml"));
    assert!(!page.contains("traître") && !page.contains("tra\\u00eetre") && !file.contains("prime"));
    assert!(["jeudi", "sienne", "au march"].iter().all(|comment| !page.contains(comment)));
    let cape = "{ nom = \"Cape\", poids = 5, effets = { garde = 3 } }";
    for kept in ["id = \"iris-1\"", "\"Rien # ne presse\"\n", cape] {
        assert!(file.contains(kept), "{kept} in:\n{file}");
    }
    sandbox.run("import back.toml --into iris.toml").succeeds();
    assert_eq!(sandbox.read("iris.toml").matches("traître").count(), 5);
}

#[test]
fn the_page_shows_what_the_engine_makes_of_its_file() {
    let sandbox = with_armours();
    let issued = sandbox.read("oda.toml");
    // The page's values, which must be those of the saved file, alone and merged.
    let after = |file: &str, edits: &[(&str, &str)]| {
        let seen = on_a_phone(sandbox.write("oda.toml", file), "oda.toml", edits);
        let shown = ["garde", "charge"].map(|key| seen["fields"][format!("values.{key}")].as_str().unwrap().to_owned());
        sandbox.run("import back.toml --into oda.toml").succeeds();
        for file in ["back.toml", "oda.toml"] {
            let values = sandbox.run(&format!("show {file} --json")).succeeds().json()["values"].take();
            assert_eq!(["garde", "charge"].map(|key| values[key].to_string()), shown, "{}", sandbox.read(file));
        }
        shown
    };
    let edits = [("force", "2"), ("pieces.0.poids", "4"), ("pieces.1.poids", "6"), ("pieces.2.nom", "Talisman")];
    let added = [("pieces.3.nom", "Heaume"), ("pieces.3.poids", "7")];
    assert_eq!(after(&issued, &[&edits[..], &added].concat()), ["36", "18"]);
    let amended = sandbox.read("oda.toml");
    assert!(amended.contains("{ nom = \"Écu\", poids = 4, du_catalogue = true }"), "{amended}");
    assert!(!amended.contains("Maudit") && !amended.contains("description"), "{amended}");
    assert_eq!(after(&amended, &[("pieces.0.poids", ""), ("pieces.3.poids", "8")]), ["36", "18"]);
    assert_eq!(sandbox.read("oda.toml").matches("du_catalogue").count(), 1);
}

#[test]
fn an_old_page_undoes_none_of_the_gms_edits_and_a_conflict_is_left_alone() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("ysolde.toml", "totem = ", "notes = \"Rousse.\\n\\n> [!MJ]\\n> Traitresse.\"\ntotem = ");
    let edits =
        [("notes", "Brune."), ("caracteristiques.social", "11"), ("capacites.1.cout", "7"), ("capacites.2.nom", "")];
    on_a_phone(&sandbox, "ysolde.toml", &edits);
    sandbox.edit("ysolde.toml", "force = 8", "force = 7").edit("ysolde.toml", "social = 10", "social = 9");
    sandbox.edit("ysolde.toml", "\"Boule de feu\"", "\"Chant inspirant\"").edit("ysolde.toml", "3 mètres", "6 mètres");
    let expected = sandbox.read("ysolde.toml").replace("cout = 9", "cout = 7").replace("Rousse", "Brune");
    let expected = expected.lines().filter(|line| !line.contains("Étincelle")).collect::<Vec<_>>().join("\n");
    (sandbox.run("import back.toml --into ysolde.toml").succeeds())
        .says("the sheet says 11, the file says 9, and the sheet was issued with 10")
        .says("3 changes");
    assert_eq!(sandbox.read("ysolde.toml").parse::<toml::Table>(), expected.parse());
    let alone = sandbox.run("import back.toml").succeeds().stdout;
    assert!(alone.contains("social = 11") && !alone.contains("massicot-issued"), "{alone}");

    let (kept, saved) = (sandbox.read("ysolde.toml"), sandbox.read("back.toml"));
    sandbox.write("cut.toml", saved.trim_end().trim_end_matches('}'));
    sandbox.run("import cut.toml --into ysolde.toml").fails_with("it is damaged");
    assert_eq!(sandbox.read("ysolde.toml"), kept);
}

#[test]
fn it_shows_a_portrait_a_requirement_and_no_markdown_marks() {
    let sandbox = with_armours();
    image::RgbImage::new(900, 1200).save(sandbox.path("oda.jpg")).unwrap();
    sandbox.edit("oda.toml", "nom = \"Oda\"", "nom = \"Oda\"\nimage = \"oda.jpg\"");
    let seen = on_a_phone(&sandbox, "oda.toml", &[("pieces.3.nom", "Heaume")]);
    assert_eq!(seen["pictures"], json!([[288, 384]]));
    assert!(seen["alerts"].as_str().unwrap().contains("Heaume\u{a0}» exige Force ≥ 2"), "{}", seen["alerts"]);
    assert!(seen["text"].as_str().unwrap().contains("Lourd et chaud, 2 * 3 * 4."), "{}", seen["text"]);
    sandbox.edit("oda.toml", "oda.jpg", "odile.jpg").run("sheet oda.toml --html").fails_with("odile.jpg");
}

#[test]
fn two_tabs_keep_what_was_typed_in_each() {
    let sandbox = Sandbox::new();
    sandbox.run("new game Essai --lang fr").succeeds();
    sandbox.run("sheet --blank essai --html -o sheet.html").succeeds();
    let edits = [("nom", "Ada"), ("metier", "Cordière"), ("objets.0.nom", "Aiguille"), ("objets.1.nom", "Fil")];
    let seen = drive("tabs.js", &json!({ "page": sandbox.path("sheet.html"), "edits": edits }));
    let typed = edits.map(|(_, text)| text);
    assert_eq!(seen, json!([typed, typed]));
}

#[test]
fn a_page_follows_renamings_before_and_after_it_is_issued_and_can_be_sent_twice() {
    const ODA: &str = "data/essai/characters/oda.toml";
    let sandbox = Sandbox::new();
    let rules = "scores.force = { label = 'Force', default = 0 }\ncatalogs.objets.label = 'Objets'\n\
                 slots.objets = { label = 'Objets', catalog = 'objets' }\n\
                 derived.ruse = { label = 'Ruse', formula = \"force + (if 'Cape' in objets then 10 else 0)\" }";
    sandbox.write("data/essai/game.toml", rules).write("data/essai/objets.toml", "objets = [{ nom = 'Cape' }]");
    sandbox.write(ODA, "jeu = 'essai'\nnom = 'Oda'\n");
    sandbox.run("rename essai Cape Manteau --catalog objets").succeeds();
    let seen = on_a_phone(&sandbox, "oda", &[("objets.0.nom", "Manteau"), ("force", "2")]);
    assert_eq!(seen["fields"]["values.ruse"], "12");

    sandbox.run("rename essai Manteau Pelisse --catalog objets").succeeds();
    sandbox.run("rename essai Oda Luna").succeeds();
    let import = || sandbox.run(&format!("import back.toml --into {ODA}")).succeeds().stderr;
    assert!(!import().contains("warning"));
    sandbox.edit("back.toml", "force = 2\n", "");
    assert!(!import().contains("warning"));
    assert_eq!(data(&sandbox, ODA), toml::toml! { jeu = "essai" nom = "Luna" objets = ["Pelisse"] });
}
