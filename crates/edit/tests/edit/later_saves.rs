//! A sheet that comes back after things were renamed, or for the second time.

use massicot_edit::{ReturnedSheet, warn_of_double_awards};
use massicot_engine::diag::Report;
use massicot_engine::tree::Node;

use crate::renamed_entries::change;
use crate::sheets::{FILE, fill, fill_again, forge, import, read_form, save_page};
use crate::support::{Folder, Said};

const ODA: &str = "jeu = \"essai\"\nnom = \"Oda\"\nportes = [\"Arc\"]\n\n[traits]\nforce = 8\n";

#[test]
fn a_later_save_of_a_form_merges_against_the_last_import() {
    let folder = forge(ODA);
    fill(&folder, &[("traits.force", "5"), ("concept", "Blessée"), ("sac.0.nom", "Épieu"), ("traits.esprit", "1")]);
    import(&folder, "filled.pdf").1.is_silent();
    folder.edit(FILE, "esprit = 1", "esprit = 2");
    let (changes, said) = import(&folder, "filled.pdf");
    said.is_silent();
    assert_eq!(changes, []);

    fill_again(&folder, &[("traits.force", "7"), ("concept", ""), ("sac.0.nom", "")]);
    import(&folder, "filled.pdf").1.is_silent();
    let merged = folder.read(FILE);
    assert!(
        merged.ends_with("force = 7\nesprit = 2\n") && !merged.contains("Blessée") && !merged.contains("Épieu"),
        "{merged}"
    );
    fill_again(&folder, &[("traits.esprit", "3")]);
    import(&folder, "filled.pdf").1.says("conflict");
}

#[test]
fn a_later_save_of_a_web_sheet_brings_back_what_the_first_had_spent() {
    let folder = forge(ODA);
    save_page(&folder, &ODA.replace("force = 8", "force = 2"));
    import(&folder, "sent.toml").1.is_silent();
    folder.edit("sent.toml", "force = 2", "force = 8");
    import(&folder, "sent.toml").1.is_silent();
    assert_eq!(folder.read(FILE), ODA);
}

#[test]
fn a_file_that_is_restored_takes_the_same_sheet_again() {
    let folder = forge(ODA);
    fill(&folder, &[("traits.force", "5")]);
    for restored in [ODA.into(), format!("# Une sauvegarde\n{ODA}")] {
        import(folder.write(FILE, &restored), "filled.pdf").1.is_silent();
        assert_eq!(folder.read(FILE), restored.replace('8', "5"));
    }
    fill_again(&folder, &[("traits.esprit", "1")]);
    import(folder.write(FILE, ODA), "filled.pdf").1.is_silent();
    assert_eq!(folder.read(FILE), ODA.replace('8', "5") + "esprit = 1\n");
}

#[test]
fn a_sheet_follows_an_entry_that_was_renamed_even_if_another_has_taken_its_name() {
    let on_page = |folder: &Folder| save_page(folder, &ODA.replace("\"Arc\"", "{ nom = \"Arc\", portee = 25 }"));
    let on_form = |folder: &Folder| fill(folder, &[("portes.0.portee", "25")]);
    for (issue, sent) in [(&on_page as &dyn Fn(&Folder), "sent.toml"), (&on_form, "filled.pdf")] {
        let folder = forge(ODA);
        issue(&folder);
        change(&folder, "essai", "Arc", |edit, catalog, at| edit.rename_entry(catalog, at, "Arc long")).1.is_silent();
        change(&folder, "essai", "Arc", |edit, catalog, _| edit.add_entry(catalog, "Arc", &Node::default()))
            .1
            .is_silent();
        import(&folder, sent).1.is_silent();
        assert!(folder.read(FILE).contains("portes = [{ nom = \"Arc long\", portee = 25 }]"), "{}", folder.read(FILE));

        // A sheet that is issued now means the new one.
        fill(&folder, &[("sac.0.nom", "Arc")]);
        import(&folder, "filled.pdf").1.is_silent();
        assert!(folder.read(FILE).contains("sac = [\"Arc\"]"), "{}", folder.read(FILE));
    }
}

#[test]
fn a_sheet_with_no_identity_goes_to_the_character_that_it_was_issued_for() {
    let folder = forge(ODA);
    save_page(&folder, &ODA.replace("Oda", "Odile"));
    folder.write("data/essai/characters/oda.toml", ODA.replace("Oda", "Luna"));
    folder.write("data/essai/characters/oda-2.toml", "jeu = 'essai'\nnom = 'Oda'\n");
    let project = folder.project();
    let sent = project.files.read_given("sent.toml".as_ref()).unwrap();
    let sheet = ReturnedSheet::read(&project, &sent, read_form, &mut Report::default()).unwrap();
    assert_eq!(sheet.owner(&project, &folder.game("essai")).unwrap().stem(), "oda");
}

#[test]
fn points_that_both_a_sheet_and_the_next_night_add_get_a_warning() {
    const MEMBER: &str = "data/essai/characters/c.toml";
    let folder = forge(ODA);
    fill(folder.write("data/essai/journal.toml", ""), &[("gains.points", "10")]);
    import(&folder, "filled.pdf").1.succeeds().says("the sheet adds 10");
    folder
        .write(MEMBER, folder.read(FILE))
        .write("data/essai/characters/.imports/c.json", folder.read(".imports/c.json"));
    folder.write("data/essai/journal.toml", "[[seance]]\ndate = 2026-11-06\ngains.points = 10\n");
    let warnings = || {
        let mut report = Report::default();
        warn_of_double_awards(&folder.project(), &folder.game("essai"), &mut report);
        Said(report)
    };
    warnings().says("Oda gets 10 in Points twice");
    folder.edit(MEMBER, "points = 10", "points = 0");
    warnings().is_silent();
}

#[test]
fn a_sheet_follows_an_entry_of_her_own_that_the_gm_has_renamed() {
    let folder = forge(&ODA.replace("\"Arc\"", "{ nom = \"Fronde\", portee = 9 }"));
    fill(&folder, &[("portes.0.portee", "12")]);
    folder.edit(FILE, "\"Fronde\"", &format!("\"Lance-pierre\", id = \"{}\"", massicot_edit::implied_id("Fronde")));
    let expected = folder.read(FILE).replace("portee = 9", "portee = 12");
    import(&folder, "filled.pdf").1.is_silent();
    assert_eq!(folder.read(FILE), expected);
}
