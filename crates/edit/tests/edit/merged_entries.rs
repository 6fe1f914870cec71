//! Entries that the player moves, replaces or removes while the GM edits the file or the catalog.

use crate::sheets::{CATALOG, FILE, fill, forge, import, save_page};
use crate::support::Folder;

const OBJECTS: &str = "data/essai/objets.toml";

fn character(lists: &str) -> String {
    format!("jeu = \"essai\"\nnom = \"Oda\"\n{lists}\n")
}

/// One change by a player who held `issued`: what she `typed` on a PDF, and what a web sheet `saved` for it.
struct Played<'a> {
    issued: &'a str,
    typed: &'a [(&'a str, &'a str)],
    saved: &'a str,
}

impl Played<'_> {
    /// The GM does `meanwhile`, then imports each sheet twice. Both must leave `expected`, and say each of `words`.
    #[track_caller]
    fn leaves(&self, meanwhile: impl Fn(&Folder) -> &Folder, expected: &str, words: &[&str]) {
        let folder = forge(&character(self.issued));
        fill(&folder, self.typed);
        save_page(&folder, &character(self.saved));
        let kept = meanwhile(&folder).read(FILE);
        for sent in ["filled.pdf", "sent.toml"] {
            let (changes, said) = import(folder.write(FILE, &kept), sent);
            assert_eq!(folder.read(FILE), character(expected), "{sent}");
            let changes: String =
                changes.iter().map(|change| format!("[{}] → [{}]\n", change.before, change.after)).collect();
            let said = changes + &said.succeeds().text();
            assert!(words.iter().all(|words| said.contains(words)), "{sent}: {said}");
            assert_eq!(import(&folder, sent).0, [], "{sent}");
        }
    }
}

fn nothing(folder: &Folder) -> &Folder {
    folder
}

#[test]
fn moving_an_entry_that_the_gm_has_removed_is_a_conflict() {
    let typed = &[("sac.0.nom", ""), ("portes.0.nom", "Arc")];
    let played = Played { issued: "sac = [\"Arc\"]", typed, saved: "sac = []\nportes = [\"Arc\"]" };
    played.leaves(|folder| folder.edit(FILE, "\"Arc\"", ""), "sac = []", &["the file no longer has it"]);
}

#[test]
fn a_second_import_leaves_an_entrys_other_copy_alone() {
    let issued = r#"sac = ["Arc", "Arc"]"#;
    for (typed, saved) in [
        (("sac.0.nom", ""), r#"sac = ["Arc"]"#),
        (("sac.0.portee", "9"), r#"sac = [{ nom = "Arc", portee = 9 }, "Arc"]"#),
    ] {
        Played { issued, typed: &[typed], saved }.leaves(nothing, saved, &[]);
    }
}

#[test]
fn an_accent_that_the_gm_has_put_on_a_name_stays() {
    let issued = r#"portes = [{ nom = "Epee", portee = 1 }]"#;
    let played = Played { issued, typed: &[], saved: issued };
    played.leaves(|folder| folder.edit(FILE, "Epee", "Épée"), &issued.replace("Epee", "Épée"), &[]);
}

#[test]
fn a_removed_entry_stays_if_it_has_a_secret_or_the_gm_has_changed_it() {
    let removed = |issued| Played { issued, typed: &[("portes.0.nom", "")], saved: "portes = []" };
    let cursed = r#"portes = [{ nom = "Anneau", portee = 1, secret = "Maudit" }]"#;
    removed(cursed).leaves(nothing, cursed, &["what she could not see: “Maudit”"]);
    let (plain, blessed) = (r#"portes = ["Arc"]"#, r#"portes = [{ nom = "Arc", effets.garde = 1 }]"#);
    removed(plain).leaves(|folder| folder.edit(FILE, plain, blessed), blessed, &["the file has changed it"]);
}

#[test]
fn of_two_entries_with_one_name_the_right_one_goes() {
    let green = r#"{ nom = "Fiole", description = "Verte", secret = "Poison" }"#;
    let issued = &format!(r#"sac = [{{ nom = "Fiole", description = "Rouge" }}, {green}]"#);
    let played =
        Played { issued, typed: &[("sac.0.nom", "")], saved: r#"sac = [{ nom = "Fiole", description = "Verte" }]"# };
    played.leaves(nothing, &format!("sac = [{green}]"), &["[Fiole (description = Rouge)] → []"]);
}

#[test]
fn an_old_sheet_follows_an_entry_that_the_catalog_has_renamed() {
    let typed = &[("portes.0.nom", "Arc"), ("portes.0.portee", "20"), ("portes.0.description", "En if.")];
    let renamed = CATALOG.replace("'Arc', portee = 20", "'Grand arc', alias = ['Arc'], portee = 30");
    let played = Played { issued: "portes = []", typed, saved: r#"portes = ["Arc"]"# };
    played.leaves(|folder| folder.write(OBJECTS, &renamed), r#"portes = ["Grand arc"]"#, &[]);
}

#[test]
fn where_no_script_runs_an_entry_takes_nothing_from_the_row_that_it_comes_to() {
    let folder = forge(&character(
        r#"portes = [{ nom = "Anneau", portee = 1, description = "Terne." }, "Arc", "Œil de verre"]"#,
    ));
    fill(&folder, &[("portes.0.nom", "Arc"), ("portes.1.nom", "Œil de verre"), ("portes.2.nom", "Anneau")]);
    let (changes, said) = import(&folder, "filled.pdf");
    said.succeeds()
        .says("the row of “Arc” still shows what it did before, which was not imported: Portée, Description");
    assert_eq!(changes, []);
}

#[test]
fn emptying_a_box_that_the_catalog_fills_is_reported() {
    let folder = forge(&character("portes = [\"Arc\"]"));
    fill(&folder, &[("portes.0.description", "")]);
    let (changes, said) = import(&folder, "filled.pdf");
    said.succeeds().says("Arc · Description was emptied on the sheet, and stays “En if.”");
    assert_eq!(changes, []);
}
