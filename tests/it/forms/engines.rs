//! The sheets' script is a second engine, in JavaScript. It must give what the first gives, and refuse what it refuses.

use std::collections::BTreeSet;

use massicot_documents::form::Form;
use massicot_engine::diag::Span;
use massicot_engine::formula::{Formula, Function};
use massicot_engine::model::{Derived, Game};
use massicot_engine::rules::Engine;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value as Json, json};

use super::generated_formulas::expression;
use super::in_memory::Folder;
use crate::support::{drive, sample_size};

/// The names that generated formulas read.
const GAME: &str = r#"
    scores.x.default = 3
    fields.unset.type = "integer"
    fields.few = { type = "integer", list = true, default = [1, 2, 3] }
"#;

/// The text of each derived value as its field would hold it, or null where the script refuses the formula.
const EACH_VALUE: &str = "sheet.game.derived.map(function (derived, at) {
    var engine = { game: sheet.game, character: sheet.character, known: {} };
    try { return plainText(sheet.game, derived, derivedValue(engine, at)); }
    catch (fault) { if (fault.constructor !== Error) throw fault; return null; }
})";

/// Gives the form of a game whose derived values are `formulas`, even those that loading would refuse.
fn with_form<T>(formulas: &[String], test: impl FnOnce(&Form) -> T) -> T {
    let loaded = Folder::with_game(GAME).write("c.toml", "jeu = 'essai'\nnom = 'Oda'").character("c.toml");
    let mut game = Game::clone(&loaded.game);
    for (at, text) in formulas.iter().enumerate() {
        game.derived.insert(
            format!("f{at}"),
            Derived { formula: Formula::parse(text, &Span::default()), ..Derived::default() },
        );
    }
    test(&Form::new(&game, &loaded.character))
}

fn in_node(form: &Form, expression: &str) -> Json {
    drive("script.js", &json!({ "script": form.script(&[], &[], Json::Null, expression) }))
}

/// Each function on each kind of value, or pair of them: chance alone would leave some with no argument that they take.
fn every_call() -> impl Iterator<Item = String> {
    const KINDS: [&str; 8] = ["2", "-2.5", "unset", "true", "'é'", "few", "[true, false]", "3d6"];
    Function::ALL.into_iter().flat_map(|(_, name, arity)| match arity {
        Some(1) => KINDS.map(|only| format!("{name}({only})")).to_vec(),
        _ => KINDS.iter().flat_map(|first| KINDS.map(|second| format!("{name}({first}, {second})"))).collect(),
    })
}

#[test]
fn both_engines_have_the_same_functions() {
    let in_script = with_form(&[], |form| in_node(form, "Object.keys(TOLERANT).concat(Object.keys(STRICT))"));
    let in_script: BTreeSet<&str> = in_script.as_array().unwrap().iter().filter_map(Json::as_str).collect();
    assert_eq!(in_script, Function::ALL.iter().map(|(function, ..)| function.name()).collect());
}

#[test]
fn generated_formulas_give_the_same_values_and_the_same_refusals() {
    let (expression, mut runner) = (expression(), TestRunner::deterministic());
    let draw = |_| expression.new_tree(&mut runner).unwrap().current().to_string();
    let formulas: Vec<String> = every_call().chain((0..sample_size(4_000, 100_000)).map(draw)).collect();
    let (mut differences, mut computed) = (Vec::new(), String::new());
    for formulas in formulas.chunks(1_000) {
        with_form(formulas, |form| {
            let (engine, in_script) = (Engine::new(form.game, Some(form.character)), in_node(form, EACH_VALUE));
            for (at, formula) in formulas.iter().enumerate() {
                let in_rust = json!(engine.derived(at).ok().map(|_| form.field(&format!("values.f{at}"), "").text));
                if in_rust != in_script[at] {
                    differences.push(format!("{formula}: {in_rust} in Rust, {} in the script", in_script[at]));
                }
                if in_rust.as_str().is_some_and(|text| !text.is_empty()) {
                    computed += &format!("\n{formula}");
                }
            }
        });
    }
    differences.sort_by_key(String::len);
    assert!(
        differences.is_empty(),
        "{} differ:\n{}",
        differences.len(),
        differences[..differences.len().min(20)].join("\n")
    );
    for (function, ..) in Function::ALL {
        assert!(computed.contains(&format!("\n{}(", function.name())), "no formula gave a value of {function:?}");
    }
}
