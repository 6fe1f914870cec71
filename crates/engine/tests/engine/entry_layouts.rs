//! What is refused in a catalog's layout.

use crate::support::{Folder, Said};

fn checked(layout: &str) -> Said {
    let fields = "[catalogs.betes.fields]\nvie = { type = 'integer' }\ngenre = { type = 'choice', values = ['loup'] }";
    let slot = "[slots.meute]\ncatalog = 'betes'\nfields.rang = 'Rang'";
    Folder::with_game(&format!("{fields}\n{slot}\n[catalogs.betes.layout]\n{layout}")).check_game("essai")
}

#[test]
fn a_layout_takes_keys_texts_lists_and_tables() {
    checked("subtitle = '{{ entry.genre }}'\nparts = ['VIE', ['rang', 'effects'], { text = 'Mots' }, { as = 'art' }]")
        .is_silent();
}

#[test]
fn each_fault_is_reported_at_its_line() {
    for (layout, message) in [
        ("parts = ['vi']", "vie"),
        ("hide = ['vi']", "vie"),
        ("family = 'genr'", "genre"),
        ("parts = [{ show = 'vie', as = 'badge' }]", "badges"),
        ("parts = [{ show = 'vie', when = 'entry.vi > 1' }]", "vie"),
        ("subtitle = '{{ entry.vi }}'", "vie"),
        ("subtitle = 'Une bête'", "text = \"Une bête\""),
        ("corner = { show = 'vie', text = 'x' }", "both"),
        ("corner = { label = 'Vie' }", "show"),
        ("corner = { show = 'vie', ticked = '1' }", "boxes"),
        ("parts = [{ as = 'art', show = 'vie' }]", "shows no item"),
        ("parts = [{ tree = { of = 'betes', through = 'genre', by = 'pere' } }]", "pere"),
        ("color = 'rouge'", "rouge"),
        ("colors = { loup = '#112233' }", "family"),
    ] {
        checked(layout).fails_with(message).says("game.toml:8");
    }
}

#[test]
fn a_colour_for_no_family_is_a_warning() {
    checked("family = 'genre'\ncolors = { lou = '#112233' }").succeeds().says("“lou”");
}

#[test]
fn a_long_size_must_be_larger() {
    checked("[decks.betes]\nlong_size = 'mini'").fails_with("no larger").says("game.toml:9");
}

#[test]
fn a_campaign_that_outdates_an_inherited_layout_still_loads() {
    let folder = Folder::with_game(
        "[catalogs.betes.layout]\nparts = ['rang']\n[catalogs.ombres]\n[slots.meute]\ncatalog = 'betes'\nfields.rang = 'Rang'",
    );
    folder.write("data/nuit/game.toml", "extends = 'essai'\n[slots.meute]\ncatalog = 'ombres'");
    folder.check_game("nuit").succeeds().says("inherited layout of “betes”");
}
