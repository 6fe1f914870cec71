//! What a draw may fix, as the controls of a form.

use massicot_documents::view::Viewer;
use massicot_engine::diag::{Lang, Spanned};
use massicot_engine::generate;
use massicot_engine::model::{CharacterKind, Field, GAINS, Game, Generator, Role, Slot, Step, Target};
use massicot_engine::text::same;
use serde_json::{Value as Json, json};

use super::Api;
use super::controls::{control, controls, option, own_control};

impl Api<'_> {
    /// By generator: its lists and the name, then the other keys of its result, marked as `rare`.
    pub(super) fn draw_choices(&self, game: &Game) -> Json {
        let viewer = Viewer::new(game, &self.project.files);
        game.generators.iter().map(|(key, generator)| (key, choices(&viewer, generator, self.lang))).collect()
    }
}

fn choices(viewer: &Viewer, generator: &Generator, lang: Lang) -> Vec<Json> {
    let (game, locale) = (viewer.game, viewer.locale);
    let list = |choice: generate::Choice| {
        let options: Json = choice.values.iter().map(|(value, label)| option(locale, value, label)).collect();
        let label = choice.label.map(|label| locale.punctuate(&label));
        json!({ "key": choice.key, "label": label, "type": "choice", "options": options })
    };
    let mut name = own_control("nom", lang);
    let naming = generator.steps.iter().find(|(_, step)| step.target == Target::Own("name"));
    name["key"] = naming.map_or("name", |(key, _)| key).into();
    let mut all: Vec<Json> = generate::choices(game, generator).into_iter().map(list).chain([name]).collect();

    let of_result = match generator.source {
        Some(catalog) => controls(viewer, &viewer.rules, game.catalogs[catalog].fields.iter()),
        None => of_character(viewer, generator),
    };
    let is_thrown = |step: &Step| step.target == Target::Local && step.from.is_none();
    let thrown = generator.steps.iter().filter(|(_, step)| is_thrown(step));
    for mut other in of_result.into_iter().chain(thrown.map(|(key, _)| json!({ "key": key, "type": "name" }))) {
        if all.iter().all(|known| known["key"].as_str().zip(other["key"].as_str()).is_none_or(|(a, b)| !same(a, b))) {
            other["rare"] = true.into();
            all.push(other);
        }
    }
    all
}

/// The scores, fields and slots of the generator's kind of character.
fn of_character(viewer: &Viewer, generator: &Generator) -> Vec<Json> {
    let (game, locale) = (viewer.game, viewer.locale);
    let kind = generator.kind.as_ref().map_or(Generator::CHARACTER, |kind| kind.as_str());
    let is_own = |kinds: &[Spanned<String>]| kinds.is_empty() || kinds.iter().any(|other| same(other, kind));
    let is_free = |(key, input): &(&str, &Field)| {
        input.role != Role::Track && !same(key, GAINS) && !CharacterKind::FIELD.contains(key) && is_own(&input.kinds)
    };
    let mut all = Vec::new();
    for (key, input) in game.inputs.iter().filter(is_free) {
        for (path, field) in input.leaves(key).into_iter().filter(|(_, field)| is_own(&field.kinds)) {
            let mut leaf = control(viewer, &viewer.rules, &path, field);
            if input.is_group() {
                leaf["label"] =
                    locale.punctuate(&format!("{} › {}", input.look.label.value, field.look.label.value)).into();
            }
            all.push(leaf);
        }
    }
    let is_open = |slot: &Slot| slot.granted.is_none() && slot.marks.is_none() && is_own(&slot.kinds);
    all.extend(game.slots.iter().filter(|(_, slot)| is_open(slot)).map(|(key, slot)| {
        let options: Json = game.catalogs[slot.source].entries.keys().map(|name| option(locale, name, name)).collect();
        json!({ "key": key, "label": locale.punctuate(&slot.label), "type": "choice", "list": !slot.single, "options": options })
    }));
    all
}
