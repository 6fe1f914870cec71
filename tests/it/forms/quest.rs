//! Effects on scores and entries, ticked moves, tracks, sizes and kinds on sheets, with the engine's game `quest`.

use serde_json::{Value as Json, json};

use super::web::on_a_phone;
use crate::support::{HIDDEN, Sandbox, repository};

/// What a player types on a blank sheet to make wren.toml.
const WREN: [(&str, &str); 16] = [
    ("nom", "Wren"),
    ("level", "3"),
    ("origin", "Human"),
    ("abilities.str", "16"),
    ("abilities.dex", "13"),
    ("abilities.wis", "13"),
    ("offered.0.moves", "Yes"),
    ("offered.2.moves", "Yes"),
    ("gear.0.nom", "Gauntlets"),
    ("gear.1.nom", "Cloak"),
    ("gear.2.nom", "Keen Sword"),
    ("gear.3.nom", "Bow"),
    ("gear.4.nom", "Ward"),
    ("gear.5.nom", "Wand"),
    ("gear.5.charges.0", "Yes"),
    ("gear.5.charges.1", "Yes"),
];

fn quest() -> Sandbox {
    let sandbox = Sandbox::new();
    let read =
        |stem: &str| std::fs::read(repository(&format!("crates/engine/tests/engine/quest/{stem}.toml"))).unwrap();
    for stem in ["game", "gear", "moves", "origins"] {
        sandbox.write(&format!("data/quest/{stem}.toml"), read(stem));
    }
    sandbox.write("wren.toml", read("wren")).write("crows.toml", read("crows"));
    sandbox
}

fn shown(sandbox: &Sandbox, file: &str) -> Json {
    sandbox.run(&format!("show {file} --json")).succeeds().json()
}

#[test]
fn a_blank_form_computes_what_the_engine_does_and_comes_back_whole() {
    let sandbox = quest();
    sandbox.run("sheet --blank quest -o blank.pdf").succeeds();
    sandbox.run("sheet wren.toml -o wren.pdf").succeeds();
    let filled = sandbox.fill_and_save("blank.pdf", &WREN, "filled.pdf");
    filled.holds(&[
        ("totals.abilities.str", "19"),
        ("values.ac", "15"),
        ("values.share", "3/4"),
        ("gear.3._place", "4–5"),
    ]);
    filled.holds(&[("offered.1.text", "Regain 1d10 + 3 points."), ("gear.5.text", "Deals 1d6 + Wisdom mod.")]);
    let is_result =
        |name: &str| ["values.", "totals.", "budgets.", "massicot.effects"].iter().any(|start| name.starts_with(start));
    for issued in
        sandbox.widgets("wren.pdf").iter().filter(|issued| is_result(&issued.name) || issued.name.ends_with(".attack"))
    {
        assert_eq!(filled.value(&issued.name), issued.text("V"), "{}", issued.name);
    }
    sandbox.run("import filled.pdf -o back.toml").succeeds();
    assert_eq!(shown(&sandbox, "back.toml"), shown(&sandbox, "wren.toml"));
}

#[test]
fn changed_ticks_are_merged_into_the_file() {
    let sandbox = quest();
    sandbox.run("sheet wren.toml -o wren.pdf").succeeds();
    let edits =
        [("offered.0.moves", "Off"), ("offered.1.moves", "Yes"), ("gear.5.charges.2", "Yes"), ("gear.3.size", "4")];
    let hidden = sandbox.widgets("wren.pdf").into_iter().filter(|widget| widget.flags("F") & HIDDEN != 0);
    let hidden: Vec<String> = hidden.map(|widget| widget.name).filter(|name| name.starts_with("gear.5.")).collect();
    assert_eq!(hidden, ["gear.5.charges.3"]);
    let filled = sandbox.fill_and_save("wren.pdf", &edits, "filled.pdf");
    assert!(
        filled
            .holds(&[("gear.3.attack", "2"), ("gear.5._place", "8")])
            .value("massicot.alerts")
            .contains("8, pour un maximum de 7")
    );
    sandbox.fill_and_save("wren.pdf", &edits[..3], "filled.pdf");
    sandbox.run("import filled.pdf --into wren.toml").succeeds();
    let file: toml::Table = sandbox.read("wren.toml").parse().unwrap();
    assert_eq!(
        json!([file["moves"], file["gear"][5]]),
        json!([["Calm", "Second Wind"], { "name": "Wand", "charges": 3 }])
    );
}

#[test]
fn the_web_sheet_of_each_kind_saves_what_was_typed() {
    let sandbox = quest();
    let seen = on_a_phone(&sandbox, "--blank quest", &WREN);
    let fields =
        ["totals.abilities.str", "formulas.save_dex", "gear.2.attack", "tier"].map(|name| &seen["fields"][name]);
    assert_eq!(json!(fields), json!(["19", "Dexterity mod + 1", "+5", null]));
    assert_eq!(shown(&sandbox, "back.toml"), shown(&sandbox, "wren.toml"));

    let edits = [("nom", "Owls"), ("tier", "1"), ("projects.0.nom", "Dig"), ("projects.0.progress.0", "Yes")];
    let seen = on_a_phone(&sandbox, "--blank quest --kind crew", &edits);
    assert_eq!(
        json!([seen["fields"]["values.wages"], seen["fields"]["level"], seen["alerts"]]),
        json!(["3", null, ""])
    );
    assert_eq!(
        shown(&sandbox, "back.toml")["entries"],
        json!({ "projects": [{ "nom": "Dig", "segments": 4, "progress": 1 }] })
    );
}

#[test]
fn a_flat_sheet_prints_totals_with_their_sums_and_no_secret() {
    let sandbox = quest();
    sandbox.edit(
        "data/quest/game.toml",
        "[scores.level]",
        "[scores.doom]\nlabel = 'Doom'\ndefault = 2\nsecret = true\n[scores.level]",
    );
    sandbox.edit(
        "data/quest/gear.toml",
        "effects.save = 1",
        "effects.abilities.dex = 'doom', effects.doom = 1, text = 'Weighs {{ doom }}.'",
    );
    sandbox.edit("data/quest/gear.toml", "entry.attack = 1", "entry.attack = 'doom * 5'");
    sandbox.run("sheet wren.toml --flat -o wren.pdf").succeeds();
    let text = sandbox.pdf("wren.pdf").text().split_whitespace().collect::<String>();
    for words in
        ["16+Human1,sansdescendresousGauntlets19=19", "Regain1d10+3points.", "Deals1d6+2.", "Weighs?.", "17", "+19"]
    {
        assert!(text.contains(words), "{words} is not in {text}");
    }
    sandbox.run("sheet wren.toml --html -o wren.html").succeeds();
    assert!(![text, sandbox.read("wren.html")].iter().any(|page| page.to_lowercase().contains("doom")));
}

#[test]
fn a_card_names_the_values_that_a_filter_keeps() {
    let sandbox = quest();
    sandbox.run("cards quest moves -o moves.pdf").succeeds();
    let text = sandbox.pdf("moves.pdf").text().split_whitespace().collect::<String>().to_lowercase();
    assert!(text.contains("strengthsave,wisdomsave") && text.contains("1d10+level"), "{text}");
}
