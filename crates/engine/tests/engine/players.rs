//! The players' version of a game, and the slips that would defeat it.

use massicot_engine::players::{Version, redact};
use massicot_engine::rules::Engine;
use massicot_engine::text::{for_players, gm_slips};

use crate::support::Folder;

const AL: &str = "data/essai/characters/al.toml";

fn with_al(rules: &str, character: &str) -> Folder {
    let folder = Folder::with_game(rules);
    folder.write(AL, format!("jeu = 'essai'\nnom = 'Al'\n{character}"));
    folder
}

fn known_of_al(folder: &Folder) -> Version {
    let al = folder.character(AL);
    redact(&Version::new(&al.game, [&al.character], Vec::new()))
}

/// Each derived value's key and trace, then each budget's.
fn traces(version: &Version) -> Vec<String> {
    let (game, engine) = (&version.game, Engine::new(&version.game, version.characters.first()));
    let values = game.derived.keys().enumerate().map(|(at, key)| format!("{key}: {}", engine.trace(at).unwrap()));
    let budgets = game
        .budgets
        .keys()
        .enumerate()
        .map(|(at, key)| format!("{key}: {}", engine.account(at).unwrap().trace(&game.locale)));
    values.chain(budgets).collect()
}

#[test]
fn a_public_value_that_needs_a_secret_keeps_its_result_and_loses_its_working() {
    let rules = r#"
        scores.taint = { label = "Taint", secret = true }
        scores.gifts.items = { doom = { label = "Doom", secret = true }, wit = "Wit" }
        derived.dread = { formula = "taint * 2", secret = true }
        derived.step = { formula = "taint", hidden = true }
        derived.will = "100 - taint"
        derived.nerve = "200 - dread"
        derived.calm = "90 - step"
        derived.whole = "sum(gifts)"
        derived.sharp = "gifts.wit + 1"
        derived.guard = "10"
        budgets.points = { total = 100, costs = { taint = "taint", wit = "gifts.wit" }, must_spend = false }
        catalogs.things.fields.curse = { type = "integer", secret = true }
        slots.things.catalog = "things"
    "#;
    let ring = "things = [{ nom = 'Ring', curse = 4, effets = { guard = '-entry.curse', dread = 1 } }]";
    let version = known_of_al(&with_al(rules, &format!("taint = 77\ngifts = {{ doom = 5, wit = 3 }}\n{ring}")));
    let expected = [
        "step: 77",
        "will: 23",
        "nerve: 45",
        "calm: 13",
        "whole: 8",
        "sharp: Wit 3 + 1 = 4",
        "guard: 6",
        "points: wit, … 80 = 80",
    ];
    assert_eq!(traces(&version), expected);
    assert_eq!(version.game.leaves().map(|(path, _)| path).collect::<Vec<_>>(), ["gifts.wit"]);
    assert_eq!(version.characters[0].values.keys().collect::<Vec<_>>(), ["gifts.wit"]);
}

#[test]
fn players_know_of_the_gms_entries_only_those_that_they_hold() {
    let rules = r#"
        catalogs.beasts.fields.size.type = "integer"
        catalogs.things = {}
        decks.beasts.gm = true
        slots.things.catalog = "things"
        slots.pets = { catalog = "beasts", granted = "list(b for b in catalogs.beasts if b.size < 2)" }
        derived.load = "sum(pet.size for pet in pets)"
    "#;
    let folder = with_al(rules, "things = ['Crown']");
    folder.write("data/essai/beasts.toml", "beasts = [{ nom = 'Ogre', size = 9 }, { nom = 'Cat', size = 1 }]");
    folder.write(
        "data/essai/things.toml",
        "things = [{ nom = 'Orb', gm_only = true }, { nom = 'Crown', mj_seul = true }, { nom = 'Rope' }]",
    );
    let names = |version: &Version| {
        version.game.catalogs.values().flat_map(|catalog| catalog.entries.keys()).collect::<Vec<_>>().join(" ")
    };
    let (of_al, anyone) = (known_of_al(&folder), || Version::new(&folder.game("essai"), [], Vec::new()));
    assert_eq!(names(&of_al), "Cat Rope Crown");
    assert_eq!(traces(&of_al), ["load: Cat 1 = 1"]);
    assert_eq!(names(&redact(&anyone())), "Rope");
    assert_eq!(names(&redact(&Version { is_for_cards: true, ..anyone() })), "Ogre Cat Orb Crown Rope");
}

#[test]
fn a_game_is_redacted_once() {
    let complete = Version::new(&Folder::with_watch().game("guet"), [], Vec::new());
    assert!(std::sync::Arc::ptr_eq(&redact(&complete).game, &redact(&complete).game));
}

#[test]
fn a_comment_goes_and_leaves_its_paragraph_whole() {
    for (written, read) in [
        ("Un pont %%piégé%% enjambe.", "Un pont enjambe."),
        ("Un pont <!-- piégé -->.", "Un pont."),
        ("%%note%% Un pont", "Un pont"),
        ("Un\n<!-- a\n\nb -->\npont", "Un\npont"),
        ("|a|\n%% x %%\r\n|b|", "|a|\n|b|"),
        ("[//]: # (piégé,\nvraiment)\nUn pont\n[note]: <> \"x\"", "Un pont"),
        ("%% l`un %% et %% l`autre %% fin", "et fin"),
        ("> [!MJ]\n> a\n<!-- b -->\n> c", ""),
        ("`<!-- a -->`, 1d%% ou d%%, 100%%", "`<!-- a -->`, 1d%% ou d%%, 100%%"),
    ] {
        assert_eq!(for_players(written).trim_end(), read, "{written}");
        assert_eq!(gm_slips(written), [], "{written}");
    }
    let chapter = "Un <!-- a\nb --> pont\n\nLa suite";
    assert_eq!(for_players(chapter).find("La suite"), chapter.find("La suite"));
}

#[test]
fn anything_like_the_gms_box_is_a_slip() {
    let slips = [
        "> [MJ]\n> a",
        "> [ !MJ]\n> a",
        "> ![MJ]\n> a",
        "> [!MJ\n> a",
        "> !MJ]\n> a",
        "> (!MJ)\n> a",
        "> !gm\n> a",
        "> [MJ!]\n> a",
        "> [!MDJ]\n> a",
        "> [!M.J.]\n> a",
        "> [!MG]\n> a",
        "> [!gm-note]\n> a",
        "> [!dmnotes]\n> a",
        "> [!SERCET]\n> a",
        "> [!spoiler]\n> a",
        "> [!Caché]\n> a",
        "> [!maître]\n> a",
        "> [!lore] GM only\n> a",
        "> [!lore|mj]\n> a",
        "> [1MJ]\n> a",
        "> **[!MJ]**\n> a",
        "> \\[!MJ\\]\n> a",
        "> [MJ seulement]\n> a",
        "> [secret] a",
        "[!MJ]\na",
        "[gm] a",
        "# [!MJ] a",
        "- [!MJ] a",
        "Un anneau. [!MJ] a",
        "Un anneau. [MJ] a",
        "> a\n> [!MJ]\n> b",
        "> [!NOTE] [!MJ] a",
        "a\n\n    > [!MJ]\n    > b",
        "<div>\n> [!MJ]\n> a\n</div>",
        "|a|b|\n|-|-|\n|> [!MJ] c|d|",
        "> [!MJ]\n\n> a",
        "> [!MJ]\n- a",
        "a <!-- b",
        "a %% b",
        "<!-- a ->",
        "[//]: # (a",
    ];
    assert_eq!(slips.into_iter().filter(|slip| gm_slips(slip).is_empty()).collect::<Vec<_>>(), [""; 0]);
    let sound = [
        "> [!MJ] a",
        "> [!mj]\n> a",
        "> [!warning]\n> a",
        "> [!read-aloud]\n> a",
        "> [!PNJ]- Berthe\n> a",
        "> MJ : Que faites-vous ?",
        "> « Non ! » Le MJ sourit.",
        "> ! Le MJ rit",
        "Voir le [MJ](#mj) ! [Secret](#secret)",
        "![MJ](mj.png)",
        "Tapez `> [!MJ]`.",
        "```\n> [!MJ]\n> a\n```",
        "Un [secret] de plus [!]",
        "scores[MJ] et [[MJ]]",
        "> [Passage secret](#a)",
    ];
    assert_eq!(sound.into_iter().filter(|text| !gm_slips(text).is_empty()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_slip_in_a_file_is_an_error_at_its_line() {
    let rules = "fields.notes.type = 'prose'\nfields.plot.secret = true\ncatalogs.things.fields.text.type = 'prose'\n";
    let check = |file: &str, more: &str| {
        let folder = with_al(rules, "plot = '[MJ] no slip in a secret'\n");
        folder.write("data/essai/things.toml", "[[things]]\nnom = 'Ring'\nsecret = '[MJ] nor here'\n");
        folder.check_game("essai").is_silent();
        folder.write(file, folder.read(file) + more).check_game("essai")
    };
    check(AL, "notes = 'Brave. [!MJ] Traitor'").fails_with("“[!MJ]” opens no box here").says("al.toml:4:17");
    check("data/essai/things.toml", "text = 'Old <!-- cursed'").fails_with("never closed").says("things.toml:4:13");
    check("data/essai/things.toml", "alias = 'Band %%of doom%%'").fails_with("cannot hide part of a name");
    check("data/essai/game.toml", "glossary.Mist = '> [MJ] alive'").fails_with("opens no box").says("game.toml:4:");
    check("data/essai/game.toml", "scores.luck = 'Luck <!-- fake -->'").fails_with("cannot hide part of a name");
}
