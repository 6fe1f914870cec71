//! What a player sees as she types.

use serde_json::json;

use super::{sheet_of, with_armours};
use crate::support::{Sandbox, Widget, drive};

const ALERTS: &str = "massicot.alerts";

/// What hides each widget, and what locks it.
fn flags(widgets: &[Widget]) -> Vec<(i64, i64)> {
    widgets.iter().map(|widget| (widget.flags("F"), widget.flags("Ff"))).collect()
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let sandbox = sheet_of("selene");
    for (typed, pdv) in [("+3", "31"), ("−1", "23"), ("", "25"), ("trois", "?"), ("0x10", "?"), ("1,5", "?")] {
        let filled = sandbox.fill("sheet.pdf", &[("caracteristiques.constitution", typed)]);
        filled.holds(&[("values.pdv", pdv), ("values.ca", "15")]);
        assert_eq!(filled.value(ALERTS).contains(&format!("«\u{a0}{typed}\u{a0}»")), pdv == "?", "{typed}");
    }
}

#[test]
fn scripts_hide_the_notice_and_lock_the_results_until_the_sheet_is_saved() {
    let sandbox = sheet_of("ysolde");
    let state = |fields: &serde_json::Value| {
        json!([fields["massicot.notice"]["display"], fields["values.mod_esprit"]["readonly"]])
    };
    assert_eq!(state(&sandbox.fill("sheet.pdf", &[]).0), json!([1, true]));
    assert_eq!(state(&sandbox.fill_and_save("sheet.pdf", &[("nom", "Y")], "saved.pdf").0), json!([2, false]));
    assert_eq!(flags(&sandbox.widgets("saved.pdf")), flags(&sandbox.widgets("sheet.pdf")));
}

#[test]
fn a_reader_whose_scripts_lack_something_keeps_the_notice_and_the_results_as_they_are() {
    let sandbox = sheet_of("selene");
    let mut pdf = lopdf::Document::load(sandbox.path("sheet.pdf")).unwrap();
    for stream in pdf.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        let script = String::from_utf8(stream.get_plain_content().unwrap_or_default()).unwrap_or_default();
        if script.starts_with("var Massicot") {
            stream.set_plain_content(script.replace("insertItemAt", "unknownToTheReader").into());
        }
    }
    pdf.save(sandbox.path("poor.pdf")).unwrap();
    let filled = sandbox.fill("poor.pdf", &[("caracteristiques.constitution", "0")]);
    let fields = &filled.holds(&[("values.pdv", "29")]).0;
    assert_eq!(json!([fields["massicot.notice"]["display"], fields["values.pdv"]["readonly"]]), json!([null, null]));
}

#[test]
fn choosing_an_entry_fills_its_row_which_stays_editable() {
    let sandbox = Sandbox::new();
    sandbox.run("sheet --blank totem -o sheet.pdf").succeeds();
    let chosen = [("caracteristiques.esprit", "16"), ("capacites.1.nom", "Boule de feu")];
    let filled = sandbox.fill("sheet.pdf", &chosen);
    let cost: i32 = filled.value("capacites.1.cout").parse().unwrap();
    filled.holds(&[("capacites.1.cout_reduit", &(cost - 6).to_string()), ("values.mod_force", "")]);
    let then = |edit| sandbox.fill("sheet.pdf", &[chosen[0], chosen[1], edit]);
    then(("capacites.1.cout", "20")).holds(&[("capacites.1.cout_reduit", "14")]);
    let retyped =
        sandbox.fill("sheet.pdf", &[chosen[1], ("capacites.1.cout", "20"), ("capacites.1.nom", "Chant inspirant")]);
    assert_eq!(retyped.0["capacites.1.cout"]["formattedValue"], retyped.value("capacites.1.cout"));
    then(("capacites.1.nom", "")).holds(&[("capacites.1.cout", ""), ("capacites.1.cout_reduit", "")]);
}

#[test]
fn pdfjs_asks_for_a_name_that_its_drop_down_lacks() {
    let (sandbox, other) = (sheet_of("brannoc"), "Écrire un autre nom…");
    let job = json!({ "pdf": sandbox.path("sheet.pdf"), "edits": [["distinctions.0.nom", other]], "answer": "Ami des loups" });
    let fields = &drive("pdfjs.js", &job)["fields"];
    assert_eq!(
        ["nom", "description"].map(|key| &fields[format!("distinctions.0.{key}")]["value"]),
        ["Ami des loups", ""]
    );
    let cancelled = sandbox.fill("sheet.pdf", &[("distinctions.0.nom", other)]);
    assert_eq!(
        cancelled.holds(&[("distinctions.0.nom", "Mercenaire redouté")]).0["distinctions.0.nom"]["insert"]["displayValue"],
        other
    );
}

#[test]
fn an_armour_changes_the_value_and_its_printed_formula() {
    let sandbox = sheet_of("selene");
    let worn = sandbox.fill("sheet.pdf", &[("equipement.0.nom", "brigandine")]);
    worn.holds(&[("values.ca", "17"), ("formulas.ca", "14 + Dex"), (ALERTS, "")]);
    sandbox.fill("sheet.pdf", &[("sac.0.nom", "Brigandine")]).holds(&[("values.ca", "15")]);
    let both = sandbox.fill("sheet.pdf", &[("equipement.0.nom", "Brigandine"), ("equipement.1.nom", "Cuirasse")]);
    assert!(both.holds(&[("values.ca", "?")]).value(ALERTS).contains("ne se cumulent pas"));
}

#[test]
fn an_overspent_budget_and_a_score_past_its_cap_show() {
    let sandbox = sheet_of("selene");
    let over = sandbox.fill("sheet.pdf", &[("caracteristiques.dexterite", "4")]);
    let alerts = over.holds(&[("budgets.pm", "-4")]).value(ALERTS);
    assert!(alerts.contains("+4 dépasse le maximum de +3") && alerts.contains("budget dépassé de 4"), "{alerts}");
    let earned = [("caracteristiques.dexterite", "4"), ("gains.pm", "4"), ("en_jeu", "Yes")];
    sandbox.fill("sheet.pdf", &earned).holds(&[("budgets.pm", "0"), (ALERTS, "")]);
}

#[test]
fn an_entry_that_its_slot_does_not_accept_shows() {
    let filled = sheet_of("selene").fill("sheet.pdf", &[("archetype", "Braise")]);
    assert!(filled.value(ALERTS).contains("«\u{a0}Braise\u{a0}» n’y a pas sa place"), "{}", filled.value(ALERTS));
}

#[test]
fn a_house_rule_and_a_journal_change_the_script() {
    let sandbox = Sandbox::with_cases();
    let rule = "extends = 'aubaine'\nderived.pdv.formula = 'floor(100 * 1.15) + caracteristiques.constitution'";
    sandbox.write("data/brumes/game.toml", rule).edit("selene.toml", "\"aubaine\"", "\"brumes\"");
    sandbox.write("data/brumes/journal.toml", "[[night]]\ndate = '2025-01-04'\nawards = { pm = 5 }");
    sandbox.run("sheet selene.toml -o sheet.pdf").succeeds();
    let filled = sandbox.fill("sheet.pdf", &[("caracteristiques.constitution", "3"), ("gains.pm", "")]);
    filled.holds(&[("values.pdv", "118"), ("budgets.pm", "2")]);
}

#[test]
fn a_sheet_changed_where_no_script_ran_is_recalculated_on_opening() {
    let sandbox = sheet_of("selene");
    sandbox.fill_without_scripts("sheet.pdf", &[("caracteristiques.constitution", "0")], "stale.pdf");
    sandbox.fill("stale.pdf", &[]).holds(&[("values.pdv", "25")]);
}

#[test]
fn a_chosen_entry_shows_its_requirement_and_no_markdown_marks_and_keeps_its_effects() {
    let sandbox = with_armours();
    sandbox.run("sheet oda.toml -o sheet.pdf").succeeds();
    let chosen = [("pieces.3.nom", "Heaume"), ("pieces.3.poids", "7"), ("pieces.2.nom", "Talisman")];
    let weak = sandbox.fill("sheet.pdf", &chosen);
    assert!(weak.value(ALERTS).contains("Heaume\u{a0}» exige Force ≥ 2"), "{}", weak.value(ALERTS));
    assert_eq!(weak.0["pieces.3.description"]["formattedValue"], "Lourd et chaud, 2 * 3 * 4.");
    let strong = sandbox.fill_and_save("sheet.pdf", &[&chosen[..], &[("force", "2")]].concat(), "saved.pdf");
    strong.holds(&[(ALERTS, ""), ("values.garde", "36")]);
    sandbox.run("import saved.pdf --into oda.toml").succeeds();
    assert!(sandbox.read("oda.toml").contains("{ nom = \"Heaume\", poids = 7, du_catalogue = true }"));
    assert_eq!(sandbox.run("show oda.toml --json").succeeds().json()["values"]["garde"], 36);
}

#[test]
fn an_entry_of_ones_own_stays_so_without_a_required_field() {
    let sandbox = with_armours();
    sandbox.run("sheet oda.toml -o sheet.pdf").succeeds();
    let emptied = sandbox.fill_and_save("sheet.pdf", &[("pieces.1.poids", "")], "saved.pdf");
    assert!(emptied.value(ALERTS).contains("Poids (Gantelet)\u{a0}: à remplir"), "{}", emptied.value(ALERTS));
    assert!(sandbox.run("import saved.pdf").fails_with("Poids").stdout.contains("du_catalogue = false"));
}
