//! What holds for every document: no wrong page in silence, and no file half written.

use crate::support::Sandbox;

const TEMPLATE: &str = "templates/games/aubaine/sheet.typ";

fn with_sheet(body: &str) -> Sandbox {
    let sandbox = Sandbox::with_cases();
    sandbox.write(TEMPLATE, format!("#import \"/lib/mark.typ\": fit\n#let sheet(character) = {body}"));
    sandbox
}

#[test]
fn a_broken_rule_shows_its_sum_and_leaves_the_last_good_sheet() {
    let sandbox = Sandbox::with_cases();
    sandbox.run("sheet selene.toml -o sheet.pdf").succeeds();
    let good = sandbox.bytes("sheet.pdf");
    sandbox.edit("selene.toml", "survie = 1", "survie = 2");
    let message = "PM: 23 spent out of 22 (Caractéristiques 12 + Aptitudes et Spécialité 11 = 23)";
    sandbox.run("sheet selene.toml -o sheet.pdf").fails_with(message);
    assert_eq!(sandbox.bytes("sheet.pdf"), good);
    sandbox.run("sheet selene.toml").fails_with(message);
    assert!(!sandbox.path("output").exists());
}

#[test]
fn a_template_of_the_project_replaces_its_namesake() {
    let sandbox = with_sheet("place(dx: 20mm, dy: 30mm, text(12pt, top-edge: 0pt, character.values.pdv.text))");
    sandbox.run("sheet selene.toml --flat -o sheet.pdf").succeeds();
    let pdf = sandbox.pdf("sheet.pdf");
    let (page, word) = (&pdf.pages[0], pdf.pages[0].word("29"));
    assert_eq!([page.width, page.height, word.x, word.y, word.size].map(f64::round), [210.0, 297.0, 30.0, 40.0, 12.0]);
}

#[test]
fn text_that_overflows_in_any_direction_is_named_by_entry_and_field() {
    let cell = "character.inputs.concept";
    for body in [
        format!("fit({cell}, width: 5mm, {cell}.text)"),
        format!("fit({cell}, width: 30mm, height: 5mm, ({cell}.text + \" \") * 9)"),
        format!("rotate(90deg, fit({cell}, width: 5mm, height: 50mm, {cell}.text))"),
    ] {
        let sandbox = with_sheet(&body);
        let outcome = sandbox.run("sheet selene.toml --flat -o sheet.pdf");
        outcome.fails_with("“Concept” of “Sélène”: the text overflows its box by").says("selene.toml:5:11");
        assert!(!sandbox.path("sheet.pdf").exists());
    }
    with_sheet(&format!("rotate(90deg, fit({cell}, width: 50mm, height: 5mm, {cell}.text))"))
        .run("sheet selene.toml --flat")
        .succeeds();
}

#[test]
fn a_character_that_no_font_has_is_named_with_its_place() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("selene.toml", "Éclaireuse", "Fille du 龍");
    for command in ["check selene.toml", "sheet selene.toml"] {
        let outcome = sandbox.run(command).fails_with("“Concept” of “Sélène”: no font has the character “龍” (U+9F8D)");
        outcome.says("selene.toml:5:21").says("fonts/");
    }
    with_sheet("[Le 龍]").run("sheet selene.toml --flat").fails_with("no font has the character “龍”");
}

#[test]
fn a_users_text_is_never_markup() {
    let sandbox = with_sheet("character.inputs.concept.text");
    sandbox.edit("selene.toml", "\"Éclaireuse\"", r#"'#panic("x") $a$ @b <c> // d'"#);
    sandbox.run("sheet selene.toml --flat -o sheet.pdf").succeeds();
    sandbox.pdf("sheet.pdf").shows(&[r#"#panic("x") $a$ @b <c> // d"#]);
}

#[test]
fn a_templates_error_points_at_its_line() {
    with_sheet("character.nothing")
        .run("sheet selene.toml")
        .fails_with("the template failed")
        .says("aubaine/sheet.typ:2:");
}
