//! Characters who join, leave and change names, and the points that the journal gives each.

use massicot_edit::{GameEdit, follow_characters, new};
use massicot_engine::diag::{Lang, Location, Report};
use massicot_engine::files::Transaction;

use crate::support::{Folder, Said};

const JOURNAL: &str = "data/essai/journal.toml";
const RULES: &str =
    "scores.gains = { default = 0, items.px = 'PX' }\nderived.px = { label = 'PX', formula = 'gains.px' }";

fn party(names: &[&str], absent: &str) -> Folder {
    let folder = Folder::with_game(RULES);
    names.iter().for_each(|name| create(&folder, name, None));
    folder.write(JOURNAL, format!("[[seance]]\ndate = 2026-11-06\ngains.px = 10\nabsents = [{absent}] # grippe\n"));
    folder
}

fn commit(folder: &Folder, mut transaction: Transaction, edit: impl FnOnce(&mut GameEdit) -> Option<()>) {
    let (project, game, mut report) = (folder.project(), folder.game("essai"), Report::default());
    edit(&mut GameEdit::new(&project, &game, &mut transaction, &mut report).unwrap());
    follow_characters(&project, &mut transaction, &mut report);
    Said(report).is_silent();
    folder.commit(&transaction);
}

fn create(folder: &Folder, name: &str, joined: Option<&str>) {
    let created = new::character(&folder.project().files, &folder.game("essai"), name, None, Lang::En).unwrap();
    let file = created.locations().next().unwrap().clone();
    commit(folder, created, |edit| edit.join_on(file, joined?));
}

fn file(folder: &Folder, name: &str) -> Location {
    folder.project().member_called(&folder.game("essai"), name).unwrap()
}

fn rename(folder: &Folder, old: &str, new: &str) {
    commit(folder, Transaction::default(), |edit| edit.rename_character(file(folder, old), new));
}

fn archive(folder: &Folder, name: &str) {
    commit(folder, Transaction::default(), |edit| edit.archive_character(file(folder, name)).map(drop));
}

fn points(folder: &Folder, name: &str) -> i64 {
    folder.show(&file(folder, name).to_string())["values"]["px"].as_i64().unwrap()
}

fn add_night(folder: &Folder, night: &str) {
    folder.write(JOURNAL, format!("{}\n[[seance]]\ngains.px = 1\n{night}\n", folder.read(JOURNAL)));
}

#[test]
fn nobody_takes_the_absences_of_one_who_has_left_whether_her_name_is_near_or_the_same() {
    for absentee in ["'marc'", "'Marc'"] {
        let folder = party(&["Marc", "Marco", "Bran"], absentee);
        archive(&folder, "Marc");
        create(&folder, "Mara", None);
        rename(&folder, "Bran", "Marc");
        assert_eq!(["Marco", "Mara", "Marc"].map(|name| points(&folder, name)), [10; 3]);
        rename(&folder, "Marc", "Bran");
        create(&folder, "Marc", None);
        assert_eq!((file(&folder, "Marc").stem(), points(&folder, "Marc")), ("marc-2".into(), 10));
        folder.check_game("essai").is_silent();
    }
}

#[test]
fn an_unknown_absentee_is_a_warning_and_a_shared_name_says_so() {
    let folder = party(&["Mara", "Zoé"], "'Marc'");
    folder.check_game("essai").succeeds().says("did you mean “Mara”?");
    assert_eq!(points(&folder, "Mara"), 10);
    folder.write("data/essai/characters/autre.toml", "jeu = 'essai'\nnom = 'Zoé'").edit(JOURNAL, "Marc", "Zoé");
    folder.check_game("essai").succeeds().says("autre, zoe");
}

#[test]
fn the_journal_and_the_packs_follow_a_renaming_and_a_new_character_may_take_the_old_name() {
    let folder = party(&["Sélène"], "'Sélène'");
    folder.write("soir.toml", "jeu = 'essai'\npersonnages = 'Sélène'\n");
    rename(&folder, "Sélène", "Luna");
    assert!(folder.read(JOURNAL).ends_with("absents = [\"Luna\"] # grippe\n"));
    assert!(folder.read("soir.toml").contains("\"Luna\""));

    create(&folder, "Sélène", None);
    add_night(&folder, "date = 2026-11-13\nabsents = ['selene']");
    assert_eq!([points(&folder, "Luna"), points(&folder, "Sélène")], [0, 11]);
    archive(&folder, "Luna");
    assert_eq!(folder.read("soir.toml"), "jeu = 'essai'\npersonnages = []\n");
    assert_eq!(points(&folder, "Sélène"), 11);
}

#[test]
fn a_newcomer_gets_only_the_nights_that_are_recorded_after_she_joins() {
    for joined in ["2026-11-06", "2026-11-07"] {
        let folder = party(&[], "");
        add_night(&folder, "date = 'Samedi'");
        create(&folder, "Nour", Some(joined));
        assert!(folder.read("data/essai/characters/nour.toml").contains(&format!("depuis = {joined}\n")));
        assert_eq!(points(&folder, "Nour"), 0);
        add_night(&folder, &format!("date = {joined}"));
        assert_eq!(points(&folder, "Nour"), 1);
        folder.check_game("essai").is_silent();
    }
}

#[test]
fn joined_and_npc_are_read_in_both_spellings_unless_the_game_has_such_fields() {
    const NOUR: &str = "data/essai/characters/nour.toml";
    let folder = party(&[], "");
    add_night(&folder, "date = 'Samedi'");
    let with = |line: &str| folder.write(NOUR, format!("jeu = 'essai'\nnom = 'Nour'\n{line}"));
    for (line, expected) in
        [("joined = 2026-11-06", 11), ("depuis = 'samedi'", 1), ("npc = true", 0), ("pnj = false", 11)]
    {
        assert_eq!(points(with(line), "Nour"), expected, "{line}");
    }
    with("depuis = 2026-11-07").check_character(NOUR).succeeds().says("“Samedi” has no date");
    with("depuis = 'hier'").check_character(NOUR).fails_with("is not a date").says("nour.toml:3");
    assert!(with("pnj = true").project().party(&folder.game("essai"), &mut Report::default()).is_empty());

    folder.write("data/essai/game.toml", format!("{RULES}\nfields = {{ pnj = 'Contact', depuis = 'Depuis' }}"));
    assert_eq!(points(with("pnj = 'Le passeur'\ndepuis = 'toujours'"), "Nour"), 11);
}
