//! `--into`, with real sheets. The rules of merging are tested in crates/edit.

use lopdf::dictionary;

use super::*;

#[test]
fn the_changes_are_listed_and_written_in_the_files_encoding_even_if_they_break_a_rule() {
    let (sandbox, kept) = (Sandbox::new(), "jeu = 'essai'\nagilité = 13\n");
    let saved = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    sandbox
        .write("data/essai/game.toml", "scores.agilite = { label = 'Agilité', max = 15 }")
        .write("c.toml", saved(kept));
    sandbox.run("sheet c.toml -o issued.pdf").succeeds();
    fill(&sandbox, &[("agilite", "16")]);
    assert!(sandbox.run("import filled.pdf").fails_with("over the maximum").stdout.contains("agilite = 16"));
    let changes = sandbox.run("import filled.pdf --into c.toml").fails_with("over the maximum").stdout;
    assert!(changes.contains("Agilité (agilite): 13 → 16"), "{changes}");
    assert_eq!(sandbox.bytes("c.toml"), saved(&kept.replace("13", "16")));
}

#[test]
fn an_award_that_both_the_player_and_the_journal_have_added_counts_once() {
    let (sandbox, night) = (Sandbox::with_cases(), "[[seance]]\ndate = 2026-11-06\ngains = { px = 10 }\n");
    sandbox.write("data/aubaine/journal.toml", night).write("c.toml", sandbox.read("selene.toml"));
    on_both_sheets(&sandbox, &[("gains.px", "20")], "budgets.px");
    sandbox.write("data/aubaine/journal.toml", night.to_owned() + &night.replace("06", "13"));
    for sent in ["filled.pdf", "sent.toml"] {
        sandbox.run(&format!("import {sent} --into c.toml")).succeeds().says("nothing to change");
    }
}

#[test]
fn a_value_whose_field_is_gone_is_reported_and_the_rest_is_merged() {
    let sandbox = Sandbox::new();
    sandbox.write("data/brumes/game.toml", "extends = \"totem\"\n[fields.devise]\nlabel = \"Devise\"\n");
    sandbox.write("c.toml", "jeu = \"brumes\"\n");
    on_both_sheets(&sandbox, &[("nom", "Oda"), ("devise", "Toujours droit")], "nom");
    sandbox.write("data/brumes/game.toml", "extends = \"totem\"\n").write("sent.txt", sandbox.read("sent.toml"));
    for (sent, into) in [("filled.pdf", "oda.toml"), ("sent.txt", "c.toml")] {
        sandbox.run(&format!("import {sent} --into {into}")).succeeds().says("“devise”: its value, “Toujours droit”");
        assert_eq!(sandbox.read(into), "jeu = \"brumes\"\nnom = \"Oda\"\n");
    }
}

#[test]
fn what_is_written_over_the_page_is_reported() {
    let sandbox = issued("max");
    let mut pdf = lopdf::Document::load(sandbox.path("issued.pdf")).unwrap();
    let remarks = [("FreeText", "Combat : Très bon"), ("Ink", "")].map(|(kind, text)| {
        pdf.add_object(dictionary! { "Subtype" => kind, "Contents" => lopdf::text_string(text) }).into()
    });
    let page = pdf.page_iter().next().unwrap();
    pdf.get_dictionary_mut(page).unwrap().get_mut(b"Annots").unwrap().as_array_mut().unwrap().extend(remarks);
    pdf.save(sandbox.path("filled.pdf")).unwrap();
    let run = sandbox.run("import filled.pdf --into max.toml").succeeds();
    run.says("in no field, and was not imported: “Combat : Très bon”").says("page 1 has a drawing");
}
